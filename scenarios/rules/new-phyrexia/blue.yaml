- name: Argent Mutation adds the artifact type for the turn
  players:
    A: {hand: [Argent Mutation], battlefield: [3 Island, Grizzly Bears]}
  script:
    - {by: A, cast: Argent Mutation, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {types: [Artifact, Creature]}, A: {hand_size: 1}}
    - {until: upkeep}
    - expect: {Grizzly Bears: {types: [Creature]}}

- name: Argent Mutation on an artifact is just a card
  covers: [nph/argent-mutation/1]
  players:
    A: {hand: [Argent Mutation], battlefield: [3 Island, Darksteel Relic]}
  script:
    - {by: A, cast: Argent Mutation, targets: [Darksteel Relic]}
    - resolve
    - expect: {Darksteel Relic: {types: [Artifact]}, A: {hand_size: 1}}

- name: Argent Mutation draws nothing without its target
  covers: [nph/argent-mutation/2]
  players:
    A: {hand: [Argent Mutation], battlefield: [3 Island, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Argent Mutation, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {hand_size: 0}}

- name: Arm with Aether works on damage outside combat
  covers: [nph/arm-with-aether/3]
  players:
    A: {hand: [Arm with Aether], battlefield: [3 Island, Goblin Dynamo]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Arm with Aether}
    - resolve
    - {by: A, activate: Goblin Dynamo, targets: [B]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {zone: hand}, B: {life: 19}}

- name: Arm with Aether misses a creature taken afterwards
  covers: [nph/arm-with-aether/1]
  players:
    A: {hand: [Arm with Aether, Act of Treason], battlefield: [3 Island, 3 Mountain]}
    B: {battlefield: [Goblin Dynamo, Grizzly Bears]}
  script:
    - {by: A, cast: Arm with Aether, mana: [3 Island]}
    - resolve
    - {by: A, cast: Act of Treason, targets: [Goblin Dynamo]}
    - resolve
    - {by: A, activate: Goblin Dynamo, targets: [B]}
    - resolve
    - expect: {stack: 0, B: {life: 19}, Grizzly Bears: {zone: battlefield}}

- name: A stolen creature turns Arm with Aether on its caster
  covers: [nph/arm-with-aether/2]
  players:
    A: {hand: [Arm with Aether], battlefield: [3 Island, Goblin Dynamo, Grizzly Bears]}
    B: {hand: [Act of Aggression], battlefield: [5 Mountain, Wind Drake]}
  script:
    - {by: A, cast: Arm with Aether}
    - resolve
    - {by: B, cast: Act of Aggression, targets: [Goblin Dynamo]}
    - resolve
    - {by: B, activate: Goblin Dynamo, targets: [A]}
    - resolve_all
    - {by: B, choose: true}
    - expect: {Grizzly Bears: {zone: hand}, Wind Drake: {zone: battlefield}}

- name: Corrupted Resolve needs one poison counter on the spell's controller
  covers: [nph/corrupted-resolve/1]
  players:
    A: {hand: [Shock], battlefield: [Mountain], counters: {poison: 1}}
    B: {hand: [Corrupted Resolve], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Corrupted Resolve, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 20}}

- name: Corrupted Resolve does nothing to an unpoisoned player's spell
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Corrupted Resolve], battlefield: [2 Island], counters: {poison: 1}}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Corrupted Resolve, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 18}}

- name: Defensive Stance trades power for toughness
  players:
    A: {hand: [Defensive Stance], battlefield: [Island, Grizzly Bears]}
  script:
    - {by: A, cast: Defensive Stance, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 1, toughness: 3}}

- name: Impaler Shrike is traded for three cards
  players:
    A: {battlefield: [Impaler Shrike]}
  script:
    - {by: A, attack: [Impaler Shrike]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - expect: {Impaler Shrike: {zone: graveyard}, A: {hand_size: 3}, B: {life: 17}}

- name: Impaler Shrike draws nothing once it cannot be sacrificed
  players:
    A: {battlefield: [Impaler Shrike]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, attack: [Impaler Shrike]}
    - {until: damage}
    - {by: B, cast: Shock, targets: [Impaler Shrike]}
    - resolve_all
    - expect: {A: {hand_size: 0}, stack: 0}

- name: Mental Misstep counts X on the stack
  covers: [nph/mental-misstep/1]
  players:
    A:
      hand: [{card: Corrosive Gale, as: large}, {card: Corrosive Gale, as: small}]
      battlefield: [3 Forest]
    B: {hand: [Mental Misstep], battlefield: [Island]}
  script:
    - {by: A, cast: large, x: 1}
    - illegal: {by: B, cast: Mental Misstep, targets: [large]}
    - resolve
    - {by: A, cast: small, x: 0}
    - {by: B, cast: Mental Misstep, targets: [small]}
    - resolve
    - expect: {stack: 0, small: {zone: graveyard}}

- name: A Phyrexian symbol paid with life still adds 1 to mana value
  covers: [nph/mental-misstep/2, nph/phyrexian-mana-symbols/3]
  players:
    A: {hand: [Gut Shot, {card: Mental Misstep, as: answer}]}
    B: {hand: [{card: Mental Misstep, as: first}]}
  script:
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - {by: B, cast: first, targets: [Gut Shot], life: 2}
    - {by: A, cast: answer, targets: [first], life: 2}
    - resolve_all
    - expect: {A: {life: 16}, B: {life: 17}}

- name: Mindculling draws two and takes two, and only from an opponent
  players:
    A: {hand: [Mindculling], battlefield: [6 Island]}
    B: {hand: [Shock, Fog, Forest]}
  script:
    - illegal: {by: A, cast: Mindculling, targets: [A]}
    - {by: A, cast: Mindculling, targets: [B]}
    - resolve
    - {by: B, choose: [Shock, Fog]}
    - expect: {A: {hand_size: 2}, B: {hand: [Forest]}}

- name: Mindculling draws two against a short or empty hand
  covers: [nph/mindculling/2]
  players:
    A: {hand: [2 Mindculling], battlefield: [12 Island]}
    B: {hand: [Forest]}
  script:
    - {by: A, cast: Mindculling, targets: [B]}
    - resolve
    - expect: {A: {hand_size: 3}, B: {graveyard: [Forest]}}
    - {by: A, cast: Mindculling, targets: [B]}
    - resolve
    - expect: {A: {hand_size: 4}}

- name: Numbing Dose goes on an untapped permanent without tapping it
  covers: [nph/numbing-dose/1]
  players:
    A: {hand: [Numbing Dose], battlefield: [5 Island]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Numbing Dose, targets: [Sol Ring]}
    - resolve
    - expect: {Sol Ring: {tapped: false}, Numbing Dose: {attached_to: Sol Ring}}

- name: Numbing Dose holds a creature down and drains its controller
  players:
    A: {battlefield: [{card: Numbing Dose, attached_to: Grizzly Bears}]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {until: main1, active: B}
    - {until: main1, active: A}
    - expect: {Grizzly Bears: {tapped: true}, A: {life: 20}, B: {life: 19}}

- name: Psychic Barrier counters only a creature spell, and costs its controller 1 life
  players:
    A: {hand: [Grizzly Bears, Fog], battlefield: [3 Forest]}
    B: {hand: [Psychic Barrier], battlefield: [2 Island]}
  script:
    - {by: A, cast: Fog}
    - illegal: {by: B, cast: Psychic Barrier, targets: [Fog]}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Psychic Barrier, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}, A: {life: 19}}

- name: Vapor Snag costs the controller life and gives the owner the card
  players:
    A: {hand: [Vapor Snag], battlefield: [Island]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, cast: Vapor Snag, targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears], life: 20}, B: {life: 19}}

- name: Wing Splicer's Golem flies
  players:
    A: {hand: [Wing Splicer], battlefield: [4 Island]}
  script:
    - {by: A, cast: Wing Splicer}
    - resolve_all
    - expect: {Golem: {types: [Artifact, Creature], has: [flying]}, Wing Splicer: {lacks: [flying]}}
