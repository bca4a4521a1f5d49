"""The Python half of the figures that train in the page."""

import pytest

from lesson_code.lessons.training_live import Live, own
from tests.exercises.answers import edited


def test_each_layer_has_a_training_that_goes_on_only_when_asked():
    answer = Live(lambda code: (f"{code}{k}" for k in range(3)), lambda model, end: model + end)
    asked = [(0, 0, ""), (1, 0, ""), (1, 0, "own"), (0, 0, ""), (1, 0, ""), (1, 0, ""), (1, 1, "")]
    replies = [answer(*request, "?") for request in asked]
    assert [reply["view"] for reply in replies] == ["0?", "1?", "own1?", "1?", "2?", "2?", "1?"]
    assert [reply["done"] for reply in replies] == [0, 1, 1, 1, 2, 2, 1]


def test_a_training_that_was_cut_short_starts_again():
    def history(code):
        yield from ("untrained", "half")
        raise TimeoutError

    answer = Live(history, str)
    answer(True, False, "")
    with pytest.raises(TimeoutError):
        answer(True, False, "")
    assert answer(False, False, "") == {"done": 0, "view": "untrained"}


def test_the_readers_layer_is_used_only_while_it_is_right():
    code = edited("bump_layer")
    assert own("bump_layer", code, "Bump")().forward(0.0, [], None)[0] == 1
    with pytest.raises(ValueError, match="işareti ters"):
        own("bump_layer", code.replace("-2 * Z", "2 * Z"), "Bump")
