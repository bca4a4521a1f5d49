"""What all pages share, shown on one."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, assert_whole, serious_faults, settled


@pytest.mark.smoke
def test_formulas_are_set_in_katex_fonts(visit):
    page = visit("sozluk/")
    page.evaluate("document.fonts.ready")
    loaded = "[...document.fonts].filter(f => f.status === 'loaded').map(f => f.family)"
    assert "KaTeX_Math" in page.evaluate(loaded)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_menus_a_card_or_search_results(visit, scheme):
    page = visit("dersler/dogrulama/", color_scheme=scheme, reduced_motion="reduce")
    page.locator(".terim[role]").first.focus()
    assert serious_faults(settled(page), "#terim-karti, .md-sidebar, .md-header") == []
    page.get_by_role("textbox", name="Ara").fill("kayıp")
    page.wait_for_selector(".md-search-result__item")
    assert serious_faults(settled(page), ".md-search") == []


def test_the_copy_button_covers_no_code_on_a_phone(visit):
    page = settled(visit("dersler/egitim-dongusu/", **PHONE))
    gaps = page.eval_on_selector_all(
        "pre:has(> .md-code__nav):visible",
        """blocks => blocks.map((block) => {
            const text = new Range();
            text.selectNodeContents(block.querySelector("code"));
            const button = block.querySelector(".md-code__button").getBoundingClientRect();
            return text.getBoundingClientRect().top - button.bottom;
        })""",
    )
    assert min(gaps) >= 0


def test_a_suffix_stays_on_its_formulas_line_at_any_width(visit):
    page = settled(visit("dersler/geri-yayilim/"))
    apart = page.evaluate(
        """() => {
        const suffixed = [...document.querySelectorAll("p .katex")]
            .filter((formula) => /^['’.,]/.test(formula.nextSibling?.data ?? ""));
        const apart = new Set(suffixed.length ? [] : ["no formula has a suffix"]);
        for (let width = 280; width < 700; width += 20) {
            document.querySelector("article").style.width = `${width}px`;
            for (const formula of suffixed) {
                const suffix = new Range();
                suffix.setStart(formula.nextSibling, 0);
                suffix.setEnd(formula.nextSibling, 1);
                const end = formula.querySelector(".katex-html").lastChild.getBoundingClientRect();
                if (suffix.getBoundingClientRect().left < end.right - 1)
                    apart.add(formula.parentElement.textContent);
            }
        }
        return [...apart];
    }"""
    )
    assert apart == []


@pytest.mark.parametrize(
    ("address", "output"),
    [("dersler/dogrulama/", ".ok"), ("atolye/spam-suzgeci/", ".language-text code")],
)
def test_a_long_output_scrolls_with_its_block_and_the_edge_says_so(visit, address, output):
    page = visit(address, **PHONE)
    line = page.locator(output).first
    line.evaluate("line => line.replaceChildren('0.5')")
    height = line.bounding_box()["height"]
    line.evaluate("line => line.append(' 0.5'.repeat(40))")
    assert line.bounding_box()["height"] == height
    box = line.locator("xpath=ancestor-or-self::code")
    box.evaluate("box => box.scrollTo(20, 0)")
    expect(box).to_have_attribute("data-more", "")
    box.evaluate("box => box.scrollTo(box.scrollWidth, 0)")
    expect(box).not_to_have_attribute("data-more", "")


def test_from_a_folder_the_site_reads_page_to_page_and_says_what_needs_a_server(browser, site):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        page.get_by_role("link", name="İlk derse başla").click()
        page.locator(".md-footer__link--next").click()
        page.locator(".md-nav--primary").get_by_role("link", name="Geri yayılım").click()
        page.wait_for_url((site / "dersler/geri-yayilim/index.html").as_uri())
        expect(page.get_by_role("note")).to_contain_text("python3 sunucu.py")
        assert_whole(settled(page))
        assert page.locator(".sekil--acik:not(details *):not(:visible)").count() == 0
        assert page.evaluate("document.fonts.load('italic 1em KaTeX_Math').then(f => f.length)")
        links = page.eval_on_selector_all("a[href]", "all => all.map(a => a.href.split('#')[0])")
        assert [link for link in links if link.startswith("file:") and link.endswith("/")] == []
        for address in (".", "sinava-hazirlik", "odev", "oyun-alani"):
            page.goto((site / address / "index.html").as_uri())
            text = page.locator("article").inner_text()
            assert "sunucuyla açınca" in text and "JavaScript" not in text
