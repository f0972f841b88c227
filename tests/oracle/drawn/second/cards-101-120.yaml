- name: "Ethersworn Shieldmage: shields every artifact creature for the turn, even later ones"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [2 Plains, Island, Grizzly Bears], hand: [Ethersworn Shieldmage]}
    B: {battlefield: [4 Mountain, 2 Wastes], hand: [Hovermyr, 4 Shock]}
  script:
    - {by: A, cast: Ethersworn Shieldmage}
    - resolve_all
    - {by: B, cast: Hovermyr}
    - resolve
    - {by: B, cast: Shock, targets: [Hovermyr]}
    - resolve
    - {by: B, cast: Shock, targets: [Ethersworn Shieldmage]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Hovermyr: {zone: battlefield}, Ethersworn Shieldmage: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [Ethersworn Shieldmage]}
    - resolve
    - {expect: {Ethersworn Shieldmage: {zone: graveyard}}}

- name: "Incubator Drone: its Scion is sacrificed for mana"
  players:
    A: {battlefield: [4 Island], hand: [Incubator Drone, Sol Ring]}
    B: {}
  script:
    - {by: A, cast: Incubator Drone}
    - resolve_all
    - {expect: {Incubator Drone: {colors: []}, Scion: {power: 1, toughness: 1, colors: [], subtypes: [Eldrazi, Scion]}}}
    - {by: A, activate: Scion, ability: mana, makes: C}
    - {by: A, cast: Sol Ring}
    - resolve
    - {expect: {A: {battlefield: [4 Island, Incubator Drone, Sol Ring]}}}

- name: "Boros Guildmage: each colour has its keyword"
  players:
    A: {battlefield: [Mountain, 2 Wastes, Plains, Boros Guildmage, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: Boros Guildmage, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Boros Guildmage, ability: 2, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Grizzly Bears: {has: [haste], lacks: [first strike]}, Silvercoat Lion: {has: [first strike], lacks: [haste]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [haste]}, Silvercoat Lion: {lacks: [first strike]}}}

- name: "Spitebellows: evoked"
  players:
    A: {battlefield: [3 Mountain], hand: [Spitebellows]}
    B: {battlefield: [Enormous Baloth, Grizzly Bears]}
  script:
    - {by: A, cast: Spitebellows, with: [evoke]}
    - resolve
    - resolve
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {expect: {Enormous Baloth: {damage: 6}, Spitebellows: {zone: graveyard}}}

- name: "Spitebellows: stays when cast, and burns when bounced"
  players:
    A: {battlefield: [6 Mountain, Island], hand: [Spitebellows, Silent Departure]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Spitebellows}
    - resolve_all
    - {expect: {Spitebellows: {zone: battlefield}}}
    - {by: A, cast: Silent Departure, targets: [Spitebellows]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 6}}}

- name: "Bishop's Soldier: lifelink"
  players:
    A: {battlefield: [Bishop's Soldier]}
    B: {}
  script:
    - {by: A, attack: [Bishop's Soldier]}
    - {until: main2}
    - {expect: {A: {life: 22}, B: {life: 18}}}

- name: "Tuknir Deathlock: pumps for the turn"
  players:
    A: {battlefield: [Mountain, Forest, Tuknir Deathlock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Tuknir Deathlock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}, Tuknir Deathlock: {tapped: true, has: [flying]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Femeref Healer: prevents one point"
  players:
    A: {battlefield: [2 Mountain, Femeref Healer], hand: [2 Shock]}
    B: {}
  script:
    - {by: A, activate: Femeref Healer, targets: [B]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}, Femeref Healer: {tapped: true}}}

- name: "Hulking Devil: a plain creature"
  players:
    A: {battlefield: [Mountain, 3 Wastes], hand: [Hulking Devil]}
    B: {}
  script:
    - {by: A, cast: Hulking Devil}
    - resolve
    - {expect: {Hulking Devil: {power: 5, toughness: 2, colors: [R], subtypes: [Devil]}}}

- name: "Mesa Enchantress: may draw for its controller's enchantments"
  players:
    A: {battlefield: [4 Plains, Forest, Mesa Enchantress], hand: [Glorious Anthem, Lance, Llanowar Elves]}
    B: {battlefield: [3 Mountain], hand: [Blood Moon]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Glorious Anthem}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, cast: Lance, targets: [Mesa Enchantress]}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {expect: {A: {hand_size: 1}}}
    - {until: main1, active: B}
    - {by: B, cast: Blood Moon}
    - {expect: {stack: 1}}

- name: "Adventuring Gear: its wearer grows for its controller's lands"
  players:
    A: {battlefield: [Wastes, Adventuring Gear, Grizzly Bears, Silvercoat Lion], hand: [Forest]}
    B: {hand: [Island]}
  script:
    - {by: A, activate: Adventuring Gear, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}, Silvercoat Lion: {power: 2, toughness: 2}}}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Adventuring Gear: the bonus stays when it moves"
  players:
    A: {battlefield: [{card: Adventuring Gear, attached_to: Grizzly Bears}, Grizzly Bears, Silvercoat Lion], hand: [Forest]}
    B: {}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, activate: Adventuring Gear, ability: equip, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}, Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Champion of Dusk: counts its side's Vampires, itself too"
  players:
    A: {battlefield: [5 Swamp, Bishop's Soldier, Grizzly Bears], hand: [Champion of Dusk]}
    B: {battlefield: [Mistform Ultimus]}
  script:
    - {by: A, cast: Champion of Dusk}
    - resolve_all
    - {expect: {A: {hand_size: 2, life: 18}}}

- name: "Castle Sengir: black for one more"
  players:
    A: {battlefield: [Wastes, Castle Sengir, Grizzly Bears], hand: [Sicken, Shock]}
    B: {}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Sicken, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 1, toughness: 1}, Wastes: {tapped: true}, Castle Sengir: {tapped: true}}}

- name: "Castle Sengir: blue or red for two more"
  players:
    A: {battlefield: [2 Wastes, Castle Sengir], hand: [Shock, Fugitive Wizard, Llanowar Elves]}
    B: {}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, activate: Castle Sengir, ability: mana, makes: R}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}
    - {until: main1, active: A}
    - {by: A, activate: Castle Sengir, ability: mana, makes: U}
    - {by: A, cast: Fugitive Wizard}
    - resolve
    - {expect: {Fugitive Wizard: {zone: battlefield}}}

- name: "Castle Sengir: colourless alone"
  players:
    A: {battlefield: [Castle Sengir], hand: [Sol Ring]}
    B: {}
  script:
    - {by: A, cast: Sol Ring}
    - resolve
    - {expect: {Sol Ring: {zone: battlefield}}}

- name: "Guardians' Pledge: its side's white creatures"
  players:
    A: {battlefield: [3 Plains, Silvercoat Lion, Grizzly Bears], hand: [Guardians' Pledge]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, cast: Guardians' Pledge}
    - resolve
    - {expect: {Silvercoat Lion: {power: 4, toughness: 4}, Grizzly Bears: {power: 2, toughness: 2}, Tasseled Dromedary: {power: 0, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Elgaud Inquisitor: leaves a Spirit"
  players:
    A: {battlefield: [Elgaud Inquisitor]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {expect: {Elgaud Inquisitor: {has: [lifelink]}}}
    - {by: B, cast: Shock, targets: [Elgaud Inquisitor]}
    - resolve_all
    - {expect: {Spirit: {power: 1, toughness: 1, colors: [W], has: [flying], controller: A}}}

- name: "Golgari Rotwurm: can sacrifice itself"
  players:
    A: {battlefield: [2 Swamp, Golgari Rotwurm, Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Golgari Rotwurm, targets: [B], pay: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Golgari Rotwurm, targets: [A], pay: [Golgari Rotwurm]}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 19}, Golgari Rotwurm: {zone: graveyard}}}

- name: "Final Parting: one to the hand and one to the graveyard"
  players:
    A: {battlefield: [5 Swamp], hand: [Final Parting], library: [Grizzly Bears, Silvercoat Lion, Wind Drake]}
    B: {}
  script:
    - {by: A, cast: Final Parting}
    - resolve
    - {by: A, choose: [Grizzly Bears, Silvercoat Lion]}
    - {by: A, choose: Silvercoat Lion}
    - {expect: {A: {hand: [Silvercoat Lion], graveyard: [Grizzly Bears, Final Parting]}}}

- name: "Kemba's Skyguard: gains for its own arrival"
  players:
    A: {battlefield: [3 Plains, 2 Forest], hand: [Kemba's Skyguard, Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Kemba's Skyguard}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 20}, Kemba's Skyguard: {has: [flying]}}}

- name: "Spitting Earth: counts its side's Mountains"
  players:
    A: {battlefield: [3 Mountain, Forest], hand: [Spitting Earth]}
    B: {battlefield: [Mountain, Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Spitting Earth, targets: [B]}}
    - {by: A, cast: Spitting Earth, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 3}}}

- name: "Repulse: the caster draws"
  players:
    A: {battlefield: [3 Island], hand: [Repulse]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Repulse, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand_size: 1}, B: {hand: [Grizzly Bears]}}}

- name: "Ogre Jailbreaker: attacks only with its own Gate"
  players:
    A: {battlefield: [Ogre Jailbreaker], hand: [Boros Guildgate]}
    B: {battlefield: [{card: Boros Guildgate, as: theirs}]}
  script:
    - {illegal: {by: A, attack: [Ogre Jailbreaker]}}
    - {by: A, play: Boros Guildgate}
    - {expect: {Ogre Jailbreaker: {has: [defender]}}}
    - {by: A, attack: [Ogre Jailbreaker]}
    - {until: main2}
    - {expect: {B: {life: 16}}}
