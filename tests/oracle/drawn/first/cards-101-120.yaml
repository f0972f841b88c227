- name: "Overbeing of Myth: as big as the hand, with an extra draw"
  players:
    A: {battlefield: [Overbeing of Myth], hand: [2 Shock]}
    B: {}
  script:
    - {expect: {Overbeing of Myth: {power: 2, toughness: 2}}}
    - {until: main1, active: B}
    - {expect: {B: {hand_size: 1}, Overbeing of Myth: {power: 2, toughness: 2}}}
    - {until: main1, active: A}
    - {expect: {A: {hand_size: 4}, Overbeing of Myth: {power: 4, toughness: 4}}}

- name: "Overbeing of Myth: sized in the graveyard too"
  players:
    A: {graveyard: [Overbeing of Myth], hand: [3 Shock]}
    B: {}
  script:
    - {expect: {Overbeing of Myth: {power: 3, toughness: 3}}}

- name: "Byway Courier: leaves a Clue"
  players:
    A: {battlefield: [Mountain, 2 Wastes, Byway Courier], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Byway Courier]}
    - resolve_all
    - {expect: {Clue: {types: [Artifact], colors: [], controller: A}}}
    - {by: A, activate: Clue}
    - resolve
    - {expect: {A: {hand_size: 1, battlefield: [Mountain, 2 Wastes]}}}

- name: "Butcher's Glee: survives the fight and gains life"
  players:
    A: {battlefield: [3 Swamp, Grizzly Bears], hand: [Butcher's Glee]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Butcher's Glee, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: battlefield, power: 5, toughness: 2}, A: {life: 25}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2, lacks: [lifelink]}}}

- name: "Mox Emerald: free green mana"
  players:
    A: {hand: [Mox Emerald, Llanowar Elves, Shock]}
    B: {}
  script:
    - {by: A, cast: Mox Emerald}
    - resolve
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {Llanowar Elves: {zone: battlefield}, Mox Emerald: {tapped: true}}}

- name: "Wildwood Patrol: tramples"
  players:
    A: {battlefield: [Wildwood Patrol]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, attack: [Wildwood Patrol]}
    - {by: B, block: {Fugitive Wizard: Wildwood Patrol}}
    - {until: damage}
    - {by: A, choose: {Fugitive Wizard: 1, B: 3}}
    - {expect: {B: {life: 17}, Fugitive Wizard: {zone: graveyard}}}

- name: "Pardic Arsonist: burns with seven cards in the graveyard"
  players:
    A: {battlefield: [4 Mountain], hand: [Pardic Arsonist], graveyard: [7 Forest]}
    B: {}
  script:
    - {by: A, cast: Pardic Arsonist}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "Pardic Arsonist: six are too few"
  players:
    A: {battlefield: [4 Mountain], hand: [Pardic Arsonist], graveyard: [6 Forest]}
    B: {graveyard: [7 Forest]}
  script:
    - {by: A, cast: Pardic Arsonist}
    - resolve
    - {expect: {stack: 0, Pardic Arsonist: {zone: battlefield}}}

- name: "Pardic Arsonist: does not count itself as it leaves the graveyard"
  players:
    A: {battlefield: [3 Swamp], hand: [Footsteps of the Goryo], graveyard: [Pardic Arsonist, 6 Forest]}
    B: {}
  script:
    - {by: A, cast: Footsteps of the Goryo, targets: [Pardic Arsonist]}
    - resolve
    - {expect: {stack: 0, Pardic Arsonist: {zone: battlefield}}}

- name: "Bloodpyre Elemental: only at sorcery speed"
  players:
    A: {battlefield: [Bloodpyre Elemental]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {until: end}
    - {illegal: {by: A, activate: Bloodpyre Elemental, targets: [Enormous Baloth]}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Bloodpyre Elemental, targets: [B]}}
    - {by: A, activate: Bloodpyre Elemental, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 4}, Bloodpyre Elemental: {zone: graveyard}}}

- name: "Trailblazer's Boots: unblockable against a nonbasic land"
  players:
    A: {battlefield: [2 Wastes, Trailblazer's Boots, Grizzly Bears]}
    B: {battlefield: [Stone Quarry, Silvercoat Lion]}
  script:
    - {by: A, activate: Trailblazer's Boots, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Trailblazer's Boots: blockable against basic lands"
  players:
    A: {battlefield: [Stone Quarry, {card: Trailblazer's Boots, attached_to: Grizzly Bears}, Grizzly Bears]}
    B: {battlefield: [Forest, Silvercoat Lion]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Ghoulcaller's Chant: one creature or two Zombies"
  players:
    A: {battlefield: [2 Swamp], hand: [2 Ghoulcaller's Chant], graveyard: [Grizzly Bears, Dregscape Zombie, Zombie Brute]}
    B: {}
  script:
    - {illegal: {by: A, cast: Ghoulcaller's Chant, targets: [Grizzly Bears, Dregscape Zombie], modes: [2]}}
    - {by: A, cast: Ghoulcaller's Chant, targets: [Dregscape Zombie, Zombie Brute], modes: [2]}
    - resolve
    - {by: A, cast: Ghoulcaller's Chant, targets: [Grizzly Bears], modes: [1]}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears, Dregscape Zombie, Zombie Brute]}}}

- name: "Vampiric Link: the Aura's controller gains, for all damage"
  players:
    A: {battlefield: [Hammerfist Giant]}
    B: {battlefield: [{card: Vampiric Link, attached_to: Hammerfist Giant}, Enormous Baloth]}
  script:
    - {by: A, activate: Hammerfist Giant}
    - resolve_all
    - {expect: {A: {life: 16}, B: {life: 32}}}

- name: "Vampiric Link: combat damage to a player"
  players:
    A: {battlefield: [Swamp, Grizzly Bears, Silvercoat Lion], hand: [Vampiric Link]}
    B: {}
  script:
    - {by: A, cast: Vampiric Link, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion]}
    - {until: main2}
    - {expect: {A: {life: 22}, B: {life: 16}}}

- name: "Vampiric Link: pays for a creature that dies as it deals damage"
  players:
    A: {battlefield: [Grizzly Bears, {card: Vampiric Link, attached_to: Grizzly Bears}]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: main2}
    - {expect: {A: {life: 22}, Vampiric Link: {zone: graveyard}}}

- name: "Vampiric Link: damage to two at once is one trigger"
  players:
    A: {battlefield: [Wildwood Patrol, {card: Vampiric Link, attached_to: Wildwood Patrol}]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, attack: [Wildwood Patrol]}
    - {by: B, block: {Fugitive Wizard: Wildwood Patrol}}
    - {until: damage}
    - {by: A, choose: {Fugitive Wizard: 1, B: 3}}
    - {expect: {stack: 1}}
    - resolve
    - {expect: {A: {life: 24}}}

- name: "Battle-Rattle Shaman: on its own turn only"
  players:
    A: {battlefield: [Battle-Rattle Shaman, Grizzly Bears]}
    B: {}
  script:
    - {until: begin_combat}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}}}
    - {until: begin_combat, active: B}
    - {expect: {stack: 0, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Mirran Crusader: safe from two colours"
  players:
    A: {battlefield: [Mirran Crusader]}
    B: {battlefield: [2 Swamp, Forest, Grizzly Bears, Prakhata Club Security, Tasseled Dromedary], hand: [Doom Blade, Giant Growth]}
  script:
    - {illegal: {by: B, cast: Doom Blade, targets: [Mirran Crusader]}}
    - {illegal: {by: B, cast: Giant Growth, targets: [Mirran Crusader]}}
    - {by: A, attack: [Mirran Crusader]}
    - {illegal: {by: B, block: {Grizzly Bears: Mirran Crusader}}}
    - {illegal: {by: B, block: {Prakhata Club Security: Mirran Crusader}}}
    - {by: B, block: {Tasseled Dromedary: Mirran Crusader}}
    - {until: main2}
    - {expect: {Tasseled Dromedary: {zone: graveyard}}}

- name: "Mist-Cloaked Herald: slips through"
  players:
    A: {battlefield: [Mist-Cloaked Herald]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: [Mist-Cloaked Herald]}
    - {illegal: {by: B, block: {Wind Drake: Mist-Cloaked Herald}}}
    - {until: main2}
    - {expect: {B: {life: 19}}}

- name: "Warden of Evos Isle: cheaper fliers for its controller"
  players:
    A: {battlefield: [2 Island, Warden of Evos Isle], hand: [Wind Drake, Covert Operative, Phyrexian Hulk, Vedalken Blademaster]}
    B: {battlefield: [2 Island], hand: [Kathari Screecher]}
  script:
    - {illegal: {by: A, cast: Vedalken Blademaster}}
    - {by: A, cast: Wind Drake}
    - resolve
    - {expect: {Wind Drake: {zone: battlefield}, Warden of Evos Isle: {has: [flying]}}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Kathari Screecher}}

- name: "Warden of Evos Isle: a face-down flier pays in full"
  players:
    A: {battlefield: [2 Swamp, Warden of Evos Isle], hand: [Sootfeather Flock]}
    B: {}
  script:
    - {illegal: {by: A, cast: Sootfeather Flock, face_down: true}}

- name: "Plummet: fliers only"
  players:
    A: {battlefield: [2 Forest], hand: [Plummet]}
    B: {battlefield: [Wind Drake, Consulate Skygate]}
  script:
    - {illegal: {by: A, cast: Plummet, targets: [Consulate Skygate]}}
    - {by: A, cast: Plummet, targets: [Wind Drake]}
    - resolve
    - {expect: {Wind Drake: {zone: graveyard}}}

- name: "Karstoderm: shrinks for anyone's artifact"
  players:
    A: {battlefield: [4 Forest], hand: [Karstoderm, Darksteel Relic]}
    B: {battlefield: [Wastes], hand: [Sol Ring]}
  script:
    - {by: A, cast: Karstoderm}
    - resolve_all
    - {expect: {Karstoderm: {power: 5, toughness: 5}}}
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {expect: {Karstoderm: {power: 4, toughness: 4}}}
    - {until: main1, active: B}
    - {by: B, cast: Sol Ring}
    - resolve_all
    - {expect: {Karstoderm: {counters: {+1/+1: 3}}}}

- name: "Return to the Earth: flying qualifies only the creature"
  players:
    A: {battlefield: [12 Forest], hand: [3 Return to the Earth]}
    B: {battlefield: [Phyrexian Hulk, Glorious Anthem, Wind Drake, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Return to the Earth, targets: [Grizzly Bears]}}
    - {by: A, cast: Return to the Earth, targets: [Phyrexian Hulk]}
    - resolve
    - {by: A, cast: Return to the Earth, targets: [Glorious Anthem]}
    - resolve
    - {by: A, cast: Return to the Earth, targets: [Wind Drake]}
    - resolve
    - {expect: {B: {battlefield: [Grizzly Bears]}}}

- name: "Pyrite Spellbomb: damage or a card"
  players:
    A: {battlefield: [Mountain, Wastes, {card: Pyrite Spellbomb, as: one}, {card: Pyrite Spellbomb, as: two}]}
    B: {}
  script:
    - {by: A, activate: one, ability: 1, targets: [B]}
    - resolve
    - {by: A, activate: two, ability: 2}
    - resolve
    - {expect: {B: {life: 18}, A: {hand_size: 1, graveyard_size: 2}}}

- name: "Kitsune Loreweaver: the bonus is fixed as it resolves"
  players:
    A: {battlefield: [2 Plains, Kitsune Loreweaver], hand: [Forest, 2 Shock]}
    B: {}
  script:
    - {by: A, activate: Kitsune Loreweaver}
    - resolve
    - {by: A, play: Forest}
    - {expect: {Kitsune Loreweaver: {power: 2, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Kitsune Loreweaver: {power: 2, toughness: 1}}}

- name: "Artifact Blast: artifact spells only"
  players:
    A: {battlefield: [2 Forest, 2 Wastes], hand: [Grizzly Bears, Hovermyr]}
    B: {battlefield: [Mountain], hand: [Artifact Blast]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {illegal: {by: B, cast: Artifact Blast, targets: [Grizzly Bears]}}
    - resolve
    - {by: A, cast: Hovermyr}
    - {by: B, cast: Artifact Blast, targets: [Hovermyr]}
    - resolve
    - {expect: {Hovermyr: {zone: graveyard}}}
