- name: The affected player orders replacements of counters, one way
  rules: ["616.1"]
  players:
    A: &both
      counters: {energy: 2}
      battlefield: [Longtusk Cub, Hardened Scales, Doubling Season]
  script:
    - {by: A, activate: Longtusk Cub}
    - resolve
    - {by: A, order: [Hardened Scales, Doubling Season]}
    - expect: {Longtusk Cub: {counters: {+1/+1: 4}}}

- name: The affected player orders replacements of counters, the other way
  rules: ["616.1"]
  players: {A: *both}
  script:
    - {by: A, activate: Longtusk Cub}
    - resolve
    - {by: A, order: [Doubling Season, Hardened Scales]}
    - expect: {Longtusk Cub: {counters: {+1/+1: 3}}}

- name: Each replacement applies once to an event
  rules: ["614.5"]
  players:
    A: {hand: [Shock, Servo Exhibition], battlefield: [Mountain, 2 Plains, Furnace of Rath, 2 Doubling Season]}
    B: {battlefield: [Furnace of Rath, Doubling Season]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 12}, A: {count: {Servo: 8}}}

- name: The damaged player chooses between preventing and doubling first
  rules: ["616.1"]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain, Furnace of Rath]}
    B: {battlefield: [Aven Redeemer]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, activate: Aven Redeemer, targets: [B]}
    - resolve_all
    - illegal: {by: A, order: [Furnace of Rath, Aven Redeemer]}
    - {by: B, order: [Aven Redeemer, Furnace of Rath]}
    - expect: {B: {life: 18}}

- name: A shield is used up a point at a time
  rules: ["615.7"]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain, Goblin Dynamo]}
    B: {battlefield: [Aven Redeemer]}
  script:
    - {by: B, activate: Aven Redeemer, targets: [B]}
    - resolve
    - {by: A, activate: Goblin Dynamo, targets: [B]}
    - resolve
    - expect: {B: {life: 20}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - expect: {B: {life: 18}}

- name: The shielded player chooses which simultaneous damage is prevented
  rules: ["615.7"]
  players:
    A: {battlefield: [Aerial Responder, Grizzly Bears]}
    B: {battlefield: [Aven Redeemer]}
  script:
    - {by: A, attack: [Aerial Responder, Grizzly Bears]}
    - {by: B, activate: Aven Redeemer, targets: [B]}
    - {until: damage}
    - {by: B, choose: 2}
    - expect: {B: {life: 18}, A: {life: 20}}

- name: Fog prevents combat damage and what comes of it, but no other damage
  rules: ["615.1", "615.6"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Aerial Responder, Longtusk Cub, Grizzly Bears]}
    B: {hand: [Fog], battlefield: [Forest, Terrain Elemental]}
  script:
    - {by: A, attack: [Aerial Responder, Longtusk Cub, Grizzly Bears]}
    - {by: B, block: {Terrain Elemental: Grizzly Bears}}
    - {by: B, cast: Fog}
    - {until: main2}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {A: {life: 20, counters: {energy: 0}}, B: {life: 18}, Grizzly Bears: {zone: battlefield}}

- name: Prevention covers a creature that arrives after it resolves
  rules: ["611.2c"]
  players:
    A: {battlefield: [Terrain Elemental]}
    B: {hand: [Fog, Gluttonous Slime], battlefield: [4 Forest]}
  script:
    - {by: A, attack: [Terrain Elemental]}
    - {by: B, cast: Fog}
    - resolve
    - {by: B, cast: Gluttonous Slime}
    - {by: B, block: {Gluttonous Slime: Terrain Elemental}}
    - {until: main2}
    - expect: {Gluttonous Slime: {zone: battlefield, damage: 0}}

- name: Commencement of Festivities shields players only
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {hand: [Commencement of Festivities], battlefield: [2 Forest, Liliana Vess]}
  script:
    - {by: A, attack: {Grizzly Bears: B, Wind Drake: Liliana Vess}}
    - {by: B, cast: Commencement of Festivities}
    - {until: main2}
    - expect: {B: {life: 20}, Liliana Vess: {counters: {loyalty: 3}}}

- name: Regeneration replaces one destruction, and takes the creature out of combat
  rules: ["701.19a"]
  players:
    A: {hand: [2 Shock], battlefield: [2 Mountain, Grizzly Bears]}
    B: {battlefield: [2 Swamp, Cinderbones]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Cinderbones: Grizzly Bears}}
    - {by: A, cast: Shock, targets: [Cinderbones]}
    - {by: B, activate: Cinderbones}
    - {until: main2}
    - expect: {Cinderbones: {tapped: true, damage: 0}, Grizzly Bears: {power: 2}, B: {life: 20}}
    - {by: A, cast: Shock, targets: [Cinderbones]}
    - resolve
    - expect: {Cinderbones: {zone: graveyard}}

- name: Regeneration is no help against wither or Wrath of God
  covers: [keywords/wither/9, keywords/wither/3]
  rules: ["704.5f", "701.19c"]
  players:
    A: {hand: [Puncture Blast, Wrath of God], battlefield: [3 Mountain, 4 Plains]}
    B: {battlefield: [4 Swamp, {card: Cinderbones, as: one}, {card: Cinderbones, as: two}]}
  script:
    - {by: B, activate: one}
    - {by: B, activate: two}
    - resolve_all
    - {by: A, cast: Puncture Blast, targets: [one], mana: [3 Mountain]}
    - resolve
    - expect: {one: {zone: graveyard}}
    - {by: A, cast: Wrath of God}
    - resolve
    - expect: {two: {zone: graveyard}}

- name: Under Rest in Peace nothing dies, but it is still destroyed
  covers: [kld/fumigate/1]
  rules: ["614.6"]
  players:
    A: {hand: [Rest in Peace, Fumigate], graveyard: [Fog], battlefield: [7 Plains]}
    B: {battlefield: [Kitchen Finks, Filigree Familiar]}
  script:
    - {by: A, cast: Rest in Peace}
    - resolve_all
    - {by: A, cast: Fumigate}
    - resolve
    - expect: {stack: 0, A: {life: 22, exile: [Fog, Fumigate]}, B: {exile: [Kitchen Finks, Filigree Familiar]}}

- name: Rest in Peace exiles itself, but not the spell that destroyed it
  players:
    A: {hand: [Disenchant], battlefield: [2 Plains]}
    B: {battlefield: [Rest in Peace]}
  script:
    - {by: A, cast: Disenchant}
    - resolve
    - expect: {Rest in Peace: {zone: exile}, Disenchant: {zone: graveyard}}

- name: Authority of the Consuls taps opponents' creatures as they enter, tokens too
  rules: ["614.1d", "603.2e"]
  players:
    A: {hand: [Servo Exhibition, Spireside Infiltrator, Sky Skiff], battlefield: [4 Plains, 3 Mountain]}
    B: {battlefield: [Authority of the Consuls]}
  script:
    - {by: A, cast: Spireside Infiltrator, mana: [3 Mountain]}
    - resolve_all
    - {by: A, cast: Servo Exhibition}
    - resolve_all
    - {by: A, cast: Sky Skiff}
    - resolve_all
    - expect: {Servo: {tapped: true}, Spireside Infiltrator: {tapped: true}, Sky Skiff: {tapped: false}, B: {life: 23}}

- name: Bramblewood Paragon's counter goes on other Warriors only
  rules: ["614.12"]
  players:
    A: {hand: [Bramblewood Paragon, Hunting Triad], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Bramblewood Paragon}
    - resolve
    - {by: A, cast: Hunting Triad}
    - resolve
    - expect: {Bramblewood Paragon: {power: 2, lacks: [trample]}, Warrior: {power: 2, has: [trample]}}

- name: Under Blood Moon a nonbasic land enters untapped and triggers nothing
  rules: ["614.12", "305.7"]
  players:
    A: {hand: [Woodland Stream], battlefield: [Blood Moon]}
    B: {hand: [Aether Hub]}
  script:
    - {by: A, play: Woodland Stream}
    - expect: {Woodland Stream: {tapped: false, subtypes: [Mountain]}}
    - {until: main1}
    - {by: B, play: Aether Hub}
    - expect: {stack: 0}

- name: Protection prevents damage and stops targeting and blocking, but not destruction
  rules: ["702.16b", "702.16e", "702.16f"]
  players:
    A: {battlefield: [White Knight]}
    B: {hand: [Dismember, Wrath of God], battlefield: [3 Swamp, 4 Plains, Zombie Brute]}
  script:
    - illegal: {by: B, cast: Dismember, targets: [White Knight]}
    - {by: A, attack: [White Knight]}
    - illegal: {by: B, block: {Zombie Brute: White Knight}}
    - {until: main1, active: A}
    - {by: B, attack: [Zombie Brute]}
    - {by: A, block: {White Knight: Zombie Brute}}
    - {until: damage}
    - illegal: {by: B, choose: {A: 5}}
    - {by: B, choose: {White Knight: 2, A: 3}}
    - expect: {White Knight: {damage: 0}, A: {life: 17}}
    - {until: main2}
    - {by: B, cast: Wrath of God}
    - resolve
    - expect: {White Knight: {zone: graveyard}}

- name: A player who cannot gain life gains none from lifelink, for the rest of the game
  covers: [keywords/wither/8]
  rules: ["119.7"]
  players:
    A: {hand: [Unsummon], battlefield: [Island, Stigma Lasher]}
    B: {battlefield: [Aerial Responder]}
  script:
    - {by: A, attack: [Stigma Lasher]}
    - {until: main2}
    - {by: A, cast: Unsummon, targets: [Stigma Lasher]}
    - {by: B, attack: [Aerial Responder]}
    - {until: main2}
    - expect: {B: {life: 18}, A: {life: 18}}
