"""Makes the small tokenizer.json files in data/, and what the tokenizers package (1.0) makes of samples."""

import json
import random
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

import tokenizers

DATA = Path(__file__).resolve().parent / "data"
Json = dict[str, Any]

PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
STAND_INS = [byte for byte in range(256) if byte not in PRINTABLE]
SPELLING = {byte: chr(byte) for byte in PRINTABLE} | {byte: chr(256 + i) for i, byte in enumerate(STAND_INS)}

LLAMA_PATTERN = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
FRAGMENTS = [
    *(" ", " ", "  ", "\n", "\r\n", "\t", "\u3000", "-", "--", ".", "_", "'s", "'LL", "\x04", "\U00040000"),
    *("the", " the", "The", "in", "ing", "zebra", " zebra", "1", "23", "²", "中", "文", "字", "の", "😀"),
    *("é", "e\u0301", "\u0301", "\u0323", "\u212b", "\u1112\u1161\u11ab", "한", "\u0958"),
    *("<|end|>", "<|end|>!", "<|", "|>", "<left>", "<right>", "word", "café", "cafe\u0301"),
]


def spelt(text: str) -> str:
    return "".join(SPELLING[byte] for byte in text.encode())


def random_text(generator: random.Random, fragments: int) -> str:
    return "".join(generator.choices(FRAGMENTS, k=fragments))


def train(absent: str) -> list[tuple[str, str]]:
    """Learns from uncut text, so that a piece which is cut wrongly gets other tokens."""
    parts = [part for part in spelt(random_text(random.Random(1), 3000)) if part not in absent]
    merges: list[tuple[str, str]] = []
    while len(merges) < 300:
        pairs = Counter(pair for pair in pairwise(parts) if "zebra" not in "".join(pair))
        merges.append(pairs.most_common(1)[0][0])
        joined: list[str] = []
        for part in parts:
            if joined and (joined[-1], part) == merges[-1]:
                joined[-1] += part
            else:
                joined.append(part)
        parts = joined
    return merges


def byte_level(use_regex: bool) -> Json:
    return {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": use_regex}


def split_by(pattern: str) -> list[Json]:
    return [
        {"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated", "invert": False},
        byte_level(False),
    ]


def tokenizer_file(
    steps: list[Json], *, absent: str = "", nfc: bool = False, ignore_merges: bool = False
) -> Json:
    merges = train(absent)
    # No merge leads to the last three.
    tokens = [
        *(byte for byte in SPELLING.values() if byte not in absent),
        *map("".join, merges),
        *map(spelt, ("zebra", " zebra", "字字字字")),
    ]
    vocabulary = {token: i for i, token in enumerate(dict.fromkeys(tokens))}
    plain = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized", "special"), False)
    added = {
        "<|end|>": {"special": True},
        "<|end|>!": {},
        "<left>": {"lstrip": True},
        "<right>": {"rstrip": True},
        "word": {"single_word": True},
        "café": {"normalized": True},
    }
    ids = dict(vocabulary)
    return {
        "version": "1.0",
        "added_tokens": [
            {"id": ids.setdefault(text, len(ids)), "content": text, **plain, **flags}
            for text, flags in added.items()
        ],
        "normalizer": {"type": "NFC"} if nfc else None,
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps},
        "decoder": byte_level(True),
        "model": {
            "type": "BPE",
            "ignore_merges": ignore_merges,
            "vocab": vocabulary,
            "merges": merges if ignore_merges else [" ".join(merge) for merge in merges],
        },
    }


def main() -> None:
    digits = {"type": "Digits", "individual_digits": True}
    # SmolLM2 also lacks some lead bytes, but versions 0.23 and 1.0 of the package differ on what follows one.
    files = {
        "llama3": json.dumps(tokenizer_file(split_by(LLAMA_PATTERN), ignore_merges=True)),
        "qwen2": json.dumps(tokenizer_file(split_by(LLAMA_PATTERN.replace("{1,3}", "")), nfc=True)),
        "smollm2": json.dumps(tokenizer_file([digits, byte_level(True)], absent=SPELLING[4])),
    }
    files["smollm2-format2"] = tokenizers.Tokenizer.from_str(files["smollm2"]).to_str()

    generator = random.Random(2)
    texts = [
        "",
        "zebra zebra",
        "字字字字",
        "中字字字字",
        "字" * 100,
        "--\x04--",
        *(random_text(generator, generator.randrange(1, 25)) for _ in range(250)),
    ]
    samples: list[Json] = [{"text": text} for text in texts]
    for name, content in files.items():
        (DATA / f"{name}.json").write_text(content + "\n", encoding="utf-8")
        tokenizer = tokenizers.Tokenizer.from_str(content).compile()
        for sample in samples:
            sample[name] = list(tokenizer.encode(sample["text"], add_special_tokens=False).ids)
    (DATA / "file-samples.jsonl").write_text(
        "".join(json.dumps(sample, separators=(",", ":")) + "\n" for sample in samples)
    )


if __name__ == "__main__":
    main()
