- name: March of the Machines depends on crew, so a crewed Vehicle has its printed size
  rules: ["613.8a"]
  players:
    A: {battlefield: [March of the Machines, Ovalchase Dragster, Grizzly Bears]}
  script:
    - expect: {Ovalchase Dragster: {power: 4, toughness: 4}}
    - {by: A, activate: Ovalchase Dragster}
    - resolve
    - expect: {Ovalchase Dragster: {power: 6, toughness: 1}}

- name: An animated artifact enters as a creature
  rules: ["614.12"]
  players:
    A: {hand: [Sol Ring], battlefield: [Wastes, March of the Machines]}
    B: {battlefield: [Authority of the Consuls]}
  script:
    - {by: A, cast: Sol Ring}
    - resolve_all
    - expect: {Sol Ring: {tapped: true, power: 1}, B: {life: 21}}

- name: Under Humility a clone copies nothing, and nothing triggers on entering
  rules: ["614.12", "603.6b"]
  players:
    A: {hand: [Clone, Kitchen Finks, Noxious Hatchling], battlefield: [4 Island, 7 Forest, Humility]}
  script:
    - {by: A, cast: Kitchen Finks}
    - resolve_all
    - {by: A, cast: Noxious Hatchling}
    - resolve_all
    - {by: A, cast: Clone}
    - resolve_all
    - expect: {A: {life: 20}, Clone: {subtypes: [Shapeshifter], power: 1}, Noxious Hatchling: {power: 1}}

- name: A creature that dies along with Humility has no death trigger
  rules: ["603.10a"]
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, Opalescence, Humility, Kitchen Finks]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {graveyard: [Wrath of God, Humility, Kitchen Finks]}}

- name: What is destroyed along with Rest in Peace is exiled too
  rules: ["614.4"]
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, Opalescence, Rest in Peace, Kitchen Finks]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {graveyard: [Wrath of God], exile: [Rest in Peace, Kitchen Finks]}}

- name: Blood Moon makes Mountains under Humility, but a replacement effect does not
  rules: ["613.1d", "613.1f"]
  players:
    A:
      hand: [Shock]
      battlefield: [Opalescence, Humility, Blood Moon, Furnace of Rath, Woodland Stream]
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, Woodland Stream: {subtypes: [Mountain]}}

- name: A devoured Aetherstorm Roc does not see its devourer enter
  rules: ["603.10"]
  players:
    A: {hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, Aetherstorm Roc]}
  script:
    - {by: A, cast: Thunder-Thrash Elder}
    - resolve
    - {by: A, choose: [Aetherstorm Roc]}
    - expect: {stack: 0}

- name: A devoured persist creature returns after the devourer has entered
  covers: [keywords/persist/5]
  players:
    A: {hand: [Caldera Hellion], battlefield: [5 Mountain, Kitchen Finks]}
  script:
    - {by: A, cast: Caldera Hellion}
    - resolve
    - {by: A, choose: [Kitchen Finks]}
    - {by: A, order: [Caldera Hellion, Kitchen Finks]}
    - resolve_all
    - expect: {Kitchen Finks: {zone: battlefield, toughness: 1, damage: 0}, A: {life: 22}}

- name: A crewed Vehicle and a borrowed creature can be devoured
  players:
    A: {hand: [Act of Treason, Thunder-Thrash Elder], battlefield: [6 Mountain, Sky Skiff]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Act of Treason}
    - resolve
    - {by: A, activate: Sky Skiff}
    - resolve_all
    - {by: A, cast: Thunder-Thrash Elder}
    - resolve
    - {by: A, choose: [Sky Skiff, Serra Angel]}
    - expect: {Thunder-Thrash Elder: {power: 7}, B: {graveyard: [Serra Angel]}}

- name: A Warrior with persist returns with both counters, which cancel
  rules: ["704.5q"]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain, Bramblewood Paragon, Furystoke Giant]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Furystoke Giant]}
    - resolve_all
    - expect: {Furystoke Giant: {zone: battlefield, power: 3, counters: {+1/+1: 0, -1/-1: 0}}}

- name: Doubling Season doubles persist's counter, and the trigger of a creature that then dies resolves
  players:
    A: {hand: [Shock], battlefield: [Mountain, Doubling Season, Kitchen Finks]}
  script:
    - {by: A, cast: Shock, targets: [Kitchen Finks]}
    - resolve_all
    - expect: {Kitchen Finks: {zone: graveyard}, A: {life: 22}}

- name: Trample is assigned before damage is doubled, and lifelink counts it after
  rules: ["702.19b", "120.4"]
  players:
    A: {battlefield: [Furnace of Rath, Arborback Stomper, Aerial Responder]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Arborback Stomper, Aerial Responder]}
    - {by: B, block: {Serra Angel: Arborback Stomper}}
    - {until: damage}
    - illegal: {by: A, choose: {Serra Angel: 2, B: 3}}
    - {by: A, choose: {Serra Angel: 4, B: 1}}
    - expect: {B: {life: 14}, A: {life: 24}}

- name: Countering unearth's last trigger keeps the creature, which is still exiled if it dies
  rules: ["603.7b"]
  players:
    A: {hand: [Stifle, Shock], graveyard: [Dregscape Zombie], battlefield: [Swamp, Island, Mountain]}
  script:
    - {by: A, activate: Dregscape Zombie}
    - {until: end}
    - {by: A, cast: Stifle}
    - {until: main1, active: A}
    - expect: {Dregscape Zombie: {zone: battlefield, has: [haste]}}
    - {by: A, cast: Shock, targets: [Dregscape Zombie]}
    - resolve
    - expect: {Dregscape Zombie: {zone: exile}}

- name: A flickered creature is a new object to the abilities on the stack
  rules: ["400.7"]
  players:
    A: {counters: {energy: 2}, hand: [Cloudshift], battlefield: [Plains, Longtusk Cub]}
  script:
    - {by: A, attack: [Longtusk Cub]}
    - {by: A, activate: Longtusk Cub}
    - {by: A, cast: Cloudshift}
    - {until: main2}
    - expect: {Longtusk Cub: {power: 2, tapped: false}, B: {life: 20}}

- name: Cloudshift keeps a borrowed creature
  rules: ["110.2"]
  players:
    A: {hand: [Act of Treason, Cloudshift], battlefield: [3 Mountain, Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Act of Treason}
    - resolve
    - {by: A, cast: Cloudshift}
    - {until: upkeep}
    - expect: {Serra Angel: {controller: A, owner: B}}

- name: An ability's colour is its source's, for protection
  rules: ["702.16b"]
  players:
    A: {hand: [Prismatic Lace], battlefield: [Island, Goblin Dynamo]}
    B: {battlefield: [White Knight]}
  script:
    - {by: A, activate: Goblin Dynamo, targets: [White Knight]}
    - {by: A, cast: Prismatic Lace, targets: [Goblin Dynamo]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {White Knight: {damage: 0}}

- name: Wither and deathtouch work from a source that has gone
  covers: [keywords/wither/2, keywords/wither/10]
  rules: ["702.2e"]
  players:
    A: {hand: [Furystoke Giant], battlefield: [5 Mountain, Forest, Boggart Ram-Gang, Narnam Cobra]}
    B: {hand: [2 Unsummon], battlefield: [2 Island, Serra Angel, Gorger Wurm]}
  script:
    - {by: A, activate: Narnam Cobra}
    - resolve
    - {by: A, cast: Furystoke Giant}
    - resolve_all
    - {by: A, activate: Boggart Ram-Gang, targets: [Serra Angel]}
    - {by: A, activate: Narnam Cobra, ability: 2, targets: [Gorger Wurm]}
    - {by: B, cast: Unsummon, targets: [Boggart Ram-Gang]}
    - {by: B, cast: Unsummon, targets: [Narnam Cobra]}
    - resolve_all
    - expect: {Serra Angel: {counters: {-1/-1: 2}}, Gorger Wurm: {zone: graveyard}}

- name: A blocker with negative power deals no damage
  rules: ["510.1a", "107.1b"]
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {hand: [Ovinize], battlefield: [2 Island, Slinking Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Slinking Giant: Grizzly Bears}}
    - {by: B, cast: Ovinize, targets: [Slinking Giant]}
    - resolve_all
    - expect: {Slinking Giant: {power: -3}}
    - {until: damage}
    - expect: {Grizzly Bears: {toughness: 2, damage: 0}, Slinking Giant: {zone: graveyard}}

- name: A creature with negative power counts against its crew
  rules: ["107.1b"]
  players:
    A: {hand: [Leeching Bite], battlefield: [2 Forest, Sky Skiff, Thriving Turtle, Llanowar Elves]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Leeching Bite, targets: [Wind Drake, Thriving Turtle]}
    - resolve
    - illegal: {by: A, activate: Sky Skiff, pay: [Thriving Turtle, Llanowar Elves]}
    - {by: A, activate: Sky Skiff, pay: [Llanowar Elves]}
    - expect: {stack: 1}

- name: Deadlock Trap's victim cannot make mana once untapped
  covers: [kld/deadlock-trap/6]
  players:
    A: {counters: {energy: 1}, battlefield: [Deadlock Trap]}
    B: {counters: {energy: 2}, hand: [Fog], battlefield: [Llanowar Elves, Janjeet Sentry]}
  script:
    - {by: A, activate: Deadlock Trap, targets: [Llanowar Elves]}
    - resolve
    - {by: B, activate: Janjeet Sentry, targets: [Llanowar Elves]}
    - resolve
    - {by: B, choose: untap}
    - illegal: {by: B, cast: Fog}
    - expect: {Llanowar Elves: {tapped: false}}

- name: A player who has gone to no life in combat is not saved by a trigger
  rules: ["704.3"]
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {life: 2, battlefield: [Wall of Hope]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {by: B, block: {Wall of Hope: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {lost: true}}

- name: Two lands that enter together do not count each other
  rules: ["614.12"]
  players:
    A:
      battlefield: [2 Forest, {card: "Nissa, Nature's Artisan", as: nissa}]
      library: [{card: Inspiring Vantage, as: one}, {card: Inspiring Vantage, as: two}]
  script:
    - {by: A, activate: nissa, ability: 2}
    - resolve
    - expect: {one: {zone: battlefield, tapped: false}, two: {zone: battlefield, tapped: false}}

- name: A clone cannot copy what enters with it
  covers: [nph/phyrexian-metamorph/7]
  players:
    A:
      graveyard: [Serra Angel, Phyrexian Metamorph]
      battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}, Grizzly Bears]
  script:
    - {by: A, activate: Liliana Vess, ability: 3}
    - resolve
    - illegal: {by: A, choose: Serra Angel}
    - {by: A, choose: Grizzly Bears}
    - expect: {Phyrexian Metamorph: {power: 2}}

- name: An animated land keeps its haste and size under Evil Presence
  rules: ["305.7"]
  players:
    A: {hand: [Evil Presence], battlefield: [Swamp, Forest, {card: "Nissa, Vital Force", as: nissa}]}
  script:
    - {by: A, activate: nissa, targets: [Forest]}
    - resolve
    - {by: A, cast: Evil Presence, targets: [Forest]}
    - resolve
    - expect: {Forest: {subtypes: [Swamp, Elemental], power: 5, has: [haste]}}

- name: Glint-Nest Crane copes with a short library
  rules: ["609.3"]
  players:
    A: {hand: [Glint-Nest Crane], battlefield: [2 Island], library: [Sol Ring, Fog], library_filler: 0}
  script:
    - {by: A, cast: Glint-Nest Crane}
    - resolve_all
    - {by: A, choose: Sol Ring}
    - expect: {A: {hand: [Sol Ring], library: [Fog], lost: false}}

- name: Swords to Plowshares gives life to whoever controlled the creature
  rules: ["608.2h"]
  players:
    A: {battlefield: [Glorious Anthem, {card: Mind Control, attached_to: Serra Angel}]}
    B: {hand: [Swords to Plowshares], battlefield: [Plains, Serra Angel]}
  script:
    - {by: B, cast: Swords to Plowshares}
    - resolve
    - expect: {A: {life: 25, graveyard: [Mind Control]}, B: {life: 20, exile: [Serra Angel]}}

- name: Ghastly Remains does not trigger from the battlefield
  rules: ["113.6m"]
  start: {active: B, step: end}
  players:
    A: {battlefield: [3 Swamp, {card: Ghastly Remains, counters: {+1/+1: 1}}]}
  script:
    - {until: upkeep}
    - expect: {stack: 0}

- name: A player who cannot draw is not offered the choice to
  rules: ["121.3"]
  players:
    A:
      hand: [Shock]
      battlefield: [Omen Machine, "Smuggler's Copter", Grizzly Bears]
  script:
    - {by: A, activate: "Smuggler's Copter", ability: crew, pay: [Grizzly Bears]}
    - resolve
    - {by: A, attack: ["Smuggler's Copter"]}
    - resolve_all
    - expect: {A: {hand: [Shock]}, stack: 0}

- name: An Aura that enters without being cast is given something to enchant
  rules: ["303.4f"]
  players:
    A:
      hand: [Sculpting Steel]
      battlefield:
        - 3 Wastes
        - {card: Grizzly Bears, as: bears}
        - Wind Drake
        - Mycosynth Lattice
        - {card: Pacifism, attached_to: bears}
  script:
    - {by: A, cast: Sculpting Steel}
    - resolve
    - {by: A, choose: Pacifism}
    - {by: A, choose: Wind Drake}
    - expect: {Sculpting Steel: {zone: battlefield, attached_to: Wind Drake}}
