"""Token counting beside tiktoken, gigatoken and toktok-rs. docs/benchmarks/counting.md gives the method."""

import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import corpus
import harness
import large_tokenizer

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


def time_counter(counter: str, encoding: str, file: Path) -> tuple[float, int]:
    if counter in PEERS:
        return harness.in_fresh_process(time_peer, counter, encoding, file)
    figures = harness.run(harness.program("counting_bench"), counter, encoding, file).figures()
    return figures["seconds"], int(figures["tokens"])


def counting_rows() -> Iterator[Row]:
    counters = ("count", "index", "portable", *PEERS)
    for encoding in ENCODINGS:
        for name, file in harness.corpus_files().items():
            # They take turns, so that a busy spell of the machine falls on all alike.
            rounds = [
                [time_counter(counter, encoding, file) for counter in counters] for _ in range(harness.RUNS)
            ]
            best = dict(zip(counters, map(min, zip(*rounds, strict=True)), strict=True))
            if len({tokens for _, tokens in best.values()}) != 1:
                sys.exit(f"The counts of {name} in {encoding} differ: {best}")
            speeds = [f"{harness.megabytes_per_second(file, seconds):.0f}" for seconds, _ in best.values()]
            tiktoken, *others = (best[peer][0] / best["count"][0] for peer in PEERS)
            yield [f"{name}, {encoding}", *speeds, f"{tiktoken:.1f}", f"{min(others):.2f}"]


def command_rows() -> Iterator[Row]:
    command = (harness.program("chunkwright-cli"), "count", "--set", "model.tokenizer=o200k_base")
    word = harness.work_file("word.txt", b"word")
    for name in ("docs", "code"):
        file = harness.corpus_files()[name]
        rounds = [
            (
                harness.run(*command, word).cpu_seconds,
                harness.run(*command, file).cpu_seconds,
                time_counter("tiktoken", "o200k_base", file)[0],
            )
            for _ in range(harness.RUNS)
        ]
        start_up, whole, peer = map(min, zip(*rounds, strict=True))
        rest = whole - start_up
        yield [name, *(f"{seconds * 1000:.0f}" for seconds in (start_up, rest, peer)), f"{peer / rest:.1f}"]


def loading_rows() -> Iterator[Row]:
    word = harness.work_file("word.txt", b"word")
    for encoding in (*ENCODINGS, "r50k_base"):
        yield [encoding, f"{ours('count', encoding, word, 'load_seconds')['load_seconds'] * 1000:.0f}"]


def time_tokenizers_package(tokenizer: Path, file: Path) -> tuple[float, int]:
    """The seconds to load the tokenizer, and its count of the file."""
    import tokenizers

    seconds, loaded = harness.cpu_timed(lambda: tokenizers.Tokenizer.from_file(str(tokenizer)).compile())
    return seconds, len(loaded.encode(harness.read_text(file), add_special_tokens=False).ids)


def file_loading_rows() -> Iterator[Row]:
    sample = b"".join(
        corpus.whole_lines(file.read_bytes(), 200_000) for file in harness.corpus_files().values()
    )
    file = harness.work_file("sample.txt", sample)
    for form in ("strings", "pairs"):
        tokenizer = large_tokenizer.llama_sized(merges_as_pairs=form == "pairs")
        loads, peer_loads = [], []
        for _ in range(harness.RUNS):
            figures = harness.run(harness.program("counting_bench"), "count", tokenizer, file).figures()
            peer_seconds, peer_tokens = harness.in_fresh_process(time_tokenizers_package, tokenizer, file)
            if figures["tokens"] != peer_tokens:
                sys.exit(f"The counts with {tokenizer} differ: {figures['tokens']} and {peer_tokens}")
            loads.append(figures["load_seconds"])
            peer_loads.append(peer_seconds)
        times = (f"{seconds * 1000:.0f}" for seconds in (min(loads), max(loads), min(peer_loads)))
        yield [form, f"{tokenizer.stat().st_size / 1e6:.1f}", *times]


def giant_piece_rows() -> Iterator[Row]:
    size = 1_000_000
    chinese = [
        char for char in harness.read_text(harness.corpus_files()["cjk"]) if "\u4e00" <= char <= "\u9fff"
    ]
    rules = random.Random(2)
    texts = {
        "one letter": "a" * size,
        "spaces": " " * size,
        "digits": "".join(random.Random(1).choices("0123456789", k=size)),
        "unpunctuated CJK": "".join(chinese[: size // 3]),
        "mixed runs of - = *": "".join(rules.choice("-=*") * rules.randrange(100) for _ in range(size // 40))[
            :size
        ],
    }
    for name, text in texts.items():
        file = harness.work_file("giant.txt", text.encode())
        times = (ours(job, "o200k_base", file)["seconds"] for job in ("count", 5, 512, 8000))
        yield [name, *(f"{seconds * 1000:.0f}" for seconds in times)]


def scaling_rows() -> Iterator[Row]:
    texts = [file.read_bytes() for file in harness.corpus_files().values()]
    share = 10_000_000 / sum(map(len, texts))
    ten_megabytes = b"".join(corpus.whole_lines(text, int(len(text) * share)) for text in texts)
    for copies in (1, 10):
        file = harness.work_file("large.txt", ten_megabytes * copies)
        with harness.one_core():
            alone = ours("index", "o200k_base", file)["seconds"]
        together = ours("index", "o200k_base", file, "wall_seconds")["wall_seconds"]
        peak = harness.peak_bytes(harness.program("counting_bench"), "index", "o200k_base", file)
        yield [f"{10 * copies} MB", f"{alone * 1000:.0f}", f"{together * 1000:.0f}", f"{peak / 1e6:.0f}"]
        file.unlink()


def main() -> None:
    for target in ("counting_bench", "chunkwright-cli"):
        harness.program(target)
    harness.print_heading("Counting tokens")
    with harness.one_core():
        ours = ("Count", "Index", "Portable")
        header = ["Text", *ours, *PEERS, "Times tiktoken", "Times the best other"]
        harness.print_table("One core, MB/s", header, counting_rows())
        header = ["Text", "Start-up", "The rest", "tiktoken's count alone", "Times tiktoken"]
        harness.print_table("The count command, ms", header, command_rows())
        harness.print_table("Loading, ms", ["Tokenizer", "Load"], loading_rows())
        header = ["Merges as", "MB", "Load", "Its slowest run", "tokenizers"]
        harness.print_table("Loading a tokenizer.json of Llama 3's size, ms", header, file_loading_rows())
        header = ["Text", "Count", "Cut at 5 tokens", "At 512", "At 8,000"]
        harness.print_table("1 MB without a break, ms", header, giant_piece_rows())
    header = ["Text", "One core, ms", "All cores, wall ms", "Peak memory, MB"]
    harness.print_table("Indexing large texts", header, scaling_rows())


if __name__ == "__main__":
    main()
