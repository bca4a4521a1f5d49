"""Model değerlendirme dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas
from ...exercises.questions import Dice, question


@question("model-degerlendirme", "En ucuz karar eşiği")
def ucuz_esik(dice: Dice) -> Assignment | None:
    band, look = dice.size(0.08, 0.2, 0.01), dice.randint(2, 4)
    alarm, miss = dice.randint(7, 14), dice.randint(16, 35)

    def data(dice: Dice) -> Data:
        y = np.array([int(dice.random() < 0.35) for _ in range(60)])
        # Olasılıklar 5 ile biter; böylece hiçbiri bir eşiğin tam üstüne düşmez.
        p = [int(100 * dice.betavariate(2 + 2 * each, 4 - 2 * each)) / 100 + 0.005 for each in y]
        return {"p": np.round(p, 3), "y": y, "esikler": np.arange(25, 85, 5) / 100}

    def solve(slip: str, p: Array, y: Array, esikler: Array) -> list[Any] | None:
        high = esikler[:, None] + (band if slip == "side" else 0)
        dropped, passed = p >= high, p < high - band
        missed = (~dropped if slip == "twice" else passed) & (y == 1)
        counts = np.stack([dropped & (y == 0), missed, ~dropped & ~passed], axis=1).sum(axis=2)
        costs = counts @ ([miss, alarm, look] if slip == "swapped" else [alarm, miss, look])
        if not slip and np.sum(costs == costs.min()) > 1:
            return None
        best = costs.argmax() if slip == "most" else costs.argmin()
        return [counts, costs, best if slip == "index" else esikler[best]]

    text = [
        "Bir model, her parçaya bozuk olma olasılığı `p` veriyor; `y`, gerçekten bozuk olanlarda "
        "1. Fabrika, t eşiğiyle üç karardan birini veriyor:",
        formulas(
            "p ≥ t          parça atılır",
            "t − d ≤ p < t  ustaya gider",
            "p < t − d      müşteriye gider",
        ),
        "Atılan her sağlam parça A liraya, müşteriye giden her bozuk parça B liraya mal oluyor. "
        "Usta hiç yanılmıyor, ama baktığı her parça için C lira alıyor. `esikler` dizisindeki her "
        "eşiği dene.",
        constants({"d": band, "A": alarm, "B": miss, "C": look}),
    ]
    asked = {
        "sayilar": (4, "her eşiğe bir satır: [atılan sağlam, müşteriye giden bozuk, ustaya giden]"),
        "maliyetler": (4, "her eşiğin toplam maliyeti"),
        "esik": (2, "maliyeti en düşük eşiğin değeri"),
    }
    mistakes = {
        "side": "Ustaya giden aralık, eşiğin altına değil üstüne konmuş.",
        "twice": "Ustaya giden bozuk parçalar da müşteriye gitmiş sayılmış.",
        "swapped": "Atılan sağlam parçanın maliyeti ile giden bozuğunki karıştırılmış.",
        "most": "En ucuz eşik yerine en pahalısı seçilmiş.",
        "index": "Eşiğin değeri yerine dizideki sırası verilmiş.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
