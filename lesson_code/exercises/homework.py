"""Programlama ödevleri: yanıtı bir sayı değil, kodla bulunan diziler olan sınav soruları.

Görevler `lessons/<konu>/homework.py` dosyalarındadır. Metinleri düz paragraflardır;
ters tırnak içindekiler kod, dört boşlukla başlayan paragraflar formül olarak gösterilir.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from ..checks import Array
from .paper import WRONG_SIGN
from .questions import Dice, Part, Variant

Data = Mapping[str, Any]
TOLERANCE = 1e-4  # sonucun en büyük elemanına oranla; float32'ye de dört ondalığa da yeter
TRANSPOSED = "Sonucun devriği verilmiş."
SCALED = "Sonuç, doğrusunun sabit bir katı; bir çarpan ya da bölen eksik ya da fazla."


def table(dice: Dice, *shape: int, size: float = 1.0) -> Array:
    """Elemanları −`size` ile `size` arasında, iki ondalıklı bir dizi."""
    values = [dice.uniform(-size, size) for _ in range(int(np.prod(shape)))]
    return np.round(values, 2).reshape(shape)


def formulas(*lines: str) -> str:
    return "\n".join(f"    {line}" for line in lines)


def constants(values: Mapping[str, float]) -> str:
    """Koda geçirilecekleri için ondalık noktayla yazılırlar."""
    return formulas(", ".join(f"{name} = {value:g}" for name, value in values.items()))


def distance(one: Any, other: Any) -> float:
    return float(np.abs(np.subtract(one, other)).max())


@dataclass(frozen=True, kw_only=True)
class Result(Part):
    """Değeri de yanlışları da birer dizi olan şık."""

    value: Any
    mistakes: Mapping[str, Any]
    hint: str = ""
    work: str = ""

    def fits(self, obtained: Array, expected: Any) -> bool:
        """Uzunluğu 1 olan eksenlere bakılmaz: (4,) ile (1, 4) aynı sonuçtur."""
        obtained, expected = np.squeeze(obtained), np.squeeze(expected)
        return obtained.shape == expected.shape and distance(obtained, expected) <= self.tolerance

    def slips(self, obtained: Array) -> list[str]:
        """Bu sonucu veren bilinen yanlışlar."""
        general = {WRONG_SIGN: np.negative(self.value), TRANSPOSED: np.transpose(self.value)}
        known = {**self.mistakes, **general}
        found = [text for text, value in known.items() if self.fits(obtained, value)]
        return found or [SCALED] * self._is_scaled(obtained)

    def _is_scaled(self, obtained: Array) -> bool:
        """Bir iki sayının oranı rastlantıyla da tutabilir; onlara bakılmaz."""
        size = np.abs(obtained).max(initial=0)
        if np.size(self.value) < 3 or not self.tolerance < size < np.inf:
            return False
        return self.fits(obtained / size * distance(self.value, 0), self.value)


@dataclass(frozen=True)
class Assignment(Variant):
    """Bir öğrencinin görevi. `example`, herkeste aynı olan veri; `expected`, onun sonuçlarıdır."""

    parts: Sequence[Result]
    data: Data
    example: Data
    expected: Sequence[Any]

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(str(np.round(part.value, 4).tolist()) for part in self.parts)

    @property
    def is_fair(self) -> bool:
        """Hiçbir sonuç sıfıra yakın değil mi? Her yanlış ya açıkça yanlış ya da etkisiz mi?"""
        return all(
            distance(part.value, 0) > 100 * part.tolerance
            and all(distance(part.value, v) > 3 * part.tolerance for v in part.mistakes.values())
            for part in self.parts
        )


def assignment(
    dice: Dice,
    text: Sequence[str],
    data: Callable[[Dice], Data],
    solve: Callable[..., Sequence[Any] | None],
    asked: Mapping[str, tuple[int, str]],
    mistakes: Mapping[str, str],
) -> Assignment | None:
    """`solve(slip, **data(dice))`, `asked` içindeki sonuçları sırayla verir.

    `asked`, her sonucun puanı ve açıklamasıdır. `slip`, doğru çözümde boştur; yoksa `mistakes`
    içinde iletisi yazan yanlışın adıdır. `solve`, veriyi beğenmezse `None` döndürür.
    """
    own, example = data(dice), data(Dice("örnek"))
    outcomes = []
    for given in (own, example):
        found = {slip: got for slip in ("", *mistakes) if (got := solve(slip, **given))}
        # Yanlışlar hem doğrudan hem birbirinden ayrılmalı; örneği geçen, onları yapmamış olmalı.
        if len(found) <= len(mistakes) or not all(
            _differ(*pair) for pair in combinations(found.values(), 2)
        ):
            return None
        outcomes.append(found)
    (right, *wrong), expected = outcomes[0].values(), outcomes[1][""]
    parts = []
    for place, (key, (points, label)) in enumerate(asked.items()):
        value, within = right[place], tolerance(right[place])
        slips = {
            message: results[place]
            for message, results in zip(mistakes.values(), wrong, strict=True)
            if distance(results[place], value) > within / 3 and not _is_given(results[place], own)
        }
        parts.append(
            Result(key, label, value=value, mistakes=slips, points=points, tolerance=within)
        )
    return Assignment("\n\n".join(text), parts, own, example, expected)


def tolerance(value: Any) -> float:
    return TOLERANCE * max(1.0, distance(value, 0))


def _is_given(result: Any, data: Data) -> bool:
    """Bir argümanı olduğu gibi geri vermek, yarım puan da getirmemeli."""
    return any(
        np.shape(v) == np.shape(result) and not _differ([v], [result]) for v in data.values()
    )


def _differ(one: Sequence[Any], other: Sequence[Any]) -> bool:
    return any(distance(a, b) > 3 * tolerance(a) for a, b in zip(one, other, strict=True))
