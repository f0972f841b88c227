- name: Cephalid Pathmage hands its evasion on
  players:
    A: {battlefield: [Cephalid Pathmage, Grizzly Bears]}
    B: {battlefield: [Wall of Hope]}
  script:
    - {by: A, activate: Cephalid Pathmage, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Wall of Hope: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 18}, Cephalid Pathmage: {zone: graveyard}}

- name: Covert Operative and Cephalid Pathmage cannot be blocked
  players:
    A: {battlefield: [Covert Operative, Cephalid Pathmage]}
    B: {battlefield: [Wall of Hope]}
  script:
    - {by: A, attack: [Covert Operative, Cephalid Pathmage]}
    - illegal: {by: B, block: {Wall of Hope: Covert Operative}}
    - illegal: {by: B, block: {Wall of Hope: Cephalid Pathmage}}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: Dreamborn Muse mills each player for their own hand
  players:
    A: {hand: [Fog], battlefield: [Dreamborn Muse]}
    B: {hand: [3 Forest]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - expect: {B: {graveyard_size: 3}, A: {graveyard_size: 0}}
    - {until: upkeep, active: A}
    - resolve
    - expect: {A: {graveyard_size: 1}}

- name: Crookclaw Elder taps two Wizards to make a creature fly
  players:
    A: {battlefield: [Crookclaw Elder, Fugitive Wizard, Grizzly Bears]}
  script:
    - {by: A, activate: Crookclaw Elder, targets: [Grizzly Bears], ability: 2}
    - resolve
    - expect: {Grizzly Bears: {has: [flying]}, Fugitive Wizard: {tapped: true}}

- name: Glintwing Invoker grows and flies
  players:
    A: {battlefield: [Glintwing Invoker, 8 Island]}
  script:
    - {by: A, activate: Glintwing Invoker}
    - resolve
    - expect: {Glintwing Invoker: {power: 6, toughness: 6, has: [flying]}}

- name: Keeper of the Nine Gales is not one of its own two Birds
  players:
    A: {hand: [Keeneye Aven], battlefield: [Keeper of the Nine Gales, Aven Envoy, 4 Island]}
    B: {battlefield: [Forest]}
  script:
    - illegal: {by: A, activate: Keeper of the Nine Gales, targets: [Forest]}
    - {by: A, cast: Keeneye Aven}
    - resolve
    - {by: A, activate: Keeper of the Nine Gales, targets: [Forest]}
    - resolve
    - expect: {Forest: {zone: hand}, Keeneye Aven: {tapped: true}}

- name: Merchant of Secrets and Riptide Director draw cards
  players:
    A: {hand: [Merchant of Secrets], battlefield: [Riptide Director, 7 Island]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, cast: Merchant of Secrets}
    - resolve_all
    - expect: {A: {hand_size: 1}}
    - {by: A, activate: Riptide Director}
    - resolve
    - expect: {A: {hand_size: 3}}

- name: The plain cycling creatures each cycle for their cost
  players:
    A:
      hand:
        - Keeneye Aven
        - Primoc Escapee
        - Hundroog
        - Macetail Hystrodon
        - Scion of Darkness
        - Sol Ring
      battlefield: [13 Island]
  script:
    - {by: A, activate: Keeneye Aven}
    - {by: A, activate: Primoc Escapee}
    - {by: A, activate: Hundroog}
    - {by: A, activate: Macetail Hystrodon}
    - {by: A, activate: Scion of Darkness}
    - resolve_all
    - illegal: {by: A, cast: Sol Ring}
    - expect: {A: {hand: [5 Wastes, Sol Ring], graveyard_size: 5}}
