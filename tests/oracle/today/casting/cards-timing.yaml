- name: "Rout: its own flash goes with a cost that it is given"
  players:
    A: {hand: [Rout], battlefield: [Omniscience, 2 Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: end}
    - {by: A, cast: Rout, with: [as though it had flash]}
    - resolve_all
    - {expect: {B: {graveyard: [Grizzly Bears]}, Plains: {tapped: true}}}

- name: "Rout: with no mana for its flash, a cost that it is given does not hasten it"
  players:
    A: {hand: [Rout], battlefield: [Omniscience, Plains]}
  script:
    - {until: end}
    - {illegal: {by: A, cast: Rout, with: [as though it had flash]}}

- name: "Bard's Company: has flash for another cost only with a Human"
  players:
    A: {hand: [Bard's Company], battlefield: [Omniscience, Elite Vanguard]}
    B: {hand: [{card: Bard's Company, as: theirs}], battlefield: [Omniscience]}
  script:
    - {until: end}
    - {illegal: {by: B, cast: theirs, with: [as though it had flash]}}
    - {by: A, cast: Bard's Company, with: [as though it had flash]}
    - {expect: {A: {hand: []}}}

- name: "Caves of Chaos Adventurer: takes the initiative"
  players:
    A:
      hand: [Caves of Chaos Adventurer]
      battlefield: [4 Mountain]
      library: [Forest]
  script:
    - {by: A, cast: Caves of Chaos Adventurer}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {designations: [the initiative], room: Secret Entrance}}}

- name: "Caves of Chaos Adventurer: its card is free once a dungeon is complete"
  players:
    A: {hand: [Caves of Chaos Adventurer], battlefield: [4 Mountain], library: [30 Shock], library_filler: 0}
  script:
    - {by: A, cast: Caves of Chaos Adventurer}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Lost Well}
    - resolve_all
    - {by: A, choose: []}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Stash}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, attack: [Caves of Chaos Adventurer]}
    - resolve_all
    - {until: main2}
    - {by: A, cast: Shock, targets: [B], with: [without paying its mana cost]}
    - resolve_all
    - {expect: {B: {life: 13}}}

- name: "Summon: Brynhildr: the card that it exiles can be played at once"
  players:
    A: {hand: ["Summon: Brynhildr"], battlefield: [3 Mountain], library: [Shock]}
  script:
    - {by: A, cast: "Summon: Brynhildr"}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}}}
