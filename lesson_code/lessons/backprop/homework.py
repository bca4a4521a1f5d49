"""Geri yayılım dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question

# Her kaybın yazılışı; sonra değeri ve türevi.
LOSSES: dict[str, Any] = {
    "√(c + e²)": lambda e, c: (np.sqrt(c + e**2), e / np.sqrt(c + e**2)),
    "ln(1 + e² / c)": lambda e, c: (np.log(1 + e**2 / c), 2 * e / (c + e**2)),
    "e² / √(c + e²)": lambda e, c: (
        e**2 / np.sqrt(c + e**2),
        e * (2 * c + e**2) / (c + e**2) ** 1.5,
    ),
    "ln(exp(c · e) + exp(−e))": lambda e, c: (
        np.log(np.exp(c * e) + np.exp(-e)),
        (c * np.exp(c * e) - np.exp(-e)) / (np.exp(c * e) + np.exp(-e)),
    ),
}


@question("geri-yayilim", "Başka bir kayıpla doğru uydurmak")
def dogru_uydur(dice: Dice) -> Assignment | None:
    formula, c = dice.choice(list(LOSSES)), dice.size(1.2, 2.5, 0.05)
    lr, steps = dice.size(0.05, 0.15, 0.01), dice.randint(8, 14)

    def data(dice: Dice) -> Data:
        x = np.round(1 + table(dice, 12), 2)
        y = np.round(dice.size(1.5, 2.5) * x + table(dice, 12, size=0.5), 2)
        y[dice.randrange(12)] += 5
        return {"x": x, "y": y.round(2), "w": dice.signed(0.2, 0.6), "b": dice.signed(0.2, 0.6)}

    def solve(slip: str, x: Array, y: Array, w: float, b: float) -> list[Any]:
        def gradient(w: float, b: float) -> Array:
            e = w * x + b - y
            de = 2 * e if slip == "square" else LOSSES[formula](e, c)[1]
            de = de if slip == "sum" else de / len(x)
            return np.array([np.sum(de if slip == "input" else de * x), np.sum(de)])

        loss, first = np.mean(LOSSES[formula](w * x + b - y, c)[0]), gradient(w, b)
        for _ in range(steps - (slip == "short")):
            dw, db = first if slip == "stale" else gradient(w, b)
            w -= lr * dw
            b -= lr * (gradient(w, b)[1] if slip == "order" else db)
        return [loss, first, np.array([w, b])]

    text = [
        "`x` ile `y` aynı uzunlukta iki dizi, `w` ile `b` birer sayı. Örneklerden biri doğrunun "
        "çok uzağında; karesel hata ona gereğinden çok önem verirdi. Bu yüzden her örneğin "
        "kaybını başka bir formülle ölçüyoruz. L, bu kayıpların ortalaması:",
        formulas("e = w · x + b − y", f"kayıp = {formula}"),
        "Türevi önce kâğıt üzerinde, zincir kuralıyla bul. ln(u), exp(u) ve √u'nun türevleri "
        "sırayla 1 / u, exp(u) ve 1 / (2√u). Sonra verilen `w` ve `b` ile başla; η öğrenme "
        "oranıyla T adım gradyan inişi yap.",
        constants({"c": c, "η": lr, "T": steps}),
    ]
    asked = {
        "L": (2, "başlangıçtaki kayıp"),
        "gradyan": (4, "başlangıçta [∂L/∂w, ∂L/∂b]"),
        "son": (4, "T adımdan sonra [w, b]"),
    }
    mistakes = {
        "square": "Yeni kaybın türevi yerine karesel hatanınki, 2e kullanılmış.",
        "sum": "Gradyanda ortalama yerine toplam alınmış.",
        "input": "w'nin türevi girdiyle, x ile çarpılmamış.",
        "stale": "Gradyan her adımda yeniden hesaplanmamış.",
        "order": "b'nin türevi, w güncellendikten sonra hesaplanmış.",
        "short": "T yerine T − 1 adım atılmış.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
