"""Bir koşu: ayarlardan modeli kurar ve `fit_model`ı dönem dönem ilerletir."""

import sys
from dataclasses import replace
from typing import Any

from ...checks import DivergenceError
from ...initializers import constant_params, init_params, normal_params
from ...losses import SquaredError
from ...network import as_model
from ...optimizers import Adam, GradientDescent, Momentum
from ...training import fit_model
from .data import Data, drawn, ready_made
from .settings import Settings
from .table import from_table, read

OPTIMIZERS: dict[str, Any] = {"duz": GradientDescent, "momentum": Momentum, "adam": Adam}
SPACING = 1.03  # kayıp, bu oranla seyrelen dönemlerde saklanır; uzun bir koşu belleği doldurmaz


def data_of(settings: Settings) -> Data:
    if settings.data == "dosya":
        table = read(settings.file, settings.label, settings.columns, settings.keywords)
        return from_table(table, settings.columns)
    if settings.data == "cizim":
        return drawn(settings.points)
    return ready_made(settings.data, settings.size, settings.noise)


def initializer(settings: Settings) -> tuple[Any, dict[str, Any]]:
    """İlk parametreleri veren fonksiyon ve katman genişliklerinden sonraki argümanları."""
    if settings.start == "sifir":
        return constant_params, {"value": 0}
    if std := {"kucuk": 0.01, "buyuk": 5}.get(settings.start):
        return normal_params, {"std": std, "seed": settings.seed}
    return init_params, {"method": settings.start, "seed": settings.seed}


class Run:
    """`model`, `epoch` dönem sonraki ağdır. Eğitim ıraksarsa son sağlam dönemde kalır."""

    def __init__(self, settings: Settings, data: Data | None = None) -> None:
        self.settings, self.data = settings, data or data_of(settings)
        X, y, _, y_val = self.data.split
        classes = len(self.data.classes)
        if settings.data == "cizim" and (len(set(y)) < 2 or not len(y_val)):
            raise ValueError("Eğitmek için iki ayrı sınıftan, en az beş nokta çiz.")
        self.sizes = [X.shape[1], *settings.hidden, classes if classes > 2 else 1]
        make, arguments = initializer(settings)
        model = as_model(make(self.sizes, **arguments), settings.activation, settings.dropout)
        model = model if classes else replace(model, loss=SquaredError())

        self.changes = dict(settings.changes)
        self.optimizer = OPTIMIZERS[settings.optimizer](lr=settings.rate)
        self._history = fit_model(
            X,
            y,
            model,
            self.optimizer,
            sys.maxsize,
            batch_size=settings.batch or None,
            l2=settings.l2,
            seed=settings.seed,
        )
        self.model, self.epoch, self.diverged = next(self._history), 0, False
        self.curve = [self.losses()]

    def scores(self) -> tuple[float, float, float, float]:
        """Eğitim kaybı ve ölçüsü, doğrulama kaybı ve ölçüsü."""
        X, y, X_val, y_val = self.data.split
        return *self.model.evaluate(X, y), *self.model.evaluate(X_val, y_val)

    def losses(self) -> tuple[float, ...]:
        return self.epoch, *(float(f"{loss:.4g}") for loss in self.scores()[::2])

    def change_rate(self, rate: float) -> None:
        """Sonraki dönemden başlayarak. Daha ileride planlanmış değişiklikler silinir."""
        self.changes = {at: lr for at, lr in self.changes.items() if at < self.epoch}
        self.changes[self.epoch] = rate

    def step(self) -> None:
        """Bir dönem."""
        if self.epoch in self.changes:
            # Yerinde değiştiririz; sarılmış bir eniyileyiciyle döngü yavaş yoldan giderdi.
            vars(self.optimizer)["lr"] = self.changes[self.epoch]
        try:
            self.model = next(self._history)
        except DivergenceError:
            self.diverged = True
            return
        self.epoch += 1
        if self.epoch >= self.curve[-1][0] * SPACING:
            self.curve.append(self.losses())

    def until(self, epoch: int) -> "Run":
        while self.epoch < epoch and not self.diverged:
            self.step()
        return self
