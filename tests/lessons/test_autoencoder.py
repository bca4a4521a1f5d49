"""What the autoencoder lesson and its plane claim and no arrow shows."""

import numpy as np

from lesson_code import check_layer, last
from lesson_code.lessons.autoencoder import live
from lesson_code.lessons.autoencoder.tasks import Tied
from tests.exercises.answers import edited


def test_the_solution_agrees_with_a_nudge():
    assert check_layer(Tied(5, 2), np.random.default_rng(0).normal(size=(4, 5))).verdict == "doğru"


def test_the_tied_layer_finds_the_plane_of_the_first_two_components(page):
    W, V = page.tied.arrays[0], page.directions[:2].T
    assert np.linalg.svd(V.T @ np.linalg.qr(W)[0], compute_uv=False).min() > 0.95


def test_a_digit_s_place_on_the_plane_decodes_as_on_the_page(page):
    planes = list(live.history(""))
    assert len(planes) == live.SLICES + 1
    view = live.view(planes[-1], *planes[-1].places[7], False)
    x = page.X_val[7:8]
    np.testing.assert_allclose(view["code"], page.encode(x)[0], atol=1e-6)
    np.testing.assert_allclose(np.ravel(view["image"]), 100 * page.model.outputs(x)[0], atol=0.51)
    assert view["digit"] == page.y_val[7]


def test_the_atlas_shows_at_each_place_what_the_point_decodes_to_there():
    plane, (row, column) = last(live.history(edited("tied_layer"))), (2, 7)
    view = live.view(plane, (column + 0.5) / live.ATLAS, (row + 0.5) / live.ATLAS, True)
    tile = np.array(view["atlas"])[10 * row + 1 :, 10 * column + 1 :][:8, :8]
    assert tile.tolist() == view["image"]


def test_the_cleaner_draws_strokes_where_there_was_only_noise(page):
    drawn = page.cleaner.outputs(page.static)
    assert np.all(np.abs(drawn - page.mean).max(axis=1) > 0.3)
