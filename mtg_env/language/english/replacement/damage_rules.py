"""The rules that prevent, change and redirect damage, each as a whole clause."""

from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.lasting import duration_text
from mtg_env.language.english.continuous.predicates import members, series
from mtg_env.language.english.continuous.sizes import letter
from mtg_env.language.english.continuous.whole_rules import Changes, says_timed
from mtg_env.language.english.grammar import capitalized, spaced
from mtg_env.language.english.nouns.sources import a_source, is_any_source, of_your_choice, sources
from mtg_env.language.english.queries import any_of, group, select, value
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of
from mtg_env.language.english.structure.inner_instructions import (
    in_its_place,
    inner_context,
    instructions,
    that_one,
)
from mtg_env.language.nodes import changes
from mtg_env.language.nodes import damage_rules as damage
from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.damage_rules import DamageRule, Harm
from mtg_env.language.nodes.effects import (
    Apply,
    Choose,
    ChooseSource,
    Keep,
    Name,
    Reflexive,
    Sequence,
)
from mtg_env.language.nodes.queries import Among, Filter, Fixed, Pile, Selector
from mtg_env.language.nodes.triggering import RememberX
from mtg_env.language.terms import Duration, Naming

_EVERYTHING: Final = w.PERMANENT_OR_PLAYER
_LATER: Final = " at the beginning of the next end step"
_KINDS: Final = (
    *(changes.PreventDamage, changes.Redirect, changes.MultiplyDamage),
    *(damage.Prevent, damage.CantPrevent, damage.RedirectDamage, damage.InsteadOfDamage),
    damage.AdjustDamage,
)


@dataclass(frozen=True)
class _Threat:
    """The damage that a rule is for. `source` is the words for one that was chosen."""

    harm: Harm
    to: Selector
    now: str
    source: str = ""
    each: bool = False  # every recipient has a shield of its own


@says_timed(*_KINDS, changes.SpecialRule)
def _damage(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    rule = _as_a_rule(parts[0], affected)
    if rule is None or parts[1:]:
        return None
    return _text(rule, _threat(parts[0], rule, affected, now), context)


def _threat(change: Change, rule: DamageRule, affected: Selector, now: str) -> _Threat:
    each = isinstance(change, changes.PreventDamage) and change.shield > 0
    return _Threat(rule.harm, rule.harm.to or affected, now, each=each)


def _as_a_rule(change: Change, affected: Selector) -> DamageRule | None:
    """The general node for one of the simple ones."""
    match change:
        case changes.PreventDamage():
            shield = Fixed(change.shield) if change.shield else None
            harm = Harm(change.source, combat=change.combat, shield=shield, once=change.once)
            holder = w.THIS if affected == w.THIS else w.IT
            then: list[Effect] = [w.gain_life(w.THAT_MUCH)] * change.gains_life
            if change.removes:
                then.append(w.remove_counters(holder, change.removes, w.THAT_MUCH))
            if change.removes_one:
                then.append(w.remove_counters(holder, change.removes_one, 1))
            sequel = w.do(*then) if then else None
            return damage.Prevent(harm, then=sequel, regardless=not change.gains_life)
        case changes.Redirect():
            return damage.RedirectDamage(Harm(change.source, once=True), change.to)
        case changes.MultiplyDamage():
            return damage.AdjustDamage(Harm(w.ANY_OBJECT), change.factor)
        case DamageRule():
            return change
    return damage.CantPrevent(Harm()) if change == w.UNPREVENTABLE else None


@says_run(Apply)
def _preventing(steps: Steps, context: Context) -> Said | None:
    """A prevention is an order, so that it can follow "may"."""
    effect = steps[0]
    assert isinstance(effect, Apply)
    clause = _lasting(effect, "", context)
    return (clause, 1) if clause else None


@says_run(ChooseSource, Choose, Name)
def _chosen_source(steps: Steps, context: Context) -> Said | None:
    choice, *rest = steps
    chosen: Selector = w.THEM
    match rest:
        case [Keep(what, pile), *more] if what == w.THEM:
            chosen, rest = Pile(pile), more
    if not rest or not isinstance(effect := rest[0], Apply) or len(effect.changes) != 1:
        return None
    rule = _as_a_rule(effect.changes[0], effect.what)
    source = rule and rule.harm.source
    match choice:
        case ChooseSource(like) if source == (chosen if like is None else Among(chosen, like)):
            words = of_your_choice(like, context)
        case Choose(among=Filter() as like) if choice == w.choose(like):
            words = of_your_choice(like, context, False) if source == Among(chosen, like) else ""
        case Name(Naming.COLOR) if source == w.ANY_OBJECT & w.CHOSEN:
            words = "sources of the color of your choice"
        case _:
            return None
    clause = words and _lasting(effect, words, context)
    return (clause, len(steps) - len(rest) + 1) if clause else None


def _lasting(effect: Apply, source: str, context: Context) -> Clause | None:
    rule = _as_a_rule(effect.changes[0], effect.what) if len(effect.changes) == 1 else None
    if rule is None:
        return None
    now = "this turn" if effect.duration == Duration.END_OF_TURN else ""
    threat = _threat(effect.changes[0], rule, effect.what, now)
    text = _text(rule, replace(threat, source=source), context)
    if not isinstance(effect.what, Filter):
        context.them = select(effect.what, context.copy()).pronoun
    if not now:
        return Clause(f"{duration_text(effect, context) or 'for the rest of the game'}, {text}")
    return order(text) if text.startswith("prevent") else Clause(text)


def _text(rule: DamageRule, threat: _Threat, context: Context) -> str:
    harm = rule.harm
    match rule:
        case damage.Prevent():
            return _prevention(rule, threat, context)
        case damage.CantPrevent() if harm.source is None and threat.to == _EVERYTHING:
            return spaced(_kind(harm), "can't be prevented", threat.now)
        case damage.CantPrevent():
            return f"{_described(threat, context)} can't be prevented"
        case damage.RedirectDamage():
            if harm.once or harm.least or harm.most:
                first = f"{_event(threat, context)}, that damage"
            else:
                first = f"{_shield(harm, context) or 'all'} {_described(threat, context)}"
            inner = replace(context, that=replace(context.that, text="that source"))
            return f"{first} is dealt to {select(rule.to, inner)} instead"
        case damage.InsteadOfDamage():
            event = _event(threat, context)
            done = instructions(rule.effect, context, that_one(threat.to))
            return f"{event}, {in_its_place(done)}"
    assert isinstance(rule, damage.AdjustDamage), rule
    if harm.source is None:
        threat = replace(threat, harm=replace(harm, source=w.ANY_OBJECT))
    return _adjusted(rule, threat, context)


def _after(effect: Effect, threat: _Threat, context: Context) -> str:
    """As one sentence, if it can be."""
    inner = inner_context(context, that_one(threat.to))
    match effect:
        case Sequence((RememberX(w.THAT_MUCH), Reflexive(ability, about))) if about == w.THAT:
            (mode, *others) = ability.script.modes
            if not others and not ability.condition and not _renames(mode.effect):
                outside: dict[Node, Node] = {w.X: w.THAT_MUCH, w.THEM: w.THAT}
                done = rewrite(mode.effect, lambda node: outside.get(node, node))
                inner.targets = mode.targets
                return f"when you do, {clause_of(done, inner).text}"
    return clause_of(effect, inner).text


def _renames(effect: Effect) -> bool:
    """Whether "they" comes to mean something else before its last step."""
    steps = effect.effects if isinstance(effect, Sequence) else ()
    return any(w.THEM in walk(step) for step in steps[1:])


def _prevention(rule: damage.Prevent, threat: _Threat, context: Context) -> str:
    harm = rule.harm
    names_one = rule.then is not None and isinstance(threat.to, Filter) and w.IT in walk(rule.then)
    is_one_by_one = rule.then is not None and (rule.regardless or names_one) and not harm.shield
    if rule.amount or rule.but or harm.once or harm.least or harm.most or is_one_by_one:
        event = _event(threat, context)
        part = f"{letter(rule.amount, context)} of " if rule.amount else ""
        part += f"all but {rule.but} of " if rule.but else ""
        text = f"{event}, prevent {part}that damage"
    else:
        text = f"prevent {_shield(harm, context) or 'all'} {_described(threat, context)}"
    if rule.then is None:
        return text
    text += context.where()
    then = _after(rule.then, threat, context)
    if rule.regardless:
        return f"{text} and {then}"
    if rule.then == w.gain_life(w.THAT_MUCH):
        return f"{text}. You gain life equal to the damage prevented this way"
    if then.endswith(_LATER) and isinstance(rule.then, Sequence):
        inner = inner_context(context, that_one(threat.to))
        inner.units = dict.fromkeys((w.X, w.THAT_MUCH), "1 damage prevented this way")
        counted = clause_of(rule.then, inner).text.removesuffix(_LATER)
        if counted.endswith("prevented this way"):
            return f"{text}. {capitalized(_LATER.strip())}, {counted}"
    if then.startswith("when you do, "):
        return f"{text}. When damage is prevented this way, {then.removeprefix('when you do, ')}"
    return f"{text}. If damage is prevented this way, {then}"


def _adjusted(rule: damage.AdjustDamage, threat: _Threat, context: Context) -> str:
    words = {0: "", 1: "that much damage", 2: "double that damage", 3: "triple that damage"}
    times = words.get(rule.factor, f"{rule.factor} times that damage")
    if rule.plus is None:
        return f"{_event(threat, context)}, it deals {times or 'no damage'} instead"
    if rule.raises and not times:
        least = value(rule.plus, context)
        amount = f"an amount of {_kind(rule.harm)} less than {least}"
        return f"{_event(threat, context, amount)}, it deals damage equal to {least} instead"
    event, more = _event(threat, context), letter(rule.plus, context)
    dealt = f"{times} plus {more}".replace("plus -", "minus ") if times else f"{more} damage"
    dealt += " if that is more" * rule.raises
    if where := context.where():
        return f"{event}, instead it deals {dealt}{where}"
    return f"{event}, it deals {dealt} instead"


def _shield(harm: Harm, context: Context) -> str:
    return f"the next {letter(harm.shield, context)}" if harm.shield else ""


def _kind(harm: Harm) -> str:
    size = f"{harm.least} or more" if harm.least else f"{harm.most} or less" if harm.most else ""
    return spaced(size, "combat" * harm.combat + "noncombat" * harm.noncombat, "damage")


def _described(threat: _Threat, context: Context) -> str:
    """As "combat damage that would be dealt to you this turn by creatures"."""
    harm, to = threat.harm, ""
    if threat.to != _EVERYTHING:
        names = (
            select(each, context).text if threat.each else _several(each, context)
            for each in members(threat.to)
        )
        to = f"to {series(names, 'and/or' if harm.to else 'and')}"
    by = threat.source
    if harm.source is not None and not by:
        by = _several(harm.source, context)
    return spaced(_kind(harm), "that would be dealt", to, threat.now, by and f"by {by}")


def _several(selector: Selector, context: Context) -> str:
    if isinstance(selector, Filter) and is_any_source(selector):
        return sources(selector, context)
    return "players" if selector == w.PLAYER else group(selector, context).text


def _event(threat: _Threat, context: Context, amount: str = "") -> str:
    """As "if a creature would deal damage to you"."""
    harm, source = threat.harm, threat.source
    if isinstance(harm.source, Filter) and is_any_source(harm.source):
        source = source or a_source(harm.source, context)
    elif harm.source is not None:
        source = source or any_of(harm.source, context).text
    amount = amount or spaced(_shield(harm, context), _kind(harm))
    to = series((any_of(each, context).text for each in members(threat.to)), "or")
    if not source:
        event = f"{amount} would be dealt to {to}"
    else:
        event = spaced(source, "would deal", amount, f"to {to}" * (threat.to != _EVERYTHING))
    return spaced("the next time" if harm.once else "if", event, threat.now)
