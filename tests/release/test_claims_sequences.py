"""The comparisons of the lessons on recurrence and attention, on the pages' code and ten seeds."""

from functools import cache, partial

import numpy as np

from lesson_code import Adam, CrossEntropy, Model, fit_model, last
from lesson_code.layers import RNN, Dense, Embedding, Flatten, LastStep, Position, ReLU, Residual
from lesson_code.lessons.attention.head import Head
from lesson_code.lessons.recurrent.runs import Gated, homes, in_slices
from tests.lessons.pages import run_page

SEEDS = range(10)
page_of = cache(run_page)


def sliced(layers, loss, seed, X, y, lr, batch_size):
    return last(in_slices(X, y, Model.build(layers, loss, seed), lr, batch_size))


def test_the_recurrent_model_beats_both_windows_and_loses_to_counting():
    page = page_of("recurrent")
    counted = -np.log(page.P[np.arange(len(page.P)), page.targets_val]).mean()
    gains = []
    for seed in SEEDS:
        net = sliced(page.model.layers, page.model.loss, seed, page.X, page.y, 0.02, 32)
        loss = net.evaluate(page.X_val, page.y_val)[0]
        for k in (4, 8):
            mlp = [Embedding(30, 8), Dense(8 * k, 64), ReLU(), Dense(64, 30, "xavier")]
            rival = sliced(mlp, CrossEntropy(), seed, page.rows[:, -k:], page.targets, 0.02, 128)
            assert counted < loss < rival.evaluate(page.rows_val[:, -k:], page.targets_val)[0]
        for _ in range(3):
            net = last(in_slices(page.X, page.y, net, 0.02, 32))
        gains.append(loss - net.evaluate(page.X_val, page.y_val)[0])
        assert 0.01 < gains[-1] < (loss - counted) / 2
    assert np.mean(gains) > 0.02  # rounding alone moves one run's gain by about 0.01


def test_only_the_gate_remembers_across_thirty_consonants():
    remembers = page_of("recurrent").remembers
    for seed in SEEDS:
        assert remembers(RNN, 5, seed) and remembers(Gated, 30, seed)
        assert not remembers(RNN, 30, seed)
        assert not remembers(partial(Gated, keep=0.0), 30, seed)


def test_clipping_saves_the_descent_and_a_lower_rate_mostly_does():
    descent = page_of("recurrent").descent
    settings = [(2, np.inf), (2, 0.25), (0.2, np.inf)]
    wild, clipped, slow = ([descent(*each, seed) for seed in SEEDS] for each in settings)
    assert max(wild) < 0.6 < min(clipped)
    assert sum(score > 0.6 for score in slow) >= 8  # "most seeds"


def test_ten_times_the_training_helps_with_two_pairs_but_not_with_eight():
    def score(kind, pairs):
        start = Model.build([kind(32, 32), LastStep(), Dense(32, 16, "xavier")], CrossEntropy())
        net = last(fit_model(*homes(8000, pairs, seed=0), start, Adam(0.01), 20, batch_size=64))
        return net.evaluate(*homes(1000, pairs, seed=1))[1]

    for kind in (RNN, Gated):
        assert score(kind, 2) > 0.55 and score(kind, 8) < 0.17


def test_only_attention_finds_the_town():
    lists, unseen = homes(8000, 8, seed=0), homes(1000, 8, seed=1)

    def score(layers, width, seed):
        start = Model.build([*layers, Dense(width, 16, "xavier")], CrossEntropy(), seed)
        return last(fit_model(*lists, start, Adam(0.01), 2, batch_size=64)).evaluate(*unseen)[1]

    for seed in SEEDS:
        assert score([Head(32), LastStep()], 32, seed) > 0.99
        assert score([RNN(32, 64), LastStep()], 64, seed) < 0.17
        assert score([Gated(32, 32), LastStep()], 32, seed) < 0.17
        assert score([Flatten(), Dense(288, 128), ReLU()], 128, seed) < 0.17


def test_reversing_needs_positions_and_keeping_to_the_right_needs_two_layers():
    page = page_of("attention")
    ends = [page.to_the_right(y) for y in (page.y, page.y_val)]

    def score(middle, seed, lr=0.002, y=page.y, y_val=page.y_val):
        layers = [page.letters, *middle, page.out]
        return page.exact(sliced(layers, CrossEntropy(), seed, page.X, y, lr, 32), y_val)

    where, head = Position(12, 24), Head(24)
    for seed in SEEDS:
        assert score([head], seed) < 0.01 and score([where, head], seed) > 0.98
        assert score([where, Residual([head])], seed, 0.01, *ends) < 0.5
        assert score([where, *[Residual([head])] * 2], seed, 0.01, *ends) > 0.5
