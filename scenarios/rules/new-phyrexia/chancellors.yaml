- name: Chancellor of the Annex taxes each spell of an opponent and none of yours
  players:
    A: {hand: [2 Shock], battlefield: [4 Mountain]}
    B: {hand: [Lightning Bolt], battlefield: [Chancellor of the Annex, Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - expect: {stack: 0, B: {life: 20}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - expect: {A: {life: 17}, B: {life: 18}}

- name: Chancellor of the Forge counts your creatures, itself too, as its trigger resolves
  covers: [nph/chancellor-of-the-forge/1]
  players:
    A: {hand: [Chancellor of the Forge], battlefield: [7 Mountain, Grizzly Bears, Wind Drake]}
    B: {hand: [Shock], battlefield: [Mountain, Serra Angel]}
  script:
    - {by: A, cast: Chancellor of the Forge}
    - resolve
    - {by: B, cast: Shock, targets: [Wind Drake]}
    - resolve_all
    - expect: {A: {count: {Goblin: 2}}, Goblin: {power: 1, colors: [R], has: [haste]}}

- name: Chancellor of the Spires casts an opponent's sorcery while its trigger resolves
  covers: [nph/chancellor-of-the-spires/2]
  start: {active: B}
  players:
    A: {hand: [Cloudshift], battlefield: [Chancellor of the Spires, Plains], graveyard: [Shock]}
    B: {graveyard: [Mindculling], hand: [2 Forest]}
  script:
    - {by: A, cast: Cloudshift, targets: [Chancellor of the Spires]}
    - resolve
    - resolve
    - {by: A, choose: Mindculling}
    - expect: {stack: 1, Mindculling: {zone: stack, controller: A}}
    - resolve
    - expect: {A: {hand_size: 2}, B: {graveyard: [Mindculling, 2 Forest]}}

- name: Chancellor of the Spires leaves a spell with nothing to target in the graveyard
  covers: [nph/chancellor-of-the-spires/3]
  players:
    A: {hand: [Chancellor of the Spires], battlefield: [7 Island]}
    B: {graveyard: [Disenchant]}
  script:
    - {by: A, cast: Chancellor of the Spires}
    - resolve_all
    - expect: {stack: 0, B: {graveyard: [Disenchant]}}

- name: A spell borrowed by Chancellor of the Spires can be kicked
  covers: [nph/chancellor-of-the-spires/4]
  players:
    A: {hand: [Chancellor of the Spires], battlefield: [11 Island]}
    B: {graveyard: [Burst Lightning]}
  script:
    - {by: A, cast: Chancellor of the Spires}
    - resolve_all
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - resolve
    - expect: {B: {life: 16, graveyard: [Burst Lightning]}}

- name: Artillerize still demands its sacrifice from Chancellor of the Spires
  covers: [nph/chancellor-of-the-spires/5]
  players:
    A: {hand: [Chancellor of the Spires], battlefield: [7 Island]}
    B: {graveyard: [Artillerize]}
  script:
    - {by: A, cast: Chancellor of the Spires}
    - resolve_all
    - {by: A, cast: Artillerize, targets: [B]}
    - resolve
    - expect: {A: {graveyard: [Chancellor of the Spires]}, B: {life: 15}}

- name: The starting player reveals first, and the rewards wait for the first upkeep
  covers: [nph/chancellors/2, nph/chancellors/3]
  start: {step: opening, active: B}
  players:
    A: {hand: [Chancellor of the Dross]}
    B: {hand: [Chancellor of the Forge, Chancellor of the Spires]}
  script:
    - illegal: {by: A, choose: [Chancellor of the Dross]}
    - {by: B, choose: [Chancellor of the Forge, Chancellor of the Spires]}
    - {by: A, choose: [Chancellor of the Dross]}
    - expect: {step: upkeep, active: B, stack: 3, B: {life: 20}}
    - {by: B, attack: [Goblin]}
    - {until: main1, active: A}
    - expect:
        A: {life: 22, graveyard_size: 7}
        B: {life: 17, count: {Goblin: 1}, hand_size: 2}

- name: One Chancellor of the Dross drains once, and an unrevealed one not at all
  covers: [nph/chancellors/5]
  start: {step: opening}
  players:
    A: {hand: [Chancellor of the Dross]}
    B: {hand: [Chancellor of the Dross]}
  script:
    - illegal: {by: A, choose: [2 Chancellor of the Dross]}
    - {by: A, choose: [Chancellor of the Dross]}
    - {by: B, choose: false}
    - {until: main1, active: B}
    - expect: {A: {life: 23}, B: {life: 17}}

- name: Two Chancellors of the Spires mill fourteen
  covers: [nph/chancellor-of-the-spires/1]
  start: {step: opening}
  players:
    A: {hand: [2 Chancellor of the Spires]}
  script:
    - {by: A, choose: [2 Chancellor of the Spires]}
    - {until: main1}
    - expect: {A: {graveyard_size: 0}, B: {graveyard_size: 14}}

- name: Two revealed Chancellors of the Annex each tax the opponent's first spell, and no later one
  covers: [nph/chancellor-of-the-annex/1]
  start: {step: opening}
  players:
    A: {hand: [2 Gut Shot, Mountain]}
    B: {hand: [2 Chancellor of the Annex]}
  script:
    - {by: B, choose: [2 Chancellor of the Annex]}
    - {until: main1}
    - {by: A, play: Mountain}
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - expect: {stack: 3}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {B: {life: 20}}
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - resolve
    - expect: {B: {life: 19}}

- name: Chancellor of the Tangle's mana comes in your own first turn, and Myr Superion refuses it
  covers: [nph/myr-superion/2]
  start: {step: opening}
  players:
    B: {hand: [2 Chancellor of the Tangle, Myr Superion, Grizzly Bears]}
  script:
    - {by: B, choose: [2 Chancellor of the Tangle]}
    - {until: main1, active: A}
    - expect: {stack: 0}
    - {until: main1, active: B}
    - resolve_all
    - illegal: {by: B, cast: Myr Superion}
    - {by: B, cast: Grizzly Bears}
    - resolve
    - {until: main1, active: B}
    - expect: {stack: 0, B: {battlefield: [Grizzly Bears]}}
