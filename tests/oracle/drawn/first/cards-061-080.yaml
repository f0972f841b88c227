- name: "Adarkar Wastes: hurts only for colour"
  players:
    A: {battlefield: [{card: Adarkar Wastes, as: one}, {card: Adarkar Wastes, as: two}], hand: [Fugitive Wizard]}
    B: {}
  script:
    - {by: A, activate: one, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Fugitive Wizard}
    - resolve
    - {expect: {A: {life: 19}, Fugitive Wizard: {zone: battlefield}}}

- name: "Mob Rule: takes the big ones for the turn"
  players:
    A: {battlefield: [6 Mountain, {card: Phyrexian Hulk, tapped: true}], hand: [Mob Rule]}
    B: {battlefield: [{card: Serra Angel, tapped: true}, {card: Brazen Scourge, tapped: true}]}
  script:
    - {by: A, cast: Mob Rule, modes: [1]}
    - resolve
    - {expect: {Serra Angel: {controller: A, tapped: false, has: [haste]}, Phyrexian Hulk: {tapped: false, has: [haste]}, Brazen Scourge: {controller: B, tapped: true}}}
    - {until: upkeep}
    - {expect: {Serra Angel: {controller: B, lacks: [haste]}}}

- name: "Mob Rule: the small ones are fixed before an anthem lifts them"
  players:
    A: {battlefield: [6 Mountain, Glorious Anthem], hand: [Mob Rule]}
    B: {battlefield: [{card: Serra Angel, tapped: true}, {card: Prakhata Club Security, tapped: true}]}
  script:
    - {by: A, cast: Mob Rule, modes: [2]}
    - resolve
    - {expect: {Prakhata Club Security: {controller: A, tapped: false, power: 4, toughness: 5, has: [haste]}, Serra Angel: {controller: B, tapped: true}}}

- name: "Angelic Gift: the Aura's controller draws"
  players:
    A: {battlefield: [2 Plains], hand: [Angelic Gift]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Angelic Gift, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [flying]}, A: {hand_size: 1}, B: {hand_size: 0}}}

- name: "Seedcradle Witch: pumps and untaps the target"
  players:
    A: {battlefield: [2 Forest, 2 Plains, {card: Seedcradle Witch, tapped: true}, {card: Grizzly Bears, tapped: true}]}
    B: {}
  script:
    - {by: A, activate: Seedcradle Witch, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5, tapped: false}, Seedcradle Witch: {tapped: true}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Woebearer: raises the dead on a hit"
  players:
    A: {battlefield: [Woebearer], graveyard: [Grizzly Bears, Silvercoat Lion, Shock]}
    B: {battlefield: [Serra Angel], graveyard: [Wind Drake]}
  script:
    - {by: A, attack: [Woebearer]}
    - {illegal: {by: B, block: {Serra Angel: Woebearer}}}
    - {until: damage}
    - {illegal: {by: A, choose: Wind Drake}}
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {life: 18}, A: {hand: [Grizzly Bears]}}}

- name: "Goblin Warchief: cheaper, hasty Goblins for its controller"
  players:
    A: {battlefield: [3 Mountain, Goblin Warchief], hand: [Volley Veteran, {card: Brazen Scourge, as: other}]}
    B: {battlefield: [Scuzzback Scrapper]}
  script:
    - {by: A, cast: Volley Veteran}
    - resolve_all
    - {expect: {Volley Veteran: {zone: battlefield, has: [haste]}, Goblin Warchief: {has: [haste]}, Scuzzback Scrapper: {zone: graveyard}}}

- name: "Goblin Warchief: nothing for other types or players"
  players:
    A: {battlefield: [Forest, Goblin Warchief, Silvercoat Lion], hand: [Grizzly Bears]}
    B: {battlefield: [Mountain, Scuzzback Scrapper], hand: [Grotag Siege-Runner]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {expect: {Silvercoat Lion: {lacks: [haste]}, Scuzzback Scrapper: {lacks: [haste]}}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Grotag Siege-Runner}}

- name: "Goblin Warchief: a face-down Goblin pays in full"
  players:
    A: {battlefield: [2 Mountain, Goblin Warchief], hand: [Skirk Commando]}
    B: {}
  script:
    - {illegal: {by: A, cast: Skirk Commando, face_down: true}}
    - {by: A, cast: Skirk Commando}
    - resolve
    - {expect: {Skirk Commando: {zone: battlefield}}}

- name: "Cloudskate: fades on the fourth upkeep"
  players:
    A: {battlefield: [2 Island], hand: [Cloudskate]}
    B: {}
  script:
    - {by: A, cast: Cloudskate}
    - resolve
    - {expect: {Cloudskate: {counters: {fade: 3}, has: [flying]}}}
    - {until: draw, active: A}
    - {until: draw, active: A}
    - {until: draw, active: A}
    - {expect: {Cloudskate: {zone: battlefield, counters: {fade: 0}}}}
    - {until: draw, active: A}
    - {expect: {Cloudskate: {zone: graveyard}}}

- name: "Carnage Altar: a creature for a card"
  players:
    A: {battlefield: [3 Wastes, Carnage Altar, Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Carnage Altar, pay: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {hand_size: 1}, Carnage Altar: {tapped: false}}}

- name: "Centaur Courser: a plain body"
  players:
    A: {battlefield: [Forest, 2 Wastes], hand: [Centaur Courser]}
    B: {}
  script:
    - {by: A, cast: Centaur Courser}
    - resolve
    - {expect: {Centaur Courser: {zone: battlefield, power: 3, toughness: 3, colors: [G], subtypes: [Centaur, Warrior]}}}

- name: "Protomatter Powder: returns an artifact of its controller's"
  players:
    A: {battlefield: [5 Plains, Protomatter Powder], graveyard: [Phyrexian Hulk, Grizzly Bears]}
    B: {graveyard: [Sol Ring]}
  script:
    - {illegal: {by: A, activate: Protomatter Powder, targets: [Sol Ring]}}
    - {illegal: {by: A, activate: Protomatter Powder, targets: [Grizzly Bears]}}
    - {illegal: {by: A, activate: Protomatter Powder, targets: [Protomatter Powder]}}
    - {by: A, activate: Protomatter Powder, targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {Phyrexian Hulk: {zone: battlefield, tapped: false}, Protomatter Powder: {zone: graveyard}}}

- name: "Balduvian Barbarians: a plain body"
  players:
    A: {battlefield: [2 Mountain, Wastes], hand: [Balduvian Barbarians]}
    B: {}
  script:
    - {by: A, cast: Balduvian Barbarians}
    - resolve
    - {expect: {Balduvian Barbarians: {zone: battlefield, power: 3, toughness: 2, colors: [R], subtypes: [Human, Barbarian]}}}

- name: "Grotag Siege-Runner: breaks a wall and burns its controller"
  players:
    A: {battlefield: [Mountain, Grotag Siege-Runner]}
    B: {battlefield: [{card: Consulate Skygate, owner: A}, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Grotag Siege-Runner, targets: [Grizzly Bears]}}
    - {by: A, activate: Grotag Siege-Runner, targets: [Consulate Skygate]}
    - resolve
    - {expect: {Consulate Skygate: {zone: graveyard}, Grotag Siege-Runner: {zone: graveyard}, B: {life: 18}, A: {life: 20}}}

- name: "Grotag Siege-Runner: burns though the wall cannot be destroyed"
  players:
    A: {battlefield: [Mountain, Grotag Siege-Runner]}
    B: {battlefield: [{card: Darksteel Plate, attached_to: Consulate Skygate}, Consulate Skygate]}
  script:
    - {by: A, activate: Grotag Siege-Runner, targets: [Consulate Skygate]}
    - resolve
    - {expect: {Consulate Skygate: {zone: battlefield}, B: {life: 18}}}

- name: "Hammerfist Giant: spares only fliers"
  players:
    A: {battlefield: [Hammerfist Giant]}
    B: {battlefield: [Wind Drake, Enormous Baloth]}
  script:
    - {by: A, activate: Hammerfist Giant}
    - resolve
    - {expect: {Hammerfist Giant: {zone: graveyard}, Wind Drake: {zone: battlefield, damage: 0}, Enormous Baloth: {damage: 4}, A: {life: 16}, B: {life: 16}}}

- name: "Inspirit: untaps and pumps"
  players:
    A: {battlefield: [3 Plains, {card: Grizzly Bears, tapped: true}], hand: [Inspirit]}
    B: {}
  script:
    - {by: A, cast: Inspirit, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 6, tapped: false}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Sublime Epiphany: all five modes"
  players:
    A: {battlefield: [6 Island, Grizzly Bears], hand: [Sublime Epiphany]}
    B: {battlefield: [Mountain, Swamp, Fetid Horror, Glorious Anthem], hand: [Shock]}
  script:
    - {by: B, activate: Fetid Horror}
    - {by: B, cast: Shock, targets: [A]}
    - {illegal: {by: A, cast: Sublime Epiphany, targets: [Swamp], modes: [3]}}
    - {illegal: {by: A, cast: Sublime Epiphany, targets: [Fetid Horror], modes: [4]}}
    - {by: A, cast: Sublime Epiphany, targets: [Shock, Fetid Horror, Glorious Anthem, Grizzly Bears, B], modes: [1, 2, 3, 4, 5]}
    - resolve
    - {expect: {stack: 0, A: {life: 20, count: {Grizzly Bears: 2}}, B: {hand: [Glorious Anthem, Wastes]}, Fetid Horror: {power: 1, toughness: 2}}}

- name: "Sublime Epiphany: copies what it has just bounced"
  players:
    A: {battlefield: [6 Island, {card: Grizzly Bears, as: card}], hand: [Sublime Epiphany]}
    B: {}
  script:
    - {by: A, cast: Sublime Epiphany, targets: [card, card], modes: [3, 4]}
    - resolve
    - {expect: {card: {zone: hand}, A: {count: {Grizzly Bears: 1}}}}

- name: "Taurean Mauler: grows on opponents' spells and is every type"
  players:
    A: {battlefield: [Mountain, Taurean Mauler, Goblin Warchief], hand: [Shock]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {stack: 1}}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {Taurean Mauler: {power: 3, toughness: 3, has: [haste]}}}

- name: "Kalemne, Disciple of Iroas: experience from big creatures only"
  players:
    A: {battlefield: [14 Forest, 'Kalemne, Disciple of Iroas'], hand: [Rotted Hystrix, Monstrify, Grizzly Bears], counters: {experience: 1}}
    B: {counters: {experience: 3}}
  script:
    - {expect: {'Kalemne, Disciple of Iroas': {power: 4, toughness: 4, has: [double strike, vigilance]}}}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Rotted Hystrix}
    - resolve_all
    - {expect: {'Kalemne, Disciple of Iroas': {power: 5, toughness: 5}, A: {counters: {experience: 2}}}}

- name: "Footsteps of the Goryo: back until the end step"
  players:
    A: {battlefield: [3 Swamp], hand: [Footsteps of the Goryo], graveyard: [Enormous Baloth]}
    B: {graveyard: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Footsteps of the Goryo, targets: [Silvercoat Lion]}}
    - {by: A, cast: Footsteps of the Goryo, targets: [Enormous Baloth]}
    - resolve
    - {until: main2}
    - {expect: {Enormous Baloth: {zone: battlefield, lacks: [haste]}}}
    - {until: end}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Footsteps of the Goryo: a stolen creature is not sacrificed"
  players:
    A: {battlefield: [3 Swamp], hand: [Footsteps of the Goryo], graveyard: [Enormous Baloth]}
    B: {battlefield: [5 Mountain], hand: [Act of Aggression]}
  script:
    - {by: A, cast: Footsteps of the Goryo, targets: [Enormous Baloth]}
    - resolve
    - {by: B, cast: Act of Aggression, targets: [Enormous Baloth]}
    - resolve
    - {until: upkeep}
    - {expect: {Enormous Baloth: {zone: battlefield, controller: A}}}

- name: "Footsteps of the Goryo: a creature that died and came back is a new one"
  players:
    A: {battlefield: [3 Swamp, Mountain], hand: [Footsteps of the Goryo, Shock], graveyard: [Safehold Elite]}
    B: {}
  script:
    - {by: A, cast: Footsteps of the Goryo, targets: [Safehold Elite]}
    - resolve
    - {by: A, cast: Shock, targets: [Safehold Elite]}
    - resolve_all
    - {until: upkeep}
    - {expect: {Safehold Elite: {zone: battlefield, power: 1, toughness: 1}}}

- name: "God-Favored General: pays on untapping for two tokens"
  start: {active: B, step: end}
  players:
    A: {battlefield: [3 Plains, {card: God-Favored General, tapped: true}]}
    B: {}
  script:
    - {until: upkeep}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Soldier: 2}}, Soldier: {power: 1, toughness: 1, colors: [W], types: [Enchantment, Creature]}, Plains: {tapped: true}}}

- name: "Vampiric Dragon: feeds on what it hurt, however it dies"
  players:
    A: {battlefield: [5 Mountain, Vampiric Dragon], hand: [2 Shock, Lightning Bolt]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve_all
    - {expect: {Vampiric Dragon: {power: 5, toughness: 5}}}
    - {by: A, activate: Vampiric Dragon, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 1}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Vampiric Dragon: {power: 6, toughness: 6, counters: {+1/+1: 1}, has: [flying]}}}

- name: "Vampiric Dragon: damage from an earlier turn is forgotten"
  players:
    A: {battlefield: [3 Mountain, Vampiric Dragon], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Vampiric Dragon, targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: B}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Vampiric Dragon: {power: 5, toughness: 5}}}
