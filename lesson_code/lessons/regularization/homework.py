"""Düzenlileştirme dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question

# Her cezanın yazılışı; sonra değeri ve s'ye göre türevi.
PENALTIES: dict[str, Any] = {
    "√(c + s)": lambda s, c: (np.sqrt(c + s), 0.5 / np.sqrt(c + s)),
    "ln(1 + s / c)": lambda s, c: (np.log(1 + s / c), 1 / (c + s)),
    "s / (c + s)": lambda s, c: (s / (c + s), c / (c + s) ** 2),
}


@question("duzenlilestirme", "Ağırlıkları topluca cezalandırmak")
def grup_cezasi(dice: Dice) -> Assignment | None:
    formula, axis = dice.choice(list(PENALTIES)), dice.randrange(2)
    c, strength = dice.size(0.4, 1.5, 0.05), dice.size(0.1, 0.4, 0.01)
    lr, steps = dice.size(0.1, 0.3, 0.02), dice.randint(8, 14)

    def data(dice: Dice) -> Data:
        return {"X": table(dice, 8, 4, size=2), "Y": table(dice, 8, 3), "W": table(dice, 4, 3)}

    def solve(slip: str, X: Array, Y: Array, W: Array) -> list[Any]:
        def penalty(W: Array) -> tuple[float, Array]:
            s = np.sum(W**2, axis=1 - axis if slip == "axis" else axis, keepdims=True)
            value, slope = PENALTIES[formula](s, c)
            dW = {"l2": 2 * W, "two": slope * W}.get(slip, 2 * slope * W)
            total = value.sum() if slip == "bare" else strength * value.sum()
            return total, dW if slip in ("strength", "bare") else strength * dW

        first = penalty(W)
        for _ in range(steps):
            g = 2 * X.T @ (X @ W - Y) / (len(Y) if slip == "rows" else Y.size)
            W = W - lr * (g if slip == "unused" else g + penalty(W)[1])
        return [*first, W]

    group, effect = [("sütunu", "çıktının"), ("satırı", "girdinin")][axis]
    text = [
        f"L2 cezası her ağırlığa ayrı bakar. Buradaki ceza ise bir {effect} bütün ağırlıklarına "
        f"birlikte bakıyor. `W`'nin her {group} bir grup; s, o gruptaki ağırlıkların kareleri "
        "toplamı. R, grupların cezaları toplamının λ katı. ort, bütün elemanların ortalaması:",
        formulas(f"ceza = {formula}", "L = ort((X @ W − Y)²) + R"),
        "R'nin gradyanını önce kâğıt üzerinde bul. Sonra L'yi küçültmek için η öğrenme oranıyla T "
        "adım gradyan inişi yap.",
        constants({"c": c, "λ": strength, "η": lr, "T": steps}),
    ]
    asked = {
        "R": (2, "başlangıçtaki toplam ceza"),
        "dR": (4, "başlangıçta R'nin W'ye göre gradyanı"),
        "son": (4, "T adımdan sonra W"),
    }
    mistakes = {
        "axis": "Gruplar yanlış eksende toplanmış.",
        "l2": "Yeni cezanın gradyanı yerine L2 cezasınınki kullanılmış.",
        "two": "s'nin türevindeki 2 çarpanı unutulmuş.",
        "strength": "Cezanın gradyanı λ ile çarpılmamış.",
        "bare": "Ceza da gradyanı da λ ile çarpılmamış.",
        "rows": "Verinin gradyanı, eleman sayısına değil örnek sayısına bölünmüş.",
        "unused": "Adım atılırken cezanın gradyanı eklenmemiş.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
