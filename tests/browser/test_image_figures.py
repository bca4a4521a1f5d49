"""The drawing board and the code's plane, which train in the browser's Python."""

import json

from playwright.sync_api import expect

from lesson_code import last
from lesson_code.lessons.autoencoder import live as autoencoder
from lesson_code.lessons.convolution.pen import sample
from tests.browser.widget_driver import PAGES, Widget
from tests.exercises.answers import edited

TIED = edited("tied_layer")


def drag(w, surface, places):
    box, mouse = w.root.locator(surface).bounding_box(), w.page.mouse
    for i, (x, y) in enumerate(places):
        mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        if i == 0:
            mouse.down()
    mouse.up()


def test_the_board_stops_goes_on_and_reads_a_drawing_wherever_it_stands(visit_warm):
    w = Widget(visit_warm(PAGES["sketch"]), "sketch")
    answers = w.root.locator(".widget-verdict b")
    expect(answers).to_have_text(["3", "3"])  # recorded
    w.press("Ağı eğit")
    w.press("Durdur")
    expect(w.root).to_contain_text("Eğitim durdu")
    for stroke in sample("2"):
        drag(w, ".widget-pad svg", stroke)
    w.press("Sürdür")
    expect(w.root).to_contain_text("Ağlar eğitildi", timeout=180_000)
    expect(answers).to_have_text(["2", "2"])
    for name in ["Sağa kaydır", "Yukarı kaydır"] * 2:
        w.press(name)
    expect(w.root.locator("[aria-busy=true]")).to_have_count(0)
    expect(answers.last).not_to_have_text("2")
    expect(answers.first).to_have_text("2")
    w.press("Sil")
    expect(answers).to_have_text(["?", "?"])


def test_the_plane_runs_on_the_readers_layer_once_it_is_solved(visit_warm):
    w = Widget(visit_warm(PAGES["plane"]), "plane")
    mine = w.root.get_by_role("checkbox")

    def store(code):
        entry = json.dumps({"code": code, "solved": True})
        w.page.evaluate("e => localStorage['mlp-dersleri:1:exercises:tied_layer'] = e", entry)

    mine.click()
    expect(w.root).to_contain_text("alıştırmasını çöz")
    store(TIED.replace("first + second", "first"))  # spoiled after it was solved
    mine.check()
    expect(w.root).to_contain_text("Katmanın hata verdi", timeout=180_000)
    store(TIED)
    w.press("Yeniden dene")
    expect(w.root).to_contain_text("senin katmanınla", timeout=180_000)
    drag(w, ".widget-field", [(0.5, 0.5), (-0.1, -0.1)])  # past the corner
    w.page.keyboard.press("ArrowRight")
    code = autoencoder.view(last(autoencoder.history(TIED)), 0.02, 0, False)["code"]
    written = "({:.1f}; {:.1f})".format(*code).replace(".", ",").replace("-", "−")
    expect(w.root).to_contain_text(written)
