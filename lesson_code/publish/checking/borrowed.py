"""Finds the results that the course's other pages quote beside a link to a page."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..reading.glossary import nearest_glossary
from ..reading.mentions import linked_pages
from ..source.errors import PageError
from ..source.page import Page, is_lab, read_page
from .numerals import Figure, figures

PARAGRAPH = re.compile(r"(?:.*\S.*\n?)+")


def borrowed_figures(path: Path) -> Iterator[tuple[Page, Figure]]:
    if (glossary := nearest_glossary(path.parents)) is None:
        return
    docs = glossary.parent
    for other in sorted(docs.rglob("*")):
        if other == path or not (other.suffix == ".md" or is_lab(other)):
            continue
        try:
            page = read_page(other)
        except PageError:
            continue  # that page's own test reports it
        uri, wanted = (each.relative_to(docs).as_posix() for each in (other, path))
        lines: set[int] = set()
        for paragraph in PARAGRAPH.finditer(page.prose):
            if path.name in paragraph[0] and wanted in linked_pages(paragraph[0], uri):
                first = page.prose.count("\n", 0, paragraph.start()) + 1
                lines.update(range(first, first + len(paragraph[0].splitlines())))
        if lines:
            yield from ((page, f) for f in figures(page.prose) if f.line in lines and _is_result(f))


def _is_result(figure: Figure) -> bool:
    """`2,05` and `%96` look like one; a setting such as `0,01` or `500` is on every page."""
    digits = re.sub(r"\D", "", figure.text).lstrip("0")
    return len(digits) >= (2 if "%" in figure.text else 3) and not figure.text.isdigit()
