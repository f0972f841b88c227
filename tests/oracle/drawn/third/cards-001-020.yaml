- name: "Seraph of the Masses: convoked, and as big as its side"
  players:
    A: {battlefield: [2 Plains, 2 Wastes, Silvercoat Lion, Grizzly Bears, Tasseled Dromedary], hand: [Seraph of the Masses]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Seraph of the Masses, pay: [Silvercoat Lion, Grizzly Bears, Tasseled Dromedary]}
    - resolve
    - {expect: {Seraph of the Masses: {power: 4, toughness: 4, has: [flying]}, Grizzly Bears: {tapped: true}}}

- name: "Akroan Hoplite: counts the attackers as it resolves, once"
  players:
    A: {battlefield: [Mountain, Akroan Hoplite, Grizzly Bears, Silvercoat Lion, Wind Drake, Tasseled Dromedary], hand: [Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, attack: [Akroan Hoplite, Grizzly Bears, Silvercoat Lion, Wind Drake]}
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Akroan Hoplite: {power: 4, toughness: 2}}}
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Akroan Hoplite: {power: 4, toughness: 2}}}
    - {until: upkeep}
    - {expect: {Akroan Hoplite: {power: 1, toughness: 2}}}

- name: "Huatli's Snubhorn: vigilance"
  players:
    A: {battlefield: [Huatli's Snubhorn]}
    B: {}
  script:
    - {by: A, attack: [Huatli's Snubhorn]}
    - {until: main2}
    - {expect: {B: {life: 18}, Huatli's Snubhorn: {tapped: false}}}

- name: "Spinal Centipede: a counter for its own side"
  players:
    A: {battlefield: [Mountain, Spinal Centipede, Grizzly Bears, Silvercoat Lion], hand: [Shock]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Shock, targets: [Spinal Centipede]}
    - resolve
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}}}

- name: "Blinkmoth Well: taps noncreature artifacts, or for mana"
  players:
    A: {battlefield: [2 Wastes, {card: Blinkmoth Well, as: a}, {card: Blinkmoth Well, as: b}]}
    B: {battlefield: [Torch Gauntlet, Phyrexian Hulk]}
  script:
    - {illegal: {by: A, activate: a, targets: [Phyrexian Hulk]}}
    - {by: A, activate: b, ability: mana, makes: C}
    - {by: A, activate: a, targets: [Torch Gauntlet]}
    - resolve
    - {expect: {Torch Gauntlet: {tapped: true}, a: {tapped: true}}}

- name: "Village Elder: a Forest for a shield"
  players:
    A: {battlefield: [Forest, Mountain, Village Elder], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Village Elder, targets: [Grizzly Bears], pay: [Mountain]}}
    - {by: A, activate: Village Elder, targets: [Grizzly Bears], pay: [Forest]}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: true}, Forest: {zone: graveyard}, Village Elder: {tapped: true}}}

- name: "Toil to Renown: each tapped one counts once"
  players:
    A: {battlefield: [2 Forest, {card: Phyrexian Hulk, tapped: true}, {card: Grizzly Bears, tapped: true}, {card: Sol Ring, tapped: true}, Silvercoat Lion, Darksteel Relic, {card: Glorious Anthem, tapped: true}], hand: [Toil to Renown]}
    B: {battlefield: [{card: Wind Drake, tapped: true}]}
  script:
    - {by: A, cast: Toil to Renown}
    - resolve
    - {expect: {A: {life: 25}}}

- name: "Vile Rebirth: the caster gets the Zombie"
  players:
    A: {battlefield: [Swamp], hand: [Vile Rebirth]}
    B: {graveyard: [Grizzly Bears, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Vile Rebirth, targets: [Sol Ring]}}
    - {by: A, cast: Vile Rebirth, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, Zombie: {power: 2, toughness: 2, colors: [B], controller: A}}}

- name: "Fledgling Dragon: grows at seven cards"
  players:
    A: {battlefield: [3 Mountain, Fledgling Dragon], hand: [Shock], graveyard: [6 Forest]}
    B: {graveyard: [7 Forest]}
  script:
    - {expect: {Fledgling Dragon: {power: 2, toughness: 2, has: [flying]}}}
    - {illegal: {by: A, activate: Fledgling Dragon}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Fledgling Dragon: {power: 5, toughness: 5}}}
    - {by: A, activate: Fledgling Dragon}
    - resolve
    - {expect: {Fledgling Dragon: {power: 6, toughness: 5}}}
    - {until: upkeep}
    - {expect: {Fledgling Dragon: {power: 5, toughness: 5}}}

- name: "Harrow: two untapped basic lands for one"
  players:
    A: {battlefield: [3 Forest], hand: [Harrow], library: [Plains, Island, Stone Quarry]}
    B: {}
  script:
    - {by: A, cast: Harrow, pay: [Forest]}
    - resolve
    - {illegal: {by: A, choose: [Stone Quarry]}}
    - {by: A, choose: [Plains, Island]}
    - {expect: {Plains: {zone: battlefield, tapped: false}, Island: {zone: battlefield}, A: {count: {Forest: 2}}}}

- name: "Barbtooth Wurm: a plain creature"
  players:
    A: {battlefield: [Forest, 5 Wastes], hand: [Barbtooth Wurm]}
    B: {}
  script:
    - {by: A, cast: Barbtooth Wurm}
    - resolve
    - {expect: {Barbtooth Wurm: {power: 6, toughness: 4, colors: [G], subtypes: [Wurm]}}}

- name: "Chilling Apparition: the player hit discards, and it regenerates"
  players:
    A: {battlefield: [Swamp, Mountain, Chilling Apparition], hand: [Shock]}
    B: {hand: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, attack: [Chilling Apparition]}
    - {until: damage}
    - resolve
    - {by: B, choose: Silvercoat Lion}
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {life: 19}}}
    - {by: A, activate: Chilling Apparition}
    - resolve
    - {by: A, cast: Shock, targets: [Chilling Apparition]}
    - resolve
    - {expect: {Chilling Apparition: {zone: battlefield}}}

- name: "Nullmage Shepherd: taps four, itself among them"
  players:
    A: {battlefield: [{card: Nullmage Shepherd, sick: true}, Grizzly Bears, Silvercoat Lion, Wind Drake]}
    B: {battlefield: [Glorious Anthem, Sol Ring, Tasseled Dromedary]}
  script:
    - {illegal: {by: A, activate: Nullmage Shepherd, targets: [Tasseled Dromedary]}}
    - {by: A, activate: Nullmage Shepherd, targets: [Glorious Anthem]}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}, Nullmage Shepherd: {tapped: true}, Wind Drake: {tapped: true}}}
    - {illegal: {by: A, activate: Nullmage Shepherd, targets: [Sol Ring]}}

- name: "Avarice Totem: swaps for good"
  players:
    A: {battlefield: [5 Wastes, Avarice Totem]}
    B: {battlefield: [Forest, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Avarice Totem, targets: [Forest]}}
    - {by: A, activate: Avarice Totem, targets: [Grizzly Bears]}
    - resolve
    - {until: upkeep}
    - {expect: {Avarice Totem: {controller: B}, Grizzly Bears: {controller: A}}}

- name: "Avarice Totem: no half of an exchange (701.12a)"
  players:
    A: {battlefield: [5 Wastes, Avarice Totem]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Smelt]}
  script:
    - {by: A, activate: Avarice Totem, targets: [Grizzly Bears]}
    - {by: B, cast: Smelt, targets: [Avarice Totem]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: B}}}

- name: "Sleep Paralysis: taps and holds"
  players:
    A: {battlefield: [4 Island], hand: [Sleep Paralysis]}
    B: {battlefield: [Grizzly Bears, {card: Silvercoat Lion, tapped: true}]}
  script:
    - {by: A, cast: Sleep Paralysis, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true}, Silvercoat Lion: {tapped: false}}}

- name: "Honored Crop-Captain: other attackers only"
  players:
    A: {battlefield: [Honored Crop-Captain, Grizzly Bears, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, attack: [Honored Crop-Captain, Grizzly Bears]}
    - resolve_all
    - {expect: {Honored Crop-Captain: {power: 3, toughness: 2}, Grizzly Bears: {power: 3, toughness: 2}, Silvercoat Lion: {power: 2, toughness: 2}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Shade's Form: the host's controller pumps, and the Aura's takes it"
  players:
    A: {battlefield: [4 Swamp, Mountain], hand: [Shade's Form, Lightning Bolt]}
    B: {battlefield: [{card: Swamp, as: theirs}, Grizzly Bears]}
  script:
    - {by: A, cast: Shade's Form, targets: [Grizzly Bears], mana: [3 Swamp]}
    - resolve
    - {illegal: {by: A, activate: Grizzly Bears}}
    - {by: B, activate: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}}}
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A, power: 2, toughness: 2}, Shade's Form: {zone: graveyard}}}

- name: "Ankle Shanker: its whole side, for the turn"
  players:
    A: {battlefield: [Mountain, Plains, Swamp, 2 Wastes, Grizzly Bears], hand: [Ankle Shanker]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Ankle Shanker}
    - resolve
    - {by: A, attack: [Ankle Shanker]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [first strike, deathtouch]}, Ankle Shanker: {has: [deathtouch]}, Silvercoat Lion: {lacks: [deathtouch]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [first strike, deathtouch]}}}

- name: "Expedition Map: any land"
  players:
    A: {battlefield: [2 Wastes, Expedition Map], library: [Grizzly Bears, Stone Quarry]}
    B: {}
  script:
    - {by: A, activate: Expedition Map}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Stone Quarry}
    - {expect: {Stone Quarry: {zone: hand}, Expedition Map: {zone: graveyard}}}

- name: "Burning Earth: either player, for nonbasic mana only"
  players:
    A: {battlefield: [Burning Earth, Forest, {card: Stone Quarry, as: mine}]}
    B: {battlefield: [{card: Stone Quarry, as: theirs}, Blinkmoth Well]}
  script:
    - {by: A, activate: Forest, ability: mana, makes: G}
    - {expect: {stack: 0}}
    - {by: A, activate: mine, ability: mana, makes: R}
    - resolve_all
    - {expect: {A: {life: 19}, B: {life: 20}}}
    - {by: B, activate: theirs, ability: mana, makes: W}
    - resolve_all
    - {expect: {A: {life: 19}, B: {life: 19}}}

- name: "Burning Earth: not when it taps for something else"
  players:
    A: {battlefield: [Burning Earth]}
    B: {battlefield: [2 Wastes, Blinkmoth Well, Torch Gauntlet]}
  script:
    - {by: B, activate: Blinkmoth Well, targets: [Torch Gauntlet]}
    - resolve_all
    - {expect: {B: {life: 20}}}
