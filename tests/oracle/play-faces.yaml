# As play.yaml: cards with two faces, each a map from its layout to the two.

- name: Each half has its own cost and timing, and the card both halves' mana value (709.3a, 709.4b)
  invented:
    Ebb // Flow: &tide
      split:
        - "{R} | Instant | You gain 1 life.\nFuse"
        - "{1}{R} | Sorcery | Target player loses life equal to your life total.\nFuse"
    Recall Worth: "{0} | Instant | Exile target card from a graveyard. You gain life equal to that card's mana value."
  players:
    A: {hand: [Recall Worth]}
    B: {battlefield: [3 Mountain], hand: [Ebb // Flow]}
  script:
    - illegal: {by: B, cast: Ebb // Flow, with: [Flow], targets: [A]}
    - {by: B, cast: Ebb // Flow, with: [Ebb]}
    - resolve
    - {by: A, cast: Recall Worth, targets: [Ebb // Flow]}
    - resolve
    - expect: {A: {life: 23}, B: {life: 21}}

- name: A fused spell follows its left half and then its right (702.102d)
  invented: {Ebb // Flow: *tide}
  players: {A: {battlefield: [3 Mountain], hand: [Ebb // Flow]}, B: {life: 30}}
  script:
    - {by: A, cast: Ebb // Flow, with: [fuse], modes: [2, 1], targets: [B]}
    - resolve
    - expect: {A: {life: 21}, B: {life: 9}}

- name: Aftermath is cast only from the graveyard, and then exiled (702.127a)
  invented:
    Rise // Shine:
      aftermath: ["{0} | Sorcery | You gain 1 life.", "{0} | Sorcery | Aftermath\nYou gain 3 life."]
  players: {A: {hand: [Rise // Shine]}, B: {}}
  script:
    - illegal: {by: A, cast: Rise // Shine, with: [Shine]}
    - {by: A, cast: Rise // Shine, with: [Rise]}
    - resolve
    - {by: A, cast: Rise // Shine, with: [Shine]}
    - resolve
    - expect: {A: {life: 24, exile: [Rise // Shine]}}

- name: It transforms by the spells of the turn before, as the same object (712.18)
  invented:
    Calf // Bull:
      transform:
        - "{1}{G} | Creature — Ox | At the beginning of each upkeep, if no spells were cast last turn, transform Calf. | 1/1"
        - " | Creature — Beast | At the beginning of each upkeep, if a player cast two or more spells last turn, transform Bull. | 5/5"
  players:
    A: {battlefield: [{card: Calf // Bull, as: ox, counters: {+1/+1: 1}}]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - expect: {ox: {power: 6, subtypes: [Beast]}}
    - {by: B, cast: Shock, targets: [A]}
    - {by: B, cast: Shock, targets: [A]}
    - {until: upkeep, active: A}
    - resolve
    - expect: {ox: {power: 2}}

- name: Two activations transform it once, and it keeps its mana value (701.27f, 712.8e)
  invented:
    Cub // Ursa: &bear
      transform:
        - "{3} | Creature — Bear | {0}: Transform Cub. | 1/1"
        - " | Creature — Bear | When this creature transforms into Ursa, you gain life equal to its mana value.\n{0}: Transform Ursa. | 4/4"
  players: {A: {battlefield: [{card: Cub // Ursa, as: bear}]}, B: {}}
  script:
    - {by: A, activate: bear}
    - {by: A, activate: bear}
    - resolve_all
    - expect: {bear: {power: 4}, A: {life: 23}}

- name: A card with one face that copies one with two cannot transform (701.27c)
  invented:
    Cub // Ursa: *bear
    Mimic: "{0} | Creature — Shapeshifter | You may have this creature enter as a copy of any creature on the battlefield. | 0/0"
  players: {A: {hand: [{card: Mimic, as: mimic}]}, B: {battlefield: [Cub // Ursa]}}
  script:
    - {by: A, cast: mimic}
    - resolve
    - {by: A, choose: Cub // Ursa}
    - {by: A, activate: mimic}
    - resolve_all
    - expect: {mimic: {power: 1}}

- name: It returns with its back face up, and dies as its front (712.14a, 712.8a)
  invented:
    Grub // Moth:
      transform:
        - "{G} | Creature — Insect | When Grub dies, return it to the battlefield transformed under your control. | 1/1"
        - " | Creature — Insect | Flying | 2/2"
  players: {A: {battlefield: [2 Mountain, {card: Grub // Moth, as: bug}], hand: [2 Shock]}, B: {}}
  script:
    - {by: A, cast: Shock, targets: [bug]}
    - resolve_all
    - expect: {bug: {zone: battlefield, has: [flying]}}
    - {by: A, cast: Shock, targets: [bug]}
    - resolve_all
    - expect: {bug: {zone: graveyard, power: 1}}

- name: Rashmi compares the mana value of the half that is cast, and not of the whole card (601.3e)
  invented:
    Sip // Gulp:
      split: ["{1} | Instant | You gain 1 life.", "{4} | Instant | You gain 4 life."]
  players:
    A: {hand: [Grizzly Bears], battlefield: ["Rashmi, Eternities Crafter", 2 Forest], library: [Sip // Gulp]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - illegal: {by: A, cast: Gulp}
    - {by: A, cast: Sip}
    - resolve_all
    - expect: {A: {life: 21, hand_size: 0}}
