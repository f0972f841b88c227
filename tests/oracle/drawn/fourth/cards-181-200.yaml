- name: "Nim Lasher: its side's artifacts"
  players:
    A: {battlefield: [Nim Lasher, Ornithopter, Bonesplitter]}
    B: {battlefield: [Memnite]}
  script:
    - {expect: {Nim Lasher: {power: 3, toughness: 1}}}

- name: "Fearless Pup: boasts once, after attacking"
  players:
    A: {battlefield: [Fearless Pup, 6 Mountain]}
  script:
    - {illegal: {by: A, activate: Fearless Pup}}
    - {by: A, attack: [Fearless Pup]}
    - {by: A, activate: Fearless Pup}
    - resolve
    - {illegal: {by: A, activate: Fearless Pup}}
    - {until: main2}
    - {expect: {B: {life: 17}, Fearless Pup: {has: [first strike]}}}

- name: "Cosi's Ravager: pings for a land"
  players:
    A: {battlefield: [Cosi's Ravager], hand: [Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: Mountain}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {life: 19}}}

- name: "Reito Sentinel: mills, and tucks to the owner's library"
  players:
    A: {battlefield: [6 Wastes], hand: [Reito Sentinel]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Reito Sentinel}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, activate: Reito Sentinel, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {graveyard_size: 2, library_bottom: [Grizzly Bears]}, Reito Sentinel: {has: [defender]}}}

- name: "Whiptongue Hydra: counts only what is destroyed"
  players:
    A: {battlefield: [6 Forest, Wind Drake], hand: [Whiptongue Hydra]}
    B: {battlefield: [Serra Angel, {card: Kelinore Bat, counters: {indestructible: 1}}, Grizzly Bears, Vengeful Vampire]}
  script:
    - {by: A, cast: Whiptongue Hydra}
    - resolve_all
    - {expect: {Whiptongue Hydra: {counters: {+1/+1: 3}, has: [reach]}, Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: graveyard}}}

- name: "Whiptongue Hydra: what is exiled instead was still destroyed"
  players:
    A: {battlefield: [6 Forest, Rest in Peace], hand: [Whiptongue Hydra]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Whiptongue Hydra}
    - resolve_all
    - {expect: {Whiptongue Hydra: {counters: {+1/+1: 1}}}}

- name: "Vengeful Vampire: returns once"
  players:
    A: {battlefield: [Vengeful Vampire, 2 Mountain], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Vengeful Vampire]}
    - resolve_all
    - {expect: {Vengeful Vampire: {zone: battlefield, power: 4, toughness: 3, has: [flying]}}}
    - {by: A, cast: Lightning Bolt, targets: [Vengeful Vampire]}
    - resolve_all
    - {expect: {Vengeful Vampire: {zone: graveyard}}}

- name: "Death-Priest of Myrkul: a Skeleton after a death only"
  players:
    A: {battlefield: [Death-Priest of Myrkul, 2 Mountain, Walking Corpse, Vengeful Vampire], hand: [Shock]}
    B: {battlefield: [Grizzly Bears, Fan Bearer]}
  script:
    - {until: end}
    - {expect: {stack: 0, Walking Corpse: {power: 3, toughness: 3}, Vengeful Vampire: {power: 4, toughness: 3}, Fan Bearer: {power: 1, toughness: 2}}}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - {expect: {Skeleton: {power: 2, toughness: 2}}}

- name: "Don Andres, the Renegade: improves what is borrowed"
  players:
    A: {battlefield: ["Don Andres, the Renegade", {card: Grizzly Bears, owner: B}, Hill Giant, Mountain], hand: [Shock]}
    B: {battlefield: [{card: Wind Drake, owner: A}]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4, has: [menace, deathtouch], subtypes: [Bear, Pirate]}, Hill Giant: {power: 3, toughness: 3}, Wind Drake: {power: 2, toughness: 2}, A: {count: {Treasure: 0}}}}

- name: "Don Andres, the Renegade: Treasures for an opponent's spell"
  players:
    A: {battlefield: ["Don Andres, the Renegade", "Ragavan, Nimble Pilferer", Mountain]}
    B: {library: [Shock]}
  script:
    - {by: A, attack: ["Ragavan, Nimble Pilferer"]}
    - {until: main2}
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - resolve_all
    - {expect: {A: {count: {Treasure: 3}}}}

- name: "Glimpse the Cosmos: again with a Giant, then exiled"
  players:
    A: {battlefield: [3 Island, Hill Giant], hand: [Glimpse the Cosmos], library: [Grizzly Bears, Wind Drake, Shock, Lightning Bolt, Craw Wurm, Savannah Lions]}
  script:
    - {by: A, cast: Glimpse the Cosmos}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, order: [Wind Drake, Shock]}
    - {expect: {Glimpse the Cosmos: {zone: graveyard}}}
    - {by: A, cast: Glimpse the Cosmos}
    - resolve
    - {by: A, choose: Lightning Bolt}
    - {by: A, order: [Craw Wurm, Savannah Lions]}
    - {expect: {Glimpse the Cosmos: {zone: exile}, A: {hand: [Grizzly Bears, Lightning Bolt]}}}

- name: "Glimpse the Cosmos: not without one"
  players:
    A: {battlefield: [3 Island], graveyard: [Glimpse the Cosmos]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Glimpse the Cosmos}}

- name: "Glimpse the Cosmos: not cheaper from the hand"
  players:
    A: {battlefield: [Island, Hill Giant], hand: [Glimpse the Cosmos]}
  script:
    - {illegal: {by: A, cast: Glimpse the Cosmos}}

- name: "Glimpse the Cosmos: countered, it is exiled"
  players:
    A: {battlefield: [Island, Hill Giant], graveyard: [Glimpse the Cosmos]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Glimpse the Cosmos}
    - {by: B, cast: Counterspell, targets: [Glimpse the Cosmos]}
    - resolve_all
    - {expect: {Glimpse the Cosmos: {zone: exile}}}

- name: "Lethal Protection: with and without the second target"
  players:
    A: {battlefield: [8 Swamp], hand: [2 Lethal Protection], graveyard: [Wind Drake]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Lethal Protection, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Lethal Protection, targets: [Hill Giant, Wind Drake]}
    - resolve
    - {expect: {B: {graveyard: [Grizzly Bears, Hill Giant]}, Wind Drake: {zone: hand}}}

- name: "Reverse the Polarity: counters its caster's spells too"
  players:
    A: {battlefield: [3 Island, Mountain], hand: [Reverse the Polarity, Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Reverse the Polarity, modes: [1]}
    - resolve
    - {expect: {stack: 0, A: {life: 20}, B: {life: 20}}}

- name: "Reverse the Polarity: switches, and stops blocks of later creatures too"
  players:
    A: {battlefield: [6 Island, Mountain, Woodland Druid], hand: [2 Reverse the Polarity, Raging Goblin]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Reverse the Polarity, modes: [2], mana: [3 Island]}
    - resolve
    - {expect: {Craw Wurm: {power: 4, toughness: 6}, Woodland Druid: {power: 2, toughness: 1}}}
    - {by: A, cast: Reverse the Polarity, modes: [3], mana: [3 Island]}
    - resolve
    - {by: A, cast: Raging Goblin}
    - resolve
    - {by: A, attack: [Raging Goblin]}
    - {illegal: {by: B, block: {Craw Wurm: Raging Goblin}}}

- name: "Reverse the Polarity: abilities are not countered"
  players:
    A: {battlefield: [3 Island], hand: [Reverse the Polarity]}
    B: {battlefield: [Prodigal Pyromancer]}
  script:
    - {by: B, activate: Prodigal Pyromancer, targets: [A]}
    - {by: A, cast: Reverse the Polarity, modes: [1]}
    - resolve_all
    - {expect: {A: {life: 19}}}

- name: "The First Eruption: three chapters"
  players:
    A: {battlefield: [3 Mountain, Savannah Lions], hand: [The First Eruption]}
    B: {battlefield: [Wind Drake, Hill Giant, Ornithopter]}
  script:
    - {by: A, cast: The First Eruption}
    - resolve_all
    - {expect: {Savannah Lions: {zone: graveyard}, Wind Drake: {damage: 0}, Hill Giant: {damage: 1}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {mana: 2}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {count: {Mountain: 2}}, B: {graveyard: [Wind Drake, Hill Giant, Ornithopter]}, The First Eruption: {zone: graveyard}}}

- name: "The First Eruption: no Mountain, no damage"
  start: {step: draw}
  players:
    A: {battlefield: [{card: The First Eruption, counters: {lore: 2}}, Forest]}
    B: {battlefield: [Grizzly Bears, Mountain]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, The First Eruption: {zone: graveyard}}}

- name: "Psychic Puppetry: spliced, and then cast"
  players:
    A: {battlefield: [3 Island, Mountain], hand: [Psychic Puppetry, Lava Spike]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Lava Spike, targets: [B, Grizzly Bears], splice: [Psychic Puppetry]}
    - resolve
    - {by: A, choose: tap}
    - {expect: {Grizzly Bears: {tapped: true}, B: {life: 17}}}
    - {by: A, cast: Psychic Puppetry, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: untap}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Psychic Puppetry: may do neither"
  players:
    A: {battlefield: [2 Island], hand: [Psychic Puppetry]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Psychic Puppetry, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {tapped: false}, Psychic Puppetry: {zone: graveyard}}}

- name: "Serene Heart: Auras only"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], hand: [Serene Heart]}
    B: {battlefield: [Glorious Anthem, {card: Pacifism, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Serene Heart}
    - resolve
    - {expect: {Holy Strength: {zone: graveyard}, Pacifism: {zone: graveyard}, Glorious Anthem: {zone: battlefield}}}

- name: "Griptide: to the owner's library"
  players:
    A: {battlefield: [4 Island], hand: [Griptide]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, cast: Griptide, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {library_top: [Grizzly Bears]}}}

- name: "Wake the Reflections: copies a token"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears], hand: [Wake the Reflections, Raise the Alarm]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Wake the Reflections}
    - resolve
    - {expect: {A: {count: {Soldier: 3, Grizzly Bears: 1}}}}

- name: "Cosmium Confluence: the Cave that it finds can be animated"
  players:
    A: {battlefield: [5 Forest], hand: [Cosmium Confluence], library: [Hidden Nursery]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Cosmium Confluence, targets: [Glorious Anthem], modes: [1, 2, 3]}
    - resolve
    - {by: A, choose: Hidden Nursery}
    - {expect: {Glorious Anthem: {zone: graveyard}}}
    - {until: upkeep}
    - {expect: {Hidden Nursery: {power: 3, toughness: 3, tapped: true, types: [Land, Creature], subtypes: [Cave, Elemental], has: [haste]}}}

- name: "Cosmium Confluence: the same mode for different Caves"
  players:
    A: {battlefield: [5 Forest, {card: Hidden Nursery, tapped: true}, {card: Hidden Volcano, tapped: true}], hand: [Cosmium Confluence]}
  script:
    - {by: A, cast: Cosmium Confluence, modes: [2, 2, 2]}
    - resolve
    - {by: A, choose: Hidden Nursery}
    - {by: A, choose: Hidden Volcano}
    - {by: A, choose: Hidden Nursery}
    - {expect: {Hidden Nursery: {power: 6, toughness: 6}, Hidden Volcano: {power: 3, toughness: 3}}}

- name: "Cosmium Confluence: nothing happens if its only target has gone"
  players:
    A: {battlefield: [5 Forest, Hidden Nursery], hand: [Cosmium Confluence]}
    B: {battlefield: [Glorious Anthem, 2 Plains], hand: [Disenchant]}
  script:
    - {by: A, cast: Cosmium Confluence, targets: [Glorious Anthem], modes: [2, 2, 3], mana: [5 Forest]}
    - {by: B, cast: Disenchant, targets: [Glorious Anthem]}
    - resolve_all
    - {expect: {Hidden Nursery: {counters: {}}}}

- name: "All-Seeing Arbiter: loots, and shrinks until its next turn"
  players:
    A: {battlefield: [6 Island], hand: [All-Seeing Arbiter], library: [Grizzly Bears, Hill Giant], graveyard: [Forest, Shock, Lightning Bolt]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: All-Seeing Arbiter}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Craw Wurm: {power: 3, toughness: 4}, A: {hand: [Hill Giant]}}}
    - {until: end, active: B}
    - {expect: {Craw Wurm: {power: 3, toughness: 4}}}
    - {until: upkeep, active: A}
    - {expect: {Craw Wurm: {power: 6, toughness: 4}}}
    - {by: A, attack: [All-Seeing Arbiter]}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Craw Wurm: {power: 2, toughness: 4}}}

- name: "All-Seeing Arbiter: each card of a double discard triggers"
  start: {active: B}
  players:
    A: {battlefield: [All-Seeing Arbiter], hand: [Grizzly Bears, Hill Giant]}
    B: {battlefield: [3 Swamp, Craw Wurm], hand: [Mind Rot]}
  script:
    - {by: B, cast: Mind Rot, targets: [A]}
    - resolve_all
    - {expect: {Craw Wurm: {power: 2, toughness: 4}}}

- name: "Clattering Augur: returns, draws and cannot block"
  players:
    A: {battlefield: [6 Swamp], graveyard: [Clattering Augur]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Clattering Augur}
    - resolve
    - {by: A, cast: Clattering Augur}
    - resolve_all
    - {expect: {A: {life: 19, hand_size: 1}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Clattering Augur: Grizzly Bears}}}

- name: "Phyrexian Digester: poisons and withers"
  players:
    A: {battlefield: [{card: Phyrexian Digester, as: one}, {card: Phyrexian Digester, as: two}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [one, two]}
    - {by: B, block: {Hill Giant: one}}
    - {until: main2}
    - {expect: {Hill Giant: {power: 1, toughness: 1}, B: {life: 20, counters: {poison: 2}}}}
