"""The one file that talks to MkDocs. Each hook hands plain text to a module beside it."""

import atexit
import gc
import json
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.templates import TemplateContext
from mkdocs.utils.yaml import yaml_load

from .browser import blocked_storage, editor, runnable, runtime
from .build import cache, jobs, labs, licences, site_folder, typeset, vendor
from .build.children import AT_A_TIME
from .pages import exercises, figures, notebooks, offered
from .pages.directives import Directives
from .reading import home, mentions, order
from .reading.course import MANUAL, Course, course_of
from .reading.glossary import read_glossary
from .reading.links import THEME, Reading
from .reading.outline import Outline
from .reading.turkish import slugify
from .source import sources
from .source.errors import BuildError, PageError
from .source.makers import makers
from .source.optional import extra_of
from .source.page import is_lab, is_runnable, parse_page, read_page

# Material's search code, which ours replaces: no page loads it.
THEMES_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
log = get_plugin_logger("mlp-dersleri")


@contextmanager
def _reported(where: str = "") -> Iterator[None]:
    """Ends the build with our message in place of a traceback."""
    try:
        yield
    except PageError as error:
        raise PluginError(str(error)) from None
    except BuildError as error:
        raise PluginError(f"{where}: {error}" if where else str(error)) from None


def read_course(config: Path) -> Course:
    """The outline in a mkdocs.yml, read as MkDocs reads it, but without loading the theme."""
    try:
        with config.open("rb") as file:
            settings = yaml_load(file)
    except ConfigurationError as error:
        raise BuildError(f"{config} okunamadı: {error}") from None
    if not settings.get("site_name"):
        raise BuildError(f"{config} içinde site_name eksik.")
    docs = config.parent / settings.get("docs_dir", "docs")
    return course_of(str(settings["site_name"]), settings.get("nav"), docs)


class LabFile(File):
    def is_documentation_page(self) -> bool:
        return True


class CoursePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        config.mdx_configs.setdefault("toc", {})["slugify"] = slugify
        config.theme.dirs.insert(0, str(THEME))

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the folder that it is given, so it is given one of its own."""
        self.folder = Path(config.site_dir)
        with _reported():
            site_folder.require_usable(self.folder)
        self.scratch = tempfile.TemporaryDirectory(prefix="mlp-dersleri-")
        config.site_dir = str(Path(self.scratch.name, "site"))

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        server.watch(str(sources.PACKAGE))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.formulas: dict[str, list[str]] = {}
        self.notebooks: dict[str, str] = {}
        with _reported():
            self.course = course_of(config.site_name, config.nav, Path(config.docs_dir))
        if self.course.hidden:
            log.info(f"nav listesinde olmadığı için sitede yok: {', '.join(self.course.hidden)}")
        for file in list(files):
            if file.src_uri.startswith(THEMES_SEARCH) or file.src_uri in self.course.hidden:
                files.remove(file)
        scripts = {file.src_uri: file for file in files if is_lab(Path(file.src_uri))}
        for uri, file in scripts.items():
            files.remove(file)
            files.append(LabFile(uri, file.src_dir, file.dest_dir, file.use_directory_urls))
        with _reported(), ThreadPoolExecutor(AT_A_TIME) as pool:
            self.glossary = read_glossary(Path(config.docs_dir, "sozluk.md"))
            self.reading = Reading(self.glossary)
            _add(files, config, {**vendor.site_files(), **licences.site_files()})
            _add(files, config, {**editor.site_files(), **runtime.site_files()})
            running = labs.run_all(pool, [Path(config.docs_dir, uri) for uri in scripts])
            wanted = makers()
            self.made = {maker.address for maker in wanted}
            self.figures, frames = jobs.produce_all(pool, wanted, Path(config.docs_dir))
            self.labs = dict(zip(scripts, running, strict=True))
        for lab in self.labs.values():
            self.figures |= lab.figures
        for name, svg in self.figures.items():
            _add(files, config, figures.figure_files(name, svg))
        _add(files, config, offered.served(frames, self.course.hidden_names))
        self.hidden_questions = offered.hidden_questions(frames, self.course.hidden_names)
        self.tasks = json.loads(frames[exercises.TEXTS].read_bytes())
        # Filled once the pages are read; listed now, so that links to them are checked.
        addresses = [notebooks.address(file.src_uri) for file in files.documentation_pages()]
        _add(files, config, dict.fromkeys([notebooks.ZIP, *filter(None, addresses)], ""))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> Navigation:
        """Splits the menu in two, and returns the students' part."""
        section = [item for item in nav if item.is_section and item.title == MANUAL]
        manual = [page for page in nav.pages if any(up in section for up in page.ancestors)]
        course = [page for page in nav.pages if page not in manual]
        for pages in (course, manual):
            for before, after in pairwise([None, *pages, None]):
                if before:
                    before.next_page = after
                if after:
                    after.previous_page = before
        self.notebook_names = notebooks.file_names(page.file.src_uri for page in nav.pages)
        first = [nav.homepage] if nav.homepage else []
        self.manual_menu = Navigation([*first, *section], [*first, *manual])
        self.outline = config.extra["outline"] = Outline(
            lessons=[page.url for page in course if page.file.src_uri in self.course.lessons],
            manual=[page.url for page in manual],
            other_names=config.extra.get("search_names", {}),
        )
        return Navigation([item for item in nav if item not in section], course)

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> str:
        path, uri = Path(page.file.abs_src_path or ""), page.file.src_uri

        def expand(text: str, notebook: bool = False) -> str:
            parsed = self.source if text == self.source.text else parse_page(text, path)
            text = parsed.expand(Directives(parsed, uri, self.glossary, self.tasks, notebook))
            if uri == "index.md":
                text = home.arranged(text, self.course)
            bridged = order.with_true_bridge(text, uri, self.course)
            if bridged != text and not notebook:
                log.info(f'{uri}: "Sırada ne var?" bölümü yeni sıraya uyduruldu.')
            return resolve(bridged)

        def resolve(text: str) -> str:
            with _reported(uri):
                return mentions.resolve(text, uri, self.course, self.hidden_questions)

        with _reported():
            # From the file first, so that a fault is reported at its own line.
            self.source = read_page(path)
            for error in figures.unmade(self.source, self.made):
                raise error
            self.reading.note_terms(self.source, page.url)
            for need in order.unmet_needs(self.source.prose, uri, self.course):
                log.info(need)  # a warning would fail the build, and the lecturer may mean it
            source = markdown
            if lab := self.labs.get(uri):
                markdown, source = lab.markdown, lab.without_outputs
            markdown = expand(markdown)
            if address := notebooks.address(uri):
                name = self.notebook_names.setdefault(address, Path(address).name)
                title = f"# {self.outline.numbered('', page.url)}"
                self.notebooks[address] = expand(source, notebook=True).replace("# ", title, 1)
                if uri != "sozluk.md":
                    links = notebooks.download_links(uri, name, Path(config.docs_dir))
                    markdown = markdown.replace("\n", f"\n\n{resolve(links)}\n", 1)
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        with _reported(page.file.src_uri):
            if is_runnable(page.file.src_uri):
                offer, extra = "", extra_of(self.source)
                if extra and (address := notebooks.address(page.file.src_uri)):
                    link = get_relative_url(address, page.url)
                    offer = runnable.offer(link, self.notebook_names[address], extra.not_in_browser)
                html = runnable.mark(html, self.source, instead=offer)
            html, self.formulas[page.url] = typeset.set_aside(html)
            page.title = self.outline.numbered(page.title or "", page.url)
            html = self.reading.add_page(self.outline.number_page(html, page.url), page.url)
            page.meta["search"] = {"exclude": True}  # every page downloads Material's own index
            return figures.show_in_both_themes(html, self.figures)

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        config.site_name = self.course.name.replace("<", "&lt;")  # the theme takes it for HTML
        glossary = files.src_uris["sozluk.md"]
        if glossary.page and glossary.page.content:
            glossary.page.content = self.reading.link_lessons(glossary.page.content, glossary.url)
        _add(files, config, self.reading.search_files(glossary.url, self.outline))
        made = {
            address: notebooks.Notebook(markdown, self.figures, self.notebook_names).to_json()
            for address, markdown in self.notebooks.items()
        }
        named = {self.notebook_names[address]: text for address, text in made.items()}
        _add(files, config, {**made, notebooks.ZIP: notebooks.pack(named, Path(config.docs_dir))})

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        if page.url in self.outline.manual:
            context["nav"] = self.manual_menu

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return blocked_storage.guard(typeset.put_back(output, self.formulas[page.url]))

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name == "sitemap.xml" and not config.site_url:
            return ""  # so it is not written: it would list nothing, and that is invalid
        return blocked_storage.guard(output)

    @event_priority(-100)  # after the plugins that write files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self.scratch, _reported():
            site_folder.install(Path(config.site_dir), self.folder)
        config.site_dir = str(self.folder)
        log.info(f"The site is in {self.folder}")
        cache.prune()
        atexit.register(gc.freeze)  # or Python, as it exits, spends a second freeing the pages


def _add(files: Files, config: MkDocsConfig, new: Mapping[str, Path | str | bytes]) -> None:
    for uri, source in new.items():
        if isinstance(source, Path):
            file = File.generated(config, uri, abs_src_path=str(source))
        else:
            file = File.generated(config, uri, content=source)
        if listed := files.get_file_from_path(uri):
            files.remove(listed)
        files.append(file)
