"""The game's fixed terms, as plain integers that compile to constants.

Classes of masks are combined with `|`. Observations carry these numbers, so a new member
takes the next free value and no member is ever renumbered.
"""

from typing import Final

from mypy_extensions import i64


class Zone:
    """Masks. `SEAT` holds the objects that stand for players."""

    NOWHERE: Final = 0
    BATTLEFIELD: Final = 1
    HAND: Final = 1 << 1
    STACK: Final = 1 << 2
    GRAVEYARD: Final = 1 << 3
    EXILE: Final = 1 << 4
    LIBRARY: Final = 1 << 5
    COMMAND: Final = 1 << 6
    SEAT: Final = 1 << 7
    OUTSIDE: Final = 1 << 8  # the game: a sideboard's cards that another card could bring in


HIDDEN_ZONES: Final[i64] = Zone.HAND | Zone.LIBRARY | Zone.OUTSIDE
IN_PLAY: Final[i64] = Zone.BATTLEFIELD | Zone.SEAT  # permanents and players


EVERY_ZONE: Final[i64] = Zone.SEAT - 1


class Layout:
    """How the faces of a card are played. `Card.faces` holds those besides its front."""

    NORMAL: Final = 0
    TRANSFORMING: Final = 1
    MODAL: Final = 2  # a modal double-faced card
    SPLIT: Final = 3  # this and the next two have both halves in `faces`
    FUSE: Final = 4
    AFTERMATH: Final = 5
    ADVENTURE: Final = 6
    OMEN: Final = 7
    PROTOTYPE: Final = 8
    PREPARE: Final = 9
    ROOM: Final = 10  # with both halves in `faces`
    FLIP: Final = 11
    MELD: Final = 12  # one of a pair, with nothing in `faces`


class Type:
    """Masks of card types and supertypes, and of the things that have no card type."""

    CREATURE: Final = 1
    LAND: Final = 1 << 1
    ARTIFACT: Final = 1 << 2
    ENCHANTMENT: Final = 1 << 3
    PLANESWALKER: Final = 1 << 4
    INSTANT: Final = 1 << 5
    SORCERY: Final = 1 << 6
    KINDRED: Final = 1 << 7
    LEGENDARY: Final = 1 << 8
    BASIC: Final = 1 << 9
    PLAYER: Final = 1 << 10
    ABILITY: Final = 1 << 11
    SNOW: Final = 1 << 12
    DUNGEON: Final = 1 << 13
    DESIGNATION: Final = 1 << 14  # such as the monarch. Only one player has a legendary one.
    WORLD: Final = 1 << 15
    BATTLE: Final = 1 << 16


PERMANENT_TYPES: Final[i64] = (
    Type.CREATURE | Type.LAND | Type.ARTIFACT | Type.ENCHANTMENT | Type.PLANESWALKER | Type.BATTLE
)
SUPERTYPES: Final[i64] = Type.LEGENDARY | Type.BASIC | Type.SNOW | Type.WORLD


class Color:
    """Masks of colours. `COLORLESS` is a type of mana only: a colourless object has no bit."""

    WHITE: Final = 1
    BLUE: Final = 1 << 1
    BLACK: Final = 1 << 2
    RED: Final = 1 << 3
    GREEN: Final = 1 << 4
    COLORLESS: Final = 1 << 5


ANY_COLOR: Final = 31
ANY_MANA: Final = 63
SNOW_MANA: Final = 64  # as a pip: {S}
MANA_LETTERS: Final = "WUBRGC"


class Keyword:
    """Masks of the keywords that the rules look up. Protection's colours line up with `Color`."""

    PROTECTION_FROM_WHITE: Final = 1
    PROTECTION_FROM_BLUE: Final = 1 << 1
    PROTECTION_FROM_BLACK: Final = 1 << 2
    PROTECTION_FROM_RED: Final = 1 << 3
    PROTECTION_FROM_GREEN: Final = 1 << 4
    PROTECTION_FROM_ARTIFACTS: Final = 1 << 5
    FLYING: Final = 1 << 6
    REACH: Final = 1 << 7
    FIRST_STRIKE: Final = 1 << 8
    DOUBLE_STRIKE: Final = 1 << 9
    TRAMPLE: Final = 1 << 10
    DEATHTOUCH: Final = 1 << 11
    LIFELINK: Final = 1 << 12
    VIGILANCE: Final = 1 << 13
    HASTE: Final = 1 << 14
    MENACE: Final = 1 << 15
    DEFENDER: Final = 1 << 16
    FLASH: Final = 1 << 17
    HEXPROOF: Final = 1 << 18
    SHROUD: Final = 1 << 19
    INDESTRUCTIBLE: Final = 1 << 20
    INFECT: Final = 1 << 21
    WITHER: Final = 1 << 22
    FEAR: Final = 1 << 23
    INTIMIDATE: Final = 1 << 24
    SHADOW: Final = 1 << 25
    HORSEMANSHIP: Final = 1 << 26
    FLANKING: Final = 1 << 27  # a mark: its trigger is an ability of its own
    TOXIC: Final = 1 << 28  # a mark: its number is in an ability of its own
    BANDING: Final = 1 << 29


PROTECTION: Final = 63


class Status:
    """Masks of what is true of an object apart from its characteristics."""

    TAPPED: Final = 1
    SICK: Final = 1 << 1
    ATTACKING: Final = 1 << 2
    BLOCKING: Final = 1 << 3
    BLOCKED: Final = 1 << 4
    TOKEN: Final = 1 << 5
    ATTACKED_THIS_TURN: Final = 1 << 6
    LOYALTY_USED: Final = 1 << 7
    STRUCK_FIRST: Final = 1 << 8
    DEATHTOUCHED: Final = 1 << 9
    SINGLED_OUT: Final = 1 << 10  # something has referred to it, so it is unlike its twins
    FACE_DOWN: Final = 1 << 11
    # Observations use the next three bits for what a viewer knows of an object.
    PREPARED: Final = 1 << 15
    RING_BEARER: Final = 1 << 16
    PAIRED: Final = 1 << 17
    PLOTTED: Final = 1 << 18
    FORETOLD: Final = 1 << 19
    PHASED_OUT: Final = 1 << 20
    SACRIFICED: Final = 1 << 21  # in its last known information
    REPEATS: Final = 1 << 22  # a delayed trigger that triggers again until the turn ends
    PHASES_IN_TAPPED: Final = 1 << 23
    COMPANION: Final = 1 << 24  # a card outside the game that was revealed as one
    MONSTROUS: Final = 1 << 25
    RENOWNED: Final = 1 << 26
    SUSPECTED: Final = 1 << 27
    EXERTED: Final = 1 << 28  # this turn
    LEVEL_2: Final = 1 << 29  # a Class's level is at least this
    LEVEL_3: Final = 1 << 30
    SOLVED: Final = 1 << 31
    LEFT_UNLOCKED: Final = 1 << 32
    RIGHT_UNLOCKED: Final = 1 << 33
    FLIPPED: Final = 1 << 34
    MANIFESTED: Final = 1 << 35  # face down, and may be turned up for its mana cost
    DISGUISED: Final = 1 << 36  # face down with ward {2}
    SETTLED_WORLD: Final = 1 << 37  # it was a world at the last state-based check
    RETURNS_TO_HAND: Final = 1 << 38  # a card exiled from a hand until something leaves
    HAS_CAST: Final = 1 << 39  # a player, in this game, if any card asks
    HARNESSED: Final = 1 << 40
    BACK_UP: Final = 1 << 41  # a double-faced card that entered as a copy, and has transformed
    WAS_EQUIPPED: Final = 1 << 60  # like the next two, only in its last known information
    WAS_ENCHANTED: Final = 1 << 61
    WAS_MODIFIED: Final = 1 << 62


IN_COMBAT: Final[i64] = Status.ATTACKING | Status.BLOCKING | Status.BLOCKED | Status.STRUCK_FIRST
AS_IT_LEFT: Final[i64] = (
    Status.SACRIFICED | Status.WAS_EQUIPPED | Status.WAS_ENCHANTED | Status.WAS_MODIFIED
)


class Restriction:
    """Masks of what an effect forbids a permanent or a player."""

    CANT_ATTACK: Final = 1
    CANT_BLOCK: Final = 1 << 1
    CANT_BE_BLOCKED: Final = 1 << 2
    CANT_ATTACK_ALONE: Final = 1 << 3
    CANT_CREW: Final = 1 << 4
    CANT_ACTIVATE: Final = 1 << 5
    DOESNT_UNTAP: Final = 1 << 6
    CANT_GAIN_LIFE: Final = 1 << 7
    MUST_BE_BLOCKED: Final = 1 << 8
    ONE_BLOCKER_AT_MOST: Final = 1 << 9
    IGNORES_DEFENDER: Final = 1 << 10
    MUST_ATTACK: Final = 1 << 11
    CANT_BLOCK_ALONE: Final = 1 << 12
    ASSIGNS_BY_TOUGHNESS: Final = 1 << 13
    ASSIGNS_NO_DAMAGE: Final = 1 << 14
    ATTACKS_AS_THOUGH_HASTE: Final = 1 << 15
    TAPS_AS_HASTE: Final = 1 << 16  # its abilities can be activated as though it had haste
    CANT_LOSE_LIFE: Final = 1 << 17


class Special:
    """Masks of the exceptions to the rules that the engine looks up where they would matter."""

    # For players.
    CANT_LOSE: Final = 1
    LIVES_WITHOUT_LIFE: Final = 1 << 1  # does not lose for having 0 or less
    CANT_DRAW: Final = 1 << 2
    EXTRA_LAND: Final = 1 << 3  # one more in each of their turns, for each such effect
    UNTAPS_TWO_AT_MOST: Final = 1 << 4  # in their untap step
    SPENDS_AS_ANY_COLOR: Final = 1 << 5
    # For spells, and for cards as the spells that they would be.
    CANT_BE_COUNTERED: Final = 1 << 6
    CANT_BE_CAST: Final = 1 << 7
    AS_THOUGH_FLASH: Final = 1 << 8
    # For permanents.
    MAY_STAY_TAPPED: Final = 1 << 9
    UNTAPS_WITH_OTHERS: Final = 1 << 10  # in each other player's untap step
    MAY_ASSIGN_AS_UNBLOCKED: Final = 1 << 11
    ENTERS_UNNOTICED: Final = 1 << 12  # its entering triggers nothing
    # For what is dealt damage.
    UNPREVENTABLE: Final = 1 << 13
    AS_THOUGH_WITHER: Final = 1 << 14
    AS_THOUGH_INFECT: Final = 1 << 15
    # For permanents again.
    CANT_REGENERATE: Final = 1 << 16
    UNTARGETABLE_BY_OPPONENTS: Final = 1 << 17  # those of the effect's controller
    BLOCKS_ONE_MORE: Final = 1 << 18  # for each such effect
    BLOCKS_ANY_NUMBER: Final = 1 << 19
    CANT_BE_TURNED_UP: Final = 1 << 20
    # For players again.
    ONLY_MANA_ABILITIES: Final = 1 << 21  # they can't cast spells, or activate other abilities
    EXEMPT_FROM_LEGEND_RULE: Final = 1 << 22
    SKIPS_UNTAP: Final = 1 << 23
    SKIPS_UPKEEP: Final = 1 << 24
    SKIPS_DRAW: Final = 1 << 25
    SKIPS_EXTRA_TURNS: Final = 1 << 26
    ASCENDS: Final = 1 << 27  # gets the city's blessing with ten permanents
    STARTS_ENGINES: Final = 1 << 28  # their speed is at least 1
    KEEPS_DAMAGE: Final = 1 << 29  # it is not removed in the cleanup step
    SEES_TOP: Final = 1 << 30  # they may look at the top card of their library
    TOP_REVEALED: Final = 1 << 31


BLOCKS_SEVERAL: Final[i64] = Special.BLOCKS_ONE_MORE | Special.BLOCKS_ANY_NUMBER


class Format:
    DUEL: Final = 0
    FREE_FOR_ALL: Final = 1
    TWO_HEADED_GIANT: Final = 2
    COMMANDER: Final = 3
    RANGE_OF_ONE: Final = 4  # free-for-all, with a limited range of influence (801)
    RANGE_OF_TWO: Final = 5


CONSTRUCTED_SIZE: Final = 60  # the fewest cards in a deck
COMMANDER_SIZE: Final = 100


class Daytime:
    """Masks. It is neither until something makes it one (731)."""

    DAY: Final = 1
    NIGHT: Final = 1 << 1
    CHANGING: Final = 1 << 2  # in the next untap step


class Naming:
    """The kinds of word that a player can choose."""

    COLOR: Final = 0
    CREATURE_TYPE: Final = 1
    CARD: Final = 2
    BASIC_LAND_TYPE: Final = 3
    CARD_TYPE: Final = 4
    WORD: Final = 5  # one of some listed words, which mean nothing else


COLOR_WORDS: Final = {"white": 1, "blue": 2, "black": 4, "red": 8, "green": 16}
TYPE_WORDS: Final = {
    "artifact": Type.ARTIFACT,
    "creature": Type.CREATURE,
    "enchantment": Type.ENCHANTMENT,
    "instant": Type.INSTANT,
    "land": Type.LAND,
    "planeswalker": Type.PLANESWALKER,
    "sorcery": Type.SORCERY,
}
ANY_NUMBER: Final = 10_000  # as the most targets or objects that may be chosen


class Step:
    """The steps of a turn, in order. The main phases count as steps."""

    UNTAP: Final = 0
    UPKEEP: Final = 1
    DRAW: Final = 2
    MAIN1: Final = 3
    BEGIN_COMBAT: Final = 4
    ATTACKERS: Final = 5
    BLOCKERS: Final = 6
    FIRST_DAMAGE: Final = 7
    DAMAGE: Final = 8
    END_COMBAT: Final = 9
    MAIN2: Final = 10
    END: Final = 11
    CLEANUP: Final = 12


class Event:
    """Masks of what abilities trigger on and replace.

    An event has a subject (`IT` to a card), perhaps a second object or player (`THAT`) and
    perhaps an amount (`THAT_MUCH`). The first 13 bits are `1 << step`, whose subject is the
    active player.
    """

    UPKEEP_BEGINS: Final = 1 << 1
    DRAW_STEP_BEGINS: Final = 1 << 2
    FIRST_MAIN_PHASE_BEGINS: Final = 1 << 3
    COMBAT_BEGINS: Final = 1 << 4
    END_OF_COMBAT_BEGINS: Final = 1 << 9
    SECOND_MAIN_PHASE_BEGINS: Final = 1 << 10  # any after the first
    END_STEP_BEGINS: Final = 1 << 11
    CLEANUP_BEGINS: Final = 1 << 12
    ENTERS: Final = 1 << 13  # that: the card as it was in the zone that it came from
    LEAVES: Final = 1 << 14
    DIES: Final = 1 << 15  # any permanent, put into a graveyard
    IS_CAST: Final = 1 << 16  # that: the player who cast it
    BECOMES_TAPPED: Final = 1 << 17
    BECOMES_UNTAPPED: Final = 1 << 18
    ATTACKS: Final = 1 << 19  # that: the player or planeswalker attacked
    ATTACKS_ALONE: Final = 1 << 20
    BLOCKS: Final = 1 << 21  # that: the attacker
    BECOMES_BLOCKED: Final = 1 << 22  # amount: the number of blockers
    CREWS: Final = 1 << 23  # that: the Vehicle
    DEALS_DAMAGE: Final = 1 << 24  # once for all that the subject deals at one time
    DEALS_COMBAT_DAMAGE: Final = 1 << 25
    DEALS_DAMAGE_TO: Final = 1 << 26  # once for each recipient; that: the recipient
    DEALS_COMBAT_DAMAGE_TO: Final = 1 << 27
    IS_DEALT_DAMAGE: Final = 1 << 28  # once for all that it is dealt at one time
    GETS_COUNTERS: Final = 1 << 29
    CREATES_TOKENS: Final = 1 << 30  # subject: the player; replaced only
    IS_DESTROYED: Final = 1 << 31  # replaced only
    GOES_TO_GRAVEYARD: Final = 1 << 32  # from any zone; replaced only
    IS_TURNED_FACE_UP: Final = 1 << 33
    IS_CYCLED: Final = 1 << 34  # subject: the card as it was in the hand; that: the player
    IS_DISCARDED: Final = 1 << 35  # likewise
    LOSES_LIFE: Final = 1 << 36
    SHUFFLES: Final = 1 << 37
    LOSES_A_COUNTER: Final = 1 << 38  # once for each counter removed
    IS_TAPPED_FOR_MANA: Final = 1 << 39  # that: the player
    BECOMES_TARGET: Final = 1 << 40  # that: the spell or ability
    GAINS_LIFE: Final = 1 << 41
    TRANSFORMS: Final = 1 << 42
    DRAWS: Final = 1 << 43  # once for each card
    IS_UNBLOCKED: Final = 1 << 44
    IS_SACRIFICED: Final = 1 << 45
    LEAVES_GRAVEYARD: Final = 1 << 46
    IS_DESIGNATED: Final = 1 << 47  # a player gains the designation that `counter` names
    ACTS: Final = 1 << 48  # it takes the action that `counter` names, such as "scry"
    IS_MOVED: Final = 1 << 49  # to a graveyard, exile or a hand, and that: the card as it was
    STATE_HOLDS: Final = 1 << 50  # no event: a state trigger (603.8)
    IS_EXERTED: Final = 1 << 51  # that: the player


class Batch:
    """How often an ability triggers for events that happen together (603.2c)."""

    EACH: Final = 0
    ONCE: Final = 1  # "one or more"
    ONCE_FOR_EACH_PLAYER: Final = 2  # who controls some of their subjects
    FOR_EACH_COUNTER: Final = 3  # of those that one event puts on
    FIRST_EACH_TURN: Final = 4  # as ONCE, with the trigger's condition checked when they are joined


class Duration:
    END_OF_TURN: Final = 0
    YOUR_NEXT_TURN: Final = 1
    INDEFINITE: Final = 2
    WHILE_TAPPED: Final = 3  # for as long as the source remains tapped
    NEXT_UNTAP: Final = 4  # through the next untap step of the affected permanent's controller
    END_OF_COMBAT: Final = 5
    WHILE_COUNTER: Final = 6  # for as long as what it affects has a kind of counter
    YOUR_NEXT_UNTAP: Final = 7  # through your next untap step, on what you control at the time
    END_OF_YOUR_NEXT_TURN: Final = 8
    WHILE: Final = 9  # for as long as a condition holds (611.2b)
    YOUR_NEXT_UPKEEP: Final = 10  # until it begins
    YOUR_NEXT_END_STEP: Final = 11  # until it begins
    THEIR_NEXT_TURN: Final = 12  # only during that of the affected permanent's controller


class Layer:
    """Masks, in the order of rule 613. `RULES` is for effects that change no characteristic."""

    CONTROL: Final = 1
    TYPE: Final = 1 << 1
    COLOR: Final = 1 << 2
    ABILITY: Final = 1 << 3
    DEFINE_STATS: Final = 1 << 4
    SET_STATS: Final = 1 << 5
    MODIFY_STATS: Final = 1 << 6
    SWITCH_STATS: Final = 1 << 7
    RULES: Final = 1 << 8


class Reads:
    """Masks of what a node's answer depends on. Its lowest bits are the last `Layer` that does."""

    LAYERS: Final = 0x1FF
    OTHERS: Final = 1 << 9  # objects besides its source and the one that it is asked about
    VOLATILE: Final = 1 << 10  # what can change while the battlefield stays as it is
    STEP: Final = 1 << 11  # which step it is


class Does:
    """Masks of what a change does."""

    ALTER: Final = 1  # the objects that it affects
    MAKE_RULES: Final = 2  # which are looked up where they matter
    CHANGE_STATICS: Final = 4  # give or take away a static ability
    READ_SOURCE: Final = 8  # depend on the controller or the types of its source
    CHANGE_COSTS: Final = 1 << 4  # or whether spells can be cast
    PERMIT: Final = 1 << 5  # let a player cast or activate more than usual
    LIMIT_COMBAT: Final = 1 << 6  # require or forbid attacks or blocks, other than one by one
    TAX_COMBAT: Final = 1 << 7
    REACH_ELSEWHERE: Final = 1 << 8  # change objects that are not on the battlefield
    REQUIRE_TARGETS: Final = 1 << 9
    LIMIT_TARGETS: Final = 1 << 10  # forbid some spells or abilities to target


class Uses:
    """Masks of the rules that are looked at only in games with a card that needs them."""

    NEWCOMERS: Final = 1  # which permanents are new in an upkeep
    SAGAS: Final = 2
    PREPARE: Final = 4
    CASTING_FROM_EXILE: Final = 8  # by a card's own ability
    PLANNED_MANA: Final = 16  # see `is_planned`
    MANA_FROM_HAND: Final = 32
    COMPANIONS: Final = 1 << 6
    # The next five say when a mana ability may matter for more than its mana.
    RESTRICTED_MANA: Final = 1 << 7
    UNTAPPING: Final = 1 << 8
    LIFE_TOTALS: Final = 1 << 9
    GRAVEYARDS: Final = 1 << 10
    MANA_ELSEWHERE: Final = 1 << 11
    LIMITED_TRIGGERS: Final = 1 << 12  # an ability triggers only once each turn
    ATTACHMENTS: Final = 1 << 13  # whether a permanent was equipped, enchanted or modified
    FACES: Final = 1 << 14  # rooms, daybound, battles and worlds
    PERMANENT_ACTIONS: Final = 1 << 15  # unlocking a door, or turning up what was manifested
    SINGLE_DRAWS: Final = 1 << 16  # cards are drawn one at a time, as miracle needs
    MANA_TERMS: Final = 1 << 17  # mana that lasts, or does something when it is spent
    ANYONE_ACTIVATES: Final = 1 << 18
    SNOW_COSTS: Final = 1 << 19
    CONTROL: Final = 1 << 20  # of another player
    DUNGEONS: Final = 1 << 21  # how many a player has completed
    FIRST_SPELLS: Final = 1 << 22  # whether a player has cast a spell this game
    KEEPS_OUT: Final = 1 << 23  # an effect puts what would enter elsewhere
    NEW_HANDS: Final = 1 << 24  # in place of a mulligan
    COLORS_OF_OTHERS: Final = 1 << 25  # a permanent reads the colours spent on other spells
    NOTED_AS_CAST: Final = 1 << 26  # a card asks what was so as it was cast
    PAST_CASTS: Final = 1 << 27  # the names of the spells of earlier turns
    BASE_STATS: Final = 1 << 28  # a card reads base power or toughness
    OPENS_GRAVEYARD: Final = 1 << 29  # an instruction may let a card there be cast for mana


class Sets:
    """Masks of what an instruction leaves for those after it."""

    THEM: Final = 1
    THIS_WAY: Final = 2


PLUS_ONE: Final = "+1/+1"
MINUS_ONE: Final = "-1/-1"
LOYALTY: Final = "loyalty"
ENERGY: Final = "energy"
POISON: Final = "poison"
DEFENSE: Final = "defense"
LORE: Final = "lore"
STUN: Final = "stun"
SHIELD: Final = "shield"
FINALITY: Final = "finality"
HONE: Final = "hone"
LEVEL: Final = "level"  # how many times a player has gained a designation, or a dungeon's room


_NAMES: Final[dict[type, dict[int, str]]] = {}


def names_of(terms: type) -> dict[int, str]:
    """Each value of one class of terms with its name in words: `{256: "first strike", ...}`."""
    if terms not in _NAMES:
        members = {name: getattr(terms, name) for name in dir(terms) if name.isupper()}
        by_value = sorted(members.items(), key=lambda member: member[1])
        _NAMES[terms] = {value: name.lower().replace("_", " ") for name, value in by_value}
    return _NAMES[terms].copy()


def words_in(mask: int, terms: type) -> list[str]:
    """The names of the bits of `mask`, lowest first."""
    return [name for bit, name in names_of(terms).items() if bit & mask]
