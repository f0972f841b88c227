"""Evaluates the card language's filters, selectors, amounts and conditions.

`by` is the object whose text it is: a permanent, or a spell or ability with its choices.
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.changes import (
    ChangeCounters,
    Elsewhere,
    SpecialRule,
)
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Amount,
    AmountOf,
    AttachedTo,
    Between,
    BlockersOf,
    Both,
    CardOf,
    CastFrom,
    Condition,
    Conditional,
    ControlledBy,
    ControllerOf,
    Count,
    CountersOn,
    During,
    DuringCombat,
    Either,
    Except,
    Exists,
    Fails,
    Filter,
    Fixed,
    Greatest,
    HasDesignation,
    HasKeyword,
    HasTrait,
    IsAmong,
    IsChosen,
    IsNew,
    IsNewcomer,
    IsUnblocked,
    ManaSpent,
    ManaSymbols,
    Named,
    Not,
    OwnedBy,
    OwnerOf,
    Pile,
    Plus,
    Reference,
    Role,
    Selector,
    SharesColor,
    SharesCreatureType,
    SharesName,
    Stat,
    StatOf,
    Target,
    Targeted,
    Targets,
    Test,
    ThisTurn,
    Times,
    TimesPaid,
    TopCards,
    Trait,
    Variable,
    WasPaid,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import (
    IN_PLAY,
    MINUS_ONE,
    PLUS_ONE,
    Event,
    Keyword,
    Status,
    Step,
    Type,
    Zone,
)
from mtg_env.state.elsewhere import change_elsewhere
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS, SELECTORS, TESTS
from mtg_env.state.limits import MAX_NUMBER, LimitError
from mtg_env.state.objects import NOTHING, GameObject, holds, ids_of
from mtg_env.state.occurrences import Aspect, Occurrence
from mtg_env.state.ranges import reaches
from mtg_env.state.references import (
    cards_of,
    chosen_for,
    costs_paid_for,
    is_itself,
    mana_spent_on,
    referred_to,
    targets_in_slot,
)
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous
from mtg_env.state.traits import (
    belongs,
    color_count,
    counters_on,
    designation_of,
    each_once,
    has_keyword,
    has_subtype,
    has_trait,
    is_called,
    is_during,
    is_unblocked,
    mana_symbols,
    mana_value_of,
    share_creature_type,
    share_name,
    targets_of,
    was_cast_from,
)


def fits(state: State, wanted: Filter, subject: GameObject, by: GameObject) -> bool:
    """Whether an object fits a description, whatever zone it is in."""
    has_types = subject.types & wanted.types == wanted.types
    return has_types and _fits_the_rest(state, wanted, subject, by)


def _fits_the_rest(state: State, wanted: Filter, subject: GameObject, by: GameObject) -> bool:
    if state.out_of_range and not reaches(state, by, subject):
        return False
    if state.in_force.elsewhere:
        subject = as_changed(state, subject)
    types = subject.types
    if types & wanted.not_types:
        return False
    if wanted.any_mask and not types & wanted.any_mask:
        return False
    if wanted.whose and not belongs(state, wanted.whose, subject.controller, by.controller):
        return False
    if subject.status & wanted.not_status or (wanted.status and not subject.status & wanted.status):
        return False
    if subject.colors & wanted.not_colors or (wanted.colors and not subject.colors & wanted.colors):
        return False
    if subject.keywords & wanted.not_keywords:
        return False
    if wanted.keywords and not subject.keywords & wanted.keywords:
        return False
    if wanted.only_masks:
        return True
    if wanted.subtype_bits:
        face = subject.face
        if subject.subtypes is face.subtypes and not face.subtype_bits & wanted.subtype_bits:
            return False
        if not has_subtype(subject, wanted.subtypes):
            return False
    if wanted.other and is_itself(state, subject, by):
        return False
    if len(wanted.not_subtypes) > 0 and has_subtype(subject, wanted.not_subtypes):
        return False
    if len(wanted.name) > 0 and wanted.name not in subject.face.names:
        return False
    for test in wanted.tests:
        if not _passes(state, test, subject, by):
            return False
    return True


def as_changed(state: State, subject: GameObject) -> GameObject:
    """A card or spell with `Elsewhere` changes applied. Clones share cards, so it is a copy."""
    if not state.in_force.elsewhere or subject.altered or subject.zone & IN_PLAY:
        return subject
    changed = subject.copy()
    changed.altered = True
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, Elsewhere) and affects(state, effect, changed):
                change_elsewhere(state, change.change, changed, state.objects[effect.by])
    return changed


def affects(state: State, effect: Continuous, subject: GameObject) -> bool:
    if effect.selector is not None:
        return names(state, effect.selector, subject, state.objects[effect.by])
    for id in effect.ids:
        if id == subject.id:
            return True
    return False


def has_rule(state: State, special: i64, subject: GameObject) -> bool:
    return state.in_force.special & special != 0 and count_rules(state, special, subject) > 0


def team_has_rule(state: State, special: i64, seat: i64) -> bool:
    return any(has_rule(state, special, player.avatar) for player in state.team_of(seat))


def count_rules(state: State, special: i64, subject: GameObject) -> i64:
    count: i64 = 0
    for effect in state.in_force.rules:
        for change in effect.changes:
            is_it = isinstance(change, SpecialRule) and change.mask & special != 0
            if is_it and affects(state, effect, subject):
                count += 1
    return count


def _passes(state: State, test: Test, subject: GameObject, by: GameObject) -> bool:
    if isinstance(test, Either):
        for each in test.filters:
            if (not each.zone or each.zone & subject.zone) and fits(state, each, subject, by):
                return True
        return False
    if isinstance(test, WithStat):
        return _within(state, stat_of(state, test.stat, subject), test.least, test.most, by)
    if isinstance(test, WithCounter):
        has = subject.count(test.kind) > 0 if test.kind else subject.has_counters()
        return has == test.present
    if isinstance(test, ControlledBy):
        return holds(select(state, test.player, by), state.players[subject.controller].avatar)
    if isinstance(test, OwnedBy):
        return holds(select(state, test.player, by), state.players[subject.owner].avatar)
    if isinstance(test, IsAmong):
        return holds(select(state, test.of, by), subject)
    if isinstance(test, AttachedTo):
        return any(host.id == subject.attached_to for host in select(state, test.of, by))
    if isinstance(test, SharesName):
        return any(share_name(subject, other) for other in select(state, test.of, by))
    if isinstance(test, CastFrom):
        return was_cast_from(subject, test.zones)
    if isinstance(test, IsChosen):
        return is_called(subject, chosen_for(state, by), by)
    if isinstance(test, HasTrait):
        if test.trait == Trait.TAKES_PLUS_ONE:
            return _takes_counters(state, subject, PLUS_ONE)
        if test.trait == Trait.TAKES_MINUS_ONE:
            return _takes_counters(state, subject, MINUS_ONE)
        if test.trait == Trait.COMMANDER:
            return state.is_commander(subject)
        if test.trait == Trait.ACTIVE:
            return state.is_active(subject.owner)
        return has_trait(subject, test.trait)
    if isinstance(test, Fails):
        return not fits(state, test.filter, subject, by)
    if isinstance(test, IsNew):
        return subject.id >= state.first_new_id
    if isinstance(test, HasKeyword):
        return has_keyword(subject, test)
    if isinstance(test, HasDesignation):
        return designation_of(state, subject.owner, test.name) is not NOTHING
    if isinstance(test, IsUnblocked):
        return is_unblocked(state, subject)
    if isinstance(test, Targets):
        targets = targets_of(state, subject)
        there = [each for each in targets if state.is_present(each)]
        is_alone = len(targets) == 1 or not test.only
        return is_alone and any(names(state, test.of, each, by) for each in there)
    if isinstance(test, SharesColor):
        return any(subject.colors & each.colors != 0 for each in _or_this(state, test.of, by))
    if isinstance(test, SharesCreatureType):
        return any(share_creature_type(subject, each) for each in _or_this(state, test.of, by))
    return TESTS[type(test)](state, test, subject, by)


def _takes_counters(state: State, subject: GameObject, kind: str) -> bool:
    for effect in state.in_force.rules:
        for change in effect.changes:
            if not isinstance(change, ChangeCounters) or change.factor != 0:
                continue
            if change.kind in ("", kind) and affects(state, effect, subject):
                return False
    return True


def _or_this(state: State, selector: Selector | None, by: GameObject) -> list[GameObject]:
    if selector is None:
        return [as_changed(state, by if by.id == by.source else state.objects[by.source])]
    return [as_changed(state, each) for each in select(state, selector, by)]


def is_protected(state: State, subject: GameObject, source: GameObject) -> bool:
    """Whether a permanent or player has protection from a source (702.16)."""
    for protection in subject.abilities.protections:
        if not protection.hexproof and fits(state, protection.filter, source, subject):
            return True
    return has_plain_protection(subject, source)


def has_plain_protection(subject: GameObject, source: GameObject) -> bool:
    """From one of its colours, or from artifacts: the kinds that have bits of `Keyword`."""
    qualities = source.colors
    if source.types & Type.ARTIFACT:
        qualities |= Keyword.PROTECTION_FROM_ARTIFACTS
    return subject.keywords & qualities != 0


def names(state: State, selector: Selector, subject: GameObject, by: GameObject) -> bool:
    """Whether a selector names an object, which may be last known information."""
    if isinstance(selector, Filter):
        in_zone = subject.zone & (selector.zone or i64(Zone.BATTLEFIELD))
        return in_zone != 0 and fits(state, selector, subject, by)
    if isinstance(selector, Reference):
        if selector.role == Role.THIS:
            return subject.id == by.source
        if selector.role == Role.YOU:
            return subject.id == state.players[by.controller].avatar.id
        if selector.role == Role.ATTACHED:
            return subject.id == state.objects[by.source].attached_to and subject is not NOTHING
    if isinstance(selector, Among):
        return names(state, selector.of, subject, by) and fits(state, selector.filter, subject, by)
    if isinstance(selector, Both):
        return names(state, selector.first, subject, by) or names(
            state, selector.second, subject, by
        )
    return holds(select(state, selector, by), subject)


def select(state: State, selector: Selector, by: GameObject) -> list[GameObject]:
    """What a selector names. What has left its zone is given as it last was."""
    named = _named(state, selector, by)
    if state.out_of_range:  # 801.10-11
        return [each for each in named if reaches(state, by, each)]
    return named


def _named(state: State, selector: Selector, by: GameObject) -> list[GameObject]:
    if isinstance(selector, Reference):
        return referred_to(state, selector.role, by)
    if isinstance(selector, Filter):
        return everything(state, selector, by)
    if isinstance(selector, Target):
        return targets_in_slot(state, selector.slot, by)
    if isinstance(selector, Targeted):
        return targets_in_slot(state, selector.slot, by)
    if isinstance(selector, Among):
        return fitting(state, selector.filter, select(state, selector.of, by), by)
    if isinstance(selector, Both):
        return each_once(select(state, selector.first, by) + select(state, selector.second, by))
    if isinstance(selector, ControllerOf):
        controlled = select(state, selector.of, by)
        return each_once([state.players[each.controller].avatar for each in controlled])
    if isinstance(selector, OwnerOf):
        owned = select(state, selector.of, by)
        return each_once([state.players[each.owner].avatar for each in owned])
    if isinstance(selector, CardOf):
        return cards_of(state, select(state, selector.of, by), by)
    if isinstance(selector, Except):
        unwanted = select(state, selector.but, by)
        return [each for each in select(state, selector.of, by) if not holds(unwanted, each)]
    if isinstance(selector, Pile):
        return [state.objects[id] for number, id in by.choices.piles if number == selector.number]
    if isinstance(selector, BlockersOf):
        named = select(state, selector.of, by)
        if selector.blocked:
            attackers = [each for each in state.battlefield if each.status & Status.ATTACKING != 0]
            return [each for each in attackers if any(state.blocks(one, each.id) for one in named)]
        blocked = ids_of([each for each in named if each.status & Status.ATTACKING != 0])
        return [each for each in state.battlefield if any(state.blocks(each, id) for id in blocked)]
    if isinstance(selector, ThisTurn):
        past = _this_turn(state, selector, by)
        then = [each.that if selector.gives_that else each.subject for each in past]
        then = each_once(then) if selector.once else then
        return then if selector.as_then else [state.objects[each.id] for each in then]
    if not isinstance(selector, TopCards):
        return SELECTORS[type(selector)](state, selector, by)
    count = how_many(state, selector.count, by)
    cards: list[GameObject] = []
    for avatar in select(state, selector.of, by):
        cards.extend(top_cards(state.players[avatar.owner].library, count))
    return cards


def _this_turn(state: State, wanted: ThisTurn, by: GameObject) -> list[Occurrence]:
    found: list[Occurrence] = []
    matched = False
    this_combat = wanted.is_of_this_combat()
    if this_combat and not Step.BEGIN_COMBAT <= state.step <= Step.END_COMBAT:
        return found
    for past in state.this_turn:
        if this_combat and past.event & Event.COMBAT_BEGINS:
            found = []
        matched = (
            past.event & wanted.event != 0
            and not (matched and past.aspects & Aspect.FOR_TEAMMATE != 0)  # 805.4: it is one step
            and names(state, wanted.subject, past.subject, by)
            and (wanted.that is None or names(state, wanted.that, past.that, by))
            and wanted.counter in ("", past.counter)
        )
        if matched:
            found.append(past)
    return found


def top_cards(library: list[GameObject], count: i64) -> list[GameObject]:
    """Top first."""
    size: i64 = len(library)
    return [library[size - 1 - place] for place in range(min(count, size))]


def fitting(
    state: State, wanted: Filter, objects: list[GameObject], by: GameObject
) -> list[GameObject]:
    return [each for each in objects if fits(state, wanted, each, by)]


def everything(state: State, wanted: Filter, by: GameObject) -> list[GameObject]:
    """All that fits a description in its zones: players first, in turn order."""
    zones = wanted.zone
    if zones == 0 or zones == Zone.BATTLEFIELD:
        return fitting(state, wanted, state.battlefield, by)
    found: list[GameObject] = []
    players = state.in_turn_order()
    if zones & Zone.SEAT:
        found = [player.avatar for player in players]
    if zones & Zone.BATTLEFIELD:
        found.extend(state.battlefield)
    if zones & Zone.STACK:
        found.extend(state.stack)
    if zones & Zone.EXILE:
        found.extend(state.exile)
    for player in players:
        if zones & Zone.GRAVEYARD:
            found.extend(player.graveyard)
        if zones & Zone.HAND:
            found.extend(player.hand)
        if zones & Zone.LIBRARY:
            found.extend(player.library)
        if zones & Zone.COMMAND:
            found.extend(player.command)
        if zones & Zone.OUTSIDE:
            found.extend(player.outside)
    return fitting(state, wanted, found, by)


def stat_of(state: State, stat: i64, subject: GameObject) -> i64:
    if stat == Stat.LIFE:
        return state.players[subject.owner].life
    if stat == Stat.HAND_SIZE:
        return len(state.players[subject.owner].hand)
    if stat == Stat.CREATURES:
        creatures = [each for each in state.battlefield if each.types & Type.CREATURE != 0]
        return len([each for each in creatures if each.controller == subject.owner])
    if stat == Stat.TURNS:
        return state.players[subject.owner].turns
    if stat == Stat.MANA_SPENT:
        return subject.choices.mana_paid
    if stat == Stat.MANA_VALUE:
        x = subject.choices.x if subject.zone == Zone.STACK else i64(0)
        return mana_value_of(subject) + subject.face.cost.xs * x
    face = subject.face
    defined = face.defined_power if stat == Stat.POWER else face.defined_toughness
    if defined is not None and subject.zone != Zone.BATTLEFIELD:
        return amount_of(state, defined, subject)
    if subject.zone == Zone.BATTLEFIELD and not subject.types & Type.CREATURE:
        return 0  # 208.3
    return subject.power if stat == Stat.POWER else subject.toughness


def amount_of(state: State, amount: Amount, by: GameObject, each: GameObject = NOTHING) -> i64:
    """`each` is the object that the amount is for, where it differs from one to the next."""
    if isinstance(amount, Fixed):
        return amount.value
    total: i64 = 0
    if isinstance(amount, Named):
        total = _variable(state, amount.variable, by, each)
    elif isinstance(amount, Count):
        total = len(select(state, amount.of, by))
    elif isinstance(amount, StatOf):
        for subject in select(state, amount.of, by):
            total += stat_of(state, amount.stat, subject)
    elif isinstance(amount, Greatest):
        stats = [stat_of(state, amount.stat, subject) for subject in select(state, amount.of, by)]
        if len(stats) > 0:
            total = min(stats) if amount.least else max(stats)
    elif isinstance(amount, CountersOn):
        total = counters_on(state, select(state, amount.of, by), amount.kind)
    elif isinstance(amount, ManaSymbols):
        total = mana_symbols(select(state, amount.of, by), amount.colors)
    elif isinstance(amount, Plus):
        total = amount_of(state, amount.first, by, each) + amount_of(state, amount.second, by, each)
    elif isinstance(amount, Conditional):
        holds = is_true(state, amount.condition, by)
        total = amount_of(state, amount.then if holds else amount.otherwise, by, each)
    elif isinstance(amount, TimesPaid):
        total = len([paid for paid in costs_paid_for(state, by) if paid == amount.keyword])
    elif isinstance(amount, AmountOf):
        for past in _this_turn(state, amount.events, by):
            total = checked(total + past.amount)
    elif isinstance(amount, Times):
        total = amount.factor * max(i64(0), amount_of(state, amount.amount, by, each))
    else:
        total = AMOUNTS[type(amount)](state, amount, by)
    return checked(total)


def how_many(state: State, amount: Amount, by: GameObject) -> i64:
    """An amount that cannot be negative (107.1b)."""
    return max(i64(0), amount_of(state, amount, by))


def checked(number: i64) -> i64:
    if number > MAX_NUMBER or number < -MAX_NUMBER:
        raise LimitError(f"a number went past {MAX_NUMBER}")
    return number


def _variable(state: State, variable: i64, by: GameObject, each: GameObject) -> i64:
    if variable == Variable.X:
        return by.choices.x
    if variable == Variable.THAT_MUCH:
        return by.choices.that_much
    if variable == Variable.THIS_WAY:
        return by.choices.this_way
    if variable == Variable.EACH_MANA_VALUE:
        return stat_of(state, Stat.MANA_VALUE, each)
    if variable == Variable.EACH_COLORS:
        return color_count(each.colors)
    if variable == Variable.SPELLS_LAST_TURN:
        return state.spells_last_turn
    if variable == Variable.COLORS_SPENT:
        return color_count(mana_spent_on(state, by))
    chosen_mode = by.choices.resolving
    assert chosen_mode is not None
    assert chosen_mode.shares is not None
    return chosen_mode.shares[each.id]


def _within(
    state: State, value: i64, least: Amount | None, most: Amount | None, by: GameObject
) -> bool:
    if least is not None and value < amount_of(state, least, by):
        return False
    return most is None or value <= amount_of(state, most, by)


def is_true(state: State, condition: Condition | None, by: GameObject) -> bool:
    """No condition is a true one."""
    if condition is None:
        return True
    if isinstance(condition, Exists):
        return _exists(state, condition.of, by)
    if isinstance(condition, Between):
        value = amount_of(state, condition.amount, by)
        return _within(state, value, condition.least, condition.most, by)
    if isinstance(condition, WasPaid):
        return condition.keyword in costs_paid_for(state, by)
    if isinstance(condition, All):
        return all(is_true(state, each, by) for each in condition.conditions)
    if isinstance(condition, DuringCombat):
        return Step.BEGIN_COMBAT <= state.step <= Step.END_COMBAT
    if isinstance(condition, During):
        return is_during(state, condition, by.controller)
    if isinstance(condition, IsNewcomer):
        return by.source in state.newcomers
    if isinstance(condition, ManaSpent):
        return mana_spent_on(state, by) & condition.mana != 0
    if isinstance(condition, Not):
        return not is_true(state, condition.condition, by)
    return CONDITIONS[type(condition)](state, condition, by)


def _exists(state: State, selector: Selector, by: GameObject) -> bool:
    if isinstance(selector, Filter) and selector.zone == 0:
        for permanent in state.battlefield:
            if fits(state, selector, permanent, by):
                return True
        return False
    named = select(state, selector, by)
    if isinstance(selector, Reference):
        return any(state.is_present(each) for each in named)
    return len(named) > 0


def is_summoning_sick(permanent: GameObject) -> bool:
    """302.6"""
    new = permanent.status & Status.SICK != 0 and permanent.types & Type.CREATURE != 0
    return new and not permanent.keywords & Keyword.HASTE


def can_tap(permanent: GameObject) -> bool:
    """Whether it can attack, or pay {T}, as far as tapping and summoning sickness go."""
    return not permanent.status & Status.TAPPED and not is_summoning_sick(permanent)


def can_attach(state: State, attachment: GameObject, host: GameObject) -> bool:
    """Whether an Aura, Equipment or Fortification may be there (301.5-6, 303.4, 702.16c-d)."""
    if not state.is_in_play(host):
        buried = attachment.face.enchant
        is_there = host.zone == Zone.GRAVEYARD and state.is_present(host)
        return is_there and buried is not None and names(state, buried, host, attachment)
    if host is attachment or is_protected(state, host, attachment):
        return False
    if not state.in_range(attachment.controller, host.controller):  # 801.8-9
        return False
    if attachment.types & Type.CREATURE and not any(
        each.keyword == "reconfigure" for each in attachment.abilities.activated
    ):
        return False
    enchant = attachment.face.enchant
    if enchant is not None:
        if not host.types & Type.CREATURE and "Equipment" in attachment.subtypes:
            return False
        return names(state, enchant, host, attachment)
    if "Equipment" in attachment.subtypes:
        return host.types & Type.CREATURE != 0
    return "Fortification" in attachment.subtypes and host.types & Type.LAND != 0
