"""Words for instructions that cast, copy or redirect spells."""

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    Cast,
    ChangeTarget,
    CopyCards,
    CopyForEach,
    CopySpell,
    NewTargets,
)
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.vocabulary.abilities import do
from mtg_env.language.vocabulary.amounts import mana_value_of, plus
from mtg_env.language.vocabulary.choices import keep
from mtg_env.language.vocabulary.effects import exile, to_bottom
from mtg_env.language.vocabulary.things import LAND, THEM, among, pile, top_until, with_mana_value


def may_cast(
    what: Selector, *, free: bool = True, any_number: bool = False, spell: Filter | None = None
) -> Effect:
    """You may cast one of the cards now. The spell is `THEM`, and `THIS_WAY` is 1 or 0.

    `spell` describes the half or face that is cast, and not the whole card.
    """
    return Cast(what, free, any_number=any_number, spell=spell)


def must_cast(what: Selector, *, free: bool = True) -> Effect:
    """As `may_cast`, but you do if you are able."""
    return Cast(what, free, optional=False)


def copy_cards(what: Selector) -> Effect:
    """The copies are `THEM`, to be cast."""
    return CopyCards(what)


def copy_spell(what: Selector, count: Amount | None = None) -> Effect:
    """Once, or `count` times. You may choose new targets for each copy."""
    return CopySpell(what, count)


def copy_for_each(what: Selector, targets: Filter) -> Effect:
    """For a spell that targets only one thing: a copy for each other that it could target."""
    return CopyForEach(what, targets)


def new_targets(what: Selector) -> Effect:
    """You may choose new targets."""
    return NewTargets(what)


def change_target(of: Selector, to: Selector | None = None) -> Effect:
    return ChangeTarget(of, to)


def cascade_from(spell: Selector) -> Effect:
    """What cascade does for a spell (702.85a). It uses `pile(0)`."""
    cheaper = ~LAND & with_mana_value(most=plus(mana_value_of(spell), -1))
    return do(
        exile(top_until(cheaper)),
        keep(THEM),
        may_cast(among(pile(), cheaper)),
        to_bottom(pile(), random=True),
    )
