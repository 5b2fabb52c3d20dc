"""Builds the five benchmark texts from Debian packages, which are unpacked and not installed.

No source is used twice, since repeats would flatter a cache. The texts keep their own licences and their
sizes follow the packages' versions, so they are not committed.
"""

import gzip
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

NAMES = ("prose.txt", "docs.md", "code.txt", "cjk.txt", "data.json")


def dependency(package: str, pattern: str) -> str:
    listing = subprocess.check_output(["apt-cache", "depends", "--important", package], text=True)
    match = re.search(rf": ({pattern})$", listing, re.MULTILINE)
    if match is None:
        raise SystemExit(f"apt does not know what {package} depends on; run apt-get update.")
    return match[1]


def unpack_packages(folder: Path) -> Path:
    python = dependency("python3-doc", r"python3\.\d+-doc").removesuffix("-doc")
    compiler_version = dependency("g++", r"g\+\+-\d+").removeprefix("g++-")
    packages = [
        *("bible-kjv", "bible-kjv-text", "nodejs-doc", f"{python}-doc", f"lib{python}-stdlib"),
        *(f"libstdc++-{compiler_version}-dev", "debian-reference-ja", "debian-reference-zh-cn"),
        *("fortunes-zh", "iso-codes"),
    ]
    subprocess.run(["apt-get", "download", "-qq", *packages], cwd=folder, check=True)
    for archive in folder.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", archive, folder / "root"], check=True)
    return folder / "root" / "usr"


def read(file: Path) -> bytes:
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()


def joined(files: Iterable[Path]) -> bytes:
    return b"".join(read(file) for file in sorted(files, key=str))


def whole_lines(text: bytes, limit: int) -> bytes:
    return text[: text.rfind(b"\n", 0, limit) + 1]


def bible_paragraphs(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Headings, and verses joined until a sentence ends after 600 bytes."""
    paragraph = b""
    for line in filter(bytes.strip, lines):
        verse = re.fullmatch(rb" +\d+ (.*)", line)
        if verse is None:
            yield from filter(None, (paragraph, line))
            paragraph = b""
            continue
        paragraph += b" " + verse[1] if paragraph else verse[1]
        if len(paragraph) > 600 and paragraph.endswith((b".", b"?", b"!")):
            yield paragraph
            paragraph = b""
    if paragraph:
        yield paragraph


def prose(usr: Path) -> bytes:
    """The King James Bible."""
    command = [str(usr / "bin" / "bible"), "-p", str(usr / "lib"), "-l100000", "gen1:1-rev22:21"]
    lines = subprocess.check_output(command, stdin=subprocess.DEVNULL).splitlines()
    return b"".join(paragraph + b"\n\n" for paragraph in bible_paragraphs(lines))


def docs(usr: Path) -> bytes:
    """The Node.js manual in Markdown, then Python's how-tos and tutorial in reStructuredText."""
    python = next(usr.glob("share/doc/python3.*/html/_sources"))
    parts = (
        usr.glob("share/doc/nodejs/api/*.md*"),
        python.glob("howto/*.rst.txt"),
        python.glob("tutorial/*.rst.txt"),
    )
    return b"".join(map(joined, parts))


def code(usr: Path) -> bytes:
    """Headers of libstdc++, then modules of Python's standard library."""
    headers = joined(usr.glob("include/c++/*/bits/*.h"))
    modules = joined(file for file in usr.glob("lib/python3.*/*.py") if not file.is_symlink())
    return whole_lines(headers, 2_500_000) + whole_lines(modules, 1_500_000)


def cjk(usr: Path) -> bytes:
    """The Debian Reference in Japanese and Chinese without its tables, then classical Chinese."""
    references = (usr.glob(f"share/debian-reference/*.{language}.txt.gz") for language in ("ja", "zh-cn"))
    without_tables = re.sub(rb"(?m)^ *[|+].*\n", b"", b"".join(map(joined, references)))
    fortunes = re.sub(rb"\x1b(\[[0-9;]*m)?", b"", read(usr / "share/games/fortunes/chinese"))
    # Some of the sayings quote Debian's manuals.
    sayings = re.split(rb"(?m)^%\n", fortunes)[:-1]
    return without_tables + b"".join(saying + b"\n" for saying in sayings if b"Debian" not in saying)


def data(usr: Path) -> bytes:
    """The ISO code tables as one JSON array."""
    tables = sorted(usr.glob("share/iso-codes/json/iso_*.json"), key=str)
    return b"[\n" + b",\n".join(map(read, tables)) + b"]\n"


def build(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        usr = unpack_packages(Path(work))
        texts = [make(usr) for make in (prose, docs, code, cjk, data)]
    for name, text in zip(NAMES, texts, strict=True):
        (folder / name).write_bytes(text)
