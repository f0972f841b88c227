"""The names of the feature columns.

A new node class or term has a column at once, after the pinned ones. Its place can still move
until its name is added to `PINNED`, which must happen before a release.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from mtg_env.language.nodes import changes, effects
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords, Mode
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.terms import (
    PERMANENT_TYPES,
    Event,
    Keyword,
    Layout,
    Restriction,
    Special,
    Type,
    Zone,
    names_of,
    words_in,
)
from mtg_env.packages import import_all

COUNTED: Final = (Ability, Mode, Effect, Change)
UNCOUNTED: Final = (Keywords, effects.Sequence, effects.Mention)
_ABSTRACT: Final = (Ability, Effect, Change, changes.Rule, changes.Replacement)
_TERMS: Final = (
    *(("has_", Keyword), ("grants_", Keyword), ("", Restriction), ("", Special), ("on_", Event)),
    *(("type_", Type), ("layout_", Layout), ("to_", Zone), ("cost_", Verb)),
)

# Trained policies depend on these positions: a new column goes at the very end.
PINNED: Final = tuple(
    """
    is_card is_ability is_mode is_effect is_change is_target
    mana_value power toughness loyalty
    type_creature type_land type_artifact type_enchantment type_planeswalker type_instant
    type_sorcery type_kindred type_legendary type_basic
    subtype_aura subtype_equipment subtype_vehicle
    color_white color_blue color_black color_red color_green
    pay_generic pay_x pay_white pay_blue pay_black pay_red pay_green pay_colorless pay_phyrexian

    has_protection_from_white has_protection_from_blue has_protection_from_black
    has_protection_from_red has_protection_from_green has_protection_from_artifacts has_flying
    has_reach has_first_strike has_double_strike has_trample has_deathtouch has_lifelink
    has_vigilance has_haste has_menace has_defender has_flash has_hexproof has_shroud
    has_indestructible has_infect has_wither has_fear has_intimidate
    grants_protection_from_white grants_protection_from_blue grants_protection_from_black
    grants_protection_from_red grants_protection_from_green grants_protection_from_artifacts
    grants_flying grants_reach grants_first_strike grants_double_strike grants_trample
    grants_deathtouch grants_lifelink grants_vigilance grants_haste grants_menace grants_defender
    grants_flash grants_hexproof grants_shroud grants_indestructible grants_infect grants_wither
    grants_fear grants_intimidate
    cant_attack cant_block cant_be_blocked cant_attack_alone cant_crew cant_activate doesnt_untap
    cant_gain_life

    cost_mana cost_x cost_tap cost_energy cost_life cost_loyalty cost_counters cost_this
    cost_sacrifice cost_discard cost_exile cost_return cost_tap_others cost_crew
    sorcery_speed from_hand from_graveyard

    on_upkeep_begins on_draw_step_begins on_combat_begins on_end_step_begins on_enters on_leaves
    on_dies on_is_cast on_becomes_tapped on_becomes_untapped on_attacks on_attacks_alone on_blocks
    on_becomes_blocked on_crews on_deals_damage on_deals_combat_damage on_deals_damage_to
    on_deals_combat_damage_to on_is_dealt_damage on_gets_counters on_this

    targets targets_optional target_creature target_land target_artifact target_enchantment
    target_planeswalker target_player target_stack target_graveyard target_yours target_opponents
    affects_this affects_you affects_attached affects_all affects_all_yours affects_all_opponents

    damage life_gained life_lost cards_drawn cards_discarded cards_scried energy_gained
    plus_counters minus_counters other_counters tokens token_power token_toughness
    power_change toughness_change base_power base_toughness devour amplify cost_change
    mana_added adds_white adds_blue adds_black adds_red adds_green adds_colorless
    to_hand to_graveyard to_exile to_library variable_amounts conditions until_end_of_turn

    SpellAbility Enchant Activated ManaAbility Triggered Static AdditionalCost AlternativeCost
    Discount SpendOnly Mode
    If May MayPay PayAnyEnergy OneOf Choose DealDamage Fight GainLife LoseLife Draw Discard Edict
    Scry Search Shuffle Reveal Move PutOntoBattlefield Distribute Destroy Sacrifice Counter Tap
    Untap Attach AddCounters RemoveCounters CreateTokens CreateEmblem AddMana Apply Delay
    Control AddTypes SetLandType SetColors Grant LoseKeywords LoseAbilities SetStats ModifyStats
    Restrict BlockedOnlyBy BlocksOnly CostChange EntersTapped EntersWith EntersAsCopy Devour
    Amplify ExileInstead Regenerate PreventDamage MultiplyDamage ChangeCounters MultiplyTokens

    Morph OpeningHand Uncounterable EveryCreatureType
    As Keep Name ChangeText ChooseSource DealTogether DiscardThese Proliferate AnotherCounter
    RemoveUpTo MoveCounters Cast CopyCards CopySpell NewTargets ChangeTarget CreateCopies
    TurnFaceUp TurnFaceDown Unattach ExchangeControl ExchangeLife FlipCoins LoseGame SkipTurn
    ExtraCombat Restart
    AddChosenType ProtectionFromChosen SetPower ExtraMana SpecialRule MustBlock CantAttackPlayers
    AttackTax CombatTax HandSize MayPlay Gives Elsewhere TriggersAgain EntersChoosing Redirect

    must_be_blocked one_blocker_at_most ignores_defender
    cant_lose lives_without_life cant_draw extra_land untaps_two_at_most spends_as_any_color
    cant_be_countered cant_be_cast as_though_flash may_stay_tapped untaps_with_others
    may_assign_as_unblocked enters_unnoticed unpreventable as_though_wither as_though_infect
    on_first_main_phase_begins on_is_turned_face_up on_is_cycled on_is_discarded on_loses_life
    on_shuffles on_loses_a_counter on_is_tapped_for_mana

    CommanderMana
    keyword_provoke keyword_cascade keyword_conspire keyword_retrace keyword_emerge keyword_buyback
    keyword_swampwalk
    cost_untap once_each_turn targets_x exile_linked exile_until_leaves
    must_attack
    Devoid CastOnly EntersIfDiscarded ChooseAtRandom TransferCounters CopyForEach SetCreatureTypes
    SwitchStats cant_regenerate untargetable_by_opponents blocks_one_more blocks_any_number
    on_end_of_combat_begins on_becomes_target on_gains_life cost_reveal
    PaidWith keyword_madness has_shadow has_horsemanship grants_shadow grants_horsemanship
    BackFace Transform on_transforms type_snow has_flanking grants_flanking on_draws on_is_unblocked
    unused_0 unused_1 unused_2 unused_3 unused_4 unused_5 unused_6 unused_7 unused_8 unused_9
    unused_10 unused_11

    BlockedByAtLeast BonusMana ChosenMana Designate EntersAttacking EntersMarked Goaded Instead Mark
    MustTarget OnResolving OrderGraveyard Pair PhaseOut ProtectedFrom Reflexive RemoveDamage Room
    SpecialAction Splice Venture WayToEnter cant_be_turned_up layout_adventure layout_aftermath
    layout_fuse layout_modal layout_normal layout_omen layout_prepare layout_prototype layout_split
    layout_transforming on_creates_tokens on_goes_to_graveyard on_is_designated on_is_destroyed
    on_is_sacrificed on_leaves_graveyard only_mana_abilities to_battlefield to_command to_nowhere
    to_outside to_seat to_stack type_ability type_designation type_dungeon type_player

    AbilityBan AbilityCostChange ActivatedAbilitiesOf ActivatesAsInstant ActivatesForFree
    ActivatesTwice Acts AddColors AdjustDamage Again AllCreatureTypes AsItAttacks AsItResolves
    AsItTurns Awaits Banded BecomeBlocked BecomeCopy BeforeActing BringsDay CanBeCommander
    CantBeAttacked CantEnter CantHave CantPayLife CantPlayLands CantPrevent CantSearch CantTransform
    CarriesRider CastingLimit ChangeTime ChangeTokens ChooseDoor ChooseInSecret ChooseNumber
    ChosenBefore ChosenColor Clash ClearCounters Companion Compleated Confers ControlPlayer
    ControlledWhileSearching CopyOf CostFloor CostRule Craft CrewsWith DamageRule Daybound DeckLimit
    Discover Diverted DoubleStats EachDeals EmptyPool EndTurn EntersAfter EntersUntapped
    EntersWithByChoice Exert ExileUntilDesignated ExilesWhatIsFound ExtraTurn FaceChange Flip
    FlipSeveral ForEach GainEnchant GainLevel Harness HasPaidWith IgnoreHexproof IgnoreLandwalk
    InsteadOfDamage IsCopy JoinBlock KeepsAuras KeepsMana KeptOut LifeFloor LinkTokens LoseTypes
    ManaChange ManaCostChange Manifest MatchCounters MayBeLookedAt MeasureExcess Meld Merge
    MillUntil MoreActivations MultiplyLifeLoss MustAttack NewHand NoForcedSacrifice NoteChoice
    NoteDamaged OneOfEachCounter OptIn Partner Phasing Plotted Prevent Process ProducesInstead
    PutInTurn RedirectDamage Remember RememberNumber RememberX RemoveFromCombat RemoveOneCounter
    Rename RollDice Saddled SearchesOnlyTop Separate SetDaytime SetDoor SetLife SetToughness
    SetTypes SilenceWard SkipStep Solve SpendsAsAnyColor Suspect Suspend TakeSpell Tally TargetRule
    Toxic Trade TriggersMore TriggersNever TurnUpInExile UntapsAtMost Untargetable Vote WhenPlotted
    WinGame WouldAct ascends assigns_by_toughness assigns_no_damage attacks_as_though_haste
    cant_block_alone cant_lose_life exempt_from_legend_rule grants_banding grants_toxic has_banding
    has_toxic keeps_damage layout_flip layout_meld layout_room on_acts on_cleanup_begins
    on_is_exerted on_is_moved on_second_main_phase_begins on_state_holds sees_top skips_draw
    skips_extra_turns skips_untap skips_upkeep starts_engines taps_as_haste target_battle
    top_revealed type_battle type_world
    """.split()
)


def column_for(prefix: str, word: str) -> str:
    return prefix + word.replace(" ", "_")


def _derived() -> Iterator[str]:
    for kind in COUNTED:
        yield from _class_names(kind)
    for prefix, terms in _TERMS:
        yield from (column_for(prefix, word) for word in names_of(terms).values())
    yield from (column_for("target_", word) for word in words_in(PERMANENT_TYPES, Type))


def _class_names(kind: type) -> Iterator[str]:
    if kind not in _ABSTRACT + UNCOUNTED and kind.__module__.startswith("mtg_env."):
        yield kind.__name__
    subclasses: list[type] = kind.__subclasses__()
    for subclass in subclasses:
        yield from _class_names(subclass)


import_all("mtg_env.language.nodes")
FEATURES: Final = (*PINNED, *sorted(set(_derived()) - set(PINNED)))
"""One named for a class counts the nodes of that class."""
