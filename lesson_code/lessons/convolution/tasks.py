"""Evrişim dersinin alıştırmaları."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...checks import Array, Params
from ...exercises.compare import equal, like, same_as
from ...exercises.model import Arguments, Exercise, Prediction, Symptom
from ...layers import Dense, Layer
from ...layers.base import Output, Passed, Rng
from ..custom.trials import BOTH_PASSES, Job, Outcome, both_passes, same_outcome


def slide(image: Array, W: Array) -> Array:
    k = len(W)
    Z = np.zeros((image.shape[0] - k + 1, image.shape[1] - k + 1))
    for i, j in np.ndindex(Z.shape):
        Z[i, j] = (image[i : i + k, j : j + k] * W).sum()
    return Z


def _draws(seed: int, *shapes: tuple[int, ...]) -> list[Array]:
    rng = np.random.default_rng(seed)
    return [rng.integers(-6, 7, shape) / 2 for shape in shapes]


SLIDE = Exercise(
    name="slide_filter",
    title="Süzgeci gezdir",
    text="Kare biçimindeki `W` süzgecini, görüntünün içine tam sığdığı her yere koy ve haritayı "
    "döndür. Sabit terim yok. Görüntü kare olmayabilir.",
    starter="""\
import numpy as np

def slide(image, W):
    k = len(W)
    height, width = image.shape
    return ...
""",
    hints=[
        "Haritanın `height - k + 1` satırı, `width - k + 1` sütunu var. Onu `np.zeros` ile kur, "
        "sonra iç içe iki döngüyle doldur.",
        "Sol üst köşesi `(i, j)` olan pencere `image[i:i + k, j:j + k]` olur. Onu `W` ile eleman "
        "eleman çarp ve topla.",
    ],
    solutions={slide: "`np.ndindex`, iç içe iki döngünün kısa yazılışıdır."},
    cases=lambda: [
        {
            "image": np.array([[1.0, 2, 0], [0, 1, 3], [2, 0, 1]]),
            "W": np.array([[1.0, 2], [0, -1]]),
        },
        dict(zip(("image", "W"), _draws(1, (4, 6), (3, 3)), strict=True)),
        dict(zip(("image", "W"), _draws(2, (5, 2), (2, 2)), strict=True)),
    ],
    judge=same_as(slide),
    mistakes={
        "Son satır ile son sütun eksik. Süzgeç, bir kenarda `kenar - k + 1` yere sığar.": like(
            lambda image, W: slide(image, W)[:-1, :-1]
        ),
        "Matris çarpımı yaptın. Pencereyle süzgeci `@` ile değil, `*` ile çarp.": like(
            lambda image, W: slide(image, np.ones_like(W) * W.sum(axis=1))
        ),
        "Ortalama aldın. Bir nöron, çarpımları toplar.": like(
            lambda image, W: slide(image, W) / W.size
        ),
        "Süzgeci çevirmişsin. Onu pencerenin üstüne olduğu gibi koy.": [
            like(lambda image, W: slide(image, W[::-1, ::-1])),
            like(lambda image, W: slide(image, W.T)),
        ],
    },
)


class MyConv(Layer):
    def __init__(self, c_in: int, c_out: int, size: int) -> None:
        self.c_in, self.c_out, self.size = c_in, c_out, size

    def start(self, rng: Any) -> Params:
        return Dense(self.size**2 * self.c_in, self.c_out).start(rng)

    def forward(self, X: Array, params: Params, rng: Rng) -> Output:
        W, b = params
        N, k = len(X), self.size
        h, w = X.shape[1] - k + 1, X.shape[2] - k + 1
        Z = np.zeros((N, h, w, self.c_out))
        for i, j in np.ndindex(h, w):
            rows = X[:, i : i + k, j : j + k].reshape(N, -1)
            Z[:, i, j] = rows @ W + b

        def backward(dZ: Array) -> Passed:
            dX, dW, db = np.zeros(X.shape), 0 * W, 0 * b
            for i, j in np.ndindex(h, w):
                rows = X[:, i : i + k, j : j + k].reshape(N, -1)
                d = dZ[:, i, j]
                dW += rows.T @ d
                db += d.sum(axis=0)
                dX[:, i : i + k, j : j + k] += (d @ W.T).reshape(N, k, k, -1)
            return dX, [dW, db]

        return Z, backward


def try_conv(job: Job, *inputs: Any) -> Outcome:
    return job(MyConv, *inputs)


def _passes(kind: Any, size: int, X: Array, W: Array, b: Array, dZ: Array) -> Outcome:
    layer = kind(X.shape[-1], len(b), size)
    return both_passes(layer, X, [W, b], dZ, ["Z", "dX", "dW", "db"])


def _case(size: int, *arrays: Array) -> Arguments:
    given = dict(zip(("X", "W", "b", "dZ"), arrays, strict=True))
    return {"job": Job(BOTH_PASSES, _passes), "size": size} | given


def _gives(name: str, mistaken: Callable[[Any, Array, Array], Array]) -> Symptom:
    """Belirti: `name`, `mistaken(doğru katmanı bir dZ ile deneyen fonksiyon, dZ, b)` ile aynı."""

    def symptom(trial: Any) -> bool:
        _, size, X, W, b, dZ = trial.args.values()

        def right(dZ: Array) -> Any:
            outcome: Any = _passes(MyConv, size, X, W, b, dZ)
            return outcome[name]

        return equal(trial.result[name], mistaken(right, dZ, b))

    return Prediction(symptom)


def _only_at(dZ: Array, i: int, j: int) -> Array:
    kept = np.zeros_like(dZ)
    kept[:, i, j] = dZ[:, i, j]
    return kept


def _overwritten(right: Any, dZ: Array, b: Array) -> Array:
    dX = 0 * right(dZ)
    k = dX.shape[1] - dZ.shape[1] + 1
    for i, j in np.ndindex(dZ.shape[1:3]):
        window = np.s_[:, i : i + k, j : j + k]
        dX[window] = right(_only_at(dZ, i, j))[window]
    return dX


CONV = Exercise(
    name="conv_layer",
    title="Evrişim katmanını yaz",
    text="Katman, her pencereye aynı yoğun katmanı uyguluyor. Döngüler hazır: "
    "`np.ndindex(h, w)`, iç içe iki döngü gibi bütün konumları dolaşıyor. `rows`, bütün "
    "örneklerin `(i, j)` konumundaki pencerelerini satır satır tutuyor. `d` de o konumun hata "
    "payları. İleri geçişi ve üç türevi tamamla. Bu katmanda dolgu yok.",
    starter="""\
import numpy as np
from lesson_code.layers import Dense, Layer

class MyConv(Layer):
    def __init__(self, c_in, c_out, size):
        self.c_in, self.c_out, self.size = c_in, c_out, size

    def start(self, rng):
        return Dense(self.size**2 * self.c_in, self.c_out).start(rng)

    def forward(self, X, params, rng):
        W, b = params
        N, k = len(X), self.size
        h, w = X.shape[1] - k + 1, X.shape[2] - k + 1
        Z = np.zeros((N, h, w, self.c_out))
        for i, j in np.ndindex(h, w):
            rows = X[:, i:i + k, j:j + k].reshape(N, -1)
            ...  # Z[:, i, j]

        def backward(dZ):
            dX = np.zeros(X.shape)
            dW, db = np.zeros(W.shape), np.zeros(b.shape)
            for i, j in np.ndindex(h, w):
                rows = X[:, i:i + k, j:j + k].reshape(N, -1)
                d = dZ[:, i, j]
                ...  # dW, db ve dX'in bu penceresi
            return dX, [dW, db]

        return Z, backward

def try_conv(job, *inputs):  # denemeler bunu çağırır; değiştirme
    return job(MyConv, *inputs)
""",
    hints=[
        "Tek bir konumda her şey `Dense`'teki gibi: çıktı `rows @ W + b`, ağırlıkların payı "
        "`rows.T @ d`, girdinin payı `d @ W.T`.",
        "Üç türevde de payları `+=` ile biriktir. Girdinin payını, `dX`'in penceresine eklemeden "
        "önce `reshape(N, k, k, -1)` ile pencere şekline sok.",
    ],
    solutions={(MyConv, try_conv): "Yoğun katmanın geri geçişinden tek farkı `+=` işaretleri."},
    cases=lambda: [
        _case(2, *_draws(3, (1, 2, 3, 1), (4, 1), (1,), (1, 1, 2, 1))),
        _case(2, *_draws(4, (2, 4, 3, 2), (8, 3), (3,), (2, 3, 2, 3))),
        _case(3, *_draws(5, (3, 4, 5, 1), (9, 2), (2,), (3, 2, 3, 2))),
    ],
    judge=same_outcome(try_conv),
    mistakes={
        "Sabit terimi eklemedin. Her süzgecin bir `b`'si var.": _gives(
            "Z", lambda right, dZ, b: right(dZ) - b
        ),
        "Yalnızca son pencerenin payı kalmış. `W` ile `b` her konumda kullanıldı; paylarını `+=` "
        "ile topla.": [
            _gives(name, lambda right, dZ, b: right(_only_at(dZ, -1, -1))) for name in ("dW", "db")
        ],
        "Pencereler örtüşüyor ve sonraki pencere, öncekinin `dX`'e yazdığını siliyor. `=` yerine "
        "`+=` kullan.": _gives("dX", _overwritten),
        "Ortalama değil, toplam al. Gelen `dZ`, örnek sayısına zaten bölünmüş.": [
            *(_gives(name, lambda right, dZ, b: right(dZ) / len(dZ)) for name in ("dW", "db")),
            _gives("dW", lambda right, dZ, b: right(dZ) / dZ[0, ..., 0].size),
        ],
        "Her süzgecin kendi sabit terimi var. `d`'yi yalnızca örnekler boyunca topla: `axis=0`.": (
            _gives("db", lambda right, dZ, b: 0 * b + dZ.sum())
        ),
        "`dX` sıfır kalmış. Önceki katmanlar ondan öğrenir; her pencereye payını ekle.": (
            lambda trial: trial.result["dW"].any() and not trial.result["dX"].any()
        ),
    },
)
