"""Made-up documents of any size, in shapes that tempt a program to do work by the square of that size."""

import random
from collections.abc import Callable
from pathlib import Path

VOCABULARY = (
    "the tide turned before a small boat reached its harbour and each sailor watched grey water rise over "
    "stones while distant bells rang through evening fog near old walls where merchants kept salt rope timber"
)
WORDS = VOCABULARY.split()

Part = Callable[[random.Random, int], str]


def words(dice: random.Random, count: int) -> str:
    return " ".join(dice.choices(WORDS, k=count))


def sentence(dice: random.Random, _number: int) -> str:
    return words(dice, dice.randint(7, 14)).capitalize() + "."


def marked_sentence(dice: random.Random, number: int) -> str:
    marks = ["*{}*", "**{}**", "`{}`", "[{}](https://example.org/)", "[{}]"]
    return (
        f"{words(dice, 5).capitalize()} {marks[number % len(marks)].format(words(dice, 2))} {words(dice, 4)}."
    )


def repeated(size: int, part: Part, after_each: str, start: str = "", end: str = "\n") -> str:
    """Parts up to that many bytes. They are the same in every run."""
    dice = random.Random(1)
    parts: list[str] = []
    while size > 0:
        parts.append(part(dice, len(parts)))
        size -= len(parts[-1]) + len(after_each)
    return start + after_each.join(parts) + end


def prose(size: int) -> str:
    return repeated(size, lambda dice, _number: prose_of(dice, 5), "\n\n")


def markdown_row(size: int) -> str:
    return repeated(size, marked_sentence, " | ", "| Port | Note |\n|---|---|\n| ", " |\n")


def markdown_references(size: int) -> str:
    def part(dice: random.Random, number: int) -> str:
        return (
            f"{sentence(dice, number)} See [note {number}].\n\n[note {number}]: https://example.org/{number}"
        )

    return repeated(size, part, "\n\n")


def markdown_table(size: int) -> str:
    def row(dice: random.Random, number: int) -> str:
        return f"| {number} | {words(dice, 1)} | {sentence(dice, number)} | {dice.randint(1, 9999)} |"

    return repeated(size, row, "\n", "| Number | Port | Note | Tons |\n|--:|---|---|--:|\n")


def html_table(size: int) -> str:
    def row(dice: random.Random, number: int) -> str:
        cells = [number, words(dice, 1), words(dice, 2), dice.randint(1, 9999)]
        return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"

    return repeated(size, row, "\n", "<!DOCTYPE html><html><body><table>\n", "\n</table></body></html>\n")


def invoices(size: int) -> str:
    return repeated(size, lambda dice, number: f"Invoice {number} was paid. {prose_of(dice, 5)}", "\n\n")


def prose_of(dice: random.Random, sentences: int) -> str:
    return " ".join(sentence(dice, number) for number in range(sentences))


def write_namesakes(folder: Path, count: int) -> None:
    dice = random.Random(1)
    for number in range(count):
        (folder / str(number)).mkdir(parents=True)
        (folder / str(number) / "notes.txt").write_text(f"Note {number}. {prose_of(dice, 3)}\n")
