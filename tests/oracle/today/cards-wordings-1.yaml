- name: "Firecannon Blast: raid counts an attacker that has died"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears], hand: [Firecannon Blast]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: main2}
    - {by: A, cast: Firecannon Blast, targets: [Enormous Baloth]}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Circle of Protection: Red: stops a red spell"
  players:
    A: {battlefield: [Plains, "Circle of Protection: Red"]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, activate: "Circle of Protection: Red"}
    - resolve_all
    - {expect: {A: {life: 20}, Shock: {zone: graveyard}}}

- name: "Burrenton Forge-Tender: stops a red sweeper for everyone"
  start: {active: B}
  players:
    A: {battlefield: [Burrenton Forge-Tender, Grizzly Bears]}
    B: {battlefield: [2 Mountain, Silvercoat Lion], hand: [Pyroclasm]}
  script:
    - {by: B, cast: Pyroclasm}
    - {by: A, activate: Burrenton Forge-Tender}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}, Silvercoat Lion: {damage: 0}}}

- name: "Rune of Protection: Red: stops a source that was sacrificed"
  players:
    A: {battlefield: [Plains, "Rune of Protection: Red"]}
    B: {battlefield: [Mogg Fanatic]}
  script:
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - {by: A, activate: "Rune of Protection: Red"}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Psionic Snoop: a discarded instant gives the counter"
  players:
    A: {battlefield: [3 Island], hand: [Psionic Snoop, Shock]}
    B: {}
  script:
    - {by: A, cast: Psionic Snoop}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {Psionic Snoop: {power: 1}}}

- name: "Long Lake Nuisance: a discarded instant recruits"
  players:
    A: {battlefield: [4 Island], hand: [Long Lake Nuisance, Shock]}
    B: {}
  script:
    - {by: A, cast: Long Lake Nuisance}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {count: {Soldier: 1}}}}

- name: "Purestrain Genestealer: no counter, no land"
  players:
    A: {battlefield: [Purestrain Genestealer], library: [Forest]}
    B: {}
  script:
    - {by: A, attack: [Purestrain Genestealer]}
    - resolve
    - {illegal: {by: A, choose: true}}
    - {until: main2}
    - {expect: {Forest: {zone: library}}}

- name: "Undead Butler: exiled in response, it returns nothing"
  players:
    A: {battlefield: [Undead Butler], graveyard: [Grizzly Bears]}
    B: {battlefield: [Mountain, Swamp], hand: [Shock, Scarab Feast]}
  script:
    - {by: B, cast: Shock, targets: [Undead Butler]}
    - resolve
    - {by: B, cast: Scarab Feast, targets: [Undead Butler]}
    - resolve
    - resolve
    - {illegal: {by: A, choose: true}}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "The Fire Nation Drill: already tapped, it destroys nothing"
  players:
    A: {battlefield: [4 Swamp], hand: [The Fire Nation Drill]}
    B: {battlefield: [Grizzly Bears, Icy Manipulator, Plains]}
  script:
    - {by: A, cast: The Fire Nation Drill}
    - resolve
    - {by: B, activate: Icy Manipulator, targets: [The Fire Nation Drill]}
    - resolve
    - resolve
    - {illegal: {by: A, choose: true}}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Thopter Spy Network: a card for each player hit"
  format: free-for-all
  players:
    A: {battlefield: [Thopter Spy Network, {card: Memnite, as: one}, {card: Memnite, as: two}, {card: Memnite, as: three}]}
    B: {}
    C: {}
  script:
    - {by: A, attack: {one: B, two: B, three: C}}
    - {until: main2}
    - {expect: {A: {hand_size: 2}}}

- name: "Lashwhip Predator: adds up all opponents' creatures"
  format: free-for-all
  players:
    A: {battlefield: [4 Forest], hand: [Lashwhip Predator]}
    B: {battlefield: [2 Memnite]}
    C: {battlefield: [Memnite]}
  script:
    - {by: A, cast: Lashwhip Predator}
    - {expect: {stack: 1}}

- name: "Shatter the Sky: one card however many large creatures"
  players:
    A: {battlefield: [4 Plains, Grizzly Bears], hand: [Shatter the Sky]}
    B: {battlefield: [2 Enormous Baloth]}
  script:
    - {by: A, cast: Shatter the Sky}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand_size: 1}}}

- name: "Wakanda Forever!: one card cannot go to both places"
  players:
    A: {battlefield: [6 Forest], hand: [Wakanda Forever!], library: [Grizzly Bears, Silvercoat Lion, 4 Shock]}
    B: {}
  script:
    - {by: A, cast: Wakanda Forever!}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Silvercoat Lion}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, has: [indestructible]}, A: {hand: [Silvercoat Lion], graveyard_size: 5}}}

- name: "Spider-UK: counts creatures that have since left"
  players:
    A: {battlefield: [Spider-UK, Mountain], hand: [Memnite, Ornithopter, Shock]}
    B: {}
  script:
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Shock, targets: [Memnite]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 22}}}

- name: "Wall of Corpses: destroys what it was blocking"
  players:
    A: {battlefield: [Enormous Baloth, Grizzly Bears]}
    B: {battlefield: [Swamp, Wall of Corpses]}
  script:
    - {by: A, attack: [Enormous Baloth, Grizzly Bears]}
    - {by: B, block: {Wall of Corpses: Enormous Baloth}}
    - {illegal: {by: B, activate: Wall of Corpses, targets: [Grizzly Bears]}}
    - {by: B, activate: Wall of Corpses, targets: [Enormous Baloth]}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Wildborn Preserver: the trigger remembers X"
  players:
    A: {battlefield: [3 Forest, Wildborn Preserver], hand: [Memnite]}
    B: {}
  script:
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, choose: 3}
    - resolve_all
    - {expect: {Wildborn Preserver: {power: 5}}}

- name: "Ziatora, the Incinerator: uses the power that the creature last had"
  players:
    A: {battlefield: ["Ziatora, the Incinerator", {card: Grizzly Bears, counters: {+1/+1: 3}}]}
    B: {}
  script:
    - {until: end}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 15}, A: {count: {Treasure: 3}}}}

- name: "Faerie Vandal: one counter for three cards drawn at once"
  players:
    A: {battlefield: [Faerie Vandal, 4 Island], hand: [Concentrate]}
    B: {}
  script:
    - {by: A, cast: Concentrate}
    - resolve_all
    - {expect: {Faerie Vandal: {power: 2}}}

- name: "Ceremonial Knife: one Blood for damage split by trample"
  players:
    A: {battlefield: [Colossal Dreadmaw, {card: Ceremonial Knife, attached_to: Colossal Dreadmaw}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Colossal Dreadmaw]}
    - {by: B, block: {Grizzly Bears: Colossal Dreadmaw}}
    - {until: main2}
    - {by: A, choose: {Grizzly Bears: 2, B: 5}}
    - {until: main2}
    - {expect: {A: {count: {Blood: 1}}}}

- name: "Tranquilize: a stun counter goes in place of each untap"
  players:
    A: {battlefield: [2 Island], hand: [Tranquilize]}
    B: {battlefield: [Grizzly Bears, Forest], hand: [Sudden Spinnerets]}
  script:
    - {by: A, cast: Tranquilize, targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true, counters: {stun: 2}}}}
    - {by: B, cast: Sudden Spinnerets, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true, counters: {stun: 1}, has: [reach]}}}

- name: "Ojutai's Breath: a creature that does not untap keeps its stun counter"
  players:
    A: {battlefield: [3 Island], hand: ["Ojutai's Breath"]}
    B: {battlefield: [{card: Grizzly Bears, counters: {stun: 1}}]}
  script:
    - {by: A, cast: "Ojutai's Breath", targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true, counters: {stun: 1}}}}

- name: "Tonberry: misses one untap"
  players:
    A: {battlefield: [Swamp], hand: [Tonberry]}
    B: {}
  script:
    - {by: A, cast: Tonberry}
    - resolve
    - {until: main1, active: A}
    - {expect: {Tonberry: {tapped: true, counters: {}}}}

- name: "Sudden Spinnerets: a later keyword counter outlasts the loss of abilities"
  players:
    A: {battlefield: [Forest, 2 Island, Grizzly Bears], hand: [Sudden Spinnerets, Turn to Frog]}
    B: {}
  script:
    - {by: A, cast: Turn to Frog, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Sudden Spinnerets, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [reach]}}}

- name: "Sudden Spinnerets: an earlier keyword counter does not"
  players:
    A: {battlefield: [Forest, 2 Island, Grizzly Bears], hand: [Sudden Spinnerets, Turn to Frog]}
    B: {}
  script:
    - {by: A, cast: Sudden Spinnerets, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Turn to Frog, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {lacks: [reach]}}}

- name: "Myojin of Roaring Blades: spends its indestructibility"
  players:
    A: {battlefield: [8 Mountain], hand: [Myojin of Roaring Blades]}
    B: {}
  script:
    - {by: A, cast: Myojin of Roaring Blades}
    - resolve
    - {expect: {Myojin of Roaring Blades: {has: [indestructible]}}}
    - {by: A, activate: Myojin of Roaring Blades, targets: [B]}
    - resolve
    - {expect: {B: {life: 13}, Myojin of Roaring Blades: {lacks: [indestructible]}}}

- name: "Spirit Shackle: its counters do not cancel +1/+1 counters"
  players:
    A: {battlefield: [{card: Enormous Baloth, counters: {+1/+1: 1}}, {card: Spirit Shackle, attached_to: Enormous Baloth}]}
    B: {}
  script:
    - {by: A, attack: [Enormous Baloth]}
    - resolve_all
    - {expect: {Enormous Baloth: {power: 8, toughness: 6, counters: {+1/+1: 1}}}}

- name: "Azorius Signet: cannot pay for itself or for another that pays for it"
  players:
    A: {battlefield: [Azorius Signet, Boros Signet], hand: [Savannah Lions]}
    B: {}
  script:
    - {illegal: {by: A, cast: Savannah Lions}}

- name: "Azorius Signet: one land starts a chain of two"
  players:
    A: {battlefield: [Azorius Signet, Boros Signet, Wastes], hand: [Wind Drake]}
    B: {}
  script:
    - {by: A, cast: Wind Drake}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Mishra's Workshop: pays for artifact spells, not for a Signet's ability"
  players:
    A: {battlefield: ["Mishra's Workshop", Azorius Signet], hand: [Savannah Lions, Scorn Effigy]}
    B: {}
  script:
    - {illegal: {by: A, cast: Savannah Lions}}
    - {illegal: {by: A, activate: Scorn Effigy, ability: foretell}}
    - {by: A, cast: Scorn Effigy}
    - {expect: {stack: 1}}

- name: "Somberwald Sage: pays for neither an Adventure nor bestow"
  players:
    A: {battlefield: [Somberwald Sage, Grizzly Bears], hand: [Bonecrusher Giant, Nyxborn Rollicker]}
    B: {}
  script:
    - {illegal: {by: A, cast: Bonecrusher Giant, with: [Stomp], targets: [B]}}
    - {illegal: {by: A, cast: Nyxborn Rollicker, with: [bestow], targets: [Grizzly Bears]}}
    - {by: A, cast: Bonecrusher Giant}
    - {expect: {stack: 1}}

- name: "Somberwald Sage: floating mana keeps its restriction"
  players:
    A: {battlefield: [Somberwald Sage], hand: [Raging Goblin, Shock]}
    B: {}
  script:
    - {by: A, cast: Raging Goblin}
    - resolve
    - {expect: {A: {mana: 2}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Shrine of the Forsaken Gods: a prototyped spell has a colour"
  players:
    A: {battlefield: [Shrine of the Forsaken Gods, Mountain, {card: Wastes, tapped: true}, {card: Wastes, tapped: true}, {card: Wastes, tapped: true}, {card: Wastes, tapped: true}, {card: Wastes, tapped: true}], hand: [Blitz Automaton, Scorn Effigy]}
    B: {}
  script:
    - {illegal: {by: A, cast: Blitz Automaton, with: [prototype]}}
    - {by: A, cast: Scorn Effigy}
    - {expect: {stack: 1}}

- name: "Pillar of the Paruns: a hybrid spell is multicoloured"
  players:
    A: {battlefield: [Pillar of the Paruns], hand: [Ravenous Squirrel, Llanowar Elves]}
    B: {}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Ravenous Squirrel}
    - {expect: {stack: 1}}

- name: "Kozilek's Translator: once in each turn"
  players:
    A: {battlefield: ["Kozilek's Translator"], hand: [Azorius Signet, Bonesplitter, Chromatic Star]}
    B: {}
  script:
    - {illegal: {by: A, cast: Azorius Signet}}
    - {by: A, cast: Bonesplitter}
    - resolve
    - {illegal: {by: A, cast: Chromatic Star}}
    - {expect: {A: {life: 19}}}

- name: "Mox Opal: needs three artifacts, itself included"
  players:
    A: {battlefield: [Mox Opal, Memnite], hand: [Ornithopter, Shock]}
    B: {}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {stack: 1}}

- name: "Raucous Audience: two mana beside a large creature"
  players:
    A: {battlefield: [Raucous Audience, Enormous Baloth], hand: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Grizzly Bears}
    - {expect: {stack: 1}}

- name: "Morgue Toad: sacrificed for mana, it is seen as a sacrifice"
  players:
    A: {battlefield: [Morgue Toad, Body Dropper], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Body Dropper: {power: 3}}}

- name: "Treasure Nabber: keeps the artifact through its controller's next turn"
  start: {active: B}
  players:
    A: {battlefield: [Treasure Nabber]}
    B: {battlefield: [Mind Stone], hand: [Bonesplitter]}
  script:
    - {by: B, cast: Bonesplitter}
    - resolve_all
    - {until: end, active: A}
    - {expect: {Mind Stone: {controller: A}}}
    - {until: upkeep}
    - {expect: {Mind Stone: {controller: B}}}

- name: "Yawgmoth, Thran Physician: a Human cannot target or block him"
  players:
    A: {battlefield: [{card: "Yawgmoth, Thran Physician", as: yawg}]}
    B: {battlefield: [Prodigal Sorcerer, Three Tree Mascot]}
  script:
    - {illegal: {by: B, activate: Prodigal Sorcerer, targets: [yawg]}}
    - {by: A, attack: [yawg]}
    - {illegal: {by: B, block: {Three Tree Mascot: yawg}}}

- name: "Beloved Chaplain: a bestowed Aura is not a creature"
  players:
    A: {battlefield: [Beloved Chaplain, 2 Mountain], hand: [Nyxborn Rollicker]}
    B: {}
  script:
    - {by: A, cast: Nyxborn Rollicker, with: [bestow], targets: [Beloved Chaplain]}
    - resolve
    - {expect: {Beloved Chaplain: {power: 2}}}

- name: "Bonecrusher Giant: its Adventure beats protection for the turn"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Bonecrusher Giant]}
    B: {battlefield: [Beloved Chaplain]}
  script:
    - {by: A, cast: Bonecrusher Giant, with: [Stomp], targets: [B]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Beloved Chaplain: Grizzly Bears}}
    - {until: main2}
    - {expect: {Beloved Chaplain: {zone: graveyard}}}

- name: "Stonecoil Serpent: a hybrid creature cannot block it"
  players:
    A: {battlefield: [2 Wastes], hand: [Stonecoil Serpent]}
    B: {battlefield: [Ravenous Squirrel]}
  script:
    - {by: A, cast: Stonecoil Serpent, x: 2}
    - resolve
    - {until: main1, active: A}
    - {by: A, attack: [Stonecoil Serpent]}
    - {illegal: {by: B, block: {Ravenous Squirrel: Stonecoil Serpent}}}

- name: "Garruk's Harbinger: only opponents' black spells are kept off"
  players:
    A: {battlefield: ["Garruk's Harbinger", Swamp], hand: [{card: Disfigure, as: mine}]}
    B: {battlefield: [Swamp], hand: [{card: Disfigure, as: theirs}]}
  script:
    - {illegal: {by: B, cast: theirs, targets: ["Garruk's Harbinger"]}}
    - {by: A, cast: mine, targets: ["Garruk's Harbinger"]}
    - {expect: {stack: 1}}

- name: "Curse of Conformity: spares legends and strips a changeling"
  players:
    A: {battlefield: [5 Plains, Grizzly Bears], hand: [Curse of Conformity]}
    B: {battlefield: [Three Tree Mascot, Captain Lannery Storm]}
  script:
    - {by: A, cast: Curse of Conformity, targets: [B]}
    - resolve
    - {expect: {Three Tree Mascot: {power: 3, subtypes: []}, Captain Lannery Storm: {power: 2}, Grizzly Bears: {power: 2}}}

- name: "Curse of Obsession: only the cursed player draws and discards"
  players:
    A: {battlefield: [{card: Curse of Obsession, attached_to: B}], hand: [Shock]}
    B: {}
  script:
    - {until: main1, active: B}
    - {expect: {B: {hand_size: 3}}}
    - {until: main1, active: A}
    - {expect: {B: {hand_size: 0}, A: {hand_size: 2}}}

- name: "Curse of the Restless Dead: the Curse's controller gets the Zombie"
  start: {active: B}
  players:
    A: {battlefield: [{card: Curse of the Restless Dead, attached_to: B}]}
    B: {hand: [Forest]}
  script:
    - {by: B, play: Forest}
    - resolve_all
    - {expect: {Zombie: {controller: A}}}

- name: "Wurmwall Sweeper: a new creature stations it, and it cannot station itself"
  players:
    A: {battlefield: [Wurmwall Sweeper, {card: Enormous Baloth, sick: true}]}
    B: {}
  script:
    - {expect: {Wurmwall Sweeper: {types: [Artifact]}}}
    - {by: A, activate: Wurmwall Sweeper, pay: [Enormous Baloth]}
    - resolve
    - {expect: {Wurmwall Sweeper: {counters: {charge: 7}, types: [Artifact, Creature], power: 2, has: [flying]}}}
    - {illegal: {by: A, activate: Wurmwall Sweeper, pay: [Wurmwall Sweeper]}}

- name: "Uthros Scanship: station reads power on resolution"
  players:
    A: {battlefield: [Uthros Scanship, Grizzly Bears, Forest], hand: [Giant Growth]}
    B: {}
  script:
    - {by: A, activate: Uthros Scanship, pay: [Grizzly Bears]}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Uthros Scanship: {counters: {charge: 5}, types: [Artifact]}}}

- name: "Inverted Iceberg: crafts with a card from the graveyard"
  players:
    A: {battlefield: [Inverted Iceberg, 6 Island, Fuming Effigy], graveyard: [Memnite]}
    B: {}
  script:
    - {by: A, activate: Inverted Iceberg, pay: [Memnite]}
    - resolve_all
    - {expect: {Inverted Iceberg: {zone: battlefield, name: Iceberg Titan, power: 6}, Memnite: {zone: exile}, B: {life: 19}, A: {hand_size: 0}}}

- name: "Clay-Fired Bricks: cannot craft with itself alone"
  players:
    A: {battlefield: [Clay-Fired Bricks, 7 Plains]}
    B: {graveyard: [Memnite]}
  script:
    - {illegal: {by: A, activate: Clay-Fired Bricks}}

- name: "Combat Thresher: small and white until it is blinked"
  players:
    A: {battlefield: [4 Plains], hand: [Combat Thresher, Cloudshift]}
    B: {}
  script:
    - {by: A, cast: Combat Thresher, with: [prototype]}
    - resolve_all
    - {expect: {Combat Thresher: {power: 1, colors: [W]}}}
    - {by: A, cast: Cloudshift, targets: [Combat Thresher]}
    - resolve_all
    - {expect: {Combat Thresher: {power: 3, colors: []}, A: {hand_size: 2}}}

- name: "Blitz Automaton: a copy of the prototype is small too"
  players:
    A: {battlefield: [3 Mountain, 4 Island], hand: [Blitz Automaton, Clone]}
    B: {}
  script:
    - {by: A, cast: Blitz Automaton, with: [prototype], mana: [3 Mountain]}
    - resolve
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Blitz Automaton}
    - {expect: {Clone: {power: 3, colors: [R]}}}

- name: "Goblin Glasswright: casts its spell once, and not from the hand"
  players:
    A: {battlefield: [4 Mountain], hand: [Goblin Glasswright]}
    B: {}
  script:
    - {illegal: {by: A, cast: Goblin Glasswright, with: [Craft with Pride]}}
    - {by: A, cast: Goblin Glasswright}
    - resolve
    - {expect: {Goblin Glasswright: {prepared: true}}}
    - {by: A, cast: Goblin Glasswright, with: [Craft with Pride]}
    - resolve
    - {expect: {Goblin Glasswright: {prepared: false, zone: battlefield}, A: {count: {Treasure: 1}, graveyard: []}}}
    - {illegal: {by: A, cast: Goblin Glasswright, with: [Craft with Pride]}}

- name: "Skycoach Waypoint: a creature with no spell is not prepared"
  players:
    A: {battlefield: [Skycoach Waypoint, 3 Wastes, Bonecrusher Giant]}
    B: {}
  script:
    - {by: A, activate: Skycoach Waypoint, targets: [Bonecrusher Giant]}
    - resolve
    - {expect: {Bonecrusher Giant: {prepared: false}}}

- name: "Mind Rake: overloaded, every player discards"
  players:
    A: {battlefield: [2 Swamp], hand: [Mind Rake, 2 Forest]}
    B: {hand: [2 Island]}
  script:
    - {by: A, cast: Mind Rake, with: [overload]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand_size: 0}}}

- name: "Haze of Rage: storm and buyback return only the card"
  players:
    A: {battlefield: [4 Mountain], hand: [Memnite, Haze of Rage]}
    B: {}
  script:
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Haze of Rage, with: [buyback]}
    - resolve_all
    - {expect: {Memnite: {power: 3}, A: {hand: [Haze of Rage]}}}

- name: "Goryo's Vengeance: spliced, it exiles its own creature and not the token"
  players:
    A: {battlefield: [Plains, 3 Swamp], hand: [Spiritual Visit, "Goryo's Vengeance"], graveyard: [Baron Sengir]}
    B: {}
  script:
    - {by: A, cast: Spiritual Visit, splice: ["Goryo's Vengeance"], targets: [Baron Sengir]}
    - resolve
    - {expect: {Baron Sengir: {zone: battlefield, has: [haste]}, Spirit: {lacks: [haste]}}}
    - {until: upkeep}
    - {expect: {Baron Sengir: {zone: exile}, Spirit: {zone: battlefield}}}

- name: "Lock and Load: does not count itself"
  players:
    A: {battlefield: [Mountain, 3 Island], hand: [Shock, Lock and Load]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Lock and Load}
    - resolve
    - {expect: {A: {hand_size: 2}}}

- name: "Focus the Mind: does not count itself"
  players:
    A: {battlefield: [3 Island], hand: [Focus the Mind, Memnite]}
    B: {}
  script:
    - {illegal: {by: A, cast: Focus the Mind}}
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Focus the Mind}
    - {expect: {stack: 1}}

- name: "Pinnacle Starcage: a Robot for each card, and none comes back"
  players:
    A: {battlefield: [11 Plains], hand: [Pinnacle Starcage]}
    B: {battlefield: [Grizzly Bears, Memnite, Sol Grail]}
  script:
    - {by: A, cast: Pinnacle Starcage}
    - resolve_all
    - {by: A, activate: Pinnacle Starcage}
    - resolve_all
    - {expect: {A: {count: {Robot: 2}}, B: {graveyard: [Grizzly Bears, Memnite]}}}

- name: "Soul Exchange: looks at what the exiled creature was"
  players:
    A: {battlefield: [2 Swamp, Three Tree Mascot], hand: [Soul Exchange], graveyard: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Soul Exchange, targets: [Grizzly Bears], pay: [Three Tree Mascot]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4}}}

- name: "Sundering Eruption: a creature that comes later cannot block either"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears], hand: [Sundering Eruption]}
    B: {battlefield: [2 Plains, Forest], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Sundering Eruption, targets: [Forest]}
    - resolve
    - {by: B, choose: false}
    - {by: B, cast: Raise the Alarm}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Soldier: Grizzly Bears}}}

- name: "Tolarian Kraken: one target, tapped or untapped on resolution"
  start: {step: upkeep}
  players:
    A: {battlefield: [Tolarian Kraken, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: draw}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: tap}
    - {expect: {Grizzly Bears: {tapped: true}}}

- name: "Mayhem Devil: sees itself and what is sacrificed with it"
  players:
    A: {battlefield: [Mayhem Devil, Swamp], hand: [Innocent Blood]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Innocent Blood}
    - resolve
    - {by: A, choose: B}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Vengeful Tracker: hurts the one who sacrificed, not the owner"
  players:
    A: {battlefield: [Vengeful Tracker]}
    B: {battlefield: [{card: Carrot Cake, owner: A}, 2 Plains]}
  script:
    - {by: B, activate: Carrot Cake}
    - resolve_all
    - {by: B, choose: []}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 21, count: {Rabbit: 1}}}}

- name: "Indebted Spirit: has afterlife as an Aura too"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears], hand: [Indebted Spirit]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Indebted Spirit, with: [bestow], targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Naturalize, targets: [Indebted Spirit]}
    - resolve_all
    - {expect: {A: {count: {Spirit: 1}}}}

- name: "Magnetic Snuffler: the Equipment returns though the Snuffler is gone"
  players:
    A: {battlefield: [5 Wastes], hand: [Magnetic Snuffler], graveyard: [Bonesplitter]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Magnetic Snuffler}
    - resolve
    - {by: B, cast: Naturalize, targets: [Magnetic Snuffler]}
    - resolve_all
    - {expect: {Bonesplitter: {attached_to: null}}}

- name: "Bloodchief's Thirst: only the kicked spell reaches a large creature"
  players:
    A: {battlefield: [4 Swamp], hand: ["Bloodchief's Thirst"]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: "Bloodchief's Thirst", targets: [Enormous Baloth]}}
    - {by: A, cast: "Bloodchief's Thirst", with: [kicker], targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Glyph Keeper: counters only the first spell of a turn"
  players:
    A: {battlefield: [Glyph Keeper]}
    B: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  script:
    - {by: B, cast: Shock, targets: [Glyph Keeper]}
    - {by: B, cast: Lightning Bolt, targets: [Glyph Keeper]}
    - resolve_all
    - {expect: {Glyph Keeper: {zone: graveyard}}}

- name: "Scarab Feast: all targets in one graveyard"
  players:
    A: {battlefield: [Swamp], hand: [Scarab Feast], graveyard: [Shock]}
    B: {graveyard: [Memnite]}
  script:
    - {illegal: {by: A, cast: Scarab Feast, targets: [Shock, Memnite]}}

- name: "Wickersmith's Tools: a counter for each creature withered"
  players:
    A: {battlefield: ["Wickersmith's Tools", 5 Mountain], hand: [Village Pillagers]}
    B: {battlefield: [Grizzly Bears, Memnite]}
  script:
    - {by: A, cast: Village Pillagers, mana: [5 Mountain]}
    - resolve_all
    - {expect: {"Wickersmith's Tools": {counters: {charge: 2}}, A: {count: {Treasure: 1}}}}

- name: "Consecrate // Consume: its second half gains the power that the creature last had"
  players:
    A: {battlefield: [2 Plains, 2 Swamp], hand: [Consecrate // Consume]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Memnite]}
  script:
    - {by: A, cast: Consecrate // Consume, with: [Consume], targets: [B]}
    - resolve_all
    - {expect: {A: {life: 24}, Grizzly Bears: {zone: graveyard}}}

- name: "Erebos's Emissary: as an Aura it pumps its host"
  players:
    A: {battlefield: [6 Swamp, Grizzly Bears], hand: ["Erebos's Emissary", Memnite]}
    B: {}
  script:
    - {by: A, cast: "Erebos's Emissary", with: [bestow], targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: "Erebos's Emissary", pay: [Memnite]}
    - resolve
    - {expect: {Grizzly Bears: {power: 7}}}

- name: "Minn, Wily Illusionist: reads the dead Illusion's last power"
  players:
    A: {battlefield: ["Minn, Wily Illusionist", {card: Labyrinth Guardian, counters: {+1/+1: 1}}, Mountain], hand: [Shock, Wind Drake]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Labyrinth Guardian]}
    - resolve_all
    - {by: A, choose: Wind Drake}
    - {expect: {Wind Drake: {zone: battlefield}}}

- name: "Moonstone, Harsh Mistress: a discarded land can be played"
  players:
    A: {battlefield: ["Moonstone, Harsh Mistress", Putrid Imp], hand: [Forest]}
    B: {}
  script:
    - {by: A, activate: Putrid Imp, pay: [Forest]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}}}

- name: "Splinter's Technique: a sorcery sneaks in after blockers only"
  players:
    A: {battlefield: [2 Swamp, Grizzly Bears], hand: ["Splinter's Technique"]}
    B: {}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: A, cast: "Splinter's Technique", with: [sneak], pay: [Grizzly Bears]}}
    - {until: blockers}
    - {by: A, cast: "Splinter's Technique", with: [sneak], pay: [Grizzly Bears]}
    - {expect: {stack: 1, Grizzly Bears: {zone: hand}}}

- name: "Crush the Weak: exiles what it damaged, even later in the turn"
  players:
    A: {battlefield: [4 Mountain], hand: [Crush the Weak, Shock]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: Crush the Weak}
    - resolve
    - {by: A, cast: Shock, targets: [Hill Giant]}
    - resolve
    - {expect: {B: {exile: [Hill Giant, Grizzly Bears]}}}

- name: "Chain of Vapor: the bounced permanent's controller gets the copy"
  players:
    A: {battlefield: [Island, Grizzly Bears], hand: [Chain of Vapor]}
    B: {battlefield: [Forest, {card: Memnite, owner: A}]}
  script:
    - {by: A, cast: Chain of Vapor, targets: [Memnite]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: true}
    - {by: B, choose: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {hand: [Memnite, Grizzly Bears]}}}

- name: "Fall of the Impostor: exiles only a creature of the targeted opponent"
  start: {step: draw}
  players:
    A: {battlefield: [Enormous Baloth, {card: Fall of the Impostor, counters: {lore: 2}}]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {until: main1}
    - resolve
    - {illegal: {by: A, choose: Enormous Baloth}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Summon: Valefor: the opponent must return a creature of their own"
  players:
    A: {battlefield: [5 Island], hand: ["Summon: Valefor"]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: "Summon: Valefor"}
    - resolve_all
    - {illegal: {by: B, choose: "Summon: Valefor"}}
    - {by: B, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Fall of the Impostor: nothing to exile"
  start: {step: draw}
  players:
    A: {battlefield: [Enormous Baloth, {card: Fall of the Impostor, counters: {lore: 2}}]}
    B: {}
  script:
    - {until: main2}
    - {expect: {Enormous Baloth: {zone: battlefield}}}

- name: "Summon: Valefor: nothing to return"
  players:
    A: {battlefield: [5 Island], hand: ["Summon: Valefor"]}
    B: {}
  script:
    - {by: A, cast: "Summon: Valefor"}
    - resolve_all
    - {expect: {"Summon: Valefor": {zone: battlefield}}}


- name: "Griffin Aerie: two gains of life add up to three"
  players:
    A: {battlefield: [Griffin Aerie, Campfire, Campfire, 2 Plains]}
  script:
    - {by: A, activate: Campfire}
    - resolve
    - {by: A, activate: Campfire}
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 24, count: {Griffin: 1}}}}

- name: "Griffin Aerie: two life is not enough"
  players:
    A: {battlefield: [Griffin Aerie, Campfire, Plains]}
  script:
    - {by: A, activate: Campfire}
    - {until: end}
    - {expect: {stack: 0, A: {life: 22, count: {Griffin: 0}}}}
