# As play.yaml: wordings that are easy to misread.

- name: An artifact creature of a given type loses its other creature types (205.1b)
  invented:
    Mould: "{0} | Instant | Target artifact becomes a 1/1 Golem artifact creature."
    Wake: "{0} | Instant | Until end of turn, target artifact becomes a 3/3 Bird artifact creature."
  players: {A: {battlefield: [Torch Gauntlet], hand: [Mould, Wake]}, B: {}}
  script:
    - {by: A, cast: Mould, targets: [Torch Gauntlet]}
    - resolve
    - {by: A, cast: Wake, targets: [Torch Gauntlet]}
    - resolve
    - expect: {Torch Gauntlet: {subtypes: [Equipment, Bird], power: 3}}

- name: An older file's creature types are today's, in type lines and in text (205.3m)
  invented:
    Old Cur: "{1} | Creature — Hound | Other Hounds get +1/+1. | 1/1"
    New Cur: "{1} | Creature — Dog | Other Dogs get +0/+2. | 1/1"
  players: {A: {battlefield: [Old Cur, New Cur]}, B: {}}
  script:
    - expect: {Old Cur: {subtypes: [Dog], toughness: 3}, New Cur: {power: 2}}

- name: After "if this spell was kicked", the "it" that deals damage is the spell
  invented:
    Leech: "{1} | Creature — Leech | Lifelink | 1/1"
    Snare: "{0} | Instant | Kicker {1}\nTap target creature. If this spell was kicked, it deals 2 damage to you."
  players: {A: {battlefield: [Wastes], hand: [Snare]}, B: {battlefield: [Leech]}}
  script:
    - {by: A, cast: Snare, with: [kicker], targets: [Leech]}
    - resolve
    - expect: {A: {life: 18}, B: {life: 20}}

- name: A card that madness exiled is not in the graveyard (702.35a)
  invented:
    Tidy Mind: "{1} | Enchantment | Whenever you discard a card, return that card from your graveyard to your hand."
    Fit: "{5} | Instant | You gain 3 life.\nMadness {0}"
  players:
    A: {battlefield: [Tidy Mind, 3 Swamp], hand: [Mind Rot, Fit, Forest]}
    B: {}
  script:
    - {by: A, cast: Mind Rot, targets: [A]}
    - resolve
    - {by: A, order: [Tidy Mind, Tidy Mind, Fit]}
    - resolve
    - resolve
    - expect: {Fit: {zone: exile}, Forest: {zone: hand}}

- name: Flashback exiles a spell that would put itself elsewhere (702.34a)
  invented:
    Loop: "{0} | Sorcery | Buyback {0}\nYou gain 1 life.\nFlashback {0}"
  players: {A: {graveyard: [Loop]}, B: {}}
  script:
    - {by: A, cast: Loop, with: [buyback]}
    - resolve
    - expect: {A: {life: 21, exile: [Loop]}}

- name: A half's additional cost is that half's alone
  invented:
    Give // Get:
      split:
        - "{0} | Instant | As an additional cost to cast this spell, discard a card.\nYou gain 1 life.\nFuse"
        - "{0} | Instant | You gain 2 life.\nFuse"
  players: {A: {hand: [3 Give // Get, Forest]}, B: {}}
  script:
    - {by: A, cast: Give // Get, with: [Get]}
    - {by: A, cast: Give // Get, with: [fuse], modes: [1, 2], pay: [Forest]}
    - illegal: {by: A, cast: Give // Get, with: [Give]}
    - resolve_all
    - expect: {A: {life: 25, hand_size: 1}}

- name: A half can be kicked
  invented:
    Hop // Skip:
      split:
        - "{0} | Instant | Kicker {1}\nYou gain 1 life. If this spell was kicked, you gain 4 life."
        - "{0} | Instant | You gain 2 life."
  players: {A: {battlefield: [Wastes], hand: [Hop // Skip]}, B: {}}
  script:
    - illegal: {by: A, cast: Hop // Skip, with: [Skip, kicker]}
    - {by: A, cast: Hop // Skip, with: [Hop, kicker]}
    - resolve
    - expect: {A: {life: 25}}

- name: In a fused spell, "another target" is other than that half's own (709.4)
  invented:
    Push // Pull:
      split:
        - "{0} | Instant | Target creature gets +1/+1 until end of turn.\nFuse"
        - "{0} | Instant | Tap target creature. Untap another target creature.\nFuse"
  players:
    A: {battlefield: [{card: Grizzly Bears, tapped: true}, Wind Drake], hand: [Push // Pull]}
    B: {}
  script:
    - {by: A, cast: Push // Pull, with: [fuse], modes: [1, 2], targets: [Grizzly Bears, Wind Drake, Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, tapped: false}, Wind Drake: {tapped: true}}

- name: A granted ability triggers as its creature enters (603.6a)
  invented: {Forge: "{1} | Artifact | Creatures you control have fabricate 1."}
  players: {A: {battlefield: [Forge, Forest], hand: [Llanowar Elves]}, B: {}}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - resolve
    - {by: A, choose: true}
    - expect: {Llanowar Elves: {power: 2}}

- name: A face that has been turned away does not trigger (701.27e)
  invented:
    Egg // Hen:
      transform:
        - "{0} | Creature — Egg | {0}: Transform this creature. | 0/1"
        - " | Creature — Bird | {0}: Transform this creature.\nWhenever this creature transforms into Hen, you gain 1 life. | 1/1"
  players: {A: {battlefield: [{card: Egg // Hen, as: egg}]}, B: {}}
  script:
    - {by: A, activate: egg}
    - resolve_all
    - {by: A, activate: egg}
    - resolve_all
    - expect: {A: {life: 21}, egg: {power: 0}}

- name: A token that copies a double-faced permanent can transform (707.8a)
  invented:
    Grub // Moth:
      transform:
        - "{0} | Creature — Insect | At the beginning of your end step, transform this creature. | 0/1"
        - " | Creature — Insect | Creatures you control get +1/+0. | 0/1"
  players: {A: {battlefield: [Grub // Moth, Grizzly Bears, 6 Forest], hand: [Spitting Image]}, B: {}}
  script:
    - {by: A, cast: Spitting Image, targets: [Grub // Moth]}
    - resolve
    - {until: upkeep}
    - expect: {Grizzly Bears: {power: 4}}

- name: It lasts no time if its source has untapped already (611.2b)
  invented:
    Prop: "{0} | Artifact | {T}: Target creature gets +0/+3 for as long as this artifact remains tapped.\n{0}: Untap this artifact."
  players: {A: {battlefield: [Prop, Grizzly Bears]}, B: {}}
  script:
    - {by: A, activate: Prop, targets: [Grizzly Bears]}
    - {by: A, activate: Prop, ability: 2}
    - resolve_all
    - expect: {Grizzly Bears: {toughness: 2}}

- name: '"From your graveyard" does not reach a card that went to its owner''s'
  invented:
    Burr: "{1} | Creature — Plant | When this creature dies, return it from your graveyard to the battlefield. It gains haste until end of turn. | 1/1"
  players:
    A: {battlefield: [2 Mountain, {card: Burr, as: mine}, {card: Burr, as: theirs, owner: B}], hand: [2 Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [mine]}
    - {by: A, cast: Shock, targets: [theirs]}
    - resolve_all
    - expect: {mine: {zone: battlefield, has: [haste]}, theirs: {zone: graveyard}}

- name: A second "you may" is offered when the first is declined
  invented:
    Two Gifts: "{0} | Sorcery | You may gain 1 life, and you may gain 3 life."
  players: {A: {hand: [Two Gifts]}, B: {}}
  script:
    - {by: A, cast: Two Gifts}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: true}
    - expect: {A: {life: 23}}

- name: The "otherwise" after "you may ... if" is also for a card that is declined
  invented:
    Sift: "{0} | Sorcery | Reveal the top card of your library. You may put that card onto the battlefield if it's a land card. Otherwise, put that card into your graveyard."
  players: {A: {hand: [Sift], library: [Forest, Shock]}, B: {}}
  script:
    - {by: A, cast: Sift}
    - resolve
    - {by: A, choose: false}
    - expect: {Forest: {zone: graveyard}}

- name: The payment of "you may ... unless" is settled before the choice (118.12a)
  invented:
    Toll: "{1} | Enchantment | Whenever an opponent casts a spell, you may gain 3 life unless that player pays {1}."
    Trifle: "{0} | Instant | You gain 1 life."
  players: {A: {battlefield: [Wastes], hand: [Trifle]}, B: {battlefield: [Toll]}}
  script:
    - {by: A, cast: Trifle}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: true}
    - expect: {B: {life: 23}}

- name: What may be done later is chosen then
  invented:
    Vigil: "{1} | Enchantment | Whenever a creature dies, you may return that card to its owner's hand at the beginning of the next end step."
    Calf: "{1} | Creature — Ox | | 1/1"
  players: {A: {battlefield: [Vigil, Calf, Mountain], hand: [Shock]}, B: {}}
  script:
    - {by: A, cast: Shock, targets: [Calf]}
    - resolve_all
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - expect: {Calf: {zone: hand}}

- name: A returned card's mana value is not that of what it copies
  invented:
    Dig Up: "{0} | Sorcery | Return target creature card from your graveyard to the battlefield. You lose life equal to its mana value."
    Mimic: "{2} | Creature — Ooze | You may have Mimic enter as a copy of any creature on the battlefield. | 0/0"
    Hulk: "{7} | Creature — Ox | | 7/7"
  players: {A: {hand: [Dig Up], graveyard: [Mimic]}, B: {battlefield: [Hulk]}}
  script:
    - {by: A, cast: Dig Up, targets: [Mimic]}
    - resolve
    - {by: A, choose: Hulk}
    - expect: {A: {life: 18}}

- name: After a death, "if it's an Ox card" asks about the card
  invented:
    Byre: "{1} | Enchantment | Whenever a creature dies, return that card to its owner's hand if it's an Ox card."
    Swap: "{0} | Instant | Target creature becomes an Elk."
    Calf: "{1} | Creature — Ox | | 1/1"
  players: {A: {battlefield: [Byre, Calf, Mountain], hand: [Swap, Shock]}, B: {}}
  script:
    - {by: A, cast: Swap, targets: [Calf]}
    - resolve
    - {by: A, cast: Shock, targets: [Calf]}
    - resolve_all
    - expect: {Calf: {zone: hand}}

- name: A sentence about an earlier target does not depend on a "may" between them
  invented:
    Rouse: "{0} | Instant | Target creature gets +1/+1 until end of turn. You may untap it. It gets +2/+0 until end of turn."
    Calf: "{1} | Creature — Ox | | 1/1"
  players: {A: {battlefield: [Calf], hand: [Rouse]}, B: {}}
  script:
    - {by: A, cast: Rouse, targets: [Calf]}
    - resolve
    - {by: A, choose: false}
    - expect: {Calf: {power: 4}}
