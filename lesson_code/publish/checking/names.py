"""Checks that the figures, widgets, terms, exercises and listings that a page names exist."""

from collections.abc import Iterator

from ..pages import exercise_texts
from ..pages.directives import Directives
from ..pages.figures import unmade
from ..reading.glossary import Term, nearest_glossary, read_glossary
from ..source import sources
from ..source.errors import PageError
from ..source.makers import makers
from ..source.page import Page


def check_names(page: Page) -> Iterator[PageError]:
    """The directives are expanded as a build would expand them."""
    yield from unmade(page, {maker.address for maker in makers()})
    used = {directive.name for directive in page.directives}
    glossary = _glossary(page) if "terms" in used else {}
    tasks = exercise_texts.frames()["texts"] if "exercise" in used else {}
    for directive in page.directives:
        try:
            Directives(page, "", glossary, tasks)(directive)
        except PageError as error:
            yield error


def _glossary(page: Page) -> dict[str, Term]:
    """The nearest one above the page, or else the course's."""
    path = nearest_glossary([*page.path.parents, sources.PACKAGE.parent / "docs"])
    return read_glossary(path) if path else {}
