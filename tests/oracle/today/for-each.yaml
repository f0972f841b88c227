- name: "Soul of Emancipation: an Angel for a token and for a permanent that survives"
  players:
    A: {battlefield: [5 Forest, Plains, Island], hand: [Soul of Emancipation]}
    B: {battlefield: [Darksteel Myr, Grizzly Bears, 2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Soul of Emancipation}
    - {by: A, pass: true}
    - {by: B, cast: Raise the Alarm}
    - resolve
    - resolve
    - {by: A, choose: [Darksteel Myr, Grizzly Bears, Soldier]}
    - resolve_all
    - {expect: {B: {battlefield: [Darksteel Myr, Soldier, 3 Angel, 2 Plains]}}}
