- name: "Run Away Together: needs two controllers"
  players:
    A: {hand: [Run Away Together], battlefield: [Llanowar Elves, Savannah Lions, 2 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Run Away Together, targets: [Llanowar Elves, Savannah Lions]}}
    - {by: A, cast: Run Away Together, targets: [Llanowar Elves, Grizzly Bears]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: hand}, Grizzly Bears: {zone: hand}}}

- name: "Run Away Together: cannot be cast with one"
  players:
    A: {hand: [Run Away Together], battlefield: [Llanowar Elves, Savannah Lions, 2 Island]}
  script:
    - {illegal: {by: A, cast: Run Away Together}}

- name: "Return from Extinction: the two must share a type"
  players:
    A: {hand: [Return from Extinction], graveyard: [Grizzly Bears, Llanowar Elves, Elvish Visionary], battlefield: [2 Swamp]}
  script:
    - {illegal: {by: A, cast: Return from Extinction, targets: [Grizzly Bears, Llanowar Elves], modes: [2]}}
    - {by: A, cast: Return from Extinction, targets: [Llanowar Elves, Elvish Visionary], modes: [2]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Elvish Visionary]}}}

- name: "Protean Hulk: finds creatures within six"
  players:
    A: {hand: [Murder], battlefield: [Protean Hulk, 3 Swamp], library: [Hill Giant, Wind Drake, Grizzly Bears]}
  script:
    - {by: A, cast: Murder, targets: [Protean Hulk]}
    - resolve_all
    - {illegal: {by: A, choose: [Hill Giant, Wind Drake]}}
    - {by: A, choose: [Hill Giant, Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: battlefield}}}

- name: "Eerie Ultimatum: returns one of each name"
  players:
    A: {hand: [Eerie Ultimatum], graveyard: [2 Grizzly Bears, Llanowar Elves], battlefield: [2 Plains, 3 Swamp, 2 Forest]}
  script:
    - {by: A, cast: Eerie Ultimatum}
    - resolve_all
    - {illegal: {by: A, choose: [2 Grizzly Bears]}}
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Llanowar Elves: 1}}}}

- name: "Blatant Thievery: must take from each opponent who has a target"
  format: free-for-all
  players:
    A: {hand: [Blatant Thievery], battlefield: [7 Island]}
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [Hill Giant]}
    D: {}
  script:
    - {illegal: {by: A, cast: Blatant Thievery, targets: [Grizzly Bears]}}
    - {by: A, cast: Blatant Thievery, targets: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A}, Hill Giant: {controller: A}}}

- name: "Nullmage Advocate: both cards are one opponent's"
  format: free-for-all
  players:
    A: {battlefield: [Nullmage Advocate]}
    B: {battlefield: [Bonesplitter], graveyard: [Grizzly Bears, Llanowar Elves]}
    C: {graveyard: [Hill Giant]}
  script:
    - {illegal: {by: A, activate: Nullmage Advocate, targets: [Grizzly Bears, Hill Giant, Bonesplitter]}}
    - {by: A, activate: Nullmage Advocate, targets: [Grizzly Bears, Llanowar Elves, Bonesplitter]}
    - resolve_all
    - {expect: {B: {hand: [Grizzly Bears, Llanowar Elves], graveyard: [Bonesplitter]}}}

- name: "Pest Infestation: has up to X targets"
  players:
    A: {hand: [Pest Infestation], battlefield: [5 Forest]}
    B: {battlefield: [Bonesplitter, Glorious Anthem, Ornithopter]}
  script:
    - {illegal: {by: A, cast: Pest Infestation, targets: [Bonesplitter, Glorious Anthem, Ornithopter], x: 2}}
    - {by: A, cast: Pest Infestation, targets: [Bonesplitter], x: 2}
    - resolve_all
    - {expect: {Bonesplitter: {zone: graveyard}, A: {count: {Pest: 4}}}}

- name: "Restoration Specialist: both targets are in your graveyard"
  players:
    A: {battlefield: [Restoration Specialist, Plains], graveyard: [Bonesplitter, Glorious Anthem]}
    B: {graveyard: [Ornithopter]}
  script:
    - {illegal: {by: A, activate: Restoration Specialist, targets: [Ornithopter, Glorious Anthem]}}
    - {by: A, activate: Restoration Specialist, targets: [Bonesplitter, Glorious Anthem]}
    - resolve_all
    - {expect: {A: {hand: [Bonesplitter, Glorious Anthem]}}}

- name: "Ambitious Assault: an opponent's Aura does not modify"
  players:
    A: {hand: [2 Ambitious Assault, Holy Strength], battlefield: [Grizzly Bears, Llanowar Elves, 6 Mountain, Plains]}
    B: {battlefield: [{card: Holy Strength, attached_to: Llanowar Elves}]}
  script:
    - {by: A, cast: Ambitious Assault, mana: [3 Mountain]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, cast: Holy Strength, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Ambitious Assault}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Akki Ember-Keeper: sees what was on a creature that died with it"
  players:
    A: {hand: [Planar Cleansing], battlefield: [Akki Ember-Keeper, Grizzly Bears, Llanowar Elves, {card: Bonesplitter, attached_to: Grizzly Bears}, 6 Plains]}
  script:
    - {by: A, cast: Planar Cleansing}
    - resolve_all
    - {expect: {A: {count: {Spirit: 1}}}}

- name: "Archpriest of Iona: one creature fills one place in a party"
  players:
    A: {battlefield: [Archpriest of Iona, Changeling Outcast, Soul Warden]}
  script:
    - {expect: {Archpriest of Iona: {power: 2}}}

- name: "Candlegrove Witch: needs three different powers"
  players:
    A: {battlefield: [Candlegrove Witch, Llanowar Elves, Hill Giant]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {expect: {Candlegrove Witch: {has: [flying]}}}

- name: "Candlegrove Witch: two alike are one"
  players:
    A: {battlefield: [Candlegrove Witch, Llanowar Elves, Grizzly Bears]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {expect: {Candlegrove Witch: {lacks: [flying]}}}

- name: "Apostle of Invasion: the poison must be one opponent's"
  format: free-for-all
  players:
    A: {battlefield: [Apostle of Invasion]}
    B: {counters: {poison: 2}}
    C: {counters: {poison: 2}}
  script:
    - {expect: {Apostle of Invasion: {lacks: [double strike]}}}

- name: "Apostle of Invasion: three on one opponent"
  format: free-for-all
  players:
    A: {battlefield: [Apostle of Invasion]}
    B: {counters: {poison: 3}}
    C: {}
  script:
    - {expect: {Apostle of Invasion: {has: [double strike]}}}

- name: "Feed the Infection: drains only the poisoned"
  format: free-for-all
  players:
    A: {hand: [Feed the Infection], battlefield: [4 Swamp]}
    B: {counters: {poison: 3}}
    C: {counters: {poison: 2}}
  script:
    - {by: A, cast: Feed the Infection}
    - resolve_all
    - {expect: {A: {life: 17, hand_size: 3}, B: {life: 17}, C: {life: 20}}}

- name: "Arrester's Admonition: draws only in your main phase"
  players:
    A: {hand: [2 Arrester's Admonition], battlefield: [6 Island]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Arrester's Admonition, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {until: end}
    - {by: A, cast: Arrester's Admonition, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Blood Money: counts no tokens, nor what survives"
  players:
    A: {hand: [Blood Money, Raise the Alarm], battlefield: [Grizzly Bears, Darksteel Myr, 7 Swamp, 2 Plains]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve_all
    - {by: A, cast: Blood Money}
    - resolve_all
    - {expect: {A: {count: {Treasure: 2}}}}

- name: "Hydroid Krasis: rounds down"
  players:
    A: {hand: [Hydroid Krasis], battlefield: [4 Forest, Island]}
  script:
    - {by: A, cast: Hydroid Krasis, x: 3}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 1}}}

- name: "Basalt Ravager: counts the commonest type"
  players:
    A: {hand: [Basalt Ravager], battlefield: [Llanowar Elves, Elvish Visionary, Changeling Outcast, Grizzly Bears, 4 Mountain]}
  script:
    - {by: A, cast: Basalt Ravager}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Abu Ja'far: takes what it blocked with it"
  start: {active: B}
  players:
    A: {battlefield: [Abu Ja'far]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: B, attack: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {by: A, block: {Abu Ja'far: Grizzly Bears}}
    - resolve_all
    - {until: main2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}}}

- name: "Abu Ja'far: takes what blocked it"
  players:
    A: {battlefield: [Abu Ja'far]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, attack: [Abu Ja'far]}
    - resolve_all
    - {by: B, block: {Grizzly Bears: Abu Ja'far}}
    - resolve_all
    - {until: main2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}}}

- name: "Blessed Reversal: counts those attacking you"
  start: {active: B}
  players:
    A: {hand: [Blessed Reversal], battlefield: [Jace Beleren, 2 Plains]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: B, attack: {Grizzly Bears: A, Llanowar Elves: Jace Beleren}}
    - resolve_all
    - {by: A, cast: Blessed Reversal}
    - resolve_all
    - {expect: {A: {life: 23}}}

- name: "Extinction Event: exiles the even, zero too"
  players:
    A: {hand: [Extinction Event], battlefield: [4 Swamp]}
    B: {battlefield: [Grizzly Bears, Ornithopter, Llanowar Elves, Wind Drake]}
  script:
    - {by: A, cast: Extinction Event}
    - resolve_all
    - {by: A, choose: even}
    - resolve_all
    - {expect: {B: {exile: [Grizzly Bears, Ornithopter]}}}

- name: "Drown in the Loch: goes by the controller's graveyard"
  players:
    A: {hand: [Drown in the Loch], graveyard: [5 Wastes], battlefield: [Island, Swamp]}
    B: {battlefield: [Grizzly Bears, Wind Drake], graveyard: [2 Wastes]}
  script:
    - {illegal: {by: A, cast: Drown in the Loch, targets: [Wind Drake], modes: [2]}}
    - {by: A, cast: Drown in the Loch, targets: [Grizzly Bears], modes: [2]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Drown in the Loch: counters likewise"
  players:
    A: {hand: [Drown in the Loch], battlefield: [Island, Swamp]}
    B: {hand: [Shock], graveyard: [Wastes], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Drown in the Loch, targets: [Shock], modes: [1]}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Overlord of the Balemurk: returns a creature or a planeswalker"
  players:
    A: {hand: [Overlord of the Balemurk], library: [Jace Beleren, Grizzly Bears, Shock], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Overlord of the Balemurk}
    - resolve_all
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Jace Beleren}
    - resolve_all
    - {expect: {A: {hand: [Jace Beleren], graveyard_size: 3}}}

- name: "Full Bore: gives more to what was warped"
  players:
    A: {hand: [Full Bore, Weftstalker Ardent], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Weftstalker Ardent, with: [warp]}
    - resolve_all
    - {by: A, cast: Full Bore, targets: [Weftstalker Ardent]}
    - resolve_all
    - {expect: {Weftstalker Ardent: {power: 5, has: [haste, trample]}}}

- name: "Nahiri, the Harbinger: exiles an artifact or creature only if it is tapped"
  players:
    A: {battlefield: ["Nahiri, the Harbinger"]}
    B: {battlefield: [Bonesplitter, Grizzly Bears, {card: Llanowar Elves, tapped: true}]}
  script:
    - {illegal: {by: A, activate: "Nahiri, the Harbinger", targets: [Bonesplitter], ability: 2}}
    - {illegal: {by: A, activate: "Nahiri, the Harbinger", targets: [Grizzly Bears], ability: 2}}
    - {by: A, activate: "Nahiri, the Harbinger", targets: [Llanowar Elves], ability: 2}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: exile}}}

- name: "Nahiri, the Harbinger: rummages"
  players:
    A: {hand: [Grizzly Bears], battlefield: ["Nahiri, the Harbinger"]}
  script:
    - {by: A, activate: "Nahiri, the Harbinger", ability: 1}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Nahiri, the Harbinger: lends a creature for the turn"
  players:
    A: {battlefield: [{card: "Nahiri, the Harbinger", counters: {loyalty: 8}}], library: [Craw Wurm]}
  script:
    - {by: A, activate: "Nahiri, the Harbinger", ability: 3}
    - resolve_all
    - {by: A, choose: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {has: [haste]}}}
    - {until: end}
    - resolve_all
    - {expect: {Craw Wurm: {zone: hand}}}

- name: "Kutzil, Malamet Exemplar: draws only above the base power"
  players:
    A: {battlefield: ["Kutzil, Malamet Exemplar", {card: Grizzly Bears, counters: {"+1/+1": 1}}]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {until: main2}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Kutzil, Malamet Exemplar: a new base power is no increase"
  players:
    A: {battlefield: ["Kutzil, Malamet Exemplar", Figure of Fable, Forest]}
  script:
    - {by: A, activate: Figure of Fable, ability: 1}
    - resolve_all
    - {by: A, attack: [Figure of Fable]}
    - resolve_all
    - {until: main2}
    - resolve_all
    - {expect: {B: {life: 18}, A: {hand_size: 0}}}

- name: "Scrap Trawler: compares with the artifact that died"
  players:
    A: {hand: [Naturalize], battlefield: [Scrap Trawler, Juggernaut, 2 Forest], graveyard: [Palladium Myr, Bonesplitter]}
  script:
    - {by: A, cast: Naturalize, targets: [Juggernaut]}
    - resolve_all
    - {by: A, choose: Palladium Myr}
    - resolve_all
    - {expect: {Palladium Myr: {zone: hand}}}

- name: "Dream Thief: does not count itself"
  players:
    A: {hand: [2 Dream Thief], battlefield: [6 Island]}
  script:
    - {by: A, cast: Dream Thief}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, cast: Dream Thief}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Goham Djinn: shrinks while black is tied"
  players:
    A: {hand: [Unsummon], battlefield: [Goham Djinn, Llanowar Elves, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {expect: {Goham Djinn: {power: 5}}}
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Goham Djinn: {power: 3}}}

- name: "Guardian Project: draws only for a new name"
  players:
    A: {hand: [2 Ornithopter], battlefield: [Guardian Project]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Sizzling Barrage: remembers a block after combat"
  players:
    A: {hand: [Sizzling Barrage], battlefield: [Ornithopter, 2 Mountain]}
    B: {battlefield: [Craw Wurm, Hill Giant]}
  script:
    - {by: A, attack: [Ornithopter]}
    - resolve_all
    - {until: main2}
    - {illegal: {by: A, cast: Sizzling Barrage, targets: [Hill Giant]}}

- name: "Sizzling Barrage: hits what blocked"
  players:
    A: {hand: [Sizzling Barrage], battlefield: [Grizzly Bears, 2 Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {by: B, block: {Craw Wurm: Grizzly Bears}}
    - resolve_all
    - {until: main2}
    - {by: A, cast: Sizzling Barrage, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}

- name: "Urza's Saga: finds a cost of exactly {0} or {1}"
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: Urza's Saga, counters: {lore: 2}}], library: [Wastes, Bonesplitter, Chalice of the Void]}
  script:
    - {until: main1}
    - resolve_all
    - {illegal: {by: A, choose: Chalice of the Void}}
    - {by: A, choose: Bonesplitter}
    - resolve_all
    - {expect: {Bonesplitter: {zone: battlefield}}}

- name: "Edgewall Innkeeper: sees an Adventure on a creature spell"
  players:
    A: {hand: [Bonecrusher Giant, Ornithopter], battlefield: [Edgewall Innkeeper, 3 Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, cast: Bonecrusher Giant}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Fanatic of the Harrowing: draws only if you discarded"
  players:
    A: {hand: [Fanatic of the Harrowing], battlefield: [4 Swamp]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Fanatic of the Harrowing}
    - resolve_all
    - {expect: {A: {hand_size: 0}, Grizzly Bears: {zone: graveyard}}}

- name: "Defiant Stand: needs an attack on you"
  start: {active: B}
  players:
    A: {hand: [Defiant Stand], battlefield: [Grizzly Bears, 2 Plains]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {illegal: {by: A, cast: Defiant Stand, targets: [Grizzly Bears]}}
    - {by: B, attack: [Llanowar Elves]}
    - resolve_all
    - {by: A, cast: Defiant Stand, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {toughness: 5}}}

- name: "Hollow One: a cycled card counts once"
  players:
    A: {hand: [Hollow One, Street Wraith], battlefield: [2 Wastes]}
  script:
    - {by: A, activate: Street Wraith}
    - resolve_all
    - {illegal: {by: A, cast: Hollow One}}
    - {by: A, play: Wastes}
    - resolve_all
    - {by: A, cast: Hollow One}
    - resolve_all
    - {expect: {Hollow One: {zone: battlefield}}}

- name: "Wilhelt, the Rotcleaver: a decayed Zombie leaves no other"
  players:
    A: {hand: [2 Shock], battlefield: ["Wilhelt, the Rotcleaver", Walking Corpse, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [Walking Corpse]}
    - resolve_all
    - {expect: {A: {count: {Zombie: 1}}}}
    - {by: A, cast: Shock, targets: [Zombie]}
    - resolve_all
    - {expect: {A: {count: {Zombie: 0}}}}

- name: "Luxurious Locomotive: counts a creature that crewed it and died"
  players:
    A: {hand: [Shock], battlefield: [Luxurious Locomotive, Llanowar Elves, Mountain]}
  script:
    - {by: A, activate: Luxurious Locomotive, ability: crew, pay: [Llanowar Elves]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {by: A, attack: [Luxurious Locomotive]}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}

- name: "Doran, Besieged by Time: adds the difference either way round"
  players:
    A: {battlefield: ["Doran, Besieged by Time", Craw Wurm]}
  script:
    - {by: A, attack: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {power: 8, toughness: 6}}}

- name: "Kitsune Bonesetter: must be ahead of each opponent"
  format: free-for-all
  players:
    A: {hand: [2 Grizzly Bears], battlefield: [Kitsune Bonesetter]}
    B: {hand: [Grizzly Bears]}
    C: {hand: [2 Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Kitsune Bonesetter, targets: [Kitsune Bonesetter]}}

- name: "Culling Scales: has only the lowest as targets"
  start: {active: B}
  players:
    A: {battlefield: [Culling Scales, Llanowar Elves]}
    B: {battlefield: [Savannah Lions, Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Savannah Lions}
    - resolve_all
    - {expect: {Savannah Lions: {zone: graveyard}}}

- name: "Smashing Success: makes a Treasure only for an artifact destroyed"
  players:
    A: {hand: [2 Smashing Success], battlefield: [8 Mountain]}
    B: {battlefield: [Darksteel Myr, Bonesplitter]}
  script:
    - {by: A, cast: Smashing Success, targets: [Darksteel Myr]}
    - resolve_all
    - {expect: {A: {count: {Treasure: 0}}}}
    - {by: A, cast: Smashing Success, targets: [Bonesplitter]}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}

- name: "Tempted by the Oriq: a target that changes hands is lost"
  format: free-for-all
  players:
    A: {hand: [Tempted by the Oriq], battlefield: [4 Island]}
    B: {battlefield: [Grizzly Bears]}
    C: {hand: [Word of Seizing], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Tempted by the Oriq, targets: [Grizzly Bears]}
    - {by: C, cast: Word of Seizing, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: C}}}

- name: "Paradoxical Outcome: draws only for the cards that came to your hand"
  players:
    A: {hand: [Paradoxical Outcome], battlefield: [Llanowar Elves, {card: Grizzly Bears, owner: B}, 4 Island]}
  script:
    - {by: A, cast: Paradoxical Outcome, targets: [Llanowar Elves, Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Wastes]}, B: {hand: [Grizzly Bears]}}}
