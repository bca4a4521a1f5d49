"""Okurun yazdığı bir dizi katmanıyla yapılan denemeler: önce tek başına, sonra bir modelde."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...checks import Array
from ...exercises.compare import equal
from ...exercises.model import Arguments, Prediction, Symptom, Trial, float_arrays
from ...layers import Dense, LastStep, Layer
from ...losses import CrossEntropy
from ...model import Model
from ...optimizers import GradientDescent
from ...training import fit_model, last
from ..custom.trials import BOTH_PASSES, Job, Outcome, both_passes


def passes(output: str, grads: Sequence[str], **arrays: Any) -> Arguments:
    """Bir ileri, bir geri geçiş. `arrays` sırayla girdi, gelen türev ve parametrelerdir.

    Çıktı `output`, gradyanlar da `grads` adlarıyla ölçülür.
    """

    def both(layer: Layer, X: Array, incoming: Array, *params: Array) -> Outcome:
        return both_passes(layer, X, list(params), incoming, [output, "dX", *grads])

    return {"job": Job(BOTH_PASSES, both)} | float_arrays(**arrays)


def _train(layer: Layer, epochs: int) -> Outcome:
    X = np.random.default_rng(0).normal(size=(20, 4, 2))
    y = (X[:, 0, 0] > 0).astype(int)
    start = Model.build([Dense(2, 2), layer, LastStep(), Dense(2, 2)], CrossEntropy())
    model = last(fit_model(X, y, start, GradientDescent(0.1), epochs))
    return {"eğitimden sonra kayıp": model.evaluate(X, y)[0]}


TRAINING = {"job": Job("bu katmanla küçük bir ağ eğit", _train), "epochs": 10}


def slipped(outcome: Callable[..., dict[str, Array]], names: str, slip: str) -> Symptom:
    """Belirti: `names` adlarıyla ölçülenler, `outcome`ın bu yanlışı yaparak bulduklarıyla aynı."""

    def symptom(trial: Trial) -> bool:
        mistaken = outcome(slip, *[*trial.args.values()][1:])
        return all(equal(trial.result[name], mistaken[name]) for name in names.split())

    return Prediction(symptom)
