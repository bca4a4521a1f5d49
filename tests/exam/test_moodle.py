"""The Moodle bank, read and graded by Moodle's rules."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from lesson_code.exercises.notation import n
from lesson_code.exercises.questions import Part, Question, Variant, all_questions
from lesson_code.publish.exam import moodle, papers
from lesson_code.publish.exam.roster import Student
from tests.exam import by_hand
from tests.exam.moodle_rules import read_bank

STYLE = (Path(__file__).parents[2] / "docs/assets/practice/question.css").read_text("utf-8")


def exported(kind, count):
    dealt = papers.deal([kind], [Student()] * count, 5)
    (clozes,) = read_bank(moodle.files(dealt, "Vize", 5, STYLE)["moodle.xml"].encode()).values()
    return list(zip((paper.questions[0][1] for paper in dealt), clozes, strict=True))


def words(html):
    page = BeautifulSoup(html, "html.parser")
    for drawing in page("svg"):
        drawing.decompose()
    return page.text


@pytest.mark.parametrize("kind", all_questions().values(), ids=all_questions())
def test_right_answers_are_accepted_and_each_mistake_gets_its_own_feedback(kind):
    for variant, cloze in exported(kind, 20):
        sheet = by_hand.Sheet(variant.text, [part.label for part in variant.parts])
        solved = getattr(by_hand, kind.name)(sheet, lambda x: round(x, 4))
        for part, blank, (answer, *slips) in zip(variant.parts, cloze.blanks, solved, strict=True):
            for typed in (f"{answer:.4f}", n(answer).replace("−", "-")):
                assert blank.grade(typed) == (part.points, "Doğru.")
            assert [blank.grade(f"{x:.4f}") for x in slips] == [(0, m) for m in part.mistakes]
            assert blank.grade(f"{part.value + part.tolerance + 0.0002:.5f}")[0] == 0
            assert words(part.worked) in words(cloze.general_feedback)
        assert words(variant.text) in cloze.page.text
        sources = [image["src"] for image in cloze.page("img")]
        assert sources == [f"@@PLUGINFILE@@{path}" for path in cloze.files]
        assert len(sources) == variant.text.count("<svg")


def test_matrices_and_the_curve_need_no_style_sheet():
    ((_, curve),) = exported(all_questions()["donem"], 1)
    svg = ElementTree.fromstring(curve.files["/sekil1.svg"])
    assert (svg.tag, svg.get("viewBox")) == ("{http://www.w3.org/2000/svg}svg", "0 0 380 220")
    assert re.search(r"\n\.egri polyline \{\s*fill: none", svg[0].text)
    assert "doğrulama 0," in curve.page.img["alt"]
    kind = next(q for q in all_questions().values() if "matris" in q.practice[0].text.split('"'))
    ((_, cloze),) = exported(kind, 1)
    assert "border-width: 0 1px" in cloze.page.select_one("table.matris")["style"]
    assert "border-collapse: separate" in cloze.page.select_one("table.matris")["style"]
    assert "padding" in cloze.page.select_one(".matris td")["style"]


def test_signs_that_mean_something_to_moodle_stay_text():
    odd = r"a < b & {c} ~ #d &amp; {1:SA:=x} \\"

    def draw(dice):
        part = Part("k", odd, -1250, odd, {odd: 3, "Sonraki.": 4}, work="1", tolerance=0)
        return Variant(f"<p>{{#1}} {{1:NUMERICAL:=2:0}} {dice.random()}</p>", [part])

    ((_, cloze),) = exported(Question("tuhaf", "ders", "Başlık", draw), 1)
    (blank,) = cloze.blanks
    graded = [blank.grade(typed) for typed in ("-1250", "3", "4")]
    assert graded == [(2, "Doğru."), (0, odd), (0, "Sonraki.")]
    assert odd in cloze.page.text


def test_the_command_writes_a_category_for_each_kind_and_keeps_the_seed(exam):
    words = "--format moodle --count 3 --questions adam,noron --out vize"
    exam(f"{words} --seed 81 --title", "2026/27 <Güz> & Vize")
    assert [path.name for path in Path("vize").iterdir()] == ["moodle.xml"]
    bank = read_bank(Path("vize/moodle.xml").read_bytes())
    assert {path: [cloze.name[-3:] for cloze in clozes] for path, clozes in bank.items()} == {
        ("top", "2026/27 Güz & Vize", kind): ["001", "002", "003"]
        for kind in ("Tek nöron ve kaybı (noron)", "Adam ile iki adım (adam)")
    }
    with pytest.raises(SystemExit, match="zaten var"):
        exam(words)
    assert "--seed 81 " in exam(f"{words} --force")
