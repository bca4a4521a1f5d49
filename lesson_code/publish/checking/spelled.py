"""Finds the whole numbers that a page's prose writes in words: "üç yanlış", "on ikinci dönem"."""

import re
from collections.abc import Iterator

from ...turkish import lower
from ..source.page import blank
from .numerals import NOT_PROSE, Figure, place

ONES = ["bir", "iki", "üç", "dör[td]", "beş", "altı", "yedi", "sekiz", "dokuz"]
TENS = ["on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"]
SPELLED = re.compile(
    rf"""(?P<percent>\byüzde\s+)?\b(?=\w)
    (?P<hundreds>(?:(?P<times>{"|".join(ONES[1:])})\s*)?yüz)?
    (?:\s*(?P<tens>{"|".join(TENS)}))?
    (?:\s*(?P<ones>{"|".join(ONES)}))?
    (?P<thousand>\s*bin)?
    (?: [ıiuü]?nc[ıiuü]\w*
      | (?<!bir|yüz|bin)(?<!on)(?:[sy]?[aeıiuü]|[dt][ae])\w*  # but not birim, yüzden, biner, ona
    )?\b(?<=\w)""",
    re.VERBOSE,
)


def spelled_figures(prose: str) -> Iterator[Figure]:
    """Not "bir", which is nearly always the article."""
    text = blank(NOT_PROSE, prose)
    for found in SPELLED.finditer(lower(text)):
        hundreds = (_digit(found["times"], ONES) or 1) if found["hundreds"] else 0
        value = 100 * hundreds + 10 * _digit(found["tens"], TENS) + _digit(found["ones"], ONES)
        value = 1000 * (value or 1) if found["thousand"] else value
        if value > 1:
            scales = (1, 100) if found["percent"] else (1,)
            ranges = tuple(((value - 0.5) / scale, (value + 0.5) / scale) for scale in scales)
            words = " ".join(text[found.start() : found.end()].split())
            yield Figure(*place(text, found.start()), words, ranges)


def _digit(word: str | None, names: list[str]) -> int:
    return next((n for n, name in enumerate(names, 1) if re.fullmatch(name, word or "")), 0)
