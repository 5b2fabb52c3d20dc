"""What the benchmarks share: texts, programs, the peers' rank tables, timing and tables of results.

CHUNKWRIGHT_BENCH_CORPUS names a folder that already holds the texts. CHUNKWRIGHT_BENCH_RUNS sets how many
runs each figure is the best of.
"""

import base64
import functools
import json
import multiprocessing
import os
import platform
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from unittest import mock

import corpus
import tiktoken
import zstandard

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
WORK = BUILD / "bench"
RUNS = int(os.environ.get("CHUNKWRIGHT_BENCH_RUNS", "5"))

os.environ["TIKTOKEN_CACHE_DIR"] = str(WORK / "tiktoken")


def corpus_files() -> dict[str, Path]:
    """The texts by the names prose, docs, code, cjk and data. They are built on first use."""
    folder = Path(os.environ.get("CHUNKWRIGHT_BENCH_CORPUS", WORK / "corpus"))
    files = [folder / name for name in corpus.NAMES]
    if not all(file.exists() for file in files):
        corpus.build(folder)
    return {file.stem: file for file in files}


def work_file(name: str, content: bytes) -> Path:
    file = WORK / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return file


def read_text(file: Path) -> str:
    """Unlike Path.read_text(), keeps line ends as they are."""
    return file.read_bytes().decode()


@functools.cache
def program(target: str) -> Path:
    """Builds a CMake target, optimised, and gives its path."""
    result = subprocess.run(["cmake", "--build", BUILD, "--target", target], capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(result.stdout + result.stderr)
    return BUILD / "bin" / target


def rank_file(encoding: str) -> Path:
    """The encoding's .tiktoken file, made again from the table that is built into the program."""
    name = f"{encoding}.tiktoken"
    if (WORK / name).exists():
        return WORK / name
    table = zstandard.decompress((ROOT / "resources" / "tokenizers" / f"{encoding}.zst").read_bytes())
    tokens = [bytes([byte]) for byte in table[:256]]
    for left, right in struct.iter_unpack("<II", table[256:]):
        tokens.append(tokens[left] + tokens[right])
    lines = (b"%s %d\n" % (base64.b64encode(token), rank) for rank, token in enumerate(tokens))
    return work_file(name, b"".join(lines))


def tiktoken_encoding(encoding: str) -> tiktoken.Encoding:
    """Gives tiktoken our table in place of a download, and tiktoken checks its hash.

    From then on a peer can ask tiktoken for the encoding by name, in a child process too.
    """
    with mock.patch("tiktoken.load.read_file", lambda _url: rank_file(encoding).read_bytes()):
        return tiktoken.get_encoding(encoding)


@contextmanager
def one_core() -> Iterator[None]:
    """Keeps this process, and those that it starts meanwhile, to one core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def cpu_timed(work: Callable[[], T]) -> tuple[float, T]:
    """The CPU seconds of all threads, and the result."""
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def in_fresh_process(function: Callable[..., T], *arguments: object) -> T:
    """Calls a top-level function where no cache is warm. The script needs its `__main__` guard."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


@dataclass(frozen=True)
class Run:
    output: str
    cpu_seconds: float
    wall_seconds: float

    def figures(self) -> dict[str, float]:
        """For a program that prints one JSON object of numbers."""
        return dict(json.loads(self.output))


def run(*command: object) -> Run:
    """Runs a command to its end, which must be a success."""
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"Failed: {command}")
    return Run(output, usage.ru_utime + usage.ru_stime, time.perf_counter() - start)


def best_run(*command: object) -> Run:
    """The run with the least CPU time."""
    return min((run(*command) for _ in range(RUNS)), key=lambda result: result.cpu_seconds)


def peak_bytes(*command: object) -> int:
    """The most memory that a command held. A child of this process would start from this process's peak."""
    report = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, check=True)"
    report += "; print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    return int(run(sys.executable, "-c", report, *command).output) * 1024


def megabytes_per_second(file: Path, seconds: float) -> float:
    return file.stat().st_size / 1e6 / seconds


def print_heading(title: str, runs: int = RUNS) -> None:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    print(f"# {title}\n\n{next(names, platform.machine())}, {os.cpu_count()} cores; best of {runs} runs.\n")


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, a row as soon as it is measured."""
    print(f"## {title}\n\n| {' | '.join(header)} |\n|---|{'---:|' * (len(header) - 1)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print(flush=True)
