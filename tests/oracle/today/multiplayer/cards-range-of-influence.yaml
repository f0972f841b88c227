- name: Prevention that names nobody needs both the source and the recipient in range
  rules: ["801.13b"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Forest], hand: [Fog]}
    D: {}
  script:
    - {by: A, attack: {Grizzly Bears: B, Wind Drake: D}}
    - {by: B, cast: Fog}
    - {until: main2}
    - expect: {B: {life: 20}, D: {life: 18}}

- name: Prevention that names its sources needs only those in range
  rules: ["801.13b"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Plains], hand: [Ethereal Haze]}
    D: {}
  script:
    - {by: A, attack: {Grizzly Bears: D}}
    - {by: B, cast: Ethereal Haze}
    - {until: main2}
    - expect: {D: {life: 20}}

- name: To win the game makes only the opponents in range lose
  rules: ["801.14"]
  format: free-for-all-range-1
  start: {active: D, step: end}
  players: {A: {life: 50, battlefield: [Test of Endurance]}, D: {}}
  script:
    - {until: main1, active: A}
    - expect: {B: {lost: true}, C: {lost: false}, D: {lost: true}}

- name: An Aura falls off a creature that is taken out of its controller's range
  rules: ["801.8"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Mountain, Mountain, Mountain], hand: [Act of Treason]}
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
    D: {}
  script:
    - {by: A, cast: Act of Treason, targets: [Grizzly Bears]}
    - resolve
    - expect: {C: {graveyard: [Pacifism]}}

- name: A player who is made to choose picks within their own range
  rules: ["801.5a"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Mountain, Mountain], hand: [Lightning Bolt]}
    B: {battlefield: [Island, Island], hand: [Redirect]}
    D: {}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Redirect, targets: [Lightning Bolt]}
    - resolve
    - {illegal: {by: B, choose: [D]}}
    - {illegal: {by: B, choose: [C]}}
    - {by: B, choose: [A]}
    - resolve
    - expect: {A: {life: 17}}

- name: Worlds that are out of each other's range both stay
  rules: ["801.12"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Forest], hand: [Concordant Crossroads]}
    C: {battlefield: [Concordant Crossroads]}
    D: {}
  script:
    - {by: A, cast: Concordant Crossroads}
    - resolve
    - expect: {A: {graveyard: []}, C: {graveyard: []}}
