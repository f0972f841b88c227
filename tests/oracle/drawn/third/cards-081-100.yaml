- name: "Felhide Brawler: alone it attacks and does not block"
  players:
    A: {battlefield: [{card: Felhide Brawler, as: a}]}
    B: {battlefield: [Grizzly Bears, {card: Felhide Brawler, as: b}]}
  script:
    - {by: A, attack: [a]}
    - {illegal: {by: B, block: {b: a}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Felhide Brawler: blocks beside another"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Felhide Brawler, Mistform Ultimus]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Felhide Brawler: Grizzly Bears}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Death Charmer: the dead creature's controller pays or loses"
  players:
    A: {battlefield: [Death Charmer]}
    B: {battlefield: [2 Wastes, {card: Llanowar Elves, owner: A}]}
  script:
    - {by: A, attack: [Death Charmer]}
    - {by: B, block: {Llanowar Elves: Death Charmer}}
    - {until: damage}
    - resolve
    - {by: B, choose: false}
    - {expect: {B: {life: 18}, A: {life: 20}, Llanowar Elves: {zone: graveyard}}}

- name: "Death Charmer: paid"
  players:
    A: {battlefield: [Death Charmer]}
    B: {battlefield: [2 Wastes, Tasseled Dromedary]}
  script:
    - {by: A, attack: [Death Charmer]}
    - {by: B, block: {Tasseled Dromedary: Death Charmer}}
    - {until: damage}
    - resolve
    - {by: B, choose: true}
    - {expect: {B: {life: 20}, Wastes: {tapped: true}}}

- name: "Ignorant Bliss: the hand comes back with a card"
  players:
    A: {battlefield: [2 Mountain], hand: [Ignorant Bliss, Grizzly Bears, Silvercoat Lion], exile: [Wind Drake]}
    B: {hand: [Shock]}
  script:
    - {by: A, cast: Ignorant Bliss}
    - resolve
    - {expect: {A: {hand_size: 0}, Grizzly Bears: {zone: exile}, Shock: {zone: hand}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears, Silvercoat Lion, Wastes]}, Wind Drake: {zone: exile}}}

- name: "Ignorant Bliss: an empty hand still draws"
  players:
    A: {battlefield: [2 Mountain], hand: [Ignorant Bliss]}
    B: {}
  script:
    - {by: A, cast: Ignorant Bliss}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Bound in Silence: neither attacks nor blocks"
  players:
    A: {battlefield: [3 Plains, Silvercoat Lion], hand: [Bound in Silence]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Bound in Silence, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Bound in Silence: {subtypes: [Rebel, Aura]}}}
    - {by: A, attack: [Silvercoat Lion]}
    - {illegal: {by: B, block: {Grizzly Bears: Silvercoat Lion}}}
    - {illegal: {by: B, attack: [Grizzly Bears]}}

- name: "Foul-Tongue Shriek: drains for each attacker"
  players:
    A: {battlefield: [Swamp, Grizzly Bears, Silvercoat Lion, Wind Drake], hand: [Foul-Tongue Shriek]}
    B: {}
  script:
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion]}
    - {illegal: {by: A, cast: Foul-Tongue Shriek, targets: [A]}}
    - {by: A, cast: Foul-Tongue Shriek, targets: [B]}
    - resolve
    - {expect: {A: {life: 22}, B: {life: 18}}}

- name: "Krosan Colossus: morphs"
  players:
    A: {battlefield: [11 Forest], hand: [Krosan Colossus]}
    B: {}
  script:
    - {by: A, cast: Krosan Colossus, face_down: true}
    - resolve
    - {expect: {Krosan Colossus: {power: 2, toughness: 2}}}
    - {by: A, turn_up: Krosan Colossus}
    - {expect: {Krosan Colossus: {power: 9, toughness: 9}, Forest: {tapped: true}}}

- name: "Shacklegeist: two Spirits tap an opposing creature"
  players:
    A: {battlefield: [{card: Shacklegeist, sick: true}, Mistform Ultimus, Silvercoat Lion]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Shacklegeist, targets: [Silvercoat Lion]}}
    - {illegal: {by: A, activate: Shacklegeist, targets: [Grizzly Bears], pay: [Shacklegeist, Silvercoat Lion]}}
    - {by: A, activate: Shacklegeist, targets: [Grizzly Bears], pay: [Shacklegeist, Mistform Ultimus]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Shacklegeist: {tapped: true}}}

- name: "Shacklegeist: blocks only fliers"
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Shacklegeist]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {illegal: {by: B, block: {Shacklegeist: Grizzly Bears}}}
    - {by: B, block: {Shacklegeist: Wind Drake}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Lightning Volley: each is the source, for the turn"
  players:
    A: {battlefield: [7 Mountain, {card: Bishop's Soldier, as: v}, Grizzly Bears], hand: [Lightning Volley, Brazen Scourge]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Lightning Volley}
    - resolve
    - {by: A, cast: Brazen Scourge}
    - resolve
    - {illegal: {by: A, activate: Brazen Scourge, targets: [B]}}
    - {illegal: {by: B, activate: Silvercoat Lion, targets: [A]}}
    - {by: A, activate: v, targets: [B]}
    - resolve
    - {expect: {A: {life: 21}, B: {life: 19}, v: {tapped: true}}}
    - {until: upkeep}
    - {illegal: {by: A, activate: Grizzly Bears, targets: [B]}}

- name: "Sustainer of the Realm: tougher as it blocks"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Sustainer of the Realm]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Sustainer of the Realm: Grizzly Bears}}
    - resolve_all
    - {expect: {Sustainer of the Realm: {power: 2, toughness: 5, has: [flying]}}}
    - {by: B, attack: [Sustainer of the Realm]}
    - {expect: {stack: 0, Sustainer of the Realm: {power: 2, toughness: 3}}}

- name: "Jump: for the turn"
  players:
    A: {battlefield: [Island], hand: [Jump]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Jump, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [flying]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [flying]}}}

- name: "Provoke: untaps a blocker that must block"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears, Llanowar Elves], hand: [Provoke]}
    B: {battlefield: [{card: Silvercoat Lion, tapped: true}, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Provoke, targets: [Grizzly Bears]}}
    - {by: A, cast: Provoke, targets: [Silvercoat Lion], mana: [2 Forest]}
    - resolve
    - {expect: {A: {hand_size: 1}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Wind Drake: Grizzly Bears}}}
    - {until: main2}
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {life: 20}}}

- name: "Inner Calm, Outer Strength: the caster's hand, counted once"
  players:
    A: {battlefield: [3 Forest], hand: ['Inner Calm, Outer Strength', {card: Forest, as: land}, Silvercoat Lion]}
    B: {battlefield: [Grizzly Bears], hand: [4 Shock]}
  script:
    - {by: A, cast: 'Inner Calm, Outer Strength', targets: [Grizzly Bears]}
    - resolve
    - {by: A, play: land}
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Scavenging Ooze: grows for creature cards only"
  players:
    A: {battlefield: [3 Forest, Scavenging Ooze]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: Scavenging Ooze, targets: [Shock]}
    - resolve
    - {expect: {Shock: {zone: exile}, A: {life: 20}}}
    - {by: A, activate: Scavenging Ooze, targets: [Grizzly Bears]}
    - {by: A, activate: Scavenging Ooze, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Scavenging Ooze: {counters: {+1/+1: 1}}, A: {life: 21}}}

- name: "Crosis, the Purger: strips one colour"
  players:
    A: {battlefield: [3 Swamp, 'Crosis, the Purger'], hand: [Llanowar Elves]}
    B: {hand: [Grizzly Bears, Giant Growth, Shock, Forest, Advent of the Wurm]}
  script:
    - {expect: {'Crosis, the Purger': {has: [flying]}}}
    - {by: A, attack: ['Crosis, the Purger']}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: green}
    - {expect: {B: {life: 14, hand: [Shock, Forest]}, Llanowar Elves: {zone: hand}}}

- name: "Crosis, the Purger: unpaid"
  players:
    A: {battlefield: [3 Swamp, 'Crosis, the Purger']}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, attack: ['Crosis, the Purger']}
    - {until: damage}
    - resolve
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Stone Haven Medic: one life"
  players:
    A: {battlefield: [Plains, Stone Haven Medic]}
    B: {}
  script:
    - {by: A, activate: Stone Haven Medic}
    - resolve
    - {expect: {A: {life: 21}, Stone Haven Medic: {tapped: true}}}

- name: "Thran Temporal Gateway: an artifact or a legend, or nothing"
  players:
    A: {battlefield: [4 Wastes, Thran Temporal Gateway], hand: [Phyrexian Hulk, Tolarian Academy, Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Thran Temporal Gateway}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Tolarian Academy}
    - {expect: {Tolarian Academy: {zone: battlefield}}}
    - {until: main1, active: A}
    - {by: A, activate: Thran Temporal Gateway}
    - resolve
    - {by: A, choose: false}
    - {expect: {Phyrexian Hulk: {zone: hand}}}

- name: "Blightsoil Druid: life for mana"
  players:
    A: {battlefield: [Blightsoil Druid], hand: [Llanowar Elves]}
    B: {}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {A: {life: 19}, Blightsoil Druid: {tapped: true}, Llanowar Elves: {zone: battlefield}}}

- name: "Slashing Tiger: once, however many block"
  players:
    A: {battlefield: [Slashing Tiger]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, attack: [Slashing Tiger]}
    - {by: B, block: {Grizzly Bears: Slashing Tiger, Silvercoat Lion: Slashing Tiger}}
    - resolve_all
    - {expect: {Slashing Tiger: {power: 5, toughness: 5}}}

- name: "Fractured Loyalty: whoever aims at it takes it for good"
  players:
    A: {battlefield: [2 Mountain], hand: [Fractured Loyalty]}
    B: {battlefield: [Forest, Grizzly Bears, Crenellated Wall], hand: [Giant Growth]}
  script:
    - {by: A, cast: Fractured Loyalty, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: B}}}
    - {until: main1, active: B}
    - {by: B, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: B, power: 5, toughness: 5}}}

- name: "Fractured Loyalty: a spell, and then an ability"
  players:
    A: {battlefield: [Forest, {card: Fractured Loyalty, attached_to: Grizzly Bears}], hand: [Giant Growth]}
    B: {battlefield: [Grizzly Bears, Crenellated Wall]}
  script:
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {controller: A}}}
    - resolve
    - {until: upkeep}
    - {expect: {Grizzly Bears: {controller: A}}}
    - {by: B, activate: Crenellated Wall, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: B}}}

- name: "Fractured Loyalty: even if the spell is countered first"
  players:
    A: {battlefield: [Forest, {card: Fractured Loyalty, attached_to: Grizzly Bears}], hand: [Giant Growth]}
    B: {battlefield: [Island, Grizzly Bears], hand: [Turn Aside]}
  script:
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - {by: B, cast: Turn Aside, targets: [Giant Growth]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A, power: 2, toughness: 2}}}

- name: "In the Web of War: each newcomer of its side"
  players:
    A: {battlefield: [2 Forest, In the Web of War, Silvercoat Lion], hand: [Grizzly Bears]}
    B: {battlefield: [Forest], hand: [Llanowar Elves]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 2, has: [haste]}, Silvercoat Lion: {power: 2, toughness: 2}}}
    - {until: main1, active: B}
    - {by: B, cast: Llanowar Elves}
    - resolve
    - {expect: {stack: 0, Grizzly Bears: {power: 2, toughness: 2, lacks: [haste]}}}
