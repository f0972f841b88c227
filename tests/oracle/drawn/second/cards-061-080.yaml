- name: "Zodiac Horse: unblockable against an Island"
  players:
    A: {battlefield: [Zodiac Horse]}
    B: {battlefield: [Island, Grizzly Bears]}
  script:
    - {by: A, attack: [Zodiac Horse]}
    - {illegal: {by: B, block: {Grizzly Bears: Zodiac Horse}}}
    - {until: main2}
    - {expect: {B: {life: 17}}}

- name: "Zodiac Horse: its own Island is no help"
  players:
    A: {battlefield: [Island, Zodiac Horse]}
    B: {battlefield: [Forest, Grizzly Bears]}
  script:
    - {by: A, attack: [Zodiac Horse]}
    - {by: B, block: {Grizzly Bears: Zodiac Horse}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Sanitarium Skeleton: returns from the graveyard only"
  players:
    A: {battlefield: [3 Swamp, {card: Sanitarium Skeleton, as: alive}], graveyard: [{card: Sanitarium Skeleton, as: dead}, {card: Sanitarium Skeleton, as: other}]}
    B: {}
  script:
    - {illegal: {by: A, activate: alive}}
    - {by: A, activate: dead}
    - resolve
    - {expect: {dead: {zone: hand}, other: {zone: graveyard}}}

- name: "Conversion: Mountains are only Plains, until it goes unpaid"
  players:
    A: {battlefield: [Conversion]}
    B: {battlefield: [Mountain, Stone Quarry], hand: [Shock, Tasseled Dromedary]}
  script:
    - {expect: {Mountain: {subtypes: [Plains]}, Stone Quarry: {subtypes: []}}}
    - {illegal: {by: B, activate: Mountain, ability: mana, makes: R}}
    - {by: B, activate: Mountain, ability: mana, makes: W}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Conversion: {zone: graveyard}, Mountain: {subtypes: [Mountain]}}}

- name: "Conversion: its own Mountains pay for it"
  players:
    A: {battlefield: [2 Mountain, Conversion]}
    B: {}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {Conversion: {zone: battlefield}, Mountain: {tapped: true}}}

- name: "Aura Fracture: a land for an enchantment"
  players:
    A: {battlefield: [Forest, Aura Fracture]}
    B: {battlefield: [Glorious Anthem, Sol Ring]}
  script:
    - {illegal: {by: A, activate: Aura Fracture, targets: [Sol Ring]}}
    - {by: A, activate: Aura Fracture, targets: [Glorious Anthem], pay: [Forest]}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}, Forest: {zone: graveyard}, Aura Fracture: {zone: battlefield}}}

- name: "Maga, Traitor to Mortals: drains for its own counters"
  players:
    A: {battlefield: [6 Swamp], hand: ['Maga, Traitor to Mortals']}
    B: {}
  script:
    - {by: A, cast: 'Maga, Traitor to Mortals', x: 3}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 17}, A: {life: 20}, 'Maga, Traitor to Mortals': {power: 3, toughness: 3}}}

- name: "Maga, Traitor to Mortals: the last counters count if it dies first"
  players:
    A: {battlefield: [5 Swamp, Mountain], hand: ['Maga, Traitor to Mortals', Shock]}
    B: {}
  script:
    - {by: A, cast: 'Maga, Traitor to Mortals', x: 2}
    - resolve
    - {by: A, choose: B}
    - {by: A, cast: Shock, targets: ['Maga, Traitor to Mortals']}
    - resolve_all
    - {expect: {B: {life: 18}, 'Maga, Traitor to Mortals': {zone: graveyard}}}

- name: "Azorius Ploy: one deals none and the other takes none"
  players:
    A: {battlefield: [3 Plains, Island, Grizzly Bears, Silvercoat Lion], hand: [Azorius Ploy]}
    B: {battlefield: [Runeclaw Bear, Wind Drake]}
  script:
    - {by: A, cast: Azorius Ploy, targets: [Grizzly Bears, Silvercoat Lion]}
    - resolve
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion]}
    - {by: B, block: {Runeclaw Bear: Grizzly Bears, Wind Drake: Silvercoat Lion}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}, Runeclaw Bear: {zone: battlefield}, Silvercoat Lion: {zone: battlefield}, Wind Drake: {zone: graveyard}}}

- name: "Azorius Ploy: one creature twice, and combat damage only"
  players:
    A: {battlefield: [3 Plains, Island, Mountain, Grizzly Bears], hand: [Azorius Ploy, Shock]}
    B: {}
  script:
    - {by: A, cast: Azorius Ploy, targets: [Grizzly Bears, Grizzly Bears]}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Phyrexian Juggernaut: must attack, with poison"
  players:
    A: {battlefield: [Phyrexian Juggernaut]}
    B: {}
  script:
    - {illegal: {by: A, attack: []}}
    - {by: A, attack: [Phyrexian Juggernaut]}
    - {until: main2}
    - {expect: {B: {life: 20, counters: {poison: 5}}}}

- name: "Righteous Blow: only in combat"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears, Wind Drake], hand: [2 Righteous Blow]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears}}
    - {illegal: {by: A, cast: Righteous Blow, targets: [Wind Drake]}}
    - {by: A, cast: Righteous Blow, targets: [Silvercoat Lion]}
    - resolve
    - {by: A, cast: Righteous Blow, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}

- name: "Rathi Intimidator: fetches a cheap Mercenary"
  players:
    A: {battlefield: [2 Wastes, Rathi Intimidator], library: [Grizzly Bears, Mistform Ultimus, Misshapen Fiend]}
    B: {}
  script:
    - {expect: {Rathi Intimidator: {has: [fear]}}}
    - {by: A, activate: Rathi Intimidator}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {illegal: {by: A, choose: Mistform Ultimus}}
    - {by: A, choose: Misshapen Fiend}
    - {expect: {Misshapen Fiend: {zone: battlefield, tapped: false}, Rathi Intimidator: {tapped: true}}}

- name: "Prying Questions: the opponent picks the card"
  players:
    A: {battlefield: [3 Swamp], hand: [Prying Questions, Shock]}
    B: {hand: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Prying Questions, targets: [A]}}
    - {by: A, cast: Prying Questions, targets: [B]}
    - resolve
    - {by: B, choose: Silvercoat Lion}
    - {expect: {B: {life: 17, library_top: [Silvercoat Lion], hand: [Grizzly Bears]}, A: {hand: [Shock]}}}

- name: "Deathless Ancient: three Vampires, however new, bring it back"
  players:
    A: {battlefield: [{card: Bishop's Soldier, as: a, sick: true}, {card: Bishop's Soldier, as: b}, {card: Deathless Ancient, as: c}, Grizzly Bears], graveyard: [{card: Deathless Ancient, as: dead}]}
    B: {}
  script:
    - {expect: {c: {has: [flying]}}}
    - {illegal: {by: A, activate: dead, pay: [a, b, Grizzly Bears]}}
    - {illegal: {by: A, activate: c}}
    - {by: A, activate: dead, pay: [a, b, c]}
    - resolve
    - {expect: {dead: {zone: hand}, a: {tapped: true}, c: {tapped: true}}}

- name: "Rupture: as hard as the creature last was"
  players:
    A: {battlefield: [3 Mountain, Forest, Grizzly Bears, Enormous Baloth], hand: [Rupture, Giant Growth]}
    B: {battlefield: [Wind Drake, {card: Enormous Baloth, as: theirs}]}
  script:
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Rupture}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {life: 15}, B: {life: 15}, Wind Drake: {zone: battlefield}, Enormous Baloth: {damage: 5}, theirs: {damage: 5}, Grizzly Bears: {zone: graveyard}}}

- name: "Rupture: nothing without a creature"
  players:
    A: {battlefield: [3 Mountain], hand: [Rupture]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Rupture}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 20}, Grizzly Bears: {zone: battlefield}}}

- name: "Inkfathom Infiltrator: neither blocked nor blocking"
  players:
    A: {battlefield: [Inkfathom Infiltrator, {card: Inkfathom Infiltrator, as: home}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Inkfathom Infiltrator]}
    - {illegal: {by: B, block: {Grizzly Bears: Inkfathom Infiltrator}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {home: Grizzly Bears}}}

- name: "Advent of the Wurm: a Wurm at instant speed"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [2 Forest, 2 Plains], hand: [Advent of the Wurm]}
    B: {}
  script:
    - {by: A, cast: Advent of the Wurm}
    - resolve
    - {expect: {Wurm: {power: 5, toughness: 5, colors: [G], has: [trample], controller: A}}}

- name: "Meteor Golem: an opponent's nonland permanent"
  players:
    A: {battlefield: [7 Wastes, Grizzly Bears], hand: [Meteor Golem]}
    B: {battlefield: [Forest, Glorious Anthem, Silvercoat Lion]}
  script:
    - {by: A, cast: Meteor Golem}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Glorious Anthem}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}}}

- name: "Fiery Fall: burns a creature, or finds a basic land"
  players:
    A: {battlefield: [8 Mountain], hand: [Fiery Fall, {card: Fiery Fall, as: other}], library: [Stone Quarry, Forest]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Fiery Fall, targets: [B]}}
    - {by: A, cast: Fiery Fall, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 5}}}
    - {by: A, activate: other}
    - resolve
    - {illegal: {by: A, choose: Stone Quarry}}
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Forest]}, other: {zone: graveyard}}}

- name: "Slum Reaper: each picks their own"
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears], hand: [Slum Reaper]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Slum Reaper}
    - resolve
    - resolve
    - {by: A, choose: Slum Reaper}
    - {by: B, choose: Wind Drake}
    - {expect: {Slum Reaper: {zone: graveyard}, Wind Drake: {zone: graveyard}, Grizzly Bears: {zone: battlefield}, Silvercoat Lion: {zone: battlefield}}}

- name: "Soul Reap: does not count itself, other colours or the opponent's spells"
  players:
    A: {battlefield: [2 Swamp, Mountain], hand: [Soul Reap, Shock]}
    B: {battlefield: [2 Swamp, Grizzly Bears, Silvercoat Lion, Wind Drake], hand: [Doom Blade]}
  script:
    - {by: A, cast: Shock, targets: [A]}
    - resolve
    - {by: B, cast: Doom Blade, targets: [Wind Drake]}
    - resolve
    - {illegal: {by: A, cast: Soul Reap, targets: [Grizzly Bears]}}
    - {by: A, cast: Soul Reap, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {life: 20}}}

- name: "Soul Reap: the second one drains"
  players:
    A: {battlefield: [4 Swamp], hand: [2 Soul Reap]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Soul Reap, targets: [Silvercoat Lion]}
    - resolve
    - {by: A, cast: Soul Reap, targets: [Wind Drake]}
    - resolve
    - {expect: {B: {life: 17}, A: {life: 20}}}

- name: "Soul Reap: a black spell cast in response counts"
  players:
    A: {battlefield: [4 Swamp], hand: [Soul Reap, Doom Blade]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Soul Reap, targets: [Silvercoat Lion]}
    - {by: A, cast: Doom Blade, targets: [Wind Drake]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Malachite Talisman: its controller pays for anyone's green spell"
  players:
    A: {battlefield: [3 Wastes, Malachite Talisman, {card: Grizzly Bears, tapped: true}]}
    B: {battlefield: [Forest, Mountain, Silvercoat Lion], hand: [Giant Growth, Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {expect: {stack: 1}}
    - resolve
    - {by: B, cast: Giant Growth, targets: [Silvercoat Lion]}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {tapped: false}, Wastes: {tapped: true}}}

- name: "Solar Blast: cast for three, or cycled for one"
  players:
    A: {battlefield: [10 Mountain], hand: [Solar Blast, {card: Solar Blast, as: a}, {card: Solar Blast, as: b}]}
    B: {}
  script:
    - {by: A, cast: Solar Blast, targets: [B]}
    - resolve
    - {expect: {B: {life: 17}}}
    - {by: A, activate: a, ability: cycling}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {life: 16}, A: {hand_size: 1}}}
    - resolve
    - {by: A, activate: b, ability: cycling}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {expect: {B: {life: 16}, A: {hand_size: 2}}}
