- name: "Stone Haven Medic: a life for a tap"
  players:
    A: {battlefield: [Plains, Stone Haven Medic]}
    B: {}
  script:
    - {by: A, activate: Stone Haven Medic}
    - resolve
    - {expect: {A: {life: 21}, Stone Haven Medic: {tapped: true}}}

- name: "Mana Breach: the caster returns a land"
  players:
    A: {battlefield: [Mana Breach, Forest]}
    B: {battlefield: [Mountain, Island], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {illegal: {by: B, choose: Forest}}
    - {by: B, choose: Island}
    - {expect: {B: {hand: [Island]}, Forest: {zone: battlefield}}}

- name: "Showstopper: the caster's creatures shoot as they die, this turn"
  players:
    A: {battlefield: [3 Swamp, 4 Mountain, Grizzly Bears, Silvercoat Lion, Wind Drake], hand: [Showstopper, 2 Shock]}
    B: {battlefield: [Serra Angel, Enormous Baloth]}
  script:
    - {by: A, cast: Showstopper}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {by: A, choose: Serra Angel}
    - resolve
    - {expect: {Serra Angel: {damage: 2}}}
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {stack: 0}}

- name: "Showstopper: not for later arrivals or the other side"
  players:
    A: {battlefield: [3 Swamp, 6 Mountain], hand: [Showstopper, 2 Shock, Scuzzback Scrapper]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, cast: Showstopper}
    - resolve
    - {by: A, cast: Scuzzback Scrapper}
    - resolve
    - {by: A, cast: Shock, targets: [Scuzzback Scrapper]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0}}

- name: "Soul Collector: takes what it kills"
  players:
    A: {battlefield: [3 Swamp, {card: Soul Collector, face_down: true}]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, turn_up: Soul Collector}
    - {by: A, attack: [Soul Collector]}
    - {by: B, block: {Wind Drake: Soul Collector}}
    - {until: main2}
    - {expect: {Wind Drake: {zone: battlefield, controller: A, owner: B}, Soul Collector: {has: [flying]}}}

- name: "Soul Collector: even when it dies too"
  players:
    A: {battlefield: [Soul Collector]}
    B: {battlefield: [{card: Serra Angel, damage: 1}]}
  script:
    - {by: A, attack: [Soul Collector]}
    - {by: B, block: {Serra Angel: Soul Collector}}
    - {until: main2}
    - {expect: {Soul Collector: {zone: graveyard}, Serra Angel: {zone: battlefield, controller: A}}}

- name: "Soul Collector: not a card that has left the graveyard"
  players:
    A: {battlefield: [Soul Collector]}
    B: {battlefield: [Swamp, Wind Drake], hand: [Vile Rebirth]}
  script:
    - {by: A, attack: [Soul Collector]}
    - {by: B, block: {Wind Drake: Soul Collector}}
    - {until: damage}
    - {by: B, cast: Vile Rebirth, targets: [Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {zone: exile}}}

- name: "Salt Flats: tapped, and hurts only for colour"
  players:
    A: {battlefield: [{card: Salt Flats, as: one}, {card: Salt Flats, as: two}], hand: [{card: Salt Flats, as: new}]}
    B: {}
  script:
    - {by: A, play: new}
    - {by: A, activate: one, ability: mana, makes: C}
    - {expect: {new: {tapped: true}, A: {life: 20}}}
    - {illegal: {by: A, activate: two, ability: mana, makes: G}}
    - {by: A, activate: two, ability: mana, makes: B}
    - {expect: {A: {life: 19}}}

- name: "Omnath, Locus of Rage: makes Elementals and avenges its own"
  players:
    A: {battlefield: [6 Swamp, 2 Mountain, 'Omnath, Locus of Rage', Grizzly Bears], hand: [Forest, 2 Doom Blade, 2 Shock]}
    B: {battlefield: [Terrain Elemental]}
  script:
    - {by: A, cast: Shock, targets: [Terrain Elemental]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {Elemental: {power: 5, toughness: 5, colors: [R, G]}}}
    - {by: A, cast: Doom Blade, targets: [Elemental]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 17}}}
    - {by: A, cast: Doom Blade, targets: ['Omnath, Locus of Rage']}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 14}}}

- name: "Omnath, Locus of Rage: dying together gives a trigger each"
  players:
    A: {battlefield: [4 Plains, 'Omnath, Locus of Rage', Terrain Elemental], hand: [Wrath of God]}
    B: {}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: A, choose: B}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 14}}}

- name: "Regrowth: any card of the caster's"
  players:
    A: {battlefield: [2 Forest], hand: [Regrowth], graveyard: [Island]}
    B: {graveyard: [Shock]}
  script:
    - {illegal: {by: A, cast: Regrowth, targets: [Shock]}}
    - {by: A, cast: Regrowth, targets: [Island]}
    - resolve
    - {expect: {A: {hand: [Island]}}}

- name: "Exorcist: black creatures only"
  players:
    A: {battlefield: [2 Plains, Exorcist]}
    B: {battlefield: [Prakhata Club Security, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Exorcist, targets: [Grizzly Bears]}}
    - {by: A, activate: Exorcist, targets: [Prakhata Club Security]}
    - resolve
    - {expect: {Prakhata Club Security: {zone: graveyard}, Exorcist: {tapped: true}}}

- name: "Guardians' Pledge: the caster's white creatures"
  players:
    A: {battlefield: [3 Plains, Silvercoat Lion, Grizzly Bears], hand: [Guardians' Pledge]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Guardians' Pledge}
    - resolve
    - {expect: {Silvercoat Lion: {power: 4, toughness: 4}, Grizzly Bears: {power: 2, toughness: 2}, Serra Angel: {power: 4, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Ashen Rider: exiles coming and going"
  players:
    A: {battlefield: [6 Plains, 6 Swamp], hand: [Ashen Rider, Impale]}
    B: {battlefield: [Forest, Darksteel Relic]}
  script:
    - {by: A, cast: Ashen Rider}
    - resolve
    - {by: A, choose: Forest}
    - resolve
    - {expect: {Ashen Rider: {has: [flying]}}}
    - {until: main1, active: A}
    - {by: A, cast: Impale, targets: [Ashen Rider]}
    - resolve
    - {by: A, choose: Darksteel Relic}
    - resolve
    - {expect: {B: {exile: [Forest, Darksteel Relic]}, Ashen Rider: {zone: graveyard}}}

- name: "Thicket Elemental: kicked, it digs out a creature"
  players:
    A: {battlefield: [7 Forest], hand: [Thicket Elemental], library: [Shock, Island, Grizzly Bears, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, cast: Thicket Elemental, with: [kicker]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: battlefield}, Silvercoat Lion: {zone: library}, Shock: {zone: library}, A: {library_size: 23, graveyard_size: 0}}}

- name: "Thicket Elemental: unkicked, nothing triggers"
  players:
    A: {battlefield: [5 Forest], hand: [Thicket Elemental], library: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Thicket Elemental}
    - resolve
    - {expect: {stack: 0}}

- name: "Thicket Elemental: with no creature, the library is kept"
  players:
    A: {battlefield: [7 Forest], hand: [Thicket Elemental]}
    B: {}
  script:
    - {by: A, cast: Thicket Elemental, with: [kicker]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {library_size: 20, graveyard_size: 0, battlefield: [7 Forest, Thicket Elemental]}}}

- name: "Final Parting: one to hand and one to the graveyard"
  players:
    A: {battlefield: [5 Swamp], hand: [Final Parting], library: [Shock, Grizzly Bears, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, cast: Final Parting}
    - resolve
    - {by: A, choose: [Shock, Grizzly Bears]}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], graveyard: [Shock, Final Parting], library_size: 21}}}

- name: "Final Parting: must find two, and a lone card goes to the hand"
  players:
    A: {battlefield: [5 Swamp], hand: [Final Parting], library: [Shock], library_filler: 0}
    B: {}
  script:
    - {by: A, cast: Final Parting}
    - resolve
    - {expect: {A: {hand: [Shock], graveyard: [Final Parting]}}}

- name: "Final Parting: cannot find fewer than two"
  players:
    A: {battlefield: [5 Swamp], hand: [Final Parting], library: [Shock, Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Final Parting}
    - resolve
    - {illegal: {by: A, choose: [Shock]}}
    - {by: A, choose: [Shock, Grizzly Bears]}
    - {by: A, choose: Shock}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Inquisitor's Ox: needs four card types"
  players:
    A: {battlefield: [Mountain, Inquisitor's Ox], hand: [Shock], graveyard: [Phyrexian Hulk, Forest]}
    B: {}
  script:
    - {expect: {Inquisitor's Ox: {power: 2, toughness: 5, lacks: [vigilance]}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Inquisitor's Ox: {power: 3, toughness: 5, has: [vigilance]}}}

- name: "Seal of Fire: a stored shock"
  players:
    A: {battlefield: [Seal of Fire]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Seal of Fire, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Seal of Fire: {zone: graveyard}}}

- name: "Alaborn Grenadier: attacks untapped"
  players:
    A: {battlefield: [Alaborn Grenadier]}
    B: {}
  script:
    - {by: A, attack: [Alaborn Grenadier]}
    - {until: main2}
    - {expect: {Alaborn Grenadier: {tapped: false}, B: {life: 18}}}

- name: "Foster: digs when its controller's creature dies"
  players:
    A: {battlefield: [3 Mountain, Foster, Grizzly Bears], hand: [2 Shock], library: [Island, Lightning Bolt, Silvercoat Lion, Wind Drake]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, cast: Shock, targets: [Fugitive Wizard]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand: [Silvercoat Lion], graveyard: [2 Shock, Grizzly Bears, Island, Lightning Bolt], library_top: [Wind Drake]}}}

- name: "Foster: unpaid, nothing moves"
  players:
    A: {battlefield: [2 Mountain, Foster, Grizzly Bears], hand: [Shock], library: [Island, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {A: {hand_size: 0, library_top: [Island, Silvercoat Lion]}}}

- name: "Foster: with no creature, everything goes"
  players:
    A: {battlefield: [2 Mountain, Foster, Grizzly Bears], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 0, library_size: 0, graveyard_size: 22}}}

- name: "Dromad Purebred: one life however much damage"
  players:
    A: {battlefield: [Dromad Purebred]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Dromad Purebred]}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 20}}}

- name: "Dromad Purebred: two blockers at once are one trigger"
  players:
    A: {battlefield: [Dromad Purebred]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, attack: [Dromad Purebred]}
    - {by: B, block: {Grizzly Bears: Dromad Purebred, Silvercoat Lion: Dromad Purebred}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 1}}
    - resolve_all
    - {expect: {A: {life: 21}}}

- name: "Mogg Hollows: colour costs it one untap step"
  players:
    A: {battlefield: [{card: Mogg Hollows, as: one}, {card: Mogg Hollows, as: two}]}
    B: {}
  script:
    - {by: A, activate: one, ability: mana, makes: C}
    - {by: A, activate: two, ability: mana, makes: R}
    - {until: main1, active: A}
    - {expect: {one: {tapped: false}, two: {tapped: true}}}
    - {until: main1, active: A}
    - {expect: {two: {tapped: false}}}

- name: "Mogg Hollows: a new controller untaps it as usual"
  players:
    A: {battlefield: [Mogg Hollows]}
    B: {battlefield: [5 Mountain], hand: [Conquer]}
  script:
    - {by: A, activate: Mogg Hollows, ability: mana, makes: R}
    - {until: main1, active: B}
    - {by: B, cast: Conquer, targets: [Mogg Hollows]}
    - resolve
    - {expect: {Mogg Hollows: {controller: B, tapped: true}}}
    - {until: main1, active: B}
    - {expect: {Mogg Hollows: {tapped: false}}}

- name: "Elvish Fury: bought back, then spent"
  players:
    A: {battlefield: [6 Forest, Grizzly Bears], hand: [Elvish Fury]}
    B: {}
  script:
    - {by: A, cast: Elvish Fury, targets: [Grizzly Bears], with: [buyback]}
    - resolve
    - {expect: {Elvish Fury: {zone: hand}}}
    - {by: A, cast: Elvish Fury, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Elvish Fury: {zone: graveyard}, Grizzly Bears: {power: 6, toughness: 6}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Kefnet the Mindful: attacks only with a full hand"
  players:
    A: {battlefield: [4 Island, {card: Forest, tapped: true}, Kefnet the Mindful], hand: [5 Shock]}
    B: {}
  script:
    - {illegal: {by: A, attack: [Kefnet the Mindful]}}
    - {by: A, activate: Kefnet the Mindful}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Forest}
    - {expect: {A: {hand_size: 7}, Kefnet the Mindful: {has: [flying, indestructible]}}}
    - {by: A, attack: [Kefnet the Mindful]}
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Kefnet the Mindful: cannot block with six cards"
  players:
    A: {battlefield: [Grizzly Bears], hand: [7 Shock]}
    B: {battlefield: [4 Island, Kefnet the Mindful], hand: [5 Shock]}
  script:
    - {by: B, activate: Kefnet the Mindful}
    - resolve
    - {by: B, choose: false}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Kefnet the Mindful: Grizzly Bears}}}
    - {until: main2}
    - {expect: {B: {life: 18, hand_size: 6}}}
