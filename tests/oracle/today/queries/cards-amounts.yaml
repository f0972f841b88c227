- name: "Unlicensed Hearse: is as large as what it exiled"
  players:
    A: {battlefield: [Unlicensed Hearse, Grizzly Bears]}
    B: {graveyard: [Llanowar Elves, Hill Giant], exile: [Craw Wurm]}
  script:
    - {by: A, activate: Unlicensed Hearse, targets: [Llanowar Elves, Hill Giant], ability: 1}
    - resolve_all
    - {by: A, activate: Unlicensed Hearse, ability: crew, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {Unlicensed Hearse: {power: 2, toughness: 2}}}

- name: "Keen-Eyed Curator: grows with four card types exiled"
  players:
    A: {battlefield: [Keen-Eyed Curator, 3 Forest]}
    B: {graveyard: [Ornithopter, Shock, Forest]}
  script:
    - {by: A, activate: Keen-Eyed Curator, targets: [Ornithopter]}
    - resolve_all
    - {by: A, activate: Keen-Eyed Curator, targets: [Shock]}
    - resolve_all
    - {expect: {Keen-Eyed Curator: {power: 3}}}
    - {by: A, activate: Keen-Eyed Curator, targets: [Forest]}
    - resolve_all
    - {expect: {Keen-Eyed Curator: {power: 7, has: [trample]}}}

- name: "Magebane Lizard: counts each player's own noncreature spells"
  players:
    A: {hand: [2 Shock], battlefield: [Magebane Lizard, 2 Mountain]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: B, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {life: 17}, B: {life: 13}}}

- name: "Damping Sphere: taxes later spells, and large lands"
  players:
    A: {hand: [2 Shock], battlefield: [Damping Sphere, Ancient Tomb, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B], mana: [Mountain]}}
    - {by: A, activate: Ancient Tomb, ability: mana}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Valakut Awakening: draws one more than it put away"
  players:
    A: {hand: [Valakut Awakening, Grizzly Bears, Llanowar Elves], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Valakut Awakening}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {expect: {A: {hand: [3 Wastes]}, Grizzly Bears: {zone: library}}}

- name: "Ill-Timed Explosion: deals the greater mana value"
  players:
    A: {hand: [Ill-Timed Explosion], library: [Llanowar Elves, Wind Drake], battlefield: [3 Island, Mountain]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Ill-Timed Explosion}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Craw Wurm: {damage: 3}, A: {hand_size: 0}}}

- name: "Peer into the Abyss: rounds both halves up"
  players:
    A: {hand: [Peer into the Abyss], battlefield: [7 Swamp]}
    B: {library: [Grizzly Bears], life: 15}
  script:
    - {by: A, cast: Peer into the Abyss, targets: [B]}
    - resolve_all
    - {expect: {B: {hand_size: 11, life: 7}}}

- name: "Jidoor, Aristocratic Capital: mills half, rounded down"
  players:
    A: {hand: ["Jidoor, Aristocratic Capital"], battlefield: [6 Island]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Overture, targets: [B]}
    - resolve_all
    - {expect: {B: {graveyard_size: 10}}}

- name: "Crackling Drake: counts exile and the graveyard"
  players:
    A: {hand: [Crackling Drake], graveyard: [Shock, Grizzly Bears], exile: [Divination, Llanowar Elves], battlefield: [2 Island, 2 Mountain]}
    B: {graveyard: [Lightning Bolt], exile: [Lightning Bolt]}
  script:
    - {by: A, cast: Crackling Drake}
    - resolve_all
    - {expect: {Crackling Drake: {power: 2}, A: {hand_size: 1}}}

- name: "Focus Fire: counts your creatures"
  start: {active: B}
  players:
    A: {hand: [Focus Fire], battlefield: [Llanowar Elves, Plains]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: B, attack: [Craw Wurm]}
    - resolve_all
    - {by: A, cast: Focus Fire, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 3}}}

- name: "Giada, Font of Hope: counts the Angels that were there"
  players:
    A: {hand: [Serra Angel], battlefield: ["Giada, Font of Hope", 4 Plains]}
  script:
    - {by: A, cast: Serra Angel}
    - resolve_all
    - {expect: {Serra Angel: {power: 5}}}

- name: "Palantír of Orthanc: mills and drains if they refuse"
  players:
    A: {battlefield: [{card: Palantír of Orthanc, counters: {influence: 1}}], library: [Llanowar Elves, Hill Giant, Grizzly Bears]}
  script:
    - {until: end}
    - resolve_all
    - {by: A, choose: [Llanowar Elves]}
    - {by: B, choose: false}
    - resolve_all
    - {expect: {B: {life: 14}, A: {graveyard_size: 2, hand_size: 0}}}

- name: "Palantír of Orthanc: draws if they agree"
  players:
    A: {battlefield: [Palantír of Orthanc]}
  script:
    - {until: end}
    - resolve_all
    - {by: A, choose: []}
    - {by: B, choose: true}
    - resolve_all
    - {expect: {B: {life: 20}, A: {hand_size: 1}}}

- name: "Obsessive Pursuit: counts what you sacrificed"
  players:
    A: {hand: [Obsessive Pursuit], battlefield: [Grizzly Bears, 3 Mogg Fanatic, 2 Swamp]}
  script:
    - {by: A, cast: Obsessive Pursuit}
    - resolve_all
    - {expect: {A: {life: 19, count: {Clue: 1}}}}
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, has: [lifelink]}}}

- name: "Rakdos Joins Up: returns a legend, whose death burns"
  players:
    A: {hand: [Rakdos Joins Up, Murder], graveyard: [Gaddock Teeg], battlefield: [7 Swamp, Mountain]}
  script:
    - {by: A, cast: Rakdos Joins Up}
    - resolve_all
    - {by: A, cast: Murder, targets: [Gaddock Teeg]}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Call Forth the Tempest: counts the other spells"
  players:
    A: {hand: [Call Forth the Tempest, Divination], battlefield: [3 Island, 8 Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Divination, mana: [3 Island]}
    - resolve_all
    - {by: A, cast: Call Forth the Tempest}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 3}}}

- name: "Curie, Emergent Intelligence: draws for its base power"
  players:
    A: {battlefield: [{card: "Curie, Emergent Intelligence", counters: {"+1/+1": 2}}, Glorious Anthem]}
  script:
    - {by: A, attack: ["Curie, Emergent Intelligence"]}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {expect: {B: {life: 16}, A: {hand_size: 1}}}

- name: "Curie, Emergent Intelligence: draws for that of what it copies"
  players:
    A: {battlefield: ["Curie, Emergent Intelligence", Juggernaut, 2 Island]}
  script:
    - {by: A, activate: "Curie, Emergent Intelligence", pay: [Juggernaut]}
    - resolve_all
    - {by: A, attack: ["Curie, Emergent Intelligence"]}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {expect: {A: {hand_size: 5}}}

- name: "April O'Neil, Hacktivist: draws for each card type cast"
  players:
    A: {hand: [Ornithopter, 2 Shock], battlefield: ["April O'Neil, Hacktivist", 2 Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Kinbinding: counts this turn's creatures"
  players:
    A: {hand: [Ornithopter], battlefield: [Kinbinding, Grizzly Bears]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}}}
    - {until: begin_combat}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {power: 2}}}

- name: "Doppelgang: copies each of X permanents X times"
  players:
    A: {hand: [Doppelgang], battlefield: [7 Forest, Island]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Doppelgang, targets: [Grizzly Bears, Hill Giant], x: 2}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 2, Hill Giant: 2}}}}

- name: "Urborg Scavengers: has the keywords of what it exiled"
  players:
    A: {battlefield: [Urborg Scavengers]}
    B: {graveyard: [Serra Angel]}
  script:
    - {by: A, attack: [Urborg Scavengers]}
    - resolve_all
    - {expect: {Urborg Scavengers: {power: 3, has: [flying, vigilance], lacks: [trample]}}}

- name: "Plagon, Lord of the Beach: draws for the tough, and fights with toughness"
  players:
    A: {hand: ["Plagon, Lord of the Beach"], battlefield: [Ornithopter, Grizzly Bears, Craw Wurm, 4 Island]}
  script:
    - {by: A, cast: "Plagon, Lord of the Beach"}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, activate: "Plagon, Lord of the Beach", targets: [Ornithopter]}
    - resolve_all
    - {by: A, attack: [Ornithopter]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Emrakul, the Promised End: is cheaper by card types, and takes a turn"
  players:
    A: {hand: ["Emrakul, the Promised End"], graveyard: [Ornithopter, Shock, Forest], battlefield: [9 Wastes]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, cast: "Emrakul, the Promised End"}
    - resolve_all
    - {expect: {"Emrakul, the Promised End": {zone: battlefield}}}
    - {illegal: {by: B, cast: Lightning Bolt, targets: ["Emrakul, the Promised End"]}}

- name: "Zur, Eternal Schemer: animates an enchantment at its mana value"
  players:
    A: {battlefield: ["Zur, Eternal Schemer", Glorious Anthem, 2 Plains]}
  script:
    - {by: A, activate: "Zur, Eternal Schemer", targets: [Glorious Anthem]}
    - resolve_all
    - {expect: {Glorious Anthem: {power: 4, toughness: 4, has: [deathtouch, lifelink, hexproof]}}}
