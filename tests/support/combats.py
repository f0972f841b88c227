"""Makes boards for combat, and plays a scored candidate in the engine to compare the two."""

from functools import cache

from observed import put
from playing import state_of

from mtg_env import cards
from mtg_env.encoding.text import label
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.nodes.abilities import Keywords, Static, Triggered
from mtg_env.language.terms import (
    LOYALTY,
    MINUS_ONE,
    PERMANENT_TYPES,
    PLUS_ONE,
    POISON,
    Keyword,
    Status,
    Step,
    Type,
)
from mtg_env.language.words import artifact_creature, creature, planeswalker
from mtg_env.matches import FORMATS
from mtg_env.state.faces import face_of
from mtg_env.state.match import Board, Match

ATTACKS = ("attackers", "attack_target")
BLOCKS = ("blockers", "block_target")
WALKER = planeswalker("Walker", "{0}", "Jace", 3)
_KEYWORDS = [
    getattr(Keyword, name)
    for name in (
        "FIRST_STRIKE DOUBLE_STRIKE TRAMPLE TRAMPLE DEATHTOUCH LIFELINK INFECT WITHER MENACE "
        "INDESTRUCTIBLE PROTECTION_FROM_RED PROTECTION_FROM_ARTIFACTS"
    ).split()
]


def body(name, power, toughness, *abilities):
    return creature(name, "{0}", "Elf", power, toughness, *abilities)


def board(*placed, lives=(20, 20), poison=(), format="duel", commanders=()):
    """A game at seat 0's declaration of attackers, if that has more than one answer."""
    counters = tuple(((POISON, count),) if count else () for count in poison or [0] * len(lives))
    start = Board(tuple(placed), tuple(lives), counters, 0, Step.BEGIN_COMBAT)
    rules = (False, 200, True, start, FORMATS[format].code, commanders)
    return to_declaration(game_on(Timeline(Match(((),) * len(lives), *rules), 0, -1)))


def to_declaration(game):
    """Takes first options, up to a declaration or the end of combat."""
    while not game.is_over and game.decision.kind not in ATTACKS + BLOCKS:
        if state_of(game).step > Step.BLOCKERS:
            break
        game.step(0)
    return game


def declare(game, scores, candidate):
    for index in scores.options(candidate):
        game.step(index)
    return game


def attack_with_all(game):
    scores = game.score_combat()
    return to_declaration(declare(game, scores, len(scores) - 1))


def _keyworded(rng, name, seat):
    mask = sum({keyword for keyword in _KEYWORDS if rng.random() < 0.2})
    make = rng.choice([creature, creature, artifact_creature])
    stats = (rng.randint(0, 6), rng.randint(2, 6), *([Keywords(mask)] if mask else []))
    card = make(name, rng.choice(["{R}", "{G}"]), "Elf", *stats)
    counters = rng.choice([(), (), ((PLUS_ONE, 2),), ((PLUS_ONE, 1),), ((MINUS_ONE, 1),)])
    return put(card, seat, counters=counters, damage=rng.choice([0, 0, 1]))


@cache
def _cards_with_effects():
    every = [card for card in map(cards.find, cards.names()) if card.types & PERMANENT_TYPES]
    statics, triggers = (
        [card for card in every if any(isinstance(each, kind) for each in card.abilities)]
        for kind in (Static, Triggered)
    )
    return statics * 2 + triggers


def random_board(rng, format="duel", real_cards=0):
    """Creatures dense in keywords, and so many built-in cards that have effects."""
    seats = {"duel": 2, "two-headed-giant": 4}.get(format, 3)
    placed, commanders = [], []
    for seat in range(seats):
        count = rng.randint(2, 4) if seats == 2 or seat == 0 else rng.randint(1, 2)
        placed += [_keyworded(rng, f"Body {seat}{place}", seat) for place in range(count)]
        commanders.append(placed[-1].card)
    hosts = len(placed)
    if rng.random() < 0.4:
        placed.append(put(WALKER, seats - 1, counters=((LOYALTY, rng.randint(1, 5)),)))
    for card in rng.sample(_cards_with_effects(), real_cards):
        attaches = face_of(card).enchant is not None or "Equipment" in card.subtypes
        host = rng.randrange(hosts) if attaches else -1
        counters = ((LOYALTY, card.loyalty),) if card.loyalty else ()
        placed.append(put(card, rng.randrange(seats), attached_to=host, counters=counters))
    lives = [rng.choice([3, 8, 20]) for _ in range(seats)]
    poison = [rng.choice([0, 8]) for _ in range(seats)]
    if format == "two-headed-giant":
        lives, poison = [lives[0]] * 2 + [lives[2]] * 2, [0, 0] + [poison[2] + 4] * 2
    leaders = tuple(commanders) if format == "commander" else ()
    game = board(*placed, lives=lives, poison=poison, format=format, commanders=leaders)
    for player in state_of(game).players if leaders else ():
        player.commander_damage = (rng.choice([0, 18]),) * seats
    return game


def _index(game, wanted):
    return next((i for i, each in enumerate(_options(game)) if label(each.subject) in wanted), 0)


def _options(game):
    return state_of(game).decision.options


def _answer(game, scores, column):
    """Blocks and divides damage as the kernel did, and otherwise passes or declines."""
    state = state_of(game)
    kind, decision = game.decision.kind, state.decision
    blocks = dict(zip(scores.blockers, scores.blocks[:, column], strict=True))
    if kind == "blockers":
        return _index(game, [name for name, slot in blocks.items() if slot >= 0])
    if kind == "block_target":
        return _index(game, [scores.attackers[blocks[label(decision.about)]]])
    if kind != "combat_damage":
        assert kind in ("priority", "attackers", "command_zone"), game
        return 0
    assigned = scores.outcomes.assigned[state.step - Step.FIRST_DAMAGE, :, column]
    if label(decision.about) in blocks:
        amount = assigned[scores.blockers.index(label(decision.about))]
    else:
        own = scores.blocks[:, column] == scores.attackers.index(label(decision.source))
        amount = decision.source.power - assigned[own].sum()
    return next(i for i, each in enumerate(_options(game)) if each.number <= amount <= each.last)


def _play_through_damage(game, scores, column):
    match = state_of(game).match
    stopped, match.stop_always = match.stop_always, True
    try:
        state = state_of(declare(game, scores, column))
        while not game.is_over:
            assert state.stack == [], f"{label(state.stack[0])} triggered"
            if state.step >= Step.DAMAGE and game.decision.kind == "priority":
                break
            game.step(_answer(game, scores, column))
    finally:
        match.stop_always = stopped
    assert game.truncated is None


def _creature(state, each):
    counters = (each.count(PLUS_ONE), each.count(MINUS_ONE))
    return not state.is_present(each), each.damage, *counters


def assert_engine_agrees(game, scores, column):
    """On all that the kernel gives, and that nothing happened to anything else."""
    played = game.clone()
    before, state = state_of(game), state_of(played)
    permanents = {label(each): each for each in state.battlefield}
    _play_through_damage(played, scores, column)
    outcomes, told = scores.outcomes, scores.describe(column)
    for names, fates in zip((scores.attackers, scores.blockers), outcomes, strict=False):
        for slot, name in enumerate(names):
            expected = tuple(field[slot, column] for field in fates[:4])
            assert _creature(state, permanents[name]) == expected, (name, told)
    for player in state.players:
        fields = (outcomes.life, outcomes.poison, outcomes.lost)
        lost = player.lost and not before.players[player.seat].lost
        actual = (player.life, player.avatar.count(POISON), lost)
        assert actual == tuple(field[player.seat, column] for field in fields), told
    walkers = scores.defenders[len(state.players) :]
    for name, loyalty in zip(walkers, outcomes.loyalty[:, column], strict=True):
        if name in permanents:
            walker = permanents[name]
            assert (walker.count(LOYALTY), state.is_present(walker)) == (loyalty, loyalty > 0), told
    assert {label(each) for each in state.battlefield} <= set(permanents), told
    for name, each in permanents.items():
        if name not in scores.attackers + scores.blockers + walkers:
            host = state.objects[each.attached_to]
            fell_off = each.face.enchant is not None and not state.is_present(host)
            assert fell_off or _creature(state, each) == _creature(before, before.objects[each.id])
            assert not (each.types & Type.CREATURE and each.status & Status.ATTACKING), name
