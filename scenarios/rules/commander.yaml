- name: Command Tower makes no mana for a player with no commander
  rules: ["903.4f"]
  players:
    A: {battlefield: [Command Tower], hand: [Llanowar Elves]}
    B: {}
  script:
    - illegal: {by: A, cast: Llanowar Elves}
