- name: Attackers tap, and deal damage to the player or trade it with a blocker
  rules: ["508.1f", "510.1", "510.2"]
  players:
    A: {battlefield: [Terrain Elemental, Grizzly Bears]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: [Terrain Elemental, Grizzly Bears]}
    - {by: B, block: {Wind Drake: Grizzly Bears}}
    - expect: {Terrain Elemental: {tapped: true, toughness: 2}, Wind Drake: {tapped: false}}
    - {until: damage}
    - expect: {B: {life: 17, battlefield: []}, A: {graveyard: [Grizzly Bears]}}

- name: Tapped creatures, new ones and defenders cannot attack, but haste can
  rules: ["508.1a", "702.3b", "702.10b"]
  players:
    A:
      hand: [Brazen Scourge, Snare Thopter, Terrain Elemental]
      battlefield: [7 Mountain, 2 Forest, Wall of Hope, {card: Wind Drake, tapped: true}]
  script:
    - {by: A, cast: Terrain Elemental}
    - resolve
    - {by: A, cast: Brazen Scourge}
    - resolve
    - {by: A, cast: Snare Thopter}
    - illegal: {by: A, attack: [Terrain Elemental]}
    - illegal: {by: A, attack: [Wall of Hope]}
    - illegal: {by: A, attack: [Wind Drake]}
    - {by: A, attack: [Brazen Scourge, Snare Thopter]}
    - {until: damage}
    - expect: {B: {life: 14}, Snare Thopter: {has: [flying]}}

- name: A new creature can block, but a tapped one cannot
  rules: ["509.1a"]
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [{card: Serra Angel, sick: true}, {card: Wind Drake, tapped: true}, Scrapheap Scrounger]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Wind Drake: Grizzly Bears}}
    - illegal: {by: B, block: {Scrapheap Scrounger: Grizzly Bears}}
    - {by: B, block: {Serra Angel: Grizzly Bears}}
    - {until: damage}
    - expect: {Grizzly Bears: {zone: graveyard}}

- name: Flying is blocked only by flying and reach
  rules: ["702.9b", "702.17b"]
  players:
    A: {battlefield: [Skyswirl Harrier]}
    B: {battlefield: [Grizzly Bears, Guardian of the Great Conduit]}
  script:
    - {by: A, attack: [Skyswirl Harrier]}
    - illegal: {by: B, block: {Grizzly Bears: Skyswirl Harrier}}
    - {by: B, block: {Guardian of the Great Conduit: Skyswirl Harrier}}
    - {until: damage}
    - expect: {Skyswirl Harrier: {damage: 2, toughness: 4}, Guardian of the Great Conduit: {damage: 3}}

- name: Long-Finned Skywhale blocks only fliers
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Long-Finned Skywhale]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - illegal: {by: B, block: {Long-Finned Skywhale: Grizzly Bears}}
    - {by: B, block: {Long-Finned Skywhale: Wind Drake}}
    - {until: damage}
    - expect: {Wind Drake: {zone: graveyard}, Long-Finned Skywhale: {power: 4, damage: 2}}

- name: Menace takes two blockers, and the attacker divides its damage freely
  rules: ["702.111b", "510.1c"]
  players:
    A: {battlefield: [Mountain, Weldfast Monitor]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, activate: Weldfast Monitor}
    - {by: A, attack: [Weldfast Monitor]}
    - illegal: {by: B, block: {Grizzly Bears: Weldfast Monitor}}
    - {by: B, block: {Wind Drake: Weldfast Monitor, Grizzly Bears: Weldfast Monitor}}
    - {until: damage}
    - illegal: {by: A, choose: {Grizzly Bears: 2, Wind Drake: 2}}
    - illegal: {by: A, choose: {Grizzly Bears: 1, Wind Drake: 1}}
    - illegal: {by: A, choose: {Grizzly Bears: 2, B: 1}}
    - {by: A, choose: {Grizzly Bears: 1, Wind Drake: 2}}
    - expect: {Grizzly Bears: {damage: 1}, B: {graveyard: [Wind Drake]}, Weldfast Monitor: {zone: graveyard}}

- name: Gaining menace does not undo a block
  covers: [kld/weldfast-monitor/1]
  players:
    A: {battlefield: [Mountain, Weldfast Monitor]}
    B: {battlefield: [Thriving Turtle]}
  script:
    - {by: A, attack: [Weldfast Monitor]}
    - {by: B, block: {Thriving Turtle: Weldfast Monitor}}
    - {by: A, activate: Weldfast Monitor}
    - {until: damage}
    - expect: {B: {life: 20, graveyard: [Thriving Turtle]}}

- name: Fear, intimidate and other limits on blockers
  rules: ["702.36b", "702.13b", "509.1b"]
  players:
    A: {battlefield: [Lingering Tormentor, Guul Draz Vampire, Amrou Seekers, Blighted Agent]}
    B: {life: 10, battlefield: [Grizzly Bears, Dregscape Zombie, Narnam Cobra, Serra Angel]}
  script:
    - {by: A, attack: [Lingering Tormentor, Guul Draz Vampire, Amrou Seekers, Blighted Agent]}
    - illegal: {by: B, block: {Grizzly Bears: Lingering Tormentor}}
    - illegal: {by: B, block: {Grizzly Bears: Guul Draz Vampire}}
    - illegal: {by: B, block: {Dregscape Zombie: Amrou Seekers}}
    - illegal: {by: B, block: {Narnam Cobra: Blighted Agent}}
    - by: B
      block: {Narnam Cobra: Lingering Tormentor, Dregscape Zombie: Guul Draz Vampire, Serra Angel: Amrou Seekers}
    - {until: damage}
    - expect: {B: {life: 10, counters: {poison: 1}}}

- name: Trusty Companion needs company only to be declared
  covers: [kld/trusty-companion/1, kld/trusty-companion/3]
  rules: ["508.1c", "702.20b"]
  players:
    A: {battlefield: [Trusty Companion, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain, Liliana Vess]}
  script:
    - illegal: {by: A, attack: [Trusty Companion]}
    - {by: A, attack: {Trusty Companion: B, Grizzly Bears: Liliana Vess}}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - {until: damage}
    - expect: {B: {life: 17}, Trusty Companion: {tapped: false}}

- name: Two Trusty Companions keep each other company
  covers: [kld/trusty-companion/2]
  players:
    A: {battlefield: [2 Trusty Companion]}
  script:
    - {by: A, attack: [Trusty Companion, Trusty Companion]}
    - {until: damage}
    - expect: {B: {life: 14}}

- name: First strike kills before the blocker can answer
  covers: [lgn/double-strike/6, lgn/double-strike/7]
  rules: ["510.4"]
  players:
    A: {battlefield: [Gearshift Ace, Wind Drake]}
    B: {battlefield: [Terrain Elemental]}
  script:
    - {by: A, attack: [Gearshift Ace, Wind Drake]}
    - {by: B, block: {Terrain Elemental: Gearshift Ace}}
    - {until: first_damage}
    - expect: {B: {life: 20, battlefield: []}}
    - {until: damage}
    - expect: {B: {life: 18}, Gearshift Ace: {zone: battlefield}}

- name: Double strike deals damage in both steps
  covers: [lgn/double-strike/1, lgn/double-strike/2, lgn/double-strike/11, lgn/double-strike/12]
  players:
    A: {battlefield: [Ridgetop Raptor]}
  script:
    - {by: A, attack: [Ridgetop Raptor]}
    - {until: first_damage}
    - expect: {B: {life: 18}}
    - {until: damage}
    - expect: {B: {life: 16}}

- name: Losing first or double strike between the steps gives no second hit
  covers: [lgn/double-strike/3, lgn/double-strike/8]
  rules: ["702.4c", "702.7c"]
  players:
    A: {battlefield: [Glorious Anthem, Ridgetop Raptor, White Knight]}
    B: {hand: [2 Ovinize], battlefield: [4 Island]}
  script:
    - {by: A, attack: [Ridgetop Raptor, White Knight]}
    - {until: first_damage}
    - {by: B, cast: Ovinize, targets: [Ridgetop Raptor]}
    - {by: B, cast: Ovinize, targets: [White Knight]}
    - {until: main2}
    - expect: {B: {life: 14}}

- name: Trample needs lethal damage on each blocker, counting damage already there
  rules: ["702.19b"]
  players:
    A: {battlefield: [Arborback Stomper]}
    B: {battlefield: [{card: Thriving Turtle, damage: 1}, Llanowar Elves]}
  script:
    - {by: A, attack: [Arborback Stomper]}
    - {by: B, block: {Thriving Turtle: Arborback Stomper, Llanowar Elves: Arborback Stomper}}
    - {until: damage}
    - illegal: {by: A, choose: {Thriving Turtle: 1, Llanowar Elves: 2, B: 2}}
    - illegal: {by: A, choose: {Thriving Turtle: 3, B: 2}}
    - {by: A, choose: {Thriving Turtle: 2, Llanowar Elves: 1, B: 2}}
    - expect: {B: {life: 18, battlefield: []}}

- name: With its blocker gone, only a trampler deals damage
  rules: ["509.1h", "702.19d"]
  players:
    A: {hand: [2 Shock], battlefield: [2 Mountain, Arborback Stomper, Terrain Elemental]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, attack: [Arborback Stomper, Terrain Elemental]}
    - {by: B, block: {Grizzly Bears: Arborback Stomper, Wind Drake: Terrain Elemental}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [Wind Drake]}
    - {until: damage}
    - expect: {B: {life: 15}}

- name: Double strike with trample counts the first hit
  covers: [lgn/double-strike/13]
  players:
    A: {battlefield: [Bramblewood Paragon, {card: Ridgetop Raptor, counters: {+1/+1: 1}}]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Ridgetop Raptor]}
    - {by: B, block: {Serra Angel: Ridgetop Raptor}}
    - {until: damage}
    - {by: A, choose: {Serra Angel: 1, B: 2}}
    - expect: {B: {life: 18, graveyard: [Serra Angel]}}

- name: With deathtouch one damage is lethal, for trample too
  rules: ["702.2b", "702.2c"]
  players:
    A: {battlefield: [Forest, Bramblewood Paragon, {card: Narnam Cobra, counters: {+1/+1: 2}}]}
    B: {battlefield: [Gorger Wurm]}
  script:
    - {by: A, activate: Narnam Cobra}
    - {by: A, attack: [Narnam Cobra]}
    - {by: B, block: {Gorger Wurm: Narnam Cobra}}
    - {until: damage}
    - {by: A, choose: {Gorger Wurm: 1, B: 3}}
    - expect: {B: {life: 17, graveyard: [Gorger Wurm]}}

- name: Lifelink is part of the damage, so it saves a player from simultaneous damage
  rules: ["702.15b", "120.3f"]
  players:
    A: {battlefield: [Grizzly Bears, Llanowar Elves]}
    B: {life: 2, battlefield: [Aerial Responder]}
  script:
    - {by: A, attack: [Grizzly Bears, Llanowar Elves]}
    - {by: B, block: {Aerial Responder: Llanowar Elves}}
    - {until: damage}
    - expect: {B: {life: 2, lost: false}, Aerial Responder: {has: [flying, vigilance]}}

- name: Wither and infect leave counters, and the damage back is not reduced
  covers: [keywords/wither/1, keywords/wither/5]
  rules: ["702.90c"]
  players:
    A: {battlefield: [Boggart Ram-Gang, Glistener Elf]}
    B: {battlefield: [Serra Angel, Wall of Hope]}
  script:
    - {by: A, attack: [Boggart Ram-Gang, Glistener Elf]}
    - {by: B, block: {Serra Angel: Boggart Ram-Gang, Wall of Hope: Glistener Elf}}
    - {until: upkeep}
    - expect:
        Serra Angel: {toughness: 1, counters: {-1/-1: 3}}
        Wall of Hope: {toughness: 2}
        Boggart Ram-Gang: {zone: graveyard}
        B: {life: 21}

- name: Becoming blocked triggers once, however many block
  rules: ["509.3c"]
  players:
    A: {battlefield: [Slinking Giant]}
    B: {battlefield: [2 Thriving Turtle]}
  script:
    - {by: A, attack: [Slinking Giant]}
    - {by: B, block: {2 Thriving Turtle: Slinking Giant}}
    - resolve_all
    - expect: {Slinking Giant: {power: 1}}

- name: A tapped blocker still deals its damage
  rules: ["506.4b"]
  players:
    A: {hand: [Deceiver Exarch], battlefield: [3 Island, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Serra Angel: Grizzly Bears}}
    - {by: A, cast: Deceiver Exarch}
    - resolve
    - {by: A, choose: 2}
    - {until: damage}
    - expect: {Serra Angel: {tapped: true}, Grizzly Bears: {zone: graveyard}}

- name: A creature is attacking until the end of combat step is over
  rules: ["511.3"]
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [{card: Daru Stinger, counters: {+1/+1: 1}}, Daru Stinger]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: end_combat}
    - {by: B, activate: Daru Stinger}
    - {until: main2}
    - expect: {Grizzly Bears: {damage: 1}}
    - illegal: {by: B, activate: Daru Stinger}

- name: Gearseeker Serpent can make itself unblockable
  players:
    A: {battlefield: [6 Island, Gearseeker Serpent]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Gearseeker Serpent}
    - {by: A, attack: [Gearseeker Serpent]}
    - illegal: {by: B, block: {Serra Angel: Gearseeker Serpent}}
