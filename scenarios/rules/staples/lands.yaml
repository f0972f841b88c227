- name: Arcane Sanctum enters tapped, and makes white, blue or black
  players:
    A:
      hand:
        - {card: Arcane Sanctum, as: new}
        - Akrasan Squire
        - Unsummon
        - Guul Draz Vampire
        - Shock
        - Fog
      battlefield: [3 Arcane Sanctum, Runeclaw Bear]
  script:
    - {by: A, play: new}
    - expect: {new: {tapped: true}}
    - illegal: {by: A, cast: Shock, targets: [B]}
    - illegal: {by: A, cast: Fog}
    - {by: A, cast: Akrasan Squire}
    - resolve
    - {by: A, cast: Unsummon, targets: [Runeclaw Bear]}
    - resolve
    - {by: A, cast: Guul Draz Vampire}
    - resolve
    - expect: {A: {hand_size: 3}}

- name: Crumbling Necropolis enters tapped, and makes blue, black or red
  players:
    A:
      hand:
        - {card: Crumbling Necropolis, as: new}
        - Akrasan Squire
        - Unsummon
        - Guul Draz Vampire
        - Shock
        - Fog
      battlefield: [3 Crumbling Necropolis, Runeclaw Bear]
  script:
    - {by: A, play: new}
    - expect: {new: {tapped: true}}
    - illegal: {by: A, cast: Akrasan Squire}
    - illegal: {by: A, cast: Fog}
    - {by: A, cast: Unsummon, targets: [Runeclaw Bear]}
    - resolve
    - {by: A, cast: Guul Draz Vampire}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {A: {hand_size: 3}}

- name: Jungle Shrine enters tapped, and makes red, green or white
  players:
    A:
      hand:
        - {card: Jungle Shrine, as: new}
        - Akrasan Squire
        - Unsummon
        - Guul Draz Vampire
        - Shock
        - Fog
      battlefield: [3 Jungle Shrine, Runeclaw Bear]
  script:
    - {by: A, play: new}
    - expect: {new: {tapped: true}}
    - illegal: {by: A, cast: Unsummon, targets: [Runeclaw Bear]}
    - illegal: {by: A, cast: Guul Draz Vampire}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Fog}
    - resolve
    - {by: A, cast: Akrasan Squire}
    - resolve
    - expect: {A: {hand_size: 2}}

- name: Savage Lands enters tapped, and makes black, red or green
  players:
    A:
      hand: [{card: Savage Lands, as: new}, Akrasan Squire, Unsummon, Guul Draz Vampire, Shock, Fog]
      battlefield: [3 Savage Lands, Runeclaw Bear]
  script:
    - {by: A, play: new}
    - expect: {new: {tapped: true}}
    - illegal: {by: A, cast: Akrasan Squire}
    - illegal: {by: A, cast: Unsummon, targets: [Runeclaw Bear]}
    - {by: A, cast: Guul Draz Vampire}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Fog}
    - resolve
    - expect: {A: {hand_size: 2}}

- name: Seaside Citadel enters tapped, and makes green, white or blue
  players:
    A:
      hand:
        - {card: Seaside Citadel, as: new}
        - Akrasan Squire
        - Unsummon
        - Guul Draz Vampire
        - Shock
        - Fog
      battlefield: [3 Seaside Citadel, Runeclaw Bear]
  script:
    - {by: A, play: new}
    - expect: {new: {tapped: true}}
    - illegal: {by: A, cast: Guul Draz Vampire}
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Fog}
    - resolve
    - {by: A, cast: Akrasan Squire}
    - resolve
    - {by: A, cast: Unsummon, targets: [Runeclaw Bear]}
    - resolve
    - expect: {A: {hand_size: 3}}
