- name: "Unholy Annex // Ritual Chamber: only the door that was cast works, until the other is paid for"
  rules: ["709.5d", "709.5e"]
  players:
    A: {hand: [Unholy Annex], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Unholy Annex}
    - resolve_all
    - illegal: {by: A, activate: Unholy Annex, ability: unlock right}
    - {until: end}
    - resolve_all
    - expect: {A: {life: 18, hand_size: 1, count: {Demon: 0}}}
    - {until: upkeep, active: A}
    - illegal: {by: A, activate: Unholy Annex, ability: unlock right}
    - {until: main1}
    - {by: A, activate: Unholy Annex, ability: unlock right}
    - expect: {stack: 1}
    - resolve_all
    - {until: end}
    - resolve_all
    - expect: {A: {life: 20}, B: {life: 18}, Demon: {power: 6, has: [flying]}}
- name: "Unholy Annex // Ritual Chamber: casting the right half unlocks it as it enters"
  rules: ["709.5h"]
  players:
    A: {hand: [Unholy Annex], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Ritual Chamber}
    - resolve_all
    - {until: end}
    - expect: {stack: 0, A: {count: {Demon: 1}}, Unholy Annex: {left_unlocked: false, right_unlocked: true}}
- name: "Roaring Furnace // Steaming Sauna: damage for the hand, then a card each end step and no limit"
  players:
    A: {hand: [Roaring Furnace, 8 Plains], battlefield: [2 Mountain, 5 Island]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Roaring Furnace}
    - resolve_all
    - {by: A, activate: Roaring Furnace, ability: unlock right}
    - expect: {stack: 0}
    - {until: upkeep}
    - expect: {A: {hand_size: 9}, B: {graveyard: [Colossal Dreadmaw]}}
- name: "Restricted Office // Lecture Hall: destroys the large, and gives the rest hexproof"
  players:
    A: {battlefield: [Restricted Office, 4 Plains, 7 Island, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Hill Giant, Mountain]}
  script:
    - {by: A, activate: Restricted Office, ability: unlock left}
    - resolve_all
    - expect: {B: {graveyard: [Hill Giant]}, Grizzly Bears: {lacks: [hexproof]}}
    - {by: A, activate: Restricted Office, ability: unlock right}
    - expect: {Grizzly Bears: {has: [hexproof]}, Restricted Office: {lacks: [hexproof], colors: [W, U]}}
- name: "Painter's Studio // Defaced Gallery: two cards to play, and +1/+0 for attackers"
  players:
    A: {battlefield: ["Painter's Studio", 5 Mountain, Grizzly Bears], library: [Forest, Memnite]}
  script:
    - {by: A, activate: "Painter's Studio", ability: unlock left}
    - resolve_all
    - {by: A, play: Forest}
    - {by: A, activate: "Painter's Studio", ability: unlock right}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 17}, Memnite: {zone: exile}}
- name: "Defiled Crypt // Cadaver Lab: returns a creature card, which makes a Horror"
  players:
    A: {battlefield: [{card: Defiled Crypt, left_unlocked: true}, Swamp], graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: Defiled Crypt, ability: unlock right}
    - resolve_all
    - expect: {A: {hand: [Grizzly Bears]}, Horror: {power: 2, types: [Enchantment, Creature]}}
- name: "Walk-In Closet // Forgotten Cellar: lands and then spells from the graveyard, which are exiled"
  players:
    A: {battlefield: [{card: Walk-In Closet, left_unlocked: true}, 5 Forest], graveyard: [Mountain, Shock]}
  script:
    - {by: A, activate: Walk-In Closet, ability: unlock right}
    - resolve_all
    - {by: A, play: Mountain}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {exile: [Shock], graveyard: []}, B: {life: 18}}
- name: "Optimistic Scavenger: triggers on a Room's entering, and on its second door"
  rules: ["709.5i"]
  players:
    A: {hand: ["Painter's Studio"], battlefield: [Optimistic Scavenger, 5 Mountain]}
  script:
    - {by: A, cast: Defaced Gallery}
    - resolve_all
    - expect: {Optimistic Scavenger: {counters: {+1/+1: 1}}}
    - {by: A, activate: "Painter's Studio", ability: unlock left}
    - resolve_all
    - expect: {Optimistic Scavenger: {counters: {+1/+1: 2}}}
- name: Locking a door takes its text away
  rules: ["709.5g"]
  players:
    A: {battlefield: [Marina Vendrell, {card: Restricted Office, right_unlocked: true}]}
  script:
    - expect: {Marina Vendrell: {has: [hexproof]}}
    - {by: A, activate: Marina Vendrell, targets: [Restricted Office]}
    - resolve
    - {by: A, choose: 2}
    - expect: {Marina Vendrell: {lacks: [hexproof]}, Restricted Office: {colors: []}}
- name: "Rampaging Soulrager: counts unlocked doors"
  players:
    A: {battlefield: [Rampaging Soulrager, {card: Roaring Furnace, left_unlocked: true}, 5 Island]}
  script:
    - expect: {Rampaging Soulrager: {power: 1}}
    - {by: A, activate: Roaring Furnace, ability: unlock right}
    - expect: {Rampaging Soulrager: {power: 4}}
- name: A Room that is put onto the battlefield has both doors locked, and no mana value
  rules: ["709.5d"]
  players:
    A: {hand: [Replenish], battlefield: [4 Plains], graveyard: [Unholy Annex]}
  script:
    - {by: A, cast: Replenish}
    - resolve_all
    - {until: end}
    - expect: {stack: 0, Unholy Annex: {zone: battlefield, colors: [], left_unlocked: false, right_unlocked: false}}
