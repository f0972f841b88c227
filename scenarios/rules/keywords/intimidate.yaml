- name: Intimidate lets only artifacts and creatures of its colour block
  covers: [keywords/intimidate/1]
  rules: ["702.13b"]
  players:
    A: {battlefield: [Bladetusk Boar]}
    B: {battlefield: [Runeclaw Bear, Ethercaste Knight, Vithian Stinger]}
  script:
    - {by: A, attack: [Bladetusk Boar]}
    - illegal: {by: B, block: {Runeclaw Bear: Bladetusk Boar}}
    - {by: B, block: {Ethercaste Knight: Bladetusk Boar, Vithian Stinger: Bladetusk Boar}}

- name: Surrakar Marauder is no harder to block after a second land
  covers: [keywords/intimidate/2]
  rules: ["702.13c"]
  players:
    A: {hand: [Evolving Wilds], library: [Swamp], battlefield: [Surrakar Marauder]}
    B: {battlefield: [Runeclaw Bear, Dregscape Zombie]}
  script:
    - expect: {Surrakar Marauder: {lacks: [intimidate]}}
    - {by: A, play: Evolving Wilds}
    - resolve
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {by: A, choose: Swamp}
    - expect: {stack: 1}
    - resolve
    - {by: A, attack: [Surrakar Marauder]}
    - illegal: {by: B, block: {Runeclaw Bear: Surrakar Marauder}}
    - {by: B, block: {Dregscape Zombie: Surrakar Marauder}}
    - {until: upkeep}
    - expect: {B: {life: 20}}

- name: One colour in common is enough against intimidate
  covers: [keywords/intimidate/3]
  players:
    A: {hand: [Prismatic Lace], battlefield: [Island, Bladetusk Boar]}
    B: {battlefield: [Kitchen Finks, Dregscape Zombie, Boggart Ram-Gang, Harvest Gwyllion]}
  script:
    - {by: A, cast: Prismatic Lace, targets: [Bladetusk Boar]}
    - resolve
    - {by: A, choose: [black, red]}
    - {by: A, attack: [Bladetusk Boar]}
    - illegal: {by: B, block: {Kitchen Finks: Bladetusk Boar}}
    - by: B
      block:
        Dregscape Zombie: Bladetusk Boar
        Boggart Ram-Gang: Bladetusk Boar
        Harvest Gwyllion: Bladetusk Boar

- name: Recolouring either creature before blocks gets round intimidate
  covers: [keywords/intimidate/4]
  players:
    A: {battlefield: [Bladetusk Boar, Halo Hunter]}
    B: {hand: [2 Prismatic Lace], battlefield: [2 Island, Runeclaw Bear, Silvercoat Lion]}
  script:
    - {by: A, attack: [Bladetusk Boar, Halo Hunter]}
    - {by: B, cast: Prismatic Lace, targets: [Runeclaw Bear]}
    - resolve
    - {by: B, choose: red}
    - {by: B, cast: Prismatic Lace, targets: [Halo Hunter]}
    - resolve
    - {by: B, choose: white}
    - {by: B, block: {Runeclaw Bear: Bladetusk Boar, Silvercoat Lion: Halo Hunter}}
    - {until: main2}
    - expect: {B: {life: 20}}

- name: Recolouring a blocker does not undo its block
  covers: [keywords/intimidate/5]
  players:
    A: {hand: [Prismatic Lace], battlefield: [Island, Bladetusk Boar]}
    B: {battlefield: [Skirk Shaman]}
  script:
    - {by: A, attack: [Bladetusk Boar]}
    - {by: B, block: {Skirk Shaman: Bladetusk Boar}}
    - {by: A, cast: Prismatic Lace, targets: [Skirk Shaman]}
    - resolve
    - {by: A, choose: green}
    - {until: main2}
    - expect: {B: {life: 20, graveyard: [Skirk Shaman]}, Bladetusk Boar: {zone: graveyard}}

- name: Halo Hunter destroys your own Angel if there is no other
  players:
    A: {hand: [Halo Hunter], battlefield: [5 Swamp, Serra Angel]}
    B: {battlefield: [Runeclaw Bear]}
  script:
    - {by: A, cast: Halo Hunter}
    - resolve_all
    - expect: {A: {graveyard: [Serra Angel]}, B: {graveyard: []}}
