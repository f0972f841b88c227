- name: "Crypt Rats: a Fertile Ground's mana can be black, a Wild Growth's cannot"
  players:
    A: {battlefield: [Crypt Rats, Swamp, {card: Fertile Ground, attached_to: Swamp}, {card: Wild Growth, attached_to: Swamp}]}
  script:
    - {illegal: {by: A, activate: Crypt Rats, x: 3}}
    - {by: A, activate: Crypt Rats, x: 2}
    - resolve
    - {expect: {B: {life: 18}}}

- name: "Kaervek's Torch: a replicated spell pays the tax once"
  players:
    A: {battlefield: [3 Mountain, Goblin Anarchomancer], hand: [Kaervek's Torch]}
    B: {battlefield: [5 Island], hand: [Lose Focus]}
  script:
    - {by: A, cast: Kaervek's Torch, x: 3, targets: [B]}
    - {illegal: {by: B, cast: Lose Focus, with: [replicate, replicate], targets: [Kaervek's Torch]}}
    - {by: B, cast: Lose Focus, with: [replicate], targets: [Kaervek's Torch]}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - {expect: {B: {life: 20}, Kaervek's Torch: {zone: graveyard}}}

- name: "Kaervek's Torch: taxes its own controller's spells, but no ability"
  players:
    A: {battlefield: [3 Mountain, Plains], hand: [Kaervek's Torch, Hallow]}
    B: {battlefield: [Cursecatcher]}
  script:
    - {by: A, cast: Kaervek's Torch, x: 1, targets: [B], mana: [2 Mountain]}
    - {illegal: {by: A, cast: Hallow, targets: [Kaervek's Torch]}}
    - {by: B, activate: Cursecatcher, targets: [Kaervek's Torch]}
    - {expect: {stack: 2}}

- name: "Hallow: stops the damage of a creature spell's arrival"
  players:
    A: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
    B: {battlefield: [Plains, Grizzly Bears], hand: [Hallow]}
  script:
    - {by: A, cast: Flametongue Kavu}
    - {by: B, cast: Hallow, targets: [Flametongue Kavu]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {B: {life: 24}, Grizzly Bears: {damage: 0}}}

- name: "Hallow: covers a creature sacrificed for its own damage"
  players:
    A: {battlefield: [Mountain], hand: [Mogg Fanatic]}
    B: {battlefield: [Plains], hand: [Hallow]}
  script:
    - {by: A, cast: Mogg Fanatic}
    - {by: B, cast: Hallow, targets: [Mogg Fanatic]}
    - resolve_all
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 21}}}

- name: "Hallow: the player hit may have the damage doubled first"
  players:
    A: {battlefield: [Mountain, Furnace of Rath], hand: [Shock]}
    B: {battlefield: [Plains], hand: [Hallow]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Hallow, targets: [Shock]}
    - resolve_all
    - {by: B, order: [Furnace of Rath, Hallow]}
    - {expect: {B: {life: 24}}}

- name: "Hallow: a flickered creature is no longer covered"
  players:
    A: {battlefield: [Mountain, Plains], hand: [Mogg Fanatic, Cloudshift]}
    B: {battlefield: [Plains], hand: [Hallow]}
  script:
    - {by: A, cast: Mogg Fanatic}
    - {by: B, cast: Hallow, targets: [Mogg Fanatic]}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: [Mogg Fanatic]}
    - resolve
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "Lunarch Veteran: the Phantom has the front's mana value, its copy none, and both are exiled"
  players:
    A: {battlefield: [2 Plains, 4 Island, {card: Ratchet Bomb, counters: {charge: 1}}, Mountain], graveyard: [Lunarch Veteran], hand: [Clone, Shock]}
  script:
    - {by: A, cast: Lunarch Veteran, mana: [2 Plains]}
    - resolve
    - {by: A, cast: Clone, mana: [4 Island]}
    - resolve
    - {by: A, choose: Lunarch Veteran}
    - {by: A, activate: Ratchet Bomb, ability: 2}
    - resolve_all
    - {expect: {A: {life: 21, exile: [Lunarch Veteran]}, Clone: {zone: battlefield, name: Luminous Phantom}}}
    - {by: A, cast: Shock, targets: [Clone]}
    - resolve_all
    - {expect: {Clone: {zone: exile}}}

- name: "Lunarch Veteran: a Phantom that has lost its abilities goes to the graveyard"
  players:
    A: {battlefield: [2 Plains, 2 Island, Mountain], graveyard: [Lunarch Veteran], hand: [Turn to Frog, Shock]}
  script:
    - {by: A, cast: Lunarch Veteran, mana: [2 Plains]}
    - resolve
    - {by: A, cast: Turn to Frog, targets: [Lunarch Veteran]}
    - resolve
    - {by: A, cast: Shock, targets: [Lunarch Veteran]}
    - resolve
    - {expect: {Lunarch Veteran: {zone: graveyard}}}

- name: "Boulderbranch Golem: a prototype's mana value is four"
  players:
    A: {battlefield: [4 Forest, {card: Ratchet Bomb, counters: {charge: 4}}], hand: [Boulderbranch Golem]}
  script:
    - {by: A, cast: Boulderbranch Golem, with: [prototype]}
    - resolve_all
    - {by: A, activate: Ratchet Bomb, ability: 2}
    - resolve
    - {expect: {Boulderbranch Golem: {zone: graveyard}}}

- name: "Nyxborn Hydra: falls off a host that gains protection from green"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears, Mother of Runes], hand: [Nyxborn Hydra]}
  script:
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Mother of Runes, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: green}
    - {expect: {Grizzly Bears: {power: 2}, Nyxborn Hydra: {attached_to: null, power: 1, toughness: 2}}}

- name: "Nyxborn Hydra: a creature when its host's owner leaves, and able to attack if it is not new"
  format: free-for-all
  players:
    A: {battlefield: [3 Forest], hand: [Nyxborn Hydra]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 1, targets: [Grizzly Bears]}
    - resolve
    - {until: upkeep, active: A}
    - {by: B, concede: true}
    - {by: A, attack: [Nyxborn Hydra]}
    - {until: main2}
    - {expect: {C: {life: 19}}}

- name: "Elite Interceptor: its spell is taxed and countered as a sorcery"
  players:
    A: {battlefield: [3 Plains], hand: [Elite Interceptor, Plains]}
    B: {battlefield: [3 Island, {card: "Thalia, Guardian of Thraben", as: thalia}], hand: [Negate]}
  script:
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {illegal: {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [thalia]}}
    - {by: A, play: Plains}
    - {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [thalia]}
    - {by: B, cast: Negate, targets: [Rejoinder]}
    - resolve_all
    - {expect: {A: {hand: [], graveyard: []}, Elite Interceptor: {zone: battlefield, prepared: false}}}

- name: "Elite Interceptor: no spell while phased out, and prepared when it is back"
  players:
    A: {battlefield: [5 Plains, 3 Swamp], hand: [Elite Interceptor, Oubliette, Disenchant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {by: A, cast: Oubliette, mana: [3 Swamp]}
    - resolve
    - {by: A, choose: Elite Interceptor}
    - resolve
    - {illegal: {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}}
    - {by: A, cast: Disenchant, targets: [Oubliette]}
    - resolve
    - {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}
    - {expect: {stack: 1}}

- name: "Oubliette: phasing out is not leaving the battlefield"
  players:
    A: {battlefield: [3 Swamp, Pegasus Guardian, Nested Shambler], hand: [Oubliette]}
  script:
    - {by: A, cast: Oubliette}
    - resolve
    - {by: A, choose: Nested Shambler}
    - {until: end}
    - {expect: {stack: 0, A: {count: {Squirrel: 0}}}}

- name: "Oubliette: a creature stolen for the turn comes back to its owner"
  players:
    A: {battlefield: [3 Swamp, 3 Mountain], hand: [Oubliette, Act of Treason]}
    B: {battlefield: [Grizzly Bears, 2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Act of Treason, targets: [Grizzly Bears], mana: [3 Mountain]}
    - resolve
    - {by: A, cast: Oubliette}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, cast: Naturalize, targets: [Oubliette]}
    - resolve
    - {expect: {Grizzly Bears: {controller: B, phased_out: false, tapped: true}}}

- name: "Highway Robbery: with an empty hand only a land can pay"
  players:
    A: {battlefield: [2 Mountain], hand: [Highway Robbery]}
  script:
    - {by: A, cast: Highway Robbery}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 2, battlefield: [Mountain]}}}

- name: "Highway Robbery: a discard that is exiled still draws, and plotting is for a main phase"
  start: {step: upkeep}
  players:
    A: {battlefield: [2 Mountain, Rest in Peace], hand: [Highway Robbery, Shock]}
  script:
    - {illegal: {by: A, activate: Highway Robbery, ability: plot}}
    - {until: main1}
    - {by: A, cast: Highway Robbery}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Shock}
    - {expect: {A: {hand_size: 3, exile: [Shock, Highway Robbery]}}}

- name: "Moon-Circuit Hacker: attacks whom the returned creature did, and a planeswalker gives no card"
  format: free-for-all
  players:
    A: {battlefield: [Island, Grizzly Bears], hand: [Moon-Circuit Hacker]}
    C: {battlefield: [Jace Beleren]}
  script:
    - {by: A, attack: {Grizzly Bears: Jace Beleren}}
    - {until: blockers}
    - {by: A, activate: Moon-Circuit Hacker, ability: ninjutsu, pay: [Grizzly Bears]}
    - {until: main2}
    - {expect: {Jace Beleren: {counters: {loyalty: 1}}, A: {hand_size: 1}, B: {life: 20}, C: {life: 20}}}

- name: "Moon-Circuit Hacker: swapped in after first-strike damage, it hits too"
  players:
    A: {battlefield: [Island, Youthful Knight], hand: [Moon-Circuit Hacker]}
  script:
    - {by: A, attack: [Youthful Knight]}
    - {until: first_damage}
    - {by: A, activate: Moon-Circuit Hacker, ability: ninjutsu, pay: [Youthful Knight]}
    - {until: damage}
    - {expect: {stack: 1, B: {life: 16}}}

- name: "Moon-Circuit Hacker: flickered with its trigger waiting, the old one still discards"
  players:
    A: {battlefield: [Moon-Circuit Hacker, Plains], hand: [Cloudshift]}
  script:
    - {by: A, attack: [Moon-Circuit Hacker]}
    - {until: damage}
    - {by: A, cast: Cloudshift, targets: [Moon-Circuit Hacker]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand: [], graveyard: [Cloudshift, Wastes]}}}

- name: "Goliath Paladin: killing the holder in combat is one venture"
  format: free-for-all
  players:
    A: {life: 2, battlefield: [5 Plains], hand: [Goliath Paladin], library: [Forest]}
    B: {battlefield: [Wind Drake], library: [Swamp, Island]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: B, attack: {Wind Drake: A}}
    - {until: damage}
    - resolve_all
    - {by: B, choose: Island}
    - {expect: {stack: 0, B: {designations: [the initiative], room: Secret Entrance}}}

- name: "Goliath Paladin: the upkeep's venture happens though the initiative has moved"
  players:
    A: {battlefield: [5 Plains], hand: [Goliath Paladin], library: [Forest]}
    B: {battlefield: [Plains, {card: Goliath Paladin, as: theirs}], hand: [Cloudshift], library: [Swamp, Island]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {until: upkeep, active: A}
    - {by: B, cast: Cloudshift, targets: [theirs]}
    - resolve_all
    - {by: B, choose: Island}
    - resolve_all
    - {by: A, choose: Lost Well}
    - {expect: {A: {designations: [], room: Lost Well}, B: {designations: [the initiative]}}}

- name: "Sleep of the Dead: follows the creature to a new controller's untap step"
  players:
    A: {battlefield: [5 Island], hand: [Sleep of the Dead, Control Magic]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sleep of the Dead, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Control Magic, targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: A}
    - {expect: {Grizzly Bears: {tapped: true}}}

- name: "Cry of Contrition: exiled in place of the graveyard, it haunts nothing"
  players:
    A: {battlefield: [Swamp, Rest in Peace], hand: [Cry of Contrition]}
    B: {battlefield: [Grizzly Bears], hand: [2 Forest]}
  script:
    - {by: A, cast: Cry of Contrition, targets: [B]}
    - resolve
    - {expect: {stack: 0, B: {hand_size: 1}}}

- name: "Cry of Contrition: haunts a token into a later turn, and a discarded one haunts nothing"
  players:
    A: {battlefield: [2 Swamp, Plains], hand: [2 Cry of Contrition], graveyard: [{card: Sacred Cat, as: dead}]}
    B: {battlefield: [2 Mountain], hand: [Pyroclasm], library: [Forest]}
  script:
    - {by: A, activate: dead, ability: embalm}
    - resolve
    - {by: A, cast: Cry of Contrition, targets: [A]}
    - resolve_all
    - {expect: {A: {hand: [], exile: [Sacred Cat, Cry of Contrition], graveyard: [Cry of Contrition]}}}
    - {until: main1, active: B}
    - {by: B, cast: Pyroclasm}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {stack: 0, B: {hand: []}}}

- name: "Sazacap's Brew: countered, it gives no Fish"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Sazacap's Brew, Forest]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Sazacap's Brew, with: [gift], targets: [A, Grizzly Bears], pay: [Forest]}
    - {by: B, cast: Counterspell, targets: [Sazacap's Brew]}
    - resolve_all
    - {expect: {A: {hand: []}, B: {count: {Fish: 0}}}}

- name: "Monstrous Emergence: a revealed card's changing power is read on resolution"
  players:
    A: {battlefield: [2 Forest, Mountain], hand: [Monstrous Emergence, Maro, Shock, Island]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Monstrous Emergence, targets: [Enormous Baloth], pay: [Maro]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 2}}}

- name: "Monstrous Emergence: a revealed card that has left the hand still counts"
  players:
    A: {battlefield: [2 Forest, Putrid Imp], hand: [Monstrous Emergence, Hill Giant]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Monstrous Emergence, targets: [Enormous Baloth], pay: [Hill Giant]}
    - {by: A, activate: Putrid Imp, pay: [Hill Giant]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 3}}}

- name: "Cruel Alliance: a creature cannot both make mana and team up"
  players:
    A: {battlefield: [2 Swamp, Llanowar Elves, Mogg Fanatic], hand: [Cruel Alliance, Swamp]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Cruel Alliance, with: [teamwork], targets: [Hill Giant]}}
    - {by: A, play: Swamp}
    - {by: A, cast: Cruel Alliance, with: [teamwork], pay: [Llanowar Elves, Mogg Fanatic], targets: [Hill Giant]}
    - resolve
    - {expect: {A: {life: 23}}}

- name: "Cruel Alliance: more creatures than are needed may tap, the target among them"
  players:
    A: {battlefield: [3 Swamp, Grizzly Bears, Hill Giant], hand: [Cruel Alliance]}
  script:
    - {by: A, cast: Cruel Alliance, with: [teamwork], pay: [Grizzly Bears, Hill Giant], targets: [Hill Giant]}
    - resolve
    - {expect: {A: {life: 23, exile: [Hill Giant]}, Grizzly Bears: {tapped: true}}}

- name: "First Day of Class: a token grows, and an empty hand draws nothing"
  players:
    A: {battlefield: [2 Mountain, 2 Plains], hand: [First Day of Class], graveyard: [Sacred Cat]}
  script:
    - {by: A, cast: First Day of Class, mana: [2 Mountain]}
    - resolve
    - {by: A, activate: Sacred Cat, ability: embalm}
    - resolve_all
    - {by: A, attack: [Sacred Cat]}
    - {until: main2}
    - {expect: {A: {life: 22, hand: []}, B: {life: 18}}}

- name: "Tangle: holds an attacker with vigilance that is tapped later"
  players:
    A: {battlefield: [Serra Angel]}
    B: {battlefield: [3 Forest, Icy Manipulator], hand: [Tangle]}
  script:
    - {by: A, attack: [Serra Angel]}
    - {by: B, cast: Tangle}
    - {until: end}
    - {by: B, activate: Icy Manipulator, targets: [Serra Angel]}
    - {until: upkeep, active: A}
    - {expect: {Serra Angel: {tapped: true}}}

- name: "Arcane Denial: the countered player has left, and its caster still draws"
  format: free-for-all
  players:
    A: {battlefield: [2 Island], hand: [Arcane Denial]}
    C: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: C, cast: Shock, targets: [A]}
    - {by: A, cast: Arcane Denial, targets: [Shock]}
    - resolve_all
    - {by: C, concede: true}
    - {until: main1, active: B}
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}}}

- name: "Curse of the Pierced Heart: once in a shared upkeep"
  format: two-headed-giant
  players:
    A: {battlefield: [{card: Curse of the Pierced Heart, attached_to: D}]}
    C: {battlefield: [Jace Beleren]}
  script:
    - {until: main1, active: C}
    - {expect: {D: {life: 29}, Jace Beleren: {counters: {loyalty: 3}}}}

- name: "Manor Gate: a colour is chosen when an effect puts it onto the battlefield"
  players:
    A: {battlefield: [2 Forest, Amulet of Vigor], hand: [Crop Rotation, Shock], library: [Manor Gate]}
  script:
    - {by: A, cast: Crop Rotation, pay: [Forest]}
    - resolve
    - {by: A, choose: Manor Gate}
    - {by: A, choose: red}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {stack: 1}}

- name: "Tithing Blade: a token can be the material, and a stifled craft stays exiled"
  players:
    A: {battlefield: [5 Swamp, Plains, Tithing Blade], graveyard: [{card: Sacred Cat, as: dead}]}
    B: {battlefield: [Island], hand: [Stifle]}
  script:
    - {by: A, activate: dead, ability: embalm}
    - resolve
    - {by: A, activate: Tithing Blade}
    - {by: B, cast: Stifle, targets: [Tithing Blade]}
    - resolve_all
    - {expect: {A: {battlefield: [5 Swamp, Plains], exile: [Sacred Cat, Tithing Blade]}}}

- name: "Martyr of Sands: the life is fixed though the shown card leaves the hand"
  players:
    A: {battlefield: [Wastes, Martyr of Sands, Putrid Imp], hand: [Lightning Helix]}
  script:
    - {by: A, activate: Martyr of Sands, pay: [Lightning Helix]}
    - {by: A, activate: Putrid Imp, pay: [Lightning Helix]}
    - resolve_all
    - {expect: {A: {life: 23}}}

- name: "Arcane Denial: the number of cards is answered with that number"
  players:
    A: {battlefield: [Mountain], hand: [Shock]}
    B: {battlefield: [2 Island], hand: [Arcane Denial]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Arcane Denial, targets: [Shock]}
    - {until: upkeep}
    - resolve_all
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Martyr of Sands: X is announced"
  players:
    A: {battlefield: [Wastes, Martyr of Sands], hand: [Serra Angel, Pacifism]}
  script:
    - {by: A, activate: Martyr of Sands, x: 2, pay: [Serra Angel, Pacifism]}
    - resolve
    - {expect: {A: {life: 26}}}

- name: "Tithing Blade: craft is named by its keyword"
  players:
    A: {battlefield: [5 Swamp, Tithing Blade], graveyard: [Silvercoat Lion]}
  script:
    - {by: A, activate: Tithing Blade, ability: craft, pay: [Silvercoat Lion]}
    - resolve
    - {expect: {Tithing Blade: {name: Consuming Sepulcher}}}

- name: "Elite Interceptor: its spell is cast by its own name"
  players:
    A: {battlefield: [3 Plains], hand: [Elite Interceptor]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {by: A, cast: Rejoinder, targets: [Grizzly Bears]}
    - {expect: {stack: 1}}
