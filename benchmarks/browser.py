"""A headless Chromium that asks nothing of the network."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.webdriver import WebDriver

PROGRAM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")


def chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = PROGRAM or ""
    quiet = ["background-networking", "component-update", "sync", "quic"]
    root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    for argument in ["--headless", *root, *(f"--disable-{name}" for name in quiet)]:
        options.add_argument(argument)
    return WebDriver(options, webdriver.ChromeService(DRIVER))


def emulate(browser: WebDriver, width: int, scheme: str = "light") -> None:
    size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width < 500}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
