"""Workers behind a real broker: how a run scales with them, how soon one is replaced, and who needs them.

The broker, the workers and the model server all run on this machine, so the models are a fixed wait.
"""

import json
import math
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

import harness
from engine_bench import command_line, own_texts, server

Process = subprocess.Popen[str]

CAPACITY = 4
LATENCY_MS = 500
CHUNKS = 320
SECONDS_A_DAY = 86_400
# A chunk of 2,000 tokens at the speed that the estimate assumes: 0.8 s, then 60 tokens a second.
HOSTED_LATENCY_MS = 34_000
MODEL = ["model.provider=openai", "model.name=echo", "model.tokenizer=o200k_base"]
REWRITE = [*MODEL, "task.kind=rewrite", "task.template={{text}}"]


@contextmanager
def started(command: list[str], ready: str) -> Iterator[tuple[Process, re.Match[str]]]:
    """A process, once a line of its messages has matched. It is killed at the end."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr is not None
        try:
            match = next(filter(None, (re.search(ready, line) for line in process.stderr)), None)
            assert match, f"{command[0]} did not start"
            yield process, match
        finally:
            process.kill()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """On the build's disk, so that every write is real."""
    with tempfile.TemporaryDirectory(dir=harness.WORK) as folder:
        yield Path(folder)


@contextmanager
def workers(count: int, capacity: int, address: str) -> Iterator[tuple[list[str], list[Process]]]:
    """The settings for a run through a new broker, and its workers, which are called 0, 1 and so on."""
    with scratch_folder() as folder, ExitStack() as stack:
        program = shutil.which("nats-server") or "/usr/sbin/nats-server"
        broker = [program, "-js", "-sd", str(folder), "-a", "127.0.0.1", "-p", "-1"]
        _, listening = stack.enter_context(started(broker, r"client connections on (\S+)"))
        queue = [f"execution.queue=nats://{listening[1]}", f"model.base_url={address}"]
        settings = [*MODEL, *queue, f"execution.max_parallel_chunks={capacity}"]
        names = (f'execution.worker.name="{index}"' for index in range(count))
        commands = (command_line("worker", settings=[*settings, name]) for name in names)
        yield queue, [stack.enter_context(started(command, "serves"))[0] for command in commands]


def rewrite_seconds(files: list[Path], settings: list[str]) -> float:
    with scratch_folder() as folder:
        settings = [*REWRITE, f"storage.base_path={folder / 'store'}", *settings]
        run = harness.run(*command_line("run", *files, "-o", f"{folder}/out/", settings=settings))
        for file in files:
            assert (folder / "out" / file.name).read_bytes() == file.read_bytes(), f"{file.name} has changed"
    return run.wall_seconds


def scaling_rows(pool: list[str]) -> Iterator[list[object]]:
    file = harness.work_file("queue.txt", "".join(pool[:CHUNKS]).encode())
    chunks = len(own_texts(file))

    def best(where: list[str], at_once: int) -> float:
        settings = [*where, "chunking.size=400", f"execution.max_parallel_chunks={at_once}"]
        return min(rewrite_seconds([file], settings) for _ in range(harness.RUNS))

    def ideal(at_once: int) -> str:
        return f"{math.ceil(chunks / at_once) * LATENCY_MS / 1000:.2f} s"

    times: list[float] = []
    with server(LATENCY_MS) as address:
        for count in (1, 2, 4):
            with workers(count, CAPACITY, address) as (queue, _):
                times.append(best(queue, 2 * count * CAPACITY))
            yield [
                count,
                chunks,
                ideal(count * CAPACITY),
                f"{times[-1]:.2f} s",
                f"{times[0] / times[-1]:.2f}x",
            ]
        local = best([f"model.base_url={address}"], 4 * CAPACITY)
        yield [f"none, {4 * CAPACITY} at once", chunks, ideal(4 * CAPACITY), f"{local:.2f} s", ""]


def next_taker(store: Path, known: int) -> tuple[int, float]:
    """Waits until the log has more than that many takings, and gives the next one's worker and time."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        lines = (line for log in sorted(store.glob("logs/*")) for line in log.read_text().split("\n")[:-1])
        takings = [record for record in map(json.loads, lines) if record["event"] == "attempt_taken"]
        if len(takings) > known:
            record = takings[known]
            return int(record["data"]["worker"]), datetime.fromisoformat(record["timestamp"]).timestamp()
        time.sleep(0.05)
    raise TimeoutError("no worker took the request")


def takeover_seconds(file: Path) -> float:
    with server(60_000) as address, workers(2, 1, address) as (queue, processes), scratch_folder() as store:
        settings = [*REWRITE, *queue, f"storage.base_path={store}", "monitoring.log_level=debug"]
        with subprocess.Popen(command_line("run", file, settings=settings), stderr=subprocess.DEVNULL) as run:
            try:
                first, _ = next_taker(store, 0)
                time.sleep(2)
                processes[first].kill()
                killed_at = time.time()
                return next_taker(store, 1)[1] - killed_at
            finally:
                run.kill()


def daily_rows(pool: list[str]) -> Iterator[list[object]]:
    pieces = 25
    starts = range(0, min(len(pool), 100 * pieces) - pieces + 1, pieces)
    files = [harness.work_file(f"queue/{at}.txt", "".join(pool[at : at + pieces]).encode()) for at in starts]

    def row(label: str, batch: list[Path], where: list[str], at_once: int, runs: int) -> list[object]:
        estimate = json.loads(harness.run(*command_line("estimate", *batch, settings=REWRITE)).output)
        settings = [*where, f"execution.max_parallel_chunks={at_once}"]
        seconds = min(rewrite_seconds(batch, settings) for _ in range(runs))
        size = [len(batch), f"{estimate['total_tokens'] / len(batch):,.0f}", estimate["estimated_chunks"]]
        return [label, at_once, *size, f"{seconds:.1f} s", f"{len(batch) / seconds * SECONDS_A_DAY:,.0f}"]

    with server(HOSTED_LATENCY_MS) as address:
        for at_once, documents in ((5, 1), (64, 12)):
            yield row("34 s a chunk", files[:documents], [f"model.base_url={address}"], at_once, 1)
    with server(0) as address:
        yield row("instant", files, [f"model.base_url={address}"], 64, harness.RUNS)
        with workers(4, 16, address) as (queue, _):
            yield row("instant, on 4 workers", files, queue, 64, harness.RUNS)


def main() -> None:
    pool = own_texts(harness.corpus_files()["prose"])
    harness.print_heading("Workers")
    header = ["Workers", "Chunks", "Ideal", "Whole command", "Beside one worker"]
    harness.print_table(f"{CAPACITY} requests of {LATENCY_MS} ms at once on each", header, scaling_rows(pool))
    file = harness.work_file("queue-one.txt", pool[0].encode())
    takeovers = [takeover_seconds(file) for _ in range(harness.RUNS)]
    row = [len(takeovers), f"{min(takeovers):.1f} s", f"{max(takeovers):.1f} s"]
    harness.print_table("From a kill until another worker has the request", ["Kills", "Least", "Most"], [row])
    header = ["Model", "At once", "Documents", "Tokens in each", "Chunks", "Whole command", "Documents a day"]
    harness.print_table("One machine", header, daily_rows(pool))


if __name__ == "__main__":
    main()
