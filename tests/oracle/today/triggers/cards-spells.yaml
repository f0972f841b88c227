- name: "Surrak, Elusive Hunter: it can't be countered, and targeted creatures and creature spells draw"
  players:
    A: {battlefield: [5 Forest], hand: ["Surrak, Elusive Hunter", Grizzly Bears]}
    B: {battlefield: [4 Island, Mountain], hand: [2 Counterspell, Shock]}
  script:
    - {by: A, cast: "Surrak, Elusive Hunter"}
    - {by: B, cast: Counterspell, targets: ["Surrak, Elusive Hunter"]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Shock, targets: ["Surrak, Elusive Hunter"]}
    - resolve_all
    - expect: {A: {hand_size: 2}}
- name: "City of Traitors: playing it is safe, and playing another land is not"
  players:
    A: {battlefield: [Exploration], hand: [City of Traitors, Forest, Mind Stone]}
  script:
    - {by: A, play: City of Traitors}
    - {by: A, cast: Mind Stone}
    - resolve
    - {by: A, play: Forest}
    - resolve
    - expect: {A: {graveyard: [City of Traitors]}}
- name: "City of Traitors: a land that is put onto the battlefield is not played"
  players:
    A: {battlefield: [City of Traitors, Forest], hand: [Rampant Growth], library: [Island]}
  script: [{by: A, cast: Rampant Growth}, resolve, {by: A, choose: Island}, {expect: {stack: 0, Island: {zone: battlefield}}}]
- name: "Ancient Cornucopia: it can be declined, and is done only once"
  players:
    A: {battlefield: [Ancient Cornucopia, 3 Mountain], hand: [2 Shock, Lightning Helix]}
  script:
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {by: A, cast: Lightning Helix, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - expect: {stack: 1, A: {life: 25}}
- name: "Ledger Shredder: each player's own second spell counts"
  players:
    A: {battlefield: [Ledger Shredder, Mountain], hand: [Shock], library: [Hill Giant]}
    B: {battlefield: [3 Mountain], hand: [3 Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Shock, targets: [A]}
    - expect: {stack: 2}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - expect: {stack: 1, Ledger Shredder: {power: 2}, Hill Giant: {zone: graveyard}}
- name: "Hearthborn Battler: the second spell hurts an opponent"
  players:
    A: {battlefield: [Hearthborn Battler], hand: [3 Ornithopter]}
  script: [{by: A, cast: Ornithopter}, resolve_all, {by: A, cast: Ornithopter}, resolve_all, {by: A, cast: Ornithopter}, resolve_all, {expect: {B: {life: 18}}}]
- name: "The Fantasticar: the fourth noncreature spell trades it for four Constructs"
  players:
    A: {battlefield: [The Fantasticar], hand: [4 Lotus Petal]}
  script:
    - {by: A, cast: Lotus Petal}
    - resolve
    - {by: A, choose: true}
    - resolve
    - expect: {The Fantasticar: {types: [Artifact, Creature]}}
    - &petal {by: A, cast: Lotus Petal}
    - resolve
    - &decline {by: A, choose: false}
    - resolve
    - *petal
    - resolve
    - *decline
    - resolve
    - *petal
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {count: {Construct: 4}, graveyard: [The Fantasticar]}}
- name: "Poxwalkers: a spell from a graveyard returns it, and one from the hand does not"
  players:
    A: {battlefield: [4 Mountain], hand: [Faithless Looting], graveyard: [Poxwalkers]}
  script:
    - {by: A, cast: Faithless Looting}
    - expect: {stack: 1}
    - resolve
    - {by: A, cast: Faithless Looting}
    - resolve
    - expect: {Poxwalkers: {tapped: true}}
- name: "Witherbloom Apprentice: a spell and its copy each drain"
  players:
    A: {battlefield: [Witherbloom Apprentice, 2 Mountain], hand: [Ornithopter, Grapeshot]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Grapeshot, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - expect: {A: {life: 22}, B: {life: 16}}
- name: "Esper Sentinel: only the first noncreature spell is taxed"
  players:
    A: {battlefield: [Esper Sentinel]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: B, choose: false}
    - {by: B, cast: Shock, targets: [A]}
    - expect: {stack: 2, A: {hand_size: 1}}
- name: "The Queen of Dale: an opponent's first noncreature spell recruits"
  players:
    A: {battlefield: [The Queen of Dale], library: [Hill Giant]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script: [{by: B, cast: Shock, targets: [A]}, resolve_all, {expect: {A: {graveyard: [Hill Giant], count: {Soldier: 1}}}}]
- name: "Voice of Resurgence: a spell in your turn and its death each make an Elemental"
  players:
    A: {battlefield: [Voice of Resurgence]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [Voice of Resurgence]}
    - resolve_all
    - expect: {A: {count: {Elemental: 2}}, Elemental: {power: 2}}
- name: "Voice of Resurgence: a spell in their own turn is free"
  start: {active: B}
  players:
    A: {battlefield: [Voice of Resurgence]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script: [{by: B, cast: Shock, targets: [A]}, {expect: {stack: 1}}]
- name: "Brineborn Cutthroat: it grows in an opponent's turn only"
  players:
    A: {battlefield: [Brineborn Cutthroat, 2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Brineborn Cutthroat: {power: 3}}
- name: "Curse of Shaken Faith: every spell after the first hurts"
  players:
    A: {battlefield: [{card: Curse of Shaken Faith, attached_to: B}]}
    B: {battlefield: [3 Mountain], hand: [3 Shock]}
  script:
    - &shock {by: B, cast: Shock, targets: [A]}
    - *shock
    - *shock
    - resolve_all
    - expect: {B: {life: 16}}
- name: "Quintorius Kand: a Spirit"
  players:
    A: {battlefield: [Quintorius Kand]}
  script: [{by: A, activate: Quintorius Kand, ability: 1}, resolve, {expect: {Spirit: {power: 3}}}]
- name: "Quintorius Kand: what it discovers is cast from exile"
  players:
    A: {battlefield: [Quintorius Kand], library: [Forest, Grizzly Bears]}
  script: [{by: A, activate: Quintorius Kand, ability: 2}, resolve, {by: A, choose: true}, resolve_all, {expect: {A: {life: 22, library_bottom: [Forest]}, B: {life: 18}}}]
- name: "Quintorius Kand: what is not cast goes to the hand"
  players:
    A: {battlefield: [Quintorius Kand], library: [Grizzly Bears]}
  script: [{by: A, activate: Quintorius Kand, ability: 2}, resolve, {by: A, choose: false}, {expect: {A: {hand: [Grizzly Bears]}}}]
- name: "Quintorius Kand: exiled cards pay for themselves"
  players:
    A: {battlefield: [{card: Quintorius Kand, counters: {loyalty: 7}}], graveyard: [Shock]}
  script:
    - {by: A, activate: Quintorius Kand, ability: 3, targets: [Shock]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {B: {life: 16}}
- name: "Ambitious Augmenter: it grows with dearer spells, and leaves its counters to a Fractal"
  players:
    A: {battlefield: [Ambitious Augmenter, 2 Forest, 2 Mountain], hand: [Grizzly Bears, 2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - expect: {stack: 1}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Shock, targets: [Ambitious Augmenter]}
    - resolve_all
    - expect: {Fractal: {power: 1}}
- name: "Pensive Professor: more mana than its power draws a card"
  players:
    A: {battlefield: [Pensive Professor, Mountain], hand: [Shock]}
  script: [{by: A, cast: Shock, targets: [B]}, resolve_all, {expect: {Pensive Professor: {power: 1}, A: {hand_size: 1}}}]
- name: "Baral, Chief of Compliance: a cheaper counterspell loots"
  start: {active: B}
  players:
    A: {battlefield: ["Baral, Chief of Compliance", Island], hand: [Negate], library: [Forest]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Negate, targets: [Shock]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {graveyard: [Negate, Forest]}}
- name: "Ominous Harvest: a copy for the permanent that was buried"
  players:
    A: {battlefield: [3 Swamp, Mountain, Grizzly Bears], hand: [Shock, Ominous Harvest]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Ominous Harvest, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - expect: {B: {life: 18, hand_size: 2}}
- name: "Searing Blood: a later death this turn still burns"
  players:
    A: {battlefield: [3 Mountain], hand: [Searing Blood, Shock]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Searing Blood, targets: [Hill Giant]}
    - resolve_all
    - expect: {B: {life: 20}}
    - {by: A, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - expect: {B: {life: 17}}
- name: "Searing Blood: a death next turn, or another creature's, does not"
  players:
    A: {battlefield: [4 Mountain], hand: [Searing Blood, 2 Lightning Bolt]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: Searing Blood, targets: [Hill Giant]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {until: upkeep}
    - {by: A, cast: Lightning Bolt, targets: [Hill Giant]}
    - resolve_all
    - expect: {B: {life: 20, battlefield: []}}
- name: "Glacial Dragonhunt: discarding a nonland card deals damage, also from the graveyard"
  players:
    A: {battlefield: [4 Island, 4 Mountain], hand: [Glacial Dragonhunt], library: [Forest, Shock]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Glacial Dragonhunt}
    - resolve
    - {by: A, choose: true}
    - expect: {stack: 0}
    - {by: A, cast: Glacial Dragonhunt}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {Hill Giant: {zone: graveyard}, Glacial Dragonhunt: {zone: exile}}
- name: "Hidden Strings: it taps and untaps, and is encoded"
  players:
    A: {battlefield: [2 Island, Grizzly Bears, {card: Forest, tapped: true}], hand: [Hidden Strings]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Hidden Strings, targets: [Hill Giant, Forest]}
    - resolve
    - {by: A, choose: tap}
    - {by: A, choose: untap}
    - {by: A, choose: Grizzly Bears}
    - expect: {Hill Giant: {tapped: true}, Forest: {tapped: false}, Hidden Strings: {zone: exile}}
- name: "Urza's Ruinous Blast: it needs a legend, and spares legends and lands"
  players:
    A: {battlefield: [3 Plains, 2 Mountain, Grizzly Bears], hand: [Urza's Ruinous Blast, "Magda, the Hoardmaster"], library: [Plains]}
    B: {battlefield: [Mind Stone]}
  script:
    - illegal: {by: A, cast: Urza's Ruinous Blast}
    - {by: A, cast: "Magda, the Hoardmaster"}
    - {until: main1, active: A}
    - {by: A, cast: Urza's Ruinous Blast}
    - resolve
    - expect: {A: {exile: [Grizzly Bears]}, B: {exile: [Mind Stone]}}
- name: "Leyline of Sanctity: it begins in play, and shields you"
  start: {step: opening}
  players:
    A: {hand: [Leyline of Sanctity]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, choose: true}
    - {until: main1}
    - illegal: {by: B, cast: Shock, targets: [A]}
    - expect: {Leyline of Sanctity: {zone: battlefield}}
- name: "Loki, God of Mischief: an ability's target draws once, and a spell's never"
  players:
    A: {battlefield: ["Loki, God of Mischief", 2 Prodigal Sorcerer, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - expect: {stack: 1}
    - &ping {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - *ping
    - resolve_all
    - expect: {A: {hand_size: 1}}
- name: "Magda, the Hoardmaster: one Treasure a turn for crimes, and three make a Dragon"
  players:
    A: {battlefield: ["Magda, the Hoardmaster", 2 Prodigal Sorcerer, 5 Mountain], hand: [Shock, Seize the Spoils, Forest, Strike It Rich]}
  script:
    - {by: A, activate: Prodigal Sorcerer, targets: [A]}
    - expect: {stack: 1}
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {count: {Treasure: 1}}, Treasure: {tapped: true}}
    - {by: A, cast: Seize the Spoils, pay: [Forest]}
    - resolve
    - {by: A, cast: Strike It Rich}
    - resolve
    - {by: A, activate: "Magda, the Hoardmaster"}
    - resolve
    - expect: {Dragon: {power: 4}}
- name: "Magda, the Hoardmaster: the Treasure makes mana once it untaps"
  players:
    A: {battlefield: ["Magda, the Hoardmaster", Prodigal Sorcerer], hand: [Ponder]}
  script: [{by: A, activate: Prodigal Sorcerer, targets: [B]}, {until: main1, active: A}, {by: A, cast: Ponder}, {expect: {A: {count: {Treasure: 0}}}}]
- name: "Forsaken Miner: a card in an opponent's graveyard is a victim too"
  players:
    A: {battlefield: [2 Swamp], hand: [Cremate], graveyard: [Forsaken Miner]}
    B: {graveyard: [Shock]}
  script: [{by: A, cast: Cremate, targets: [Shock]}, resolve, {by: A, choose: true}, {expect: {Forsaken Miner: {zone: battlefield}}}]
- name: "Forsaken Miner: it can't block"
  start: {active: B}
  players:
    A: {battlefield: [Forsaken Miner]}
    B: {battlefield: [Hill Giant]}
  script: [{by: B, attack: [Hill Giant]}, {illegal: {by: A, block: {Forsaken Miner: Hill Giant}}}]
- name: "Freestrider Lookout: a crime finds a land"
  players:
    A: {battlefield: [Freestrider Lookout, Mountain], hand: [Shock], library: [4 Hill Giant, Forest, Island]}
  script: [{by: A, cast: Shock, targets: [B]}, resolve, {by: A, choose: Forest}, {expect: {Forest: {tapped: true}, A: {library_top: [Island]}}}]
- name: "Vadmir, New Blood: the fourth counter gives menace and lifelink"
  players:
    A: {battlefield: [{card: "Vadmir, New Blood", as: it, counters: {+1/+1: 3}}, Mountain], hand: [Shock]}
  script: [{by: A, cast: Shock, targets: [B]}, resolve, {expect: {it: {power: 6, has: [menace, lifelink]}}}]
- name: "Gisa, the Hellraiser: a triggered ability can be the crime, and her ward costs life"
  players:
    A: {battlefield: ["Gisa, the Hellraiser", 2 Swamp], hand: [Ravenous Rats]}
    B: {battlefield: [Mountain], hand: [Shock, Forest]}
  script:
    - {by: A, cast: Ravenous Rats}
    - resolve_all
    - {by: B, choose: Forest}
    - {by: B, cast: Shock, targets: ["Gisa, the Hellraiser"]}
    - resolve_all
    - expect: {A: {count: {Rogue: 2}}, Rogue: {power: 3, has: [menace], tapped: true}, "Gisa, the Hellraiser": {damage: 0}}
- name: "Duelist of the Mind: a crime loots, which is its power"
  players:
    A: {battlefield: [Duelist of the Mind, Mountain], hand: [Shock]}
  script: [{by: A, cast: Shock, targets: [B]}, resolve, {by: A, choose: true}, {expect: {Duelist of the Mind: {power: 1}, A: {hand_size: 0}}}]
- name: "Faerie Mastermind: an opponent's second card draws you one"
  start: {active: B, step: upkeep}
  players:
    A: {battlefield: [Faerie Mastermind, 4 Island]}
  script: [{until: main1}, {by: A, activate: Faerie Mastermind}, resolve_all, {expect: {A: {hand_size: 2}, B: {hand_size: 2}}}]
- name: "King T'Challa // Black Panther, Hope Enduring: a second card draws, and the Panther is unhurt"
  players:
    A: {battlefield: [{card: King T'Challa, as: king}, 7 Island, 2 Plains], hand: [Divination]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Divination}
    - resolve_all
    - {by: A, activate: king}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [king]}
    - {by: A, attack: [king]}
    - {until: main2}
    - expect: {A: {hand_size: 5}, B: {life: 14}}
- name: "Namor the Sub-Mariner: a Merfolk for each blue symbol"
  players:
    A: {battlefield: [Namor the Sub-Mariner, 2 Island], hand: [Boomerang]}
  script: [{by: A, cast: Boomerang, targets: [Island]}, resolve, {expect: {Namor the Sub-Mariner: {power: 3}}}]
- name: "Orcish Bowmasters: it shoots as it enters and for each extra card, but not the draw step's"
  start: {active: B, step: upkeep}
  players:
    A: {battlefield: [2 Swamp], hand: [Orcish Bowmasters]}
    B: {battlefield: [3 Island], hand: [Quick Study]}
  script:
    - {by: A, cast: Orcish Bowmasters}
    - resolve
    - {by: A, choose: B}
    - {until: draw}
    - expect: {stack: 0, B: {life: 19}, Army: {power: 1}}
    - {by: B, cast: Quick Study}
    - resolve
    - {by: A, choose: B}
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {life: 17}, Army: {power: 3}}
- name: "Orcish Bowmasters: a card drawn in the upkeep does not use up the exception"
  start: {active: B, step: upkeep}
  players:
    A: {battlefield: [Orcish Bowmasters]}
    B: {battlefield: [Island], hand: [Thought Scour]}
  script: [{by: B, cast: Thought Scour, targets: [A]}, resolve, {by: A, choose: B}, {until: main1}, {expect: {B: {life: 19}}}]
- name: "Cityscape Leveler: it destroys as it is cast"
  players:
    A: {battlefield: [8 Forest], hand: [Cityscape Leveler]}
    B: {battlefield: [Hill Giant]}
  script: [{by: A, cast: Cityscape Leveler}, {by: A, choose: Hill Giant}, resolve, {expect: {stack: 1, B: {battlefield: [Powerstone]}, Powerstone: {tapped: true}}}]
- name: "Cityscape Leveler: unearthed, it destroys as it attacks"
  players:
    A: {battlefield: [8 Forest], graveyard: [Cityscape Leveler]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Cityscape Leveler, ability: unearth}
    - {by: A, attack: [Cityscape Leveler]}
    - {by: A, choose: Hill Giant}
    - {until: upkeep}
    - expect: {B: {battlefield: [Powerstone], life: 12}, Cityscape Leveler: {zone: exile}}
- name: "Sage of the Skies: it is copied only after another spell"
  players:
    A: {battlefield: [6 Plains], hand: [2 Sage of the Skies]}
  script:
    - {by: A, cast: Sage of the Skies}
    - expect: {stack: 1}
    - resolve
    - {by: A, cast: Sage of the Skies}
    - resolve_all
    - expect: {A: {count: {Sage of the Skies: 3}}}
- name: "Kumano Faces Kakkazan // Etching of Kumano: a ping, one counter, and exile for what it damages"
  players:
    A: {battlefield: [Mountain], hand: [Kumano Faces Kakkazan, {card: Ornithopter, as: first}, {card: Ornithopter, as: second}, Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Kumano Faces Kakkazan}
    - {until: main1, active: A}
    - resolve
    - {by: A, cast: first}
    - resolve_all
    - {by: A, cast: second}
    - resolve_all
    - expect: {B: {life: 19}, first: {power: 1}, second: {power: 0}}
    - {until: main1, active: A}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: exile}}
- name: "Shark Typhoon: a spell makes a Shark of its size"
  players:
    A: {battlefield: [Shark Typhoon, 3 Island], hand: [Divination]}
  script: [{by: A, cast: Divination}, resolve, {expect: {Shark: {power: 3, has: [flying]}}}]
- name: "Shark Typhoon: cycling it makes a Shark of size X"
  players:
    A: {battlefield: [6 Island], hand: [Shark Typhoon]}
  script: [{by: A, activate: Shark Typhoon, ability: cycling, x: 4}, resolve_all, {expect: {Shark: {power: 4}, A: {hand_size: 1}}}]
- name: "Webstrike Elite: the X of its cycling picks the target"
  players:
    A: {battlefield: [4 Forest], hand: [Webstrike Elite]}
    B: {battlefield: [Mind Stone, Lotus Petal]}
  script:
    - {by: A, activate: Webstrike Elite, ability: cycling, x: 2}
    - illegal: {by: A, choose: Lotus Petal}
    - {by: A, choose: Mind Stone}
    - resolve_all
    - expect: {B: {graveyard: [Mind Stone]}, A: {hand_size: 1}}
- name: "Leyline of Combustion: it begins in play, and two targets hurt once"
  start: {step: opening, active: B}
  players:
    A: {hand: [Leyline of Combustion], battlefield: [Hill Giant]}
    B: {battlefield: [Mountain], hand: [Forked Bolt]}
  script:
    - {by: A, choose: true}
    - {until: main1}
    - {by: B, cast: Forked Bolt, targets: [A, Hill Giant], divide: [1, 1]}
    - resolve_all
    - expect: {B: {life: 18}}
- name: "Faebloom Trick: the Faeries come, and then a creature is tapped"
  players:
    A: {battlefield: [3 Island], hand: [Faebloom Trick]}
    B: {battlefield: [Hill Giant]}
  script: [{by: A, cast: Faebloom Trick}, resolve_all, {expect: {A: {count: {Faerie: 2}}, Hill Giant: {tapped: true}}}]
- name: "Geometer's Arthropod: it looks at as many cards as the spell's X"
  players:
    A: {battlefield: [Geometer's Arthropod, 4 Forest], hand: [Walking Ballista], library: [Shock, Forest, Island]}
  script: [{by: A, cast: Walking Ballista, x: 2}, resolve, {by: A, choose: Forest}, {expect: {A: {hand: [Forest], library_top: [Island]}}}]
- name: "Ravenous Trap: three cards into a graveyard make it free"
  players:
    A: {hand: [Ravenous Trap]}
    B: {battlefield: [Island], hand: [Thought Scour], graveyard: [3 Forest]}
  script:
    - illegal: {by: A, cast: Ravenous Trap, targets: [B], with: [instead of its mana cost]}
    - {by: B, cast: Thought Scour, targets: [B]}
    - resolve
    - {by: A, cast: Ravenous Trap, targets: [B], with: [instead of its mana cost]}
    - resolve
    - expect: {B: {graveyard: []}}
- name: "Summoning Trap: a countered creature makes it free"
  players:
    A: {hand: [Summoning Trap, Ornithopter], library: [Shock, Hill Giant]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Ornithopter}
    - illegal: {by: A, cast: Summoning Trap, with: [instead of its mana cost]}
    - {by: B, cast: Counterspell, targets: [Ornithopter]}
    - resolve
    - {by: A, cast: Summoning Trap, with: [instead of its mana cost]}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {Hill Giant: {zone: battlefield}, A: {library_top: [Wastes]}}
