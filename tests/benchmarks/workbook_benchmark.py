#!/usr/bin/python3
"""Measures the memory that importing takes, for workbooks of four shapes that unpack to nearly 100 MB.

Usage: workbook_benchmark.py BUILD_FOLDER      needs GNU time; exits with 1 on a miss
"""

import itertools
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from measuring import Targets, output

UNPACKED = 99 * 2**20
HISTORY = "match_id finished_at game seat player_id first_name last_name outcome score setup moves".split()
Row = list[str | int]


def rolls() -> Iterator[Row]:
    yield list(HISTORY)
    for match in itertools.count():
        yield [f"00000000-0000-4000-8000-{match:012}", "2026-03-01T09:30:00Z", "dice", 1,
               "00000000-0000-4000-9000-000000000000", "Ann", "Lee", "", match % 6 + 1, "d6", match % 6 + 1]


def pupils(rest: Callable[[int], Row]) -> Iterator[Row]:
    yield ["First name", "Last name"]
    for pupil in range(10_000):
        yield ["Ann", f"Lee {pupil}", *rest(pupil)]


def write_xlsx(archive: zipfile.ZipFile, rows: Iterable[Row]) -> None:
    """With shared texts and without the cells' places, which packs the most into the limit."""
    def relationships(*targets: tuple[str, str]) -> str:
        each = (f'<Relationship Id="{kind}" Type="/{kind}" Target="{part}"/>' for kind, part in targets)
        return f'<Relationships>{"".join(each)}</Relationships>'

    archive.writestr("_rels/.rels", relationships(("officeDocument", "book.xml")))
    archive.writestr("_rels/book.xml.rels",
                     relationships(("worksheet", "sheet.xml"), ("sharedStrings", "texts.xml")))
    archive.writestr("book.xml", '<workbook><sheets><sheet name="S" id="worksheet"/></sheets></workbook>')
    texts: dict[str, int] = {}
    size = 0
    with archive.open("sheet.xml", "w") as sheet:
        sheet.write(b"<worksheet><sheetData>")
        for row in itertools.takewhile(lambda _: size < UNPACKED, rows):
            size += sum(len(cell) + 16 for cell in row if isinstance(cell, str) and cell not in texts)
            cells = (f'<c t="s"><v>{texts.setdefault(cell, len(texts))}</v></c>' if isinstance(cell, str)
                     else f"<c><v>{cell}</v></c>" for cell in row)
            size += sheet.write(f'<row>{"".join(cells)}</row>'.encode())
        sheet.write(b"</sheetData></worksheet>")
    archive.writestr("texts.xml", f'<sst>{"".join(f"<si><t>{text}</t></si>" for text in texts)}</sst>')


def write_ods(archive: zipfile.ZipFile, rows: Iterable[Row]) -> None:
    size = 0
    with archive.open("content.xml", "w") as content:
        content.write(b'<document-content xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">'
                      b"<body><spreadsheet><table>")
        for row in itertools.takewhile(lambda _: size < UNPACKED, rows):
            cells = (f"<table-cell><text:p>{cell}</text:p></table-cell>" for cell in row)
            size += content.write(f'<table-row>{"".join(cells)}</table-row>'.encode())
        content.write(b"</table></spreadsheet></body></document-content>")


def main(build: Path, folder: Path) -> bool:
    targets = Targets()
    shapes = [("a history, .xlsx", "history", write_xlsx, rolls()),
              ("a history, .ods", "history", write_ods, rolls()),
              ("a gradebook of 600 marks each", "players", write_xlsx, pupils(lambda _: [17] * 600)),
              ("a list with a long note each", "players", write_xlsx,
               pupils(lambda pupil: [f"{pupil:x<10000}"]))]
    for number, (shape, kind, write, rows) in enumerate(shapes):
        with zipfile.ZipFile(folder / "book", "w", zipfile.ZIP_DEFLATED) as archive:
            write(archive, rows)
        summary = output("/usr/bin/time", "--format=%M", f"--output={folder / 'peak'}", build / "parlour",
                         "--data-dir", folder / str(number), "import", kind, folder / "book")
        peak = int((folder / "peak").read_text()) / 1024
        targets.at_most(f"MB for {shape} ({summary.split(',')[0]})", peak, 200)
    return targets.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(sys.argv[1]), Path(scratch)) if len(sys.argv) == 2 else __doc__)
