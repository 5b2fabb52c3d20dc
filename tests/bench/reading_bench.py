"""Reading documents beside pdftotext and pandoc. docs/benchmarks/reading.md gives the method."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import harness

ENDINGS = (".pdf", ".docx", ".epub", ".odt")


def made_documents() -> Path:
    """The Debian Reference as its authors' PDF, and its web pages as pandoc converts them."""
    folder = harness.WORK / "reading"
    if all((folder / f"reference{ending}").exists() for ending in ENDINGS):
        return folder
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        subprocess.run(["apt-get", "download", "-qq", "debian-reference-en"], cwd=work, check=True)
        subprocess.run(["dpkg-deb", "--extract", next(Path(work).glob("*.deb")), work], check=True)
        source = Path(work) / "usr/share/debian-reference"
        shutil.copy(source / "debian-reference.en.pdf", folder / "reference.pdf")
        chapters = sorted(source.glob("ch*.en.html"))
        for ending in ENDINGS[1:]:
            subprocess.run(["pandoc", "--quiet", *chapters, "-o", folder / f"reference{ending}"], check=True)
    return folder


def peer_of(file: Path) -> list[str]:
    if file.suffix == ".pdf":
        return ["pdftotext", "-q", str(file), "-"]
    return ["pandoc", "--quiet", "--wrap=none", "--to=plain", str(file)]


def longest_documents(folder: Path, program: Path) -> Iterator[Path]:
    """Of each format, the one that gives the most text."""
    for ending in ENDINGS:
        lengths = {
            file: len(subprocess.run([program, file], capture_output=True, check=False).stdout)
            for file in sorted(folder.rglob(f"*{ending}"))
        }
        if lengths:
            yield max(lengths, key=lengths.__getitem__)


def row_of(file: Path, program: Path) -> list[str]:
    peer = peer_of(file)
    # They take turns, so that a busy spell of the machine falls on both alike.
    rounds = [(harness.run(program, file), harness.run(*peer)) for _ in range(harness.RUNS)]
    ours, theirs = (min(runs, key=lambda run: run.cpu_seconds) for runs in zip(*rounds, strict=True))
    return [
        file.name,
        f"{len(ours.output.split()):,}",
        f"{ours.cpu_seconds:.2f}",
        f"{harness.peak_bytes(program, file) / 1e6:.0f}",
        peer[0],
        f"{theirs.cpu_seconds:.2f}",
        f"{theirs.cpu_seconds / ours.cpu_seconds:.2f}",
    ]


def main() -> None:
    if not (shutil.which("pdftotext") and shutil.which("pandoc")):
        sys.exit("Install the peers first: apt-get install poppler-utils pandoc")
    program = harness.program("reading_bench")
    folder = Path(os.environ.get("CHUNKWRIGHT_TEST_DOCUMENTS") or made_documents())
    harness.print_heading("Reading")
    harness.print_table(
        "CPU seconds of the whole process",
        ["File", "Words", "Chunkwright", "Peak MB", "Peer", "Its time", "Times as fast"],
        (row_of(file, program) for file in longest_documents(folder, program)),
    )


if __name__ == "__main__":
    main()
