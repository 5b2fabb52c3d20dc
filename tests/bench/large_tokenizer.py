"""A tokenizer.json of the size and shape of Llama 3's, whose own needs a licence to be accepted."""

import base64
import json
from pathlib import Path

import harness

TOKEN_COUNT = 128_000


def llama_sized(*, merges_as_pairs: bool) -> Path:
    """Has the first tokens of o200k_base and, like Llama 3, a merge for each way to make one from two."""
    document = json.loads((harness.ROOT / "tests" / "tokenizer" / "data" / "llama3.json").read_bytes())
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = (byte for byte in range(256) if byte not in printable)
    stand_ins = {byte: 256 + place for place, byte in enumerate(others)}
    lines = harness.rank_file("o200k_base").read_bytes().splitlines()[:TOKEN_COUNT]
    tokens = (base64.b64decode(line.split()[0]).decode("latin-1").translate(stand_ins) for line in lines)
    ids = {token: rank for rank, token in enumerate(tokens)}
    splits = ((token[:cut], token[cut:]) for token in ids for cut in range(1, len(token)))
    merges = [sides for sides in splits if all(side in ids for side in sides)]

    document["added_tokens"] = []
    document["model"] |= {"vocab": ids, "merges": merges if merges_as_pairs else [*map(" ".join, merges)]}
    name = "pairs.json" if merges_as_pairs else "strings.json"
    return harness.work_file(name, json.dumps(document, ensure_ascii=False, indent=2).encode())
