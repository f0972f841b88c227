- name: Stonewood Invoker grows by 5
  players:
    A: {battlefield: [Stonewood Invoker, 8 Forest]}
  script:
    - {by: A, activate: Stonewood Invoker}
    - resolve
    - expect: {Stonewood Invoker: {power: 7, toughness: 7}}

- name: Timberwatch Elf counts every player's Elves
  players:
    A: {battlefield: [Timberwatch Elf, Grizzly Bears]}
    B: {battlefield: [Defiant Elf]}
  script:
    - {by: A, activate: Timberwatch Elf, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 4}}

- name: Totem Speaker gains life for an opponent's Beast
  players:
    A: {hand: [Furnace Scamp], battlefield: [Mountain]}
    B: {battlefield: [Totem Speaker]}
  script:
    - {by: A, cast: Furnace Scamp}
    - resolve_all
    - {by: B, choose: true}
    - expect: {B: {life: 23}}
