- name: "Night Market Guard: blocks two and not three"
  players:
    A: {battlefield: [Grizzly Bears, Silvercoat Lion, Llanowar Elves]}
    B: {battlefield: [Night Market Guard]}
  script:
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion, Llanowar Elves]}
    - {illegal: {by: B, block: {Night Market Guard: [Grizzly Bears, Silvercoat Lion, Llanowar Elves]}}}
    - {by: B, block: {Night Market Guard: [Grizzly Bears, Silvercoat Lion]}}
    - {until: damage}
    - {by: B, choose: {Grizzly Bears: 2, Silvercoat Lion: 1}}
    - {expect: {B: {life: 19}}}

- name: "Neurok Prodigy: an artifact card saves it"
  players:
    A: {battlefield: [Neurok Prodigy], hand: [Phyrexian Hulk, Grizzly Bears]}
    B: {}
  script:
    - {expect: {Neurok Prodigy: {has: [flying]}}}
    - {illegal: {by: A, activate: Neurok Prodigy, pay: [Grizzly Bears]}}
    - {by: A, activate: Neurok Prodigy, pay: [Phyrexian Hulk]}
    - resolve
    - {expect: {Neurok Prodigy: {zone: hand}, Phyrexian Hulk: {zone: graveyard}}}

- name: "Relic Putrescence: the artifact's controller is poisoned"
  players:
    A: {battlefield: [3 Swamp], hand: [Relic Putrescence]}
    B: {battlefield: [Sol Ring, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Relic Putrescence, targets: [Grizzly Bears]}}
    - {by: A, cast: Relic Putrescence, targets: [Sol Ring]}
    - resolve
    - {by: B, activate: Sol Ring, ability: mana, makes: C}
    - resolve_all
    - {expect: {B: {counters: {poison: 1}}, A: {counters: {poison: 0}}}}

- name: "Stream Hopper: either colour"
  players:
    A: {battlefield: [Mountain, Stream Hopper]}
    B: {}
  script:
    - {by: A, activate: Stream Hopper}
    - resolve
    - {expect: {Stream Hopper: {has: [flying], colors: [U, R]}}}
    - {until: upkeep}
    - {expect: {Stream Hopper: {lacks: [flying]}}}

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

- name: "Natural Selection: the caster orders, and need not shuffle"
  players:
    A: {battlefield: [Forest], hand: [Natural Selection]}
    B: {library: [Grizzly Bears, Silvercoat Lion, Wind Drake, Shock]}
  script:
    - {by: A, cast: Natural Selection, targets: [B]}
    - resolve
    - {by: A, order: [Wind Drake, Grizzly Bears, Silvercoat Lion]}
    - {by: A, choose: false}
    - {expect: {B: {library_top: [Wind Drake, Grizzly Bears, Silvercoat Lion, Shock]}}}

- name: "Soul of the Harvest: for its side's other cards"
  players:
    A: {battlefield: [8 Forest, 2 Plains], hand: [Soul of the Harvest, Servo Exhibition, Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Soul of the Harvest}
    - resolve
    - {expect: {stack: 0, Soul of the Harvest: {has: [trample]}}}
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 1}}}

- name: "Wretched Camel: a Desert in the graveyard"
  players:
    A: {battlefield: [Mountain, Wretched Camel], hand: [Shock], graveyard: [Cradle of the Accursed]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Wretched Camel]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Wretched Camel: a Desert in play"
  players:
    A: {battlefield: [Mountain, Wretched Camel, Cradle of the Accursed], hand: [Shock]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Wretched Camel]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Wretched Camel: the opponent's are no use"
  players:
    A: {battlefield: [Mountain, Wretched Camel], hand: [Shock]}
    B: {battlefield: [Cradle of the Accursed], graveyard: [Cradle of the Accursed]}
  script:
    - {by: A, cast: Shock, targets: [Wretched Camel]}
    - resolve
    - {expect: {stack: 0}}

- name: "Highspire Mantis: flies and tramples"
  players:
    A: {battlefield: [Highspire Mantis]}
    B: {}
  script:
    - {expect: {Highspire Mantis: {power: 3, toughness: 3, has: [flying, trample], colors: [R, W]}}}

- name: "Corpse Cur: recovers infect"
  players:
    A: {battlefield: [4 Wastes], hand: [Corpse Cur], graveyard: [Phyrexian Juggernaut, Grizzly Bears, {card: Corpse Cur, as: other}]}
    B: {}
  script:
    - {by: A, cast: Corpse Cur}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Phyrexian Juggernaut}
    - resolve
    - {by: A, choose: true}
    - {expect: {Phyrexian Juggernaut: {zone: hand}}}
    - {until: main1, active: A}
    - {by: A, attack: [Corpse Cur]}
    - {until: main2}
    - {expect: {B: {life: 20, counters: {poison: 2}}}}

- name: "Tel-Jilad Archers: safe from artifacts"
  players:
    A: {battlefield: [2 Wastes, Phyrexian Hulk, Wind Drake, Vial of Dragonfire]}
    B: {battlefield: [Tel-Jilad Archers]}
  script:
    - {illegal: {by: A, activate: Vial of Dragonfire, targets: [Tel-Jilad Archers]}}
    - {by: A, attack: [Phyrexian Hulk, Wind Drake]}
    - {by: B, block: {Tel-Jilad Archers: Phyrexian Hulk}}
    - {until: main2}
    - {expect: {Tel-Jilad Archers: {damage: 0, has: [reach]}}}

- name: "Patron of the Valiant: only its side's that have one"
  players:
    A: {battlefield: [5 Plains, {card: Grizzly Bears, counters: {+1/+1: 2}}, Silvercoat Lion], hand: [Patron of the Valiant]}
    B: {battlefield: [{card: Wind Drake, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: Patron of the Valiant}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 3}}, Silvercoat Lion: {counters: {+1/+1: 0}}, Patron of the Valiant: {counters: {+1/+1: 0}, has: [flying]}, Wind Drake: {counters: {+1/+1: 1}}}}

- name: "Flash of Defiance: either colour, flashed back for life"
  players:
    A: {battlefield: [2 Mountain, Enormous Baloth], graveyard: [Flash of Defiance]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Flash of Defiance}
    - resolve
    - {expect: {A: {life: 17}, Flash of Defiance: {zone: exile}}}
    - {by: A, attack: [Enormous Baloth]}
    - {illegal: {by: B, block: {Grizzly Bears: Enormous Baloth}}}
    - {illegal: {by: B, block: {Silvercoat Lion: Enormous Baloth}}}
    - {by: B, block: {Wind Drake: Enormous Baloth}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Basilisk Collar: both keywords"
  players:
    A: {battlefield: [2 Wastes, Basilisk Collar, Grizzly Bears]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, activate: Basilisk Collar, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: main2}
    - {expect: {A: {life: 22}, Enormous Baloth: {zone: graveyard}}}

- name: "Fathom Fleet Cutthroat: an opponent's damaged creature"
  players:
    A: {battlefield: [4 Swamp, 3 Mountain, Tasseled Dromedary], hand: [Fathom Fleet Cutthroat, 3 Shock]}
    B: {battlefield: [Enormous Baloth, Serra Angel, Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Tasseled Dromedary]}
    - resolve
    - {by: A, cast: Shock, targets: [Enormous Baloth]}
    - resolve
    - {by: A, cast: Shock, targets: [Serra Angel]}
    - resolve
    - {by: A, cast: Fathom Fleet Cutthroat}
    - resolve
    - {illegal: {by: A, choose: Tasseled Dromedary}}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Centaur Battlemaster: its controller's spells at it"
  players:
    A: {battlefield: [2 Forest, Centaur Battlemaster, Grizzly Bears], hand: [2 Giant Growth]}
    B: {battlefield: [Forest], hand: [Ornamental Courage]}
  script:
    - {by: B, cast: Ornamental Courage, targets: [Centaur Battlemaster]}
    - resolve_all
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Centaur Battlemaster: {counters: {+1/+1: 0}}}}
    - {by: A, cast: Giant Growth, targets: [Centaur Battlemaster]}
    - resolve_all
    - {expect: {Centaur Battlemaster: {counters: {+1/+1: 3}}}}

- name: "Seismic Rupture: the ground on both sides"
  players:
    A: {battlefield: [3 Mountain, Silvercoat Lion], hand: [Seismic Rupture]}
    B: {battlefield: [Wind Drake, Enormous Baloth]}
  script:
    - {by: A, cast: Seismic Rupture}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}, Wind Drake: {zone: battlefield}, Enormous Baloth: {damage: 2}, B: {life: 20}}}

- name: "Draining Whelk: grows by the spell's mana value, with its X"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [6 Island], hand: [Draining Whelk]}
    B: {battlefield: [4 Forest], hand: [Windstorm]}
  script:
    - {by: B, cast: Windstorm, x: 3}
    - {by: A, cast: Draining Whelk}
    - resolve_all
    - {expect: {Windstorm: {zone: graveyard}, Draining Whelk: {counters: {+1/+1: 4}, has: [flying]}}}

- name: "Draining Whelk: grows though the spell cannot be countered"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [6 Island], hand: [Draining Whelk]}
    B: {battlefield: [4 Forest], hand: [Kavu Chameleon, {card: Forest, as: land}]}
  script:
    - {by: B, play: land}
    - {by: B, cast: Kavu Chameleon}
    - {by: A, cast: Draining Whelk}
    - resolve_all
    - {expect: {Kavu Chameleon: {zone: battlefield}, Draining Whelk: {counters: {+1/+1: 5}}}}

- name: "Snow-Covered Plains: a basic Plains"
  players:
    A: {battlefield: [Mountain], hand: [Snow-Covered Plains, Tasseled Dromedary, Skred]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, play: Snow-Covered Plains}
    - {by: A, cast: Tasseled Dromedary}
    - resolve
    - {by: A, cast: Skred, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Tasseled Dromedary: {zone: battlefield}, Snow-Covered Plains: {subtypes: [Plains]}, Enormous Baloth: {damage: 1}}}

- name: "Dromar, the Banisher: one colour goes home, itself too"
  players:
    A: {battlefield: [3 Island, 'Dromar, the Banisher', Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion, Wind Drake, Glorious Anthem]}
  script:
    - {expect: {'Dromar, the Banisher': {has: [flying]}}}
    - {by: A, attack: ['Dromar, the Banisher']}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: white}
    - {expect: {'Dromar, the Banisher': {zone: hand}, Silvercoat Lion: {zone: hand}, Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: battlefield}, Glorious Anthem: {zone: battlefield}}}
