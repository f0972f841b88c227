- name: "Horned Helm: moves at instant speed for green"
  players:
    A: {battlefield: [3 Forest, Horned Helm, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, activate: Horned Helm, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [trample]}}}
    - {until: end}
    - {illegal: {by: A, activate: Horned Helm, ability: 1, targets: [Wind Drake]}}
    - {by: A, activate: Horned Helm, ability: 1, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silvercoat Lion: {power: 3, toughness: 3, has: [trample]}, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Karametra's Favor: the caster draws, and the host makes mana"
  players:
    A: {battlefield: [2 Forest], hand: [Karametra's Favor]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Karametra's Favor, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {expect: {A: {life: 18}, Grizzly Bears: {tapped: true}}}

- name: "Mind's Eye: once for each card that an opponent draws"
  players:
    A: {battlefield: [3 Island, Wastes, Mind's Eye], hand: [Repulse]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Repulse, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0, A: {hand_size: 1}}}
    - {until: draw, active: B}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 2}, B: {hand_size: 2}}}

- name: "Mind's Eye: three cards are three triggers"
  players:
    A: {battlefield: [2 Wastes, Mind's Eye]}
    B: {battlefield: [Arcanis the Omnipotent]}
  script:
    - {by: B, activate: Arcanis the Omnipotent, ability: 1}
    - resolve
    - {expect: {stack: 3}}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 2}}}

- name: "Dark Heart of the Wood: Forests only"
  players:
    A: {battlefield: [Forest, Swamp, Dark Heart of the Wood]}
    B: {}
  script:
    - {illegal: {by: A, activate: Dark Heart of the Wood, pay: [Swamp]}}
    - {by: A, activate: Dark Heart of the Wood, pay: [Forest]}
    - resolve
    - {expect: {A: {life: 23}, Forest: {zone: graveyard}}}

- name: "Oboro, Palace in the Clouds: pays for its own return"
  players:
    A: {battlefield: ['Oboro, Palace in the Clouds']}
    B: {}
  script:
    - {by: A, activate: 'Oboro, Palace in the Clouds', ability: mana, makes: U}
    - {by: A, activate: 'Oboro, Palace in the Clouds'}
    - resolve
    - {expect: {'Oboro, Palace in the Clouds': {zone: hand}}}

- name: "Druidic Satchel: a creature"
  players:
    A: {battlefield: [2 Wastes, Druidic Satchel], library: [Phyrexian Hulk]}
    B: {}
  script:
    - {by: A, activate: Druidic Satchel}
    - resolve
    - {expect: {Saproling: {power: 1, toughness: 1, colors: [G]}, A: {life: 20, library_top: [Phyrexian Hulk]}, Druidic Satchel: {tapped: true}}}

- name: "Druidic Satchel: a land"
  players:
    A: {battlefield: [2 Wastes, Druidic Satchel], library: [Forest]}
    B: {}
  script:
    - {by: A, activate: Druidic Satchel}
    - resolve
    - {expect: {A: {life: 20, battlefield: [2 Wastes, Druidic Satchel, Forest]}, Forest: {tapped: false}}}

- name: "Druidic Satchel: neither"
  players:
    A: {battlefield: [2 Wastes, Druidic Satchel], library: [Shock]}
    B: {}
  script:
    - {by: A, activate: Druidic Satchel}
    - resolve
    - {expect: {A: {life: 22, library_top: [Shock], battlefield: [2 Wastes, Druidic Satchel]}}}

- name: "Priest of the Wakening Sun: shows a Dinosaur, and finds one"
  players:
    A: {battlefield: [5 Plains, Priest of the Wakening Sun], hand: [Mistform Ultimus, Grizzly Bears], library: [Silvercoat Lion, Wind Drake, Colossal Dreadmaw]}
    B: {}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {life: 22}, Mistform Ultimus: {zone: hand}}}
    - {by: A, activate: Priest of the Wakening Sun}
    - resolve
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Colossal Dreadmaw}
    - {expect: {Colossal Dreadmaw: {zone: hand}, Priest of the Wakening Sun: {zone: graveyard}}}

- name: "Priest of the Wakening Sun: no Dinosaur, no life"
  players:
    A: {battlefield: [Priest of the Wakening Sun], hand: [Grizzly Bears]}
    B: {}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Thran Temporal Gateway: an artifact or a legend"
  players:
    A: {battlefield: [8 Wastes, Thran Temporal Gateway], hand: [Phyrexian Hulk, Mistform Ultimus, Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Thran Temporal Gateway}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Mistform Ultimus}
    - {expect: {Mistform Ultimus: {zone: battlefield}}}
    - {until: main1, active: A}
    - {by: A, activate: Thran Temporal Gateway}
    - resolve
    - {by: A, choose: Phyrexian Hulk}
    - {expect: {Phyrexian Hulk: {zone: battlefield}}}

- name: "Life Chisel: only in its controller's upkeep"
  players:
    A: {battlefield: [Life Chisel, {card: Tasseled Dromedary, counters: {+1/+1: 1}}]}
    B: {}
  script:
    - {illegal: {by: A, activate: Life Chisel}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, activate: Life Chisel}}
    - {until: upkeep, active: A}
    - {by: A, activate: Life Chisel, pay: [Tasseled Dromedary]}
    - resolve
    - {expect: {A: {life: 25}}}

- name: "Simian Brawler: land cards only"
  players:
    A: {battlefield: [Simian Brawler], hand: [Forest, Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, activate: Simian Brawler, pay: [Grizzly Bears]}}
    - {by: A, activate: Simian Brawler, pay: [Forest]}
    - resolve
    - {expect: {Simian Brawler: {power: 4, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Simian Brawler: {power: 3, toughness: 3}}}

- name: "Ivory Charm: each mode"
  players:
    A: {battlefield: [3 Plains, Mountain, Grizzly Bears], hand: [3 Ivory Charm, Shock]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Ivory Charm, modes: [1]}
    - resolve
    - {by: A, cast: Ivory Charm, targets: [Enormous Baloth], modes: [2]}
    - resolve
    - {by: A, cast: Ivory Charm, targets: [B], modes: [3]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Grizzly Bears: {power: 0, toughness: 2}, Enormous Baloth: {power: 5, toughness: 7, tapped: true}, B: {life: 19}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Josu Vess, Lich Knight: kicked"
  players:
    A: {battlefield: [10 Swamp], hand: ['Josu Vess, Lich Knight']}
    B: {}
  script:
    - {by: A, cast: 'Josu Vess, Lich Knight', with: [kicker]}
    - resolve_all
    - {expect: {A: {battlefield: [10 Swamp, 'Josu Vess, Lich Knight', 8 Knight]}, 'Josu Vess, Lich Knight': {has: [menace]}, Knight: {power: 2, toughness: 2, colors: [B], subtypes: [Zombie, Knight], has: [menace]}}}

- name: "Josu Vess, Lich Knight: not kicked"
  players:
    A: {battlefield: [9 Swamp], hand: ['Josu Vess, Lich Knight']}
    B: {}
  script:
    - {illegal: {by: A, cast: 'Josu Vess, Lich Knight', with: [kicker]}}
    - {by: A, cast: 'Josu Vess, Lich Knight'}
    - resolve
    - {expect: {stack: 0, 'Josu Vess, Lich Knight': {power: 4, toughness: 5}}}

- name: "Josu Vess, Lich Knight: kicked, though it dies first"
  players:
    A: {battlefield: [10 Swamp], hand: ['Josu Vess, Lich Knight']}
    B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: 'Josu Vess, Lich Knight', with: [kicker]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: ['Josu Vess, Lich Knight']}
    - {by: B, cast: Lightning Bolt, targets: ['Josu Vess, Lich Knight']}
    - resolve_all
    - {expect: {'Josu Vess, Lich Knight': {zone: graveyard}, A: {count: {Knight: 8}}}}

- name: "Tethered Skirge: its controller loses for anyone's spell or ability"
  players:
    A: {battlefield: [Forest, Tethered Skirge], hand: [Giant Growth]}
    B: {battlefield: [Crenellated Wall]}
  script:
    - {expect: {Tethered Skirge: {has: [flying]}}}
    - {by: A, cast: Giant Growth, targets: [Tethered Skirge]}
    - resolve_all
    - {by: B, activate: Crenellated Wall, targets: [Tethered Skirge]}
    - resolve_all
    - {expect: {A: {life: 18}, B: {life: 20}}}

- name: "Undead Executioner: may shrink a creature"
  players:
    A: {battlefield: [2 Mountain, 2 Undead Executioner], hand: [2 Shock]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Shock, targets: [Undead Executioner]}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {by: A, choose: false}
    - {by: A, cast: Shock, targets: [Undead Executioner]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Enormous Baloth: {power: 5, toughness: 5}}}
    - {until: upkeep}
    - {expect: {Enormous Baloth: {power: 7, toughness: 7}}}

- name: "Pathmaker Initiate: stays unblockable when it grows"
  players:
    A: {battlefield: [Forest, Pathmaker Initiate, Grizzly Bears, Brazen Scourge], hand: [Giant Growth]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, activate: Pathmaker Initiate, targets: [Brazen Scourge]}}
    - {by: A, activate: Pathmaker Initiate, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Duskborne Skymarcher: an attacking Vampire only"
  players:
    A: {battlefield: [Plains, Duskborne Skymarcher, Grizzly Bears, Mistform Ultimus]}
    B: {}
  script:
    - {illegal: {by: A, activate: Duskborne Skymarcher, targets: [Mistform Ultimus]}}
    - {by: A, attack: [Grizzly Bears, Mistform Ultimus]}
    - {illegal: {by: A, activate: Duskborne Skymarcher, targets: [Grizzly Bears]}}
    - {by: A, activate: Duskborne Skymarcher, targets: [Mistform Ultimus]}
    - resolve
    - {expect: {Mistform Ultimus: {power: 4, toughness: 4}, Duskborne Skymarcher: {tapped: true, has: [flying]}}}
    - {until: upkeep}
    - {expect: {Mistform Ultimus: {power: 3, toughness: 3}}}

- name: "Life's Legacy: the power that it last had"
  players:
    A: {battlefield: [2 Forest, {card: Prakhata Club Security, counters: {+1/+1: 2}}], hand: [Life's Legacy]}
    B: {}
  script:
    - {by: A, cast: Life's Legacy, pay: [Prakhata Club Security]}
    - resolve
    - {expect: {A: {hand_size: 5}}}

- name: "Zodiac Dog: unblockable against a Mountain"
  players:
    A: {battlefield: [Zodiac Dog]}
    B: {battlefield: [Mountain, Grizzly Bears]}
  script:
    - {by: A, attack: [Zodiac Dog]}
    - {illegal: {by: B, block: {Grizzly Bears: Zodiac Dog}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Zodiac Dog: its creature type can be chosen (205.3m)"
  players:
    A: {battlefield: [5 Swamp, Zodiac Dog], hand: [Extinction]}
    B: {}
  script:
    - {by: A, cast: Extinction}
    - resolve
    - {by: A, choose: Dog}
    - {expect: {Zodiac Dog: {zone: graveyard}}}

- name: "Vampire Hounds: creature cards only"
  players:
    A: {battlefield: [Vampire Hounds], hand: [Forest, Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, activate: Vampire Hounds, pay: [Forest]}}
    - {by: A, activate: Vampire Hounds, pay: [Grizzly Bears]}
    - resolve
    - {expect: {Vampire Hounds: {power: 4, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Vampire Hounds: {power: 2, toughness: 2}}}

- name: "Vampire Hounds: another Dog's bonus counts (205.3m)"
  players:
    A: {battlefield: [Vampire Hounds, Pack Leader]}
    B: {}
  script:
    - {expect: {Vampire Hounds: {power: 3, toughness: 3}}}

- name: "Levitation: its side flies"
  players:
    A: {battlefield: [2 Forest, Levitation], hand: [Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {has: [flying]}, Silvercoat Lion: {lacks: [flying]}}}
