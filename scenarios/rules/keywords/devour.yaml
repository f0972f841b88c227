- name: Thorn-Thrash Viashino buys trample for the turn
  players:
    A: {battlefield: [Forest, Thorn-Thrash Viashino]}
  script:
    - {by: A, activate: Thorn-Thrash Viashino}
    - resolve
    - expect: {Thorn-Thrash Viashino: {has: [trample]}}
    - {until: upkeep}
    - expect: {Thorn-Thrash Viashino: {lacks: [trample]}}
