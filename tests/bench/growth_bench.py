"""Whether ten times the input costs ten times as much. docs/benchmarks/growth.md gives the method.

Arguments, or the words of CHUNKWRIGHT_BENCH_CASES, choose the cases whose names start with them.
CHUNKWRIGHT_BENCH_PROGRAM names another build of chunkwright-cli to measure.
"""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import extraction_server
import growth_formats
import growth_inputs as inputs
import harness

RUNS = int(os.environ.get("CHUNKWRIGHT_BENCH_RUNS", "1"))
PEER_SECONDS = 10
PROGRAM_SECONDS = 90
MEGABYTE = 1_000_000

# A child of this process would start from this process's peak, so a small one starts the command.
METER = """
import json, resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[1]),) * 2)
run = subprocess.run(sys.argv[2:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
errors = run.stderr.decode(errors="replace")[-2000:]
print(json.dumps([run.returncode, errors, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024]))
"""

ECHO = ["--set=model.provider=echo"]
REWRITE = [*ECHO, "--set=task.kind=rewrite"]


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int


def cost_of(command: Sequence[object], most_seconds: int) -> Cost | None:
    """Nothing if it was stopped at the limit."""
    status, errors, seconds, peak = json.loads(
        harness.run(sys.executable, "-c", METER, most_seconds, *command).output
    )
    if status < 0 and seconds > 0.9 * most_seconds:
        return None
    if status != 0:
        sys.exit(f"Failed: {command}\n{errors}")
    return Cost(seconds, peak)


def chunkwright(folder: Path, *words: object) -> Cost | None:
    """Its store is in the folder, so that a new folder reuses nothing."""
    program = os.environ.get("CHUNKWRIGHT_BENCH_PROGRAM") or harness.program("chunkwright-cli")
    return cost_of([program, *words, f"--set=storage.base_path={folder / 'store'}"], PROGRAM_SECONDS)


@contextmanager
def new_folder() -> Iterator[Path]:
    harness.WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=harness.WORK) as folder:
        yield Path(folder)


def proofread(source: Path) -> Cost | None:
    result = source.with_stem("result")
    cost = chunkwright(source.parent, "run", source, "--preset=proofread", *ECHO, "-o", result)
    assert not cost or result.read_bytes() == source.read_bytes(), "the result differs from its source"
    return cost


def translate(source: Path) -> Cost | None:
    result = source.with_name("result.txt") if source.suffix == ".eml" else source.with_stem("result")
    words = ["--preset=translate", "--language=German", "--set=quality.validation_enabled=false"]
    return chunkwright(source.parent, "run", source, *words, *ECHO, "-o", result)


def export_pdf(source: Path) -> Cost | None:
    return chunkwright(source.parent, "run", source, *REWRITE, "-o", source.with_name("result.pdf"))


def read(source: Path) -> Cost | None:
    return chunkwright(source.parent, "text", source)


def export_folder(source: Path) -> Cost | None:
    result = source.with_name("result")
    cost = chunkwright(source.parent, "run", source, *REWRITE, "-o", f"{result}/")
    assert not cost or len(list(result.rglob("*.txt"))) == len(list(source.iterdir())), "a file is missing"
    return cost


def extract(source: Path) -> Cost | None:
    result = source.with_name("result.json")
    with extraction_server.running() as address:
        model = ["provider=openai", "name=mock", f"base_url={address}", "context_window=128000"]
        words = ["--fields=invoice:integer", *(f"--set=model.{setting}" for setting in model)]
        cost = chunkwright(source.parent, "run", source, *words, "-o", result)
    if cost:
        evidence = json.loads(result.read_bytes())["rows"][0]["fields"]["invoice"]["evidence"]
        assert len(evidence) > 1 and all(item["is_verified"] for item in evidence), "a quote was not found"
    return cost


@dataclass(frozen=True)
class Case:
    name: str
    size: int
    """At 1x: bytes, or else files."""
    source_name: str
    text: Callable[[int], str | bytes] | None
    """Without one, the source is a folder of namesakes."""
    measure: Callable[[Path], Cost | None]
    peer: Sequence[str] = ()
    """The source is added to it."""


def lines_of(part: inputs.Part, after_each: str, start: str = "", end: str = "\n") -> Callable[[int], str]:
    return partial(inputs.repeated, part=part, after_each=after_each, start=start, end=end)


CMARK = ["cmark-gfm", "--extension", "table", "--to", "commonmark"]
HTMLDOC = ["htmldoc", "--quiet", "--webpage", "--format", "pdf"]
XMLLINT = ["xmllint", "--html", "--huge", "--xpath", "string(/)"]
MARKED, PLAIN = inputs.marked_sentence, inputs.sentence

CASES = [
    Case("markdown-lines", 200_000, "a.md", lines_of(MARKED, "\n"), proofread, CMARK),
    Case("markdown-line", 200_000, "a.md", lines_of(MARKED, " "), proofread, CMARK),
    Case("markdown-row", 200_000, "a.md", inputs.markdown_row, proofread, CMARK),
    Case("markdown-quote", 200_000, "a.md", lines_of(MARKED, "\n> ", "> "), proofread, CMARK),
    Case("markdown-item", 200_000, "a.md", lines_of(MARKED, "\n  ", "- "), proofread, CMARK),
    Case("markdown-references", 200_000, "a.md", inputs.markdown_references, proofread, CMARK),
    Case("pdf-line", 200_000, "a.txt", lines_of(PLAIN, " "), export_pdf),
    Case("pdf-breaks", 200_000, "a.txt", lines_of(PLAIN, "\n"), export_pdf),
    Case(
        "pdf-code", 200_000, "a.md", lines_of(PLAIN, "\n", "Code:\n\n```\n", "\n```\n"), export_pdf, HTMLDOC
    ),
    Case("pdf-table", 200_000, "a.md", inputs.markdown_table, export_pdf, HTMLDOC),
    Case("html-table", 4 * MEGABYTE, "a.html", inputs.html_table, read, XMLLINT),
    *(
        Case(f"format-{ending}", 500_000, f"a.{ending}", file, translate)
        for ending, file in growth_formats.FILES.items()
    ),
    Case("namesakes", 500, "notes", None, export_folder),
    Case("extraction", 10 * MEGABYTE, "a.txt", inputs.invoices, extract),
]


def least_cost(case: Case, size: int, measure: Callable[[Path], Cost | None]) -> Cost | None:
    costs = []
    for _ in range(RUNS):
        with new_folder() as folder:
            source = folder / case.source_name
            if case.text:
                content = case.text(size)
                source.write_bytes(content.encode() if isinstance(content, str) else content)
            else:
                inputs.write_namesakes(source, size)
            cost = measure(source)
        if not cost:
            return None
        costs.append(cost)
    return min(costs, key=lambda cost: cost.seconds)


def growth_cells(case: Case, measure: Callable[[Path], Cost | None], most_seconds: int) -> list[str]:
    small = least_cost(case, case.size, measure)
    large = least_cost(case, 10 * case.size, measure) if small else None
    return [
        *(f"{cost.seconds:.2f}" if cost else f"over {most_seconds}" for cost in (small, large)),
        f"{large.seconds / small.seconds:.1f}" if small and large else "",
        *(f"{cost.peak_bytes / MEGABYTE:,.0f}" if cost else "" for cost in (small, large)),
        f"{large.peak_bytes / small.peak_bytes:.1f}" if small and large else "",
    ]


def cost_rows(case: Case) -> Iterator[list[str]]:
    size = f"{case.size / MEGABYTE:g} MB" if case.text else f"{case.size} files"
    yield [f"`{case.name}`", size, *growth_cells(case, case.measure, PROGRAM_SECONDS)]
    if case.peer and shutil.which(case.peer[0]):
        cells = growth_cells(case, lambda source: cost_of([*case.peer, source], PEER_SECONDS), PEER_SECONDS)
        yield [f"beside {case.peer[0]}", "", *cells]


def store_size_after_rewrite(source: Path, *words: str) -> int:
    """Of the database. The logs are left out, since they expire."""
    assert chunkwright(source.parent, "run", source, *REWRITE, *words), "the run took too long"
    return sum(file.stat().st_size for file in (source.parent / "store").glob("sessions.sqlite*"))


def stored_with_history(source: Path) -> int:
    return store_size_after_rewrite(source, "--set=context_management.mode=full_history")


def added_by_reuse(source: Path) -> int:
    first = store_size_after_rewrite(source)
    report = source.with_name("report.json")
    second = store_size_after_rewrite(source, f"--report={report}")
    origins = {chunk["origin"] for chunk in json.loads(report.read_bytes())["chunks"]}
    assert origins == {"reused"}, "the second run asked the model"
    return second - first


STORE_CASES = {"store-history": stored_with_history, "store-reuse": added_by_reuse}
STORE_SOURCE_SIZE = 300_000


def store_row(name: str) -> list[str]:
    multiples = []
    for size in (STORE_SOURCE_SIZE, 10 * STORE_SOURCE_SIZE):
        with new_folder() as folder:
            source = folder / "a.txt"
            source.write_text(inputs.prose(size))
            multiples.append(STORE_CASES[name](source) / source.stat().st_size)
    return [f"`{name}`", f"{STORE_SOURCE_SIZE / MEGABYTE:g} MB", *(f"{each:.2f}" for each in multiples)]


def main() -> None:
    names = [*(case.name for case in CASES), *STORE_CASES]
    wanted = tuple(sys.argv[1:] or os.environ.get("CHUNKWRIGHT_BENCH_CASES", "").split() or names)
    chosen: set[str] = set()
    for word in wanted:
        matches = [word] if word in names else [name for name in names if name.startswith(word)]
        if not matches:
            sys.exit(f"There is no case called {word}; choose from: {', '.join(names)}.")
        chosen.update(matches)
    cases = [case for case in CASES if case.name in chosen]

    harness.print_heading("Growth", RUNS)
    if missing := sorted({case.peer[0] for case in cases if case.peer and not shutil.which(case.peer[0])}):
        print(f"These peers are not installed, and are left out: {', '.join(missing)}.\n")
    if cases:
        header = ["Case", "1x", "CPU s at 1x", "At 10x", "Ratio", "Peak MB at 1x", "At 10x", "Ratio"]
        harness.print_table("Time and memory", header, (row for case in cases for row in cost_rows(case)))
    if stores := [name for name in STORE_CASES if name in chosen]:
        header = ["Case", "1x", "At 1x", "At 10x"]
        harness.print_table("The store, as a multiple of the source", header, map(store_row, stores))


if __name__ == "__main__":
    main()
