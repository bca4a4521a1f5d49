"""Satırları, sınav dürüst olacak biçimde böler: rastgele, gruplarla ya da zamana göre."""

from dataclasses import dataclass, replace

import numpy as np

from ..checks import Array
from ..data import stratified_split
from . import dates
from .order import copies_in, groups_in, linked, times_in
from .plan import NUMBER
from .reading import Table

SPLITS = ("rastgele", "zaman")
SHARE = 0.2
LEAST_GROUPS = 5


@dataclass(frozen=True, eq=False)
class Splitter:
    """Grubu aynı olan satırlar hep aynı yanda kalır. `time` varsa en yeni satırlar ayrılır."""

    y: Array
    groups: Array
    time: Array | None
    series: Array  # "son değer", satırın kendi dizisinden gelir: aynı mağazanın dünkü satışı
    said: str

    def split(self, seed: int) -> tuple[Array, Array]:
        """Kalan ve ayrılan satırların numaraları."""
        if self.time is None:
            return split_groups(self.y, self.groups, SHARE, np.random.default_rng(seed))
        ranked = np.sort(time := _earliest(self.time, self.groups))
        held = time >= ranked[-max(1, round(SHARE * len(ranked)))]
        held = time > ranked[0] if held.all() else held
        return np.flatnonzero(~held), np.flatnonzero(held)

    def within(self, rows: Array) -> "Splitter":
        time = None if self.time is None else self.time[rows]
        return replace(self, y=self.y[rows], groups=self.groups[rows], time=time)

    def last_values(self) -> Array:
        """Her satır için, dizisinde ondan önceki zamanın etiketi."""
        assert self.time is not None
        order = np.lexsort((self.time, self.series))
        series, time = self.series[order], self.time[order]
        is_new = np.r_[True, (np.diff(series) != 0) | (np.diff(time) != 0)]
        before = np.maximum.accumulate(np.where(is_new, np.arange(len(order)), 0)) - 1
        # Yeni bir dizinin geçmişi yoktur; onun yerine tablonun en eski etiketi geçer.
        has_past = (before >= 0) & (series[before] == series)
        found = np.empty_like(self.y)
        found[order] = np.where(has_past, self.y[order[before]], self.y[self.time.argmin()])
        return found


def split_groups(
    y: Array, groups: Array, share: float, rng: np.random.Generator
) -> tuple[Array, Array]:
    """`stratified_split` gibi, ama grubu aynı olan satırlar aynı yanda kalır."""
    _, first, groups = np.unique(groups, return_index=True, return_inverse=True)
    order = np.argsort(first)
    _, chosen = stratified_split(y[first[order]], share, rng)
    held = np.isin(groups, order[chosen])
    return np.flatnonzero(~held), np.flatnonzero(held)


def splitter(table: Table, split: str | None) -> Splitter:
    """`split` verilmediyse: grup sütunu varsa ona göre, satırlar tarih sırasındaysa zamana göre."""
    rows = len(table.y)
    alone, copies, named = np.arange(rows), copies_in(table), groups_in(table)
    times = times_in(table)
    ordered = [pair for pair in times if dates.in_order(pair[1])]
    repeated = rows - len(np.unique(copies))
    kept = f"; öznitelikleri aynı olan satırlar aynı yanda ({repeated} yineleme)" * bool(repeated)
    if split == "zaman" or (split is None and ordered and not named):
        name, time = [*ordered, *times, ("", alone.astype(float))][0]
        time = np.where(np.isnan(time), np.nanmin(time), time)  # tarihsiz satır eğitimde kalır
        if len(np.unique(_earliest(time, copies))) < 3:
            raise ValueError(
                'Zamana göre bölmek için en az üç ayrı tarih gerekir; split="rastgele" ver.'
            )
        said = f"{name!r} sütununa göre en yeni satırlar" if name else "dosyanın son satırları"
        said += f" sınandı{kept}." + ' Sıra önemsizse split="rastgele" ver.' * (split is None)
        return Splitter(table.y, copies, time, named[1] if named else _series(table, time), said)
    said, groups = f"rastgele{kept}.", copies
    if named and split is None:
        name, groups = named
        if (count := len(np.unique(groups))) < LEAST_GROUPS:
            raise ValueError(
                f"{name!r} sütununda {count} grup var; bölmek için en az {LEAST_GROUPS} gerekir."
            )
        if len(np.unique(joined := linked(groups, copies))) >= LEAST_GROUPS:
            groups = joined
        said = f'{name!r} değeri aynı olan satırlar aynı yanda. Gerekmiyorsa split="rastgele" ver.'
    if split is None and times:
        said += ' Geleceği tahmin edeceksen split="zaman" ver.'
    return Splitter(table.y, groups, None, alone, said)


def _earliest(time: Array, groups: Array) -> Array:
    """Bir kopya, aslı kadar eskidir."""
    found = np.full(groups.max() + 1, np.inf)
    np.minimum.at(found, groups, time)
    return found[groups]


def _series(table: Table, time: Array) -> Array:
    """Her tarihte birkaç satır varsa, onları birbirinden ayıran ilk kategori sütunu."""
    if len(np.unique(time)) < len(time):
        for column, span in table.plan.spans():
            own = table.X[:, span]
            own = own[:, 0] if column.kind == NUMBER else own.argmax(axis=1)
            is_few = len(np.unique(own)) <= len(own) / 3
            if is_few and len(np.unique(own + 1j * time)) == len(time):
                return own
    return np.zeros(len(time))
