- name: "Gloom Stalker: a dungeon is complete only once its last room's ability has left the stack"
  rules: ["309.6"]
  players:
    A: {hand: [Sarevok's Tome], battlefield: [4 Forest, Gloom Stalker], library: [30 Grizzly Bears], library_filler: 0}
  script:
    - {by: A, cast: Sarevok's Tome}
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
    - resolve
    - expect: {stack: 1, Gloom Stalker: {lacks: [double strike]}}
    - resolve
    - expect: {Gloom Stalker: {has: [double strike]}}
