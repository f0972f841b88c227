"""Attacks under a requirement, a cost or a restriction that minds the defender."""

import random
from itertools import product

from observed import position, put
from playing import every_outcome, names, pass_until, state_of

from mtg_env.language import words as w
from mtg_env.language.nodes.changes import Goaded
from mtg_env.language.terms import Step

BOUND = w.static(w.THIS, w.MUST_ATTACK)
TAXED = w.static(w.THIS, w.combat_tax(1))


def attacks_of(**creatures):
    bodies = [put(w.creature(name, "{0}", "Elf", 1, 1, *has)) for name, has in creatures.items()]
    game = position(*bodies, put("Forest"), step=Step.BEGIN_COMBAT)
    pass_until(game, lambda _: state_of(game).step == Step.ATTACKERS)
    reached = map(state_of, every_outcome(game, {"attackers", "pay_mana"}))
    return {"".join(sorted(names(each.by_ids(each.attackers)))) for each in reached}


def test_paying_for_one_creature_that_must_attack_does_not_excuse_another():
    """508.1d"""
    assert attacks_of(A=[BOUND, TAXED], B=[BOUND]) == {"B", "AB"}


def test_a_creature_must_attack_once_its_company_has_been_paid_for():
    needs_company = w.static(w.THIS, w.CANT_ATTACK_ALONE)
    assert attacks_of(A=[TAXED], B=[BOUND, needs_company]) == {"", "AB"}


def test_a_creature_that_a_tax_frees_from_attacking_can_pay_for_another():
    """508.1d: nobody has to pay, so the Druid may stay at home and make mana."""
    druid = w.creature("Druid", "{0}", "Elf", 1, 1, BOUND, w.taps_for("G"))
    placed = [put(druid), put("Grizzly Bears"), put("Forest"), put("Windborn Muse", 1)]
    game = position(*placed, step=Step.BEGIN_COMBAT)
    pass_until(game, lambda _: state_of(game).step == Step.ATTACKERS)
    reached = map(state_of, every_outcome(game, {"attackers", "pay_mana"}))
    attacks = {tuple(names(each.by_ids(each.attackers))) for each in reached}
    assert attacks == {(), ("Grizzly Bears",)}


RULES = {
    "bound": BOUND,
    "shy": w.static(w.THIS, w.CANT_ATTACK_ALONE),
    "taxed": TAXED,
    "mana": w.taps_for("G"),
}


def legal_attacks(has, goads, bans, tolls, lands):
    """508.1c-d, for seat 0 against seats 1 and 2. `goads` and `bans` hold a name and a seat."""
    found = {}
    may_stay = [  # to make mana: not one that must attack and can do so for nothing
        name
        for name, rules in has.items()
        if not ("bound" in rules or name in dict(goads))
        or "taxed" in rules
        or all(seat in tolls or (name, seat) in bans for seat in (1, 2))
    ]
    for choice in product([0, 1, 2], repeat=len(has)):
        aims = {name: seat for name, seat in zip(has, choice, strict=True) if seat}
        prices = {name: ("taxed" in has[name]) + (seat in tolls) for name, seat in aims.items()}
        mana = lands + sum("mana" in has[name] for name in may_stay if name not in aims)
        is_alone = len(aims) == 1 and "shy" in has[min(aims)]
        if sum(prices.values()) <= mana and not is_alone and not bans & {*aims.items()}:
            obeyed = sum("bound" in has[name] or name in dict(goads) for name in aims)
            obeyed += sum(aims.get(name, seat) != seat for name, seat in goads)
            paid = frozenset((name, aims[name]) for name in aims if prices[name])
            found[frozenset(aims.items())] = paid, obeyed
    return {
        attack
        for attack, (paid, obeyed) in found.items()
        if all(obeyed >= count for other, count in found.values() if other <= paid)
    }


def test_mixtures_of_requirements_restrictions_and_costs(table):
    for seed in range(100):
        rng = random.Random(seed)
        has = {name: rng.sample(list(RULES), rng.randint(0, 2)) for name in "ABC"}
        pairs = list(product(has, [1, 2]))
        goads, bans = (set(rng.sample(pairs, rng.randint(0, 2))) for _ in range(2))
        tolls, lands = rng.sample([1, 2], rng.randint(0, 2)), rng.randint(0, 2)
        effects = [
            *((w.static(w.named(name), w.MUST_ATTACK, Goaded()), seat) for name, seat in goads),
            *((w.static(w.named(name), w.cant_attack_players(w.YOU)), seat) for name, seat in bans),
            *((w.static(w.YOU, w.attack_tax("{1}")), seat) for seat in tolls),
        ]
        game = table(
            "free-for-all",
            *(put(w.creature(e, "{0}", "Elf", 1, 1, *map(RULES.get, has[e]))) for e in has),
            *(put(w.enchantment("Rule", "{0}", effect), seat) for effect, seat in effects),
            *[put("Forest")] * lands,
            lives=(20,) * 3,
            step=Step.BEGIN_COMBAT,
        )
        pass_until(game, lambda each: state_of(each).step == Step.ATTACKERS)
        reached = {
            frozenset(
                (each.face.name, state.objects[each.combat_target].owner)
                for each in state.by_ids(state.attackers)
            )
            for state in map(state_of, every_outcome(game, {"attackers", "attack_target"}))
        }
        assert reached == legal_attacks(has, goads, bans, tolls, lands), seed
