"""Dikkat dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question


@question("dikkat", "Yakına bakan dikkat")
def yakin_dikkat(dice: Dice) -> Assignment | None:
    cap, fade, window = dice.size(1.2, 3), dice.size(0.1, 0.6, 0.02), dice.randint(1, 3)

    def data(dice: Dice) -> Data:
        given = {"Q": table(dice, 6, 3, size=2), "K": table(dice, 6, 3, size=2)}
        return given | {"V": table(dice, 6, 2), "dA": table(dice, 6, 2)}

    def solve(slip: str, Q: Array, K: Array, V: Array, dA: Array) -> list[Any]:
        scale = 1 if slip == "unscaled" else np.sqrt(Q.shape[1])
        apart = np.abs(np.subtract(*np.indices((len(Q), len(K)))))
        bent = np.tanh(Q @ K.T / (cap * scale))
        E = np.exp(cap * bent - fade * apart)
        seen = E * (apart <= window)
        P = seen / (E if slip == "after" else seen).sum(axis=1, keepdims=True)
        dP = dA @ V.T
        dS = P * (1 - P) * dP if slip == "own" else P * (dP - np.sum(P * dP, 1, keepdims=True))
        dS = dS * (1 if slip == "tanh" else 1 - bent**2) / (1 if slip == "scale" else scale)
        return [P @ V, P.T @ dA, dS @ K, (dS if slip == "turned" else dS.T) @ Q]

    text = [
        "Bu dikkat katmanı puanlarını sınırlar ve uzaktaki konumlara daha az bakar. `Q`, `K` ve "
        "`V` dizilerinde her satır bir konum; d, Q'nun sütun sayısı. i. konumun j. konuma verdiği "
        "puan:",
        formulas("u = Q[i] @ K[j] / √d", "puan = c · tanh(u / c) − λ · |i − j|"),
        "Her konum yalnızca |i − j| ≤ w olan konumlara bakar: softmax onların puanlarıyla alınır, "
        "ötekilerin ağırlığı sıfırdır. Çıktı, V'nin satırlarının bu ağırlıklarla toplamıdır. `dA`, "
        "kaybın çıktıya göre gradyanıdır.",
        constants({"c": cap, "λ": fade, "w": window}),
    ]
    asked = {
        "A": (2, "çıktı"),
        "dV": (2, "kaybın V'ye göre gradyanı"),
        "dQ": (3, "kaybın Q'ya göre gradyanı"),
        "dK": (3, "kaybın K'ye göre gradyanı"),
    }
    mistakes = {
        "unscaled": "Puanlar √d'ye bölünmemiş.",
        "after": "Uzak konumlar softmax'tan sonra silinmiş; ağırlıkların toplamı 1 etmiyor.",
        "own": "Softmax'ın türevinde, bir puanın öteki ağırlıklara etkisi unutulmuş.",
        "tanh": "tanh'ın eğimiyle çarpılmamış.",
        "scale": "Geri geçişte √d'ye bölünmemiş.",
        "turned": "K'nin gradyanında, puanların gradyanının devriği alınmamış.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
