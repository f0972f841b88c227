"""Two commanders (702.124), commanders by their own text (903.3a), and companions (702.139)."""

import pickle

import pytest

from mtg_env import Deck, Game, InputError
from mtg_env.card_files import card_pool
from mtg_env.decks.commander import for_format
from mtg_env.decks.legality import commanders_of, notices
from mtg_env.engine.invariants import check
from mtg_env.oracle import Printed, compile_card
from mtg_env.scenario import read_scenario, run_scenario
from mtg_env.state.decisions import Ask


def legend(name, text, cost="{G}", types=("Creature",), subtypes=("Elf",), power="2"):
    stats = (power, "2") if "Creature" in types else ("", "")
    loyalty = "3" * ("Planeswalker" in types)
    return compile_card(Printed(name, cost, ("Legendary",), types, subtypes, text, *stats, loyalty))


CARDS = {
    card.name: card
    for card in (
        legend("Ash", "Partner\nHaste", power="11"),
        legend("Birch", "Partner\nHaste", "{R}", power="11"),
        legend("Cedar", "Partner with Damson"),
        legend("Damson", "Partner with Cedar"),
        legend("Elder", "Partner—Survivors"),
        legend("Fir", "Partner—Survivors"),
        legend("Gorse", "Choose a Background"),
        legend("Hermit Life", "", types=("Enchantment",), subtypes=("Background",)),
        legend("Ivy", "Doctor's companion"),
        legend("Juniper", "", subtypes=("Time Lord", "Doctor")),
        legend("Kapok", "", subtypes=("Time Lord", "Doctor", "Elf")),
        legend("Larch", "Larch can be your commander.", types=("Planeswalker",), subtypes=()),
        legend("Maple", "+1: Draw a card.", types=("Planeswalker",), subtypes=()),
        legend("Nettle", "A deck can have up to seven cards named Nettle."),
    )
}


def led_by(*names, **others):
    main = {"Forest": 100 - len(names) - sum(others.values()), **others}
    return Deck(main, commander=dict.fromkeys(names, 1), cards=list(CARDS.values()))


@pytest.mark.parametrize(
    "names",
    ["Ash,Birch", "Cedar,Damson", "Elder,Fir", "Gorse,Hermit Life", "Ivy,Juniper", "Larch", "Ash"],
)
def test_these_can_lead_a_deck(names):
    assert [card.name for card in commanders_of(led_by(*names.split(",")))] == names.split(",")


@pytest.mark.parametrize(
    "names", ["Ash,Cedar", "Ash,Elder", "Ash,Hermit Life", "Hermit Life", "Ivy,Kapok", "Maple"]
)
def test_these_cannot(names):
    with pytest.raises(InputError, match="not legal in Commander"):
        commanders_of(led_by(*names.split(",")))


def test_two_commanders_join_their_colours():
    assert len(commanders_of(led_by("Ash", "Birch", Mountain=9))) == 2
    with pytest.raises(InputError, match="rules out Mountain"):
        commanders_of(led_by("Ash", Mountain=9))


def test_a_card_may_raise_its_own_limit():
    assert len(commanders_of(led_by("Ash", Nettle=7))) == 1
    with pytest.raises(InputError, match="8 Nettle"):
        commanders_of(led_by("Ash", Nettle=8))
    assert notices(Deck({"Forest": 53, "Nettle": 7}, cards=[CARDS["Nettle"]])) == []


def test_partners_in_a_sideboard_are_the_commanders():
    listed = Deck({"Forest": 98}, sideboard={"Ash": 1, "Birch": 1}, cards=list(CARDS.values()))
    assert list(for_format(listed, "commander").commander) == ["Ash", "Birch"]


def test_each_has_its_own_tax_and_its_own_damage():
    written = {
        "name": "22 damage from two commanders is not lethal",
        "format": "commander",
        "players": {
            "A": {"battlefield": ["Forest", "Mountain"], "command": ["Ash", "Birch"]},
            "B": {},
        },
        "script": [
            {"by": "A", "cast": "Birch"},
            "resolve",
            {"expect": {"A": {"commander_tax": 0, "partner_tax": 2, "command": ["Ash"]}}},
            {"by": "A", "cast": "Ash"},
            "resolve",
            {"by": "A", "attack": ["Ash", "Birch"]},
            {"until": "main2"},
            {"expect": {"B": {"life": 18, "lost": False, "commander_damage": {"A": 11}}}},
            {"expect": {"B": {"partner_damage": {"A": 11}}, "A": {"commander_tax": 2}}},
        ],
    }
    assert run_scenario(read_scenario(written, card_pool(list(CARDS.values())))) is None


def test_both_begin_in_the_command_zone_beside_a_lone_commander():
    game = Game([led_by("Larch"), led_by("Ash", "Birch")], seed=1, format="commander")
    state = game._timeline.state
    zones = [[card.card.name for card in player.command] for player in state.players]
    assert zones == [["Larch"], ["Ash", "Birch"]]
    check(state)
    assert str(pickle.loads(pickle.dumps(game.view(0)))) == str(game.determinize(0, 0).view(0))


def companion(condition):
    return legend("Yew", f"Companion — {condition}")


def accompanied(card, main):
    deck = Deck(main, sideboard={card.name: 1, "Fog": 3}, cards=[card])
    return Game([deck, "slivers"], seed=1, first=0)


BEARS = {"Forest": 56, "Grizzly Bears": 4}
EACH = "Each {} card in your starting deck {}."


@pytest.mark.parametrize(
    ("condition", "good", "bad"),
    [
        (EACH.format("permanent", "has mana value 2 or less"), {"Demolish": 1}, {"Serra Angel": 1}),
        (EACH.format("creature", "is a Bear or Ox card"), {"Shock": 1}, {"Serra Angel": 1}),
        (EACH.format("nonland", "shares a card type"), {"Serra Angel": 1}, {"Shock": 1}),
        (EACH.format("instant", "has a different name"), {"Shock": 1}, {"Shock": 2}),
        (
            EACH.format("artifact", "has an activated ability"),
            {"Sol Ring": 1},
            {"Snare Thopter": 1},
        ),
        (EACH.format("nonland", "has an even mana value"), {"Demolish": 1}, {"Shock": 1}),
        (
            "No card in your starting deck has more than one of the same mana symbol "
            "in its mana cost.",
            {"Shock": 1},
            {"Serra Angel": 1},
        ),
        (
            "Your starting deck contains at least ten cards more than the minimum deck size.",
            {"Island": 10},
            {"Island": 9},
        ),
    ],
)
def test_a_companion_is_offered_only_to_a_deck_that_meets_its_condition(condition, good, bad):
    games = [accompanied(companion(condition), BEARS | more) for more in (good, bad)]
    assert [game._timeline.state.decision.kind for game in games] == [Ask.COMPANION, Ask.MULLIGAN]


@pytest.mark.parametrize("reveals", [False, True])
def test_a_revealed_companion_is_public_and_can_be_bought_once(reveals):
    game = accompanied(companion(EACH.format("creature", "is a Bear card")), {"Forest": 60})
    game.step(int(reveals))
    assert ("Yew" in str(game.view(1)).partition("Mulligans")[2]) == reveals
    assert str(pickle.loads(pickle.dumps(game.view(1)))) == str(game.determinize(1, 0).view(1))
    bought = []
    while game.turn < 10:
        state = game._timeline.state
        check(state)
        texts = [str(option).lower() for option in game.decision.options]
        wanted = [at for at, text in enumerate(texts) if "forest" in text or "companion" in text]
        is_asked = state.decision.kind == Ask.PRIORITY and game.decision.player == 0 and wanted
        bought += [game.turn] * bool(is_asked and "companion" in texts[wanted[0]])
        game.step(wanted[0] if is_asked else 0)
    assert bought == [5] * reveals  # with the third land
    assert (state.players[0].outside == ()) == reveals
