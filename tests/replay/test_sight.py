"""Games that a player cannot tell apart give that player the same text and the same page."""

import random
import re

import pytest
from playing import at_each_decision, state_of, varied_game

from mtg_env import Game, cards
from mtg_env.encoding.board import event_text, events_since, lists_text
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import HIDDEN_ZONES
from mtg_env.replay import record
from mtg_env.replay.frames import tiles_in
from mtg_env.replay.tables import unpacked
from mtg_env.scenario.starts import game_from
from mtg_env.state.history import HISTORY
from mtg_env.state.match import Match


def assert_alike_only_to(viewer, first, second):
    one, other = record(first), record(second)
    assert one.text() != other.text()
    assert one.text(viewer) == other.text(viewer)
    assert one.text(viewer, turn=first.turn) == other.text(viewer, turn=first.turn)
    assert one.html(viewer) == other.html(viewer)


def _turn_against(hand, morph, library):
    """A casts Mind Rot and attacks with a crowd, while B declines whatever B can."""
    hidden = {"hand": hand, "library": library}
    players = {
        "A": {"hand": ["Mind Rot"], "battlefield": ["3 Swamp", "9 Gearshift Ace"]},
        "B": {**hidden, "battlefield": ["Mountain", {"card": morph, "face_down": True}]},
    }
    game = game_from({"name": "secrets", "players": players})
    while game.turn < 4 or game.decision.player != 0:
        offered = [str(option) for option in game.decision.options]
        wanted = ("cast Mind Rot", "player_1", "Gearshift") if game.decision.player == 0 else ()
        game.step(next((i for i, text in enumerate(offered) if text.startswith(wanted)), 0))
    return game


def test_holding_an_instant_or_being_asked_what_to_discard_does_not_show():
    quiet = _turn_against(["3 Island"], "Skinthinner", ["Island"])
    busy = _turn_against(["2 Island", "Lightning Bolt"], "Willbender", ["Shock"])
    assert busy.decisions_made > quiet.decisions_made + 10
    assert_alike_only_to(0, quiet, busy)


def test_a_question_in_the_middle_of_casting_does_not_show(take):
    def casting(*others):
        players = {"A": {}, "B": {"hand": ["Cathartic Reunion", *others]}}
        players["B"]["battlefield"] = ["2 Mountain"]
        game = game_from({"name": "a cost", "start": {"active": "B"}, "players": players})
        take(game, "cast Cathartic Reunion")
        while game.decision.kind == "spend":
            take(game, "Island")
        return game

    unasked, asked = casting("3 Island"), casting("2 Island", "Swamp")
    assert asked.decisions_made > unasked.decisions_made
    assert_alike_only_to(0, unasked, asked)


def _moment(game):
    state, decision = state_of(game), game.decision
    where = (state.turn, state.step, state.happenings, state.serial, len(state.stack))
    return where, decision.player, str(decision)


def _played(game, turns):
    """Each choice but a pass, and words that hold the name of every card that has mattered."""
    rng, script, seen = random.Random(game.seed), [], set()
    state = state_of(game)
    while not game.is_over and game.turn < turns:
        index = 0 if game.turn == 0 else rng.randrange(len(game.decision.options))
        if (text := str(game.decision.options[index])) != "pass":
            script.append((_moment(game), text))
        game.step(index)
        seen |= {text, str(game.view(0)).removeprefix(lists_text(state, 0))}
        seen |= set(map(event_text, events_since(state, max(0, state.happenings - HISTORY))))
    seen |= {each.card.name for each in state.objects if not each.zone & HIDDEN_ZONES}
    return script, " ".join(seen)


@pytest.mark.parametrize(
    ("format", "decks"),
    [
        ("duel", ["tempo-morph", "red-green-energy"]),
        ("duel", ["slivers", "wither-and-unearth"]),
        ("free-for-all", ["simic-infect", "red-white-vehicles", "zombie-amplify"]),
    ],
)
def test_swapping_the_cards_that_were_never_seen_changes_nothing(format, decks):
    game = Game(decks, 11, format=format)
    script, seen = _played(game, 11)
    match, shock = state_of(game).match, cards.find("Shock")
    own, *others = match.decks
    swapped = [tuple(card if card.name in seen else shock for card in deck) for deck in others]
    twin = game_on(Timeline(Match((own, *swapped), format=match.format), 11, -1))
    while twin.turn < 11 or twin.decision.player != 0:
        is_scripted = script and script[0][0] == _moment(twin)
        offered = [str(option) for option in twin.decision.options]
        twin.step(offered.index(script.pop(0)[1]) if is_scripted else 0)
    while game.decision.player != 0:
        game.step(0)
    assert not script
    assert_alike_only_to(0, game, twin)


@pytest.mark.parametrize(("format", "number"), [("duel", 3), ("two-headed-giant", 6)])
def test_a_frame_shows_the_cards_and_options_of_the_players_own_view(format, number):
    game, views = varied_game(number, format), []
    for _ in at_each_decision(game, number):
        if game.decisions_made == 200:
            break
        if game.decision.player == 1:
            views.append(str(game.view(1)))
    frames = [frame for frame in unpacked(record(game)._record, 1) if frame.asked]
    frames = [frame for frame in frames if frame.asked.taken >= 0]
    for frame, view in zip(frames, views, strict=True):
        shown = [tile.card.name for zone in frame.zones.values() for tile in tiles_in(zone)]
        assert all(name in view for name in shown)
        assert re.findall(r"(-?\d+) life,", view)[-1] == str(frame.standings[1].life)
        assert all(f"] {option.text}" in view for option in frame.asked.options)


def test_each_view_has_its_own_secrets_and_no_others(fight):
    replay = record(fight)
    for show in (replay.text, replay.html):
        views = [show(0), show(1), show(None)]
        assert ["Plains" in view for view in views] == [True, False, True]
        assert ["Mind Control" in view for view in views] == [False, True, True]
    assert "(decision" not in replay.text(0)
    assert "[Skinthinner]" not in replay.text(0)
    assert "[Skinthinner]" in replay.text(1)
