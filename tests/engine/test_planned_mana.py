"""Mana abilities that cost other objects or several mana count towards every payment.

The model below activates abilities one at a time, in every order, as rule 601.2g allows.
"""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from typing import NamedTuple

import pytest
from observed import answer, position, put
from playing import every_outcome, names, options, state_of

from mtg_env.language import words as w
from mtg_env.language.nodes.costs import mana_mask
from mtg_env.language.terms import Status, Zone
from mtg_env.mechanics.convoke import CONVOKE

PAYING = {"pay_mana", "spend", "x", "mana_type"}
ANY = "WUBRG"
ELF = w.subtype("Elf")


class Ability(NamedTuple):
    makes: tuple[str, ...]  # any one of these
    taps: bool = False
    goes: bool = False
    fuel: str = ""  # a letter for each symbol, with 1 for generic
    taps_others: tuple[str, int] | None = None
    sacrifices: str | None = None


def signet(name, letters):
    first = w.taps_for(letters[0], cost=w.mana("{1}") + w.TAP)
    return w.artifact(name, "{2}", replace(first, also=(mana_mask(letters[1]),)))


def any_color(cost):
    return w.taps_for(ANY, cost=cost)


def elf(name, *abilities):
    return w.creature(name, "{G}", "Elf", 1, 1, *abilities)


BY_TAPPING = any_color(w.TAP + w.tapping(w.CREATURE))
GUIDE = "Elvish Spirit Guide"
# Each card, with the words that describe it and what the model knows that it does.
CARDS = {
    "Forest": ("Forest", "", [Ability(("G",), taps=True)]),
    "Mountain": ("Mountain", "", [Ability(("R",), taps=True)]),
    "Druid": (elf("Druid", w.taps_for("G")), "creature elf", [Ability(("G",), taps=True)]),
    "Scout": (elf("Scout"), "creature elf", []),
    "Ox": (w.creature("Ox", "{G}", "Ox", 1, 1), "creature", []),
    "Spawn": (
        w.creature("Spawn", "{G}", "Ox", 1, 1, w.taps_for("C", cost=w.SACRIFICE_THIS)),
        "creature",
        [Ability(("C",), goes=True)],
    ),
    "Ranger": (
        elf("Ranger", any_color(w.tapping(ELF, 2))),
        "creature elf",
        [Ability(tuple(ANY), taps_others=("elf", 2))],
    ),
    "Sentinel": (
        elf("Sentinel", BY_TAPPING),
        "creature elf",
        [Ability(tuple(ANY), taps=True, taps_others=("creature", 1))],
    ),
    "Drum": (
        w.artifact("Drum", "{1}", BY_TAPPING),
        "artifact",
        [Ability(tuple(ANY), taps=True, taps_others=("creature", 1))],
    ),
    "Altar": (
        w.artifact("Altar", "{3}", w.taps_for("C", 2, cost=w.sacrificing(w.CREATURE))),
        "artifact",
        [Ability(("CC",), sacrifices="creature")],
    ),
    "Forge": (
        w.artifact("Forge", "{4}", w.taps_for("C", 2, cost=w.sacrificing(w.ARTIFACT))),
        "artifact",
        [Ability(("CC",), sacrifices="artifact")],
    ),
    "Dimir": (signet("Dimir", "UB"), "artifact", [Ability(("UB",), taps=True, fuel="1")]),
    "Boros": (signet("Boros", "RW"), "artifact", [Ability(("RW",), taps=True, fuel="1")]),
    "Prism": (
        w.artifact("Prism", "{2}", any_color(w.mana("{1}") + w.TAP)),
        "artifact",
        [Ability(tuple(ANY), taps=True, fuel="1")],
    ),
    "Lens": (
        w.artifact("Lens", "{2}", any_color(w.mana("{2}"))),
        "artifact",
        [Ability(tuple(ANY), fuel="11")],
    ),
    "Vessel": (
        w.artifact("Vessel", "{2}", w.taps_for("R", 4, cost=w.mana("{1}{R}") + w.SACRIFICE_THIS)),
        "artifact",
        [Ability(("RRRR",), goes=True, fuel="1R")],
    ),
    "Gem": (
        w.artifact("Gem", "{1}", any_color(w.TAP + w.SACRIFICE_THIS)),
        "artifact",
        [Ability(tuple(ANY), taps=True, goes=True)],
    ),
    "Star": (
        w.artifact("Star", "{1}", any_color(w.mana("{1}") + w.TAP + w.SACRIFICE_THIS)),
        "artifact",
        [Ability(tuple(ANY), taps=True, goes=True, fuel="1")],
    ),
    "Camp": (
        w.land("Camp", w.taps_for("C"), BY_TAPPING),
        "",
        [Ability(("C",), taps=True), Ability(tuple(ANY), taps=True, taps_others=("creature", 1))],
    ),
    "Stoker": (
        elf("Stoker", w.taps_for("R", 2, cost=w.TAP + w.sacrificing(w.ARTIFACT))),
        "creature elf",
        [Ability(("RR",), taps=True, sacrifices="artifact")],
    ),
    "Elder": (
        elf("Elder", w.taps_for("G", 3, cost=w.tapping(ELF, 3))),
        "creature elf",
        [Ability(("GGG",), taps_others=("elf", 3))],
    ),
}
EXTRAS = {
    "nothing": (),
    "sacrifice": (w.additional_cost(w.sacrificing(w.CREATURE)),),
    "tap": (w.additional_cost(w.tapping(w.CREATURE)),),
    "convoke": (CONVOKE,),
}


class Board(NamedTuple):
    untapped: tuple[str, ...]
    tapped: tuple[str, ...]
    guides: int
    pool: str

    def sorted(self):
        ordered = (tuple(sorted(self.untapped)), tuple(sorted(self.tapped)))
        return Board(*ordered, self.guides, "".join(sorted(self.pool)))

    def tapping(self, name):
        return self._replace(untapped=less(self.untapped, name), tapped=(*self.tapped, name))

    def sacrificing(self, word):
        for part in ("untapped", "tapped"):
            for name in those(getattr(self, part), word):
                yield self._replace(**{part: less(getattr(self, part), name)})

    def tapping_others(self, word, count):
        for chosen in set(combinations(those(self.untapped, word), count)):
            board = self
            for name in chosen:
                board = board.tapping(name)
            yield board

    def paying(self, symbols):
        for spent in set(combinations(self.pool, len(symbols))):
            if any(
                all(symbol in ("1", letter) for symbol, letter in zip(symbols, order, strict=True))
                for order in set(permutations(spent))
            ):
                left = self.pool
                for letter in spent:
                    left = left.replace(letter, "", 1)
                yield self._replace(pool=left)


def less(cards, name):
    place = cards.index(name)
    return cards[:place] + cards[place + 1 :]


def those(cards, word):
    return [name for name in cards if word in CARDS[name][1]]


def after_one_ability(board):
    if board.guides:
        yield board._replace(guides=board.guides - 1, pool=board.pool + "G")
    for part in ("untapped", "tapped"):
        for name in set(getattr(board, part)):
            for ability in CARDS[name][2]:
                if ability.taps and part == "tapped":
                    continue
                start = board.tapping(name) if ability.taps else board
                if ability.goes:
                    start = board._replace(**{part: less(getattr(board, part), name)})
                paid = list(start.paying(ability.fuel))
                if ability.taps_others:
                    paid = [b for each in paid for b in each.tapping_others(*ability.taps_others)]
                if ability.sacrifices:
                    paid = [b for each in paid for b in each.sacrificing(ability.sacrifices)]
                for each in paid:
                    yield from (each._replace(pool=each.pool + made) for made in ability.makes)


@cache
def boards_with_mana(start):
    seen, waiting = {start}, [start]
    while waiting:
        for board in map(Board.sorted, after_one_ability(waiting.pop())):
            if board not in seen:
                seen.add(board)
                waiting.append(board)
    return seen


def after_paying(board, symbols, extra):
    if extra == "convoke":  # every creature here is green
        yield from board.paying(symbols)
        for symbol in set(symbols) & set("1G"):
            for each in board.tapping_others("creature", 1):
                yield from after_paying(each, symbols.replace(symbol, "", 1), extra)
        return
    for paid in board.paying(symbols):
        if extra == "nothing":
            yield paid
        elif extra == "tap":
            yield from paid.tapping_others("creature", 1)
        else:
            yield from paid.sacrificing("creature")


def legal_outcomes(cards, guides, symbols, extra):
    boards = boards_with_mana(Board(tuple(cards), (), guides, "").sorted())
    return {end.sorted() for board in boards for end in after_paying(board, symbols, extra)}


def board_of(game):
    state = state_of(game)
    tapped = [each for each in state.battlefield if each.status & Status.TAPPED]
    untapped = [each for each in state.battlefield if each not in tapped]
    letters = {mana_mask(letter): letter for letter in ANY + "C"}
    pool = "".join(letters[mana.mask] for mana in state.players[0].pool)
    guides = names(state.players[0].hand).count(GUIDE)
    return Board(tuple(names(untapped)), tuple(names(tapped)), guides, pool).sorted()


def table(cost, cards, guides=0, extras=(), **given):
    hand = [w.sorcery("Spell", cost, *extras, w.gain_life(1)), *[GUIDE] * guides]
    placed = [put(card, 0, Zone.HAND) for card in hand]
    return position(*placed, *(put(CARDS[name][0]) for name in cards), **given)


def check(cards, guides, symbols, extra, manual, rng):
    """Whether it can be cast. Some ways of paying are played, and each must be a legal one."""
    cost = "".join(f"{{{symbol}}}" for symbol in symbols)
    game = table(cost, cards, guides, EXTRAS[extra], manual=manual)
    legal, case = legal_outcomes(cards, guides, symbols, extra), (cards, guides, symbols, extra)
    assert ("cast Spell" in options(game)) == bool(legal), case
    for _ in range(6 if legal else 0):
        paying = game.clone()
        answer(paying, "cast Spell")
        while paying.decision is not None and paying.decision.kind in PAYING:
            paying.step(rng.randrange(len(paying.decision.options)))
        assert paying.truncated is None, case
        assert names(state_of(paying).stack) == ["Spell"], case
        assert board_of(paying) in legal, case
    return bool(legal)


@pytest.mark.parametrize("manual", [False, True])
@pytest.mark.parametrize("extra", EXTRAS)
def test_a_spell_is_offered_exactly_when_some_order_of_abilities_pays(extra, manual):
    rng = random.Random(f"{extra} {manual}")
    payable = 0
    for _ in range(100):
        cards = rng.choices(list(CARDS), k=rng.randint(2, 5))
        symbols = "".join(rng.choices("111GRU", k=rng.randint(1, 4)))
        payable += check(cards, rng.choice([0, 0, 1, 2]), symbols, extra, manual, rng)
    assert 15 < payable < 85


@pytest.mark.parametrize("cards", [*combinations_with_replacement(["Dimir", "Prism", "Lens"], 3)])
def test_abilities_that_cost_mana_cannot_pay_for_each_other(cards):
    assert "cast Spell" not in options(table("{1}", cards))


def test_the_mana_that_pays_for_a_signet_does_not_pay_for_the_spell():
    assert "cast Spell" in options(table("{U}{B}", ["Mountain", "Dimir"]))
    assert "cast Spell" not in options(table("{U}{R}", ["Mountain", "Dimir"]))


def test_filters_make_the_colour_of_an_abilitys_cost_and_then_of_the_spell():
    assert "cast Spell" in options(table("{W}{W}", ["Lens", "Vessel", "Spawn", "Star"], guides=1))


def test_the_player_picks_what_to_sacrifice_and_keeps_the_spare_mana():
    game = table("{1}", ["Altar", "Ox", "Scout", "Forest"])
    answer(game, "cast Spell")
    assert {board_of(each) for each in every_outcome(game, PAYING)} == {
        Board(("Altar", "Ox", "Scout"), ("Forest",), 0, ""),
        Board(("Altar", "Forest", "Scout"), (), 0, "C"),
        Board(("Altar", "Forest", "Ox"), (), 0, "C"),
    }


def test_x_counts_what_can_be_sacrificed_after_it_has_made_mana():
    game = table("{X}", ["Altar", "Druid", "Ox"])
    answer(game, "cast Spell")
    assert options(game) == ["0", "1", "2", "3", "4", "5"]


def test_only_the_cards_in_hand_that_are_needed_are_exiled():
    game = table("{2}", ["Forest"], guides=3)
    answer(game, "cast Spell")
    assert [board_of(each) for each in every_outcome(game, PAYING)] == [
        Board((), ("Forest",), 2, "")
    ]


def test_a_spirit_guide_does_not_pay_for_itself():
    def offered(guides):
        hand = [put(GUIDE, 0, Zone.HAND)] * guides
        return f"cast {GUIDE}" in options(position(*hand, put("Forest"), put("Forest")))

    assert not offered(1)
    assert offered(2)


def asked_to_pay(*placed):
    toll = w.sorcery("Toll", "{0}", w.may_pay(w.mana("{1}"), w.gain_life(3)))
    game = position(put(toll, 0, Zone.HAND), *placed)
    answer(game, "cast Toll", "pass", "pass")
    assert game.decision.kind == "may_pay"
    return game


@pytest.mark.parametrize(
    "placed", [[put(GUIDE, 0, Zone.HAND)], [put(CARDS["Drum"][0]), put(CARDS["Ox"][0])]]
)
def test_they_pay_while_something_resolves(placed):
    game = asked_to_pay(*placed)
    answer(game, "yes")
    assert [state_of(each).players[0].life for each in every_outcome(game, PAYING)] == [23]


def test_a_guess_can_pay_exactly_when_it_deals_the_spirit_guide():
    game = asked_to_pay(put(GUIDE, 0, Zone.HAND))
    guesses = [game.determinize(player=1, seed=seed) for seed in range(30)]
    dealt = [GUIDE in names(state_of(guess).players[0].hand) for guess in guesses]
    assert set(dealt) == {False, True}
    assert ["yes" in options(guess) for guess in guesses] == dealt


def test_a_guess_keeps_the_spirit_guide_that_a_spell_needs_and_shows_no_other():
    game = table("{3}", ["Druid", "Druid"], guides=2)
    answer(game, "cast Spell")
    assert game.decision.kind == "pay_mana"
    held = set()
    for seed in range(30):
        guess = game.determinize(player=1, seed=seed)
        held.add(board_of(guess).guides)
        assert all(
            names(state_of(each).stack) == ["Spell"] for each in every_outcome(guess, PAYING)
        )
    assert held == {1, 2}


def test_a_card_to_discard_for_mana_is_picked_from_the_hand_as_it_is_dealt():
    imp = w.creature("Imp", "{B}", "Imp", 1, 1, w.taps_for("B", cost=w.discarding()))
    hand = [w.sorcery("Spell", "{B}", w.gain_life(1)), "Shock", "Island"]
    game = position(*(put(card, 0, Zone.HAND) for card in hand), put(imp))
    answer(game, "cast Spell")
    for seed in range(20):
        guess = game.determinize(player=1, seed=seed)
        assert sorted(options(guess)) == sorted(set(names(state_of(guess).players[0].hand)))
        guess.step(0)
        assert len(state_of(guess).players[0].graveyard) == 1
        assert names(state_of(guess).stack) == ["Spell"]


def test_a_board_with_very_many_plans_ends_no_game():
    cards = ["Altar", "Camp", "Dimir", "Druid", "Drum", "Elder", "Elder", "Lens", "Prism", "Spawn"]
    game = table("{X}{U}{U}", [*cards, "Stoker", "Vessel"])
    answer(game, "cast Spell")
    while game.decision is not None and game.decision.kind in PAYING:
        game.step(len(game.decision.options) - 1)
    assert names(state_of(game).stack) == ["Spell"]
    assert game.truncated is None


def test_a_wide_board_of_elves_is_searched_by_kinds():
    cards = ["Ranger", *["Druid"] * 20, *["Scout"] * 19, "Sentinel", "Sentinel"]
    # Twenty Druids make one each, and the other 22 Elves one for each two.
    assert "cast Spell" in options(table("{31}", cards))
    assert "cast Spell" not in options(table("{32}", cards))
