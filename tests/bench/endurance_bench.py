"""Whether memory and open files stay level over a long run with faults.

There is no peer: a run is set beside itself.
"""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import engine_bench
import harness

FAULT_EVERY = 5


def sample(process: int) -> tuple[int, int]:
    """Resident bytes, and open descriptors."""
    folder = Path(f"/proc/{process}")
    return int((folder / "statm").read_text().split()[1]) * 4096, len(list((folder / "fd").iterdir()))


def samples_of(source: Path, address: str, result: Path) -> list[tuple[int, int]]:
    with engine_bench.rewrite_command(source, address) as command:
        limits = ["execution.max_parallel_chunks=16", "execution.retry.initial_delay_ms=5"]
        limits += ["execution.retry.max_attempts=12", "execution.rate_limit.adaptive=false"]
        words = [*command, "-o", str(result), *(f"--set={limit}" for limit in limits)]
        process = subprocess.Popen(words, stderr=subprocess.DEVNULL)
        samples: list[tuple[int, int]] = []
        while process.poll() is None:
            try:
                samples.append(sample(process.pid))
            except OSError:
                break
            time.sleep(0.05)
        assert process.wait() == 0, "the run did not complete"
    return samples


def row(name: str, samples: list[tuple[int, int]]) -> list[object]:
    fifths = [samples[len(samples) * part // 5 : len(samples) * (part + 1) // 5] for part in range(5)]
    cells = [f"{max(s[0] for s in part) / 1e6:.0f} MB, {max(s[1] for s in part)}" for part in fifths]
    return [name, *cells]


def rows(text: str, folder: Path) -> Iterator[list[object]]:
    book = folder / "book.txt"
    book.write_bytes(text.encode())
    tokens = int(
        harness.run(*engine_bench.command_line("count", book, settings=engine_bench.CHUNKING)).output
    )
    batch = folder / "batch"
    batch.mkdir()
    share = len(text) // 1000
    for number in range(1000):
        (batch / f"{number}.txt").write_bytes(text[number * share : (number + 1) * share].encode())

    with engine_bench.server(100, FAULT_EVERY) as address:
        yield row(f"One document of {tokens:,} tokens", samples_of(book, address, folder / "out.txt"))
        assert (folder / "out.txt").read_bytes() == book.read_bytes(), "the result differs from its source"
        yield row("The same as 1,000 documents", samples_of(batch, address, folder / "out"))
        for file in batch.iterdir():
            assert (folder / "out" / file.name).read_bytes() == file.read_bytes(), f"{file.name} differs"


def main() -> None:
    text = harness.read_text(harness.corpus_files()["prose"])
    harness.print_heading("Endurance")
    header = ["Run", *(f"Fifth {number}" for number in range(1, 6))]
    harness.WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=harness.WORK) as folder:
        harness.print_table("The most memory and descriptors", header, rows(text, Path(folder)))


if __name__ == "__main__":
    main()
