"""The declarations and assignments that can be reached are exactly the legal ones."""

import random
from collections import Counter
from itertools import product

import pytest
from observed import answer, position, put
from playing import every_outcome, pass_until, permanent, resolve_all, state_of

from mtg_env.language.nodes.changes import MustBlock
from mtg_env.language.terms import Status, Step
from mtg_env.language.words import (
    CANT_ATTACK_ALONE,
    DEATHTOUCH,
    DEFENDER,
    FLYING,
    INDESTRUCTIBLE,
    MENACE,
    MUST_ATTACK,
    MUST_BE_BLOCKED,
    ONE_BLOCKER_AT_MOST,
    PROVOKE,
    REACH,
    THIS,
    TRAMPLE,
    combat_tax,
    creature,
    named,
    static,
)

BOUND = static(THIS, MUST_ATTACK)
NEEDS_COMPANY = static(THIS, CANT_ATTACK_ALONE)
LURE = static(THIS, MUST_BE_BLOCKED)
SINGLE = static(THIS, ONE_BLOCKER_AT_MOST)


def body(name, *abilities, power=1, toughness=1):
    return creature(name, "{0}", "Elf", power, toughness, *abilities)


def in_step(step):
    return lambda game: state_of(game).step >= step


def declared(game, status):
    state = state_of(game)
    fighting = [each for each in state.battlefield if each.status & status]
    return frozenset(
        (each.face.name, state.objects[each.combat_target].face.name) for each in fighting
    )


def attack_with_everything(*placed):
    game = position(*placed, step=Step.BEGIN_COMBAT)
    pass_until(game, in_step(Step.ATTACKERS))
    while game.decision.kind == "attackers":
        game.step(len(game.decision.options) - 1)
    pass_until(game, in_step(Step.BLOCKERS))
    return game


def test_attacks():
    rng = random.Random(2)
    for _ in range(40):
        kinds = {name: rng.choice([FLYING, DEFENDER, NEEDS_COMPANY, BOUND]) for name in "ABC"}
        defenders = ["player", *rng.choice([[], ["Liliana Vess"]])]
        game = position(
            *(put(body(name, kind)) for name, kind in kinds.items()),
            *(put(name, 1) for name in defenders[1:]),
            step=Step.BEGIN_COMBAT,
        )
        pass_until(game, in_step(Step.ATTACKERS))
        legal = set()
        for choice in product([None, *defenders], repeat=3):
            attack = {name: target for name, target in zip(kinds, choice, strict=True) if target}
            attackers = [kinds[name] for name in attack]
            obeys = attackers.count(BOUND) == list(kinds.values()).count(BOUND)
            if DEFENDER not in attackers and attackers != [NEEDS_COMPANY] and obeys:
                legal.add(frozenset(attack.items()))
        reached = every_outcome(game, {"attackers", "attack_target"})
        assert {declared(each, Status.ATTACKING) for each in reached} == legal


def test_blocks():
    rng = random.Random(3)
    for _ in range(40):
        attackers = {name: rng.sample([FLYING, MENACE], rng.randint(0, 2)) for name in "ABC"}
        blockers = {
            name: rng.sample([REACH], rng.randint(0, 1)) for name in "WXYZ"[: rng.randint(1, 4)]
        }
        game = attack_with_everything(
            *(put(body(name, *keywords)) for name, keywords in attackers.items()),
            *(put(body(name, *keywords), 1) for name, keywords in blockers.items()),
        )
        legal = set()
        for choice in product([None, *attackers], repeat=len(blockers)):
            blocks = {name: target for name, target in zip(blockers, choice, strict=True) if target}
            too_high = any(
                FLYING in attackers[target] and not blockers[name]
                for name, target in blocks.items()
            )
            alone = any(MENACE in attackers[name] and choice.count(name) == 1 for name in attackers)
            if not too_high and not alone:
                legal.add(frozenset(blocks.items()))
        reached = every_outcome(game, {"blockers", "block_target"})
        assert {declared(each, Status.BLOCKING) for each in reached} == legal


def legal_blocks(attackers, bound, taxed, seats, lands):
    """One side's, by 509.1c: no restriction broken, and all that can be obeyed for no more."""
    obeyed = {}
    for choice in product([None, *attackers], repeat=len(bound)):
        blocks = {name: target for name, target in zip(bound, choice, strict=True) if target}
        paying = [seats[name] for name in taxed & {*blocks}]
        if all(paying.count(seat) <= lands[seat] for seat in paying) and not any(
            (MENACE in has and choice.count(name) == 1)
            or (SINGLE in has and choice.count(name) > 1)
            for name, has in attackers.items()
        ):
            lured = sum(LURE in has and name in choice for name, has in attackers.items())
            followed = sum(bound[name].count(target) for name, target in blocks.items())
            obeyed[frozenset(blocks.items())] = lured + followed
    paid = {blocks: taxed & {*dict(blocks)} for blocks in obeyed}
    return {
        blocks
        for blocks, count in obeyed.items()
        if all(count >= obeyed[other] for other in obeyed if paid[other] <= paid[blocks])
    }


def declare_attacks(game, targets):
    """Declares each named creature as attacking a seat, and goes on to the blocks."""
    pass_until(game, in_step(Step.ATTACKERS))
    while game.decision.kind == "attackers":
        name = game.decision.options[-1].subject
        game.step(len(game.decision.options) - 1)
        if game.decision.kind == "attack_target":
            answer(game, f"player_{targets[name]}")


@pytest.mark.parametrize(
    ("format", "attacking", "sides"),
    [
        ("duel", [0], [[1]]),
        ("free-for-all", [0], [[1], [2]]),
        ("two-headed-giant", [0, 1], [[2, 3]]),
    ],
)
def test_blocks_under_requirements_limits_and_costs(table, format, attacking, sides):
    """A team's block is judged as a whole (805.10d), and other players' each alone (802.4b)."""
    rng = random.Random(5)
    defending = [seat for side in sides for seat in side]
    for _ in range(120):
        attackers = {name: rng.sample([MENACE, LURE, SINGLE], rng.randint(0, 2)) for name in "AB"}
        bound = {name: rng.choices("AB", k=rng.randint(0, 2)) for name in "XYZ"}
        taxed = set(rng.sample("XYZ", rng.randint(0, 2)))
        lands = {seat: rng.randint(0, 2) for seat in defending}
        seats = {name: rng.choice(defending) for name in "ABXYZ"}
        blockers = [
            body(
                name,
                *(static(THIS, MustBlock(named(attacker))) for attacker in wanted),
                *([static(THIS, combat_tax(1))] if name in taxed else []),
            )
            for name, wanted in bound.items()
        ]
        game = table(
            format,
            *(put(body(name, *has), rng.choice(attacking)) for name, has in attackers.items()),
            *(put(card, seats[card.name]) for card in blockers),
            *(put("Forest", seat) for seat, count in lands.items() for _ in range(count)),
            lives=(20,) * len(attacking + defending),
            step=Step.BEGIN_COMBAT,
        )
        declare_attacks(game, seats)
        pass_until(game, in_step(Step.BLOCKERS))
        parts = [
            legal_blocks(
                {name: has for name, has in attackers.items() if seats[name] in side},
                {name: wanted for name, wanted in bound.items() if seats[name] in side},
                taxed,
                seats,
                lands,
            )
            for side in sides
        ]
        reached = every_outcome(game, {"blockers", "block_target"})
        legal = {frozenset().union(*blocks) for blocks in product(*parts)}
        assert {declared(each, Status.BLOCKING) for each in reached} == legal


def test_a_creature_provoked_by_one_with_menace_needs_its_teammate_to_block_too(table):
    game = table(
        "two-headed-giant",
        put(body("A", PROVOKE, MENACE)),
        put(body("X"), 2),
        put(body("Y"), 3, status=Status.TAPPED),
        step=Step.BEGIN_COMBAT,
    )
    declare_attacks(game, {"A": 3})
    resolve_all(game)
    answer(game, "yes")
    pass_until(game, in_step(Step.BLOCKERS))
    reached = every_outcome(game, {"blockers", "block_target"})
    assert {declared(each, Status.BLOCKING) for each in reached} == {
        frozenset({("X", "A"), ("Y", "A")})
    }


@pytest.mark.parametrize(
    ("format", "attacking", "defending"),
    [("free-for-all", [0], [1, 2]), ("two-headed-giant", [0, 1], [2, 3])],
)
def test_attacks_on_two_players_are_legal_as_a_whole(table, format, attacking, defending):
    """Each pays from their own lands, and a team from one life total (810.9b)."""
    rng = random.Random(6)
    for _ in range(70):
        kinds = {name: rng.sample([NEEDS_COMPANY, BOUND], rng.randint(0, 2)) for name in "ABC"}
        seats = {name: rng.choice(attacking) for name in kinds}
        lands = {seat: rng.randint(0, 4) for seat in attacking}
        muses, annexes = (rng.sample(defending, rng.randint(0, 2)) for _ in range(2))
        life = rng.choice([1, 3, 5])
        game = table(
            format,
            *(put(body(name, *has), seats[name]) for name, has in kinds.items()),
            *(put("Plains", seat) for seat, count in lands.items() for _ in range(count)),
            *(put("Windborn Muse", seat) for seat in muses),
            *(put("Norn's Annex", seat) for seat in annexes),
            lives=(life,) * len(attacking + defending),
            step=Step.BEGIN_COMBAT,
        )
        pass_until(game, in_step(Step.ATTACKERS))
        obeyed = {}
        for choice in product([None, *defending], repeat=3):
            aims = {name: seat for name, seat in zip(kinds, choice, strict=True) if seat}
            spare = lands.copy()
            for name, seat in aims.items():
                spare[seats[name]] -= 2 * (seat in muses)
            owed = Counter(seats[name] for name, seat in aims.items() if seat in annexes)
            in_life = sum(2 * max(0, owed[seat] - spare[seat]) for seat in attacking)
            alone = len(aims) == 1 and NEEDS_COMPANY in kinds[min(aims)]
            if min(spare.values()) >= 0 and in_life <= life and not alone:
                obeyed[frozenset(aims.items())] = sum(BOUND in kinds[name] for name in aims)
        costly = {*muses, *annexes}
        due = max(count for aims, count in obeyed.items() if not costly & {*dict(aims).values()})
        reached = list(every_outcome(game, {"attackers", "attack_target"}))
        assert set(map(seats_attacked, reached)) == {a for a, n in obeyed.items() if n >= due}
        for each in reached:
            for paid in every_outcome(each, {"pay_life", "pay_mana"}):
                assert (paid.decision.kind, paid.losers) == ("priority", ())


def seats_attacked(game):
    state = state_of(game)
    attackers = state.by_ids(state.attackers)
    return frozenset(
        (each.face.name, state.objects[each.combat_target].owner) for each in attackers
    )


def test_attacks_that_cost_mana_or_life():
    """Each attacker costs {2} and {W/P}, and an attacking Elf makes no mana."""
    for lands, life in product(range(7), (1, 3, 20)):
        game = position(
            *map(put, [body("A"), body("B"), "Llanowar Elves", *["Plains"] * lands]),
            put("Windborn Muse", 1),
            put("Norn's Annex", 1),
            lives=(life, 20),
            step=Step.BEGIN_COMBAT,
        )
        pass_until(game, in_step(Step.ATTACKERS))
        legal = set()
        for chosen in product(*([name, None] for name in ("A", "B", "Llanowar Elves"))):
            count = sum(map(bool, chosen))
            in_white = count - min(count, life // 2)
            if in_white <= lands and 2 * count + in_white <= lands + (chosen[2] is None):
                legal.add(frozenset((name, "player") for name in chosen if name))
        reached = list(every_outcome(game, {"attackers", "pay_life", "pay_mana"}))
        assert {declared(each, Status.ATTACKING) for each in reached} == legal
        assert all(each.truncated is None for each in reached)


def test_a_wide_attack_pays_for_as_many_phyrexian_symbols_as_it_can():
    """59 life pays for 29, and three Plains for three more."""
    own = map(put, [*["Grizzly Bears"] * 40, *["Plains"] * 3])
    game = position(*own, put("Norn's Annex", 1), lives=(59, 200), step=Step.BEGIN_COMBAT)
    pass_until(game, in_step(Step.ATTACKERS))
    declared_so_far = 0
    while game.decision.kind == "attackers" and "Bears" in str(game.decision.options[-1]):
        game.step(len(game.decision.options) - 1)
        declared_so_far += 1
    assert declared_so_far == 32


def test_damage_assignments():
    rng = random.Random(4)
    for _ in range(60):
        power = rng.randint(1, 6)
        keywords = rng.sample([TRAMPLE, DEATHTOUCH], rng.randint(0, 2))
        left = {name: rng.randint(1, 3) for name in "XYZ"[: rng.randint(1, 3)]}
        game = attack_with_everything(
            put(body("A", *keywords, power=power)),
            *(
                put(body(name, INDESTRUCTIBLE, power=0, toughness=toughness + 1), 1, damage=1)
                for name, toughness in left.items()
            ),
        )
        answer(game, *(f"{name} #" for name in left))
        pass_until(game, in_step(Step.DAMAGE))
        lethal = [1 if DEATHTOUCH in keywords else toughness for toughness in left.values()]
        legal = {
            (*shares, power - sum(shares))
            for shares in product(range(power + 1), repeat=len(left))
            if sum(shares) == power
            or (
                sum(shares) < power
                and TRAMPLE in keywords
                and all(share >= least for share, least in zip(shares, lethal, strict=True))
            )
        }
        reached = {
            (
                *(permanent(each, name).damage - 1 for name in left),
                20 - state_of(each).players[1].life,
            )
            for each in every_outcome(game, {"combat_damage"})
        }
        assert reached == legal
