"""Finds the sentences that still give a number which the author has changed in the code.

A learning rate or a count of epochs is seldom printed, so no arrow keeps its old value. Git does.
"""

import subprocess
from bisect import bisect
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..source.errors import PageError
from ..source.page import Page, parse_source
from .backing import PRINTED
from .prose import quoted_figures, stale_quote

WAY_OUT = "mend the text above; if the rest is right as it stands, `git add` this page"


def outdated_settings(page: Page) -> list[PageError]:
    """Since the page was last given to `git add`."""
    if (before := _in_git(page)) is None:
        return []
    figures = quoted_figures(page.prose)
    fences = [0, *(block.line for block in page.blocks), page.prose.count("\n") + 2]
    found = {}
    for at, old, new in _changes(before, page):
        index = bisect(fences, at) - 1
        for figure in figures:
            is_near = not figure.lone or fences[index - 1] < figure.line < fences[index + 1]
            if is_near and figure.is_exactly(old):
                error = stale_quote(page, figure, f"{old:g}", f"line {at}", f"{new:g}")
                found[figure.line, figure.text] = error
    errors = [found[place] for place in sorted(found)]
    return [*errors, PageError(page.path, errors[-1].line, WAY_OUT)] if errors else []


def _in_git(page: Page) -> Page | None:
    command = ["git", "show", f":./{page.path.name}"]
    try:
        shown = subprocess.run(command, cwd=page.path.parent, capture_output=True, check=True)
        return parse_source(shown.stdout.decode("utf-8-sig").replace("\r\n", "\n"), page.path)
    except (OSError, subprocess.CalledProcessError, UnicodeDecodeError, PageError):
        return None  # no git, a new page, or one that could not be read then


def _changes(before: Page, page: Page) -> Iterator[tuple[int, float, float]]:
    """Each number that has left a line of code which is otherwise the same, and its successor."""
    old, new = _code(before), _code(page)
    shape, new_shape = ([PRINTED.sub("0", line) for _, line in code] for code in (old, new))
    alike = SequenceMatcher(None, shape, new_shape, autojunk=False).get_matching_blocks()
    for start, new_start, size in alike:
        for (_, was), (at, now) in zip(old[start:][:size], new[new_start:][:size], strict=True):
            gone, come = ([float(n[2]) for n in PRINTED.finditer(line)] for line in (was, now))
            if sorted(gone) != sorted(come):
                yield from ((at, a, b) for a, b in zip(gone, come, strict=False) if a != b)


def _code(page: Page) -> list[tuple[int, str]]:
    """Its lines of code, numbered and without their comments."""
    return [
        (number, code)
        for block in page.blocks
        for number, line in enumerate(block.code.split("\n"), block.line + 1)
        if (code := line.partition("#")[0].strip())
    ]
