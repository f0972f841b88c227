- name: Each Caged Sun adds its own mana, and only for its own colour
  players:
    A:
      hand: [3 Caged Sun, Thundering Tanadon, Viridian Betrayers, Silvercoat Lion]
      battlefield: [18 Wastes, Forest, Plains]
  script:
    - {by: A, cast: Caged Sun, mana: [6 Wastes]}
    - resolve
    - {by: A, choose: green}
    - {by: A, cast: Caged Sun, mana: [6 Wastes]}
    - resolve
    - {by: A, choose: white}
    - {by: A, cast: Caged Sun, mana: [6 Wastes]}
    - resolve
    - {by: A, choose: green}
    - illegal: {by: A, cast: Thundering Tanadon}
    - {by: A, cast: Viridian Betrayers, mana: [Forest]}
    - resolve
    - {by: A, cast: Silvercoat Lion}
    - resolve
    - expect: {Viridian Betrayers: {power: 5}, Silvercoat Lion: {power: 3}}

- name: Vorinclex adds colourless mana too, and of the one type that a land chose
  players:
    A:
      hand: [Spellskite, Qasali Pridemage, Grizzly Bears]
      battlefield: ["Vorinclex, Voice of Hunger", Wastes, Jungle Shrine]
  script:
    - {by: A, cast: Spellskite, mana: [Wastes]}
    - resolve
    - illegal: {by: A, cast: Qasali Pridemage}
    - {by: A, cast: Grizzly Bears}
    - expect: {stack: 1}

- name: The mana that Vorinclex adds comes from a creature, as Myr Superion wants
  rules: ["106.3"]
  players:
    A: {hand: [Myr Superion], battlefield: ["Vorinclex, Voice of Hunger", 2 Forest]}
  script:
    - {by: A, activate: Forest, ability: mana, makes: G}
    - illegal: {by: A, cast: Myr Superion, mana: []}
    - {by: A, activate: Forest, ability: mana, makes: G}
    - {by: A, cast: Myr Superion}
    - expect: {stack: 1}

- name: Vorinclex adds nothing once it has lost its abilities
  players:
    A: {hand: [Grizzly Bears], battlefield: ["Vorinclex, Voice of Hunger", Forest, Humility]}
  script:
    - illegal: {by: A, cast: Grizzly Bears}
