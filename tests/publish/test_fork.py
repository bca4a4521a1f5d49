"""A lecturer's course: a new title, three lessons hidden and two swapped, in mkdocs.yml alone."""

import json
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup

from lesson_code.exercises.finding import all_exercises
from lesson_code.exercises.questions import all_questions
from lesson_code.publish.mkdocs_plugin import read_course
from lesson_code.publish.reading import order
from tests.conftest import Project
from tests.our_course import is_ours
from tests.publish.links import dead_links, notebook_texts

ROOT = Path(__file__).parents[2]
OURS = read_course(ROOT / "mkdocs.yml")
NAME = "Sinir Ağları & *Öğrenme* <MLP> #1"
HIDDEN = ("ilklendirme", "regresyon", "pytorch")
SWAPPED = {"dogrulama": "olcekleme-ve-mini-yigin", "olcekleme-ve-mini-yigin": "dogrulama"}
LESSONS = [SWAPPED.get(name, name) for name in OURS.lesson_names if name not in HIDDEN]


@pytest.fixture(scope="module")
def fork(tmp_path_factory):
    """Built from our own docs/ and lesson_code/, so that the cache has every figure and lab."""
    config = tmp_path_factory.mktemp("fork") / "mkdocs.yml"
    text = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    text = text.replace("site_name: MLP Dersleri", f"site_name: '{NAME}'")
    text = re.sub(rf"- dersler/({'|'.join(HIDDEN)})\.md", r"# \g<0>", text)
    text = re.sub(rf"(?<=- dersler/)({'|'.join(SWAPPED)})", lambda name: SWAPPED[name[0]], text)
    config.write_text(f"docs_dir: '{ROOT / 'docs'}'\n{text}", encoding="utf-8")
    result = Project(ROOT).build("--config-file", config)
    assert result.returncode == 0, result.stdout
    return SimpleNamespace(config=config, site=config.with_name("site"), said=result.stdout)


def article(fork, address=""):
    text = (fork.site / address / "index.html").read_text(encoding="utf-8")
    return BeautifulSoup(text[text.index("<article") :], "html.parser").article


def bridge(fork, lesson):
    heading = article(fork, f"dersler/{lesson}").select_one("#sirada-ne-var")
    return [" ".join(part.text.split()) for part in heading.find_next_siblings()]


def test_no_link_is_dead_in_the_pages_the_search_or_the_notebooks(fork):
    assert dead_links(fork.site) == []
    mention = "İlklendirme dersindeki varyans"
    assert mention in article(fork, "dersler/olcekleme-ve-mini-yigin").text
    assert mention in notebook_texts(fork.site)["07-olcekleme-ve-mini-yigin.ipynb"]


def test_a_hidden_lesson_has_no_page_notebook_exercise_or_question(fork):
    assert {page.name for page in fork.site.glob("dersler/*")} == set(LESSONS)
    numbered = [name for name in notebook_texts(fork.site) if name[0].isdigit()]
    assert sorted(numbered) == [f"{n:02}-{name}.ipynb" for n, name in enumerate(LESSONS, 1)]
    assert not {path.stem for path in fork.site.glob("defterler/*")} & set(HIDDEN)
    tasks = json.loads((fork.site / "veri/exercises/index.json").read_bytes())
    kinds = json.loads((fork.site / "veri/questions/index.json").read_bytes())["kinds"]
    for listed, every in ((tasks, all_exercises()), (kinds, all_questions())):
        kept = [name for name, each in every.items() if each.lesson not in HIDDEN]
        assert [each["name"] for each in listed] == kept != list(every)


def test_the_home_page_has_the_title_and_the_path_of_the_fork(fork):
    home = article(fork)
    assert home.h1.contents[0] == NAME
    whole = BeautifulSoup((fork.site / "index.html").read_bytes(), "html.parser")
    assert whole.select_one(".md-header__topic").text.strip() == NAME
    path = [(int(item["value"]), item.a["href"]) for item in home.select(".yol ol li")]
    assert path == [(n, f"dersler/{name}/") for n, name in enumerate(LESSONS, 1)]


def test_a_bridge_leads_to_the_lesson_that_now_follows(fork):
    assert bridge(fork, "egitim-dongusu") == ["Sıradaki ders: Momentum ve Adam."]
    plain, labs, _ = bridge(fork, "hata-ayiklama")
    assert plain == "Sıradaki ders: Model değerlendirme."
    assert "atölye seni bekliyor" in labs
    assert bridge(fork, "softmax")[0].startswith("Ağlarımızı hep")
    assert notebook_texts(fork.site)["05-egitim-dongusu.ipynb"].endswith(
        "Sıradaki ders: [Momentum ve Adam](06-momentum-ve-adam.ipynb)."
    )


def test_the_build_names_what_a_lesson_now_lacks(fork):
    lesson = "dersler/olcekleme-ve-mini-yigin.md"
    assert f"{lesson}, kendinden sonra gelen dersler/dogrulama.md dersine" in fork.said
    assert f"{lesson}, nav listesinde olmayan dersler/ilklendirme.md dersine" in fork.said


def test_only_our_own_course_is_held_to_the_whole_gate(fork):
    theirs = read_course(fork.config)
    assert (theirs.name, theirs.lesson_names) == (NAME, LESSONS)
    assert is_ours(OURS)
    for change in ({"name": NAME}, {"pages": theirs.pages}, {"hidden": ["oyun-alani.md"]}):
        assert not is_ours(replace(OURS, **change))


@pytest.mark.parametrize("uri", OURS.pages)
def test_our_own_order_is_the_one_that_the_pages_were_written_for(uri):
    text = (OURS.docs / uri).read_text(encoding="utf-8")
    assert list(order.unmet_needs(text, uri, OURS)) == []
    assert order.with_true_bridge(text, uri, OURS) == text
