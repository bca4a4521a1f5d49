"""Finds the numbers in a page's prose, and reads the values that each may stand for."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ...turkish import comma
from ..source.page import INLINE_CODE, blank

BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"  # which may hold a `{,}` or a `\text{…}`
NOT_PROSE = re.compile(
    "|".join(
        [
            INLINE_CODE.pattern,
            r"<!--(?s:.*?)-->",
            r"\A---\n(?s:.*?)\n---\n",  # front matter
            r"<cite>(?s:.*?)</cite>",
            r"""</?[a-z]\w*(?:\s+[a-z][a-z-]*(?:="[^"]*"|='[^']*')?)*\s*/?>""",  # a tag
            r"\]\([^)\n]*\)|<https?:[^\s>]*>",  # a link's address
            r"\{ *[#.:][^}\n]*\}",  # an attribute list
            r"\\\\\[[^\]]*\]",  # the space after a row of a formula
            rf"_{BRACED}",  # a subscript
            rf"(?<!10)\^{BRACED}",  # an exponent, other than of ten
            r"(?<![\w})\]])_+",  # the start of an emphasis
            r"(?<=[A-Z]{3})-\d+\b(?![,.{]+\d)",  # the end of a name such as GPT-2
            r"\\[a-z]+(?=\d)",  # a command written against a number
        ]
    )
)
ITEM = re.compile(r"^ *(?:#+ |\*\*)?(\d+)\. ", re.MULTILINE)
POWER = r"10(?:\^\{[-−]?\d+\}|\^\d|⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
NUMBER = re.compile(
    rf"""(?P<minus>[-−–—]\ ?)?(?P<percent>\\?%\ ?|\b[Yy]üzde\s+)?(?<![\w^])
    (?: (?P<power>{POWER})
      | (?P<whole>[1-9]\d{{0,2}}(?:\.\d{{3}})+(?!\d)|\d+)
        (?:(?P<mark>,|\{{,\}}|\.)(?P<decimals>\d+))?
        (?:\ *(?:·|×|\\cdot|\\times)\ *(?P<scale>{POWER}))?
    )(?P<percent_after>(?:\ |\\,)?\\?%(?!\ ?\d))?""",
    re.VERBOSE,
)
QUOTED_FLOAT = re.compile(r"`(?=.*[.e])(?P<digits>-?\d+(?:\.\d+)?)(?:e(?P<exponent>[-+]?\d+))?`")
SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−", "-0123456789-", "^{}")


@dataclass(frozen=True)
class Figure:
    """A number in prose: where it stands, and the values that round to it."""

    line: int
    column: int
    text: str
    ranges: tuple[tuple[float, float], ...]

    @property
    def lone(self) -> bool:
        """One digit, or words: either means too many things to be sought far from a block."""
        return sum(map(str.isdigit, self.text)) <= 1

    def holds(self, numbers: Collection[float]) -> bool:
        return any(low <= x <= high for low, high in self.ranges for x in numbers)

    def is_exactly(self, number: float) -> bool:
        return any(math.isclose((low + high) / 2, number) for low, high in self.ranges)


def figures(prose: str) -> Iterator[Figure]:
    """Inline code that is one float, as `9.5e-07`, counts as that number written in Turkish."""
    for code in NOT_PROSE.finditer(prose):
        if quoted := QUOTED_FLOAT.fullmatch(code[0]):
            scale = f"·10^{{{int(quoted['exponent'])}}}" if quoted["exponent"] else ""
            found = next(NUMBER.finditer(comma(quoted["digits"]) + scale))
            yield Figure(*place(prose, code.start()), code[0], _ranges(found))
    text = blank(NOT_PROSE, prose)
    items = set(_list_numbers(text))
    for found in NUMBER.finditer(text):
        if found.start() not in items:
            start = found.end("minus") if _may_be_dash(found) else found.start()
            yield Figure(*place(text, start), text[start : found.end()], _ranges(found))


def place(text: str, at: int) -> tuple[int, int]:
    return text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at) - 1


def _list_numbers(text: str) -> Iterator[int]:
    """Where items and headings are numbered. A `94. ` with no `93. ` above it is a figure."""
    expected = {1}
    for item in ITEM.finditer(text):
        if int(item[1]) in expected:
            expected.add(int(item[1]) + 1)
            yield item.start(1)


def _may_be_dash(found: re.Match[str]) -> bool:
    """In `a - 0,5` and `2-16-1` the dash need not be the number's own sign."""
    before = found.string[: found.start()][-1:]
    return bool(found["minus"] and (len(found["minus"]) > 1 or re.match(r"[\w)}%]", before)))


def _ranges(found: re.Match[str]) -> tuple[tuple[float, float], ...]:
    if found["mark"] == ".":
        return ()
    if found["power"]:
        low, high = (10 ** (_exponent(found["power"]) + half) for half in (-0.5, 0.5))
    else:
        decimals = found["decimals"] or ""
        digits = int(found["whole"].replace(".", "") + decimals)
        unit = 10.0 ** (_exponent(found["scale"] or "100") - len(decimals))
        low, high = (digits - 0.5000001) * unit, (digits + 0.5000001) * unit
    ranges = [(low, high)]
    if found["percent"] or found["percent_after"]:
        # Code may hold %93,5 as 93.5, but a 0.935 in it is a share and not %0,935.
        ranges = [(low / 100, high / 100), *(ranges if low > 1 else [])]
    if not found["minus"]:
        return tuple(ranges)
    negated = [(-high, -low) for low, high in ranges]
    return tuple(negated + ranges if _may_be_dash(found) else negated)


def _exponent(power: str) -> int:
    return int(power[2:].translate(SUPERSCRIPTS))
