"""The kinds of counter, and what each means to the rules (122.1)."""

import re
from typing import Final

from mtg_env.language.terms import (
    DEFENSE,
    ENERGY,
    FINALITY,
    HONE,
    LORE,
    LOYALTY,
    POISON,
    SHIELD,
    STUN,
    Keyword,
    names_of,
)

_STATS: Final = re.compile(r"([+-][0-9]{1,3})/([+-][0-9]{1,3})")
_KEYWORDS: Final = {
    name: bit
    for bit, name in names_of(Keyword).items()
    if name
    in """
    flying,first strike,double strike,deathtouch,haste,hexproof,indestructible,lifelink,menace,
    reach,shadow,trample,vigilance
    """.replace("\n    ", "").split(",")
}
_WITH_RULES: Final = frozenset(
    (
        DEFENSE,
        ENERGY,
        FINALITY,
        HONE,
        LORE,
        LOYALTY,
        POISON,
        SHIELD,
        STUN,
        "decayed",
        "exalted",
        *_KEYWORDS,
    )
)
# The rules give these a meaning that the engine lacks.
_UNPLAYED: Final = frozenset(("rad", "ticket"))
# These mean nothing but what cards say of them. A kind that is not listed might.
_PLAIN: Final = frozenset(
    """
    aegis age aim arrowhead awakening bait blight blood bloodline bloodstain bore bounty brain
    bribery brick burden cage carrion cell charge chorus coin collection component conqueror
    contested corpse credit croak crystal cube currency death delay depletion descent despair
    devotion discovery divinity doom dread dream duty echo egg ember enlightened eon everything
    experience fade fate feather feeding fellowship fetch filibuster film fire flame flood
    foreshadow fungus fury fuse gem glyph gold growth harmony hatching hatchling healing hit hope
    hour hourglass hunger ice impostor incarnation incubation infection influence ingenuity
    ingredient intel intervention invitation isolation javelin judgment ki kick knowledge landmark
    level loot luck magnet matrix memory midway mining mire music muster nest net night oil omen
    page palliation petal petrification phylactery phyresis pin plague plan plot point polyp
    possession pressure prey pupa quest rally rev ribbon ritual rope rust saurian scream shred
    silver skewer sleep sleight slime slumber soot soul spore stash storage story strife study
    supply suspect takeover task theft tide time tower training trap treasure unity unlock valor
    velocity verse vitality void vortex vow voyage wage winch wind wish
    """.split()
)


def stat_change(kind: str) -> tuple[int, int]:
    """What one counter adds to power and toughness."""
    found = _STATS.fullmatch(kind)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def keyword_of(kind: str) -> int:
    """The mask of the keyword that it gives, or 0."""
    return _KEYWORDS.get(kind, 0)


def is_known(kind: str) -> bool:
    """Whether the engine does all that such a counter does, on a printed card."""
    return kind in _WITH_RULES or kind in _PLAIN or stat_change(kind) != (0, 0)


def is_unplayed(kind: str) -> bool:
    """Whether it has rules that the engine lacks, or reads like a +X/+Y counter and is none."""
    return kind in _UNPLAYED or (re.search(r"\d\s*/", kind) is not None and not is_known(kind))
