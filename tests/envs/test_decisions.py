"""Devour, amplify and energy, played through PettingZoo by reading masks and observations."""

import pytest
from observed import Seen

import mtg_env
from mtg_env import Deck
from mtg_env.encoding.layout import Shown
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Act, Ask
from mtg_env.state.history import Happened

OPPONENT = Deck({"Island": 12, "Thriving Turtle": 12})
DONE = (Act.DONE, 0)


class Duel:
    """player_0 starts with `spells` in hand, and has only `land` in the library."""

    def __init__(self, spells, land):
        deck = Deck({**spells, land: 9})
        self.env = mtg_env.env(decks=[deck, OPPONENT], first=0, on_illegal="raise")
        for seed in range(5000):
            self.env.reset(seed=seed)
            mine, theirs = self.seen(0), self.seen(1)
            dealt = all(mine.count(name, Zone.HAND) == count for name, count in spells.items())
            if dealt and len(theirs.objects) == 2:
                return
        pytest.fail("no seed deals the hand")

    def seen(self, seat=0):
        return Seen(self.env.observe(f"player_{seat}")["observation"])

    def offered(self):
        observation = self.env.last()[0]
        offered = Seen(observation["observation"]).offered()
        assert observation["action_mask"].tolist() == [n < len(offered) for n in range(64)]
        return offered

    def take(self, act, name=0):
        self.env.step(self.offered().index((act, name)))

    def play_until(self, reached, mine=(), theirs=()):
        """Each player plays lands, casts the listed cards in order, and declines all else."""
        plans = {"player_0": list(mine), "player_1": list(theirs)}
        while any(plans.values()) or not reached(self.seen()):
            assert not self.env.terminations["player_0"]
            offered, plan = self.offered(), plans[self.env.agent_selection]
            lands = [option for option in offered if option[0] == Act.PLAY]
            if lands:
                self.take(*lands[0])
            elif plan and (Act.CAST, plan[0]) in offered:
                self.take(Act.CAST, plan.pop(0))
            else:
                self.env.step(0)

    def until_asked(self, ask, mine=(), theirs=()):
        self.play_until(lambda seen: seen.game.ask == ask, mine, theirs)
        return self.seen()

    def resolve(self):
        self.play_until(lambda seen: seen.game.stack == 0)
        return self.seen()


@pytest.mark.parametrize("eaten", [0, 1, 2])
def test_devour_three_gives_three_counters_for_each_creature_sacrificed(eaten):
    meals = ["Thriving Grubs", "Speedway Fanatic"]
    duel = Duel(dict.fromkeys([*meals, "Thunder-Thrash Elder"], 1), "Mountain")
    seen = duel.until_asked(Ask.DEVOUR, [*meals, "Thunder-Thrash Elder"], ["Thriving Turtle"])
    assert seen.at(seen.game.source).name == "Thunder-Thrash Elder"
    assert seen.count("Thriving Turtle") == 1
    for picks in range(eaten):
        assert duel.offered() == [DONE, *((Act.PICK, name) for name in meals[picks:])]
        assert duel.seen().game.picks == picks
        duel.take(Act.PICK, meals[picks])
    if eaten < len(meals):
        duel.take(*DONE)
    seen = duel.resolve()
    elder = seen.one("Thunder-Thrash Elder")
    assert (elder.plus_one, elder.power, elder.toughness) == (3 * eaten, *[1 + 3 * eaten] * 2)
    assert [name for name in meals if seen.count(name, Zone.GRAVEYARD)] == meals[:eaten]
    assert [name for name in meals if seen.count(name)] == meals[eaten:]


def amplifying():
    spells = {"Ghastly Remains": 1, "Zombie Brute": 2, "Grizzly Bears": 1}
    duel = Duel(spells, "Swamp")
    duel.until_asked(Ask.AMPLIFY, ["Ghastly Remains"])
    return duel


@pytest.mark.parametrize("shown", [1, 2])
def test_amplify_reveals_only_cards_that_share_a_creature_type(shown):
    duel = amplifying()
    for _ in range(shown):
        assert duel.offered() == [DONE, (Act.PICK, "Zombie Brute")]
        duel.take(Act.PICK, "Zombie Brute")
    if shown == 1:
        duel.take(*DONE)
    mine, theirs = duel.seen(0), duel.seen(1)
    remains = mine.one("Ghastly Remains")
    assert (remains.plus_one, remains.power, remains.toughness) == (shown, shown, shown)
    brutes = mine.named("Zombie Brute", Zone.HAND)
    assert sum(row.count for row in brutes) == 2
    assert sum(row.count for row in brutes if row.status & Shown.REVEALED) == shown
    known = [row for row in theirs.objects if row.zone == Zone.HAND and row.controller == 1]
    assert [(row.name, row.count) for row in known] == [("Zombie Brute", shown)]
    assert [event.kind for event in theirs.events].count(Happened.REVEALED) == shown


def test_a_creature_with_no_toughness_dies_if_amplify_is_declined():
    duel = amplifying()
    duel.take(*DONE)
    assert duel.seen().count("Ghastly Remains", Zone.GRAVEYARD) == 1
    assert duel.seen(1).named("Zombie Brute", Zone.HAND) == []


def attack_with_grubs(duel, casts=()):
    duel.until_asked(Ask.ATTACKERS, casts)
    duel.take(Act.PICK, "Thriving Grubs")


@pytest.mark.parametrize(("act", "energy", "power"), [(Act.NO, 2, 2), (Act.YES, 0, 3)])
def test_energy_may_be_paid(act, energy, power):
    duel = Duel({"Thriving Grubs": 1}, "Mountain")
    attack_with_grubs(duel, ["Thriving Grubs"])
    seen = duel.until_asked(Ask.MAY_PAY)
    assert seen.at(seen.game.source).name == "Thriving Grubs"
    assert seen.players[0].energy == 2
    assert duel.offered() == [(Act.NO, 0), (Act.YES, 0)]
    duel.take(act)
    seen = duel.seen()
    assert (seen.players[0].energy, seen.one("Thriving Grubs").power) == (energy, power)
    assert seen.players[1].life == 20 - power


def test_energy_that_a_player_lacks_is_not_offered():
    duel = Duel({"Thriving Grubs": 1}, "Mountain")
    attack_with_grubs(duel, ["Thriving Grubs"])
    duel.until_asked(Ask.MAY_PAY)
    duel.take(Act.YES)
    attack_with_grubs(duel)
    seen = duel.seen()
    assert seen.game.ask != Ask.MAY_PAY
    assert (seen.one("Thriving Grubs").power, seen.players[1].life) == (3, 14)


@pytest.mark.parametrize("paid", [0, 2, 3, 5])
def test_any_amount_of_energy_may_be_paid(paid):
    duel = Duel({"Thriving Grubs": 1, "Harnessed Lightning": 1}, "Mountain")
    duel.play_until(
        lambda seen: seen.count("Thriving Turtle") and seen.game.active == 0,
        ["Thriving Grubs"],
        ["Thriving Turtle"],
    )
    duel.until_asked(Ask.TARGETS, ["Harnessed Lightning"])
    duel.take(Act.PICK, "Thriving Turtle")
    seen = duel.until_asked(Ask.PAY_ENERGY)
    assert (seen.players[0].energy, seen.game.low, seen.game.high) == (5, 0, 5)
    assert duel.offered() == [(Act.NUMBER, 0)] * 6
    duel.env.step([row.number for row in seen.options].index(paid))
    seen = duel.seen()
    assert seen.players[0].energy == 5 - paid
    assert [row.damage for row in seen.named("Thriving Turtle")] == ([paid] if paid < 3 else [])
    assert seen.count("Thriving Turtle", Zone.GRAVEYARD) == (paid >= 3)
