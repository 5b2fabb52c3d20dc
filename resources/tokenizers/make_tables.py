"""Makes the tables in this folder. Needs the tiktoken package and the zstd program.

    make_tables.py FOLDER    where FOLDER holds o200k_base.tiktoken, cl100k_base.tiktoken, r50k_base.tiktoken

README.md describes the formats.
"""

import base64
import struct
import subprocess
import sys
from pathlib import Path

import tiktoken

HERE = Path(__file__).resolve().parent
ENCODINGS = ("o200k_base", "cl100k_base", "r50k_base")
CODE_POINTS = 0x110000

# The bits of core/tokenizer/char_class.h. A later pattern wins.
OTHER = 128
CLASSES = {
    r"[\p{Lu}\p{Lt}]": 1,
    r"\p{Ll}": 2,
    r"[\p{Lm}\p{Lo}]": 4,
    r"\p{M}": 8,
    r"\p{N}": 16,
    r"\s": 32,
    r"[\r\n]": 64,
}


def last_merge(token: bytes, ranks: dict[bytes, int]) -> tuple[int, int]:
    """The two tokens that are left just before the token's own bytes become one."""
    parts = [bytes([byte]) for byte in token]
    while len(parts) > 2:
        pairs = (parts[i] + parts[i + 1] for i in range(len(parts) - 1))
        _, at = min((ranks[pair], i) for i, pair in enumerate(pairs) if pair in ranks)
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
    left, right = ranks[parts[0]], ranks[parts[1]]
    if max(left, right) >= ranks[token]:
        sys.exit(f"{token!r} is made of a later token, which the format cannot hold")
    return left, right


def merge_table(rank_file: Path) -> bytes:
    tokens = [base64.b64decode(line.split()[0]) for line in rank_file.read_bytes().splitlines()]
    ranks = {token: rank for rank, token in enumerate(tokens)}
    merges = (struct.pack("<II", *last_merge(token, ranks)) for token in tokens[256:])
    return b"".join([*tokens[:256], *merges])


def class_table() -> bytes:
    """Asks tiktoken itself about every code point: it gives no tokens for what its pattern passes over."""
    everything = "".join(chr(code) for code in range(CODE_POINTS) if not 0xD800 <= code < 0xE000)
    single_bytes = {bytes([byte]): byte for byte in range(256)}
    table = bytearray([OTHER]) * CODE_POINTS
    for pattern, bit in CLASSES.items():
        probe = tiktoken.Encoding("probe", pat_str=pattern, mergeable_ranks=single_bytes, special_tokens={})
        for character in bytes(probe.encode_ordinary(everything)).decode():
            table[ord(character)] = bit
    return bytes(table)


def write(name: str, table: bytes) -> None:
    command = ["zstd", "-19", "--quiet", "--force", f"--stream-size={len(table)}", "-o", str(HERE / name)]
    subprocess.run(command, input=table, check=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write("char_classes.zst", class_table())
    for name in ENCODINGS:
        write(f"{name}.zst", merge_table(Path(sys.argv[1]) / f"{name}.tiktoken"))


if __name__ == "__main__":
    main()
