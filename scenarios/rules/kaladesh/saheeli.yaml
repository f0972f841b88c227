- name: Saheeli Rai scries and deals 1 damage
  players:
    A: {battlefield: [Saheeli Rai], library: [Forest, Island]}
  script:
    - {by: A, activate: Saheeli Rai}
    - resolve
    - {by: A, choose: [Forest]}
    - expect: {A: {library_top: [Island]}, B: {life: 19}, Saheeli Rai: {counters: {loyalty: 4}}}

- name: Saheeli Rai copies only what is printed, with haste, until the end step
  covers: [kld/saheeli-rai/1]
  players:
    A:
      hand: [Giant Growth]
      battlefield: [Saheeli Rai, {card: Grizzly Bears, counters: {+1/+1: 1}, tapped: true}, Forest]
  script:
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - expect:
        copy of Grizzly Bears: {power: 2, toughness: 2, tapped: false, types: [Artifact, Creature]}
    - {by: A, attack: [copy of Grizzly Bears]}
    - {until: end}
    - resolve_all
    - expect: {B: {life: 18}, A: {battlefield: [Saheeli Rai, Grizzly Bears, Forest]}}

- name: A copy of Saheeli Rai's token is an artifact without haste, and stays
  covers: [kld/saheeli-rai/2]
  players:
    A: {hand: [Clone], battlefield: [Saheeli Rai, Grizzly Bears, 4 Island]}
  script:
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: copy of Grizzly Bears}
    - expect: {Clone: {types: [Artifact, Creature], lacks: [haste]}}
    - {until: upkeep, active: B}
    - expect: {Clone: {zone: battlefield}}

- name: Saheeli Rai's token has X as 0
  covers: [kld/saheeli-rai/3]
  players:
    A: {hand: [Protean Hydra], battlefield: [Saheeli Rai, Glorious Anthem, 3 Forest]}
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [Protean Hydra]}
    - resolve
    - expect: {copy of Protean Hydra: {power: 1, toughness: 1, counters: {+1/+1: 0}}}

- name: Saheeli Rai copies what a Clone copies
  covers: [kld/saheeli-rai/4]
  players:
    A: {hand: [Clone], battlefield: [Saheeli Rai, 4 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Serra Angel}
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [Clone]}
    - resolve
    - {by: A, attack: [copy of Serra Angel]}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: Saheeli Rai copies a token at the size that it was made
  covers: [kld/saheeli-rai/5]
  players:
    A: {battlefield: [Saheeli Rai, "Oviya Pashiri, Sage Lifecrafter", Grizzly Bears, 5 Forest]}
  script:
    - {by: A, activate: "Oviya Pashiri, Sage Lifecrafter", ability: 2}
    - resolve
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [Construct]}
    - resolve
    - {by: A, attack: [Construct]}
    - {until: main2}
    - expect: {B: {life: 18}}

- name: Saheeli Rai's token triggers as it enters, and can enter tapped
  covers: [kld/saheeli-rai/6]
  players:
    A: {battlefield: [Saheeli Rai, {card: Deadlock Trap, as: first}]}
  script:
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [first]}
    - resolve_all
    - expect: {copy of Deadlock Trap: {tapped: true}, A: {counters: {energy: 2}}}

- name: Saheeli Rai's three artifacts see each other enter, but cannot copy each other
  covers: [kld/saheeli-rai/7]
  players:
    A:
      battlefield: [{card: Saheeli Rai, counters: {loyalty: 7}}]
      library: [Bastion Mastodon, Decoction Module, Sculpting Steel, Bastion Mastodon]
  script:
    - {by: A, activate: Saheeli Rai, ability: 3}
    - resolve
    - illegal: {by: A, choose: [2 Bastion Mastodon]}
    - {by: A, choose: [Bastion Mastodon, Decoction Module, Sculpting Steel]}
    - resolve_all
    - expect: {A: {counters: {energy: 1}}, Sculpting Steel: {zone: battlefield, types: [Artifact]}}

- name: Saheeli's Artistry copies only what is printed
  covers: [kld/saheelis-artistry/1]
  players:
    A: {hand: [Saheeli's Artistry, Giant Growth], battlefield: [6 Island, Forest]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}, tapped: true}]}
  script:
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Saheeli's Artistry, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - expect: {copy of Grizzly Bears: {controller: A, power: 2, toughness: 2, tapped: false}}

- name: A copy of a creature from Saheeli's Artistry is an artifact too
  covers: [kld/saheelis-artistry/2]
  players:
    A: {hand: [Saheeli's Artistry, Clone], battlefield: [Grizzly Bears, 10 Island]}
  script:
    - {by: A, cast: Saheeli's Artistry, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: copy of Grizzly Bears}
    - expect: {Clone: {types: [Artifact, Creature]}}

- name: A token from Saheeli's Artistry has X as 0
  covers: [kld/saheelis-artistry/3]
  players:
    A:
      hand: [Protean Hydra, Saheeli's Artistry]
      battlefield: [Glorious Anthem, 3 Forest, 6 Island]
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve
    - {by: A, cast: Saheeli's Artistry, modes: [2], targets: [Protean Hydra]}
    - resolve
    - expect: {copy of Protean Hydra: {power: 1, toughness: 1, counters: {+1/+1: 0}}}

- name: Saheeli's Artistry copies what a Clone copies
  covers: [kld/saheelis-artistry/4]
  players:
    A: {hand: [Clone, Saheeli's Artistry], battlefield: [10 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Serra Angel}
    - {by: A, cast: Saheeli's Artistry, modes: [2], targets: [Clone]}
    - resolve
    - expect:
        copy of Serra Angel: {controller: A, power: 4, toughness: 4, types: [Artifact, Creature]}

- name: Saheeli's Artistry copies a token at the size that it was made
  covers: [kld/saheelis-artistry/5]
  players:
    A:
      hand: [Saheeli's Artistry]
      battlefield: ["Oviya Pashiri, Sage Lifecrafter", Grizzly Bears, 5 Forest, 6 Island]
  script:
    - {by: A, activate: "Oviya Pashiri, Sage Lifecrafter", ability: 2}
    - resolve
    - {by: A, cast: Saheeli's Artistry, modes: [1], targets: [Construct]}
    - resolve
    - {until: main1, active: A}
    - {by: A, attack: [2 Construct]}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: Saheeli's Artistry copies one artifact creature twice, and both copies trigger
  covers: [kld/saheelis-artistry/6, kld/saheelis-artistry/7]
  players:
    A: {hand: [Saheeli's Artistry], battlefield: [Filigree Familiar, 6 Island]}
  script:
    - by: A
      cast: Saheeli's Artistry
      modes: [1, 2]
      targets: [Filigree Familiar, Filigree Familiar]
    - resolve_all
    - expect: {A: {life: 24, count: {Filigree Familiar: 3}}}

- name: The second token from Saheeli's Artistry does not see the first enter
  covers: [kld/saheelis-artistry/8]
  players:
    A: {hand: [Saheeli's Artistry], battlefield: [Sky Skiff, 6 Island]}
    B: {battlefield: [Reckless Fireweaver]}
  script:
    - {by: A, cast: Saheeli's Artistry, modes: [1, 2], targets: [Sky Skiff, Reckless Fireweaver]}
    - resolve_all
    - expect: {B: {life: 19}}

- name: The first token from Saheeli's Artistry can target the second
  covers: [kld/saheelis-artistry/9]
  players:
    A: {hand: [Saheeli's Artistry], battlefield: [Fireforger's Puzzleknot, 6 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - by: A
      cast: Saheeli's Artistry
      modes: [1, 2]
      targets: [Fireforger's Puzzleknot, Grizzly Bears]
    - resolve
    - {by: A, choose: copy of Grizzly Bears}
    - resolve
    - expect: {copy of Grizzly Bears: {controller: A, damage: 1}}
