- name: "Garruk's Gorehorn: a plain creature"
  players:
    A: {battlefield: [Forest, 4 Wastes], hand: [Garruk's Gorehorn]}
    B: {}
  script:
    - {by: A, cast: Garruk's Gorehorn}
    - resolve
    - {expect: {Garruk's Gorehorn: {power: 7, toughness: 3, colors: [G], subtypes: [Beast]}}}

- name: "Akoum Hellkite: two instead for a Mountain"
  players:
    A: {battlefield: [Akoum Hellkite], hand: [Forest, Mountain]}
    B: {battlefield: [Enormous Baloth], hand: [Island]}
  script:
    - {expect: {Akoum Hellkite: {has: [flying]}}}
    - {by: A, play: Forest}
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 19}}}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - {expect: {stack: 0}}
    - {until: main1, active: A}
    - {by: A, play: Mountain}
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}, B: {life: 19}}}

- name: "Backfire: the same damage comes back"
  players:
    A: {battlefield: [Island], hand: [Backfire]}
    B: {battlefield: [Brazen Scourge, Grizzly Bears]}
  script:
    - {by: A, cast: Backfire, targets: [Brazen Scourge]}
    - resolve
    - {by: B, attack: [Brazen Scourge, Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {life: 15}, B: {life: 17}}}

- name: "Backfire: only damage to the Aura's controller"
  players:
    A: {battlefield: [{card: Backfire, attached_to: first}, Enormous Baloth]}
    B: {battlefield: [{card: Gelectrode, as: first}]}
  script:
    - {by: B, activate: first, targets: [Enormous Baloth]}
    - resolve
    - {expect: {stack: 0, B: {life: 20}}}

- name: "Scorching Missile: a player or planeswalker, twice"
  players:
    A: {battlefield: [14 Mountain], hand: [Scorching Missile]}
    B: {battlefield: [Grizzly Bears, {card: 'Garruk, Primal Hunter', as: g}]}
  script:
    - {illegal: {by: A, cast: Scorching Missile, targets: [Grizzly Bears]}}
    - {by: A, cast: Scorching Missile, targets: [g]}
    - resolve
    - {expect: {g: {zone: graveyard}}}
    - {by: A, cast: Scorching Missile, targets: [B]}
    - resolve
    - {expect: {B: {life: 16}, Scorching Missile: {zone: exile}, Mountain: {tapped: true}}}

- name: "Windstorm: fliers on both sides"
  players:
    A: {battlefield: [4 Forest, Serra Angel], hand: [Windstorm]}
    B: {battlefield: [Wind Drake, Grizzly Bears]}
  script:
    - {by: A, cast: Windstorm, x: 3}
    - resolve
    - {expect: {Serra Angel: {damage: 3}, Wind Drake: {zone: graveyard}, Grizzly Bears: {damage: 0}, B: {life: 20}}}

- name: "Khalni Garden: enters tapped with a Plant"
  players:
    A: {hand: [Khalni Garden, Llanowar Elves]}
    B: {}
  script:
    - {by: A, play: Khalni Garden}
    - resolve_all
    - {expect: {Khalni Garden: {tapped: true}, Plant: {power: 0, toughness: 1, colors: [G]}}}
    - {until: main1, active: A}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {Llanowar Elves: {zone: battlefield}}}

- name: "Remembrance: finds a namesake of its side's nontoken dead"
  players:
    A: {battlefield: [3 Mountain, 2 Plains, Remembrance, Grizzly Bears], hand: [3 Shock, Servo Exhibition], library: [Silvercoat Lion, {card: Grizzly Bears, as: deep}]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Shock, targets: [Servo]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Wind Drake]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {by: A, choose: deep}
    - {expect: {deep: {zone: hand}}}

- name: "Remembrance: declined, it does not shuffle"
  players:
    A: {battlefield: [Mountain, Remembrance, Grizzly Bears], hand: [Shock], library: [Silvercoat Lion, Grizzly Bears, Wind Drake]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {library_top: [Silvercoat Lion, Grizzly Bears, Wind Drake]}}}

- name: "Remembrance: a face-down creature had no name"
  players:
    A: {battlefield: [Mountain, Remembrance, {card: Grizzly Bears, face_down: true}], hand: [Shock], library: [{card: Grizzly Bears, as: deep}]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {deep: {zone: library}, stack: 0}}

- name: "Virtue's Ruin: white creatures on both sides"
  players:
    A: {battlefield: [3 Swamp, Silvercoat Lion], hand: [Virtue's Ruin]}
    B: {battlefield: [Serra Angel, Grizzly Bears, Glorious Anthem]}
  script:
    - {by: A, cast: Virtue's Ruin}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {battlefield: [Grizzly Bears, Glorious Anthem]}}}

- name: "Nightguard Patrol: strikes first and stays untapped"
  players:
    A: {battlefield: [Nightguard Patrol]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Nightguard Patrol]}
    - {by: B, block: {Grizzly Bears: Nightguard Patrol}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}, Nightguard Patrol: {zone: battlefield, tapped: false}}}

- name: "Zhao Zilong, Tiger General: grows when it blocks"
  players:
    A: {battlefield: ['Zhao Zilong, Tiger General']}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: ['Zhao Zilong, Tiger General']}
    - {expect: {stack: 0}}
    - {illegal: {by: B, block: {Grizzly Bears: 'Zhao Zilong, Tiger General'}}}
    - {until: main1, active: A}
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, block: {'Zhao Zilong, Tiger General': Grizzly Bears}}
    - resolve_all
    - {expect: {'Zhao Zilong, Tiger General': {power: 4, toughness: 4}, Grizzly Bears: {power: 2, toughness: 2}}}
    - {until: upkeep}
    - {expect: {'Zhao Zilong, Tiger General': {power: 3, toughness: 3}}}

- name: "Disturbed Burial: with buyback or without"
  players:
    A: {battlefield: [7 Swamp], hand: [Disturbed Burial], graveyard: [Grizzly Bears, Silvercoat Lion, Shock]}
    B: {graveyard: [Wind Drake]}
  script:
    - {illegal: {by: A, cast: Disturbed Burial, targets: [Wind Drake]}}
    - {illegal: {by: A, cast: Disturbed Burial, targets: [Shock]}}
    - {by: A, cast: Disturbed Burial, targets: [Grizzly Bears], with: [buyback]}
    - resolve
    - {by: A, cast: Disturbed Burial, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears, Silvercoat Lion]}, Disturbed Burial: {zone: graveyard}}}

- name: "Cradle of the Accursed: a Zombie, as a sorcery"
  players:
    A: {battlefield: [3 Wastes, Cradle of the Accursed]}
    B: {}
  script:
    - {by: A, activate: Cradle of the Accursed, ability: mana, makes: C}
    - {until: upkeep, active: A}
    - {illegal: {by: A, activate: Cradle of the Accursed}}
    - {until: main1}
    - {by: A, activate: Cradle of the Accursed}
    - resolve
    - {expect: {Cradle of the Accursed: {zone: graveyard}, Zombie: {power: 2, toughness: 2, colors: [B]}}}

- name: "Elvish Handservant: may grow for anyone's Giant"
  players:
    A: {battlefield: [Forest, Elvish Handservant], hand: [Llanowar Elves]}
    B: {battlefield: [4 Island], hand: [Mistform Ultimus]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}
    - resolve
    - {until: main1, active: B}
    - {by: B, cast: Mistform Ultimus}
    - resolve
    - {by: A, choose: true}
    - {expect: {Elvish Handservant: {counters: {+1/+1: 1}}}}

- name: "Spear of Heliod: destroys only what hurt its controller this turn"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [3 Plains, Spear of Heliod, Tasseled Dromedary]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion, Wind Drake]}
  script:
    - {expect: {Tasseled Dromedary: {power: 1, toughness: 5}, Grizzly Bears: {power: 2, toughness: 2}}}
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - {by: A, block: {Tasseled Dromedary: Silvercoat Lion}}
    - {until: main2}
    - {illegal: {by: A, activate: Spear of Heliod, targets: [Silvercoat Lion]}}
    - {illegal: {by: A, activate: Spear of Heliod, targets: [Wind Drake]}}
    - {by: A, activate: Spear of Heliod, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Spear of Heliod: not last turn's damage, nor damage to another player"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [3 Plains, Spear of Heliod, Silvercoat Lion]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Spear of Heliod, targets: [Grizzly Bears]}}
    - {by: A, attack: [Silvercoat Lion]}
    - {until: main2}
    - {illegal: {by: A, activate: Spear of Heliod, targets: [Silvercoat Lion]}}

- name: "Wrack with Madness: the creature is the source"
  players:
    A: {battlefield: [8 Mountain], hand: [2 Wrack with Madness]}
    B: {battlefield: [Prakhata Club Security, Bishop's Soldier]}
  script:
    - {by: A, cast: Wrack with Madness, targets: [Prakhata Club Security]}
    - resolve
    - {by: A, cast: Wrack with Madness, targets: [Bishop's Soldier]}
    - resolve
    - {expect: {Prakhata Club Security: {damage: 3}, Bishop's Soldier: {zone: graveyard}, B: {life: 22}}}

- name: "Obelisk of Bant: three colours"
  players:
    A: {battlefield: [{card: Obelisk of Bant, as: a}, {card: Obelisk of Bant, as: b}, {card: Obelisk of Bant, as: c}]}
    B: {}
  script:
    - {illegal: {by: A, activate: a, ability: mana, makes: R}}
    - {illegal: {by: A, activate: a, ability: mana, makes: B}}
    - {by: A, activate: a, ability: mana, makes: G}
    - {by: A, activate: b, ability: mana, makes: W}
    - {by: A, activate: c, ability: mana, makes: U}
    - {expect: {c: {tapped: true}}}

- name: "Dragon's Hoard: hoards for its side's Dragons"
  players:
    A: {battlefield: [4 Island, Dragon's Hoard], hand: [Mistform Ultimus, Llanowar Elves]}
    B: {battlefield: [4 Island], hand: [{card: Mistform Ultimus, as: theirs}]}
  script:
    - {illegal: {by: A, activate: Dragon's Hoard}}
    - {by: A, cast: Llanowar Elves, mana: [Dragon's Hoard]}
    - resolve_all
    - {by: A, cast: Mistform Ultimus}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, cast: theirs}
    - resolve_all
    - {expect: {Dragon's Hoard: {counters: {gold: 1}}}}
    - {until: upkeep, active: A}
    - {by: A, activate: Dragon's Hoard}
    - resolve
    - {expect: {A: {hand_size: 1}, Dragon's Hoard: {tapped: true, counters: {gold: 0}}}}

- name: "Tenth District Guard: toughens for the turn"
  players:
    A: {battlefield: [2 Plains], hand: [Tenth District Guard]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Tenth District Guard}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 3}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Nantuko Tracer: may bury any graveyard's card"
  players:
    A: {battlefield: [4 Forest], hand: [2 Nantuko Tracer], graveyard: [Forest]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, cast: Nantuko Tracer}
    - resolve
    - {by: A, choose: Shock}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {library_bottom: [Shock]}}}
    - {by: A, cast: Nantuko Tracer}
    - resolve
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {graveyard: [Forest]}}}

- name: "Sage's Dousing: counters, with no card for the opponent's Wizard"
  players:
    A: {battlefield: [3 Island], hand: [Sage's Dousing]}
    B: {battlefield: [3 Mountain, Fugitive Wizard], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Sage's Dousing, targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20, hand_size: 0}, Shock: {zone: graveyard}}}

- name: "Sage's Dousing: draws even if it is paid for"
  players:
    A: {battlefield: [3 Island, Fugitive Wizard], hand: [Sage's Dousing]}
    B: {battlefield: [4 Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Sage's Dousing, targets: [Shock]}
    - resolve
    - {by: B, choose: true}
    - resolve
    - {expect: {A: {life: 18, hand_size: 1}}}
