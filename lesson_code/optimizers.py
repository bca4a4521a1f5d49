"""Eniyileyiciler: gradyanı bir adıma çeviren kurallar.

Formüller `..._step` fonksiyonlarındadır. Sınıflar yalnızca ayarları taşır; adımlar arasında
hatırlanacak dizileri (`memory`) eğitim döngüsü saklar. Bu yüzden aynı nesneyi birçok
eğitimde kullanabilirsin.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from .checks import Array, check_between, check_count, check_positive
from .checks.doors import RATE, Arguments, alike, between, checked, unchecked
from .checks.runs import HasRate

Memory = tuple[Array, ...]


class Optimizer(Protocol):
    """`step` metodu olan her nesne. Döngü onu her adımda, her parametre dizisi için çağırır."""

    def step(self, w: Array, grad: Array, memory: Memory, t: int) -> tuple[Array, Memory]:
        """Yeni `w` ile bu dizi için saklanacakları döndürür. İlk adımda `memory` boş, `t` 1'dir."""


@checked(alike("w", "grad"), lr=RATE)
def descent_step(w: Array, grad: Array, lr: float = 0.01) -> Array:
    """Düz gradyan inişinin bir adımı. Yeni w döner."""
    return w - lr * grad


@checked(alike("w", "v", "grad"), lr=RATE, beta=between("beta"))
def momentum_step(
    w: Array, v: Array, grad: Array, lr: float = 0.01, beta: float = 0.9
) -> tuple[Array, Array]:
    """Momentumun bir adımı. Yeni w ile yeni hız v döner."""
    v = beta * v + grad
    return w - lr * v, v


def _adam_settings(given: Arguments) -> None:
    check_count(given["t"], "Adımlar 1'den başlar: t")
    check_positive(given["lr"], "Öğrenme oranı")
    check_between(given["beta1"], "beta1")
    check_between(given["beta2"], "beta2")
    check_positive(given["eps"], "eps")


@checked(_adam_settings, alike("w", "m", "v", "grad"))
def adam_step(
    w: Array,
    m: Array,
    v: Array,
    grad: Array,
    t: int,
    lr: float = 0.001,
    beta1: float = 0.9,
    beta2: float = 0.999,
    eps: float = 1e-8,
) -> tuple[Array, Array, Array]:
    """Adam'ın t. adımı (ilk adımda t = 1). Yeni w, m ve v döner."""
    m = beta1 * m + (1 - beta1) * grad
    v = beta2 * v + (1 - beta2) * grad**2
    m_hat = m / (1 - beta1**t)
    v_hat = v / (1 - beta2**t)
    w = w - lr * m_hat / (np.sqrt(v_hat) + eps)
    return w, m, v


@dataclass(frozen=True)
class GradientDescent(HasRate):
    """Düz gradyan inişi: `GradientDescent(lr=0.5)`."""

    lr: float = 0.01

    def step(self, w: Array, grad: Array, memory: Memory, t: int) -> tuple[Array, Memory]:
        return unchecked(descent_step)(w, grad, self.lr), ()


@dataclass(frozen=True)
class Momentum(HasRate):
    """Momentumlu gradyan inişi: `Momentum(lr=0.1, beta=0.9)`."""

    lr: float = 0.01
    beta: float = 0.9

    def step(self, w: Array, grad: Array, memory: Memory, t: int) -> tuple[Array, Memory]:
        (v,) = memory or (np.zeros_like(w),)
        w, v = unchecked(momentum_step)(w, v, grad, self.lr, self.beta)
        return w, (v,)


@dataclass(frozen=True)
class Adam(HasRate):
    """Adam, alışılmış `beta1`, `beta2` ve `eps` değerleriyle: `Adam(lr=0.01)`."""

    lr: float = 0.001

    def step(self, w: Array, grad: Array, memory: Memory, t: int) -> tuple[Array, Memory]:
        m, v = memory or (np.zeros_like(w), np.zeros_like(w))
        w, m, v = unchecked(adam_step)(w, m, v, grad, t, self.lr)
        return w, (m, v)
