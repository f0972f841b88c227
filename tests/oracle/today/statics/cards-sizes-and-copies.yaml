- name: "Mightform Harmonizer: warped in, it doubles a power for each land"
  players: {A: {hand: [Mightform Harmonizer, Forest], battlefield: [3 Forest, Wind Drake]}}
  script:
    - {by: A, cast: Mightform Harmonizer, with: [warp]}
    - resolve_all
    - {by: A, play: Forest}
    - {by: A, choose: Wind Drake}
    - resolve
    - expect: {Wind Drake: {power: 4, toughness: 2}}
    - {until: upkeep}
    - expect: {Wind Drake: {power: 2}, Mightform Harmonizer: {zone: exile}}
    - {until: main1, active: A}
    - {by: A, cast: Mightform Harmonizer}
- name: "Legion Leadership // Legion Stronghold: double power and first strike, or a tapped land"
  players: {A: {hand: [2 Legion Leadership], battlefield: [2 Mountain, Wind Drake]}}
  script:
    - {by: A, cast: Legion Leadership, targets: [Wind Drake]}
    - resolve
    - {by: A, play: Legion Stronghold}
    - expect: {Wind Drake: {power: 4, has: [first strike]}, Legion Leadership: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, activate: Legion Leadership, ability: mana, makes: W}
- name: "Bulk Up: twice over, with flashback"
  players: {A: {hand: [Bulk Up], battlefield: [8 Mountain, Wind Drake]}}
  script:
    - {by: A, cast: Bulk Up, targets: [Wind Drake]}
    - resolve
    - {by: A, cast: Bulk Up, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {power: 8, toughness: 2}}
- name: "Bulk Up: a negative power doubles too"
  rules: ["701.10c"]
  players: {A: {hand: [Bulk Up], battlefield: [2 Mountain, Llanowar Elves, {card: So Tiny, attached_to: Llanowar Elves}]}}
  script:
    - {by: A, cast: Bulk Up, targets: [Llanowar Elves]}
    - resolve
    - expect: {Llanowar Elves: {power: -2}}
- name: "Tifa Lockhart: a land doubles her power"
  players: {A: {hand: [Forest], battlefield: [{card: Tifa Lockhart, counters: {+1/+1: 2}}]}}
  script: [{by: A, play: Forest}, resolve, {expect: {Tifa Lockhart: {power: 6, toughness: 4, has: [trample]}}}]
- name: "Unnatural Growth: each doubles its own size"
  players: {A: {battlefield: [Unnatural Growth, Wind Drake, Ornithopter]}}
  script:
    - {until: begin_combat}
    - resolve
    - expect: {Wind Drake: {power: 4, toughness: 4}, Ornithopter: {power: 0, toughness: 4}}
- name: "Eldrazi Mimic: it takes the size of a colourless creature"
  players: {A: {hand: [Ornithopter], battlefield: [Eldrazi Mimic]}}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Eldrazi Mimic: {power: 0, toughness: 2}}
- name: "Maha, Its Feathers Night: base toughness alone, under a counter"
  players: {A: {battlefield: ["Maha, Its Feathers Night"]}, B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}}
  script: [{expect: {Hill Giant: {power: 4, toughness: 2}}}]
- name: "Chimeric Mass: a granted size overrules an earlier one"
  rules: ["604.3a"]
  players: {A: {hand: [Karn's Touch], battlefield: [{card: Chimeric Mass, counters: {charge: 3, +1/+1: 1}}, 3 Island]}}
  script:
    - {by: A, cast: Karn's Touch, targets: [Chimeric Mass]}
    - resolve
    - {by: A, activate: Chimeric Mass}
    - resolve
    - expect: {Chimeric Mass: {power: 4, toughness: 4}}
- name: "Sliver Legion: each counts the others"
  players: {A: {battlefield: [Sliver Legion, Metallic Sliver]}, B: {battlefield: [Plated Sliver]}}
  script: [{expect: {Sliver Legion: {power: 9}, Metallic Sliver: {power: 3}, Plated Sliver: {power: 3}}}]
- name: "Clamavus: each counts its own counters"
  players: {A: {battlefield: [Clamavus, {card: Wind Drake, counters: {+1/+1: 2}}]}}
  script: [{expect: {Wind Drake: {power: 6}, Clamavus: {power: 3}}}]
- name: "So Tiny: the seventh card makes it tinier"
  players: {A: {battlefield: [{card: So Tiny, attached_to: Hill Giant}]}, B: {hand: [Shock], battlefield: [Hill Giant, Mountain], graveyard: [6 Forest]}}
  script:
    - expect: {Hill Giant: {power: 1}}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - expect: {Hill Giant: {power: -3}}
- name: "Moku, Meandering Drummer: both clauses end with the turn"
  players: {A: {hand: [Shock], battlefield: [{card: "Moku, Meandering Drummer", as: moku}, 2 Mountain]}}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - expect: {moku: {power: 4, has: [haste]}}
    - {until: upkeep}
    - expect: {moku: {power: 2}}
- name: "The Mycosynth Gardens: it becomes an artifact of mana value X for good"
  players: {A: {battlefield: [{card: The Mycosynth Gardens, as: land}, {card: Sol Ring, as: ring}]}}
  script:
    - illegal: {by: A, activate: land, x: 2, targets: [ring]}
    - {by: A, activate: land, x: 1, targets: [ring]}
    - resolve
    - {until: upkeep}
    - expect: {land: {name: Sol Ring, types: [Artifact]}}
- name: "The Mycosynth Gardens: one makes mana and another filters it"
  players: {A: {hand: [Shock], battlefield: [2 The Mycosynth Gardens]}}
  script: [{by: A, cast: Shock, targets: [B]}, {expect: {stack: 1}}]
- name: "Shifting Woodland: with delirium it is a creature until the turn ends"
  players: {A: {battlefield: [{card: Shifting Woodland, as: land}, 4 Forest], graveyard: [Ornithopter, Wind Drake, Shock, Plains]}}
  script:
    - {by: A, activate: land, targets: [Wind Drake], mana: [Forest, Forest, Forest, Forest]}
    - resolve
    - {by: A, attack: [land]}
    - {until: upkeep}
    - expect: {B: {life: 18}, land: {name: Shifting Woodland, types: [Land]}}
- name: "Shifting Woodland: tapped without a Forest, and no copy without delirium"
  players: {A: {hand: [{card: Shifting Woodland, as: new}, Llanowar Elves], battlefield: [5 Shifting Woodland], graveyard: [Wind Drake]}}
  script:
    - {by: A, play: new}
    - illegal: {by: A, activate: Shifting Woodland, targets: [Wind Drake]}
    - {by: A, cast: Llanowar Elves}
    - expect: {new: {tapped: true}}
- name: "Thespian's Stage: a copy that can copy again"
  players: {A: {battlefield: [{card: Thespian's Stage, as: stage}, 2 Thespian's Stage]}, B: {battlefield: [Forest, Island]}}
  script:
    - {by: A, activate: stage, targets: [Forest]}
    - {until: main1, active: A}
    - expect: {stage: {name: Forest, subtypes: [Forest]}}
    - {by: A, activate: stage, targets: [Island]}
    - resolve
    - expect: {stage: {name: Island, subtypes: [Island]}}
- name: "Likeness Looter: it loots, and then flies as what it discarded"
  players: {A: {hand: [Grizzly Bears], battlefield: [{card: Likeness Looter, as: it}, 3 Island], graveyard: [Llanowar Elves]}}
  script:
    - expect: {it: {has: [flying]}}
    - {by: A, activate: it}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, activate: it, ability: 2, x: 2, targets: [Grizzly Bears]}
    - resolve
    - expect: {it: {name: Grizzly Bears, power: 2, has: [flying]}, A: {hand_size: 1}}
    - {by: A, activate: it, x: 1, targets: [Llanowar Elves]}
    - resolve
    - expect: {it: {name: Llanowar Elves, has: [flying]}}
- name: "Mizzium Transreliquat: when a brief copy ends, the lasting one shows again"
  players: {A: {hand: [Fleeting Reflection], battlefield: [{card: Mizzium Transreliquat, as: it}, 3 Island, 2 Mountain]}, B: {battlefield: [Ornithopter, Wind Drake]}}
  script:
    - {by: A, activate: it, ability: 2, targets: [Ornithopter]}
    - resolve
    - {by: A, cast: Fleeting Reflection, targets: [it, Wind Drake]}
    - resolve
    - expect: {it: {name: Wind Drake}}
    - {until: upkeep}
    - expect: {it: {name: Ornithopter}}
- name: "Lazav, the Multifarious: it keeps its name, and stays legendary"
  players: {A: {battlefield: [{card: "Lazav, the Multifarious", as: it}, 3 Island], graveyard: [Wind Drake]}}
  script:
    - {by: A, activate: it, x: 3, targets: [Wind Drake]}
    - resolve
    - expect: {it: {name: "Lazav, the Multifarious", types: [Legendary, Creature], subtypes: [Drake], has: [flying]}}
- name: "Tarmogoyf: its toughness is one more than the types in graveyards"
  players: {A: {battlefield: [Tarmogoyf], graveyard: [Shock]}, B: {graveyard: [Ornithopter, Shock]}}
  script: [{expect: {Tarmogoyf: {power: 3, toughness: 4}}}]
- name: "Lazav, Wearer of Faces: a Clue lets him wear what he exiled, for the turn"
  players:
    A: {battlefield: ["Lazav, Wearer of Faces", 2 Island]}
    B: {graveyard: [Craw Wurm]}
  script:
    - {by: A, attack: ["Lazav, Wearer of Faces"]}
    - resolve_all
    - {by: A, activate: Clue}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {until: upkeep}
    - expect: {B: {life: 14, exile: [Craw Wurm]}, A: {hand_size: 1}, "Lazav, Wearer of Faces": {power: 2}}
- name: "Assimilation Aegis: its wearer is the exiled creature until it moves on"
  players:
    A: {hand: [Assimilation Aegis], battlefield: [4 Plains, 3 Island, Grizzly Bears, Ornithopter]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Assimilation Aegis}
    - resolve
    - {by: A, choose: Craw Wurm}
    - resolve
    - {by: A, activate: Assimilation Aegis, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 6, name: Craw Wurm}}
    - {by: A, activate: Assimilation Aegis, targets: [Ornithopter]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 2}, Ornithopter: {power: 6, lacks: [flying]}}
