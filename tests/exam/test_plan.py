"""What the instructor's two 14-week plans promise."""

import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
import pytest

from lesson_code.exercises.finding import all_exercises
from lesson_code.exercises.questions import all_questions
from lesson_code.lessons.playground.challenges import CHALLENGES
from lesson_code.lessons.playground.picture import picture, states
from lesson_code.lessons.playground.run import Run
from lesson_code.lessons.playground.settings import CHOICES, Settings
from lesson_code.publish import cli

DOCS = Path(__file__).parents[2] / "docs"
PLAN, DEEP, FORM = (
    (DOCS / f"kilavuz/{name}.md").read_text(encoding="utf-8")
    for name in ("ders-vermek", "derin-ogrenmeye-giris", "ders-bilgi-formu")
)
both = pytest.mark.parametrize("plan", [PLAN, DEEP], ids=["mlp", "deep"])
WEEKS = re.findall(r"^### \d+\. hafta.*?(?=^##)", PLAN, re.MULTILINE | re.DOTALL)
NAV = re.findall(r"- dersler/(\S+)\.md", (DOCS.parent / "mkdocs.yml").read_text(encoding="utf-8"))


def weeks_of_lessons(plan):
    """The lessons that a plan sets, in its order. A week is a heading or a table's row."""
    parts = re.split(r"^(?:###|\|) (\d+)(?:\. hafta| \|)", plan, flags=re.MULTILINE)
    return {
        lesson: int(week)
        for week, text in zip(parts[1::2], parts[2::2], strict=True)
        for lesson in re.findall(r"\[\{no\}\. [A-ZİÖ][^]]*\]\(\.\./dersler/([\w-]+)\.md\)", text)
    }


def linked(week):
    """The settings of the week's playground links. One that the page does not offer is an error."""
    offered = {
        (choice.key, str(value)): (name, value)
        for name, choice in CHOICES.items()
        for value, _ in choice.options
    }
    for query in re.findall(r"oyun-alani\.md\?([^)]*)", WEEKS[week - 1]):
        given = dict(parse_qsl(query, keep_blank_values=True))
        hidden = [int(width) for width in given.pop("gizli").split("-") if width]
        yield Settings(hidden=hidden, **dict(offered[pair] for pair in given.items()))


@both
def test_each_command_asks_as_many_questions_as_the_tables_say(plan, monkeypatch, capsys):
    asked = []
    for command in re.findall(r"^mlp-dersleri .*", plan, re.MULTILINE):
        assert not re.search(r"--lessons \S*\d", command)  # a number changes with the menu
        monkeypatch.setattr(sys, "argv", [*shlex.split(command), "--list"])
        cli.main()
        asked.append(str(len(capsys.readouterr().out.splitlines())))
    assert asked == re.findall(r"^\|[^|]*\|[^|]*\| (\d+) \|.*%", plan, re.MULTILINE) != []
    assert sum(map(int, re.findall(r"\| %(\d+) \|", plan))) == 100 - 20  # the project's share


@both
def test_links_name_their_questions_and_exercises(plan):
    for pattern, every in ((r"\?soru=", all_questions()), ("#alistirma-", all_exercises())):
        links = re.findall(rf"\[([^]]*)\]\(\S*{pattern}(\w+)\)", plan)
        assert links == [(every[name].title, name) for _, name in links] != []


@both
def test_no_lesson_comes_before_one_that_it_needs_or_looks_back_to(plan):
    order = list(weeks_of_lessons(plan))
    assert len(order) >= 19
    for place, lesson in enumerate(order):
        text = (DOCS / f"dersler/{lesson}.md").read_text(encoding="utf-8")
        needs = re.findall(r"\(([\w-]+)\.md", text.partition("**Önce:**")[2].partition("\n\n")[0])
        recalled = set(re.findall(r"\(([\w-]+)\.md", text)) & set(NAV[: NAV.index(lesson)])
        assert set(needs) | (recalled & set(order)) <= set(order[:place]), lesson


@both
def test_nothing_is_marked_before_it_is_taught(plan):
    taught = weeks_of_lessons(plan)
    rows = re.findall(r"^\|[^|]*\| ([^|]*) \| \d+ \|.*%", plan, re.MULTILINE)
    commands = re.findall(r"^mlp-dersleri (\w+) --lessons (\S+)", plan, re.MULTILINE)
    assert commands
    for when, (command, lessons) in zip(rows, commands, strict=True):
        week = int(when) if when.isdigit() else 14  # a final leaves the last week out
        # An exam opens its week; a homework is given at the end of one.
        latest = week - 1 if command == "exam" else week
        assert max(taught[lesson] for lesson in lessons.split(",")) <= latest, lessons


@pytest.mark.parametrize(("plan", "column"), [(PLAN, 1), (DEEP, 3)], ids=["mlp", "deep"])
def test_the_workload_counts_what_the_plan_sets_and_adds_up(plan, column):
    rows = np.array(re.findall(r"(\d+) \| " * 4 + r"(\d+) \|", FORM), int)
    each, counts, hours = rows[:, [0, column, column + 1]].T
    total = int(re.search(r"Toplam\D+(\d+)\D+(\d+)", FORM)[column // 2 + 1])
    assert hours.tolist() == (each * counts).tolist() and hours.sum() == total
    assert (round(total / 30), round(total / 25)) == (6, 7)

    pages = re.findall(r"\(\.\./(?:atolye/|gercek-bir-gpt)", plan.partition("\n## Sınavlar")[0])
    tasks = re.findall(r"^\| \w+ \| \d+ \| (\d+) \|.*%", plan, re.MULTILINE)
    readings, quizzes = len(weeks_of_lessons(plan)) + len(pages), plan.count("--out kisa-")
    assert counts[1:4].tolist() == [readings, sum(map(int, tasks)), quizzes]


@pytest.mark.parametrize(
    ("name", "enough", "short"),
    [
        ("iraksama", {"rate": 0.03}, [{"rate": 0.01}]),
        ("xor", {"hidden": [2]}, [{"hidden": [1]}, {"hidden": [2], "seed": 0}]),
        ("simetri", {"start": "xavier"}, [{"rate": 3}, {"optimizer": "adam"}]),
        ("derin", {"activation": "relu", "start": "he"}, [{"activation": "relu"}, {"start": "he"}]),
        ("hiz", {"optimizer": "adam"}, []),
        ("yigin", {"batch": 8}, [{"batch": 32}]),
        ("ezber", {"l2": 0.003}, [{"l2": 0.1}]),
        ("sarmal", {"optimizer": "adam", "hidden": [8, 8]}, [{"optimizer": "adam"}]),
    ],
)
def test_a_challenge_goes_as_the_plan_says(name, enough, short):
    challenge = CHALLENGES[name]
    runs = (Run(replace(challenge.start, **changed)) for changed in (enough, *short))
    met = [challenge.verdict(run.until(challenge.epochs))["met"] for run in runs]
    assert met == [True] + [False] * len(short)


def test_every_week_opens_the_playground_in_one_click():
    assert len(WEEKS) == 14
    assert all(re.search(r"oyun-alani\.md(#gorev-|\?veri=)", week) for week in WEEKS)


@pytest.mark.parametrize("epoch", [0, 10, 100])
def test_week_3_the_gradient_fades_through_sigmoids_and_not_through_tanh(epoch):
    def first_to_last(settings):
        first, *_, last = picture(Run(settings).until(epoch))["gradients"]
        return first / last

    (settings,) = linked(3)
    assert first_to_last(settings) < 0.1 < first_to_last(replace(settings, activation="tanh"))


def test_week_4_the_shapes_do_not_depend_on_the_points():
    (settings,) = linked(4)
    for size in (settings.size, 1000):
        arrays = Run(replace(settings, size=size)).model.arrays
        assert [W.shape for W in arrays[::2]] == [(2, 4), (4, 3), (3, 1)]
        assert sum(array.size for array in arrays) == 31


def test_week_7_more_points_close_the_gap():
    (settings,) = linked(7)
    few, many = Run(settings), Run(replace(settings, size=1000))
    _, training, validation = np.transpose(few.until(1000).curve)
    assert training[-1] < 0.1
    assert validation[-1] > 1.5 * validation.min()
    assert many.until(1000).scores()[0] == pytest.approx(many.scores()[2], abs=0.05)


def test_week_8_the_rings_need_a_hidden_layer():
    (settings,) = linked(8)
    linear, layered = (Run(own).until(100) for own in (settings, replace(settings, hidden=[4])))
    assert linear.sizes == [2, 1]
    assert linear.scores()[3] < 0.6 and layered.scores()[3] > 0.98


def test_week_12_more_kinks_fit_the_curve():
    small, large = (Run(settings).until(300) for settings in linked(12))
    assert (small.sizes, small.settings.activation) == ([1, 2, 1], "relu")
    assert large.scores()[3] < small.scores()[3] / 3


def test_week_13_large_weights_saturate():
    (settings,) = linked(13)
    large, xavier = Run(settings), Run(replace(settings, start="xavier"))
    for epoch in (0, 300):
        saturated = sum(layer.count("saturated") for layer in states(large.until(epoch)))
        assert saturated > sum(settings.hidden) / 3
    assert large.scores()[3] < 0.8 and xavier.until(300).scores()[3] > 0.98


def test_week_14_four_layers_solve_the_spiral():
    (settings,) = linked(14)
    run = Run(settings).until(200)
    assert len(run.model.layers) == 4 and run.model.arrays[0].shape == (2, 16)
    assert run.scores()[3] > 0.9
