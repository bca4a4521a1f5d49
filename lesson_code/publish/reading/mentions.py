"""Keeps what a page's links say about other pages true, whatever the course's outline."""

import posixpath
import re
from collections.abc import Container, Iterator
from urllib.parse import parse_qs, urlsplit

from ...turkish import lower
from ..source.errors import BuildError
from .course import LESSONS, Course

NUMBER = "{no}"
LINK = re.compile(
    r"(?<![!\\])\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
    r'\((?P<target>[^)\s]+)(?: +"[^"]*")?\)(?P<attributes>\{[ :.#][^}\n]*\})?'
)
# Code is matched too, so that a link quoted in it is passed over.
CODE_OR_LINK = re.compile(
    r"^ *(?P<fence>`{3,})(?s:.*?)^ *(?P=fence)$|(?P<ticks>`+).+?(?P=ticks)"
    rf"|(?P<aside> \()?{LINK.pattern}(?(aside)\))",
    re.MULTILINE,
)
# What "ders" with each ending becomes after a title: "3. derste", "Geri yayılım dersinde".
AFTER_TITLE = {
    "": "dersi",
    "i": "dersini",
    "e": "dersine",
    "in": "dersinin",
    "le": "dersiyle",
    "te": "dersinde",
    "ten": "dersinden",
    "teki": "dersindeki",
}
BY_PLACE = re.compile(
    rf"(?P<place>\{{no\}}\.|[İi]lk|[Öö]nceki|[Gg]eçen|[Ss]onraki|[Ss]ıradaki)\s+"
    rf"ders(?P<ending>{'|'.join(AFTER_TITLE)})\b"
)


def page_of(target: str, uri: str) -> str:
    """The path under docs/ that a link of the page `uri` leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(uri), urlsplit(target).path))


def link_to(page: str, uri: str, course: Course) -> str:
    return f"[{course.title(page)}]({posixpath.relpath(page, posixpath.dirname(uri) or '.')})"


def linked_pages(markdown: str, uri: str) -> Iterator[str]:
    return (page_of(f["target"], uri) for f in CODE_OR_LINK.finditer(markdown) if f["target"])


def resolve(markdown: str, uri: str, course: Course, hidden_questions: Container[str]) -> str:
    """Fills in the lessons' numbers, and leaves only the words of a link to what is hidden.

    A button, or a link that stands alone in brackets, has no words worth leaving.
    """

    def link(found: re.Match[str]) -> str:
        if not (target := found["target"]):
            return found[0]
        page, label = page_of(target, uri), found["label"]
        if page.startswith(LESSONS) and (course.docs / page).is_file():
            label = _true_label(label, page, uri, course)
        elif NUMBER in label:
            raise BuildError(f"{found[0]}: {NUMBER} is a lesson's number, and {page} is no lesson")
        asked = parse_qs(urlsplit(target).query).get("soru", [""])[0]
        if page in course.hidden or asked in hidden_questions:
            return "" if found["aside"] or "md-button" in (found["attributes"] or "") else label
        return f"{found['aside'] or ''}[{label}{found.string[found.end('label') : found.end()]}"

    return CODE_OR_LINK.sub(link, markdown)


def _true_label(label: str, lesson: str, uri: str, course: Course) -> str:
    """A lesson that is not where the label places it is called by its title."""
    number = course.number(lesson)
    is_next, is_previous = course.lesson_after(uri) == lesson, course.lesson_after(lesson) == uri
    holds = {
        f"{NUMBER}.": number is not None,
        "ilk": number == 1,
        "önceki": is_previous,
        "geçen": is_previous,
        "sonraki": is_next,
        "sıradaki": is_next,
    }

    def named(found: re.Match[str]) -> str:
        if holds[lower(found["place"])]:
            return found[0]
        return f"{course.title(lesson)} {AFTER_TITLE[found['ending']]}"

    label = BY_PLACE.sub(named, label)
    if number is None:
        return re.sub(r"\{no\}\.\s+", "", label).replace(NUMBER, course.title(lesson))
    return label.replace(NUMBER, str(number))
