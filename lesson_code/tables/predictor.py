"""Eğitilmiş model ile, yeni satırları eğitimdeki gibi okumak için gereken her şey."""

import math
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..checks import Array
from ..metrics import accuracy, rmse
from ..model import Model
from . import applying, following, numbers, reading, saving, words, writing
from .grid import Grid, read_grid
from .learning import Scaler, answers
from .plan import Plan, Planned, Wishes
from .questions import Question, ask
from .report import Report

OPTIONS = [
    name for name in Wishes.__annotations__ if name not in ("task", "kinds", "drop", "group")
]


@dataclass(frozen=True, eq=False)
class Predictor(Planned):
    """`fit_table`ın sonucu; `print(predictor)` test sonucunu ve uyarıları gösterir.

    Metotları bir dosya, bir pandas tablosu, sözlüklerin listesi ya da tek bir sözlük alır ve onu
    eğitimdeki planla okur. Yeni dosya başka türlü kaydedilmişse `read_table`ın dosyayı anlatan
    argümanlarını da alırlar. Boş hücre, yeni bir değer ya da eğitimdekinden çok uzak bir sayı
    görürlerse uyarı verirler. `needs`, modelin istediği sütunlardır.
    """

    model: Model
    plan: Plan = field(repr=False)
    inputs: Scaler = field(repr=False)
    target: Scaler = field(repr=False)  # etiket bir miktarsa onun ölçeği
    report: Report = field(repr=False)

    @property
    def needs(self) -> list[str]:
        return [c.name for c, span in self.plan.spans() if np.isfinite(self.inputs.std[span]).any()]

    def __str__(self) -> str:
        return str(self.report)

    def predict(self, path: Any, **options: Any) -> list[Any]:
        """Her satır için bir sınıf adı ya da etiketin biriminde bir sayı."""
        return self._answers(*self._read(path, options))

    def score(self, path: Any, **options: Any) -> float:
        """Etiketli bir tablodaki doğruluk; etiket bir miktarsa kök ortalama kare hata."""
        _check(options)
        table = reading.read_table(path, self.label, like=self, **options)
        _warn(table.grid.remarks)
        return (accuracy if self.classes else rmse)(self._guesses(table.X), table.y)

    def write_predictions(self, path: Any, to: str | Path, **options: Any) -> list[Any]:
        """`predict` gibidir; satırları ve tahminleri bir .xlsx ya da CSV dosyasına da yazar.

        Var olan bir dosyanın üzerine, ancak o da bir tahmin dosyasıysa yazar.
        """
        writing.check_place(to, path)
        grid, plan = self._read(path, options)
        guesses = self._answers(grid, plan)
        writing.write_predictions(to, grid, plan, list(map(self._rounded, guesses)))
        return guesses

    def written(self, guess: Any) -> str:
        """Bir tahminin okunaklı yazılışı: birimiyle ve modelin hatasına göre yuvarlanmış."""
        if self.classes:
            return str(guess)
        return numbers.with_unit(numbers.written(self._rounded(guess)), self.plan.label.unit)

    def save(self, path: str | Path) -> None:
        """Tek bir .npz dosyasına kaydeder; `load_predictor` geri yükler.

        Var olan bir dosyanın üzerine, ancak o da kaydedilmiş bir modelse yazar.
        """
        saving.save(path, self.model, self.plan, self.inputs, self.target, self.report)

    def _read(self, source: Any, options: dict[str, Any]) -> tuple[Grid, Plan]:
        _check(options)
        grid = read_grid(source, self.needs, wishes := Wishes(**options), self.plan)
        found = reading.examples(grid, wishes, self.plan, self.needs, labelled=False)
        taken = {*grid.every.tolist(), *grid.aside}
        if blank := sorted(set(range(grid.every[0], grid.every[-1])) - taken):
            grid.remarks.append(ask(f"Boş satır atlandı; satır numarası: {words.some(blank)}."))
        plan = following.follow(grid, self.plan, found, labelled=False)
        reading.stop_if_unclear(grid, plan, found)
        return grid, plan

    def _answers(self, grid: Grid, plan: Plan) -> list[Any]:
        guesses = self._guesses(applying.features(grid, plan, grid.remarks)).tolist()
        _warn(grid.remarks)
        return [plan.label.categories[k] for k in guesses] if self.classes else guesses

    def _guesses(self, X: Array) -> Array:
        guesses = answers(self.model, self.inputs.scale(X))
        return guesses if self.classes else self.target.unscale(guesses)

    def _rounded(self, guess: Any) -> Any:
        if isinstance(guess, str):
            return guess
        error = max(self.report.scores[self.report.chosen], 1e-4 * self.target.std)
        return round(guess, max(0, 1 - math.floor(math.log10(error))))


def load_predictor(path: str | Path) -> Predictor:
    """`Predictor.save` ile kaydedilmiş tahminciyi yükler."""
    return Predictor(*saving.load(path))


def _check(options: dict[str, Any]) -> None:
    if strange := [name for name in options if name not in OPTIONS]:
        raise ValueError(f"{strange[0]} burada geçmez. Geçen argümanlar: {', '.join(OPTIONS)}.")


def _warn(remarks: list[Question]) -> None:
    if remarks:
        said = (f"{remark}\n" if remark.answers else f"{remark} " for remark in remarks)
        warnings.warn("".join(said).strip(), stacklevel=2)
