"""Every kind of homework, from the notebook that a student gets to their marks."""

import ast
import json
import re
from pathlib import Path

import nbformat
import numpy as np
import pytest

from lesson_code.exercises.handing import Homework
from lesson_code.exercises.homework import SCALED
from lesson_code.exercises.questions import all_questions
from lesson_code.publish.exam import marking
from lesson_code.publish.exam.records import read_key
from lesson_code.publish.exam.uploads import Upload, read_uploads
from lesson_code.publish.source import needs
from tests.exam import students

KINDS = all_questions("homework")
SEED = 739104628551
# Words of the feedback, and the change to the right solution that earns them.
SLIPS = {
    "dogru_uydur": ("toplam alınmış", "- y).mean()", "- y).sum()"),
    "vekil_egim": ("θ çıkarılmamış", "slope(U=u)", "slope(U=x @ W1 + b1)"),
    "eniyileyici": ("t hep 1", "(step + 1)", "1"),
    "grup_cezasi": ("yanlış eksende", 'if "her satırı bir grup" in', 'if "her sütunu" in'),
    "yumusak_etiket": ("τ'ya bölünmemiş", "gradient(loss, Z)", "heat * gradient(loss, Z)"),
    "aktivasyon": ("gelen gradyanla", "a=a), dA, Z", "a=a), 1, Z"),
    "bozuk_kosu": ("eğimi unutulmuş", 'train("")', 'train("çarpılmıyor")'),
    "ucuz_esik": ("karıştırılmış", "alarm * a + miss * b", "miss * a + alarm * b"),
    "normallestirme": ("Ortalama üzerinden", "share * z.mean()", "share * z.real.mean()"),
    "kesik_geri": ("kesilmemiş", "h.real if", "h if"),
    "aralikli_evrisim": ("toplanmamış", "dX[r, c] +=", "dX[r, c] ="),
    "yakin_dikkat": ("√d'ye bölünmemiş", "dA, V, Q, K)", "dA * 3**0.5, V, Q, K)"),
}
MORE_SLIPS = [
    ("dogru_uydur", "T − 1", "range(steps)", "range(steps - 1)"),
    ("eniyileyici", "T − 1", "range(steps)", "range(steps - 1)"),
    ("grup_cezasi", "Ceza da gradyanı da", "strength * sum", "sum"),
    ("ucuz_esik", "sırası", "esikler[costs.index(min(costs))]", "costs.index(min(costs))"),
    ("kesik_geri", "son adımında", "step % piece", "(step + 1) % piece"),
    ("yakin_dikkat", "Puanlar √d'ye", " / len(query) ** 0.5", ""),
]


def sheets(folder="odev"):
    paths = sorted(Path(folder, "odevler").iterdir())
    return [json.loads(path.read_bytes())["metadata"]["odev"] for path in paths]


def hand_in(sheet, solver=students.solver, dtype="float64"):
    Homework(sheet).save({t["name"]: solver(t["name"], t["text"], dtype) for t in sheet["tasks"]})


def marked():
    records = read_key(Path("odev"))
    uploads = [upload for path in Path().glob("teslim-*") for upload in read_uploads(path)]
    assert marking.mark(records, uploads) == []
    return records


@pytest.mark.parametrize("name", KINDS)
def test_right_solutions_get_full_marks_in_either_precision(run, capsys, name):
    run("homework", f"--count 60 --questions {name} --seed {SEED} --out odev")
    for place, sheet in enumerate(sheets()):
        hand_in(sheet, dtype="float32" if place % 3 else "float64")
    assert capsys.readouterr().out.count("bütün sonuçlar örnekte tutuyor") == 60
    assert [record.feedback for record in marked()] == [f"{name}: 10 / 10"] * 60


@pytest.mark.parametrize(
    ("name", "words", "old", "new"), [*((name, *SLIPS[name]) for name in KINDS), *MORE_SLIPS]
)
def test_a_slip_in_the_code_fails_the_example_and_is_named(run, capsys, name, words, old, new):
    code, namespace = Path(students.__file__).read_text("utf-8"), {}
    exec(code.replace(old, new), namespace)
    run("homework", f"--count 6 --questions {name} --seed {SEED} --out odev")
    for sheet in sheets():
        hand_in(sheet, namespace["solver"])
    assert capsys.readouterr().out.count("örnekte tutmayan") == 6
    for record in marked():
        assert words in record.feedback
        assert 4 <= record.points(name) < 10


@pytest.mark.parametrize("name", KINDS)
def test_each_known_mistake_is_told_from_the_others_and_a_friends_code_fails(run, name):
    run("homework", f"--count 12 --questions {name} --seed {SEED} --out odev")
    for record in read_key(Path("odev")):
        parts = record.tasks[name]
        for message in {message for part in parts for message in part.mistakes}:
            results = {part.key: part.mistakes.get(message, part.value) for part in parts}
            marking.mark([record], [Upload("", id=record.id, results={name: results})])
            assert {mark.mistake for mark in record.marks[name]} - {""} == {message}
    first, *others = sheets()
    hand_in(first)
    for sheet in others:
        hand_in(sheet, lambda name, _, dtype: students.solver(name, first["tasks"][0]["text"]))
    records = read_key(Path("odev"))
    marking.mark(records, read_uploads(Path()))
    assert [r.code for r in records if r.upload and r.points(name) == 10] == ["001"]


def test_a_wrong_factor_earns_half_but_an_argument_handed_back_earns_nothing(run):
    run("homework", f"--count 12 --questions bozuk_kosu --seed {SEED} --out odev")
    for record, sheet in zip(read_key(Path("odev")), sheets(), strict=True):
        given, right = sheet["tasks"][0]["data"], record.tasks["bozuk_kosu"]
        for factor, points, mistake in [(12, 2.5, SCALED), (0, 0, marking.UNKNOWN)]:
            results = {"kayiplar": given["kayit"], "hata": 7 * right[1].value}
            results["son"] = np.multiply(right[2].value, factor)
            marking.mark([record], [Upload("", id=record.id, results={"bozuk_kosu": results})])
            assert record.points("bozuk_kosu") == points
            assert record.marks["bozuk_kosu"][2].mistake == mistake


def test_code_that_suits_the_example_alone_gets_no_tick(run, capsys):
    run("homework", f"--count 1 --questions aktivasyon --seed {SEED} --out odev")
    (sheet,) = sheets()
    right = students.solver("aktivasyon", sheet["tasks"][0]["text"])
    A, dZ, da = right(*Homework(sheet).example("aktivasyon").values())

    def aktivasyon(*given):
        return (A, dZ, da) if np.array_equal(right(*given)[0], A) else (A, dZ * np.nan, ...)

    Homework(sheet).save(locals())
    assert capsys.readouterr().out.startswith(
        "✗ aktivasyon: argümanlardan değil, örneğin verisinden hesaplanan: A; "
        "senin verinde NaN ya da sonsuz çıkan: dZ; boş: da."
    )


def test_there_are_at_least_eight_kinds_each_for_a_lesson_and_none_reaches_the_site():
    assert len({kind.lesson for kind in KINDS.values()}) >= 8
    docs = Path(__file__).parents[2] / "docs"
    assert all((docs / f"dersler/{kind.lesson}.md").is_file() for kind in KINDS.values())
    solutions = {Path(kind.draw.__code__.co_filename).resolve() for kind in KINDS.values()}
    assert not solutions & set(needs.student_files())


def test_a_notebook_holds_neither_the_seed_nor_an_answer(run):
    run("homework", f"--count 2 --seed {SEED} --out odev")
    for record in read_key(Path("odev")):
        text = Path(f"odev/odevler/{record.code}.ipynb").read_text("utf-8")
        assert str(SEED) not in text
        arrays = [part.value for parts in record.tasks.values() for part in parts]
        assert [value for value in arrays if np.size(value) > 1 and str(value) in text] == []
        assert all(str(value) in Path("odev/anahtar.json").read_text("utf-8") for value in arrays)


def test_the_notebook_runs_by_itself_before_and_after_the_work(run, capsys):
    Path("sinif.csv").write_text("Ad Soyad\n'''<b>Ece</b> \\ `Su`\n", encoding="utf-8")
    run("homework", "--class-list sinif.csv --questions aktivasyon,ucuz_esik --out odev")
    (path,) = Path("odev/odevler").iterdir()
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert "\n    001  '''<b>Ece</b> \\ `Su`\n" in notebook.cells[0].source
    cells, namespace = [cell.source for cell in notebook.cells if cell.cell_type == "code"], {}
    nodes = ast.walk(ast.parse("\n".join(cells)))
    assert not any(getattr(node, "level", 0) for node in nodes)
    for cell in cells:
        exec(cell, namespace)
    said = capsys.readouterr().out
    assert said.count("henüz yazılmamış") == 6
    assert "dosya yazılmadı" in said

    task = sheets()[0]["tasks"][0]
    right = students.solver("aktivasyon", task["text"])
    namespace["aktivasyon"] = lambda *given: (right(*given)[0], given[0].T, given[1] * np.nan)
    namespace["ucuz_esik"] = lambda *given: 1 / 0
    exec("from time import time", namespace)
    exec(cells[2].splitlines()[-1] + "\n" + cells[-1], namespace)
    expected = r"✓ A.*dZ: şekli \(6, 4\) olmalı.*da: tutmadı.*ucuz_esik boş kaldı. ZeroDivision"
    assert re.search(expected, capsys.readouterr().out, re.DOTALL)
    assert marked()[0].feedback.splitlines() == [
        "aktivasyon: 2 / 10",
        f"  dZ: {marking.SHAPE}",
        f"  da: {marking.NOT_NUMBERS}",
        "ucuz_esik: 0 / 10",
        f"  sayilar, maliyetler, esik: {marking.EMPTY}",
    ]


def test_a_smaller_class_replaces_the_old_notebooks_and_the_old_seed_is_given(run):
    run("homework", f"--count 3 --lessons softmax --seed {SEED} --out odev")
    before = sheets()
    assert f"--seed {SEED} " in run("homework", "--count 2 --lessons softmax --out odev --force")
    assert len(sheets()) == 2
    run("homework", f"--count 4 --lessons softmax --seed {SEED} --out odev --force --title Yeni")
    assert [sheet["id"] for sheet in sheets()[:3]] == [sheet["id"] for sheet in before]
