"""Nöron dersinin deneyleri: dürterek eğitilen tek nöron ve elle kurulan XOR ağı."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from ...activations import sigmoid
from ...checks import Array, Params
from ...losses import bce
from ...optimizers import GradientDescent
from ...training import descend

Loss = Callable[[Array, Array], float]

# Her satır bir ileti: bağlantı sayısı, ünlem sayısı.
MESSAGES = np.array(
    [[0, 1], [1, 0], [1, 2], [2, 1], [3, 3], [2, 4], [3, 2], [4, 4], [5, 1], [5, 3]]
)
SPAM = np.array([0, 0, 0, 0, 0, 1, 1, 1, 1, 1])
BY_HAND = (1, 1, -2.5)

# Her satır bir durum: "kazan" geçiyor mu, "fatura" geçiyor mu?
WORDS = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
XOR = np.array([0, 1, 1, 0])
# Her satır bir nöron: iki ağırlık, bir sabit terim. Son satır çıktı nöronu.
XOR_NET = np.array([[10, 10, -5], [10, 10, -15], [10, -10, -5]])


def total(params: ArrayLike, X: Array) -> Array:
    """Parametreleri `[w1, w2, b]` olan nöronun her örnekteki toplamı."""
    w1, w2, b = np.asarray(params)
    return w1 * X[:, 0] + w2 * X[:, 1] + b


def mistakes(params: ArrayLike, X: Array = MESSAGES, y: Array = SPAM) -> int:
    """Karar sınırının yanlış yanında kalan örneklerin sayısı."""
    return int(np.sum((total(params, X) > 0) != y))


def squared_error(p: Array, y: Array) -> float:
    """Karesel hataların ortalaması."""
    return float(np.mean((p - y) ** 2))


def _path(
    start: ArrayLike, steps: int, loss: Loss, lr: float, X: Array, y: Array
) -> Iterator[Array]:
    """Dürterek iniş: başlangıçtaki ve her adımdan sonraki parametreler."""
    h = 0.0001

    def loss_at(params: Array) -> float:
        return loss(sigmoid(total(params, X)), y)

    def gradients(current: Params) -> Params:
        (params,) = current
        nudged = np.array([loss_at(params + nudge) for nudge in h * np.eye(3)])
        return [(nudged - loss_at(params)) / h]

    return (params for (params,) in descend([start], gradients, GradientDescent(lr), steps))


def learn(start: ArrayLike, steps: int, X: Array = MESSAGES, y: Array = SPAM) -> Array:
    """Sigmoid nöronu dersteki döngüyle eğitir; son `[w1, w2, b]` döner."""
    *_, end = _path(start, steps, bce, 0.5, X, y)
    return end


def steps_to_recover(b: float, loss: Loss, lr: float = 0.5, limit: int = 5000) -> int | None:
    """Her iletiye spam diyen `[0, 0, b]` nöronu kaç adımda tek yanlışa iner?

    `limit` adımda inemezse None döner.
    """
    run = _path([0, 0, b], limit, loss, lr, MESSAGES, SPAM)
    return next((step for step, params in enumerate(run) if mistakes(params) <= 1), None)


def xor_forward(X: Array) -> tuple[Array, Array]:
    """İki gizli nöronun çıktıları (her biri bir sütun) ve ağın tahmini."""
    hidden = np.column_stack([sigmoid(total(params, X)) for params in XOR_NET[:2]])
    return hidden, sigmoid(total(XOR_NET[2], hidden))
