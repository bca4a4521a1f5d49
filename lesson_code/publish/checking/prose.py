"""Holds a page's prose to its code.

A number of two or more digits must be a rounding of something that the page's code holds or
prints, unless it is marked as given.
"""

import re
from collections.abc import Collection, Iterator
from itertools import accumulate
from pathlib import Path

from ..source.errors import PageError
from ..source.page import GIVEN, Page
from .numerals import Figure, figures
from .spelled import spelled_figures

# `0,9` also marks `0{,}9`, `−0,9` and `%0,9`.
DRESS = re.compile(r"^\D+|[\s{}`\\%]")


def has_checked_prose(path: Path) -> bool:
    """The README and the manual quote versions and timings, which no block computes."""
    return path.name != "README.md" and path.parent.name != "kilavuz"


def check_prose(page: Page, backing: Collection[float]) -> list[PageError]:
    return [
        PageError(page.path, figure.line, _complaint(figure))
        for figure in checked_figures(page.prose)
        if not figure.holds(backing)
    ]


def checked_figures(prose: str) -> Iterator[Figure]:
    """Those of two or more digits."""
    return (figure for figure in _not_given(prose) if not figure.lone)


def quoted_figures(prose: str) -> list[Figure]:
    """Those that an update follows: also single digits, and numbers in words."""
    return [*_not_given(prose), *spelled_figures(prose)]


def _not_given(prose: str) -> Iterator[Figure]:
    """Those that no comment in their paragraph lists as given."""
    paragraphs = list(accumulate(not line.strip() for line in prose.split("\n")))
    given = {
        (paragraphs[prose.count("\n", 0, comment.start())], DRESS.sub("", number))
        for comment in GIVEN.finditer(prose)
        for number in (comment["numbers"] or "").split(";")
    }
    for figure in figures(prose):
        mark = paragraphs[figure.line - 1], DRESS.sub("", figure.text)
        if mark not in given:
            yield figure


def stale_quote(page: Page, figure: Figure, old: str, at: str, new: str) -> PageError:
    sentence = page.prose.split("\n")[figure.line - 1].strip()
    problem = f"{figure.text} quotes {old} of {at}, which is now {new}\n  {sentence}"
    return PageError(page.path, figure.line, problem)


def _complaint(figure: Figure) -> str:
    text = " ".join(figure.text.split())
    fault = "is not a rounding of any number that this page's code holds or prints"
    return (
        f"{text} {fault if figure.ranges else 'needs a decimal comma'}\n"
        f"  if it is given and no result, end the line with: <!-- verilen: {text} -->"
    )
