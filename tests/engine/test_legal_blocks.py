"""Each decision of a block offers just what some legal whole allows, by a search of every whole."""

import random
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import pytest
from observed import answer, put
from playing import pass_until, state_of

from mtg_env.engine.combat.blocks.graph import Graph
from mtg_env.engine.combat.blocks.matching import empty_matching
from mtg_env.language import words as w
from mtg_env.language.nodes.changes import BlockedByAtLeast, Restrict
from mtg_env.language.terms import Restriction, Step
from mtg_env.state.decisions import DONE

BOARDS = 200
FORMATS = {"duel": (2, [1]), "two-headed-giant": (4, [2, 3])}


class Attacker(NamedTuple):
    name: str
    fewest: int = 1
    takes_one: bool = False
    must_be_blocked: bool = False
    flies: bool = False

    def card(self):
        rules = [
            *[w.MUST_BE_BLOCKED] * self.must_be_blocked,
            *[w.ONE_BLOCKER_AT_MOST] * self.takes_one,
            *[BlockedByAtLeast(self.fewest)] * (self.fewest > 2),
        ]
        keywords = [w.MENACE] * (self.fewest == 2) + [w.FLYING] * self.flies
        return body(self.name, keywords, rules)


class Blocker(NamedTuple):
    name: str
    seat: int
    must_block: tuple = ()  # an attacker's name for each requirement
    blocks_if_able: bool = False
    room: int = 1
    tax: int = 0
    reach: bool = False
    needs_company: bool = False

    def card(self):
        rules = [
            *(w.must_block(w.named(name)) for name in self.must_block),
            *[w.must_block(w.ATTACKING)] * self.blocks_if_able,
            *([w.BLOCKS_ANY_NUMBER] if self.room > 2 else [w.BLOCKS_ONE_MORE] * (self.room - 1)),
            *[w.combat_tax(self.tax)] * (self.tax > 0),
            *[Restrict(Restriction.CANT_BLOCK_ALONE)] * self.needs_company,
        ]
        return body(self.name, [w.REACH] * self.reach, rules)


def body(name, keywords, rules):
    return w.creature(name, "{0}", "Elf", 1, 1, *keywords, *(w.static(w.THIS, e) for e in rules))


def legal_wholes(attackers, blockers, lands):
    """509.1b-d. A whole is a set of pairs of a blocker's name and an attacker's."""
    choices = []
    for blocker in blockers:
        able = [each.name for each in attackers if blocker.reach or not each.flies]
        choices.append([c for size in range(blocker.room + 1) for c in combinations(able, size)])
    obeyed, most = {}, {}
    for choice in product(*choices):
        blocked = [name for names in choice for name in names]
        counts = [(each, blocked.count(each.name)) for each in attackers]
        if any(0 < n < each.fewest or (each.takes_one and n > 1) for each, n in counts):
            continue
        blocking = [(each, names) for each, names in zip(blockers, choice, strict=True) if names]
        if len(blocking) == 1 and blocking[0][0].needs_company:
            continue
        paid = frozenset(each for each, _ in blocking if each.tax)
        if any(sum(e.tax for e in paid if e.seat == seat) > lands[seat] for seat in lands):
            continue
        count = sum(each.must_be_blocked for each, n in counts if n)
        for each, names in blocking:
            count += each.blocks_if_able + sum(name in names for name in each.must_block)
        whole = frozenset((each.name, name) for each, names in blocking for name in names)
        obeyed[whole] = paid, count
        most[paid] = max(most.get(paid, 0), count)
    due = {paid: max(most[other] for other in most if other <= paid) for paid in most}
    return [whole for whole, (paid, count) in obeyed.items() if count == due[paid]]


def at_blocks(table, format, attackers, blockers, lands):
    game = table(
        format,
        *(put(each.card()) for each in attackers),
        *(put(each.card(), each.seat) for each in blockers),
        *(put("Forest", seat) for seat, count in lands.items() for _ in range(count)),
        lives=(20,) * FORMATS[format][0],
        step=Step.BEGIN_COMBAT,
    )
    pass_until(game, lambda _: game.decision.kind == "attackers")
    while game.decision.kind in ("attackers", "attack_target"):
        game.step(len(game.decision.options) - 1)
    pass_until(game, lambda _: state_of(game).step == Step.BLOCKERS)
    return game


def declared(game):
    state = state_of(game)
    pairs = [(id, state.objects[id].combat_target) for id in state.blockers]
    return {tuple(e.face.name for e in state.by_ids(p)) for p in (*pairs, *state.further_blocks)}


def offered(game):
    return ["done" if e is DONE else e.subject.face.name for e in state_of(game).decision.options]


def check_a_declaration(game, rng, blockers, wholes):
    seats = {each.name: each.seat for each in blockers}
    while game.decision.kind in ("blockers", "block_target"):
        made, seat = declared(game), game.decision.player
        rests = [whole - made for whole in wholes if made <= whole]
        rests = [rest for rest in rests if all(seats[name] >= seat for name, _ in rest)]
        if game.decision.kind == "blockers":
            own = [{name for name, _ in rest if seats[name] == seat} for rest in rests]
            expected = set().union(*own, ["done"] * (set() in own))
        else:
            about = state_of(game).decision.about.face.name
            expected = {attacker for rest in rests for name, attacker in rest if name == about}
        assert set(offered(game)) == expected
        game = game.clone() if rng.random() < 0.2 else game
        game.step(rng.randrange(len(expected)))
    assert declared(game) in wholes


def mixture(rng, seats):
    """Each board has only some kinds of rule, and often creatures that are alike."""
    menace, three, single, lure, flying, provoke, eager, roomy, taxed = (
        rng.choice([0, chance]) for chance in (0.8, 0.5, 0.3, 0.6, 0.3, 1, 0.5, 0.4, 0.6)
    )
    attackers, blockers = [], []
    for name in "ABC"[: rng.randint(2, 3)]:
        fewest = 3 if rng.random() < three else 2 if rng.random() < menace else 1
        made = Attacker(name, fewest, *(rng.random() < each for each in (single, lure, flying)))
        attackers.append(
            attackers[-1]._replace(name=name) if rng.random() < 0.1 * len(attackers) else made
        )
    names = [each.name for each in attackers]
    for name in "UVWXYZ"[: rng.randint(2, 4 if roomy else 5)]:
        made = Blocker(
            name,
            rng.choice(seats),
            tuple(rng.choices(names, k=provoke * rng.randint(0, 3))),
            rng.random() < eager,
            rng.choice([2, 2, 9]) if rng.random() < roomy else 1,
            rng.choice([1, 1, 2]) if rng.random() < taxed else 0,
            rng.random() < 0.5,
        )
        blockers.append(
            blockers[-1]._replace(name=name) if blockers and rng.random() < 0.3 else made
        )
    return attackers, blockers, {seat: rng.randint(0, 3) for seat in seats}


@pytest.mark.parametrize("format", FORMATS)
def test_mixtures_of_every_rule(table, format):
    for seed in range(BOARDS):
        rng = random.Random(seed)
        attackers, blockers, lands = mixture(rng, FORMATS[format][1])
        wholes = legal_wholes(attackers, blockers, lands)
        game = at_blocks(table, format, attackers, blockers, lands)
        for _ in range(3):
            check_a_declaration(game.clone(), rng, blockers, wholes)


@pytest.mark.parametrize("format", FORMATS)
def test_mixtures_with_creatures_that_cant_block_alone(table, format):
    """506.5"""
    for seed in range(BOARDS):
        rng = random.Random(seed)
        attackers, blockers, lands = mixture(rng, FORMATS[format][1])
        attackers = attackers[: rng.randint(1, 3)]
        attackers[0] = attackers[0]._replace(takes_one=rng.random() < 0.5)
        blockers = [each._replace(needs_company=rng.random() < 0.5) for each in blockers[:3]]
        wholes = legal_wholes(attackers, blockers, lands)
        game = at_blocks(table, format, attackers, blockers, lands)
        for _ in range(3):
            check_a_declaration(game.clone(), rng, blockers, wholes)


def test_menace_against_creatures_that_block_several(table):
    for seed in range(BOARDS // 4):
        rng = random.Random(seed)
        attackers = [Attacker(name, 2, flies=True) for name in "ABC"]
        attackers += [Attacker("D", takes_one=rng.random() < 0.5)] * rng.randint(0, 1)
        blockers = [
            Blocker(name, 1, room=rng.choice([1, 2, 2, 9]), reach=rng.random() < 0.85)
            for name in "XYZ"
        ]
        wholes = legal_wholes(attackers, blockers, {})
        game = at_blocks(table, "duel", attackers, blockers, {})
        for _ in range(4):
            check_a_declaration(game.clone(), rng, blockers, wholes)


def test_attackers_that_each_provoke_one_creature(table):
    for seed in range(BOARDS // 8):
        rng = random.Random(seed)
        fewest = rng.choice([2, 3])
        attackers = [Attacker(name, fewest, flies=rng.random() < 0.15) for name in "ABCD"]
        provoked = {each.name: rng.choice("VWXYZ") for each in attackers}
        blockers = [
            Blocker(name, 1, tuple(e for e in provoked if provoked[e] == name), reach=name < "Z")
            for name in "VWXYZ"
        ]
        wholes = legal_wholes(attackers, blockers, {})
        game = at_blocks(table, "duel", attackers, blockers, {})
        for _ in range(4):
            check_a_declaration(game.clone(), rng, blockers, wholes)


def most_obeyed(attackers, blockers, made):
    """With these blocks made, by trying each set of blockers on each attacker in turn."""

    @cache
    def best(place, free):
        if place == len(attackers):
            return 0
        attacker = attackers[place]
        fixed = [each for each in blockers if (each.name, attacker.name) in made]
        scores = [-1000]
        for size in range(len(free) + 1):
            for more in combinations(free, size):
                group = [*fixed, *more]
                if not 0 < len(group) < attacker.fewest:
                    count = sum(each.must_block.count(attacker.name) for each in group)
                    count += attacker.must_be_blocked and len(group) > 0
                    scores.append(count + best(place + 1, tuple(e for e in free if e not in more)))
        return max(scores)

    return best(0, tuple(each for each in blockers if each.name not in dict(made)))


@pytest.mark.parametrize("fewest", [[2], [2, 3, 3]])
def test_many_attackers_that_each_need_and_want_several_blockers(table, fewest):
    for seed in range(BOARDS // 16):
        rng = random.Random(seed)
        attackers = [
            Attacker(name, rng.choice(fewest), False, rng.random() < 0.1) for name in "ABCDEF"
        ]
        wanted = [(rng.randrange(7), e.name) for e in attackers for _ in range(rng.randint(1, 5))]
        blockers = [
            Blocker(f"X{n}.", 1, tuple(name for place, name in wanted if place == n))
            for n in range(7)
        ]
        due = most_obeyed(attackers, blockers, set())
        game = at_blocks(table, "duel", attackers, blockers, {})
        while game.decision.kind in ("blockers", "block_target"):
            if game.decision.kind == "block_target":
                made, about = declared(game), state_of(game).decision.about.face.name
                assert offered(game) == [
                    each.name
                    for each in attackers
                    if most_obeyed(attackers, blockers, made | {(about, each.name)}) == due
                ]
            game.step(rng.randrange(len(game.decision.options)))
        blocking = [each for each in blockers if each.name in dict(declared(game))]
        assert most_obeyed(attackers, blocking, declared(game)) == due


def test_a_block_counts_after_its_blocker_is_tapped_to_pay_for_it(table):
    """702.111b: the second player may join the first's creature, and must."""
    elf = w.creature("Elf", "{0}", "Elf", 1, 1, w.taps_for("G"), w.static(w.THIS, w.combat_tax(1)))
    placed = [put(Attacker("A", 2).card()), put(elf, 2), put(Blocker("X", 3).card(), 3)]
    game = table("two-headed-giant", *placed, step=Step.BEGIN_COMBAT)
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "A #", "player_2")
    pass_until(game, lambda _: game.decision.kind == "blockers")
    answer(game, "Elf")
    assert declared(game) == {("Elf", "A"), ("X", "A")}


def heaviest(edges, floors):
    """By trying each mate for the first vertex, or none."""
    if not floors:
        return 0
    first, *rest = floors
    ways = [floors[first] + heaviest(edges, {each: floors[each] for each in rest})]
    for mate in rest:
        if (first, mate) in edges:
            others = {each: floors[each] for each in rest if each != mate}
            ways.append(edges[first, mate] + heaviest(edges, others))
    return max(ways)


def test_a_matching_stays_the_heaviest_as_its_graph_changes():
    for seed in range(BOARDS // 4):
        rng, graph = random.Random(seed), Graph()
        classes = [graph.add_class() for _ in range(3)]
        twins = [rng.choice([0, *classes]) for _ in range(10)]
        vertices = [graph.add_vertex(0, each) for each in twins]
        top = rng.choice([1, 3, 20])
        edges = {e: rng.randint(0, top) for e in combinations(vertices, 2) if rng.random() < 0.25}
        for ends, weight in edges.items():
            graph.add_edge(*ends, weight)
        for pair in rng.sample(list(combinations(classes, 2)), rng.randint(0, 3)):
            weight = rng.randint(0, top)
            graph.join_classes(*pair, weight)
            for ends in combinations(vertices, 2):
                if {twins[each] for each in ends} == {*pair}:
                    edges[ends] = max(weight, edges.get(ends, 0))
        matching, floors = empty_matching(graph), {}
        for _ in range(8):
            matching = matching.copy()
            for vertex in rng.sample(vertices, rng.randint(1, 6)):
                floor = rng.choice([0, 0, 1, -100])
                if vertex not in floors:
                    matching.add(vertex, floor, 0)
                else:
                    matching.set_floor(vertex, floor)
                floors[vertex] = floor
                if rng.random() < 0.15:
                    matching.remove(vertex)
                    del floors[vertex]
            matching.solve(1000, -10_000)
            mates = {vertex: matching.mates[vertex] for vertex in floors}
            assert all(mate < 0 or mates[mate] == vertex for vertex, mate in mates.items())
            weight = sum(floors[v] if m < 0 else edges.get((v, m), 0) for v, m in mates.items())
            assert weight == matching.weight == heaviest(edges, dict(sorted(floors.items())))
