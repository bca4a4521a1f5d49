"""Reads what a class handed in. Nothing is written or run, and a bad file only gets a reason."""

import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

from bs4 import UnicodeDammit

from ...exercises.handing import Homework

LARGEST = 500_000  # bytes; a file of every kind at once takes under 10 kB
# Moodle puts this before a file's name, or names its folder so: "Ece Su_4711_assignsubmission_".
MOODLE = re.compile(r"([^/]*?)_(\d+)_assignsubmission_")
LITTER = re.compile(r"(^|/)(\.[^/]+|__MACOSX|Thumbs\.db|desktop\.ini)(/|$)")
RESULTS = re.compile(r"\.json(\.txt)?$", re.IGNORECASE)  # Notepad adds the .txt
MOST_INNER = 5  # files that are read from one student's zip
UTF8_FLAG = 0x800
WANTED = "Adı teslim- ile başlayan .json dosyası yüklenmeli."


@dataclass(frozen=True)
class Upload:
    """One file: its `id`, `saved` and `results`, or else a `problem`."""

    path: str
    problem: str = ""
    id: str = ""
    saved: str = ""
    results: dict[str, Any] = field(default_factory=dict)

    @property
    def uploader(self) -> tuple[str, str]:
        """The name and the number that Moodle gives. A student has no say in them."""
        found = MOODLE.search(self.path)
        return (found[1], found[2]) if found else ("", "")


def read_uploads(source: Path) -> list[Upload]:
    """`source` is a zip, a single file, or a folder of either."""
    if not source.exists():
        raise ValueError(f"{source} adında bir klasör ya da dosya yok.")
    if source.is_dir():
        paths = sorted(filter(Path.is_file, source.rglob("*")))
        named = {path.relative_to(source).as_posix(): path for path in paths}
        return [u for name, path in named.items() if _is_meant(name) for u in _on_disk(name, path)]
    if source.suffix.lower() != ".zip":
        return _on_disk(source.name, source)
    if (uploads := _unpack(source, "")) is None:
        raise ValueError(f"{source} açılamadı. Yarım inmiş olabilir; yeniden indir.")
    return uploads


def _is_meant(name: str) -> bool:
    return not LITTER.search(name)


def _on_disk(name: str, path: Path) -> list[Upload]:
    """A zip that Moodle has not named after a student is a download, of any size."""
    is_download = path.suffix.lower() == ".zip" and not MOODLE.search(name)
    return (is_download and _unpack(path, f"{name}/")) or _read(name, partial(path.open, "rb"))


def _unpack(file: Path | io.BytesIO, prefix: str) -> list[Upload] | None:
    """None if it is no zip. Of a student's own, which is in memory, only results are read."""
    try:
        archive = zipfile.ZipFile(file)
    except Exception:  # each kind of damage has an error of its own
        return None
    with archive:
        members = sorted(((_name(m), m) for m in archive.infolist()), key=lambda each: each[0])
        members = [(name, m) for name, m in members if _is_meant(name) and name[-1:] != "/"]
        if is_inner := isinstance(file, io.BytesIO):
            members = [(name, m) for name, m in members if RESULTS.search(name)][:MOST_INNER]
        return [
            upload
            for name, member in members
            for upload in _read(prefix + name, partial(archive.open, member), is_inner)
        ]


def _name(member: zipfile.ZipInfo) -> str:
    """macOS packs names as UTF-8 and a Turkish Windows as cp857, and neither says so."""
    name = member.orig_filename
    if not member.flag_bits & UTF8_FLAG:
        name = UnicodeDammit(name.encode("cp437"), ["utf-8", "cp857"]).unicode_markup or name
    return name.replace("\\", "/")


def _read(path: str, opener: Callable[[], IO[Any]], is_inner: bool = False) -> list[Upload]:
    try:
        with opener() as file:
            data = file.read(LARGEST + 1)
    except Exception:  # each way of packing has errors of its own
        return [Upload(path, "Dosya açılamadı; bozuk ya da şifreli olabilir.")]
    if len(data) > LARGEST:
        return [Upload(path, f"Dosya {LARGEST // 1000} kB'den büyük; okunmadı. {WANTED}")]
    return (not is_inner and _unpack(io.BytesIO(data), f"{path}/")) or [_parse(path, data)]


def _parse(path: str, data: bytes) -> Upload:
    if data.startswith(b"PK"):
        return Upload(path, f"Bu zip ya da Office dosyasından teslim çıkmadı. {WANTED}")
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        return Upload(path, f"Dosya boş, bozuk ya da başka türden. {WANTED}")
    match content:
        case {"format": Homework.FORMAT, "version": 1, "id": str(), "results": dict()}:
            return Upload(
                path, "", content["id"], str(content.get("saved", "")), content["results"]
            )
        case {"format": Homework.FORMAT, "version": int(version)} if version > Homework.VERSION:
            return Upload(path, "Dosyayı daha yeni bir sürüm yazmış; mlp-dersleri güncellenmeli.")
        case {"cells": _}:
            return Upload(path, f"Sonuçlar yerine defterin kendisi yüklenmiş. {WANTED}")
    return Upload(path, f"Bu bir teslim dosyası değil ya da elle değiştirilmiş. {WANTED}")
