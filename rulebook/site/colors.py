"""Each game's accent: its own color, made as much darker or lighter as text needs."""

from collections.abc import Iterable
from colorsys import hls_to_rgb, rgb_to_hls

from rulebook.library.games import Game

# Relative luminances that keep WCAG's contrast of 4.5 on every background in theme.css.
LIGHTEST_ON_PAPER = 0.135
DARKEST_AT_NIGHT = 0.42


def stylesheet(games: Iterable[Game]) -> str:
    """For screens only, so that print keeps its black."""
    rules = []
    for game in games:
        if game.color:
            mark = f'[data-game="{game.key}"]'
            places = f":is(.md-content:has(:is(.rb-kicker, .rb-screen){mark}), .rb-directory{mark})"
            rules += [
                f"{places} {{ --accent: {shade(game.color, 0, LIGHTEST_ON_PAPER)}; }}",
                f'[data-md-color-scheme="slate"] {places} {{ --accent: {shade(game.color, DARKEST_AT_NIGHT, 1)}; }}',
                f'[data-md-color-primary="custom"] {places} {{ --md-typeset-a-color: var(--accent); }}',
                f'[data-md-color-accent="custom"] {places} {{ --md-accent-fg-color: var(--accent); }}',
            ]
    return "\n".join(["@media screen {", *rules, "}\n"])


def shade(color: str, low: float, high: float) -> str:
    """The nearest color of the same hue whose luminance is in a range."""
    hue, given, saturation = rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(color[1:])))
    lightnesses = sorted([given, *(n / 100 for n in range(101))], key=lambda one: abs(one - given))
    shades = (bytes(round(part * 255) for part in hls_to_rgb(hue, one, saturation)) for one in lightnesses)
    return "#" + next(one for one in shades if low <= _luminance(one) <= high).hex()


def _luminance(rgb: bytes) -> float:
    red, green, blue = (n / 255 / 12.92 if n <= 10 else ((n / 255 + 0.055) / 1.055) ** 2.4 for n in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
