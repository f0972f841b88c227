- name: "Boseiju, Who Endures: destroys a nonbasic land, which is replaced"
  players:
    A: {hand: ["Boseiju, Who Endures"], battlefield: [Gaddock Teeg, Forest]}
    B: {battlefield: [Mutavault, Swamp], library: [Stomping Ground, Evolving Wilds]}
  script:
    - {illegal: {by: A, activate: "Boseiju, Who Endures", targets: [Swamp]}}
    - {by: A, activate: "Boseiju, Who Endures", targets: [Mutavault]}
    - resolve_all
    - {by: B, choose: true}
    - {illegal: {by: B, choose: Evolving Wilds}}
    - {by: B, choose: Stomping Ground}
    - {by: B, choose: false}
    - resolve_all
    - {expect: {Mutavault: {zone: graveyard}, Stomping Ground: {zone: battlefield}}}

- name: "Sink into Stupor: returns an opponent's spell or nonland permanent"
  players:
    A: {hand: [2 Sink into Stupor], battlefield: [Llanowar Elves, 6 Island]}
    B: {hand: [Shock], battlefield: [Grizzly Bears, Mountain]}
  script:
    - {illegal: {by: A, cast: Sink into Stupor, targets: [Llanowar Elves]}}
    - {illegal: {by: A, cast: Sink into Stupor, targets: [Mountain]}}
    - {by: A, cast: Sink into Stupor, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Sink into Stupor, targets: [Shock]}
    - resolve_all
    - {expect: {B: {hand: [Shock, Grizzly Bears]}, A: {life: 20}}}

- name: "Divide by Zero: cannot return what costs nothing, and learns"
  players:
    A: {hand: [Divide by Zero, Llanowar Elves], battlefield: [3 Island]}
    B: {battlefield: [Ornithopter, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Divide by Zero, targets: [Ornithopter]}}
    - {by: A, cast: Divide by Zero, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, A: {hand: [Wastes]}}}

- name: "Jeskai Revelation: does all five things"
  players:
    A: {hand: [Jeskai Revelation], battlefield: [5 Island, Mountain, Plains]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Jeskai Revelation, targets: [Forest, B]}
    - resolve_all
    - {expect: {Forest: {zone: hand}, B: {life: 16}, A: {life: 24, hand_size: 2, count: {Monk: 2}}}}

- name: "Aether Gust: tucks a red or green spell"
  players:
    A: {hand: [Aether Gust], battlefield: [2 Island]}
    B: {hand: [Shock], battlefield: [Wind Drake, Mountain]}
  script:
    - {illegal: {by: A, cast: Aether Gust, targets: [Wind Drake]}}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Aether Gust, targets: [Shock]}
    - resolve_all
    - {by: B, choose: top}
    - resolve_all
    - {expect: {B: {library_top: [Shock]}}}

- name: "Mutavault: has every creature type"
  players:
    A: {battlefield: [Mutavault, Lord of Atlantis, Wastes]}
  script:
    - {by: A, activate: Mutavault, mana: [Wastes]}
    - resolve_all
    - {expect: {Mutavault: {power: 3, types: [Land, Creature]}}}

- name: "Strategic Betrayal: exiles a creature and a graveyard"
  players:
    A: {hand: [Strategic Betrayal], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears], graveyard: [Llanowar Elves]}
  script:
    - {by: A, cast: Strategic Betrayal, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Llanowar Elves: {zone: exile}}}

- name: "Ugin, Eye of the Storms: exiles what has a color"
  players:
    A: {hand: ["Ugin, Eye of the Storms", Ornithopter], battlefield: [7 Wastes]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves, Bonesplitter]}
  script:
    - {by: A, cast: "Ugin, Eye of the Storms"}
    - {illegal: {by: A, choose: Bonesplitter}}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {by: A, activate: "Ugin, Eye of the Storms", ability: 1}
    - resolve_all
    - {expect: {B: {exile: [Grizzly Bears, Llanowar Elves]}, A: {life: 23, hand_size: 1}}}

- name: "Ugin, Eye of the Storms: adds mana"
  players:
    A: {battlefield: ["Ugin, Eye of the Storms"]}
  script:
    - {by: A, activate: "Ugin, Eye of the Storms", ability: 2}
    - resolve_all
    - {expect: {A: {mana: 3}}}

- name: "Ugin, Eye of the Storms: casts colorless cards for nothing"
  players:
    A: {battlefield: [{card: "Ugin, Eye of the Storms", counters: {loyalty: 11}}], library: [Juggernaut, Grizzly Bears]}
  script:
    - {by: A, activate: "Ugin, Eye of the Storms", ability: 3}
    - resolve_all
    - {by: A, choose: [Juggernaut]}
    - resolve_all
    - {by: A, cast: Juggernaut}
    - resolve_all
    - {expect: {Juggernaut: {zone: battlefield}}}

- name: "Devourer of Destiny: exiles what has a color"
  players:
    A: {hand: [Devourer of Destiny], battlefield: [7 Wastes]}
    B: {battlefield: [Grizzly Bears, Bonesplitter]}
  script:
    - {by: A, cast: Devourer of Destiny}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Bonesplitter: {zone: battlefield}}}

- name: "Devourer of Destiny: keeps one of four from the opening hand"
  start: {step: opening}
  players:
    A: {hand: [Devourer of Destiny], library: [Grizzly Bears, Llanowar Elves, Hill Giant, Craw Wurm]}
  script:
    - {by: A, choose: [Devourer of Destiny]}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {A: {library_top: [Llanowar Elves], exile: [Grizzly Bears, Hill Giant, Craw Wurm]}}}

- name: "All Is Dust: leaves only the colorless"
  players:
    A: {hand: [All Is Dust], battlefield: [Llanowar Elves, 7 Wastes]}
    B: {battlefield: [Glorious Anthem, Ornithopter]}
  script:
    - {by: A, cast: All Is Dust}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Glorious Anthem: {zone: graveyard}, Ornithopter: {zone: battlefield}}}

- name: "Shoot the Sheriff: spares outlaws"
  players:
    A: {hand: [Shoot the Sheriff], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears, Changeling Outcast, Royal Assassin]}
  script:
    - {illegal: {by: A, cast: Shoot the Sheriff, targets: [Royal Assassin]}}
    - {illegal: {by: A, cast: Shoot the Sheriff, targets: [Changeling Outcast]}}
    - {by: A, cast: Shoot the Sheriff, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Cut Down: adds power and toughness"
  players:
    A: {hand: [Cut Down], battlefield: [Swamp]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Cut Down, targets: [Hill Giant]}}
    - {by: A, cast: Cut Down, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Banewhip Punisher: destroys what it marked"
  players:
    A: {hand: [Banewhip Punisher], battlefield: [4 Swamp]}
    B: {battlefield: [Craw Wurm, Hill Giant]}
  script:
    - {by: A, cast: Banewhip Punisher}
    - resolve_all
    - {by: A, choose: Craw Wurm}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {illegal: {by: A, activate: Banewhip Punisher, targets: [Hill Giant]}}
    - {by: A, activate: Banewhip Punisher, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}

- name: "Daybreak Coronet: needs another Aura, and falls with it"
  players:
    A: {hand: [Daybreak Coronet, Naturalize], battlefield: [Grizzly Bears, Llanowar Elves, {card: Holy Strength, attached_to: Grizzly Bears}, 2 Plains, 2 Forest]}
  script:
    - {illegal: {by: A, cast: Daybreak Coronet, targets: [Llanowar Elves]}}
    - {by: A, cast: Daybreak Coronet, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 6, has: [lifelink]}}}
    - {by: A, cast: Naturalize, targets: [Holy Strength]}
    - resolve_all
    - {expect: {Daybreak Coronet: {zone: graveyard}}}

- name: "Hurkyl's Recall: goes by the owner"
  players:
    A: {hand: [Hurkyl's Recall], battlefield: [{card: Bonesplitter, owner: B}, Ornithopter, 2 Island]}
    B: {battlefield: [Juggernaut]}
  script:
    - {by: A, cast: Hurkyl's Recall, targets: [B]}
    - resolve_all
    - {expect: {B: {hand: [Bonesplitter, Juggernaut]}, Ornithopter: {zone: battlefield}}}

- name: "Gaddock Teeg: forbids large and X noncreature spells"
  players:
    A: {hand: [Wrath of God, Blaze, Divination, Hill Giant], battlefield: [Gaddock Teeg, 4 Plains, 4 Island, 4 Mountain]}
  script:
    - {illegal: {by: A, cast: Wrath of God}}
    - {illegal: {by: A, cast: Blaze, targets: [B], x: 0}}
    - {by: A, cast: Divination}
    - resolve_all
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Detention Sphere: exiles all of a name until it leaves"
  players:
    A: {hand: [Detention Sphere, Naturalize], battlefield: [Grizzly Bears, 2 Plains, Island, 2 Forest]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Detention Sphere, mana: [2 Plains, Island]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {exile: [Grizzly Bears]}, B: {exile: [Grizzly Bears]}}}
    - {by: A, cast: Naturalize, targets: [Detention Sphere]}
    - resolve_all
    - {expect: {B: {count: {Grizzly Bears: 1}}}}

- name: "Cabal Therapy: takes every card of the name"
  players:
    A: {hand: [Cabal Therapy], battlefield: [Swamp]}
    B: {hand: [2 Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Cabal Therapy, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {B: {hand: [Llanowar Elves]}}}

- name: "The Stone Brain: replaces what it takes from the hand"
  players:
    A: {battlefield: [The Stone Brain, 2 Wastes]}
    B: {hand: [Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
  script:
    - {by: A, activate: The Stone Brain, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [3 Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [3 Grizzly Bears], hand_size: 1}}}

- name: "Unmoored Ego: replaces what it takes from the hand"
  players:
    A: {hand: [Unmoored Ego], battlefield: [2 Island, Swamp]}
    B: {hand: [Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Unmoored Ego, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [3 Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [3 Grizzly Bears], hand_size: 1}}}

- name: "Ancient Vendetta: takes up to four of a name"
  players:
    A: {hand: [Ancient Vendetta], battlefield: [4 Swamp]}
    B: {hand: [Grizzly Bears, Llanowar Elves], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Ancient Vendetta, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [2 Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [2 Grizzly Bears], hand: [Llanowar Elves]}}}

- name: "Slaughter Games: takes any number of a name"
  players:
    A: {hand: [Slaughter Games], battlefield: [3 Swamp, Mountain]}
    B: {hand: [Grizzly Bears, Llanowar Elves], library: [4 Grizzly Bears]}
  script:
    - {by: A, cast: Slaughter Games, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [5 Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [5 Grizzly Bears], hand: [Llanowar Elves]}}}

- name: "Deadly Cover-Up: with evidence, takes every copy of a dead card"
  players:
    A: {hand: [Deadly Cover-Up], graveyard: [Craw Wurm], battlefield: [5 Swamp]}
    B: {hand: [Grizzly Bears], battlefield: [Grizzly Bears], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Deadly Cover-Up, with: [collect evidence], pay: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: [2 Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [3 Grizzly Bears], hand_size: 1}}}

- name: "The End: is cheaper at five life, and takes every copy"
  players:
    A: {hand: [The End], battlefield: [2 Swamp], life: 5}
    B: {hand: [Grizzly Bears], battlefield: [Grizzly Bears], library: [Grizzly Bears]}
  script:
    - {by: A, cast: The End, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: [2 Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [3 Grizzly Bears], hand_size: 1}}}

- name: "Test of Talents: counters, and takes every copy"
  players:
    A: {hand: [Test of Talents], battlefield: [2 Island]}
    B: {hand: [2 Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Test of Talents, targets: [Shock]}
    - resolve_all
    - {by: A, choose: [2 Shock]}
    - resolve_all
    - {expect: {B: {exile: [2 Shock], hand_size: 1}, A: {life: 20}}}

- name: "Extirpate: takes every copy of anything but a basic land"
  players:
    A: {hand: [Extirpate], battlefield: [Swamp]}
    B: {hand: [Grizzly Bears], graveyard: [Grizzly Bears, Forest]}
  script:
    - {illegal: {by: A, cast: Extirpate, targets: [Forest]}}
    - {by: A, cast: Extirpate, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [2 Grizzly Bears]}}}

- name: "The Rise of Sozin: destroys, takes a name, and transforms"
  players:
    A: {hand: [The Rise of Sozin], battlefield: [6 Swamp]}
    B: {battlefield: [Llanowar Elves], library: [Wastes, Wastes, Grizzly Bears]}
  script:
    - {by: A, cast: The Rise of Sozin}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {expect: {The Rise of Sozin: {name: Fire Lord Sozin}}}

- name: "Lively Dirge: buries a card, and returns two within four"
  players:
    A: {hand: [Lively Dirge], graveyard: [Llanowar Elves, Grizzly Bears], library: [Wind Drake], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Lively Dirge, modes: [1, 2]}
    - resolve_all
    - {by: A, choose: Wind Drake}
    - {illegal: {by: A, choose: [Wind Drake, Grizzly Bears]}}
    - {by: A, choose: [Wind Drake, Llanowar Elves]}
    - resolve_all
    - {expect: {Wind Drake: {zone: battlefield}, Llanowar Elves: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}

- name: "Michelangelo's Technique: puts in two within six"
  players:
    A: {hand: [Michelangelo's Technique], library: [Grizzly Bears, Hill Giant, Wind Drake], battlefield: [5 Forest]}
  script:
    - {by: A, cast: Michelangelo's Technique}
    - resolve_all
    - {illegal: {by: A, choose: [Hill Giant, Wind Drake]}}
    - {by: A, choose: [Hill Giant, Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: battlefield}, A: {library_top: [Wastes]}}}

- name: "Leonardo's Technique: returns one or two, each cheap"
  players:
    A: {hand: [Leonardo's Technique], graveyard: [Grizzly Bears, Wind Drake, Hill Giant], battlefield: [4 Plains]}
  script:
    - {illegal: {by: A, cast: Leonardo's Technique, targets: [Hill Giant]}}
    - {by: A, cast: Leonardo's Technique, targets: [Grizzly Bears, Wind Drake]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: battlefield}}}

- name: "Scout for Survivors: returns three within three"
  players:
    A: {hand: [Scout for Survivors], graveyard: [Grizzly Bears, Llanowar Elves, Savannah Lions, Ornithopter], battlefield: [3 Plains]}
  script:
    - {illegal: {by: A, cast: Scout for Survivors, targets: [Grizzly Bears, Llanowar Elves, Savannah Lions]}}
    - {by: A, cast: Scout for Survivors, targets: [Grizzly Bears, Llanowar Elves, Ornithopter]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}, Llanowar Elves: {power: 2}, Ornithopter: {power: 1}}}

- name: "Joshua, Phoenix's Dominant: rummages"
  players:
    A: {hand: ["Joshua, Phoenix's Dominant", Grizzly Bears, Llanowar Elves], battlefield: [2 Mountain, Plains]}
  script:
    - {by: A, cast: "Joshua, Phoenix's Dominant"}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {expect: {A: {hand: [2 Wastes]}}}

- name: "Joshua, Phoenix's Dominant: burns twice, then returns creatures within six"
  players:
    A: {battlefield: ["Joshua, Phoenix's Dominant", 4 Mountain, Plains], graveyard: [Grizzly Bears, Hill Giant, Wind Drake]}
  script:
    - {by: A, activate: "Joshua, Phoenix's Dominant"}
    - resolve_all
    - {expect: {B: {life: 18}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {expect: {B: {life: 16}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - {illegal: {by: A, choose: [Hill Giant, Wind Drake]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}, "Joshua, Phoenix's Dominant": {power: 3}}}

- name: "The Super Hero Civil War: borrows two within six"
  players:
    A: {hand: [The Super Hero Civil War], battlefield: [4 Mountain, Plains]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Wind Drake]}
  script:
    - {by: A, cast: The Super Hero Civil War}
    - resolve_all
    - {illegal: {by: A, choose: [Hill Giant, Wind Drake]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {controller: A}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {expect: {Hill Giant: {power: 4}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - {by: A, choose: [Hill Giant, Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {controller: B}}}

- name: "Riptide Gearhulk: tucks one permanent of each opponent"
  format: free-for-all
  players:
    A: {hand: [Riptide Gearhulk], battlefield: [3 Plains, 2 Island]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
    C: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Riptide Gearhulk}
    - resolve_all
    - {illegal: {by: A, choose: [Grizzly Bears, Llanowar Elves]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {B: {library_top: [Wastes, Wastes, Grizzly Bears]}, Hill Giant: {zone: library}}}

- name: "Cry of the Carnarium: exiles what died this turn, before and after"
  players:
    A: {hand: [Cry of the Carnarium, Shock], battlefield: [3 Swamp, Mountain]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant], graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {by: A, cast: Cry of the Carnarium}
    - resolve_all
    - {expect: {B: {exile: [Llanowar Elves, Grizzly Bears], graveyard: [Craw Wurm]}, Hill Giant: {power: 1}}}

- name: "Samwise the Stouthearted: returns what died this turn"
  players:
    A: {hand: [Samwise the Stouthearted, Shock], battlefield: [Llanowar Elves, 2 Plains, Mountain], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {by: A, cast: Samwise the Stouthearted}
    - resolve_all
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: hand}, Samwise the Stouthearted: {ring_bearer: true}}}

- name: "Esika's Chariot: copies a token"
  players:
    A: {battlefield: [Esika's Chariot, Craw Wurm, 2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, activate: Esika's Chariot, ability: crew, pay: [Craw Wurm]}
    - resolve_all
    - {by: A, attack: [Esika's Chariot]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 3}}}}

- name: "Esika's Chariot: comes with two Cats"
  players:
    A: {hand: [Esika's Chariot], battlefield: [4 Forest]}
  script:
    - {by: A, cast: Esika's Chariot}
    - resolve_all
    - {expect: {A: {count: {Cat: 2}}}}

- name: "Saheeli, Sublime Artificer: makes a Servo, and makes it a copy"
  players:
    A: {hand: [Shock], battlefield: ["Saheeli, Sublime Artificer", Craw Wurm, Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: "Saheeli, Sublime Artificer", targets: [Servo, Craw Wurm]}
    - resolve_all
    - {expect: {Servo: {power: 6, types: [Artifact, Creature]}}}

- name: "Roaming Throne: doubles the triggers of its type"
  players:
    A: {hand: [Roaming Throne, Elvish Visionary], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Roaming Throne}
    - resolve_all
    - {by: A, choose: Elf}
    - resolve_all
    - {by: A, cast: Elvish Visionary}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Roaming Throne: {subtypes: [Golem, Elf]}}}

- name: "Katara, the Fearless: doubles the triggers of Allies"
  players:
    A: {hand: [South Pole Voyager], battlefield: ["Katara, the Fearless", 2 Plains]}
  script:
    - {by: A, cast: South Pole Voyager}
    - resolve_all
    - {expect: {A: {life: 22}}}

- name: "Delney, Streetwise Lookout: helps the small"
  players:
    A: {hand: [Elvish Visionary], battlefield: ["Delney, Streetwise Lookout", 2 Forest]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Elvish Visionary}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, attack: ["Delney, Streetwise Lookout"]}
    - resolve_all
    - {illegal: {by: B, block: {Hill Giant: "Delney, Streetwise Lookout"}}}

- name: "Thrun, Breaker of Silence: is open only to green"
  players:
    A: {battlefield: ["Thrun, Breaker of Silence"]}
    B: {hand: [Shock, Giant Growth], battlefield: [Mountain, Forest]}
  script:
    - {illegal: {by: B, cast: Shock, targets: ["Thrun, Breaker of Silence"]}}
    - {by: B, cast: Giant Growth, targets: ["Thrun, Breaker of Silence"]}
    - resolve_all
    - {expect: {"Thrun, Breaker of Silence": {power: 8, has: [indestructible]}}}
    - {until: upkeep, active: B}
    - {expect: {"Thrun, Breaker of Silence": {lacks: [indestructible]}}}

- name: "Damping Matrix: stops all but mana abilities"
  players:
    A: {battlefield: [Damping Matrix, Mogg Fanatic, Llanowar Elves]}
  script:
    - {illegal: {by: A, activate: Mogg Fanatic, targets: [B]}}
    - {by: A, activate: Llanowar Elves, ability: mana}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Painter's Servant: colors everything"
  players:
    A: {hand: [Painter's Servant], graveyard: [Shock], battlefield: [2 Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Painter's Servant}
    - resolve_all
    - {by: A, choose: blue}
    - resolve_all
    - {expect: {Grizzly Bears: {colors: [G, U]}, Wastes: {colors: [U]}}}

- name: "Giver of Runes: protects another from a color"
  players:
    A: {battlefield: [Giver of Runes, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {illegal: {by: A, activate: Giver of Runes, targets: [Giver of Runes]}}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - {by: A, activate: Giver of Runes, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: red}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Realm of Koh: makes a Spirit that others cannot block"
  players:
    A: {battlefield: [Realm of Koh, 4 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Realm of Koh}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, attack: [Spirit]}
    - resolve_all
    - {illegal: {by: B, block: {Grizzly Bears: Spirit}}}

- name: "The Legend of Kuruk: scries and draws twice, then transforms"
  players:
    A: {hand: [The Legend of Kuruk, Ornithopter], library: [Grizzly Bears, Llanowar Elves], battlefield: [4 Island]}
  script:
    - {by: A, cast: The Legend of Kuruk}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: hand}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {expect: {A: {hand_size: 4}}}
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {count: {Spirit: 1}}}}

- name: "Parhelion II: attacks with two Angels"
  players:
    A: {battlefield: [Parhelion II, Craw Wurm]}
  script:
    - {by: A, activate: Parhelion II, ability: crew, pay: [Craw Wurm]}
    - resolve_all
    - {by: A, attack: [Parhelion II]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 7}}}

- name: "The Sentry, Golden Guardian: gives an opponent The Void"
  players:
    A: {hand: ["The Sentry, Golden Guardian"], battlefield: [4 Plains]}
  script:
    - {by: A, cast: "The Sentry, Golden Guardian"}
    - resolve_all
    - {expect: {The Void: {controller: B, power: 5, has: [flying]}}}

- name: "Talon Gates of Madara: comes from the hand, and phases a creature out"
  players:
    A: {hand: [Talon Gates of Madara], battlefield: [4 Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Talon Gates of Madara}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Talon Gates of Madara: {zone: battlefield}, Grizzly Bears: {phased_out: true}}}

- name: "Guardian of Faith: phases others out"
  players:
    A: {hand: [Guardian of Faith], battlefield: [Grizzly Bears, Llanowar Elves, 3 Plains]}
  script:
    - {by: A, cast: Guardian of Faith}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {expect: {Grizzly Bears: {phased_out: true}, Llanowar Elves: {phased_out: true}}}

- name: "The Wondrous Wasp: taps and silences while it stays"
  players:
    A: {hand: [The Wondrous Wasp, Shock], battlefield: [2 Island, Mountain]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: The Wondrous Wasp}
    - resolve_all
    - {by: A, choose: Wind Drake}
    - resolve_all
    - {expect: {Wind Drake: {tapped: true, lacks: [flying]}}}
    - {by: A, cast: Shock, targets: [The Wondrous Wasp]}
    - resolve_all
    - {expect: {Wind Drake: {has: [flying]}}}

- name: "Extraction Specialist: returns a creature that cannot attack"
  players:
    A: {hand: [Extraction Specialist], graveyard: [Raging Goblin], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Extraction Specialist}
    - resolve_all
    - {expect: {Raging Goblin: {zone: battlefield}}}
    - {illegal: {by: A, attack: [Raging Goblin]}}

- name: "Dragonlord Silumgar: keeps a creature while you have it"
  players:
    A: {hand: [Dragonlord Silumgar, Murder], battlefield: [8 Swamp, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Dragonlord Silumgar}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A}}}
    - {by: A, cast: Murder, targets: [Dragonlord Silumgar]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: B}}}

- name: "Vendilion Clique: replaces a card"
  players:
    A: {hand: [Vendilion Clique], battlefield: [3 Island]}
    B: {hand: [Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Vendilion Clique}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {B: {hand: [Forest, Wastes], library_bottom: [Grizzly Bears]}}}

- name: "No More Lies: exiles what is not paid for"
  players:
    A: {hand: [No More Lies], battlefield: [Plains, Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: No More Lies, targets: [Shock]}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}

- name: "Remand: sends a spell back, and draws"
  players:
    A: {hand: [Remand], battlefield: [2 Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Remand, targets: [Shock]}
    - resolve_all
    - {expect: {Shock: {zone: hand}, A: {life: 20, hand_size: 1}}}

- name: "Flashback: gives flashback"
  players:
    A: {hand: [Flashback], graveyard: [Shock], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Flashback, targets: [Shock]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}}}

- name: "Snapcaster Mage: gives flashback"
  players:
    A: {hand: [Snapcaster Mage], graveyard: [Shock], battlefield: [2 Island, Mountain]}
  script:
    - {by: A, cast: Snapcaster Mage}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}}}

- name: "Sphinx of Forgotten Lore: gives flashback as it attacks"
  players:
    A: {battlefield: [Sphinx of Forgotten Lore, Mountain], graveyard: [Shock]}
  script:
    - {by: A, attack: [Sphinx of Forgotten Lore]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}}}

- name: "Songcrafter Mage: gives harmonize"
  players:
    A: {hand: [Songcrafter Mage], graveyard: [Shock], battlefield: [Forest, Island, 2 Mountain]}
  script:
    - {by: A, cast: Songcrafter Mage}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}}}

- name: "Bonus Round: copies later spells"
  players:
    A: {hand: [Bonus Round, Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Bonus Round}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 16}}}
