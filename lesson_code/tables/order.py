"""Satırların birbiriyle ilişkisi: hangileri aynı grupta, hangisi önce, hangileri kopya."""

import re

import numpy as np

from ..checks import Array
from . import applying, dates, kinds, words
from .plan import CATEGORY, DATE, GROUP, NUMBER
from .reading import Table

FEW = 20  # bu kadar ayrı satırı olmayan tabloda yinelenenler kopya değil, aynı durumdur
PART_OF_YEAR = re.compile(r"ay(lar)?|month|ceyrek|quarter|donem|hafta|week")


def groups_in(table: Table) -> tuple[str, Array] | None:
    """Grup sütununun adı ve her satırın grubu. Boş hücreli satır, tek başına bir gruptur."""
    name, is_sure = table.person
    for column in table.columns:
        if column.kind == GROUP or (is_sure and column.name == name):
            tally = applying.tally_of(table.grid, column, table.plan)
            names = sorted(set(words.merge(tally.spellings).values()))
            places = applying.codes(tally.texts, names)[tally.codes]
            return column.name, np.where(places < 0, len(names) + np.arange(len(places)), places)
    return None


def times_in(table: Table) -> list[tuple[str, Array]]:
    """Tarihler, sıralı bir saat sütunu ve tek başına ya da ayla birlikte zamanı veren yıl."""
    found, months = [], None
    for column in table.columns:
        is_month = PART_OF_YEAR.fullmatch(kinds.name_in(column.name))
        if column.kind == DATE or (is_month and column.kind in (NUMBER, CATEGORY)):
            tally = applying.tally_of(table.grid, column, table.plan)
            if column.kind == DATE:
                found.append((column.name, tally.days(column.order)[tally.codes]))
            else:
                named = [dates.MONTHS.get(kinds.name_in(text), np.nan) for text in tally.texts]
                months = np.fmin(tally.amounts, named)[tally.codes]
    for column, span in table.plan.spans():
        x = table.X[:, span.start]
        if column.kind != NUMBER:
            continue
        if np.all((x >= 1800) & (x <= 2100) & (x % 1 == 0)):
            if months is not None and not np.isnan(months).all():
                found.append((column.name, x + months / 100))
            elif len(np.unique(x)) == len(x):
                found.append((column.name, x))
        elif kinds.CLOCK.fullmatch(kinds.name_in(column.name)) and dates.in_order(x):
            found.append((column.name, x))
    return found


def copies_in(table: Table) -> Array:
    """Öznitelikleri tıpatıp aynı olan satırlara aynı numarayı verir.

    Birkaç kez gönderilmiş bir formda yalnızca zaman damgası değişir; o satırlar da kopyadır.
    """
    rng = np.random.default_rng(0)

    def marks(features: Array) -> Array:
        found = np.zeros(len(features), np.uint64)
        for feature in features.T:
            values, places = np.unique(feature, return_inverse=True)
            found += rng.integers(2**64, size=len(values), dtype=np.uint64)[places]
        return found

    columns = [(column.kind, marks(table.X[:, span])) for column, span in table.plan.spans()]
    is_one_number = [kind for kind, _ in columns] == [NUMBER]  # karıştırmak onu değiştirmez
    copies = _alike([own for _, own in columns], is_one_number)
    if 1 < len(undated := [own for kind, own in columns if kind != DATE]) < len(columns):
        stamped = _alike([*undated, marks(table.y[:, None])], False)
        return linked(copies, stamped) if len(np.unique(stamped)) > len(stamped) / 10 else copies
    return copies


def _alike(columns: list[Array], never_by_chance: bool) -> Array:
    """Az değerli sütunlarda satırlar rastlantıyla da yinelenir; yeni gelenler de öyle olur.

    Bunu, sütunları ayrı ayrı karıştırınca yinelenmenin sürmesinden anlarız. Onlar kopya sayılmaz.
    """
    rng, rows = np.random.default_rng(0), len(columns[0])
    found, groups = np.unique(sum(columns), return_inverse=True)
    distinct, by_chance = len(found), len(np.unique(sum(map(rng.permutation, columns))))
    is_chance = rows - by_chance >= (rows - distinct) / 2 and distinct >= 0.75 * by_chance
    return np.arange(rows) if distinct < FEW or (is_chance and not never_by_chance) else groups


def linked(groups: Array, copies: Array) -> Array:
    """Ortak bir kopyası olan gruplar birleşir."""
    parent = list(range(groups.max() + 1))

    def root(group: int) -> int:
        while parent[group] != group:
            parent[group] = group = parent[parent[group]]
        return group

    seen: dict[int, int] = {}
    for group, copy in zip(groups.tolist(), copies.tolist(), strict=True):
        parent[root(group)] = root(seen.setdefault(copy, group))
    return np.array([root(group) for group in groups.tolist()])
