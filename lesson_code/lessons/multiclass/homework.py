"""Softmax dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question


@question("softmax", "Yumuşak etiketler ve sınıf ağırlıkları")
def yumusak_etiket(dice: Dice) -> Assignment | None:
    heat, share = dice.size(1.3, 3, 0.05), dice.size(0.08, 0.3, 0.01)
    to_all, by_weight = dice.random() < 0.5, dice.random() < 0.5

    def data(dice: Dice) -> Data:
        y = np.array(dice.sample([0, 0, 0, 1, 1, 2, 2, 3, 3], 6))
        weights = np.array([dice.size(0.5, 3) for _ in range(4)])
        return {"Z": table(dice, 6, 4, size=3), "y": y, "agirlik": weights}

    def solve(slip: str, Z: Array, y: Array, agirlik: Array) -> list[Any]:
        E, Y, K = np.exp(Z / heat), np.eye(len(agirlik))[y], len(agirlik)
        P = E / E.sum(axis=0 if slip == "axis" else 1, keepdims=True)
        spread = 1 / K if to_all != (slip == "spread") else (1 - Y) / (K - 1)
        target = (1 - share) * Y + share * spread
        k = agirlik[y, None] / (agirlik[y].sum() if by_weight != (slip == "total") else len(y))
        dZ = (P - (Y if slip == "hard" else target)) * (1 / len(y) if slip == "even" else k)
        return [P, -np.sum(k * target * np.log(P)), dZ if slip == "heat" else dZ / heat]

    others = "doğru sınıf da içinde olmak üzere bütün sınıflara" if to_all else "öteki sınıflara"
    divisor = "örneklerin ağırlıklarının toplamına" if by_weight else "örnek sayısına"
    text = [
        "`Z`'nin her satırı bir örneğin logitleri; `y`, doğru sınıfların numaraları. Ağ kendinden "
        "fazla emin olmasın diye hedefi yumuşatıyoruz. Hedef matrisi Y, Z ile aynı şekildedir. "
        f"Her satırında doğru sınıfa 1 − α yazılır, kalan α ise {others} eşit dağıtılır. Softmax "
        "da logitleri önce τ'ya böler:",
        formulas("P = softmax(Z / τ)", "bir örneğin kaybı = −Σ Y · ln(P)"),
        "Bir örneğin ağırlığı, doğru sınıfının `agirlik` dizisindeki değeridir. Her örneğin "
        f"kaybını ağırlığıyla çarp, çarpımları topla ve {divisor} böl; L budur. Gradyanı önce "
        "kâğıt üzerinde bul.",
        constants({"α": share, "τ": heat}),
    ]
    asked = {
        "P": (2, "olasılıklar"),
        "L": (3, "kayıp"),
        "dZ": (5, "L'nin Z'ye göre gradyanı"),
    }
    mistakes = {
        "axis": "Softmax, satırlar yerine sütunlar üzerinden alınmış.",
        "spread": "α yanlış sayıda sınıfa dağıtılmış.",
        "total": "Bölende, örnek sayısı ile ağırlıkların toplamı karıştırılmış.",
        "hard": "Gradyanda yumuşatılmamış etiketler kullanılmış.",
        "even": "Gradyanda sınıf ağırlıkları unutulmuş.",
        "heat": "Gradyan τ'ya bölünmemiş.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
