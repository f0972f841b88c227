# Cards and tokens that were printed without the creature type Phyrexian have it today.

- name: A creature that was printed as a Human Rogue is a Phyrexian too
  rules: ["205.3m"]
  players:
    A: {battlefield: [Blighted Agent]}
  script:
    - expect: {Blighted Agent: {subtypes: [Phyrexian, Human, Rogue]}}

- name: Golems, Goblins and Germs are Phyrexians, and so is each Myr that a Shrine makes
  players:
    A:
      hand: [Blade Splicer, Chancellor of the Forge, Sickleslicer]
      battlefield:
        - 3 Plains
        - 13 Mountain
        - {card: Shrine of Loyal Legions, counters: {charge: 1}}
  script:
    - {by: A, activate: Shrine of Loyal Legions, mana: [3 Mountain]}
    - resolve_all
    - {by: A, cast: Blade Splicer, mana: [3 Plains]}
    - resolve_all
    - {by: A, cast: Sickleslicer}
    - resolve_all
    - {by: A, cast: Chancellor of the Forge}
    - resolve_all
    - expect:
        Myr: {subtypes: [Phyrexian, Myr]}
        Golem: {subtypes: [Phyrexian, Golem], has: [first strike]}
        Germ: {subtypes: [Phyrexian, Germ]}
        Goblin: {subtypes: [Phyrexian, Goblin]}

- name: Phyrexian Swarmlord's Insects are Phyrexians
  start: {active: B, step: end}
  players:
    A: {battlefield: [Phyrexian Swarmlord]}
    B: {counters: {poison: 1}}
  script:
    - {until: draw, active: A}
    - expect: {Insect: {subtypes: [Phyrexian, Insect], has: [infect]}}
