"""Momentum ve Adam dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question

RULES: dict[str, Any] = {
    "β₂ · v + (1 − β₂) · (g − m)²": lambda v, g, m, b: b * v + (1 - b) * (g - m) ** 2,
    "max(v, β₂ · v + (1 − β₂) · g²)": lambda v, g, m, b: np.maximum(v, b * v + (1 - b) * g**2),
    "max(β₂ · v, (1 − β₂) · g²)": lambda v, g, m, b: np.maximum(b * v, (1 - b) * g**2),
    "β₂ · v + (1 − β₂) · |g · m|": lambda v, g, m, b: b * v + (1 - b) * np.abs(g * m),
}


@question("momentum-ve-adam", "Adam'ın bir akrabası")
def eniyileyici(dice: Dice) -> Assignment | None:
    rule, steps = dice.choice(list(RULES)), dice.randint(8, 14)
    lr, decay, eps = (
        dice.size(0.05, 0.12, 0.01),
        dice.size(0.1, 0.4, 0.05),
        dice.size(0.1, 0.3, 0.05),
    )
    beta1, beta2 = dice.size(0.6, 0.85, 0.01), dice.size(0.88, 0.96, 0.01)

    def data(dice: Dice) -> Data:
        return {"X": table(dice, 8, 4, size=2), "y": table(dice, 8, size=3), "w": table(dice, 4)}

    def solve(slip: str, X: Array, y: Array, w: Array) -> list[Any]:
        m = v = np.zeros_like(w)
        path = []
        for t in range(1, steps + (slip != "short")):
            if slip == "reset":
                m = v = np.zeros_like(w)
            g = 2 * X.T @ (X @ w - y) / len(y) + (decay * w if slip == "l2" else 0)
            m = beta1 * m + (1 - beta1) * g
            v = RULES[rule](v, g, m, beta2) if slip != "adam" else beta2 * v + (1 - beta2) * g**2
            power = {"raw": np.inf, "counter": 1}.get(slip, t)
            m_hat, v_hat = m / (1 - beta1**power), v / (1 - beta2**power)
            size = np.sqrt(v_hat + eps) if slip == "root" else np.sqrt(v_hat) + eps
            w = (1 if slip == "l2" else 1 - lr * decay) * w - lr * m_hat / size
            path.append(w)
        return [path[0], m, v, w]

    text = [
        "Bu eniyileyici Adam'dan iki yerde ayrılır: v başka bir kuralla güncellenir, ağırlıklar da "
        "her adımda biraz küçülür. Onunla, N örnekli bir doğrusal modeli T adım eğit. m ile v "
        "sıfırdan, t ise 1'den başlar. Her adımda şu satırlar sırayla uygulanır; @ dışındaki "
        "işlemler eleman eleman yapılır:",
        formulas(
            "g = 2 · X.T @ (X @ w − y) / N",
            "m = β₁ · m + (1 − β₁) · g",
            f"v = {rule}",
            "m_hat = m / (1 − β₁ᵗ)",
            "v_hat = v / (1 − β₂ᵗ)",
            "w = (1 − η · λ) · w − η · m_hat / (√(v_hat) + ε)",
        ),
        constants({"η": lr, "λ": decay, "ε": eps, "β₁": beta1, "β₂": beta2, "T": steps}),
    ]
    asked = {
        "ilk": (2, "ilk adımdan sonra w"),
        "m": (2, "T adımdan sonra m"),
        "v": (2, "T adımdan sonra v"),
        "son": (4, "T adımdan sonra w"),
    }
    mistakes = {
        "adam": "v, yeni kuralla değil Adam'ınkiyle güncellenmiş.",
        "raw": "Yanlılık düzeltmesi yapılmamış.",
        "counter": "Düzeltmede t hep 1 alınmış.",
        "root": "ε karekökün içine konmuş.",
        "l2": "Ağırlıklar küçültülecek yerde gradyana λw eklenmiş.",
        "reset": "m ile v her adımda sıfırlanmış.",
        "short": "T yerine T − 1 adım atılmış.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
