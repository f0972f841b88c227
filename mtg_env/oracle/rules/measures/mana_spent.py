"""How much mana was spent to cast a spell, and of which types."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.mana_spent import ColorsSpentOn, SpentAtLeast
from mtg_env.language.nodes.queries import Amount, Condition, Selector, Stat, StatOf
from mtg_env.language.terms import Color, Zone


def _spell(s: Scope, reference: Phrase) -> Selector:
    """This, or the spell that has been spoken of."""
    spells = [each for each in s.mentions if each.zone == Zone.STACK and each.selector != w.THIS]
    if reference.says("it") and spells:
        require(len({each.selector for each in spells}) == 1, "a word that could mean two things")
        return s.last_known(spells[-1])
    thing: Thing = reference.read(s.copy())
    require(thing.zone == Zone.STACK or thing.selector == w.THIS, "the casting of another object")
    require(not thing.is_several, "one of several objects")
    return s.last_known(thing)


@rule("value", "the amount of mana spent to cast <@reference>")
def _amount_spent(s: Scope, reference: Phrase) -> Amount:
    return StatOf(Stat.MANA_SPENT, _spell(s, reference))


@rule("fact", "at least <integer> (<color>|colorless) mana was spent to cast <own_spell>")
def _so_much_of_a_type(s: Scope, integer: int, color: int | None, own_spell: None) -> Condition:
    return SpentAtLeast(color or Color.COLORLESS, integer)


@rule("fact", "<mana_types> (was:was|wasn't) spent to cast <@own_spell>")
def _these_were_spent(
    s: Scope, mana_types: tuple[int, ...], was: str, own_spell: Phrase
) -> Condition:
    expect(len(mana_types) > 1 or mana_types == (Color.COLORLESS,))
    mentions = s.mentions
    own_spell.read(s)
    s.mentions = mentions
    each = [SpentAtLeast(mana, mana_types.count(mana)) for mana in dict.fromkeys(mana_types)]
    holds = each[0] if len(each) == 1 else w.all_of(*each)
    return holds if was == "was" else w.not_(holds)


@rule("counted", "color/s of mana spent to cast <@reference>")
def _colors_of_another(s: Scope, reference: Phrase) -> Amount:
    """The caster is asked about them only while this is a permanent."""
    is_watching = s.zone == Zone.BATTLEFIELD and not s.source.is_spell and not s.source.granted
    expect(is_watching and _spell(s, reference) == w.IT)
    return ColorsSpentOn(w.IT)


@rule("fact", "no colored mana was spent to cast <@reference>")
def _none_colored(s: Scope, reference: Phrase) -> Condition:
    if _spell(s, reference) == w.THIS:
        return w.at_most(0, w.COLORS_SPENT)
    return w.at_most(0, _colors_of_another(s, reference))


@rule("ability", "spend only <color> [and/or <other:color>] mana on x")
def _only_on_x(s: Scope, color: int, other: int | None) -> Abilities:
    expect(s.has_x)
    return (w.additional_cost(Cost(x_mana=color | (other or 0))),)
