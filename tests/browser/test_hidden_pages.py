"""A link that a script makes follows the menu, as those of the pages do."""

from playwright.sync_api import expect

from tests.browser.playground_driver import ADDRESS, Playground
from tests.browser.test_playground import AGE


def test_the_playground_sends_its_program_to_no_page_that_the_course_leaves_out(visit_warm):
    play = Playground(visit_warm(ADDRESS))
    hint = play.root.locator(".play-code .widget-hint")
    play.step()
    play.page.evaluate(AGE, 25)
    play.code()
    expect(hint.locator("a")).to_have_count(2)
    play.press("Kodu göster")
    gone = "nav a[href$='kendi-verin/'], nav a[href$='defterler/']"
    play.page.eval_on_selector_all(gone, "links => links.forEach((link) => link.remove())")
    play.code()
    expect(hint).to_contain_text("durur. Onu indirip defterlerin klasöründe")
    expect(hint.locator("a")).to_have_count(0)
