"""The playground's Python: its programs, challenges, pictures and files."""

import base64
import json
import re
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from matplotlib.path import Path as Ring

from lesson_code import dataset_path, numerical_gradient
from lesson_code.draw.regions import leads
from lesson_code.lessons.playground import live
from lesson_code.lessons.playground.challenges import CHALLENGES
from lesson_code.lessons.playground.data import MAKERS
from lesson_code.lessons.playground.picture import neuron_states, picture, plane, scene
from lesson_code.lessons.playground.program import program
from lesson_code.lessons.playground.run import Run
from lesson_code.lessons.playground.settings import CHOICES, Settings
from lesson_code.lessons.playground.table import file_data

DOCS = Path(__file__).parents[2] / "docs"
POINTS = [(7 * i % 100, 31 * i % 100, i % 3) for i in range(30)]
CARS, PENGUINS = (str(dataset_path(name)) for name in ("arabalar", "penguenler"))


def from_columns(path, label, **keywords):
    found = live.try_file(path, label, [], keywords)
    assert "problem" not in found
    label, columns = found["label"], found["columns"]
    return Settings("dosya", file=path, label=label, columns=columns, keywords=keywords)


def tried(path, wanted=(), **keywords):
    """Through JSON, as the page gets it."""
    return json.loads(json.dumps(live.try_file(str(path), "", wanted, keywords)))


@cache
def attempt(name, solved):
    challenge = CHALLENGES[name]
    settings = replace(challenge.start, **challenge.solution if solved else {})
    return Run(settings).until(challenge.epochs)


def assert_program_repeats(run, capsys):
    names = {}
    exec(program(run), names)
    loss, _, val_loss, _ = run.scores()
    assert capsys.readouterr().out == f"eğitim kaybı: {loss:.4g}\ndoğrulama kaybı: {val_loss:.4g}\n"
    for theirs, ours in zip(names["model"].arrays, run.model.arrays, strict=True):
        np.testing.assert_array_equal(theirs, ours)


@pytest.mark.parametrize("solved", [False, True])
@pytest.mark.parametrize("name", CHALLENGES)
def test_a_challenge_starts_unmet_can_be_met_and_its_program_repeats_it(name, solved, capsys):
    run = attempt(name, solved)
    assert CHALLENGES[name].verdict(run)["met"] is solved
    assert_program_repeats(run, capsys)


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_challenge_and_its_solution_can_be_set_on_the_page(name):
    challenge = CHALLENGES[name]
    assert set(challenge.solution) <= set(challenge.free)
    for settings in (asdict(challenge.start), challenge.solution):
        assert all(settings[own] in dict(CHOICES[own].options) for own in {*settings} & {*CHOICES})


def test_each_challenge_has_a_card_an_address_and_a_link_from_its_lesson():
    page = (DOCS / "oyun-alani.md").read_text(encoding="utf-8")
    assert re.findall(r'id="gorev-(\w+)"', page) == [*CHALLENGES]
    assert re.findall(r"\(#gorev-(\w+)\)", page) == [*CHALLENGES]
    for name, lesson in zip(CHALLENGES, re.findall(r"Ders: .*\((.*\.md)", page), strict=True):
        assert f"oyun-alani.md#gorev-{name})" in (DOCS / lesson).read_text(encoding="utf-8")


def test_the_challenges_start_as_their_cards_tell():
    shown = {name: picture(attempt(name, False)) for name in CHALLENGES}
    assert np.all(np.diff([loss for _, loss, _ in shown["iraksama"]["curve"][1:]]) > 0)
    assert not np.any(shown["simetri"]["weights"][0])
    assert shown["derin"]["gradients"][0] < 1e-4 * shown["derin"]["gradients"][-1]
    _, train, val = np.array(shown["ezber"]["curve"]).T
    assert train[-1] < 0.5 * train[val.argmin()] and val[-1] > 1.3 * val.min()
    assert sum(layer.count("dead") for layer in shown["olu"]["states"]) > 8


@pytest.mark.parametrize(("hidden", "said"), [([1], "%75"), ([3], "daha az nöronla")])
def test_xor_is_met_by_two_neurons_only(hidden, said):
    challenge = CHALLENGES["xor"]
    verdict = challenge.verdict(Run(replace(challenge.start, hidden=hidden)).until(200))
    assert not verdict["met"] and said in verdict["text"]


@pytest.mark.parametrize(
    "settings",
    [
        *(Settings(name) for name in MAKERS),
        Settings(activation="relu", start="buyuk", l2=0.01, dropout=0.2, seed=3),
        Settings(optimizer="momentum", changes=[(0, 0.1), (3, 0.3), (7, 0.001), (50, 1)]),
        Settings(batch=0, changes=[(4, 0.1)]),
        Settings("cizim", points=POINTS),
        from_columns(PENGUINS, "tür"),
        from_columns(CARS, ""),
    ],
)
def test_any_run_has_a_program_that_repeats_it_and_a_picture(settings, capsys):
    run = Run(settings).until(12)
    assert_program_repeats(run, capsys)
    json.dumps([scene(run.data), picture(run)], allow_nan=False)


def test_a_rate_changed_by_hand_is_repeated_from_the_changes_it_reports():
    live.begin(asdict(Settings(changes=[(9, 1)])), "")
    frames = [live.advance(0, rate) for rate in (None, None, 0.1, None)]
    assert [frame["rate"] for frame in frames] == [0.01, 0.01, 0.1, 0.1]
    assert frames[-1]["changes"] == [(2, 0.1)]
    assert frames[-1]["losses"] == picture(Run(Settings(changes=[(2, 0.1)])).until(4))["losses"]
    assert frames[-1]["losses"] != picture(Run(Settings()).until(4))["losses"]


def test_a_challenge_is_judged_at_its_own_epoch():
    frame = live.begin(asdict(CHALLENGES["hiz"].start), "hiz")["frame"]
    while frame["epoch"] < 500:
        assert frame["verdict"] is None
        frame = live.advance(60, None)
    assert frame["epoch"] == 500 and frame["verdict"]["met"] is False


@pytest.mark.parametrize("activation", ["tanh", "relu"])
@pytest.mark.parametrize("data", ["egri", "sarmal"])
def test_the_wildest_settings_give_words_and_finite_numbers(data, activation):
    wild = Settings(data, 30, 0.5, [16] * 4, activation, "buyuk", 0, "momentum", 10, 1, 0.1)
    frame = picture(Run(wild).until(30))
    json.dumps(frame, allow_nan=False)
    assert frame["diverged"] == ("ıraksadı" in frame["remark"])
    assert frame["diverged"] or data == "sarmal"


@pytest.mark.parametrize("data", ["hilaller", "sarmal"])
def test_the_picture_shows_the_models_own_answers(data):
    run = Run(Settings(data, hidden=[3])).until(20)
    frame, (X, y, _, _) = picture(run), run.data.split
    view = plane(run.data)
    xs, ys = view.xs, view.ys
    grid = np.array([(a, b) for b in ys[1:-1] for a in xs[1:-1]])
    inside = [sum(Ring(r).contains_points(grid) for r in own[0]) % 2 for own in frame["regions"]]
    wrong = np.transpose(inside) != np.eye(len(inside))[run.model.predict(grid)]
    on_the_line = abs(leads(run.model.outputs(grid))).T < 0.002  # the rings are rounded
    assert not np.any(wrong & ~on_the_line)

    W, b, *rest = run.model.arrays
    maps = np.frombuffer(base64.b64decode(frame["maps"][1]), "u1").reshape(3, -1)
    top_left = np.tanh(np.array([xs[0], ys[-1]]) @ W + b)
    np.testing.assert_allclose(maps[:, 0] / 255 * 2 - 1, top_left, atol=0.01)

    def loss(params):
        return run.model.with_arrays([*params, b, *rest]).evaluate(X, y)[0]

    (dW,) = numerical_gradient(loss, [W])
    assert frame["gradients"][0] == pytest.approx(np.sqrt(np.mean(dW**2)), rel=1e-4)


def test_dead_and_saturated_neurons():
    A = np.array([[0, 0, 1, 0.999]] * 8 + [[0, 0, 1, 0.5], [0, 0.1, 0.5, 0.5]])
    assert neuron_states(A, "relu") == ["dead", "", "", ""]
    assert neuron_states(A, "tanh") == ["", "", "saturated", ""]
    assert neuron_states(A, "sigmoid") == ["saturated", "saturated", "saturated", ""]


def test_a_layer_that_has_died_is_named():
    run = Run(Settings(hidden=[8, 3], activation="relu"))
    assert picture(run)["remark"] == ""
    arrays = run.model.arrays
    run.model = run.model.with_arrays([*arrays[:3], arrays[3] - 100, *arrays[4:]])
    assert picture(run)["remark"].startswith("2. katmanın bütün nöronları ölü")


def test_a_long_run_keeps_few_losses():
    run = Run(Settings("xor", 30, hidden=[], optimizer="duz", batch=0))
    kept = [len(run.until(epoch).curve) for epoch in (1000, 10_000)]
    assert kept[1] - kept[0] < 80


@pytest.mark.parametrize("points", [[], POINTS[:4], [(i, i, 1) for i in range(9)]])
def test_too_few_drawn_points_are_shown_with_what_is_missing(points):
    found = live.begin(asdict(Settings("cizim", points=points)), "")
    assert "iki ayrı sınıftan" in found["problem"]
    assert sum(map(len, found["scene"]["train"] + found["scene"]["val"])) == len(points)


def test_a_file_is_drawn_in_its_own_units_without_its_gaps(tmp_path):
    rows = [f"{150 + i},5;{50 + i * 7 % 30};{'uzun' if i > 20 else 'kısa'}" for i in range(40)]
    path = tmp_path / "boy.csv"
    path.write_text("\n".join(["boy;kilo;sınıf", *rows, ";60;kısa"]), encoding="cp1254")
    data = Run(from_columns(str(path), "sınıf")).data
    assert data.classes == ["kısa", "uzun"] and "1 satır alınmadı" in data.note
    X, _, X_val, _ = data.split
    np.testing.assert_allclose([X.mean(axis=0), X.std(axis=0)], [[0, 0], [1, 1]], atol=1e-12)
    ticks, texts = data.axes[0]["ticks"], data.axes[0]["texts"]
    read = np.polyval(np.polyfit(ticks, [*map(float, texts)], 1), [*X[:, 0], *X_val[:, 0]])
    np.testing.assert_allclose(sorted(read), 150.5 + np.arange(40))


def test_a_files_copies_stay_on_one_side(tmp_path):
    rows = "".join(f"{i / 2},{i * 7 % 40 / 4},{'xy'[i % 2]}\n" for i in range(40))
    (path := tmp_path / "veri.csv").write_text(f"a,b,c\n{4 * rows}", encoding="utf-8")
    data = Run(from_columns(str(path), "c")).data
    train, val = (set(map(tuple, X)) for X in data.split[::2])
    assert (len(train), len(val), len(train | val)) == (30, 10, 40)
    assert "kopyası olan satırlar aynı yanda" in data.note


def test_a_files_error_is_in_the_labels_own_units(tmp_path):
    """Prices lie 2,000 above or below a line, and no line does much better."""
    misses = np.random.default_rng(0).choice([-2000, 2000], 200)
    rows = "".join(f"{i + 0.5},{300 * i + miss}\n" for i, miss in enumerate(misses))
    (path := tmp_path / "ev.csv").write_text(f"alan,fiyat\n{rows}", encoding="utf-8")
    run = Run(replace(from_columns(str(path), ""), hidden=[], batch=0)).until(600)
    assert picture(run)["scores"] == pytest.approx([2000, 2000], rel=0.05)


def test_a_bad_file_with_the_open_ones_name_leaves_the_open_data(tmp_path):
    (path := tmp_path / "veri.csv").write_bytes(Path(CARS).read_bytes())
    settings = asdict(from_columns(str(path), ""))
    before = live.begin(settings, "")
    path.write_text("a,b\n1.5,2.5\n2.5,3.5\n4.5,1.5\n", encoding="utf-8")
    assert "problem" in tried(path)
    assert live.begin(settings, "") == before


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "altında da örnekler olmalı"),
        ("a,b\n" + "".join(f"{i / 2},{i * i}\n" for i in range(6)), "en az 10"),
        ("a b\n" + "".join(f"{i / 2} {i * i}\n" for i in range(20)), "0 sayı sütunu"),
        ("ad,b\n" + "".join(f"{'x' * i},{i / 2}\n" for i in range(1, 20)), "0 sayı sütunu"),
        ("a,b\n" + "".join(f"{i * 1.5},{'xy'[i % 2]}\n" for i in range(20)), "1 sayı sütunu"),
        ("a,b,c\n" + "".join(f"{i / 2},{i / 4},{'uvwxyz'[i % 6]}\n" for i in range(30)), "6 sınıf"),
    ],
)
def test_a_file_that_cannot_be_drawn_is_explained(tmp_path, text, said):
    (path := tmp_path / "veri.csv").write_text(text, encoding="utf-8")
    problem = tried(path)["problem"]
    assert said in problem
    assert "=" not in problem  # the page has no place to type an argument


@pytest.mark.parametrize(("answer", "first"), [(0, 1250), (1, 1.25)])
def test_numbers_that_read_two_ways_are_read_as_the_reader_says(tmp_path, capsys, answer, first):
    rows = "".join(f"{i}.250;{i * i}\n" for i in range(1, 21))
    (path := tmp_path / "veri.csv").write_text(f"fiyat;satış\n{rows}", encoding="utf-8")
    (question,) = tried(path)["questions"]
    run = Run(from_columns(str(path), "", **question["answers"][answer]["keywords"])).until(2)
    assert 10 * first < float(run.data.axes[0]["texts"][-1]) < 20 * first
    assert_program_repeats(run, capsys)


def test_only_the_drawn_columns_are_asked_about_and_every_answer_leads_on(tmp_path, capsys):
    rows = [f"{i / 2},{i / 4},{i / 8},{i * i}\n" for i in range(40)]
    (path := tmp_path / "veri.csv").write_text("".join(["a,b,c,y\n", *rows, "1,az,çok,7"]), "utf-8")
    assert "problem" not in tried(path)
    (question,) = tried(path, ["b"])["questions"]
    assert "'az'" in question["text"]
    for answer in question["answers"]:
        assert "problem" not in tried(path, ["b"], **answer["keywords"])

    first = question["answers"][0]["keywords"]
    both = tried(path, ["c"], **first)["questions"][0]["answers"][0]["keywords"]
    assert ["problem" in tried(path, [name], **both) for name in "bc"] == [False, False]
    settings = Settings("dosya", file=str(path), label="y", columns=["c"], keywords=both)
    assert_program_repeats(Run(settings).until(2), capsys)


def test_a_guess_about_the_label_can_be_overruled(tmp_path):
    rows = "".join(f"{i},{i / 2},{i / 4},{i % 8}\n" for i in range(1, 41))
    (path := tmp_path / "veri.csv").write_text(f"gün,a,b,gol\n{rows}", encoding="utf-8")
    found = tried(path)
    assert "8 sınıf" in found["problem"]
    (guess,) = found["questions"]  # none about `gün`, which is not drawn
    assert from_columns(str(path), "", **guess["answers"][0]["keywords"]).columns == ["a"]


@pytest.mark.parametrize(("others", "offered"), [("", ["gün"]), ("nem,", ["nem", "gün"])])
def test_a_column_that_counts_the_rows_can_be_drawn_but_comes_last(tmp_path, others, offered):
    rows = "".join(f"{i},{f'{i / 4},' if others else ''}{i * i}\n" for i in range(1, 21))
    (path := tmp_path / "veri.csv").write_text(f"gün,{others}boy\n{rows}", encoding="utf-8")
    found = tried(path)
    assert found["numeric"] == offered and "problem" not in found
    X, y, _, _ = file_data(str(path), "boy", ["gün"])
    assert np.corrcoef(X[:, 0], y)[0, 1] > 0.9
