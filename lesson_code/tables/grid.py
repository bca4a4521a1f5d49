"""Satırların arasından başlığı ve altındaki örnekleri bulur."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress, islice, zip_longest
from typing import Any

import numpy as np

from ..checks import Array
from . import words
from .cells import LOOKED_AT, read_sheets
from .numbers import is_number
from .plan import Plan, Wishes
from .questions import Question, ask
from .tally import Tally
from .values import Cell, Rows, Sheet, shown, typed

CHUNK = 50_000  # hücre
JOINER = "\0"  # hiçbir hücrede geçmez
FOOTNOTE = re.compile(r"[^\W\d]+ ?:|\(\d\)|\*|TÜİK")


class Grid:
    """`lines[i]`, i. örneğin satır numarasıdır. Hücreler sütun sütun, istendikçe açılır."""

    def __init__(self, names: list[str], columns: list[Callable[[], list[Cell]]], lines: Array):
        if twice := [name for name, count in Counter(names).items() if count > 1]:
            raise ValueError(f"{twice[0]!r} adında iki sütun var. Her sütuna ayrı bir ad ver.")
        if not (names and len(lines)):
            raise ValueError("Tabloda sütunların adları, altında da örnekler olmalı.")
        self.names, self.columns = names, dict(zip(names, columns, strict=True))
        self.every = self.lines = lines
        self.kept = np.ones(len(lines), bool)
        self.header = 0
        self.aside: dict[int, list[Cell]] = {}  # tablonun parçası sayılmayan satırlar
        self.remarks: list[Question] = []

    def cells(self, name: str) -> list[Cell]:
        return list(compress(self.columns[name](), self.kept.tolist()))

    def tally(self, name: str) -> Tally:
        return Tally.of(name, self.cells(name), self.lines)

    def leave_out(self, rows: Array, why: str, can_keep: bool = False) -> None:
        if len(lines := self.lines[rows].tolist()):
            self.remarks.append(_left_out(why, lines, can_keep))
            self.kept[np.flatnonzero(self.kept)[rows]] = False
            self.lines = self.lines[~rows]

    @property
    def left_out(self) -> tuple[int, ...]:
        return tuple(sorted([*self.aside, *self.every[~self.kept].tolist()]))


def _left_out(why: str, lines: list[int], can_keep: bool) -> Question:
    text = f"{why} alınmadı; satır numarası: {words.some(lines)}."
    return ask(text, *[("Yine de al", {"keep": lines})] * can_keep)


def read_grid(source: Any, wanted: Sequence[str], wishes: Wishes, like: Plan | None = None) -> Grid:
    """Başlık, `wanted` içindeki adları en çok taşıyan satırdır."""
    if not isinstance(source, str | os.PathLike):
        return _in_memory(source)
    usual = like.separator if like else None
    sheets = read_sheets(os.fspath(source), wishes.separator, wishes.sheet, wanted, usual)
    sheets = [sheet for sheet in sheets if like and sheet.name == like.sheet] or sheets
    found = [_header(sheet, wanted, wishes.header) for sheet in sheets]
    best = max(range(len(sheets)), key=lambda i: found[i][0])
    grid = _under_header(sheets[best], *found[best][1:], set(wishes.keep))
    if others := [s.name for i, s in enumerate(sheets) if i != best and found[i][0][1]]:
        text = f"Okunan sayfa: {sheets[best].name}. Okunmayanlar: {words.some(others)}."
        grid.remarks.append(ask(text, *((f"{o} okunsun", {"sheet": o}) for o in others[:5])))
    if hidden := [
        n for n in grid.lines.tolist() if n in sheets[best].hidden and n not in wishes.skip
    ]:
        text = f"Excel'de gizlenmiş satırlar da alındı; satır numarası: {words.some(hidden)}."
        grid.remarks.append(ask(text, ("Çıkar", {"skip": hidden})))
    return grid


def _header(sheet: Sheet, wanted: Sequence[str], told: int | None) -> tuple[Any, int, int]:
    """Sayfanın ne kadar tabloya benzediği; başlıktan önce kaç dolu satır, başlıkta kaç var."""
    first: list[tuple[int, list[Cell]]] = []
    with suppress(ValueError):  # bu sayfa seçilirse aynı hata yeniden çıkar
        first.extend(islice(sheet.rows(), max(LOOKED_AT, told or 0)))
    if not first:
        return (-1, 0), 0, 0
    rows, find = [list(map(shown, row)) for _, row in first], words.finder(wanted)
    filled = [sum(map(bool, row)) for row in rows]
    usual = Counter(filled).most_common(1)[0][0]

    def hits_in(row: list[str]) -> int:
        return len(set(map(find, row)) - {None})

    hits = list(map(hits_in, rows))
    at = max(range(len(rows)), key=lambda i: (hits[i], filled[i] >= max(2, 0.6 * usual)))
    if told:
        at = min(sum(line < told for line, _ in first), len(rows) - 1)
    score = hits[at], hits[at] > 0 or filled[at] > 1, len(rows) - at
    for top in () if told else (at, max(at - 1, 0)):
        pair = rows[top : top + 2]
        if len(pair) == 2 and _interlock(*pair) and hits_in(_joined(pair)) >= hits[at]:
            return score, top, 2
    return score, at, 1


def _interlock(top: list[str], below: list[str]) -> bool:
    """Birleştirilmiş hücreli, iki katlı bir başlıkta her kat ötekinin boşluklarını doldurur."""
    pairs = {(bool(a), bool(b) and b != a) for a, b in zip(top, below, strict=False)}
    has_number = any(map(is_number, top + below))
    return pairs >= {(True, False), (False, True), (True, True)} and not has_number


def _joined(rows: list[list[str]]) -> list[str]:
    """Alt kattaki ad yineleniyorsa üstündekiyle birlikte söylenir: Vize test, Final test."""
    if len(rows) < 2:
        return list(rows[0]) if rows else []
    names, group, counts = [], "", Counter(rows[1])
    for top, below in zip_longest(*rows, fillvalue=""):
        group = top or group
        names.append(f"{group} {below}" if below and counts[below] > 1 else below or top)
    return names


def _names(header: Sequence[object]) -> list[str]:
    return [words.tidy(str(name)) or f"adsız {number}" for number, name in enumerate(header, 1)]


def _under_header(sheet: Sheet, at: int, depth: int, keep: set[int]) -> Grid:
    rows = sheet.rows()
    above, tiers = dict(islice(rows, at)), dict(islice(rows, depth))
    header = _joined([list(map(shown, row)) for row in tiers.values()])
    while header and not header[-1]:
        header.pop()
    packed: list[list[Any]] = [[] for _ in header]
    lines: list[Array] = [np.zeros(0, int)]
    strays: dict[int, list[Cell]] = {}
    examples = _examples(rows, [*tiers.values()], len(header), keep, strays)
    while chunk := list(islice(examples, 1 + CHUNK // max(1, len(header)))):
        numbers, cells = zip(*chunk, strict=True)
        lines.append(np.array(numbers))
        for column, own in zip(packed, zip(*cells, strict=True), strict=True):
            column.append(own if sheet.name else JOINER.join(own))  # bitişik yazı az yer tutar
    grid = Grid(_names(header), [partial(_unpack, c) for c in packed], np.concatenate(lines))
    grid.header, grid.aside = min(tiers), above | strays
    if above:
        text = _left_out("Başlığın üstü", [*above], False).text
        way = "Başlık en üstte", {"header": min(above)}
        grid.remarks.append(ask(text, *[way] * (sum(map(bool, above[min(above)])) == len(header))))
    if strays:
        grid.remarks.append(_left_out("Not ya da yinelenen başlık", [*strays], True))
    if sum(map(is_number, header)) > len(header) / 2:
        grid.remarks.append(ask("Sütun adlarının çoğu sayı. Dosyada başlık satırı yoksa ekle."))
    return grid


def _unpack(chunks: list[Any]) -> list[Cell]:
    return [c for chunk in chunks for c in (chunk.split(JOINER) if type(chunk) is str else chunk)]


def _examples(
    rows: Rows, header: list[list[Cell]], width: int, keep: set[int], strays: dict[int, list[Cell]]
) -> Iterator[tuple[int, list[Cell]]]:
    for number, row in rows:
        is_alone = width > 1 and (len(row) < width or not any(row[1:]))
        if row in header or (is_alone and (len(row) == 1 or FOOTNOTE.match(shown(row[0])))):
            if number not in keep:
                strays[number] = row
                continue
            row = row + [""] * (width - len(row))
        if len(row) < width or any(row[width:]):
            raise ValueError(
                f"{number}. satırda {len(row)} hücre var, başlıkta ise {width} ad. Eksik ya da "
                "fazla bir ayırıcı olabilir; satırı düzelt ya da adsız sütuna ad ver."
            )
        yield number, row[:width]


def _in_memory(source: Any) -> Grid:
    """Bir pandas tablosu, sözlüklerin listesi ya da tek bir satır. Satırlar 1'den sayılır."""
    columns: list[tuple[Any, Any]] = []
    if hasattr(source, "items"):
        is_row = all(np.ndim(value) == 0 for _, value in source.items())
        columns = [(name, [v] if is_row else v) for name, v in source.items()]
        if (
            not is_row
            and getattr(getattr(source, "index", None), "inferred_type", "") == "datetime64"
        ):
            columns.insert(0, (source.index.name or "tarih", source.index))
    elif isinstance(source, list | tuple) and all(isinstance(row, Mapping) for row in source):
        names = dict.fromkeys(name for row in source for name in row)
        columns = [(name, [row.get(name) for row in source]) for name in names]
    lengths = {len(cells) if np.ndim(cells) == 1 else -1 for _, cells in columns}
    if len(lengths) != 1 or -1 in lengths:
        raise ValueError(
            "Tabloyu bir dosyanın adıyla, pandas tablosu olarak ya da sözlüklerle ver: "
            '[{"boy": 180, "kilo": 75}, {"boy": 165, "kilo": 58}] gibi. Bir dizi sütunların '
            "adlarını taşımaz; onu şöyle çevir: [dict(zip(adlar, satır)) for satır in dizi]."
        )
    own = [partial(_from_memory, c.copy() if hasattr(c, "copy") else c) for _, c in columns]
    return Grid(_names([name for name, _ in columns]), [*own], np.arange(lengths.pop()) + 1)


def _from_memory(values: Any) -> list[Cell]:
    def plain(value: Any) -> Any:
        if isinstance(value, np.datetime64):
            return value.astype("datetime64[us]").item()
        is_absent = type(value).__name__ == "NAType"  # pandas.NA
        return value.item() if isinstance(value, np.generic) else None if is_absent else value

    return [typed(plain(value)) for value in values]
