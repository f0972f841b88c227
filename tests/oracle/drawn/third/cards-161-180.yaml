- name: "Wave of Terror: kills by its age, with no regeneration"
  players:
    A: {battlefield: [3 Wastes, Wave of Terror, Llanowar Elves]}
    B: {battlefield: [Forest, Yavimaya Hollow, Tasseled Dromedary, Grizzly Bears, Wind Drake]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: B, activate: Yavimaya Hollow, targets: [Tasseled Dromedary]}
    - resolve
    - {until: main1}
    - {expect: {Llanowar Elves: {zone: graveyard}, Tasseled Dromedary: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {until: main1}
    - {expect: {Grizzly Bears: {zone: graveyard}, Wind Drake: {zone: battlefield}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {expect: {Wave of Terror: {zone: graveyard}}}

- name: "Wave of Terror: its last age counts if it has gone"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: [2 Forest, {card: Wave of Terror, counters: {age: 2}}], hand: [Naturalize]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {until: draw}
    - {by: A, cast: Naturalize, targets: [Wave of Terror]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}}}

- name: "Conclave Equenaut: white creatures pay for white"
  players:
    A: {battlefield: [4 Forest, Silvercoat Lion, Tasseled Dromedary, Grizzly Bears], hand: [Conclave Equenaut]}
    B: {}
  script:
    - {illegal: {by: A, cast: Conclave Equenaut, pay: [Silvercoat Lion, Grizzly Bears]}}
    - {by: A, cast: Conclave Equenaut, pay: [Silvercoat Lion, Tasseled Dromedary]}
    - resolve
    - {expect: {Conclave Equenaut: {power: 3, toughness: 3, has: [flying]}}}

- name: "Kederekt Creeper: menace and deathtouch"
  players:
    A: {battlefield: [Kederekt Creeper]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Kederekt Creeper]}
    - {illegal: {by: B, block: {Enormous Baloth: Kederekt Creeper}}}
    - {until: main2}
    - {expect: {B: {life: 18}, Kederekt Creeper: {has: [deathtouch]}}}

- name: "Tolarian Academy: one for each of its side's artifacts"
  players:
    A: {battlefield: [Tolarian Academy, Darksteel Relic, Torch Gauntlet, Phyrexian Hulk], hand: [Wind Drake, Fugitive Wizard]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Wind Drake}
    - resolve
    - {illegal: {by: A, cast: Fugitive Wizard}}
    - {expect: {Wind Drake: {zone: battlefield}}}

- name: "Stonehorn Chanter: both keywords for the turn"
  players:
    A: {battlefield: [6 Plains, Stonehorn Chanter]}
    B: {}
  script:
    - {by: A, activate: Stonehorn Chanter}
    - resolve
    - {by: A, attack: [Stonehorn Chanter]}
    - {until: main2}
    - {expect: {A: {life: 24}, Stonehorn Chanter: {tapped: false}}}
    - {until: upkeep}
    - {expect: {Stonehorn Chanter: {lacks: [vigilance, lifelink]}}}

- name: "Puffer Extract: pumps and then destroys"
  players:
    A: {battlefield: [3 Wastes, Puffer Extract, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, activate: Puffer Extract, targets: [Silvercoat Lion], x: 3}}
    - {by: A, activate: Puffer Extract, targets: [Grizzly Bears], x: 3}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Puffer Extract: {zone: battlefield}}}

- name: "Call to the Feast: three Vampires"
  players:
    A: {battlefield: [2 Plains, 2 Swamp], hand: [Call to the Feast]}
    B: {}
  script:
    - {by: A, cast: Call to the Feast}
    - resolve
    - {expect: {A: {count: {Vampire: 3}}, Vampire: {power: 1, toughness: 1, colors: [W], has: [lifelink]}}}

- name: "Bloodfire Expert: prowess"
  players:
    A: {battlefield: [Forest, Bloodfire Expert], hand: [Darksteel Relic, Llanowar Elves]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {expect: {Bloodfire Expert: {power: 4, toughness: 2}}}
    - {until: upkeep}
    - {expect: {Bloodfire Expert: {power: 3, toughness: 1}}}

- name: "Izzet Keyrune: loots as a creature"
  players:
    A: {battlefield: [Island, Mountain, Izzet Keyrune], hand: [Grizzly Bears], library: [Silvercoat Lion]}
    B: {}
  script:
    - {by: A, activate: Izzet Keyrune, mana: [Island, Mountain]}
    - resolve
    - {expect: {Izzet Keyrune: {power: 2, toughness: 1, types: [Artifact, Creature], colors: [U, R], subtypes: [Elemental]}}}
    - {by: A, attack: [Izzet Keyrune]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Silvercoat Lion]}}}
    - {until: upkeep}
    - {expect: {Izzet Keyrune: {types: [Artifact], colors: []}}}

- name: "Izzet Keyrune: two colours"
  players:
    A: {battlefield: [{card: Izzet Keyrune, as: a}, {card: Izzet Keyrune, as: b}]}
    B: {}
  script:
    - {illegal: {by: A, activate: a, ability: mana, makes: G}}
    - {by: A, activate: a, ability: mana, makes: U}
    - {by: A, activate: b, ability: mana, makes: R}
    - {expect: {b: {tapped: true}}}

- name: "Korlash, Heir to Blackblade: Swamps, regeneration and grandeur"
  players:
    A: {battlefield: [2 Swamp, Mountain, {card: 'Korlash, Heir to Blackblade', as: out}], hand: [{card: 'Korlash, Heir to Blackblade', as: held}, Shock], library: [{card: Swamp, as: x}, {card: Swamp, as: y}, Forest]}
    B: {battlefield: [3 Swamp]}
  script:
    - {expect: {out: {power: 2, toughness: 2}}}
    - {by: A, activate: out, ability: 1}
    - resolve
    - {by: A, cast: Shock, targets: [out]}
    - resolve
    - {expect: {out: {zone: battlefield, tapped: true}}}
    - {illegal: {by: A, activate: out, ability: 2, pay: [Shock]}}
    - {by: A, activate: out, ability: 2, pay: [held]}
    - resolve
    - {illegal: {by: A, choose: [Forest]}}
    - {by: A, choose: [x, y]}
    - {expect: {out: {power: 4, toughness: 4}, x: {tapped: true}, held: {zone: graveyard}}}

- name: "Farhaven Elf: may fetch, tapped"
  players:
    A: {battlefield: [6 Forest], hand: [2 Farhaven Elf], library: [Plains, Stone Quarry]}
    B: {}
  script:
    - {by: A, cast: Farhaven Elf}
    - resolve
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {library_top: [Plains, Stone Quarry]}}}
    - {by: A, cast: Farhaven Elf}
    - resolve
    - resolve
    - {illegal: {by: A, choose: Stone Quarry}}
    - {by: A, choose: Plains}
    - {expect: {Plains: {zone: battlefield, tapped: true}}}

- name: "Ravenous Chupacabra: an opponent's creature only"
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears], hand: [Ravenous Chupacabra]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Ravenous Chupacabra}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Silvercoat Lion}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}}}

- name: "Attrition: nonblack only"
  players:
    A: {battlefield: [Swamp, Attrition, Grizzly Bears]}
    B: {battlefield: [Prakhata Club Security, Phyrexian Hulk]}
  script:
    - {illegal: {by: A, activate: Attrition, targets: [Prakhata Club Security]}}
    - {by: A, activate: Attrition, targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {Phyrexian Hulk: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}

- name: "Magmatic Core: divides its age among creatures"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [3 Wastes, {card: Magmatic Core, counters: {age: 2}}]}
    B: {battlefield: [Enormous Baloth, Llanowar Elves]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {until: end}
    - {illegal: {by: A, choose: [B]}}
    - {by: A, choose: [Enormous Baloth, Llanowar Elves]}
    - {by: A, choose: {Enormous Baloth: 2, Llanowar Elves: 1}}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}, Llanowar Elves: {zone: graveyard}}}

- name: "Magmatic Core: with no age, no damage"
  players:
    A: {battlefield: [Magmatic Core]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {until: end}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}}}

- name: "Strength of Isolation: by madness in the other turn"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Plains, {card: Trained Pronghorn, as: p}, Grizzly Bears], hand: [Strength of Isolation]}
    B: {battlefield: [2 Swamp], hand: [Doom Blade]}
  script:
    - {by: A, activate: p, pay: [Strength of Isolation]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 4}}}
    - {illegal: {by: B, cast: Doom Blade, targets: [Grizzly Bears]}}

- name: "Chariot of Victory: three keywords"
  players:
    A: {battlefield: [Wastes, Chariot of Victory, {card: Grizzly Bears, sick: true}]}
    B: {}
  script:
    - {by: A, activate: Chariot of Victory, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [first strike, trample, haste]}}}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Thalakos Deceiver: trades itself for a creature"
  players:
    A: {battlefield: [Thalakos Deceiver]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {expect: {Thalakos Deceiver: {has: [shadow]}}}
    - {by: A, attack: [Thalakos Deceiver]}
    - {until: blockers}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {until: upkeep}
    - {expect: {Thalakos Deceiver: {zone: graveyard}, Grizzly Bears: {controller: A}, B: {life: 20}}}

- name: "Thalakos Deceiver: nothing if it died first"
  players:
    A: {battlefield: [Thalakos Deceiver]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, attack: [Thalakos Deceiver]}
    - {until: blockers}
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Shock, targets: [Thalakos Deceiver]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: B}}}

- name: "Mage il-Vec: needs a card"
  players:
    A: {battlefield: [{card: Mage il-Vec, as: a}, {card: Mage il-Vec, as: b}], hand: [Forest]}
    B: {}
  script:
    - {by: A, activate: a, targets: [B]}
    - resolve
    - {expect: {B: {life: 19}, Forest: {zone: graveyard}}}
    - {illegal: {by: A, activate: b, targets: [B]}}

- name: "Divine Light: its side's creatures, even later ones"
  players:
    A: {battlefield: [Plains, 2 Forest], hand: [Divine Light, Grizzly Bears]}
    B: {battlefield: [4 Mountain, Silvercoat Lion], hand: [4 Shock]}
  script:
    - {by: A, cast: Divine Light}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Silvercoat Lion]}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Silvercoat Lion: {zone: graveyard}, A: {life: 18}}}
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Mask of Memory: two for one"
  players:
    A: {battlefield: [Wastes, Mask of Memory, Grizzly Bears], library: [Silvercoat Lion, Wind Drake]}
    B: {}
  script:
    - {by: A, activate: Mask of Memory, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Silvercoat Lion}
    - {expect: {A: {hand: [Wind Drake], graveyard: [Silvercoat Lion]}}}

- name: "Mask of Memory: or neither"
  players:
    A: {battlefield: [{card: Mask of Memory, attached_to: Grizzly Bears}, Grizzly Bears], hand: [Forest]}
    B: {}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {hand: [Forest]}}}
