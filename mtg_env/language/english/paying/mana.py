"""Mana: adding it, its restrictions and riders, and what changes it."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.continuous.lasting import affected_by
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.grammar import IT, Phrase, listed, number, sentence, spaced
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.spell_nouns import sources_text, spells_paid_for
from mtg_env.language.english.paying.costs import repeated
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import (
    any_of,
    equal_to,
    for_each,
    how_many,
    plurally,
    select,
    several,
)
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.structure.effects import script_text
from mtg_env.language.english.terms import color_text, counter_noun, mana_symbols
from mtg_env.language.english.triggered.triggers import triggers_text
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.activation import (
    CouldProduce,
    Derived,
    HasActivated,
    IsSaddled,
    ItsTargets,
    Lasts,
    ManaTerms,
    ManaTypes,
    PaysFor,
)
from mtg_env.language.nodes.base import Node, rewrite
from mtg_env.language.nodes.effects import AddMana, Apply, EmptyPool, If, Sequence, WhenSpent
from mtg_env.language.nodes.mana_spent import (
    ColorsSpentOn,
    Convokers,
    Craft,
    ManaValueOfTargets,
    Materials,
    SpentAtLeast,
)
from mtg_env.language.nodes.queries import Among, Amount, Fails, Filter, Fixed, Plus, Selector
from mtg_env.language.terms import ANY_COLOR, ANY_MANA, Duration
from mtg_env.language.vocabulary.casting import NO_MANA_ADDED, noting_mana

_MOST_FOR_EACH: Final = 4
_UNCOUNTERABLE: Final = WhenSpent(w.SPELL, (w.CANT_BE_COUNTERED,))
_PERIODS: Final = {Lasts.COMBAT: "combat", Lasts.TURN: "turn"}


@prints(AddMana)
def _add_mana(effect: AddMana, context: Context) -> Clause:
    text = added_text(effect, context)
    return order(text) if effect.who is None else told(effect.who, text, context)


@prints(EmptyPool)
def _empty_pool(effect: EmptyPool, context: Context) -> Clause:
    return told(effect.who, "lose all unspent mana", context)


@says_run(AddMana)
def _add_several(steps: Steps, context: Context) -> Said | None:
    """As in "add {W}{U}"."""
    first = steps[0]
    assert isinstance(first, AddMana)
    run: list[AddMana] = []
    for step in steps:
        if not isinstance(step, AddMana) or len(mana_symbols(step.mana)) != 1:
            break
        is_alike = replace(step, mana=first.mana, amount=first.amount) == first
        if not is_alike or not isinstance(step.amount, Fixed) or step.amount.value < 1:
            break
        run.append(step)
    if len(run) < 2 or first.mixed or (first.terms and first.terms.types):
        return None
    also = [
        it.mana for it in run[1:] if isinstance(it.amount, Fixed) for _ in range(it.amount.value)
    ]
    return told(first.who or w.YOU, added_text(first, context, tuple(also)), context), len(run)


def added_text(effect: AddMana, context: Context, also: tuple[int, ...] = ()) -> str:
    terms = effect.terms or ManaTerms()
    if terms.types is None:
        text = f"add {_mana_text(effect, context)}"
    else:
        text = _derived(effect, terms.types, context)
    if also:
        text += " and " * (not text.endswith("}")) + "".join(mana_symbols(it)[0] for it in also)
    text += context.where()
    if effect.only is not None:
        text += f". {_restriction(effect.only, context)}"
    if effect.only is not None and terms.when_spent == _UNCOUNTERABLE:
        text, terms = f"{text}, and that spell can't be countered", replace(terms, when_spent=None)
    return text + terms_text(terms, context)


def _once_for_each(amount: Amount, context: Context) -> str:
    count, per = for_each(amount, context) or (0, "")
    return per if count == 1 else ""


def _mana_text(effect: AddMana, context: Context) -> str:
    amount, symbols = effect.amount, mana_symbols(effect.mana)
    is_any = effect.mana == ANY_COLOR
    one_mana = "one mana of any color" if is_any else listed(symbols, "or")
    if effect.mixed:
        if symbols[1:] and (per := _once_for_each(amount, context)):
            return f"{one_mana} {per}"
        types = "colors" if is_any else listed(symbols, "and/or")
        return f"{how_many(amount, context)} mana in any combination of {types}"
    if amount == Fixed(1):
        return one_mana
    if is_any:
        if not context.is_x_free and (equal := equal_to(amount, context)):
            return f"an amount of mana of any one color {equal}"
        return f"{how_many(amount, context)} mana of any one color"
    if len(symbols) > 1:
        return listed((repeated(each, amount, context) for each in symbols), "or")
    if amount == w.THAT_MUCH and amount not in context.units:
        return f"that much {one_mana}"
    match amount:
        case Plus(first=Fixed(value=1), second=more) if per := _once_for_each(more, context):
            return f"{one_mana}, then add an additional {one_mana} {per}"
    count, per = for_each(amount, context) or (0, "")
    if 0 < count <= _MOST_FOR_EACH:
        return f"{one_mana * count} {per}"
    equal = equal_to(amount, context)
    return f"an amount of {one_mana} {equal}" if equal else repeated(one_mana, amount, context)


def _derived(effect: AddMana, types: ManaTypes, context: Context) -> str:
    if types.derived == Derived.DEVOTION:
        devotion = "equal to your devotion to that color"
        return f"choose a color. Add an amount of mana of that color {devotion}"
    if types.each and isinstance(types.of, Filter) and effect.amount == Fixed(1):
        return f"for each color among {several(types.of, context)}, add one mana of that color"
    per = _once_for_each(effect.amount, context)
    count = "one" if per else how_many(effect.amount, context)
    return spaced(f"add {count} mana of", _types(effect.mana, types, context), per)


def _types(mana: int, types: ManaTypes, context: Context) -> str:
    if types.derived == Derived.CHOSEN:
        return "the chosen color"
    if types.of is None:
        return "any color in your commander's color identity"
    if types.derived == Derived.PRODUCIBLE:
        what = "color" if mana == ANY_COLOR else "type"
        return f"any {what} that {any_of(types.of, context)} could produce"
    which = "each" if types.each else "any"
    if types.of == w.EXILED:
        return f"{which} of the exiled cards' colors"
    if isinstance(types.of, Filter | Among):
        return f"{which} color among {plurally(types.of, context)}"
    return f"{which} of {select(types.of, context).possessive} colors"


def terms_text(terms: ManaTerms, context: Context) -> str:
    """The sentences that follow, each after its stop."""
    text = ""
    rider = terms.when_spent
    if isinstance(rider, WhenSpent):
        spell = spells_paid_for(rider.spells, context, many=False)
        if rider.ability is not None:
            text += f". When that mana is spent to cast {spell}, {_then(rider.ability, context)}"
        if rider.changes:
            text += f". If that mana is spent on {spell}, {_spell_changes(rider, context)}"
    if terms.lasts:
        period = _PERIODS[terms.lasts]
        text += f". Until end of {period}, you don't lose this mana as steps and phases end"
    return text


def _then(ability: Triggered, context: Context) -> str:
    """What it does for the spell that the mana is spent on."""
    inner = Context(context.this, context.inner, context.attached, Phrase("that spell"))
    inner.is_x_free = context.is_x_free
    holds = f"if {condition_text(ability.condition, inner)}, " if ability.condition else ""
    return holds + script_text(ability.script, inner)


def _spell_changes(rider: WhenSpent, context: Context) -> str:
    is_brief = rider.duration == Duration.END_OF_TURN
    match rider.changes:
        case (changes.EntersWith(kind=kind) as only,) if (
            only == w.enters_with(kind, 1) and is_brief
        ):
            return f"it enters with an additional {counter_noun(kind)} on it"
    return changes_text(IT, rider.changes, context, True) + " until end of turn" * is_brief


@prints(ManaTerms)
def _kept_mana(terms: ManaTerms, context: Context) -> str:
    return terms_text(terms, context).removeprefix(". ")


def _restriction(only: Filter, context: Context) -> str:
    test = only.tests[0] if only.tests else None
    use = test if isinstance(test, PaysFor) else PaysFor(only)
    if not use.generic:
        return "This mana can't be spent to pay generic mana costs"
    if use == PaysFor(use.spells, Filter(), other_costs=True):
        match use.spells:
            case None:
                return "This mana can't be spent to cast spells"
            case Filter(tests=(Fails(filter=banned),)) if use.spells == w.SPELL & w.failing(banned):
                return f"This mana can't be spent to cast {spells_paid_for(banned, context)}"
        if use.spells == w.SPELL & w.ARTIFACT:
            return "This mana can't be spent to cast nonartifact spells"
    return f"Spend this mana only to {_uses(use, context)}"


def _uses(use: PaysFor, context: Context) -> str:
    ways = [f"cast {spells_paid_for(use.spells, context)}"] if use.spells else []
    if use.sources is not None:
        of = "" if use.sources == Filter() else f"of {sources_text(use.sources, context)}"
        ways.append(spaced("activate", use.keyword, "abilities", of))
    if not use.generic:
        return "pay for what is not generic mana"
    return listed(ways + ["pay other costs"] * use.other_costs, "or")


@prints(PaysFor)
def _pays_for(test: PaysFor, context: Context, many: bool) -> str:
    return f"paid to {_uses(test, context)}"


@prints(CouldProduce)
def _could_produce(test: CouldProduce, context: Context, many: bool) -> str:
    return f"that could produce {listed(mana_symbols(test.mana), 'or')}"


@prints(IsSaddled)
def _is_saddled(test: IsSaddled, context: Context, many: bool) -> str:
    return f"that {'are' if many else 'is'} saddled"


@prints(changes.Saddled)
def _saddled(change: changes.Saddled, affected: Phrase, context: Context) -> str:
    return "are saddled"


@prints(changes.ExtraMana)
def _extra(change: changes.ExtraMana, affected: Phrase, context: Context) -> str:
    if change.chosen:
        how = "tapped for" if change.tapped else "adding"
        return f"add one more mana of the chosen color when {how} that color"
    if change.types != ANY_MANA:
        symbol = mana_symbols(change.types)[0]
        return f"add one more {symbol} when tapped for {symbol}"
    return "add one more mana of a type produced when tapped for mana"


@prints(changes.ProducesInstead)
def _produces(change: changes.ProducesInstead, affected: Phrase, context: Context) -> str:
    if not change.mana:
        return f"produce {number(change.factor)} times as much when tapped for mana"
    how_much = f"{number(change.least)} or more " * (change.least > 1)
    return f"produce only {mana_symbols(change.mana)[0]} when tapped for {how_much}mana"


@prints(changes.KeepsMana)
def _keeps(change: changes.KeepsMana, affected: Phrase, context: Context) -> str:
    if change.becomes:
        return f"keep unspent mana as {mana_symbols(change.becomes)[0]} as steps and phases end"
    color = "" if change.types == ANY_MANA else f"{color_text(change.types)} "
    return f"don't lose unspent {color}mana as steps and phases end"


@prints(SpentAtLeast)
def _was_spent(condition: SpentAtLeast, context: Context, holds: bool) -> str:
    if holds and condition.count > 2:
        color = color_text(condition.mana) if condition.mana & ANY_COLOR else "colorless"
        return f"at least {number(condition.count)} {color} mana was spent to cast {context.this}"
    symbols = mana_symbols(condition.mana)[0] * condition.count
    was = "was" if holds else "wasn't"
    return f"{symbols} {was} spent to cast {context.this}"


@prints(ColorsSpentOn)
def _colors_spent(amount: ColorsSpentOn, context: Context) -> str:
    return f"the number of colors of mana spent to cast {select(amount.of, context)}"


@prints(ManaValueOfTargets)
def _value_of_targets(amount: ManaValueOfTargets, context: Context) -> str:
    return "the total mana value of the permanents this spell targets"


@prints(Materials)
def _materials(selector: Materials, context: Context) -> Phrase:
    return Phrase(f"the exiled cards used to craft {context.this}", True, True)


@prints(Craft)
def _craft(effect: Craft, context: Context) -> Clause:
    return order(f"note the cards used to craft {select(effect.what, context)}")


@prints(ItsTargets)
def _its_targets(selector: ItsTargets, context: Context) -> Phrase:
    return Phrase("what it targets")


@prints(Convokers)
def _convokers(selector: Convokers, context: Context) -> Phrase:
    return Phrase(f"the creatures that convoked {context.this}", True)


@prints(HasActivated)
def _has_activated(test: HasActivated, context: Context, many: bool) -> str:
    return "with activated abilities" if many else "with an activated ability"


@prints(changes.CarriesRider)
def _carries(change: changes.CarriesRider, affected: Phrase, context: Context) -> str:
    rider = terms_text(ManaTerms(when_spent=change.rider), context).removeprefix(". ")
    return f'make mana with "{rider}."'


@says_whole(changes.CarriesRider)
def _with_its_mana(affected: Selector, rules: Changes, context: Context) -> str | None:
    match rules:
        case (changes.CarriesRider(rider=WhenSpent(ability=Triggered() as ability) as rider),):
            spell = spells_paid_for(rider.spells, context, many=False)
            using = f"using mana produced by {any_of(affected, context)}"
            return f"whenever you cast {spell} {using}, {_then(ability, context)}"
    return None


@says_whole(changes.KeepsMana)
def _kept_as(affected: Selector, rules: Changes, context: Context) -> str | None:
    match rules:
        case (changes.KeepsMana(types=types, becomes=becomes),) if becomes and affected == w.YOU:
            color = color_text(becomes) if becomes & ANY_COLOR else "colorless"
            if types == ANY_MANA:
                return f"if you would lose unspent mana, that mana becomes {color} instead"
    return None


@prints_abilities(Triggered)
def _adds_once(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    """It notes that it has added mana, to look back on."""
    ability = abilities[0]
    assert isinstance(ability, Triggered)
    if ability != Triggered(ability.triggers, ability.script, NO_MANA_ADDED):
        return None
    mode, *others = ability.script.modes
    effect = rewrite(mode.effect, _unnoted)
    *mentions, last = effect.effects if isinstance(effect, Sequence) else (effect,)
    if tuple(mentions) == tuple(map(w.mention, mode.targets)):
        targets: dict[Node, Node] = {w.targeted(each.slot): each for each in mode.targets}
        effect = rewrite(last, lambda node: targets.pop(node, node))
    script = replace(ability.script, modes=(replace(mode, effect=effect), *others))
    holds = "you haven't added mana with this ability this turn"
    when = triggers_text(ability.triggers, context)
    return sentence(f"{when}, if {holds}, {script_text(script, context)}"), 1


def _unnoted(node: Node) -> Node:
    match node:
        case If(then=Sequence(effects=(AddMana() as added, _))) if node == noting_mana(added):
            return added
    return node


@says_run(Apply)
def _becomes_saddled(steps: Steps, context: Context) -> Said | None:
    effect = steps[0]
    assert isinstance(effect, Apply)
    if effect != w.until_end_of_turn(effect.what, changes.Saddled()):
        return None
    return Clause(affected_by(effect, context).does("become saddled until end of turn")), 1
