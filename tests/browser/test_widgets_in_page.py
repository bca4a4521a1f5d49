"""What all widgets owe their page: lazy loading, a fallback, a steady layout and accessibility."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lesson_code.publish import palette
from tests.browser.driver import axe_faults, sampled, settled
from tests.browser.widget_driver import PAGES, PHONE, Widget

ROOT = Path(__file__).parents[2]
EAGER = ["start/widgets.js", "widgets/widgets.css"]
PLACED = [
    (path.relative_to(ROOT / "docs").with_suffix("").as_posix().removesuffix("index"), name)
    for path in sorted([ROOT / "docs/index.md", *ROOT.glob("docs/dersler/*.md")])
    for name in re.findall(r'<div data-widget="(\w+)"', path.read_text(encoding="utf-8"))
]


def assert_static(page, name):
    root = page.locator(f'[data-widget="{name}"]')
    expect(root.locator(".sekil--acik").first).to_be_visible()
    expect(root.locator("figcaption")).to_be_visible()
    expect(root.locator(".widget")).to_be_hidden()
    outer, caption = root.bounding_box(), root.locator("figcaption").bounding_box()
    assert caption["y"] + caption["height"] <= outer["y"] + outer["height"] + 1
    prompts = page.locator(f'[data-widget="{name}"] + .example')
    expect(prompts).to_have_count(1)
    expect(prompts).to_be_hidden()


def test_only_two_small_files_load_before_a_widget_is_near(visit, site):
    page = visit(PAGES["bowl"])
    page.wait_for_load_state("networkidle")

    def loaded():
        urls = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        found = (re.search(r"/(?:assets/(?=.*widgets)|veri/|vendor/d3/)(.*)", url) for url in urls)
        return sorted(match[1] for match in found if match)

    assert loaded() == EAGER
    sizes = [len(gzip.compress((site / "assets" / file).read_bytes())) for file in EAGER]
    assert sum(sizes) < 4000
    Widget(page, "bowl")
    assert [file for file in loaded() if ".json" in file] == ["bowl/0.1.json", "bowl/index.json"]


# The narrowest screen of each layout, and the least that each leaves to a plot.
@pytest.mark.parametrize(
    ("width", "height", "least"),
    [(360, 553, 125), pytest.param(704, 740, 160, marks=pytest.mark.slow)],
)
@pytest.mark.parametrize(("where", "name"), PLACED)
def test_a_widget_fills_the_room_kept_for_it(visit, where, name, width, height, least):
    keep = "window.heights = {}; addEventListener('DOMContentLoaded', () => {"
    keep += "for (const e of document.querySelectorAll('[data-widget]'))"
    keep += "heights[e.dataset.widget] = e.offsetHeight })"
    page = visit(where, init_script=keep, viewport={"width": width, "height": height})
    w = Widget(page, name)
    header = page.locator(".md-header").bounding_box()
    assert header["height"] + w.root.bounding_box()["height"] <= height
    assert w.root.evaluate("root => root.offsetHeight") == page.evaluate("heights")[name]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    spilling = w.root.locator(".widget, .widget div:not(.widget-plot)").evaluate_all(
        """all => all
            .filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2)
            .map(e => e.className)"""
    )
    assert spilling == []
    assert all(
        plot.bounding_box()["height"] > least for plot in w.root.locator(".widget-plot").all()
    )
    expect(w.root.locator("figure")).to_be_hidden()
    prompts = page.locator(f'[data-widget="{name}"] + .example')
    expect(prompts.locator(".admonition-title")).to_have_text("Dene")
    expect(prompts).to_be_visible()
    assert prompts.locator("li").count() in (2, 3)


@pytest.mark.parametrize("name", PAGES)
def test_without_javascript_the_static_figure_stands(visit, name):
    assert_static(visit(PAGES[name], java_script_enabled=False, **PHONE), name)


@pytest.mark.parametrize(
    ("file", "answer", "remedy"),
    [
        ("index.json", {"status": 404}, "Yeniden dene"),
        ("8.json", {"body": '{"loss": [0.7'}, "Yeniden dene"),
        ("d3.min.js", {"status": 503}, "Sayfayı yenile"),
        ("look.css", {"status": 404}, "Sayfayı yenile"),
    ],
)
def test_a_failed_load_leaves_the_static_figure_and_a_way_on(visit, file, answer, remedy):
    page = visit(PAGES["training"])
    page.route(f"**/{file}", lambda route: route.fulfill(**answer), times=1)
    w = Widget(page, "training", state="failed")
    expect(w.root.get_by_role("alert")).to_contain_text("yüklenemedi")
    assert_static(page, "training")
    assert page.faults
    page.faults.clear()
    w.button(remedy).dblclick()
    expect(w.root.locator(".widget")).to_have_count(1)
    expect(w.root.get_by_role("alert")).to_have_count(0)


def test_a_later_load_that_fails_keeps_the_figure_and_can_be_tried_again(visit):
    w = Widget(visit(PAGES["training"]), "training")
    w.page.route("**/3.json", lambda route: route.abort(), times=1)
    w.choose("Gizli nöron", "3")
    w.says("yüklenemedi")
    w.page.faults.clear()
    w.press("Yeniden dene")
    expect(w.root.locator("dd").first).to_be_visible()
    expect(w.root.get_by_role("radio", name="3")).to_be_focused()


def test_tab_stops_at_a_figure_that_has_not_loaded(visit):
    page, held = visit(PAGES["training"]), []
    page.route("**/training/index.json", lambda route: held.append(route))
    root = page.locator("[data-widget]")
    root.evaluate("""root => {
        root.before(document.createElement("button"));
        root.previousSibling.focus({ preventScroll: true });
    }""")
    with page.expect_request("**/training/index.json"):
        page.keyboard.press("Tab")
    expect(root).to_be_focused()
    held[0].continue_()
    expect(root.get_by_role("radio", name="8")).to_be_focused()


def test_a_slow_answer_hides_the_old_results_and_does_not_overwrite_a_later_choice(visit):
    w = Widget(visit(PAGES["training"]), "training")
    shown, held = w.root.locator("dd").all_inner_texts(), []
    w.page.route("**/3.json", lambda route: held.append(route))
    with w.page.expect_request("**/3.json"):
        w.choose("Gizli nöron", "3")
    w.says("Yükleniyor")
    w.choose("Gizli nöron", "8")
    with w.page.expect_request_finished(lambda request: request.url.endswith("/3.json")):
        held[0].continue_()
    w.page.evaluate("new Promise(done => setTimeout(done, 200))")
    w.shows(*shown)


def test_a_chart_outlasts_a_window_too_small_for_its_margins(visit):
    w = Widget(visit(PAGES["training"]), "training")
    size, curve = w.page.viewport_size, w.root.locator(".line.muted")
    drawn = curve.get_attribute("d")
    for viewport in ({"width": 100, "height": 100}, size):
        w.page.set_viewport_size(viewport)
        settled(w.page)
    assert w.page.faults == []
    expect(curve).to_have_attribute("d", drawn)


def test_a_page_can_choose_where_a_widget_starts(visit):
    page = visit(PAGES["bowl"])
    start = "(root, settings) => { Object.assign(root.dataset, settings) }"
    page.locator('[data-widget="bowl"]').evaluate(start, {"rate": "0.18", "beta": "0"})
    page.locator('[data-widget="optimizers"]').evaluate(start, {"rate": "7"})
    Widget(page, "bowl").shows("25 adım", "25 adım")
    Widget(page, "optimizers", state="failed")
    assert "7 is not one of 0.5, 2, 8, 16" in page.faults.pop()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", sampled(PAGES, "training"))
def test_a_widget_is_accessible_in_the_figures_colours_and_prints_as_its_figure(
    visit, name, scheme
):
    w = Widget(visit(PAGES[name], color_scheme=scheme, **PHONE), name)
    if name == "backprop":
        w.slide("İşlem", range(19), 11)
    assert axe_faults(w.page, f'[data-widget="{name}"]') == []
    for colour in ["ink", "muted", "faint", "paper", "blue", "orange", "green", "purple", "red"]:
        light = getattr(palette, colour.upper())
        wanted = palette.DARK[light] if scheme == "dark" else light
        expect(w.root.locator(".widget")).to_have_css(f"--{colour}", wanted)
    w.page.emulate_media(media="print")
    assert_static(w.page, name)
