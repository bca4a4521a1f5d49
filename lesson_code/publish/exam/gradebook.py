"""The `mark` command, and its workbook: marks, the commonest mistakes, and files to look at."""

import io
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.properties import PageSetupProperties

from ...tables.writing import write_whole
from .marking import COPIED, EMPTY, UNKNOWN, Problem, mark
from .records import Record, read_key
from .uploads import read_uploads

SHOWN = 8  # of the problems, on the screen
LINE, TALLEST = 15, 409  # points: a line of text, and the most that Excel gives a row
LOOK = "Sorunlar'a bak"


def run(arguments: Namespace) -> str:
    """What to tell the instructor. A `ValueError` says why nothing was written."""
    out = arguments.out
    if out.suffix.lower() != ".xlsx":
        raise ValueError(
            "Notlar bir Excel dosyasına yazılır; --out ile verdiğin ad .xlsx ile bitsin."
        )
    if out.exists() and not arguments.force:
        raise ValueError(
            f"{out} zaten var; hiçbir şey yazılmadı. --out ile başka bir ad ver ya da yerine "
            "yazmak için --force ekle."
        )
    records, uploads = read_key(arguments.keys), read_uploads(arguments.handed_in)
    if not uploads:
        raise ValueError(f"{arguments.handed_in} içinde hiç dosya yok.")
    problems = mark(records, uploads)
    write_whole(out, _workbook(records, problems))
    lines = [
        _text(": ".join(filter(None, [p.path or _names(p), p.text]))) for p in problems[:SHOWN]
    ]
    if problems:
        lines.append(f"Bakman gereken {len(problems)} durum var; hepsi Sorunlar sayfasında.")
    marked = sum(record.upload is not None for record in records)
    lines.append(f"{len(records)} öğrenciden {marked} tanesi puanlandı: {out.resolve()}")
    return "\n".join(lines)


def _workbook(records: Sequence[Record], problems: Sequence[Problem]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    most = records[0].most
    flagged = {record for problem in problems if problem.path for record in problem.students}

    def row(record: Record) -> list[Any]:
        who = [record.code, record.number, record.name]
        if not record.upload:
            state = "puanlanamadı" if record.notes else LOOK if record in flagged else "teslim yok"
            return [*who, None, state, *[None] * (len(most) + 1), record.feedback]
        points = list(map(record.points, most))
        state = LOOK if record in flagged else "tamam"
        grade = round(100 * sum(points) / sum(most.values()), 1)
        return [*who, record.upload.uploader[0], state, grade, *points, record.feedback]

    heads = {"Ödev": 7, "Numara": 14, "Ad soyad": 24, "Yükleyen": 24, "Durum": 15, "Not (100)": 11}
    heads |= {f"{task} ({points})": len(task) + 7 for task, points in most.items()}
    _sheet(book, "Notlar", heads | {"Geri bildirim": 90}, map(row, records))
    book["Notlar"].freeze_panes = "D2"  # the names stay in view beside the feedback
    mistakes = Counter(
        (task, mistake)
        for record in records
        for task, marks in record.marks.items()
        for mistake in dict.fromkeys(each.mistake for each in marks if each.mistake)
    )
    # What names nothing to teach again comes last.
    common = sorted(mistakes.most_common(), key=lambda each: each[0][1] in (COPIED, EMPTY, UNKNOWN))
    rows = ([*what, count] for what, count in common)
    _sheet(book, "Sık yanlışlar", {"Görev": 18, "Yanlış": 80, "Öğrenci sayısı": 15}, rows)
    listed = ([_names(problem), problem.path, problem.text] for problem in problems)
    _sheet(book, "Sorunlar", {"Öğrenci": 36, "Dosya": 60, "Sorun": 80}, listed)
    book.save(data := io.BytesIO())
    return data.getvalue()


def _sheet(
    book: Workbook, title: str, widths: dict[str, int], rows: Iterable[Sequence[Any]]
) -> None:
    page = book.create_sheet(title)
    page.freeze_panes = "A2"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    top = Alignment(vertical="top", wrap_text=True)
    for line, values in enumerate([list(widths), *rows], 1):
        for column, value in enumerate(values, 1):
            cell = page.cell(
                line, column, _text(value) or None if isinstance(value, str) else value
            )
            cell.alignment = top
            if isinstance(cell.value, str):  # or else "=1+1" would be run
                cell.data_type, cell.number_format = "s", "@" if len(value) < 256 else "General"
        # LibreOffice does not fit a row to its text, and draws the lines over the next rows.
        lines = max(map(_lines, values, widths.values()))
        page.row_dimensions[line].height = min(LINE * lines, TALLEST)
    for cell, width in zip(page[1], widths.values(), strict=True):
        cell.font = Font("Calibri", 11, bold=True)
        page.column_dimensions[cell.column_letter].width = width


def _lines(value: object, width: int) -> int:
    return sum(len(textwrap.wrap(line, width)) for line in str(value).splitlines())


def _names(problem: Problem) -> str:
    return " ya da ".join(map(str, problem.students))


def _text(text: str) -> str:
    """A file's name can hold what neither a workbook nor a terminal should get."""
    return ILLEGAL_CHARACTERS_RE.sub(" ", text.encode(errors="replace").decode())
