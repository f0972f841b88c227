- name: Gempalm Avenger rallies all Soldiers before the draw
  players:
    A: {hand: [Gempalm Avenger], battlefield: [Aven Envoy, Grizzly Bears, 3 Plains]}
    B: {battlefield: [Deftblade Elite]}
  script:
    - {by: A, activate: Gempalm Avenger, ability: cycling}
    - expect: {stack: 2}
    - resolve
    - expect:
        A: {hand_size: 0}
        Aven Envoy: {power: 1, toughness: 3, has: [first strike]}
        Deftblade Elite: {power: 2}
        Grizzly Bears: {power: 2}
    - resolve
    - expect: {A: {hand_size: 1}}

- name: Gempalm Incinerator burns for every Goblin, as a red source
  players:
    A: {hand: [Gempalm Incinerator], battlefield: [Goblin Grappler, 2 Mountain]}
    B: {battlefield: [Goblin Goon, "Akroma, Angel of Wrath"]}
  script:
    - {by: A, activate: Gempalm Incinerator, ability: cycling}
    - illegal: {by: A, choose: "Akroma, Angel of Wrath"}
    - {by: A, choose: Goblin Goon}
    - resolve
    - {by: A, choose: true}
    - expect: {Goblin Goon: {damage: 2}}

- name: Gempalm Incinerator cycles with nothing to target
  players:
    A: {hand: [Gempalm Incinerator], battlefield: [2 Mountain]}
  script:
    - {by: A, activate: Gempalm Incinerator, ability: cycling}
    - expect: {stack: 1}
    - resolve
    - expect: {A: {hand: [Wastes]}}

- name: Gempalm Polluter drains for every Zombie on the battlefield
  players:
    A: {hand: [Gempalm Polluter], battlefield: [Zombie Brute, 2 Swamp]}
    B: {battlefield: [Skinthinner]}
  script:
    - {by: A, activate: Gempalm Polluter, ability: cycling}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - expect: {B: {life: 18}}

- name: Gempalm Sorcerer makes Wizards fly
  players:
    A: {hand: [Gempalm Sorcerer], battlefield: [Fugitive Wizard, Grizzly Bears, 3 Island]}
  script:
    - {by: A, activate: Gempalm Sorcerer, ability: cycling}
    - resolve_all
    - expect: {Fugitive Wizard: {has: [flying]}, Grizzly Bears: {lacks: [flying]}}

- name: Gempalm Strider boosts Elves when cycled, and not when discarded
  players:
    A: {hand: [Gempalm Strider, Raven's Crime], battlefield: [Defiant Elf, 4 Forest, Swamp]}
    B: {hand: [Gempalm Strider]}
  script:
    - {by: A, cast: Raven's Crime, targets: [B]}
    - resolve
    - expect: {stack: 0}
    - {by: A, activate: Gempalm Strider, ability: cycling}
    - resolve_all
    - expect: {Defiant Elf: {power: 3, toughness: 3}}

- name: Stoic Champion grows whoever cycles
  players:
    A: {hand: [Keeneye Aven], battlefield: [Stoic Champion, 2 Plains]}
    B: {hand: [Primoc Escapee], battlefield: [2 Island]}
  script:
    - {by: A, activate: Keeneye Aven, ability: cycling}
    - {by: B, activate: Primoc Escapee, ability: cycling}
    - resolve_all
    - expect: {Stoic Champion: {power: 6, toughness: 6}}

- name: On its controller's turn Warped Researcher is burnt before it hides
  covers: [lgn/warped-researcher/1]
  players:
    A: {battlefield: [Warped Researcher]}
    B: {hand: [Gempalm Incinerator], battlefield: [Goblin Grappler, 2 Mountain]}
  script:
    - {by: B, activate: Gempalm Incinerator, ability: cycling}
    - {by: B, choose: Warped Researcher}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - expect: {Warped Researcher: {damage: 1, has: [flying, shroud]}}

- name: On the cycler's turn Warped Researcher hides in time
  covers: [lgn/warped-researcher/1]
  start: {active: B}
  players:
    A: {battlefield: [Warped Researcher]}
    B: {hand: [Gempalm Incinerator], battlefield: [Goblin Grappler, 2 Mountain]}
  script:
    - {by: B, activate: Gempalm Incinerator, ability: cycling}
    - {by: B, choose: Warped Researcher}
    - resolve_all
    - expect: {Warped Researcher: {damage: 0, has: [shroud]}, B: {hand_size: 1}}
