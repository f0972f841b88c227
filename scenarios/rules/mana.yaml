- name: Each basic land makes its own colour
  rules: ["305.6"]
  players:
    A:
      hand: [Akrasan Squire, Thriving Turtle, Guul Draz Vampire, Slag Fiend, Llanowar Elves]
      battlefield: [Plains, Island, Swamp, Mountain, Forest, Wastes]
  script:
    - illegal: {by: A, cast: Llanowar Elves, mana: [Wastes]}
    - illegal: {by: A, cast: Llanowar Elves, mana: [Island]}
    - {by: A, cast: Akrasan Squire, mana: [Plains]}
    - resolve_all
    - {by: A, cast: Thriving Turtle, mana: [Island]}
    - resolve_all
    - {by: A, cast: Guul Draz Vampire, mana: [Swamp]}
    - resolve_all
    - {by: A, cast: Slag Fiend, mana: [Mountain]}
    - resolve_all
    - {by: A, cast: Llanowar Elves, mana: [Forest]}
    - expect: {A: {hand: []}, Wastes: {tapped: false}}

- name: Stone Quarry and Woodland Stream enter tapped, and make either of two colours
  players:
    A: {hand: [Stone Quarry, Veteran Motorist], battlefield: [Stone Quarry]}
    B: {hand: [Woodland Stream, Unsummon, Fog, Shock], battlefield: [2 Woodland Stream]}
  script:
    - {by: A, play: Stone Quarry}
    - illegal: {by: A, cast: Veteran Motorist}
    - {until: main1, active: B}
    - {by: B, play: Woodland Stream}
    - expect: {Woodland Stream: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, cast: Veteran Motorist}
    - resolve
    - illegal: {by: B, cast: Shock}
    - {by: B, cast: Fog}
    - {by: B, cast: Unsummon}
    - expect: {stack: 3}

- name: Inspiring Vantage is untapped as one of your first three lands
  players:
    A: {hand: [{card: Inspiring Vantage, as: third}], battlefield: [2 Plains]}
    B: {hand: [{card: Inspiring Vantage, as: fourth}], battlefield: [3 Plains]}
  script:
    - {by: A, play: third}
    - {until: main1}
    - {by: B, play: fourth}
    - expect: {third: {tapped: false}, fourth: {tapped: true}}

- name: Payment finds the one way that works
  players:
    A: {hand: [Empyreal Voyager], battlefield: [Woodland Stream, Savage Lands, Stone Quarry]}
  script:
    - {by: A, cast: Empyreal Voyager}
    - expect: {stack: 1}

- name: A hybrid symbol takes either colour, and no other
  rules: ["107.4e"]
  players:
    A: {hand: [Boggart Ram-Gang], battlefield: [Mountain, 2 Forest, Island]}
  script:
    - illegal: {by: A, cast: Boggart Ram-Gang, mana: [Mountain, Forest, Island]}
    - {by: A, cast: Boggart Ram-Gang}
    - expect: {Island: {tapped: false}, Boggart Ram-Gang: {colors: [R, G]}}

- name: Unspent mana stays for the step, and no longer
  rules: ["106.4", "500.5"]
  players:
    A: {hand: [Priest of Urabrask, 2 Shock], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Priest of Urabrask}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {until: begin_combat}
    - illegal: {by: A, cast: Shock}
    - expect: {B: {life: 18}}

- name: What Sol Ring makes beyond the cost pays for the next spell
  players:
    A: {hand: [2 Surge Node], battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Surge Node}
    - resolve
    - {by: A, cast: Surge Node}
    - resolve
    - expect: {A: {count: {Surge Node: 2}}}

- name: Geosurge's mana pays only for artifact and creature spells
  rules: ["106.6"]
  players:
    A: {hand: [Geosurge, Shock, Predator Dragon, Sol Ring], battlefield: [4 Mountain, Weldfast Monitor]}
  script:
    - {by: A, cast: Geosurge}
    - resolve
    - illegal: {by: A, cast: Shock}
    - illegal: {by: A, activate: Weldfast Monitor}
    - {by: A, cast: Sol Ring}
    - resolve
    - {by: A, cast: Predator Dragon}
    - expect: {stack: 1, Sol Ring: {tapped: false}}

- name: Myr Superion takes only mana that creatures made
  covers: [nph/myr-superion/1]
  players:
    A: {hand: [Myr Superion, Priest of Urabrask], battlefield: [5 Mountain, Llanowar Elves]}
  script:
    - illegal: {by: A, cast: Myr Superion}
    - {by: A, cast: Priest of Urabrask}
    - resolve_all
    - {by: A, cast: Myr Superion}
    - resolve
    - expect: {Myr Superion: {zone: battlefield}, Llanowar Elves: {tapped: false}}

- name: Wirewood Channeler makes one colour, for every player's Elves
  players:
    A: {hand: [Voltaic Brawler, White Knight], battlefield: [Wirewood Channeler]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - illegal: {by: A, cast: Voltaic Brawler}
    - {by: A, cast: White Knight}
    - expect: {stack: 1}

- name: A mana ability with another effect does not use the stack
  covers: [nph/pristine-talisman/1]
  rules: ["605.3b"]
  players:
    A: {hand: [Sol Ring], battlefield: [Pristine Talisman, Wastes]}
  script:
    - {by: A, cast: Sol Ring, mana: [Pristine Talisman]}
    - expect: {A: {life: 21}, stack: 1, Wastes: {tapped: false}}

- name: A permanent cannot tap both for mana and for its own ability
  rules: ["118.3"]
  players:
    A: {battlefield: [Inventors' Fair, 3 Wastes, 3 Darksteel Relic]}
  script:
    - illegal: {by: A, activate: Inventors' Fair}

- name: An artifact can be tapped for mana and then sacrificed to the same cost
  rules: ["601.2g"]
  players:
    A: {battlefield: [Pia Nalaar, Sol Ring]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Pia Nalaar, ability: 2, targets: [Serra Angel], pay: [Sol Ring]}
    - {by: A, attack: [Pia Nalaar]}
    - illegal: {by: B, block: {Serra Angel: Pia Nalaar}}
    - expect: {Sol Ring: {zone: graveyard}}
