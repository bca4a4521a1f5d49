"""Transformer dersinin alıştırmaları."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np

from ...activations import softmax
from ...checks import Array, Params
from ...exercises.compare import equal, like, parts, same_as, show
from ...exercises.model import Arguments, Exercise, Fault, Prediction, Symptom, Trial
from ...layers.base import Layer, Output, Passed, Rng
from ..custom.trials import TRAIN_LAYER, Job, Outcome, passes, same_outcome
from .pieces import Pair, Word, merge, merge_step


def causal_weights(S: Array) -> Array:
    steps = np.arange(S.shape[-1])
    future = steps[None, :] > steps[:, None]  # sütun, satırdan büyük mü?
    S = np.where(future, -np.inf, S)
    E = np.exp(S - S.max(axis=-1, keepdims=True))
    return E / E.sum(axis=-1, keepdims=True)


def _past(S: Array, shift: int = 0) -> Array:
    return np.tri(S.shape[-1], k=shift, dtype=bool)


def _shares(E: Array) -> Array:
    return E / E.sum(axis=-1, keepdims=True)


def _without_diagonal(trial: Trial) -> bool:
    """İlk satırda bakacak yer kalmaz; orada ne çıktığı, sonsuzun nasıl yazıldığına bağlıdır."""
    S = trial.args["S"]
    rest = softmax(np.where(_past(S, -1), S, -np.inf)[..., 1:, :])
    return equal(np.asarray(trial.result)[..., 1:, :], rest)


def _largest_before_masking(S: Array) -> Array:
    return _shares(np.exp(S - S.max(axis=-1, keepdims=True)) * _past(S))


MASK = Exercise(
    name="causal_weights",
    title="Geleceği kapat",
    text="`S`, dikkat puanlarının tablosu: satır bakan konum, sütun bakılan konum. Her konumun "
    "yalnızca kendisine ve öncekilere baktığı dikkat ağırlıklarını döndür. Son denemelerde `S` "
    "birkaç tabloyu birden taşıyacak, puanlar da çok büyüyecek.",
    starter="""\
import numpy as np
from lesson_code import softmax  # son eksen boyunca çalışır

def causal_weights(S):
    steps = np.arange(S.shape[-1])
    future = ...  # kapatılacak hücrelerde True
    return ...
""",
    hints=[
        "Sütunun numarası satırınkinden büyükse o hücre gelecektedir. `steps[None, :]` sütunların, "
        "`steps[:, None]` satırların numaralarını verir.",
        "`np.where(future, -np.inf, S)` o hücrelere eksi sonsuz yazar. Softmax bundan sonra gelir.",
    ],
    solutions={
        causal_weights: "Son iki satır softmax'ın kendisi. `future` tek bir tablodur, yayma onu "
        "bütün örneklere uygular."
    },
    cases=lambda: [
        {"S": np.array([[1.0, 3], [2, 0]])},
        {"S": np.array([[2.0, 1, 4], [0, 1, 3], [-1, 2, 0]])},
        {"S": np.random.default_rng(0).normal(size=(2, 4, 4)).round(1)},
        {"S": np.array([[1.0, 900, 0], [-2, -1, 900], [900, 899, 0]])},
    ],
    judge=same_as(causal_weights),
    mistakes={
        "Maske yok: her konum geleceğe de bakıyor.": like(softmax),
        "Sıfır puan, sıfır ağırlık demek değildir, çünkü `exp(0)` bir eder. Geleceğin puanını "
        "`-np.inf` yap.": like(lambda S: softmax(S * _past(S))),
        "Maskeyi softmax'tan sonra uyguladın, satırların toplamı bir etmiyor. Önce puanları "
        "kapat.": like(lambda S: softmax(S) * _past(S)),
        "Ters üçgeni kapattın: konumlar geçmişi değil, geleceği görüyor.": like(
            lambda S: softmax(np.where(_past(S).T, S, -np.inf))
        ),
        "Köşegeni de kapattın. Her konum kendi simgesini görebilmeli: `>=` değil, `>`.": (
            _without_diagonal
        ),
        "Softmax'ı sütunlar boyunca aldın. Toplamı bir eden, her satır olmalı: `axis=-1`.": like(
            lambda S: softmax(np.where(_past(S), S, -np.inf).swapaxes(-1, -2)).swapaxes(-1, -2)
        ),
        "Büyük puanlarda hesap bozuluyor. Önce geleceği kapat, sonra satırda kalanların en "
        "büyüğünü çıkar, üsteli en son al.": [
            like(_largest_before_masking),
            like(lambda S: _shares(np.exp(np.where(_past(S), S, -np.inf)))),
            like(lambda S: _shares(np.exp(S) * _past(S))),
        ],
    },
)


class RowNorm(Layer):
    def forward(self, Z: Array, params: Params, rng: Rng) -> Output:
        def mean(V: Array) -> Array:
            return V.mean(axis=-1, keepdims=True)

        centred = Z - mean(Z)
        std = np.sqrt(mean(centred**2) + 1e-5)
        A = centred / std

        def backward(dA: Array) -> Passed:
            return (dA - mean(dA) - A * mean(dA * A)) / std, []

        return A, backward


def try_norm(job: Job, *inputs: Any) -> Outcome:
    return job(RowNorm(), *inputs)


def _normalized(Z: Array, axis: int | None = -1) -> Array:
    return (Z - Z.mean(axis, keepdims=True)) / np.sqrt(Z.var(axis, keepdims=True) + 1e-5)


def _forward(mistaken: Callable[[Array], Array]) -> Symptom:
    """Belirti: çıktı, bu yanlış formülün verdiğiyle aynı."""
    return Prediction(lambda trial: equal(trial.result["A"], mistaken(trial.args["Z"])))


def _backward(
    by_mean: bool = True, by_std: bool = True, divided: bool = True, over: Any = np.mean
) -> Symptom:
    """Belirti: `dZ`, formülün bir parçası atılınca ya da ortalama değişince çıkanla aynı."""

    def symptom(trial: Trial) -> bool:
        Z, dA = trial.args["Z"], trial.args["dA"]
        A, std = _normalized(Z), np.sqrt(Z.var(-1, keepdims=True) + 1e-5)
        mean, along = (over(V, -1, keepdims=True) for V in (dA, dA * A))
        dZ = dA - by_mean * mean - by_std * A * along
        return equal(trial.result["dZ"], dZ / std if divided else dZ)

    return Prediction(symptom)


def _names(seed: int) -> list[Any]:
    """İki ad, üçer konum, dörder sayı."""
    return list(np.random.default_rng(seed).integers(-5, 6, (2, 3, 4)))


NORM = Exercise(
    name="row_norm_layer",
    title="Katman normalleştirmeyi yaz",
    text="Her konumun vektörünü kendi ortalaması ve standart sapmasıyla standartlaştıran katmanı, "
    "geri geçişiyle birlikte yaz. $\\gamma$ ile $\\beta$ olmasın. Girdi bir tablo da olabilir, "
    "(örnek, konum, genişlik) şeklinde bir dizi de. Son denemede katmanınla bir model eğitilecek.",
    starter="""\
import numpy as np
from lesson_code.layers import Layer

class RowNorm(Layer):
    def forward(self, Z, params, rng):
        eps = 1e-5
        std = ...  # varyansa eps ekle, sonra karekök al
        A = ...

        def backward(dA):
            return ..., []

        return A, backward

def try_norm(job, *inputs):  # denemeler bunu çağırır; değiştirme
    return job(RowNorm(), *inputs)
""",
    hints=[
        "Bütün ortalamalar son eksen boyunca: `Z.mean(axis=-1, keepdims=True)`. `keepdims`, o "
        "ekseni tek elemanlı bırakır. Sonucu böylece `Z`'den çıkarabilirsin.",
        "Formüldeki $g$ burada `dA`, $\\hat z$ de `A`. İki ortalama gerekiyor: `dA`'nınki ve "
        "`dA * A`'nınki.",
    ],
    solutions={
        (RowNorm, try_norm): "`rng`'ye hiç bakmadık: katman eğitimde de tahminde de aynı hesabı "
        "yapar. Kitaplıktaki `LayerNorm`, çıktıyı bir de $\\gamma$ ile çarpıp $\\beta$ ekler."
    },
    cases=lambda: [
        passes([[1, 3, 5, 7], [8, 0, 0, 4]], [[1, 0, 0, 0], [0, 2, -1, 3]]),
        passes(_names(0), _names(1)),
        passes([[2, 2, 2], [0, 0.01, 0.03]], [[1, 2, 6], [3, -1, 2]]),
        {"job": TRAIN_LAYER, "epochs": 3},
    ],
    judge=same_outcome(try_norm),
    mistakes={
        "Ortalamayı örnekler boyunca aldın. Bu, yığın normalleştirme olur. Son ekseni kullan: "
        "`axis=-1`.": _forward(lambda Z: _normalized(Z, 0)),
        "`axis=1` tabloda doğru, ama üç eksenli girdide konumları karıştırır ve geleceği sızdırır. "
        "`axis=-1` yaz.": _forward(lambda Z: _normalized(Z, 1)),
        "Bütün dizinin ortalamasını aldın. Her vektörün kendi ortalaması olmalı: `axis=-1, "
        "keepdims=True`.": _forward(lambda Z: _normalized(Z, None)),
        "Varyansa böldün. Karekökünü al.": _forward(
            lambda Z: _normalized(Z) / np.sqrt(Z.var(-1, keepdims=True) + 1e-5)
        ),
        "`eps` varyansa, karekökün içinde eklenir.": [
            _forward(lambda Z: (Z - Z.mean(-1)[..., None]) / Z.std(-1)[..., None]),
            _forward(lambda Z: (Z - Z.mean(-1)[..., None]) / (Z.std(-1)[..., None] + 1e-5)),
        ],
        "Yalnızca doğrudan yolu saydın. Bir sayı, ortalamayı ve standart sapmayı da oynatır.": (
            _backward(by_mean=False, by_std=False)
        ),
        "Ortalama üzerinden giden yol eksik: `dA`'nın ortalamasını da çıkar.": _backward(
            by_mean=False
        ),
        "Standart sapma üzerinden giden yol eksik: `A` çarpı, `dA * A`'nın ortalaması.": _backward(
            by_std=False
        ),
        "Üç yol da tamam, ama sonucu `std`'ye bölmedin.": _backward(divided=False),
        "Geri geçişte toplam değil, ortalama al.": _backward(over=np.sum),
    },
)


def _same_step(trial: Trial) -> Fault | None:
    pair, words = merge_step(trial.args["words"])
    result = parts(trial.result, 2)
    if result is None or not isinstance(result[1], list | tuple):
        message = "İki değer döndürmelisin: çift ve adların yeni listesi."
        return Fault(message, show((pair, words)), show(trial.result))
    if not equal(result[0], pair):
        return Fault("En sık çift bu değil.", show(pair), show(result[0]))
    if not equal(result[1], words):
        return Fault("Çift doğru, ama adlar beklenenden farklı.", show(words), show(result[1]))
    return None


def _counts(pairs: Callable[[list[Word]], Iterable[Pair]]) -> Symptom:
    """Belirti: seçilen çift, böyle sayılınca en sık çıkanlardan biri."""

    def symptom(trial: Trial) -> bool:
        counts = Counter(pairs(trial.args["words"]))
        return counts[trial.result[0][0], trial.result[0][1]] == max(counts.values())

    return Prediction(symptom)


def _merges(mistaken: Callable[[Word, Pair], Word]) -> Symptom:
    """Belirti: doğru çift, adlarda bu yanlış fonksiyonla birleştirilmiş."""

    def symptom(trial: Trial) -> bool:
        words = trial.args["words"]
        return equal(trial.result[1], [mistaken(word, merge_step(words)[0]) for word in words])

    return Prediction(symptom)


def _first_only(word: Word, pair: Pair) -> Word:
    cut = [*pairwise(word), pair].index(pair) + 2
    return merge(word[:cut], pair) + word[cut:]


def _second_kept(word: Word, pair: Pair) -> Word:
    return [a + b if (a, b) == pair else a for a, b in pairwise([*word, ""])]


def _last_lost(word: Word, pair: Pair) -> Word:
    merged = merge(word, pair)
    return merged[:-1] if merged[-1] == word[-1] else merged


def _by_spelling(word: Word, pair: Pair) -> Word:
    for other in pairwise(word):
        if "".join(other) == "".join(pair):
            word = merge(word, other)
    return word


def _words(*words: str) -> Arguments:
    return {"words": [word.split() for word in words]}


MERGE = Exercise(
    name="merge_step",
    title="Bir birleştirme adımı",
    text="`words` içinde her ad, simgelerinin listesi olarak duruyor. En sık yan yana gelen iki "
    "simgeyi bul. Bu çifti ve onun her yerde, soldan sağa birleştirildiği yeni listeyi döndür. "
    '`[["a", "d", "a"], ["d", "a", "ğ"]]` için çift `("d", "a")`, yeni liste `[["a", "da"], '
    '["da", "ğ"]]` olur. Denemelerde birincilik için eşitlik çıkmayacak.',
    starter="""\
def merge_step(words):
    counts = {}  # çift: kaç kez geçtiği
    ...
    pair = ...
    merged = ...
    return pair, merged
""",
    hints=[
        "`zip(word, word[1:])`, bir addaki komşu çiftleri verir. Saydıktan sonra en sık olanı "
        "`max(counts, key=counts.get)` ile bulursun.",
        "Her ad için boş bir liste aç ve simgeleri sırayla ekle. Listenin son simgesiyle sıradaki "
        "simge aradığın çiftse, yenisini eklemek yerine sondakine yapıştır.",
    ],
    solutions={
        (merge, merge_step): "`pairwise` komşu çiftleri verir, `Counter` da onları sayar. `merge` "
        "ayrı duruyor, çünkü yeni bir metni parçalarken yalnızca o gerekir."
    },
    cases=lambda: [
        _words("a d a", "d a ğ"),
        _words("k a r a k a y a k a", "d e r e", "t e p e d e"),
        _words("a k", "a r k", "a ş ı k", "a l ı k", "a t"),
        _words("k ar a", "k ar lı", "ka r a k ar", "o"),
        _words("a a a", "b a a a a"),
    ],
    judge=_same_step,
    mistakes={
        "Bir adın son simgesiyle sonraki adın ilk simgesini de çift saydın. Her adı kendi içinde "
        "say.": _counts(lambda words: pairwise(piece for word in words for piece in word)),
        "Bir çift aynı adda birkaç kez geçiyorsa hepsini saymalısın.": _counts(
            lambda words: (pair for word in words for pair in set(pairwise(word)))
        ),
        'Çifti iki ayrı simge olarak döndür: `"da"` değil, `("d", "a")`.': lambda trial: isinstance(
            trial.result[0], str
        ),
        "Her adda yalnızca ilk rastladığın çifti birleştirdin. Adın sonuna kadar git.": _merges(
            _first_only
        ),
        "Çiftin ikinci simgesi bir kez daha ekleniyor. Birleştirdikten sonra onu atla.": _merges(
            _second_kept
        ),
        "Adın son simgesi kayboluyor. Sağında komşusu olmasa da listeye girmeli.": _merges(
            _last_lost
        ),
        "Simgeleri yapıştırıp karşılaştırdın. `ka` ile `r`, `k` ile `ar`'dan başka bir çifttir.": (
            _merges(_by_spelling)
        ),
    },
)
