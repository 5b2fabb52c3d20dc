"""Writes the English catalogue, which turns each "chunk(s)" of the source into "chunk" and "chunks".

With --check it only says whether the catalogue is up to date. Run it through ./dev translations.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "translations" / "chunkwright_en.ts"


def english_catalogue() -> str:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-pluralonly", "-locations", "none", "-target-language", "en", "-I", str(ROOT)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / CATALOGUE.name
        subprocess.run([lupdate, *options, "app", "core", "ui", "-ts", str(file)], cwd=ROOT, check=True)
        catalogue = ElementTree.parse(file).getroot()

    catalogue[:] = sorted(catalogue, key=lambda context: context.findtext("name", ""))
    for context in catalogue:
        context[1:] = sorted(context[1:], key=lambda message: message.findtext("source", ""))
    for message in catalogue.iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            translation.attrib.clear()
            for form, ending in zip(translation, ("", "s"), strict=True):
                form.text = source.replace("(s)", ending)
    ElementTree.indent(catalogue)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(catalogue, "unicode")}\n'


def main() -> None:
    if "--check" not in sys.argv:
        CATALOGUE.write_text(english_catalogue())
    elif CATALOGUE.read_text() != english_catalogue():
        sys.exit("The English plurals are out of date: run ./dev translations")


if __name__ == "__main__":
    main()
