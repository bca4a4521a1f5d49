"""Reading `nav`, and what follows from it for a page's text, on a course of three lessons."""

import re

import pytest

from lesson_code.publish.mkdocs_plugin import read_course
from lesson_code.publish.reading import home, mentions, order
from lesson_code.publish.source.errors import BuildError

TITLES = {"a": "Eğim", "b": "Nöron", "c": "Katman"}
HOME = """\
[İlk derse başla](dersler/a.md){ .md-button }

<div class="yol" markdown>
<div markdown>

### Temel

1. [Eğim](dersler/a.md) Neden?
2. [Nöron](dersler/b.md) Nasıl?

Sonra dinlen.

</div>
<div markdown>

### İleri

1. [Katman](dersler/c.md) Kaç tane?

</div>
<div markdown>

### Oyun

- [Oyna](oyun.md) Dene.

</div>
</div>
"""


@pytest.fixture
def read(tmp_path):
    (tmp_path / "docs/dersler").mkdir(parents=True)
    pages = {f"dersler/{name}": title for name, title in (TITLES | {"d": "Yeni"}).items()}
    for name, title in (pages | dict.fromkeys(["index", "sozluk", "oyun"], "Sayfa")).items():
        (tmp_path / f"docs/{name}.md").write_text(f"# {title}\n", encoding="utf-8")

    def read(nav, head="site_name: Ağlar"):
        (tmp_path / "mkdocs.yml").write_text(f"{head}\nnav: {nav}", encoding="utf-8-sig")
        return read_course(tmp_path / "mkdocs.yml")

    return read


@pytest.fixture
def course(read):
    return lambda names: read(["index.md", *(f"dersler/{n}.md" for n in names), "sozluk.md"])


def test_nav_is_read_as_yaml(read):
    nav = """
    - index.md
    # - dersler/a.md
    - Bölüm: [{Başka ad: "dersler/c.md"}, {Alt: [./dersler/b.md]}]
    - sozluk.md # - dersler/a.md
    - Okul: https://okul.example/dersler/d.md
    """
    found = read(nav, "site_name: !ENV [NO_SUCH_VARIABLE, 'Ağlar: I']")
    assert (found.name, found.lesson_names) == ("Ağlar: I", ["c", "b"])
    assert found.hidden == ["dersler/a.md", "dersler/d.md", "oyun.md"]


@pytest.mark.parametrize(
    ("nav", "message"),
    [
        ("[index.md, sozluk.md, dersler/e.md]", "dersler/e.md var, ama"),
        ("[index.md, sozluk.md, dersler/a.md, dersler/a.md]", "birden çok kez"),
        ("[index.md]", "sozluk.md olmadan"),
        ("[index.md", "mkdocs.yml okunamadı"),
    ],
)
def test_a_mistake_in_nav_is_named(read, nav, message):
    with pytest.raises(BuildError, match=message):
        read(nav)


@pytest.mark.parametrize(
    ("names", "written", "shown"),
    [
        ("abc", "[{no}. Katman](c.md#x)", "[3. Katman](c.md#x)"),
        ("cb", "[{no}.\nderste](c.md)", "[1.\nderste](c.md)"),
        ("ab", "[{no}. Katman](c.md)", "Katman"),
        ("ab", "[{no}. dersten](c.md)", "Katman dersinden"),
        ("ab", "[`X[0]` ve\nötesi](c.md#x)", "`X[0]` ve\nötesi"),
        ("abc", "[Önceki dersin](a.md) [sıradaki derste](c.md) [İlk ders](a.md)", None),
        ("acb", "[Önceki dersin kuralı](a.md)", "[Eğim dersinin kuralı](a.md)"),
        ("acb", "[geçen dersteki](a.md)", "[Eğim dersindeki](a.md)"),
        ("acb", "[Sonraki derste](c.md)", "[Katman dersinde](c.md)"),
        ("cab", "[İlk dersteki](a.md)", "[Eğim dersindeki](a.md)"),
        ("ab", "[Oyna](../oyun.md){ .md-button }", ""),
        ("ab", "İndir ([nasıl?](../oyun.md)) ([Oyna](../oyun.md) da).", "İndir (Oyna da)."),
        ("ab", "Eğim ([{no}. ders](a.md))", "Eğim ([1. ders](a.md))"),
        ("ab", "[Soru](../index.md?soru=gizli)", "Soru"),
        ("ab", "[Soru](../index.md?soru=acik) [Yok](e.md)", None),  # MkDocs reports the second
        ("ab", "`[{no}](c.md)`\n\n    ```text\n    [{no}](c.md)\n    ```", None),
    ],
)
def test_a_link_says_what_is_true_of_this_course(course, names, written, shown):
    resolved = mentions.resolve(written, "dersler/b.md", course(names), {"gizli"})
    assert resolved == (written if shown is None else shown)


def test_only_a_lesson_has_a_number(course):
    with pytest.raises(BuildError, match=r"sozluk\.md is no lesson"):
        mentions.resolve("[{no}. ders](sozluk.md)", "index.md", course("a"), ())


@pytest.mark.parametrize(
    ("names", "written", "shown"),
    [
        ("abc", "[Eğim](a.md) yetmedi: [Katman](c.md).", None),
        ("bac", "[Eğim](a.md) yetmedi: [Katman](c.md).", "Sıradaki ders: [Eğim](a.md)."),
        ("ab", "Neden?\n\nYanıtı [burada](c.md).", "Dersler burada bitiyor."),
        ("abc", "[Katman](c.md).\n\nYa da:\n\n- [Oyna](../oyun.md)", "[Katman](c.md)."),
        ("ab", "Dersler burada bitiyor. [Eğim](a.md) ile başladın.", None),
        ("bc", "Dersler burada bitiyor. Kutlarız.", "Sıradaki ders: [Katman](c.md)."),
    ],
)
def test_a_bridge_stays_only_where_it_leads_to_what_follows(course, names, written, shown):
    page = "# Nöron\n\n## Sırada ne var?\n\n{}\n\n## Ek\n"
    bridged = order.with_true_bridge(page.format(written), "dersler/b.md", course(names))
    assert bridged == page.format(shown or written)


@pytest.mark.parametrize(
    ("names", "path"),
    [
        ("abc", ["Temel", "Eğim", "Nöron", "Sonra", "İleri", "Katman"]),
        ("bcda", ["Temel", "Nöron", "İleri", "Katman", "Yeni", "Temel (devam)", "Eğim", "Sonra"]),
        ("c", ["İleri", "Katman"]),
    ],
)
def test_the_path_follows_the_menu_and_has_no_empty_card(course, names, path):
    text = home.arranged(HOME, course(names))
    assert list(map("".join, re.findall(r"### (.+)|1\. \[(\w+)|(Sonra)", text))) == path
    assert text.startswith(f"[İlk derse başla](dersler/{names[0]}.md)")
    assert text.count("<div") == text.count("</div>")


def test_the_home_page_shows_no_way_to_a_hidden_page(course):
    text = "Oku. Sonra [oyunu](oyun.md#ilk) aç.\nTakılırsan [sözlüğe](sozluk.md) bak.\n"
    assert home.arranged(text, course("a")) == "Oku. \nTakılırsan [sözlüğe](sozluk.md) bak.\n"
