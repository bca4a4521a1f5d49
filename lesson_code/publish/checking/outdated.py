"""Finds what a changed output makes untrue in the prose, before its arrow is rewritten.

The old value is known only while it stands in the arrow. So the arrow stays, and the page fails,
until the sentences are mended or the author writes the new value there by hand.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ...turkish import lower
from ..source.errors import PageError
from ..source.page import Block, Page
from .arrows import Arrow, Recorder
from .backing import PRINTED, printed_numbers
from .borrowed import borrowed_figures
from .prose import quoted_figures, stale_quote

VALUE = re.compile(rf"{PRINTED.pattern}|\b(?:True|False)\b")
TRUTH = ("True", "False")
QUOTATION = re.compile(r'"(\w[^"\n]+)"|`(nan|inf)`')
WAY_OUT = (
    "this block's arrows are left as they were. Mend the text above and update again; where "
    "the text is right as it stands, write the new value into its arrow by hand"
)


class Change(NamedTuple):
    """A value of the arrow on `line` that is no longer printed, and what stands in its place."""

    line: int
    old: str
    new: str


def outdated(page: Page, block: Block, recorder: Recorder) -> list[PageError]:
    claims, orphans = recorder.claims()
    outputs = [*((claim.arrows, claim.printed) for claim in claims), (orphans, [])]
    if all([arrow.value for arrow in arrows] == printed for arrows, printed in outputs):
        return []
    changes = [change for output in outputs for change in _changes(block, *_unmoved(*output))]
    following = next((b.line for b in page.blocks if b.line > block.line), None)
    after = dict(list(enumerate(page.prose.split("\n"), 1))[block.end : following])
    printed = "\n".join(line for _, lines in outputs for line in lines)
    errors = [
        *_turned(page, changes, after),
        *_quoted_numbers(page, changes, after),
        *_quoted_words(page, block, recorder.arrows, printed, after),
    ]
    return [*errors, PageError(page.path, block.line, WAY_OUT)] if errors else []


def _turned(page: Page, changes: list[Change], after: dict[int, str]) -> Iterator[PageError]:
    said = next(filter(None, map(str.strip, after.values())), "")
    for line, old, new in dict.fromkeys(changes):
        if old in TRUTH and new:
            problem = f"this claim turned from {old} to {new}\n  the text goes on: {said}"
            yield PageError(page.path, line, problem)


def _quoted_numbers(
    page: Page, changes: list[Change], after: dict[int, str]
) -> Iterator[PageError]:
    if not changes:
        return
    own = [(page, f) for f in quoted_figures(page.prose) if not f.lone or f.line in after]
    values = [(c, [*printed_numbers(c.old)], [*printed_numbers(c.new)]) for c in changes]
    found = {}
    for source, figure in [*own, *borrowed_figures(page.path)]:
        for (line, old, new), before, now in values:
            if figure.holds(before) and not figure.holds(now):
                at = f"line {line}" if source is page else f"{page.path.name}:{line}"
                error = stale_quote(source, figure, old, at, new or "nothing")
                found[source.path, figure.line, figure.text] = error
    yield from found.values()


def _quoted_words(
    page: Page, block: Block, arrows: Sequence[Arrow], printed: str, after: dict[int, str]
) -> Iterator[PageError]:
    """Such as a name that a model made up, in the text that follows the block."""
    old, new = lower("\n".join(arrow.value for arrow in arrows)), lower(printed)
    for number, line in after.items():
        for found in QUOTATION.finditer(line):
            if (words := lower(found[1] or found[2])) in old and words not in new:
                problem = f"{found[0]} is no longer printed by the block of line {block.line}"
                yield PageError(page.path, number, f"{problem}\n  {line.strip()}")


def _unmoved(arrows: Sequence[Arrow], printed: Sequence[str]) -> tuple[list[Arrow], list[str]]:
    """Without the rows that are still printed, wherever they now stand.

    Only a label of its own tells a row that has moved from two results that have changed places.
    """

    def label(line: str) -> str:
        return line[: max((value.start() for value in VALUE.finditer(line)), default=0)].strip()

    labels = Counter(label(arrow.value) for arrow in arrows)
    own = {arrow.value for arrow in arrows if (text := label(arrow.value)) and labels[text] == 1}
    kept = own & set(printed)
    return [a for a in arrows if a.value not in kept], [x for x in printed if x not in kept]


def _changes(block: Block, arrows: Sequence[Arrow], printed: Sequence[str]) -> Iterator[Change]:
    places = [(arrow, found[0]) for arrow in arrows for found in VALUE.finditer(arrow.value)]
    old = [value for _, value in places]
    new = [found[0] for line in printed for found in VALUE.finditer(line)]
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    if len(old) == len(new):
        edits = [("replace", i, i + 1, i, i + 1) for i in range(len(old)) if old[i] != new[i]]
    for kind, start, end, new_start, new_end in edits:
        for arrow, value in places[start:end] if kind != "equal" else ():
            yield Change(block.line + arrow.line, value, " ".join(new[new_start:new_end]))
