- name: The steps come in order, and the active player untaps and draws
  rules: ["500.1", "502.3", "504.1"]
  start: {step: main2}
  players:
    A: {battlefield: [{card: Forest, tapped: true}]}
    B: {battlefield: [{card: Island, tapped: true}], library: [Fog]}
  script:
    - {until: end}
    - expect: {active: A, Island: {tapped: true}}
    - {until: upkeep}
    - expect: {active: B, Island: {tapped: false}, Forest: {tapped: true}, B: {hand: []}}
    - {until: draw}
    - expect: {B: {hand: [Fog]}, A: {hand: []}}
    - {until: main1}
    - {until: begin_combat}
    - {until: attackers}
    - {until: end_combat}
    - {until: main2}
    - expect: {active: B, step: main2}

- name: With no attackers there is no blockers or damage step
  rules: ["508.8"]
  script:
    - illegal: {until: blockers}
    - illegal: {until: damage}

- name: One land a turn, in your own main phase, with an empty stack
  rules: ["305.1", "305.2", "305.3"]
  start: {step: upkeep}
  players:
    A: {hand: [Forest, Island, Darksteel Relic]}
    B: {hand: [Swamp]}
  script:
    - illegal: {by: A, play: Forest}
    - {until: main1}
    - illegal: {by: B, play: Swamp}
    - {by: A, cast: Darksteel Relic}
    - illegal: {by: A, play: Forest}
    - resolve
    - illegal: {by: A, cast: Forest}
    - {by: A, play: Forest}
    - expect: {stack: 0, Forest: {zone: battlefield}}
    - {until: main2}
    - illegal: {by: A, play: Island}
    - {until: main1, active: A}
    - {by: A, play: Island}
    - expect: {A: {count: {Island: 1}}}

- name: The active player discards to seven in cleanup
  rules: ["514.1"]
  players:
    A: {hand: [7 Forest, Fog, Shock]}
    B: {hand: [9 Island]}
  script:
    - {until: upkeep}
    - illegal: {by: A, choose: [Fog]}
    - {by: A, choose: [Fog, Forest]}
    - expect: {A: {hand: [6 Forest, Shock]}, B: {hand_size: 9}, step: upkeep}

- name: Damage wears off at the same time as a bonus ends
  rules: ["514.2"]
  players:
    A: {hand: [Giant Growth, Lightning Bolt], battlefield: [Forest, Mountain, Grizzly Bears]}
  script:
    - {by: A, cast: Giant Growth}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {until: end}
    - expect: {Grizzly Bears: {damage: 3, toughness: 5}}
    - {until: upkeep}
    - expect: {Grizzly Bears: {zone: battlefield, damage: 0, toughness: 2}}

- name: A trigger in cleanup gives priority there, and then there is another cleanup
  rules: ["514.3a"]
  players:
    A: {hand: [Giant Growth, Puncture Blast], battlefield: [Forest, 3 Mountain, Filigree Familiar, Ninth Bridge Patrol]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Giant Growth, targets: [Filigree Familiar]}
    - resolve
    - {by: A, cast: Puncture Blast, targets: [Filigree Familiar]}
    - resolve
    - expect: {Filigree Familiar: {toughness: 2}}
    - {until: upkeep}
    - expect: {A: {hand: [Wastes]}, Ninth Bridge Patrol: {power: 2}, stack: 0, active: B}

- name: A card drawn in cleanup is discarded in the next cleanup
  rules: ["514.3a"]
  players:
    A:
      hand: [Giant Growth, Puncture Blast, 7 Island]
      battlefield: [Forest, 3 Mountain, Filigree Familiar]
  script:
    - {by: A, cast: Giant Growth}
    - resolve
    - {by: A, cast: Puncture Blast, targets: [Filigree Familiar]}
    - {until: upkeep}
    - {by: A, choose: Wastes}
    - expect: {A: {hand: [7 Island]}, active: B}

- name: Summoning sickness lasts until your own turn begins
  rules: ["302.6"]
  players:
    A: {hand: [Giant Growth], battlefield: [{card: Llanowar Elves, sick: true}]}
  script:
    - illegal: {by: A, attack: [Llanowar Elves]}
    - {until: upkeep, active: B}
    - illegal: {by: A, cast: Giant Growth}
    - {until: upkeep, active: A}
    - {by: A, cast: Giant Growth}
    - expect: {Llanowar Elves: {tapped: true}}

- name: Malfunction taps a permanent and keeps it tapped while it stays
  players:
    A: {hand: [Malfunction], battlefield: [4 Island]}
    B: {hand: [Appetite for the Unnatural], battlefield: [3 Forest, Sky Skiff]}
  script:
    - illegal: {by: A, cast: Malfunction, targets: [Forest]}
    - {by: A, cast: Malfunction, targets: [Sky Skiff]}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Appetite for the Unnatural, targets: [Island]}
    - {by: B, cast: Appetite for the Unnatural, targets: [Malfunction]}
    - resolve
    - expect: {Sky Skiff: {tapped: true}, B: {life: 22}, A: {graveyard: [Malfunction]}}
    - {until: upkeep, active: B}
    - expect: {Sky Skiff: {tapped: false}}

- name: What triggers in the untap step waits for the upkeep, and is ordered with its triggers
  covers: [kld/key-to-the-city/3, kld/key-to-the-city/4]
  rules: ["502.4", "503.1a"]
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Key to the City, tapped: true}, 4 Wastes, Aethersquall Ancient]}
  script:
    - {until: upkeep}
    - {by: A, order: [Aethersquall Ancient, Key to the City]}
    - resolve
    - expect: {A: {counters: {energy: 3}}, stack: 1}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand_size: 1}, step: upkeep, stack: 0}
