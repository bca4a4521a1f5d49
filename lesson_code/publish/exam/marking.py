"""Finds whose each handed-in file is, and marks its results against the homework's key."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...checks import Array
from ...exercises.compare import numbers
from ...exercises.homework import Result
from ...turkish import fold
from .records import Mark, Record
from .uploads import RESULTS, Upload

CREDIT = 0.5  # for a result that one known mistake explains
EMPTY = "Boş bırakılmış ya da hesaplanamamış."
NOT_NUMBERS = "Sonuçta NaN, sonsuz ya da sayı olmayan bir şey var."
SHAPE = "Sonucun şekli yanlış."
UNKNOWN = "Tutmuyor; bilinen bir yanlışa da benzemiyor."
COPIED = "Bu sonuç başka bir öğrencinin verisiyle bulunmuş."
STRANGER = "Yükleyenin adı sınıf listesinde yok; dosya, görevin sahibinin sayıldı."
TWINS = "Bu ad birden çok öğrenciye uyuyor. Dosyayı bu öğrencinin yüklediğini Moodle'da doğrula."


class Problem(NamedTuple):
    """What the instructor should look at."""

    students: Sequence[Record]
    path: str
    text: str


def mark(records: Sequence[Record], uploads: Sequence[Upload]) -> list[Problem]:
    """Fills in the records."""
    problems = _attribute(records, uploads)
    owners = _Owners(records)
    for record in records:
        if not record.upload:
            problems += [] if record.notes else [Problem((record,), "", "Teslim yok.")]
            continue
        copied: dict[Record, dict[str, None]] = defaultdict(dict)  # the tasks, by whose they are
        for task, parts in record.tasks.items():
            handed = record.upload.results.get(task)
            handed = handed if isinstance(handed, dict) else {}
            marks = record.marks[task] = _mark_task(parts, handed)
            for place, each in enumerate(marks):
                if each.mistake == UNKNOWN and (owner := owners.of(task, place, handed[each.key])):
                    marks[place], copied[owner][task] = each._replace(mistake=COPIED), None
        for owner, tasks in copied.items():
            text = f"Şu öğrencinin yanıtlarını vermiş: {owner}. Görevler: {', '.join(tasks)}."
            problems.append(Problem((record,), record.upload.path, text))
    return problems


def _mark_task(parts: Sequence[Result], handed: Mapping[str, Any]) -> list[Mark]:
    """Of two mistakes that give the same result, the one that explains more results is named."""
    arrays = [numbers(handed.get(part.key)) for part in parts]
    slips = [[] if a is None else part.slips(a) for part, a in zip(parts, arrays, strict=True)]
    votes = Counter(slip for each in slips for slip in each)

    def judged(part: Result, array: Array | None, known: Sequence[str]) -> Mark:
        if array is None or not np.isfinite(array).all():
            return Mark(part.key, 0, EMPTY if handed.get(part.key) is None else NOT_NUMBERS)
        if part.fits(array, part.value):
            return Mark(part.key, part.points)
        if known:
            return Mark(part.key, CREDIT * part.points, max(known, key=votes.__getitem__))
        is_shaped = array.squeeze().shape == np.squeeze(part.value).shape
        return Mark(part.key, 0, UNKNOWN if is_shaped else SHAPE)

    return list(map(judged, parts, arrays, slips))


class _Owners:
    """Whose answer a wrong result is. A single number could be anybody's by chance."""

    def __init__(self, records: Sequence[Record]) -> None:
        self._records = records
        self._answers: dict[tuple[str, int], Array] = {}

    def of(self, task: str, place: int, value: Any) -> Record | None:
        if (task, place) not in self._answers:
            values = [np.ravel(record.tasks[task][place].value) for record in self._records]
            self._answers[task, place] = np.array(values)
        flat = np.ravel(value)
        nearest = self._records[np.abs(self._answers[task, place] - flat).max(axis=1).argmin()]
        part = nearest.tasks[task][place]
        return nearest if flat.size > 1 and part.fits(np.array(value), part.value) else None


def _words(name: str) -> frozenset[str]:
    """Moodle drops an apostrophe from a file's name."""
    return frozenset(re.findall(r"[^\W\d]+", fold(name).replace("'", "")))


def _called(name: str, names: Mapping[Record, frozenset[str]]) -> list[Record]:
    """One of two lists may leave out a middle name. A number in the name tells namesakes apart."""
    words, digits = _words(name), re.findall(r"\d+", name)
    found = [record for record, own in names.items() if own == words != frozenset()] or [
        record
        for record, own in names.items()
        if len(own & words) > 1 and (own < words or words < own)
    ]
    return [record for record in found if record.number in digits] or found


def _attribute(records: Sequence[Record], uploads: Sequence[Upload]) -> list[Problem]:
    """A file says whose task it answers, and Moodle's name for it says who sent it."""
    by_id = {record.id: record for record in records}
    names = {record: _words(record.name) for record in records}
    have_handed_in = {upload.uploader for upload in uploads if upload.id and upload.uploader[0]}
    problems: list[Problem] = []
    offered: dict[Record, list[tuple[bool, Upload]]] = defaultdict(list)
    for upload in uploads:
        senders, owner = _called(upload.uploader[0], names), by_id.get(upload.id)
        if owner and (owner in senders or not senders):
            # A file without Moodle's name is one that the instructor has put there.
            is_stranger = bool(upload.uploader[0] and owner.name and not senders)
            offered[owner].append((not is_stranger, upload))
            if is_stranger or len(senders) > 1:
                problems.append(Problem((owner,), upload.path, STRANGER if is_stranger else TWINS))
            continue
        if not upload.id and upload.uploader in have_handed_in and not RESULTS.search(upload.path):
            continue  # their notebook or a note, beside their results
        if owner:
            note = "Yüklenen dosya başka bir öğrencinin görevine ait; puanlanmadı."
        else:
            note = upload.problem or "Dosya bu ödevin değil; başka bir ödevin olabilir."
        text = note + f" Görevin sahibi: {owner}." * bool(owner)
        problems.append(Problem(tuple(senders), upload.path, text))
        if len(senders) == 1:
            senders[0].notes.append(note)
    for owner, offers in offered.items():
        owner.upload = chosen = max(offers, key=lambda offer: (offer[0], offer[1].saved))[1]
        for other in (upload for _, upload in offers if upload is not chosen):
            are_two = len({chosen.uploader, other.uploader} - {("", "")}) > 1
            if are_two or other.results != chosen.results:
                why = "Bu görevi iki ayrı kişi yüklemiş" if are_two else "Birden çok dosyası var"
                problems.append(Problem((owner,), other.path, f"{why}; puanlanan: {chosen.path}"))
    return problems
