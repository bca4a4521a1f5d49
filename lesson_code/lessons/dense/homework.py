"""Yoğun katman dersinin ödevi. Vekil eğim bir türev değildir; sayısal türevle bulunamaz."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question

SLOPES: dict[str, Any] = {
    "1 / (1 + c · |U|)²": lambda U, c: 1 / (1 + c * np.abs(U)) ** 2,
    "1 / (1 + c · U²)": lambda U, c: 1 / (1 + c * U**2),
    "exp(−c · U²)": lambda U, c: np.exp(-c * U**2),
    "exp(−c · |U|)": lambda U, c: np.exp(-c * np.abs(U)),
}


@question("yogun-katman", "Basamaklı nöronlardan geri geçmek")
def vekil_egim(dice: Dice) -> Assignment | None:
    formula, c = dice.choice(list(SLOPES)), dice.size(0.5, 2.5, 0.05)
    threshold = dice.signed(0.1, 0.5, 0.01)

    def data(dice: Dice) -> Data:
        shapes = {"X": (6, 3), "Y": (6, 2), "W1": (3, 4), "b1": (4,), "W2": (4, 2)}
        return {name: table(dice, *shape) for name, shape in shapes.items()}

    def solve(slip: str, X: Array, Y: Array, W1: Array, b1: Array, W2: Array) -> list[Any] | None:
        U = X @ W1 + b1 - threshold
        if np.abs(U).min() < 0.001:  # yuvarlama, nöronu basamağın öbür yanına atabilir
            return None
        H = (U > 0) * 1.0
        P = H @ W2
        dP = (1 if slip == "two" else 2) * (P - Y) / (len(Y) if slip == "rows" else Y.size)
        at = {"shift": U + threshold, "output": H}.get(slip, U)
        dU = dP @ W2.T * (1 if slip == "slope" else SLOPES[formula](at, c))
        return [P, H.T @ dP, X.T @ dU, dU.mean(0) if slip == "mean" else dU.sum(0)]

    text = [
        "Bu ağın gizli nöronları ya 0 ya 1 verir. `X` ile `Y` dizilerinde her satır bir örnek; "
        "kayıp, bütün elemanların ortalaması (ort):",
        formulas(
            "U = X @ W1 + b1 − θ", "H = U > 0 ise 1, değilse 0", "P = H @ W2", "L = ort((P − Y)²)"
        ),
        "Basamağın türevi hemen her yerde sıfırdır; gerçek gradyanla ilk katman hiç öğrenemez. "
        "Geri geçişte basamağın türevi yerine şu vekil eğimi kullan:",
        formulas(f"eğim = {formula}"),
        constants({"θ": threshold, "c": c}),
    ]
    asked = {
        "P": (2, "ağın çıktısı"),
        "dW2": (2, "W2'nin gradyanı"),
        "dW1": (4, "W1'in gradyanı"),
        "db1": (2, "b1'in gradyanı"),
    }
    mistakes = {
        "two": "Karenin türevindeki 2 çarpanı unutulmuş.",
        "rows": "Gradyan, eleman sayısına değil örnek sayısına bölünmüş.",
        "slope": "Vekil eğimle çarpılmamış.",
        "shift": "Eğim hesaplanırken θ çıkarılmamış.",
        "output": "Eğimin formülüne U yerine H konmuş.",
        "mean": "Sabit terimin gradyanında örnekler toplanacak yerde ortalanmış.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
