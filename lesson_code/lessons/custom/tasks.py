"""Kendi katmanın, kendi eniyileyicin dersinin alıştırmaları."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...checks import Array, Params
from ...exercises.compare import equal
from ...exercises.model import Exercise, Prediction, Symptom, Trial
from ...layers.base import Layer, Output, Passed, Rng
from .runs import RMSProp
from .trials import TRAIN_LAYER, TRAIN_OPTIMIZER, Job, Outcome, gives, passes, same_outcome, steps


class Bump(Layer):
    def forward(self, Z: Array, params: Params, rng: Rng) -> Output:
        A = np.exp(-(Z**2))

        def backward(dA: Array) -> Passed:
            return dA * -2 * Z * A, []

        return A, backward


def try_bump(job: Job, *inputs: Any) -> Outcome:
    return job(Bump(), *inputs)


BUMP = Exercise(
    name="bump_layer",
    title="Bir katman yaz",
    text="Tümsek katmanı her sayıya $a = e^{-z^2}$ uygular: sıfırda 1 verir, iki yana doğru söner. "
    "Eğimini zincir kuralıyla bul ve sınıfı tamamla. Katmanın önce tek başına denenecek, sonra "
    "onunla bir model eğitilecek.",
    starter="""\
import numpy as np
from lesson_code.layers import Layer

class Bump(Layer):
    def forward(self, Z, params, rng):
        A = ...

        def backward(dA):
            return ..., []

        return A, backward

def try_bump(job, *inputs):  # denemeler bunu çağırır; değiştirme
    return job(Bump(), *inputs)
""",
    hints=[
        "$u = -z^2$ dersen $a = e^u$ olur. $e^u$'nun türevi kendisi, $u$'nun türevi $-2z$.",
        "Eğim $-2z \\cdot a$. `backward`, gelen `dA`'yı bu eğimle çarpar.",
    ],
    solutions={
        (Bump, try_bump): "`backward`, ileri geçişte "
        "bulunan `A`'yı hatırlar; üsteli yeniden hesaplamaz."
    },
    cases=lambda: [
        passes([[0, 1, -2]], [[1, 3, 2]]),
        passes([[0.5, -1], [2, 0.1], [-0.3, 30]], [[2, -1], [0.5, 4], [-3, 1]]),
        {"job": TRAIN_LAYER, "epochs": 30},
    ],
    judge=same_outcome(try_bump),
    mistakes={
        "Üsteki eksi kayboldu. Önce kareyi al, sonra işareti çevir: `-(Z**2)`.": gives(
            "A", lambda Z, dA: np.exp(Z**2)
        ),
        "Yalnızca eğimi döndürdün. Zincir kuralı: onu gelen `dA` ile çarp.": gives(
            "dZ", lambda Z, dA: -2 * Z * np.exp(-(Z**2))
        ),
        "Üssün kendi türevi eksik: `-2 * Z` ile de çarp.": gives(
            "dZ", lambda Z, dA: dA * np.exp(-(Z**2))
        ),
        "Eğimin işareti ters. Tümsek, sıfırın sağında iner.": gives(
            "dZ", lambda Z, dA: dA * 2 * Z * np.exp(-(Z**2))
        ),
    },
)


class Leaky(Layer):
    def __init__(self, width: int) -> None:
        self.width = width

    def start(self, rng: Any) -> Params:
        return [np.full(self.width, 0.25)]

    def forward(self, Z: Array, params: Params, rng: Rng) -> Output:
        a = params[0]
        slope = np.where(Z > 0, 1, a)

        def backward(dA: Array) -> Passed:
            da = (dA * np.minimum(Z, 0)).sum(axis=0)
            return dA * slope, [da]

        return Z * slope, backward


def try_leaky(job: Job, *inputs: Any) -> Outcome:
    return job(Leaky(3), *inputs)


LEAKY = Exercise(
    name="leaky_layer",
    title="Parametreli bir katman yaz",
    text="ReLU negatifleri sıfırlar. Bu katman ise onları, öğrenilen bir $a$ sayısıyla çarpsın: "
    "$z > 0$ ise çıktı $z$, değilse $a \\cdot z$. Her sütunun kendi $a$'sı var. Çıktıyı ve iki "
    "türevi yaz. Son denemede katmanınla bir model eğitilecek.",
    starter="""\
import numpy as np
from lesson_code.layers import Layer

class Leaky(Layer):
    def __init__(self, width):
        self.width = width

    def start(self, rng):
        return [np.full(self.width, 0.25)]

    def forward(self, Z, params, rng):
        a = params[0]
        A = ...  # np.where(koşul, doğruysa, yanlışsa) işine yarar

        def backward(dA):
            dZ = ...
            da = ...
            return dZ, [da]

        return A, backward

def try_leaky(job, *inputs):  # denemeler bunu çağırır; değiştirme
    return job(Leaky(3), *inputs)
""",
    hints=[
        "Çıktının $z$'ye göre eğimi pozitif yanda 1, negatif yanda $a$.",
        "Çıktının $a$'ya göre eğimi pozitif yanda 0, negatif yanda $z$. Bunu `dA` ile çarp ve "
        "her sütunu kendi içinde topla.",
    ],
    solutions={(Leaky, try_leaky): "Bu katman başka kitaplıklarda PReLU adıyla geçer."},
    cases=lambda: [
        passes([[2, -1, -4], [-3, 5, -2]], [[1, 2, 3], [4, 5, 6]], a=[0.5, 0.1, 0.25]),
        passes([[-1, 2, -3]], [[2, -1, 0.5]], a=[-0.5, 2, 0]),
        {"job": TRAIN_LAYER, "epochs": 30},
    ],
    judge=same_outcome(try_leaky),
    mistakes={
        "Yanı `Z`'nin işareti belirler. `a` negatif ya da 1'den büyük olabilir; çıktının işaretine "
        "ya da hangisinin büyük olduğuna bakma.": [
            gives("A", lambda Z, dA, a: np.maximum(Z, a * Z)),
            gives("dZ", lambda Z, dA, a: dA * np.where((Z > 0) | (a < 0), 1, a)),
        ],
        "Yalnızca eğimi aldın. Zincir kuralı: `dZ`'de de `da`'da da onu gelen `dA` ile çarp.": [
            gives("dZ", lambda Z, dA, a: np.where(Z > 0, 1, a)),
            gives("da", lambda Z, dA, a: np.minimum(Z, 0).sum(axis=0)),
        ],
        "Negatif yanda eğim sıfır değil, `a`.": gives("dZ", lambda Z, dA, a: dA * (Z > 0)),
        "Her sütunun tek bir `a`'sı var; `da` da onun gibi düz bir dizi olmalı. Örneklerin "
        "paylarını `axis=0` ile topla.": lambda trial: (
            np.shape(trial.result["da"]) != (3,) and trial.result["da"] is not ...
        ),
        "Ortalama değil, toplam al. Gelen `dA`, örnek sayısına zaten bölünmüş.": gives(
            "da", lambda Z, dA, a: (dA * np.minimum(Z, 0)).mean(axis=0)
        ),
        "Pozitif sayılar `a` ile çarpılmıyor; onlar `da`'ya katılmamalı.": gives(
            "da", lambda Z, dA, a: (dA * Z).sum(axis=0)
        ),
    },
)


def try_rmsprop(job: Job, *inputs: Any) -> Outcome:
    return job(RMSProp, *inputs)


def _walks(rule: Callable[[Array, Array, float], tuple[Array, Array]]) -> Symptom:
    """Belirti: adımlar, `v` ile böleni `rule(v, grad, beta)` ile bulan eniyileyicininkiler."""

    def symptom(trial: Trial) -> bool:
        _, lr, beta, w, grads = trial.args.values()
        v, path = np.zeros_like(w), []
        for grad in grads:
            v, divisor = rule(v, grad, beta)
            path.append(w := w - lr * grad / (divisor + 1e-8))
        return equal([*trial.result.values()], path)

    return Prediction(symptom)


RMSPROP = Exercise(
    name="rmsprop",
    title="Bir eniyileyici yaz",
    text="Yukarıdaki iki formülü `step` metoduna çevir. `v` sıfırdan başlar ve adımdan adıma "
    "`memory` ile taşınır. Eniyileyicin önce birkaç adım atacak, sonra bir modeli eğitecek.",
    starter="""\
import numpy as np

class RMSProp:
    def __init__(self, lr, beta=0.9):
        self.lr = lr
        self.beta = beta

    def step(self, w, grad, memory, t):
        eps = 1e-8
        v = ...
        return ..., (v,)

def try_rmsprop(job, *inputs):  # denemeler bunu çağırır; değiştirme
    return job(RMSProp, *inputs)
""",
    hints=[
        "Önceki `v`'yi `MyMomentum` gibi al: `memory` boşsa sıfırlar, değilse `memory[0]`.",
        "Önce `v`'yi güncelle, adımı yeni `v` ile at. Ayarlar `self.lr` ve `self.beta` içinde.",
    ],
    solutions={
        (RMSProp, try_rmsprop): "Nesne yalnızca ayarları "
        "tutar. `v`'yi, her parametre dizisi için ayrı ayrı, eğitim döngüsü saklar."
    },
    cases=lambda: [
        steps(0.1, 0.75, [1, 1], [2, -4], [2, 1]),
        steps(0.01, 0.9, [[0, 1], [2, 3]], *[[[k, 0], [-100, 1 / k]] for k in (1, 2, 3)]),
        steps(0.1, 0.9, [1], [1e-5]),
        {"job": TRAIN_OPTIMIZER, "lr": 0.01, "beta": 0.9, "epochs": 30},
    ],
    judge=same_outcome(try_rmsprop),
    mistakes={
        "`v` her adımda sıfırdan başlıyor. Öncekini `memory`'den al, yenisini döndür.": _walks(
            lambda v, g, beta: (v, np.sqrt((1 - beta) * g**2))
        ),
        "Adımı eski `v` ile attın. Önce `v`'yi güncelle.": _walks(
            lambda v, g, beta: (beta * v + (1 - beta) * g**2, np.sqrt(v))
        ),
        "Karekök eksik. `v` karelerin ortalaması; gradyanı onun kareköküne böl.": _walks(
            lambda v, g, beta: (new := beta * v + (1 - beta) * g**2, new)
        ),
        "Bu bir ortalama olmalı: yeni kareyi `1 - beta` ile çarp.": _walks(
            lambda v, g, beta: (new := beta * v + g**2, np.sqrt(new))
        ),
        "`eps` karekökün dışında durmalı. İçinde kalırsa küçük gradyanları bastırır.": _walks(
            lambda v, g, beta: (new := beta * v + (1 - beta) * g**2, np.sqrt(new + 1e-8) - 1e-8)
        ),
    },
)
