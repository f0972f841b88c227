- name: "Three Steps Ahead: pays for each mode that is chosen"
  players:
    A: {hand: [Three Steps Ahead, Shock], battlefield: [6 Island, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Three Steps Ahead, modes: [1]}}
    - {by: A, cast: Three Steps Ahead, targets: [Grizzly Bears], modes: [2, 3]}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {hand_size: 2, count: {Grizzly Bears: 2}}}}

- name: "Three Steps Ahead: cannot be cast without the mana for a mode"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Three Steps Ahead], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: B, cast: Three Steps Ahead}}

- name: "Three Steps Ahead: counters"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Three Steps Ahead], battlefield: [3 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: B, cast: Three Steps Ahead, targets: [Shock], modes: [1, 3]}}
    - {by: B, cast: Three Steps Ahead, targets: [Shock], modes: [1]}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Fire Magic: has one tier"
  players:
    A: {hand: [3 Fire Magic], battlefield: [10 Mountain]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {illegal: {by: A, cast: Fire Magic, modes: [1, 2]}}
    - {by: A, cast: Fire Magic, modes: [3]}
    - resolve_all
    - {by: A, cast: Fire Magic, modes: [2]}
    - resolve_all
    - {expect: {Colossal Dreadmaw: {damage: 5}}}
    - {illegal: {by: A, cast: Fire Magic, modes: [2]}}
    - {by: A, cast: Fire Magic, modes: [1]}
    - resolve_all
    - {expect: {Colossal Dreadmaw: {zone: graveyard}}}

- name: "Thunder Magic: deals two, four or eight"
  players:
    A: {hand: [3 Thunder Magic], battlefield: [12 Mountain]}
    B: {battlefield: [2 Colossal Dreadmaw]}
  script:
    - {by: A, cast: Thunder Magic, targets: [Colossal Dreadmaw], modes: [3]}
    - resolve_all
    - {by: A, cast: Thunder Magic, targets: [Colossal Dreadmaw], modes: [2]}
    - resolve_all
    - {by: A, cast: Thunder Magic, targets: [Colossal Dreadmaw], modes: [1]}
    - resolve_all
    - {expect: {B: {graveyard: [2 Colossal Dreadmaw]}}}

- name: "Restoration Magic: protects more at each tier"
  players:
    A: {hand: [3 Restoration Magic], battlefield: [8 Plains, Grizzly Bears, Hill Giant, Ornithopter]}
  script:
    - {by: A, cast: Restoration Magic, targets: [Grizzly Bears], modes: [1]}
    - resolve_all
    - {by: A, cast: Restoration Magic, targets: [Hill Giant], modes: [2]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [hexproof]}, Hill Giant: {has: [indestructible]}, Ornithopter: {lacks: [hexproof]}}}
    - {by: A, cast: Restoration Magic, modes: [3]}
    - resolve_all
    - {expect: {A: {life: 29}, Ornithopter: {has: [hexproof, indestructible]}}}

- name: "Insatiable Avarice: follows its modes in the printed order"
  players:
    A: {hand: [Insatiable Avarice], battlefield: [5 Swamp], library: [5 Wastes, Shock]}
  script:
    - {by: A, cast: Insatiable Avarice, targets: [A], modes: [2, 1]}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {life: 17, hand: [Shock, 2 Wastes]}}}

- name: "Requisition Raid: takes all three modes"
  players:
    A: {hand: [Requisition Raid], battlefield: [4 Plains, Grizzly Bears]}
    B: {battlefield: [Ornithopter, Glorious Anthem]}
  script:
    - {by: A, cast: Requisition Raid, targets: [Ornithopter, Glorious Anthem, A], modes: [1, 2, 3]}
    - resolve_all
    - {expect: {B: {graveyard_size: 2}, Grizzly Bears: {power: 3}}}

- name: "Phantom Interference: makes a Spirit and counters"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Phantom Interference], battlefield: [5 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Phantom Interference, targets: [Shock], modes: [1, 2]}
    - resolve_all
    - {expect: {B: {life: 20, count: {Spirit: 1}}}}

- name: "Return the Favor: copies a spell and turns it round"
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {hand: [Return the Favor], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Return the Favor, targets: [Lightning Bolt, Lightning Bolt], modes: [1, 2]}
    - resolve_all
    - {by: B, choose: [A]}
    - resolve_all
    - {expect: {A: {life: 14}, B: {life: 20}}}

- name: "Smuggler's Surprise: mills for a creature, puts it in and protects it"
  players:
    A: {hand: [Smuggler's Surprise], battlefield: [9 Forest], library: [Craw Wurm]}
  script:
    - {by: A, cast: Smuggler's Surprise, modes: [1, 2, 3]}
    - resolve_all
    - {by: A, choose: [Craw Wurm]}
    - {by: A, choose: [Craw Wurm]}
    - {expect: {Craw Wurm: {zone: battlefield, has: [hexproof]}, A: {graveyard_size: 4}}}

- name: "Collective Brutality: discards a card for each mode beyond the first"
  players:
    A: {hand: [Collective Brutality, 2 Forest], battlefield: [2 Swamp]}
    B: {hand: [Shock, Island], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Collective Brutality, targets: [B, Grizzly Bears, B], modes: [1, 2, 3]}
    - resolve_all
    - {expect: {A: {life: 22, hand: []}, B: {life: 18, graveyard: [Shock, Grizzly Bears]}}}

- name: "Collective Brutality: has one mode with no card to discard"
  players:
    A: {hand: [Collective Brutality], battlefield: [2 Swamp]}
  script:
    - {illegal: {by: A, cast: Collective Brutality, targets: [B, B], modes: [1, 3]}}
    - {by: A, cast: Collective Brutality, targets: [B], modes: [3]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Collective Resistance: escalates for green mana"
  players:
    A: {hand: [Collective Resistance], battlefield: [4 Forest, Grizzly Bears]}
    B: {battlefield: [Ornithopter, Glorious Anthem]}
  script:
    - {by: A, cast: Collective Resistance, targets: [Ornithopter, Glorious Anthem, Grizzly Bears], modes: [1, 2, 3]}
    - resolve_all
    - {expect: {B: {graveyard_size: 2}, Grizzly Bears: {has: [hexproof]}}}

- name: "Kaya's Guile: has all four modes when entwined"
  players:
    A: {hand: [Kaya's Guile], battlefield: [3 Plains, 3 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Kaya's Guile, modes: [1, 2, 3]}}
    - {by: A, cast: Kaya's Guile, with: [entwine], modes: [1, 2, 3, 4]}
    - resolve_all
    - {expect: {A: {life: 24, count: {Spirit: 1}}, Grizzly Bears: {zone: exile}}}

- name: "Eldrazi Confluence: repeats a mode with other targets"
  players:
    A: {hand: [2 Eldrazi Confluence], battlefield: [8 Wastes]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {illegal: {by: A, cast: Eldrazi Confluence, modes: [3, 3]}}
    - {by: A, cast: Eldrazi Confluence, targets: [Grizzly Bears, Hill Giant], modes: [1, 1, 3]}
    - resolve_all
    - {by: A, cast: Eldrazi Confluence, targets: [Craw Wurm], modes: [2, 3, 3]}
    - resolve_all
    - {expect: {A: {count: {Scion: 3}}, B: {graveyard_size: 2}, Craw Wurm: {tapped: true}}}

- name: "Fiery Confluence: repeats a mode"
  players:
    A: {hand: [2 Fiery Confluence], battlefield: [8 Mountain]}
    B: {battlefield: [Grizzly Bears, Sol Ring]}
  script:
    - {by: A, cast: Fiery Confluence, modes: [2, 2, 2]}
    - resolve_all
    - {by: A, cast: Fiery Confluence, targets: [Sol Ring], modes: [1, 1, 3]}
    - resolve_all
    - {expect: {B: {life: 14, graveyard_size: 2}}}

- name: "Monument to Endurance: has each mode once a turn"
  players:
    A: {hand: [2 Faithless Looting], battlefield: [Monument to Endurance, 2 Mountain]}
  script:
    - {by: A, cast: Faithless Looting}
    - resolve_all
    - {by: A, choose: [2 Wastes]}
    - {by: A, choose: 3}
    - {illegal: {by: A, choose: 3}}
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {B: {life: 17}, A: {count: {Treasure: 1}}}}
    - {by: A, cast: Faithless Looting}
    - resolve_all
    - {by: A, activate: Treasure, ability: mana, makes: G}
    - {expect: {A: {hand_size: 1, mana: 1}, B: {life: 17}}}

- name: "Demonic Pact: never has a mode twice"
  players:
    A: {battlefield: [Demonic Pact]}
  script:
    - {until: upkeep, active: A}
    - {by: A, choose: 3}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {illegal: {by: A, choose: 3}}
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {A: {lost: false}}}

- name: "Flame of Anor: has two modes with a Wizard"
  players:
    A: {hand: [Flame of Anor], battlefield: [2 Island, Mountain, Prodigal Sorcerer]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Flame of Anor, targets: [A, Craw Wurm], modes: [1, 3]}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Craw Wurm: {zone: graveyard}}}

- name: "Flame of Anor: has one mode without"
  players:
    A: {hand: [Flame of Anor], battlefield: [2 Island, Mountain]}
    B: {battlefield: [Ornithopter]}
  script:
    - {illegal: {by: A, cast: Flame of Anor, targets: [A, Ornithopter], modes: [1, 2]}}
    - {by: A, cast: Flame of Anor, targets: [Ornithopter], modes: [2]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}}}

- name: "Molten Collapse: has both modes after descending"
  players:
    A: {hand: [Molten Collapse, Shock], battlefield: [2 Mountain, Swamp, Ornithopter]}
    B: {battlefield: [Grizzly Bears, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Molten Collapse, targets: [Grizzly Bears, Sol Ring], modes: [1, 2]}}
    - {by: A, cast: Shock, targets: [Ornithopter]}
    - resolve_all
    - {by: A, cast: Molten Collapse, targets: [Grizzly Bears, Sol Ring], modes: [1, 2]}
    - resolve_all
    - {expect: {B: {graveyard_size: 2}}}

- name: "Inscription of Ruin: has any number of modes when kicked"
  players:
    A: {hand: [Inscription of Ruin], battlefield: [7 Swamp], graveyard: [Grizzly Bears]}
    B: {hand: [2 Wastes], battlefield: [Wind Drake]}
  script:
    - {illegal: {by: A, cast: Inscription of Ruin, targets: [B, Grizzly Bears], modes: [1, 2]}}
    - {by: A, cast: Inscription of Ruin, targets: [B, Grizzly Bears, Wind Drake], with: [kicker], modes: [1, 2, 3]}
    - resolve_all
    - {expect: {B: {graveyard_size: 3}, Grizzly Bears: {zone: battlefield}}}

- name: "Kozilek's Command: makes Spawn and exiles a creature"
  players:
    A: {hand: [Kozilek's Command], battlefield: [4 Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Kozilek's Command, targets: [A, Grizzly Bears], x: 2, modes: [1, 3]}
    - resolve_all
    - {expect: {A: {count: {Spawn: 2}}, Grizzly Bears: {zone: exile}}}

- name: "Kozilek's Command: scries, draws and exiles cards"
  players:
    A: {hand: [Kozilek's Command], battlefield: [3 Wastes], library: [Shock, Grizzly Bears]}
    B: {graveyard: [Lightning Bolt]}
  script:
    - {by: A, cast: Kozilek's Command, targets: [A, Lightning Bolt], x: 1, modes: [2, 4]}
    - resolve_all
    - {by: A, choose: [Shock]}
    - {expect: {A: {hand: [Grizzly Bears]}, Lightning Bolt: {zone: exile}}}

- name: "Kutzil's Flanker: has three modes"
  players:
    A: {hand: [{card: Kutzil's Flanker, as: first}, 2 Kutzil's Flanker, Shock], battlefield: [9 Plains, Mountain, Ornithopter], library: [Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [Ornithopter]}
    - resolve_all
    - {by: A, cast: first}
    - resolve_all
    - {by: A, choose: 1}
    - resolve_all
    - {by: A, cast: Kutzil's Flanker}
    - resolve_all
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, choose: [Lightning Bolt]}
    - {by: A, cast: Kutzil's Flanker}
    - resolve_all
    - {by: A, choose: 3}
    - {by: A, choose: A}
    - resolve_all
    - {expect: {first: {power: 4}, A: {life: 22, graveyard: [], library_bottom: [Lightning Bolt]}}}

- name: "Heroes' Hangout: lets one of two cards be played"
  players:
    A: {hand: [2 Heroes' Hangout], battlefield: [3 Mountain, Grizzly Bears], library: [Shock, Forest]}
  script:
    - {by: A, cast: Heroes' Hangout, modes: [1]}
    - resolve_all
    - {by: A, choose: Forest}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, play: Forest}
    - {by: A, cast: Heroes' Hangout, targets: [Grizzly Bears], modes: [2]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, has: [first strike]}}}

- name: "Opera Love Song: its cards last until the end step"
  players:
    A: {hand: [2 Opera Love Song], battlefield: [5 Mountain, Grizzly Bears], library: [Shock, Forest]}
  script:
    - {by: A, cast: Opera Love Song, modes: [1]}
    - resolve_all
    - {by: A, play: Forest}
    - {by: A, cast: Opera Love Song, targets: [Grizzly Bears], modes: [2]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}}}
    - {until: end}
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Dai Li Indoctrination: takes a permanent card, or earthbends"
  players:
    A: {hand: [2 Dai Li Indoctrination], battlefield: [4 Swamp, Forest]}
    B: {hand: [Grizzly Bears, Shock]}
  script:
    - {by: A, cast: Dai Li Indoctrination, targets: [B], modes: [1]}
    - resolve_all
    - {by: A, cast: Dai Li Indoctrination, targets: [Forest], modes: [2]}
    - resolve_all
    - {expect: {B: {hand: [Shock]}, Forest: {power: 2}}}

- name: "Ertai Resurrected: counters an activated ability"
  players:
    A: {battlefield: [Prodigal Sorcerer]}
    B: {hand: [Ertai Resurrected], battlefield: [2 Island, 2 Swamp]}
  script:
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {by: B, cast: Ertai Resurrected}
    - resolve
    - {by: B, choose: 1}
    - resolve_all
    - {expect: {B: {life: 20}, A: {hand_size: 1}}}

- name: "Ertai Resurrected: destroys another creature"
  players:
    A: {hand: [Ertai Resurrected], battlefield: [2 Island, 2 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Ertai Resurrected}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {B: {hand_size: 1, graveyard: [Grizzly Bears]}}}

- name: "Jeska's Will: has one mode with no commander"
  players:
    A: {hand: [2 Jeska's Will], battlefield: [3 Mountain], library: [Shock]}
    B: {hand: [4 Wastes]}
  script:
    - {illegal: {by: A, cast: Jeska's Will, targets: [B], modes: [1, 2]}}
    - {by: A, cast: Jeska's Will, targets: [B], modes: [1]}
    - resolve_all
    - {by: A, cast: Jeska's Will, modes: [2]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Will of the Jeskai: gives flashback, or new hands"
  players:
    A: {hand: [2 Will of the Jeskai, Forest], battlefield: [9 Mountain], graveyard: [Shock]}
  script:
    - {by: A, cast: Will of the Jeskai, modes: [2]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Will of the Jeskai, modes: [1]}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, choose: false}
    - {expect: {A: {hand: [5 Wastes]}, B: {life: 18, hand_size: 0}, Forest: {zone: graveyard}}}

- name: "Gala Greeters: has each mode once a turn"
  players:
    A: {battlefield: [Gala Greeters], hand: [4 Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: 3}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {illegal: {by: A, choose: 3}}
    - {by: A, choose: 1}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {life: 22, count: {Treasure: 1}}, Gala Greeters: {power: 2}}}
    - {until: main1, active: A}
    - {by: A, activate: Treasure, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Unite the Coalition: has five modes"
  players:
    A: {hand: [Unite the Coalition], battlefield: [3 Plains, Island, Swamp, Mountain, Forest]}
    B: {battlefield: [Ornithopter, Grizzly Bears], graveyard: [Shock]}
  script:
    - {by: A, cast: Unite the Coalition, targets: [Grizzly Bears, A, B, B, Ornithopter], modes: [1, 2, 3, 4, 5]}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {life: 18, graveyard: [Ornithopter]}, Grizzly Bears: {phased_out: true}}}

- name: "Wail of the Forgotten: has every mode with eight permanent cards"
  players:
    A: {hand: [Wail of the Forgotten], battlefield: [Island, Swamp], graveyard: [8 Forest], library: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Wail of the Forgotten, targets: [Grizzly Bears, B], modes: [1, 2, 3]}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], graveyard_size: 11}, Grizzly Bears: {zone: graveyard}}}

- name: "Epic Fight: doubles before it fights"
  players:
    A: {hand: [Epic Fight], battlefield: [3 Forest, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Epic Fight, targets: [Grizzly Bears, Grizzly Bears, Hill Giant], modes: [1, 2]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}

- name: "Collective Effort: escalates by tapping creatures"
  players:
    A: {hand: [Collective Effort], battlefield: [3 Plains, Grizzly Bears, Ornithopter]}
    B: {battlefield: [Craw Wurm, Glorious Anthem]}
  script:
    - {by: A, cast: Collective Effort, targets: [Craw Wurm, Glorious Anthem, A], modes: [1, 2, 3], pay: [Grizzly Bears, Ornithopter]}
    - resolve_all
    - {expect: {B: {graveyard_size: 2}, Grizzly Bears: {tapped: true, power: 3}, Ornithopter: {tapped: true}}}

- name: "Sentinel of Lost Lore: has all three modes"
  players:
    A: {hand: [Sentinel of Lost Lore], battlefield: [3 Forest], exile: [Questing Druid]}
    B: {exile: [Mosswood Dreadknight], graveyard: [Shock]}
  script:
    - {by: A, cast: Sentinel of Lost Lore}
    - resolve_all
    - {by: A, choose: [1, 2, 3]}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {Questing Druid: {zone: hand}, B: {exile: [Shock], library_bottom: [Mosswood Dreadknight]}}}

- name: "Season of Loss: takes modes up to five pawprints"
  players:
    A: {hand: [Season of Loss], battlefield: [5 Swamp], graveyard: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Season of Loss, modes: [3, 3]}}
    - {by: A, cast: Season of Loss, modes: [3, 1, 1]}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "Outlaws' Merriment: makes one Human each upkeep"
  players:
    A: {battlefield: [Outlaws' Merriment]}
    B: {life: 20}
  script:
    - {until: upkeep, active: A}
    - {expect: {stack: 1}}

- name: "Eldrazi Confluence: its Scions make mana"
  players:
    A: {hand: [Eldrazi Confluence], battlefield: [4 Wastes]}
  script:
    - {by: A, cast: Eldrazi Confluence, modes: [3, 3, 3]}
    - resolve_all
    - {by: A, activate: Scion, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Kozilek's Command: its Spawn make mana"
  players:
    A: {hand: [Kozilek's Command], battlefield: [3 Wastes]}
  script:
    - {by: A, cast: Kozilek's Command, targets: [A], x: 1, modes: [1, 4]}
    - resolve_all
    - {by: A, activate: Spawn, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Dai Li Indoctrination: its land has haste, and comes back"
  players:
    A: {hand: [Dai Li Indoctrination, Shock], battlefield: [2 Swamp, Mountain, {card: Forest, as: land}]}
  script:
    - {by: A, cast: Dai Li Indoctrination, targets: [land], modes: [2], mana: [2 Swamp]}
    - resolve_all
    - {expect: {land: {toughness: 2, has: [haste]}}}
    - {by: A, cast: Shock, targets: [land]}
    - resolve_all
    - {expect: {land: {zone: battlefield, tapped: true, types: [Land]}}}
