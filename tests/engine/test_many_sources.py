"""The work of a step grows no faster than the number of alike sources of mana."""

import sys

import pytest
from observed import answer, position, put
from playing import options, state_of

from mtg_env import is_compiled
from mtg_env.language.nodes.changes import BonusMana
from mtg_env.language.terms import Color, Status, Zone
from mtg_env.language.words import (
    CREATURE,
    SACRIFICE_THIS,
    TAP,
    X,
    activated,
    artifact,
    creature,
    enchantment,
    gain_life,
    mana,
    sacrificing,
    sorcery,
    static,
    taps_for,
)
from mtg_env.mechanics.convoke import CONVOKE

DRYAD = creature("Dryad", "{G}", "Dryad", 1, 1, taps_for("WUBRG"))
TWIN = creature("Twin", "{G}", "Dryad", 1, 1, taps_for("RG", 2))
SPAWN = creature("Spawn", "{0}", "Eldrazi", 0, 1, taps_for("G", cost=SACRIFICE_THIS))
BOUNTY = enchantment("Bounty", "{0}", static(CREATURE, BonusMana(Color.GREEN)))
SPELL = put(sorcery("Spell", "{X}{G}", gain_life(X)), 0, Zone.HAND)
CHORUS = put(sorcery("Chorus", "{X}{G}", gain_life(X), CONVOKE), 0, Zone.HAND)
ALTAR = put(
    artifact("Altar", "{0}", activated(mana("{X}{G}") + TAP + sacrificing(CREATURE), gain_life(X)))
)


def board(user, source, count):
    return position(user, put(BOUNTY), *[put(source)] * count)


def take_last(game):
    game.step(len(game.decision.options) - 1)


def most_calls_in_a_step(game):
    """Of the first few in paying for the greatest X."""
    counts = []

    def count(*_):
        counts[-1] += 1

    for _ in range(6):
        counts.append(0)
        sys.setprofile(count)
        take_last(game)
        sys.setprofile(None)
    return max(counts)


@pytest.mark.skipif(is_compiled(), reason="calls in compiled code cannot be counted")
@pytest.mark.parametrize("source", [DRYAD, TWIN, SPAWN], ids=lambda card: card.name)
@pytest.mark.parametrize("user", [SPELL, CHORUS, ALTAR], ids=["spell", "convoke", "sacrifice"])
def test_four_times_the_sources_take_about_four_times_the_work(user, source):
    few, many = [most_calls_in_a_step(board(user, source, count)) for count in (60, 240)]
    assert many < 6 * few


@pytest.mark.parametrize(("source", "each"), [(DRYAD, 2), (TWIN, 3), (SPAWN, 1)])
@pytest.mark.parametrize("user", [SPELL, CHORUS], ids=["spell", "convoke"])
def test_x_reaches_all_the_mana_of_hundreds_of_sources(user, source, each):
    game = board(user, source, 500)
    answer(game, "cast")
    assert (game.truncated, game.decision.high) == (None, 500 * each - 1)


@pytest.mark.parametrize("source", [DRYAD, TWIN], ids=lambda card: card.name)
def test_every_source_is_offered_and_all_are_used_for_the_greatest_x(source):
    game = board(SPELL, source, 60)
    while game.decision.kind != "pay_mana":
        take_last(game)
    assert len({each.subject.id for each in state_of(game).decision.options}) == 60
    while game.decision.kind != "priority":
        take_last(game)
    assert len(state_of(game).stack) == 1
    assert state_of(game).players[0].pool == ()
    assert options(game) == ["pass"]


def test_the_colours_of_many_sources_are_shared_out():
    """Three make the {R}{R}{R}{R}{R}, and the mana of all fifty is needed."""
    spell = put(sorcery("Spell", "{90}" + "{R}{G}" * 5, gain_life(1)), 0, Zone.HAND)
    assert len(options(position(spell, *[put(TWIN)] * 50))) == 2
    assert len(options(position(spell, *[put(TWIN)] * 49))) == 1


def test_nothing_is_asked_among_tokens_that_nothing_tells_apart():
    """Each makes two, and the Forest pays what it can."""
    spell = put(sorcery("Spell", "{100}{G}", gain_life(1)), 0, Zone.HAND)
    game = position(spell, put(BOUNTY), put("Forest"), *[put(DRYAD, status=Status.TOKEN)] * 90)
    answer(game, "cast")
    assert sum(each.status & Status.TAPPED != 0 for each in state_of(game).battlefield) == 50
    assert (game.decision.kind, state_of(game).decision.low) == ("pay_mana", 1)


@pytest.mark.parametrize("mark", [{"damage": 1}, {"counters": (("+1/+1", 1),)}])
def test_a_token_that_differs_is_a_choice(mark):
    bear = creature("Bear", "{G}", "Bear", 2, 2, taps_for("G"))
    spell = put(sorcery("Spell", "{20}", gain_life(1)), 0, Zone.HAND)
    tokens = [put(bear, status=Status.TOKEN)] * 40 + [put(bear, status=Status.TOKEN, **mark)]
    game = position(spell, *tokens)
    answer(game, "cast")
    assert (game.decision.kind, state_of(game).decision.low) == ("pay_mana", 20)
