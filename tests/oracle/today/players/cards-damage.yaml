- name: "Soul-Scar Mage: counters for noncombat damage only"
  players:
    A: {hand: [Shock], battlefield: [Soul-Scar Mage, Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Shock, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {counters: {-1/-1: 2}, damage: 0}, Soul-Scar Mage: {power: 2}}}
    - {by: A, attack: [Soul-Scar Mage]}
    - {by: B, block: {Craw Wurm: Soul-Scar Mage}}
    - {until: main2}
    - {expect: {Craw Wurm: {zone: graveyard}}}

- name: "Firespout: hits by the colours spent"
  players:
    A: {hand: [Firespout], battlefield: [3 Mountain]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Firespout}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Wind Drake: {damage: 0}}}

- name: "Firespout: green hits fliers"
  players:
    A: {hand: [Firespout], battlefield: [3 Forest]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Firespout}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {damage: 0}}}

- name: "Ojer Axonil, Deepest Might: raises small damage, and turns back after four"
  players:
    A: {hand: [Shock, Murder], battlefield: ["Ojer Axonil, Deepest Might", 4 Mountain, 3 Swamp]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16}, "Ojer Axonil, Deepest Might": {has: [trample]}}}

- name: "Ojer Axonil, Deepest Might: returns as a land that needs four damage"
  players:
    A: {hand: [Murder, 2 Shock], battlefield: ["Ojer Axonil, Deepest Might", 5 Mountain, 3 Swamp]}
  script:
    - {by: A, cast: Murder, targets: ["Ojer Axonil, Deepest Might"]}
    - resolve_all
    - {expect: {"Ojer Axonil, Deepest Might": {name: Temple of Power, tapped: true}}}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B], mana: ["Ojer Axonil, Deepest Might"]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - resolve_all
    - {illegal: {by: A, activate: "Ojer Axonil, Deepest Might"}}

- name: "Ojer Axonil, Deepest Might: the land turns back"
  players:
    A: {hand: [Murder, 2 Shock], battlefield: ["Ojer Axonil, Deepest Might", 5 Mountain, 3 Swamp]}
  script:
    - {by: A, cast: Murder, targets: ["Ojer Axonil, Deepest Might"]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - resolve_all
    - {by: A, activate: "Ojer Axonil, Deepest Might"}
    - resolve_all
    - {expect: {"Ojer Axonil, Deepest Might": {power: 4}}}

- name: "Crystal Barricade: guards you and the others, not itself"
  players:
    A: {battlefield: [Crystal Barricade, Grizzly Bears]}
    B: {hand: [Pyroclasm, Shock], battlefield: [3 Mountain]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {until: main1, active: B}
    - {by: B, cast: Pyroclasm}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}, Crystal Barricade: {damage: 2, has: [defender]}}}

- name: "Shatterskull Smashing: twice X from six"
  players:
    A: {hand: [Shatterskull Smashing], battlefield: [8 Mountain]}
    B: {battlefield: [Craw Wurm, Colossal Dreadmaw]}
  script:
    - {by: A, cast: Shatterskull Smashing, x: 6, targets: [Craw Wurm, Colossal Dreadmaw], divide: [7, 5]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}, Colossal Dreadmaw: {damage: 5}}}

- name: "Shatterskull Smashing: X below six, and a land"
  players:
    A: {hand: [2 Shatterskull Smashing], battlefield: [3 Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, play: "Shatterskull, the Hammer Pass"}
    - {by: A, choose: true}
    - {by: A, cast: Shatterskull Smashing, x: 2, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 2}, A: {life: 17}}}

- name: "Deflecting Palm: turns one hit back"
  players:
    A: {hand: [Deflecting Palm], battlefield: [Mountain, Plains]}
    B: {hand: [Lightning Bolt, Shock], battlefield: [2 Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Deflecting Palm}
    - resolve
    - {by: A, choose: Lightning Bolt}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 18}, B: {life: 17}}}

- name: "New Way Forward: turns a hit back and draws"
  players:
    A: {hand: [New Way Forward], battlefield: [Mountain, Plains, 3 Island]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: New Way Forward}
    - resolve
    - {by: A, choose: Lightning Bolt}
    - resolve_all
    - {expect: {A: {life: 20, hand_size: 3}, B: {life: 17}}}

- name: "Frenzied Baloth: beats a counterspell and a Fog"
  players:
    A: {hand: [Frenzied Baloth, Grizzly Bears], battlefield: [4 Forest]}
    B: {hand: [Fog, 2 Counterspell], battlefield: [Forest, 4 Island]}
  script:
    - {by: A, cast: Frenzied Baloth}
    - {by: B, cast: Counterspell, targets: [Frenzied Baloth]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Fog}
    - resolve_all
    - {by: A, attack: [Frenzied Baloth]}
    - {until: main2}
    - {expect: {B: {life: 17}, Grizzly Bears: {zone: battlefield}, Frenzied Baloth: {has: [trample]}}}

- name: "Nomads en-Kor: moves one point at a time"
  players:
    A: {battlefield: [Nomads en-Kor, Craw Wurm]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Nomads en-Kor]}
    - {by: A, activate: Nomads en-Kor, targets: [Craw Wurm]}
    - {by: A, activate: Nomads en-Kor, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Nomads en-Kor: {damage: 0}, Craw Wurm: {damage: 2}}}

- name: "Questing Beast: through Fog to the player and a planeswalker"
  players:
    A: {battlefield: [Questing Beast]}
    B: {hand: [Fog], battlefield: [Forest, Grizzly Bears, Jace Beleren]}
  script:
    - {by: B, cast: Fog}
    - resolve_all
    - {by: A, attack: [Questing Beast]}
    - {illegal: {by: B, block: {Grizzly Bears: Questing Beast}}}
    - {until: main2}
    - {expect: {B: {life: 16}, Jace Beleren: {zone: graveyard}, Questing Beast: {has: [vigilance, deathtouch, haste]}}}

- name: "Morningtide's Light: flickers, and shields until the next turn"
  players:
    A: {hand: [Morningtide's Light], battlefield: [4 Plains]}
    B: {hand: [2 Shock], battlefield: [2 Mountain, Grizzly Bears]}
  script:
    - {by: A, cast: Morningtide's Light, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Morningtide's Light: {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: main1, active: B}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {until: main1, active: A}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 18}}}

- name: "Favored Hoplite: grows and is shielded"
  players:
    A: {hand: [Lightning Bolt], battlefield: [Favored Hoplite, Mountain]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Favored Hoplite]}
    - resolve_all
    - {expect: {Favored Hoplite: {power: 2, damage: 0}}}

- name: "Nine Lives: a counter for each source"
  players:
    A: {battlefield: [Nine Lives]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 20}, Nine Lives: {counters: {incarnation: 1}, has: [hexproof]}}}

- name: "Nine Lives: the ninth loses the game"
  players:
    A: {battlefield: [{card: Nine Lives, counters: {incarnation: 7}}]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: B, attack: [Grizzly Bears, Hill Giant]}
    - {until: main2}
    - {expect: {A: {lost: true, life: 20}}}

- name: "Lightning, Army of One: doubles later damage to that player"
  players:
    A: {battlefield: ["Lightning, Army of One", Hill Giant]}
  script:
    - {by: A, attack: ["Lightning, Army of One", Hill Giant]}
    - {until: main2}
    - {expect: {B: {life: 11}, A: {life: 23}, "Lightning, Army of One": {has: [trample]}}}

- name: "Twinflame Tyrant: doubles against opponents only"
  players:
    A: {hand: [Pyroclasm, Shock], battlefield: [Twinflame Tyrant, 3 Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}, Twinflame Tyrant: {damage: 2, has: [flying]}, B: {life: 16}}}

- name: "Twinflame Tyrant: the one who is hit orders it with a bonus"
  players:
    A: {hand: [Shock], battlefield: [Twinflame Tyrant, Mountain, "Torbran, Thane of Red Fell"]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: B, order: [Twinflame Tyrant, "Torbran, Thane of Red Fell"]}
    - {expect: {B: {life: 14}}}

- name: "Angel's Grace: stops at one life, and cannot lose"
  players:
    A: {life: 2, hand: [Angel's Grace], battlefield: [Plains]}
    B: {hand: [Lightning Bolt, Shock, Bump in the Night], battlefield: [2 Mountain, Swamp]}
  script:
    - {until: main1, active: B}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Angel's Grace}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - resolve_all
    - {expect: {A: {life: 1}}}
    - {by: B, cast: Bump in the Night, targets: [A]}
    - resolve_all
    - {expect: {A: {life: -2, lost: false}}}
    - {until: upkeep}
    - {expect: {A: {lost: true}}}

- name: "Angel of Grace: stops at one life"
  players:
    A: {life: 2, hand: [Angel of Grace], battlefield: [5 Plains]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Angel of Grace}
    - resolve_all
    - {expect: {A: {life: 1}, Angel of Grace: {has: [flying]}}}

- name: "Angel of Grace: sets life from the graveyard"
  players:
    A: {life: 2, graveyard: [Angel of Grace], battlefield: [6 Plains]}
  script:
    - {by: A, activate: Angel of Grace}
    - resolve_all
    - {expect: {A: {life: 10}, Angel of Grace: {zone: exile}}}

- name: "Solitary Confinement: no damage and no draw, for a card a turn"
  players:
    A: {hand: [Forest], battlefield: [Solitary Confinement]}
    B: {hand: [Shock], battlefield: [Mountain, Grizzly Bears]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: B, attack: [Grizzly Bears]}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Forest}
    - {until: main1}
    - {expect: {A: {life: 20, hand_size: 0}, Solitary Confinement: {zone: battlefield}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Solitary Confinement: {zone: graveyard}}}

- name: "With Great Power . . .: the creature takes your damage"
  players:
    A: {hand: [With Great Power . . .], battlefield: [Grizzly Bears, 4 Plains]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, cast: With Great Power . . ., targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, damage: 3}, A: {life: 20}}}

- name: "Ancient Adamantoise: takes all damage and keeps it"
  players:
    A: {battlefield: [{card: Ancient Adamantoise, damage: 15}, Grizzly Bears]}
    B: {hand: [Shock, Lightning Bolt], battlefield: [2 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {Ancient Adamantoise: {damage: 17, has: [vigilance, "ward {3}"]}, Grizzly Bears: {damage: 0}}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {Ancient Adamantoise: {zone: exile}, A: {life: 20, count: {Treasure: 10}}, Treasure: {tapped: true}}}

- name: "Mark of Asylum: only noncombat damage"
  players:
    A: {hand: [Shock], battlefield: [Mark of Asylum, Grizzly Bears, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Hill Giant: Grizzly Bears}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Skrelv, Defector Mite: toxic adds up"
  players:
    A: {battlefield: ["Skrelv, Defector Mite", Tyrranax Rex, Plains]}
    B: {hand: [Shock], battlefield: [Mountain, Hill Giant]}
  script:
    - {by: A, activate: "Skrelv, Defector Mite", targets: [Tyrranax Rex]}
    - resolve_all
    - {by: A, choose: red}
    - {illegal: {by: B, cast: Shock, targets: [Tyrranax Rex]}}
    - {by: A, attack: [Tyrranax Rex]}
    - {illegal: {by: B, block: {Hill Giant: Tyrranax Rex}}}
    - {until: main2}
    - {expect: {B: {life: 12, counters: {poison: 5}}}}

- name: "Skrelv, Defector Mite: poisons and cannot block"
  players:
    A: {battlefield: ["Skrelv, Defector Mite"]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Skrelv, Defector Mite"]}
    - {until: main2}
    - {expect: {B: {life: 19, counters: {poison: 1}}}}

- name: "Skrelv, Defector Mite: cannot block"
  players:
    A: {battlefield: ["Skrelv, Defector Mite"]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {"Skrelv, Defector Mite": Grizzly Bears}}}

- name: "Tyrranax Rex: resolves and poisons at once"
  players:
    A: {hand: [Tyrranax Rex], battlefield: [7 Forest]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Tyrranax Rex}
    - {by: B, cast: Counterspell, targets: [Tyrranax Rex]}
    - resolve_all
    - {by: A, attack: [Tyrranax Rex]}
    - {until: main2}
    - {expect: {B: {life: 12, counters: {poison: 4}}, Tyrranax Rex: {has: [trample, "ward {4}"]}}}

- name: "Mirrex: makes a toxic Mite"
  players:
    A: {battlefield: [Mirrex, 3 Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Mirrex}
    - resolve_all
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Mite: Grizzly Bears}}}
    - {by: A, attack: [Mite]}
    - {until: main2}
    - {expect: {B: {life: 19, counters: {poison: 1}}}}

- name: "Mirrex: any colour only on its first turn"
  players:
    A: {hand: [Mirrex, 2 Shock]}
  script:
    - {by: A, play: Mirrex}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, activate: Mirrex, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}

- name: "Cut Propulsion: twice as much to a flier"
  players:
    A: {hand: [2 Cut Propulsion], battlefield: [6 Mountain]}
    B: {battlefield: [Giant Spider, Wall of Air]}
  script:
    - {by: A, cast: Cut Propulsion, targets: [Giant Spider]}
    - resolve_all
    - {by: A, cast: Cut Propulsion, targets: [Wall of Air]}
    - resolve_all
    - {expect: {Giant Spider: {damage: 2}, Wall of Air: {damage: 2}}}

- name: "Hidetsugu Consumes All: sweeps, exiles and turns over"
  players:
    A: {hand: [Hidetsugu Consumes All], battlefield: [Swamp, 2 Mountain]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears]}
  script:
    - {by: A, cast: Hidetsugu Consumes All}
    - resolve_all
    - {expect: {B: {graveyard: [Llanowar Elves]}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {B: {exile: [Llanowar Elves]}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Hidetsugu Consumes All: {power: 3, has: [trample]}}}

- name: "Hidetsugu Consumes All: ten damage in a turn wins"
  players:
    A: {hand: [Might of Oaks], battlefield: [{card: Hidetsugu Consumes All, counters: {lore: 2}}, 4 Forest]}
    B: {life: 40}
  script:
    - {until: main1, active: A}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, attack: [Hidetsugu Consumes All]}
    - {until: main2}
    - {expect: {Hidetsugu Consumes All: {power: 4}, B: {lost: false}}}
    - {by: A, attack: [Hidetsugu Consumes All]}
    - {by: A, cast: Might of Oaks, targets: [Hidetsugu Consumes All]}
    - {until: main2}
    - {expect: {B: {lost: true, life: 26}}}

- name: "Callous Sell-Sword: flings a creature and then counts it"
  players:
    A: {hand: [Callous Sell-Sword], battlefield: [Hill Giant, Mountain, 2 Swamp]}
  script:
    - {by: A, cast: Burn Together, targets: [Hill Giant, B]}
    - resolve_all
    - {by: A, cast: Callous Sell-Sword}
    - resolve_all
    - {expect: {B: {life: 17}, Hill Giant: {zone: graveyard}, Callous Sell-Sword: {power: 3}}}

- name: "Volcanic Spite: damage and a swap"
  players:
    A: {hand: [Volcanic Spite, Forest], battlefield: [2 Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Volcanic Spite, targets: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {Craw Wurm: {damage: 3}, A: {hand: [Wastes], library_bottom: [Forest]}}}

- name: "Fires of Victory: draws first when kicked"
  players:
    A: {hand: [Fires of Victory, Forest], battlefield: [2 Mountain, 3 Island]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Fires of Victory, targets: [Craw Wurm], with: [kicker]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 2}}}

- name: "Vial Smasher the Fierce: the first spell only"
  players:
    A: {hand: [Grizzly Bears, Llanowar Elves], battlefield: [Vial Smasher the Fierce, 3 Forest]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Goblin Negotiation: tokens for the excess"
  players:
    A: {hand: [Goblin Negotiation], battlefield: [7 Mountain]}
    B: {battlefield: [{card: Hill Giant, damage: 1}]}
  script:
    - {by: A, cast: Goblin Negotiation, x: 5, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {count: {Goblin: 3}}}}

- name: "Flames of the Blood Hand: neither prevented nor healed"
  players:
    A: {hand: [Flames of the Blood Hand], battlefield: [3 Mountain]}
    B: {hand: [Angel's Mercy], battlefield: [Nine Lives, 4 Plains]}
  script:
    - {by: A, cast: Flames of the Blood Hand, targets: [B]}
    - resolve_all
    - {by: B, cast: Angel's Mercy}
    - resolve_all
    - {expect: {B: {life: 16}}}
