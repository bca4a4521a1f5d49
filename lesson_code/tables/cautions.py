"""Bir sonuca güvenmemek için nedenler. Modelle kaydedildikleri için hiçbir etiketi anmazlar."""

from collections.abc import Iterator

import numpy as np

from ..checks import Array
from . import words
from .plan import CATEGORY, NUMBER, TICK
from .questions import spelled
from .reading import Table
from .splits import Splitter
from .suspects import suspects

FEW_ROWS = 100
NO_BETTER = "İki model de hep aynı yanıtı vermekten açıkça iyi değil."
RARE = 20  # bir sınıfın satır sayısı


def cautions(
    table: Table, rule: Splitter, test: Array, guesses: dict[str, Array], chosen: str
) -> Iterator[str]:
    if (rows := len(table.y)) < FEW_ROWS:
        again = " Birkaç tohumla dene." * (rule.time is None)
        yield f"{rows} satır az; test sonucu büyük ölçüde şansa bağlı.{again}"
    truth, groups = table.y[test], np.unique(rule.groups[test], return_inverse=True)[1]
    errors = {
        name: own != truth if table.classes else (own - truth) ** 2 for name, own in guesses.items()
    }

    def beats(name: str, rival: str) -> bool:
        """Fark, grupların arasındaki oynamanın açıklayacağından büyük mü?"""
        gains = np.bincount(groups, errors[rival] * 1.0 - errors[name])
        return bool(gains.mean() > 2 * gains.std() / np.sqrt(len(gains)))

    if not (beats("ağ", "hep aynı yanıt") or beats("doğrusal model", "hep aynı yanıt")):
        yield NO_BETTER
    if "son değer" in errors and not beats(chosen, "son değer"):
        yield "Seçilen model, bilinen son değeri yinelemekten açıkça iyi değil."
    if not table.classes and errors[chosen].mean() < 1e-6 * errors["hep aynı yanıt"].mean():
        yield "Etiket, öteki sütunlardan tam hesaplanıyor. Hepsini tahmin anında bilecek misin?"
    for doubt in suspects(table.grid, table.plan, table.X, table.y, table.person):
        told = doubt.answers[0].keywords if doubt.answers else {}
        if rule.time is None or "group" not in told:
            yield doubt.text + f" read_table için: {spelled(told)}" * bool(told.keys() - {"values"})
    if table.classes:
        counts = np.bincount(table.y, minlength=len(table.classes))
        is_rare = (counts < counts.max() / 10) | (counts < min(RARE, counts.max() / 2))
        if rare := [f"{table.classes[k]} ({counts[k]} satır)" for k in np.flatnonzero(is_rare)]:
            yield f"Seyrek sınıf: {words.some(rare)}. Doğruluk yanıltır; karışıklık matrisine bak."
    once = np.unique(rule.groups, return_index=True)[1]  # kopyalar hep birbirini ele verir
    spans = list(table.plan.spans())
    for column, span in spans:
        if column.kind in (NUMBER, CATEGORY, TICK) and len(spans) > 1:
            part = table.X[once, span]
            if _gives_away(part, table.y[once], column.kind, len(table.classes)):
                yield (
                    f"{column.name!r} sütunu etiketi tek başına ele veriyor. Tahmin anında "
                    f"bilinmeyecekse onu çıkar: {spelled({'drop': [column.name]})}."
                )


def _gives_away(part: Array, y: Array, kind: str, classes: int) -> bool:
    """Satırları bu sütuna göre dizince komşuların etiketleri hemen hep aynıysa."""
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~np.isnan(part[:, 0])))
    if len(rows) < 20:
        return False
    x, y = part[rows, 0], y[rows]
    if kind == CATEGORY:  # değerler, ortalama etiketlerine göre dizilir
        places = part.argmax(axis=1)[rows]
        if len(np.unique(places)) > len(rows) / 3:
            return False
        x = (np.bincount(places, y) / np.maximum(np.bincount(places), 1))[places]
    steps, by_chance = np.diff(y[np.argsort(x, kind="stable")]), np.diff(y)
    if not classes:
        return bool(np.sum(steps**2) < 0.01 * np.sum(by_chance**2))
    changes, least = np.count_nonzero(steps), classes - 1
    return bool(changes - least < 0.02 * (np.count_nonzero(by_chance) - least - 5))
