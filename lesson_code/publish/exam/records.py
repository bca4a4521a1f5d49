"""A record for each student, read from a homework's key."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...exercises.homework import Result
from ...turkish import num
from .homework import KEY, KEY_FORMAT, VERSION
from .uploads import Upload

WHO = ("id", "code", "number", "name")


class Mark(NamedTuple):
    key: str
    points: float
    mistake: str = ""


@dataclass(eq=False)
class Record:
    """A student's key, and what the marking finds. `notes` say why their files were refused."""

    id: str
    code: str
    number: str
    name: str
    tasks: Mapping[str, Sequence[Result]]
    upload: Upload | None = None
    marks: dict[str, list[Mark]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.code, self.number, self.name)))

    @property
    def most(self) -> dict[str, int]:
        """Each task's full marks."""
        return {task: sum(part.points for part in parts) for task, parts in self.tasks.items()}

    def points(self, task: str) -> float:
        return sum(mark.points for mark in self.marks[task])

    @property
    def feedback(self) -> str:
        lines = [] if self.upload else list(dict.fromkeys(self.notes))
        for task, marks in self.marks.items():
            lines.append(f"{task}: {num(self.points(task))} / {self.most[task]}")
            for mistake in dict.fromkeys(mark.mistake for mark in marks if mark.mistake):
                lines.append(
                    f"  {', '.join(m.key for m in marks if m.mistake == mistake)}: {mistake}"
                )
        return "\n".join(lines)


def read_key(path: Path) -> list[Record]:
    """`path` is the key, or the homework's folder."""
    path = path / KEY if path.is_dir() else path
    try:
        key = json.loads(path.read_bytes())
        is_key = (key["format"], key["version"]) == (KEY_FORMAT, VERSION)
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        is_key = False
    if not is_key:
        raise ValueError(
            f"{path} yok ya da bu sürümün okuyabildiği bir ödev anahtarı değil. Önce homework "
            "komutunun yazdığı klasörü, sonra teslimleri ver: mlp-dersleri mark odev1 teslim.zip"
        )
    records: list[Record] = []
    try:
        for student in key["students"]:
            records.append(_record(student))
        first = _scheme(records[0])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ValueError(
            f"{path} bozulmuş: {len(records) + 1}. öğrencinin kaydı okunamıyor. Aynı homework "
            "komutunu, anahtardaki tohumu --seed ile vererek başka bir klasöre yazdır."
        ) from None
    if other := next((record for record in records if _scheme(record) != first), None):
        raise ValueError(
            f"{path} içinde görevler ve puanları herkeste aynı olmalı. Şu iki öğrencide değil: "
            f"{records[0]}; {other}."
        )
    return records


def _record(student: Mapping[str, Any]) -> Record:
    tasks = {task["name"]: list(map(_result, task["parts"])) for task in student["tasks"]}
    record = Record(**{name: student[name] for name in WHO}, tasks=tasks)
    if not (any(record.most.values()) and all(isinstance(student[name], str) for name in WHO)):
        raise ValueError
    return record


def _result(part: Mapping[str, Any]) -> Result:
    result = Result(label="", **part)
    sizes = result.points, result.tolerance
    numbers = (*sizes, result.value, *result.mistakes.values())
    if min(sizes) < 0 or not all(np.isfinite(each).all() for each in numbers):
        raise ValueError
    return result


def _scheme(record: Record) -> list[object]:
    """What must be the same for the whole class, or their marks would not compare."""
    return [
        (task, part.key, part.points, np.shape(part.value))
        for task, parts in record.tasks.items()
        for part in parts
    ]
