- name: "Riverchurn Monument: each mills by their own graveyard, once"
  players:
    A: {graveyard: [Forest], battlefield: [Riverchurn Monument, 5 Island]}
    B: {graveyard: [3 Mountain]}
  script:
    - {by: A, activate: Riverchurn Monument, ability: 1, targets: [B]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: Riverchurn Monument, ability: 2, targets: [A, B]}
    - resolve_all
    - {expect: {A: {graveyard_size: 2}, B: {graveyard_size: 10}}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Riverchurn Monument, ability: 2, targets: [B]}}

- name: "Approach of the Second Sun: the second one wins, in a later turn"
  players:
    A: {hand: [2 Approach of the Second Sun], battlefield: [7 Plains]}
  script:
    - {by: A, cast: Approach of the Second Sun}
    - resolve_all
    - {expect: {A: {life: 27, won: false, library_top: [6 Wastes, Approach of the Second Sun]}}}
    - {until: main1, active: A}
    - {by: A, cast: Approach of the Second Sun}
    - resolve_all
    - {expect: {A: {won: true}}}

- name: "Approach of the Second Sun: one that was countered counts"
  players:
    A: {hand: [2 Approach of the Second Sun], battlefield: [14 Plains]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Approach of the Second Sun}
    - {by: B, cast: Counterspell, targets: [Approach of the Second Sun]}
    - resolve_all
    - {by: A, cast: Approach of the Second Sun}
    - resolve_all
    - {expect: {A: {won: true}}}

- name: "Springheart Nantuko: copies what it is bestowed on"
  players:
    A: {hand: [Springheart Nantuko, Forest], battlefield: [4 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Springheart Nantuko, with: [bestow], targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {power: 3}, A: {count: {Grizzly Bears: 2, Insect: 0}}}}

- name: "Springheart Nantuko: otherwise an Insect"
  players:
    A: {hand: [Forest], battlefield: [Springheart Nantuko, 2 Forest]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {A: {battlefield: [Springheart Nantuko, 3 Forest, Insect]}}}

- name: "Rakdos Charm: each creature hits its own controller"
  players:
    A: {hand: [Rakdos Charm], battlefield: [Swamp, Mountain, Vampire Nighthawk]}
    B: {battlefield: [3 Grizzly Bears]}
  script:
    - {by: A, cast: Rakdos Charm, modes: [3]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 17}}}

- name: "Rakdos Charm: its other modes"
  players:
    A: {hand: [2 Rakdos Charm], battlefield: [2 Swamp, 2 Mountain]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Rakdos Charm, modes: [2], targets: [Ornithopter]}
    - resolve_all
    - {by: A, cast: Rakdos Charm, modes: [1], targets: [B]}
    - resolve_all
    - {expect: {Ornithopter: {zone: exile}}}

- name: "Indomitable Creativity: one card for each that is destroyed"
  players:
    A: {hand: [Indomitable Creativity], battlefield: [7 Mountain, 2 Llanowar Elves, Darksteel Relic], library: [Forest, Craw Wurm, Shock, Hill Giant, Wind Drake]}
    B: {battlefield: [Grizzly Bears], library: [Mountain, Ornithopter]}
  script:
    - {by: A, cast: Indomitable Creativity, x: 4, targets: [2 Llanowar Elves, Darksteel Relic, Grizzly Bears]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}, Hill Giant: {zone: battlefield}, Wind Drake: {zone: library}, Ornithopter: {zone: battlefield, controller: B}}}

- name: "Plunge into Darkness: both modes"
  players:
    A: {hand: [Plunge into Darkness], battlefield: [3 Swamp, Grizzly Bears], library: [Forest, Hill Giant, Mountain]}
  script:
    - {by: A, cast: Plunge into Darkness, modes: [1, 2], with: [entwine]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, choose: 3}
    - {by: A, choose: Hill Giant}
    - {expect: {A: {life: 20, hand: [Hill Giant], exile: [Forest, Mountain]}, Grizzly Bears: {zone: graveyard}}}

- name: "Chandra, Awakened Inferno: an emblem for the opponent"
  players:
    A: {hand: ["Chandra, Awakened Inferno"], battlefield: [6 Mountain]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: "Chandra, Awakened Inferno"}
    - {by: B, cast: Counterspell, targets: ["Chandra, Awakened Inferno"]}
    - resolve_all
    - {by: A, activate: "Chandra, Awakened Inferno", ability: 1}
    - resolve_all
    - {until: main1, active: A}
    - {expect: {A: {life: 20}, B: {life: 19}}}

- name: "Chandra, Awakened Inferno: sweeps, and exiles"
  players:
    A: {battlefield: ["Chandra, Awakened Inferno"]}
    B: {battlefield: [Grizzly Bears, Terrain Elemental, {card: Craw Wurm, counters: {-1/-1: 2}, as: small}]}
  script:
    - {by: A, activate: "Chandra, Awakened Inferno", ability: 3, x: 2, targets: [small]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: "Chandra, Awakened Inferno", ability: 2}
    - resolve_all
    - {expect: {small: {zone: exile}, B: {graveyard: [Grizzly Bears]}, Terrain Elemental: {damage: 0}}}

- name: "Surge of Salvation: hexproof, and a shield from red"
  players:
    A: {hand: [Surge of Salvation], battlefield: [Plains, Grizzly Bears]}
    B: {hand: [Pyroclasm, Shock], battlefield: [3 Mountain]}
  script:
    - {until: main1, active: B}
    - {by: A, cast: Surge of Salvation}
    - resolve_all
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {illegal: {by: B, cast: Shock, targets: [Grizzly Bears]}}
    - {by: B, cast: Pyroclasm}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}}}

- name: "Sylvan Library: pays for one and puts one back"
  start: {step: upkeep}
  players:
    A: {hand: [Mountain], battlefield: [Sylvan Library], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {until: draw}
    - resolve_all
    - {by: A, choose: true}
    - {illegal: {by: A, choose: [Mountain, Grizzly Bears]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {by: A, choose: true}
    - {by: A, choose: false}
    - {expect: {A: {life: 16, hand: [Mountain, Grizzly Bears, Craw Wurm], library_top: [Hill Giant]}}}

- name: "Winnowing: each keeps those like the one chosen"
  players:
    A: {hand: [Winnowing], battlefield: [6 Plains, 2 Grizzly Bears, Hill Giant]}
    B: {battlefield: [2 Craw Wurm, Llanowar Elves]}
  script:
    - {by: A, cast: Winnowing, pay: []}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Llanowar Elves}
    - {expect: {A: {count: {Grizzly Bears: 2}, graveyard: [Hill Giant, Winnowing]}, B: {battlefield: [Llanowar Elves]}}}

- name: "Mathemagics: two to the third"
  players:
    A: {hand: [Mathemagics], battlefield: [8 Island]}
  script:
    - {by: A, cast: Mathemagics, x: 3, targets: [B]}
    - resolve_all
    - {expect: {B: {hand_size: 8}}}

- name: "Krenko's Buzzcrusher: a land of each, and a search for each"
  players:
    A: {hand: [Krenko's Buzzcrusher], battlefield: [4 Mountain, Evolving Wilds], library: [Island]}
    B: {battlefield: [Evolving Wilds], library: [Forest]}
  script:
    - {by: A, cast: Krenko's Buzzcrusher}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, choose: Evolving Wilds}
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - {expect: {Forest: {tapped: true}, B: {graveyard: [Evolving Wilds]}, Island: {zone: library}, Krenko's Buzzcrusher: {has: [flying, trample]}}}

- name: "Firemind's Foresight: one of each value"
  players:
    A: {hand: [Firemind's Foresight], battlefield: [6 Island, Mountain], library: [Shock, Counterspell, Murder]}
  script:
    - {by: A, cast: Firemind's Foresight}
    - resolve_all
    - {by: A, choose: Murder}
    - {by: A, choose: Counterspell}
    - {by: A, choose: Shock}
    - {expect: {A: {hand_size: 3}}}

- name: "Flare of Fortitude: life stays as it is"
  players:
    A: {hand: [Flare of Fortitude, Angel's Mercy], battlefield: [Savannah Lions, Grizzly Bears, 4 Plains]}
    B: {hand: [Shock], battlefield: [Mountain, Hill Giant]}
  script:
    - {until: main1, active: B}
    - {by: A, cast: Flare of Fortitude, with: [instead of its mana cost], pay: [Savannah Lions]}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Angel's Mercy}
    - resolve_all
    - {by: B, attack: [Hill Giant]}
    - {until: main2}
    - {expect: {A: {life: 20}, Grizzly Bears: {has: [hexproof, indestructible]}}}

- name: "Tibalt's Trickery: counters, mills and digs"
  players:
    A: {hand: [Tibalt's Trickery, Ornithopter], battlefield: [2 Mountain], library: [3 Forest, Ornithopter, Craw Wurm]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: A, cast: Tibalt's Trickery, targets: [Ornithopter]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}, A: {count: {Ornithopter: 0}, exile: []}}}

- name: "Palace Jailer: until an opponent takes the crown"
  players:
    A: {hand: [Palace Jailer, Shock], battlefield: [4 Plains, Mountain]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Palace Jailer}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {by: A, cast: Shock, targets: [Palace Jailer]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, A: {designations: [the monarch]}}}
    - {by: B, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Zabaz, the Glimmerwasp: one more by modular only"
  players:
    A: {hand: ["Zabaz, the Glimmerwasp", Burst of Strength], battlefield: [Mountain, Plains, Forest, Island, {card: Arcbound Worker, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: "Zabaz, the Glimmerwasp", mana: [Island]}
    - resolve_all
    - {by: A, activate: "Zabaz, the Glimmerwasp", ability: 1, targets: [Arcbound Worker]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Burst of Strength, targets: ["Zabaz, the Glimmerwasp"]}
    - resolve_all
    - {by: A, activate: "Zabaz, the Glimmerwasp", ability: 2}
    - resolve_all
    - {expect: {"Zabaz, the Glimmerwasp": {power: 4, has: [flying]}}}

- name: "Zabaz, the Glimmerwasp: passes its own on"
  players:
    A: {battlefield: [{card: "Zabaz, the Glimmerwasp", counters: {+1/+1: 1}}, Ornithopter, Mountain]}
  script:
    - {by: A, activate: "Zabaz, the Glimmerwasp", ability: 1, targets: ["Zabaz, the Glimmerwasp"]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Ornithopter: {power: 1}}}

- name: "Professor Onyx: seven demands"
  players:
    A: {battlefield: [{card: Professor Onyx, counters: {loyalty: 8}}]}
    B: {hand: [Forest]}
  script:
    - {by: A, activate: Professor Onyx, ability: 3}
    - resolve_all
    - {by: B, choose: Forest}
    - {expect: {B: {life: 2, graveyard: [Forest]}}}

- name: "Professor Onyx: drains, digs and takes the largest"
  players:
    A: {hand: [Shock], battlefield: [Professor Onyx, Mountain], library: [Grizzly Bears, Forest, Island]}
    B: {battlefield: [Craw Wurm, Llanowar Elves]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Professor Onyx, ability: 1}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {life: 21, hand: [Grizzly Bears], graveyard_size: 3}, B: {life: 16}}}
    - {until: main1, active: A}
    - {by: A, activate: Professor Onyx, ability: 2}
    - resolve_all
    - {expect: {B: {battlefield: [Llanowar Elves]}}}

- name: "Turnabout: untaps lands, or taps creatures"
  players:
    A: {hand: [2 Turnabout], battlefield: [4 Island]}
    B: {battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Turnabout, targets: [A]}
    - resolve_all
    - {by: A, choose: land}
    - {by: A, choose: 2}
    - {by: A, cast: Turnabout, targets: [B]}
    - resolve_all
    - {by: A, choose: creature}
    - {by: A, choose: 1}
    - {expect: {Grizzly Bears: {tapped: true}, Forest: {tapped: false}}}

- name: "Quag Feast: counts what it mills"
  players:
    A: {hand: [2 Quag Feast], battlefield: [4 Swamp]}
    B: {battlefield: [Grizzly Bears, Craw Wurm]}
  script:
    - {by: A, cast: Quag Feast, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Quag Feast, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {B: {battlefield: [Craw Wurm]}}}

- name: "Specter's Shriek: a nonblack card costs one of yours"
  players:
    A: {hand: [Specter's Shriek, Forest], battlefield: [Swamp]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Specter's Shriek, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: exile}, Forest: {zone: exile}}}

- name: "Specter's Shriek: a black one does not"
  players:
    A: {hand: [Specter's Shriek, Forest], battlefield: [Swamp]}
    B: {hand: [Murder]}
  script:
    - {by: A, cast: Specter's Shriek, targets: [B]}
    - resolve_all
    - {by: A, choose: Murder}
    - {expect: {Murder: {zone: exile}, Forest: {zone: hand}}}

- name: "Seeds of Innocence: life by mana value"
  players:
    A: {hand: [Seeds of Innocence], battlefield: [3 Forest, Sol Ring]}
    B: {battlefield: [Juggernaut]}
  script:
    - {by: A, cast: Seeds of Innocence}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 24, graveyard: [Juggernaut]}}}

- name: "Maddening Hex: moves on after the roll"
  format: free-for-all
  players:
    A: {battlefield: [{card: Maddening Hex, attached_to: B}]}
    B: {life: 1, hand: [Shock], battlefield: [Mountain]}
    C: {life: 20}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {B: {lost: true}, Maddening Hex: {attached_to: C}}}

- name: "Repulsive Mutation: counters by the greatest power"
  players:
    A: {hand: [Repulsive Mutation], battlefield: [2 Forest, Island, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [3 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Repulsive Mutation, x: 1, targets: [Grizzly Bears, Shock]}
    - resolve_all
    - {expect: {A: {life: 20}, Grizzly Bears: {power: 3}}}

- name: "Rottenmouth Viper: once for each counter"
  players:
    A: {hand: [Rottenmouth Viper], battlefield: [5 Swamp, Ornithopter]}
    B: {hand: [Forest]}
  script:
    - {by: A, cast: Rottenmouth Viper, pay: [Ornithopter]}
    - resolve_all
    - {by: B, choose: Forest}
    - {until: main1, active: A}
    - {by: A, attack: [Rottenmouth Viper]}
    - resolve_all
    - {by: B, choose: []}
    - {by: B, choose: []}
    - {expect: {B: {life: 12}}}

- name: "The Last Agni Kai: mana for the excess, which lasts"
  players:
    A: {hand: [The Last Agni Kai], battlefield: [2 Mountain, Craw Wurm]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: The Last Agni Kai, targets: [Craw Wurm, Grizzly Bears]}
    - resolve_all
    - {until: end}
    - {expect: {A: {mana: 4}, Craw Wurm: {damage: 2}}}

- name: "Singularity Rupture: sweeps, and mills half"
  players:
    A: {hand: [Singularity Rupture], battlefield: [3 Island, 3 Swamp]}
    B: {battlefield: [Grizzly Bears], library_filler: 9}
  script:
    - {by: A, cast: Singularity Rupture, targets: [A, B]}
    - resolve_all
    - {expect: {A: {library_size: 10}, B: {library_size: 5, battlefield: []}}}

- name: "Rush of Dread: half of everything"
  players:
    A: {hand: [Rush of Dread], battlefield: [8 Swamp]}
    B: {life: 9, hand: [3 Forest], battlefield: [3 Grizzly Bears]}
  script:
    - {by: A, cast: Rush of Dread, modes: [1, 2, 3], targets: [B, B, B]}
    - resolve_all
    - {expect: {B: {life: 4, hand_size: 1, count: {Grizzly Bears: 1}}}}

- name: "Farsight Ritual: eight when bargained"
  players:
    A: {hand: [Farsight Ritual], battlefield: [4 Island, Ornithopter], library: [6 Forest, Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Farsight Ritual, with: [bargain], pay: [Ornithopter]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {hand: [Grizzly Bears, Hill Giant], library_top: [Craw Wurm]}}}

- name: "Nicol Bolas, Dragon-God: a card or a permanent, and borrowed abilities"
  players:
    A: {battlefield: ["Nicol Bolas, Dragon-God", Jace Beleren]}
    B: {hand: [Forest], battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Nicol Bolas, Dragon-God", ability: 1}
    - resolve_all
    - {by: B, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: exile}, A: {hand_size: 1}}}
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, Dragon-God", ability: 4}
    - resolve_all
    - {expect: {"Nicol Bolas, Dragon-God": {counters: {loyalty: 7}}}}

- name: "Nicol Bolas, Dragon-God: destroys, and wins"
  players:
    A: {battlefield: [{card: "Nicol Bolas, Dragon-God", counters: {loyalty: 11}}]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, activate: "Nicol Bolas, Dragon-God", ability: 2, targets: [Jace Beleren]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, Dragon-God", ability: 3}
    - resolve_all
    - {expect: {B: {lost: true}}}

- name: "Foggy Swamp Visions: copies until your end step"
  players:
    A: {hand: [Foggy Swamp Visions], graveyard: [Grizzly Bears], battlefield: [5 Swamp]}
    B: {graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Foggy Swamp Visions, x: 2, targets: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Hill Giant: 1}}, B: {exile: [Hill Giant]}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {battlefield: [5 Swamp]}}}

- name: "Clown Car: rolls no dice for nothing, and is crewed"
  players:
    A: {hand: [Clown Car], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Clown Car, x: 0}
    - resolve_all
    - {by: A, activate: Clown Car, ability: crew, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {Clown Car: {power: 1}, A: {count: {Robot: 0}}}}

- name: "Court of Cunning: ten for the monarch"
  players:
    A: {hand: [Court of Cunning], battlefield: [3 Island]}
  script:
    - {by: A, cast: Court of Cunning}
    - resolve_all
    - {until: upkeep, active: A}
    - {by: A, choose: [B]}
    - resolve_all
    - {expect: {B: {graveyard_size: 10}}}

- name: "Court of Cunning: otherwise two"
  players:
    A: {battlefield: [Court of Cunning]}
  script:
    - {until: upkeep, active: A}
    - {by: A, choose: [A, B]}
    - resolve_all
    - {expect: {A: {graveyard_size: 2}, B: {graveyard_size: 2}}}

- name: "Chaos Defiler: destroys a chosen permanent"
  players:
    A: {hand: [Chaos Defiler], battlefield: [4 Swamp, Mountain]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Chaos Defiler}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - {expect: {B: {battlefield: [Grizzly Bears]}, Chaos Defiler: {has: [trample]}}}

- name: "Allies at Last: both deal damage"
  players:
    A: {hand: [Allies at Last], battlefield: [3 Forest, Grizzly Bears, Hill Giant]}
    B: {battlefield: [Wall of Stone]}
  script:
    - {by: A, cast: Allies at Last, targets: [Grizzly Bears, Hill Giant, Wall of Stone]}
    - resolve_all
    - {expect: {Wall of Stone: {damage: 5}}}

- name: "Kang the Conqueror: no power-up in the extra turn"
  players:
    A: {battlefield: [Kang the Conqueror, 16 Island]}
  script:
    - {by: A, activate: Kang the Conqueror}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A, Kang the Conqueror: {counters: {+1/+1: 1}}}}

- name: "Ral, Monsoon Mage: makes spells cheaper"
  players:
    A: {hand: [Lightning Strike], battlefield: ["Ral, Monsoon Mage", Mountain]}
  script:
    - {until: main1, active: B}
    - {by: A, cast: Lightning Strike, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}, A: {life: 20}}}

- name: "Valgavoth, Terror Eater: casts what it exiled, for life"
  players:
    A: {hand: [Lightning Bolt], battlefield: ["Valgavoth, Terror Eater", Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, Lightning Bolt: {zone: graveyard}}}
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {controller: A}, A: {life: 16}, "Valgavoth, Terror Eater": {has: [flying, lifelink]}}}

- name: "Valgavoth, Terror Eater: ward takes three permanents"
  players:
    A: {battlefield: ["Valgavoth, Terror Eater"]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Murder, targets: ["Valgavoth, Terror Eater"]}
    - resolve_all
    - {expect: {"Valgavoth, Terror Eater": {zone: battlefield}}}

- name: "Rain of Gore: lifelink hurts"
  players:
    A: {battlefield: [Rain of Gore, Vampire Nighthawk]}
  script:
    - {by: A, attack: [Vampire Nighthawk]}
    - {until: main2}
    - {expect: {A: {life: 18}, B: {life: 18}}}

- name: "Platinum Emperion: no life is paid or lost"
  players:
    A: {hand: [Dismember, Shock], battlefield: [Platinum Emperion, Swamp, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Dismember, targets: [Grizzly Bears], life: 4}}
    - {by: A, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Allies at Last: cheaper for each Ally"
  players:
    A: {hand: [Allies at Last], battlefield: [2 Forest, Hada Freeblade, Grizzly Bears]}
    B: {battlefield: [Wall of Stone]}
  script:
    - {by: A, cast: Allies at Last, targets: [Grizzly Bears, Wall of Stone]}
    - resolve_all
    - {expect: {Wall of Stone: {damage: 2}}}

- name: "Rottenmouth Viper: a permanent instead"
  players:
    A: {battlefield: [Rottenmouth Viper]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, attack: [Rottenmouth Viper]}
    - resolve_all
    - {by: B, choose: Ornithopter}
    - {expect: {B: {life: 20, graveyard: [Ornithopter]}}}

- name: "Professor Onyx: a card for some of the seven"
  players:
    A: {battlefield: [{card: Professor Onyx, counters: {loyalty: 8}}]}
    B: {hand: [Forest, Mountain]}
  script:
    - {by: A, activate: Professor Onyx, ability: 3}
    - resolve_all
    - {by: B, choose: []}
    - {by: B, choose: Forest}
    - {by: B, choose: []}
    - {by: B, choose: Mountain}
    - {expect: {B: {life: 5, hand_size: 0}}}

- name: "Kang the Conqueror: stops another's power-up in that turn"
  players:
    A: {battlefield: [Kang the Conqueror, 16 Island]}
    B: {battlefield: [Kang the Conqueror, 8 Island]}
  script:
    - {by: A, activate: Kang the Conqueror}
    - resolve_all
    - {until: main1, active: A}
    - {illegal: {by: B, activate: Kang the Conqueror}}
    - {until: main1, active: B}
    - {by: B, activate: Kang the Conqueror}
    - {expect: {stack: 1}}

- name: "Field of Ruin: makes mana"
  players:
    A: {battlefield: [Field of Ruin]}
  script:
    - {by: A, activate: Field of Ruin, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Volatile Fault: makes mana"
  players:
    A: {battlefield: [Volatile Fault]}
  script:
    - {by: A, activate: Volatile Fault, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Hazoret, Godseeker: cannot block before max speed"
  players:
    A: {battlefield: ["Hazoret, Godseeker"]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {"Hazoret, Godseeker": Grizzly Bears}}}

- name: "Chandra, Spark Hunter: draws for an artifact"
  players:
    A: {battlefield: ["Chandra, Spark Hunter", Ornithopter]}
  script:
    - {by: A, activate: "Chandra, Spark Hunter", ability: 1}
    - resolve_all
    - {by: A, choose: Ornithopter}
    - {expect: {A: {hand_size: 1, graveyard: [Ornithopter]}}}

- name: "Vial Smasher the Fierce: may hit a planeswalker"
  players:
    A: {hand: [Grizzly Bears], battlefield: [Vial Smasher the Fierce, 2 Forest]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, choose: Jace Beleren}
    - {expect: {Jace Beleren: {counters: {loyalty: 1}}, B: {life: 20}}}

- name: "Skrelv, Defector Mite: another colour can still block"
  players:
    A: {battlefield: ["Skrelv, Defector Mite", Craw Wurm, Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Skrelv, Defector Mite", targets: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: red}
    - {by: A, attack: [Craw Wurm]}
    - {by: B, block: {Grizzly Bears: Craw Wurm}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Sarevok's Tome: digs once a dungeon is complete"
  players:
    A: {hand: [Sarevok's Tome], battlefield: [7 Forest], library: [30 Grizzly Bears], library_filler: 0}
  script:
    - {by: A, cast: Sarevok's Tome}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Lost Well}
    - resolve_all
    - {by: A, choose: []}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Stash}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - resolve_all
    - {illegal: {by: A, activate: Sarevok's Tome}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {room: null}}}
    - {by: A, activate: Sarevok's Tome}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 2}}}}

- name: "From the Ashes: a basic for each land lost"
  players:
    A: {hand: [From the Ashes], battlefield: [4 Mountain]}
    B: {battlefield: [2 Evolving Wilds], library: [2 Forest], library_filler: 0}
  script:
    - {by: A, cast: From the Ashes}
    - resolve_all
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - {expect: {B: {battlefield: [2 Forest], graveyard: [2 Evolving Wilds]}}}
