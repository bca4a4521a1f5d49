"""Hata ayıklama dersinin ödevi. Kayıplar, hatası gerçekten yapılmış bir koşudan gelir."""

from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.homework import Assignment, Data, assignment, constants, distance, formulas, table
from ...exercises.questions import Dice, question

STEPS = 8
FAULTS = {
    "slope": "Geri geçişte tanh'ın eğimiyle çarpılmıyor.",
    "square": "tanh'ın eğimi 1 − H² yerine 1 − H alınıyor.",
    "early": "H'nin gradyanı hesaplanırken W2'nin o adımda güncellenmiş hali kullanılıyor.",
    "kept": "Gradyanlar sıfırlanmıyor: her adımınki, öncekilerin toplamına ekleniyor.",
    "frozen": "W1'in ilk satırı hiç değişmiyor; öteki ağırlıklar güncelleniyor.",
    "last": "Geri geçişte son örneğin payı sıfır alınıyor; bölen yine bütün örneklerin sayısı.",
}


def _run(fault: str, lr: float, X: Array, y: Array, W1: Array, W2: Array) -> tuple[Array, Array]:
    """Her adımın başındaki kayıp ve sondaki W1."""
    losses, g1, g2 = [], np.zeros_like(W1), np.zeros_like(W2)
    for _ in range(STEPS + (fault == "late")):
        H = np.tanh(X @ W1)
        e = H @ W2 - y
        losses.append(e @ e / len(y))
        dp = (1 if fault == "two" else 2) * e / len(y)
        dp[-1] *= fault != "last"
        g2 = H.T @ dp + (fault == "kept") * g2
        slope = 1 if fault == "slope" else 1 - H if fault == "square" else 1 - H**2
        dH = np.outer(dp, W2 - lr * g2 if fault == "early" else W2)
        g1 = X.T @ (dH * slope) + (fault == "kept") * g1
        g1[0] *= fault != "frozen"
        W1, W2 = W1 - lr * g1, W2 - lr * g2
    return np.array(losses[-STEPS:]), W1


@question("hata-ayiklama", "Koşudaki hatayı bulmak")
def bozuk_kosu(dice: Dice) -> Assignment | None:
    options, lr = dice.sample(list(FAULTS), len(FAULTS)), dice.size(0.1, 0.2, 0.001)
    planted: dict[bytes, tuple[int, Array]] = {}  # kayıtları tek bir hatayla açıklanan koşular

    def data(dice: Dice) -> Data:
        given = {"X": table(dice, 8, 3, size=1.5), "y": table(dice, 8, size=2)}
        given |= {"W1": table(dice, 3, 4), "W2": table(dice, 4)}
        runs = {fault: _run(fault, lr, **given) for fault in ("", *FAULTS)}
        fault = dice.choice(list(FAULTS))
        losses, W1 = runs.pop(fault)
        log = losses.round(6)
        if losses.max() < 5 and all(distance(log, other) > 0.002 for other, _ in runs.values()):
            planted[log.tobytes()] = options.index(fault) + 1, W1
        return {**given, "kayit": log}

    def solve(slip: str, kayit: Array, **given: Array) -> list[Any] | None:
        found = planted.get(kayit.tobytes())
        return [_run(slip, lr, **given)[0], *found] if found else None

    text = [
        "Aşağıdaki ağ, verilen ağırlıklardan başlayarak tam yığınla ve düz gradyan inişiyle T adım "
        "eğitilmiş. Öğrenme oranı η. Sabit terim yok; `W2` ile `y` birer vektör. ort, örnekler "
        "üzerinden ortalamadır.",
        formulas("H = tanh(X @ W1)", "L = ort((H @ W2 − y)²)"),
        constants({"η": lr, "T": STEPS}),
        "`kayit`, her adımın başında, güncellemeden önce ölçülen kayıplar. Ama eğitim kodunda şu "
        "hatalardan biri varmış:",
        *(f"Hata {number}: {FAULTS[fault]}" for number, fault in enumerate(options, 1)),
        "Önce doğru eğitimi yaz. Sonra hataları birer birer koduna koy ve kayıpları `kayit` ile "
        "aynı çıkanı bul. Bunu fonksiyonun kendisi bulmalı: örnekteki hata, senin verindekinden "
        "başka olabilir. Bu yüzden örnek, altı hatadan yalnızca birini doğru yazdığını gösterir. "
        "Bulduğun koşunun `kayit` ile en büyük farkını yazdır; teslim dosyasını hazırlarken de "
        "0.0001'den küçük çıkmalı.",
    ]
    asked = {
        "kayiplar": (3, "hatasız koşuda, her adımın başındaki kayıp"),
        "hata": (2, "hatanın numarası"),
        "son": (5, "hatalı koşuda, T adımdan sonra W1"),
    }
    mistakes = {
        "late": "Kayıplar, güncellemeden önce değil sonra ölçülmüş.",
        "two": "Karenin türevindeki 2 çarpanı unutulmuş.",
        "early": "Hatasız koşuda da H'nin gradyanı, güncellenmiş W2 ile hesaplanmış.",
        "slope": "Hatasız koşuda da tanh'ın eğimi unutulmuş.",
    }
    return assignment(dice, text, data, solve, asked, mistakes)
