"""Attacks under a requirement, a cost or a restriction that minds the defender."""

from observed import position, put
from playing import every_outcome, names, pass_until, state_of

from mtg_env.language import words as w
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
