"""Which function follows each class of instruction.

A module of this package may instead have `HANDLERS` of its own, for its topic.
"""

from typing import Final

from mtg_env.engine.casting import casting, retargeting
from mtg_env.engine.effects import (
    card_effects,
    control_flow,
    counter_effects,
    lasting_effects,
    permanent_effects,
    player_effects,
    status_effects,
)
from mtg_env.engine.effects.performing import Handler
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.packages import import_all

HANDLERS: Final[dict[type[Effect], Handler]] = {
    effects.Sequence: control_flow.in_order,
    effects.If: control_flow.branch,
    effects.May: control_flow.may,
    effects.MayPay: control_flow.may_pay,
    effects.OneOf: control_flow.one_of,
    effects.As: control_flow.as_each,
    effects.Name: control_flow.name_a_word,
    effects.Mention: control_flow.mention,
    effects.Keep: control_flow.keep,
    effects.DealDamage: permanent_effects.deal_damage,
    effects.DealTogether: permanent_effects.deal_together,
    effects.Fight: permanent_effects.fight,
    effects.Edict: permanent_effects.edict,
    effects.ChangeText: permanent_effects.reword,
    effects.ChooseSource: permanent_effects.choose_source,
    effects.Destroy: permanent_effects.destroy,
    effects.Sacrifice: permanent_effects.sacrifice,
    effects.Attach: permanent_effects.attach,
    effects.CreateEmblem: permanent_effects.create_emblem,
    effects.Unattach: permanent_effects.unattach,
    effects.Tap: status_effects.tap,
    effects.Untap: status_effects.untap,
    effects.TurnFaceDown: status_effects.turn_face_down,
    effects.Mark: status_effects.mark,
    effects.Pair: status_effects.pair,
    effects.PhaseOut: status_effects.phase_out,
    effects.RemoveDamage: status_effects.remove_damage,
    effects.Discard: card_effects.discard,
    effects.Scry: card_effects.scry,
    effects.OrderGraveyard: card_effects.order_graveyard,
    effects.Choose: card_effects.choose,
    effects.Move: card_effects.move,
    effects.DiscardThese: card_effects.discard_these,
    effects.Draw: card_effects.draw,
    effects.Reveal: card_effects.show,
    effects.Counter: card_effects.counter,
    effects.ChooseAtRandom: card_effects.choose_at_random,
    effects.CopyCards: card_effects.copy_cards,
    effects.AddCounters: counter_effects.add_counters,
    effects.PayAnyEnergy: counter_effects.pay_any_energy,
    effects.Proliferate: counter_effects.proliferate,
    effects.AnotherCounter: counter_effects.another_counter,
    effects.RemoveUpTo: counter_effects.remove_up_to,
    effects.MoveCounters: counter_effects.move_counters,
    effects.TransferCounters: counter_effects.transfer_counters,
    effects.RemoveCounters: counter_effects.remove_counters,
    effects.Apply: lasting_effects.apply,
    effects.Delay: lasting_effects.delay,
    effects.Reflexive: lasting_effects.trigger_now,
    effects.ExchangeControl: lasting_effects.exchange_control,
    effects.GainLife: player_effects.gain_life,
    effects.LoseLife: player_effects.lose_life,
    effects.ExchangeLife: player_effects.exchange_life,
    effects.FlipCoins: player_effects.flip_coins,
    effects.LoseGame: player_effects.lose_game,
    effects.ExtraCombat: player_effects.add_combat,
    effects.Restart: player_effects.restart,
    effects.SkipTurn: player_effects.skip_turn,
    effects.Shuffle: player_effects.shuffle,
    effects.Designate: player_effects.designate,
    effects.Venture: player_effects.venture,
    effects.Cast: casting.cast_now,
    effects.CopySpell: retargeting.copy_spell,
    effects.NewTargets: retargeting.new_targets,
    effects.ChangeTarget: retargeting.change_target,
    effects.CopyForEach: retargeting.copy_for_each,
}
for _module in import_all("mtg_env.engine.effects"):
    HANDLERS.update(getattr(_module, "HANDLERS", {}))
import_all("mtg_env.engine.queries")
