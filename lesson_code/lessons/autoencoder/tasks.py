"""Otokodlayıcı dersinin alıştırmaları."""

from typing import Any

import numpy as np

from ...checks import Array, Params
from ...exercises.compare import like, same_as
from ...exercises.model import Arguments, Exercise, float_arrays
from ...layers import Layer
from ...layers.base import Output, Passed, Rng
from ..custom.trials import BOTH_PASSES, Job, Outcome, both_passes, gives, same_outcome


class Tied(Layer):
    def __init__(self, width: int, size: int) -> None:
        self.width, self.size = width, size

    def start(self, rng: Any) -> Params:
        return [rng.normal(0, 0.1, (self.width, self.size))]

    def forward(self, X: Array, params: Params, rng: Rng) -> Output:
        W = params[0]
        C = X @ W

        def backward(dR: Array) -> Passed:
            dC = dR @ W
            return dC @ W.T, [dR.T @ C + X.T @ dC]

        return C @ W.T, backward


def try_tied(job: Job, *inputs: Any) -> Outcome:
    return job(Tied, *inputs)


def _passes(kind: Any, X: Array, W: Array, dR: Array) -> Outcome:
    return both_passes(kind(*W.shape), X, [W], dR, ["R", "dX", "dW"])


def _case(**arrays: list[list[float]]) -> Arguments:
    return {"job": Job(BOTH_PASSES, _passes)} | float_arrays(**arrays)


TIED = Exercise(
    name="tied_layer",
    title="Tek katmanlık bir otokodlayıcı yaz",
    text="Katman önce $C = XW$ ile kodlasın, sonra $R = CW^\\top$ ile çözsün ve $R$'yi döndürsün. "
    "Sabit terim yok. Aynı `W` iki kez kullanılıyor. Geri geçişte bunu unutma.",
    starter="""\
import numpy as np
from lesson_code.layers import Layer

class Tied(Layer):
    def __init__(self, width, size):
        self.width, self.size = width, size

    def start(self, rng):
        return [rng.normal(0, 0.1, (self.width, self.size))]

    def forward(self, X, params, rng):
        W = params[0]
        C = ...
        R = ...

        def backward(dR):
            dC = ...
            dX = ...
            dW = ...
            return dX, [dW]

        return R, backward

def try_tied(job, *inputs):  # denemeler bunu çağırır; değiştirme
    return job(Tied, *inputs)
""",
    hints=[
        "Art arda iki yoğun katman düşün: ilkinin ağırlığı `W`, ikincisininki `W.T`. Sondan başla: "
        "`dC = dR @ W`.",
        "Kodlayıcıdan gelen pay `X.T @ dC`. Çözücüden gelen `C.T @ dR` ise `W.T`'nin gradyanı. "
        "Devriğini al ve ikisini topla.",
    ],
    solutions={(Tied, try_tied): "`dR.T @ C` çözücünün, `X.T @ dC` kodlayıcının payı."},
    cases=lambda: [
        _case(X=[[3, 1, 0]], W=[[1], [2], [-1]], dR=[[1, 0, 2]]),
        _case(
            X=[[1, -2, 0.5], [0, 3, 1]],
            W=[[0.5, 1], [-1, 2], [2, 0]],
            dR=[[2, 1, -1], [0.5, -3, 1]],
        ),
        _case(X=[[1, 2], [-1, 4], [3, 0]], W=[[1, 3], [-2, 0.5]], dR=[[1, 0], [2, -1], [0, 3]]),
    ],
    judge=same_outcome(try_tied),
    mistakes={
        "Kodu döndürdün. Katmanın çıktısı, koddan geri kurulan `R` olmalı.": gives(
            "R", lambda X, W, dR: X @ W
        ),
        "`dW`'de yalnızca kodlayıcının payı var. `W` çözerken de kullanıldı; o payı ekle.": gives(
            "dW", lambda X, W, dR: X.T @ dR @ W
        ),
        "`dW`'de yalnızca çözücünün payı var. `W` kodlarken de kullanıldı; o payı ekle.": gives(
            "dW", lambda X, W, dR: dR.T @ X @ W
        ),
        "İki pay birbirine eşit değil. Birini ikiyle çarpma, ikisini de hesapla.": [
            gives("dW", lambda X, W, dR: 2 * X.T @ dR @ W),
            gives("dW", lambda X, W, dR: 2 * dR.T @ X @ W),
        ],
        "Payların ortalamasını değil, toplamını al.": gives(
            "dW", lambda X, W, dR: (X.T @ dR + dR.T @ X) @ W / 2
        ),
        "`dX`, kodun türevinde kalmış. Onu kodlayıcıdan da geri geçir.": gives(
            "dX", lambda X, W, dR: dR @ W
        ),
    },
)


def oddest(X: Array, R: Array, count: int) -> Array:
    errors = ((R - X) ** 2).mean(axis=1)
    return np.argsort(-errors)[:count]


def _misses(count: int, *rows: list[float]) -> Arguments:
    X = np.arange(np.size(rows)).reshape(len(rows), -1) % 4.0
    return {"X": X, "R": X + rows, "count": count}


ODDEST = Exercise(
    name="oddest_rows",
    title="En tuhaf satırları bul",
    text="`R`, `X`'in geri kurulmuş hali. Ortalama karesel hatası en büyük olan `count` satırın "
    "numaralarını, en tuhafı başta olacak biçimde döndür. `np.argsort` işine yarar.",
    starter="import numpy as np\n\ndef oddest(X, R, count):\n    return ...\n",
    hints=[
        "Her satır için tek bir hata gerekiyor: karelerin ortalamasını `axis=1` ile al.",
        "`np.argsort`, numaraları küçük değerden büyüğe doğru dizer. Sana tersi gerekiyor.",
    ],
    solutions={oddest: "Hataların eksisini sıralamak, büyükleri başa alır."},
    cases=lambda: [
        _misses(2, [0, 1], [-3, 0], [0, 0], [2, 2]),
        _misses(3, [1, 1, 1], [0, 0.5, 0], [4, -4, 0], [0, 0, 2], [-1, 0, 0]),
        _misses(1, [0, 0, 0, 1], [0, -2, 0, 0], [0.5, 0.5, 0.5, 0]),
    ],
    judge=same_as(oddest),
    mistakes={
        "En iyi kurulan satırları seçtin. `np.argsort` küçükten büyüğe dizer.": like(
            lambda X, R, count: oddest(X, R, len(X))[::-1][:count]
        ),
        "Satırlar doğru, ama en tuhafı sonda. Sırayı çevir.": like(
            lambda X, R, count: oddest(X, R, count)[::-1]
        ),
        "Sütunların hatasını ölçtün. Satır başına bir sayı için `axis=1` yaz.": like(
            lambda X, R, count: oddest(X.T, R.T, count)
        ),
        "Farkların karesini al. Yoksa artılarla eksiler birbirini götürür.": [
            like(lambda X, R, count: np.argsort((X - R).mean(axis=1))[:count]),
            like(lambda X, R, count: np.argsort((R - X).mean(axis=1))[:count]),
        ],
        "Mutlak değer aldın. Karesel hata, tek bir büyük farkı daha ağır sayar.": like(
            lambda X, R, count: np.argsort(-np.abs(R - X).mean(axis=1))[:count]
        ),
        "Hataların kendilerini döndürdün. Satır numaralarını `np.argsort` verir.": like(
            lambda X, R, count: ((R - X) ** 2).mean(axis=1)[oddest(X, R, count)]
        ),
    },
)
