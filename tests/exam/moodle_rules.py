"""How Moodle reads and grades a bank of numerical cloze questions, restated from its source.

The rules are those of lib/xmlize.php, question/format/xml/format.php, filter/emoticon,
question/type/multianswer/questiontype.php and question/type/numerical. What our bank has no use
for is refused here, not imitated.
"""

import base64
import html
import re
from typing import NamedTuple
from xml.etree import ElementTree

from bs4 import BeautifulSoup

NUMBER = r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)"  # no other minus sign, and no plus
# What the filters for emoticons and TeX would replace: `tanh(h)` ends in a heart.
FILTERED = re.compile(r"\([hyn ]\)|[:;]\)|:\(|[:;8B^]-[()]|\\[(\[]|\$\$")


class Option(NamedTuple):
    fraction: int
    value: float
    tolerance: float
    feedback: str  # as the student reads it


class Blank(NamedTuple):
    weight: int
    options: list[Option]

    def grade(self, typed):
        """The marks and the feedback. The first option that is near enough decides."""
        value = read_number(typed)
        for option in self.options if value is not None else []:
            if abs(value - option.value) <= option.tolerance + 1e-14 * max(1, abs(option.value)):
                return self.weight * option.fraction, option.feedback
        return 0, ""


class Cloze(NamedTuple):
    name: str
    page: BeautifulSoup  # with an <input> for each blank
    blanks: list[Blank]
    general_feedback: str
    files: dict[str, bytes]


def read_number(typed):
    """Spaces go. One comma with no point is the decimal mark; other commas group thousands."""
    typed = typed.replace(" ", "")
    typed = typed.replace(",", "" if "." in typed or typed.count(",") > 1 else ".")
    found = re.match(rf"\+?{NUMBER}", typed)
    return float(found[0]) if found else None


def read_option(text):
    """`=` marks the right one. The feedback follows the first `#`, and is decoded once."""
    answer, _, feedback = text.partition("#")
    right, value, tolerance = re.fullmatch(f"(=?)({NUMBER}):({NUMBER})", answer).groups()
    feedback = html.unescape(feedback).replace("\\}", "}").replace("\\#", "#")
    shown = BeautifulSoup(f"<p>{feedback}</p>", "html.parser").text
    return Option(len(right), float(value), abs(float(tolerance)), shown)


def read_html(field):
    """The parser is handed the pieces between XML's entities, and drops those that are blank."""
    assert field.get("format") == "html"
    text = re.sub(r"(?<=[<>&])\s+(?=[<>&])", "", field.findtext("text"))
    assert not FILTERED.search(text)
    return text


def read_cloze(question):
    """A blank ends at the first `}`, and an option at the first `~`, that follows no backslash."""
    blanks = []

    def take(found):
        weight, kind, body = found.groups()
        assert kind == "NUMERICAL"
        options = list(map(read_option, re.split(r"(?<!\\)~", body)))
        assert any(option.fraction == 1 for option in options)  # or else the import stops
        blanks.append(Blank(int(weight or 1), options))
        return "<input>"

    field = question.find("questiontext")
    text = re.sub(r"(?s)\{([0-9]*):([A-Z_]+):(.*?)(?<!\\)\}", take, read_html(field))
    assert blanks
    assert not re.search(r"\{#[0-9]+\}", text)  # Moodle's own name for a blank's place
    return Cloze(
        question.findtext("name/text"),
        BeautifulSoup(text, "html.parser"),
        blanks,
        read_html(question.find("generalfeedback")),
        {f.get("path") + f.get("name"): base64.b64decode(f.text) for f in field.iter("file")},
    )


def read_bank(data):
    """The questions by category. A category takes those after it; `//` in its path is a slash."""
    quiz, bank = ElementTree.fromstring(data), {}
    assert quiz.tag == "quiz"
    for question in quiz:
        if question.get("type") == "category":
            context, *path = re.split("(?<!/)/(?!/)", question.findtext("category/text"))
            assert context == "$course$"
            current = bank.setdefault(tuple(name.replace("//", "/") for name in path), [])
        else:
            assert question.get("type") == "cloze"
            current.append(read_cloze(question))
    return bank
