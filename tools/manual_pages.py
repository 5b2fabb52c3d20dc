"""Fills the templates in packaging/man with what chunkwright-cli says of its commands, options and settings.

`cmake --install` runs it. It fails if the program prints something in a shape that it does not know.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from string import Template

TEMPLATES = Path(__file__).resolve().parent.parent / "packaging" / "man"


@dataclass(frozen=True)
class Option:
    names: str
    value: str
    meaning: str


@dataclass(frozen=True)
class Command:
    syntax: str
    summary: str
    options: list[Option]


def ask(program: Path, *arguments: str) -> str:
    """What the program prints in English, whatever the user's own language and preferences."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "XDG_CONFIG_HOME": folder}
        return subprocess.check_output([program, *arguments], env=environment, encoding="utf-8")


def parse(pattern: str, text: str) -> tuple[str, ...]:
    match = re.fullmatch(pattern, text, re.DOTALL)
    if not match:
        sys.exit(f"The manual pages cannot be made from this output of the program:\n{text}")
    return match.groups("")


def read_option(text: str) -> Option:
    names, value, meaning = parse(r"((?:-[\w-]+, )*-[\w-]+)(?: <(.+?)>)? +(.+)", text)
    # Qt breaks a line after a hyphen as well as at a space.
    return Option(names, value, " ".join(re.sub(r"(?<=\w-)\n +", "", meaning).split()))


def read_commands(program: Path) -> list[Command]:
    commands = []
    (overview,) = parse(r"Usage: [^\n]+\n\n(.+?)\n\n.*", ask(program, "--help"))
    for line in overview.splitlines():
        text = ask(program, line.split()[0], "--help")
        syntax, summary, options = parse(r"Usage: \S+ ([^\n]+) \[OPTIONS\]\n(.+)\n\nOptions:\n  (.+)", text)
        commands.append(Command(syntax, summary, [read_option(o) for o in re.split(r"\n  (?=-)", options)]))
    return commands


def roff(text: str) -> str:
    """One line of text, with what stands in backticks in bold."""
    escaped = text.translate(str.maketrans({"\\": r"\e", "-": r"\-", '"': r"\(dq", "'": r"\(aq"}))
    escaped = re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", escaped)
    return r"\&" + re.sub(r"`([^`]*)`", r"\\fB\1\\fR", escaped)


def format_option(option: Option) -> str:
    value = rf" \fI{roff(option.value)}\fR" if option.value else ""
    return f".TP\n{roff(f'`{option.names}`')}{value}\n{roff(option.meaning)}"


def format_command(command: Command, common: list[Option]) -> str:
    options = [format_option(option) for option in command.options if option not in common]
    return "\n".join([f".SS {roff(command.syntax)}", roff(command.summary), *options])


def format_settings(page: str) -> str:
    lines = []
    (sections,) = parse(r".*?\n(## .+)", page)
    for line in sections.splitlines():
        if line.startswith("## "):
            lines.append(f".SS {roff(line.removeprefix('## '))}")
        elif line.startswith("| `"):
            key, default, meaning = parse(r"\| (.+?) \| (.*?) \| (.*) \|", line)
            lines += [".TP", roff(key), roff(meaning), ".br", roff(f"Default: {default}")]
        elif line and not line.startswith("|"):
            lines += [".PP", roff(line)]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the path of chunkwright-cli")
    parser.add_argument("folder", type=Path, help="gets the pages, in man1 and man5")
    arguments = parser.parse_args()

    commands = read_commands(arguments.program)
    common = [option for option in commands[0].options if all(option in c.options for c in commands)]
    seconds = float(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    fields = {
        "date": time.strftime("%Y-%m-%d", time.gmtime(seconds)),
        "version": ask(arguments.program, "--version").split()[-1],
        "common_options": "\n".join(map(format_option, common)),
        "commands": "\n".join(format_command(command, common) for command in commands),
        "settings": format_settings(ask(arguments.program, "settings")),
    }
    for template in TEMPLATES.glob("*.in"):
        page = arguments.folder / f"man{template.stem[-1]}" / template.stem
        page.parent.mkdir(parents=True, exist_ok=True)
        page.unlink(missing_ok=True)  # After `sudo cmake --install`, it is root's.
        page.write_text(Template(template.read_text("utf-8")).substitute(fields), "utf-8")


if __name__ == "__main__":
    main()
