"""The rules that prevent, change and redirect damage, each as a whole clause."""

from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.queries import any_of, how_much, select
from mtg_env.language.nodes import damage_rules as damage
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Filter

_ANYTHING: Final = "each permanent or player"


def damage_clause(rule: damage.DamageRule, affected: Phrase, context: Context) -> str:
    harm = rule.harm
    to = affected.text if harm.to is None else select(harm.to, context).text
    match rule:
        case damage.Prevent():
            return _prevention(rule, to, context)
        case damage.CantPrevent():
            return f"{_described(harm, to, context)} can't be prevented"
        case damage.RedirectDamage():
            size = _shield(harm, context) or "all"
            other = select(rule.to, context)
            if harm.once:
                return f"{_event(harm, to, context)}, that damage is dealt to {other} instead"
            return f"{size} {_described(harm, to, context)} is dealt to {other} instead"
        case damage.InsteadOfDamage():
            return f"{_event(harm, to, context)}, instead {instructions(rule.effect, context)}"
    assert isinstance(rule, damage.AdjustDamage), rule
    return f"{_event(harm, to, context)}, it deals {_adjusted(rule, context)} instead"


def _prevention(rule: damage.Prevent, to: str, context: Context) -> str:
    harm = rule.harm
    part = f"{how_much(rule.amount, context)} of " if rule.amount else ""
    part += f"all but {rule.but} of " if rule.but else ""
    if part or harm.once or harm.least or harm.most:
        text = f"{_event(harm, to, context)}, prevent {part}that damage"
    else:
        text = f"prevent {_shield(harm, context) or 'all'} {_described(harm, to, context)}"
    if rule.then is None:
        return text
    when = "and then" if rule.regardless else "and if damage is prevented this way,"
    return f"{text}, {when} {instructions(rule.then, context)}"


def _adjusted(rule: damage.AdjustDamage, context: Context) -> str:
    words = {0: "", 1: "that much damage", 2: "double that damage", 3: "triple that damage"}
    times = words.get(rule.factor, f"{rule.factor} times that damage")
    if rule.plus is None:
        return times or "no damage"
    more = how_much(rule.plus, context)
    if times:
        return f"{times} plus {more}".replace("plus -", "minus ")
    return f"{'at least ' * rule.raises}{more} damage"


def instructions(effect: Effect, context: Context) -> str:
    """In brackets, so that a duration after them is not read as theirs."""
    return f"[{context.inner(effect, context.this).removesuffix('.')}]"


def _shield(harm: damage.Harm, context: Context) -> str:
    return f"the next {how_much(harm.shield, context)}" if harm.shield else ""


def _kind(harm: damage.Harm) -> str:
    size = f"{harm.least} or more" if harm.least else f"{harm.most} or less" if harm.most else ""
    return spaced(size, "combat" * harm.combat + "noncombat" * harm.noncombat, "damage")


def _described(harm: damage.Harm, to: str, context: Context) -> str:
    """As "combat damage that would be dealt to you by each creature"."""
    return spaced(
        _kind(harm),
        "that would be dealt",
        "" if to == _ANYTHING else f"to {to}",
        f"by {select(harm.source, context)}" if harm.source else "",
    )


def _event(harm: damage.Harm, to: str, context: Context) -> str:
    """As "if a creature would deal damage to you"."""
    source = "a source"
    if harm.source is not None:
        name = any_of if isinstance(harm.source, Filter) else select
        source = name(harm.source, context).text
    return spaced(
        "the next time" if harm.once else "if",
        f"{source} would deal",
        _shield(harm, context),
        _kind(harm),
        "to a permanent or player" if to == _ANYTHING else f"to {to}",
    )
