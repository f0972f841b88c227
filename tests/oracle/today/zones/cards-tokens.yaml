- name: "Urza's Saga: it makes mana, then a Construct, then finds a cheap artifact"
  players:
    A: {hand: [Urza's Saga], battlefield: [2 Wastes], library: [Island, Island, Ornithopter, Mind Stone]}
  script:
    - {by: A, play: Urza's Saga}
    - resolve_all
    - {by: A, activate: Urza's Saga, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, activate: Urza's Saga}
    - resolve_all
    - {expect: {Construct: {power: 1, toughness: 1}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve
    - {illegal: {by: A, choose: Mind Stone}}
    - {by: A, choose: Ornithopter}
    - {expect: {Construct: {power: 2, toughness: 2}, Urza's Saga: {zone: graveyard}}}
- name: "Fable of the Mirror-Breaker: a Goblin that makes Treasure, new cards, and a hasty copy"
  players:
    A: {hand: [Fable of the Mirror-Breaker, Shock, Lightning Bolt], battlefield: [3 Mountain], library: [Island, Swamp, Forest, Plains]}
  script:
    - {by: A, cast: Fable of the Mirror-Breaker}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: [Shock, Lightning Bolt]}
    - {expect: {A: {hand: [Island, Swamp, Forest]}}}
    - {by: A, attack: [Shaman]}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Fable of the Mirror-Breaker: {name: Reflection of Kiki-Jiki}}}
- name: "Fable of the Mirror-Breaker: its back copies a creature for a turn"
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: Fable of the Mirror-Breaker, counters: {lore: 2}}, Grizzly Bears, Mountain]}
  script:
    - {until: main1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Fable of the Mirror-Breaker, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 2}}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1}}}}
- name: "Dalkovan Encampment: two Warriors join the attack and go at the end step"
  players:
    A: {battlefield: [Dalkovan Encampment, Grizzly Bears, 3 Plains]}
  script:
    - {by: A, activate: Dalkovan Encampment}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {Warrior: {tapped: true, attacking: true}}}
    - {until: main2}
    - {expect: {B: {life: 16}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Warrior: 0}}}}
- name: "Weapons Manufacturing: Munitions deal damage as they leave"
  players:
    A: {battlefield: [Weapons Manufacturing, 2 Forest], hand: [Ornithopter, Naturalize]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {count: {Munitions: 1}}}}
    - {by: A, cast: Naturalize, targets: [Munitions]}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 18}}}
- name: "Monstrous Rage: a second Role replaces the first"
  players:
    A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [2 Monstrous Rage]}
  script:
    - {by: A, cast: Monstrous Rage, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, toughness: 3, has: [trample]}}}
    - {by: A, cast: Monstrous Rage, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {count: {Monster: 1}}, Grizzly Bears: {power: 7, toughness: 3}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}}}
- name: "Royal Treatment: hexproof for the turn, and ward afterwards"
  players:
    A: {battlefield: [Grizzly Bears, Forest], hand: [Royal Treatment]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Royal Treatment, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [hexproof]}}}
    - {until: main1, active: B}
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, damage: 0}}}
- name: "Twisted Fealty: it borrows a creature, and the Role drains as it dies"
  players:
    A: {battlefield: [3 Mountain, 3 Swamp], hand: [Twisted Fealty, Murder]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Twisted Fealty, targets: [Grizzly Bears, Grizzly Bears], mana: [3 Mountain]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A, tapped: false, has: [haste], power: 3, toughness: 3}}}
    - {by: A, cast: Murder, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 19}}}
- name: "Cursed Courtier: its Role makes it small"
  players:
    A: {battlefield: [3 Plains], hand: [Cursed Courtier]}
  script:
    - {by: A, cast: Cursed Courtier}
    - resolve_all
    - {expect: {Cursed Courtier: {power: 1, toughness: 1}}}
- name: "Embereth Veteran: a Young Hero grows until its toughness is 4"
  players:
    A: {battlefield: [Embereth Veteran, Hill Giant, Mountain]}
  script:
    - {by: A, activate: Embereth Veteran, targets: [Hill Giant]}
    - resolve_all
    - {by: A, attack: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {power: 4, toughness: 4}}}
    - {until: main1, active: B}
    - {by: A, attack: [Hill Giant]}
    - {expect: {stack: 0}}
- name: "The Ooze: a Mutagen for a card, and one for each counter"
  players:
    A: {battlefield: [The Ooze, {card: Grizzly Bears, counters: {+1/+1: 2}}, 3 Swamp], hand: [Murder]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, activate: The Ooze, targets: [Shock]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, A: {count: {Mutagen: 1}}}}
    - {by: A, cast: Murder, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {count: {Mutagen: 3}}}}
- name: "Michelangelo, Weirdness to 11: its Mutagen gives one more counter"
  players:
    A: {battlefield: [3 Forest], hand: ["Michelangelo, Weirdness to 11"]}
  script:
    - {by: A, cast: "Michelangelo, Weirdness to 11"}
    - resolve_all
    - {by: A, activate: Mutagen, targets: ["Michelangelo, Weirdness to 11"]}
    - resolve_all
    - {expect: {"Michelangelo, Weirdness to 11": {counters: {+1/+1: 2}}}}
- name: "Koma, World-Eater: it makes four Coils when it connects"
  players:
    A: {battlefield: ["Koma, World-Eater"]}
  script:
    - {by: A, attack: ["Koma, World-Eater"]}
    - {until: main2}
    - {expect: {A: {count: {Koma's Coil: 4}}, Koma's Coil: {power: 3, toughness: 3, colors: [U]}}}
- name: "Koma, Cosmos Serpent: Coils come each upkeep and pay for either mode"
  players:
    A: {battlefield: ["Koma, Cosmos Serpent"]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {until: upkeep, active: B}
    - resolve_all
    - {by: A, activate: "Koma, Cosmos Serpent", targets: [Llanowar Elves], modes: [1]}
    - resolve_all
    - {expect: {Llanowar Elves: {tapped: true}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, activate: "Koma, Cosmos Serpent", modes: [2]}
    - resolve_all
    - {expect: {"Koma, Cosmos Serpent": {has: [indestructible]}}}
- name: "Witch's Oven: a tough creature makes two Foods"
  players:
    A: {battlefield: [2 Witch's Oven, Grizzly Bears, Craw Wurm]}
  script:
    - {by: A, activate: Witch's Oven, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {count: {Food: 1}}}}
    - {by: A, activate: Witch's Oven, pay: [Craw Wurm]}
    - resolve_all
    - {expect: {A: {count: {Food: 3}}}}
- name: "Tolsimir, Friend to Wolves: Voja is legendary, gains life and fights"
  players:
    A: {battlefield: [4 Forest, Plains], hand: ["Tolsimir, Friend to Wolves"]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: "Tolsimir, Friend to Wolves"}
    - resolve
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {A: {life: 23}, Grizzly Bears: {zone: graveyard}, "Voja, Friend to Elves": {damage: 2, types: [Legendary, Creature]}}}
- name: "Dauntless Scrapbot: it empties their graveyard, and its Lander finds a land"
  players:
    A: {battlefield: [5 Wastes], hand: [Dauntless Scrapbot], graveyard: [Shock], library: [Forest]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Dauntless Scrapbot}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Shock: {zone: graveyard}}}
    - {by: A, activate: Lander}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Forest: {tapped: true}}}
- name: "Geist of Saint Traft: the Angel may attack a planeswalker, and is exiled after combat"
  players:
    A: {battlefield: [Geist of Saint Traft]}
    B: {battlefield: [{card: Jace Beleren, counters: {loyalty: 5}}]}
  script:
    - {by: A, attack: {Geist of Saint Traft: B}}
    - resolve
    - {by: A, choose: Jace Beleren}
    - {until: main2}
    - {expect: {B: {life: 18}, Jace Beleren: {counters: {loyalty: 1}}, A: {count: {Angel: 0}}}}
- name: "Castle Doom: an artifact becomes a Doombot"
  players:
    A: {battlefield: [Castle Doom, Ornithopter, 3 Wastes]}
  script:
    - {by: A, activate: Castle Doom, pay: [Ornithopter]}
    - resolve_all
    - {expect: {Doombot: {power: 3, toughness: 3, types: [Artifact, Creature]}}}
- name: "Doctor Doom: two Doombots make him indestructible, and he draws at a price"
  players:
    A: {battlefield: [6 Swamp], hand: [Doctor Doom]}
  script:
    - {by: A, cast: Doctor Doom}
    - resolve_all
    - {expect: {A: {count: {Doombot: 2}}, Doctor Doom: {has: [indestructible]}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 19, hand_size: 1}}}
- name: "Lazotep Quarry: the copy is a 4/4 black Zombie"
  players:
    A: {battlefield: [Lazotep Quarry, 5 Wastes], graveyard: [Wind Drake]}
  script:
    - {by: A, activate: Lazotep Quarry, targets: [Wind Drake], x: 3, pay: [Lazotep Quarry]}
    - resolve_all
    - {expect: {A: {exile: [Wind Drake]}, Wind Drake: {zone: battlefield, power: 4, toughness: 4, colors: [B], subtypes: [Zombie], has: [flying]}}}
- name: "The Scarab God: it copies a card, drains for the Zombie and comes back"
  players:
    A: {battlefield: [The Scarab God, Island, 6 Swamp], hand: [Murder], library: [Forest]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: The Scarab God, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [Grizzly Bears]}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: [Forest]}
    - {expect: {B: {life: 19}, A: {library_bottom: [Forest]}}}
    - {by: A, cast: Murder, targets: [The Scarab God]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {The Scarab God: {zone: hand}}}
- name: "Polukranos Reborn: its back leaves two different Hydras"
  players:
    A: {battlefield: [Polukranos Reborn, 7 Plains, 3 Swamp], hand: [Murder]}
  script:
    - {by: A, activate: Polukranos Reborn, mana: [7 Plains]}
    - resolve_all
    - {by: A, cast: Murder, targets: [Polukranos Reborn]}
    - resolve_all
    - {expect: {A: {count: {Hydra: 2}}}}
- name: "Mascot Exhibition: three different tokens"
  players:
    A: {battlefield: [7 Wastes], hand: [Mascot Exhibition]}
  script:
    - {by: A, cast: Mascot Exhibition}
    - resolve_all
    - {expect: {Inkling: {power: 2, toughness: 1, has: [flying]}, Spirit: {power: 3, toughness: 2}, Elemental: {power: 4, toughness: 4}}}
- name: "Azog, Moria's Ruin: the victim's controller amasses"
  players:
    A: {battlefield: [3 Swamp], hand: ["Azog, Moria's Ruin"]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Azog, Moria's Ruin"}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Army: {controller: B, power: 3, toughness: 3, subtypes: [Goblin, Army]}, A: {hand_size: 0}}}
- name: "Azog, Moria's Ruin: your own creature draws a card, and the Army takes a new type"
  players:
    A: {battlefield: [4 Swamp, 2 Island, Hill Giant], hand: ["Azog, Moria's Ruin", Lazotep Plating]}
  script:
    - {by: A, cast: Lazotep Plating}
    - resolve_all
    - {by: A, cast: "Azog, Moria's Ruin"}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Army: {power: 4, toughness: 4, subtypes: [Zombie, Goblin, Army]}, A: {hand_size: 1, count: {Army: 1}}}}
- name: "Chrome Host Seedshark: the Incubator transforms with its counters"
  players:
    A: {battlefield: [Chrome Host Seedshark, 5 Island], hand: [Divination]}
  script:
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {Incubator: {types: [Artifact], counters: {+1/+1: 3}}}}
    - {by: A, activate: Incubator}
    - resolve_all
    - {expect: {Incubator: {types: [Artifact, Creature], power: 3, toughness: 3}}}
- name: "Sunfall: a counter for each creature, tokens too"
  players:
    A: {battlefield: [5 Plains, Grizzly Bears], hand: [Sunfall]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Sunfall}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, Incubator: {counters: {+1/+1: 2}}}}
- name: "Dusyut Earthcarver: it endures with counters or a Spirit"
  players:
    A: {battlefield: [12 Forest], hand: [{card: Dusyut Earthcarver, as: one}, {card: Dusyut Earthcarver, as: two}]}
  script:
    - {by: A, cast: one}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {one: {counters: {+1/+1: 3}}}}
    - {by: A, cast: two}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {two: {counters: {}}, Spirit: {power: 3, toughness: 3}}}
- name: "Kavaron Harrier: a Robot attacks with it for one combat"
  players:
    A: {battlefield: [Kavaron Harrier, 2 Wastes]}
  script:
    - {by: A, attack: [Kavaron Harrier]}
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - {expect: {B: {life: 16}, A: {count: {Robot: 0}}}}
- name: "The Jolly Balloon Man: the copy is a red flying 1/1 as well"
  players:
    A: {battlefield: [The Jolly Balloon Man, {card: Craw Wurm, as: real, sick: true}, Wastes]}
  script:
    - {by: A, activate: The Jolly Balloon Man, targets: [real]}
    - resolve_all
    - {by: A, attack: [Craw Wurm]}
    - {until: main2}
    - {expect: {B: {life: 19}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Craw Wurm: 1}}}}
- name: "Kiki-Jiki, Mirror Breaker: the copy attacks at once and is sacrificed"
  players:
    A: {battlefield: ["Kiki-Jiki, Mirror Breaker", {card: Grizzly Bears, sick: true}]}
  script:
    - {by: A, activate: "Kiki-Jiki, Mirror Breaker", targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 18}, A: {count: {Grizzly Bears: 1}}}}
- name: "Splinter Twin: the enchanted creature copies itself for a turn"
  players:
    A: {battlefield: [{card: Grizzly Bears, as: real}, {card: Splinter Twin, attached_to: real}]}
  script:
    - {by: A, activate: real}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 18}, A: {count: {Grizzly Bears: 1}}}}
- name: "Littjara Mirrorlake: the copy has a counter"
  players:
    A: {battlefield: [Littjara Mirrorlake, Grizzly Bears, 4 Forest, Island]}
  script:
    - {by: A, activate: Littjara Mirrorlake, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, attack: [2 Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 15}}}
- name: "Urza, Prince of Kroog: the copy is a 1/1 Soldier"
  players:
    A: {battlefield: ["Urza, Prince of Kroog", Mind Stone, 6 Wastes]}
  script:
    - {by: A, activate: "Urza, Prince of Kroog", targets: [Mind Stone], mana: [6 Wastes]}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, attack: [Mind Stone]}
    - {until: main2}
    - {expect: {B: {life: 17}}}
- name: "Devastating Onslaught: X hasty copies for a turn"
  players:
    A: {battlefield: [5 Mountain, {card: Grizzly Bears, sick: true}], hand: [Devastating Onslaught]}
  script:
    - {by: A, cast: Devastating Onslaught, targets: [Grizzly Bears], x: 2}
    - resolve_all
    - {by: A, attack: [2 Grizzly Bears]}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 16}, A: {count: {Grizzly Bears: 1}}}}
- name: "Dáin Ironfoot: the Axe goes on a creature, which strikes twice"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears], hand: [Dáin Ironfoot]}
  script:
    - {by: A, cast: Dáin Ironfoot}
    - resolve
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}}}
    - {until: main1, active: B}
    - {by: A, attack: [Dáin Ironfoot, Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [double strike]}}}
- name: "Mabel, Heir to Cragflame: Cragflame can be equipped"
  players:
    A: {battlefield: [3 Mountain, 2 Plains], hand: ["Mabel, Heir to Cragflame"]}
  script:
    - {by: A, cast: "Mabel, Heir to Cragflame"}
    - resolve_all
    - {by: A, activate: Cragflame, ability: equip, targets: ["Mabel, Heir to Cragflame"]}
    - resolve_all
    - {expect: {"Mabel, Heir to Cragflame": {power: 4, toughness: 4, has: [vigilance, trample, haste]}}}
- name: "Iron Hills Blacksmith: its Axe can be equipped"
  players:
    A: {battlefield: [4 Plains], hand: [Iron Hills Blacksmith]}
  script:
    - {by: A, cast: Iron Hills Blacksmith}
    - resolve_all
    - {by: A, activate: Axe, ability: equip, targets: [Iron Hills Blacksmith]}
    - resolve_all
    - {expect: {Iron Hills Blacksmith: {power: 2, toughness: 1}}}
- name: "The Coming of Galactus: it destroys, drains and ends with a legend"
  players:
    A: {battlefield: [4 Swamp, Forest], hand: [The Coming of Galactus]}
    B: {battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: The Coming of Galactus}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {B: {life: 16}, Galactus: {power: 16, toughness: 16}}}
    - {until: main1, active: B}
    - {by: A, attack: [Galactus]}
    - {by: A, choose: Island}
    - resolve_all
    - {expect: {Island: {zone: graveyard}}}
- name: "Bonny Pall, Clearcutter: Beau counts lands, and attacking brings one more"
  players:
    A: {battlefield: [4 Forest, 2 Island, Grizzly Bears], hand: ["Bonny Pall, Clearcutter"], graveyard: [Swamp], library: [Shock]}
  script:
    - {by: A, cast: "Bonny Pall, Clearcutter"}
    - resolve_all
    - {expect: {Beau: {power: 6, toughness: 6}}}
    - {by: A, attack: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Swamp}
    - {expect: {Beau: {power: 7, toughness: 7}, A: {hand: [Shock]}}}
- name: "Kiora, the Rising Tide: she loots, and with threshold makes a Scion"
  players:
    A: {battlefield: [3 Island], hand: ["Kiora, the Rising Tide"], graveyard: [5 Shock]}
  script:
    - {by: A, cast: "Kiora, the Rising Tide"}
    - resolve_all
    - {expect: {A: {graveyard_size: 7}}}
    - {until: main1, active: B}
    - {by: A, attack: ["Kiora, the Rising Tide"]}
    - resolve
    - {by: A, choose: true}
    - {expect: {Scion of the Deep: {power: 8, toughness: 8}}}
- name: "Ajani, Strength of the Pride: his Pridemate grows with his life gain"
  players:
    A: {battlefield: ["Ajani, Strength of the Pride"]}
  script:
    - {by: A, activate: "Ajani, Strength of the Pride", ability: 2}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Ajani, Strength of the Pride", ability: 1}
    - resolve_all
    - {expect: {A: {life: 22}, Ajani's Pridemate: {power: 3, toughness: 3}}}
- name: "Ajani, Strength of the Pride: with enough life he exiles their side"
  players:
    A: {battlefield: ["Ajani, Strength of the Pride", Grizzly Bears], life: 35}
    B: {battlefield: [Hill Giant, Mind Stone]}
  script:
    - {by: A, activate: "Ajani, Strength of the Pride", ability: 3}
    - resolve_all
    - {expect: {"Ajani, Strength of the Pride": {zone: exile}, B: {exile: [Hill Giant, Mind Stone]}, Grizzly Bears: {zone: battlefield}}}
- name: "Urabrask's Forge: the token's power is the number of counters"
  players:
    A: {battlefield: [{card: Urabrask's Forge, counters: {oil: 2}}]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {expect: {Horror: {power: 3, toughness: 1}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Horror: 0}}}}
- name: "Tireless Provisioner: a Food or a Treasure"
  players:
    A: {battlefield: [Tireless Provisioner], hand: [Forest]}
  script:
    - {by: A, play: Forest}
    - resolve
    - {by: A, choose: 2}
    - {expect: {A: {count: {Treasure: 1, Food: 0}}}}
- name: "Saproling Migration: kicked, it makes four of the same"
  players:
    A: {battlefield: [6 Forest], hand: [Saproling Migration]}
  script:
    - {by: A, cast: Saproling Migration, with: [kicker]}
    - resolve_all
    - {expect: {A: {count: {Saproling: 4}}}}
- name: "Wavesifter: it investigates twice"
  players:
    A: {battlefield: [4 Forest, Island], hand: [Wavesifter]}
  script:
    - {by: A, cast: Wavesifter}
    - resolve_all
    - {expect: {A: {count: {Clue: 2}}}}
- name: "Boomer Scrapper: its Junk lets you play the top card"
  players:
    A: {battlefield: [Swamp, 2 Mountain], hand: [Boomer Scrapper], library: [Forest]}
  script:
    - {by: A, cast: Boomer Scrapper}
    - resolve_all
    - {by: A, activate: Junk}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {A: {life: 19}, Boomer Scrapper: {counters: {+1/+1: 1}}, Forest: {zone: battlefield}}}
