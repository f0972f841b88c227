- name: Cascade skips lands and equal costs, casts the hit for free and buries the rest
  rules: ["702.85a"]
  covers: [keywords/cascade/1, keywords/cascade/3, keywords/cascade/5]
  players:
    A:
      hand: [Bloodbraid Elf]
      battlefield: [2 Mountain, 2 Forest]
      library: [Island, Wrath of God, Glorious Anthem, Shock]
      library_filler: 0
  script:
    - {by: A, cast: Bloodbraid Elf}
    - expect: {stack: 2}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - expect: {stack: 2, A: {exile: [], library_top: [Shock], library: [Shock, Island, Wrath of God]}}
    - resolve
    - expect: {Glorious Anthem: {zone: battlefield}, Bloodbraid Elf: {zone: stack}}
    - resolve
    - {by: A, attack: [Bloodbraid Elf]}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: A hit that is turned down goes to the bottom too
  covers: [keywords/cascade/1, keywords/cascade/3]
  players:
    A: {hand: [Enlisted Wurm], battlefield: [3 Plains, 3 Forest], library: [Serra Angel, Shock]}
  script:
    - {by: A, cast: Enlisted Wurm}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - expect:
        A: {exile: [], library_top: [Shock], library_bottom: [Serra Angel]}
        Enlisted Wurm: {zone: battlefield}

- name: Cascade with no hit returns the whole library
  players:
    A: {hand: [Captured Sunlight], battlefield: [2 Plains, 2 Forest], library: [Serra Angel]}
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve_all
    - expect: {A: {life: 24, exile: [], library_size: 21, lost: false}}

- name: A hit with cascade goes on from its own mana value
  covers: [keywords/cascade/4, keywords/cascade/5]
  players:
    A:
      hand: [Enlisted Wurm]
      battlefield: [3 Plains, 3 Forest]
      library: [Captured Sunlight, Serra Angel, Runeclaw Bear]
  script:
    - {by: A, cast: Enlisted Wurm}
    - resolve
    - {by: A, choose: Captured Sunlight}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve
    - expect: {A: {life: 20, library_bottom: [Serra Angel]}, Runeclaw Bear: {zone: battlefield}}
    - resolve
    - expect: {A: {life: 24}, Enlisted Wurm: {zone: stack}}

- name: A hit's kicker is paid with real mana
  covers: [keywords/cascade/6]
  players: &kicker
    A: {hand: [Captured Sunlight], battlefield: [Plains, 7 Forest], library: [Burst Lightning]}
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - resolve_all
    - expect: {B: {life: 16}, Forest: {tapped: true}}

- name: A hit's kicker can be left unpaid
  covers: [keywords/cascade/6]
  players: *kicker
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve
    - {by: A, cast: Burst Lightning, targets: [B]}
    - resolve_all
    - expect: {B: {life: 18}}

- name: A hit's buyback is out of reach without spare mana
  covers: [keywords/cascade/6]
  players:
    A: {hand: [Captured Sunlight], battlefield: [Plains, 5 Forest], library: [Capsize]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve
    - illegal: {by: A, cast: Capsize, with: [buyback], targets: [Island]}
    - {by: A, cast: Capsize, targets: [Island]}
    - resolve_all
    - expect: {B: {hand: [Island]}, Capsize: {zone: graveyard}}

- name: A hit still demands its discards
  covers: [keywords/cascade/6]
  players:
    A:
      hand: [Captured Sunlight, Island, Swamp]
      battlefield: [Plains, 3 Forest]
      library: [Cathartic Reunion]
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve
    - {by: A, cast: Cathartic Reunion, pay: [Island, Swamp]}
    - expect: {A: {graveyard: [Island, Swamp]}}
    - resolve_all
    - expect: {A: {hand: [3 Wastes]}}

- name: A hit whose additional cost cannot be met is not cast
  covers: [keywords/cascade/6]
  players:
    A: {hand: [Captured Sunlight], battlefield: [Plains, 3 Forest], library: [Cathartic Reunion]}
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve_all
    - expect: {A: {life: 24, hand: [], library_bottom: [Cathartic Reunion]}}

- name: A hit has an X of zero
  rules: ["107.3b"]
  players:
    A: {hand: [Captured Sunlight], battlefield: [Plains, 7 Forest], library: [Protean Hydra]}
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve
    - {by: A, choose: Protean Hydra}
    - resolve_all
    - expect: {Protean Hydra: {zone: graveyard}}

- name: Counterspell stops the hit and leaves the first spell
  covers: [keywords/cascade/7]
  players: &countered
    A: {hand: [Captured Sunlight], battlefield: [Plains, 3 Forest], library: [Runeclaw Bear]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Captured Sunlight}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - {by: B, cast: Counterspell, targets: [Runeclaw Bear]}
    - resolve_all
    - expect: {A: {life: 24}, Runeclaw Bear: {zone: graveyard}}

- name: Cascade outlives its countered spell
  covers: [keywords/cascade/8]
  players: *countered
  script:
    - {by: A, cast: Captured Sunlight}
    - {by: B, cast: Counterspell, targets: [Captured Sunlight]}
    - resolve_all
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - expect: {A: {life: 20}, Runeclaw Bear: {zone: battlefield}}

- name: Maelstrom Nexus and a printed cascade find a card each
  rules: ["702.85c"]
  covers: [keywords/cascade/2]
  players:
    A:
      hand: [Captured Sunlight]
      battlefield: [Maelstrom Nexus, Plains, 3 Forest]
      library: [Runeclaw Bear, Silvercoat Lion, Llanowar Elves]
  script:
    - {by: A, cast: Captured Sunlight}
    - expect: {stack: 3}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - {by: A, choose: Silvercoat Lion}
    - resolve_all
    - expect:
        A: {life: 24, library_top: [Llanowar Elves], count: {Runeclaw Bear: 1, Silvercoat Lion: 1}}

- name: Maelstrom Nexus counts itself, and works again in the other player's turn
  players:
    A:
      hand: [Maelstrom Nexus, Shock, Think Twice]
      battlefield: [Plains, 3 Island, Swamp, 2 Mountain, Forest]
      library: [Llanowar Elves]
    B: {hand: [Sol Ring], battlefield: [Wastes]}
  script:
    - {by: A, cast: Maelstrom Nexus}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - expect: {stack: 1}
    - {until: main1, active: B}
    - {by: B, cast: Sol Ring}
    - expect: {stack: 1}
    - {by: A, cast: Think Twice}
    - resolve
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - expect: {Llanowar Elves: {zone: battlefield}}

- name: Maelstrom Nexus counts the X of the spell
  players:
    A: {hand: [Protean Hydra], battlefield: [Maelstrom Nexus, 3 Forest], library: [Runeclaw Bear]}
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - expect: {Runeclaw Bear: {zone: battlefield}}

- name: Ardent Plea brings a creature and exalts a lone attacker
  players:
    A: {hand: [Ardent Plea], battlefield: [2 Plains, Island, Serra Angel], library: [Runeclaw Bear]}
  script:
    - {by: A, cast: Ardent Plea}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - {by: A, attack: [Serra Angel]}
    - {until: main2}
    - expect: {B: {life: 15}, Runeclaw Bear: {zone: battlefield}}

- name: Bituminous Blast reaches a sorcery in the other player's turn
  start: {active: B, step: upkeep}
  players:
    A: {hand: [Bituminous Blast], battlefield: [3 Swamp, 2 Mountain], library: [Burn Trail]}
    B: {battlefield: [Enlisted Wurm]}
  script:
    - {by: A, cast: Bituminous Blast, targets: [Enlisted Wurm]}
    - resolve
    - {by: A, cast: Burn Trail, targets: [B]}
    - resolve_all
    - expect: {B: {life: 17}, Enlisted Wurm: {damage: 4}}

- name: Demonic Dread keeps a creature from blocking
  players:
    A: {hand: [Demonic Dread], battlefield: [2 Swamp, Mountain, Runeclaw Bear]}
    B: {battlefield: [Serra Angel, Silvercoat Lion]}
  script:
    - {by: A, cast: Demonic Dread, targets: [Serra Angel]}
    - expect: {stack: 2}
    - resolve_all
    - {by: A, attack: [Runeclaw Bear]}
    - illegal: {by: B, block: {Serra Angel: Runeclaw Bear}}
    - {by: B, block: {Silvercoat Lion: Runeclaw Bear}}

- name: Deny Reality returns a land
  players:
    A: {hand: [Deny Reality], battlefield: [3 Swamp, 2 Island]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Deny Reality, targets: [Forest]}
    - expect: {stack: 2}
    - resolve_all
    - expect: {B: {hand: [Forest]}}

- name: Enigma Sphinx comes back two cards down
  players:
    A:
      hand: [Enigma Sphinx, Wrath of God]
      battlefield: [9 Plains, Island, Swamp]
      library: [Forest, Forest, Forest]
      library_filler: 0
  script:
    - {by: A, cast: Enigma Sphinx}
    - expect: {stack: 2}
    - resolve_all
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {library_top: [Forest, Forest, Enigma Sphinx, Forest]}}

- name: Enigma Sphinx goes under a library of one
  players:
    A:
      hand: [Wrath of God]
      battlefield: [4 Plains, Enigma Sphinx]
      library: [Forest]
      library_filler: 0
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {library_top: [Forest, Enigma Sphinx]}}

- name: A stolen Enigma Sphinx stays dead
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, {card: Enigma Sphinx, owner: B}]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - expect: {stack: 0, B: {graveyard: [Enigma Sphinx]}}

- name: Kathari Remnant regenerates
  players:
    A: {hand: [Kathari Remnant], battlefield: [4 Swamp, Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Kathari Remnant}
    - expect: {stack: 2}
    - resolve_all
    - {by: B, cast: Shock, targets: [Kathari Remnant]}
    - {by: A, activate: Kathari Remnant}
    - resolve_all
    - expect: {Kathari Remnant: {zone: battlefield, tapped: true, damage: 0}}

- name: Stormcaller's Boon lifts your creatures for a turn
  players:
    A: {hand: [Stormcaller's Boon], battlefield: [3 Plains, Island, Runeclaw Bear]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Stormcaller's Boon}
    - expect: {stack: 2}
    - resolve_all
    - {by: A, activate: Stormcaller's Boon}
    - resolve
    - expect:
        A: {graveyard: [Stormcaller's Boon]}
        Runeclaw Bear: {has: [flying]}
        Silvercoat Lion: {lacks: [flying]}
    - {until: upkeep}
    - expect: {Runeclaw Bear: {lacks: [flying]}}

- name: Violent Outburst strengthens the creature that it found
  players:
    A: {hand: [Violent Outburst], battlefield: [2 Mountain, Forest], library: [Runeclaw Bear]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Violent Outburst}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - expect: {Runeclaw Bear: {power: 3, toughness: 2}, Silvercoat Lion: {power: 2}}

- name: Maelstrom Nexus remembers the X of a countered spell
  rules: ["608.2h"]
  players:
    A: {hand: [Protean Hydra], battlefield: [Maelstrom Nexus, 3 Forest], library: [Runeclaw Bear]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - {by: B, cast: Counterspell, targets: [Protean Hydra]}
    - resolve_all
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - expect: {Runeclaw Bear: {zone: battlefield}}
