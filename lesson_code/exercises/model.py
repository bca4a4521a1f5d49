"""Bir alıştırmanın parçaları: metni, denemeleri, hakemi ve tanıdığı yanlışlar."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

Arguments = dict[str, Any]


def float_arrays(**values: object) -> Arguments:
    """Listelerle yazılmış argümanlar, dizi olarak."""
    return {name: np.array(value, float) for name, value in values.items()}


class Trial(NamedTuple):
    """Öğrencinin fonksiyonuna yapılan bir çağrı. `again(seed=1)`, çağrıyı değiştirip yineler."""

    args: Arguments
    result: Any
    again: Callable[..., Any]


class Fault(NamedTuple):
    """Bir denemede neyin tutmadığı."""

    message: str
    expected: str
    obtained: str


# Bir fonksiyon ya da sınıf, birlikte gösterilecek birkaçı ya da `::: source` için adları.
Solution = Callable[..., Any] | tuple[Callable[..., Any], ...] | str
Judge = Callable[[Trial], Fault | None]
# Yanlış bu denemede görülüyor mu? `None`: bu denemeden anlaşılmaz.
Symptom = Callable[[Trial], object]


@dataclass(frozen=True)
class Prediction:
    """Yanlışın her denemede ne vereceğini bilen belirti; tutan denemelerde de görülmelidir."""

    holds: Symptom

    def __call__(self, trial: Trial) -> object:
        return self.holds(trial)


@dataclass(frozen=True)
class Task:
    """Okurun sayfada gördükleri. `text` ve ipuçları Markdown'dır.

    `lesson`, sayfanın dosya adıdır; verilmezse klasörün `PAGE` değerinden bulunur.
    """

    name: str
    title: str
    text: str
    hints: Sequence[str]
    lesson: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Exercise(Task):
    """Bir fonksiyon yazdıran alıştırma.

    `solutions`, gösterilecek fonksiyonları kendi açıklamalarına bağlar. `judge`, `cases`
    içindeki her denemeye bakar. Bir deneme tutmazsa `mistakes` içinde bütün denemeleri açıklayan
    ilk yanlışın iletisi gösterilir; belirtiler kimin geçeceğine karışmaz. Birkaç biçimde
    yapılabilen bir yanlışın belirtileri bir listede verilir. `grade` verilirse okurun fonksiyonu
    `grade_function` yerine ona gider.
    """

    starter: str
    solutions: Mapping[Solution, str]
    cases: Callable[[], Sequence[Arguments]]
    judge: Judge
    mistakes: Mapping[str, Symptom | Sequence[Symptom]]
    grade: "Callable[[Exercise, Callable[..., Any]], Verdict] | None" = None

    @property
    def function(self) -> str:
        """Yazılacak fonksiyonun adı."""
        return re.findall(r"^def (\w+)", self.starter, re.MULTILINE)[0]

    @property
    def listings(self) -> dict[str, str]:
        """`solutions`, `::: source` satırının aldığı adlarla."""
        return {_names(solution): remark for solution, remark in self.solutions.items()}


def _names(solution: Solution) -> str:
    if isinstance(solution, tuple):
        return ", ".join(map(_names, solution))
    if isinstance(solution, str):
        return solution
    return f"{solution.__module__}.{solution.__name__}".removeprefix("lesson_code.")


@dataclass(frozen=True)
class Formula:
    """Argüman olarak verilen bir fonksiyon. Öğrenci girdide `text`i görür."""

    text: str
    function: Callable[[Any], Any]

    def __call__(self, w: Any) -> Any:
        return self.function(w)

    def __repr__(self) -> str:
        return f"lambda w: {self.text}"


@dataclass(frozen=True)
class Verdict:
    """Sonuç. `message` bizim cümlemizdir; öğrenciden gelen her şey `details` içinde durur."""

    passed: bool
    message: str
    details: Sequence[tuple[str, str]] = ()

    def __str__(self) -> str:
        parts = [f"{label}:\n  " + text.replace("\n", "\n  ") for label, text in self.details]
        return "\n\n".join([f"{'✓' if self.passed else '✗'} {self.message}", *parts])
