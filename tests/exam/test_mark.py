"""`mlp-dersleri mark`, on what a class really sends."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from openpyxl import load_workbook

from lesson_code.publish.exam import marking
from lesson_code.publish.exam.records import Record, read_key
from lesson_code.publish.exam.uploads import Upload

DATA = Path(__file__).with_name("data")
NAMES = ["Ece Su", "IŞIL ÖZ", "Ali Can Kaya", "Ali Kaya", "=1+1", "Naz Ak"]


@pytest.fixture
def files(run):
    """Each student's right file, as a dictionary."""
    rows = "".join(f"00{place};{name}\n" for place, name in enumerate(NAMES, 7))
    Path("sinif.csv").write_text(f"Öğrenci No;Ad Soyad\n{rows}", encoding="utf-8")
    run("homework", "--class-list sinif.csv --questions aktivasyon --seed 481516234200 --out odev")
    return [
        {"format": "mlp-dersleri-teslim", "version": 1, "id": record.id, "saved": "2026-03-01"}
        | {"results": {"aktivasyon": {p.key: p.value for p in record.tasks["aktivasyon"]}}}
        for record in read_key(Path("odev"))
    ]


def moodle(name, file="teslim.json", between="/"):
    return f"{name}_{sum(name.encode())}_assignsubmission_file{between}{file}"


def book(path="notlar.xlsx"):
    return {page.title: list(page.values)[1:] for page in load_workbook(path)}


def packed(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return data.getvalue()


def mark(run, members):
    Path("teslimler.zip").write_bytes(packed(members))
    run("mark", "odev teslimler.zip")
    return book()


def grades(found):
    return [row[5] for row in found["Notlar"]]


def changed(file, **results):
    return file | {"results": {"aktivasyon": file["results"]["aktivasyon"] | results}}


def test_marks_feedback_and_the_commonest_mistakes(run, files):
    def averaged(file):
        return changed(file, da=(np.array(file["results"]["aktivasyon"]["da"]) / 6).tolist())

    found = mark(
        run,
        {
            moodle("Ece Su"): files[0],
            moodle("Işıl Öz", between="_"): averaged(files[1]),
            moodle("Ali Can Kaya", between="_/"): changed(averaged(files[2]), A=None),
            moodle("Ali Kaya"): changed(files[3], da=[9, 9, 9, 9]),
            "teslim-005.json": files[4],
            "__MACOSX/._teslim-005.json": b"\0",
        },
    )
    assert grades(found) == [100, 80, 60, 60, 100, None]
    assert found["Notlar"][1][:5] == ("002", "008", "IŞIL ÖZ", "Işıl Öz", "tamam")
    slip = "a'nın gradyanında örnekler toplanacak yerde ortalanmış."
    assert found["Notlar"][1][-1] == f"aktivasyon: 8 / 10\n  da: {slip}"
    assert found["Sık yanlışlar"][0] == ("aktivasyon", slip, 2)
    assert found["Sorunlar"] == [("006 0012 Naz Ak", None, "Teslim yok.")]
    page = load_workbook("notlar.xlsx")["Notlar"]
    assert (page["C6"].value, page["C6"].data_type) == ("=1+1", "s")
    assert [page.row_dimensions[row].height for row in (2, 3, 4)] == [15, 30, 45]


def test_somebody_elses_file_earns_nothing_and_costs_its_owner_nothing(run, files):
    found = mark(
        run,
        {
            moodle("Ece Su"): files[0],
            moodle("Işıl Öz"): changed(files[0], A=None) | {"saved": "2027"},
            moodle("Ali Kaya", moodle("Ali Can Kaya", between="_"), "_"): files[2],
            moodle("Naz Nur Ak"): files[0] | {"id": files[5]["id"]},
            moodle("Listede Yok"): changed(files[0], dZ=None) | {"saved": "2027"},
        },
    )
    assert grades(found) == [100, None, None, None, None, 0]
    feedback = [row[-1] or "" for row in found["Notlar"]]
    assert ["başka bir öğrencinin" in text for text in feedback] == [0, 1, 0, 1, 0, 1]
    assert "Ece" not in str(feedback)
    said = {path: text for _, path, text in found["Sorunlar"]}
    assert all("001 007 Ece Su" in said[moodle(name)] for name in ("Işıl Öz", "Naz Nur Ak"))
    assert "iki ayrı kişi" in said[moodle("Listede Yok")]


def test_of_two_files_the_later_counts_even_when_it_is_worse(run, files):
    later = changed(files[0], A=None) | {"saved": "2026-03-02"}
    found = mark(run, {moodle("Ece Su", "a.json"): later, moodle("Ece Su", "b.json"): files[0]})
    assert found["Notlar"][0][4:6] == ("Sorunlar'a bak", 80)
    assert (
        found["Sorunlar"][0][2]
        == f"Birden çok dosyası var; puanlanan: {moodle('Ece Su', 'a.json')}"
    )


def test_a_late_file_is_marked_from_a_folder_beside_the_downloads(run, files):
    Path("hepsi").mkdir()
    sent = {moodle("Ece Su"): changed(files[0], A=None), moodle("Naz Ak"): files[5]}
    Path("hepsi/ilk.zip").write_bytes(packed(sent))
    Path("hepsi/yeniden.zip").write_bytes(packed({f"./{moodle('Ali Kaya')}": files[3], **sent}))
    Path("hepsi/yarim.zip").write_bytes(packed(sent)[:200])
    Path("hepsi/gec.json").write_text(json.dumps(files[0] | {"saved": "2027"}), encoding="utf-16")
    run("mark", "odev hepsi")
    assert grades(book()) == [100, None, None, 100, None, 100]
    assert [(path, text.split(";")[0][:22]) for _, path, text in book()["Sorunlar"] if path] == [
        ("yarim.zip", "Bu zip ya da Office do"),
        (f"ilk.zip/{moodle('Ece Su')}", "Birden çok dosyası var"),
        (f"yeniden.zip/{moodle('Ece Su')}", "Birden çok dosyası var"),
    ]


def test_a_students_zip_is_opened_and_what_lies_beside_their_results_is_no_problem(run, files):
    own = packed({"ödev/teslim.json": files[0], "ödev/a.py": b"", "__MACOSX/._teslim.json": b""})
    found = mark(
        run,
        {
            moodle("Ece Su", "ödev.zip"): own,
            moodle("Ece Su", "ödev.ipynb"): {"cells": []},
            moodle("Işıl Öz", "ödev.zip"): packed({"teslim.json": packed({"a.json": files[1]})}),
            moodle("Naz Ak"): files[5],
            moodle("Naz Ak", "yeni.json"): b"{",
        },
    )
    assert grades(found) == [100, None, None, None, None, 100]
    states = [row[4] for row in found["Notlar"]]
    assert states == ["tamam", "puanlanamadı", *["teslim yok"] * 3, "Sorunlar'a bak"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp857"])
def test_a_zip_that_does_not_say_how_its_names_are_written(run, files, encoding):
    name = moodle("Işıl Öz").encode(encoding)
    plain = "x" * len(name)
    Path("teslimler.zip").write_bytes(packed({plain: files[1]}).replace(plain.encode(), name))
    run("mark", "odev teslimler.zip")
    assert book()["Notlar"][1][3:6] == ("Işıl Öz", "tamam", 100)


def test_a_namesakes_file_is_not_taken_on_trust():
    people = [("11", "Ece Su"), ("12", "ECE SU"), ("13", "Can O'Neil")]
    records = [Record(number, "", number, name, {}) for number, name in people]

    def said(uploader, owner):
        problems = marking.mark(records, [Upload(moodle(uploader), id=owner)])
        return [problem.text for problem in problems if problem.path]

    assert said("Ece Su", "11") == [marking.TWINS]
    assert said("11 Ece Su", "11") == said("Can ONeil", "13") == []
    assert "başka bir öğrencinin" in said("12 Ece Su", "11")[0]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "boş, bozuk"),
        (b'{"format": "mlp-dersleri-teslim", "vers', "boş, bozuk"),
        (b"[" * 100_000, "boş, bozuk"),
        (b"%PDF-1.7\n\xe2\xe3", "boş, bozuk"),
        (b" " * 20_000_000, "kB'den büyük"),
        (b"PK\x03\x04", "zip"),
        ({"cells": []}, "defterin kendisi"),
        ([1], "teslim dosyası değil"),
        ({"format": "mlp-dersleri-teslim", "version": 2}, "daha yeni"),
        (
            {"format": "mlp-dersleri-teslim", "version": 1, "id": "0", "results": {}},
            "bu ödevin değil",
        ),
    ],
    ids=range(10),
)
def test_a_bad_file_is_reported_and_stops_nothing(run, files, content, reason):
    found = mark(run, {moodle("Ece Su", "=a\x07.json"): content, moodle("Naz Ak"): files[5]})
    assert grades(found) == [None] * 5 + [100]
    assert found["Notlar"][0][4] == "puanlanamadı"
    assert reason in found["Notlar"][0][-1]
    assert reason in found["Sorunlar"][0][2]


def test_results_of_any_kind_get_a_mark(run, files):
    odd = ["1,5", [[1], [2, 3]], {"a": 1}, 10**400, []]
    members = {f"{at}.json": changed(files[at], dZ=value) for at, value in enumerate(odd)}
    found = mark(run, members | {"5.json": files[5] | {"results": {"aktivasyon": 3}}})
    assert grades(found) == [60] * 5 + [0]


def test_files_of_version_1_are_marked_as_they_were(run):
    run("mark", "--out eski.xlsx", str(DATA / "anahtar-v1.json"), str(DATA / "teslim-v1.json"))
    (row,) = book("eski.xlsx")["Notlar"]
    assert row[5:8] == (90, 8, 10)
    assert "ortalanmış" in row[-1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("odev yok.zip", "yok.zip adında bir klasör ya da dosya yok"),
        ("yarim.zip odev", "ödev anahtarı değil"),
        ("odev yarim.zip", "yeniden indir"),
        ("odev bos", "hiç dosya yok"),
        ("odev bos --out sinif.csv --force", ".xlsx ile bitsin"),
        ("odev odev --out elle.xlsx", "zaten var"),
    ],
)
def test_refusals_name_the_cause_and_change_nothing(run, files, words, message):
    Path("bos").mkdir()
    for name in ("yarim.zip", "elle.xlsx"):
        Path(name).write_bytes(b"PK\x03\x04")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    with pytest.raises(SystemExit, match=message):
        run("mark", words)
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        *((name, None, "bozulmuş: 2. öğrencinin") for name in ("name", "tasks", "mistakes")),
        *(("value", v, "bozulmuş") for v in (None, [1, None], [[1], [2, 3]], "0,5", float("nan"))),
        *((name, v, "bozulmuş") for name in ("points", "tolerance") for v in (None, "2", -1)),
        ("tasks", [], "bozulmuş"),
        ("points", 3, "herkeste aynı.*001 007 Ece Su; 002 008 IŞIL ÖZ"),
        ("value", [1, 2], "herkeste aynı"),
    ],
)
def test_a_key_that_an_edit_has_spoiled_marks_nobody(tmp_path, name, value, message):
    key, twin = (json.loads((DATA / "anahtar-v1.json").read_bytes()) for _ in range(2))
    key["students"][0]["name"] = "Ece Su"
    student = twin["students"][0] | {"code": "002", "number": "008", "name": "IŞIL ÖZ"}
    key["students"].append(student)
    (student if name in student else student["tasks"][0]["parts"][0])[name] = value
    (tmp_path / "anahtar.json").write_text(json.dumps(key), encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        read_key(tmp_path)
