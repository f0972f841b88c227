- name: "Trazyn the Infinite: pairs from two cards do not share what they exile"
  rules: ["607.5"]
  players:
    A: {battlefield: [Trazyn the Infinite, Grizzly Bears, Hill Giant, 7 Wastes], graveyard: [Cold Storage, Synod Sanctum]}
  script:
    - {by: A, activate: Trazyn the Infinite, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Trazyn the Infinite, ability: 3, targets: [Hill Giant]}
    - resolve
    - {by: A, activate: Trazyn the Infinite, ability: 2}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}
- name: "Myr Welder: a borrowed pair does not find what is imprinted"
  rules: ["607.5"]
  players:
    A: {battlefield: [Myr Welder, 2 Wastes], graveyard: [Synod Sanctum]}
  script:
    - {by: A, activate: Myr Welder, targets: [Synod Sanctum]}
    - resolve
    - {by: A, activate: Myr Welder, ability: 3}
    - resolve
    - expect: {Synod Sanctum: {zone: exile}, Myr Welder: {zone: graveyard}}
- name: "Agatha's Soul Cauldron: a borrowed ability does not use the borrower's chosen colour"
  rules: ["607.5a"]
  players:
    A: {hand: [Silhana Starfletcher], battlefield: [Agatha's Soul Cauldron, 3 Forest, 2 Plains], graveyard: [Pentarch Paladin]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Silhana Starfletcher}
    - resolve
    - {by: A, choose: green}
    - {by: A, activate: Agatha's Soul Cauldron, targets: [Pentarch Paladin]}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - expect: {Silhana Starfletcher: {power: 2}}
    - illegal: {by: A, activate: Silhana Starfletcher, ability: 1, targets: [Grizzly Bears]}
- name: "Experiment Kraj: nor does it use the lender's"
  rules: ["607.5a"]
  players:
    A: {hand: [Silhana Starfletcher, Shock], battlefield: [Experiment Kraj, 3 Forest]}
  script:
    - {by: A, cast: Silhana Starfletcher}
    - resolve
    - {by: A, choose: red}
    - {by: A, activate: Experiment Kraj, targets: [Silhana Starfletcher]}
    - resolve
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - illegal: {by: A, cast: Shock, targets: [B], mana: [Experiment Kraj]}
    - expect: {Silhana Starfletcher: {power: 2}}
