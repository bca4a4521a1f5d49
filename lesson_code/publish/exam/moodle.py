"""An exam as a Moodle question bank: a category for each kind, and a cloze question a variant."""

import base64
import re
from collections.abc import Sequence
from html import escape
from xml.etree import ElementTree as xml

from bs4 import BeautifulSoup

from ...exercises.questions import Part, Variant
from .papers import Paper, lettered

BANK = "moodle.xml"
# Moodle grades either decimal mark, but calls an answer incomplete that has the thousands
# separator of the student's language in it.
RULES = (
    "Ara sonuçları da yanıtları da dört ondalıkla yaz. Ondalıkları virgülle (Moodle'ın dili "
    "İngilizceyse noktayla) ayır; kesir yazma, binlik ayracı koyma. Eksi için klavyedeki - "
    "işaretini kullan. ln, doğal logaritmadır."
)
# Bootstrap collapses a table's borders, which makes a matrix's brackets a determinant's bars.
AGAINST_THEME = ".soru .matris { border-collapse: separate; }"


def files(papers: Sequence[Paper], title: str, seed: int, style: str) -> dict[str, str]:
    """`style` is the questions' CSS. Moodle takes no style sheet, so it goes into each tag."""
    quiz = xml.Element("quiz")
    quiz.append(xml.Comment(f" Tohum: {seed} "))
    for column in zip(*(paper.questions for paper in papers), strict=True):
        kind = column[0][0]
        category = xml.SubElement(quiz, "question", type="category")
        path = ["$course$", "top", *map(_category, (title, f"{kind.title} ({kind.name})"))]
        _field(category, "category", "/".join(path))
        for paper, (_, variant) in zip(papers, column, strict=True):
            quiz.append(_question(f"{kind.title} {paper.code}", variant, style))
    xml.indent(quiz)
    return {BANK: f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.tostring(quiz, "unicode")}\n'}


def _category(name: str) -> str:
    """A single slash would begin a subcategory, and Moodle strips what looks like a tag."""
    plain = " ".join(re.sub(r"[\x00-\x1f<>]", " ", name).split()).strip("/ ")
    return re.sub("/+", "//", plain) or "Sınav"


def _field(parent: xml.Element, tag: str, text: str, **attributes: str) -> xml.Element:
    field = xml.SubElement(parent, tag, attributes)
    xml.SubElement(field, "text").text = text
    return field


def _question(name: str, variant: Variant, style: str) -> xml.Element:
    question = xml.Element("question", type="cloze")
    _field(question, "name", name)
    text, pictures = _detached(variant.text, style)
    blanks, steps = "", ""
    for letter, part in lettered(variant):
        label = f"{letter}) {_plain(part.label)}"
        blanks += f"<p>{label} <small>({part.points} puan)</small>: {_blank(part)}</p>"
        steps += f"<p><b>{label}</b>: {_plain(part.hint)}<br>{part.worked}</p>"
    body = f"{_styled(text, style)}<p><small>{RULES}</small></p>{blanks}"
    field = _field(question, "questiontext", body, format="html")
    for file_name, picture in pictures.items():
        file = xml.SubElement(field, "file", name=file_name, path="/", encoding="base64")
        file.text = base64.b64encode(picture.encode()).decode()
    _field(question, "generalfeedback", _styled(steps, style), format="html")
    return question


def _blank(part: Part) -> str:
    """The practice page's own rules, in their order: in Moodle too, the first that fits wins."""
    options = (
        f"{'=' * (reply.state == 'right')}{_number(value)}:{_number(within[0])}"
        # Moodle decodes a feedback's entities once, and shows what is left as HTML.
        f"#{_plain(reply.message).replace('&', '&amp;')}"
        for value, within, reply in part.rules
    )
    return f"{{{part.points}:NUMERICAL:{'~'.join(options)}}}"


def _number(value: float) -> str:
    return f"{round(value, 6) + 0.0:f}".rstrip("0").rstrip(".")


def _plain(text: str) -> str:
    """As HTML, and with no sign that opens, parts or closes a blank."""
    return re.sub(r"[{}~\\]", lambda sign: f"&#{ord(sign[0])};", escape(text, quote=False))


def _detached(text: str, style: str) -> tuple[str, dict[str, str]]:
    """Drawings become attached files, which outlive Moodle's editor and its HTML cleaner."""
    pictures: dict[str, str] = {}

    def attach(found: re.Match[str]) -> str:
        name = f"sekil{len(pictures) + 1}.svg"
        own = style.replace(".soru ", "") + "svg:root { max-width: none; background: #fff }"
        pictures[name] = (
            f'<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif"{found[1]}>'
            f"<style>{escape(own)}</style>{found[2]}</svg>"
        )
        label = "".join(re.findall(r'aria-label="(.*?)"', found[1]))
        return (
            f'<p><img src="@@PLUGINFILE@@/{name}" alt="{label}" '
            'style="width: 100%; max-width: 480px"></p>'
        )

    return re.sub(r"<svg\b([^>]*)>(.*?)</svg>", attach, text, flags=re.DOTALL), pictures


def _styled(html: str, style: str) -> str:
    page = BeautifulSoup(f'<div class="soru">{html}</div>', "html.parser")
    sheet = re.sub(r"(?s)/\*.*?\*/|\n", "", style + AGAINST_THEME)
    for selector, rules in re.findall(r"([^{}]+)\{(.*?)\}", sheet):
        for tag in page.select(selector):
            tag["style"] = " ".join(f"{tag.get('style', '')} {rules}".split())
    # Moodle's XML reader drops a space that stands alone between two escaped signs.
    return re.sub(r"(?<=>) (?= *[<&])", "&#32;", str(page).replace("{", "&#123;"))
