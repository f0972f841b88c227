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

- name: Chained Throatseeker is freed by a single poison counter on the defender
  covers: [nph/chained-throatseeker/1]
  players:
    A: {counters: {poison: 3}, battlefield: [Chained Throatseeker, Fallen Ferromancer, 2 Mountain]}
    B: {battlefield: [Karn Liberated]}
  script:
    - illegal: {by: A, attack: [Chained Throatseeker]}
    - illegal: {by: A, attack: {Chained Throatseeker: Karn Liberated}}
    - {by: A, activate: Fallen Ferromancer, targets: [B]}
    - resolve
    - {by: A, attack: [Chained Throatseeker]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 6}}}

- name: Jin-Gitaxias fills your hand and empties the opponent's in their own cleanup only
  covers:
    - nph/jin-gitaxias-core-augur/1
    - nph/jin-gitaxias-core-augur/2
    - nph/jin-gitaxias-core-augur/3
  players:
    A: {battlefield: ["Jin-Gitaxias, Core Augur"]}
    B: {hand: [2 Wastes]}
  script:
    - {until: end, active: B}
    - expect: {A: {hand_size: 7}, B: {hand_size: 3}}
    - {until: upkeep, active: A}
    - expect: {A: {hand_size: 7}, B: {hand_size: 0, graveyard_size: 3}}

- name: Psychic Surgery sees a library after its shuffle and can exile one card of two
  covers: [nph/psychic-surgery/1]
  players:
    A:
      hand: [Brutalizer Exarch]
      battlefield: [6 Forest]
      library: [Shock, Shock, Serra Angel]
      library_filler: 0
    B: {battlefield: [Psychic Surgery]}
  script:
    - {by: A, cast: Brutalizer Exarch}
    - resolve
    - {by: A, choose: 1}
    - resolve
    - {by: A, choose: Serra Angel}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Serra Angel}
    - expect: {A: {exile: [Serra Angel], library: [2 Shock]}}

- name: Psychic Surgery's controller orders the two cards when neither is exiled
  players:
    A: {battlefield: [Evolving Wilds], library: [Forest, Shock, Serra Angel], library_filler: 0}
    B: {battlefield: [Psychic Surgery]}
  script:
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {by: A, choose: Forest}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: []}
    - {by: B, order: [Serra Angel, Shock]}
    - expect: {A: {exile: [], library_top: [Serra Angel, Shock]}}

- name: Shuffling a library of one card wakes only the opponent's Psychic Surgery
  covers: [nph/psychic-surgery/2]
  players:
    A: {battlefield: [Evolving Wilds, Psychic Surgery], library: [Forest, Shock], library_filler: 0}
    B: {battlefield: [Psychic Surgery]}
  script:
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {by: A, choose: Forest}
    - expect: {stack: 1}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Shock}
    - expect: {A: {exile: [Shock], library_size: 0}}

- name: Green Sun's Zenith sets off Psychic Surgery twice
  covers: [nph/psychic-surgery/3]
  players:
    A: {hand: [Green Sun's Zenith], battlefield: [2 Forest], library: [Llanowar Elves]}
    B: {battlefield: [Psychic Surgery]}
  script:
    - {by: A, cast: Green Sun's Zenith, x: 1}
    - resolve
    - {by: A, choose: Llanowar Elves}
    - expect: {stack: 2}

- name: Tezzeret's Gambit draws two and adds a counter of every kind to whatever you pick
  rules: ["701.34a"]
  players:
    A:
      counters: {poison: 1}
      hand: [Tezzeret's Gambit]
      battlefield: [3 Wastes, {card: Hovermyr, counters: {"+1/+1": 1, charge: 2}}]
    B: {counters: {poison: 4}}
  script:
    - {by: A, cast: Tezzeret's Gambit, life: 2}
    - resolve
    - {by: A, choose: [Hovermyr, B]}
    - expect:
        A: {hand_size: 2, counters: {poison: 1}}
        B: {counters: {poison: 5}}
        Hovermyr: {counters: {"+1/+1": 2, charge: 3}}

- name: Viral Drake poisons and then proliferates
  players:
    A: {battlefield: [Viral Drake, 4 Island]}
  script:
    - {by: A, attack: [Viral Drake]}
    - {until: main2}
    - {by: A, activate: Viral Drake}
    - resolve
    - {by: A, choose: [B]}
    - expect: {B: {life: 20, counters: {poison: 2}}}

- name: Xenograft's type is picked on entry and reaches only your creatures in play
  covers: [nph/xenograft/1, nph/xenograft/3]
  rules: ["614.12"]
  players:
    A:
      hand: [Xenograft, Hovermyr]
      battlefield: [7 Island, Grizzly Bears]
      graveyard: [Serra Angel]
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Xenograft}
    - resolve
    - {by: A, choose: Golem}
    - expect:
        stack: 0
        Grizzly Bears: {subtypes: [Bear, Golem]}
        Wind Drake: {subtypes: [Drake]}
        Serra Angel: {subtypes: [Angel]}
        Hovermyr: {subtypes: [Myr]}
    - {by: A, cast: Hovermyr}
    - expect: {Hovermyr: {zone: stack, subtypes: [Myr]}}
    - resolve
    - expect: {Hovermyr: {subtypes: [Myr, Golem]}}

- name: A Bear that Xenograft will make a Warrior gets Bramblewood Paragon's counter
  covers: [nph/xenograft/4]
  rules: ["614.12"]
  players:
    A: {hand: [Xenograft, Runeclaw Bear], battlefield: [5 Island, 2 Forest, Bramblewood Paragon]}
  script:
    - {by: A, cast: Xenograft, mana: [5 Island]}
    - resolve
    - {by: A, choose: Warrior}
    - {by: A, cast: Runeclaw Bear}
    - resolve
    - expect: {Runeclaw Bear: {counters: {"+1/+1": 1}}}

- name: Phyrexian Metamorph copies Protean Hydra with an X of zero
  covers: [nph/phyrexian-metamorph/3]
  players:
    A:
      hand: [Protean Hydra, Phyrexian Metamorph]
      battlefield: [4 Forest, 4 Island, Glorious Anthem]
  script:
    - {by: A, cast: Protean Hydra, x: 3, mana: [4 Forest]}
    - resolve
    - {by: A, cast: Phyrexian Metamorph}
    - resolve
    - {by: A, choose: Protean Hydra}
    - expect: {Phyrexian Metamorph: {power: 1, subtypes: [Hydra], counters: {"+1/+1": 0}}}

- name: Deceiver Exarch untaps a land that paid for it
  players:
    A: {hand: [Deceiver Exarch], battlefield: [2 Island, Swamp]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Deceiver Exarch}
    - resolve
    - {by: A, choose: 1}
    - {by: A, choose: Swamp}
    - expect: {Swamp: {tapped: true}}
    - resolve
    - expect: {Swamp: {tapped: false}}
