"""Faulty pages fail at their line, and true ones pass."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from lesson_code.publish.checking.names import check_names
from lesson_code.publish.checking.runner import PageRun
from lesson_code.publish.checking.update import update_arrows
from lesson_code.publish.source.errors import PageError
from lesson_code.publish.source.page import parse_page

PLUGIN = ["--codeblocks", "-p", "lesson_code.publish.pytest_plugin", "-p", "no:hypothesispytest"]


def page(*blocks):
    """The first block's first line of code is line 4."""
    return "# Başlık\n" + "".join(f"\n```python\n{block}\n```\n" for block in blocks)


@pytest.fixture
def check(pytester):
    def run(text, *arguments):
        (pytester.path / "ders.md").write_bytes(text.encode())
        return pytester.runpytest(*PLUGIN, *arguments)

    return run


def assert_fails(result, line, *phrases):
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    for phrase in (f"ders.md:{line}: ", *phrases):
        assert phrase in result.stdout.str()


@pytest.mark.parametrize(
    ("code", "line", "phrases"),
    [
        ("print(0.25)  # → 0.26", 4, ["the page says: 0.26", "code printed:  0.25"]),
        ("print(0.5)  # → 0.50", 4, ["wrong value"]),
        ("print('a  b')  # → a b", 4, ["wrong value"]),
        ("print(1)  # → 2\nprint(2)  # → 1", 5, ["ders.md:4: "]),
        ("print(1)\nprint(2)\n# → 1\n# → 2", 4, ["has no"]),
        ("for i in (1, 2):\n    print(i)\n# → 1", 5, ["has no", ": 2"]),
        ("print(1)\n# → 1\n# → 2", 6, ["no such line"]),
        ("x = 1\nprint(x)", 5, ["has no"]),
        ("import sys\nsys.stdout.write('a')", 5, ["has no"]),
        ("x = 1  # → 1", 4, ["no print made"]),
        ("print(1)\nx = 1  # → 1", 5, ["no print made"]),
        ("print(1)\nif False:\n    print(2)\n    # → 1", 7, ["no such line"]),
        ("print(1)  # -> 1", 4, ["`# → value`"]),
        ("x = 1  #→ 2", 4, ["`# → value`"]),
        ("x = 1  # not  # → 2", 4, ["`# → value`"]),
        ("x = 2 * 0.2  # sonuç → 0.35", 4, ["`# → value`"]),
        ("x = [1]  # sonuç -> [2]", 4, ["`# → value`"]),
        ("for i in (1, 2):\n    print(i, end=' ')\nprint()  # → 1 3", 6, ["printed:  1 2"]),
        ("import os\nos._exit(0)", 3, ["Python ended"]),
        ("x = 1\ninput()", 5, ["EOFError"]),
        ("x = 1\nx / 0", 5, ["ZeroDivisionError"]),
        ("x = 1\nx = = 2", 5, ["SyntaxError"]),
        ("import numpy as np\nnp.log(0)", 5, ["RuntimeWarning"]),
        ("raise SystemExit", 4, ["SystemExit"]),
        ("import sys\nsys.stderr.write('a')", 3, ["stderr"]),
        ("if __name__ == '__main__':\n    print(1)  # → 2", 5, ["code printed:  1"]),
    ],
)
def test_a_faulty_block_fails_at_its_line(check, code, line, phrases):
    assert_fails(check(page(code)), line, *phrases)


@pytest.mark.parametrize(
    "blocks",
    [
        ["text = '# → 5'\nprint(len(text))  # → 5"],
        ['text = """\n# → 5\n"""'],
        ["print('a → b')  # → a → b\n# a comment with → inside"],
        ["print(\n    1,\n    2,\n)  # → 1 2"],
        ["print('a', end='')  # → a\nprint()  # →\nprint(' b')  # →  b"],
        ["for i in (1, 2):\n    print(i)\n    # → 1\n    # → 2\n    print(-i)\n# → -1\n# → -2"],
        ["def show(x):\n    print(x)\n\nshow(1)  # → 1", "show(2)  # → 2"],
        ["def show(x):\n    print(x)  # → 1\n\nshow(1)"],
        [
            "for i in (1, 2):\n    print(i, end=' ')\nprint()\n# → 1 2",
            "for i in (1, 2):\n    print(i, end=' ')\n# → 1 2\nprint()",
            "print('i:', end='')\nfor i in (1, 2):\n    print('', i, end='')\n# → i: 1 2",
            "for i in 'ab':\n    print(i, end='')\n    print(1)\n# → a1\n# → b1",
        ],
        ["import pickle\nclass Net: pass", "assert type(pickle.loads(pickle.dumps(Net()))) is Net"],
        ["x = 1", "x += 1", "print(x)  # → 2"],
    ],
)
def test_a_true_page_passes(check, blocks):
    check(page(*blocks)).assert_outcomes(passed=len(blocks) + 1)


@pytest.mark.parametrize(
    "loop",
    ["while True:\n    try: sum(range(9))\n    except BaseException: pass", "sum(range(9**19))"],
)
def test_an_endless_loop_fails_after_the_limit(check, loop):
    result = check(page(loop), "--block-timeout=0.2")
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.re_match_lines([r".*ders\.md:[456]: .*limit of 0\.2 s"])


@pytest.mark.parametrize(
    "info",
    [
        *["py", "py3", "pycon", "python3", "Python", " python", "{.python}", "{ .py }", ""],
        *['python title="a"', 'python hl_lines="1"', "numpy", "ipython", "bash", "sh"],
    ],
)
def test_other_spellings_of_a_fence_are_refused(info):
    with pytest.raises(PageError, match=r"ders\.md:3: .*```python"):
        parse_page(f"# a\n\n```{info}\nx = 1\n```\n", Path("ders.md"))


def test_a_shell_block_is_never_run(check, pytester):
    assert_fails(check("# a\n\n```bash\ntouch ran\n```\n"), 3, "```python")
    assert not (pytester.path / "ran").exists()


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("~~~python\n1 / 0\n~~~\n", 1),
        ("> ```python\n> 1 / 0\n> ```\n", 1),
        ("- ```python\n  1 / 0\n  ```\n", 1),
        ("\t```python\n\t1 / 0\n\t```\n", 1),
        ("```text\na\n\n```python\n1 / 0\n", 1),
        ("a\n\n```python\nx = 1\n", 3),
        ("    print(1)  # → 2\n", 1),
        ("```text\nprint(1)  # → 2\n```\n", 2),
        ("<!--pytest.mark.skip-->\n```python\n1 / 0\n```\n", 1),
        ("<!--pytest-codeblocks:skipfile-->\n```python\n1 / 0\n```\n", 1),
        ("```text\na\n```\n<!--pytest-codeblocks:cont-->\n```python\n1 / 0\n```\n", 4),
        ("???  a\n\n    ```python\n    print(1)  # → 2\n    ```\n", 4),
        ("a\n\n67. dönem en iyisi.\n", 3),
        ("````python\nprint(1)  # → 2\n````\n", 2),
        ("\ufeff```python\nprint(1)  # → 2\n```\n", 2),
    ],
)
def test_no_way_of_writing_a_block_hides_it(check, text, line):
    assert_fails(check(text), line)


MEDDLING = """\
import os, sys, numpy as np, lesson_code
secret = os.environ["SECRET"] = sys.modules["secret"] = "a"
np.set_printoptions(precision=2)
np.seterr(all="ignore")
np.random.seed(0)
lesson_code.sigmoid = None
open("saved", "w").close()
os.chdir("..")"""
FRESH = """\
import os, sys, numpy as np, lesson_code, matplotlib
assert not any("secret" in map(str.lower, names) for names in (dir(), os.environ, sys.modules))
print(np.array([1 / 3]))  # → [0.33333333]
print(np.geterr()["divide"])  # → warn
print(np.random.rand() == np.random.RandomState(0).rand())  # → False
print(lesson_code.sigmoid(0.0), os.listdir())  # → 0.5 []
print(matplotlib.rcParams["lines.linewidth"])  # → 1.5
print(os.environ["OPENBLAS_NUM_THREADS"])  # → 1"""


@pytest.mark.parametrize("options", [[], ["-n1", "--dist=loadfile"]], ids=["alone", "xdist"])
def test_each_page_starts_as_a_fresh_interpreter(check, pytester, monkeypatch, options):
    settings = pytester.mkdir("personal")
    (settings / "matplotlibrc").write_text("lines.linewidth: 9")
    monkeypatch.setenv("MATPLOTLIBRC", str(settings))
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    (pytester.path / "a.md").write_text(page(MEDDLING), encoding="utf-8")
    check(page(FRESH), *options).assert_outcomes(passed=4)


def test_a_page_that_is_not_utf8_fails_alone(check, pytester):
    (pytester.path / "a.md").write_bytes("# Ders\n\nışık\n".encode("cp1254"))
    result = check(page("x = 1"))
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*a.md:3: *save it as UTF-8"])


def test_an_arrow_in_a_lab_fails(pytester):
    lab = "# %%\nprint(1)  # → 1\nx = 1  # -> 1\ny = '# → 1'\n"
    (pytester.mkdir("atolye") / "deneme.py").write_text(lab, encoding="utf-8")
    result = pytester.runpytest(*PLUGIN)
    result.stdout.fnmatch_lines(["*deneme.py:2: *no arrows", "*deneme.py:3: *no arrows"])
    result.stdout.no_fnmatch_line("*deneme.py:4: *")


@pytest.mark.parametrize(
    ("form", "right", "wrong"),
    [
        ("![Kayıp.](../sekiller/{}.svg)", "loop/loss", "loop/los"),
        ('<div data-widget="{}" markdown>', "training", "trainin"),
        ("::: terms gradyan, {}", "kayıp", "kayip"),
        ("::: exercise {}", "softmax", "sofmax"),
        ("::: exercise {}", "softmax", "adam_step"),  # another lesson's
        ("::: source sigmoid, {}", "chain.forward", "chain.forwar"),
        ("::: reference {}", "losses", "loses"),
        ("::: {} sigmoid", "source", "sorce"),
    ],
)
def test_a_name_must_exist(tmp_path, form, right, wrong):
    def errors(name):
        text = f"`![a](sekiller/a/b.svg)`\n\n{form.format(name)}\n"
        return list(check_names(parse_page(text, tmp_path / "softmax.md")))

    assert errors(right) == []
    assert [(error.line, wrong in error.problem) for error in errors(wrong)] == [(3, True)]


def test_a_missing_name_fails_the_pages_own_test(check):
    assert_fails(check("# a\n\n::: exercise yok\n"), 3, "no exercise named 'yok'")


def test_a_block_selected_alone_runs_after_those_before_it(check):
    text = page("x = 41", "print(x + 1)  # → 42", "1 / 0")
    check(text, "ders.md::line 7").assert_outcomes(passed=1)


SAVED_AS = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no final newline": str.rstrip,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_page_is_the_same_however_it_was_saved(check, form):
    saved = SAVED_AS[form]
    check(saved(page("print('ışık')  # → ışık"))).assert_outcomes(passed=2)
    assert_fails(check(saved(page("print('ışık')  # → isik"))), 4)


@pytest.mark.parametrize(("value", "code"), [("ığ", 0), ("ig", 1)])
@pytest.mark.parametrize("utf8_mode", ["", "0"])
def test_an_ascii_locale_and_a_turkish_path(pytester, pytestconfig, value, code, utf8_mode):
    path = pytester.mkdir("Ders notları") / "ilk öğrenme.md"
    path.write_text(page(f"print('ığ')  # → {value}"), encoding="utf-8")
    ascii_only = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": utf8_mode}
    # With UTF-8 mode forced off, pytest's own cache cannot store such a path.
    cache = ["-p", "no:cacheprovider"] if utf8_mode else []
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *PLUGIN, *cache],
        env=os.environ | ascii_only | {"PYTHONPATH": str(pytestconfig.rootpath)},
        capture_output=True,
    )
    assert result.returncode == code
    assert (b".md:4: wrong value" in result.stdout) == bool(code)


@pytest.mark.parametrize(
    ("stale", "fresh"),
    [
        ("print('ığ')   # → 2", "print('ığ')   # → ığ"),
        ("print('ığ')", "print('ığ')  # → ığ"),
        ("print(1)  # note", "print(1)  # note\n# → 1"),
        ("print('a\\n\\nb')  # → x", "print('a\\n\\nb')  # → a\n# →\n# → b"),
        ("print(1)\n# → 1\n# → 2\nx = 1  # → 1", "print(1)\n# → 1\nx = 1"),
        ("for i in 'ab':\n    print(i)", "for i in 'ab':\n    print(i)\n# → a\n# → b"),
        (
            "for i in 'ab':\n    print(i)\n    print(1)",
            "for i in 'ab':\n    print(i)\n    # → a\n    # → b\n    print(1)\n# → 1\n# → 1",
        ),
        ("print(1, end=' ')\nprint(2)", "print(1, end=' ')\nprint(2)  # → 1 2"),
        ("print('# → 1')  # → 2", "print('# → 1')  # → # → 1"),
    ],
)
def test_updating_rewrites_the_arrows_and_nothing_else(check, pytester, stale, fresh):
    def saved(code, form):
        folded = "".join(f"    {line}\n" for line in ["```python", *code.split("\n"), "```"])
        return SAVED_AS[form](page(code, code) + "\n??? a  \n\n" + folded + "\nson")

    path = pytester.path / "ders.md"
    with PageRun(parse_page(saved(stale, "clean"), path)) as run:
        run.finish()
    for form in ("clean", "crlf", "bom"):
        path.write_bytes(saved(stale, form).encode())
        update_arrows(path, run.recorded)
        assert path.read_bytes() == saved(fresh, form).encode()
    check(saved(fresh, "crlf")).assert_outcomes(passed=4)


@pytest.mark.parametrize("code", ["print(1)  # → 2\n1 / 0", "print(1)  # -> 2"])
def test_updating_leaves_a_broken_block_alone_and_fails(check, pytester, code):
    assert check(page(code), "--update-outputs").ret == pytest.ExitCode.TESTS_FAILED
    assert (pytester.path / "ders.md").read_bytes() == page(code).encode()


def test_updating_lists_the_sentences_that_it_would_leave_untrue(check, pytester):
    path = pytester.path / "ders.md"
    code = "print(0.912, 0.935, 7)  # → 0.935 0.935 6\nprint(1 > 2)  # → True"
    prose = "\nAynı ağ çıktı.\n\nDoğruluk %93,5, yani\n0,9 kadar; 6 yanlış var.\n"
    result = check(text := page(code) + prose, "--update-outputs")
    assert_fails(result, 5, "from True to False", "Aynı ağ çıktı.")
    assert_fails(result, 10, "%93,5 quotes 0.935 of line 4, which is now 0.912")
    assert_fails(result, 11, "6 quotes 6")
    assert "0,9 quotes" not in result.stdout.str() and path.read_text(encoding="utf-8") == text

    mended = text.replace("%93,5", "%91,2").replace("6 yanlış", "7 yanlış").replace("True", "False")
    assert check(mended, "--update-outputs").ret == pytest.ExitCode.OK
    assert "# → 0.912 0.935 7" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("rows", "is_reported"),
    [(["relu 0.25", "tanh 0.75"], False), (["0.25", "0.75"], True), (["p 0.25", "p 0.75"], True)],
)
def test_rows_that_only_moved_outdate_no_sentence(check, rows, is_reported):
    code = f"print(*{rows[::-1]}, sep='\\n')\n" + "\n".join(f"# → {row}" for row in rows)
    result = check(page(code) + "\nİlki 0,25.\n", "--update-outputs")
    assert ("0,25 quotes" in result.stdout.str()) == is_reported == bool(result.ret)


def test_updating_lists_a_number_in_words_beside_its_block(check):
    text = "Üç adım var.\n\n" + page("print(4, 13)  # → 3 12")
    text += "\nÜçü yanlış.\nEn iyi `epoch` on ikinci.\nİki tohum.\n"
    result = check(text, "--update-outputs", "-rN")  # in CI, the summary repeats the list
    listed = re.findall(r"(?m)^\S*?ders\.md:\d+: (.+) quotes (\d+)", result.stdout.str())
    assert result.ret and listed == [("Üçü", "3"), ("on ikinci", "12")]


def test_the_digits_of_a_name_quote_nothing(check):
    text = page("print(3, 11)  # → 2 10") + "\nGPT-2 ve CIFAR-10.\n"
    assert check(text, "--update-outputs").ret == pytest.ExitCode.OK


def test_updating_lists_a_quoted_word_that_is_no_longer_printed(check):
    text = page("print('taşlı ova')  # → taşlı çamkaya") + '\n"Kaya" ve "taş" çıktı, "su" yok.\n'
    result = check(text, "--update-outputs")
    assert_fails(result, 7, '"Kaya" is no longer printed')
    assert '"taş" is' not in result.stdout.str() and '"su" is' not in result.stdout.str()


def test_updating_lists_what_other_pages_took_from_this_one(check, pytester):
    other = "Bu 2,05.\n\n[O\nkayıp](ders.md#x)\n2,05 idi; oran 0,01. <!-- verilen: 2,05 -->\n"
    (pytester.path / "sozluk.md").write_text(other + "\nBu da 2,05.\n", encoding="utf-8")
    result = check(page("print(2.1, 0.02)  # → 2.05 0.01"), "--update-outputs", "ders.md")
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    listed = re.findall(r"(?m)^\S*?(\w+\.md:\d+): (\S+) quotes", result.stdout.str())
    assert listed == [("sozluk.md:5", "2,05")]


def test_updating_follows_a_setting_in_a_lab(pytester):
    lab, text = pytester.mkdir("atolye") / "a.py", "# %%\nk = 5\n\n# %% [markdown]\n# Beş kat.\n"
    lab.write_text(text, encoding="utf-8")
    for command in (["init", "-q"], ["add", "atolye"]):
        subprocess.run(["git", *command], cwd=pytester.path, check=True)
    lab.write_text(text.replace("5", "3"), encoding="utf-8")
    result = pytester.runpytest(*PLUGIN, "--update-outputs")
    assert result.ret and "a.py:5: Beş quotes 5 of line 2, which is now 3" in result.stdout.str()


def test_updating_lists_the_sentences_that_give_a_changed_setting(check, pytester):
    def add():
        subprocess.run(["git", "add", "ders.md"], cwd=pytester.path, check=True)

    subprocess.run(["git", "init", "-q"], cwd=pytester.path, check=True)
    text = page("lr, epochs = 0.05, 500", "points, noise = 500, 0.05")
    text += "\nOran 0,05,\nyani 0,1 kadar.\n500 dönem;\n500 nokta.\n"
    check(text)
    add()
    text = text.replace("0.05, 500", "0.08, 300")
    result = check(text, "--update-outputs")
    assert_fails(result, 11, "0,05 quotes 0.05 of line 4, which is now 0.08", "ders.md:13: 500")
    assert "0,1 quotes" not in result.stdout.str()

    text = text.replace("Oran 0,05", "Oran 0,08").replace("500 dönem", "300 dönem")
    assert_fails(check(text, "--update-outputs"), 14, "500 nokta", "`git add`")
    add()
    assert check(text, "--update-outputs").ret == pytest.ExitCode.OK
