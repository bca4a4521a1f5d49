"""`mlp-dersleri exam`, as an instructor runs it."""

import csv
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from openpyxl import Workbook

from lesson_code.exercises.notation import n
from lesson_code.exercises.questions import Part, Question, Variant, all_questions
from lesson_code.publish import cli
from lesson_code.publish.exam import command, papers
from lesson_code.publish.exam.roster import Student

ROOT = Path(__file__).parents[2]
SHORT = "--seed 7 --questions noron --out vize"


def contents(folder):
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def page(path):
    return BeautifulSoup(Path(path).read_bytes(), "html.parser")


def answers():
    with Path("vize/yanitlar.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


def test_sheets_keys_and_the_csv_agree_and_no_sheet_holds_an_answer(exam):
    exam("--seed 90517364 --count 2 --out vize")
    each = [
        f"{kind}{end}.html" for kind in ("anahtarlar", "kagitlar") for end in ("/001", "/002", "")
    ]
    assert list(contents("vize")) == [*each, "yanitlar.csv"]
    for place in (1, 2):
        sheet, key = (page(f"vize/{kind}/00{place}.html") for kind in ("kagitlar", "anahtarlar"))
        rows = [row for row in answers() if row["kâğıt"] == str(place)]
        kinds = [all_questions()[name] for name in dict.fromkeys(row["tür"] for row in rows)]
        assert len(kinds) == len(all_questions()) >= 12
        dealt = papers.deal(kinds, [Student()] * place, 90517364)
        variants = [variant for _, variant in dealt[-1].questions]
        parts = [part for variant in variants for part in variant.parts]
        assert [b.text for b in key.select(".cozum td > b")] == [n(part.value) for part in parts]
        in_csv = [float(row["yanıt"].replace(",", ".")) for row in rows]
        assert in_csv == pytest.approx([part.value for part in parts], abs=5.1e-5)
        assert len(key.select(".cozum li")) == sum(len(part.mistakes) for part in parts)
        assert str(sheet.article) in str(page("vize/kagitlar.html"))
        # Without its headings and empty boxes a sheet is the questions' texts, and nothing more.
        assert len(sheet.select(".kutular > div")) == len(parts)
        assert not re.search(r"90517364|\d,\d{3}|<!--|<script|<link|src=|url\(", str(sheet))
        for tag in sheet.select("h2, .kutular"):
            tag.decompose()
        texts = [str(BeautifulSoup(variant.text, "html.parser")) for variant in variants]
        assert [each.decode_contents().strip() for each in sheet.select(".soru")] == texts


def test_the_same_seed_gives_the_same_files_in_another_process(exam):
    exam("--seed 7 --count 2 --out bir")
    main = "from lesson_code.publish.cli import main; main()"
    words = ["exam", "--seed", "7", "--count", "2", "--out", Path("iki").resolve()]
    subprocess.run([sys.executable, "-c", main, *words], cwd=ROOT, check=True)
    assert contents("bir") == contents("iki")
    exam("--seed -7 --count 2 --out başka")
    assert contents("başka/kagitlar")["001.html"] != contents("bir/kagitlar")["001.html"]


def test_a_late_student_or_another_question_changes_no_earlier_numbers(exam):
    exam(f"{SHORT} --count 2")
    before = answers()
    exam(f"{SHORT} --count 3 --force --questions adam")
    assert [row for row in answers() if row["tür"] == "noron"][: len(before)] == before


def test_nothing_is_overwritten_unasked_and_force_leaves_no_stale_sheet(exam):
    exam(f"{SHORT} --count 3")
    Path("vize/kagitlar/100-notlarim.html").write_text("benim")
    before = contents("vize")
    with pytest.raises(SystemExit, match=r"zaten var.*--force"):
        exam("--seed 8 --count 1 --out vize")
    assert contents("vize") == before
    exam(f"{SHORT} --count 1 --force")
    assert list(contents("vize/kagitlar")) == ["001.html", "100-notlarim.html"]


def seed_in_keys():
    return re.search(r"Tohum: (\d+)", page("vize/anahtarlar/001.html").text)[1]


def test_without_a_seed_a_random_one_is_in_the_keys_and_brings_the_exam_back(exam):
    words = "--count 2 --questions adam --out vize --force"
    exam(words)
    first, seed = contents("vize"), seed_in_keys()
    assert len(seed) == 12
    assert [name for name in first if seed.encode() in first[name] and "anahtar" not in name] == []
    assert f"--seed {seed} ile yeniden" in exam(words)
    assert seed_in_keys() != seed
    assert "tahmin edilebilir" not in exam(f"{words} --seed {seed}")
    assert contents("vize") == first
    assert "tahmin edilebilir" in exam(f"{words} --seed 2026")


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


def refuse():
    raise PermissionError("kilitli")


@pytest.mark.parametrize("fault", [press_ctrl_c, refuse])
@pytest.mark.parametrize(("step", "calls"), [("write_text", 5), ("rename", 12)])
def test_a_replacement_stopped_at_any_file_leaves_all_old_or_all_new(exam, fault, step, calls):
    real, new = getattr(Path, step), "--seed 8 --questions noron --count 1 --force --out"
    exam(f"{new} yeni")
    for stop in range(calls):
        exam(f"{SHORT} --count 2 --force")
        old, countdown = contents("vize"), [*[None] * (calls - stop), fault, *[None] * stop]

        def faulty(*arguments, countdown=countdown, **options):
            if countdown and (happen := countdown.pop()):
                happen()
            return real(*arguments, **options)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, step, faulty)
            try:
                exam(f"{new} vize")
                expected = contents("yeni")
            except SystemExit as stopped:
                assert re.match("Yarıda kesildi|Dosyalar yazılamadı", stopped.code)
                expected = old
        assert fault not in countdown
        assert contents("vize") == expected


def test_forty_papers_share_no_answers(exam):
    assert "yetti" not in exam(f"{SHORT} --count 40")
    values = [row["yanıt"] for row in answers()]
    assert len({tuple(values[at : at + 4]) for at in range(0, 160, 4)}) == 40


def test_a_full_class_shares_no_answers_with_each_other_or_the_practice_page():
    kind = all_questions()["noron"]
    dealt = [paper.questions[0][1] for paper in papers.deal([kind], [Student()] * 999, 7)]
    answers = {variant.answers for variant in dealt}
    assert len(answers - {variant.answers for variant in kind.practice}) == 999


def test_the_title_and_the_questions_follow_the_courses_own_menu(exam, monkeypatch):
    Path("docs").symlink_to(ROOT / "docs")
    monkeypatch.setattr(cli, "CONFIG", Path("mkdocs.yml"))
    nav = 'nav: [index.md, sozluk.md, dersler/softmax.md, "dersler/noron-ve-aktivasyon.md"]'
    cli.CONFIG.write_text(f"site_name: 'BİL 301: Ağlar'\n{nav}", encoding="utf-8")
    exam("--count 1 --out vize")
    assert page("vize/kagitlar.html").title.text == "BİL 301: Ağlar sınavı"
    assert list(dict.fromkeys(row["tür"] for row in answers())) == ["softmax_kaybi", "noron"]
    cli.CONFIG.write_text(f"site_name: BİL 301: Ağlar\n{nav}", encoding="utf-8")
    with pytest.raises(SystemExit, match=r"mkdocs\.yml okunamadı"):
        exam("--list")


def test_what_a_course_leaves_out_is_said_and_never_asked(run, exam, monkeypatch):
    Path("docs").symlink_to(ROOT / "docs")
    monkeypatch.setattr(cli, "CONFIG", Path("mkdocs.yml"))
    nav = "nav: [index.md, sozluk.md, dersler/softmax.md, dersler/noron-ve-aktivasyon.md]"
    cli.CONFIG.write_text(f"site_name: Ağlar\n{nav}", encoding="utf-8")
    said = exam("--count 1 --out vize --lessons pytorch,softmax --questions adam")
    assert "pytorch dersi nav listesinde yok; soruları atlandı" in said
    assert "adam sorusu atlandı: momentum-ve-adam dersi" in said
    assert {row["tür"] for row in answers()} == {"softmax_kaybi"}
    assert len(exam("--list --lessons softmax..noron-ve-aktivasyon").splitlines()) == 2
    assert [row.split()[0] for row in run("homework", "--list").splitlines()] == ["1."]
    for typed, message in {
        "pytorch": "pytorch dersi nav listesinde yok",
        "softmax..pytorch": "Aralığın ucuna",
        "noron-ve-aktivasyon..softmax": "menüde önce gelen",
    }.items():
        with pytest.raises(SystemExit, match=message):
            exam(f"--list --lessons {typed}")


def test_answers_that_run_out_are_shared_evenly_and_the_instructor_is_told(exam, monkeypatch):
    def draw(dice):
        value = dice.choices([2, 3, 4], [50, 10, 1])[0]
        return Variant(str(dice.random()), [Part("k", "k", value, "İpucu.", {}, work="1")])

    few = {"noron": Question("noron", "softmax", "Başlık", draw)}
    monkeypatch.setattr(command, "all_questions", lambda _: few)
    assert "noron sorusunun yanıtları 3 kâğıda yetti" in exam(f"{SHORT} --count 9")
    values = [row["yanıt"] for row in answers()]
    assert [sorted(values[at : at + 3]) for at in (0, 3, 6)] == [["2", "3", "4"]] * 3


@pytest.mark.parametrize(
    "typed",
    [
        "2-3,7",
        "7, 2 – 3",
        "2. 3. momentum-ve-adam",
        "2-3 --questions adam,momentum",
        "noron-ve-aktivasyon..geri-yayilim,7",
        "noron-ve-aktivasyon-3 7",
    ],
)
def test_lessons_as_people_type_them(exam, typed):
    listed = [line.split()[2] for line in exam(f"--list --lessons {typed}").splitlines()]
    assert listed == ["noron", "geri_yayilim", "momentum", "adam"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--count 2", "klasörü --out ile ver"),
        (SHORT, "--count ile ya da"),
        (f"{SHORT} --count 0", "1 ile 999 arasında"),
        (f"{SHORT} --count 99999999999", "1 ile 999 arasında"),
        (f"{SHORT} --count 1 --lessons 5-2", "'5-2' bir ders değil"),
        (f"{SHORT} --count 1 --lessons 99", "'99' bir ders değil"),
        (f"{SHORT} --count 1 --questions adem", "'adem' adında bir soru yok"),
        ("--seed 1 --out vize --count 1 --lessons kendi-katmanin", "sorusu yok"),
        (f"{SHORT} --count 1 --sheet A", "--class-list ile ver"),
        (f"{SHORT} --class-list yok.csv", "yok.csv adında bir dosya yok"),
    ],
)
def test_refusals_name_the_cause_and_write_nothing(exam, words, message):
    with pytest.raises(SystemExit, match=message):
        exam(words)
    assert list(Path().iterdir()) == []


def test_a_seed_that_is_no_number_is_refused_in_turkish(exam, capsys):
    with pytest.raises(SystemExit):
        exam("--seed vize2026 --count 1 --out vize")
    assert "'vize2026' bir tam sayı değil" in capsys.readouterr().err


def test_names_stay_text_in_pages_file_names_and_the_csv(exam):
    names = ["<b>Işıl</b> & Co", "=1+1", "../Çağ/CON", "@Ali; Can", "李明", "Uzun" * 80, "李明"]
    numbers = ["007", "20231234", "21-04", "", "5", "123456789012345678", "5"]
    with Path("sınıf.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Numara", "Ad Soyad"), *zip(numbers, names, strict=True)])
    assert "birden çok kez" in exam(f"{SHORT} --class-list sınıf.csv --title", "<i>Vize</i>")
    for kind in ("kagitlar", "anahtarlar"):
        files = list(contents(f"vize/{kind}"))
        assert files[:3] == [
            "001-007-b-isil-b-co.html",
            "002-20231234-1-1.html",
            "003-21-04-cag-con.html",
        ]
        pages = [page(f"vize/{kind}/{file}") for file in files]
        shown = [tuple(b.text for b in each.select(".kimlik b")) for each in pages]
        assert shown == list(zip(names, numbers, strict=True))
        assert pages[0].h1.text.startswith("<i>Vize</i>")
    cells = [(row["numara"], row["ad soyad"]) for row in answers() if row["şık"] == "a"]
    assert cells[:4] == [
        ("'007", "'<b>Işıl</b> & Co"),
        ("20231234", "'=1+1"),
        ("'21-04", "'../Çağ/CON"),
        ("", "'@Ali; Can"),
    ]
    assert cells[5][0] == "'123456789012345678"


def test_sheets_are_chosen_by_name_even_a_hidden_one(exam):
    book = Workbook()
    for title, name in [("A şubesi", "Ece Su"), ("B", "Ali Öz"), ("Bütünleme", "Naz Ak")]:
        sheet = book.create_sheet(title)
        sheet.append(["Ad Soyad"])
        sheet.append([name])
    sheet.sheet_state = "hidden"
    book.save("liste.xlsx")
    exam(f"{SHORT} --class-list liste.xlsx --sheet Bütünleme", "A şubesi")
    assert list(contents("vize/kagitlar")) == ["001-naz-ak.html", "002-ece-su.html"]
    with pytest.raises(SystemExit, match=r"'C' adında bir sayfa yok.*A şubesi"):
        exam(f"{SHORT} --class-list liste.xlsx --sheet C")
