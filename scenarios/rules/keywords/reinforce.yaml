- name: Brighthearth Banneret takes one off, even for a spell of both types
  players:
    A:
      hand: [Smoldering Butcher, Runeclaw Bear, Forest]
      battlefield: [Brighthearth Banneret, Swamp, Wastes]
  script:
    - illegal: {by: A, cast: Smoldering Butcher}
    - {by: A, play: Forest}
    - illegal: {by: A, cast: Runeclaw Bear, mana: [Forest]}
    - {by: A, cast: Smoldering Butcher}
    - expect: {stack: 1}

- name: Brighthearth Banneret helps with either type, and only on your side
  players:
    A:
      hand: [Hellspark Elemental, Rustrazor Butcher]
      battlefield: [Brighthearth Banneret, 2 Mountain]
    B: {hand: [Sickle Ripper], battlefield: [Swamp]}
  script:
    - {by: A, cast: Hellspark Elemental}
    - resolve
    - {by: A, cast: Rustrazor Butcher}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Sickle Ripper}

- name: Creature cards reinforce by their own numbers
  players:
    A:
      hand: [Burrenton Bombardier, Mosquito Guard, Brighthearth Banneret]
      battlefield: [5 Plains, 2 Mountain, Runeclaw Bear]
  script:
    - {by: A, activate: Brighthearth Banneret, targets: [Runeclaw Bear], mana: [2 Mountain]}
    - {by: A, activate: Mosquito Guard, targets: [Runeclaw Bear]}
    - {by: A, activate: Burrenton Bombardier, targets: [Runeclaw Bear]}
    - resolve_all
    - expect: {A: {graveyard_size: 3}, Runeclaw Bear: {counters: {+1/+1: 4}}}

- name: Earthbrawn gives three for the turn or one for good
  players:
    A: {hand: [2 Earthbrawn], battlefield: [4 Forest, Runeclaw Bear]}
  script:
    - {by: A, cast: Earthbrawn, targets: [Runeclaw Bear]}
    - {by: A, activate: Earthbrawn, targets: [Runeclaw Bear]}
    - resolve_all
    - expect: {Runeclaw Bear: {power: 6, toughness: 6}}
    - {until: upkeep}
    - expect: {Runeclaw Bear: {power: 3, toughness: 3}}

- name: Swell of Courage strengthens your side, or reinforces by X
  players:
    A: {hand: [2 Swell of Courage], battlefield: [10 Plains, Runeclaw Bear, Silvercoat Lion]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Swell of Courage}
    - illegal: {by: A, activate: Swell of Courage, x: 4, targets: [Runeclaw Bear]}
    - {by: A, activate: Swell of Courage, x: 3, targets: [Runeclaw Bear]}
    - resolve_all
    - expect:
        Runeclaw Bear: {power: 7, counters: {+1/+1: 3}}
        Silvercoat Lion: {power: 4, toughness: 4}
        Serra Angel: {power: 4}

- name: Rustic Clachan enters untapped for a Kithkin shown
  players: &clachan
    A: {hand: [Rustic Clachan, Mosquito Guard]}
  script:
    - {by: A, play: Rustic Clachan}
    - {by: A, choose: Mosquito Guard}
    - {by: A, cast: Mosquito Guard}
    - expect: {stack: 1}

- name: Rustic Clachan enters tapped if the Kithkin stays hidden
  players: *clachan
  script:
    - {by: A, play: Rustic Clachan}
    - {by: A, choose: false}
    - expect: {Rustic Clachan: {tapped: true}}

- name: Rustic Clachan enters tapped without a Kithkin, and reinforces from the hand
  players:
    A: {hand: [2 Rustic Clachan, Silvercoat Lion], battlefield: [2 Plains, Runeclaw Bear]}
  script:
    - {by: A, play: Rustic Clachan}
    - expect: {Rustic Clachan: {tapped: true}}
    - {by: A, activate: Rustic Clachan, ability: reinforce, targets: [Runeclaw Bear]}
    - resolve
    - expect: {Runeclaw Bear: {counters: {+1/+1: 1}}, A: {graveyard: [Rustic Clachan]}}
