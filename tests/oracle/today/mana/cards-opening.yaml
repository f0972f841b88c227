- name: "Serum Powder: it taps for one colourless mana"
  players:
    A: {hand: [Sol Ring, Shock], battlefield: [Serum Powder]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Sol Ring}
    - resolve
    - {expect: {Sol Ring: {zone: battlefield}, Serum Powder: {tapped: true}}}
