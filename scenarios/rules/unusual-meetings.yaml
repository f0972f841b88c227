- name: A tax that a creature lost does not come back when it is taxed again
  rules: ["613.7"]
  players:
    A: {battlefield: [Serra Angel, Plains]}
    B: {hand: [Ovinize], battlefield: [Whipgrass Entangler, 6 Plains, 2 Island]}
  script:
    - {by: B, activate: Whipgrass Entangler, targets: [Serra Angel], mana: [2 Plains]}
    - resolve
    - {by: B, cast: Ovinize, targets: [Serra Angel], mana: [2 Island]}
    - resolve
    - {by: B, activate: Whipgrass Entangler, targets: [Serra Angel]}
    - resolve
    - {by: A, attack: [Serra Angel]}
    - expect: {Serra Angel: {tapped: true}}

- name: Two taxes that a creature gained after losing its abilities both count
  rules: ["613.7"]
  players:
    A: {battlefield: [Serra Angel, Plains]}
    B: {hand: [Ovinize], battlefield: [Whipgrass Entangler, 6 Plains, 2 Island]}
  script:
    - {by: B, activate: Whipgrass Entangler, targets: [Serra Angel], mana: [2 Plains]}
    - resolve
    - {by: B, cast: Ovinize, targets: [Serra Angel], mana: [2 Island]}
    - resolve
    - {by: B, activate: Whipgrass Entangler, targets: [Serra Angel]}
    - {by: B, activate: Whipgrass Entangler, targets: [Serra Angel]}
    - resolve_all
    - illegal: {by: A, attack: [Serra Angel]}

- name: A chosen creature type waits for the effect that makes its permanent a creature
  rules: ["205.3d", "613.8a"]
  players:
    A:
      hand: [Argent Mutation]
      battlefield: [March of the Machines, Mindcrank, Imagecrafter, Blade Sliver, 3 Island]
  script:
    - {by: A, activate: Imagecrafter, targets: [Mindcrank]}
    - resolve
    - {by: A, choose: Sliver}
    - {by: A, cast: Argent Mutation, targets: [March of the Machines]}
    - resolve
    - expect: {Mindcrank: {subtypes: [Sliver], power: 3}, March of the Machines: {power: 4}}

- name: Damage that tramples over Beacon of Destiny and is sent back to it is dealt once
  rules: ["603.2c", "614.9"]
  players:
    A: {hand: [Triumph of the Hordes], battlefield: [Toxin Sliver, 4 Forest]}
    B: {battlefield: [Beacon of Destiny]}
  script:
    - {by: A, cast: Triumph of the Hordes}
    - resolve
    - {by: A, attack: [Toxin Sliver]}
    - {by: B, block: {Beacon of Destiny: Toxin Sliver}}
    - {by: B, activate: Beacon of Destiny}
    - resolve
    - {by: B, choose: Toxin Sliver}
    - {until: damage}
    - {by: A, choose: {Beacon of Destiny: 3, B: 1}}
    - expect: {stack: 1, B: {counters: {poison: 0}}}
