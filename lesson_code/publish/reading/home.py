"""The home page follows the outline: its title, its first button and the cards of its path."""

import re
from collections.abc import Iterator
from itertools import groupby

from .course import LESSONS, Course
from .mentions import link_to

NAME = "{site_name}"
START = re.compile(rf"(?<=\]\(){LESSONS}[^)]+(?=\)\{{ \.md-button)")
PATH = re.compile(r'(?<=<div class="yol" markdown>\n)(?:<div markdown>\n(?s:.*?)</div>\n)+')
CARD = re.compile(r"<div markdown>\n(?s:.*?)</div>\n")
ITEM = re.compile(r"^(?:\d+\.|-) (\[.*?\]\(([^)#]+).*\n(?: +\S.*\n)*)", re.MULTILINE)
# A whole sentence around one link: here, such a sentence only shows the way.
SIGNPOST = re.compile(
    r"(?:(?<=\.\s)|(?<=\n\n))[A-ZÇĞİÖŞÜ][^.[\n]*\[[^]]*\]\(([^)#]+)[^)]*\)[^.[\n]*\.(?=\s)"
)


def arranged(markdown: str, course: Course) -> str:
    name = re.sub(r"[][\\`*_{}<>&#$]", lambda mark: f"&#{ord(mark[0])};", course.name)
    markdown = START.sub(lambda written: next(iter(course.lessons), written[0]), markdown)
    markdown = PATH.sub(lambda path: "".join(_cards(CARD.findall(path[0]), course)), markdown)
    markdown = SIGNPOST.sub(lambda said: "" if said[1] in course.hidden else said[0], markdown)
    return markdown.replace(NAME, name)


def _cards(cards: list[str], course: Course) -> Iterator[str]:
    """The lessons' cards stand together, where the first of them was written."""
    of_lessons = [c for c in cards if any(p.startswith(LESSONS) for _, p in ITEM.findall(c))]
    for card in cards:
        if card not in of_lessons:
            shown = ITEM.sub(lambda item: "" if item[2] in course.hidden else item[0], card)
            if shown == card or ITEM.search(shown):
                yield shown
        elif card == of_lessons[0]:
            yield from _lesson_cards(of_lessons, course)


def _lesson_cards(cards: list[str], course: Course) -> Iterator[str]:
    """A lesson keeps its card's heading wherever it goes; one without a card joins the last."""
    written = {page: (card, item) for card in cards for item, page in ITEM.findall(card)}
    placed, card = [], cards[0]
    for lesson in course.lessons:
        card, item = written.get(lesson) or (card, link_to(lesson, "index.md", course) + "\n")
        placed.append((card, f"1. {item}"))
    runs = [(card, [item for _, item in run]) for card, run in groupby(placed, lambda p: p[0])]
    order = [card for card, _ in runs]
    for index, (card, items) in enumerate(runs):
        spans = [item.span() for item in ITEM.finditer(card)]
        head, tail = card[: spans[0][0]], card[spans[-1][1] :]
        if card in order[:index]:
            head = re.sub(r"^#+ .+", r"\g<0> (devam)", head, flags=re.MULTILINE)
        yield head + "".join(items) + ("\n</div>\n" if card in order[index + 1 :] else tail)
