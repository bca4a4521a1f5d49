"""Bir tabloyu, ağın anlayacağı sayılara çevirir ve ne anladığını söyler."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..checks import Array
from . import applying, following, numbers, planning, words
from .amounts import Findings, usual_range
from .grid import Grid, read_grid
from .plan import NUMBER, Column, Plan, Planned, Wishes
from .questions import Answer, Question, Unclear, ask, merged
from .suspects import find_person, suspects
from .totals import leave_out_totals
from .values import UNCOMPUTED


@dataclass(frozen=True, eq=False)
class Table(Planned):
    """Okunmuş tablo; `print(table)` neyin nasıl okunduğunu anlatır. Kararların hepsi `plan`dadır.

    `X`in sütunlarının adları `features`, k numaralı sınıfın adı `classes[k]`dir. Etiket bir
    miktarsa `classes` boştur. Boş hücreler `X`te NaN kalır: onları eğitim satırları doldurur.
    """

    X: Array = field(repr=False)
    y: Array = field(repr=False)
    plan: Plan = field(repr=False)
    grid: Grid = field(repr=False)

    @property
    def features(self) -> list[str]:
        return [name for column in self.plan.columns for name in column.features]

    @cached_property
    def person(self) -> tuple[str, bool]:
        return find_person(self.grid, self.plan, self.X, self.y)

    @property
    def notes(self) -> list[str]:
        return list(map(str, self.grid.remarks))

    def __repr__(self) -> str:
        return str(self)

    def __str__(self) -> str:
        if self.classes:
            counts = np.bincount(self.y, minlength=len(self.classes))
            gap = ": " if any(name[-1].isdigit() for name in self.classes) else " "
            listed = (f"{name}{gap}{n}" for name, n in zip(self.classes, counts, strict=True))
            kind = f"sınıf ({words.some(listed, 12)})"
        else:
            kind = f"miktar{_span(self.y, self.plan.label)}"
        spans = {c.name: _span(self.X[:, at], c) for c, at in self.plan.spans() if c.kind == NUMBER}
        columns = (f"  {column}{spans.get(column.name, '')}" for column in self.columns)
        head = f"{len(self.X)} satır, {self.X.shape[1]} öznitelik"
        return "\n".join([head, f"Etiket {self.label}: {kind}", *columns, *self.notes])


def _span(values: Array, column: Column) -> str:
    """Yanlış okunmuş ya da yanlış yazılmış bir sayı, çoğu kez uçlardan birinde görünür."""
    if np.isnan(values).all():
        return ""
    ends = (numbers.written(end(values), 5) for end in (np.nanmin, np.nanmax))
    return " ({} ile {} arası)".format(*(numbers.with_unit(end, column.unit) for end in ends))


def read_table(
    path: Any,
    label: str | None,
    *,
    task: str | None = None,
    kinds: Mapping[str, str] | None = None,
    drop: Collection[str] = (),
    group: str | None = None,
    decimal: str | Mapping[str, str] | None = None,
    missing: Collection[str] = (),
    values: Mapping[str, Mapping[str, float | str | None]] | None = None,
    units: Mapping[str, Mapping[str, float | None]] | None = None,
    dates: str | None = None,
    separator: str | None = None,
    sheet: str | None = None,
    header: int | None = None,
    skip: Collection[int] = (),
    keep: Collection[int] = (),
    like: Any = None,
) -> Table:
    """Bir CSV ya da .xlsx dosyasını, bir pandas tablosunu ya da sözlüklerin listesini okur.

    `label`, tahmin edilecek sütunun adıdır; None ise son sütun. Öteki argümanların her biri
    okuyucunun bir kararını değiştirir; hepsi aşağıdaki tablodadır. Dosya iki türlü okunabiliyorsa
    `Unclear` doğar. Ayrı bir test dosyasını okurken `like` ile eğitim tablosunu ver: dosya onun
    planından geçer, ona verdiğin argümanları da yinelemen gerekmez.
    """
    given = {name: value for name, value in locals().items() if name in Wishes.__annotations__}
    wishes, earlier = Wishes(**given), plan_of(like)
    grid = read_grid(path, [] if label is None else [str(label)], wishes, earlier)
    if len(grid.names) == 1:
        raise ValueError(
            f"Dosyada tek sütun görünüyor: {grid.names[0]!r}. Excel bir CSV'yi tek sütuna "
            'yığdıysa CSV\'nin aslını ver. Sütunları boşluk ayırıyorsa separator=" " ver.'
        )
    if (place := -1 if label is None else words.finder(grid.names)(str(label))) is None:
        raise words.no_column(label, grid.names)
    label = grid.names[place]
    if earlier:
        earlier = replace(earlier, label=replace(earlier.label, name=label))
    found = examples(grid, wishes, earlier, needs(like) if like else [])
    _leave_out_unlabelled(grid, earlier.label if earlier else Column(label, ""), found)
    if earlier:
        plan = following.follow(grid, earlier, found, labelled=True)
    elif not any((plan := planning.make_plan(grid, label, found)).spans()):
        planning.ask_for_a_column(plan, grid, found)
    stop_if_unclear(grid, plan, found)
    y = applying.labels(grid, plan)
    grid.leave_out(np.isnan(y), "Etiketi okunamayan satır")
    X, y = applying.features(grid, plan, grid.remarks), y[~np.isnan(y)]
    if not earlier:
        usual = {
            c.name: usual_range(X[:, span.start]) for c, span in plan.spans() if c.kind == NUMBER
        }
        columns = tuple(replace(c, usual=usual.get(c.name, ())) for c in plan.columns)
        plan = replace(plan, columns=columns, left_out=grid.left_out)
    table = Table(X, y, plan, grid)
    if not earlier:
        grid.remarks += suspects(grid, plan, X, y, table.person)
    grid.remarks[:] = [_beside(wishes, remark) for remark in grid.remarks]
    return table


def plan_of(like: Any) -> Plan | None:
    if like is not None and not isinstance(getattr(like, "plan", None), Plan):
        raise ValueError("like, read_table'ın ya da fit_table'ın sonucunu ister.")
    return like and like.plan


def needs(like: Any) -> list[str]:
    """İkinci dosyada bulunması gereken sütunlar."""
    return getattr(like, "needs", None) or [column.name for column, _ in like.plan.spans()]


def examples(
    grid: Grid, wishes: Wishes, like: Plan | None, needed: Collection[str], labelled: bool = True
) -> Findings:
    """Örnek olmayan satırları çıkarır."""
    applying.check_size(len(grid.lines), len(grid.names) - 1 - len(wishes.drop))
    if like:
        following.rename(grid, like, needed)
    own = [c.name for c in (like.label, *like.columns) if c.name in grid.columns] if like else []
    wishes.name_as_in(own or grid.names)
    if strange := sorted({*wishes.skip, *wishes.keep} - {*grid.every.tolist(), *grid.aside}):
        raise ValueError(f"Tabloda bu numarayla bir satır yok: {words.some(strange)}.")
    grid.leave_out(np.isin(grid.lines, wishes.skip), "İstediğin satır")
    if not len(grid.lines):
        raise ValueError("skip, tablonun bütün satırlarını çıkarıyor.")
    known = [name for c in (like.label, *like.columns) for name in c.categories] if like else []
    leave_out_totals(grid, wishes.keep, known, labelled)
    return Findings(wishes, grid.remarks, like)


def _leave_out_unlabelled(grid: Grid, label: Column, found: Findings) -> None:
    raw = grid.tally(label.name)
    _, tally = planning.meaning(raw, label, found)
    cause = f"{label.name!r} sütununda {planning.UNCOMPUTED_CAUSE}" * (UNCOMPUTED in raw.values)
    if not tally.rows:
        raise ValueError(cause or f"{label.name!r} sütunu boş. Etiketi olan bir dosya ver.")
    blank = ~tally.filled[tally.codes]
    grid.leave_out(blank, "Etiketi boş satır")
    grid.remarks += [ask(cause)] * bool(cause)
    for text in {raw.texts[k] for k in raw.codes[blank]} & {"-", "NA"} - {*label.values}:
        meant = 0 if text == "-" and tally.mostly_numbers else text
        way = "Hayır, bir değer", {"values": {label.name: {text: meant}}}
        grid.remarks.append(ask(f"Etiketteki {text!r} boş sayıldı.", way))


def stop_if_unclear(grid: Grid, plan: Plan, found: Findings) -> None:
    if found.questions:
        error = Unclear([_beside(found.wishes, question) for question in found.questions])
        error.draft = grid, plan
        raise error


def _beside(wishes: Wishes, question: Question) -> Question:
    """Bir yanıt, aynı argümanla daha önce söylenenleri de taşır: olduğu gibi yapıştırılabilir."""

    def whole(answer: Answer) -> Answer:
        earlier = {name: getattr(wishes, name) for name in answer.keywords}
        return Answer(answer.label, merged(earlier, answer.keywords))

    return replace(question, answers=list(map(whole, question.answers)))


def column_names(path: Any) -> list[str]:
    """Dosyadaki sütunların adları."""
    return read_grid(path, [], Wishes()).names
