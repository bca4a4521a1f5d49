"""Parses a page into Python blocks, directives and prose, for every other tool here."""

import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .errors import PageError

# An allow-list: Pygments has many names for Python, and pytest-codeblocks executes bash and sh.
LANGUAGES = ("python", "console", "text", "markdown", "yaml", "toml", "json")

# Also finds a fence behind a quote, list or definition marker, so that it can be refused.
FENCE = re.compile(
    r"(?P<lead>(?:[ \t>]|[-*+:] |\d+[.)] )*)(?P<ticks>`{3,}(?=[^`]*$)|~{3,})(?P<info>.*)"
)
DIRECTIVE = re.compile(r"(?P<indent> *)::: *(?P<name>\S+) *(?P<argument>.*)")
INLINE_CODE = re.compile(r"(`+).+?\1")
SKIP_MARK = re.compile(r"<!--[-\s]*pytest[-.]")
ORDINAL = re.compile(r" *\d+\. (adım|dönem|katman)")
ARROW = re.compile(r"#\s*→")
KEPT_KEY = re.compile(r" *<!-- *anahtar: *([0-9a-f]{12}(?:-\d+)?) *--> *")
# Inline code is matched too, so that a comment quoted in it is passed over.
GIVEN = re.compile(INLINE_CODE.pattern + r"|<!-- *verilen:(?P<numbers>(?s:.*?))-->")
ALT = re.compile(r'alt="(.*)"')


@dataclass(frozen=True)
class Block:
    """A Python block. `line` is that of its opening fence; `code` has lost `indent`.

    `kept_key` is from a line `<!-- anahtar: ... -->` right above the fence.
    """

    line: int
    code: str
    indent: str = ""
    kept_key: str = ""

    @property
    def bare(self) -> str:
        """The code without its arrows and blank lines."""
        lines = (line.partition("# →")[0].rstrip() for line in self.code.split("\n"))
        return "\n".join(filter(None, lines))

    @property
    def end(self) -> int:
        """The line of the closing fence."""
        return self.line + self.code.count("\n") + 1


@dataclass(frozen=True)
class Directive:
    """A line such as `::: source sigmoid`."""

    line: int
    name: str
    argument: str
    indent: str


@dataclass(frozen=True)
class Cell:
    """A cell of a lab. `line` is that of its `# %%`; `alt` describes the figure that it draws."""

    line: int
    source: str
    is_code: bool
    alt: str


@dataclass(frozen=True)
class Page:
    """`prose` has a line for each line of `text`, empty where that is code or a directive."""

    path: Path
    text: str
    prose: str
    blocks: tuple[Block, ...]
    directives: tuple[Directive, ...] = ()

    def expand(self, replacement: Callable[[Directive], str]) -> str:
        """The page's text with each directive replaced, and without the checker's comments."""
        lines = self.text.split("\n")
        for directive in self.directives:
            lines[directive.line - 1] = textwrap.indent(replacement(directive), directive.indent)
        for block in self.blocks:
            if block.kept_key:  # Markdown would put the comment and the block in one paragraph
                lines[block.line - 2] = ""
        # Left in, a comment would break up the formula, table or box that it stands beside.
        for index, line in reversed(list(enumerate(GIVEN.sub(_cut, self.prose).split("\n")))):
            if "\0" in line:
                rest = re.sub(r"(?<=\S) *\0+|\0+ *", "", line)
                lines[index : index + 1] = [rest] if rest.strip("> ") else []
        return "\n".join(lines)


def _cut(found: re.Match[str]) -> str:
    return found[0] if found["numbers"] is None else re.sub(r".+", "\0", found[0])


def blank(pattern: re.Pattern[str], text: str) -> str:
    """Spaces in place of each match, so that the rest keeps its lines and columns."""
    return pattern.sub(lambda found: re.sub(r".", " ", found[0]), text)


def is_lab(path: Path) -> bool:
    return path.suffix == ".py" and path.parent.name == "atolye"


def is_runnable(uri: str) -> bool:
    """Whether a reader can run the blocks of the page that has this path under docs/."""
    others = ("index.md", "giris.md", "python-ve-numpy.md", "kendi-verin.md", "bitirme-projesi.md")
    return uri in (*others, "gercek-bir-gpt.md") or uri.startswith("dersler/")


def read_page(path: Path) -> Page:
    """Read a Markdown page or a lab."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PageError(path, line, "this file is not UTF-8: save it as UTF-8") from None
    return parse_source(text, path)


def parse_source(text: str, path: Path) -> Page:
    return _parse_lab(text, path) if is_lab(path) else parse_page(text, path)


def parse_page(text: str, path: Path) -> Page:
    """Split Markdown up, refusing whatever would let code reach the site unchecked."""
    lines = text.split("\n")
    prose = [""] * len(lines)
    blocks, directives = [], []
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        bare = INLINE_CODE.sub("", line)
        if fence := FENCE.fullmatch(line.rstrip()):
            _check_spelling(fence, path, number)
            code = _fence_body(fence, numbered, path, number)
            if fence["info"] == "python":
                kept = KEPT_KEY.fullmatch(lines[number - 2])
                blocks.append(Block(number, code, fence["lead"], kept[1] if kept else ""))
        elif KEPT_KEY.fullmatch(line):
            if not "".join(lines[number : number + 1]).rstrip().endswith("```python"):
                raise PageError(path, number, "a key belongs on the line right above ```python")
        elif found := DIRECTIVE.fullmatch(line.rstrip()):
            directives.append(Directive(number, found["name"], found["argument"], found["indent"]))
        elif SKIP_MARK.search(bare):
            raise PageError(path, number, "every block runs as written: remove this pytest comment")
        elif ARROW.search(bare):
            raise PageError(path, number, "an arrow outside a ```python fence is never checked")
        elif ORDINAL.match(line) and not lines[number - 2].strip():
            raise PageError(path, number, r"this would render as list item 1: write `67\. dönem`")
        else:
            prose[number - 1] = line
    return Page(path, text, "\n".join(prose), tuple(blocks), tuple(directives))


def _check_spelling(fence: re.Match[str], path: Path, number: int) -> None:
    if fence["lead"].strip(" "):
        raise PageError(
            path, number, "start ```python on a line of its own, indented by spaces, in no quote"
        )
    if fence["ticks"][0] == "~" or fence["info"] not in LANGUAGES:
        raise PageError(
            path,
            number,
            f"the fence {fence[0].strip()} would not be checked: write exactly ```python for "
            f"Python, ```console for commands, or one of {', '.join(LANGUAGES[2:])}",
        )


def _fence_body(
    fence: re.Match[str], numbered: Iterator[tuple[int, str]], path: Path, start: int
) -> str:
    indent, ticks = fence["lead"], fence["ticks"]
    body = ""
    for number, line in numbered:
        if line.rstrip() == indent + ticks:
            return body
        if line.lstrip().startswith(ticks):
            break
        if line.strip() and not line.startswith(indent):
            raise PageError(path, number, f"this line is left of its fence, opened on line {start}")
        if fence["info"] != "python" and ARROW.search(line):
            raise PageError(path, number, "an arrow outside a ```python fence is never checked")
        body += line[len(indent) :] + "\n"
    raise PageError(path, start, f"this fence is not closed by {ticks} at the same indentation")


def lab_cells(text: str) -> list[Cell]:
    """A jupytext percent script, keeping line numbers, which jupytext's reader does not give."""
    lines = text.split("\n")
    starts = [i for i, line in enumerate(lines) if line.startswith("# %%")]
    cells = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        is_code = "[markdown]" not in lines[start]
        body = [line if is_code else line[2:] for line in lines[start + 1 : end]]
        alt = ALT.search(lines[start])
        cells.append(Cell(start + 1, "\n".join(body), is_code, alt[1] if alt else ""))
    return cells


def _parse_lab(text: str, path: Path) -> Page:
    written = text.split("\n")
    prose = [""] * len(written)
    blocks = []
    for cell in lab_cells(text):
        if cell.is_code:
            prose[cell.line - 1] = written[cell.line - 1].partition("alt=")[2]
            blocks.append(Block(cell.line, cell.source + "\n"))
        else:
            lines = cell.source.split("\n")
            prose[cell.line : cell.line + len(lines)] = lines
    markdown = parse_page("\n".join(prose), path)
    if markdown.blocks:
        raise PageError(path, markdown.blocks[0].line, "in a lab, Python goes in a `# %%` cell")
    return Page(path, text, markdown.prose, tuple(blocks), markdown.directives)
