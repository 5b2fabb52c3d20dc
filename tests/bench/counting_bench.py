"""Token counting beside tiktoken, gigatoken and toktok-rs. docs/benchmarks/counting.md gives the method."""

import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import harness

ENCODINGS = ("cl100k_base", "o200k_base")
PEERS = ("tiktoken", "gigatoken", "toktok-rs")
Row = list[str]


def load_peer(peer: str, encoding: str, file: Path) -> Callable[[], int]:
    """Each gets the text in the form that it is quickest with, and its quickest call that gives a count."""
    text = harness.read_text(file)
    if peer == "gigatoken":
        import gigatoken

        data = file.read_bytes()
        tokenizer = gigatoken.Tokenizer.from_tiktoken(harness.rank_file(encoding))
        tokenizer.encode(b"ready")
        return lambda: len(tokenizer.encode(data))
    if peer == "toktok-rs":
        import toktok

        toktok.batch_count(["ready"], encoding, threads=1)
        return lambda: int(toktok.batch_count([text], encoding, threads=1)[0])
    reference = harness.tiktoken_encoding(encoding)
    reference.encode_to_numpy("ready", disallowed_special=())
    return lambda: len(reference.encode_to_numpy(text, disallowed_special=()))


def time_peer(peer: str, encoding: str, file: Path) -> tuple[float, int]:
    return harness.cpu_timed(load_peer(peer, encoding, file))


def ours(job: object, tokenizer: str, file: Path, best_by: str = "seconds") -> dict[str, float]:
    runs = (harness.run(harness.program("counting_bench"), job, tokenizer, file) for _ in range(harness.RUNS))
    return min((run.figures() for run in runs), key=lambda figures: figures[best_by])


def counting_rows(tiktoken_seconds: dict[tuple[str, str], float]) -> Iterator[Row]:
    for encoding in ENCODINGS:
        for name, file in harness.corpus_files().items():
            jobs = (ours(job, encoding, file) for job in ("count", "index", "portable"))
            results = [(figures["seconds"], int(figures["tokens"])) for figures in jobs]
            for peer in PEERS:
                runs = (
                    harness.in_fresh_process(time_peer, peer, encoding, file) for _ in range(harness.RUNS)
                )
                results.append(min(runs))
            if len({tokens for _, tokens in results}) != 1:
                sys.exit(f"The counts of {name} in {encoding} differ: {results}")
            seconds = [time for time, _ in results]
            tiktoken_seconds[encoding, name] = seconds[3]
            speeds = [f"{harness.megabytes_per_second(file, time):.0f}" for time in seconds]
            ratios = [f"{time / seconds[0]:.2f}" for time in (seconds[3], min(seconds[4:]))]
            yield [f"{name}, {encoding}", *speeds, *ratios]


def command_rows(tiktoken_seconds: dict[tuple[str, str], float]) -> Iterator[Row]:
    command = (harness.program("chunkwright-cli"), "count", "--set", "model.tokenizer=o200k_base")
    start_up = harness.best_run(*command, harness.work_file("word.txt", b"word")).cpu_seconds
    for name in ("docs", "code"):
        seconds = harness.best_run(*command, harness.corpus_files()[name]).cpu_seconds - start_up
        peer = tiktoken_seconds["o200k_base", name]
        yield [name, *(f"{time * 1000:.0f}" for time in (start_up, seconds, peer)), f"{peer / seconds:.1f}"]


def loading_rows() -> Iterator[Row]:
    word = harness.work_file("word.txt", b"word")
    for encoding in (*ENCODINGS, "r50k_base"):
        yield [encoding, f"{ours('count', encoding, word, 'load_seconds')['load_seconds'] * 1000:.0f}"]


def giant_piece_rows() -> Iterator[Row]:
    size = 1_000_000
    chinese = [
        char for char in harness.read_text(harness.corpus_files()["cjk"]) if "\u4e00" <= char <= "\u9fff"
    ]
    texts = {
        "one letter": "a" * size,
        "spaces": " " * size,
        "digits": "".join(random.Random(1).choices("0123456789", k=size)),
        "unpunctuated CJK": "".join(chinese[: size // 3]),
    }
    for name, text in texts.items():
        file = harness.work_file("giant.txt", text.encode())
        times = (ours(job, "o200k_base", file)["seconds"] for job in ("count", 5, 512, 8000))
        yield [name, *(f"{seconds * 1000:.0f}" for seconds in times)]


def scaling_rows() -> Iterator[Row]:
    everything = b"".join(file.read_bytes() for file in harness.corpus_files().values())
    for size in (10_000_000, 100_000_000):
        text = (everything * (size // len(everything) + 1))[:size]
        file = harness.work_file("large.txt", text[: text.rfind(b"\n") + 1])
        with harness.one_core():
            alone = ours("index", "o200k_base", file)["seconds"]
        together = ours("index", "o200k_base", file, "wall_seconds")["wall_seconds"]
        peak = harness.peak_bytes(harness.program("counting_bench"), "index", "o200k_base", file)
        yield [f"{size // 10**6} MB", f"{alone * 1000:.0f}", f"{together * 1000:.0f}", f"{peak / 1e6:.0f}"]
        file.unlink()


def main() -> None:
    harness.program("counting_bench")
    harness.print_heading("Counting tokens")
    tiktoken_seconds: dict[tuple[str, str], float] = {}
    with harness.one_core():
        header = ["Text", "Count", "Index", "Portable", *PEERS, "Times tiktoken", "Times the best other"]
        harness.print_table("One core, MB/s", header, counting_rows(tiktoken_seconds))
        header = ["Text", "Start-up", "The rest", "tiktoken's count alone", "Times tiktoken"]
        harness.print_table("The count command, ms", header, command_rows(tiktoken_seconds))
        harness.print_table("Loading, ms", ["Tokenizer", "Load"], loading_rows())
        header = ["Text", "Count", "Cut at 5 tokens", "At 512", "At 8,000"]
        harness.print_table("1 MB without a break, ms", header, giant_piece_rows())
    header = ["Text", "One core, ms", "All cores, wall ms", "Peak memory, MB"]
    harness.print_table("Indexing large texts", header, scaling_rows())


if __name__ == "__main__":
    main()
