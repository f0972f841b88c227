- name: "Abandoned Air Temple: enters tapped with no basic land"
  players:
    A: {hand: [Abandoned Air Temple]}
  script:
    - {by: A, play: Abandoned Air Temple}
    - expect: {Abandoned Air Temple: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: Abandoned Air Temple, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Abandoned Air Temple: enters untapped beside a basic land, and grows your creatures"
  players:
    A: {hand: [Abandoned Air Temple], battlefield: [Grizzly Bears, Hill Giant, Plains, 3 Wastes]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, play: Abandoned Air Temple}
    - {by: A, activate: Abandoned Air Temple}
    - resolve
    - expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Hill Giant: {counters: {+1/+1: 1}}, Wind Drake: {counters: {}}}
- name: "Abundant Countryside: its coloured mana is for creatures only"
  players:
    A: {hand: [Llanowar Elves, Giant Growth], battlefield: [2 Abundant Countryside, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - {by: A, cast: Llanowar Elves}
    - {by: A, activate: Abundant Countryside, ability: mana, makes: C}
    - expect: {stack: 1, A: {mana: 1}}
- name: "Abundant Countryside: makes a 1/1 that is a Cat too"
  players:
    A: {battlefield: [Abundant Countryside, Regal Caracal, 6 Wastes]}
  script:
    - {by: A, activate: Abundant Countryside}
    - resolve
    - expect: {Shapeshifter: {power: 2, toughness: 2, colors: []}}
- name: "Adventurer's Inn: gains 2 life"
  players:
    A: {hand: [Adventurer's Inn]}
  script:
    - {by: A, play: Adventurer's Inn}
    - resolve
    - {by: A, activate: Adventurer's Inn, ability: mana, makes: C}
    - expect: {A: {life: 22, mana: 1}}
- name: "Agna Qel'a: enters tapped with no basic land"
  players:
    A: {hand: [Agna Qel'a]}
  script:
    - {by: A, play: Agna Qel'a}
    - expect: {Agna Qel'a: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: Agna Qel'a, ability: mana, makes: U}
    - expect: {A: {mana: 1}}
- name: "Agna Qel'a: loots"
  players:
    A: {hand: [Agna Qel'a, Grizzly Bears], library: [Opt], battlefield: [Island, 2 Wastes]}
  script:
    - {by: A, play: Agna Qel'a}
    - {by: A, activate: Agna Qel'a}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {A: {hand: [Opt], graveyard: [Grizzly Bears]}}
- name: "Ancient Tomb: two mana for 2 damage"
  players:
    A: {battlefield: [Ancient Tomb]}
  script:
    - {by: A, activate: Ancient Tomb, ability: mana}
    - expect: {A: {life: 18, mana: 2}}
- name: "Barkchannel Pathway: its back makes blue"
  players:
    A: {hand: [Barkchannel Pathway]}
  script:
    - {by: A, play: Tidechannel Pathway}
    - illegal: {by: A, activate: Barkchannel Pathway, ability: mana, makes: G}
    - {by: A, activate: Barkchannel Pathway, ability: mana, makes: U}
    - expect: {A: {mana: 1}}
- name: "Blackcleave Cliffs: is untapped as a third land, and tapped as a fourth"
  players:
    A: {hand: [{card: Blackcleave Cliffs, as: third}, {card: Blackcleave Cliffs, as: fourth}], battlefield: [2 Wastes]}
  script:
    - {by: A, play: third}
    - {by: A, activate: third, ability: mana, makes: R}
    - expect: {A: {mana: 1}}
    - {until: main1, active: A}
    - {by: A, play: fourth}
    - expect: {fourth: {tapped: true}}
- name: "Blood Crypt: is untapped only for 2 life"
  players:
    A: {hand: [{card: Blood Crypt, as: one}, {card: Blood Crypt, as: two}]}
  script:
    - {by: A, play: one}
    - {by: A, choose: true}
    - {by: A, activate: one, ability: mana, makes: B}
    - {until: main1, active: A}
    - {by: A, play: two}
    - {by: A, choose: false}
    - expect: {two: {tapped: true}, A: {life: 18}}
- name: "Bojuka Bog: exiles one graveyard"
  players:
    A: {hand: [Bojuka Bog], graveyard: [Opt]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, play: Bojuka Bog}
    - {by: A, choose: B}
    - resolve
    - expect: {Bojuka Bog: {tapped: true}, B: {exile: [Grizzly Bears, Shock]}, Opt: {zone: graveyard}}
    - {until: upkeep, active: A}
    - {by: A, activate: Bojuka Bog, ability: mana, makes: B}
    - expect: {A: {mana: 1}}
- name: "Castle Ardenvale: enters tapped with no Plains"
  players:
    A: {hand: [Castle Ardenvale], battlefield: [Island]}
  script:
    - {by: A, play: Castle Ardenvale}
    - expect: {Castle Ardenvale: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: Castle Ardenvale, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Castle Ardenvale: makes a Human"
  players:
    A: {hand: [Castle Ardenvale], battlefield: [2 Plains, 2 Wastes]}
  script:
    - {by: A, play: Castle Ardenvale}
    - {by: A, activate: Castle Ardenvale}
    - resolve
    - expect: {Human: {power: 1, toughness: 1, colors: [W]}}
- name: "Commercial District: enters tapped and surveils"
  players:
    A: {hand: [Commercial District], library: [Opt]}
  script:
    - {by: A, play: Commercial District}
    - resolve
    - {by: A, choose: [Opt]}
    - expect: {Commercial District: {tapped: true}, Opt: {zone: graveyard}}
    - {until: upkeep, active: A}
    - {by: A, activate: Commercial District, ability: mana, makes: G}
    - expect: {A: {mana: 1}}
- name: "Crystal Vein: one mana, or two if it is sacrificed"
  players:
    A: {hand: [Mind Stone], battlefield: [Crystal Vein]}
  script:
    - {by: A, activate: Crystal Vein, ability: mana, makes: C}
    - expect: {A: {mana: 1}, Crystal Vein: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, cast: Mind Stone}
    - expect: {Crystal Vein: {zone: graveyard}, stack: 1}
- name: "Darksteel Citadel: survives artifact destruction"
  players:
    A: {battlefield: [Darksteel Citadel]}
    B: {hand: [Shatter], battlefield: [Mountain, Wastes]}
  script:
    - {by: B, cast: Shatter, targets: [Darksteel Citadel]}
    - resolve
    - {by: A, activate: Darksteel Citadel, ability: mana, makes: C}
    - expect: {A: {mana: 1}, Darksteel Citadel: {zone: battlefield}}
- name: "Deathcap Glade: is tapped as a second land, and untapped as a third"
  players:
    A: {hand: [{card: Deathcap Glade, as: second}, {card: Deathcap Glade, as: third}], battlefield: [Wastes]}
  script:
    - {by: A, play: second}
    - expect: {second: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, play: third}
    - {by: A, activate: third, ability: mana, makes: G}
    - expect: {A: {mana: 1}}
- name: "Dragonskull Summit: is untapped only beside a Swamp or Mountain"
  players:
    A: {hand: [{card: Dragonskull Summit, as: mine}], battlefield: [Island]}
    B: {hand: [{card: Dragonskull Summit, as: theirs}], battlefield: [Mountain]}
  script:
    - {by: A, play: mine}
    - expect: {mine: {tapped: true}}
    - {until: main1, active: B}
    - {by: B, play: theirs}
    - {by: B, activate: theirs, ability: mana, makes: B}
    - expect: {B: {mana: 1}}
- name: "Eiganjo Castle: prevents 2 damage to a legend"
  players:
    A: {battlefield: [Eiganjo Castle, Aunt May, Grizzly Bears, Plains]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - illegal: {by: A, activate: Eiganjo Castle, targets: [Grizzly Bears]}
    - {by: A, activate: Eiganjo Castle, targets: [Aunt May]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Aunt May]}
    - resolve
    - expect: {Aunt May: {damage: 1}}
    - {until: upkeep, active: A}
    - {by: A, activate: Eiganjo Castle, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Elegant Parlor: enters tapped and surveils"
  players:
    A: {hand: [Elegant Parlor], library: [Opt]}
  script:
    - {by: A, play: Elegant Parlor}
    - resolve
    - {by: A, choose: [Opt]}
    - expect: {Elegant Parlor: {tapped: true}, Opt: {zone: graveyard}}
    - {until: upkeep, active: A}
    - {by: A, activate: Elegant Parlor, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Eye of Ugin: an Eldrazi costs two less"
  players:
    A: {hand: [Nulldrifter], battlefield: [Eye of Ugin, 5 Wastes]}
  script:
    - {by: A, cast: Nulldrifter}
    - resolve_all
    - expect: {Nulldrifter: {zone: battlefield}}
- name: "Eye of Ugin: finds a colourless creature"
  players:
    A: {battlefield: [Eye of Ugin, 7 Wastes], library: [Grizzly Bears, Ornithopter]}
  script:
    - {by: A, activate: Eye of Ugin}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Ornithopter}
    - expect: {Ornithopter: {zone: hand}}
- name: "Flagstones of Trokair: is replaced by a tapped Plains"
  players:
    A: {battlefield: [Flagstones of Trokair], library: [Plains]}
    B: {hand: [Boil, Wasteland]}
  script:
    - {by: A, activate: Flagstones of Trokair, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
    - {until: main1, active: B}
    - {by: B, play: Wasteland}
    - {by: B, activate: Wasteland, targets: [Flagstones of Trokair]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Plains}
    - expect: {Plains: {tapped: true}}
- name: "Gaea's Cradle: a mana for each of your creatures"
  players:
    A: {battlefield: [Gaea's Cradle, 3 Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Gaea's Cradle, ability: mana}
    - expect: {A: {mana: 3}}
- name: "Glacial Fortress: is untapped only beside a Plains or Island"
  players:
    A: {hand: [{card: Glacial Fortress, as: mine}], battlefield: [Mountain]}
    B: {hand: [{card: Glacial Fortress, as: theirs}], battlefield: [Island]}
  script:
    - {by: A, play: mine}
    - expect: {mine: {tapped: true}}
    - {until: main1, active: B}
    - {by: B, play: theirs}
    - {by: B, activate: theirs, ability: mana, makes: W}
    - expect: {B: {mana: 1}}
- name: "Glimmervoid: stays only with an artifact"
  players:
    A: {battlefield: [{card: Glimmervoid, as: mine}]}
    B: {battlefield: [{card: Glimmervoid, as: theirs}, Ornithopter]}
  script:
    - {by: A, activate: mine, ability: mana, makes: R}
    - expect: {A: {mana: 1}}
    - {until: end}
    - resolve_all
    - expect: {mine: {zone: graveyard}, theirs: {zone: battlefield}}
- name: "Gloomlake Verge: black needs an Island or Swamp"
  players:
    A: {battlefield: [{card: Gloomlake Verge, as: mine}]}
    B: {battlefield: [{card: Gloomlake Verge, as: theirs}, Island]}
  script:
    - illegal: {by: A, activate: mine, ability: mana, makes: B}
    - {by: A, activate: mine, ability: mana, makes: U}
    - {by: B, activate: theirs, ability: mana, makes: B}
    - expect: {A: {mana: 1}, B: {mana: 1}}
- name: "Godless Shrine: is untapped only for 2 life"
  players:
    A: {hand: [{card: Godless Shrine, as: one}, {card: Godless Shrine, as: two}]}
  script:
    - {by: A, play: one}
    - {by: A, choose: true}
    - {by: A, activate: one, ability: mana, makes: W}
    - {until: main1, active: A}
    - {by: A, play: two}
    - {by: A, choose: false}
    - expect: {two: {tapped: true}, A: {life: 18}}
- name: "Grove of the Burnwillows: only its coloured mana gives life"
  players:
    A: {battlefield: [2 Grove of the Burnwillows]}
  script:
    - {by: A, activate: Grove of the Burnwillows, ability: mana, makes: C}
    - {by: A, activate: Grove of the Burnwillows, ability: mana, makes: G}
    - expect: {A: {mana: 2, life: 20}, B: {life: 21}}
- name: "Hall of Storm Giants: enters tapped late, and becomes a Giant with ward"
  players:
    A: {hand: [Hall of Storm Giants], battlefield: [Island, 5 Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, play: Hall of Storm Giants}
    - expect: {Hall of Storm Giants: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: Hall of Storm Giants}
    - resolve
    - expect: {Hall of Storm Giants: {power: 7, toughness: 7, colors: [U], types: [Land, Creature], subtypes: [Giant]}}
    - {by: B, cast: Shock, targets: [Hall of Storm Giants]}
    - resolve_all
    - expect: {Hall of Storm Giants: {damage: 0}}
    - {by: A, activate: Hall of Storm Giants, ability: mana, makes: U}
    - expect: {A: {mana: 1}}
- name: "Hengegate Pathway: either side can be played"
  players:
    A: {hand: [{card: Hengegate Pathway, as: one}, {card: Hengegate Pathway, as: two}]}
  script:
    - {by: A, play: Mistgate Pathway}
    - {by: A, activate: one, ability: mana, makes: U}
    - {until: main1, active: A}
    - {by: A, play: two, with: []}
    - {by: A, activate: two, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Hushwood Verge: white needs a Forest or Plains"
  players:
    A: {battlefield: [{card: Hushwood Verge, as: mine}]}
    B: {battlefield: [{card: Hushwood Verge, as: theirs}, Forest]}
  script:
    - illegal: {by: A, activate: mine, ability: mana, makes: W}
    - {by: A, activate: mine, ability: mana, makes: G}
    - {by: B, activate: theirs, ability: mana, makes: W}
    - expect: {A: {mana: 1}, B: {mana: 1}}
- name: "Ifnir Deadlands: black mana costs a life"
  players:
    A: {battlefield: [2 Ifnir Deadlands]}
  script:
    - {by: A, activate: Ifnir Deadlands, ability: mana, makes: C}
    - {by: A, activate: Ifnir Deadlands, ability: mana, makes: B}
    - expect: {A: {mana: 2, life: 19}}
- name: "Ifnir Deadlands: sacrifices itself to shrink a creature"
  players:
    A: {battlefield: [Ifnir Deadlands, 2 Swamp, 2 Wastes]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Ifnir Deadlands, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {power: 1, toughness: 1, counters: {-1/-1: 2}}, Ifnir Deadlands: {zone: graveyard}}
- name: "Inkmoth Nexus: attacks for a poison counter"
  players:
    A: {battlefield: [Inkmoth Nexus, Wastes]}
  script:
    - {by: A, activate: Inkmoth Nexus, mana: [Wastes]}
    - resolve
    - expect: {Inkmoth Nexus: {types: [Land, Artifact, Creature], has: [flying]}}
    - {by: A, attack: [Inkmoth Nexus]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 1}}}
    - {until: upkeep, active: A}
    - {by: A, activate: Inkmoth Nexus, ability: mana, makes: C}
    - expect: {A: {mana: 1}, Inkmoth Nexus: {types: [Land]}}
- name: "Irrigated Farmland: enters tapped, or cycles"
  players:
    A: {hand: [{card: Irrigated Farmland, as: one}, {card: Irrigated Farmland, as: two}], library: [Opt], battlefield: [2 Wastes]}
  script:
    - {by: A, play: one}
    - {by: A, activate: two, ability: cycling}
    - resolve
    - expect: {one: {tapped: true}, A: {hand: [Opt]}}
    - {until: upkeep, active: A}
    - {by: A, activate: one, ability: mana, makes: U}
    - expect: {A: {mana: 1}}
- name: "Maze of Ith: the attacker untaps, and neither deals nor takes damage"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Maze of Ith, Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Hill Giant: Grizzly Bears}}
    - {by: B, activate: Maze of Ith, targets: [Grizzly Bears]}
    - resolve
    - {until: main2}
    - expect: {Grizzly Bears: {tapped: false, damage: 0}, Hill Giant: {damage: 0}}
- name: "Mossfire Valley: turns one mana into two"
  players:
    A: {hand: [Burning-Tree Emissary], battlefield: [Mossfire Valley, Wastes]}
  script:
    - {by: A, cast: Burning-Tree Emissary}
    - expect: {stack: 1, Mossfire Valley: {tapped: true}}
- name: "Mudflat Village: its black mana is for creatures only"
  players:
    A: {hand: [Muck Rats, Duress], battlefield: [2 Mudflat Village]}
  script:
    - illegal: {by: A, cast: Duress, targets: [B]}
    - {by: A, cast: Muck Rats}
    - {by: A, activate: Mudflat Village, ability: mana, makes: C}
    - expect: {stack: 1, A: {mana: 1}}
- name: "Mudflat Village: returns a Rat"
  players:
    A: {battlefield: [Mudflat Village, Swamp, Wastes], graveyard: [Muck Rats, Grizzly Bears]}
  script:
    - illegal: {by: A, activate: Mudflat Village, targets: [Grizzly Bears]}
    - {by: A, activate: Mudflat Village, targets: [Muck Rats]}
    - resolve
    - expect: {Muck Rats: {zone: hand}, Mudflat Village: {zone: graveyard}}
- name: "Mystic Sanctuary: beside three Islands it puts a spell on top"
  players:
    A: {hand: [Mystic Sanctuary], graveyard: [Opt], battlefield: [3 Island]}
  script:
    - {by: A, play: Mystic Sanctuary}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {library_top: [Opt]}, Mystic Sanctuary: {tapped: false}}
- name: "Okina, Temple to the Grandfathers: grows a legend"
  players:
    A: {battlefield: ["Okina, Temple to the Grandfathers", Aunt May, Grizzly Bears, Forest]}
  script:
    - illegal: {by: A, activate: "Okina, Temple to the Grandfathers", targets: [Grizzly Bears]}
    - {by: A, activate: "Okina, Temple to the Grandfathers", targets: [Aunt May]}
    - resolve
    - expect: {Aunt May: {power: 1, toughness: 3}}
    - {until: upkeep, active: A}
    - {by: A, activate: "Okina, Temple to the Grandfathers", ability: mana, makes: G}
    - expect: {A: {mana: 1}}
- name: "Ramunap Ruins: red mana costs a life"
  players:
    A: {battlefield: [2 Ramunap Ruins]}
  script:
    - {by: A, activate: Ramunap Ruins, ability: mana, makes: C}
    - {by: A, activate: Ramunap Ruins, ability: mana, makes: R}
    - expect: {A: {mana: 2, life: 19}}
- name: "Ramunap Ruins: sacrifices itself for 2 damage"
  players:
    A: {battlefield: [Ramunap Ruins, 2 Mountain, 2 Wastes]}
  script:
    - {by: A, activate: Ramunap Ruins}
    - resolve
    - expect: {B: {life: 18}, A: {life: 20}, Ramunap Ruins: {zone: graveyard}}
- name: "Restless Bivouac: attacks as an Ox and gives a counter"
  players:
    A: {hand: [Restless Bivouac], battlefield: [Mountain, Plains, Wastes]}
  script:
    - {by: A, play: Restless Bivouac}
    - expect: {Restless Bivouac: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: Restless Bivouac, ability: mana, makes: R}
    - {until: main1, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Restless Bivouac, mana: [Mountain, Plains, Wastes]}
    - resolve
    - {by: A, attack: [Restless Bivouac]}
    - resolve_all
    - expect: {Restless Bivouac: {power: 3, toughness: 3, counters: {+1/+1: 1}, colors: [R, W], subtypes: [Ox]}}
- name: "Restless Vents: attacks as an Insect and rummages"
  players:
    A: {hand: [Restless Vents, Grizzly Bears], library: [Opt, Shock, Divination], battlefield: [Mountain, Swamp, Wastes]}
  script:
    - {by: A, play: Restless Vents}
    - expect: {Restless Vents: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: Restless Vents, ability: mana, makes: R}
    - {until: main1, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Restless Vents, mana: [Mountain, Swamp, Wastes]}
    - resolve
    - {by: A, attack: [Restless Vents]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {Restless Vents: {power: 2, toughness: 3, has: [menace], colors: [B, R]}, A: {hand: [Opt, Shock, Divination]}}
- name: "Scalding Tarn: fetches a Mountain"
  players:
    A: {battlefield: [Scalding Tarn], library: [Forest, Mountain]}
  script:
    - {by: A, activate: Scalding Tarn}
    - resolve
    - illegal: {by: A, choose: Forest}
    - {by: A, choose: Mountain}
    - expect: {Mountain: {tapped: false}, A: {life: 19, graveyard: [Scalding Tarn]}}
- name: "Seat of the Synod: is an artifact that makes blue"
  players:
    A: {battlefield: [Seat of the Synod]}
  script:
    - {by: A, activate: Seat of the Synod, ability: mana, makes: U}
    - expect: {A: {mana: 1}, Seat of the Synod: {types: [Artifact, Land]}}
- name: "Selesnya Sanctuary: returns a land, and makes two mana"
  players:
    A: {hand: [Selesnya Sanctuary], battlefield: [Forest]}
  script:
    - {by: A, play: Selesnya Sanctuary}
    - resolve
    - {by: A, choose: Forest}
    - expect: {Selesnya Sanctuary: {tapped: true}, Forest: {zone: hand}}
    - {until: upkeep, active: A}
    - {by: A, activate: Selesnya Sanctuary, ability: mana}
    - expect: {A: {mana: 2}}
- name: "Shattered Sanctum: is tapped as a second land, and untapped as a third"
  players:
    A: {hand: [{card: Shattered Sanctum, as: second}, {card: Shattered Sanctum, as: third}], battlefield: [Wastes]}
  script:
    - {by: A, play: second}
    - expect: {second: {tapped: true}}
    - {until: main1, active: A}
    - {by: A, play: third}
    - {by: A, activate: third, ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Shivan Reef: only its coloured mana hurts"
  players:
    A: {battlefield: [2 Shivan Reef]}
  script:
    - {by: A, activate: Shivan Reef, ability: mana, makes: C}
    - {by: A, activate: Shivan Reef, ability: mana, makes: U}
    - expect: {A: {mana: 2, life: 19}}
- name: "Spara's Headquarters: enters tapped, or cycles"
  players:
    A: {hand: [{card: Spara's Headquarters, as: one}, {card: Spara's Headquarters, as: two}], library: [Opt], battlefield: [3 Wastes]}
  script:
    - {by: A, play: one}
    - {by: A, activate: two, ability: cycling}
    - resolve
    - expect: {one: {tapped: true}, A: {hand: [Opt]}}
    - {until: upkeep, active: A}
    - {by: A, activate: one, ability: mana, makes: G}
    - expect: {A: {mana: 1}}
- name: "The Tabernacle at Pendrell Vale: each creature is paid for or destroyed"
  players:
    A: {battlefield: [The Tabernacle at Pendrell Vale]}
    B: {battlefield: [Grizzly Bears, Darksteel Myr]}
  script:
    - {until: upkeep, active: B}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}, Darksteel Myr: {zone: battlefield}}
- name: "The Tabernacle at Pendrell Vale: its controller pays too"
  players:
    A: {battlefield: [The Tabernacle at Pendrell Vale, Grizzly Bears, Wastes]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {zone: battlefield}, Wastes: {tapped: true}}
- name: "Tolaria West: enters tapped, or transmutes for a card that costs nothing"
  players:
    A: {hand: [{card: Tolaria West, as: one}, {card: Tolaria West, as: two}], library: [Grizzly Bears, Ornithopter], battlefield: [2 Island, Wastes]}
  script:
    - {by: A, play: one}
    - {by: A, activate: two}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Ornithopter}
    - expect: {one: {tapped: true}, Ornithopter: {zone: hand}}
    - {until: upkeep, active: A}
    - {by: A, activate: one, ability: mana, makes: U}
    - expect: {A: {mana: 1}}
- name: "Undercity Sewers: enters tapped and surveils"
  players:
    A: {hand: [Undercity Sewers], library: [Opt]}
  script:
    - {by: A, play: Undercity Sewers}
    - resolve
    - {by: A, choose: [Opt]}
    - expect: {Undercity Sewers: {tapped: true}, Opt: {zone: graveyard}}
    - {until: upkeep, active: A}
    - {by: A, activate: Undercity Sewers, ability: mana, makes: B}
    - expect: {A: {mana: 1}}
- name: "Verdant Catacombs: fetches a Swamp"
  players:
    A: {battlefield: [Verdant Catacombs], library: [Island, Swamp]}
  script:
    - {by: A, activate: Verdant Catacombs}
    - resolve
    - illegal: {by: A, choose: Island}
    - {by: A, choose: Swamp}
    - expect: {Swamp: {tapped: false}, A: {life: 19, graveyard: [Verdant Catacombs]}}
- name: "Waterlogged Grove: mana costs a life, and it can be cashed in"
  players:
    A: {battlefield: [2 Waterlogged Grove], library: [Opt]}
  script:
    - {by: A, activate: Waterlogged Grove, ability: mana, makes: G}
    - {by: A, activate: Waterlogged Grove}
    - resolve
    - expect: {A: {life: 19, hand: [Opt], graveyard: [Waterlogged Grove]}}
- name: "Westvale Abbey: makes a Cleric"
  players:
    A: {battlefield: [Westvale Abbey, 5 Wastes]}
  script:
    - {by: A, activate: Westvale Abbey, ability: 1}
    - resolve
    - expect: {Cleric: {power: 1, toughness: 1, colors: [W, B]}, A: {life: 19}}
    - {until: upkeep, active: A}
    - {by: A, activate: Westvale Abbey, ability: mana, makes: C}
    - expect: {A: {mana: 1}}
- name: "Westvale Abbey: five creatures turn it into an untapped Demon"
  players:
    A: {battlefield: [Westvale Abbey, 5 Grizzly Bears, 5 Wastes]}
  script:
    - {by: A, activate: Westvale Abbey, ability: 2}
    - resolve
    - expect: {Westvale Abbey: {tapped: false, power: 9, toughness: 7, has: [flying, lifelink, indestructible, haste]}, A: {graveyard: [5 Grizzly Bears]}}
- name: "Wooded Foothills: fetches a Forest"
  players:
    A: {battlefield: [Wooded Foothills], library: [Island, Forest]}
  script:
    - {by: A, activate: Wooded Foothills}
    - resolve
    - illegal: {by: A, choose: Island}
    - {by: A, choose: Forest}
    - expect: {Forest: {tapped: false}, A: {life: 19, graveyard: [Wooded Foothills]}}
- name: "Yavimaya, Cradle of Growth: every land is a Forest too"
  players:
    A: {battlefield: ["Yavimaya, Cradle of Growth"]}
    B: {battlefield: [Island]}
  script:
    - {by: A, activate: "Yavimaya, Cradle of Growth", ability: mana, makes: G}
    - {by: B, activate: Island, ability: mana, makes: G}
    - expect: {A: {mana: 1}, Island: {subtypes: [Island, Forest]}}
