"""The attention lesson's layer, its claims without a number, and its live figure."""

import numpy as np
import pytest

from lesson_code import check_layer, last
from lesson_code.layers import Attention
from lesson_code.lessons.attention import live
from lesson_code.lessons.attention.head import Head
from lesson_code.lessons.attention.runs import Unflatten, attention_map
from tests.exercises.answers import edited

X = np.random.default_rng(0).normal(size=(2, 5, 4))


def test_the_backward_passes_are_right():
    assert check_layer(Head(4), X).verdict == "doğru"
    assert check_layer(Unflatten(2), X[:, 0]).verdict == "doğru"


def test_the_library_adds_only_biases_and_a_last_dense_layer():
    own = Head(4).start(np.random.default_rng(0))
    params = [np.hstack(own), np.zeros(12), np.eye(4), np.zeros(4)]
    assert np.allclose(Head(4).forward(X, own, None)[0], Attention(4).forward(X, params, None)[0])


def test_each_persons_query_scores_their_own_key_highest(page):
    Wq, Wk, _ = page.finder.params[0]
    assert (Wq @ Wk.T)[:16, :16].argmax(axis=1).tolist() == [*range(16)]


def test_every_letter_is_fetched_from_its_mirrored_place(page):
    places = attention_map(page.model, page.X_val).argmax(axis=2)
    assert (places == np.arange(12)[::-1])[page.y_val != 0].mean() > 0.999


def test_the_figure_trains_the_pages_network(page):
    assert all(map(np.array_equal, last(live.history("")).arrays, page.model.arrays))


def test_the_figure_can_be_built_on_the_readers_layer():
    theirs, ours = next(live.history(edited("attention_layer"))), next(live.history(""))
    assert not isinstance(theirs.layers[2], Head)
    assert live.view(theirs, "Ece", False) == live.view(ours, "Ece", False)


@pytest.mark.parametrize(
    ("typed", "written", "note"),
    [
        ("IŞIK", "kışı........", ""),
        ("Ayşe Nur", "runeşya.....", ""),
        ("Alex 2", "skela.......", "“Aleks” diye okudum."),
        ("Afyonkarahisar", "siharaknoyfa", "Ağın 12 konumu var. Gerisini kestim."),
        ("🙂", "............", "Türk alfabesindeki harflerle bir ad yaz."),
    ],
)
def test_what_is_typed_is_reversed(page, typed, written, note):
    view = live.view(page.model, typed, False)
    assert (view["written"], view["note"], all(view["right"])) == (written, note, True)


def test_a_rare_letter_is_looked_at_and_not_recognised(page):
    view = live.view(page.model, "Müjde", False)
    assert [i for i, right in enumerate(view["right"]) if not right] == [2]
    assert view["read"][view["strongest"][2]] == "j"
    assert sum("j" in name for name in page.names) < len(page.names) / 500


def test_without_positions_equal_letters_look_alike(page):
    kept, erased = (live.view(page.model, "Karakaya", erase) for erase in (False, True))
    rows = [i for i, letter in enumerate(kept["read"]) if letter == "a"]
    assert len({kept["strongest"][i] for i in rows}) == 4
    assert np.ptp([erased["weights"][i] for i in rows], axis=0).max() < 0.002
    assert not all(erased["right"])
