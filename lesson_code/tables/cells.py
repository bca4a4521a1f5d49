"""Birinci iş: bir dosyanın baytlarından hücrelere. Hücrelerin anlamına burada bakılmaz."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from . import values, words
from .values import Cell, Rows, Sheet, shown, too_big

LOOKED_AT = 50  # başlık ve ayırıcı, ilk bu kadar satırda aranır
SEPARATORS = (";", "\t", ",", "|")
LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
WEB_PAGE = re.compile(r"\s*<(!doctype|html|table|meta|head|div|style|\?xml)\b", re.IGNORECASE)


def read_sheets(
    path: str | Path,
    separator: str | None = None,
    sheet: str | None = None,
    wanted: Sequence[str] = (),
    usual: str | None = None,
) -> list[Sheet]:
    """Bir çalışma kitabının görünen sayfaları ya da bir CSV'nin tek sayfası.

    Ayırıcı söylenmediyse `wanted` içindeki adları ayırabilen seçilir; `usual` da denenir.
    """
    path = Path(path)
    if not path.is_file():
        raise ValueError(f"{path} adında bir dosya yok. Adını ve klasörünü denetle.")
    if path.stat().st_size > values.MOST_MEGABYTES * 1e6:
        raise too_big(path.name)
    data = path.read_bytes()
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from .workbooks import sheets

        return sheets(data, path.name, sheet)
    if separator is not None and len(separator) != 1:
        raise ValueError('Sütun ayırıcı tek bir karakter olmalı: separator=";" gibi.')

    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1254"]).unicode_markup or ""
    if WEB_PAGE.match(text):
        raise ValueError(
            f"{path.name} aslında bir web sayfası. Onu Excel'de aç, .xlsx ya da CSV olarak kaydet."
        )
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")) or "\0" in text:
        raise ValueError(f"{path.name} okunamayan bir türde. Onu .xlsx ya da CSV olarak kaydet.")
    choices = [separator] if separator else filter(None, [usual, *SEPARATORS])
    best = max(choices, key=lambda each: _fit(_rows(text, each), wanted))
    return [Sheet("", partial(_rows, text, best))]


def _fit(rows: Rows, wanted: Sequence[str]) -> tuple[int, ...]:
    """Bu ayırıcıyla kaç ad bulunuyor, sütunlar ayrılıyor mu, kaç satır başlık kadar geniş?"""
    first: list[list[Cell]] = []
    with suppress(ValueError):  # bu ayırıcı seçilirse aynı hata yeniden çıkar
        first.extend(row for _, row in islice(rows, LOOKED_AT))
    find, widths = words.finder(wanted), Counter(map(len, first))
    hits = [len({find(shown(cell)) for cell in row} - {None}) for row in first]
    scores = [
        (n, n > 0 or len(row) > 1, widths[len(row)]) for n, row in zip(hits, first, strict=True)
    ]
    return max(scores, default=())


def _rows(text: str, separator: str) -> Rows:
    taken: list[str] = []  # bir satır, dosyanın birkaç satırına yayılabilir

    def lines() -> Iterator[str]:
        for found in LINE.finditer(text):
            taken.append(found[0])
            yield found[0]

    number, above = 0, [""]
    try:
        for number, row in enumerate(
            csv.reader(lines(), delimiter=separator, skipinitialspace=True), 1
        ):
            if len(taken) > 1 and _swallows(taken, separator, above):
                raise _open_quote(number)
            taken.clear()
            if any(row := [cell.strip() for cell in row]):
                above = row
                yield number, list(row)
    except csv.Error:
        if len(taken) > 1 and len(taken[-1]) < csv.field_size_limit() / 2:
            raise _open_quote(number + 1) from None
        raise ValueError(
            f"{number + 1}. satırdaki bir hücre çok uzun: en çok {csv.field_size_limit()} karakter "
            "okunabilir. O hücreyi kısalt."
        ) from None


def _swallows(lines: list[str], separator: str, above: list[str]) -> bool:
    """Hücrede satır sonu olabilir. Ama tırnak doğru kapanmıyorsa ya da içindeki her satır üstteki
    satıra benziyorsa tırnak açık unutulmuştur.
    """
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True

    def shape(cells: list[str]) -> list[bool]:
        return [cell.strip('" ')[:1].isdigit() for cell in cells]

    is_telling = any(shape(above)) or min(len(lines), len(above)) > 2
    return is_telling and all(shape(line.split(separator)) == shape(above) for line in lines)


def _open_quote(number: int) -> ValueError:
    return ValueError(
        f'{number}. satırda açılan bir tırnak (") kapanmıyor ve sonraki satırları yutuyor. '
        "O tırnağı sil."
    )
