"""Chunking beside LangChain, semchunk, chonkie and semantic-text-splitter.

docs/benchmarks/chunking.md gives the method. Arguments choose tables by name; with none, all are made.
"""

import csv
import json
import os
import random
import re
import statistics
import sys
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import harness

ENCODING = "o200k_base"
SIZE = 512
OVERLAP = 51
PEERS = ("LangChain", "semchunk", "chonkie recursive", "chonkie token", "semantic-text-splitter")
Row = list[str]
Span = tuple[int, int]


def load_peer(peer: str, size: int, overlap: int) -> Callable[[str], list[str]]:
    """Each counts real tokens. chonkie's recursive chunker has no overlap."""
    encoding = harness.tiktoken_encoding(ENCODING)
    if peer == "LangChain":
        from langchain_text_splitters import RecursiveCharacterTextSplitter

        splitter = RecursiveCharacterTextSplitter.from_tiktoken_encoder(
            ENCODING, chunk_size=size, chunk_overlap=overlap, disallowed_special=()
        )
        return lambda text: list(splitter.split_text(text))
    if peer == "semchunk":
        import semchunk

        chunker = semchunk.chunkerify(encoding, size)
        return lambda text: list(chunker(text, overlap=overlap or None))
    if peer == "semantic-text-splitter":
        from semantic_text_splitter import TextSplitter

        rust_splitter = TextSplitter.from_tiktoken_model("gpt-4o", size, overlap)
        return lambda text: list(rust_splitter.chunks(text))
    import chonkie

    if peer == "chonkie token":
        chosen = chonkie.TokenChunker(encoding, size, overlap)
    else:
        chosen = chonkie.RecursiveChunker(encoding, size)
    return lambda text: [chunk.text for chunk in chosen.chunk(text)]


def time_peer(peer: str, file: Path) -> float:
    split = load_peer(peer, SIZE, OVERLAP)
    split("Ready.")
    text = harness.read_text(file)
    return harness.cpu_timed(lambda: split(text))[0]


def settings(size: int, overlap: int) -> list[str]:
    return [f"chunking.size={size}", f"chunking.overlap={overlap}"]


def time_ours(file: Path, size: int = SIZE, overlap: int = OVERLAP) -> dict[str, float]:
    return harness.run(harness.program("chunking_bench"), file, ENCODING, *settings(size, overlap)).figures()


def least_of(runs: list[dict[str, float]]) -> dict[str, float]:
    return {name: min(run[name] for run in runs) for name in runs[0]}


def best_seconds(file: Path, size: int) -> float:
    return min(time_ours(file, size, size // 10)["seconds"] for _ in range(harness.RUNS))


def time_round(file: Path, peers: Sequence[str]) -> dict[str, float]:
    """They take turns, so that a busy spell of the machine falls on all alike."""
    counting = harness.run(harness.program("counting_bench"), "count", ENCODING, file).figures()
    figures = time_ours(file) | {"counting": counting["seconds"]}
    return figures | {peer: harness.in_fresh_process(time_peer, peer, file) for peer in peers}


def time_beside_peers(file: Path) -> dict[str, float]:
    """The fastest peer is met in many more rounds, as a few cannot tell the ratio from noise."""
    best = least_of([time_round(file, PEERS) for _ in range(min(harness.RUNS, 3))])
    rival = min(PEERS, key=best.__getitem__)
    rounds = [time_round(file, [rival]) for _ in range(4 * harness.RUNS)]
    ratios = [figures[rival] / figures["seconds"] for figures in rounds]
    best |= least_of([*rounds, best])
    return best | {"median ratio": statistics.median(ratios), "least ratio": min(ratios)}


def chunk_command(file: Path, size: int = SIZE, overlap: int = OVERLAP) -> list[object]:
    assignments = [f"model.tokenizer={ENCODING}", *settings(size, overlap)]
    flags = [word for assignment in assignments for word in ("--set", assignment)]
    return [harness.program("chunkwright-cli"), "chunk", file, *flags]


def milliseconds(*seconds: float) -> Row:
    return [f"{time * 1000:.{1 if time < 0.01 else 0}f}" for time in seconds]


def print_speed() -> None:
    files = harness.corpus_files()
    figures: dict[str, dict[str, float]] = {}
    peers: dict[str, list[float]] = {}

    def speed_rows() -> Iterator[Row]:
        for name, file in files.items():
            figures[name] = time_beside_peers(file)
            peers[name] = [figures[name][peer] for peer in PEERS]
            seconds = figures[name]["seconds"]
            speeds = (harness.megabytes_per_second(file, time) for time in (seconds, *peers[name]))
            ratios = (min(peers[name]) / seconds, figures[name]["median ratio"], figures[name]["least ratio"])
            yield [name, *(f"{figure:.1f}" for figure in (*speeds, *ratios))]

    def stage_rows() -> Iterator[Row]:
        for name in files:
            counting = figures[name]["counting"]
            stages = (figures[name][stage] for stage in ("reading", "indexing", "cutting", "cutting_again"))
            share = counting / figures[name]["seconds"]
            yield [name, f"{figures[name]['tokens']:,}", *milliseconds(*stages, counting), f"{share:.0%}"]

    def command_rows() -> Iterator[Row]:
        start_up = harness.best_run(*chunk_command(harness.work_file("word.txt", b"word")), "--stats")
        for name in ("docs", "code"):
            seconds = (
                harness.best_run(*chunk_command(files[name]), "--stats").cpu_seconds - start_up.cpu_seconds
            )
            ratio = min(peers[name][:2]) / seconds
            yield [name, *milliseconds(start_up.cpu_seconds, seconds, *peers[name][:2]), f"{ratio:.1f}"]

    with harness.one_core():
        header = ["Text", "Chunkwright", *PEERS, "Times the fastest", "In the median round", "In the worst"]
        harness.print_table("One core, MB/s", header, speed_rows())
        header = [
            "Text",
            "Tokens",
            "Blocks",
            "Index",
            "Cuts",
            "Cutting again",
            "Counting",
            "Share of its speed",
        ]
        harness.print_table("Stages, ms", header, stage_rows())
        header = ["Text", "Start-up", "The rest", *PEERS[:2], "Times the faster"]
        harness.print_table("The chunk command, ms", header, command_rows())


def unbroken_rows() -> Iterator[Row]:
    size = 1_000_000
    chinese = re.findall("[\u4e00-\u9fff]", harness.read_text(harness.corpus_files()["cjk"]))
    texts = {
        "one letter": "a" * size,
        "spaces": " " * size + "a",
        "digits": "".join(random.Random(1).choices("0123456789", k=size)),
        "unpunctuated CJK": "".join(chinese[: size // 3]),
    }
    for name, text in texts.items():
        file = harness.work_file("unbroken.txt", text.encode())
        yield [name, *milliseconds(*(best_seconds(file, limit) for limit in (20, SIZE, 8000)))]


def large_rows() -> Iterator[Row]:
    for name in ("prose", "docs", "data"):
        source = harness.corpus_files()[name]
        for size in (10_000_000, 100_000_000):
            text = (source.read_bytes() * (size // source.stat().st_size + 1))[:size]
            file = harness.work_file(f"large{source.suffix}", text[: text.rfind(b"\n") + 1])
            command = (*chunk_command(file), "--stats")
            runs = [harness.run(*command) for _ in range(harness.RUNS)]
            times = (min(run.cpu_seconds for run in runs), min(run.wall_seconds for run in runs))
            yield [
                f"{name}, {size // 10**6} MB",
                *milliseconds(*times),
                f"{harness.peak_bytes(*command) / 1e6:.0f}",
            ]
            file.unlink()


def print_limits() -> None:
    with harness.one_core():
        header = ["Text", "At 20 tokens", "At 512", "At 8,000"]
        harness.print_table("1 MB without a break, ms", header, unbroken_rows())
    harness.print_table("Large texts", ["Text", "CPU, ms", "Wall, ms", "Peak memory, MB"], large_rows())


def spans_of(chunker: str, file: Path, size: int, overlap: int) -> list[Span]:
    """Where each chunk lies, in code points."""
    if chunker == "Chunkwright":
        lines = harness.run(*chunk_command(file, size, overlap)).output.rstrip("\n").split("\n")
        places = (json.loads(line)["boundaries"] for line in lines)
        return [(place["start_position"], place["end_position"]) for place in places]
    text = harness.read_text(file)
    spans = [(-1, 0)]
    for chunk in load_peer(chunker, size, overlap)(text):
        # A chunk ends no earlier than the one before it, which tells repeated passages apart.
        words = chunk.strip("\ufffd")
        earliest = max(spans[-1][0], spans[-1][1] - len(words)) if overlap else spans[-1][1]
        start = text.find(words, max(earliest, 0))
        if start < 0:
            sys.exit(f"A chunk of {chunker} is not in {file.name}.")
        spans.append((start, start + len(words)))
    return spans[1:]


def count_divided(passages: list[Span], chunks: list[Span]) -> int:
    """How many passages lie in no one chunk."""
    starts = [start for start, _ in chunks]
    return sum(chunks[max(bisect_right(starts, start) - 1, 0)][1] < end for start, end in passages)


def answer_passages(folder: Path) -> dict[Path, list[Span]]:
    """Without white space at their edges, which most peers trim from their chunks."""
    passages: dict[Path, list[Span]] = {}
    with (folder / "questions_df.csv").open(newline="") as table:
        for question in csv.DictReader(table):
            for passage in json.loads(question["references"]):
                words = passage["content"]
                start = passage["end_index"] - len(words.lstrip())
                file = folder / "corpora" / f"{question['corpus_id']}.md"
                passages.setdefault(file, []).append((start, start + len(words.strip())))
    return passages


def retrieval_rows(passages: dict[Path, list[Span]], overlap: int) -> Iterator[Row]:
    for chunker in ("Chunkwright", *PEERS):
        chunks = {file: spans_of(chunker, file, 200, overlap) for file in passages}
        divided = [count_divided(passages[file], chunks[file]) for file in passages]
        yield [chunker, *map(str, divided), str(sum(divided)), f"{sum(map(len, chunks.values())):,}"]


def print_retrieval() -> None:
    documents = os.environ.get("CHUNKWRIGHT_TEST_DOCUMENTS")
    if not documents:
        print("The retrieval tables need CHUNKWRIGHT_TEST_DOCUMENTS.\n")
        return
    passages = answer_passages(Path(documents) / "retrieval")
    names = [f"{file.stem} ({len(spans)})" for file, spans in passages.items()]
    for overlap in (0, 20):
        title = f"Answer passages cut in two at 200 tokens, overlap {overlap}"
        harness.print_table(title, ["Chunker", *names, "All", "Chunks"], retrieval_rows(passages, overlap))


def quality_rows() -> Iterator[Row]:
    file = harness.corpus_files()["docs"]
    text = harness.read_text(file)
    encoding = harness.tiktoken_encoding(ENCODING)

    def fits(span: Span) -> bool:
        return len(encoding.encode_ordinary(text[span[0] : span[1]])) <= SIZE

    fences = (match.span() for match in re.finditer(r"^```\w*\n.*?^```$", text, re.MULTILINE | re.DOTALL))
    blocks = [span for span in fences if fits(span)]
    for chunker in ("Chunkwright", *PEERS):
        chunks = spans_of(chunker, file, SIZE, OVERLAP)
        over = sum(not fits(span) for span in chunks)
        yield [chunker, f"{len(chunks):,}", str(over), f"{count_divided(blocks, chunks)} of {len(blocks):,}"]


def print_quality() -> None:
    header = ["Chunker", "Chunks", "Over the limit", "Code blocks that fit and are cut"]
    harness.print_table("Cuts in the docs text", header, quality_rows())


def main() -> None:
    tables = {
        "speed": print_speed,
        "limits": print_limits,
        "quality": print_quality,
        "retrieval": print_retrieval,
    }
    harness.print_heading("Chunking")
    for name in sys.argv[1:] or tables:
        tables[name]()


if __name__ == "__main__":
    main()
