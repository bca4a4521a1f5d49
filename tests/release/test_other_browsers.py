"""What a reader does most, once in Firefox and once in WebKit. Chromium has the full tests."""

from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from lesson_code.exercises import EXERCISES
from lesson_code.lessons.convolution.pen import sample
from lesson_code.publish.checking.arrows import Recorder
from lesson_code.publish.source.page import read_page
from tests.browser.driver import DOCS
from tests.browser.widget_driver import PAGES
from tests.release.other_browsers import firefox, proxy_for, webkit

LESSON = "dersler/geri-yayilim/"
PATIENCE = 120  # seconds
# The editor scrolls to its cursor a frame after a key, and a click must not race with that.
CENTRE = """const [element, done] = arguments;
const frame = () => new Promise(requestAnimationFrame);
frame().then(frame).then(() => element.scrollIntoView({block: "center"})).then(frame).then(done);"""


class Reader:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def visit(self, address):
        self.driver.get(self.url + address)

    def until(self, condition, what):
        # A page may replace an element while it is being looked up, as search does at each key.
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.centred(self.until(lambda: self.all(selector), selector)[0])

    def centred(self, element):
        self.driver.execute_async_script(CENTRE, element)
        return element

    def press(self, root, label):
        within, named = self.find(root), f".//button[. = '{label}']"
        button = self.until(lambda: within.find_element(By.XPATH, named), label)
        self.centred(button).click()

    def write(self, root, keys):
        """Replaces the code in an open editor, key by key."""
        self.find(f"{root} .cm-content").click()
        select_all = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a")
        select_all.key_up(Keys.CONTROL).perform()
        ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def pixels(self, selector):
        """Cut from a picture of the window, which both drivers take alike."""
        place = "return arguments[0].getBoundingClientRect().toJSON()"
        box = self.driver.execute_script(place, self.find(selector))
        top, bottom, left, right = (max(0, int(box[s])) for s in ("top", "bottom", "left", "right"))
        return imread(BytesIO(self.driver.get_screenshot_as_png()))[top:bottom, left:right, :3]

    def result(self, root):
        parts = f"{root} output[aria-busy=false] > *"
        self.find(parts)
        return "\n".join(part.get_property("textContent").rstrip() for part in self.all(parts))


@pytest.fixture(scope="module", params=[firefox, webkit])
def session(request, site):
    with proxy_for(site) as proxy, request.param(proxy) as driver:
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        driver.set_window_size(1280, 900)
        yield Reader(driver, proxy.url)


@pytest.fixture
def reader(session):
    yield session
    session.driver.execute_script("localStorage.clear()")


def test_a_lesson_has_its_formulas_and_figures(reader):
    reader.visit(LESSON)
    assert reader.find(".katex-display .katex-html").size["height"] > 10
    fonts = reader.driver.execute_script("""return document.fonts.ready.then((fonts) =>
        [...fonts].filter((font) => font.status === "loaded").map((font) => font.family))""")
    assert "KaTeX_Math" in " ".join(fonts)
    widths = reader.driver.execute_script("""return Promise.all(
        [...document.querySelectorAll("article img")].map(async (image) => {
            image.loading = "eager";
            await image.decode();
            return image.naturalWidth;
        }))""")
    assert widths and all(widths)


@pytest.mark.parametrize("name", PAGES)
def test_a_widget_is_drawn_in_colour_and_is_no_black_box(reader, name):
    reader.visit(PAGES[name])
    reader.find(f"[data-widget={name}]")
    root = f"[data-widget={name}][data-state=ready] .widget"
    reader.until(lambda: np.mean(np.ptp(reader.pixels(root), axis=-1) > 0.2) > 0.001, "colour")
    # An SVG shape that has lost its rule is filled with black, which the palette lacks.
    assert np.mean(reader.pixels(root).max(axis=-1) < 0.05) < 0.001


def test_a_digit_drawn_with_the_mouse_is_read(reader):
    root = "[data-widget=sketch]"
    reader.visit(PAGES["sketch"])
    reader.find(root)
    reader.press(f"{root}[data-state=ready]", "Ağı eğit")
    reader.until(lambda: "Ağlar eğitildi" in reader.find(root).text, "the training's end")
    pad, hand = reader.find(f"{root} .widget-pad svg"), ActionChains(reader.driver, duration=10)
    for stroke in sample("2"):
        first, *rest = (np.array(stroke) - 0.5) * pad.size["width"]
        hand.move_to_element_with_offset(pad, *first).click_and_hold()
        for point in rest:
            hand.move_to_element_with_offset(pad, *point)
        hand.release().perform()
    reader.until(lambda: [b.text for b in reader.all(".widget-verdict b")] == ["2", "2"], "a 2")


def test_a_homework_is_opened_and_tried(reader):
    reader.visit("odev/")
    notebook = DOCS.parent / "tests/exam/data/odev-v1.json"
    reader.find("[data-homework] input[type=file]").send_keys(str(notebook))
    reader.press("[data-homework] section", "Kodu yaz")
    reader.write("[data-homework] section", "def aktivasyon(*given): return 0, 0, 0")
    reader.press("[data-homework] section", "Örnekte dene")
    assert "✗ dZ" in reader.result("[data-homework] section")


def test_a_block_prints_what_its_page_says(reader):
    source = DOCS / f"{LESSON.rstrip('/')}.md"
    claimed = [arrow.value for arrow in Recorder(read_page(source).blocks[0].code, "").arrows]
    reader.visit(LESSON)
    reader.press("[data-block]", "Çalıştır")
    *printed, verdict = reader.result("[data-block]").split("\n")
    assert claimed and printed == claimed
    assert verdict.startswith("✓")


def test_an_edit_survives_a_reload(reader):
    reader.visit(LESSON)
    reader.press("[data-block]", "Düzenle")
    reader.write("[data-block]", "answer = 6 * 7")
    reader.driver.refresh()
    assert reader.find("[data-block] .cm-content").text == "answer = 6 * 7"


def test_an_exercise_tells_wrong_from_right(reader):
    root = "[data-exercise=descent_step]"
    reader.visit(f"dersler/{EXERCISES['descent_step'].lesson}/")
    reader.press(root, "Kodu yaz")
    for sign, verdict in [("+", "✗ İşaret ters"), ("-", "✓ Doğru!")]:
        reader.write(root, f"def descent_step(w, grad, lr): return w {sign} lr * grad")
        reader.press(root, "Denetle")
        assert reader.result(root).startswith(verdict)


def test_search_finds_a_lesson(reader):
    reader.visit(LESSON)
    box = reader.find(".md-search__input")
    box.click()
    box.send_keys("ilklendirme")
    first = ".md-search-result__item:first-child a[href*='dersler/ilklendirme/']"
    assert reader.until(lambda: reader.all(first), first)


def test_the_playground_trains_and_paints_the_regions(reader):
    root = "[data-widget=playground]"
    reader.visit("oyun-alani/")
    reader.press(f"{root}[data-state=ready]", "Başlat")
    counter = reader.find(f"{root} [data-epoch]")
    reader.until(lambda: int(counter.get_attribute("data-epoch")) > 20, "twenty epochs")
    pixels = reader.pixels(root)
    assert np.mean(pixels.max(axis=-1) < 0.05) < 0.001
    assert np.mean(np.ptp(pixels, axis=-1) > 0.15) > 0.05
