- name: "Endurance: evoked, it is sacrificed"
  players:
    A: {hand: [Endurance, Grizzly Bears]}
    B: {graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Endurance, with: evoke, pay: [Grizzly Bears]}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {Endurance: {zone: graveyard}}}
- name: "Wavesifter: evoked, it leaves two Clues that draw"
  players:
    A: {battlefield: [Forest, Island, 4 Wastes], hand: [Wavesifter]}
  script:
    - {by: A, cast: Wavesifter, with: evoke, mana: [Forest, Island]}
    - resolve_all
    - {expect: {Wavesifter: {zone: graveyard}}}
    - {by: A, activate: Clue}
    - resolve_all
    - {by: A, activate: Clue}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
- name: "Valki, God of Lies: Tibalt exiles from each library"
  players:
    A: {battlefield: [7 Swamp, Mountain], hand: ["Valki, God of Lies"], library: [Grizzly Bears]}
    B: {library: [Hill Giant]}
  script:
    - {by: A, cast: "Tibalt, Cosmic Impostor"}
    - resolve_all
    - {by: A, activate: "Valki, God of Lies", ability: 1}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}
- name: "Valki, God of Lies: Tibalt exiles the graveyards and adds mana"
  players:
    A: {battlefield: [6 Swamp, Mountain], hand: ["Valki, God of Lies"]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, cast: "Tibalt, Cosmic Impostor"}
    - resolve_all
    - {by: A, activate: "Valki, God of Lies", ability: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Valki, God of Lies", ability: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Valki, God of Lies", ability: 3}
    - resolve_all
    - {expect: {Shock: {zone: exile}, A: {mana: 3}}}
- name: "Agadeem's Awakening: its land is untapped for three life"
  players:
    A: {hand: [Agadeem's Awakening, Dark Ritual]}
  script:
    - {by: A, play: "Agadeem, the Undercrypt"}
    - {by: A, choose: true}
    - {by: A, cast: Dark Ritual}
    - {expect: {A: {life: 17}}}
- name: "Turntimber Symbiosis: its land is untapped for three life"
  players:
    A: {hand: [Turntimber Symbiosis, Llanowar Elves]}
  script:
    - {by: A, play: "Turntimber, Serpentine Wood"}
    - {by: A, choose: true}
    - {by: A, cast: Llanowar Elves}
    - {expect: {A: {life: 17}}}
- name: "Turntimber Symbiosis: the rest go to the bottom"
  players:
    A: {battlefield: [7 Forest], hand: [Turntimber Symbiosis], library: [Shock, Grizzly Bears, 5 Island, Swamp]}
  script:
    - {by: A, cast: Turntimber Symbiosis}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {library_top: [Swamp]}}}
- name: "Zack Fair: he enters with a counter"
  players:
    A: {battlefield: [Plains], hand: [Zack Fair]}
  script:
    - {by: A, cast: Zack Fair}
    - resolve_all
    - {expect: {Zack Fair: {counters: {+1/+1: 1}}}}
- name: "Gollum, Riddle Master: the other two modes"
  players:
    A: {battlefield: [2 Swamp], hand: ["Gollum, Riddle Master"]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: "Gollum, Riddle Master"}
    - resolve
    - {by: A, choose: odd}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, choose: 3}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
- name: "Northampton Farm: it makes mana"
  players:
    A: {battlefield: [Northampton Farm], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {Northampton Farm: {tapped: true}}}
- name: "Urban Retreat: it makes mana"
  players:
    A: {battlefield: [Urban Retreat], hand: [Llanowar Elves]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {expect: {Urban Retreat: {tapped: true}}}
- name: "Echoing Deeps: it makes mana"
  players:
    A: {battlefield: [Echoing Deeps], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {Echoing Deeps: {tapped: true}}}
- name: "Krosan Verge: it enters tapped, and later makes mana"
  players:
    A: {hand: [Krosan Verge, Sol Ring]}
  script:
    - {by: A, play: Krosan Verge}
    - {expect: {Krosan Verge: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Sol Ring}
- name: "Dalkovan Encampment: it enters tapped, and later makes mana"
  players:
    A: {hand: [Dalkovan Encampment, Savannah Lions]}
  script:
    - {by: A, play: Dalkovan Encampment}
    - {expect: {Dalkovan Encampment: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Savannah Lions}
- name: "Littjara Mirrorlake: it enters tapped, and later makes mana"
  players:
    A: {hand: [Littjara Mirrorlake, Opt]}
  script:
    - {by: A, play: Littjara Mirrorlake}
    - {expect: {Littjara Mirrorlake: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Opt}
- name: "Castle Doom: its coloured mana is only for artifacts"
  players:
    A: {battlefield: [Castle Doom], hand: [Llanowar Elves, Esper Sentinel]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Esper Sentinel}
    - {expect: {Castle Doom: {tapped: true}}}
- name: "Castle Doom: its colourless mana is for anything"
  players:
    A: {battlefield: [Castle Doom, Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {expect: {Castle Doom: {tapped: true}}}
- name: "Lazotep Quarry: it makes colourless mana"
  players:
    A: {battlefield: [Lazotep Quarry], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {Lazotep Quarry: {tapped: true}}}
- name: "Lazotep Quarry: a creature pays for a colour"
  players:
    A: {battlefield: [Lazotep Quarry, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, Grizzly Bears: {zone: graveyard}}}
- name: "Emergency Eject: the Lander finds a land"
  players:
    A: {battlefield: [3 Plains, 2 Wastes, Grizzly Bears], hand: [Emergency Eject], library: [Forest]}
  script:
    - {by: A, cast: Emergency Eject, targets: [Grizzly Bears], mana: [3 Plains]}
    - resolve_all
    - {by: A, activate: Lander}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Forest: {zone: battlefield, tapped: true}}}
- name: "Helica Glider: it may have first strike"
  players:
    A: {battlefield: [3 Plains], hand: [Helica Glider]}
  script:
    - {by: A, cast: Helica Glider}
    - resolve
    - {by: A, choose: first strike}
    - {expect: {Helica Glider: {has: [first strike], lacks: [flying]}}}
- name: "Combine Guildmage: it moves a counter"
  players:
    A: {battlefield: [Combine Guildmage, 2 Island, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  script:
    - {by: A, activate: Combine Guildmage, ability: 2, targets: [Grizzly Bears, Combine Guildmage]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 0}}, Combine Guildmage: {counters: {+1/+1: 1}}}}
- name: "Ulamog, the Defiler: ward takes two permanents"
  players:
    A: {battlefield: ["Ulamog, the Defiler"]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: ["Ulamog, the Defiler"]}
    - resolve_all
    - {expect: {"Ulamog, the Defiler": {damage: 0}, Shock: {zone: graveyard}}}
- name: "Ygra, Eater of All: ward takes a Food"
  players:
    A: {battlefield: ["Ygra, Eater of All"]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: ["Ygra, Eater of All"]}
    - resolve_all
    - {expect: {"Ygra, Eater of All": {damage: 0}, Shock: {zone: graveyard}}}
- name: "Eladamri, Korvecdal: creatures are cast from the top"
  players:
    A: {battlefield: ["Eladamri, Korvecdal", 2 Forest], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}
- name: "The Last Ronin's Technique: sneaked, the tokens attack"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears], hand: [The Last Ronin's Technique]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, cast: The Last Ronin's Technique, with: sneak, pay: [Grizzly Bears]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 17}}}
- name: "Michelangelo, Improviser: sneaked, he enters tapped and attacking"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears], hand: ["Michelangelo, Improviser"]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, cast: "Michelangelo, Improviser", with: sneak, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {"Michelangelo, Improviser": {tapped: true, attacking: true}}}
- name: "The Skullspore Nexus: it costs less by the greatest power"
  players:
    A: {battlefield: [2 Forest, Craw Wurm], hand: [The Skullspore Nexus]}
  script:
    - {by: A, cast: The Skullspore Nexus}
    - resolve_all
    - {expect: {The Skullspore Nexus: {zone: battlefield}}}
- name: "Thought Distortion: it cannot be countered"
  players:
    A: {battlefield: [6 Swamp], hand: [Thought Distortion]}
    B: {battlefield: [2 Island], hand: [Counterspell, Shock]}
  script:
    - {by: A, cast: Thought Distortion, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Thought Distortion]}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}
- name: "Koma, World-Eater: it cannot be countered"
  players:
    A: {battlefield: [4 Forest, 3 Island], hand: ["Koma, World-Eater"]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: "Koma, World-Eater"}
    - {by: B, cast: Counterspell, targets: ["Koma, World-Eater"]}
    - resolve_all
    - {expect: {"Koma, World-Eater": {zone: battlefield}}}
- name: "Koma, Cosmos Serpent: it cannot be countered"
  players:
    A: {battlefield: [4 Forest, 3 Island], hand: ["Koma, Cosmos Serpent"]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: "Koma, Cosmos Serpent"}
    - {by: B, cast: Counterspell, targets: ["Koma, Cosmos Serpent"], mana: [2 Island]}
    - resolve_all
    - {expect: {"Koma, Cosmos Serpent": {zone: battlefield}}}
- name: "Soulflayer: each keyword is taken"
  players:
    A: {battlefield: [2 Swamp], hand: [Soulflayer], graveyard: ["Zetalpa, Primal Dawn", Vampire Nighthawk, Giant Spider, Raging Goblin, Gladecover Scout, White Knight]}
  script:
    - {by: A, cast: Soulflayer, pay: ["Zetalpa, Primal Dawn", Vampire Nighthawk, Raging Goblin, Gladecover Scout]}
    - resolve_all
    - {expect: {Soulflayer: {has: [flying, double strike, vigilance, trample, indestructible, deathtouch, lifelink, haste, hexproof], lacks: [reach, first strike]}}}
- name: "Soulflayer: reach and first strike too"
  players:
    A: {battlefield: [4 Swamp], hand: [Soulflayer], graveyard: [Giant Spider, White Knight]}
  script:
    - {by: A, cast: Soulflayer, pay: [Giant Spider, White Knight]}
    - resolve_all
    - {expect: {Soulflayer: {has: [reach, first strike]}}}
- name: "Mutable Explorer: the land makes mana and becomes a creature"
  players:
    A: {battlefield: [3 Forest], hand: [Mutable Explorer, Sol Ring]}
  script:
    - {by: A, cast: Mutable Explorer}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Mutavault, mana: [Forest]}
    - resolve_all
    - {expect: {Mutavault: {power: 2, toughness: 2, types: [Land, Creature]}}}
    - {by: A, cast: Sol Ring, mana: [Mutavault]}
- name: "Mutated Cultist: it has no colour"
  players:
    A: {battlefield: [Mutated Cultist]}
  script:
    - {expect: {Mutated Cultist: {colors: []}}}
- name: "Wasteland Strangler: it has no colour"
  players:
    A: {battlefield: [Wasteland Strangler]}
  script:
    - {expect: {Wasteland Strangler: {colors: []}}}
- name: "Niv-Mizzet Reborn: more pairs of colours"
  players:
    A: {battlefield: [Plains, Island, Swamp, Mountain, Forest], hand: [Niv-Mizzet Reborn], library: [Supreme Verdict, Vindicate, Electrolyze, Abrupt Decay, Growth Spiral, Bloodbraid Elf, Baleful Strix, Dromoka's Command, Terminate, Boros Charm]}
  script:
    - {by: A, cast: Niv-Mizzet Reborn}
    - resolve_all
    - {expect: {A: {hand_size: 10}}}
- name: "Sundering Titan: all five types"
  players:
    A: {battlefield: [8 Wastes], hand: [Sundering Titan]}
    B: {battlefield: [Plains, Island, Swamp, Mountain, Forest]}
  script:
    - {by: A, cast: Sundering Titan}
    - resolve_all
    - {expect: {B: {battlefield: []}}}
- name: "Cataclysm: one of each of the four types stays"
  players:
    A: {battlefield: [4 Plains], hand: [Cataclysm]}
    B: {battlefield: [2 Sol Ring, 2 Grizzly Bears, 2 Glorious Anthem, 2 Island]}
  script:
    - {by: A, cast: Cataclysm}
    - resolve_all
    - {expect: {B: {battlefield: [Sol Ring, Grizzly Bears, Glorious Anthem, Island]}}}
- name: "Rhythm of the Wild: creature spells cannot be countered"
  players:
    A: {battlefield: [Rhythm of the Wild, 2 Forest], hand: [Grizzly Bears]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: battlefield}}}
- name: "Tyrant Guard: it shields creatures with counters"
  players:
    A: {battlefield: [Tyrant Guard, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant]}
  script:
    - {by: A, activate: Tyrant Guard}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [hexproof, indestructible]}, Hill Giant: {lacks: [hexproof]}}}
- name: "Frostcliff Siege: it gives trample and haste"
  players:
    A: {battlefield: [2 Island, Mountain, Grizzly Bears], hand: [Frostcliff Siege]}
  script:
    - {by: A, cast: Frostcliff Siege}
    - resolve
    - {by: A, choose: Temur}
    - {expect: {Grizzly Bears: {has: [trample, haste]}}}
- name: "Agent's Toolkit: it passes a counter on, and draws"
  players:
    A: {battlefield: [{card: Agent's Toolkit, counters: {flying: 1}}, 4 Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {has: [flying]}}}
    - {by: A, activate: Agent's Toolkit}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
- name: "Essence Channeler: it flies once you have lost life"
  players:
    A: {battlefield: [Essence Channeler, Mountain], hand: [Shock]}
  script:
    - {expect: {Essence Channeler: {lacks: [flying]}}}
    - {by: A, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {Essence Channeler: {has: [flying, vigilance]}}}
- name: "Mabel, Heir to Cragflame: other Mice are bigger"
  players:
    A: {battlefield: ["Mabel, Heir to Cragflame", Heartfire Hero]}
  script:
    - {expect: {Heartfire Hero: {power: 2, toughness: 2}, "Mabel, Heir to Cragflame": {power: 3, toughness: 3}}}
- name: "Saproling Migration: unkicked, it makes two"
  players:
    A: {battlefield: [2 Forest], hand: [Saproling Migration]}
  script:
    - {by: A, cast: Saproling Migration}
    - resolve_all
    - {expect: {A: {count: {Saproling: 2}}}}
- name: "Sunfall: the Incubator transforms"
  players:
    A: {battlefield: [7 Plains, Grizzly Bears], hand: [Sunfall]}
  script:
    - {by: A, cast: Sunfall}
    - resolve_all
    - {by: A, activate: Incubator}
    - resolve_all
    - {expect: {Incubator: {power: 1, toughness: 1}}}
- name: "Azog, Moria's Ruin: the creature is destroyed"
  players:
    A: {battlefield: [3 Swamp], hand: ["Azog, Moria's Ruin"]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Azog, Moria's Ruin"}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}}}
- name: "The Scarab God: the copy is a black 4/4"
  players:
    A: {battlefield: [The Scarab God, Island, 3 Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: The Scarab God, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {copy of Grizzly Bears: {power: 4, toughness: 4, colors: [B]}}}
- name: "The Ooze: a Mutagen gives a counter"
  players:
    A: {battlefield: [The Ooze, Grizzly Bears, Wastes]}
    B: {graveyard: [Hill Giant]}
  script:
    - {by: A, activate: The Ooze, targets: [Hill Giant]}
    - resolve_all
    - {by: A, activate: Mutagen, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}}}
- name: "Witch's Oven: the Food gains life"
  players:
    A: {battlefield: [Witch's Oven, Grizzly Bears, 2 Wastes]}
  script:
    - {by: A, activate: Witch's Oven}
    - resolve_all
    - {by: A, activate: Food}
    - resolve_all
    - {expect: {A: {life: 23}}}
- name: "Witch's Oven: both Foods gain life"
  players:
    A: {battlefield: [Witch's Oven, Craw Wurm, 4 Wastes]}
  script:
    - {by: A, activate: Witch's Oven}
    - resolve_all
    - {by: A, activate: Food}
    - resolve_all
    - {by: A, activate: Food}
    - resolve_all
    - {expect: {A: {life: 26}}}
- name: "Elspeth Tirel: she gains life for each creature"
  players:
    A: {battlefield: [Elspeth Tirel, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: Elspeth Tirel, ability: 1}
    - resolve_all
    - {expect: {A: {life: 22}}}
- name: "Karn, Scion of Urza: the Construct counts artifacts"
  players:
    A: {battlefield: ["Karn, Scion of Urza", Ornithopter]}
  script:
    - {by: A, activate: "Karn, Scion of Urza", ability: 3}
    - resolve_all
    - {expect: {Construct: {power: 2, toughness: 2}}}
- name: "What Must Be Done: what is no creature returns without counters"
  players:
    A: {battlefield: [5 Plains], hand: [What Must Be Done], graveyard: [Sol Ring]}
  script:
    - {by: A, cast: What Must Be Done, targets: [Sol Ring], modes: [2]}
    - resolve_all
    - {expect: {Sol Ring: {zone: battlefield, counters: {}}}}
- name: "What Must Be Done: a creature returns with two"
  players:
    A: {battlefield: [5 Plains], hand: [What Must Be Done], graveyard: [Ornithopter]}
  script:
    - {by: A, cast: What Must Be Done, targets: [Ornithopter], modes: [2]}
    - resolve_all
    - {expect: {Ornithopter: {counters: {+1/+1: 2}}}}
- name: "Legate Lanius, Caesar's Ace: it grows as an opponent sacrifices"
  players:
    A: {battlefield: [3 Swamp, Mountain], hand: ["Legate Lanius, Caesar's Ace"]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: "Legate Lanius, Caesar's Ace"}
    - resolve_all
    - {expect: {"Legate Lanius, Caesar's Ace": {counters: {+1/+1: 1}}}}
- name: "Edge Rover: the Lander finds a land"
  players:
    A: {battlefield: [Edge Rover, Mountain, 2 Wastes], hand: [Shock], library: [Forest]}
  script:
    - {by: A, cast: Shock, targets: [Edge Rover], mana: [Mountain]}
    - resolve_all
    - {by: A, activate: Lander}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Forest: {zone: battlefield, tapped: true}}}
- name: "Koma, Cosmos Serpent: the tapped permanent's abilities are stopped"
  players:
    A: {battlefield: ["Koma, Cosmos Serpent"]}
    B: {battlefield: [Shivan Dragon, Mountain]}
  script:
    - {until: upkeep, active: B}
    - resolve_all
    - {by: A, activate: "Koma, Cosmos Serpent", targets: [Shivan Dragon], modes: [1]}
    - resolve_all
    - {illegal: {by: B, activate: Shivan Dragon}}
- name: "Creative Technique: a card that is not cast stays in exile"
  players:
    A: {battlefield: [5 Mountain], hand: [Creative Technique], library: [Craw Wurm]}
  script:
    - {by: A, cast: Creative Technique}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {Craw Wurm: {zone: exile}}}
- name: "Liliana, Dreadhorde General: they keep an artifact, an enchantment and a planeswalker"
  players:
    A: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}]}
    B: {battlefield: [2 Sol Ring, 2 Glorious Anthem, Elspeth Tirel, "Karn, Scion of Urza"]}
  script:
    - {by: A, activate: "Liliana, Dreadhorde General", ability: 3}
    - resolve
    - {by: B, choose: Elspeth Tirel}
    - {expect: {B: {battlefield: [Sol Ring, Glorious Anthem, Elspeth Tirel]}}}
- name: "What Must Be Done: it destroys artifacts and creatures"
  players:
    A: {battlefield: [5 Plains, Sol Ring], hand: [What Must Be Done]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: What Must Be Done, modes: [1]}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
- name: "Dubious Challenge: the opponent takes one of the two, and you the other"
  players:
    A: {battlefield: [4 Forest], hand: [Dubious Challenge], library: [Grizzly Bears, Craw Wurm, Hill Giant]}
  script:
    - {by: A, cast: Dubious Challenge, targets: [B]}
    - resolve
    - {by: A, choose: [Grizzly Bears, Craw Wurm]}
    - {by: B, choose: Craw Wurm}
    - {expect: {Craw Wurm: {controller: B}, Grizzly Bears: {zone: battlefield, controller: A}, Hill Giant: {zone: library}}}
- name: "Myrkul, Lord of Bones: the token copies the card, and not what it had copied"
  players:
    A: {battlefield: ["Myrkul, Lord of Bones", Hill Giant, 4 Island, 3 Swamp], hand: [Clone, Murder]}
  script:
    - {by: A, cast: Clone, mana: [4 Island]}
    - resolve
    - {by: A, choose: Hill Giant}
    - {by: A, cast: Murder, targets: [Clone]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: false}
    - {expect: {A: {count: {Hill Giant: 1}}, Clone: {zone: exile}}}
- name: "Planar Atlas: the land that is put back stays on top"
  players:
    A: {battlefield: [2 Wastes], hand: [Planar Atlas], library: [Grizzly Bears, Island, Hill Giant, Craw Wurm, Shock]}
  script:
    - {by: A, cast: Planar Atlas}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Island}
    - {expect: {A: {library_top: [Island, Shock]}}}
- name: "Lash Out: a card that goes to the bottom still wins the clash"
  players:
    A: {battlefield: [2 Mountain], hand: [Lash Out], library: [Hill Giant]}
    B: {battlefield: [Grizzly Bears], library: [Wind Drake]}
  script:
    - {by: A, cast: Lash Out, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - {by: B, choose: false}
    - {expect: {B: {life: 17}, A: {library_bottom: [Hill Giant]}}}
- name: "Lash Out: a tie wins nothing, wherever the cards go"
  players:
    A: {battlefield: [2 Mountain], hand: [Lash Out], library: [Divination]}
    B: {battlefield: [Grizzly Bears], library: [Wind Drake]}
  script:
    - {by: A, cast: Lash Out, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: true}
    - {expect: {B: {life: 20}}}
- name: "Unexpected Request: the Equipment comes off at the end step"
  players:
    A: {battlefield: [3 Mountain, Bonesplitter], hand: [Unexpected Request]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Unexpected Request, targets: [Hill Giant]}
    - resolve
    - {by: A, choose: Bonesplitter}
    - {expect: {Bonesplitter: {attached_to: Hill Giant}}}
    - {until: end}
    - resolve_all
    - {expect: {Bonesplitter: {attached_to: null}}}
