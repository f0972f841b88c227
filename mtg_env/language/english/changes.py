"""Continuous effects: what something has, is, or may not do."""

from dataclasses import replace
from typing import Final, cast

from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_text
from mtg_env.language.english.damage_rules import damage_clause
from mtg_env.language.english.events import ANY_PLAYER, wording
from mtg_env.language.english.grammar import Phrase, listed, number, plural, spaced, with_article
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import (
    any_of,
    counted,
    kind,
    multiple,
    one,
    select,
    several,
    symbol,
)
from mtg_env.language.english.terms import (
    color_text,
    counter_noun,
    keyword_words,
    mana_symbols,
    naming_noun,
    type_words,
)
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Ability, Change, Keywords
from mtg_env.language.nodes.damage_rules import DamageRule
from mtg_env.language.nodes.queries import Amount, ControllerOf, Except, Filter, Fixed, Times
from mtg_env.language.terms import (
    ANY_COLOR,
    SUPERTYPES,
    Event,
    Restriction,
    Special,
    Status,
    Zone,
    words_in,
)

_NO_COMBAT: Final = Restriction.CANT_ATTACK | Restriction.CANT_BLOCK
_RESTRICTIONS: Final = {
    Restriction.CANT_ATTACK: "can't attack",
    Restriction.CANT_BLOCK: "can't block",
    Restriction.CANT_LOSE_LIFE: "can't lose life",
    Restriction.CANT_BE_BLOCKED: "can't be blocked",
    Restriction.CANT_ATTACK_ALONE: "can't attack alone",
    Restriction.CANT_CREW: "can't crew Vehicles",
    Restriction.CANT_ACTIVATE: "can't have {its} activated abilities activated",
    Restriction.DOESNT_UNTAP: "don't untap during {its} controller's untap step",
    Restriction.CANT_GAIN_LIFE: "can't gain life",
    Restriction.MUST_BE_BLOCKED: "must be blocked if able",
    Restriction.ONE_BLOCKER_AT_MOST: "can't be blocked by more than one creature",
    Restriction.IGNORES_DEFENDER: "can attack as though {it} didn't have defender",
    Restriction.MUST_ATTACK: "attack each combat if able",
    Restriction.CANT_BLOCK_ALONE: "can't block alone",
    Restriction.ASSIGNS_BY_TOUGHNESS: (
        "assign combat damage equal to {its} toughness rather than {its} power"
    ),
    Restriction.TAPS_AS_HASTE: "can have {its} abilities activated as though with haste",
    Restriction.ASSIGNS_NO_DAMAGE: "assign no combat damage",
    Restriction.ATTACKS_AS_THOUGH_HASTE: "can attack as though {it} had haste",
}
_SPECIALS: Final = {
    Special.CANT_LOSE: "can't lose the game",
    Special.LIVES_WITHOUT_LIFE: "don't lose the game for having 0 or less life",
    Special.CANT_DRAW: "can't draw cards",
    Special.EXTRA_LAND: "may play one more land each turn",
    Special.UNTAPS_TWO_AT_MOST: "untap at most two permanents in each untap step",
    Special.SPENDS_AS_ANY_COLOR: "may spend mana as any color",
    Special.CANT_BE_COUNTERED: "can't be countered",
    Special.CANT_BE_CAST: "can't be cast",
    Special.AS_THOUGH_FLASH: "can be cast as though with flash",
    Special.MAY_STAY_TAPPED: "may be left tapped in {its} controller's untap step",
    Special.UNTAPS_WITH_OTHERS: "untap during each other player's untap step",
    Special.MAY_ASSIGN_AS_UNBLOCKED: "may assign {its} combat damage as though unblocked",
    Special.ENTERS_UNNOTICED: "trigger no abilities by entering",
    Special.CANT_REGENERATE: "can't be regenerated",
    Special.UNTARGETABLE_BY_OPPONENTS: "can't be targeted by your opponents' spells or abilities",
    Special.BLOCKS_ONE_MORE: "can block an additional creature",
    Special.BLOCKS_ANY_NUMBER: "can block any number of creatures",
    Special.CANT_BE_TURNED_UP: "can't be turned face up",
    Special.ONLY_MANA_ABILITIES: "can't cast spells or activate abilities but mana abilities",
    Special.EXEMPT_FROM_LEGEND_RULE: "are exempt from the legend rule",
    Special.SEES_TOP: "may look at the top card of {its} library any time",
    Special.TOP_REVEALED: "play with the top card of {its} library revealed",
    Special.SKIPS_UNTAP: "skip {its} untap step",
    Special.SKIPS_UPKEEP: "skip {its} upkeep step",
    Special.SKIPS_DRAW: "skip {its} draw step",
    Special.SKIPS_EXTRA_TURNS: "skip {its} extra turns",
    Special.KEEPS_DAMAGE: "keep {its} damage in cleanup steps",
    Special.ASCENDS: "ascend",
    Special.STARTS_ENGINES: "start {its} engines",
    Special.UNPREVENTABLE: "can't have {its} incoming damage prevented",
    Special.AS_THOUGH_WITHER: "are dealt all damage as though its source had wither",
    Special.AS_THOUGH_INFECT: "are dealt all damage as though its source had infect",
}


def changes_text(
    affected: Phrase, parts: tuple[Change, ...], context: Context, starting: bool = False
) -> str:
    """A clause for all the parts. `starting` is for an instruction: "gains", not "has"."""
    predicates, clauses = [], []
    for change in parts:
        if isinstance(change, changes.PreventDamage):
            clauses.append(_prevention(change, affected, context))
        elif isinstance(change, DamageRule):
            clauses.append(damage_clause(change, affected, context))
        elif isinstance(change, changes.Instead):
            clauses.append(_instead(change, affected, context))
        elif isinstance(change, changes.Redirect):
            clauses.append(_redirection(change, affected, context))
        else:
            predicates += _predicates(change, affected, context, starting)
    if predicates:
        clauses.insert(0, f"{affected.subject} {listed(map(affected.agree, predicates))}")
    return listed(clauses) if clauses else affected.does("are unchanged")


def bare_changes(affected: Phrase, parts: tuple[Change, ...], context: Context) -> str:
    """What can follow "have it", as "get +1/+1" can. Empty if the parts cannot be put so."""
    if any(isinstance(change, changes.Rule | changes.Restrict) for change in parts) or not parts:
        return ""
    return listed(each for part in parts for each in _predicates(part, affected, context, True))


def ability_list(abilities: tuple[Ability, ...], holder: str, context: Context) -> str:
    """Abilities within a sentence: keywords as they are, and the others in quotes."""
    items = []
    for ability in abilities:
        if isinstance(ability, Keywords):
            items += keyword_words(ability.mask)
        else:
            text = context.inner(ability, holder)
            items.append(f'"{text}"' if text.endswith((".", '"')) else text[0].lower() + text[1:])
    return listed(items)


def _predicates(change: Change, affected: Phrase, context: Context, starting: bool) -> list[str]:
    """In the plural, for the subject to agree with."""
    if printer := PRINTERS.get(type(change)):
        return [cast("str", printer(change, affected, context))]
    its = affected.pronoun.possessive
    if isinstance(change, changes.Restrict):
        return _restrictions(change.mask, affected)
    if isinstance(change, changes.SpecialRule):
        return [text.format(its=its) for bit, text in _SPECIALS.items() if bit & change.mask]
    if isinstance(change, changes.Elsewhere):
        return _predicates(change.change, affected, context, starting)
    if isinstance(change, changes.Replacement):
        return [_replacement(change, affected, context)]
    if isinstance(change, changes.Rule):
        return [_rule(change, affected, context)]
    return [_characteristic(change, its, context, starting)]


def _restrictions(mask: int, affected: Phrase) -> list[str]:
    it, texts = affected.pronoun, []
    if mask & _NO_COMBAT == _NO_COMBAT:
        mask, texts = mask & ~_NO_COMBAT, ["can't attack or block"]
    texts += [text for bit, text in _RESTRICTIONS.items() if bit & mask]
    return [text.format(it=it.subject, its=it.possessive) for text in texts]


def _characteristic(change: Change, its: str, context: Context, starting: bool) -> str:
    are = "become" if starting else "are"
    match change:
        case changes.Control():
            return f"{'come' if starting else 'are'} under your control"
        case changes.AddTypes(subtypes=()) if not change.types & ~SUPERTYPES:
            return f"{are} {listed(type_words(change.types))}"
        case changes.SetTypes():
            return f"{are} {with_article(spaced(*change.subtypes, *type_words(change.types)))}"
        case changes.LoseTypes() if len(change.subtypes) > 1:
            return "lose all land types"
        case changes.LoseTypes():
            lost = spaced(*change.subtypes, *type_words(change.types))
            return f"are not {lost if change.types & SUPERTYPES else with_article(lost)}"
        case changes.AllCreatureTypes():
            return f"{'gain' if starting else 'are'} all creature types"
        case changes.AddColors():
            return f"{are} {color_text(change.colors)} in addition to {its} other colors"
        case changes.SetToughness():
            return f"have base toughness {symbol(change.toughness, context)}"
        case changes.DoubleStats():
            return f"have {its} power{' and toughness' * change.toughness} doubled"
        case changes.AddTypes():
            types = with_article(spaced(*change.subtypes, *type_words(change.types)))
            return f"{are} {types} in addition to {its} other types"
        case changes.AddChosenType(only=True):
            return f"{are} the chosen creature type"
        case changes.AddChosenType():
            return f"{are} the chosen creature type in addition to {its} other types"
        case changes.ProtectionFromChosen():
            guard = "hexproof" if change.hexproof else "protection"
            word = "color" if context.chosen is None else naming_noun(context.chosen)
            word = "card name" if change.name else word
            return f"{'gain' if starting else 'have'} {guard} from the chosen {word}"
        case changes.ChosenColor():
            besides = "" if change.only else f" in addition to {its} other colors"
            return f"{are} the chosen color{besides}"
        case changes.CommanderMana():
            identity = "your commander's color identity"
            return f'have "{{T}}: Add one mana of any color in {identity}."'
        case changes.ChosenMana():
            options = listed((*mana_symbols(change.colors), "one mana of the chosen color"), "or")
            return f'have "{{T}}: Add {options}."'
        case changes.BonusMana():
            names = {0: "one mana of the chosen color", ANY_COLOR: "one mana of any color"}
            more = names.get(change.mana) or listed(mana_symbols(change.mana), "or")
            return f"add {more} besides when tapped for mana"
        case changes.SetPower():
            return f"have base power {symbol(change.power, context)}"
        case changes.SetCreatureTypes(subtypes=()):
            return "lose all creature types"
        case changes.SetCreatureTypes():
            return f"{are} {with_article(spaced(*change.subtypes))}"
        case changes.SwitchStats():
            return f"have {its} power and toughness switched"
        case changes.SetLandType(subtype=""):
            return f"{are} the chosen land type"
        case changes.SetLandType():
            return f"{are} {with_article(change.subtype)}"
        case changes.SetColors():
            return f"{are} {color_text(change.colors)}"
        case changes.Grant():
            granted = ability_list((change.ability,), "this permanent", context)
            return f"{'gain' if starting else 'have'} {granted}"
        case changes.LoseKeywords():
            return f"lose {listed(keyword_words(change.mask))}"
        case changes.CantHave():
            return f"can't have or gain {listed(keyword_words(change.mask), 'or')}"
        case changes.ActivatedAbilitiesOf():
            which = "loyalty" if change.loyalty else "activated"
            limit = ". You may activate each of those abilities only once each turn" * change.once
            return f"have all {which} abilities of {select(change.of, context)}{limit}"
        case changes.LoseAbilities(keyword=""):
            return "lose all abilities" + " except mana abilities" * change.but_mana
        case changes.LoseAbilities():
            return f"lose {change.keyword}"
        case changes.SetStats():
            stats = f"{symbol(change.power, context)}/{symbol(change.toughness, context)}"
            return f"have base power and toughness {stats}"
    assert isinstance(change, changes.ModifyStats), change
    reader = replace(context, this="that creature") if change.own else context
    power, toughness = _signed(change.power, reader), _signed(change.toughness, reader)
    if "-" in power + toughness:
        power, toughness = ("-0" if each == "+0" else each for each in (power, toughness))
    return f"get {power}/{toughness}"


def _signed(amount: Amount, context: Context) -> str:
    if isinstance(amount, Fixed):
        return f"{amount.value:+}"
    if isinstance(amount, Times) and amount.factor < 0:
        size = amount.amount if amount.factor == -1 else Times(-amount.factor, amount.amount)
        return f"-{symbol(size, context)}"
    return f"+{symbol(amount, context)}"


def _rule(rule: changes.Rule, affected: Phrase, context: Context) -> str:
    match rule:
        case changes.BlockedOnlyBy():
            return f"can't be blocked except by {several(rule.filter, context)}"
        case changes.BlockedByAtLeast():
            return f"can't be blocked except by {number(rule.count)} or more creatures"
        case changes.Goaded():
            return "attack a player other than you if able"
        case changes.MustAttack(defender=Filter() as any_one):
            return f"attack {one(any_one, context)} each combat if able"
        case changes.MustAttack():
            return f"attack {select(rule.defender, context)} if able"
        case changes.IgnoreLandwalk():
            it = affected.pronoun.subject
            return f"can be blocked as though {it} didn't have {rule.keyword}"
        case changes.CantBeAttacked():
            return "can't be attacked"
        case changes.Rename():
            return f"are named {rule.name}"
        case changes.GainEnchant():
            return f"have enchant {kind(rule.filter, context)}"
        case changes.Phasing():
            return "have phasing"
        case changes.MustTarget():
            return f"must target {one(rule.filter, context)} if able, when casting or activating"
        case changes.BlocksOnly():
            return f"can block only {several(rule.filter, context)}"
        case changes.MustBlock() if rule.attacker == Filter(status=Status.ATTACKING):
            return "block each combat if able"
        case changes.MustBlock():
            return f"block {select(rule.attacker, context)} if able"
        case changes.CantAttackPlayers(planeswalkers=False):
            return f"can't attack {any_of(rule.players, context)}"
        case changes.CantAttackPlayers(players=ControllerOf(of=Filter() as like)):
            return f"can't attack if defending player controls {one(like, context)}"
        case changes.CantAttackPlayers(
            players=Except(of=Filter() as whom, but=ControllerOf(of=Filter() as like))
        ) if whom == ANY_PLAYER:
            return f"can't attack unless defending player controls {one(like, context)}"
        case changes.CantAttackPlayers():
            players = any_of(rule.players, context)
            if players.text == "you":
                return "can't attack you or planeswalkers you control"
            return f"can't attack {players}, or their planeswalkers"
        case changes.AttackTax():
            whose = "your" if affected.text == "you" else "their"
            also = f", as can {whose} planeswalkers," if rule.planeswalkers else ""
            price = cost_text(rule.cost, context)
            price = price if rule.generic is None else f"{{{symbol(rule.generic, context)}}}"
            return f"can be attacked{also} only for {price} per attacker"
        case changes.CombatTax():
            what = listed(["attack"] * rule.attacking + ["block"] * rule.blocking, "or")
            return f"cost {{{symbol(rule.amount, context)}}} to {what} with"
        case changes.HandSize(relative=True):
            return f"get {_signed(rule.amount, context)} maximum hand size"
        case changes.HandSize():
            return f"have a maximum hand size of {symbol(rule.amount, context)}"
    assert isinstance(rule, changes.TriggersAgain), rule
    its, cause = affected.pronoun.possessive, one(rule.entering, context)
    return f"have {its} abilities trigger once more when {cause} entering triggers them"


def _replacement(rule: changes.Replacement, affected: Phrase, context: Context) -> str:
    it = affected.pronoun
    match rule:
        case changes.EntersTapped():
            ways = [condition_text(rule.unless, context)] if rule.unless else []
            if rule.unless_revealed is not None:
                card = one(rule.unless_revealed, context, Zone.HAND)
                ways.append(f"you reveal {card} from your hand")
            ways += [f"you pay {rule.unless_life} life"] if rule.unless_life else []
            return spaced("enter tapped", f"unless {listed(ways, 'or')}" if ways else "")
        case changes.EntersMarked():
            return f"enter {listed(words_in(rule.status, Status))}"
        case changes.EntersAttacking():
            return f"enter attacking what {select(rule.like, context)} attacked"
        case changes.EntersWith():
            return f"enter with {counted(rule.count, counter_noun(rule.kind), context)} on {it}"
        case changes.Devour():
            return f"have devour {rule.counters}"
        case changes.Amplify() if rule.filter is not None:
            counters = counted(Fixed(rule.counters), "+1/+1 counter", context)
            card = kind(rule.filter, context, zone=Zone.HAND)
            return f"enter with {counters} for each other {card} that you reveal from your hand"
        case changes.Amplify():
            return f"have amplify {rule.counters}"
        case changes.ExileInstead(event=Event.LEAVES):
            return f"are exiled if {it.subject} would leave the battlefield for another zone"
        case changes.ExileInstead():
            return "are exiled instead of being put into a graveyard"
        case changes.Regenerate():
            return f"regenerate the next time {it.subject} would be destroyed"
        case changes.MultiplyDamage():
            return f"are dealt {multiple(rule.factor)} as much damage"
        case changes.ChangeCounters():
            return _counter_change(rule, it)
    assert isinstance(rule, changes.MultiplyTokens), rule
    return f"create {multiple(rule.factor)} as many tokens"


def exception(types: int) -> str:
    """The clause for the types that a copy has in addition, if any."""
    added = " ".join(type_words(types))
    return f", except that it is also {with_article(added)}" if added else ""


def _counter_change(rule: changes.ChangeCounters, it: Phrase) -> str:
    counter = counter_noun(rule.kind)
    if rule.factor == 0:
        return spaced(f"can't get {plural(counter)}", "from effects" if rule.by_effect else "")
    size = f"{number(abs(rule.plus))} {'more' if rule.plus > 0 else 'fewer'}"
    if rule.factor == 1:
        count = f"{size} {counter if abs(rule.plus) == 1 else plural(counter)}"
    else:
        count = f"{multiple(rule.factor)} as many {plural(counter)}"
        count += f", and then {size}," if rule.plus else ""
    if rule.halved:
        count = f"half as many {plural(counter)}, rounded down,"
    giver = f"a {rule.keyword} ability" if rule.keyword else "an effect" if rule.by_effect else ""
    if rule.put_by is not None:
        giver = "an opponent" if rule.halved else "you"
    cause = f"{giver} would give {it}" if giver else f"{it.subject} would get"
    return f"get {count} whenever {cause} any"


def _prevention(rule: changes.PreventDamage, affected: Phrase, context: Context) -> str:
    removed = [f"that many {counter_noun(rule.removes)}s"] if rule.removes else []
    removed += [with_article(counter_noun(rule.removes_one))] if rule.removes_one else []
    return spaced(
        "prevent",
        f"the next {rule.shield}" if rule.shield else "the next" if rule.once else "all",
        "combat" if rule.combat else "",
        f"damage that would be dealt to {affected}",
        f"by {select(rule.source, context)}" if rule.source else "",
        f"and remove {listed(removed)} from {affected.pronoun}" if removed else "",
        "and gain that much life" if rule.gains_life else "",
    )


def _redirection(rule: changes.Redirect, affected: Phrase, context: Context) -> str:
    dealt = select(rule.to, context).does("are dealt")
    return f"{dealt} instead the next damage from {select(rule.source, context)} to {affected}"


def _instead(rule: changes.Instead, affected: Phrase, context: Context) -> str:
    would = wording(rule.event).present.replace("are ", "be ") + " by an effect" * rule.by_effect
    would = "draw one or more cards" if rule.whole else would
    when = "the next time" if rule.once else "if"
    also = f" and {condition_text(rule.possible, context)}" if rule.possible else ""
    effect = context.inner(rule.effect, context.this).removesuffix(".")
    instead = "may instead do this" if rule.optional else "instead"
    instead = "you " * rule.optional + instead
    return f"{when} {affected.subject} would {would}{also}, {instead}: {effect}"
