"""The one file that talks to pytest. It teaches pytest-codeblocks to check what blocks print.

Load it with `-p`: a conftest.py under tests/ would never see docs/. Each page runs in a
process of its own; another plugin reaches it by defining a function `before_page`.
"""

import io
from collections.abc import Generator, Iterator
from inspect import ismodule
from pathlib import Path
from typing import Any

import pytest
from pytest_codeblocks.main import extract_from_buffer
from pytest_codeblocks.plugin import MarkdownFile, TestBlock

from .build.produce import explain
from .checking.names import check_names
from .checking.outdated import outdated
from .checking.prose import check_prose, has_checked_prose
from .checking.runner import DEFAULT_LIMIT, PageRun
from .checking.settings import outdated_settings
from .checking.update import update_arrows
from .source.errors import BuildError, PageError
from .source.optional import reason_to_skip
from .source.page import Block, Page, is_lab, read_page

_running: dict[str, PageRun] = {}


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--update-outputs",
        action="store_true",
        help="rewrite each output comment to what the code prints",
    )
    parser.addoption(
        "--block-timeout",
        type=float,
        default=DEFAULT_LIMIT,
        metavar="SECONDS",
        help="how long one block may run (default: %(default)g)",
    )


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    collectors = yield
    if is_lab(file_path) or any(isinstance(collector, MarkdownFile) for collector in collectors):
        return [PageFile.from_parent(parent, path=file_path)]
    return collectors


class PageFile(pytest.File):
    """pytest-codeblocks' items for a page, and one more for the page as a whole."""

    page: Page | PageError

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self.page = read_page(self.path)
            if self.path.suffix == ".md":
                yield from self._blocks(self.page)
        except PageError as error:
            self.page = error  # WholePage reports it, so that other pages still run
        yield WholePage.from_parent(self, name="page")

    def _blocks(self, page: Page) -> Iterator[pytest.Item]:
        found = [b for b in extract_from_buffer(io.StringIO(page.text)) if b.syntax == "python"]
        for line in {b.lineno for b in found} ^ {b.line for b in page.blocks}:
            raise PageError(self.path, line, "pytest-codeblocks misreads this fence")
        for index, block in enumerate(found):
            arguments = (str(self.path), index, self.config.option.update_outputs)
            block.code = f"from {__name__} import check_block; check_block{arguments!r}"
            yield TestBlock.from_parent(self, name=f"line {block.lineno}", obj=block)

    def setup(self) -> None:
        if isinstance(self.page, Page):
            if reason := reason_to_skip(self.page):
                pytest.skip(reason)
            plugins = [plugin for _, plugin in self.config.pluginmanager.list_name_plugin()]
            modules = [p.__name__ for p in plugins if ismodule(p) and hasattr(p, "before_page")]
            _running[str(self.path)] = PageRun(self.page, self.config.option.block_timeout, modules)

    def teardown(self) -> None:
        if run := _running.pop(str(self.path), None):
            run.close()
            if self.config.option.update_outputs and self.path.suffix == ".md":
                settled = {b: r for b, r in run.recorded.items() if not _outdated(run, b)}
                update_arrows(self.path, settled)


class WholePage(pytest.Item):
    """Checks the fences' spelling, the names and the prose's numbers, and runs a lab's cells."""

    parent: PageFile

    def runtest(self) -> None:
        if isinstance(page := self.parent.page, PageError):
            raise page
        run, errors = _running[str(self.path)], list(check_names(page))
        if has_checked_prose(self.path):
            run.finish()
            errors += check_prose(page, run.backing)
            if self.config.option.update_outputs:
                errors += outdated_settings(page)
        if is_lab(self.path):
            errors += [
                PageError(self.path, block.line + arrow.line, "a lab shows its output: no arrows")
                for block, recorder in run.recorded.items()
                for arrow in recorder.arrows + recorder.misspelled
            ]
        _fail_on(sorted(errors, key=lambda error: error.line))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, PageError | BuildError | pytest.fail.Exception):
            return str(excinfo.value)
        return explain(excinfo.value, str(self.path))  # such as a fault in a tasks.py

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, "page check"


def check_block(path: str, index: int, update: bool) -> None:
    """What pytest-codeblocks executes in place of the page's block number `index`."""
    run = _running[path]
    block = run.page.blocks[index]
    try:
        recorder = run.through(block)
    except PageError as error:
        pytest.fail(str(error))
    if recorder.misspelled or not update:
        _fail_on([PageError(path, block.line + p.line, p.message) for p in recorder.problems()])
    _fail_on(_outdated(run, block))


def _outdated(run: PageRun, block: Block) -> list[PageError]:
    return (
        outdated(run.page, block, run.recorded[block]) if has_checked_prose(run.page.path) else []
    )


def _fail_on(errors: list[PageError]) -> None:
    if errors:
        pytest.fail("\n".join(map(str, errors)))
