"""Turns a page into a Jupyter notebook, and packs the notebooks with lesson_code into one zip."""

import base64
import io
import json
import posixpath
import re
import textwrap
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..palette import PAPER
from ..plot_style import matplotlibrc
from ..reading.turkish import slugify
from ..source import licence, needs, sources
from ..source.optional import Extra, extra_of
from ..source.page import is_lab, is_runnable, parse_page

FOLDER = "defterler"
ZIP = f"{FOLDER}/mlp-dersleri.zip"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
INSTRUCTIONS = "kilavuz/defterler.md"
SET_UP = """\
# Bu hücre yalnızca kurulumu denetler.
import importlib.util
import sys

if sys.version_info < (3, 11):
    raise SystemExit("Python 3.11 gerekiyor. Zip'teki BENIOKU.txt dosyasına bak.")
if not importlib.util.find_spec("lesson_code"):
    raise SystemExit(
        "lesson_code bulunamadı. Siteden, bütün defterlerin zip dosyasını "
        "indirip aç; bu defteri lesson_code klasörünün yanına koy."
    )"""
SET_UP_EXTRA = """
if not all(map(importlib.util.find_spec, {modules})):
    raise SystemExit("{title} bulunamadı. Kurulumu zip'teki BENIOKU.txt dosyasında.")"""

BOX = re.compile(r'^(!!!|\?\?\?\+?) \w+(?: "(.*)")?\n((?:\n| {4}.*\n)*)', re.MULTILINE)
# What speaks of the site's buttons and sliders: a box of class `sitede`, and a widget's prompts.
SITE_ONLY = re.compile(r'^!!! (?:\w+ sitede\b.*|example "Dene")\n(?:\n| {4}.*\n)*', re.MULTILINE)
LISTING = re.compile(r"^( *)```\{\.python .*\}$", re.MULTILINE)
CAPTION = re.compile(r"^( *)/// caption\n((?s:.*?))\n *///$", re.MULTILINE)
WIDGET = re.compile(r"^<div data-widget=.*>\n((?s:.*?))\n</div>$", re.MULTILINE)
CONTROLS = re.compile(r"^<div data-table=(?s:.*?)</div>$", re.MULTILINE)
CODE_OR_LINK = re.compile(
    r"```(?s:.*?)```|`[^`\n]*`|\[([^\]]*)\]\((?!https?:)([^)#\s]*)(#[^)\s]*)?\)"
)
HEADING = re.compile(r"```(?s:.*?)```|^#+ (.+)$", re.MULTILINE)


def address(uri: str) -> str | None:
    """Where the notebook of a page under docs/ is served, if the page has one."""
    if (is_runnable(uri) and uri != "index.md") or is_lab(Path(uri)) or uri == "sozluk.md":
        return f"{FOLDER}/{Path(uri).stem}.ipynb"
    return None


def file_names(uris: Iterable[str]) -> dict[str, str]:
    """What each notebook is saved as, by address. `uris` are the pages in the course's order."""
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for uri in uris:
        if served := address(uri):
            counts[folder := posixpath.dirname(uri)] += 1
            prefix = {"dersler": "{:02}-", "atolye": "atolye-{}-"}.get(folder, "")
            names[served] = prefix.format(counts[folder]) + posixpath.basename(served)
    return names


@dataclass(frozen=True)
class Notebook:
    """Made from a page's Markdown, with its directives expanded and without a lab's outputs."""

    markdown: str
    figures: Mapping[str, str]
    names: Mapping[str, str]

    def to_json(self) -> str:
        empty: dict[str, object] = {"execution_count": None, "outputs": []}
        cells = [
            {"cell_type": kind, "id": f"h{index}", "metadata": {}, "source": source}
            | (empty if kind == "code" else {})
            for index, (kind, source) in enumerate(pair for pair in self._cells() if pair[1])
        ]
        notebook = {"cells": cells, "metadata": {"kernelspec": KERNEL}}
        return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5}, ensure_ascii=False)

    def _cells(self) -> Iterator[tuple[str, str]]:
        """A block inside a box stays in its text, so that an answer is not given away."""
        lines = self.markdown.split("\n")
        # A listing's fence is ours, not an author's: the parser is shown one that it accepts.
        page = parse_page(LISTING.sub(r"\1```text", self.markdown), Path())
        done = 0
        for block in page.blocks:
            if not block.indent:
                yield "markdown", self._portable("\n".join(lines[done : block.line - 1]))
                yield from [("code", _set_up(extra_of(page)))] * (done == 0)
                yield "code", block.code.strip("\n")
                done = block.end
        yield "markdown", self._portable("\n".join(lines[done:]))

    def _portable(self, text: str) -> str:
        """Rewrite what only MkDocs understands."""
        text = LISTING.sub(r"\1```python", text + "\n")
        text = CAPTION.sub(r"\n\2", text)
        text = WIDGET.sub(r"\1\n\n*Bu şekil sitede etkileşimlidir.*", text)
        text = CONTROLS.sub("", text)
        text = BOX.sub(_box, SITE_ONLY.sub("", text))
        text = re.sub(r"(?<=\))\{ *[.#][^}]*\}", "", text)
        text = HEADING.sub(_anchored, text)
        return CODE_OR_LINK.sub(self._link, text).strip()

    def _link(self, found: re.Match[str]) -> str:
        label, target, anchor = found[1], found[2], found[3] or ""
        if not target:
            return found[0]
        if target.endswith(".svg"):
            # JupyterLab shows no SVG attachments, and its dark theme needs paper behind the ink.
            svg = self.figures[target.split("sekiller/")[1].removesuffix(".svg")]
            svg = svg.replace("<svg ", f'<svg style="background:{PAPER}" ', 1)
            return f"[{label}](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"
        # From a lesson or a lab, or else from a page at the top of docs/.
        notebook = address(posixpath.normpath(f"dersler/{target}")) or address(target) or ""
        return f"[{label}]({self.names[notebook]}{anchor})" if notebook in self.names else label


def _set_up(extra: Extra | None) -> str:
    if extra is None:
        return SET_UP
    return SET_UP + SET_UP_EXTRA.format(modules=json.dumps(extra.modules), title=extra.title)


def _box(found: re.Match[str]) -> str:
    marker, title, body = found[1], found[2] or "Not", textwrap.dedent(found[3]).strip()
    body = BOX.sub(_box, body + "\n").strip()
    if marker == "!!!":
        return textwrap.indent(f"**{title}**\n\n{body}", "> ", lambda _: True) + "\n\n"
    return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>\n\n"


def _anchored(found: re.Match[str]) -> str:
    """Jupyter makes other heading addresses than the site, whose addresses the links use."""
    return f'<a id="{slugify(found[1])}"></a>\n\n{found[0]}' if found[1] else found[0]


def pack(notebooks: Mapping[str, str], docs: Path) -> bytes:
    """The notebooks, by file name, in one folder beside the student's part of lesson_code."""
    files = {**notebooks, "matplotlibrc": matplotlibrc()}  # read from a notebook's own folder
    files[licence.NAME] = licence.of_package()
    if (docs / INSTRUCTIONS).is_file():
        text = (docs / INSTRUCTIONS).read_text(encoding="utf-8-sig")
        files["BENIOKU.txt"] = re.sub(r"```\w*\n|[`*]|\[|\]\(.*?\)", "", text)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in files.items():
            archive.writestr(f"mlp-dersleri/{name}", text)
        for path in needs.student_files():
            name = path.relative_to(sources.PACKAGE.parent).as_posix()
            archive.writestr(f"mlp-dersleri/{name}", path.read_bytes())
    return buffer.getvalue()


def download_links(uri: str, name: str, docs: Path) -> str:
    """The line under the title of a page whose notebook is saved as `name`."""
    up = "../" * uri.count("/")
    how = f" ([nasıl çalıştırılır?]({up}{INSTRUCTIONS}))" * (docs / INSTRUCTIONS).is_file()
    return (
        f'Bu sayfayı [Jupyter defteri olarak]({up}{address(uri)}){{ download="{name}" }} ya da '
        f"[bütün defterleri birden]({up}{ZIP}) indirebilirsin{how}.\n"
        "{ .defter data-search-exclude }"
    )
