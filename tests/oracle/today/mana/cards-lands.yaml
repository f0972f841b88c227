- name: "Lair of the Hydra: it taps for {G}"
  players:
    A: {battlefield: [Lair of the Hydra], hand: [Llanowar Elves]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}

- name: "Maelstrom of the Spirit Dragon: it taps for {C}"
  players:
    A: {battlefield: [Maelstrom of the Spirit Dragon], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Otawara, Soaring City: it taps for {U}"
  players:
    A: {battlefield: ["Otawara, Soaring City"], hand: [Opt]}
  script:
    - {by: A, cast: Opt}
    - {expect: {stack: 1}}

- name: "Takenuma, Abandoned Mire: it taps for {B}"
  players:
    A: {battlefield: ["Takenuma, Abandoned Mire"], hand: [Dark Ritual]}
  script:
    - {by: A, cast: Dark Ritual}
    - {expect: {stack: 1}}

- name: "Eiganjo, Seat of the Empire: it taps for {W}"
  players:
    A: {battlefield: ["Eiganjo, Seat of the Empire"], hand: [Savannah Lions]}
  script:
    - {by: A, cast: Savannah Lions}
    - {expect: {stack: 1}}

- name: "Sokenzan, Crucible of Defiance: it taps for {R}"
  players:
    A: {battlefield: ["Sokenzan, Crucible of Defiance"], hand: [Mogg Raider]}
  script:
    - {by: A, cast: Mogg Raider}
    - {expect: {stack: 1}}

- name: "Arena of Glory: it taps for {R}"
  players:
    A: {battlefield: [Arena of Glory], hand: [Mogg Raider]}
  script:
    - {by: A, cast: Mogg Raider}
    - {expect: {stack: 1}}

- name: "Eldrazi Temple: it taps for {C}"
  players:
    A: {battlefield: [Eldrazi Temple], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Flooded Grove: it taps for {C}"
  players:
    A: {battlefield: [Flooded Grove], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Twilight Mire: it taps for {C}"
  players:
    A: {battlefield: [Twilight Mire], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Wooded Bastion: it taps for {C}"
  players:
    A: {battlefield: [Wooded Bastion], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Rugged Prairie: it taps for {C}"
  players:
    A: {battlefield: [Rugged Prairie], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Secluded Courtyard: it taps for {C}"
  players:
    A: {battlefield: [Secluded Courtyard], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Eclipsed Realms: it taps for {C}"
  players:
    A: {battlefield: [Eclipsed Realms], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Castle Garenbrig: it taps for {G}"
  players:
    A: {battlefield: [Castle Garenbrig], hand: [Llanowar Elves]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}

- name: "Pit of Offerings: it taps for {C}"
  players:
    A: {battlefield: [Pit of Offerings], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Nykthos, Shrine to Nyx: it taps for {C}"
  players:
    A: {battlefield: ["Nykthos, Shrine to Nyx"], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Thornvault Forager: it taps for {G}"
  players:
    A: {battlefield: [Thornvault Forager], hand: [Llanowar Elves]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}

- name: "Plaza of Heroes: it taps for {C}"
  players:
    A: {battlefield: [Plaza of Heroes], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Jasmine Dragon Tea Shop: it taps for {C}"
  players:
    A: {battlefield: [Jasmine Dragon Tea Shop], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Drowner of Truth: its land makes mana, and its Spawn too"
  players:
    A: {battlefield: [7 Wastes, 2 Forest], hand: [{card: Drowner of Truth, as: spell}, {card: Drowner of Truth, as: land}, Sol Ring, Opt]}
  script:
    - {by: A, play: land}
    - {by: A, cast: spell, mana: [2 Forest, 5 Wastes]}
    - resolve_all
    - {expect: {spell: {colors: []}}}
    - {by: A, cast: Sol Ring, mana: [Spawn]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Opt}
    - {expect: {stack: 1}}

- name: "Maelstrom of the Spirit Dragon: any colour for a Dragon"
  players:
    A: {battlefield: [Maelstrom of the Spirit Dragon, Mountain, 4 Wastes], hand: [Shivan Dragon]}
  script:
    - {by: A, cast: Shivan Dragon}
    - {expect: {stack: 1}}

- name: "Jasmine Dragon Tea Shop: any colour for an Ally"
  players:
    A: {battlefield: [Jasmine Dragon Tea Shop, Plains], hand: [Kazandu Blademaster]}
  script:
    - {by: A, cast: Kazandu Blademaster}
    - {expect: {stack: 1}}

- name: "The Lonely Mountain: it enters tapped without an Equipment"
  players:
    A: {hand: [The Lonely Mountain]}
  script:
    - {by: A, play: The Lonely Mountain}
    - {expect: {The Lonely Mountain: {tapped: true}}}
