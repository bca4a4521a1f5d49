"""PyTorch dersinin alıştırmaları. Tarayıcıda çözülsünler diye hepsi NumPy iledir."""

import numpy as np

from ...activations import sigmoid
from ...checks import Array
from ...exercises.compare import like, same_as
from ...exercises.model import Arguments, Exercise, float_arrays


def _drawn(seed: int, **shapes: tuple[int, ...]) -> Arguments:
    rng = np.random.default_rng(seed)
    return {name: rng.normal(size=shape).round(1) for name, shape in shapes.items()}


def torch_weights(X: Array, weight1: Array, bias1: Array, weight2: Array, bias2: Array) -> Array:
    A = np.tanh(X @ weight1.T + bias1)
    return A @ weight2.T + bias2


def _network(seed: int, rows: int, d_in: int, hidden: int, d_out: int) -> Arguments:
    first = _drawn(seed, X=(rows, d_in), weight1=(hidden, d_in), bias1=(hidden,))
    return first | _drawn(seed + 1, weight2=(d_out, hidden), bias2=(d_out,))


WEIGHTS = Exercise(
    name="torch_weights",
    title="PyTorch'un ağırlıklarıyla hesapla",
    text="Bir arkadaşın `Linear`, `Tanh`, `Linear` katmanlarından oluşan ağını PyTorch'ta eğitmiş, "
    "dört dizisini de olduğu gibi sana yollamış. Ağın `X` için verdiği logitleri NumPy ile "
    "hesapla; her örneğe bir satır düşsün.",
    starter="""\
import numpy as np

def torch_weights(X, weight1, bias1, weight2, bias2):
    A = ...
    return ...
""",
    hints=[
        "`weight1`'in şekli (nöron sayısı, girdi sayısı). `X`'in sütunları ise girdiler.",
        "İki katmanda da matrisin devriğiyle çarp. Tanh yalnızca ikisinin arasında.",
    ],
    solutions={
        torch_weights: "Eğitilmiş bir ağı çalıştırmak için PyTorch gerekmez; sayıları yeter."
    },
    cases=lambda: [
        float_arrays(
            X=[[1, 0]],
            weight1=[[0, 1], [2, 0]],
            bias1=[0, 0],
            weight2=[[1, 3], [0, 1]],
            bias2=[1, 0],
        ),
        _network(0, 4, 3, 3, 3),
        _network(2, 5, 2, 4, 1),
    ],
    judge=same_as(torch_weights),
    mistakes={
        "Matrislerden en az birinin devriğini almadın. Kare matriste bu, hata vermeden yanlış "
        "sonuç verir.": [
            like(lambda X, W1, b1, W2, b2: torch_weights(X, W1.T, b1, W2.T, b2)),
            like(lambda X, W1, b1, W2, b2: torch_weights(X, W1.T, b1, W2, b2)),
            like(lambda X, W1, b1, W2, b2: torch_weights(X, W1, b1, W2.T, b2)),
        ],
        "İki katmanın arasındaki tanh eksik. `Linear` aktivasyon uygulamaz.": like(
            lambda X, W1, b1, W2, b2: (X @ W1.T + b1) @ W2.T + b2
        ),
        "Ağ `Linear` ile bitiyor. Logitleri, aktivasyondan geçirmeden döndür.": [
            like(lambda *args: sigmoid(torch_weights(*args))),
            like(lambda *args: np.tanh(torch_weights(*args))),
        ],
        "Sabit terimleri eklemeyi unuttun.": like(
            lambda X, W1, b1, W2, b2: torch_weights(X, W1, 0 * b1, W2, 0 * b2)
        ),
    },
)


def accumulate(grads: list[Array], sizes: list[int]) -> Array:
    total = np.zeros_like(grads[0])
    for grad, size in zip(grads, sizes, strict=True):
        total += grad * size / sum(sizes)
    return total


ACCUMULATE = Exercise(
    name="accumulate",
    title="Parçalardan bütünü bul",
    text="Bir yığını parçalara böldük. `grads[k]`, bir parçanın *ortalama* kaybının gradyanı; "
    "`sizes[k]` o parçadaki örneklerin sayısı. Parçalar eşit olmayabilir. Bütün yığının ortalama "
    "kaybının gradyanını döndür.",
    starter="""\
import numpy as np

def accumulate(grads, sizes):
    total = np.zeros_like(grads[0])
    ...
    return ...
""",
    hints=[
        "Üç kişilik bir sınıfla tek kişilik bir sınıfın not ortalamalarını nasıl birleştirirsin?",
        "Her gradyanı, parçasının yığındaki payıyla çarp: `size / sum(sizes)`.",
    ],
    solutions={
        accumulate: "PyTorch'ta toplamayı `backward` yapar. Sana kalan, "
        "ondan önce her parçanın kaybını bu payla çarpmaktır."
    },
    cases=lambda: [
        {"grads": [np.array([4.0, 0]), np.array([8.0, 4])], "sizes": [3, 1]},
        {"grads": [*_drawn(0, a=(2, 3), b=(2, 3), c=(2, 3)).values()], "sizes": [32, 32, 6]},
        {"grads": [*_drawn(1, a=(3,), b=(3,)).values()], "sizes": [8, 8]},
    ],
    judge=same_as(accumulate),
    mistakes={
        "Gradyanları olduğu gibi topladın; adım, parça sayısı kadar büyür. Her birini payıyla "
        "çarp.": like(lambda grads, sizes: sum(grads)),
        "Parçaları eşit saydın. Az örnekli parçanın sözü de az geçmeli.": like(
            lambda grads, sizes: np.mean(grads, axis=0)
        ),
        "Bu, toplam kaybın gradyanı. Ortalama için bütün örneklerin sayısına böl.": like(
            lambda grads, sizes: accumulate(grads, sizes) * sum(sizes)
        ),
        "Her gradyan zaten bir ortalama. Bölmeden önce onu parçasının boyuyla çarp.": like(
            lambda grads, sizes: sum(grads) / sum(sizes)
        ),
        "Yalnızca son parça kaldı. Üzerine yazma, ekle: `+=`.": like(
            lambda grads, sizes: grads[-1] * sizes[-1] / sum(sizes)
        ),
    },
)


def eval_mode(
    Z: Array, weight: Array, bias: Array, running_mean: Array, running_var: Array
) -> Array:
    return weight * (Z - running_mean) / np.sqrt(running_var + 1e-5) + bias


def _layer(seed: int, rows: int, running_var: list[float]) -> Arguments:
    width = (len(running_var),)
    drawn = _drawn(seed, Z=(rows, *width), weight=width, bias=width, running_mean=width)
    return drawn | float_arrays(running_var=running_var)


EVAL = Exercise(
    name="eval_mode",
    title="Değerlendirme kipini yaz",
    text="Bir `BatchNorm1d` katmanının durum sözlüğünden dört dizi geldi. Katmanın, `eval()` "
    "çağrıldıktan sonra `Z` için vereceği çıktıyı hesapla. `Z` tek satır da olabilir.",
    starter="""\
import numpy as np

def eval_mode(Z, weight, bias, running_mean, running_var):
    eps = 1e-5
    return ...
""",
    hints=[
        "Bu kipte `Z`'nin kendi ortalaması da varyansı da kullanılmaz.",
        "Buradaki `weight` matris değil, $\\gamma$'dır: her sütunu kendi sayısıyla çarpar.",
    ],
    solutions={eval_mode: "Hiçbir satırın çıktısı ötekilere bağlı değil."},
    cases=lambda: [
        float_arrays(Z=[[5], [9]], weight=[3], bias=[1], running_mean=[1], running_var=[16]),
        _layer(0, 1, [0.5, 2, 9]),
        _layer(1, 4, [3, 0]),
    ],
    judge=same_as(eval_mode),
    mistakes={
        "Bu, eğitim kipi: yığının kendi sayılarını kullandın. Hareketli ortalamaları kullan.": like(
            lambda Z, w, b, m, v: eval_mode(Z, w, b, Z.mean(axis=0), Z.var(axis=0))
        ),
        "`running_var` varyanstır; kareköküne böl.": like(
            lambda Z, w, b, m, v: w * (Z - m) / (v + 1e-5) + b
        ),
        "`eps` karekökün içinde, varyansın yanında durur.": like(
            lambda Z, w, b, m, v: w * (Z - m) / (np.sqrt(v) + 1e-5) + b
        ),
        "Normalleştirdikten sonra `weight` ile çarp, `bias` ekle.": like(
            lambda Z, w, b, m, v: eval_mode(Z, w**0, 0 * b, m, v)
        ),
        "Varyansı sıfır olan sütunda sıfıra bölüyorsun. `eps` ekle.": like(
            lambda Z, w, b, m, v: w * (Z - m) / np.sqrt(v) + b
        ),
    },
)
