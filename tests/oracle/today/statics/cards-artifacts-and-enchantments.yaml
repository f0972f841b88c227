- name: "Awaken the Honored Dead: destroys, and then mills"
  players:
    A: {hand: [Awaken the Honored Dead], battlefield: [Swamp, Forest, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Awaken the Honored Dead}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}}
    - {until: main1, active: A}
    - resolve
    - expect: {A: {graveyard_size: 3}}
- name: "Codex Shredder: mills, or returns a card"
  players:
    A: {battlefield: [2 Codex Shredder, 5 Wastes], graveyard: [Opt]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, activate: Codex Shredder, ability: 1, targets: [B]}
    - resolve
    - {by: A, activate: Codex Shredder, ability: 2, targets: [Opt]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}, A: {hand: [Opt], graveyard: [Codex Shredder]}}
- name: "Copy Artifact: is an enchantment too"
  players:
    A: {hand: [Copy Artifact], battlefield: [Island, Wastes]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Copy Artifact}
    - resolve
    - {by: A, choose: Ornithopter}
    - expect: {Copy Artifact: {types: [Artifact, Creature, Enchantment], power: 0, toughness: 2, has: [flying]}}
- name: "Dredger's Insight: taking a milled creature gains a life"
  players:
    A: {hand: [Dredger's Insight], library: [Grizzly Bears, Opt, Shock, Swamp], battlefield: [Forest, Wastes]}
  script:
    - {by: A, cast: Dredger's Insight}
    - resolve_all
    - illegal: {by: A, choose: Opt}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - expect: {A: {life: 21, hand: [Grizzly Bears], graveyard: [Opt, Shock, Swamp]}}
- name: "Dwarven Mattock: attaches to a Dwarf, and gives size and ward"
  players:
    A: {hand: [Dwarven Mattock], battlefield: [Dwarven Trader, Grizzly Bears, 5 Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Dwarven Mattock}
    - resolve_all
    - expect: {Dwarven Trader: {power: 3, toughness: 3}}
    - {by: A, activate: Dwarven Mattock, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 4, toughness: 4, damage: 0}}
- name: "Elspeth, Storm Slayer: her Soldiers are doubled"
  players:
    A: {battlefield: ["Elspeth, Storm Slayer"]}
  script:
    - {by: A, activate: "Elspeth, Storm Slayer", ability: 1}
    - resolve
    - expect: {A: {count: {Soldier: 2}}, "Elspeth, Storm Slayer": {counters: {loyalty: 6}}}
- name: "Elspeth, Storm Slayer: flying lasts until your next turn"
  players:
    A: {battlefield: ["Elspeth, Storm Slayer", Grizzly Bears]}
  script:
    - {by: A, activate: "Elspeth, Storm Slayer", ability: 2}
    - resolve
    - {until: main1, active: B}
    - expect: {Grizzly Bears: {counters: {+1/+1: 1}, has: [flying]}}
    - {until: upkeep, active: A}
    - expect: {Grizzly Bears: {lacks: [flying]}}
- name: "Elspeth, Storm Slayer: destroys a costly creature"
  players:
    A: {battlefield: ["Elspeth, Storm Slayer"]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - illegal: {by: A, activate: "Elspeth, Storm Slayer", ability: 3, targets: [Grizzly Bears]}
    - {by: A, activate: "Elspeth, Storm Slayer", ability: 3, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {zone: graveyard}}
- name: "Ensnaring Bridge: counts its controller's hand"
  players:
    A: {hand: [3 Opt], battlefield: [Grizzly Bears, Hill Giant]}
    B: {hand: [2 Shock], battlefield: [Ensnaring Bridge]}
  script:
    - illegal: {by: A, attack: [Hill Giant]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 18}}
- name: "Exploration: allows a second land, but no third"
  players:
    A: {hand: [3 Forest], battlefield: [Exploration]}
  script:
    - {by: A, play: Forest}
    - {by: A, play: Forest}
    - illegal: {by: A, play: Forest}
    - expect: {A: {hand_size: 1}}
- name: "Goblin Bombardment: a creature for 1 damage"
  players:
    A: {battlefield: [Goblin Bombardment, Grizzly Bears]}
  script:
    - {by: A, activate: Goblin Bombardment, targets: [B]}
    - resolve
    - expect: {B: {life: 19}, Grizzly Bears: {zone: graveyard}}
- name: "Grim Bauble: shrinks a creature, and later surveils"
  players:
    A: {hand: [Grim Bauble], library: [Opt, Shock], battlefield: [2 Swamp, 2 Wastes]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Grim Bauble}
    - resolve_all
    - expect: {Hill Giant: {power: 1, toughness: 1}}
    - {by: A, activate: Grim Bauble}
    - resolve
    - {by: A, choose: [Opt]}
    - expect: {A: {graveyard: [Grim Bauble, Opt], library_top: [Shock]}}
- name: "Kaito, Cunning Infiltrator: an unblockable attacker adds loyalty"
  players:
    A: {hand: [Shock], battlefield: ["Kaito, Cunning Infiltrator", Grizzly Bears], library: [Opt]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "Kaito, Cunning Infiltrator", ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Hill Giant: Grizzly Bears}}
    - {until: damage}
    - resolve_all
    - expect: {"Kaito, Cunning Infiltrator": {counters: {loyalty: 5}}, A: {hand: [Opt]}}
- name: "Kaito, Cunning Infiltrator: makes a Ninja"
  players:
    A: {battlefield: ["Kaito, Cunning Infiltrator"]}
  script:
    - {by: A, activate: "Kaito, Cunning Infiltrator", ability: 2}
    - resolve
    - expect: {Ninja: {power: 2, toughness: 1, colors: [U]}}
- name: "Kaito, Cunning Infiltrator: the emblem makes a Ninja for anyone's spell"
  players:
    A: {battlefield: [{card: "Kaito, Cunning Infiltrator", counters: {loyalty: 9}}]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: "Kaito, Cunning Infiltrator", ability: 3}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - expect: {A: {count: {Ninja: 1}}}
- name: "Lavaspur Boots: gives power, haste and ward"
  players:
    A: {battlefield: [Lavaspur Boots, Grizzly Bears, Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Lavaspur Boots, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield, power: 3, toughness: 2, has: [haste]}}
- name: "Leyline Axe: begins on the battlefield"
  start: {step: opening}
  players:
    A: {hand: [Leyline Axe]}
  script:
    - {by: A, choose: true}
    - expect: {Leyline Axe: {zone: battlefield}}
- name: "Leyline Axe: gives size, double strike and trample"
  players:
    A: {battlefield: [Leyline Axe, Grizzly Bears, 3 Wastes]}
  script:
    - {by: A, activate: Leyline Axe, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, toughness: 3, has: [double strike, trample]}}
- name: "Leyline of the Guildpact: begins on the battlefield"
  start: {step: opening}
  players:
    A: {hand: [Leyline of the Guildpact]}
  script:
    - {by: A, choose: true}
    - expect: {Leyline of the Guildpact: {zone: battlefield}}
- name: "Leyline of the Guildpact: gives every colour and every basic land type"
  players:
    A: {battlefield: [Leyline of the Guildpact, Grizzly Bears, Forest]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Forest, ability: mana, makes: U}
    - expect: {Grizzly Bears: {colors: [W, U, B, R, G]}, Forest: {colors: [], subtypes: [Plains, Island, Swamp, Mountain, Forest]}, Hill Giant: {colors: [R]}}
- name: "Liquimetal Coating: makes a land an artifact for the turn"
  players:
    A: {battlefield: [Liquimetal Coating]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, activate: Liquimetal Coating, targets: [Forest]}
    - resolve
    - expect: {Forest: {types: [Artifact, Land]}}
    - {until: upkeep}
    - expect: {Forest: {types: [Land]}}
- name: "Mask of Immolation: its wearers can be thrown"
  players:
    A: {hand: [Mask of Immolation], battlefield: [Grizzly Bears, Mountain, 3 Wastes]}
  script:
    - {by: A, cast: Mask of Immolation}
    - resolve_all
    - {by: A, activate: Elemental, targets: [B]}
    - resolve
    - {by: A, activate: Mask of Immolation, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Grizzly Bears, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, Grizzly Bears: {zone: graveyard}, Mask of Immolation: {zone: battlefield}}
- name: "Meteor Sword: destroys a permanent, and gives +3/+3"
  players:
    A: {hand: [Meteor Sword], battlefield: [Grizzly Bears, 10 Wastes]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Meteor Sword}
    - resolve
    - {by: A, choose: Forest}
    - resolve
    - {by: A, activate: Meteor Sword, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - expect: {Forest: {zone: graveyard}, Grizzly Bears: {power: 5, toughness: 5}}
- name: "Portable Hole: exiles until it leaves"
  players:
    A: {hand: [Portable Hole], battlefield: [Plains]}
    B: {hand: [Shatter], battlefield: [Grizzly Bears, Hill Giant, Mountain, Wastes]}
  script:
    - {by: A, cast: Portable Hole}
    - resolve_all
    - expect: {Grizzly Bears: {zone: exile}}
    - {by: B, cast: Shatter, targets: [Portable Hole]}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}}
- name: "Pre-War Formalwear: returns a creature to wear it"
  players:
    A: {hand: [Pre-War Formalwear], battlefield: [Hill Giant, Plains, 5 Wastes], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Pre-War Formalwear}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield, power: 4, toughness: 4, has: [vigilance]}}
    - {by: A, activate: Pre-War Formalwear, ability: equip, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {power: 5, toughness: 5}}
- name: "Ratchet Bomb: destroys by its number of counters"
  players:
    A: {battlefield: [Ratchet Bomb]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears, Ornithopter]}
  script:
    - {by: A, activate: Ratchet Bomb, ability: 1}
    - resolve
    - {until: upkeep, active: A}
    - {by: A, activate: Ratchet Bomb, ability: 2}
    - resolve
    - expect: {B: {graveyard: [Llanowar Elves]}}
- name: "Repurposing Bay: finds an artifact that costs one more"
  players:
    A: {battlefield: [Repurposing Bay, Ornithopter, 2 Wastes], library: [Mind Stone, Bonesplitter]}
  script:
    - {by: A, activate: Repurposing Bay}
    - resolve
    - illegal: {by: A, choose: Mind Stone}
    - {by: A, choose: Bonesplitter}
    - expect: {Bonesplitter: {zone: battlefield}, Ornithopter: {zone: graveyard}}
- name: "Roiling Dragonstorm: loots, and returns for a Dragon"
  players:
    A: {hand: [Roiling Dragonstorm, Shivan Dragon], library: [Opt, Shock], battlefield: [Island, 2 Mountain, 5 Wastes]}
  script:
    - {by: A, cast: Roiling Dragonstorm, mana: [Island, Wastes]}
    - resolve_all
    - {by: A, choose: Opt}
    - {by: A, cast: Shivan Dragon}
    - resolve_all
    - expect: {A: {hand: [Shock, Roiling Dragonstorm], graveyard: [Opt]}}
- name: "Ruby Medallion: only red spells are cheaper"
  players:
    A: {hand: [Lightning Strike, Grizzly Bears], battlefield: [Ruby Medallion, Mountain, Forest]}
  script:
    - {by: A, cast: Lightning Strike, targets: [B], mana: [Mountain]}
    - resolve
    - illegal: {by: A, cast: Grizzly Bears}
    - expect: {B: {life: 17}}
- name: "Seal of Fire: is sacrificed for 2 damage"
  players:
    A: {battlefield: [Seal of Fire]}
  script:
    - {by: A, activate: Seal of Fire, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, Seal of Fire: {zone: graveyard}}
- name: "Serenity: destroys itself with the rest"
  players:
    A: {battlefield: [Serenity, Grizzly Bears]}
    B: {battlefield: [Ornithopter, Glorious Anthem]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - expect: {Serenity: {zone: graveyard}, B: {battlefield: []}, Grizzly Bears: {zone: battlefield}}
- name: "Shadowspear: arms a creature, and strips the opponent's"
  players:
    A: {battlefield: [Shadowspear, Grizzly Bears, 3 Wastes]}
    B: {battlefield: [Darksteel Myr, Gladecover Scout]}
  script:
    - {by: A, activate: Shadowspear, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Shadowspear, ability: 1}
    - resolve
    - expect: {Grizzly Bears: {power: 3, toughness: 3, has: [trample, lifelink]}, Darksteel Myr: {lacks: [indestructible]}, Gladecover Scout: {lacks: [hexproof]}}
- name: "Shapers' Sanctuary: draws when an opponent targets your creature"
  players:
    A: {battlefield: [Shapers' Sanctuary, Hill Giant]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Hill Giant]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand_size: 1}}
- name: "Shuko: equips for nothing"
  players:
    A: {battlefield: [Shuko, Grizzly Bears]}
  script:
    - {by: A, activate: Shuko, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, toughness: 2}}
- name: "Talisman of Creativity: only its coloured mana hurts"
  players:
    A: {battlefield: [2 Talisman of Creativity]}
  script:
    - {by: A, activate: Talisman of Creativity, ability: mana, makes: C}
    - {by: A, activate: Talisman of Creativity, ability: mana, makes: U}
    - expect: {A: {mana: 2, life: 19}}
- name: "Talisman of Impulse: only its coloured mana hurts"
  players:
    A: {battlefield: [2 Talisman of Impulse]}
  script:
    - {by: A, activate: Talisman of Impulse, ability: mana, makes: C}
    - {by: A, activate: Talisman of Impulse, ability: mana, makes: G}
    - expect: {A: {mana: 2, life: 19}}
- name: "Teferi, Hero of Dominaria: draws, and untaps two lands at the end step"
  players:
    A: {battlefield: ["Teferi, Hero of Dominaria", {card: Island, tapped: true}, {card: Plains, tapped: true}]}
  script:
    - {by: A, activate: "Teferi, Hero of Dominaria", ability: 1}
    - resolve
    - {until: end}
    - resolve
    - {by: A, choose: [Island, Plains]}
    - expect: {A: {hand_size: 1}, Island: {tapped: false}, Plains: {tapped: false}}
- name: "Teferi, Hero of Dominaria: puts a permanent third from the top"
  players:
    A: {battlefield: ["Teferi, Hero of Dominaria"]}
    B: {battlefield: [Grizzly Bears], library: [Opt, Shock]}
  script:
    - {by: A, activate: "Teferi, Hero of Dominaria", ability: 2, targets: [Grizzly Bears]}
    - resolve
    - expect: {B: {library_top: [Opt, Shock, Grizzly Bears]}}
- name: "Teferi, Hero of Dominaria: the emblem exiles for each draw"
  players:
    A: {hand: [Quick Study], battlefield: [{card: "Teferi, Hero of Dominaria", counters: {loyalty: 8}}, Island, 2 Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Teferi, Hero of Dominaria", ability: 3}
    - resolve
    - {by: A, cast: Quick Study}
    - resolve_all
    - expect: {Grizzly Bears: {zone: exile}}
- name: "The Fire Crystal: red spells are cheaper, and creatures have haste"
  players:
    A: {hand: [Hill Giant], battlefield: [The Fire Crystal, Mountain, 2 Wastes]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve
    - expect: {Hill Giant: {zone: battlefield, has: [haste]}}
- name: "The Fire Crystal: copies a creature for the turn"
  players:
    A: {battlefield: [The Fire Crystal, Grizzly Bears, 2 Mountain, 4 Wastes]}
  script:
    - {by: A, activate: The Fire Crystal, targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {count: {Grizzly Bears: 2}}}
    - {until: end}
    - resolve_all
    - expect: {A: {count: {Grizzly Bears: 1}, graveyard: []}}
- name: "Threads of Disloyalty: takes a cheap creature"
  players:
    A: {hand: [Threads of Disloyalty], battlefield: [2 Island, Wastes]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - illegal: {by: A, cast: Threads of Disloyalty, targets: [Hill Giant]}
    - {by: A, cast: Threads of Disloyalty, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {controller: A}}
- name: "Thundering Broodwagon: destroys as it enters, and is crewed"
  players:
    A: {hand: [Thundering Broodwagon], battlefield: [Hill Giant, 2 Swamp, 2 Forest, 2 Wastes]}
    B: {battlefield: [Wind Drake, Serra Angel]}
  script:
    - {by: A, cast: Thundering Broodwagon}
    - resolve_all
    - {by: A, activate: Thundering Broodwagon, ability: crew, pay: [Hill Giant]}
    - resolve
    - expect: {Wind Drake: {zone: graveyard}, Thundering Broodwagon: {types: [Artifact, Creature], has: [menace, reach]}}
- name: "Thundering Broodwagon: cycles"
  players:
    A: {hand: [Thundering Broodwagon], library: [Opt], battlefield: [2 Wastes]}
  script:
    - {by: A, activate: Thundering Broodwagon, ability: cycling}
    - resolve
    - expect: {A: {hand: [Opt]}}
- name: "Voyager Glidecar: scries, and flies with three creatures"
  players:
    A: {hand: [Voyager Glidecar], battlefield: [3 Grizzly Bears, Plains], library: [Opt]}
  script:
    - {by: A, cast: Voyager Glidecar}
    - resolve_all
    - {by: A, choose: [Opt]}
    - {by: A, activate: Voyager Glidecar, ability: 1}
    - resolve
    - expect: {Voyager Glidecar: {types: [Artifact, Creature], power: 3, toughness: 4, has: [flying]}, A: {library_bottom: [Opt]}}
- name: "Voyager Glidecar: is crewed by one"
  players:
    A: {battlefield: [Voyager Glidecar, Llanowar Elves]}
  script:
    - {by: A, activate: Voyager Glidecar, ability: crew}
    - resolve
    - expect: {Voyager Glidecar: {types: [Artifact, Creature], lacks: [flying]}}
