"""İlk dört aşamanın denemeleri, hakemleri ve tanıdıkları yanlışlar."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from ...activations import relu, softmax
from ...checks import Array, Params
from ...exercises.chance import redrawn, repeating
from ...exercises.compare import (
    difference,
    equal,
    like,
    misordered,
    parts,
    show,
    unseeded,
    wrong_form,
)
from ...exercises.model import Arguments, Fault, Prediction, Symptom, Trial
from . import network

Mistakes = dict[str, Symptom | Sequence[Symptom]]
LARGE = 1000  # dağılım, ancak bundan çok elemanı olan bir matriste ölçülür


def param_names(layers: int, prefix: str = "") -> list[str]:
    return [f"{prefix}{kind}{layer + 1}" for layer in range(layers) for kind in "Wb"]


def not_listed(result: Any, names: list[str]) -> Fault | None:
    """Sonuç bu adlardaki dizilerin düz bir listesi değilse nedeni."""
    if isinstance(result, list | tuple) and len(result) == len(names):
        return None
    wanted = f"[{', '.join(names)}]"
    return Fault(f"Bu denemede `{wanted}` biçiminde düz bir liste dönmeli.", wanted, show(result))


def misshapen(params: Any, sizes: Sequence[int]) -> Fault | None:
    """`params`, bu genişliklerdeki bir ağın parametreleri değilse nedeni."""
    names = param_names(len(sizes) - 1)
    shapes = [shape for d_in, d_out in pairwise(sizes) for shape in [(d_in, d_out), (d_out,)]]
    return not_listed(params, names) or next(
        filter(None, map(wrong_form, params, shapes, [f"`{name}`" for name in names])), None
    )


def random_params(sizes: Sequence[int], rng: np.random.Generator) -> Params:
    """Sabit terimleri de sıfırdan farklı olan, kısa yazılan parametreler."""
    return [rng.normal(0, 0.8, p.shape).round(1) for p in network.init(list(sizes), rng)]


def init_cases() -> list[Arguments]:
    nets = [[2, 3, 2], [64, 200, 100], [300, 50, 120, 40]]
    return [{"sizes": s, "rng": np.random.default_rng(k)} for k, s in enumerate(nets)]


def judge_init(trial: Trial) -> Fault | None:
    if fault := misshapen(trial.result, trial.args["sizes"]):
        return fault
    for layer, (W, b) in enumerate(zip(trial.result[::2], trial.result[1::2], strict=True), 1):
        if np.any(b):
            return Fault(f"`b{layer}` sıfırlardan oluşmalı.", show(np.zeros(len(b))), show(b))
        if np.ptp(W) == 0:
            message = f"`W{layer}` hep aynı sayıdan oluşuyor; nöronlar birbirinden ayrışamaz."
            return Fault(message, "rastgele sayılar", show(W))
        if np.size(W) > LARGE and (fault := _not_he(np.asarray(W), f"`W{layer}`")):
            return fault
    return redrawn(_large(trial)) or unseeded(trial, "rng")


def _large(trial: Trial) -> list[Array]:
    return [np.asarray(W) for W in trial.result[::2] if np.size(W) > LARGE]


def _slack(W: Array) -> float:
    """Ölçümün standart hatasının en az yedi katı: doğru yanıt şans eseri kalmaz."""
    return float(7 / np.sqrt(W.size))


def _not_he(W: Array, name: str) -> Fault | None:
    slack, he = _slack(W), np.sqrt(2 / len(W))
    if fault := repeating(W, name):
        return fault
    if abs(W.mean()) > slack * W.std():
        message = f"{name} sıfırın çevresinde dağılmıyor. `rng.random` değil, `rng.normal` kullan."
        return Fault(message, "ortalama 0", f"ortalama {W.mean():.3f}")
    if abs(W.std() / he - 1) < slack:
        return None
    message = f"{name} için standart sapma `np.sqrt(2 / d_in)` olmalı."
    return Fault(message, f"standart sapma {he:.3f}", f"standart sapma {W.std():.3f}")


def _spread(std: Callable[[int, int], float]) -> Symptom:
    """Belirti: ölçülebilen bütün matrislerin standart sapması `std(d_in, d_out)`."""

    def holds(trial: Trial) -> bool | None:
        near = [abs(W.std() / std(*W.shape) - 1) < _slack(W) for W in _large(trial)]
        return all(near) if near else None

    return Prediction(holds)


INIT_MISTAKES: Mistakes = {
    "Ağırlıkları ölçeklemedin: standart sapma `np.sqrt(2 / d_in)` olmalı.": _spread(lambda i, o: 1),
    "`2 / d_in` varyanstır. Standart sapma için karekökünü al.": _spread(lambda i, o: 2 / i),
    "Çıktı sayısına böldün. He, katmanın girdi sayısına böler.": _spread(
        lambda i, o: (2 / o) ** 0.5
    ),
    "Bu Xavier. ReLU için He gerekir: varyans `2 / d_in`.": _spread(
        lambda i, o: (2 / (i + o)) ** 0.5
    ),
    "Paydaki 2 eksik. ReLU sinyalin yarısını siler: varyans `2 / d_in`.": _spread(
        lambda i, o: i**-0.5
    ),
}


def _small_nets() -> list[tuple[Array, Array, Params]]:
    """Elle izlenecek bir ağ, daha derin bir ağ ve gizli katmanı olmayan bir ağ."""
    first: list[Any] = [[[1, -1], [0.5, 2]], [0.5, -1], [[1, -1], [-2, 0.5]], [0, 0.5]]
    nets = [(np.array([[1.0, 2], [2, -1]]), np.array([1, 1]), [np.array(p, float) for p in first])]
    rng = np.random.default_rng(1)
    for sizes, y in [([3, 5, 4, 3], [2, 0, 1, 1, 0, 2]), ([2, 4], [1, 0, 1])]:
        X = rng.normal(size=(len(y), sizes[0])).round(2)
        nets.append((X, np.array(y), random_params(sizes, rng)))
    return nets


def forward_cases() -> list[Arguments]:
    cases: list[Arguments] = [{"X": X, "params": params} for X, _, params in _small_nets()]
    return [*cases, cases[0] | {"X": np.array([[900.0, 300], [3000, 3000], [1, 2]])}]


def _each(result: Any, expected: Params, names: list[str]) -> Fault | None:
    return not_listed(result, names) or next(
        filter(None, map(difference, result, expected, names)), None
    )


def judge_forward(trial: Trial) -> Fault | None:
    expected = network.forward(*trial.args.values())
    hidden = [f"A{layer}" for layer in range(1, len(expected) - 1)]
    return _each(trial.result, expected, ["X", *hidden, "P"])


def _forward_with(last: Callable[[Array], Array] = softmax, bias: int = 1) -> Symptom:
    def mistaken(X: Array, params: Params) -> list[Array]:
        outputs = [X]
        for i in range(0, len(params), 2):
            Z = outputs[-1] @ params[i] + bias * params[i + 1]
            outputs.append(last(Z) if i == len(params) - 2 else relu(Z))
        return outputs

    # Taşan deneme bir şey söylemez: okur bu yanlışla birlikte taşmayı da unutmuş olabilir.
    same = like(mistaken)
    return lambda trial: same(trial) if np.isfinite(trial.result[-1]).all() else None


def _rows_not_normalised(trial: Trial) -> bool | None:
    P = np.asarray(trial.result[-1])
    # Büyük logitlerde her şey 0 ya da 1'dir; yanlış bir bölme de toplamı tutturabilir.
    if not np.isfinite(P).all() or trial.args["X"].max() > 100:
        return None
    return P.min() >= 0 and not np.allclose(P.sum(axis=1), 1)


FORWARD_MISTAKES: Mistakes = {
    "Gizli katmanın çıktısı ReLU'dan geçmemiş. Listeye `np.maximum(Z, 0)` girmeli.": (
        lambda trial: len(trial.result) > 2 and np.min(trial.result[1]) < 0
    ),
    "Son katmana da ReLU uyguladın. Logitler softmax'a olduğu gibi girer.": _forward_with(
        last=lambda Z: softmax(relu(Z))
    ),
    "Listenin sonunda logitler var. Onları softmax ile olasılığa çevir.": _forward_with(
        last=lambda Z: Z
    ),
    "Softmax her satırı kendi toplamına bölmeli: `axis=1, keepdims=True`.": _rows_not_normalised,
    "Sabit terimi eklemedin: `Z = A @ W + b`.": _forward_with(bias=0),
    "Büyük logitlerde softmax taşıyor ya da bozuluyor. Logitleri kırpmak yetmez; üs almadan önce "
    "her satırdan kendi en büyüğünü çıkar.": lambda trial: trial.args["X"].max() > 100,
}


def backward_cases() -> list[Arguments]:
    return [
        {"outputs": network.forward(X, params), "y": y, "params": params}
        for X, y, params in _small_nets()
    ]


def judge_backward(trial: Trial) -> Fault | None:
    """Geri geçişin sırasıyla, sondan başa bakar: ilk söylenen, yanlışın başladığı katmandır."""
    expected = network.backward(*trial.args.values())
    names = param_names(len(expected) // 2, "d")
    return not_listed(trial.result, names) or _each(trial.result[::-1], expected[::-1], names[::-1])


def _backward_with(
    change: Callable[[Params, int], Params] = lambda grads, n: grads,
    through: Callable[[Array, Array, Array], Array] = lambda dZ, W, A: dZ @ W.T * (A > 0),
) -> Symptom:
    def mistaken(outputs: list[Array], y: Array, params: Params) -> Params:
        dZ = (outputs[-1] - np.eye(len(params[-1]))[y]) / len(y)
        grads: Params = []
        for A, W in zip(outputs[-2::-1], params[-2::-2], strict=True):
            grads = [A.T @ dZ, dZ.sum(axis=0), *grads]
            if len(grads) < len(params):
                dZ = through(dZ, W, A)
        return change(grads, len(y))

    return like(mistaken)


def _subtracts(labels: Callable[[Array, Array], Array]) -> Symptom:
    """Belirti: son `dW` bulunurken olasılıklardan `labels(P, y)` çıkarılmış."""
    return like(lambda A, y, params: A[-2].T @ (A[-1] - labels(A[-1], y)) / len(y), part=-2)


BACKWARD_MISTAKES: Mistakes = {
    "Olasılıklardan sınıf numaralarını çıkardın. Önce `y`'yi 0 ve 1'lerden bir tabloya çevir.": [
        _subtracts(lambda P, y: y[:, None]),
        _subtracts(lambda P, y: y),
    ],
    "`[:, y]` bütün satırlarda aynı sütunları seçer. Her satırın kendi sınıfı için "
    "`[np.arange(len(y)), y]` yaz.": _subtracts(lambda P, y: np.isin(range(P.shape[1]), y)),
    "Kayıp bir ortalama: çıkıştaki `dZ`'yi örnek sayısına böl.": _backward_with(
        lambda grads, n: [g * n for g in grads]
    ),
    "Örnek sayısına iki kez böldün. `dZ` bölündükten sonra yalnızca toplanır.": [
        _backward_with(lambda grads, n: [g / n for g in grads]),
        _backward_with(lambda grads, n: [g / n if g.ndim == 1 else g for g in grads]),
    ],
    "İşaret ters. Çıkışta olasılıklardan doğru yanıtı çıkar: `P - Y`.": _backward_with(
        lambda grads, n: [-g for g in grads]
    ),
    "Gradyanlar doğru, ama sondan başa dizilmiş. `params` ile aynı sırada olmalılar.": [
        _backward_with(lambda grads, n: grads[::-1]),
        _backward_with(lambda g, n: [a for i in range(len(g), 0, -2) for a in g[i - 2 : i]]),
    ],
    "ReLU'nun eğimi eksik: çıktısı sıfır olan nöron geriye pay geçirmez. `A > 0` ile çarp.": (
        _backward_with(through=lambda dZ, W, A: dZ @ W.T)
    ),
    "ReLU'nun eğimi yerine çıktısıyla çarptın. Eğim 0 ya da 1'dir: `A > 0`.": _backward_with(
        through=lambda dZ, W, A: dZ @ W.T * A
    ),
    "Payı geriye taşırken `W`'nin devriği gerekir: `dZ @ W.T`.": _backward_with(
        through=lambda dZ, W, A: dZ @ W * (A > 0)
    ),
}


def adam_cases() -> list[Arguments]:
    def case(t: int, lr: float, *lists: list[Any]) -> Arguments:
        arrays = ([np.array(a, float) for a in each] for each in lists)
        return dict(zip(["params", "grads", "m", "v"], arrays, strict=True)) | {"t": t, "lr": lr}

    params, zeros = [[[1, -2]], [0.5, 0]], [[[0, 0]], [0, 0]]
    m, v = [[[0.3, 0.1]], [-0.2, 0.4]], [[[0.02, 0.5]], [0.1, 0.03]]
    return [
        case(1, 0.1, params, [[[2, -0.5]], [4, -1]], zeros, zeros),
        case(7, 0.05, params, [[[-1, 3]], [0.5, 2]], m, v),
        case(1, 0.1, params, [[[1e-5, 0]], [-1e-4, 1]], zeros, zeros),
    ]


def judge_adam(trial: Trial) -> Fault | None:
    expected, names = network.adam(*trial.args.values()), ["params", "m", "v"]
    if (found := parts(trial.result, 3)) is None:
        message = "Üç liste döndürmelisin: `return params, m, v`."
        return Fault(message, ", ".join(names), show(trial.result))
    # Adım ortalamalardan hesaplanır; yanlış onlardaysa önce onlar söylenir.
    return next(
        filter(None, (difference(found[i], expected[i], names[i]) for i in (1, 2, 0))), None
    )


def _adam_with(direction: Callable[[Array, Array, float, float], Array]) -> Symptom:
    """Belirti: adım `lr * direction(m, v, c1, c2)`; `c1` ile `c2`, düzeltmelerin paydalarıdır."""

    def mistaken(params: Params, grads: Params, m: Params, v: Params, t: int, lr: float) -> Params:
        _, m, v = network.adam(params, grads, m, v, t, lr)
        c1, c2 = 1 - 0.9**t, 1 - 0.999**t
        return [p - lr * direction(m[i], v[i], c1, c2) for i, p in enumerate(params)]

    return like(mistaken, part=0)


def _keeps_corrected(trial: Trial) -> bool:
    _, m, _ = network.adam(*trial.args.values())
    return equal(trial.result[1], [a / (1 - 0.9 ** trial.args["t"]) for a in m])


def _average(part: int, rule: Callable[[Array, Array], Array]) -> Symptom:
    """Belirti: dönen `m` (1) ya da `v` (2), `rule(eskisi, gradyan)` ile bulunmuş."""
    return like(lambda params, grads, *rest: list(map(rule, rest[part - 1], grads)), part)


ADAM_MISTAKES: Mistakes = {
    **misordered(network.adam, ["params", "m", "v"]),
    "`m` bir ortalama olmalı: gradyanı `1 - 0.9` ile çarp.": _average(1, lambda m, g: 0.9 * m + g),
    "`v`'nin katsayısı `m`'ninkinden farklı: `0.999`.": _average(
        2, lambda v, g: 0.9 * v + 0.1 * g**2
    ),
    "Öğrenme oranını kullanmadın. Adımı `lr` ile çarp.": like(
        lambda params, grads, m, v, t, lr: network.adam(params, grads, m, v, t, 1)
    ),
    "Düzeltilmiş ortalamayı sakladın. Düzeltme yalnızca bu adım için; `m` ile `v` ham kalır.": (
        _keeps_corrected
    ),
    "Eski `m` ile `v`'yi döndürdün. Sonraki adıma güncellenmiş olanlar kalmalı.": like(
        lambda params, grads, m, v, t, lr: m, part=1
    ),
    "Yanlılık düzeltmesi eksik: `m`'yi `1 - 0.9**t`, `v`'yi `1 - 0.999**t` ile böl.": [
        _adam_with(lambda m, v, c1, c2: m / (np.sqrt(v) + 1e-8)),
        _adam_with(lambda m, v, c1, c2: m / c1 / (np.sqrt(v) + 1e-8)),
        _adam_with(lambda m, v, c1, c2: m / (np.sqrt(v / c2) + 1e-8)),
    ],
    "Düzeltmede üs eksik. Bölen her adımda değişir: `1 - 0.9**t`.": _adam_with(
        lambda m, v, c1, c2: m / 0.1 / (np.sqrt(v / 0.001) + 1e-8)
    ),
    "Karekök eksik. `v` karelerin ortalaması; adımı onun kareköküne böl.": _adam_with(
        lambda m, v, c1, c2: m / c1 / (v / c2 + 1e-8)
    ),
    "`1e-8` karekökün dışında durmalı. İçinde kalırsa küçük gradyanları bastırır.": _adam_with(
        lambda m, v, c1, c2: m / c1 / np.sqrt(v / c2 + 1e-8)
    ),
    "Gradyan sıfırken sıfıra bölüyorsun. Paydaya `1e-8` ekle.": _adam_with(
        lambda m, v, c1, c2: m / c1 / np.sqrt(v / c2)
    ),
    "İşaret ters: yokuş yukarı gidiyorsun. Adımı ekleme, çıkar.": _adam_with(
        lambda m, v, c1, c2: -m / c1 / (np.sqrt(v / c2) + 1e-8)
    ),
}
