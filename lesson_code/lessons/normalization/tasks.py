"""Yığın normalleştirme dersinin alıştırmaları."""

import numpy as np

from ...checks import Array
from ...exercises.compare import like, misordered, same_as
from ...exercises.model import Arguments, Exercise, Symptom, float_arrays


def _table(rows: int, columns: int, seed: int) -> Array:
    return np.random.default_rng(seed).normal(2, 3, (rows, columns)).round(1)


def batch_norm(Z: Array, gamma: Array, beta: Array) -> Array:
    Z_hat = (Z - Z.mean(axis=0)) / np.sqrt(Z.var(axis=0) + 1e-5)
    return gamma * Z_hat + beta


def _across(Z: Array, gamma: Array, beta: Array, axis: int | None) -> Array:
    mean, var = Z.mean(axis, keepdims=True), Z.var(axis, keepdims=True)
    return gamma * (Z - mean) / np.sqrt(var + 1e-5) + beta


def _divided(Z: Array, gamma: Array, beta: Array, by: Array) -> Array:
    return gamma * (Z - Z.mean(axis=0)) / by + beta


FORWARD = Exercise(
    name="batch_norm",
    title="Bütün sütunları normalleştir",
    text="`Z`'nin her satırı bir örnek, her sütunu bir nöron. Her sütunu kendi ortalaması ve "
    "standart sapmasıyla normalleştir; sonra o sütunun `gamma`'sıyla çarpıp `beta`'sını ekle.",
    starter="""\
import numpy as np

def batch_norm(Z, gamma, beta):
    eps = 1e-5
    return ...
""",
    hints=[
        "`Z.mean(axis=0)` her sütunun ortalamasını, `Z.var(axis=0)` varyansını verir.",
        "`eps` karekökün içinde durur. Döngü gerekmez; yayma her sütunu kendi sayısıyla eşler.",
    ],
    solutions={
        batch_norm: "`axis=0` örnekler boyunca ölçer; geriye her nöron için bir sayı kalır."
    },
    cases=lambda: [
        float_arrays(Z=[[1, 10], [5, 30]], gamma=[2, 3], beta=[0, 1]),
        float_arrays(Z=_table(5, 3, 0), gamma=[1, -2, 0.5], beta=[3, 0, -1]),
        float_arrays(Z=[[4, 0.001], [4, 0.003], [4, 0.008]], gamma=[2, 1], beta=[5, 0]),
    ],
    judge=same_as(batch_norm),
    mistakes={
        "Bütün tablodan tek bir ortalama çıkardın. Her nöron ayrı ölçülür: `axis=0`.": like(
            lambda Z, gamma, beta: _across(Z, gamma, beta, None)
        ),
        "Satırları normalleştirdin. Bir nöronun sayıları sütunda durur: `axis=0`.": like(
            lambda Z, gamma, beta: _across(Z, gamma, beta, 1)
        ),
        "Varyansa böldün. Standart sapma, onun kareköküdür.": like(
            lambda Z, gamma, beta: _divided(Z, gamma, beta, Z.var(axis=0) + 1e-5)
        ),
        "`eps` karekökün içinde olmalı: önce varyansa ekle, sonra kökünü al.": like(
            lambda Z, gamma, beta: _divided(Z, gamma, beta, Z.std(axis=0) + 1e-5)
        ),
        "Varyansı `N - 1`'e bölerek buldun. Yığını normalleştirirken `N`'ye bölünür.": like(
            lambda Z, gamma, beta: _divided(Z, gamma, beta, np.sqrt(Z.var(axis=0, ddof=1) + 1e-5))
        ),
        "Son adım eksik: sonucu `gamma` ile çarp, `beta` ekle.": like(
            lambda Z, gamma, beta: batch_norm(Z, np.ones_like(gamma), np.zeros_like(beta))
        ),
        "Hiç değişmeyen bir sütunda sıfıra bölüyorsun. Varyansa `eps` ekle.": like(
            lambda Z, gamma, beta: _divided(Z, gamma, beta, Z.std(axis=0))
        ),
    },
)


def batch_norm_backward(
    dY: Array, Z_hat: Array, gamma: Array, std: Array
) -> tuple[Array, Array, Array]:
    G = gamma * dY
    dZ = (G - G.mean(axis=0) - Z_hat * (G * Z_hat).mean(axis=0)) / std
    return dZ, (dY * Z_hat).sum(axis=0), dY.sum(axis=0)


def _arriving(Z: Array, dY: object, gamma: object) -> Arguments:
    std = Z.std(axis=0)
    return float_arrays(dY=dY, Z_hat=(Z - Z.mean(axis=0)) / std, gamma=gamma, std=std)


def _paths(mean: int, spread: int, summed: bool = False) -> Symptom:
    """Belirti: `dZ`de ortalamanın ve standart sapmanın yolları bu kadar kez sayılmış."""

    def mistaken(dY: Array, Z_hat: Array, gamma: Array, std: Array) -> Array:
        shares = mean * dY.sum(axis=0) + spread * Z_hat * (dY * Z_hat).sum(axis=0)
        return gamma * (dY - shares / (1 if summed else len(dY))) / std

    return like(mistaken, part=0)


GRADIENTS = ("dZ", "dgamma", "dbeta")
BACKWARD = Exercise(
    name="batch_norm_backward",
    title="Geri geçişi yaz",
    text="Tek nöron için bulduğumuz formülleri bütün sütunlara uygula. `dY`, kaybın katmanın "
    "çıktısına göre türevi. `Z_hat` ile her sütunun $\\sigma$'sını tutan `std` ileri geçişten "
    "kaldı.",
    starter="""\
import numpy as np

def batch_norm_backward(dY, Z_hat, gamma, std):
    dgamma = ...
    dbeta = ...
    dZ = ...
    return dZ, dgamma, dbeta
""",
    hints=[
        "Önce `G = gamma * dY` yaz. Bütün toplamlar ve ortalamalar `axis=0` ile alınır.",
        "Kutudaki formülün üç terimi var: `G`, `G`'nin ortalaması, bir de `Z_hat` çarpı "
        "`G * Z_hat`'in ortalaması.",
    ],
    solutions={
        batch_norm_backward: "Parametrelerin gradyanlarında toplam, `dZ`'nin içinde ortalama var."
    },
    cases=lambda: [
        _arriving(np.array([[0], [0], [4], [4]]), [[4], [0], [0], [0]], [3]),
        _arriving(_table(3, 3, 1), _table(3, 3, 2), [2, -1, 0.5]),
        _arriving(_table(5, 2, 3), _table(5, 2, 4), [0.5, 3]),
    ],
    judge=same_as(batch_norm_backward, GRADIENTS),
    mistakes={
        "Yalnızca doğrudan yolu saydın. Her örnek ortalamayı ve standart sapmayı da oynatır.": (
            _paths(0, 0)
        ),
        "Standart sapmadan geçen yol eksik: `Z_hat` ile çarpılan terimi de çıkar.": _paths(1, 0),
        "Ortalamadan geçen yol eksik: gelen türevin sütun ortalamasını da çıkar.": _paths(0, 1),
        "`dZ`'nin içindeki iki terim toplam değil, ortalama olmalı.": _paths(1, 1, summed=True),
        "`dZ`'de `gamma` çarpanı eksik. Türev, `Z_hat`'e varmadan önce ondan geçer.": like(
            lambda dY, Z_hat, gamma, std: batch_norm_backward(dY, Z_hat, gamma**0, std)[0], part=0
        ),
        "`dZ`'yi `std`'ye bölmeyi unuttun.": like(
            lambda dY, Z_hat, gamma, std: batch_norm_backward(dY, Z_hat, gamma, std**0)[0], part=0
        ),
        "`dgamma` ile `dbeta` için örneklerin paylarını topla; ortalamasını alma.": [
            like(lambda dY, Z_hat, *_: (dY * Z_hat).mean(axis=0), part=1),
            like(lambda dY, *_: dY.mean(axis=0), part=2),
        ],
        "`dgamma` ile `dbeta`, `dY`'nin kendisinden bulunur; onu `gamma` ile çarpma.": [
            like(lambda dY, Z_hat, gamma, std: (gamma * dY * Z_hat).sum(axis=0), part=1),
            like(lambda dY, Z_hat, gamma, std: (gamma * dY).sum(axis=0), part=2),
        ],
        **misordered(batch_norm_backward, GRADIENTS),
    },
)


def running_stats(batches: list[Array], alpha: float) -> tuple[Array, Array]:
    width = batches[0].shape[1]
    m, v = np.zeros(width), np.ones(width)
    for Z in batches:
        m = m + alpha * (Z.mean(axis=0) - m)
        v = v + alpha * (Z.var(axis=0, ddof=1) - v)
    return m, v


def _variance(batches: list[Array], alpha: float, first: float = 1, ddof: int = 1) -> Array:
    v = np.full(batches[0].shape[1], first)
    for Z in batches:
        v = v + alpha * (Z.var(axis=0, ddof=ddof) - v)
    return v


RUNNING = Exercise(
    name="running_stats",
    title="Yığınları izle",
    text="`batches`, katmana sırayla gelen yığınların listesi. Her sütunun hareketli ortalamasını "
    "ve varyansını ilk değerlerinden başlat; son yığından sonraki hallerini döndür.",
    starter="""\
import numpy as np

def running_stats(batches, alpha):
    width = batches[0].shape[1]
    m, v = ..., ...
    for Z in batches:
        ...
    return m, v
""",
    hints=[
        "`m` için `np.zeros(width)`, `v` için `np.ones(width)` ile başla.",
        "Her yığında eski değer, yığının sayısına doğru aradaki farkın `alpha` katı kadar ilerler.",
    ],
    solutions={running_stats: "Yığınları saklamak gerekmez; her nöron için iki sayı yeter."},
    cases=lambda: [
        {"batches": [np.array([[2.0], [6.0]])], "alpha": 0.25},
        {"batches": [_table(4, 2, seed) for seed in range(3)], "alpha": 0.1},
        {"batches": [_table(rows, 3, rows) for rows in (5, 3)], "alpha": 0.3},
    ],
    judge=same_as(running_stats, ("m", "v")),
    mistakes={
        "Paylar ters. Yeni yığın `alpha` ile, eski değer `1 - alpha` ile çarpılır.": like(
            lambda batches, alpha: running_stats(batches, 1 - alpha)
        ),
        "Yalnızca son yığın sayılıyor. Her adımda bir önceki `m` ve `v`'den devam et.": [
            like(lambda batches, alpha: running_stats(batches[-1:], alpha)),
            like(lambda batches, alpha: running_stats(batches, 1)),
        ],
        "`v` sıfırdan değil, birden başlar.": like(
            lambda batches, alpha: _variance(batches, alpha, first=0), part=1
        ),
        "Hareketli varyansta kareler toplamı `N - 1`'e bölünür: `ddof=1` ekle.": like(
            lambda batches, alpha: _variance(batches, alpha, ddof=0), part=1
        ),
        **misordered(running_stats, ("m", "v")),
    },
)
