- name: Creatures attack only neighbours
  rules: ["801.3"]
  format: free-for-all-range-1
  players: {A: {battlefield: [Grizzly Bears]}, D: {}}
  script:
    - {illegal: {by: A, attack: {Grizzly Bears: C}}}
    - {by: A, attack: {Grizzly Bears: D}}
    - {until: main2}
    - expect: {C: {life: 20}, D: {life: 18}}

- name: A range of two seats leaves out only the player across a table of six
  rules: ["801.2"]
  format: free-for-all-range-2
  players: {A: {battlefield: [Grizzly Bears]}, F: {}}
  script:
    - {illegal: {by: A, attack: {Grizzly Bears: D}}}
    - {by: A, attack: {Grizzly Bears: E}}
    - {until: main2}
    - expect: {E: {life: 18}}

- name: What is out of range cannot be targeted
  rules: ["801.4"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Mountain], hand: [Gut Shot]}
    C: {battlefield: [Grizzly Bears]}
    D: {}
  script:
    - {illegal: {by: A, cast: Gut Shot, targets: [C]}}
    - {illegal: {by: A, cast: Gut Shot, targets: [Grizzly Bears]}}
    - {by: A, cast: Gut Shot, targets: [B]}
    - resolve
    - expect: {B: {life: 19}}

- name: A spell affects and counts only what is in range
  rules: ["801.10", "801.11"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Plains, Plains, Plains, Plains, Plains], hand: [Fumigate]}
    B: {battlefield: [Wind Drake]}
    C: {battlefield: [Grizzly Bears]}
    D: {}
  script:
    - {by: A, cast: Fumigate}
    - resolve
    - expect: {A: {life: 21}, B: {graveyard: [Wind Drake]}, C: {battlefield: [Grizzly Bears]}}

- name: A static ability and a trigger reach only as far as their controller
  rules: ["801.7", "801.10"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Forest, Forest], hand: [Grizzly Bears]}
    B: {battlefield: [Suture Priest]}
    C: {battlefield: [Suture Priest, "Elesh Norn, Grand Cenobite"]}
    D: {}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {A: {life: 20, battlefield: [Forest, Forest, Grizzly Bears]}, B: {graveyard: [Suture Priest]}, stack: 0}

- name: Proliferating reaches only those in range
  rules: ["801.5a"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Island, Island, Island, Island], hand: [Tezzeret's Gambit]}
    B: {counters: {poison: 1}}
    C: {counters: {poison: 1}}
    D: {}
  script:
    - {by: A, cast: Tezzeret's Gambit}
    - resolve
    - {illegal: {by: A, choose: [C]}}
    - {by: A, choose: [B]}
    - expect: {B: {counters: {poison: 2}}, C: {counters: {poison: 1}}}

- name: A player comes into range as the turn after a neighbour's leaving begins
  rules: ["801.2c"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [Mountain, Mountain], hand: [Gut Shot, Gut Shot]}
    B: {life: 1}
    D: {}
  script:
    - {by: A, cast: Gut Shot, targets: [B]}
    - resolve
    - {illegal: {by: A, cast: Gut Shot, targets: [C]}}
    - {until: upkeep, active: C}
    - {by: A, cast: Gut Shot, targets: [C]}
    - resolve
    - expect: {C: {life: 19}}

- name: A restart takes in the players who are out of range
  covers: [nph/karn-liberated/13]
  rules: ["801.17"]
  format: free-for-all-range-1
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}
    C: {life: 3, battlefield: [Grizzly Bears]}
    D: {}
  script:
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - expect: {C: {life: 20, battlefield: []}}
