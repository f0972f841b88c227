"""The one kind of question that the game asks.

Observations carry the numbers of `Ask` and `Act`, so a new member takes the next free value.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Word
from mtg_env.state.objects import NOTHING, GameObject


class Ask:
    """The kinds of decision."""

    PRIORITY: Final = 1
    MULLIGAN: Final = 2
    BOTTOM: Final = 3  # after a mulligan
    ATTACKERS: Final = 4
    ATTACK_TARGET: Final = 5
    BLOCKERS: Final = 6
    BLOCK_TARGET: Final = 7
    COMBAT_DAMAGE: Final = 8
    MODES: Final = 9
    OPTIONAL_COST: Final = 10
    X: Final = 11
    TARGETS: Final = 12
    DIVIDE: Final = 13
    PAY_LIFE: Final = 14  # for a Phyrexian symbol
    PAY_GENERIC: Final = 15  # for a symbol such as {2/G}
    SPEND: Final = 16  # the objects that a cost uses
    CREW: Final = 17
    PAY_MANA: Final = 18
    MANA_TYPE: Final = 19
    MAY: Final = 20
    MAY_PAY: Final = 21
    PAY_ENERGY: Final = 22  # any amount
    DEVOUR: Final = 23
    AMPLIFY: Final = 24
    COPY: Final = 25
    ENCHANT: Final = 26
    CHOOSE: Final = 27
    ONE_OF: Final = 28
    DISCARD: Final = 29
    SACRIFICE: Final = 30
    SCRY: Final = 31
    SEARCH_ZONES: Final = 32
    SEARCH: Final = 33
    ORDER_CARDS: Final = 34
    ORDER_TRIGGERS: Final = 35
    ORDER_REPLACEMENTS: Final = 36
    PREVENT: Final = 37
    LEGEND: Final = 38
    NAME: Final = 39  # a colour, creature type, card name or kind of counter
    PROLIFERATE: Final = 40
    REMOVE_COUNTERS: Final = 41
    CAST: Final = 42  # during a resolution
    NEW_TARGET: Final = 43  # `about` is the old target, which is the first option if it may stay
    OLD_TARGET: Final = 44  # which of several to change
    UNTAP: Final = 45  # in the untap step
    OPENING_HAND: Final = 46
    REVEAL: Final = 47  # so that a permanent enters untapped
    AS_UNBLOCKED: Final = 48
    COMMAND_ZONE: Final = 49  # whether a commander goes there
    REPLACE: Final = 50  # which effect applies in place of an event, if any
    ROOM: Final = 51  # of a dungeon
    SPLICE: Final = 52
    OPPONENT: Final = 53  # who is promised a gift, or chooses a target
    ENTER_UNTAPPED: Final = 54  # by paying life
    ORDER_GRAVEYARD: Final = 55  # where a card reads that order
    ORDER_TIMESTAMPS: Final = 56  # of permanents that enter or are attached together
    COMPANION: Final = 57  # which one to reveal, if any
    ENTER_ATTACKING: Final = 58  # what a creature that enters attacking attacks
    NUMBER: Final = 59  # such as any amount of life
    WHICH_COST: Final = 60  # of several that could be paid


class Act:
    """The kinds of option."""

    PASS: Final = 1
    DONE: Final = 2
    NO: Final = 3
    YES: Final = 4
    PLAY: Final = 5
    CAST: Final = 6
    ACTIVATE: Final = 7
    MAKE_MANA: Final = 8
    PICK: Final = 9  # an object, with the ability or effect of it that is meant, if any
    NUMBER: Final = 10
    RANGE: Final = 11  # the numbers from `number` to `last`: the question is asked again
    MODE: Final = 12
    MANA: Final = 13  # `number` is a type of mana
    ZONES: Final = 14  # `number` is a mask of zones
    PAGE: Final = 15  # only in observations
    WORD: Final = 16  # `node` is a `Word`
    TURN_UP: Final = 17
    SPECIAL: Final = 18  # `node` is a special action, such as to plot


@final
@mypyc_attr(acyclic=True)
class Option:
    """Clones share options, so the rules use only the id of `subject`."""

    def __init__(
        self, act: i64, subject: GameObject, node: Node | None = None, number: i64 = 0
    ) -> None:
        self.act = act
        self.subject = subject
        self.node = node
        self.number = number
        self.last = number


PASS: Final = Option(Act.PASS, NOTHING)
DONE: Final = Option(Act.DONE, NOTHING)
NO: Final = Option(Act.NO, NOTHING)
YES: Final = Option(Act.YES, NOTHING)
# Never offered: it tells a question about hidden cards that they have been dealt again.
ASK_AGAIN: Final = Option(0, NOTHING)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Decision:
    def __init__(self, player: i64, kind: i64, source: GameObject, options: list[Option]) -> None:
        self.player = player
        self.kind = kind
        self.source = source
        self.options = options
        self.about = NOTHING  # a number's recipient, a creature being declared, or what mana is for
        self.node: Node | None = None  # the target, cost or effect in question
        self.low: i64 = 1  # the bounds of a number, or of how many are picked
        self.high: i64 = 1
        self.picks: tuple[int, ...] = ()
        self.renewable = False  # whether it takes `ASK_AGAIN`
        self.controlled: i64 = -1  # the seat that `player` chooses for, if not their own (723)

    def asked(self) -> i64:
        """The seat that the rules ask."""
        return self.controlled if self.controlled >= 0 else self.player

    def put_to(self, player: i64, options: list[Option]) -> Decision:
        twin = Decision(player, self.kind, self.source, options)
        twin.about = self.about
        twin.node = self.node
        twin.low = self.low
        twin.high = self.high
        twin.picks = self.picks
        twin.renewable = self.renewable
        return twin


# A rules procedure yields its decisions and finds each answer in `State.answer`. A function
# that seldom asks anything returns `FINISHED` when it does not, and so makes no generator.
Procedure = Iterable[Decision]
FINISHED: Final[Procedure] = iter(())


_WORDS: Final[dict[str, Option]] = {}


def word_option(text: str) -> Option:
    """One option and node for each word, so that its id is worked out once."""
    option = _WORDS.get(text)
    if option is None:
        option = _WORDS[text] = Option(Act.WORD, NOTHING, Word(text))
    return option


def word_node(text: str) -> Node | None:
    return word_option(text).node
