"""The engine over real HTTP: how near it comes to the ideal time, what a chunk costs, and how soon it stops.

The peer is a bare pool of threads that sends the same chunks, and checks and stores nothing.
"""

import http.client
import json
import math
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import harness

AT_ONCE = 64
CHUNKING = ["chunking.size=400", "model.tokenizer=o200k_base"]


@contextmanager
def server(latency_ms: int, fault_every: int = 0) -> Iterator[str]:
    command = [str(harness.program("engine_bench")), str(latency_ms), str(fault_every)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        yield process.stdout.readline().strip()


def command_line(*words: object, settings: list[str]) -> list[str]:
    program = harness.program("chunkwright-cli")
    return [str(program), *map(str, words), *(f"--set={setting}" for setting in settings)]


def own_texts(file: Path) -> list[str]:
    lines = harness.run(*command_line("chunk", file, settings=CHUNKING)).output.split("\n")[:-1]
    chunks = map(json.loads, lines)
    return [chunk["text"].encode()[chunk["boundaries"]["overlap_bytes"] :].decode() for chunk in chunks]


def document_of(pool: list[str], chunks: int) -> tuple[Path, list[str]]:
    file = harness.work_file(f"engine-{chunks}.txt", "".join(pool[:chunks]).encode())
    return file, own_texts(file)


@contextmanager
def rewrite_command(file: Path, address: str) -> Iterator[list[str]]:
    """With a new store on the build's disk, so that nothing is reused and every write is real."""
    with tempfile.TemporaryDirectory(dir=harness.WORK) as folder:
        settings = [
            *CHUNKING,
            "task.kind=rewrite",
            "task.template={{text}}",
            "model.provider=openai",
            "model.name=echo",
            f"model.base_url={address}",
            f"execution.max_parallel_chunks={AT_ONCE}",
            f"storage.base_path={folder}",
        ]
        yield command_line("run", file, settings=settings)


def rewrite(file: Path, address: str) -> harness.Run:
    with rewrite_command(file, address) as command:
        result = harness.run(*command)
    assert result.output == file.read_text(), "the result differs from its source"
    return result


def bare_pool_seconds(texts: list[str], address: str) -> float:
    url = urlsplit(address)
    local = threading.local()

    def send(text: str) -> None:
        if not hasattr(local, "connection"):
            local.connection = http.client.HTTPConnection(url.netloc)
        body = {"model": "echo", "stream": True, "messages": [{"role": "user", "content": text}]}
        headers = {"Content-Type": "application/json"}
        local.connection.request("POST", f"{url.path}/chat/completions", json.dumps(body).encode(), headers)
        assert b"[DONE]" in local.connection.getresponse().read()

    start = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(send, texts))
    return time.perf_counter() - start


def latency_rows(pool: list[str]) -> Iterator[list[object]]:
    for latency_ms, chunks in ((1000, 640), (250, 1280)):
        file, texts = document_of(pool, chunks)
        ideal = math.ceil(len(texts) / AT_ONCE) * latency_ms / 1000
        with server(latency_ms) as address:
            ours = min(rewrite(file, address).wall_seconds for _ in range(harness.RUNS))
            peer = bare_pool_seconds(texts, address)
        times = [f"{seconds:.2f} s ({seconds / ideal:.3f}x)" for seconds in (ours, peer)]
        yield [f"{latency_ms:,} ms", f"{len(texts):,}", f"{ideal:.2f} s", *times]


def scaling_rows(pool: list[str]) -> Iterator[list[object]]:
    with server(0) as address:
        for chunks in (1000, 3000, 10_000):
            file, texts = document_of(pool, chunks)
            best = min((rewrite(file, address) for _ in range(harness.RUNS)), key=lambda run: run.cpu_seconds)
            with rewrite_command(file, address) as command:
                peak = harness.peak_bytes(*command)
            each = [
                f"{seconds / len(texts) * 1000:.2f} ms" for seconds in (best.cpu_seconds, best.wall_seconds)
            ]
            yield [f"{len(texts):,}", *each, f"{peak / 1e6:.0f} MB"]


def interrupt_row(pool: list[str]) -> list[object]:
    file, _ = document_of(pool, 640)
    with server(60_000) as address, rewrite_command(file, address) as command:
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        time.sleep(2)
        start = time.perf_counter()
        os.kill(process.pid, signal.SIGINT)
        status = process.wait()
        return [AT_ONCE, f"{(time.perf_counter() - start) * 1000:.0f} ms", status]


def main() -> None:
    files = harness.corpus_files()
    whole = b"".join(files[name].read_bytes() for name in ("prose", "docs", "code", "cjk"))
    pool = own_texts(harness.work_file("engine.txt", whole))
    harness.print_heading("The engine")
    header = ["Latency", "Chunks", "Ideal", "Whole command", "Bare thread pool"]
    harness.print_table(f"{AT_ONCE} requests at once", header, latency_rows(pool))
    header = ["Chunks", "CPU for each", "Time for each", "Peak memory"]
    harness.print_table("Many chunks, with no latency", header, scaling_rows(pool))
    harness.print_table("Ctrl-C", ["Requests under way", "Time to exit", "Status"], [interrupt_row(pool)])


if __name__ == "__main__":
    main()
