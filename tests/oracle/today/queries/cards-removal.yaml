- name: "Extinction Event: zero is even"
  players:
    A: {battlefield: [Grizzly Bears, 4 Swamp], hand: [Extinction Event]}
    B: {battlefield: [Ornithopter, Wind Drake]}
  script:
    - {by: A, cast: Extinction Event}
    - resolve
    - {by: A, choose: even}
    - {expect: {Grizzly Bears: {zone: exile}, Ornithopter: {zone: exile}, Wind Drake: {zone: battlefield}}}
- name: "Extinction Event: odd"
  players:
    A: {battlefield: [Grizzly Bears, 4 Swamp], hand: [Extinction Event]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Extinction Event}
    - resolve
    - {by: A, choose: odd}
    - {expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: exile}}}
- name: "Drown in the Loch: destroys by its controller's graveyard"
  players:
    A: {graveyard: [7 Shock], hand: [Drown in the Loch], battlefield: [Island, Swamp]}
    B: {battlefield: [Grizzly Bears, Wind Drake], graveyard: [2 Shock]}
  script:
    - {illegal: {by: A, cast: Drown in the Loch, modes: [2], targets: [Wind Drake]}}
    - {by: A, cast: Drown in the Loch, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Drown in the Loch: counters likewise"
  start: {active: B}
  players:
    A: {hand: [Drown in the Loch], battlefield: [Island, Swamp]}
    B: {hand: [Grizzly Bears], battlefield: [2 Forest], graveyard: [2 Shock]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: A, cast: Drown in the Loch, modes: [1], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Abrade: damage"
  players:
    A: {hand: [Abrade], battlefield: [2 Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Abrade, modes: [1], targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}}}
- name: "Abrade: an artifact"
  players:
    A: {hand: [Abrade], battlefield: [2 Mountain]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - {by: A, cast: Abrade, modes: [2], targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {Phyrexian Hulk: {zone: graveyard}}}
- name: "Anarchy: white permanents of any type"
  players:
    A: {battlefield: [Glorious Anthem, 4 Mountain], hand: [Anarchy]}
    B: {battlefield: [Silvercoat Lion, Grizzly Bears, Plains]}
  script:
    - {by: A, cast: Anarchy}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}, B: {battlefield: [Grizzly Bears, Plains]}}}
- name: "Anger of the Gods: what it damaged is exiled if it dies this turn"
  players:
    A: {hand: [Anger of the Gods, Shock], battlefield: [Mountain, 3 Mountain]}
    B: {battlefield: [Grizzly Bears, Tasseled Dromedary]}
  script:
    - {by: A, cast: Anger of the Gods}
    - resolve
    - {by: A, cast: Shock, targets: [Tasseled Dromedary]}
    - resolve
    - {expect: {B: {exile: [Grizzly Bears, Tasseled Dromedary]}}}
- name: "Archenemy's Charm: exiles"
  players:
    A: {hand: [Archenemy's Charm], battlefield: [3 Swamp]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, cast: Archenemy's Charm, modes: [1], targets: [Jace Beleren]}
    - resolve
    - {expect: {Jace Beleren: {zone: exile}}}
- name: "Archenemy's Charm: returns two"
  players:
    A: {graveyard: [Grizzly Bears, Jace Beleren], hand: [Archenemy's Charm], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Archenemy's Charm, modes: [2], targets: [Grizzly Bears, Jace Beleren]}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears, Jace Beleren]}}}
- name: "Archenemy's Charm: grows a creature"
  players:
    A: {battlefield: [Grizzly Bears, 3 Swamp], hand: [Archenemy's Charm]}
  script:
    - {by: A, cast: Archenemy's Charm, modes: [3], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, has: [lifelink]}}}
- name: "Ashling's Command: a copy and cards"
  players:
    A: {battlefield: [Terrain Elemental, 4 Island, Mountain], hand: [Ashling's Command]}
  script:
    - {by: A, cast: Ashling's Command, modes: [1, 2], targets: [Terrain Elemental, B]}
    - resolve
    - {expect: {A: {count: {Terrain Elemental: 2}}, B: {hand_size: 2}}}
- name: "Ashling's Command: damage and Treasures"
  players:
    A: {battlefield: [Grizzly Bears, 4 Island, Mountain], hand: [Ashling's Command]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Ashling's Command, modes: [3, 4], targets: [B, A]}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}, Grizzly Bears: {damage: 0}, A: {count: {Treasure: 2}}}}
- name: "Bile Blight: all of one name"
  players:
    A: {battlefield: [Hill Giant, 2 Swamp], hand: [Bile Blight]}
    B: {battlefield: [{card: Hill Giant, as: one}, Grizzly Bears]}
  script:
    - {by: A, cast: Bile Blight, targets: [one]}
    - resolve
    - {expect: {A: {graveyard: [Hill Giant, Bile Blight]}, B: {battlefield: [Grizzly Bears]}}}
- name: "Bloodchief's Thirst: a small creature without the kicker"
  players:
    A: {hand: [Bloodchief's Thirst], battlefield: [Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Bloodchief's Thirst, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Blue Elemental Blast: destroys only what is red"
  players:
    A: {hand: [Blue Elemental Blast], battlefield: [Island]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Blue Elemental Blast, modes: [2], targets: [Grizzly Bears]}}
    - {by: A, cast: Blue Elemental Blast, modes: [2], targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}}}
- name: "Blue Elemental Blast: counters a red spell"
  players:
    A: {hand: [Blue Elemental Blast], battlefield: [Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Blue Elemental Blast, modes: [1], targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20}}}
- name: "Hydroblast: may target anything, and destroys what is red"
  players:
    A: {hand: [Hydroblast, Hydroblast], battlefield: [2 Island]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: Hydroblast, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Hydroblast, modes: [2], targets: [Hill Giant]}
    - resolve
    - {expect: {B: {battlefield: [Grizzly Bears]}}}
- name: "Hydroblast: counters a red spell"
  players:
    A: {hand: [Hydroblast], battlefield: [Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Hydroblast, modes: [1], targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20}}}
- name: "Boltwave: only opponents"
  players:
    A: {hand: [Boltwave], battlefield: [Mountain]}
  script:
    - {by: A, cast: Boltwave}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 17}}}
- name: "Boros Charm: each mode"
  players:
    A: {hand: [3 Boros Charm], battlefield: [3 Mountain, 3 Plains, Grizzly Bears]}
  script:
    - {by: A, cast: Boros Charm, modes: [1], targets: [B]}
    - resolve
    - {by: A, cast: Boros Charm, modes: [2]}
    - resolve
    - {by: A, cast: Boros Charm, modes: [3], targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {life: 16}, Grizzly Bears: {has: [indestructible, double strike]}, Plains: {has: [indestructible]}}}
- name: "Brotherhood's End: creatures and planeswalkers"
  players:
    A: {hand: [Brotherhood's End], battlefield: [3 Mountain]}
    B: {battlefield: [Hill Giant, Jace Beleren]}
  script:
    - {by: A, cast: Brotherhood's End, modes: [1]}
    - resolve
    - {expect: {B: {graveyard_size: 2, life: 20}}}
- name: "Brotherhood's End: cheap artifacts"
  players:
    A: {hand: [Brotherhood's End], battlefield: [3 Mountain]}
    B: {battlefield: [Bonesplitter, Phyrexian Hulk]}
  script:
    - {by: A, cast: Brotherhood's End, modes: [2]}
    - resolve
    - {expect: {B: {battlefield: [Phyrexian Hulk]}}}
- name: "Bushwhack: a land"
  players:
    A: {library: [Forest], hand: [Bushwhack], battlefield: [Forest]}
  script:
    - {by: A, cast: Bushwhack, modes: [1]}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Forest]}}}
- name: "Bushwhack: a fight"
  players:
    A: {battlefield: [Hill Giant, Forest], hand: [Bushwhack]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Bushwhack, modes: [2], targets: [Hill Giant, Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}}
- name: "Change the Equation: a cheap spell"
  start: {active: B}
  players:
    A: {hand: [Change the Equation], battlefield: [2 Island]}
    B: {hand: [Fugitive Wizard], battlefield: [Island]}
  script:
    - {by: B, cast: Fugitive Wizard}
    - {by: A, cast: Change the Equation, modes: [1], targets: [Fugitive Wizard]}
    - resolve
    - {expect: {Fugitive Wizard: {zone: graveyard}}}
- name: "Change the Equation: a dearer red one"
  start: {active: B}
  players:
    A: {hand: [Change the Equation], battlefield: [2 Island]}
    B: {hand: [Hill Giant], battlefield: [4 Mountain]}
  script:
    - {by: B, cast: Hill Giant}
    - {illegal: {by: A, cast: Change the Equation, modes: [1], targets: [Hill Giant]}}
    - {by: A, cast: Change the Equation, modes: [2], targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}}}
- name: "Claim the Firstborn: borrows a small creature"
  players:
    A: {hand: [Claim the Firstborn], battlefield: [Mountain]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Claim the Firstborn, targets: [Hill Giant]}}
    - {by: A, cast: Claim the Firstborn, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: upkeep, active: B}
    - {expect: {B: {life: 18}, Grizzly Bears: {controller: B}}}
- name: "Damnation: no regeneration"
  players:
    A: {battlefield: [Grizzly Bears, 4 Swamp], hand: [Damnation]}
    B: {battlefield: [Drudge Skeletons, Swamp]}
  script:
    - {by: A, cast: Damnation}
    - {by: B, activate: Drudge Skeletons}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Drudge Skeletons: {zone: graveyard}}}
- name: "Day of Black Sun: spares what costs more than X"
  players:
    A: {battlefield: [2 Swamp, 2 Swamp], hand: [Day of Black Sun]}
    B: {battlefield: [Darksteel Myr]}
  script:
    - {by: A, cast: Day of Black Sun, x: 2}
    - resolve
    - {expect: {Darksteel Myr: {zone: battlefield}}}
- name: "Day of Black Sun: an indestructible creature dies"
  players:
    A: {battlefield: [3 Swamp, 2 Swamp], hand: [Day of Black Sun]}
    B: {battlefield: [Darksteel Myr, Hill Giant]}
  script:
    - {by: A, cast: Day of Black Sun, x: 3}
    - resolve
    - {expect: {B: {battlefield: [Hill Giant]}}}
- name: "Dead: either half"
  players:
    A: {hand: [2 Dead], battlefield: [4 Mountain]}
    B: {battlefield: [Grizzly Bears, Enormous Baloth]}
  script:
    - {by: A, cast: Dead, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Gone, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Enormous Baloth: {zone: hand}}}
- name: "Deathmark: green or white"
  players:
    A: {hand: [Deathmark], battlefield: [Swamp]}
    B: {battlefield: [Silvercoat Lion, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Deathmark, targets: [Hill Giant]}}
    - {by: A, cast: Deathmark, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}}}
- name: "Displacement Wave: up to X, and no lands"
  players:
    A: {battlefield: [2 Island, Bonesplitter, 2 Island], hand: [Displacement Wave]}
    B: {battlefield: [Grizzly Bears, Wind Drake, Forest]}
  script:
    - {by: A, cast: Displacement Wave, x: 2}
    - resolve
    - {expect: {Bonesplitter: {zone: hand}, B: {battlefield: [Wind Drake, Forest]}}}
- name: "Dovin's Veto: cannot be countered"
  players:
    A: {hand: [Dovin's Veto], battlefield: [Plains, Island]}
    B: {hand: [Shock, Counterspell], battlefield: [Mountain, 2 Island]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Dovin's Veto, targets: [Shock]}
    - {by: B, cast: Counterspell, targets: [Dovin's Veto]}
    - resolve_all
    - {expect: {A: {life: 20}}}
- name: "Erode: its victim's controller may fetch a land"
  players:
    A: {hand: [Erode], battlefield: [Plains]}
    B: {battlefield: [Grizzly Bears], library: [Forest]}
  script:
    - {by: A, cast: Erode, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: Forest}
    - {expect: {Grizzly Bears: {zone: graveyard}, Forest: {controller: B, tapped: true}}}
- name: "Exorcise: only a large creature"
  players:
    A: {hand: [Exorcise], battlefield: [2 Plains]}
    B: {battlefield: [Hill Giant, Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Exorcise, targets: [Hill Giant]}}
    - {by: A, cast: Exorcise, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {zone: exile}}}
- name: "Flare of Denial: for a blue creature"
  players:
    A: {battlefield: [Fugitive Wizard], hand: [Flare of Denial]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Flare of Denial, with: [instead of its mana cost], pay: [Fugitive Wizard], targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20}, Fugitive Wizard: {zone: graveyard}}}
- name: "Flusterstorm: the copy asks for another mana"
  players:
    A: {hand: [Flusterstorm], battlefield: [Island]}
    B: {hand: [Shock], battlefield: [2 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Flusterstorm, targets: [Shock]}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {A: {life: 20}}}
- name: "Glorious Decay: each mode"
  players:
    A: {hand: [3 Glorious Decay], battlefield: [6 Forest]}
    B: {battlefield: [Bonesplitter, Wind Drake, Grizzly Bears], graveyard: [Shock]}
  script:
    - {by: A, cast: Glorious Decay, modes: [1], targets: [Bonesplitter]}
    - resolve
    - {illegal: {by: A, cast: Glorious Decay, modes: [2], targets: [Grizzly Bears]}}
    - {by: A, cast: Glorious Decay, modes: [2], targets: [Wind Drake]}
    - resolve
    - {by: A, cast: Glorious Decay, modes: [3], targets: [Shock]}
    - resolve
    - {expect: {B: {graveyard: [Bonesplitter, Wind Drake], exile: [Shock]}, A: {hand_size: 1}}}
- name: "Igneous Inspiration: damage and a Lesson"
  players:
    A: {outside: [Environmental Sciences], hand: [Igneous Inspiration], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Igneous Inspiration, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: Environmental Sciences}
    - {expect: {B: {life: 17}, A: {hand: [Environmental Sciences]}}}
- name: "Isolate: exactly one"
  players:
    A: {hand: [Isolate], battlefield: [Plains]}
    B: {battlefield: [Bonesplitter, Ornithopter]}
  script:
    - {illegal: {by: A, cast: Isolate, targets: [Ornithopter]}}
    - {by: A, cast: Isolate, targets: [Bonesplitter]}
    - resolve
    - {expect: {Bonesplitter: {zone: exile}}}
- name: "Kolaghan's Command: a card back and a discard"
  players:
    A: {graveyard: [Grizzly Bears], hand: [Kolaghan's Command], battlefield: [2 Swamp, Mountain]}
    B: {hand: [Shock]}
  script:
    - {by: A, cast: Kolaghan's Command, modes: [1, 2], targets: [Grizzly Bears, B]}
    - resolve
    - {expect: {Grizzly Bears: {zone: hand}, Shock: {zone: graveyard}}}
- name: "Kolaghan's Command: an artifact and damage"
  players:
    A: {hand: [Kolaghan's Command], battlefield: [2 Swamp, Mountain]}
    B: {battlefield: [Bonesplitter]}
  script:
    - {by: A, cast: Kolaghan's Command, modes: [3, 4], targets: [Bonesplitter, B]}
    - resolve
    - {expect: {B: {life: 18, graveyard: [Bonesplitter]}}}
- name: "Languish: all creatures"
  players:
    A: {battlefield: [Grizzly Bears, 4 Swamp], hand: [Languish]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Languish}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Enormous Baloth: {power: 3, toughness: 3}}}
- name: "Maelstrom Pulse: all of one name"
  players:
    A: {battlefield: [Bonesplitter, 2 Swamp, Forest], hand: [Maelstrom Pulse]}
    B: {battlefield: [{card: Bonesplitter, as: one}, Grizzly Bears]}
  script:
    - {by: A, cast: Maelstrom Pulse, targets: [one]}
    - resolve
    - {expect: {A: {graveyard: [Bonesplitter, Maelstrom Pulse]}, B: {battlefield: [Grizzly Bears]}}}
- name: "Magma Opus: all four parts"
  players:
    A: {hand: [Magma Opus], battlefield: [7 Island, Mountain]}
    B: {battlefield: [Grizzly Bears, Forest, Swamp]}
  script:
    - {by: A, cast: Magma Opus, divide: [2, 2], targets: [Grizzly Bears, B, Forest, Swamp]}
    - resolve
    - {expect: {B: {life: 18, graveyard: [Grizzly Bears]}, Forest: {tapped: true}, Swamp: {tapped: true}, Elemental: {power: 4}, A: {hand_size: 2}}}
- name: "Magma Opus: is discarded for a Treasure"
  players:
    A: {battlefield: [Island, Mountain], hand: [Magma Opus]}
  script:
    - {by: A, activate: Magma Opus}
    - resolve
    - {expect: {A: {count: {Treasure: 1}, graveyard: [Magma Opus]}}}
- name: "Mine Collapse: for a Mountain on your turn"
  players:
    A: {battlefield: [Mountain], hand: [Mine Collapse]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Mine Collapse, with: [instead of its mana cost], pay: [Mountain], targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 5}, Mountain: {zone: graveyard}}}
- name: "Mine Collapse: not on another's"
  start: {active: B}
  players:
    A: {battlefield: [Mountain], hand: [Mine Collapse]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Mine Collapse, with: [instead of its mana cost], pay: [Mountain], targets: [Enormous Baloth]}}
- name: "Murderous Rider: kills, and is then cast from exile"
  players:
    A: {hand: [Murderous Rider], battlefield: [6 Swamp]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Swift End, targets: [Enormous Baloth]}
    - resolve
    - {expect: {A: {life: 18}, Enormous Baloth: {zone: graveyard}}}
    - {by: A, cast: Murderous Rider}
    - resolve
    - {expect: {Murderous Rider: {has: [lifelink]}}}
- name: "Murderous Rider: goes to the bottom when it dies"
  players:
    A: {battlefield: [Murderous Rider, 3 Swamp], hand: [Murder]}
  script:
    - {by: A, cast: Murder, targets: [Murderous Rider]}
    - resolve_all
    - {expect: {A: {library_bottom: [Murderous Rider]}}}
- name: "Mystical Dispute: one mana against a blue spell"
  start: {active: B}
  players:
    A: {battlefield: [Island], hand: [Mystical Dispute]}
    B: {hand: [Fugitive Wizard], battlefield: [Island]}
  script:
    - {by: B, cast: Fugitive Wizard}
    - {by: A, cast: Mystical Dispute, targets: [Fugitive Wizard]}
    - resolve_all
    - {expect: {Fugitive Wizard: {zone: graveyard}}}
- name: "Mystical Dispute: three against another"
  players:
    A: {battlefield: [2 Island], hand: [Mystical Dispute]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {illegal: {by: A, cast: Mystical Dispute, targets: [Shock]}}
- name: "Nature's Claim: its victim's controller gains life"
  players:
    A: {hand: [Nature's Claim], battlefield: [Forest]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Nature's Claim, targets: [Glorious Anthem]}
    - resolve
    - {expect: {B: {life: 24, graveyard: [Glorious Anthem]}}}
- name: "Origin of Metalbending: each mode"
  players:
    A: {hand: [2 Origin of Metalbending], battlefield: [4 Forest, Grizzly Bears]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Origin of Metalbending, modes: [1], targets: [Glorious Anthem]}
    - resolve
    - {by: A, cast: Origin of Metalbending, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}, Grizzly Bears: {power: 3, has: [indestructible]}}}
- name: "Out of Air: cheaper against a creature spell"
  start: {active: B}
  players:
    A: {battlefield: [2 Island], hand: [Out of Air]}
    B: {hand: [Grizzly Bears, Shock], battlefield: [2 Forest, Mountain]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: B, cast: Shock, targets: [A]}
    - {illegal: {by: A, cast: Out of Air, targets: [Shock]}}
    - {by: A, cast: Out of Air, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Primal Might: grows, then fights"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears, Forest], hand: [Primal Might]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Primal Might, x: 2, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}, Grizzly Bears: {power: 4, damage: 3}}}
- name: "Prismatic Ending: two colors reach two"
  players:
    A: {battlefield: [Island, Plains], hand: [Prismatic Ending]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Prismatic Ending, x: 1, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}}}
- name: "Prismatic Ending: one color does not"
  players:
    A: {battlefield: [Plains, Plains], hand: [Prismatic Ending]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Prismatic Ending, x: 1, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield}}}
- name: "Pyroclasm: each creature"
  players:
    A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}}
- name: "Ray of Enfeeblement: more against white"
  players:
    A: {hand: [2 Ray of Enfeeblement], battlefield: [2 Swamp]}
    B: {battlefield: [Enormous Baloth, Tasseled Dromedary]}
  script:
    - {by: A, cast: Ray of Enfeeblement, targets: [Enormous Baloth]}
    - resolve
    - {by: A, cast: Ray of Enfeeblement, targets: [Tasseled Dromedary]}
    - resolve
    - {expect: {Enormous Baloth: {power: 3, toughness: 6}, Tasseled Dromedary: {zone: graveyard}}}
- name: "Repeal: exactly X"
  players:
    A: {battlefield: [2 Island, Island], hand: [Repeal]}
    B: {battlefield: [Grizzly Bears, Fugitive Wizard]}
  script:
    - {illegal: {by: A, cast: Repeal, x: 2, targets: [Fugitive Wizard]}}
    - {by: A, cast: Repeal, x: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: hand}, A: {hand_size: 1}}}
- name: "Shattering Spree: replicated once"
  players:
    A: {battlefield: [Mountain, Mountain], hand: [Shattering Spree]}
    B: {battlefield: [Bonesplitter, Ornithopter]}
  script:
    - {by: A, cast: Shattering Spree, with: [replicate], targets: [Bonesplitter]}
    - resolve
    - {by: A, choose: Ornithopter}
    - resolve_all
    - {expect: {B: {graveyard_size: 2}}}
- name: "Sheoldred's Edict: each mode"
  players:
    A: {hand: [3 Sheoldred's Edict], battlefield: [6 Swamp]}
    B: {battlefield: [Grizzly Bears, Jace Beleren, 2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: B, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Sheoldred's Edict, modes: [1]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {by: A, cast: Sheoldred's Edict, modes: [2]}
    - resolve
    - {by: A, cast: Sheoldred's Edict, modes: [3]}
    - resolve
    - {expect: {B: {battlefield: [Soldier, 2 Plains]}}}
- name: "Smash to Smithereens: its controller is hurt"
  players:
    A: {hand: [Smash to Smithereens], battlefield: [2 Mountain]}
    B: {battlefield: [Bonesplitter]}
  script:
    - {by: A, cast: Smash to Smithereens, targets: [Bonesplitter]}
    - resolve
    - {expect: {B: {life: 17, graveyard: [Bonesplitter]}}}
- name: "Spell Snare: exactly two"
  start: {active: B}
  players:
    A: {hand: [Spell Snare], battlefield: [Island]}
    B: {hand: [Grizzly Bears, Shock], battlefield: [2 Forest, Mountain]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: B, cast: Shock, targets: [A]}
    - {illegal: {by: A, cast: Spell Snare, targets: [Shock]}}
    - {by: A, cast: Spell Snare, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Stab: shrinks"
  players:
    A: {hand: [Stab], battlefield: [Swamp]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Stab, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {power: 1, toughness: 1}}}
- name: "Step Through: two creatures"
  players:
    A: {battlefield: [Grizzly Bears, 5 Island], hand: [Step Through]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Step Through, targets: [Hill Giant]}}
    - {by: A, cast: Step Through, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: hand}}}
- name: "Step Through: finds a Wizard"
  players:
    A: {battlefield: [2 Island], library: [Fugitive Wizard], hand: [Step Through]}
  script:
    - {by: A, activate: Step Through, ability: cycling}
    - resolve
    - {by: A, choose: Fugitive Wizard}
    - {expect: {A: {hand: [Fugitive Wizard]}}}
- name: "Supreme Verdict: cannot be countered"
  players:
    A: {battlefield: [Grizzly Bears, 3 Plains, Island], hand: [Supreme Verdict]}
    B: {battlefield: [Hill Giant, 2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Supreme Verdict}
    - {by: B, cast: Counterspell, targets: [Supreme Verdict]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}
- name: "Tendrils of Agony: drains again for an earlier spell"
  players:
    A: {hand: [Tendrils of Agony, Ornithopter], battlefield: [4 Swamp]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Tendrils of Agony, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {A: {life: 24}, B: {life: 16}}}
- name: "Thoughtseize: takes a nonland card"
  players:
    A: {hand: [Thoughtseize], battlefield: [Swamp]}
    B: {hand: [Forest, Grizzly Bears, Shock]}
  script:
    - {by: A, cast: Thoughtseize, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {life: 18}}}
- name: "Traumatic Critique: damage, two cards and a discard"
  players:
    A: {battlefield: [3 Mountain, Island, Mountain], library: [Grizzly Bears, Shock], hand: [Traumatic Critique]}
  script:
    - {by: A, cast: Traumatic Critique, x: 3, targets: [B]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {B: {life: 17}, A: {hand: [Shock]}}}
- name: "Tribal Flames: counts types, not lands"
  players:
    A: {battlefield: [Hallowed Fountain, 2 Mountain], hand: [Tribal Flames]}
  script:
    - {by: A, cast: Tribal Flames, targets: [B]}
    - resolve
    - {expect: {B: {life: 17}}}
- name: "Unholy Heat: two without delirium"
  players:
    A: {graveyard: [Grizzly Bears, Forest, Shock], hand: [Unholy Heat], battlefield: [Mountain]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Unholy Heat, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}}}
- name: "Unholy Heat: six with it"
  players:
    A: {graveyard: [Ornithopter, Forest, Shock], hand: [Unholy Heat], battlefield: [Mountain]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Unholy Heat, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 6}}}
- name: "Wail of War: each mode"
  players:
    A: {hand: [2 Wail of War], battlefield: [6 Swamp, Silvercoat Lion], graveyard: [Grizzly Bears, Hill Giant]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Wail of War, modes: [1], targets: [B]}
    - resolve
    - {by: A, cast: Wail of War, modes: [2], targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {Enormous Baloth: {power: 6, toughness: 6}, Silvercoat Lion: {power: 2}, A: {hand: [Grizzly Bears, Hill Giant]}}}
- name: "Warg Tactics: each mode"
  players:
    A: {hand: [2 Warg Tactics], battlefield: [4 Forest, Grizzly Bears]}
    B: {battlefield: [Wind Drake]}
  script:
    - {illegal: {by: A, cast: Warg Tactics, modes: [1], targets: [Grizzly Bears]}}
    - {by: A, cast: Warg Tactics, modes: [1], targets: [Wind Drake]}
    - resolve
    - {by: A, cast: Warg Tactics, modes: [2], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {power: 3, has: [trample, hexproof]}}}
- name: "Wear Down: one without the gift"
  players:
    A: {hand: [Wear Down], battlefield: [2 Forest]}
    B: {battlefield: [Bonesplitter, Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Wear Down, targets: [Bonesplitter, Glorious Anthem]}}
    - {by: A, cast: Wear Down, targets: [Bonesplitter]}
    - resolve
    - {expect: {B: {battlefield: [Glorious Anthem], hand_size: 0}}}
- name: "Wear Down: two with it"
  players:
    A: {hand: [Wear Down], battlefield: [2 Forest]}
    B: {battlefield: [Bonesplitter, Glorious Anthem]}
  script:
    - {by: A, cast: Wear Down, with: [gift], targets: [Bonesplitter, Glorious Anthem]}
    - resolve
    - {expect: {B: {graveyard_size: 2, hand_size: 1}}}
- name: "Witherbloom Command: a milled land comes back"
  players:
    A: {library: [Forest, Grizzly Bears, Shock], hand: [Witherbloom Command], battlefield: [Swamp, Forest]}
    B: {battlefield: [Bonesplitter]}
  script:
    - {by: A, cast: Witherbloom Command, modes: [1, 2], targets: [A, Bonesplitter]}
    - resolve
    - {expect: {A: {hand: [Forest], graveyard: [Grizzly Bears, Shock, Witherbloom Command]}, Bonesplitter: {zone: graveyard}}}
- name: "Witherbloom Command: shrinks and drains"
  players:
    A: {hand: [Witherbloom Command], battlefield: [Swamp, Forest]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Witherbloom Command, modes: [3, 4], targets: [Hill Giant, B]}
    - resolve
    - {expect: {Hill Giant: {power: 0, toughness: 2}, A: {life: 22}, B: {life: 18}}}
- name: "Declaration in Stone: a melded permanent is one creature"
  players:
    A: {battlefield: ["Bruna, the Fading Light", "Gisela, the Broken Blade", 2 Plains], hand: [Declaration in Stone]}
  script:
    - {until: end}
    - resolve
    - {until: main1, active: A}
    - {by: A, cast: Declaration in Stone, targets: ["Gisela, the Broken Blade"]}
    - resolve
    - {expect: {A: {count: {Clue: 1}, exile: ["Bruna, the Fading Light", "Gisela, the Broken Blade"]}}}
