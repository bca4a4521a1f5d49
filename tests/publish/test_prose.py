"""Numbers in sentences, checked by running pytest on a page as an author would."""

import pytest

PLUGIN = ["--codeblocks", "-p", "lesson_code.publish.pytest_plugin", "-p", "no:hypothesispytest"]
CODE = """\
import numpy as np
loss, share, best, steps = 0.2 + 0.0433, 187 / 200, 67, 10_000
tiny, w = 9.8912e-05, np.array([-1.5, 2.25])
data = np.linspace(3, 4, 7 * 143)
print(f"{2**10}")  # → 1024
print(len(w) + 1, "yanlış,", 5, "örnek")  # → 3 yanlış, 5 örnek
print("ölü nöron:", 0)  # → ölü nöron: 0"""


@pytest.fixture
def check(pytester):
    """The sentence is on line 3."""

    def run(sentence):
        text = f"# Başlık\n\n{sentence}\n\n```python\n{CODE}\n```\n"
        (pytester.path / "ders.md").write_text(text, encoding="utf-8")
        return pytester.runpytest(*PLUGIN)

    return run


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
        ("Sonuç {} çıktı.", "5", "6"),
        ("Yaklaşık 3-{} adım.", "5", "6"),
        ("Yarışların {}'ini kazandı.", "5", "8"),
        ("$2 + 3 = {}$", "5", "6"),
        ("Yalnızca {} yanlış var.", "3", "5"),  # printed too, but with another word
        ("Yalnızca {} yanlış var.", "3", "1"),
        ("Yalnızca {}\nyanlışı var.", "3", "5"),
        ("{} örneği biliyor.", "5", "3"),
        ("Tam {} nöron ölü.", "0", "1"),
    ],
)
def test_a_figure_passes_when_right_and_names_its_line_when_wrong(check, form, right, wrong):
    assert check(form.format(right)).ret == pytest.ExitCode.OK
    result = check(form.format(wrong))
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.fnmatch_lines(["*ders.md:3: *"])


def test_a_short_figure_must_be_exact(check):
    result = check("Kayıp 0,24.")
    result.stdout.fnmatch_lines(["*ders.md:3: 0,24 *needs 3 significant digits*"])


@pytest.mark.parametrize(
    ("before", "code"),
    [
        ("En iyisi 67. dönem.", 0),  # no code under that heading, as in a summary
        ("Kayıp 0,243.\n\n```python\nrate = 0.5\n```", 0),
        ("En iyisi 67. dönem.\n\n```python\nrate = 0.5\n```", 1),
    ],
)
def test_a_short_figure_is_backed_by_the_code_under_its_own_heading(check, before, code):
    assert check(f"{before}\n\n## Sonraki").ret == code


@pytest.mark.parametrize(
    "sentence",
    [
        "**Soru 8.** Sınıf 6 için 2-8-9 ağı, 8×8 görüntü ve UTF-8.",
        r"$6x - 9$ ve $\frac{8}{N}$",
        "Çıktı 0 ile 1 arasında, eğim −1'den büyük.",
        "<!-- 8, 0,999 ve `0.999` okura görünmez -->",
        "`lr=0.999` ya da `w[8]` yaz.",
    ],
)
def test_names_algebra_and_bounds_are_no_results(check, sentence):
    assert check(sentence).ret == pytest.ExitCode.OK


@pytest.mark.parametrize(
    ("sentence", "failure"),
    [
        ("8 nöronlu ağ, 9\nvakada $w = 6$ ile.", None),
        ("8 nöronlu ağ, 9 vakada $w = 6$ ile 8 hata yaptı.", "*:3: 8 is not a number*verilenler*"),
        ("8 nöronlu ağ, 9 vakada $w = 6$, sonra $w = 68$ ile.", "*:3: 68 is not a number*"),
        ("8 nöronlu ağ, 9 vakada.", "*:5: `w = 6` is not in the text*"),
    ],
)
def test_a_given_exempts_its_own_lone_digit_and_nothing_else(check, sentence, failure):
    result = check(f"{sentence}\n\n<!-- verilenler: 8 nöron; 9 vaka;\nw = 6 -->")
    assert result.ret == bool(failure)
    result.stdout.fnmatch_lines([failure or "* passed*"])


def test_a_year_passes_only_as_a_cited_fact(check):
    assert check("<cite>Werbos (1974)</cite> buldu.").ret == pytest.ExitCode.OK
    assert check("Werbos (1974) buldu.").ret == pytest.ExitCode.TESTS_FAILED


def test_a_data_set_vouches_for_its_size_alone(check):
    assert check("Tam 1002 örnek.").ret == pytest.ExitCode.TESTS_FAILED
    assert check("Tam 1001 örnek.").ret == pytest.ExitCode.OK
    assert check("Sonuç 3,141 çıktı.").ret == pytest.ExitCode.TESTS_FAILED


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
    pytester.runpytest_subprocess(*PLUGIN).assert_outcomes(passed=1)
