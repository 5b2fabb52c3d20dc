"""Made-up slides, workbooks, catalogues and mail of about a given size, for growth_bench.py."""

import io
import zipfile
from collections.abc import Callable

from growth_inputs import repeated, sentence

SENTENCE = "@"


def of_pattern(start: str, each: str, end: str) -> Callable[[int], str]:
    """In each repeat, the sign for a sentence gets one, and "#" a number."""

    def text(size: int) -> str:
        return repeated(
            size,
            lambda dice, number: each.replace("#", str(number)).replace(SENTENCE, sentence(dice, number)),
            "\n",
            start,
            end,
        )

    return text


def package(parts: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def relations(targets: dict[str, str]) -> str:
    items = (f'<Relationship Id="{name}" Type="x/{name}" Target="{part}"/>' for name, part in targets.items())
    return f"<Relationships>{''.join(items)}</Relationships>"


def slides(size: int) -> bytes:
    slide = of_pattern(
        "<p:sld><p:cSld><p:spTree><p:sp><p:txBody><a:bodyPr/>",
        "<a:p><a:r><a:t>@</a:t></a:r></a:p>",
        "</p:txBody></p:sp></p:spTree></p:cSld></p:sld>",
    )
    bytes_per_slide = 1000
    names = {f"s{number}": f"slides/{number}.xml" for number in range(size // bytes_per_slide)}
    listed = "".join(f'<p:sldId r:id="{name}"/>' for name in names)
    return package(
        {
            "ppt/presentation.xml": f"<p:presentation><p:sldIdLst>{listed}</p:sldIdLst></p:presentation>",
            "ppt/_rels/presentation.xml.rels": relations(names),
            **{f"ppt/{part}": slide(bytes_per_slide) for part in names.values()},
        }
    )


def workbook(size: int) -> bytes:
    strings = of_pattern("<sst>", "<si><t>@</t></si>", "</sst>")(size)
    rows = "".join(
        f'<row><c t="s"><v>{number}</v></c><c><v>{number}</v></c><c t="s"><v>0</v></c></row>'
        for number in range(strings.count("<si>"))
    )
    return package(
        {
            "xl/workbook.xml": '<workbook><sheets><sheet name="A" r:id="sheet"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relations({"sheet": "a.xml", "sharedStrings": "strings.xml"}),
            "xl/strings.xml": strings,
            "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


FILES: dict[str, Callable[[int], str | bytes]] = {
    "pptx": slides,
    "xlsx": workbook,
    "xliff": of_pattern(
        "<xliff><file>", '<trans-unit id="#"><source>@ <x id="1"/></source></trans-unit>', "</file></xliff>"
    ),
    "po": of_pattern("", 'msgid "@ %s"\nmsgstr ""\n', "\n"),
    "ts": of_pattern("<TS><context>", "<message><source>@</source></message>", "</context></TS>"),
    "xml": of_pattern("<resources>", '<string name="s#">@</string>', "</resources>"),
    "json": of_pattern("{", '"s#": "@ {name}",', '"last": 1}'),
    "yaml": of_pattern("", "s#: @", "\n"),
    "csv": of_pattern("id,text\n", 'row_#,"@"', "\n"),
    "ass": of_pattern("[Script Info]\n", "Dialogue: 0,0:00:01.00,0:00:59.00,A,,0,0,0,,@", "\n"),
    "eml": of_pattern("Content-Type: multipart/mixed; boundary=b\n\n", "--b\n\n@", "\n--b--\n"),
}
