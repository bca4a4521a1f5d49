"""Okurun yazdığı bir sınıfla yapılan denemeler: önce tek başına, sonra bir modelin içinde."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...checks import Array, Params
from ...data import make_moons
from ...exercises.compare import difference, equal, parts
from ...exercises.model import Arguments, Fault, Judge, Prediction, Symptom, Trial, float_arrays
from ...layers import Dense, Layer, Tanh
from ...losses import BinaryCrossEntropy
from ...model import Model
from ...optimizers import GradientDescent
from ...training import fit_model, last

# Bir deneme, ölçtüklerini adlarıyla döndürür; sınıf sözleşmeye uymuyorsa nedenini.
Outcome = dict[str, Any] | Fault
BOTH_PASSES = "bir ileri, bir geri geçiş"
UNFILLED = Fault("`...` yazan yeri henüz doldurmadın.", "bir dizi", "...")


@dataclass(frozen=True)
class Job:
    """Bir deneme. Okur, girdilerin arasında `text`i görür."""

    text: str
    function: Callable[..., Outcome]

    def __call__(self, *inputs: Any) -> Outcome:
        return self.function(*inputs)

    def __repr__(self) -> str:
        return self.text


def both_passes(layer: Layer, X: Array, params: Params, dZ: Array, names: Sequence[str]) -> Outcome:
    """Çıktı, girdiye göre türev ve gradyanlar; `names` bunların bu sıradaki adlarıdır."""
    Z, dX, *grads = names
    output = parts(layer.forward(X, list(params), None), 2)
    if not (output and callable(output[1])):
        message = "`forward`, çıktıyı ve `backward` fonksiyonunun kendisini döndürmeli."
        return Fault(message, f"return {Z}, backward", "başka bir şey")
    if output[0] is ...:
        return UNFILLED
    passed = parts(output[1](dZ), 2)
    if not (passed and isinstance(passed[1], list | tuple) and len(passed[1]) == len(params)):
        message = "`backward`, girdiye göre türevi ve gradyanların listesini döndürmeli."
        return Fault(message, f"return {dX}, [{', '.join(grads)}]", "başka bir şey")
    return {Z: output[0], **dict(zip(grads, passed[1], strict=True)), dX: passed[0]}


def _passes(layer: Layer, Z: Array, dA: Array, *params: Array) -> Outcome:
    names = ["A", "dZ", "da"][: 2 + len(params)]
    outcome = both_passes(layer, Z, list(params), dA, names)
    return outcome if isinstance(outcome, Fault) else {name: outcome[name] for name in names}


def _steps(kind: Any, lr: float, beta: float, w: Array, grads: list[Array]) -> Outcome:
    optimizer = kind(lr, beta)
    walks: list[dict[str, Any]] = [{}, {}]  # eğitimdeki gibi: tek nesne, sırayla iki dizi
    states: list[Any] = [(w.copy(), ()) for _ in walks]
    for t, grad in enumerate(grads, 1):
        for i, (now, memory) in enumerate(states):
            stepped = optimizer.step(now, grad, memory, t)
            if not (isinstance(stepped, tuple) and len(stepped) == 2):
                message = "`step` iki şey döndürmeli: yeni `w` ve saklanacak diziler."
                return Fault(message, "return w, (v,)", "başka bir şey")
            if stepped[0] is ...:
                return UNFILLED
            states[i] = stepped
            walks[i][f"{t}. adımdan sonra w"] = np.copy(stepped[0])
    if not equal([*walks[1].values()], [*walks[0].values()]):
        message = "`v`'yi nesnede saklama: bütün diziler aynı nesneyi kullanır. `memory` ile taşı."
        return Fault(message, "eş iki dizide aynı adımlar", "ikinci dizide başka adımlar")
    return walks[0]


def _train(layer: Layer, optimizer: Any, epochs: int) -> Outcome:
    X, y = make_moons(60, 0.15, seed=0)
    start = Model.build([Dense(2, 3), layer, Dense(3, 1)], BinaryCrossEntropy())
    model = last(fit_model(X, y, start, optimizer, epochs))
    return {"eğitimden sonra kayıp": model.evaluate(X, y)[0]}


PASSES = Job(BOTH_PASSES, _passes)
STEPS = Job("her gradyanla bir adım", _steps)
TRAIN_LAYER = Job(
    "bu katmanla 2-3-1 ağını eğit",
    lambda layer, epochs: _train(layer, GradientDescent(0.5), epochs),
)
TRAIN_OPTIMIZER = Job(
    "bu eniyileyiciyle 2-3-1 ağını eğit",
    lambda kind, lr, beta, epochs: _train(Tanh(), kind(lr, beta), epochs),
)


def passes(Z: list[list[float]], dA: list[list[float]], **params: list[float]) -> Arguments:
    return {"job": PASSES} | float_arrays(Z=Z, dA=dA, **params)


def steps(lr: float, beta: float, w: list[Any], *grads: list[Any]) -> Arguments:
    arrays = {"w": np.array(w, float), "grads": [np.array(grad, float) for grad in grads]}
    return {"job": STEPS, "lr": lr, "beta": beta} | arrays


def gives(name: str, mistaken: Callable[..., Any]) -> Symptom:
    """Belirti: `name` adıyla ölçülen değer, bu yanlış formülün verdiğiyle aynı."""
    return Prediction(
        lambda trial: equal(trial.result[name], mistaken(*[*trial.args.values()][1:]))
    )


def same_outcome(reference: Callable[..., Any]) -> Judge:
    """Ölçülenleri, `reference` ile ölçülenlerle sırayla karşılaştıran hakem."""

    def judge(trial: Trial) -> Fault | None:
        if isinstance(trial.result, Fault):
            return trial.result
        if not isinstance(trial.result, dict):
            message = "Sınıfın altındaki fonksiyonu başlangıçtaki haline getir."
            return Fault(message, "return job(...)", "başka bir şey")
        for name, expected in reference(*trial.args.values()).items():
            obtained = trial.result.get(name)
            if fault := UNFILLED if obtained is ... else difference(obtained, expected, name):
                return fault
        return None

    return judge
