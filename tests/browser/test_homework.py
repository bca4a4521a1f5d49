"""The homework page, from a student's notebook to their marks."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lesson_code.exercises.questions import all_questions
from lesson_code.publish.exam import homework, marking, papers
from lesson_code.publish.exam.records import read_key
from lesson_code.publish.exam.roster import Student
from lesson_code.publish.exam.uploads import read_uploads
from tests.browser.driver import PHONE, axe_faults
from tests.exam import students

DATA = Path(students.__file__).with_name("data")
SOLUTIONS = Path(students.__file__).read_text(encoding="utf-8")


def choose(page, content, name="odev.ipynb"):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    page.locator("[data-homework] input[type=file]").set_input_files(file)


def write(box, code):
    box.get_by_role("button", name="Kodu yaz").click()
    expect(box.locator(".cm-content")).to_be_focused()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.insert_text(code)


def solution(task):
    name = task["name"]
    given = f"right = {name}\ndef {name}(*given):\n    return right(Text({task['text']!r}), *given)"
    return f"{SOLUTIONS}\n{given}"


def marks(key, files):
    records = read_key(key)
    assert marking.mark(records, read_uploads(files)) == []
    return [record.feedback for record in records]


def test_a_notebook_of_version_1_is_worked_on_kept_and_handed_in(visit, tmp_path):
    notebook = (DATA / "odev-v1.json").read_bytes()
    first, second = json.loads(notebook)["metadata"]["odev"]["tasks"]
    page = visit("odev/")
    choose(page, notebook)
    boxes = page.locator("[data-homework] section")
    write(boxes.first, solution(first).replace("a=a), dA, Z", "a=a), 1, Z"))
    boxes.first.get_by_role("button", name="Örnekte dene").click()
    expect(boxes.first.locator("output")).to_contain_text("✓ A: örnekte tuttu.\n✗ dZ: tutmadı.")
    write(boxes.last, "def bozuk_kosu(")

    page.reload()
    page.get_by_role("button", name="Teslim dosyasını hazırla").click()
    expect(page.locator("output").last).to_contain_text("bozuk_kosu boş kaldı. SyntaxError")
    write(boxes.last, solution(second))
    expect(page.get_by_text("Bu çıktı eskidi")).to_be_visible()
    page.get_by_role("button", name="Teslim dosyasını hazırla").click()
    expect(page.locator("output").last).to_contain_text("✓ bozuk_kosu")
    with page.expect_download() as download:
        page.get_by_role("button", name="İndir: teslim-001").click()
    download.value.save_as(tmp_path / "teslim.json")
    assert marks(DATA / "anahtar-v1.json", tmp_path) == [
        "aktivasyon: 6 / 10\n  dZ, da: Yerel türev, gelen gradyanla (dA) çarpılmamış.\n"
        "bozuk_kosu: 10 / 10"
    ]
    assert axe_faults(page, "article") == []


def test_a_wrong_file_loses_nothing_and_a_files_words_stay_text(visit):
    notebook = json.loads((DATA / "odev-v1.json").read_bytes())
    sheet, markup = notebook["metadata"]["odev"], "<img src=x>"
    sheet["name"] = sheet["tasks"][0]["title"] = sheet["tasks"][0]["text"] = markup
    page = visit("odev/", **PHONE)
    choose(page, json.dumps(notebook).encode())
    expect(page.get_by_text(markup)).to_have_count(3)
    choose(page, (DATA / "teslim-v1.json").read_bytes(), "teslim.json")
    expect(page.get_by_text("teslim.json bir ödev defteri değil")).to_be_visible()
    expect(page.locator("[data-homework] section")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("count", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_right_solutions_get_full_marks_in_the_browsers_python(visit, tmp_path, count):
    kinds = list(all_questions("homework").values())
    files = homework.files(papers.deal(kinds, [Student()] * count, 11), "Ödev", 11, "")
    (tmp_path / "anahtar.json").write_text(files.pop("anahtar.json"), encoding="utf-8")
    (tmp_path / "teslim").mkdir()
    page = visit("odev/")
    for place, notebook in enumerate(files.values()):
        sheet = json.loads(notebook)["metadata"]["odev"]
        handed = page.evaluate(
            """async (values) => {
                const { withPython } = await import("../assets/run/runtime.js");
                const name = "lesson_code.publish.browser.inside.homework.save";
                const { files } = await withPython((call) => call(name, values, 300));
                return files[0][1].text();
            }""",
            [sheet, {task["name"]: solution(task) for task in sheet["tasks"]}],
        )
        (tmp_path / f"teslim/{place}.json").write_text(handed, encoding="utf-8")
    full = "\n".join(f"{kind.name}: 10 / 10" for kind in kinds)
    assert marks(tmp_path, tmp_path / "teslim") == [full] * count
