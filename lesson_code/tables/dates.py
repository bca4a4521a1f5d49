"""İnsanların yazdığı tarihler ve onlardan çıkan öznitelikler."""

import datetime
import math
import re

import numpy as np

from ..checks import Array
from ..turkish import fold
from .values import Cell, shown

ORDERS = ("gün/ay", "ay/gün")
DAYS = ("pazartesi", "salı", "çarşamba", "perşembe", "cuma", "cumartesi", "pazar")
PARTS = {
    "geçen zaman": ["geçen zaman"],
    "haftanın günü": list(DAYS),
    "ay": [f"{month}. ay" for month in range(1, 13)],
    "saat": [f"saat {hour}" for hour in range(24)],
}
MONTH_NAMES = (
    "ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik january february "
    "march april may june july august september october november december"
)
MONTHS = {
    spelling: place % 12 + 1
    for place, name in enumerate(MONTH_NAMES.split())
    for spelling in (name, name[:3])
}
CLOCK = re.compile(
    r"(?:^|,? |t)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(am|pm|oo|os)? ?(?:z|utc|gmt)?"
    r"(?:[-+]\d\d?:?\d{0,2})?$"
)
QUARTER = re.compile(r"(?<=^\d{4})[ -]?[qc]([1-4])$")
WRITTEN = [
    re.compile(form)
    for form in (
        r"(?P<d>\d\d?)(?P<mark>[./-])(?P<m>\d\d?)(?P=mark)(?P<y>\d\d|\d{4})",
        r"(?P<y>\d{4})([./-])(?P<m>\d\d?)\2(?P<d>\d\d?)",
        r"(?P<y>\d{4})[-/](?P<m>\d\d)",
        r"(?P<m>\d\d?)[-/](?P<y>\d{4})",
        r"(?:(?P<d>\d\d?)[ .-])?(?P<m>[a-z]+)[ .-](?P<y>\d\d|\d{4})(?:,? [a-z]+)?",
        r"(?P<y>\d{4})[ -](?P<m>[a-z]+)",
        r"(?P<m>[a-z]+) (?P<d>\d\d?), (?P<y>\d{4})",
        r"(?P<d>\d\d?)[ .](?P<m>[a-z]+)",
    )
]
START = datetime.datetime(1970, 1, 1)


def read(cell: Cell, order: str = ORDERS[0]) -> float:
    """1970'in başından beri geçen gün; tarih değilse NaN. Tek başına bir saat, ilk gündedir."""
    if re.fullmatch(r"\d{4,13}", text := shown(cell)):
        return _counted(int(text))
    moment = _parsed(cell, order) if isinstance(cell, str) else cell.value
    if isinstance(moment, datetime.time):
        moment = datetime.datetime.combine(START, moment)
    if not isinstance(moment, datetime.date):
        return math.nan
    return (datetime.datetime(*moment.timetuple()[:6]) - START).total_seconds() / 86400


def _counted(number: int) -> float:
    """Tek sayıyla yazılmış tarihler: 2024, 20240301, Excel'in gün ve Unix'in saniye sayısı."""
    if 1800 <= number <= 2100:
        return read(f"{number}-01")
    if 1800_00_00 < number < 2100_00_00:
        return read(f"{number // 10000}-{number // 100 % 100}-{number % 100}")
    if 20_000 < number < 60_000:
        return number - 25569.0
    seconds = number / 1000 if number > 10**11 else number
    return seconds / 86400 if 10**8 < seconds < 4 * 10**9 else math.nan


def _parsed(text: str, order: str) -> datetime.datetime | None:
    if not 4 <= len(text) <= 40:
        return None
    text, clock = text.lower() if text.isascii() else fold(text), [0, 0, 0]
    text = QUARTER.sub(lambda quarter: f"-{3 * int(quarter[1]) - 2:02}", text)
    if found := CLOCK.search(text):
        text, clock = text[: found.start()], [int(part or 0) for part in found.groups()[:3]]
        if found[4]:  # öğleden önce, öğleden sonra
            clock[0] = clock[0] % 12 + 12 * (found[4] in ("pm", "os"))
    if not (found := next(filter(None, (w.fullmatch(text or "1970-01") for w in WRITTEN)), None)):
        return None
    parts = found.groupdict()
    year, day = int(parts.get("y") or 2000), int(parts.get("d") or 1)
    month = int(parts["m"]) if parts["m"].isdigit() else MONTHS.get(parts["m"], 0)
    if order == ORDERS[1] and parts.get("mark", ".") != ".":  # noktalı yazımda gün hep öndedir
        day, month = month, day
    if year < 100:
        year += 2000 if year < 50 else 1900
    try:
        return datetime.datetime(year, month, day, clock[0], clock[1], clock[2])
    except ValueError:
        return None


def part_of(days: Array, part: str) -> Array:
    """Geçen zamanın kendisi; öteki parçalarda, `PARTS[part]` listesindeki sıra."""
    if part == "geçen zaman":
        return days
    whole = np.floor(np.nan_to_num(days)).astype(np.int64)
    if part == "ay":
        places = whole.astype("datetime64[D]").astype("datetime64[M]").astype(np.int64) % 12
    else:  # 1970'in ilk günü perşembeydi
        places = np.floor((days - whole) * 24 + 1e-6) if part == "saat" else (whole + 3) % 7
    return np.where(np.isnan(days), np.nan, places)


def in_order(days: Array) -> bool:
    """Satırlar, birkaç istisnayla, eskiden yeniye ya da yeniden eskiye mi dizilmiş?"""
    known = days[~np.isnan(days)]
    steps = np.diff(known)
    later, earlier = np.sum(steps > 0), np.sum(steps < 0)
    is_sorted = min(later, earlier) <= 0.15 * (later + earlier)
    return bool(is_sorted and len(np.unique(known)) >= 10)
