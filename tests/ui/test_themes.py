from itertools import combinations

import pytest

from minesweeper.engine.board import COVERED, EXPLODED, FLAG, MARK, SHOWN_MINE, WRONG_FLAG
from minesweeper.play.controls import Face
from minesweeper.storage.settings import THEME_NAMES
from minesweeper.ui.art import tiles
from minesweeper.ui.board.painter import Art
from minesweeper.ui.theme import CLASSIC, COLOUR_BLIND_SAFE, THEMES
from tests.support.colour import EYES, contrast, difference
from tests.support.driver import buttons
from tests.support.stored import store_in

# The least contrast for digits and text, and for flag, mine and cursor.
FLOORS = {"dark": (4.5, 3), "high-contrast": (7, 7), "colour-blind-safe": (4.5, 3)}


def choose(player, name):
    player.choose("Options", "Theme", THEMES[name].label.replace("&", ""))


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def test_every_theme_has_a_name_in_the_settings_and_a_floor_here():
    assert tuple(THEMES) == THEME_NAMES == ("classic", *FLOORS)


def test_the_measure_gives_the_known_figures():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_the_odds_and_the_coachs_marks_are_legible(name):
    theme, (for_text, for_marks) = THEMES[name], FLOORS.get(name, (4.5, 3))
    marks = (theme.hint, theme.floor), (theme.hint, theme.cover), (theme.safe, theme.paper)
    for eye in EYES if theme is COLOUR_BLIND_SAFE else ["typical"]:
        on_shades = [contrast(theme.ink, shade, eye) for shade in theme.risks]
        assert on_shades == sorted(on_shades, reverse=True)  # They are in order without colour too.
        assert min(on_shades) >= for_text
        assert [pair for pair in marks if contrast(*pair, eye) < for_marks] == []


@pytest.mark.parametrize("name", FLOORS)
def test_contrast(name):
    theme, (for_text, for_marks) = THEMES[name], FLOORS[name]
    text = [
        *((digit, theme.floor) for digit in theme.numbers),
        *(
            (theme.ink, ground)
            for ground in (theme.background, theme.cover, theme.paper, theme.note)
        ),
        (theme.error, theme.background),
        (theme.selected_ink, theme.selection),
        (theme.led_lit, theme.led_back),
        (theme.led_lit, theme.led_unlit),
    ]
    marks = [
        *(
            (mark, ground)
            for mark in (theme.flag, theme.ink, theme.cursor)
            for ground in (theme.cover, theme.floor)
        ),
        *((theme.cursor, ground) for ground in (theme.background, theme.paper)),
        (theme.exploded_mine, theme.explosion),
        (theme.safe, theme.cover),
        (theme.badge_flag, theme.highlight),
        (theme.smiley_ink, theme.smiley),
    ]
    for eye in EYES if theme is COLOUR_BLIND_SAFE else ["typical"]:
        assert [pair for pair in text if contrast(*pair, eye) < for_text] == []
        assert [pair for pair in marks if contrast(*pair, eye) < for_marks] == []


def test_colour_blind_digits_stay_apart_where_the_classic_ones_do_not():
    def closest(theme):
        return min(
            difference(*pair, eye) for pair in combinations(theme.numbers, 2) for eye in EYES
        )

    assert closest(CLASSIC) < 15 < 20 < closest(COLOUR_BLIND_SAFE)


def test_the_colour_blind_flag_is_unlike_a_1_in_shape_and_in_colour():
    theme = COLOUR_BLIND_SAFE
    pole, pennant = (shape.points[::2] for shape in tiles.flag(theme, tiles.cell_pen(1)))
    assert min(pole) < min(pennant) < max(pole) < max(pennant)  # A 1's stroke is to the left.
    assert min(difference(theme.flag, theme.numbers[0], eye) for eye in EYES) > 50


@pytest.mark.parametrize("name", THEMES)
def test_no_state_is_told_by_colour_alone(name):
    theme = THEMES[name]
    art = Art(theme, 1, str)
    drawings = [art.tile(tile) for tile in range(COVERED + 1)]
    drawings += [*map(art.face, Face), tiles.cursor(theme, 1)]
    if theme is CLASSIC:  # It keeps the original's red cell, which is also much darker.
        del drawings[EXPLODED]
        assert min(contrast(theme.explosion, theme.floor, eye) for eye in EYES) > 1.7
    assert len({tuple(shape.points for shape in each) for each in drawings}) == len(drawings)


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.pixels
def test_a_flag_and_the_rest_are_clearly_visible_on_the_screen(player, name):
    theme = THEMES[name]
    player.choose("Options", "Marks*")
    choose(player, name)

    def colours(shot, cell):
        x, y = player.layout.corner(cell)
        return {colour: n for n, colour in shot.crop((x + 3, y + 3, x + 21, y + 21)).getcolors()}

    for cell in ((3, 2), (3, 3), (3, 3)):
        player.click(cell, button=3)
    shot = player.screenshot(lambda shot: rgb(theme.ink) in colours(shot, (3, 3)))
    flag = colours(shot, (3, 2))
    assert set(flag) == {rgb(theme.flag), rgb(theme.ink), rgb(theme.cover)}
    assert min(flag.values()) >= 40
    assert contrast(theme.ink, theme.cover) > 7
    assert set(colours(shot, (2, 3))) == {rgb(theme.numbers[1]), rgb(theme.floor)}
    assert [player.game.tile(cell) for cell in ((3, 2), (3, 3))] == [FLAG, MARK]
    player.click((2, 2))
    shot = player.screenshot(lambda shot: rgb(theme.explosion) in colours(shot, (2, 2)))
    assert [player.game.tile(cell) for cell in ((3, 2), (3, 4))] == [WRONG_FLAG, SHOWN_MINE]
    assert rgb(theme.flag) in colours(shot, (3, 2))


def test_dialogs_menus_and_title_bars_follow_and_the_theme_is_kept(player, monkeypatch, tmp_path):
    bars, window = [], player.app
    monkeypatch.setattr(window.platform, "style_frame", lambda _, theme: bars.append(theme.is_dark))
    for name in ("dark", "classic"):
        theme = THEMES[name]
        bars.clear()
        window.notice.show(name)  # One that is already up must follow too.
        choose(player, name)
        player.choose("Game", "Custom*")
        entry, button = player.dialog.entries["width"], buttons(player.dialog)["OK"]
        assert (entry["background"], entry["foreground"]) == (theme.paper, theme.ink)
        assert (button["background"], player.dialog.body["background"]) == (
            theme.cover,
            theme.background,
        )
        assert window.status_bar.widget["background"] == theme.background
        if window.platform.draws_menus:
            assert str(player.menu("Game", "New")["background"]) == theme.background
        assert (len(bars) >= 2, set(bars)) == (True, {theme.is_dark})
        assert store_in(tmp_path).settings.theme == name
        player.keys("Escape")
