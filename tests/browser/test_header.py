"""The menu, the keyboard and the light and dark themes."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP

LIGHT, DARK = "rgb(251, 247, 239)", "rgb(27, 24, 22)"


def test_the_theme_follows_the_device_until_a_reader_chooses(visitor):
    page = visitor(color_scheme="light")

    def shows(device, color):
        page.emulate_media(color_scheme=device)
        expect(page.locator("body")).to_have_css("background-color", color)
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", color)

    shows("dark", DARK)
    shows("light", LIGHT)
    for colors in ((DARK, DARK), (LIGHT, LIGHT), (DARK, LIGHT)):
        page.locator("[data-md-component=palette] label:visible").click()
        shows("dark", colors[0])
        shows("light", colors[1])


def test_a_stray_key_does_not_leave_the_page(visitor):
    page = visitor("gurps/firefights/flinch/", viewport=DESKTOP)
    page.evaluate("self.left = 0; location$.subscribe(() => left++)")
    for control in ("[type=radio]", "button", "summary", ".rb-scroll"):
        page.locator(f".md-content {control}:visible").first.focus()
        for key in "pn,.":
            page.keyboard.press(key)
    field = page.locator(".md-content [type=text]").first
    field.clear()
    field.press_sequentially("p.")
    expect(field).to_have_value("p.")
    assert page.evaluate("left") == 0
