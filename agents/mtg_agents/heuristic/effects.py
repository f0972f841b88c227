"""What following an instruction would gain the heuristic agent's player, in points."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.changes import attachment_value, changes_value, is_targeted_by_an_opponent
from mtg_agents.heuristic.combat import is_killed, opposing_sides
from mtg_agents.heuristic.counters import counters_value
from mtg_agents.heuristic.fights import force
from mtg_agents.heuristic.giving_up import (
    cheapest_discards,
    discard_loss,
    return_loss,
    sacrifice_loss,
)
from mtg_agents.heuristic.mana import mana_available
from mtg_agents.heuristic.rare_effects import rare_value
from mtg_agents.heuristic.reading import Reading, has_own_trigger
from mtg_agents.heuristic.unseen import milling_value, note_unseen, unseen_among, unseen_value
from mtg_agents.heuristic.worth import (
    AVERAGE_DRAW,
    CARD,
    ONE_ENERGY,
    ONE_LOYALTY,
    SMALL_GAIN,
    WIN,
    clamp,
    lands_in_play,
    life_loss,
    usefulness,
    worth,
)
from mtg_env.engine.casting.targeting import open_targets
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import EVERY_ONE, X_OBJECTS, Cost, Spend, Verb
from mtg_env.language.nodes.effects import (
    AddCounters,
    AddMana,
    Apply,
    As,
    Attach,
    Choose,
    ChooseAtRandom,
    Counter,
    CreateEmblem,
    CreateTokens,
    DealDamage,
    DealTogether,
    Delay,
    Destroy,
    Discard,
    Distribute,
    Draw,
    Edict,
    Fight,
    GainLife,
    If,
    LoseLife,
    May,
    MayPay,
    Mention,
    Move,
    OneOf,
    OrderGraveyard,
    PayAnyEnergy,
    PutOntoBattlefield,
    Reflexive,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Search,
    Sequence,
    Shuffle,
    Tap,
    Untap,
)
from mtg_env.language.nodes.queries import Filter, Selector, TopCards
from mtg_env.language.terms import (
    ENERGY,
    LOYALTY,
    Duration,
    Event,
    Keyword,
    Status,
    Step,
    Type,
    Zone,
)
from mtg_env.state.faces import face_of
from mtg_env.state.objects import ChosenMode, GameObject, holds
from mtg_env.state.queries import fits

_ONE_MANA: Final = 3
_SEVERAL: Final = 3  # what "all" or "any number" is taken to be
_MOST_ENERGY: Final = 12  # the largest payment of "any amount" that is planned for


def value(reading: Reading, effect: Effect | None) -> i64:
    if effect is None:
        return 0
    if isinstance(effect, Sequence):
        return _in_order(reading, effect.effects, 0)
    if isinstance(effect, If):
        return value(reading, effect.then if reading.holds(effect.condition) else effect.otherwise)
    if isinstance(effect, May):
        declined = value(reading, effect.otherwise)
        if not reading.holds(effect.possible):
            return declined
        return _as_chosen_by(reading, effect.who, value(reading, effect.then), declined)
    if isinstance(effect, MayPay):
        paid = value(reading, effect.then)
        for payer in reading.named(effect.who)[:1]:
            if reading.side(payer) < 0 and _is_out_of_reach(reading, effect, payer.owner):
                return value(reading, effect.otherwise)
            paid -= reading.side(payer) * price_asked(reading, effect, payer.owner)
        return _as_chosen_by(reading, effect.who, paid, value(reading, effect.otherwise))
    if isinstance(effect, OneOf):
        sign = reading.side(reading.by)
        best: i64 = -WIN
        for each in effect.effects:
            best = max(best, sign * value(reading, each))
        return sign * best
    if isinstance(effect, Mention):
        reading.remember(reading.named(effect.what))
        return 0
    if isinstance(effect, Choose):
        unseen = 0 if reading.is_choosing else min(effect.high, unseen_among(reading, effect.among))
        reading.remember(reading.chosen)
        reading.unseen = unseen
        return 0
    if isinstance(effect, ChooseAtRandom):
        reading.remember(reading.named(effect.among)[-effect.count :])
        return 0
    if isinstance(effect, As):
        return _as_each(reading, effect)
    if isinstance(effect, DealTogether):
        return sum([value(reading, part) for part in effect.parts])
    return _on_permanents(reading, effect)


def _is_out_of_reach(reading: Reading, effect: MayPay, payer: i64) -> bool:
    asked = effect.cost.mana.value
    if effect.generic is not None:
        asked += reading.amount(effect.generic)
    return asked > mana_available(reading.state, reading.state.players[payer])


def _reflexive(reading: Reading, effect: Reflexive) -> i64:
    """With its best mode, and the best single choice for each target in turn."""
    inner = Reading(reading.state, reading.seat, reading.by)
    sign = reading.side(reading.by)
    about = reading.named(effect.about)
    best: i64 = -WIN
    for mode in effect.ability.script.modes:
        chosen_mode = ChosenMode(mode, [[] for _ in mode.targets], None)
        inner.by.choices.resolving = chosen_mode
        for slot in range(len(mode.targets)):
            picks: list[int] = []
            most: i64 = -WIN
            for each in open_targets(inner.state, inner.by, 0, chosen_mode, slot):
                chosen_mode.targets[slot] = [each.id]
                inner.remember(about)
                gain = sign * value(inner, mode.effect)
                if gain > most:
                    picks = [each.id]
                    most = gain
            chosen_mode.targets[slot] = picks
        inner.remember(about)
        best = max(best, sign * value(inner, mode.effect))
    return sign * best


def _as_each(reading: Reading, effect: As) -> i64:
    controller = reading.by.controller
    total: i64 = 0
    for each in reading.named(effect.who):
        reading.by.controller = each.owner
        total += value(reading, effect.effect)
    reading.by.controller = controller
    return total


def _in_order(reading: Reading, effects: tuple[Effect, ...], start: i64) -> i64:
    total: i64 = 0
    for place in range(start, len(effects)):
        effect = effects[place]
        if isinstance(effect, PayAnyEnergy):
            return total + _after_paying_energy(reading, effects, place + 1)
        total += value(reading, effect)
    return total


def _after_paying_energy(reading: Reading, effects: tuple[Effect, ...], start: i64) -> i64:
    least = most = reading.energy_paid
    if least < 0:
        energy = reading.state.players[reading.by.controller].avatar.count(ENERGY)
        least = 0
        most = clamp(energy + reading.energy_gained, 0, _MOST_ENERGY)
    best: i64 = -2 * WIN
    for paid in range(least, most + 1):
        reading.by.choices.this_way = paid
        best = max(best, _in_order(reading, effects, start) - ONE_ENERGY * paid)
    return best


def _as_chosen_by(reading: Reading, who: Selector, one: i64, other: i64) -> i64:
    for chooser in reading.named(who):
        if reading.side(chooser) < 0:
            return min(one, other)
    return max(one, other)


def _on_permanents(reading: Reading, effect: Effect) -> i64:
    total: i64 = 0
    if isinstance(effect, DealDamage):
        for source in reading.named(effect.source)[:1]:
            victims = reading.named(effect.to)
            for each in victims:
                amount = reading.amount(effect.amount, each) * _shares(reading, each, victims)
                total += _damage(reading, source, each, amount)
                if effect.counted:
                    reading.by.choices.this_way = amount
    elif isinstance(effect, Apply):
        subjects = reading.named(effect.what)
        lasting = effect.duration in (
            Duration.INDEFINITE,
            Duration.WHILE_TAPPED,
            Duration.WHILE_COUNTER,
        )
        for each in subjects:
            total += changes_value(reading, each, effect.changes, lasting)
        if reading.unseen and any(isinstance(change, MayPlay) for change in effect.changes):
            total += unseen_value(reading, effect.what) // 2
    elif isinstance(effect, AddCounters):
        for each in reading.named(effect.what):
            count = reading.amount(effect.count, each)
            if each.id == reading.state.players[reading.by.controller].avatar.id:
                reading.energy_gained += count if effect.kind == ENERGY else 0
            total += reading.side(each) * counters_value(reading.state, each, effect.kind, count)
    elif isinstance(effect, RemoveCounters):
        for each in reading.named(effect.what):
            count = min(reading.amount(effect.count, each), each.count(effect.kind))
            total += reading.side(each) * counters_value(reading.state, each, effect.kind, -count)
    elif isinstance(effect, Destroy):
        named = reading.named(effect.what)
        total = _loss(reading, [one for one in named if not one.keywords & Keyword.INDESTRUCTIBLE])
    elif isinstance(effect, (Sacrifice, Counter)):
        total = _loss(reading, reading.named(effect.what))
    elif isinstance(effect, Fight):
        for first in reading.named(effect.first):
            for second in reading.named(effect.second):
                total += _damage(reading, first, second, first.power)
                total += _damage(reading, second, first, second.power)
    elif isinstance(effect, Edict):
        for each in reading.named(effect.who):
            cheapest = _cheapest(reading, effect.filter, each.owner)
            total -= reading.side(each) * cheapest * reading.amount(effect.count)
    elif isinstance(effect, Tap):
        for each in reading.named(effect.what):
            total -= 0 if each.status & Status.TAPPED else _readiness(reading, each)
    elif isinstance(effect, Untap):
        for each in reading.named(effect.what):
            total += _untapping(reading, each)
    elif isinstance(effect, Attach):
        for each in reading.named(effect.what):
            for host in reading.named(effect.to):
                total += _attaching(reading, each, host)
    elif isinstance(effect, CreateTokens):
        token = GameObject(0, face_of(effect.token), 0, Zone.BATTLEFIELD)
        if effect.size is not None:
            token.power = token.toughness = reading.amount(effect.size)
        power, toughness = token.face.defined_power, token.face.defined_toughness
        if power is not None and toughness is not None:
            token.power, token.toughness = reading.amount(power), reading.amount(toughness)
        reading.remember([])
        for each in reading.named(effect.who):
            total += reading.side(each) * worth(token) * reading.amount(effect.count)
    else:
        return _on_cards_and_players(reading, effect)
    return total


def _on_cards_and_players(reading: Reading, effect: Effect) -> i64:
    state, sign = reading.state, reading.side(reading.by)
    total: i64 = 0
    if isinstance(effect, GainLife):
        for each in reading.named(effect.who):
            life = state.players[each.owner].life
            total -= reading.side(each) * life_loss(life, -reading.amount(effect.amount))
    elif isinstance(effect, LoseLife):
        losers = reading.named(effect.who)
        for each in losers:
            amount = reading.amount(effect.amount) * _shares(reading, each, losers)
            total += _losing_life(reading, each, amount)
    elif isinstance(effect, Draw):
        count = reading.amount(effect.count)
        for each in reading.named(effect.who):
            runs_out = count > 0 and count + 2 > len(state.players[each.owner].library)
            total += reading.side(each) * (-10 * CARD if runs_out else CARD * count)
    elif isinstance(effect, Discard):
        for each in reading.named(effect.who):
            count = clamp(reading.amount(effect.count), 0, len(state.players[each.owner].hand))
            reading.by.choices.this_way = count
            if each.owner == reading.seat and reading.by.face.script is not None:
                total -= cheapest_discards(reading, count)
            else:
                total -= reading.side(each) * count * (CARD - 5)
    elif isinstance(effect, Move):
        total = _move_value(reading, effect)
    elif isinstance(effect, PutOntoBattlefield):
        arriving = reading.named(effect.what)
        for each in arriving:
            total += (reading.side(each) if effect.owners else sign) * worth(each)
            if effect.attacking is not None and has_own_trigger(each, Event.DEALS_COMBAT_DAMAGE_TO):
                total += sign * CARD
            if each.zone == Zone.BATTLEFIELD:
                total += reading.side(each) * _blinking(reading, each)
        if effect.transformed and len(arriving) == 0:  # its own card, which the cost exiles
            total += sign * (worth(state.objects[reading.by.source]) + CARD)
        reading.remember(arriving)
    elif isinstance(effect, Search):
        total = CARD + 15
        if effect.filter.types & Type.LAND:
            total = 45 if lands_in_play(state, reading.by.controller) < 6 else 25
        total *= sign * min(effect.count, _SEVERAL)
        reading.remember([])
    elif isinstance(effect, Delay):
        total = _delayed(reading, effect)
    elif isinstance(effect, Distribute):
        total = sign * 2 * CARD
    elif isinstance(effect, CreateEmblem):
        total = sign * 3 * CARD
    elif isinstance(effect, Reveal):
        note_unseen(reading, effect.what)
    elif isinstance(effect, Reflexive):
        total = _reflexive(reading, effect)
    elif not isinstance(effect, (Shuffle, AddMana, PayAnyEnergy, OrderGraveyard)):
        total = rare_value(reading, effect)
    return total


def _damage(reading: Reading, source: GameObject, victim: GameObject, amount: i64) -> i64:
    if amount <= 0:
        return 0
    if victim.types & Type.PLAYER:
        return _losing_life(reading, victim, amount)
    loss: i64 = 1
    if victim.types & Type.PLANESWALKER:
        loss = worth(victim) if amount >= victim.count(LOYALTY) else ONE_LOYALTY * amount
    elif is_killed(victim, amount, source):
        loss = worth(victim)
    return -reading.side(victim) * loss


def _shares(reading: Reading, subject: GameObject, subjects: list[GameObject]) -> i64:
    """When teammates both lose life from their one total, the first of them counts for both."""
    on_team = reading.state.match.has_teams and subject.types & Type.PLAYER != 0
    if on_team and holds(subjects, reading.state.players[subject.owner ^ 1].avatar):
        return 0 if subject.owner & 1 else 2
    return 1


def _losing_life(reading: Reading, avatar: GameObject, amount: i64) -> i64:
    """Its own death is as bad as the deaths of all its opponents are good."""
    state = reading.state
    loss = life_loss(state.players[avatar.owner].life, amount)
    if reading.side(avatar) < 0:
        return loss
    if loss >= WIN:
        loss *= len(opposing_sides(state, reading.seat))
    return -loss


def _loss(reading: Reading, lost: list[GameObject]) -> i64:
    total: i64 = 0
    for each in lost:
        if reading.state.is_present(each):
            total -= reading.side(each) * worth(each)
    reading.remember(lost)
    return total


def _cheapest(reading: Reading, wanted: Filter, seat: i64) -> i64:
    least: i64 = -1
    for each in reading.state.battlefield:
        if each.controller == seat and fits(reading.state, wanted, each, reading.by):
            loss = sacrifice_loss(each)
            least = loss if least < 0 else min(least, loss)
    return max(least, i64(0))


def _readiness(reading: Reading, permanent: GameObject) -> i64:
    """What it is worth that a permanent is untapped: most, just before it could attack."""
    state = reading.state
    points: i64 = 1
    if permanent.types & Type.CREATURE:
        if state.is_active(permanent.controller):
            points += 6 * force(permanent) if state.step == Step.BEGIN_COMBAT else 0
        elif Step.MAIN1 <= state.step <= Step.ATTACKERS:
            matters = state.is_active(reading.seat) or reading.side(permanent) > 0
            points += force(permanent) + permanent.toughness if matters else 0
    return reading.side(permanent) * points


def _untapping(reading: Reading, permanent: GameObject) -> i64:
    """Twins that tap at no loss, as creatures do not, would untap each other for ever."""
    is_twin = permanent.face is reading.by.face and permanent.id != reading.by.source
    if is_twin and not permanent.types & Type.CREATURE:
        return 0
    if not permanent.status & Status.TAPPED:
        return 0
    return reading.side(permanent) * (1 + len(permanent.abilities.bonus))


def _attaching(reading: Reading, attachment: GameObject, host: GameObject) -> i64:
    """Moving it is not worth the mana, so it never goes back and forth."""
    if attachment.attached_to:
        return 0
    return attachment_value(reading, attachment, host) + reading.side(host) * force(host)


def _move_value(reading: Reading, effect: Move) -> i64:
    what = effect.what
    total = unseen_value(reading, what) if effect.zone == Zone.HAND else i64(0)
    moved = reading.named(what)
    for each in moved:
        total += _moving(reading, each, effect.zone)
    reading.remember(moved)
    if isinstance(what, TopCards):
        if effect.zone == Zone.GRAVEYARD:
            total += milling_value(reading, what)
        note_unseen(reading, what)
    return total


def _blinking(reading: Reading, permanent: GameObject) -> i64:
    """What its controller gains, or loses, when it leaves and comes straight back."""
    if permanent.status & Status.TOKEN:
        return -worth(permanent)
    if is_targeted_by_an_opponent(reading.state, permanent):
        return worth(permanent)
    return CARD if has_own_trigger(permanent, Event.ENTERS) else 0


def _moving(reading: Reading, subject: GameObject, zone: i64) -> i64:
    sign = reading.side(subject)
    if subject.zone & (Zone.BATTLEFIELD | Zone.STACK):
        comes_back = zone == Zone.HAND and not subject.status & Status.TOKEN
        if comes_back and sign > 0 and not subject.types & Type.CREATURE:
            return -return_loss(reading.state, subject)
        return -sign * worth(subject) // (2 if comes_back else 1)
    if zone == Zone.GRAVEYARD and subject.zone == Zone.LIBRARY and subject.owner == reading.seat:
        return AVERAGE_DRAW - discard_loss(reading.state, reading.seat, subject)
    if zone != Zone.HAND and subject.zone != Zone.HAND:
        return -sign
    held = usefulness(reading.state, reading.seat, subject) if sign > 0 else worth(subject)
    return sign * held if zone == Zone.HAND else -sign * held


def _delayed(reading: Reading, effect: Delay) -> i64:
    """What arrives now and leaves later is worth only the attack that it can make."""
    about = reading.named(effect.about)
    if not isinstance(effect.ability.script.modes[0].effect, (Move, Sacrifice)):
        return reading.side(reading.by) * SMALL_GAIN
    total: i64 = 0
    for each in about:
        attack = 6 * force(each) if reading.state.step == Step.MAIN1 else 0
        total += reading.side(each) * (attack - worth(each))
    return total


def price_asked(reading: Reading, effect: MayPay, payer: i64) -> i64:
    total = price(reading, effect.cost, payer)
    if effect.generic is not None:
        total += _ONE_MANA * reading.amount(effect.generic)
    if effect.energy is not None:
        total += ONE_ENERGY * reading.amount(effect.energy)
    return total


def price(reading: Reading, cost: Cost, payer: i64) -> i64:
    """What paying a cost loses the player who pays it."""
    source = reading.state.objects[reading.by.source]
    total = _ONE_MANA * cost.mana.value + ONE_ENERGY * cost.energy
    if cost.tap and source.types & Type.CREATURE:
        total += 2 + force(source)
    if cost.life:
        total += life_loss(reading.state.players[payer].life, cost.life)
    if cost.counters:
        total -= counters_value(reading.state, source, cost.counter, cost.counters)
    for spend in cost.spends:
        count = reading.by.choices.x if spend.count == X_OBJECTS else spend.count
        total += (_SEVERAL if count == EVERY_ONE else count) * _spending(
            reading, spend, source, payer
        )
    return total


def _spending(reading: Reading, spend: Spend, source: GameObject, payer: i64) -> i64:
    wanted = spend.filter
    if spend.verb == Verb.TAP or spend.verb == Verb.CREW:
        return 6
    if spend.verb == Verb.REVEAL:
        return 0
    if wanted is not None and spend.verb == Verb.COUNTERS:
        best: i64 = -WIN
        for each in reading.state.battlefield:
            able = each.controller == payer and each.count(spend.counter) + spend.counters >= 0
            if able and fits(reading.state, wanted, each, reading.by):
                best = max(best, counters_value(reading.state, each, spend.counter, spend.counters))
        return -best
    if wanted is None:
        if source.zone == Zone.HAND and payer == reading.seat:
            return usefulness(reading.state, payer, source)
        if source.zone != Zone.BATTLEFIELD:
            return 5
        return sacrifice_loss(source) if spend.verb == Verb.SACRIFICE else worth(source)
    if spend.verb == Verb.DISCARD and not wanted.types and payer == reading.seat:
        return cheapest_discards(reading, 1)
    if spend.verb == Verb.DISCARD or wanted.zone == Zone.HAND:
        is_spare = wanted.types & Type.LAND != 0 and lands_in_play(reading.state, payer) > 4
        return 10 if is_spare else CARD - 5
    if wanted.zone == Zone.GRAVEYARD:
        return 3
    return _cheapest(reading, wanted, payer) // (2 if spend.verb == Verb.RETURN else 1)
