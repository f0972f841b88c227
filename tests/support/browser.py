"""Fixtures that open a self-contained page in headless Chromium. Import both to use `open_page`."""

import shutil
from pathlib import Path

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """For one module only, since Playwright keeps an event loop running while it is open."""
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        pytest.skip(f"needs one of {', '.join(_NAMES)} on PATH")
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the dev extra")
    with api.sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser):
    """Opens a file as a Playwright page.

    The test fails if a page logs an error, raises, opens a dialog or asks for anything remote.
    """
    context = browser.new_context(offline=True)
    context.set_default_timeout(20_000)
    faults = []

    def note_message(message):
        if message.type in ("error", "warning"):
            faults.append(f"console: {message.text}")

    def note_dialog(dialog):
        faults.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    def note_request(request):
        is_page = request.is_navigation_request() and request.url.startswith("file:")
        if not (is_page or request.url.startswith("data:")):
            faults.append(f"request: {request.url}")

    def opened(path, width=1280, height=800):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.on("console", note_message)
        page.on("pageerror", lambda error: faults.append(f"exception: {error}"))
        page.on("dialog", note_dialog)
        page.on("request", note_request)
        page.goto(Path(path).resolve().as_uri())
        return page

    yield opened
    context.close()
    assert not faults
