- name: "Lagonna-Band Elder: only with its own enchantment"
  players:
    A: {battlefield: [9 Plains], hand: [2 Lagonna-Band Elder, Glorious Anthem]}
    B: {battlefield: [Blood Moon]}
  script:
    - {by: A, cast: Lagonna-Band Elder}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Glorious Anthem}
    - resolve
    - {by: A, cast: Lagonna-Band Elder}
    - resolve_all
    - {expect: {A: {life: 23}}}

- name: "Returned Centaur: mills four"
  players:
    A: {battlefield: [4 Swamp], hand: [Returned Centaur]}
    B: {}
  script:
    - {by: A, cast: Returned Centaur}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {graveyard_size: 4, library_size: 16}, A: {graveyard_size: 0}}}

- name: "Trained Caracal: lifelink"
  players:
    A: {battlefield: [Trained Caracal]}
    B: {}
  script:
    - {by: A, attack: [Trained Caracal]}
    - {until: main2}
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "Wildwood Rebirth: its own creature cards"
  players:
    A: {battlefield: [2 Forest], hand: [Wildwood Rebirth], graveyard: [Grizzly Bears, Sol Ring]}
    B: {graveyard: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Wildwood Rebirth, targets: [Sol Ring]}}
    - {illegal: {by: A, cast: Wildwood Rebirth, targets: [Silvercoat Lion]}}
    - {by: A, cast: Wildwood Rebirth, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "D'Avenant Healer: shoots in combat, or shields"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [{card: D'Avenant Healer, as: a}, {card: D'Avenant Healer, as: b}]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: B, attack: [Llanowar Elves, Grizzly Bears]}
    - {illegal: {by: A, activate: a, ability: 1, targets: [Silvercoat Lion]}}
    - {by: A, activate: a, ability: 1, targets: [Llanowar Elves]}
    - {by: A, activate: b, ability: 2, targets: [A]}
    - {until: main2}
    - {expect: {Llanowar Elves: {zone: graveyard}, A: {life: 19}}}

- name: "Demonic Appetite: feeds each upkeep"
  players:
    A: {battlefield: [Swamp, Grizzly Bears, Silvercoat Lion], hand: [Demonic Appetite]}
    B: {battlefield: [Wind Drake]}
  script:
    - {illegal: {by: A, cast: Demonic Appetite, targets: [Wind Drake]}}
    - {by: A, cast: Demonic Appetite, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5}}}
    - {until: upkeep, active: B}
    - {expect: {stack: 0}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Silvercoat Lion}
    - {expect: {Silvercoat Lion: {zone: graveyard}, Demonic Appetite: {zone: battlefield}}}

- name: "Stun: one blocker, and a card"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Stun]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Stun, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {A: {hand_size: 1}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {by: B, block: {Wind Drake: Grizzly Bears}}

- name: "Pixie Queen: lends wings"
  players:
    A: {battlefield: [3 Forest, Pixie Queen, Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Pixie Queen, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [flying]}, Pixie Queen: {tapped: true, has: [flying]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [flying]}}}

- name: "Shadowmage Infiltrator: fear, and a card"
  players:
    A: {battlefield: [Shadowmage Infiltrator]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Shadowmage Infiltrator]}
    - {illegal: {by: B, block: {Grizzly Bears: Shadowmage Infiltrator}}}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 1}, B: {life: 19}}}

- name: "Thousand-legged Kami: a Spirit of seven or less"
  players:
    A: {battlefield: [2 Swamp, Thousand-legged Kami], hand: [Doom Blade], graveyard: [Drogskol Reaver, Mistform Ultimus, {card: Thousand-legged Kami, as: other}, Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Doom Blade, targets: [Thousand-legged Kami]}
    - resolve
    - {illegal: {by: A, choose: other}}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Drogskol Reaver}
    - resolve
    - {by: A, choose: true}
    - {expect: {Drogskol Reaver: {zone: hand}}}

- name: "Regal Caracal: its Cats"
  players:
    A: {battlefield: [5 Plains, Silvercoat Lion, Grizzly Bears], hand: [Regal Caracal]}
    B: {battlefield: [Mistform Ultimus]}
  script:
    - {by: A, cast: Regal Caracal}
    - resolve_all
    - {expect: {Regal Caracal: {power: 3, toughness: 3, lacks: [lifelink]}, Silvercoat Lion: {power: 3, toughness: 3, has: [lifelink]}, Grizzly Bears: {power: 2, toughness: 2}, Mistform Ultimus: {power: 3, toughness: 3}, A: {count: {Cat: 2}}, Cat: {power: 2, toughness: 2, colors: [W]}}}

- name: "Thought Courier: loots"
  players:
    A: {battlefield: [Thought Courier], hand: [Grizzly Bears], library: [Silvercoat Lion]}
    B: {}
  script:
    - {by: A, activate: Thought Courier}
    - resolve
    - {by: A, choose: Silvercoat Lion}
    - {expect: {A: {hand: [Grizzly Bears], graveyard: [Silvercoat Lion]}}}

- name: "Somber Hoverguard: its side's artifacts"
  players:
    A: {battlefield: [3 Island, Darksteel Relic, Torch Gauntlet], hand: [Somber Hoverguard, {card: Darksteel Relic, as: more}]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - {illegal: {by: A, cast: Somber Hoverguard}}
    - {by: A, cast: more}
    - resolve
    - {by: A, cast: Somber Hoverguard}
    - resolve
    - {expect: {Somber Hoverguard: {power: 3, toughness: 2, has: [flying]}}}

- name: "Nightmarish End: the caster's hand"
  players:
    A: {battlefield: [3 Swamp], hand: [Nightmarish End, Forest, Silvercoat Lion]}
    B: {battlefield: [Enormous Baloth], hand: [4 Shock]}
  script:
    - {by: A, cast: Nightmarish End, targets: [Enormous Baloth]}
    - resolve
    - {by: A, play: Forest}
    - {expect: {Enormous Baloth: {power: 5, toughness: 5}}}
    - {until: upkeep}
    - {expect: {Enormous Baloth: {power: 7, toughness: 7}}}

- name: "Predator, Flagship: lifts and shoots"
  players:
    A: {battlefield: [7 Wastes, 'Predator, Flagship']}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: 'Predator, Flagship', ability: 2, targets: [Grizzly Bears]}}
    - {by: A, activate: 'Predator, Flagship', ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: 'Predator, Flagship', ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, 'Predator, Flagship': {tapped: true}}}

- name: "Nephalia Smuggler: keeps what it borrowed"
  players:
    A: {battlefield: [4 Island, Nephalia Smuggler, {card: Grizzly Bears, owner: B, counters: {+1/+1: 1}}]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, activate: Nephalia Smuggler, targets: [Nephalia Smuggler]}}
    - {illegal: {by: A, activate: Nephalia Smuggler, targets: [Silvercoat Lion]}}
    - {by: A, activate: Nephalia Smuggler, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A, counters: {+1/+1: 0}}}}

- name: "Orcish Bloodpainter: can throw itself"
  players:
    A: {battlefield: [Orcish Bloodpainter]}
    B: {}
  script:
    - {by: A, activate: Orcish Bloodpainter, targets: [B], pay: [Orcish Bloodpainter]}
    - resolve
    - {expect: {B: {life: 19}, Orcish Bloodpainter: {zone: graveyard}}}

- name: "Syndicate Enforcer: extorts each opponent"
  format: free-for-all
  players:
    A: {battlefield: [Mountain, Plains, Syndicate Enforcer], hand: [Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
    C: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {life: 22}, B: {life: 19}, C: {life: 19}}}

- name: "Lawbringer: red only"
  players:
    A: {battlefield: [Lawbringer]}
    B: {battlefield: [Brazen Scourge, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Lawbringer, targets: [Grizzly Bears]}}
    - {by: A, activate: Lawbringer, targets: [Brazen Scourge]}
    - resolve
    - {expect: {Brazen Scourge: {zone: exile}, Lawbringer: {zone: graveyard}}}

- name: "Seal of Cleansing: either type"
  players:
    A: {battlefield: [{card: Seal of Cleansing, as: a}, {card: Seal of Cleansing, as: b}]}
    B: {battlefield: [Sol Ring, Glorious Anthem, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: a, targets: [Grizzly Bears]}}
    - {by: A, activate: a, targets: [Sol Ring]}
    - {by: A, activate: b, targets: [Glorious Anthem]}
    - resolve_all
    - {expect: {B: {battlefield: [Grizzly Bears]}, a: {zone: graveyard}}}
