"""A homework's files: for each student a notebook that the site can open too, and one key."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...exercises import handing
from ...exercises.homework import Assignment, tolerance
from ...exercises.questions import Question, Variant
from ..pages.notebooks import KERNEL
from .papers import Paper

SHEETS, KEY = "odevler", "anahtar.json"
KEY_FORMAT, SHEET_FORMAT, VERSION = "mlp-dersleri-anahtar", "mlp-dersleri-odev", 1
HOW = """\
Bu defterdeki veriler ve sabitler yalnızca senin. Önce alttaki iki hücreyi çalıştır; NumPy yeter. \
Sonra her görevin fonksiyonunu tamamla. Bulamadığın bir sonucu `...` olarak bırakabilirsin. \
Hücreyi çalıştırdığında fonksiyon açık bir örnekte denenir; örnekteki argümanları \
`odev.example("{first}")` verir. Son hücre, teslim edeceğin dosyayı yazar.

Jupyter kurmadan da çalışabilirsin: bu dosyayı ders sitesinin **Ödev** sayfasında aç."""
LAST = """\
## Teslim

Bu hücre, fonksiyonlarını senin verinle çalıştırır ve sonuçları defterin yanındaki bir dosyaya \
yazar. Defteri değil, o dosyayı teslim et. Kodunu değiştirirsen önce o görevin hücresini, sonra \
bunu yeniden çalıştır."""


def files(papers: Sequence[Paper], title: str, seed: int, style: str) -> dict[str, str]:
    sheets = [_sheet(paper, title) for paper in papers]
    students = [
        {name: sheet[name] for name in ("id", "code", "number", "name")}
        | {"tasks": [_key(*each) for each in paper.questions]}
        for paper, sheet in zip(papers, sheets, strict=True)
    ]
    key = {"format": KEY_FORMAT, "version": VERSION, "seed": str(seed), "students": students}
    return {KEY: _json(key)} | {
        f"{SHEETS}/{paper.stem}.ipynb": _notebook(sheet)
        for paper, sheet in zip(papers, sheets, strict=True)
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=np.ndarray.tolist)


def _rounded(value: Any) -> Any:
    return np.round(value, 7).tolist()


def _key(kind: Question, variant: Variant) -> dict[str, Any]:
    parts = [
        {
            "key": part.key,
            "points": part.points,
            "value": _rounded(part.value),
            "tolerance": round(part.tolerance, 7),
            "mistakes": {text: _rounded(value) for text, value in part.mistakes.items()},
        }
        for part in variant.parts
    ]
    return {"name": kind.name, "parts": parts}


def _sheet(paper: Paper, title: str) -> dict[str, Any]:
    """All that a student gets. The `id` is a digest of their data, so it tells nothing more."""
    tasks = [_task(*each) for each in paper.questions]
    return {
        "format": SHEET_FORMAT,
        "version": VERSION,
        "id": hashlib.sha256(_json([task["data"] for task in tasks]).encode()).hexdigest()[:16],
        "title": " ".join(title.split()),
        "code": paper.code,
        **paper.student._asdict(),
        "tasks": tasks,
    }


def _task(kind: Question, task: Variant) -> dict[str, Any]:
    assert isinstance(task, Assignment)
    keys = [part.key for part in task.parts]
    arguments = ", ".join(f"`{name}` {np.shape(v) or 'sayı'}" for name, v in task.data.items())
    results = (
        f"`{part.key}` ({part.points} puan): {part.label}; {_shape(part.value)}."
        for part in task.parts
    )
    return {
        "name": kind.name,
        "title": kind.title,
        "text": "\n\n".join(
            [task.text, f"Argümanlar ve şekilleri: {arguments}. İstenenler:", *results]
        ),
        "starter": f"import numpy as np\n\ndef {kind.name}({', '.join(task.data)}):\n"
        + "".join(f"    {key} = ...\n" for key in keys)
        + f"    return {', '.join(keys)}",
        "data": task.data,
        "example": task.example,
        "parts": [
            {"key": key, "expected": _rounded(value), "tolerance": round(tolerance(value), 7)}
            for key, value in zip(keys, task.expected, strict=True)
        ],
    }


def _shape(value: Any) -> str:
    return f"{np.shape(value)} şeklinde" if np.ndim(value) else "tek bir sayı"


def _cells(sheet: dict[str, Any]) -> Iterator[tuple[str, str, bool]]:
    """Each cell's kind, its source, and whether it starts folded."""
    # Indented, a title and a name are shown as they are, whatever signs they hold.
    who = f"    {sheet['title']}\n    {sheet['code']} {sheet['number']} {sheet['name']}".rstrip()
    yield "markdown", f"# Ödev\n\n{who}\n\n{HOW.format(first=sheet['tasks'][0]['name'])}", False
    yield "code", Path(handing.__file__).read_text(encoding="utf-8").strip(), True
    yield "code", f"# Verin.\nodev = Homework(json.loads({_json(sheet)!r}))", True
    for place, task in enumerate(sheet["tasks"], 1):
        yield "markdown", f"## {place}. {task['title']}\n\n{task['text']}", False
        yield "code", f'{task["starter"]}\n\nodev.check("{task["name"]}", {task["name"]})', False
    yield "markdown", LAST, False
    yield "code", "odev.save(globals())", False


def _notebook(sheet: dict[str, Any]) -> str:
    """The site's page reads the sheet in the metadata, and runs nothing of the file's."""
    cells: list[dict[str, Any]] = [
        {"cell_type": kind, "id": f"h{index}", "source": source}
        | {"metadata": {"jupyter": {"source_hidden": True}} if is_folded else {}}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for index, (kind, source, is_folded) in enumerate(_cells(sheet))
    ]
    metadata = {"kernelspec": KERNEL, "odev": sheet}
    return _json({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})
