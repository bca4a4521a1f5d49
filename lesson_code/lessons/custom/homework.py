"""Kendi katmanın dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question


def _gated(z: Array, a: Array, c: float) -> tuple[Array, ...]:
    s = 1 / (1 + np.exp(-c * a * z))
    return z * s, s, z * s * (1 - s), c * a, c * z


def _wavy(z: Array, a: Array, c: float) -> tuple[Array, ...]:
    return z + np.sin(a * z) ** 2 / c, np.ones_like(z), np.sin(2 * a * z) / c, a, z


def _levelling(z: Array, a: Array, c: float) -> tuple[Array, ...]:
    root = np.sqrt(c + a * z**2)
    return z / root, 1 / root, -z / (2 * root**3), 2 * a * z, z**2


def _capped(z: Array, a: Array, c: float) -> tuple[Array, ...]:
    u = np.exp(a * z) / c
    return z * np.tanh(u), np.tanh(u), z * (1 - np.tanh(u) ** 2), a * u, z * u


# Hepsinde bir iç ifade, u, vardır. Sırayla: f; u sabitken ∂f/∂z; ∂f/∂u; ∂u/∂z; ∂u/∂a.
ACTIVATIONS = {
    "z · σ(c · a · z)": _gated,
    "z + sin(a · z)² / c": _wavy,
    "z / √(c + a · z²)": _levelling,
    "z · tanh(exp(a · z) / c)": _capped,
}
NOTES = {_gated: " σ, sigmoid fonksiyonudur.", _wavy: " sin(u)'nun türevi cos(u)'dur."}


@question("kendi-katmanin", "Öğrenen bir aktivasyon")
def aktivasyon(dice: Dice) -> Assignment | None:
    formula, c = dice.choice(list(ACTIVATIONS)), dice.size(1.2, 3, 0.01)

    def data(dice: Dice) -> Data:
        a = np.round(1 + table(dice, 4, size=0.6), 2)
        return {"Z": table(dice, 6, 4, size=2), "a": a, "dA": table(dice, 6, 4)}

    def solve(slip: str, Z: Array, a: Array, dA: Array) -> list[Any]:
        f = ACTIVATIONS[formula]
        A = f(Z, a, c)[0]
        _, direct, outer, by_z, by_a = f(A if slip == "output" else Z, a, c)
        slope = (0 if slip == "direct" else direct) + outer * (1 if slip == "inner" else by_z)
        dA = np.ones_like(dA) if slip == "local" else dA
        shares = dA * outer * by_a
        return [A, dA * slope, shares.mean(0) if slip == "mean" else shares.sum(0)]

    text = [
        "Kitaplıkta olmayan bir aktivasyon katmanının ileri ve geri geçişini yaz. Katman, `Z`'nin "
        "her elemanına aşağıdaki fonksiyonu uygular. `a` öğrenilen bir parametredir; her sütun "
        "için bir değeri vardır.",
        formulas(f"f = {formula}"),
        "`dA`, kaybın katmanın çıktısına göre gradyanıdır. f'nin z'ye ve a'ya göre türevlerini "
        "önce kâğıt üzerinde bul." + NOTES.get(ACTIVATIONS[formula], ""),
        constants({"c": c}),
    ]
    asked = {
        "A": (2, "katmanın çıktısı"),
        "dZ": (4, "kaybın Z'ye göre gradyanı"),
        "da": (4, "kaybın a'ya göre gradyanı"),
    }
    mistakes = {
        "local": "Yerel türev, gelen gradyanla (dA) çarpılmamış.",
        "output": "Türevin formülüne girdi yerine çıktı konmuş.",
        "direct": "z formülde iki yerde geçiyor; dıştaki z'nin payı unutulmuş.",
        "inner": "Zincir kuralında iç ifadenin türeviyle çarpılmamış.",
        "mean": "a'nın gradyanında örnekler toplanacak yerde ortalanmış.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
