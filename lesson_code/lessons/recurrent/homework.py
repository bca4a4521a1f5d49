"""Yinelemeli ağlar dersinin ödevi. Kesilmiş gradyan, sayısal türevle bulunamaz."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, formulas, table
from ...exercises.questions import Dice, question


@question("yinelemeli-aglar", "Zamanda kesik geri yayılım")
def kesik_geri(dice: Dice) -> Assignment | None:
    share, piece = dice.size(0.3, 0.85, 0.01), dice.randint(2, 5)
    start = dice.signed(0.1, 0.5)

    def data(dice: Dice) -> Data:
        shapes = {"X": (9, 2), "Wx": (2, 3), "Wh": (3, 3), "dH": (9, 3)}
        return {name: table(dice, *shape) for name, shape in shapes.items()}

    def solve(slip: str, X: Array, Wx: Array, Wh: Array, dH: Array) -> list[Any]:
        states, news = [np.full(len(Wh), start)], []
        for x in X:
            news.append(np.tanh(x @ Wx + states[-1] @ Wh))
            states.append((1 - share) * states[-1] + share * news[-1])
        H, dZ, carried = np.array(states), np.zeros_like(dH), np.zeros(len(Wh))
        for t in reversed(range(len(X))):
            dh = dH[t] + carried
            dZ[t] = share * dh * (1 - (H[t + 1] if slip == "state" else news[t]) ** 2)
            carried = (
                dZ[t] @ (Wh if slip == "turned" else Wh.T) + (slip != "leak") * (1 - share) * dh
            )
            carried *= slip == "whole" or (t + (slip == "cut")) % piece != 0
        return [H[1:], X.T @ dZ, (H[1:] if slip == "after" else H[:-1]).T @ dZ]

    text = [
        "Bu yinelemeli katman, eski durumunun bir bölümünü olduğu gibi saklar. `X`'in t. satırı, "
        "t. adımın girdisi; adımlar 0'dan sayılır. Başlangıçta h'nin her elemanı h₀. Her adımın "
        "sonundaki h, H'nin bir satırı olur:",
        formulas("u = tanh(X[t] @ Wx + h @ Wh)", "h = (1 − α) · h + α · u"),
        "`dH`'nin t. satırı, kayıptan o adımın durumuna doğrudan gelen gradyandır. Uzun dizilerde "
        "geri geçiş parça parça yapılır; sen de öyle yap. Parçalar k adımlıktır: 0, k, 2k, … "
        "adımlarında başlar. Bir parçanın ilk adımından bir önceki adıma hiç gradyan geçmez. İleri "
        "geçişte ise durum kesilmeden akar.",
        constants({"α": share, "h₀": start, "k": piece}),
    ]
    asked = {
        "H": (2, "bütün adımların durumları"),
        "dWx": (4, "Wx'in gradyanı"),
        "dWh": (4, "Wh'nin gradyanı"),
    }
    mistakes = {
        "whole": "Gradyan parçaların sınırında kesilmemiş.",
        "cut": "Gradyan, parçanın ilk adımında değil son adımında kesilmiş.",
        "leak": "Saklanan durum, (1 − α) · h, üzerinden giden yol unutulmuş.",
        "state": "tanh'ın eğimi u yerine h ile hesaplanmış.",
        "turned": "Gradyan geri taşınırken Wh'nin devriği alınmamış.",
        "after": "Wh'nin gradyanında önceki durum yerine yeni durum kullanılmış.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
