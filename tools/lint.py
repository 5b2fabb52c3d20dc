"""Checks the format and lint of the tree, or of the given paths. Run it through ./dev lint.

clang-tidy spends most of its time in the headers of Qt and the standard library, so the sources of a folder
are read as one unit. A unit is skipped only if it has passed with the same text, flags and checks.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "debug"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "chunkwright" / "lint"
CLANG_TIDY = "clang-tidy-19"


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: list[Path]


def project_files(paths: list[str]) -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths]
    names = subprocess.check_output(command, text=True).split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def portable_flags(command: str) -> list[str]:
    """The flags that shape what the code means; the precompiled header is g++'s own."""
    flags: list[str] = []
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith("-I") and "_autogen" in word:
            flags += ["-isystem", word[2:]]
        elif word.startswith(("-D", "-I", "-std=", "-m", "-fPIC")):
            flags.append(word)
    return flags


def tidy_units(sources: list[Path]) -> list[Unit]:
    database = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    units: dict[tuple[Path, str], Unit] = {}
    for source in sorted(sources):
        if source not in commands:
            sys.exit(f"{source.relative_to(ROOT)} belongs to no target, so it cannot be checked")
        flags = portable_flags(commands[source])
        name = source.relative_to(ROOT).with_suffix("").as_posix().replace("/", "-")
        units.setdefault((source.parent, shlex.join(flags)), Unit(name, flags, [])).sources.append(source)
    return sorted(units.values(), key=lambda unit: -sum(source.stat().st_size for source in unit.sources))


def fingerprint(file: Path, unit: Unit) -> str:
    # Comments and macro definitions stay in, since checks read both.
    text = subprocess.run(["g++", "-E", "-C", "-dD", *unit.flags, file], capture_output=True).stdout
    version = subprocess.check_output([CLANG_TIDY, "--version"])
    whole = text + version + shlex.join(unit.flags).encode() + (ROOT / ".clang-tidy").read_bytes()
    return hashlib.sha256(whole.replace(bytes(ROOT), b"")).hexdigest()


def tidy(unit: Unit) -> bool:
    file = BUILD / "lint" / f"{unit.name}.cpp"
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(f'#include "{source}"\n' for source in unit.sources))
    stamp = PASSED / fingerprint(file, unit)
    if stamp.exists():
        return True
    options = [f"--config-file={ROOT / '.clang-tidy'}", "--header-filter=/(app|core|tests|ui)/", "--quiet"]
    result = subprocess.run([CLANG_TIDY, *options, file, "--", *unit.flags], capture_output=True, text=True)
    folder = unit.sources[0].parent.relative_to(ROOT)
    if result.returncode != 0:
        print(f"{result.stdout}{result.stderr}clang-tidy: {folder} FAILED", flush=True)
        return False
    print(f"clang-tidy: {folder} passed", flush=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def check(command: list[str], files: list[Path]) -> bool:
    return not files or subprocess.run([*command, *files]).returncode == 0


def type_names_are_unique(headers: list[Path]) -> bool:
    """Two types of one name in one namespace link without a word, and then share their inline functions."""
    seen: dict[tuple[str, str], Path] = {}
    unique = True
    for header in headers:
        namespace = ""
        for line in header.read_text().splitlines():
            if opening := re.fullmatch(r"namespace ([\w:]+) \{", line):
                namespace = opening[1]
            elif definition := re.fullmatch(r"(?:class|struct|enum class) (\w+)(?: [^;]*| .*\};)?", line):
                first = seen.setdefault((namespace, definition[1]), header)
                if first != header:
                    print(f"{namespace}::{definition[1]} is defined in both {first} and {header}")
                    unique = False
    return unique


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--fix", action="store_true", help="format the files instead of checking their format"
    )
    parser.add_argument("--no-tidy", action="store_true", help="leave out clang-tidy, the slow part")
    parser.add_argument("paths", nargs="*")
    arguments = parser.parse_args()

    files = project_files(arguments.paths)
    cpp = [file for file in files if file.suffix in (".cpp", ".h")]
    python = [file for file in files if file.suffix == ".py"]
    shell = [file for file in files if file.suffix == ".sh" or file in (ROOT / "dev", ROOT / ".ci" / "run")]
    module = [sys.executable, "-m"]

    results = [
        check(["clang-format-19", *(["-i"] if arguments.fix else ["--dry-run", "--Werror"])], cpp),
        check([*module, "ruff", "format", "--quiet", *([] if arguments.fix else ["--diff"])], python),
        check([*module, "ruff", "check", "--quiet"], python),
        check([*module, "mypy", "--no-error-summary"], python),
        check([sys.executable, "tools/translations.py", "--check"], [] if arguments.paths else [ROOT]),
        type_names_are_unique([file for file in project_files([str(ROOT)]) if file.suffix == ".h"]),
        check(["shellcheck", "--external-sources"], shell),
    ]
    sources = [file for file in cpp if file.suffix == ".cpp" and not arguments.no_tidy]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results += pool.map(tidy, tidy_units(sources))
    print("Lint passed." if all(results) else "Lint failed.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
