"""Reads docs/sozluk.md, the one source of terms."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..source.errors import PageError
from ..source.page import Page
from .turkish import slugify, sort_key

ENTRY = re.compile(
    r"### (?P<name>.+)\n\n(?P<definition>(?:.+\n)+)\n"
    r"İngilizcesi: \*(?P<english>[^*]+)\*\.(?:\sBaşka adları: \*(?P<synonyms>[^*]+)\*\.)?"
    r"(?:\n<!-- ek alınca: (?P<stem>.+) -->)?"
    r"(?P<everyday>\n<!-- gündelik(?:: (?P<forms>.+))? -->)?(?:\n\n|\s*\Z)"
)
FORMAT = (
    "a term needs one paragraph, then `İngilizcesi: *...*.`, and after it only "
    "`Başka adları: *...*.`, `<!-- ek alınca: ... -->` and `<!-- gündelik -->`, in this order"
)


@dataclass(frozen=True)
class Term:
    name: str
    definition: str
    english: tuple[str, ...]
    synonyms: tuple[str, ...]
    stem: str | None = None  # what is left of an irregular name before a vowel: kayb-ı
    # The forms that are also ordinary words, with another meaning. None stands for all of them.
    everyday: tuple[str, ...] | None = ()

    @property
    def anchor(self) -> str:
        return slugify(self.name)


def nearest_glossary(folders: Iterable[Path]) -> Path | None:
    return next(filter(Path.is_file, (folder / "sozluk.md" for folder in folders)), None)


def read_glossary(path: Path) -> dict[str, Term]:
    """Each `###` heading is a term. They stand in Turkish alphabetical order."""
    text = path.read_text(encoding="utf-8-sig")
    terms: dict[str, Term] = {}
    previous = ""
    for heading in re.finditer(r"^### ", text, re.MULTILINE):
        line = text.count("\n", 0, heading.start()) + 1
        entry = ENTRY.match(text, heading.start())
        if entry is None:
            raise PageError(path, line, FORMAT)
        name, definition = entry["name"], " ".join(entry["definition"].split())
        if sort_key(name) <= sort_key(previous):
            raise PageError(path, line, f"{name!r} does not come after {previous!r} in Turkish")
        if re.search(r"[$`*\[<]", definition):
            raise PageError(path, line, "a definition is plain text, since a tooltip shows it")
        names = (_names(entry["english"]), _names(entry["synonyms"]))
        everyday = None if entry["everyday"] and not entry["forms"] else _names(entry["forms"])
        terms[name] = Term(name, definition, *names, entry["stem"], everyday)
        previous = name
    return terms


def taught_by(page: Page) -> list[str]:
    """The names on a page's `::: terms` lines."""
    lines = [directive.argument for directive in page.directives if directive.name == "terms"]
    return [name.strip() for line in lines for name in line.split(",")]


def _names(listed: str | None) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in (listed or "").split(",") if name)
