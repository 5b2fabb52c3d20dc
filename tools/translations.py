"""Brings the catalogues up to date with the strings of the source. Run it through ./dev translations.

The English one turns each "chunk(s)" into "chunk" and "chunks". In the others, a new string is left
unfinished, which fails translations_test until it is translated. With --check it only says whether they are
up to date.
"""

import copy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ROOT = Path(__file__).resolve().parent.parent
PLURAL_FORMS = {"en": 2, "de": 2, "es": 2, "fr": 2, "zh_CN": 1}

Key = tuple[str, str]


def key_of(message: Element) -> Key:
    return message.findtext("source", ""), message.findtext("comment", "")


def source_strings() -> Element:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-locations", "none", "-target-language", "en", "-I", str(ROOT)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "strings.ts"
        command = [lupdate, *options, "app", "core", "ui", "-ts", str(file)]
        subprocess.run(command, cwd=ROOT, check=True, stderr=subprocess.DEVNULL)
        catalogue = ElementTree.parse(file).getroot()
    catalogue[:] = sorted(catalogue, key=lambda context: context.findtext("name", ""))
    for context in catalogue:
        context[1:] = sorted(context[1:], key=key_of)
    return catalogue


def finished_forms(path: Path) -> dict[tuple[str, Key], list[str]]:
    """Under its own context, and under none, so that a string that has moved keeps its translation."""
    forms: dict[tuple[str, Key], list[str]] = {}
    for context in ElementTree.parse(path).getroot().iter("context") if path.exists() else ():
        for message in context.iter("message"):
            for translation in message.findall("translation"):
                if translation.get("type") is None:
                    texts = [form.text or "" for form in list(translation) or [translation]]
                    forms[context.findtext("name", ""), key_of(message)] = forms["", key_of(message)] = texts
    return forms


def translate(message: Element, forms: list[str] | None, plural_forms: int) -> None:
    for translation in message.findall("translation"):
        translation.clear()
        if forms is None:
            translation.set("type", "unfinished")
        if message.get("numerus") != "yes":
            translation.text = forms[0] if forms else None
            continue
        for text in forms or [""] * plural_forms:
            ElementTree.SubElement(translation, "numerusform").text = text


def catalogue_text(strings: Element, language: str, path: Path) -> str:
    catalogue = copy.deepcopy(strings)
    catalogue.set("language", language)
    known = finished_forms(path)
    for context in catalogue:
        for message in context.findall("message"):
            key = key_of(message)
            if language != "en":
                forms = known.get((context.findtext("name", ""), key)) or known.get(("", key))
                translate(message, forms, PLURAL_FORMS[language])
            elif message.get("numerus") == "yes":
                translate(message, [key[0].replace("(s)", ending) for ending in ("", "s")], 2)
            else:
                context.remove(message)
    catalogue[:] = [context for context in catalogue if context.find("message") is not None]
    ElementTree.indent(catalogue)
    credit = "" if language == "en" else "<!-- Model-translated. -->\n"
    return f'<?xml version="1.0" encoding="utf-8"?>\n{credit}{ElementTree.tostring(catalogue, "unicode")}\n'


def main() -> None:
    strings = source_strings()
    for language in PLURAL_FORMS:
        path = ROOT / "translations" / f"chunkwright_{language}.ts"
        text = catalogue_text(strings, language, path)
        if "--check" not in sys.argv:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path.name} is out of date: run ./dev translations")


if __name__ == "__main__":
    main()
