"""The page, in a real browser. `open_page` fails a test on any error, dialog or request."""

import pytest
from playing import at_each_decision, varied_game

from mtg_env.replay import load_replay, record

NASTY = (
    "<script>alert(1)</script></script><!--<img src=x onerror=alert(2)>"
    "\"'`${alert(3)}$script{{x}}&amp;"
)


@pytest.fixture
def show(open_page, tmp_path):
    def opened(replay, player=None, **size):
        replay.save_html(tmp_path / "page.html", player)
        return open_page(tmp_path / "page.html", **size)

    return opened


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def step_until(page, selector):
    for _ in range(30):
        if page.locator(selector).count():
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(f"the page never shows {selector}")


def test_it_steps_through_the_board_the_stack_and_the_decisions(show, fight):
    page = show(record(fight))
    assert texts(page, ".options .words") == ["pass", "cast Lightning Bolt", "play Plains"]
    assert texts(page, ".taken .words") == ["pass"]
    assert texts(page, ".permanent:has-text('Thriving Rhino') .attached") == ["Giant Spectacle"]
    assert texts(page, ".counter") == ["1 +1/+1"]
    assert texts(page, ".tapped") == []

    step_until(page, ".stacked:has-text('targets face-down creature #4')")
    assert texts(page, ".tile.attacking.tapped .name") == ["Thriving Rhino"]
    assert texts(page, ".tile.attacking .stats") == ["5/5"]
    assert "blocking #2" in texts(page, ".link")
    assert texts(page, "#log .now p") == ["Lightning Bolt #7: targets face-down creature #4"]

    assert texts(page, ".tile.face-down .name") == ["Skinthinner"]
    page.click("#views button:has-text('player_0')")
    assert texts(page, ".tile.face-down .name") == ["face-down creature"]
    assert texts(page, ".seat-1 .hand .tile") == ["1 unknown"]
    assert page.locator(".stacked").count() == 1
    page.keyboard.press("v")
    assert texts(page, ".seat-1 .hand .name") == ["Mind Control"]

    page.click("#last")
    assert page.inner_text("#outcome").startswith("Unfinished")
    page.click(".seat-1 .pile:has-text('graveyard')")
    assert "Skinthinner" in texts(page, ".seat-1 .graveyard .name")
    page.keyboard.press("Home")
    assert page.inner_text("#position").startswith("1 /")
    assert page.is_hidden("#outcome")


def test_card_text_shows_on_hover_and_on_focus(show, fight):
    page = show(record(fight), 0)
    assert texts(page, "#views button") == ["player_0"]
    page.hover(".hand .tile:has-text('Lightning Bolt')")
    assert "deals 3 damage" in page.inner_text("#tip")
    page.keyboard.press("Escape")
    assert page.is_hidden("#tip")
    page.focus(".tile:has-text('Thriving Rhino')")
    assert "Rhino #2 \N{MIDDLE DOT} 5/5" in page.inner_text("#tip")


def test_four_players_fit_a_narrow_window_at_every_step(show):
    game = varied_game(1, "two-headed-giant")
    for _ in at_each_decision(game):
        if game.turn == 6:
            break
    page = show(record(game, ["W" * 300] * 4), width=360, height=700)
    page.select_option("#turn", "3")
    for key, turn in (("PageDown", 4), ("ArrowRight", 4), ("PageUp", 4), ("PageUp", 3)):
        page.keyboard.press(key)
        assert page.inner_text("#when b") == f"Turn {turn}"
    widest = page.evaluate("""() => Math.max(...record.views.slice(0, 2).flatMap((each) => {
        chooseView(each);
        return frames.map((_, place) => (go(place), document.documentElement.scrollWidth));
    }))""")
    assert widest <= 360
    assert texts(page, ".heading > .who") == ["player_2", "player_3", "player_1", "player_0"]


def test_passes_can_be_skipped(show, fight):
    page = show(record(fight))
    page.check("#skip")
    page.click("#next")
    assert texts(page, ".taken .words") == ["Thriving Rhino #2"]


def test_names_and_notes_stay_text(show, fight):
    page = show(record(fight, ["<script>", NASTY], NASTY))
    assert texts(page, ".player-name") == [NASTY, "<script>"]
    assert page.title() == f"Replay: <script> against {NASTY}"
    page.click("#last")
    assert texts(page, ".note") == [NASTY]
    assert page.locator("script").count() == 2
    assert page.locator("img").count() == 0


def test_every_string_of_a_foreign_file_stays_text(show, rewrite):
    def edit(data):
        stored = data["record"]
        stored["texts"] = [NASTY] * len(stored["texts"])
        stored["outcome"] = stored["format"] = NASTY
        for card in stored["cards"]:
            card |= dict.fromkeys(("name", "cost", "types", "text", "stats"), NASTY)
        for tile in stored["tiles"]:
            tile |= dict.fromkeys(("label", "stats", "text"), NASTY)
            tile |= {name: [NASTY] for name in ("marks", "counters", "links", "notes")}
        for choice in stored["choices"]:
            choice["text"] = NASTY

    page = show(load_replay(rewrite(edit)))
    step_until(page, ".stacked")
    page.hover(".stacked")
    assert texts(page, "#tip .title b") == texts(page, ".taken .words") == [NASTY]
    assert page.locator("script").count() == 2
    assert page.locator("img").count() == 0
