import numpy as np
import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.support.wait import WebDriverWait

import aerobat
from benchmarks.browser import DRIVER, PROGRAM, chromium, emulate
from flightgear.local import install
from tests.conftest import Listener

pytestmark = pytest.mark.skipif(
    not (PROGRAM and DRIVER and install.find().data), reason="needs Chromium and FlightGear's data"
)


class Page:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def __getitem__(self, selector):
        return self.browser.find_element("css selector", selector)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def until(self, test):
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: test())

    def shows(self, name):
        self.until(lambda: self["#shown"].text.startswith(name) and self.all("#traces .line"))

    def open(self, path, width=1100, scheme="light"):
        emulate(self.browser, width, scheme)
        self.browser.get("about:blank")
        self.browser.get(path.as_uri())
        self.until(lambda: self.all("#sky .aircraft") and self.all("#traces .line"))

    def seek(self, row):
        self.run("scrubber.value = arguments[0]; scrubber.oninput()", int(row))

    def fin(self):
        """Where its tip is, as seen from behind: to the right, and up."""
        tip = self["#tail .body"].get_attribute("points").split()[6]
        return np.array(tip.split(","), float) * [1, -1]


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture
def page(browser):
    yield Page(browser)
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0


@pytest.fixture(scope="module")
def sloppy(tmp_path_factory):
    folder, options = tmp_path_factory.mktemp("sloppy"), {"pilot": "scripted", "sim": "embedded"}
    aerobat.record(folder, count=12, seed=3, style="sloppy", observer=Listener(), **options)
    return folder


@pytest.fixture(scope="module")
def both(sloppy):
    return aerobat.report(["loop", sloppy], sloppy / "both.html", flights=12, observer=Listener())


def test_the_scrubber_lights_the_named_state(page, both):
    page.open(both)
    page["#scrubber"].send_keys(Keys.HOME)
    assert page["#states .active"].text.startswith("1 dive")
    page["#scrubber"].send_keys(Keys.END)
    assert page["#states .active"].text.startswith("5 level")


def test_a_roll_rolls(page, tmp_path, listener):
    aerobat.evaluate("roll", flights=1, out=tmp_path, observer=listener)
    rolled = aerobat.load_flight(tmp_path / "roll-01.csv")["rolled_deg"]
    page.open(aerobat.report(["roll", tmp_path], tmp_path / "r.html", observer=listener))
    assert page.all("#sky .ideal")[0].get_attribute("d")
    for degrees, axis, sign in ((90, 0, 1), (180, 1, -1), (270, 0, -1)):
        page.seek(np.argmax(rolled > degrees))
        assert sign * page.fin()[axis] > 10


def test_a_turn_is_a_curve_and_the_aircraft_stays_upright(page, tmp_path, listener):
    page.open(aerobat.report("turn", tmp_path / "r.html", flights=1, observer=listener))
    right, up = page.fin()
    assert right > 8 and up > 0
    assert page.all("#sky .line")[0].rect["height"] > 150
    page["#scrubber"].send_keys(Keys.END)
    assert page.fin()[1] > 12


def test_takes_are_ranked_advised_and_flown_beside_an_autopilot(page, sloppy, listener):
    page.open(aerobat.report(sloppy, sloppy / "takes.html", observer=listener))
    takes = sorted(aerobat.debrief(sloppy, observer=listener), key=lambda take: -take["mark"])
    assert f"Best take: {takes[0]['name']}" in page["header"].text
    assert "Work on this first" in page["header"].text
    assert takes[0]["advice"][0]["text"] in page["#remarks"].text
    assert "The shipped autopilot" in page["#key"].text
    assert len(page.all("#sky .aircraft")) == 2 and len(page.all("#traces .line.other")) == 6


def test_every_flight_can_be_replayed_and_back_returns(page, both):
    page.open(both)
    first = page["#shown"].text
    page["[data-reveals=takes]"].send_keys(Keys.ENTER)
    last = page.all("#takes a")[-1]
    last.send_keys(Keys.ENTER)
    page.shows(last.text)
    page.all("#progress .spot")[0].click()
    page.until(lambda: not page["#shown"].text.startswith(last.text))
    page.browser.back()
    page.shows(last.text)
    page.browser.get("about:blank")
    page.browser.back()
    page.until(lambda: page.all("#takes a") and page["#shown"].text.startswith("loop-"))
    assert page["#shown"].text.split(":")[0] in page["#own option:checked"].text
    page.browser.back()
    page.shows(first)
    assert len(page.all("#starts .spot")) == len(page.all("#flights a")) == 12


def test_a_fault_is_marked_at_its_moment(page, both, sloppy, listener):
    takes = aerobat.debrief(sloppy, observer=listener)
    number, take = next((n, t) for n, t in enumerate(takes) if "peak_g" in t["faults"])
    page.open(both)
    page.run("location.hash = arguments[0]", 12 + number)
    page.shows(take["name"])
    next(x for x in page.all("#remarks li") if take["faults"]["peak_g"] in x.text).find_element(
        "tag name", "button"
    ).click()
    peak = aerobat.load_flight(sloppy / take["name"])["load_factor_g"].max()
    assert f"{peak:.1f} g" in page["#readout"].text
    assert page.all("#sky .pin")


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1100, "light")])
def test_it_fits_is_labelled_and_scrolls(page, both, width, scheme):
    page.open(both, width, scheme)
    assert page.run("return document.documentElement.scrollWidth") <= width
    assert page.run("return [...states.children].every((x) => x.scrollWidth <= x.clientWidth)")
    assert len(page.all(".chart .title")) == 2 * len(page.all(".chart")) == 16
    red = page.run("return getComputedStyle(document.body).backgroundColor")[4:].split(",")[0]
    assert (int(red) < 60) == (scheme == "dark")
    for selector in ("#sky", "#traces .chart", "#progress"):
        page.run("arguments[0].scrollIntoView({block: 'center'})", page[selector])
        before = page.run("return scrollY")
        wheel = ActionChains(page.browser)
        wheel.scroll_from_origin(ScrollOrigin.from_element(page[selector]), 0, 60).perform()
        page.until(lambda before=before: page.run("return scrollY") > before)
        assert page[selector].value_of_css_property("touch-action") == "auto"
