"""How long the GUI thread is held, beside Qt's text editor. docs/benchmarks/window.md gives the method."""

from collections.abc import Iterator
from pathlib import Path

import harness

MEGABYTE = 1_000_000


def prose_file(name: str, size: int, *, one_line: bool = False) -> Path:
    text = harness.corpus_files()["prose"].read_bytes()
    cut = (text * (size // len(text) + 1))[:size].decode(errors="ignore")
    return harness.work_file(name, (" ".join(cut.split()) if one_line else cut).encode())


def measure(*arguments: object) -> dict[str, float]:
    return harness.run(harness.program("window_bench"), *arguments).figures()


def rows() -> Iterator[list[str]]:
    cases: list[tuple[str, str, Path, list[int]]] = [
        ("Browse 100 MB", "browse", prose_file("window-large.txt", 100 * MEGABYTE), [2000]),
        (
            "Browse one 2 MB line",
            "browse",
            prose_file("window-line.txt", 2 * MEGABYTE, one_line=True),
            [2000],
        ),
        ("Run many chunks", "run", prose_file("window-many.txt", 4 * MEGABYTE), [120, 16, 0]),
        ("Run 64 live streams", "run", prose_file("window-streams.txt", MEGABYTE // 2), [1000, 64, 20]),
    ]
    for title, job, file, numbers in cases:
        ours = measure(job, file, *numbers)
        stock = f"{measure('stock', file)['held_cpu_ms']:,.0f}" if job == "browse" else "-"
        held = [f"{ours[figure]:,.0f}" for figure in ("chunks", "held_cpu_ms", "held_wall_ms")]
        yield [title, *held, stock, f"{ours['idle_cpu_ms_per_s']:.1f}"]


def main() -> None:
    harness.print_heading("The window")
    start = min((measure("start") for _ in range(harness.RUNS)), key=lambda figures: figures["wall_ms"])
    harness.print_table(
        "To the first paint",
        ["", "CPU, ms", "Wall, ms"],
        [["Start", f"{start['cpu_ms']:.0f}", f"{start['wall_ms']:.0f}"]],
    )
    header = ["", "Chunks", "CPU, ms", "Wall, ms", "QPlainTextEdit, CPU ms", "Idle, CPU ms a second"]
    harness.print_table("Longest hold of the GUI thread", header, rows())


if __name__ == "__main__":
    main()
