- name: "Multiversal Passage: is the chosen type, for two life"
  players:
    A: {hand: [Multiversal Passage, Shock]}
  script:
    - {by: A, play: Multiversal Passage}
    - {by: A, choose: Mountain}
    - {by: A, choose: true}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {life: 18}, B: {life: 18}}}

- name: "Multiversal Passage: otherwise tapped"
  players:
    A: {hand: [Multiversal Passage]}
  script:
    - {by: A, play: Multiversal Passage}
    - {by: A, choose: Mountain}
    - {by: A, choose: false}
    - {expect: {Multiversal Passage: {tapped: true}}}

- name: "Leatherhead, Swamp Stalker: a counter for an artifact"
  players:
    A: {hand: ["Leatherhead, Swamp Stalker"], battlefield: [4 Forest]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: "Leatherhead, Swamp Stalker"}
    - resolve_all
    - {expect: {"Leatherhead, Swamp Stalker": {has: [hexproof, trample]}}}
    - {until: main1, active: A}
    - {by: A, attack: ["Leatherhead, Swamp Stalker"]}
    - {until: damage}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, "Leatherhead, Swamp Stalker": {counters: {}}}}

- name: "Wan Shi Tong, Librarian: half X, and a search"
  players:
    A: {hand: ["Wan Shi Tong, Librarian"], battlefield: [5 Island]}
    B: {battlefield: [Evolving Wilds]}
  script:
    - {by: B, activate: Evolving Wilds}
    - {by: A, cast: "Wan Shi Tong, Librarian", x: 3}
    - resolve_all
    - {by: B, choose: []}
    - resolve_all
    - {expect: {"Wan Shi Tong, Librarian": {power: 5, has: [flying, vigilance]}, A: {hand_size: 2}}}

- name: "Invoke Despair: each kind in turn"
  players:
    A: {hand: [Invoke Despair], battlefield: [5 Swamp]}
    B: {battlefield: [Grizzly Bears, Jace Beleren]}
  script:
    - {by: A, cast: Invoke Despair, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18, graveyard: [Grizzly Bears, Jace Beleren]}, A: {hand_size: 1}}}

- name: "Invoke Despair: only an enchantment"
  players:
    A: {hand: [Invoke Despair], battlefield: [5 Swamp]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Invoke Despair, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16, graveyard: [Glorious Anthem]}, A: {hand_size: 2}}}

- name: "Kappa Cannoneer: itself grows and slips by"
  players:
    A: {hand: [Kappa Cannoneer, Ornithopter], battlefield: [5 Island, Darksteel Relic]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Kappa Cannoneer, pay: [Darksteel Relic]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, attack: [Kappa Cannoneer]}
    - {illegal: {by: B, block: {Grizzly Bears: Kappa Cannoneer}}}
    - {expect: {Kappa Cannoneer: {power: 6, has: ["ward {4}"]}}}

- name: "Field of Ruin: each player searches"
  players:
    A: {battlefield: [Field of Ruin, 2 Island], library: [Mountain]}
    B: {battlefield: [Evolving Wilds], library: [Forest]}
  script:
    - {by: A, activate: Field of Ruin, targets: [Evolving Wilds]}
    - resolve_all
    - {by: A, choose: Mountain}
    - {by: B, choose: Forest}
    - {expect: {A: {battlefield: [2 Island, Mountain]}, B: {battlefield: [Forest]}}}

- name: "Volatile Fault: they search, and you get a Treasure"
  players:
    A: {battlefield: [Volatile Fault, Island]}
    B: {battlefield: [Evolving Wilds], library: [Forest]}
  script:
    - {by: A, activate: Volatile Fault, targets: [Evolving Wilds]}
    - resolve_all
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - {expect: {A: {battlefield: [Island, Treasure]}, B: {battlefield: [Forest]}}}

- name: "Summoner's Pact: is paid for"
  players:
    A: {hand: [Summoner's Pact], battlefield: [4 Forest], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Summoner's Pact}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand: [Grizzly Bears], lost: false}, Forest: {tapped: true}}}

- name: "Summoner's Pact: loses unpaid"
  players:
    A: {hand: [Summoner's Pact]}
  script:
    - {by: A, cast: Summoner's Pact}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {lost: true}}}

- name: "Pact of Negation: counters, and loses unpaid"
  players:
    A: {hand: [Pact of Negation]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Pact of Negation, targets: [Shock]}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {life: 20, lost: true}}}

- name: "Slaughter Pact: destroys, and loses if declined"
  players:
    A: {hand: [Slaughter Pact], battlefield: [3 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Slaughter Pact, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {A: {lost: true}}}

- name: "Pact of the Titan: a Giant, and loses unpaid"
  players:
    A: {hand: [Pact of the Titan]}
  script:
    - {by: A, cast: Pact of the Titan}
    - resolve_all
    - {expect: {Giant: {power: 4}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {lost: true}}}

- name: "Elusive Otter: smaller creatures cannot block it"
  players:
    A: {hand: [Giant Growth], battlefield: [Elusive Otter, Forest]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Giant Growth, targets: [Elusive Otter]}
    - resolve_all
    - {by: A, attack: [Elusive Otter]}
    - {illegal: {by: B, block: {Hill Giant: Elusive Otter}}}
    - {expect: {Elusive Otter: {power: 5}}}

- name: "Elusive Otter: its Adventure shares counters"
  players:
    A: {hand: [Elusive Otter], battlefield: [4 Forest, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Grove's Bounty, x: 3, targets: [Grizzly Bears, Hill Giant], divide: [2, 1]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}, Hill Giant: {power: 4}}}

- name: "Vivi Ornitier: grows, pings and makes mana"
  players:
    A: {hand: [2 Shock], battlefield: [Vivi Ornitier, Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 14}, Vivi Ornitier: {power: 2}}}

- name: "Hydro-Man, Fluid Felon: grows, and is a land between turns"
  players:
    A: {hand: [2 Reach Through Mists], battlefield: ["Hydro-Man, Fluid Felon", Island]}
  script:
    - {by: A, cast: Reach Through Mists}
    - resolve_all
    - {by: A, attack: ["Hydro-Man, Fluid Felon"]}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 17}, "Hydro-Man, Fluid Felon": {types: [Land], tapped: false}}}
    - {by: A, cast: Reach Through Mists}
    - resolve_all
    - {until: main1, active: A}
    - {expect: {"Hydro-Man, Fluid Felon": {types: [Creature]}}}

- name: "Cultivator Colossus: goes on while lands last"
  players:
    A: {hand: [Cultivator Colossus, Mountain], library: [Island, Grizzly Bears], battlefield: [7 Forest]}
  script:
    - {by: A, cast: Cultivator Colossus}
    - resolve_all
    - {by: A, choose: Mountain}
    - {by: A, choose: Island}
    - {expect: {Cultivator Colossus: {power: 9, has: [trample]}, A: {hand: [Grizzly Bears]}, Island: {tapped: true}}}

- name: "Living End: swaps the living and the dead"
  players:
    A: {hand: [Violent Outburst], library: [Living End], graveyard: [Craw Wurm], battlefield: [2 Mountain, Forest, Grizzly Bears]}
    B: {graveyard: [Wind Drake], battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Violent Outburst}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield, controller: A}, Wind Drake: {zone: battlefield, controller: B}, Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}

- name: "Birthing Ritual: one more than the sacrifice"
  players:
    A: {battlefield: [Birthing Ritual, Grizzly Bears], library: [Hill Giant, Wind Drake]}
  script:
    - {until: end}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Wind Drake}
    - {expect: {Wind Drake: {zone: battlefield}, Grizzly Bears: {zone: graveyard}, A: {library_top: [Wastes], library_size: 21}}}

- name: "Liliana of the Veil: discards and an edict"
  players:
    A: {hand: [Forest], battlefield: [Liliana of the Veil]}
    B: {hand: [Mountain], battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Liliana of the Veil, ability: 1}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand_size: 0}}}
    - {until: main1, active: A}
    - {by: A, activate: Liliana of the Veil, ability: 2, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Liliana of the Veil: the player picks a pile to lose"
  players:
    A: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 6}}]}
    B: {battlefield: [Grizzly Bears, Forest, Mountain]}
  script:
    - {by: A, activate: Liliana of the Veil, ability: 3, targets: [B]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {by: B, choose: true}
    - {expect: {B: {graveyard: [Grizzly Bears]}}}

- name: "Hide on the Ceiling: they come back at the end step"
  players:
    A: {hand: [Hide on the Ceiling], battlefield: [3 Island, Ornithopter]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Hide on the Ceiling, x: 2, targets: [Ornithopter, Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: B}, Ornithopter: {zone: battlefield}}}

- name: "Ad Nauseam: as often as wished"
  players:
    A: {hand: [Ad Nauseam], battlefield: [5 Swamp], library: [Grizzly Bears, Craw Wurm, Hill Giant]}
  script:
    - {by: A, cast: Ad Nauseam}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: false}
    - {expect: {A: {life: 12, hand: [Grizzly Bears, Craw Wurm]}}}

- name: "Bristly Bill, Spine Sower: adds and doubles"
  players:
    A: {hand: [Forest], battlefield: ["Bristly Bill, Spine Sower", 4 Forest]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, activate: "Bristly Bill, Spine Sower"}
    - resolve_all
    - {expect: {"Bristly Bill, Spine Sower": {power: 4}}}

- name: "Terastodon: an Elephant for each owner"
  players:
    A: {hand: [Terastodon], battlefield: [8 Forest]}
    B: {battlefield: [Mountain, Island, Darksteel Relic]}
  script:
    - {by: A, cast: Terastodon}
    - resolve
    - {by: A, choose: [Mountain, Island, Darksteel Relic]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {B: {count: {Elephant: 2}, graveyard_size: 2}, A: {count: {Elephant: 0}}}}

- name: "Chandra, Spark Hunter: makes a Vehicle and animates it"
  players:
    A: {battlefield: ["Chandra, Spark Hunter"]}
  script:
    - {by: A, activate: "Chandra, Spark Hunter", ability: 2}
    - resolve_all
    - {until: begin_combat}
    - {by: A, choose: Vehicle}
    - resolve_all
    - {by: A, attack: [Vehicle]}
    - {until: main2}
    - {expect: {B: {life: 17}}}

- name: "Chandra, Spark Hunter: rummages, and leaves an emblem"
  players:
    A: {hand: [Forest, Ornithopter], battlefield: [{card: "Chandra, Spark Hunter", counters: {loyalty: 5}}]}
  script:
    - {by: A, activate: "Chandra, Spark Hunter", ability: 1}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Ornithopter, Wastes]}}}
    - {until: main1, active: A}
    - {by: A, activate: "Chandra, Spark Hunter", ability: 3}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Torment of Hailfire: a choice each time"
  players:
    A: {hand: [Torment of Hailfire], battlefield: [5 Swamp]}
    B: {hand: [Forest], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Torment of Hailfire, x: 3}
    - resolve_all
    - {by: B, choose: Grizzly Bears}
    - {by: B, choose: Forest}
    - {expect: {B: {life: 17, graveyard: [Grizzly Bears, Forest]}}}

- name: "Agent of Treachery: steals, and draws at three"
  players:
    A: {hand: [Agent of Treachery], battlefield: [7 Island, {card: Forest, owner: B}, {card: Mountain, owner: B}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Agent of Treachery}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A}, A: {hand_size: 3}}}

- name: "Raze to the Ground: draws for a cheap artifact"
  players:
    A: {hand: [Raze to the Ground], battlefield: [3 Mountain]}
    B: {hand: [Counterspell], battlefield: [Ornithopter, 2 Island]}
  script:
    - {by: A, cast: Raze to the Ground, targets: [Ornithopter]}
    - {by: B, cast: Counterspell, targets: [Raze to the Ground]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}, A: {hand_size: 1}}}

- name: "Release the Ants: returns on a win"
  players:
    A: {hand: [Release the Ants], battlefield: [2 Mountain], library: [Craw Wurm]}
  script:
    - {by: A, cast: Release the Ants, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, choose: false}
    - {expect: {B: {life: 19}, Release the Ants: {zone: hand}}}

- name: "Expel the Interlopers: by the chosen number"
  players:
    A: {hand: [Expel the Interlopers], battlefield: [5 Plains, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Expel the Interlopers}
    - resolve_all
    - {by: A, choose: 3}
    - {expect: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}

- name: "Dark Knight's Greatsword: a Hero, and one move a turn"
  players:
    A: {hand: [Dark Knight's Greatsword], battlefield: [3 Swamp, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Dark Knight's Greatsword}
    - resolve_all
    - {expect: {Hero: {power: 4, subtypes: [Hero, Knight]}}}
    - {by: A, activate: Dark Knight's Greatsword, targets: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, activate: Dark Knight's Greatsword, targets: [Hill Giant]}}
    - {expect: {Grizzly Bears: {power: 5}, A: {life: 17}}}

- name: "Hydroid Krasis: half X, rounded down"
  players:
    A: {hand: [Hydroid Krasis], battlefield: [6 Forest, Island]}
  script:
    - {by: A, cast: Hydroid Krasis, x: 5}
    - resolve_all
    - {expect: {A: {life: 22, hand_size: 2}, Hydroid Krasis: {power: 5, has: [flying, trample]}}}

- name: "Lagonna-Band Trailblazer: grows when targeted"
  players:
    A: {hand: [Giant Growth], battlefield: [Lagonna-Band Trailblazer, Forest]}
  script:
    - {by: A, cast: Giant Growth, targets: [Lagonna-Band Trailblazer]}
    - resolve_all
    - {expect: {Lagonna-Band Trailblazer: {counters: {+1/+1: 1}}}}

- name: "Bristlebud Farmer: Food for a milled permanent"
  players:
    A: {hand: [Bristlebud Farmer], battlefield: [4 Forest], library: [Island, Shock, Grizzly Bears, Mountain]}
  script:
    - {by: A, cast: Bristlebud Farmer}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, attack: [Bristlebud Farmer]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {count: {Food: 1}, hand: [Island, Grizzly Bears], graveyard: [Shock, Mountain]}, Bristlebud Farmer: {has: [trample]}}}

- name: "Omnivorous Flytrap: doubles at six types"
  players:
    A: {battlefield: [Omnivorous Flytrap, Grizzly Bears], graveyard: [Ornithopter, Forest, Shock, Divination, Glorious Anthem]}
  script:
    - {by: A, attack: [Omnivorous Flytrap]}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 4}}}}

- name: "Sin, Spira's Punishment: goes on after a land"
  players:
    A: {battlefield: ["Sin, Spira's Punishment"], graveyard: [2 Forest]}
  script:
    - {by: A, attack: ["Sin, Spira's Punishment"]}
    - resolve_all
    - {expect: {A: {exile: [2 Forest], count: {Forest: 2}}, Forest: {tapped: true}, "Sin, Spira's Punishment": {has: [flying]}}}

- name: "Standstill: the others draw"
  players:
    A: {hand: [Shock], battlefield: [Standstill, Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand_size: 3}, Standstill: {zone: graveyard}}}

- name: "Enigmatic Incarnation: one more than the sacrifice"
  players:
    A: {battlefield: [Enigmatic Incarnation, Glorious Anthem], library: [Hill Giant, Wind Drake]}
  script:
    - {until: end}
    - resolve_all
    - {by: A, choose: Glorious Anthem}
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: battlefield}, Glorious Anthem: {zone: graveyard}}}

- name: "Sauron's Ransom: they split and you choose"
  players:
    A: {hand: [Sauron's Ransom], battlefield: [2 Island, Swamp], library: [Grizzly Bears, Hill Giant, Wind Drake, Craw Wurm]}
  script:
    - {by: A, cast: Sauron's Ransom}
    - resolve_all
    - {by: B, choose: [Grizzly Bears]}
    - {by: A, choose: false}
    - {expect: {A: {hand_size: 3, graveyard_size: 2, designations: [the Ring]}}}

- name: "Greenbelt Rampager: comes back until it is paid for"
  players:
    A: {counters: {energy: 1}, hand: [Greenbelt Rampager], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Greenbelt Rampager}
    - resolve_all
    - {expect: {Greenbelt Rampager: {zone: hand}, A: {counters: {energy: 2}}}}
    - {by: A, cast: Greenbelt Rampager}
    - resolve_all
    - {expect: {Greenbelt Rampager: {zone: battlefield}, A: {counters: {}}}}

- name: "Deputy of Detention: all of one name, until it leaves"
  players:
    A: {hand: [Deputy of Detention, Lightning Bolt], battlefield: [2 Plains, Island, Mountain, Grizzly Bears]}
    B: {battlefield: [2 Grizzly Bears]}
  script:
    - {by: A, cast: Deputy of Detention}
    - resolve_all
    - {expect: {B: {exile: [2 Grizzly Bears]}, A: {count: {Grizzly Bears: 1}}}}
    - {by: A, cast: Lightning Bolt, targets: [Deputy of Detention]}
    - resolve_all
    - {expect: {B: {count: {Grizzly Bears: 2}}}}

- name: "Vexing Devil: an opponent takes the damage"
  players:
    A: {hand: [Vexing Devil], battlefield: [Mountain]}
  script:
    - {by: A, cast: Vexing Devil}
    - resolve_all
    - {by: B, choose: true}
    - {expect: {B: {life: 16}, Vexing Devil: {zone: graveyard}}}

- name: "Mutiny: two creatures of one player"
  players:
    A: {hand: [Mutiny], battlefield: [Mountain, Llanowar Elves]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Mutiny, targets: [Hill Giant, Llanowar Elves]}}
    - {by: A, cast: Mutiny, targets: [Hill Giant, Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Veteran Explorer: each player may search"
  players:
    A: {hand: [Shock], battlefield: [Veteran Explorer, Mountain], library: [Forest, Island]}
    B: {library: [Swamp]}
  script:
    - {by: A, cast: Shock, targets: [Veteran Explorer]}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, choose: true}
    - {by: A, choose: [Forest, Island]}
    - {by: B, choose: Swamp}
    - {expect: {A: {battlefield: [Mountain, Forest, Island]}, B: {battlefield: [Swamp]}}}

- name: "Curse of the Swine: Boars by controller"
  players:
    A: {hand: [Curse of the Swine], battlefield: [5 Island, Llanowar Elves]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Curse of the Swine, x: 3, targets: [Llanowar Elves, Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {A: {count: {Boar: 1}}, B: {count: {Boar: 2}}}}

- name: "Dark Deal: each draws by their own discards"
  players:
    A: {hand: [Dark Deal, 2 Forest], battlefield: [3 Swamp]}
    B: {hand: [4 Mountain]}
  script:
    - {by: A, cast: Dark Deal}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {hand_size: 3}}}

- name: "Rune Snag: dearer for each in a graveyard"
  players:
    A: {hand: [Rune Snag], graveyard: [Rune Snag], battlefield: [2 Island]}
    B: {hand: [Shock], battlefield: [4 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Rune Snag, targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Minsc & Boo, Timeless Heroes: makes Boo and throws him"
  players:
    A: {hand: ["Minsc & Boo, Timeless Heroes"], battlefield: [2 Mountain, 2 Forest]}
  script:
    - {by: A, cast: "Minsc & Boo, Timeless Heroes"}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: "Minsc & Boo, Timeless Heroes", ability: 1, targets: [Boo]}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: false}
    - {until: main1}
    - {by: A, activate: "Minsc & Boo, Timeless Heroes", ability: 2}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 16}, A: {hand_size: 5, count: {Boo: 0}}}}

- name: "Marshaling the Troops: counts those that it tapped"
  players:
    A: {hand: [Marshaling the Troops], battlefield: [2 Forest, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Marshaling the Troops}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {life: 28}}}

- name: "Jolted Awake: energy for a small creature"
  players:
    A: {hand: [Jolted Awake], graveyard: [Grizzly Bears], battlefield: [Plains]}
  script:
    - {by: A, cast: Jolted Awake, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {counters: {}}}}

- name: "Sonic Shrieker: a discard only if the damage is dealt"
  players:
    A: {hand: [2 Sonic Shrieker], battlefield: [4 Mountain, 4 Plains, 2 Swamp]}
    B: {hand: [Forest], battlefield: [Nine Lives]}
  script:
    - {by: A, cast: Sonic Shrieker}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {A: {life: 22}, B: {hand_size: 1}}}

- name: "Browbeat: anyone may take the damage"
  players:
    A: {hand: [Browbeat], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Browbeat, targets: [A]}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, choose: true}
    - {expect: {B: {life: 15}, A: {hand_size: 0}}}

- name: "Browbeat: otherwise three cards"
  players:
    A: {hand: [Browbeat], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Browbeat, targets: [A]}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, choose: false}
    - {expect: {B: {life: 20}, A: {hand_size: 3}}}
