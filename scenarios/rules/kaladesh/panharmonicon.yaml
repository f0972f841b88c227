- name: Panharmonicon doubles a permanent's own trigger and those that watch it
  covers: [kld/panharmonicon/1]
  players:
    A: {hand: [Filigree Familiar], battlefield: [Panharmonicon, Reckless Fireweaver, 3 Wastes]}
  script:
    - {by: A, cast: Filigree Familiar}
    - resolve_all
    - expect: {A: {life: 24}, B: {life: 18}}

- name: Panharmonicon leaves entering with counters alone
  covers: [kld/panharmonicon/2]
  players:
    A: {hand: [Protean Hydra], battlefield: [Panharmonicon, 3 Forest]}
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve_all
    - expect: {Protean Hydra: {counters: {+1/+1: 2}}}

- name: Panharmonicon does not make Clone choose twice
  covers: [kld/panharmonicon/3]
  players:
    A: {hand: [Clone], battlefield: [Panharmonicon, Grizzly Bears, Serra Angel, 4 Island]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {stack: 0, Clone: {power: 2, toughness: 2}}

- name: Panharmonicon lets each fabricate choose for itself
  covers: [kld/panharmonicon/4]
  players:
    A: {hand: [Glint-Sleeve Artisan], battlefield: [Panharmonicon, 3 Plains]}
  script:
    - {by: A, cast: Glint-Sleeve Artisan}
    - resolve_all
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: false}
    - expect: {Glint-Sleeve Artisan: {counters: {+1/+1: 1}}, A: {count: {Servo: 1}}}

- name: Panharmonicon lets each trigger have its own target
  covers: [kld/panharmonicon/4]
  players:
    A: {hand: [Fireforger's Puzzleknot], battlefield: [Panharmonicon, 2 Wastes]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: Fireforger's Puzzleknot}
    - resolve
    - {by: A, choose: B}
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - expect: {B: {life: 19, graveyard: [Llanowar Elves]}}

- name: Panharmonicon doubles Amulet of Vigor for a creature but not for a land
  covers: [kld/panharmonicon/5]
  players:
    A:
      hand: [Stone Quarry, Embraal Bruiser]
      battlefield: [Panharmonicon, Amulet of Vigor, 2 Swamp]
  script:
    - {by: A, play: Stone Quarry}
    - expect: {stack: 1}
    - resolve
    - {by: A, cast: Embraal Bruiser}
    - resolve
    - expect: {stack: 2}

- name: Panharmonicon sees a land that Mycosynth Lattice makes an artifact
  covers: [kld/panharmonicon/6]
  players:
    A: {hand: [Aether Hub], battlefield: [Panharmonicon, Mycosynth Lattice]}
  script:
    - {by: A, play: Aether Hub}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Two copies of Panharmonicon make three triggers
  covers: [kld/panharmonicon/7]
  players:
    A: {hand: [Filigree Familiar], battlefield: [2 Panharmonicon, 3 Wastes]}
  script:
    - {by: A, cast: Filigree Familiar}
    - resolve_all
    - expect: {A: {life: 26}}

- name: Panharmonicon doubles your trigger for an opponent's creature, and not theirs
  covers: [kld/panharmonicon/8]
  players:
    A: {hand: [Filigree Familiar], battlefield: [3 Wastes]}
    B: {battlefield: [Panharmonicon, Authority of the Consuls]}
  script:
    - {by: A, cast: Filigree Familiar}
    - resolve_all
    - expect: {A: {life: 22}, B: {life: 22}}

- name: Panharmonicon works on what enters with it
  covers: [kld/panharmonicon/9]
  players:
    A:
      battlefield: [{card: Saheeli Rai, counters: {loyalty: 7}}]
      library: [Panharmonicon, Filigree Familiar]
  script:
    - {by: A, activate: Saheeli Rai, ability: 3}
    - resolve
    - {by: A, choose: [Panharmonicon, Filigree Familiar]}
    - resolve_all
    - expect: {A: {life: 24}}

- name: Panharmonicon puts two cards on Isochron Scepter
  covers: [kld/panharmonicon/10]
  players:
    A: {hand: [Isochron Scepter, Shock, Lightning Bolt], battlefield: [Panharmonicon, 4 Wastes]}
  script:
    - {by: A, cast: Isochron Scepter}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve
    - {by: A, choose: Lightning Bolt}
    - {by: A, activate: Isochron Scepter}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {B: {life: 15}}

- name: Panharmonicon makes Elite Arcanist cost the sum of two cards
  covers: [kld/panharmonicon/11]
  players:
    A: {hand: [Elite Arcanist, Shock, Puncture Blast], battlefield: [Panharmonicon, 4 Island]}
  script:
    - {by: A, cast: Elite Arcanist}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve
    - {by: A, choose: Puncture Blast}
    - {until: upkeep, active: A}
    - {by: A, activate: Elite Arcanist}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Puncture Blast, targets: [B]}
    - resolve_all
    - expect: {B: {life: 15}}

- name: With two cards, Elite Arcanist cannot be paid with the greater alone
  covers: [kld/panharmonicon/11]
  players:
    A: {hand: [Elite Arcanist, Shock, Puncture Blast], battlefield: [Panharmonicon, 4 Island]}
    B: {hand: [Boomerang], battlefield: [2 Island]}
  script:
    - {by: A, cast: Elite Arcanist}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve
    - {by: A, choose: Puncture Blast}
    - {until: end, active: B}
    - {by: B, cast: Boomerang, targets: [Island]}
    - resolve
    - {until: upkeep, active: A}
    - illegal: {by: A, activate: Elite Arcanist}
