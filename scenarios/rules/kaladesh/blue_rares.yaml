- name: Confiscation Coup is paid for on resolution, and the control lasts
  covers: [kld/confiscation-coup/1]
  players:
    A: {counters: {energy: 2}, hand: [Confiscation Coup], battlefield: [5 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Confiscation Coup, targets: [Serra Angel]}
    - expect: {A: {counters: {energy: 2}}}
    - resolve
    - {by: A, choose: true}
    - {until: main1, active: B}
    - expect: {A: {counters: {energy: 1}}, Serra Angel: {controller: A}}

- name: Confiscation Coup gives no energy without its target
  covers: [kld/confiscation-coup/1]
  players:
    A: {hand: [Confiscation Coup], battlefield: [5 Island]}
    B: {hand: [Unsummon], battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Confiscation Coup, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {counters: {energy: 0}}}

- name: Confiscation Coup takes a Servo for no energy
  covers: [kld/confiscation-coup/2, kld/confiscation-coup/4]
  start: {active: B}
  players:
    A: {hand: [Confiscation Coup], battlefield: [5 Island]}
    B: {hand: [Servo Exhibition], battlefield: [2 Plains]}
  script:
    - {by: B, cast: Servo Exhibition}
    - {until: main1, active: A}
    - {by: A, cast: Confiscation Coup, targets: [Servo]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {counters: {energy: 4}, count: {Servo: 1}}}

- name: Confiscation Coup counts X as 0
  covers: [kld/confiscation-coup/3]
  start: {active: B}
  players:
    A: {hand: [Confiscation Coup], battlefield: [5 Island]}
    B: {hand: [Protean Hydra], battlefield: [3 Forest]}
  script:
    - {by: B, cast: Protean Hydra, x: 2}
    - {until: main1, active: A}
    - {by: A, cast: Confiscation Coup, targets: [Protean Hydra]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {counters: {energy: 3}}, Protean Hydra: {controller: A}}

- name: Confiscation Coup pays the original's cost for a token copy
  covers: [kld/confiscation-coup/4]
  start: {active: B}
  players:
    A: {hand: [Confiscation Coup], battlefield: [Grizzly Bears, 5 Island]}
    B: {hand: [Saheeli's Artistry], battlefield: [6 Island]}
  script:
    - {by: B, cast: Saheeli's Artistry, modes: [2], targets: [Grizzly Bears]}
    - {until: main1, active: A}
    - {by: A, cast: Confiscation Coup, targets: [copy of Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {counters: {energy: 2}}, B: {battlefield: [6 Island]}}

- name: Hightide Hermit pays to attack for one turn
  players:
    A: {hand: [Hightide Hermit], battlefield: [5 Island]}
  script:
    - {by: A, cast: Hightide Hermit}
    - resolve_all
    - {until: main1, active: A}
    - illegal: {by: A, attack: [Hightide Hermit]}
    - {by: A, activate: Hightide Hermit}
    - resolve
    - {by: A, attack: [Hightide Hermit]}
    - {until: main2}
    - expect: {A: {counters: {energy: 2}}, B: {life: 16}, Hightide Hermit: {has: [defender]}}
    - {until: main1, active: A}
    - illegal: {by: A, attack: [Hightide Hermit]}

- name: Insidious Will counters a spell
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
    B: {hand: [Insidious Will], battlefield: [4 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Insidious Will, modes: [1], targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}}

- name: Insidious Will moves a spell only to a legal target
  covers: [kld/insidious-will/1]
  players:
    A: {hand: [Doom Blade], battlefield: [Silvercoat Lion, Dhund Operative, 2 Swamp]}
    B: {hand: [Insidious Will], battlefield: [Grizzly Bears, 4 Island]}
  script:
    - {by: A, cast: Doom Blade, targets: [Grizzly Bears]}
    - {by: B, cast: Insidious Will, modes: [2], targets: [Doom Blade]}
    - resolve
    - illegal: {by: B, choose: Dhund Operative}
    - {by: B, choose: Silvercoat Lion}
    - resolve
    - expect: {Silvercoat Lion: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}

- name: Insidious Will copies an untargeted spell for its own caster, without casting it
  covers: [kld/insidious-will/2, kld/insidious-will/3, kld/insidious-will/4]
  players:
    A: {hand: [Servo Exhibition], battlefield: [2 Plains]}
    B: {hand: [Insidious Will], battlefield: [Dynavolt Tower, 4 Island]}
  script:
    - {by: A, cast: Servo Exhibition}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Servo Exhibition]}
    - resolve_all
    - expect: {A: {count: {Servo: 2}}, B: {counters: {energy: 2}, count: {Servo: 2}}}

- name: Insidious Will may change one of a copy's two targets
  covers: [kld/insidious-will/5]
  players:
    A: {hand: [Arc Trail], battlefield: [2 Mountain]}
    B: {hand: [Insidious Will], battlefield: [Serra Angel, 4 Island]}
  script:
    - {by: A, cast: Arc Trail, targets: [B, Serra Angel]}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Arc Trail]}
    - resolve
    - {by: B, choose: [A, Serra Angel]}
    - resolve_all
    - expect: {A: {life: 18}, B: {life: 18}, Serra Angel: {damage: 2}}

- name: A copy from Insidious Will keeps a target that has gone
  covers: [kld/insidious-will/5]
  players:
    A: {hand: [Doom Blade], battlefield: [2 Swamp]}
    B: {hand: [Insidious Will, Unsummon], battlefield: [Grizzly Bears, 5 Island]}
  script:
    - {by: A, cast: Doom Blade, targets: [Grizzly Bears]}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Doom Blade]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - expect: {stack: 2}
    - resolve_all
    - expect: {Grizzly Bears: {zone: hand}}

- name: A copy from Insidious Will keeps the mode
  covers: [kld/insidious-will/6]
  players:
    A: {hand: [Subtle Strike], battlefield: [Grizzly Bears, 2 Swamp]}
    B: {hand: [Insidious Will], battlefield: [Silvercoat Lion, 4 Island]}
  script:
    - {by: A, cast: Subtle Strike, modes: [2], targets: [Grizzly Bears]}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Subtle Strike]}
    - resolve
    - {by: B, choose: Silvercoat Lion}
    - resolve_all
    - expect: {Grizzly Bears: {power: 3, toughness: 3}, Silvercoat Lion: {power: 3, toughness: 3}}

- name: A copy from Insidious Will keeps X
  covers: [kld/insidious-will/7]
  players:
    A: {hand: [Corrosive Gale], battlefield: [3 Forest]}
    B: {hand: [Insidious Will], battlefield: [Aethersquall Ancient, 4 Island]}
  script:
    - {by: A, cast: Corrosive Gale, x: 2}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Corrosive Gale]}
    - resolve_all
    - expect: {Aethersquall Ancient: {damage: 4}}

- name: A copy from Insidious Will keeps the division
  covers: [kld/insidious-will/8]
  players:
    A: {hand: [Chandra's Pyrohelix], battlefield: [Cowl Prowler, 2 Mountain]}
    B: {hand: [Insidious Will], battlefield: [Serra Angel, 4 Island]}
  script:
    - {by: A, cast: Chandra's Pyrohelix, targets: [B, Serra Angel], divide: [1, 1]}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Chandra's Pyrohelix]}
    - resolve
    - illegal: {by: B, choose: [A, A]}
    - {by: B, choose: [A, Cowl Prowler]}
    - resolve
    - expect: {A: {life: 19}, Cowl Prowler: {damage: 1}}

- name: A copy from Insidious Will is kicked if the original was
  covers: [kld/insidious-will/9]
  players:
    A: {hand: [Burst Lightning], battlefield: [5 Mountain]}
    B: {hand: [Insidious Will], battlefield: [4 Island]}
  script:
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - {by: B, cast: Insidious Will, modes: [3], targets: [Burst Lightning]}
    - resolve
    - {by: B, choose: A}
    - resolve_all
    - expect: {A: {life: 16}, B: {life: 16}}

- name: Metallurgic Summonings counts X, and makes its token first
  covers: [kld/metallurgic-summonings/1, kld/metallurgic-summonings/2]
  players:
    A: {hand: [Corrosive Gale], battlefield: [Metallurgic Summonings, 3 Forest]}
  script:
    - {by: A, cast: Corrosive Gale, x: 2}
    - resolve
    - expect:
        Construct: {power: 3, toughness: 3, types: [Artifact, Creature], colors: []}
        Corrosive Gale: {zone: stack}

- name: Metallurgic Summonings remembers a countered spell's X
  covers: [kld/metallurgic-summonings/3]
  players:
    A: {hand: [Corrosive Gale], battlefield: [Metallurgic Summonings, 3 Forest]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Corrosive Gale, x: 2}
    - {by: B, cast: Counterspell, targets: [Corrosive Gale]}
    - resolve_all
    - expect: {Construct: {power: 3, toughness: 3}, A: {count: {Construct: 1}}}

- name: Metallurgic Summonings counts artifacts only when it is activated
  covers: [kld/metallurgic-summonings/4]
  players:
    A:
      battlefield: [Metallurgic Summonings, 6 Sky Skiff, 5 Island]
      graveyard: [Shock, Mind Rot, Grizzly Bears]
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: A, activate: Metallurgic Summonings}
    - {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - expect:
        A:
          hand: [Shock, Mind Rot]
          exile: [Metallurgic Summonings]
          graveyard: [Grizzly Bears, Sky Skiff]

- name: Metallurgic Summonings needs six artifacts
  players:
    A: {battlefield: [Metallurgic Summonings, 5 Sky Skiff, 5 Island]}
  script:
    - illegal: {by: A, activate: Metallurgic Summonings}

- name: Padeem draws on a tie among artifacts, and shields yours
  covers: [kld/padeem-consul-of-innovation/1]
  start: {active: B}
  players:
    A: {battlefield: ["Padeem, Consul of Innovation", Sky Skiff]}
    B: {hand: [Disenchant], battlefield: [Torch Gauntlet, Serra Angel, 2 Plains]}
  script:
    - illegal: {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - {until: upkeep, active: A}
    - resolve_all
    - expect: {A: {hand_size: 1}}

- name: Padeem counts X as 0
  covers: [kld/padeem-consul-of-innovation/2]
  start: {active: B}
  players:
    A: {battlefield: ["Padeem, Consul of Innovation", Mycosynth Lattice]}
    B: {hand: [Protean Hydra], battlefield: [8 Forest]}
  script:
    - {by: B, cast: Protean Hydra, x: 7}
    - {until: upkeep, active: A}
    - resolve_all
    - expect: {A: {hand_size: 1}}

- name: Padeem does not trigger behind a costlier artifact
  covers: [kld/padeem-consul-of-innovation/3]
  start: {active: B}
  players:
    A: {battlefield: ["Padeem, Consul of Innovation", Sky Skiff]}
    B: {battlefield: [Bastion Mastodon]}
  script:
    - {until: upkeep, active: A}
    - expect: {stack: 0}

- name: Padeem checks again on resolution
  covers: [kld/padeem-consul-of-innovation/4]
  start: {active: B}
  players:
    A: {battlefield: ["Padeem, Consul of Innovation", Sky Skiff]}
    B: {hand: [Torrential Gearhulk], battlefield: [6 Island]}
  script:
    - {until: upkeep, active: A}
    - expect: {stack: 1}
    - {by: B, cast: Torrential Gearhulk}
    - resolve_all
    - expect: {A: {hand_size: 0}}

- name: Paradoxical Outcome draws only for what reaches your hand
  covers: [kld/paradoxical-outcome/1]
  players:
    A:
      hand: [Paradoxical Outcome]
      battlefield: [Sky Skiff, Grizzly Bears, {card: Silvercoat Lion, owner: B}, 4 Island]
  script:
    - illegal: {by: A, cast: Paradoxical Outcome, targets: [Island]}
    - {by: A, cast: Paradoxical Outcome, targets: [Sky Skiff, Grizzly Bears, Silvercoat Lion]}
    - resolve
    - expect: {A: {hand: [Sky Skiff, Grizzly Bears, 2 Wastes]}, B: {hand: [Silvercoat Lion]}}

- name: Shrewd Negotiation exchanges nothing if one target has gone
  covers: [kld/shrewd-negotiation/1]
  players:
    A: {hand: [Shrewd Negotiation], battlefield: [Sky Skiff, 5 Island]}
    B: {hand: [Disenchant], battlefield: [Serra Angel, 2 Plains]}
  script:
    - {by: A, cast: Shrewd Negotiation, targets: [Sky Skiff, Serra Angel]}
    - {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - expect: {Serra Angel: {controller: B}}

- name: Shrewd Negotiation leaves Equipment where it is until it is moved
  covers: [kld/shrewd-negotiation/2]
  players:
    A: {hand: [Shrewd Negotiation], battlefield: [Sky Skiff, Grizzly Bears, 7 Island]}
    B: {battlefield: [Silvercoat Lion, {card: Torch Gauntlet, attached_to: Silvercoat Lion}]}
  script:
    - {by: A, cast: Shrewd Negotiation, targets: [Sky Skiff, Torch Gauntlet]}
    - resolve
    - expect:
        Sky Skiff: {controller: B}
        Torch Gauntlet: {controller: A, attached_to: Silvercoat Lion}
    - {by: A, activate: Torch Gauntlet, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 2}}

- name: Torrential Gearhulk casts an instant at once, which is then exiled
  covers: [kld/torrential-gearhulk/1]
  start: {active: B}
  players:
    A: {hand: [Torrential Gearhulk], battlefield: [6 Island], graveyard: [Lightning Bolt]}
  script:
    - {by: A, cast: Torrential Gearhulk}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - expect: {B: {life: 17}, Lightning Bolt: {zone: exile}}

- name: Torrential Gearhulk gives no later chance
  covers: [kld/torrential-gearhulk/1]
  players:
    A: {hand: [Torrential Gearhulk], battlefield: [7 Island, Mountain], graveyard: [Lightning Bolt]}
  script:
    - {by: A, cast: Torrential Gearhulk}
    - resolve_all
    - {by: A, choose: false}
    - illegal: {by: A, cast: Lightning Bolt, targets: [B]}
    - expect: {Lightning Bolt: {zone: graveyard}}

- name: Torrential Gearhulk allows kicker
  covers: [kld/torrential-gearhulk/2]
  players:
    A: {hand: [Torrential Gearhulk], battlefield: [10 Island], graveyard: [Burst Lightning]}
  script:
    - {by: A, cast: Torrential Gearhulk}
    - resolve_all
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - resolve
    - expect: {B: {life: 16}}

- name: Torrential Gearhulk does not waive a sacrifice
  covers: [kld/torrential-gearhulk/2]
  players:
    A: {hand: [Torrential Gearhulk], battlefield: [6 Island], graveyard: [Incendiary Sabotage]}
  script:
    - {by: A, cast: Torrential Gearhulk}
    - resolve_all
    - {by: A, choose: Incendiary Sabotage}
    - resolve_all
    - expect: {Torrential Gearhulk: {zone: graveyard}, Incendiary Sabotage: {zone: exile}}

- name: Torrential Gearhulk casts with X as 0
  covers: [kld/torrential-gearhulk/3]
  start: {active: B}
  players:
    A: {hand: [Torrential Gearhulk], battlefield: [9 Island], graveyard: [Clash of Wills]}
    B: {hand: [Grizzly Bears], battlefield: [2 Forest]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: A, cast: Torrential Gearhulk}
    - resolve
    - resolve
    - illegal: {by: A, cast: Clash of Wills, x: 1, targets: [Grizzly Bears]}
    - {by: A, cast: Clash of Wills, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield}}
