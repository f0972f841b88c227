- name: A choice of any colour has no colour word to change
  rules: ["612.2"]
  players:
    A: {hand: [Prismatic Lace], battlefield: [Island, Grizzly Bears]}
    B: {hand: [Glamerdye], battlefield: [2 Island]}
  script:
    - {by: A, cast: Prismatic Lace, targets: [Grizzly Bears]}
    - {by: B, cast: Glamerdye, targets: [Prismatic Lace]}
    - resolve
    - {by: B, choose: [red, green]}
    - resolve
    - {by: A, choose: red}
    - expect: {Grizzly Bears: {colors: [R]}}
