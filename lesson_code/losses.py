"""Kayıp fonksiyonları: tahminlerin ne kadar kötü olduğunu tek sayıyla söylerler.

Sınıflar bir `Model`in kaybıdır: değeri, türevi ve çıktının nasıl okunacağını bir arada tutarlar.
Çıktının son ekseninde çalışırlar: hedef, her örnek için de verilebilir, her konum için de.
"""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .activations import sigmoid, softmax
from .checks import (
    Array,
    as_finite,
    as_label_grid,
    as_labels,
    as_probabilities,
    as_table,
    as_vector,
    same_shape,
)
from .checks.doors import Arguments, alike, checked, labels_for, logits, unchecked


@checked(labels_for("p"), p=lambda p, _: as_probabilities(p))
def bce(p: Array, y: Array) -> Any:
    """Ortalama ikili çapraz entropi. p, sınıf 1'e verilen olasılıktır."""
    p_true = np.where(y == 1, p, 1 - p)  # doğru sınıfa verilen olasılık
    tiny = np.finfo(float).tiny  # 0'ın logaritması alınmasın
    return np.mean(np.log(1 / np.maximum(p_true, tiny)))


@checked(labels_for("z"), z=as_vector)
def bce_from_logits(z: Array, y: Array) -> Any:
    """bce(sigmoid(z), y) ile aynı kayıp; z çok büyükken de doğru kalır."""
    z_true = np.where(y == 1, z, -z)  # doğru sınıfın lehine olan logit
    return np.mean(np.logaddexp(0, -z_true))  # ln(1 + e^(−z))


def _class_numbers(given: Arguments) -> None:
    given["y"] = as_labels(given["y"], given["rows"], given["classes"])


def _logits_and_labels(given: Arguments) -> None:
    given["Z"] = logits(as_table(given["Z"], name="Z"), "Z")
    given["y"] = as_labels(given["y"], *given["Z"].shape).astype(int)


@checked(_class_numbers)
def one_hot(y: Array, classes: int, rows: int | None = None) -> Array:
    """Her etiket için bir satır: kendi sınıfının sütununda 1, ötekilerde 0."""
    return (y.reshape(-1, 1) == np.arange(classes)) * 1.0


@checked(_logits_and_labels)
def cross_entropy_from_logits(Z: Array, y: Array) -> float:
    """Ortalama çapraz entropi. Z'nin her satırı bir örneğin logitleri."""
    Z = Z - Z.max(axis=1, keepdims=True)  # softmax değişmez, üsler taşmaz
    z_true = Z[np.arange(len(Z)), y]  # her satırda doğru sınıfın logiti
    return np.mean(np.log(np.exp(Z).sum(axis=1)) - z_true)


@checked(alike("p", "y"), p=as_vector, y=as_vector)
def mse(p: Array, y: Array) -> Any:
    """Ortalama karesel hata."""
    return np.mean((p - y) ** 2)


class Loss:
    """Kendi kaybını bundan türet; `value` ile `gradient`ı yaz. `Z`, son katmanın çıktısıdır."""

    takes_logits = False

    def value(self, Z: Array, y: Array) -> float:
        """Kaybın değeri."""
        raise TypeError(f"{self!r} kaybına value(self, Z, y) metodunu yaz.")

    def gradient(self, Z: Array, y: Array) -> Array:
        """Kaybın `Z`ye göre türevi."""
        raise TypeError(f"{self!r} kaybına gradient(self, Z, y) metodunu yaz.")

    def predict(self, Z: Array) -> Array:
        """Modelin yanıtı. Başka türlüsü yazılmadıysa çıktının kendisi."""
        return Z

    def probabilities(self, Z: Array) -> Array:
        """Sınıfların olasılıkları."""
        raise TypeError(f"{self!r} kaybı olasılık vermez; outputs ya da predict kullan.")

    def score(self, Z: Array, y: Array) -> float:
        """Okuması kolay bir ölçü. Başka türlüsü yazılmadıysa hataların karekök ortalaması."""
        return np.sqrt(np.mean((self.predict(Z).reshape(y.shape) - y) ** 2))

    def targets(self, y: ArrayLike, shape: tuple[int, ...]) -> Array:
        """Şekli `shape` olan bir çıktının hedeflerini denetler; öteki metotlar bunu alır."""
        y = as_finite(y, "y")
        y = y[..., None] if y.ndim == len(shape) - 1 else y
        return same_shape(y=y, çıktı=np.empty(shape))[0]

    def check_width(self, outputs: int) -> None:
        """Son katmanın genişliği bu kayba uymuyorsa hata verir."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class SquaredError(Loss):
    """Bir miktarı tahmin etmek için: doğrusal çıktı ve karesel hata."""

    def value(self, Z: Array, y: Array) -> float:
        return np.mean((Z - y) ** 2)

    def gradient(self, Z: Array, y: Array) -> Array:
        return 2 * (Z - y) / Z.size

    def predict(self, Z: Array) -> Array:
        return Z[..., 0] if Z.shape[-1] == 1 else Z


class BinaryCrossEntropy(Loss):
    """İki sınıf: tek logit, sigmoid ve ikili çapraz entropi."""

    takes_logits = True

    def value(self, Z: Array, y: Array) -> float:
        return _bce_from_logits(Z, y)

    def gradient(self, Z: Array, y: Array) -> Array:
        return (_sigmoid(Z) - y) / Z.size

    def predict(self, Z: Array) -> Array:
        return (Z[..., 0] > 0).astype(int)

    def probabilities(self, Z: Array) -> Array:
        return _sigmoid(Z[..., 0])

    def score(self, Z: Array, y: Array) -> float:
        return np.mean(self.predict(Z) == y[..., 0])

    def targets(self, y: ArrayLike, shape: tuple[int, ...]) -> Array:
        return as_label_grid(y, shape[:-1])[..., None]

    def check_width(self, outputs: int) -> None:
        if outputs != 1:
            raise ValueError(
                f"BinaryCrossEntropy tek çıktı bekler, ama son katman {outputs} çıktı veriyor. "
                "Her sınıfa bir çıktı için CrossEntropy() kullan."
            )


class CrossEntropy(Loss):
    """K sınıf: her sınıfa bir logit, softmax ve çapraz entropi.

    Hedefi `ignore` olan konumlar kayba da doğruluğa da katılmaz: kısa dizilerin dolgusu gibi.
    """

    takes_logits = True
    ignore: int | None = None

    def __init__(self, ignore: int | None = None) -> None:
        if not (ignore is None or isinstance(ignore, Integral)):
            raise ValueError(f"ignore tek bir tam sayı olmalı, ama {ignore!r} verildi.")
        self.ignore = ignore

    def value(self, Z: Array, y: Array) -> float:
        counted = y.any(axis=-1)  # sayılmayan konumun hedefi baştan sona sıfırdır
        return _cross_entropy(Z[counted], y.argmax(axis=-1)[counted])

    def gradient(self, Z: Array, y: Array) -> Array:
        if self.ignore is None:
            return (_softmax(Z) - y) / Z[..., 0].size
        counted = y.any(axis=-1, keepdims=True)
        return (_softmax(Z) - y) * counted / max(int(counted.sum()), 1)

    def predict(self, Z: Array) -> Array:
        return Z.argmax(axis=-1)

    def probabilities(self, Z: Array) -> Array:
        return _softmax(Z)

    def score(self, Z: Array, y: Array) -> float:
        return np.mean((self.predict(Z) == y.argmax(axis=-1))[y.any(axis=-1)])

    def targets(self, y: ArrayLike, shape: tuple[int, ...]) -> Array:
        y = as_finite(y, "y")
        counted = np.not_equal(y, np.nan if self.ignore is None else self.ignore)
        labels = as_label_grid(np.where(counted, y, 0), shape[:-1], shape[-1])
        if not counted.any():
            raise ValueError(f"Bütün hedefler {self.ignore}; {self!r} hiçbirini saymıyor.")
        labels = np.where(counted.reshape(labels.shape), labels, -1)
        return unchecked(one_hot)(labels, shape[-1]).reshape(shape)

    def check_width(self, outputs: int) -> None:
        if outputs < 2:
            raise ValueError(
                "CrossEntropy her sınıf için bir çıktı bekler, ama son katman tek çıktı veriyor. "
                "Tek çıktı için BinaryCrossEntropy() kullan."
            )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'' if self.ignore is None else f'ignore={self.ignore}'})"


# Modelin verisi kapıda denetlenir; kayıplar her adımda yalnızca formülleri çağırır.
_sigmoid, _softmax = unchecked(sigmoid), unchecked(softmax)
_bce_from_logits, _cross_entropy = unchecked(bce_from_logits), unchecked(cross_entropy_from_logits)
