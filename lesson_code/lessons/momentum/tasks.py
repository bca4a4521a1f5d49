"""Momentum ve Adam dersinin alıştırmaları."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.compare import equal, like, misordered, same_as
from ...exercises.model import Arguments, Exercise, Prediction, Symptom, float_arrays
from ...optimizers import adam_step, momentum_step

MOMENTUM = Exercise(
    name="momentum_step",
    title="Momentumun bir adımı",
    text="İki formülü koda çevir. Yeni `w` ile yeni hızı bu sırayla döndür. Sana verilen dizileri "
    "değiştirme.",
    starter="""\
def momentum_step(w, v, grad, lr, beta):
    # Önce hızı, sonra ağırlığı güncelle.
    return w, v
""",
    hints=[
        "Eski hızı `beta` ile çarp, gradyanı olduğu gibi ekle.",
        "Ağırlığı gradyanla değil, az önce bulduğun **yeni** hızla kaydır.",
    ],
    solutions={momentum_step: "Ağırlık, yeni hızla kayar; bu yüzden önce hız güncellenir."},
    cases=lambda: [
        float_arrays(w=[1, -2], v=[0.5, 1], grad=[2, -4]) | {"lr": 0.2, "beta": 0.9},
        float_arrays(w=[-4.5, 2], v=[0, 0], grad=[-4.5, 20]) | {"lr": 0.1, "beta": 0.6},
        float_arrays(w=[[1, 0], [2, 3]], v=[[1, 1], [-1, 2]], grad=[[0, 3], [1, -2]])
        | {"lr": 0.5, "beta": 0.0},
    ],
    judge=same_as(momentum_step, ["w", "v"]),
    mistakes={
        **misordered(momentum_step, ["w", "v"]),
        "İşaret ters: yokuş yukarı gidiyorsun. `lr * v` ağırlıktan çıkarılır.": like(
            lambda w, v, grad, lr, beta: w + lr * (beta * v + grad), 0
        ),
        "Ağırlığı eski hızla kaydırdın. Önce hızı güncelle.": like(
            lambda w, v, grad, lr, beta: (w - lr * v, beta * v + grad)
        ),
        "Hızı hesapladın, ama adımda kullanmadın. Bu, düz iniş.": like(
            lambda w, v, grad, lr, beta: (w - lr * grad, beta * v + grad)
        ),
        "Gradyanı `1 - beta` ile çarptın. Momentumda gradyan hıza olduğu gibi eklenir.": like(
            lambda w, v, grad, lr, beta: beta * v + (1 - beta) * grad, 1
        ),
        "Öğrenme oranını hızın içine koydun. Bu derste `lr` yalnızca ağırlığın satırında.": [
            like(lambda w, v, grad, lr, beta: beta * v + lr * grad, 1),
            like(lambda w, v, grad, lr, beta: beta * v - lr * grad, 1),
        ],
        "Eski hızı döndürdün. Sonraki adıma yeni hız gider.": like(
            lambda w, v, grad, lr, beta: (w - lr * (beta * v + grad), v)
        ),
    },
)

Correction = Callable[[float, int], float]
Move = Callable[[float, Array, Array, float], Array]


def _right(beta: float, t: int) -> float:
    return 1 - beta**t


def _none(beta: float, t: int) -> float:
    return 1


def _bare(beta: float, t: int) -> float:
    return 1 - beta


def _move(lr: float, m_hat: Array, v_hat: Array, eps: float) -> Array:
    return lr * m_hat / (np.sqrt(v_hat) + eps)


def _adam(first: Correction = _right, second: Correction = _right, move: Move = _move) -> Symptom:
    """Belirti: ortalamalar `first` ve `second` ile bölünmüş, `w`'den `move` çıkarılmış."""

    def mistaken(*args: Any) -> Array:
        w, _, _, _, t, lr, beta1, beta2, eps = args
        _, m, v = adam_step(*args)
        return w - move(lr, m / first(beta1, t), v / second(beta2, t), eps)

    return like(mistaken, 0)


def _returned(name: str, mistaken: Callable[[Any], Array]) -> Symptom:
    """Belirti: dönen `name` dizisi, `mistaken(a)`. Denemenin argümanları `a.grad` gibi okunur."""
    return Prediction(
        lambda trial: equal(
            trial.result["wmv".index(name)], mistaken(SimpleNamespace(**trial.args))
        )
    )


def _new_m(a: Any) -> Array:
    return adam_step(**vars(a))[1]


def _new_v(a: Any) -> Array:
    return adam_step(**vars(a))[2]


def _both_by_beta1(a: Any) -> Array:
    divisor = _right(a.beta1, a.t)
    return a.w - _move(a.lr, _new_m(a) / divisor, _new_v(a) / divisor, a.eps)


def _adam_cases() -> list[Arguments]:
    """İlk adım, sonraki bir adım, sıfır gradyan ve alışılmadık ayarlar."""
    usual = {"lr": 0.1, "beta1": 0.9, "beta2": 0.999, "eps": 1e-8}
    return [
        float_arrays(w=[1, -1], m=[0, 0], v=[0, 0], grad=[2, -0.5]) | {"t": 1} | usual,
        float_arrays(w=[0.5, 2], m=[0.3, -0.1], v=[0.01, 0.002], grad=[-1, 3]) | {"t": 3} | usual,
        float_arrays(w=[1, 2], m=[0, 0], v=[0, 0], grad=[0, 4]) | {"t": 1} | usual,
        float_arrays(w=[[1], [0]], m=[[0.2], [-1.0]], v=[[0.1], [2.0]], grad=[[0.5], [1.0]])
        | {"t": 10, "lr": 0.5, "beta1": 0.8, "beta2": 0.95, "eps": 0.1},
    ]


ADAM = Exercise(
    name="adam_step",
    title="Adam'ın bir adımı",
    text="Adam'ın `t`. adımını yaz; ilk adımda `t` 1'dir. Yeni `w`, `m` ve `v` dizilerini bu "
    "sırayla döndür. Sana verilen dizileri değiştirme.",
    starter="""\
import numpy as np

def adam_step(w, m, v, grad, t, lr, beta1, beta2, eps):
    # İki ortalama, iki düzeltme, bir adım.
    return w, m, v
""",
    hints=[
        "Önce ortalamaları güncelle: `m` gradyanı, `v` gradyanın karesini izler.",
        r"$\beta_1^t$, kodda `beta1**t` diye yazılır. Düzeltilmiş değerleri `m_hat` ve `v_hat` "
        "adlı ayrı değişkenlerde tut.",
        "Adımda şapkalı değerleri kullan, ama şapkasızları döndür. `eps` karekökün dışında.",
    ],
    solutions={
        adam_step: "Düzeltme yalnızca bu adımda kullanılır; sonraki adıma `m` ile `v` gider."
    },
    cases=_adam_cases,
    judge=same_as(adam_step, ["w", "m", "v"]),
    mistakes={
        **misordered(adam_step, ["w", "m", "v"]),
        "Gradyanı `m`'ye olduğu gibi ekledin; o, momentumun kuralı. Adam'da gradyan `1 - beta1` "
        "ile çarpılır.": _returned("m", lambda a: a.beta1 * a.m + a.grad),
        "Gradyanın karesini `1 - beta2` ile çarpmadın.": _returned(
            "v", lambda a: a.beta2 * a.v + a.grad**2
        ),
        "`v` için `beta1` kullandın. `v`'nin ortalaması da düzeltmesi de `beta2` ile yapılır.": [
            _returned("v", lambda a: a.beta1 * a.v + (1 - a.beta1) * a.grad**2),
            _returned("v", lambda a: a.beta1 * a.v + (1 - a.beta2) * a.grad**2),
            _returned("v", lambda a: a.beta2 * a.v + (1 - a.beta1) * a.grad**2),
            _returned("w", _both_by_beta1),
        ],
        "`v`, gradyanın karesinin ortalamasıdır; kare almadın.": _returned(
            "v", lambda a: a.beta2 * a.v + (1 - a.beta2) * a.grad
        ),
        "Düzeltilmiş ortalamaları döndürdün. Sonraki adıma düzeltilmemiş `m` ve `v` gider.": [
            _returned("m", lambda a: _new_m(a) / _right(a.beta1, a.t)),
            _returned("v", lambda a: _new_v(a) / _right(a.beta2, a.t)),
        ],
        "Yanlılık düzeltmesi yok. `m`'yi `1 - beta1**t`, `v`'yi `1 - beta2**t` ile böl.": _adam(
            _none, _none
        ),
        "Yalnızca `m`'yi düzelttin. `v` de sıfırdan başlıyor.": _adam(second=_none),
        "Yalnızca `v`'yi düzelttin. `m` de sıfırdan başlıyor.": _adam(first=_none),
        "Üs `t`'yi unuttun. `1 - beta` yalnızca ilk adımda doğrudur; `1 - beta**t` yaz.": [
            _adam(_bare, _bare),
            _adam(first=_bare),
            _adam(second=_bare),
        ],
        "`t`'yi bir artırdın. İlk adımda `t` zaten 1; onu olduğu gibi kullan.": like(
            lambda w, m, v, grad, t, *rest: adam_step(w, m, v, grad, t + 1, *rest)
        ),
        "Karekök eksik. `v` karelerin ortalamasıdır; adımı `np.sqrt(v_hat) + eps` ile böl.": _adam(
            move=lambda lr, m, v, eps: lr * m / (v + eps)
        ),
        "Öğrenme oranını kullanmadın. Adımı `lr` ile çarp.": _adam(
            move=lambda lr, m, v, eps: _move(1, m, v, eps)
        ),
        "`eps` karekökün içinde kalmış. Önce karekök al, sonra ekle.": _adam(
            move=lambda lr, m, v, eps: lr * m / np.sqrt(v + eps)
        ),
        "İşaret ters: yokuş yukarı gidiyorsun. Adımı ağırlıktan çıkar.": _adam(
            move=lambda lr, m, v, eps: -_move(lr, m, v, eps)
        ),
        "Gradyanı sıfır olan ağırlıkta sıfıra böldün. `eps` paydada, parantezin içinde olmalı.": [
            _adam(move=lambda lr, m, v, eps: _move(lr, m, v, 0)),
            _adam(move=lambda lr, m, v, eps: _move(lr, m, v, 0) - eps),
        ],
    },
)
