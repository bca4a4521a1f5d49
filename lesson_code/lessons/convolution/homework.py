"""Evrişim dersinin ödevi."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question


@question("evrisim", "Aralıklı ve kenardan dolanan evrişim")
def aralikli_evrisim(dice: Dice) -> Assignment | None:
    strides, gaps = ([dice.randint(1, 3) for _ in range(2)] for _ in range(2))
    shifts = [dice.randint(1, 4) for _ in range(2)]

    def data(dice: Dice) -> Data:
        return {"X": table(dice, 7, 8), "K": table(dice, 3, 3), "dA": table(dice, 4, 4)}

    def solve(slip: str, X: Array, K: Array, dA: Array) -> list[Any]:
        s, d = (gaps, strides) if slip == "swapped" else (strides, gaps)
        i, j, u, v = np.indices((*dA.shape, *K.shape))
        rows, columns = s[0] * i + d[0] * u - shifts[0], s[1] * j + d[1] * v - shifts[1]
        at = rows % X.shape[0], columns % X.shape[1]
        seen = (rows == at[0]) & (columns == at[1]) if slip == "zeros" else 1
        patches, dX = X[at] * seen, np.zeros_like(X)
        shares = dA[i, j] * (K[::-1, ::-1] if slip == "flipped" else K) * seen
        if slip == "assigned":
            dX[at] = shares
        else:
            np.add.at(dX, at, shares)
        dK = np.sum(patches * dA[i, j], axis=(0, 1)) / (dA.size if slip == "mean" else 1)
        return [np.sum(patches * K, axis=(2, 3)), dK, dX]

    text = [
        "Tek kanallı bir `X` resminde `K` süzgecini gezdir. Süzgeç, resmin p piksel dışından "
        "başlar, s piksellik adımlarla ilerler ve d piksel aralıkla bakar. s₁, d₁ ve p₁ düşey; s₂, "
        "d₂ ve p₂ yatay yön içindir. Resmin bir kenarından taşan süzgeç, karşı kenarından girer. "
        "Çıktı `dA` ile aynı şekildedir. Satırlar da sütunlar da 0'dan sayılır; toplam, süzgecin "
        "bütün elemanları üzerinden alınır:",
        formulas(
            "r = (s₁ · i + d₁ · u − p₁) % yükseklik",
            "c = (s₂ · j + d₂ · v − p₂) % genişlik",
            "A[i, j] = Σ K[u, v] · X[r, c]",
        ),
        "`dA`, kaybın A'ya göre gradyanıdır. İleri ve geri geçişi yaz.",
        constants(
            dict(zip(["s₁", "s₂", "d₁", "d₂", "p₁", "p₂"], strides + gaps + shifts, strict=True))
        ),
    ]
    asked = {
        "A": (3, "çıktı"),
        "dK": (3, "kaybın K'ye göre gradyanı"),
        "dX": (4, "kaybın X'e göre gradyanı"),
    }
    mistakes = {
        "swapped": "Adım ile aralık karıştırılmış.",
        "zeros": "Kenardan dolanılmamış; resmin dışı sıfır sayılmış.",
        "mean": "Paylaşılan ağırlığın payları toplanacak yerde ortalanmış.",
        "assigned": "Bir pikselin payları toplanmamış; sonuncusu öncekileri silmiş.",
        "flipped": "Geri geçişte süzgeç ters çevrilmiş.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
