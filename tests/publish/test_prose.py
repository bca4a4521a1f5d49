"""Numbers in sentences are held to the page's code."""

import re
from pathlib import Path

import pytest

from lesson_code.publish.build.labs import as_markdown
from lesson_code.publish.checking.prose import check_prose
from lesson_code.publish.checking.runner import PageRun
from lesson_code.publish.checking.spelled import spelled_figures
from lesson_code.publish.source.page import lab_cells, parse_page, read_page

PLUGIN = ["--codeblocks", "-p", "lesson_code.publish.pytest_plugin", "-p", "no:hypothesispytest"]
CODE = """\
import numpy as np
loss, share, best, steps = 0.2 + 0.0433, 187 / 200, 67, 10_000
tiny, w = 9.8912e-05, np.array([-1.5, 2.25])
data = np.linspace(3, 4, 7 * 143)
print(f"{2**10}")  # → 1024
print(f"%{1 / 2.5}", round(100 * 7 / 8, 1))  # → %0.4 87.5"""


def parsed(text):
    return parse_page(text, Path("ders.md"))


@pytest.fixture(scope="module")
def backing():
    with PageRun(parsed(f"```python\n{CODE}\n```\n")) as run:
        run.finish()
    return run.backing


@pytest.fixture
def faults(backing):
    """The lines that fail, when the text starts on line 3."""
    return lambda text: [e.line for e in check_prose(parsed(f"# Başlık\n\n{text}\n"), backing)]


@pytest.mark.parametrize(
    ("form", "right", "wrong"),
    [
        ("Kayıp {}'e indi.", "0,243", "0,244"),
        ("Kayıp {}.", "0,2433", "0,2432"),
        ("Doğruluk {} oldu.", "%93,5", "%93,6"),
        ("En iyisi {}. dönem.", "67", "68"),
        ("Tam {} adım.", "10.000", "20.000"),
        ("Tam {} tane.", "1024", "1025"),
        ("Ağırlık {} oldu.", "−1,5", "1,5"),
        ("Ağırlık {} oldu.", "2,25", "−2,25"),
        ("Kayıp {}.", "9,89·10⁻⁵", "9,89·10⁻⁴"),
        ("Kayıp yaklaşık {}.", "10⁻⁴", "10⁻⁶"),
        ("$L = {}$", "0{,}243", "0{,}234"),
        ("$$L = {}$$", r"9{,}89 \cdot 10^{-5}", r"9{,}98 \cdot 10^{-5}"),
        ("| kayıp | {} |", "0,243", "0,342"),
        ("![Kayıp {} oluyor.](a.svg)", "0,243", "0,253"),
        ('??? success "Yanıt: {}"', "0,243", "1,243"),
        ("Kayıp {}.", "0,243", "0.243"),
        ("Çıktıda `{}` var.", "0.243", "0.244"),
        ("Çıktıda `{}` var.", "9.9e-05", "9.8e-05"),
        ("Çıktıda `{}` var.", "1e-4", "1e-5"),
        ("Çıktıda `{}` var.", "-1.5", "1.5"),
        ("Kayıp {}.", "0,24", "0,25"),
        ("Kayıp {}.", "0,2", "0,3"),
        ("Doğruluk {} oldu.", "%93,5", "%0,935"),
        ("Doğruluk {} oldu.", "%87,5", "%87,4"),
        ("Hata {} oldu.", "%0,4", "%0,2"),
        ("Doğruluk {} oldu.", "yüzde 93,5", "yüzde 0,935"),
        ("Doğruluk {} oldu.", "93,5%", "0,935%"),
        ("${}$", r"93{,}5\%", r"\%0{,}935"),
        ("Ağırlık {} oldu.", "–1,5", "–0,935"),
        ("Yaklaşık 3–{} adım.", "67", "69"),
        ("En iyisi _{}_ oldu.", "67", "94"),
        ("En iyisi __{}__ oldu.", "67", "94"),
        ("{}. Sonra artıyor.", "67", "94"),
        ("a<b iken {} ve c>d", "67", "94"),
    ],
)
def test_a_figure_passes_when_right_and_names_its_line_when_wrong(faults, form, right, wrong):
    assert faults(form.format(right)) == []
    assert faults(form.format(wrong)) == [3]


@pytest.mark.parametrize(
    "text",
    [
        r"**Soru 8.** 2-8-9 ağı, %8, −9 ve $6x = \frac{8}{N} + w_{12} + w_12$",
        "<!-- 0,999 ve `0.999` okura görünmez -->",
        "<!-- verilenler: 8 nöron; 19 vaka;\nw = 6 -->",
        "`lr=0.999` ya da `w[18]` yaz.",
        '<div data-hidden="18" markdown>',
        "".join(f"{n}. Madde\n" for n in range(1, 14)),
        "<cite>Werbos (1974)</cite> buldu.",
    ],
)
def test_lone_digits_markup_and_citations_are_not_checked(faults, text):
    assert faults(text) == []


def test_a_data_set_vouches_for_its_size_alone(faults):
    assert faults("Tam 1001 örnek.\nTam 1002 örnek.\nSonuç 3,141 çıktı.") == [4, 5]


def test_a_given_holds_for_the_listed_numbers_of_its_own_paragraph(faults):
    text = "1974'te $0{,}7$ ile\n0,71 <!-- verilen: 0,7;\n1974 -->\n\n1974 `<!-- verilen: 1974 -->`"
    assert faults(text) == [4, 7]


@pytest.mark.parametrize(
    "text",
    [
        "1974'te yüzde\n12, −0,7, 3-19, 3.11, `0.77`, 7·10⁻⁹ ve 18%.",
        "$$\nb = 0{,}7 \\cdot 10^{-9}\n$$",
        "| a | b |\n|---|---|\n| 0,7 | %12 |",
        "![Oran 0,7.](a.svg)\n/// caption\nYıl 1974.\n///",
        '??? success "Yıl 1974"\n\n    Oran 0,7.',
    ],
)
def test_the_suggested_comment_passes_and_leaves_no_trace(backing, text):
    lines = text.split("\n")
    errors = check_prose(parsed(text), backing)
    for error in errors:
        lines[error.line - 1] += re.search(" <!--.*-->", error.problem)[0]
    marked = parsed("\n".join(lines))
    assert errors and not check_prose(marked, backing)
    assert marked.expand(str) == text


@pytest.mark.parametrize(
    "text",
    [
        "<!-- verilen: 19 -->\n$$\n19\n$$",
        "$$19$$\n<!-- verilen: 19 -->\n",
        "| a |\n|---|\n| 19 |\n<!-- verilen: 19 -->\n",
        "![19](a.svg)\n<!-- verilen: 19 -->\n/// caption\na\n///",
        "!!! note\n\n    19\n    <!-- verilen: 18;\n    19 -->\n    a",
        "> 19\n> <!-- verilen: 19 -->\n> a",
    ],
)
def test_a_comment_on_a_line_of_its_own_takes_the_line_with_it(faults, text):
    assert faults(text) == []
    assert parsed(text).expand(str) == re.sub(r".*<!--[^>]*>\n", "", text)


def test_a_labs_text_and_alt_text_take_a_given(tmp_path):
    text = '# %% [markdown]\n# Yıl 1974.{0}\n\n# %% alt="Yıl 1974."{0}\nx = 1\n'
    lab = tmp_path / "atolye/deneme.py"
    lab.parent.mkdir()
    for comment, lines in (("", [2, 4]), (" <!-- verilen: 1974 -->", [])):
        lab.write_text(text.format(comment), encoding="utf-8")
        page = read_page(lab)
        assert [error.line for error in check_prose(page, set())] == lines
    cells = lab_cells(page.text)
    assert "verilen" not in parsed(as_markdown(cells)).expand(str) + cells[1].alt


def test_a_wrong_figure_fails_the_pages_own_test(pytester):
    text = f"Kayıp 0,243.\n\nKayıp 0,244.\n\n```python\n{CODE}\n```\n"
    (pytester.path / "ders.md").write_text(text, encoding="utf-8")
    result = pytester.runpytest(*PLUGIN)
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*ders.md:3: 0,244 *", "*<!-- verilen: 0,244 -->"])
    result.stdout.no_fnmatch_line("*ders.md:1: *")


@pytest.mark.parametrize(("figure", "code"), [("0,333", 0), ("0,334", 1)])
def test_a_labs_prose_is_checked(pytester, figure, code):
    lab = pytester.mkdir("atolye") / "deneme.py"
    lab.write_text(f"# %%\nprint(1 / 3)\n\n# %% [markdown]\n# Sonuç {figure}.\n", encoding="utf-8")
    result = pytester.runpytest(*PLUGIN)
    assert result.ret == code
    assert ("deneme.py:5: " in result.stdout.str()) == bool(code)


def test_a_labs_figures_are_closed_after_each_cell(pytester):
    cell = "# %%\nimport matplotlib.pyplot as plt\nassert not plt.get_fignums()\nplt.figure()\n"
    (pytester.mkdir("atolye") / "deneme.py").write_text(cell * 2, encoding="utf-8")
    pytester.runpytest(*PLUGIN).assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("İki ağın dördü, altısında, yirmi\nbeşinci, onuncu, on bir", [2, 4, 6, 25, 10, 11]),
        ("yüz, iki yüz elli, bin, otuz bininci", [100, 250, 1000, 30_000]),
        ("üç birim, on birim, üç dört örnek, yüzde doksan üç", [3, 10, 3, 4, 0.93]),
        ("Bir biri ona onun önce bu yüzden yüzey altında biner üçgen `iki` [a](üç)", []),
    ],
)
def test_numbers_in_words(text, numbers):
    found = list(spelled_figures(text))
    assert all(figure.is_exactly(number) for figure, number in zip(found, numbers, strict=True))


@pytest.mark.parametrize("formula", ["e^{0{,}37}", "w_{0{,}37}", r"e^{\text{hız} / 37}"])
def test_an_exponent_or_a_subscript_ends_at_its_own_brace(faults, formula):
    assert faults(f"${formula}$\n\n${formula} = 37$") == [5]
