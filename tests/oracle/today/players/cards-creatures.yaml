- name: "Accursed Marauder: each player loses a creature"
  players:
    A: {hand: [Accursed Marauder], battlefield: [2 Swamp, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Accursed Marauder}
    - resolve_all
    - {by: A, choose: Accursed Marauder}
    - {expect: {A: {graveyard: [Accursed Marauder]}, B: {graveyard: [Hill Giant]}}}

- name: "Aftermath Analyst: mills, and returns all lands tapped"
  players:
    A: {hand: [Aftermath Analyst], battlefield: [6 Forest], library: [Island, Grizzly Bears, Mountain]}
  script:
    - {by: A, cast: Aftermath Analyst}
    - resolve_all
    - {by: A, activate: Aftermath Analyst}
    - resolve
    - {expect: {Island: {tapped: true}, Mountain: {tapped: true}, A: {graveyard: [Aftermath Analyst, Grizzly Bears]}}}

- name: "Altanak, the Thrice-Called: draws when an opponent targets it, and returns a land from a hand"
  players:
    A: {hand: [{card: 'Altanak, the Thrice-Called', as: held}], battlefield: ['Altanak, the Thrice-Called', 2 Forest], graveyard: [Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: ['Altanak, the Thrice-Called']}
    - resolve_all
    - {by: A, activate: held, targets: [Island]}
    - resolve
    - {expect: {A: {hand: [Wastes]}, Island: {tapped: true}, 'Altanak, the Thrice-Called': {has: [trample]}}}

- name: "Arcbound Ravager: eats an artifact, and passes its counters on"
  players:
    A: {hand: [Arcbound Ravager], battlefield: [2 Wastes, Mind Stone, Ornithopter]}
  script:
    - {by: A, cast: Arcbound Ravager}
    - resolve
    - {by: A, activate: Arcbound Ravager, pay: [Mind Stone]}
    - resolve
    - {expect: {Arcbound Ravager: {power: 2}}}
    - {by: A, activate: Arcbound Ravager, pay: [Arcbound Ravager]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Ornithopter: {counters: {+1/+1: 2}}}}

- name: "Architects of Will: orders an opponent's top cards, or cycles"
  players:
    A: {hand: [2 Architects of Will], battlefield: [3 Island, 2 Swamp]}
    B: {library: [Grizzly Bears, Hill Giant, Shock]}
  script:
    - {by: A, cast: Architects of Will}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, order: [Shock, Grizzly Bears, Hill Giant]}
    - {by: A, activate: Architects of Will, ability: cycling}
    - resolve
    - {expect: {B: {library_top: [Shock, Grizzly Bears, Hill Giant]}, A: {hand: [Wastes]}}}

- name: "Basking Broodscale: adapts once, for a Spawn"
  players:
    A: {battlefield: [Basking Broodscale, 4 Forest]}
  script:
    - {by: A, activate: Basking Broodscale}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: Basking Broodscale}
    - resolve_all
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - {expect: {Basking Broodscale: {counters: {+1/+1: 1}, colors: []}, A: {mana: 1, count: {Spawn: 0}}}}

- name: "Beastrider Vanguard: takes a permanent card of three"
  players:
    A: {battlefield: [Beastrider Vanguard, 5 Forest], library: [Shock, Grizzly Bears, Lightning Bolt, Craw Wurm]}
  script:
    - {by: A, activate: Beastrider Vanguard}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], library_top: [Craw Wurm]}}}

- name: "Bitterbloom Bearer: with flash, a Faerie for 1 life"
  start: {active: B, step: end}
  players:
    A: {hand: [Bitterbloom Bearer], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Bitterbloom Bearer}
    - resolve
    - {until: main1, active: A}
    - {expect: {A: {life: 19, count: {Faerie: 1}}, Faerie: {has: [flying], colors: [U, B]}, Bitterbloom Bearer: {has: [flying]}}}

- name: "Blood Artist: drains for another's death, and for its own"
  players:
    A: {hand: [2 Shock], battlefield: [Blood Artist, 2 Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, cast: Shock, targets: [Blood Artist]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {A: {life: 22}, B: {life: 18}}}

- name: "Borborygmos Enraged: finds lands, and throws one"
  players:
    A: {battlefield: [Borborygmos Enraged], library: [Forest, Grizzly Bears, Mountain]}
  script:
    - {by: A, attack: [Borborygmos Enraged]}
    - {until: main2}
    - {by: A, activate: Borborygmos Enraged, targets: [B], pay: [Forest]}
    - resolve
    - {expect: {A: {hand: [Mountain], graveyard: [Grizzly Bears, Forest]}, B: {life: 10}, Borborygmos Enraged: {has: [trample]}}}

- name: "Casey Jones, Vigilante: the three cards go in the next upkeep"
  players:
    A: {hand: ['Casey Jones, Vigilante'], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: 'Casey Jones, Vigilante'}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {hand_size: 0, graveyard_size: 3}}}

- name: "Catacomb Sifter: its Scion's death gives a scry"
  players:
    A: {hand: [Catacomb Sifter], battlefield: [2 Swamp, Forest], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Catacomb Sifter}
    - resolve_all
    - {by: A, activate: Scion, ability: mana, makes: C}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {library_top: [Hill Giant], mana: 1}, Catacomb Sifter: {colors: []}}}

- name: "Chaos Defiler: with one opponent, the choice is destroyed"
  players:
    A: {hand: [Chaos Defiler, Murder], battlefield: [6 Swamp, 2 Mountain]}
    B: {battlefield: [Grizzly Bears, Mind Stone, Hill Giant, Forest]}
  script:
    - {by: A, cast: Chaos Defiler}
    - resolve_all
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Mind Stone}
    - {expect: {Chaos Defiler: {has: [trample]}}}
    - {by: A, cast: Murder, targets: [Chaos Defiler]}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - {expect: {B: {graveyard: [Mind Stone, Hill Giant]}}}

- name: "Chomping Changeling: destroys an enchantment, and is an Elf"
  players:
    A: {hand: [Chomping Changeling], battlefield: [3 Forest, Elvish Champion]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Chomping Changeling}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - resolve
    - {expect: {B: {graveyard: [Glorious Anthem]}, Chomping Changeling: {power: 2}}}

- name: "Collector Ouphe: stops artifacts, even for mana"
  players:
    A: {battlefield: [Collector Ouphe, Mind Stone, Llanowar Elves]}
  script:
    - {illegal: {by: A, activate: Mind Stone, ability: mana, makes: C}}
    - {by: A, activate: Llanowar Elves, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Craterhoof Behemoth: counts itself"
  players:
    A: {hand: [Craterhoof Behemoth], battlefield: [8 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Craterhoof Behemoth}
    - resolve_all
    - {by: A, attack: [Craterhoof Behemoth, Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 9}, Grizzly Bears: {toughness: 4, has: [trample]}}}

- name: "Devoted Druid: untaps for a counter"
  players:
    A: {battlefield: [Devoted Druid]}
  script:
    - {by: A, activate: Devoted Druid, ability: mana, makes: G}
    - {by: A, activate: Devoted Druid}
    - resolve
    - {by: A, activate: Devoted Druid, ability: mana, makes: G}
    - {expect: {A: {mana: 2}, Devoted Druid: {toughness: 1}}}

- name: "Dragon's Rage Channeler: a surveil brings delirium, and it must attack"
  players:
    A: {hand: [Shock], battlefield: [Dragon's Rage Channeler, Mountain], graveyard: [Forest, Divination], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Dragon's Rage Channeler: {power: 1}}}
    - resolve
    - {expect: {Dragon's Rage Channeler: {power: 3, toughness: 3, has: [flying]}}}
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Dread Presence: each mode, for Swamps only"
  players:
    A: {hand: [2 Swamp, Forest], battlefield: [Dread Presence]}
  script:
    - {by: A, play: Swamp}
    - {by: A, choose: 1}
    - resolve
    - {expect: {A: {life: 19, hand_size: 3}}}
    - {until: main1, active: A}
    - {by: A, play: Swamp}
    - {by: A, choose: 2}
    - {by: A, choose: B}
    - resolve
    - {until: main1, active: A}
    - {by: A, play: Forest}
    - {expect: {A: {life: 21}, B: {life: 18}, stack: 0}}

- name: "Dundoolin Weaver: only as the third creature"
  players:
    A: {hand: [2 Dundoolin Weaver], battlefield: [4 Forest, Grizzly Bears], graveyard: [Mind Stone, Shock]}
  script:
    - {by: A, cast: Dundoolin Weaver}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Dundoolin Weaver}
    - resolve_all
    - {expect: {A: {hand: [Mind Stone]}}}

- name: "Dwalin, Weaponmaster: hones on entering and on attacking"
  players:
    A: {hand: ['Dwalin, Weaponmaster'], battlefield: [2 Mountain, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: 'Dwalin, Weaponmaster'}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5}}}
    - {until: main1, active: A}
    - {by: A, attack: ['Dwalin, Weaponmaster']}
    - resolve_all
    - {expect: {Bonesplitter: {counters: {hone: 2}}, 'Dwalin, Weaponmaster': {has: [first strike]}}}

- name: "Eidolon of the Great Revel: only cheap spells hurt their caster"
  players:
    A: {hand: [Hill Giant], battlefield: [Eidolon of the Great Revel, 4 Mountain]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {by: B, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Eldrazi Linebreaker: haste and power by the number of Eldrazi"
  players:
    A: {battlefield: [Eldrazi Linebreaker, Basking Broodscale, Grizzly Bears]}
  script:
    - {until: begin_combat}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2, has: [haste]}, Eldrazi Linebreaker: {colors: [], has: [trample]}}}

- name: "Elvish Reclaimer: the third land in the graveyard makes it grow"
  players:
    A: {battlefield: [Elvish Reclaimer, 3 Forest], graveyard: [2 Mountain], library: [Cloudpost, Island]}
  script:
    - {expect: {Elvish Reclaimer: {power: 1}}}
    - {by: A, activate: Elvish Reclaimer, pay: [Forest]}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Elvish Reclaimer: {power: 3, toughness: 4}, Island: {tapped: true}}}

- name: "Emeritus of Abundance: prepared on entering, and again with eight lands"
  players:
    A: {hand: [Emeritus of Abundance], battlefield: [8 Forest], graveyard: [Shock]}
  script:
    - {by: A, cast: Emeritus of Abundance}
    - resolve
    - {by: A, cast: Regrowth, targets: [Shock]}
    - resolve
    - {expect: {A: {hand: [Shock]}, Emeritus of Abundance: {prepared: false}}}
    - {until: main1, active: A}
    - {by: A, attack: [Emeritus of Abundance]}
    - resolve_all
    - {expect: {Emeritus of Abundance: {prepared: true, tapped: false}}}

- name: "Eumidian Terrabotanist: life for a land"
  players:
    A: {hand: [Forest], battlefield: [Eumidian Terrabotanist]}
  script:
    - {by: A, play: Forest}
    - resolve
    - {expect: {A: {life: 21}}}

- name: "Fyndhorn Elves: makes green"
  players:
    A: {battlefield: [Fyndhorn Elves]}
  script:
    - {by: A, activate: Fyndhorn Elves, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Goblin Guide: the defender keeps only a land"
  players:
    A: {hand: [Goblin Guide], battlefield: [Mountain]}
    B: {library: [Forest, Shock, Grizzly Bears]}
  script:
    - {by: A, cast: Goblin Guide}
    - resolve
    - {by: A, attack: [Goblin Guide]}
    - resolve_all
    - {expect: {B: {hand: [Forest]}}}
    - {until: main1, active: A}
    - {by: A, attack: [Goblin Guide]}
    - resolve_all
    - {expect: {B: {hand: [Forest, Shock], library_top: [Grizzly Bears]}}}

- name: "Golgari Thug: puts a creature on top, and dredges four"
  players:
    A: {hand: [Shock], battlefield: [Golgari Thug, Mountain], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Golgari Thug]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {A: {library_top: [Grizzly Bears]}}}
    - {until: draw, active: A}
    - {by: A, choose: Golgari Thug}
    - {expect: {A: {hand: [Golgari Thug], graveyard: [Shock, Grizzly Bears, 3 Wastes]}}}

- name: "Greater Tanuki: channels for a tapped land"
  players:
    A: {hand: [{card: Greater Tanuki, as: held}], battlefield: [3 Forest, Greater Tanuki], library: [Island]}
  script:
    - {by: A, activate: held}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}, A: {graveyard: [Greater Tanuki]}, Greater Tanuki: {has: [trample]}}}

- name: "Griselbrand: seven cards for seven life"
  players:
    A: {battlefield: [Griselbrand]}
  script:
    - {by: A, activate: Griselbrand}
    - resolve
    - {expect: {A: {life: 13, hand_size: 7}, Griselbrand: {has: [flying, lifelink]}}}

- name: "Hardened Academic: lifelink for a card, and a counter as cards leave"
  players:
    A: {hand: [Shock], battlefield: [Hardened Academic, Tormod's Crypt]}
  script:
    - {by: A, activate: Hardened Academic, pay: [Shock]}
    - resolve
    - {by: A, activate: Tormod's Crypt, targets: [A]}
    - resolve_all
    - {expect: {Hardened Academic: {counters: {+1/+1: 1}, has: [flying, haste, lifelink]}}}

- name: "Horned Loch-Whale: sends an attacker away, then comes tapped in that turn"
  players:
    A: {hand: [Shock], battlefield: [Grizzly Bears, Mountain]}
    B: {hand: [Horned Loch-Whale], battlefield: [8 Island]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Lagoon Breach, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: 2}
    - {expect: {A: {library_bottom: [Grizzly Bears]}}}
    - {by: B, cast: Horned Loch-Whale}
    - resolve
    - {expect: {Horned Loch-Whale: {tapped: true}}}
    - {by: A, cast: Shock, targets: [Horned Loch-Whale]}
    - resolve_all
    - {expect: {Horned Loch-Whale: {damage: 0}}}

- name: "Ice-Fang Coatl: deathtouch with three other snow permanents"
  start: {step: upkeep}
  players:
    A: {hand: [Ice-Fang Coatl, Snow-Covered Island], battlefield: [Snow-Covered Forest, Snow-Covered Island]}
  script:
    - {by: A, cast: Ice-Fang Coatl}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Ice-Fang Coatl: {has: [flying], lacks: [deathtouch]}}}
    - {until: main1}
    - {by: A, play: Snow-Covered Island}
    - {expect: {Ice-Fang Coatl: {has: [deathtouch]}}}

- name: "Illuminator Virtuoso: connives for its controller's spell"
  players:
    A: {hand: [Giant Growth, Grizzly Bears], battlefield: [Illuminator Virtuoso, Forest]}
  script:
    - {by: A, cast: Giant Growth, targets: [Illuminator Virtuoso]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Illuminator Virtuoso: {power: 5, has: [double strike]}, A: {hand: [Wastes]}}}

- name: "Ingot Chewer: evoked, it destroys and dies"
  players:
    A: {hand: [Ingot Chewer], battlefield: [Mountain]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Ingot Chewer, with: [evoke]}
    - resolve_all
    - {expect: {A: {graveyard: [Ingot Chewer]}, B: {graveyard: [Mind Stone]}}}

- name: "Shriekmaw: evoked, it destroys and dies"
  players:
    A: {hand: [{card: Shriekmaw, as: held}], battlefield: [2 Swamp, Shriekmaw]}
    B: {battlefield: [Ornithopter, Walking Corpse, Grizzly Bears]}
  script:
    - {by: A, cast: held, with: [evoke]}
    - resolve_all
    - {expect: {A: {graveyard: [Shriekmaw]}, B: {graveyard: [Grizzly Bears]}, Shriekmaw: {has: [fear]}}}

- name: "Iron-Shield Elf: indestructible and tapped, for a card"
  players:
    A: {hand: [Shock], battlefield: [Iron-Shield Elf]}
  script:
    - {by: A, activate: Iron-Shield Elf, pay: [Shock]}
    - resolve
    - {expect: {Iron-Shield Elf: {tapped: true, has: [indestructible]}}}

- name: "Kaervek, the Spiteful: all others shrink"
  players:
    A: {battlefield: ['Kaervek, the Spiteful', Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {expect: {'Kaervek, the Spiteful': {power: 3}, Grizzly Bears: {power: 1, toughness: 1}, Hill Giant: {toughness: 2}}}

- name: "Kazuul's Toll Collector: picks up Equipment for nothing"
  players:
    A: {battlefield: [Kazuul's Toll Collector, Bonesplitter]}
  script:
    - {by: A, activate: Kazuul's Toll Collector, targets: [Bonesplitter]}
    - resolve
    - {expect: {Kazuul's Toll Collector: {power: 5}}}
    - {until: end}
    - {illegal: {by: A, activate: Kazuul's Toll Collector, targets: [Bonesplitter]}}

- name: "Krark-Clan Shaman: spares fliers"
  players:
    A: {battlefield: [Krark-Clan Shaman, Mind Stone]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, activate: Krark-Clan Shaman, pay: [Mind Stone]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 1}, Wind Drake: {damage: 0}, A: {graveyard: [Krark-Clan Shaman, Mind Stone]}}}

- name: "M.O.D.O.K.: connives for life in its own turn, and shrinks opponents"
  players:
    A: {hand: [Grizzly Bears], battlefield: [M.O.D.O.K.]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: M.O.D.O.K.}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {life: 17}, M.O.D.O.K.: {power: 3, has: [flying, lifelink]}, Hill Giant: {power: 2, toughness: 2}}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, activate: M.O.D.O.K.}}

- name: "Magda, Brazen Outlaw: Dwarves make the fifth Treasure, which finds a Dragon"
  players:
    A: {battlefield: ['Magda, Brazen Outlaw', 4 Dwarven Trader], library: [Grizzly Bears, Shivan Dragon]}
  script:
    - {by: A, attack: ['Magda, Brazen Outlaw', 4 Dwarven Trader]}
    - {until: main2}
    - {expect: {B: {life: 10}}}
    - {by: A, activate: 'Magda, Brazen Outlaw'}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Shivan Dragon}
    - {expect: {A: {count: {Treasure: 0, Shivan Dragon: 1}}}}

- name: "Magus of the Moon: nonbasic lands make only red"
  players:
    A: {battlefield: [Magus of the Moon, Mana Confluence, Forest]}
  script:
    - {illegal: {by: A, activate: Mana Confluence, ability: mana, makes: G}}
    - {by: A, activate: Mana Confluence, ability: mana, makes: R}
    - {by: A, activate: Forest, ability: mana, makes: G}
    - {expect: {A: {life: 20, mana: 2}}}

- name: "Mossborn Hydra: a land doubles its counters"
  players:
    A: {hand: [Mossborn Hydra, 2 Forest], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Mossborn Hydra}
    - resolve
    - {by: A, play: Forest}
    - resolve
    - {until: main1, active: A}
    - {by: A, play: Forest}
    - resolve
    - {expect: {Mossborn Hydra: {power: 4, has: [trample]}}}

- name: "Oildeep Gearhulk: replaces a card in a hand, and has ward"
  players:
    A: {hand: [Oildeep Gearhulk], battlefield: [2 Island, 2 Swamp]}
    B: {hand: [Grizzly Bears, Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Oildeep Gearhulk}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {B: {hand: [Shock, Wastes], graveyard: [Grizzly Bears]}}}
    - {by: B, cast: Shock, targets: [Oildeep Gearhulk]}
    - resolve_all
    - {expect: {Oildeep Gearhulk: {damage: 0, has: [lifelink]}}}

- name: "Omnath, Locus of the Roil: counts Elementals, and the eighth land draws"
  players:
    A: {hand: ['Omnath, Locus of the Roil', Forest], battlefield: [3 Forest, 2 Island, 2 Mountain, Terrain Elemental]}
  script:
    - {by: A, cast: 'Omnath, Locus of the Roil'}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, play: Forest}
    - {by: A, choose: 'Omnath, Locus of the Roil'}
    - resolve
    - {expect: {B: {life: 18}, 'Omnath, Locus of the Roil': {power: 4}, A: {hand_size: 1}}}

- name: "Ouroboroid: its power is read once"
  players:
    A: {battlefield: [{card: Ouroboroid, counters: {+1/+1: 1}}, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {until: begin_combat}
    - resolve
    - {expect: {Ouroboroid: {power: 4}, Grizzly Bears: {power: 4}, Hill Giant: {power: 3}}}

- name: "Plague Engineer: shrinks only opponents' creatures of the type"
  players:
    A: {hand: [Plague Engineer], battlefield: [3 Swamp, Grizzly Bears]}
    B: {battlefield: [Runeclaw Bear, Hill Giant]}
  script:
    - {by: A, cast: Plague Engineer}
    - resolve
    - {by: A, choose: Bear}
    - {expect: {Grizzly Bears: {power: 2}, Runeclaw Bear: {power: 1, toughness: 1}, Hill Giant: {power: 3}, Plague Engineer: {has: [deathtouch]}}}

- name: "Psychic Frog: grows, flies and draws"
  players:
    A: {hand: [Shock], battlefield: [Psychic Frog], graveyard: [2 Forest]}
  script:
    - {by: A, activate: Psychic Frog, ability: 1, pay: [Shock]}
    - resolve
    - {by: A, activate: Psychic Frog, ability: 2}
    - resolve
    - {by: A, attack: [Psychic Frog]}
    - {until: main2}
    - {expect: {B: {life: 18}, A: {hand_size: 1, graveyard_size: 0}, Psychic Frog: {has: [flying]}}}

- name: "Quantum Riddler: warped, it draws two and leaves at the end step"
  players:
    A: {hand: [Quantum Riddler], battlefield: [2 Island]}
  script:
    - {by: A, cast: Quantum Riddler, with: [warp]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {until: end}
    - resolve_all
    - {expect: {Quantum Riddler: {zone: exile}}}

- name: "Quantum Riddler: after a warp, it is cast again from exile"
  players:
    A: {hand: [Quantum Riddler], battlefield: [5 Island]}
  script:
    - {by: A, cast: Quantum Riddler, with: [warp]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Quantum Riddler}
    - resolve_all
    - {expect: {Quantum Riddler: {zone: battlefield, has: [flying]}}}

- name: "Rampaging Ferocidon: each creature hurts, and no life is gained"
  players:
    A: {hand: [Grizzly Bears, Healing Salve], battlefield: [2 Forest, Plains]}
    B: {battlefield: [Rampaging Ferocidon]}
  script:
    - {by: A, cast: Grizzly Bears, mana: [2 Forest]}
    - resolve_all
    - {by: A, cast: Healing Salve, targets: [A], modes: [1]}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 20}, Rampaging Ferocidon: {has: [menace]}}}

- name: "Raven Eagle: a Clue for a creature card, and a drain for the second draw"
  players:
    A: {hand: [Raven Eagle, Opt], battlefield: [5 Swamp, Island]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Raven Eagle, mana: [3 Swamp]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, activate: Clue, mana: [2 Swamp]}
    - resolve_all
    - {expect: {B: {life: 20, exile: [Grizzly Bears]}}}
    - {by: A, cast: Opt}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "Reclamation Sage: may destroy an artifact"
  players:
    A: {hand: [Reclamation Sage], battlefield: [3 Forest]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Reclamation Sage}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {B: {graveyard: [Mind Stone]}}}

- name: "Remorseful Cleric: exiles a graveyard"
  players:
    A: {battlefield: [Remorseful Cleric]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {expect: {Remorseful Cleric: {has: [flying]}}}
    - {by: A, activate: Remorseful Cleric, targets: [B]}
    - resolve
    - {expect: {B: {exile: [Grizzly Bears, Shock]}, A: {graveyard: [Remorseful Cleric]}}}

- name: "Runehorn Hellkite: from the graveyard, new hands for all"
  players:
    A: {hand: [Grizzly Bears], graveyard: [{card: Runehorn Hellkite, as: dead}], battlefield: [6 Mountain, Runehorn Hellkite]}
    B: {hand: [Shock, Hill Giant]}
  script:
    - {by: A, activate: dead}
    - resolve
    - {expect: {A: {hand_size: 7, graveyard: [Grizzly Bears], exile: [Runehorn Hellkite]}, B: {hand_size: 7, graveyard: [Shock, Hill Giant]}, Runehorn Hellkite: {has: [flying]}}}

- name: "Sazh's Chocobo: a counter for a land"
  players:
    A: {hand: [Forest], battlefield: [Sazh's Chocobo]}
  script:
    - {by: A, play: Forest}
    - resolve
    - {expect: {Sazh's Chocobo: {counters: {+1/+1: 1}}}}

- name: "Seasoned Pyromancer: a token for the nonland card, and two from the graveyard"
  players:
    A: {hand: [Seasoned Pyromancer, Forest, Grizzly Bears], battlefield: [8 Mountain, Claws of Gix, Wastes]}
  script:
    - {by: A, cast: Seasoned Pyromancer}
    - resolve_all
    - {expect: {A: {hand: [2 Wastes], count: {Elemental: 1}}}}
    - {by: A, activate: Claws of Gix, pay: [Seasoned Pyromancer]}
    - resolve
    - {by: A, activate: Seasoned Pyromancer}
    - resolve
    - {expect: {A: {count: {Elemental: 3}, exile: [Seasoned Pyromancer]}}}

- name: "Sephiroth, Planet's Heir: grows by what it kills"
  players:
    A: {hand: ['Sephiroth, Planet''s Heir'], battlefield: [5 Island, Swamp, Savannah Lions]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: 'Sephiroth, Planet''s Heir'}
    - resolve_all
    - {expect: {'Sephiroth, Planet''s Heir': {power: 5, has: [vigilance]}, Hill Giant: {power: 1, toughness: 1}, B: {graveyard: [Grizzly Bears]}, A: {graveyard_size: 0}}}

- name: "Skrelv, Defector Mite: the creature poisons past blockers of the colour"
  players:
    A: {battlefield: ['Skrelv, Defector Mite', Grizzly Bears, Plains]}
    B: {hand: [Shock], battlefield: [Hill Giant, Mountain]}
  script:
    - {by: A, activate: 'Skrelv, Defector Mite', targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: red}
    - {illegal: {by: B, cast: Shock, targets: [Grizzly Bears]}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Hill Giant: Grizzly Bears}}}
    - {until: main2}
    - {expect: {B: {life: 18, counters: {poison: 1}}}}

- name: "Skrelv, Defector Mite: it poisons, and cannot block"
  players:
    A: {battlefield: [{card: 'Skrelv, Defector Mite', as: attacker}]}
    B: {battlefield: [{card: 'Skrelv, Defector Mite', as: blocker}]}
  script:
    - {by: A, attack: [attacker]}
    - {illegal: {by: B, block: {blocker: attacker}}}
    - {until: main2}
    - {expect: {B: {life: 19, counters: {poison: 1}}}}

- name: "Slickshot Show-Off: plotted, it comes free and grows for a spell"
  players:
    A: {hand: [Slickshot Show-Off, Shock], battlefield: [2 Mountain]}
  script:
    - {by: A, activate: Slickshot Show-Off, ability: plot}
    - {until: main1, active: A}
    - {by: A, cast: Slickshot Show-Off}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, attack: [Slickshot Show-Off]}
    - {until: main2}
    - {expect: {B: {life: 15}, Slickshot Show-Off: {has: [flying]}}}

- name: "Sowing Mycospawn: kicked, it finds a land and exiles one"
  players:
    A: {hand: [Sowing Mycospawn], battlefield: [4 Forest, 2 Wastes], library: [Mountain]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Sowing Mycospawn, with: [kicker]}
    - {by: A, choose: Island}
    - resolve_all
    - {by: A, choose: Mountain}
    - resolve_all
    - {expect: {Mountain: {tapped: false}, B: {exile: [Island]}, Sowing Mycospawn: {zone: battlefield, colors: []}}}

- name: "Spider-Woman, Stunning Savior: only opponents' permanents enter tapped"
  players:
    A: {hand: [Grizzly Bears, Mind Stone, Forest], battlefield: [4 Forest]}
    B: {battlefield: ['Spider-Woman, Stunning Savior']}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: A, cast: Mind Stone}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Mind Stone: {tapped: true}, 'Spider-Woman, Stunning Savior': {has: [flying]}}}

- name: "Spyglass Siren: its Map makes it explore"
  players:
    A: {hand: [Spyglass Siren], battlefield: [2 Island]}
  script:
    - {by: A, cast: Spyglass Siren}
    - resolve_all
    - {by: A, activate: Map, targets: [Spyglass Siren]}
    - resolve
    - {expect: {A: {hand: [Wastes], count: {Map: 0}}, Spyglass Siren: {has: [flying]}}}

- name: "Sunspine Lynx: counts nonbasic lands, and stops gain and prevention"
  players:
    A: {hand: [Sunspine Lynx, 2 Healing Salve, Shock], battlefield: [5 Mountain, 2 Plains, Cloudpost]}
    B: {battlefield: [2 Glimmerpost]}
  script:
    - {by: A, cast: Sunspine Lynx, mana: [4 Mountain]}
    - resolve_all
    - {by: A, cast: Healing Salve, targets: [A], modes: [1], mana: [Plains]}
    - resolve
    - {by: A, cast: Healing Salve, targets: [B], modes: [2], mana: [Plains]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 16}}}

- name: "Territorial Kavu: counts land types, and each mode"
  players:
    A: {hand: [Shock], battlefield: [Territorial Kavu, Forest, Steam Vents]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, attack: [Territorial Kavu]}
    - {by: A, choose: 1}
    - resolve
    - {until: main2}
    - {expect: {B: {life: 17}, A: {hand: [Wastes], graveyard: [Shock]}}}
    - {until: main1, active: A}
    - {by: A, attack: [Territorial Kavu]}
    - {by: A, choose: 2}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {B: {exile: [Grizzly Bears]}, Territorial Kavu: {toughness: 3}}}

- name: "Thalia, Guardian of Thraben: taxes only noncreature spells"
  players:
    A: {hand: [Shock, Ornithopter], battlefield: ['Thalia, Guardian of Thraben', Mountain]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Ornithopter}
    - resolve
    - {expect: {Ornithopter: {zone: battlefield}, 'Thalia, Guardian of Thraben': {has: [first strike]}}}

- name: "Third Path Iconoclast: a Soldier for a noncreature spell"
  players:
    A: {hand: [Shock, Ornithopter], battlefield: [Third Path Iconoclast, Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 1}}, Soldier: {types: [Artifact, Creature], colors: []}}}

- name: "Thought-Knot Seer: takes a card, and gives one on leaving"
  players:
    A: {hand: [Thought-Knot Seer], battlefield: [4 Wastes]}
    B: {hand: [Grizzly Bears, Unsummon, Forest], battlefield: [Island]}
  script:
    - {by: A, cast: Thought-Knot Seer}
    - resolve_all
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Unsummon, targets: [Thought-Knot Seer]}
    - resolve_all
    - {expect: {B: {exile: [Grizzly Bears], hand: [Forest, Wastes]}}}

- name: "Thraben Inspector: its Clue draws"
  players:
    A: {hand: [Thraben Inspector], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Thraben Inspector}
    - resolve_all
    - {by: A, activate: Clue}
    - resolve
    - {expect: {A: {hand_size: 1, count: {Clue: 0}}}}

- name: "Twinmaw Stormbrood: gains life, and its Omen is shuffled away"
  players:
    A: {hand: [2 Twinmaw Stormbrood], battlefield: [6 Plains, 2 Mountain]}
    B: {battlefield: [Colossal Dreadmaw, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Charring Bite, targets: [Wind Drake]}}
    - {by: A, cast: Charring Bite, targets: [Colossal Dreadmaw], mana: [2 Mountain]}
    - resolve
    - {by: A, cast: Twinmaw Stormbrood}
    - resolve_all
    - {expect: {Colossal Dreadmaw: {damage: 5}, A: {life: 25, library_size: 21}, Twinmaw Stormbrood: {has: [flying]}}}

- name: "Ulamog, the Ceaseless Hunger: exiles two permanents, and twenty cards"
  players:
    A: {hand: ['Ulamog, the Ceaseless Hunger'], battlefield: [10 Wastes]}
    B: {battlefield: [Grizzly Bears, Forest], library: [5 Island]}
  script:
    - {by: A, cast: 'Ulamog, the Ceaseless Hunger'}
    - {by: A, choose: [Grizzly Bears, Forest]}
    - resolve_all
    - {expect: {B: {exile: [Grizzly Bears, Forest]}}}
    - {until: main1, active: A}
    - {by: A, attack: ['Ulamog, the Ceaseless Hunger']}
    - resolve_all
    - {expect: {B: {library_size: 4}, 'Ulamog, the Ceaseless Hunger': {has: [indestructible]}}}

- name: "Vizier of Tumbling Sands: untaps by tapping, and by cycling"
  players:
    A: {hand: [{card: Vizier of Tumbling Sands, as: held}], battlefield: [Vizier of Tumbling Sands, 2 Island, {card: Grizzly Bears, tapped: true}, {card: Mind Stone, tapped: true}]}
  script:
    - {by: A, activate: Vizier of Tumbling Sands, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: held, ability: cycling}
    - {by: A, choose: Mind Stone}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}, Mind Stone: {tapped: false}, A: {hand: [Wastes]}}}

- name: "Vorinclex: finds two Forests"
  players:
    A: {hand: [Vorinclex], battlefield: [5 Forest], library: [Stomping Ground, Ketria Triome]}
  script:
    - {by: A, cast: Vorinclex}
    - resolve_all
    - {by: A, choose: [Stomping Ground, Ketria Triome]}
    - {expect: {A: {hand: [Stomping Ground, Ketria Triome]}, Vorinclex: {has: [trample, reach]}}}

- name: "Vorinclex: goes through its Saga and comes back"
  players:
    A: {battlefield: [Vorinclex, 8 Forest], library: [Grizzly Bears, Hill Giant, Savannah Lions]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, activate: Vorinclex}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {graveyard_size: 8}}}
    - {until: main1, active: A}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {by: A, choose: {Grizzly Bears: 5, Hill Giant: 2}}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 7}, Hill Giant: {power: 5}}}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, activate: Grizzly Bears, targets: [Craw Wurm]}
    - resolve
    - {expect: {B: {graveyard: [Craw Wurm]}, Grizzly Bears: {damage: 6}, Vorinclex: {zone: battlefield, name: Vorinclex}}}

- name: "Wakeroot Elemental: a land untaps and stays a creature"
  players:
    A: {battlefield: [Wakeroot Elemental, 5 Forest, {card: Island, tapped: true}]}
  script:
    - {by: A, activate: Wakeroot Elemental, targets: [Island]}
    - resolve
    - {expect: {Island: {tapped: false}}}
    - {until: upkeep, active: B}
    - {expect: {Island: {power: 5, toughness: 5, types: [Land, Creature], subtypes: [Island, Elemental], has: [haste]}}}

- name: "Watcher of the Spheres: a flier costs less, and makes it grow"
  players:
    A: {hand: [Wind Drake, Grizzly Bears], battlefield: [Watcher of the Spheres, 2 Island]}
  script:
    - {by: A, cast: Wind Drake}
    - resolve_all
    - {expect: {Watcher of the Spheres: {power: 3, toughness: 3, has: [flying]}, Wind Drake: {zone: battlefield}}}

- name: "Wight of the Reliquary: trades a creature for a land, and grows"
  players:
    A: {battlefield: [Wight of the Reliquary, Grizzly Bears], library: [Island]}
  script:
    - {by: A, activate: Wight of the Reliquary, pay: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}, Wight of the Reliquary: {power: 3, toughness: 3, has: [vigilance]}}}

- name: "Springheart Nantuko: bestowed, a payment copies the creature, and no payment makes an Insect"
  players:
    A: {hand: [Springheart Nantuko, 2 Island], battlefield: [4 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Springheart Nantuko, targets: [Grizzly Bears], with: [bestow]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}}}
    - {by: A, play: Island}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Grizzly Bears: 2, Insect: 0}}}}
    - {until: main1, active: A}
    - {by: A, play: Island}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {count: {Grizzly Bears: 2, Insect: 1}}}}

- name: "Springheart Nantuko: as a creature, it makes an Insect with no question"
  players:
    A: {hand: [Island], battlefield: [Springheart Nantuko, 2 Forest]}
  script:
    - {by: A, play: Island}
    - resolve
    - {expect: {A: {count: {Insect: 1}}, Forest: {tapped: false}}}
