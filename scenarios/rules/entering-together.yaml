- name: What Planar Guide returns to the active player is the older
  rules: ["613.7m"]
  start: {active: B}
  players:
    A: {battlefield: [Viridian Betrayers, Planar Guide, 4 Plains]}
    B: {counters: {poison: 1}, battlefield: ["Melira, Sylvok Outcast"]}
  script:
    - expect: {Viridian Betrayers: {lacks: [infect]}}
    - {by: A, activate: Planar Guide}
    - {until: end}
    - resolve
    - expect: {Viridian Betrayers: {zone: battlefield, has: [infect]}}

- name: The active player chooses first for what Planar Guide returns
  rules: ["101.4"]
  start: {active: B}
  players:
    A: {battlefield: [{card: Ward Sliver, as: ours}, Planar Guide, 4 Plains]}
    B: {battlefield: [{card: Ward Sliver, as: theirs}]}
  script:
    - {by: A, activate: Planar Guide}
    - {until: end}
    - resolve
    - {by: B, choose: red}
    - {by: A, choose: green}
    - expect: {ours: {zone: battlefield}, theirs: {zone: battlefield}}

- name: The active player is the first to choose a legend to keep
  rules: ["101.4", "704.5j"]
  start: {active: B}
  players:
    A:
      battlefield:
        - {card: "Melira, Sylvok Outcast", as: ours}
        - {card: "Melira, Sylvok Outcast", as: our spare}
    B:
      battlefield:
        - {card: "Melira, Sylvok Outcast", as: theirs}
        - {card: "Melira, Sylvok Outcast", as: their spare}
  script:
    - {by: B, choose: theirs}
    - {by: A, choose: ours}
    - expect: {our spare: {zone: graveyard}, their spare: {zone: graveyard}}
