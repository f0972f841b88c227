- name: "Allosaurus Shepherd: neither it nor green spells are countered"
  players:
    A: {hand: [Allosaurus Shepherd, Grizzly Bears], battlefield: [3 Forest]}
    B: {hand: [2 Counterspell], battlefield: [4 Island]}
  script:
    - {by: A, cast: Allosaurus Shepherd}
    - {by: B, cast: Counterspell, targets: [Allosaurus Shepherd]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Allosaurus Shepherd: {zone: battlefield}, Grizzly Bears: {zone: battlefield}}}
- name: "Allosaurus Shepherd: Elves become Dinosaurs"
  players:
    A: {battlefield: [Allosaurus Shepherd, Grizzly Bears, 2 Forest, 4 Wastes]}
  script:
    - {by: A, activate: Allosaurus Shepherd}
    - resolve_all
    - {expect: {Allosaurus Shepherd: {power: 5, toughness: 5, subtypes: [Elf, Shaman, Dinosaur]}, Grizzly Bears: {power: 2, toughness: 2}}}
- name: "Archfiend of the Dross: it enters oiled, and their deaths hurt"
  players:
    A: {hand: [Archfiend of the Dross, Lightning Bolt], battlefield: [2 Swamp, 2 Wastes, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Archfiend of the Dross}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Archfiend of the Dross: {counters: {oil: 4}}, B: {life: 18}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Archfiend of the Dross: {counters: {oil: 3}}, A: {lost: false}}}
- name: "Archfiend of the Dross: the last counter loses the game"
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Archfiend of the Dross, counters: {oil: 1}}]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {lost: true}}}
- name: "Arclight Phoenix: three spells bring it back"
  players:
    A: {graveyard: [Arclight Phoenix], hand: [3 Lightning Bolt], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {until: begin_combat}
    - resolve_all
    - {expect: {Arclight Phoenix: {zone: battlefield, has: [flying, haste]}}}
- name: "Arclight Phoenix: two spells do not"
  players:
    A: {graveyard: [Arclight Phoenix], hand: [2 Lightning Bolt], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {until: begin_combat}
    - resolve_all
    - {expect: {Arclight Phoenix: {zone: graveyard}}}
- name: "Auriok Salvagers: a cheap artifact returns"
  players:
    A: {battlefield: [Auriok Salvagers, Plains, Wastes], graveyard: [Sol Ring, Mind Stone]}
  script:
    - {illegal: {by: A, activate: Auriok Salvagers, targets: [Mind Stone]}}
    - {by: A, activate: Auriok Salvagers, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {zone: hand}}}
- name: "Bejeweled Warg: a counter or a Treasure"
  players:
    A: {battlefield: [Bejeweled Warg]}
  script:
    - {by: A, attack: [Bejeweled Warg]}
    - {until: damage}
    - {by: A, choose: 1}
    - resolve_all
    - {expect: {Bejeweled Warg: {counters: {+1/+1: 1}}}}
    - {until: main1, active: B}
    - {by: A, attack: [Bejeweled Warg]}
    - {until: damage}
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
- name: "Bishop of Wings: Angels give life and leave Spirits"
  players:
    A: {battlefield: [Bishop of Wings, 2 Plains, 3 Wastes], hand: [Serra Angel]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Serra Angel}
    - resolve_all
    - {by: B, cast: Murder, targets: [Serra Angel]}
    - resolve_all
    - {expect: {A: {life: 24}, Spirit: {controller: A, has: [flying]}}}
- name: "Bloodghast: a land returns it, with haste against ten life"
  players:
    A: {graveyard: [Bloodghast], hand: [Swamp]}
    B: {life: 10, battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: Swamp}
    - resolve
    - {by: A, choose: true}
    - {expect: {Bloodghast: {zone: battlefield, has: [haste]}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Bloodghast: Grizzly Bears}}}
- name: "Bramble Familiar: it makes mana, or returns to hand"
  players:
    A: {battlefield: [{card: Bramble Familiar, as: one}, {card: Bramble Familiar, as: two}, Wastes], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: one, ability: mana, makes: G}
    - {by: A, activate: two}
    - resolve_all
    - {expect: {two: {zone: hand}, Grizzly Bears: {zone: graveyard}}}
- name: "Bramble Familiar: Fetch Quest puts in a milled card"
  players:
    A: {hand: [Bramble Familiar], battlefield: [2 Forest, 5 Wastes], library: [Lightning Bolt, Craw Wurm], graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Fetch Quest}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Craw Wurm}
    - {expect: {Craw Wurm: {zone: battlefield}, A: {graveyard_size: 7}}}
- name: "Brightglass Gearhulk: it finds two cheap cards"
  players:
    A: {hand: [Brightglass Gearhulk], battlefield: [2 Forest, 2 Plains], library: [Sol Ring, Llanowar Elves, Grizzly Bears]}
  script:
    - {by: A, cast: Brightglass Gearhulk}
    - resolve_all
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {by: A, choose: [Sol Ring, Llanowar Elves]}
    - {expect: {A: {hand: [Sol Ring, Llanowar Elves]}}}
- name: "Canoptek Scarab Swarm: an Insect for each artifact or land"
  players:
    A: {hand: [Canoptek Scarab Swarm], battlefield: [4 Wastes]}
    B: {graveyard: [Sol Ring, Forest, Great Furnace, Grizzly Bears]}
  script:
    - {by: A, cast: Canoptek Scarab Swarm}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {graveyard: []}, A: {count: {Insect: 3}}}}
- name: "Cephalid Illusionist: it mills when targeted, and takes a creature out of the damage"
  players:
    A: {battlefield: [Cephalid Illusionist, Grizzly Bears, Island, 2 Wastes, Forest], hand: [Giant Growth]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Giant Growth, targets: [Cephalid Illusionist]}
    - resolve_all
    - {expect: {A: {graveyard_size: 4}}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Hill Giant: Grizzly Bears}}
    - {by: A, activate: Cephalid Illusionist, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main2}
    - {expect: {Grizzly Bears: {damage: 0}, Hill Giant: {damage: 0}}}
- name: "Clarion Conqueror: only lands can be activated"
  players:
    A: {battlefield: [Clarion Conqueror]}
    B: {battlefield: [Llanowar Elves, Sol Ring, Forest]}
  script:
    - {illegal: {by: B, activate: Llanowar Elves, ability: mana, makes: G}}
    - {illegal: {by: B, activate: Sol Ring, ability: mana, makes: C}}
    - {by: B, activate: Forest, ability: mana, makes: G}
    - {expect: {B: {mana: 1}}}
- name: "Coppercoat Vanguard: other Humans have power and ward"
  players:
    A: {battlefield: [Coppercoat Vanguard, Elite Vanguard]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Elite Vanguard]}
    - resolve_all
    - {expect: {Elite Vanguard: {zone: battlefield, power: 3, toughness: 1}, Coppercoat Vanguard: {power: 2, toughness: 2}}}
- name: "Curious Farm Animals: its sacrifice destroys and gives life"
  players:
    A: {battlefield: [Curious Farm Animals, 2 Wastes]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, activate: Curious Farm Animals, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, A: {life: 23}}}
- name: "Dark Confidant: a card for its mana value in life"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Dark Confidant], library: [Hill Giant]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {hand: [Hill Giant], life: 16}}}
- name: "Disruptive Stormbrood: it destroys an artifact"
  players:
    A: {hand: [Disruptive Stormbrood], battlefield: [Forest, 4 Wastes]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Disruptive Stormbrood}
    - resolve
    - {by: A, choose: Sol Ring}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}}}
- name: "Disruptive Stormbrood: its Omen destroys a small creature"
  players:
    A: {hand: [Disruptive Stormbrood], battlefield: [Swamp, Wastes]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {illegal: {by: A, cast: Petty Revenge, targets: [Craw Wurm]}}
    - {by: A, cast: Petty Revenge, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Disruptive Stormbrood: {zone: library}}}
- name: "Drake Hatcher: combat damage hatches a Drake"
  players:
    A: {battlefield: [{card: Drake Hatcher, counters: {incubation: 1}}, Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, attack: [Drake Hatcher]}
    - {until: main2}
    - {by: A, activate: Drake Hatcher}
    - resolve_all
    - {expect: {Drake Hatcher: {counters: {}, tapped: false}, Drake: {zone: battlefield, power: 2, toughness: 2, has: [flying]}}}
- name: "Dream Beavers: it drains and scries"
  players:
    A: {hand: [Dream Beavers], battlefield: [Swamp], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Dream Beavers}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {life: 21, library_bottom: [Grizzly Bears]}, B: {life: 19}}}
- name: "Duskwatch Recruiter: it finds a creature"
  players:
    A: {battlefield: [Duskwatch Recruiter, Forest, 2 Wastes], library: [Lightning Bolt, Grizzly Bears, Divination, Craw Wurm]}
  script:
    - {by: A, activate: Duskwatch Recruiter}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], library_top: [Craw Wurm]}}}
- name: "Duskwatch Recruiter: a quiet turn transforms it, and two spells turn it back"
  players:
    A: {battlefield: [Duskwatch Recruiter, Forest], hand: [Grizzly Bears, Ornithopter]}
  script:
    - {until: upkeep, active: B}
    - resolve_all
    - {until: main1, active: A}
    - {expect: {Duskwatch Recruiter: {name: Krallenhorde Howler}}}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {Duskwatch Recruiter: {name: Duskwatch Recruiter}}}
- name: "Dáin's Company: it finds a Dwarf, and has lifelink beside one"
  players:
    A: {hand: [Dáin's Company], battlefield: [Mountain, Plains, Dwarven Trader], library: [Lightning Bolt, Bonesplitter, Grizzly Bears, Divination, Craw Wurm]}
  script:
    - {by: A, cast: Dáin's Company}
    - resolve_all
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Bonesplitter}
    - {expect: {A: {hand: [Bonesplitter], library_top: [Craw Wurm]}, Dáin's Company: {has: [lifelink]}}}
- name: "Elder Gargaroth: a mode for each attack or block"
  players:
    A: {battlefield: [Elder Gargaroth]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Elder Gargaroth]}
    - {by: A, choose: 1}
    - resolve_all
    - {expect: {Beast: {power: 3, toughness: 3}}}
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, block: {Elder Gargaroth: Grizzly Bears}}
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {A: {life: 23}}}
    - {by: A, attack: [Elder Gargaroth]}
    - {by: A, choose: 3}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
- name: "Elektra, Daughter of the Hand: she sneaks in and destroys a small creature"
  players:
    A: {hand: ["Elektra, Daughter of the Hand"], battlefield: [2 Swamp, Wastes, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, cast: "Elektra, Daughter of the Hand", with: [sneak]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Craw Wurm: {zone: battlefield}, Grizzly Bears: {zone: hand}, "Elektra, Daughter of the Hand": {attacking: true, tapped: true}}}
    - {until: main2}
    - {expect: {B: {life: 17}}}
- name: "Elvish Mystic: it makes green"
  players:
    A: {battlefield: [Elvish Mystic]}
  script:
    - {by: A, activate: Elvish Mystic, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Emberheart Challenger: valiant exiles a card to play"
  players:
    A: {battlefield: [Emberheart Challenger, 2 Forest], hand: [2 Giant Growth], library: [Island, Hill Giant]}
  script:
    - {by: A, cast: Giant Growth, targets: [Emberheart Challenger]}
    - resolve_all
    - {by: A, cast: Giant Growth, targets: [Emberheart Challenger]}
    - resolve_all
    - {by: A, play: Island}
    - {expect: {Emberheart Challenger: {power: 10, toughness: 10}, Hill Giant: {zone: library}, Island: {zone: battlefield}}}
- name: "Empyrean Eagle: other fliers grow"
  players:
    A: {battlefield: [Empyrean Eagle, Wind Drake, Grizzly Bears]}
  script:
    - {expect: {Wind Drake: {power: 3, toughness: 3}, Grizzly Bears: {power: 2, toughness: 2}, Empyrean Eagle: {power: 2, toughness: 3}}}
- name: "Fanatical Firebrand: it pings at once"
  players:
    A: {battlefield: [{card: Fanatical Firebrand, sick: true}]}
  script:
    - {by: A, activate: Fanatical Firebrand, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 19}, Fanatical Firebrand: {zone: graveyard}}}
- name: "Fecund Greenshell: the tenth land makes everything grow"
  players:
    A: {hand: [Fecund Greenshell], battlefield: [2 Forest, 7 Wastes], library: [Island]}
  script:
    - {by: A, cast: Fecund Greenshell}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Island: {tapped: true}, Fecund Greenshell: {power: 6, toughness: 8}}}
- name: "Fecund Greenshell: a card that is no land goes to hand"
  players:
    A: {battlefield: [Fecund Greenshell], hand: [Ornithopter], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears]}}}
- name: "Foundation Breaker: evoked, it destroys an artifact"
  players:
    A: {hand: [Foundation Breaker], battlefield: [Forest, Wastes]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Foundation Breaker, with: [evoke]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, Foundation Breaker: {zone: graveyard}}}
- name: "Fury: evoked, it divides four damage"
  players:
    A: {hand: [Fury, Lightning Bolt]}
    B: {battlefield: [Llanowar Elves, Hill Giant]}
  script:
    - {by: A, cast: Fury, with: [evoke]}
    - resolve
    - {by: A, choose: [Llanowar Elves, Hill Giant]}
    - {by: A, choose: {Llanowar Elves: 1, Hill Giant: 3}}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Hill Giant: {zone: graveyard}, Fury: {zone: graveyard}, Lightning Bolt: {zone: exile}}}
- name: "Gilded Goose: Food, and mana for it"
  players:
    A: {hand: [Gilded Goose], battlefield: [2 Forest, Wastes]}
  script:
    - {by: A, cast: Gilded Goose}
    - resolve_all
    - {expect: {A: {count: {Food: 1}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Gilded Goose}
    - resolve_all
    - {expect: {A: {count: {Food: 2}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Gilded Goose, ability: mana, makes: U}
    - {expect: {A: {count: {Food: 1}, mana: 1}}}
- name: "Glissa Sunslayer: a card for a life"
  players:
    A: {battlefield: [Glissa Sunslayer]}
  script:
    - {by: A, attack: [Glissa Sunslayer]}
    - {until: first_damage}
    - {by: A, choose: 1}
    - resolve_all
    - {expect: {A: {life: 19, hand_size: 1}}}
- name: "Glissa Sunslayer: she destroys an enchantment"
  players:
    A: {battlefield: [Glissa Sunslayer]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, attack: [Glissa Sunslayer]}
    - {until: first_damage}
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {Glorious Anthem: {zone: graveyard}}}
- name: "Glissa Sunslayer: she removes three counters"
  players:
    A: {battlefield: [Glissa Sunslayer]}
    B: {battlefield: [Vivien Reid]}
  script:
    - {by: A, attack: {Glissa Sunslayer: B}}
    - {until: first_damage}
    - {by: A, choose: 3}
    - {by: A, choose: Vivien Reid}
    - resolve
    - {by: A, choose: 3}
    - {expect: {Vivien Reid: {counters: {loyalty: 2}}}}
- name: "Goblin Engineer: it buries an artifact and swaps it in"
  players:
    A: {hand: [Goblin Engineer], battlefield: [Mountain, Wastes, Ornithopter], library: [Sol Ring]}
  script:
    - {by: A, cast: Goblin Engineer}
    - resolve_all
    - {by: A, choose: Sol Ring}
    - {expect: {Sol Ring: {zone: graveyard}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Goblin Engineer, targets: [Sol Ring], pay: [Ornithopter]}
    - resolve_all
    - {expect: {Sol Ring: {zone: battlefield}, Ornithopter: {zone: graveyard}}}
- name: "Golgari Grave-Troll: a counter regenerates it"
  players:
    A: {battlefield: [{card: Golgari Grave-Troll, counters: {+1/+1: 2}}, Wastes]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Golgari Grave-Troll]}
    - {by: A, activate: Golgari Grave-Troll}
    - resolve_all
    - {expect: {Golgari Grave-Troll: {tapped: true, counters: {+1/+1: 1}}}}
- name: "Gran-Gran: tapping loots, and three Lessons make spells cheaper"
  players:
    A: {battlefield: [Gran-Gran, Island, Wastes], hand: [Grizzly Bears, Divination], graveyard: [3 Shared Roots], library: [Hill Giant]}
  script:
    - {by: A, attack: [Gran-Gran]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Divination, Hill Giant]}}}
    - {until: main2}
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}
- name: "Guerrilla Gorilla: it destroys a noncreature artifact"
  players:
    A: {battlefield: [Guerrilla Gorilla]}
    B: {battlefield: [Ornithopter, Sol Ring]}
  script:
    - {illegal: {by: A, activate: Guerrilla Gorilla, targets: [Ornithopter]}}
    - {by: A, activate: Guerrilla Gorilla, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, Guerrilla Gorilla: {zone: graveyard}}}
- name: "Harbinger of the Seas: nonbasic lands make only blue"
  players:
    A: {battlefield: [Harbinger of the Seas]}
    B: {battlefield: [Great Furnace, Forest]}
  script:
    - {illegal: {by: B, activate: Great Furnace, ability: mana, makes: R}}
    - {by: B, activate: Great Furnace, ability: mana, makes: U}
    - {expect: {Great Furnace: {subtypes: [Island]}, Forest: {subtypes: [Forest]}}}
- name: "Hedron Crab: a land mills three"
  players:
    A: {battlefield: [Hedron Crab], hand: [Island]}
  script:
    - {by: A, play: Island}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {graveyard_size: 3}}}
- name: "Honest Rutstein: a creature returns, and costs less"
  players:
    A: {hand: [Honest Rutstein], battlefield: [Swamp, 2 Forest, Wastes], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Honest Rutstein, mana: [Swamp, Forest, Wastes]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}
- name: "Ignoble Hierarch: exalted, and three colours"
  players:
    A: {battlefield: [Ignoble Hierarch, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Ignoble Hierarch, ability: mana, makes: W}}
    - {by: A, activate: Ignoble Hierarch, ability: mana, makes: R}
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}}}
- name: "Infestation Sage: it leaves an Insect"
  players:
    A: {battlefield: [Infestation Sage, Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Infestation Sage]}
    - resolve_all
    - {expect: {Insect: {zone: battlefield, colors: [B, G], has: [flying]}}}
- name: "Inspiring Overseer: a life and a card"
  players:
    A: {hand: [Inspiring Overseer], battlefield: [Plains, 2 Wastes]}
  script:
    - {by: A, cast: Inspiring Overseer}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 1}}}
- name: "Kataki, War's Wage: an artifact is paid for or lost"
  players:
    A: {battlefield: ["Kataki, War's Wage"]}
    B: {battlefield: [Ornithopter, Wastes]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - {by: B, choose: true}
    - {expect: {Ornithopter: {zone: battlefield}}}
    - {until: upkeep, active: A}
    - {until: upkeep, active: B}
    - resolve
    - {by: B, choose: false}
    - {expect: {Ornithopter: {zone: graveyard}}}
- name: "Knight of the Reliquary: it trades a Forest for any land, and grows"
  players:
    A: {battlefield: [Knight of the Reliquary, Forest], library: [Great Furnace]}
  script:
    - {by: A, activate: Knight of the Reliquary}
    - resolve
    - {by: A, choose: Great Furnace}
    - {expect: {Great Furnace: {tapped: false}, Knight of the Reliquary: {power: 3, toughness: 3}}}
- name: "Leonardo, Cutting Edge: he sneaks in, and grows by his lifelink"
  players:
    A: {hand: ["Leonardo, Cutting Edge"], battlefield: [Plains, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, cast: "Leonardo, Cutting Edge", with: [sneak]}
    - resolve_all
    - {until: main2}
    - {expect: {"Leonardo, Cutting Edge": {power: 2, toughness: 2, tapped: true}, A: {life: 21}}}
- name: "Maelstrom Wanderer: two cascades, and haste for all"
  players:
    A: {hand: [Maelstrom Wanderer], battlefield: [Forest, Island, Mountain, 5 Wastes], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Maelstrom Wanderer}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, has: [haste]}, Hill Giant: {zone: battlefield}, Maelstrom Wanderer: {has: [haste]}}}
- name: "Magmatic Hellkite: their nonbasic land becomes a stunned basic one"
  players:
    A: {hand: [Magmatic Hellkite], battlefield: [2 Mountain, 2 Wastes]}
    B: {battlefield: [Great Furnace], library: [Island]}
  script:
    - {by: A, cast: Magmatic Hellkite}
    - resolve_all
    - {by: B, choose: Island}
    - {expect: {Great Furnace: {zone: graveyard}, Island: {tapped: true, counters: {stun: 1}}}}
- name: "Manglehorn: it destroys an artifact, and theirs enter tapped"
  players:
    A: {hand: [Manglehorn], battlefield: [Forest, 2 Wastes]}
    B: {battlefield: [Sol Ring], hand: [Ornithopter]}
  script:
    - {by: A, cast: Manglehorn}
    - resolve_all
    - {by: A, choose: true}
    - {until: main1, active: B}
    - {by: B, cast: Ornithopter}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, Ornithopter: {tapped: true}}}
- name: "Marionette Apprentice: its Servo's death drains"
  players:
    A: {hand: [Marionette Apprentice, Lightning Bolt], battlefield: [Swamp, Wastes, Mountain]}
  script:
    - {by: A, cast: Marionette Apprentice}
    - resolve_all
    - {by: A, choose: false}
    - {by: A, cast: Lightning Bolt, targets: [Servo]}
    - resolve_all
    - {expect: {B: {life: 19}}}
- name: "Masked Vandal: a creature card pays to exile an artifact"
  players:
    A: {hand: [Masked Vandal], battlefield: [Forest, Wastes], graveyard: [Grizzly Bears]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Masked Vandal}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: exile}, Sol Ring: {zone: exile}}}
- name: "Masked Vandal: it is every creature type"
  players:
    A: {battlefield: [Masked Vandal, Elvish Clancaller]}
  script:
    - {expect: {Masked Vandal: {power: 2, toughness: 4}}}
- name: "Mutable Explorer: it and its Mutavault are Elves"
  players:
    A: {hand: [Mutable Explorer], battlefield: [Forest, 2 Wastes, Elvish Clancaller]}
  script:
    - {by: A, cast: Mutable Explorer}
    - resolve_all
    - {expect: {Mutable Explorer: {power: 2, toughness: 2}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Mutavault}
    - resolve_all
    - {expect: {Mutavault: {power: 3, toughness: 3}}}
- name: "Omni-Changeling: it is an Elf, whatever it copies"
  players:
    A: {hand: [Omni-Changeling], battlefield: [2 Island, 3 Wastes, Elvish Clancaller]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Omni-Changeling, pay: []}
    - resolve
    - {by: A, choose: Hill Giant}
    - {expect: {Omni-Changeling: {power: 4, toughness: 4}}}
- name: "Omni-Changeling: it is an Elf when it copies nothing"
  players:
    A: {hand: [Omni-Changeling], battlefield: [2 Island, 3 Wastes, Elvish Clancaller]}
  script:
    - {by: A, cast: Omni-Changeling, pay: []}
    - resolve
    - {by: A, choose: false}
    - {expect: {Omni-Changeling: {zone: battlefield, power: 1, toughness: 1}}}
- name: "Monica Rambeau: transformed, her spells grow the others"
  players:
    A: {battlefield: [Monica Rambeau, Grizzly Bears, 2 Mountain, 2 Plains, 2 Wastes], hand: [Lightning Bolt]}
  script:
    - {by: A, activate: Monica Rambeau}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Monica Rambeau: {power: 5, toughness: 5, counters: {}}}}
- name: "Moseo, Vein's New Dean: a Pest, whose life returns a creature"
  players:
    A: {hand: ["Moseo, Vein's New Dean"], battlefield: [Swamp, 2 Wastes], graveyard: [Llanowar Elves, Grizzly Bears]}
  script:
    - {by: A, cast: "Moseo, Vein's New Dean"}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, attack: [Pest]}
    - resolve_all
    - {until: end}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {A: {life: 21}, Llanowar Elves: {zone: battlefield}}}
- name: "Outcaster Trailblazer: a mana, and a card for a big creature"
  players:
    A: {hand: [Outcaster Trailblazer, Craw Wurm], battlefield: [2 Forest, 6 Wastes]}
  script:
    - {by: A, cast: Outcaster Trailblazer}
    - resolve_all
    - {by: A, choose: green}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}, A: {hand_size: 1}}}
- name: "Outcaster Trailblazer: it is plotted"
  players:
    A: {hand: [Outcaster Trailblazer], battlefield: [Forest, 2 Wastes]}
  script:
    - {by: A, activate: Outcaster Trailblazer, ability: plot}
    - {expect: {Outcaster Trailblazer: {zone: exile}}}
- name: "Patchwork Beastie: its mill brings delirium"
  players:
    A: {battlefield: [Patchwork Beastie], graveyard: [Ornithopter, Lightning Bolt], library: [Forest]}
  script:
    - {illegal: {by: A, attack: [Patchwork Beastie]}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, attack: [Patchwork Beastie]}
    - {until: main2}
    - {expect: {B: {life: 17}}}
- name: "Primeval Titan: two lands as it enters and as it attacks"
  players:
    A: {hand: [Primeval Titan], battlefield: [2 Forest, 4 Wastes], library: [Great Furnace, Island]}
  script:
    - {by: A, cast: Primeval Titan}
    - resolve_all
    - {by: A, choose: [Great Furnace, Island]}
    - {expect: {Great Furnace: {tapped: true}, Island: {tapped: true}}}
    - {until: main1, active: B}
    - {by: A, attack: [Primeval Titan]}
    - resolve
    - {by: A, choose: [Wastes, Wastes]}
    - {expect: {A: {count: {Wastes: 6}}}}
- name: "Prosperous Innkeeper: a Treasure, and life for others"
  players:
    A: {hand: [Prosperous Innkeeper, Ornithopter], battlefield: [Forest, Wastes]}
  script:
    - {by: A, cast: Prosperous Innkeeper}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {life: 21, count: {Treasure: 1}}}}
- name: "Radioactive Spider: it finds a Spider Hero"
  players:
    A: {battlefield: [Radioactive Spider, 2 Wastes], library: [Giant Spider, "Arachne, Psionic Weaver"]}
  script:
    - {by: A, activate: Radioactive Spider}
    - resolve
    - {illegal: {by: A, choose: Giant Spider}}
    - {by: A, choose: "Arachne, Psionic Weaver"}
    - {expect: {A: {hand: ["Arachne, Psionic Weaver"]}}}
- name: "Raphael, Tough Turtle: another creature pings"
  players:
    A: {battlefield: ["Raphael, Tough Turtle"], hand: [Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {B: {life: 19}}}
- name: "Reality Smasher: a spell is countered with nothing to discard"
  players:
    A: {battlefield: [Reality Smasher]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Murder, targets: [Reality Smasher]}
    - resolve_all
    - {expect: {Reality Smasher: {zone: battlefield}, Murder: {zone: graveyard}}}
- name: "Reality Smasher: a discard lets the spell through"
  players:
    A: {battlefield: [Reality Smasher]}
    B: {hand: [Murder, Grizzly Bears], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Murder, targets: [Reality Smasher]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {Reality Smasher: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
- name: "Resplendent Angel: five life makes an Angel"
  players:
    A: {battlefield: [Resplendent Angel, 3 Plains, 3 Wastes]}
  script:
    - {by: A, activate: Resplendent Angel}
    - resolve_all
    - {by: A, attack: [Resplendent Angel]}
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 25}, Angel: {power: 4, toughness: 4, has: [flying, vigilance]}}}
- name: "Rotting Regisaur: a discard each upkeep"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Rotting Regisaur], hand: [Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Sanar, Unfinished Genius: its spell finds an instant, and then it makes Treasure"
  players:
    A: {hand: ["Sanar, Unfinished Genius"], battlefield: [2 Island, 2 Mountain, 3 Wastes], library: [Divination, Lightning Bolt, Lightning Bolt]}
  script:
    - {by: A, cast: "Sanar, Unfinished Genius"}
    - resolve_all
    - {expect: {"Sanar, Unfinished Genius": {prepared: true}}}
    - {by: A, cast: Wild Idea}
    - resolve
    - {by: A, choose: Divination}
    - {expect: {A: {hand: [Divination]}}}
- name: "Sanar, Unfinished Genius: a Treasure only after an instant or sorcery"
  players:
    A: {battlefield: ["Sanar, Unfinished Genius", Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, activate: "Sanar, Unfinished Genius"}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, activate: "Sanar, Unfinished Genius"}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
- name: "Sanguine Evangelist: a Bat as it enters and as it dies"
  players:
    A: {hand: [Sanguine Evangelist, Lightning Bolt], battlefield: [Plains, 2 Wastes, Mountain]}
  script:
    - {by: A, cast: Sanguine Evangelist}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [Sanguine Evangelist]}
    - resolve_all
    - {expect: {A: {count: {Bat: 2}}, Bat: {has: [flying]}}}
- name: "Sanguine Evangelist: battle cry"
  players:
    A: {battlefield: [Sanguine Evangelist, Grizzly Bears]}
  script:
    - {by: A, attack: [Sanguine Evangelist, Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}, Sanguine Evangelist: {power: 2, toughness: 1}}}
- name: "Scavenging Ooze: only a creature card feeds it"
  players:
    A: {battlefield: [Scavenging Ooze, 2 Forest]}
    B: {graveyard: [Grizzly Bears, Lightning Bolt]}
  script:
    - {by: A, activate: Scavenging Ooze, targets: [Grizzly Bears]}
    - {by: A, activate: Scavenging Ooze, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {Scavenging Ooze: {power: 3, toughness: 3}, A: {life: 21}, B: {graveyard: []}}}
- name: "Seasoned Hallowblade: a discard makes it indestructible"
  players:
    A: {battlefield: [Seasoned Hallowblade], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: Seasoned Hallowblade}
    - resolve_all
    - {expect: {Seasoned Hallowblade: {tapped: true, has: [indestructible]}, Grizzly Bears: {zone: graveyard}}}
- name: "Sentinel of the Nameless City: a Map as it enters and as it attacks"
  players:
    A: {hand: [Sentinel of the Nameless City], battlefield: [Forest, 2 Wastes]}
  script:
    - {by: A, cast: Sentinel of the Nameless City}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, attack: [Sentinel of the Nameless City]}
    - resolve_all
    - {expect: {A: {count: {Map: 2}}}}
- name: "Severance Priest: the exiled card becomes a Spirit"
  players:
    A: {hand: [Severance Priest, Lightning Bolt], battlefield: [Plains, Swamp, Forest, Mountain]}
    B: {hand: [Hill Giant, Forest]}
  script:
    - {by: A, cast: Severance Priest}
    - resolve_all
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Hill Giant}
    - {by: A, cast: Lightning Bolt, targets: [Severance Priest]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, Spirit: {controller: B, power: 4, toughness: 4}}}
- name: "Shambling Ghast: it shrinks a creature or leaves a Treasure"
  players:
    A: {battlefield: [2 Shambling Ghast, 2 Mountain], hand: [2 Lightning Bolt]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Shambling Ghast]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [Shambling Ghast]}
    - resolve
    - {by: A, choose: 1}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, A: {count: {Treasure: 1}}}}
- name: "Sheoldred, the Apocalypse: draws give and take life"
  players:
    A: {battlefield: ["Sheoldred, the Apocalypse"]}
  script:
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {A: {life: 22}, B: {life: 18}}}
- name: "Skycoach Conductor: its spell blinks a creature"
  players:
    A: {hand: [Skycoach Conductor], battlefield: [2 Island, 2 Wastes, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Skycoach Conductor}
    - resolve_all
    - {illegal: {by: A, cast: All Aboard, targets: [Skycoach Conductor]}}
    - {by: A, cast: All Aboard, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}, Skycoach Conductor: {prepared: false}}}
- name: "Smaug the Magnificent: his Treasures are his damage"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Smaug the Magnificent]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, attack: [Smaug the Magnificent]}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}, B: {life: 19}}}
- name: "Spellseeker: it finds a cheap spell"
  players:
    A: {hand: [Spellseeker], battlefield: [Island, 2 Wastes], library: [Lightning Bolt, Divination]}
  script:
    - {by: A, cast: Spellseeker}
    - resolve_all
    - {illegal: {by: A, choose: Divination}}
    - {by: A, choose: Lightning Bolt}
    - {expect: {A: {hand: [Lightning Bolt]}}}
- name: "Spider Manifestation: a big spell untaps it"
  players:
    A: {battlefield: [Spider Manifestation, 3 Wastes], hand: [Hill Giant]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, Spider Manifestation: {tapped: false}}}
- name: "Sunset Saboteur: its attack helps their creature, and it has ward"
  players:
    A: {battlefield: [Sunset Saboteur]}
    B: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, attack: [Sunset Saboteur]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [Sunset Saboteur]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Sunset Saboteur: {zone: battlefield}}}
- name: "Thalia's Lieutenant: Humans grow each other"
  players:
    A: {hand: [Thalia's Lieutenant, {card: Elite Vanguard, as: late}], battlefield: [2 Plains, Wastes, {card: Elite Vanguard, as: early}, Grizzly Bears]}
  script:
    - {by: A, cast: Thalia's Lieutenant}
    - resolve_all
    - {by: A, cast: late}
    - resolve_all
    - {expect: {early: {power: 3, toughness: 2}, late: {power: 2, toughness: 1}, Thalia's Lieutenant: {power: 2, toughness: 2}, Grizzly Bears: {power: 2, toughness: 2}}}
- name: "The Lord of the Eagles: fliers make it cheaper"
  players:
    A: {hand: [The Lord of the Eagles], battlefield: [2 Island, Wastes, Serra Angel, Wind Drake, Craw Wurm]}
  script:
    - {by: A, cast: The Lord of the Eagles}
    - resolve_all
    - {expect: {The Lord of the Eagles: {zone: battlefield}}}
- name: "Ureni, the Song Unending: damage for each land"
  players:
    A: {hand: ["Ureni, the Song Unending"], battlefield: [Forest, Island, Mountain, 5 Wastes]}
    B: {battlefield: [Craw Wurm, Serra Angel]}
  script:
    - {by: A, cast: "Ureni, the Song Unending"}
    - resolve
    - {by: A, choose: [Craw Wurm, Serra Angel]}
    - {by: A, choose: {Craw Wurm: 4, Serra Angel: 4}}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}, Serra Angel: {zone: graveyard}}}
- name: "Ureni, the Song Unending: protection from white and black"
  players:
    A: {battlefield: ["Ureni, the Song Unending"]}
    B: {hand: [Murder, Swords to Plowshares], battlefield: [3 Swamp, Plains]}
  script:
    - {illegal: {by: B, cast: Murder, targets: ["Ureni, the Song Unending"]}}
    - {illegal: {by: B, cast: Swords to Plowshares, targets: ["Ureni, the Song Unending"]}}
- name: "Vaultborn Tyrant: it returns once, as an artifact token"
  players:
    A: {battlefield: [Vaultborn Tyrant, 6 Swamp], hand: [2 Murder]}
  script:
    - {by: A, cast: Murder, targets: [Vaultborn Tyrant]}
    - resolve_all
    - {expect: {A: {life: 23, hand_size: 2}, Vaultborn Tyrant: {zone: battlefield, types: [Artifact, Creature], power: 6, toughness: 6}}}
    - {by: A, cast: Murder, targets: [Vaultborn Tyrant]}
    - resolve_all
    - {expect: {A: {life: 23, battlefield: [6 Swamp]}}}
- name: "Waker of Waves: their creatures weaken, and it is discarded to dig"
  players:
    A: {battlefield: [{card: Waker of Waves, as: old}, Island, Wastes], hand: [{card: Waker of Waves, as: new}], library: [Grizzly Bears, Craw Wurm]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: new}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {expect: {Hill Giant: {power: 2, toughness: 3}, A: {hand: [Craw Wurm], graveyard: [Grizzly Bears, Waker of Waves]}}}
- name: "White Orchid Phantom: a nonbasic land becomes a tapped basic one"
  players:
    A: {hand: [White Orchid Phantom], battlefield: [2 Plains]}
    B: {battlefield: [Great Furnace], library: [Island]}
  script:
    - {by: A, cast: White Orchid Phantom}
    - resolve
    - {by: A, choose: Great Furnace}
    - resolve
    - {by: B, choose: Island}
    - {expect: {Great Furnace: {zone: graveyard}, Island: {controller: B, tapped: true}}}
- name: "World Breaker: a land returns it, and casting it exiles"
  players:
    A: {graveyard: [World Breaker], battlefield: [Forest, 9 Wastes, {card: Island, tapped: true}]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, activate: World Breaker, pay: [Island]}
    - resolve_all
    - {by: A, cast: World Breaker}
    - {by: A, choose: Sol Ring}
    - resolve_all
    - {expect: {Sol Ring: {zone: exile}, Island: {zone: graveyard}, World Breaker: {zone: battlefield, colors: []}}}
- name: "Zoraline, Cosmos Caller: her attack gives life and buys back a permanent"
  players:
    A: {battlefield: ["Zoraline, Cosmos Caller", Plains, Swamp], graveyard: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Zoraline, Cosmos Caller"]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 19}, Grizzly Bears: {zone: battlefield, counters: {finality: 1}}}}
- name: "Atraxa, Grand Unifier: the rest of the ten go to the bottom"
  players:
    A: {hand: ["Atraxa, Grand Unifier"], battlefield: [4 Forest, Plains, Island, Swamp], library: [Grizzly Bears, 9 Lightning Bolt, Craw Wurm]}
  script:
    - {by: A, cast: "Atraxa, Grand Unifier"}
    - resolve
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {hand: [Grizzly Bears], library_top: [Craw Wurm]}}}
- name: "Eladamri, Korvecdal: with an empty library, a card in hand is revealed"
  players:
    A: {battlefield: ["Eladamri, Korvecdal", Forest, Grizzly Bears, Llanowar Elves], hand: [Hill Giant], library_filler: 0}
  script:
    - {by: A, activate: "Eladamri, Korvecdal", mana: [Forest]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}
- name: "Patchwork Beastie: without delirium it cannot block"
  start: {active: B}
  players:
    A: {battlefield: [Patchwork Beastie]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Patchwork Beastie: Grizzly Bears}}}
- name: "Emergent Ultimatum: what is not cast stays in exile"
  players:
    A: {hand: [Emergent Ultimatum], battlefield: [2 Swamp, 3 Forest, 2 Island], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Emergent Ultimatum}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {by: B, choose: Grizzly Bears}
    - {by: A, choose: false}
    - {expect: {Hill Giant: {zone: exile}, Grizzly Bears: {zone: library}}}
