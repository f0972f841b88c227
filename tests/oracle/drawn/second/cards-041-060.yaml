- name: "Indebted Samurai: bushido"
  players:
    A: {battlefield: [Indebted Samurai]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Indebted Samurai]}
    - {by: B, block: {Tasseled Dromedary: Indebted Samurai}}
    - resolve_all
    - {expect: {Indebted Samurai: {power: 3, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Indebted Samurai: {power: 2, toughness: 3}}}

- name: "Indebted Samurai: may grow for its own side's Samurai"
  players:
    A: {battlefield: [3 Mountain, Indebted Samurai, {card: Mistform Ultimus, as: mine}, Grizzly Bears], hand: [3 Lightning Bolt]}
    B: {battlefield: [{card: Mistform Ultimus, as: theirs}]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [theirs]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Lightning Bolt, targets: [mine]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Indebted Samurai: {counters: {+1/+1: 1}}}}

- name: "Blasting Station: may untap for anyone's creature"
  players:
    A: {battlefield: [Blasting Station, Grizzly Bears]}
    B: {battlefield: [Forest], hand: [Llanowar Elves]}
  script:
    - {by: A, activate: Blasting Station, targets: [B], pay: [Grizzly Bears]}
    - resolve
    - {expect: {B: {life: 19}, Grizzly Bears: {zone: graveyard}, Blasting Station: {tapped: true}}}
    - {until: main1, active: B}
    - {by: B, cast: Llanowar Elves}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Blasting Station: {tapped: false}}}

- name: "Jinxed Ring: hurts by the owner's graveyard, and changes sides"
  players:
    A: {battlefield: [2 Plains, Mountain, Jinxed Ring, Grizzly Bears, {card: Wind Drake, owner: B}], hand: [Servo Exhibition, Shock]}
    B: {battlefield: [2 Mountain, {card: Silvercoat Lion, owner: A}, Llanowar Elves], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [Wind Drake]}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Silvercoat Lion]}
    - resolve_all
    - {expect: {A: {life: 19}}}
    - {by: A, activate: Jinxed Ring, targets: [B], pay: [Servo]}
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Jinxed Ring: {controller: B}}}
    - {by: B, cast: Lightning Bolt, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {B: {life: 19}, A: {life: 19}}}
    - {until: main1, active: A}
    - {expect: {Jinxed Ring: {controller: B}}}

- name: "Shu General: stays untapped, and slips past those on foot"
  players:
    A: {battlefield: [Shu General]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: [Shu General]}
    - {illegal: {by: B, block: {Wind Drake: Shu General}}}
    - {until: main2}
    - {expect: {B: {life: 18}, Shu General: {tapped: false}}}

- name: "Crenellated Wall: toughens for the turn"
  players:
    A: {battlefield: [Crenellated Wall]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Crenellated Wall, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 6}, Crenellated Wall: {tapped: true, has: [defender]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Flamespeaker's Will: sacrificed to destroy an artifact"
  players:
    A: {battlefield: [Mountain, Grizzly Bears], hand: [Flamespeaker's Will]}
    B: {battlefield: [Sol Ring, Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Flamespeaker's Will, targets: [Silvercoat Lion]}}
    - {by: A, cast: Flamespeaker's Will, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {expect: {Flamespeaker's Will: {zone: graveyard}, Sol Ring: {zone: graveyard}, B: {life: 17}, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Flamespeaker's Will: kept"
  players:
    A: {battlefield: [{card: Flamespeaker's Will, attached_to: Grizzly Bears}, Grizzly Bears]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve
    - {by: A, choose: false}
    - {expect: {Flamespeaker's Will: {zone: battlefield}, Sol Ring: {zone: battlefield}}}

- name: "Pit Spawn: exiles what survives its damage"
  players:
    A: {battlefield: [Pit Spawn]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Pit Spawn]}
    - {by: B, block: {Enormous Baloth: Pit Spawn}}
    - {until: main2}
    - {expect: {Enormous Baloth: {zone: exile}, Pit Spawn: {zone: battlefield, damage: 0}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Pit Spawn: {zone: graveyard}}}

- name: "Pit Spawn: the dead stay in the graveyard, and its upkeep is paid"
  players:
    A: {battlefield: [2 Swamp, Pit Spawn]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Pit Spawn]}
    - {by: B, block: {Grizzly Bears: Pit Spawn}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {Pit Spawn: {zone: battlefield}, Swamp: {tapped: true}}}

- name: "Doomwake Giant: shrinks the other side for its side's enchantments"
  players:
    A: {battlefield: [5 Swamp, 3 Plains, Grizzly Bears], hand: [Doomwake Giant, Glorious Anthem]}
    B: {battlefield: [3 Mountain, Enormous Baloth], hand: [Blood Moon]}
  script:
    - {by: A, cast: Doomwake Giant}
    - resolve_all
    - {expect: {Enormous Baloth: {power: 6, toughness: 6}, Grizzly Bears: {power: 2, toughness: 2}}}
    - {by: A, cast: Glorious Anthem}
    - resolve_all
    - {expect: {Enormous Baloth: {power: 5, toughness: 5}}}
    - {until: main1, active: B}
    - {by: B, cast: Blood Moon}
    - resolve_all
    - {expect: {Enormous Baloth: {power: 7, toughness: 7}}}

- name: "Predatory Rampage: every opposing creature must block"
  players:
    A: {battlefield: [5 Forest, Grizzly Bears], hand: [Predatory Rampage]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Predatory Rampage}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5}, Silvercoat Lion: {power: 2, toughness: 2}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears, Wind Drake: Grizzly Bears}}
    - {until: damage}
    - {by: A, choose: {Silvercoat Lion: 2, Wind Drake: 3}}
    - {expect: {Wind Drake: {zone: graveyard}}}

- name: "Predatory Rampage: so must one that arrives later (611.2c)"
  players:
    A: {battlefield: [5 Forest, Grizzly Bears], hand: [Predatory Rampage]}
    B: {battlefield: [2 Plains, Island], hand: [Ethersworn Shieldmage]}
  script:
    - {by: A, cast: Predatory Rampage}
    - resolve
    - {by: B, cast: Ethersworn Shieldmage}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 20}, Grizzly Bears: {damage: 2}}}

- name: "Predatory Rampage: one block is enough for a creature that could make two"
  players:
    A: {battlefield: [5 Forest, Grizzly Bears, Silvercoat Lion], hand: [Predatory Rampage]}
    B: {battlefield: [Wall of Glare]}
  script:
    - {by: A, cast: Predatory Rampage}
    - resolve
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion]}
    - {by: B, block: {Wall of Glare: Grizzly Bears}}
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Renewing Dawn: two for each of the opponent's Mountains"
  players:
    A: {battlefield: [Plains, Mountain], hand: [Renewing Dawn]}
    B: {battlefield: [3 Mountain, Forest]}
  script:
    - {illegal: {by: A, cast: Renewing Dawn, targets: [A]}}
    - {by: A, cast: Renewing Dawn, targets: [B]}
    - resolve
    - {expect: {A: {life: 26}, B: {life: 20}}}

- name: "Scorned Villager // Moonscarred Werewolf: transforms, makes more mana, and turns back"
  players:
    A: {battlefield: [Scorned Villager // Moonscarred Werewolf], hand: [Grizzly Bears]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, activate: Scorned Villager // Moonscarred Werewolf, ability: mana, makes: G}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {Scorned Villager // Moonscarred Werewolf: {power: 2, toughness: 2, has: [vigilance], colors: [G], subtypes: [Werewolf], tapped: true}}}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {until: main1, active: A}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {until: upkeep, active: B}
    - {expect: {stack: 0, Scorned Villager // Moonscarred Werewolf: {power: 2, toughness: 2}}}

- name: "Scorned Villager // Moonscarred Werewolf: turns back only if one player cast two"
  players:
    A: {battlefield: [Scorned Villager // Moonscarred Werewolf]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {until: upkeep, active: B}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Scorned Villager // Moonscarred Werewolf: {power: 1, toughness: 1, lacks: [vigilance]}}}

- name: "Magmatic Insight: costs a land card"
  players:
    A: {battlefield: [Mountain], hand: [Magmatic Insight, Forest, Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, cast: Magmatic Insight, pay: [Grizzly Bears]}}
    - {by: A, cast: Magmatic Insight, pay: [Forest]}
    - resolve
    - {expect: {A: {hand_size: 3}, Forest: {zone: graveyard}}}

- name: "Daring Archaeologist: recovers an artifact, and grows for historic spells"
  players:
    A: {battlefield: [4 Plains, 4 Island, Forest], hand: [Daring Archaeologist, Mistform Ultimus, Llanowar Elves], graveyard: [Darksteel Relic, Grizzly Bears]}
    B: {graveyard: [Sol Ring]}
  script:
    - {by: A, cast: Daring Archaeologist}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Darksteel Relic: {zone: hand}, Sol Ring: {zone: graveyard}}}
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {by: A, cast: Mistform Ultimus}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {Daring Archaeologist: {counters: {+1/+1: 2}}}}

- name: "Purge the Profane: the opponent discards and the caster gains"
  players:
    A: {battlefield: [2 Plains, 2 Swamp], hand: [Purge the Profane]}
    B: {hand: [Grizzly Bears, Silvercoat Lion, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Purge the Profane, targets: [A]}}
    - {by: A, cast: Purge the Profane, targets: [B]}
    - resolve
    - {by: B, choose: [Grizzly Bears, Silvercoat Lion]}
    - {expect: {A: {life: 22}, B: {life: 20, hand: [Wind Drake]}}}

- name: "Spoils of Blood: counts everyone's dead, tokens too"
  players:
    A: {battlefield: [6 Plains, Swamp, Grizzly Bears], hand: [Spoils of Blood, Servo Exhibition, Wrath of God]}
    B: {battlefield: [Silvercoat Lion], graveyard: [Wind Drake]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: A, cast: Spoils of Blood}
    - resolve
    - {expect: {Horror: {power: 4, toughness: 4, colors: [B]}}}
    - {until: upkeep}
    - {expect: {Horror: {power: 4, toughness: 4}}}

- name: "Mana Prism: filters a land's mana"
  players:
    A: {battlefield: [Wastes, Mana Prism], hand: [Llanowar Elves, Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {Mana Prism: {tapped: true}, Wastes: {tapped: true}, Llanowar Elves: {zone: battlefield}}}

- name: "Mana Prism: taps for colourless"
  players:
    A: {battlefield: [Mana Prism], hand: [Llanowar Elves, Sol Ring]}
    B: {}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Sol Ring}
    - resolve
    - {expect: {Sol Ring: {zone: battlefield}}}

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

- name: "Lance: gives first strike"
  players:
    A: {battlefield: [Plains, Silvercoat Lion], hand: [Lance]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Lance, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [first strike]}, Silvercoat Lion: {lacks: [first strike]}}}

- name: "Sadistic Glee: the host grows for each death"
  players:
    A: {battlefield: [Swamp, 2 Mountain, Grizzly Bears, Silvercoat Lion], hand: [Sadistic Glee, 2 Shock]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Sadistic Glee, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Wind Drake]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 2}}}}

- name: "Sicken: shrinks, or cycles"
  players:
    A: {battlefield: [3 Swamp], hand: [Sicken, {card: Sicken, as: other}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sicken, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 1, toughness: 1}}}
    - {by: A, activate: other, ability: cycling}
    - resolve
    - {expect: {other: {zone: graveyard}, A: {hand: [Wastes]}}}
