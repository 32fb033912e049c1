"""Firefox and WebKit, from the programs on the path. Given its driver, Selenium fetches none."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from benchmarks.chromium import PHONE, Host

# What Firefox would otherwise send past the proxy.
FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"{names[0]} is missing. docs/manual/code.md lists what `make engines` needs.", pytrace=False
    )


def firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.proxy = program("firefox-esr", "firefox"), proxy
    options.preferences.update(FIREFOX)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(proxy):
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="session")
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request, host):
    """Its proxy is the site's own server, which forwards nothing, so it cannot call home."""
    here = f"127.0.0.1:{host.server_port}"
    with request.param(Proxy({"httpProxy": here, "sslProxy": here, "noProxy": ["127.0.0.1"]})) as driver:
        driver.set_window_size(PHONE["width"], PHONE["height"] + 100)  # Each browser has a narrowest window.
        yield driver
