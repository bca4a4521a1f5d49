"""Plan: bir tabloyu okurken verilen bütün kararlar, tek bir düz değer olarak."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np

from ..checks import check_choice
from . import dates, words

NUMBER, CATEGORY, TICK, OPTIONS = "sayı", "kategori", "işaret", "seçenekler"
TEXT, DATE, GROUP, UNUSED = "metin", "tarih", "grup", "kullanılmadı"
KINDS = (NUMBER, CATEGORY, TICK, OPTIONS, TEXT, DATE)
TASKS = ("sınıf", "miktar")
RARE, DROPPED = "(seyrek)", "çıkarıldı"


@dataclass(frozen=True)
class Column:
    """Bir sütunun sayılara nasıl çevrileceği. Türüne uymayan alanlar boş kalır."""

    name: str
    kind: str
    # Kategoriler, sınıflar, işaretin kendisi, seçenekler, sözcükler ya da tarihin parçaları.
    categories: tuple[str, ...] = ()
    why: str = ""  # kullanılmadıysa nedeni
    pooled: bool = False  # seyrek ve yeni kategoriler tek öznitelikte toplanır
    values: Mapping[str, Any] = field(default_factory=dict)  # yazı → sayı, ad ya da None
    unit: str = ""
    units: Mapping[str, float | None] = field(default_factory=dict)  # başka birim → çarpan
    decimal: Mapping[str, str] = field(default_factory=dict)  # 1.250'deki işaret → ondalık ayırıcı
    usual: tuple[float, ...] = ()  # bu kaba aralığın dışındaki yeni bir sayı bildirilir
    between: str = ""  # seçeneklerin arasındaki işaret
    order: str = ""  # "gün/ay" ya da "ay/gün"

    @property
    def features(self) -> list[str]:
        if self.kind in (NUMBER, TICK):
            return [self.name]
        if self.kind == DATE:
            return [
                f"{self.name}: {name}" for part in self.categories for name in dates.PARTS[part]
            ]
        return [f"{self.name}={value}" for value in (*self.categories, *[RARE] * self.pooled)]

    def __str__(self) -> str:
        if self.kind == UNUSED:
            return f"{self.name}: {self.why}" + f", {UNUSED}" * (self.why != DROPPED)
        listed = words.some(self.categories) + "; seyrekler bir arada" * self.pooled
        if self.kind == TEXT:
            listed = f"{len(self.categories)} sözcük"
        return f"{self.name}: {self.kind}" + f" ({listed})" * bool(listed)


@dataclass(frozen=True)
class Plan:
    """İkinci bir dosya da bu plandan geçer. Etiket bir miktarsa `label.categories` boştur."""

    label: Column
    columns: tuple[Column, ...]
    missing: tuple[str, ...] = ()
    decimal: str | None = None
    separator: str | None = None
    sheet: str | None = None
    header: int = 0  # bu ikisi yalnızca ilk dosyayı anlatır
    left_out: tuple[int, ...] = ()

    def spans(self) -> Iterator[tuple[Column, slice]]:
        """Kullanılan her sütun ve özniteliklerinin X'teki yeri."""
        end = 0
        for column in self.columns:
            if width := len(column.features):
                yield column, slice(end, end := end + width)


class Planned:
    """Tablo da tahminci de etiketini ve sütunlarını planından okur."""

    plan: Plan

    @property
    def label(self) -> str:
        return self.plan.label.name

    @property
    def classes(self) -> list[str]:
        return list(self.plan.label.categories)

    @property
    def columns(self) -> list[Column]:
        return list(self.plan.columns)


@dataclass
class Wishes:
    """Okurun argümanları; anlamları `read_table`ın açıklamasındadır."""

    task: str | None = None
    kinds: Any = None
    drop: Any = ()
    group: str | None = None
    decimal: Any = None
    missing: Any = ()
    values: Any = None
    units: Any = None
    dates: str | None = None
    separator: str | None = None
    sheet: str | None = None
    header: int | None = None
    skip: Any = ()
    keep: Any = ()

    def __post_init__(self) -> None:
        for name in ("drop", "missing", "skip", "keep"):
            given = getattr(self, name)
            setattr(self, name, [given] if np.isscalar(given) else list(given))
        for name, example in EXAMPLES.items():
            setattr(self, name, given := getattr(self, name) or {})
            if not isinstance(given, Mapping) or not all(_fits(name, v) for v in given.values()):
                raise ValueError(f"{name} şöyle yazılır: {name}={example}.")
        for kind in self.kinds.values():
            check_choice(kind, KINDS, "Sütun türü")
        if self.task is not None:
            check_choice(self.task, TASKS, "task")
        if self.dates is not None:
            check_choice(self.dates, dates.ORDERS, "dates")
        marks = self.decimal.values() if isinstance(self.decimal, Mapping) else [self.decimal]
        if any(mark not in (None, ",", ".") for mark in marks):
            raise ValueError('Ondalık ayırıcı decimal="," ya da decimal="." olmalı.')
        lines = [*self.skip, *self.keep, self.header or 1]
        if not all(isinstance(line, int | np.integer) for line in lines):
            raise ValueError("skip, keep ve header, satır numarası ister: skip=[7] gibi.")

    def name_as_in(self, names: list[str]) -> None:
        """Sütun adlarını dosyadaki yazılışlarına çevirir."""
        find = words.finder(names)

        def own(name: object) -> str:
            if (place := find(str(name))) is None:
                raise words.no_column(name, names)
            return names[place]

        for each in ("kinds", "values", "units", "decimal"):
            if isinstance(given := getattr(self, each), Mapping):
                setattr(self, each, {own(name): value for name, value in given.items()})
        self.drop = list(map(own, self.drop))
        self.group = self.group and own(self.group)

    def mark(self, name: str) -> str | None:
        return self.decimal.get(name) if isinstance(self.decimal, Mapping) else self.decimal


EXAMPLES = {
    "kinds": '{"şube": "kategori"}',
    "values": '{"kat": {"Zemin": 0, "bilmiyorum": None}}',
    "units": '{"boy": {"m": 100}}',
}


def _fits(keyword: str, given: Any) -> bool:
    if keyword == "kinds":
        return True
    allowed = Real | None | (str if keyword == "values" else None)
    return isinstance(given, Mapping) and all(isinstance(v, allowed) for v in given.values())
