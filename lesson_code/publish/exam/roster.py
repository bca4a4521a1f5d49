"""Reads a class list. Every cell stays text, and a row that gets no paper is named."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ...tables.cells import read_sheets
from ...tables.values import Sheet, shown
from ...turkish import fold
from .headings import NAMES, NUMBERS, Columns, Grid, best, headers, role_of

SHORTENED = re.compile(r"\d([.,]\d+)?E\+\d+")  # how Excel saves twelve digits or more to a CSV
REMARK = re.compile(r"(\w+ )?(toplami?|ortalama(si)?|total|average)|.*:.*")
EXCEL_ERROR = re.compile(r"#[^a-z ]+[!?]|#N/A|#YOK")


class Student(NamedTuple):
    number: str = ""
    name: str = ""


def read_roster(path: Path, chosen: Sequence[str] = ()) -> tuple[list[Student], list[str]]:
    """The students of the `chosen` sheets, or else of the visible ones, in the file's order, and
    what the instructor should know about the reading.
    """
    sheets = _sheets(path, chosen)
    headed = [sheet for sheet in sheets if headers(_grid(sheet))]
    read = sheets if chosen or not headed else headed
    students: list[Student] = []
    notes: list[str] = []
    for sheet in read:
        where = f"{sheet.name} sayfası: " if len(sheets) > 1 else ""
        try:
            found, remarks = _students(sheet)
        except ValueError as error:
            raise ValueError(f"{where}{error}") from None
        new = [student for student in found if not (student.number and student in students)]
        if len(new) < len(found):
            remarks.append(f"Önceki sayfalarda da olan {len(found) - len(new)} öğrenci atlandı.")
        students += new
        notes += [where + note for note in [f"{len(new)} öğrenci."] * bool(where) + remarks]
    if not students:
        raise ValueError(f"{path.name} içinde öğrenci yok.")
    if unread := [sheet.name for sheet in sheets if sheet not in read and _grid(sheet)]:
        notes.append(f"Başlığı olmayan sayfa okunmadı: {_some(unread)}.")
    if len(sheets) > 1 and not chosen:
        notes.append(f'Sayfaları kendin seçebilirsin: --sheet "{read[-1].name}" gibi.')
    if twice := [" ".join(s).strip() for s, count in Counter(students).items() if count > 1]:
        notes.append(
            f"Listede birden çok kez geçiyor, her birine ayrı kâğıt yazıldı: {_some(twice)}."
        )
    if cut := [student.number for student in students if SHORTENED.fullmatch(student.number)]:
        notes.append(
            f"Excel'in kısalttığı numaralar kâğıtta boş bırakıldı: {_some(cut, 2)}. Listenin "
            "aslını .xlsx olarak ver ya da CSV'ye kaydetmeden önce sütunun biçimini Sayı yap."
        )
    return [s._replace(number="") if s.number in cut else s for s in students], notes


def _sheets(path: Path, chosen: Sequence[str]) -> list[Sheet]:
    """A CSV is split at the separator that shows the most headings: names may hold commas."""
    sheets = [read_sheets(path, sheet=name)[0] for name in dict.fromkeys(chosen)] or read_sheets(
        path
    )
    if sheets[0].name:
        return sheets
    if chosen:
        raise ValueError(f"{path.name} bir Excel dosyası değil, sayfası da yok; --sheet verme.")

    def headings(sheet: Sheet) -> int:
        grid = {}
        with suppress(ValueError):  # an open quote; in the right reading it is raised again
            for line, row in sheet.rows():
                grid[line] = list(map(shown, row))
        return max(map(len, headers(grid).values()), default=0)

    return [max((read_sheets(path, separator)[0] for separator in ";\t,|"), key=headings)]


def _grid(sheet: Sheet) -> Grid:
    return {line: list(map(shown, row)) for line, row in sheet.rows()}


def _students(sheet: Sheet) -> tuple[list[Student], list[str]]:
    grid = _grid(sheet)
    by_line, notes = _under(found, grid) if (found := headers(grid)) else _bare_names(grid)
    if hidden := [
        student.name or student.number for line, student in by_line.items() if line in sheet.hidden
    ]:
        notes.append(f"Gizli satırda, yine de kâğıt yazıldı: {_some(hidden)}. İstemiyorsan sil.")
    return list(by_line.values()), notes


def _under(found: dict[int, Columns], grid: Grid) -> tuple[dict[int, Student], list[str]]:
    students, header = {}, None
    for line, row in grid.items():
        if line in found:
            header = line
        elif header:
            if any(row[len(grid[header]) :]):
                raise ValueError(
                    f"{line}. satırda başlıktakinden çok hücre var. Fazla bir ayırıcı olabilir; "
                    "satırı düzelt ya da adsız sütuna ad ver."
                )
            student = Student(
                *(_text(row, best(of, found[header]), line) for of in (NUMBERS, NAMES))
            )
            if _is_real(student):
                students[line] = student
    first, columns = next(iter(found.items()))
    number, name = best(NUMBERS, columns), best(NAMES, columns)
    if name and "number" not in columns and _counts(s.number for s in students.values()):
        students, number = {line: Student(name=s.name) for line, s in students.items()}, []
    titles = (grid[first][at] or grid[first - 1][at] for at in number + name)
    notes = [f"Okunan sütunlar: {_some(map(_tidy, titles))}."]
    if not name:
        notes.append('Ad sütunu bulunamadı. Varsa başlığını "Ad Soyad" yap.')
    if skipped := [line for line in grid if line not in students and line not in found]:
        starts = (f"{line} ({_tidy(' '.join(grid[line]))[:30]})" for line in skipped)
        notes.append(f"Öğrenci sayılmayan satırlar: {_some(starts, 10)}.")
    if number and (bare := [student.name for student in students.values() if not student.number]):
        notes.append(f"Numarası yok, yine de kâğıt yazıldı: {_some(bare)}. Öğrenci değilse sil.")
    if name and (bare := [student.number for student in students.values() if not student.name]):
        notes.append(f"Adı yok, yine de kâğıt yazıldı: {_some(bare)}. Öğrenci değilse sil.")
    return students, notes


def _is_real(student: Student) -> bool:
    """A number alone makes a student; a heading, a total or a remark does not."""
    if re.fullmatch(r"\S*\d\S*", student.number):
        return True
    return bool(student.name) and not (
        role_of(student.name) or REMARK.fullmatch(fold(student.name))
    )


def _counts(numbers: Iterable[str]) -> bool:
    """Whether these are 1, 2, 3 and so on, perhaps beginning anew in each section."""
    values = [int(n) if n.isdecimal() else -1 for number in numbers if (n := number.rstrip("."))]
    return all(after in (1, before + 1) for before, after in pairwise([0, *values]))


def _text(row: Sequence[str], columns: Sequence[int], line: int) -> str:
    cells = [row[at] for at in columns if at < len(row)]
    if error := next(filter(EXCEL_ERROR.fullmatch, cells), None):
        raise ValueError(
            f"{line}. satırda ad ya da numara yerine {error} var. Dosyayı Excel'de aç, formülü "
            "denetle ve yeniden kaydet."
        )
    # In a single column, the table reader cannot tell that a quote has swallowed rows.
    if "\n" in (text := " ".join(cells)):
        raise ValueError(
            f'{line}. satırdaki ad birkaç satıra yayılıyor. Kapanmamış bir tırnak (") varsa sil; '
            "yoksa adı tek satıra yaz."
        )
    return _tidy(text)


def _bare_names(grid: Grid) -> tuple[dict[int, Student], list[str]]:
    filled = {line: cells for line, row in grid.items() if (cells := list(filter(_tidy, row)))}
    if any(len(row) > 1 or re.search(r"[\t|]|\d ?,|, ?\d", row[0]) for row in filled.values()):
        raise ValueError(
            "Listede adların hangi sütunda olduğu anlaşılmadı. Sütunların üstüne "
            '"Ad Soyad" (ya da "Ad" ile "Soyad") ve varsa "Öğrenci No" başlıklarını yaz.'
        )
    students = {line: Student(name=_text(row, [0], line)) for line, row in filled.items()}
    names = _some((student.name for student in students.values()), 2)
    return students, [f"Listede başlık bulunamadı; her satır bir öğrenci sayıldı: {names}."]


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").split())


def _some(items: Iterable[str], most: int = 5) -> str:
    listed = list(items)
    rest = f" ve {len(listed) - most} tane daha" if len(listed) > most else ""
    return ", ".join(listed[:most]) + rest
