from inspect import isfunction, signature

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import ADVICE, launch
from tests.e2e.tab_pool import TabPool
from tests.e2e.visitor import Visitor
from tests.sampling import sampled
from tests.servers import serving

DEVICES = ["touch", "mouse", "keyboard"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser(browser_type, browser_type_launch_args):
    found = launch(browser_type, **browser_type_launch_args)
    if found is None:
        pytest.fail(ADVICE)
    yield found
    found.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), "gridtrace --port $PORT", GRIDTRACE_SLOTS="4") as server:
        yield server.url


@pytest.fixture(scope="session")
def tab_pool(browser, site):
    return TabPool(browser, site)


@pytest.fixture
def visit(tab_pool, site):
    """Open an address with no history or storage. Any script error or policy violation fails the test."""
    tabs = []

    def open_(address, by="mouse", **options):
        size = {"width": 360, "height": 740} if by == "touch" else {"width": 1280, "height": 900}
        tabs.append(tab_pool.take(**{"viewport": size, "has_touch": by == "touch"} | options))
        tabs[-1].page.goto(address if address.startswith("http") else site + address)
        return Visitor(tabs[-1].page, by)

    yield open_
    faults = [fault for tab in tabs for fault in tab.log.faults]
    for tab in reversed(tabs):
        tab_pool.give_back(tab)
    assert faults == []


def pytest_generate_tests(metafunc):
    """A test that takes `by` runs with each device. A file's tests take turns at which one `make test` uses."""
    if takes_any_device(metafunc.function):
        siblings = list(filter(takes_any_device, vars(metafunc.module).values()))
        metafunc.parametrize("by", sampled(DEVICES, len(DEVICES), first=siblings.index(metafunc.function)))


def takes_any_device(test):
    if not (isfunction(test) and test.__name__.startswith("test_")):
        return False
    named = [mark.args[0] for mark in getattr(test, "pytestmark", []) if mark.name == "parametrize"]
    return "by" in signature(test).parameters and not any(names == "by" or "by" in tuple(names) for names in named)


@pytest.fixture
def phone(visit):
    return lambda address, **options: visit(address, "touch", viewport={"width": 390, "height": 720}, **options)
