"""--format html, stepped through in headless Chromium."""
# release-only

import importlib.util
import json
import os
import shutil
import unittest

from harness import Case, records, run
from samples import CLASHING, HARDER, HARDER_SOLUTION

HAS_BROWSER = shutil.which("chromedriver") and importlib.util.find_spec("selenium")
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --window-size=1200,860""".split()


@unittest.skipUnless(
    HAS_BROWSER or os.environ.get("DEDOKU_NEEDS_ALL_TOOLS"),
    "needs chromium, chromium-driver and python3-selenium",
)
class Page(Case):
    @classmethod
    def setUpClass(cls):
        from selenium import webdriver

        options = webdriver.ChromeOptions()
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
        cls.browser = webdriver.Chrome(service=service, options=options)
        cls.addClassCleanup(cls.browser.quit)

    def open(self, *args, stdin="", place=""):
        page = self.write("page.html", run(*args, "--format", "html", stdin=stdin).stdout)
        self.browser.get("about:blank")
        self.browser.get_log("performance")
        self.browser.get(page.as_uri() + place)
        self.addCleanup(self.assert_quiet, page.as_uri())

    def assert_quiet(self, address):
        self.assertEqual(self.browser.get_log("browser"), [])
        log = self.browser.get_log("performance")
        events = [json.loads(entry["message"])["message"] for entry in log]
        asked = {
            event["params"]["request"]["url"]
            for event in events
            if event["method"] == "Network.requestWillBeSent"
        }
        self.assertEqual({url for url in asked if not url.startswith("data:")}, {address})

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.browser.execute_script(script, selector)

    def press(self, key):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.browser).send_keys(getattr(Keys, key, key)).perform()

    def test_the_arrow_keys_walk_through_every_step(self):
        self.open(HARDER)
        for step in records("--explain", HARDER)[0]["steps"]:
            self.assertEqual(self.texts("#description"), [step["description"]])
            self.assertEqual(len(self.texts("#board .strike")), len(step["eliminations"]))
            self.assertEqual(len(self.texts("#board .link")), len(step["links"]))
            self.press("RIGHT")
        self.assertEqual(self.texts("#title"), ["Solved"])
        self.assertEqual("".join(self.texts("#board .given, #board .entered")), HARDER_SOLUTION)

    def test_n_jumps_over_the_singles(self):
        self.open(HARDER)
        steps = records("--explain", HARDER)[0]["steps"]
        self.press("n")
        harder = next(step for step in steps[1:] if not step["technique"].endswith("-single"))
        self.assertEqual(self.texts("#description"), [harder["description"]])

    def test_find_shows_each_step_on_the_same_position(self):
        self.open("find", HARDER, place="#step=3")
        self.assertEqual(len(self.texts("#steps li")), len(records("find", HARDER)[0]["available"]))
        self.assertEqual(self.texts("#board .entered"), [])

    def test_a_small_hint_gives_nothing_away(self):
        self.open("hint", "--level", "where", HARDER)
        self.assertRegex(self.texts("#description")[0], "^Look at")
        self.assertEqual(self.texts("#board .ring, #board .entered"), [])

    def test_a_bad_puzzle_has_its_message(self):
        self.open(HARDER, CLASHING, "nonsense", place="#puzzle=2")
        self.assertIn("R1C1 and R1C7", self.texts("#verdict")[0])

    def test_a_label_stays_text(self):
        label = "</script><img src=x onerror=alert(1)><!--"
        self.open(stdin=f"{HARDER} # {label}\n")
        self.assertIn(label, self.texts("#verdict")[0])
        self.assertEqual(self.texts("img"), [])

    def test_it_fits_a_phone(self):
        phone = {"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": True}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.open(HARDER)
        width = self.browser.execute_script("return document.documentElement.scrollWidth")
        self.assertEqual(width, 360)
