"""Okunmuş bir tabloda kuşku uyandıranlar. Hiçbiri değiştirilmez; yalnızca yerleri söylenir."""

from collections.abc import Iterator

import numpy as np

from ..checks import Array
from . import applying, kinds, words
from .grid import Grid
from .plan import CATEGORY, GROUP, NUMBER, Plan
from .questions import Question, ask

WILD = 10  # bir etiket, ötekilerin aralığının bu kadar katı uzaktaysa söylenir
GAP = 2.5  # bir sayıyla ötekilerin arasında, onların aralığının bu kadar katı boşluk varsa
LOOKED_AT = 12  # kişiyi gösteren sütun, tablonun başında olur


def suspects(
    grid: Grid, plan: Plan, X: Array, y: Array, person: tuple[str, bool]
) -> Iterator[Question]:
    """Metinler modelle birlikte kaydedilir; bu yüzden hücrelerin değerini anmazlar."""
    if not plan.label.categories and (lines := grid.lines[_wild(y)].tolist()):
        text = f"Etiketi ötekilerden çok uzak; satır numarası: {words.some(lines)}."
        yield ask(f"{text} Yanlış yazılmışsa düzelt.", ("Çıkar", {"skip": lines}))
    for column, span in plan.spans():
        if column.kind == NUMBER and (odd := _cut_off(X[:, span.start])).any():
            raw, lines = grid.tally(column.name), grid.lines[odd].tolist()
            texts = dict.fromkeys(raw.texts[k] for k in raw.codes[odd].tolist())
            text = f"{column.name!r} sütununda ötekilerden kopuk sayılar var; satır numarası: "
            text += f"{words.some(lines)}. Birimleri başka olabilir, ya da boş hücre demektirler."
            blank = "Boş say", {"values": {column.name: texts}}
            yield ask(text, *[blank] * (len(texts) <= 30))
    name, is_sure = person
    if name and not is_sure:
        text = f"{name!r} değeri aynı olan satırlar aynı kişiye ya da nesneye ait gibi. Model "
        text += "başkalarında kullanılacaksa onları bir arada tut, yoksa sonuç fazla iyi çıkar."
        yield ask(text, ("Grup yap", {"group": name}))


def _wild(y: Array) -> Array:
    if len(y) < 10:
        return np.zeros(len(y), bool)
    ranked, trim = np.sort(y), max(1, len(y) // 20)
    low, high = ranked[trim], ranked[-1 - trim]
    return (high > low) & (np.maximum(low - y, y - high) > WILD * (high - low))


def _cut_off(x: Array) -> Array:
    """Santimetrelerin arasındaki 1,63 ya da ölçümlerin arasındaki −999."""
    values = np.unique(x[~np.isnan(x)])
    if len(values) >= 12:
        at = int(np.diff(values).argmax())
        for bulk, odd in ((values[: at + 1], x > values[at]), (values[at + 1 :], x <= values[at])):
            is_apart = len(bulk) >= 10 and values[at + 1] - values[at] > GAP * np.ptp(bulk)
            if is_apart and odd.mean() < 0.15:
                return odd
    return np.zeros(len(x), bool)


def find_person(grid: Grid, plan: Plan, X: Array, y: Array) -> tuple[str, bool]:
    """Her değeri birkaç satırda geçen, o satırlarda etiketi ya da ölçüleri sabit olan sütun.

    İkisi birden sabitse eminizdir: model, kişiyi tanıyıp etiketini ezberleyebilir.
    """
    if any(column.kind == GROUP for column in plan.columns):
        return "", False
    amounts = {c.name: X[:, span.start] for c, span in plan.spans() if c.kind == NUMBER}
    amounts = dict([*amounts.items()][:LOOKED_AT])
    for column in plan.columns[:LOOKED_AT]:
        if column.kind not in (NUMBER, CATEGORY) and column.why != kinds.NAMES:
            continue
        tally = applying.tally_of(grid, column, plan)
        distinct = len(tally.values)
        first = np.unique(tally.codes, return_index=True)[1]
        if column.kind == CATEGORY and distinct >= 5 and kinds.is_person(column.name):
            return column.name, np.array_equal(y, y[first][tally.codes])
        if not 10 <= distinct <= len(y) / 2 or np.any(amounts.get(column.name, y[:0]) % 1):
            continue
        others = [own for name, own in amounts.items() if name != column.name]
        steady = [np.array_equal(own, own[first][tally.codes], True) for own in (y, *others)]
        if all(steady[1:]):  # satırlar birbirinin kopyasıdır; onları bölme zaten ayırmaz
            continue
        ranked = y[first][np.argsort(tally.amounts)]  # geçme notu da etiketi belirler, ama düzgünce
        is_jumpy = np.mean(np.diff(ranked) ** 2.0) > 0.5 * np.var(ranked)
        traits = sum(
            s and len(np.unique(own)) >= 5 for s, own in zip(steady[1:], others, strict=True)
        )
        if (steady[0] and (is_jumpy or column.kind != NUMBER)) or traits >= 2:
            return column.name, bool(steady[0] and (traits or column.kind == NUMBER))
    return "", False
