"""The keywords that the rules look up, and those that take a description (702).

The others are in `mtg_env.mechanics`. A keyword is read as the abilities that it stands for.
"""

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Enchant, Keywords
from mtg_env.language.terms import PROTECTION, Keyword, Zone, names_of
from mtg_env.oracle.rules.nouns.descriptions import Kind, described

for _bit, _name in names_of(Keyword).items():
    if not _bit & (PROTECTION | Keyword.FLANKING):
        means("keyword", {_name: (Keywords(_bit),)})
means("keyword", {"changeling": (w.EVERY_CREATURE_TYPE,), "devoid": (w.DEVOID,)})


@rule("keyword", "affinity for <kinds>")
def _affinity(s: Scope, kinds: Kind) -> Abilities:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return (w.discount(w.number_of(described(s, kinds) & w.YOURS)),)


@rule("keyword", "enchant <plain_kind>")
def _enchant(s: Scope, plain_kind: Kind) -> Abilities:
    expect(not plain_kind.plural)
    return (Enchant(plain_kind.filter),)


means(
    "keyword", {"enchant player": (Enchant(w.PLAYER),), "enchant opponent": (Enchant(w.OPPONENT),)}
)
