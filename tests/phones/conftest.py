import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.phones.phones import BROWSER_FLAGS, Hosted, Phone

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first paints no toolbars for each phone, so it takes much less time."""


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session, since Playwright keeps an event loop running in this thread."""
    program = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if program is None:
        pytest.skip("the phones' tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture
def new_phone(browser):
    """No phone may meet an error in its script, or break the content security policy."""
    phones = []

    def make(*details, **options):
        phones.append(Phone(browser, *details, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [complaint for phone in phones for complaint in phone.complaints] == []


@pytest.fixture
def host(home):
    tables = []

    def start(what, *options):
        tables.append(Hosted(home, what, *options))
        return tables[-1]

    yield start
    for table in tables:
        table.close()
