- name: "Overlord of the Balemurk: mills, and returns no Avatar"
  players:
    A: {library: [Grizzly Bears, Jace Beleren, {card: Overlord of the Mistmoors, as: avatar}, Shock], hand: [Overlord of the Balemurk], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Overlord of the Balemurk}
    - resolve_all
    - {illegal: {by: A, choose: avatar}}
    - {by: A, choose: Jace Beleren}
    - {expect: {A: {hand: [Jace Beleren], graveyard_size: 3}}}
- name: "Overlord of the Balemurk: again as it attacks"
  players:
    A: {battlefield: [Overlord of the Balemurk], library: [Grizzly Bears]}
  script:
    - {by: A, attack: [Overlord of the Balemurk]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], graveyard_size: 3}}}
- name: "Overlord of the Balemurk: impending, it is no creature until its counters are gone"
  players:
    A: {battlefield: [2 Swamp], hand: [Overlord of the Balemurk]}
  script:
    - {by: A, cast: Overlord of the Balemurk, with: [impending]}
    - resolve_all
    - {expect: {Overlord of the Balemurk: {types: [Enchantment], counters: {time: 5}}}}
    - {until: end}
    - resolve
    - {expect: {Overlord of the Balemurk: {counters: {time: 4}}}}
- name: "Alesha, Who Laughs at Fate: grows, and returns what is no dearer than its power"
  players:
    A: {battlefield: ["Alesha, Who Laughs at Fate"], graveyard: [Wind Drake, Hill Giant]}
  script:
    - {by: A, attack: ["Alesha, Who Laughs at Fate"]}
    - resolve
    - {until: end}
    - resolve
    - {expect: {"Alesha, Who Laughs at Fate": {power: 3}, Wind Drake: {zone: battlefield}, Hill Giant: {zone: graveyard}}}
- name: "Arboreal Grazer: a tapped land"
  players:
    A: {hand: [Arboreal Grazer, Island], battlefield: [Forest]}
  script:
    - {by: A, cast: Arboreal Grazer}
    - resolve_all
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}}}
- name: "Archon of Cruelty: as it enters"
  players:
    A: {hand: [Archon of Cruelty], battlefield: [8 Swamp]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Archon of Cruelty}
    - resolve_all
    - {expect: {B: {life: 17, graveyard: [Grizzly Bears, Shock]}, A: {life: 23, hand_size: 1}}}
- name: "Archon of Cruelty: as it attacks"
  players:
    A: {battlefield: [Archon of Cruelty]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, attack: [Archon of Cruelty]}
    - resolve
    - {expect: {B: {life: 17, graveyard: [Jace Beleren]}}}
- name: "Aurelia, the Warleader: one more combat, and no third"
  players:
    A: {battlefield: ["Aurelia, the Warleader", Grizzly Bears]}
  script:
    - {by: A, attack: ["Aurelia, the Warleader", Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false}}}
    - {until: end_combat}
    - {by: A, attack: ["Aurelia, the Warleader", Grizzly Bears]}
    - {expect: {stack: 0}}
    - {until: main2}
    - {expect: {B: {life: 10}}}
- name: "Balmor, Battlemage Captain: for an instant"
  players:
    A: {battlefield: ["Balmor, Battlemage Captain", Grizzly Bears, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 2, has: [trample]}}}
- name: "Bedlam Reveler: cheaper, with a new hand"
  players:
    A: {battlefield: [2 Mountain], graveyard: [3 Shock, 3 Divination], hand: [Bedlam Reveler, Grizzly Bears]}
  script:
    - {by: A, cast: Bedlam Reveler}
    - resolve_all
    - {expect: {A: {hand: [3 Wastes]}, Grizzly Bears: {zone: graveyard}}}
- name: "Carrion Feeder: eats, and cannot block"
  start: {active: B}
  players:
    A: {battlefield: [Carrion Feeder, Fugitive Wizard]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Carrion Feeder, pay: [Fugitive Wizard]}
    - resolve
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Carrion Feeder: Grizzly Bears}}}
    - {expect: {Carrion Feeder: {power: 2}}}
- name: "Cauldron Familiar: comes back for a Food"
  players:
    A: {graveyard: [Cauldron Familiar], battlefield: [Candy Trail]}
  script:
    - {by: A, activate: Cauldron Familiar, pay: [Candy Trail]}
    - resolve_all
    - {expect: {Cauldron Familiar: {zone: battlefield}, A: {life: 21}, B: {life: 19}}}
- name: "Coiling Oracle: a land enters"
  players:
    A: {library: [Swamp], hand: [Coiling Oracle], battlefield: [Forest, Island]}
  script:
    - {by: A, cast: Coiling Oracle}
    - resolve_all
    - {expect: {Swamp: {zone: battlefield, tapped: false}}}
- name: "Coiling Oracle: anything else is taken"
  players:
    A: {library: [Grizzly Bears], hand: [Coiling Oracle], battlefield: [Forest, Island]}
  script:
    - {by: A, cast: Coiling Oracle}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}}}
- name: "Colossal Skyturtle: either channel"
  players:
    A: {hand: [2 Colossal Skyturtle], battlefield: [3 Forest, 2 Island], graveyard: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Colossal Skyturtle, ability: 1, targets: [Shock]}
    - resolve
    - {by: A, activate: Colossal Skyturtle, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Shock: {zone: hand}, Grizzly Bears: {zone: hand}}}
- name: "Curator of Mysteries: scries once for a cycled card"
  players:
    A: {battlefield: [Curator of Mysteries, Island], hand: [{card: Curator of Mysteries, as: other}], library: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: other, ability: cycling}
    - {expect: {stack: 2}}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand: [Shock]}}}
- name: "Delver of Secrets: transforms for an instant"
  start: {active: B}
  players:
    A: {battlefield: [Delver of Secrets], library: [Shock]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {Delver of Secrets: {power: 3, has: [flying]}}}
- name: "Delver of Secrets: not for a creature"
  start: {active: B}
  players:
    A: {battlefield: [Delver of Secrets], library: [Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {Delver of Secrets: {power: 1}}}
- name: "Dryad of the Ilysian Grove: two lands, of every type"
  players:
    A: {battlefield: [Dryad of the Ilysian Grove], hand: [Forest, Island, Swamp]}
  script:
    - {by: A, play: Forest}
    - {by: A, play: Island}
    - {illegal: {by: A, play: Swamp}}
    - {by: A, activate: Forest, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Eddymurk Crab: tapped on another's turn"
  start: {active: B}
  players:
    A: {battlefield: [2 Island], graveyard: [5 Shock], hand: [Eddymurk Crab]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Eddymurk Crab}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {Eddymurk Crab: {tapped: true}, Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}}}
- name: "Eddymurk Crab: untapped on yours"
  players:
    A: {hand: [Eddymurk Crab], battlefield: [7 Island]}
  script:
    - {by: A, cast: Eddymurk Crab}
    - resolve
    - {by: A, choose: []}
    - {expect: {Eddymurk Crab: {tapped: false}}}
- name: "Elegy Acolyte: one card for two attackers, and no Robot"
  players:
    A: {battlefield: [Elegy Acolyte, Grizzly Bears]}
  script:
    - {by: A, attack: [Elegy Acolyte, Grizzly Bears]}
    - {until: damage}
    - resolve_all
    - {until: end}
    - {expect: {stack: 0, A: {hand_size: 1, life: 23}}}
- name: "Elegy Acolyte: a Robot after a death"
  players:
    A: {battlefield: [Elegy Acolyte, Mountain], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {until: end}
    - resolve
    - {expect: {Robot: {power: 2}}}
- name: "Elven Raft-Steerer: taps"
  players:
    A: {battlefield: [Elven Raft-Steerer], hand: [Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: Forest}
    - {by: A, choose: 1}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}}}
- name: "Elven Raft-Steerer: untaps"
  players:
    A: {battlefield: [{card: Elven Raft-Steerer, tapped: true}], hand: [Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: Forest}
    - {by: A, choose: 2}
    - resolve
    - {expect: {Elven Raft-Steerer: {tapped: false}}}
- name: "Endbringer: untaps in each turn"
  players:
    A: {battlefield: [Endbringer, 2 Wastes]}
  script:
    - {by: A, activate: Endbringer, ability: 1, targets: [B]}
    - resolve
    - {until: upkeep, active: B}
    - {by: A, activate: Endbringer, ability: 3}
    - resolve
    - {expect: {B: {life: 19}, A: {hand_size: 1}}}
- name: "Endbringer: stops an attacker"
  start: {active: B}
  players:
    A: {battlefield: [Endbringer, Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Endbringer, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: B, attack: [Grizzly Bears]}}
- name: "Endbringer: stops a blocker"
  players:
    A: {battlefield: [Endbringer, Wastes, Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Endbringer, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Hill Giant]}
    - {illegal: {by: B, block: {Grizzly Bears: Hill Giant}}}
- name: "Eternal Witness: any card"
  players:
    A: {graveyard: [Shock], hand: [Eternal Witness], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Eternal Witness}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Shock: {zone: hand}}}
- name: "Explosive Prodigy: counts colors"
  players:
    A: {battlefield: [Grizzly Bears, Silvercoat Lion, Runeclaw Bear, 2 Mountain], hand: [Explosive Prodigy]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Explosive Prodigy}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 3}}}
- name: "Eyetwitch: learns as it dies"
  players:
    A: {battlefield: [Eyetwitch, Mountain], hand: [Shock], outside: [Environmental Sciences]}
  script:
    - {by: A, cast: Shock, targets: [Eyetwitch]}
    - resolve_all
    - {by: A, choose: Environmental Sciences}
    - {expect: {A: {hand: [Environmental Sciences]}}}
- name: "Faerie Miscreant: only the second draws"
  players:
    A: {hand: [2 Faerie Miscreant], battlefield: [2 Island]}
  script:
    - {by: A, cast: Faerie Miscreant}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, cast: Faerie Miscreant}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}
- name: "Fanatic of Rhonas: one mana alone"
  players:
    A: {battlefield: [Fanatic of Rhonas]}
  script:
    - {by: A, activate: Fanatic of Rhonas, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Fanatic of Rhonas: four once it is eternalized"
  players:
    A: {graveyard: [Fanatic of Rhonas], battlefield: [4 Forest], hand: [Cowl Prowler]}
  script:
    - {by: A, activate: Fanatic of Rhonas, ability: eternalize}
    - resolve
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Cowl Prowler}
    - resolve
    - {expect: {Cowl Prowler: {zone: battlefield}}}
- name: "Fear of Missing Out: discards, then draws"
  players:
    A: {hand: [Fear of Missing Out, Grizzly Bears], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Fear of Missing Out}
    - resolve_all
    - {expect: {A: {hand: [Wastes], graveyard: [Grizzly Bears]}}}
- name: "Fear of Missing Out: another combat with delirium"
  players:
    A: {battlefield: [Fear of Missing Out], graveyard: [Ornithopter, Forest, Shock]}
  script:
    - {by: A, attack: [Fear of Missing Out]}
    - resolve
    - {expect: {Fear of Missing Out: {tapped: false}}}
    - {until: end_combat}
    - {by: A, attack: [Fear of Missing Out]}
    - {until: main2}
    - {expect: {A: {hand_size: 0}, B: {life: 16}}}
- name: "Fiend Artisan: trades a creature for one of X or less"
  players:
    A: {battlefield: [Fiend Artisan, Fugitive Wizard, 3 Forest], library: [Wind Drake, Grizzly Bears]}
  script:
    - {by: A, activate: Fiend Artisan, x: 2, pay: [Fugitive Wizard]}
    - resolve
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield}, Fiend Artisan: {power: 2, toughness: 2}}}
- name: "Flickerwisp: back at the end step"
  players:
    A: {battlefield: [3 Plains], hand: [Flickerwisp]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, cast: Flickerwisp}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {until: end}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}
- name: "Formidable Speaker: a discard finds a creature"
  players:
    A: {hand: [Formidable Speaker, Shock], library: [Enormous Baloth], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Formidable Speaker}
    - resolve_all
    - {by: A, choose: Shock}
    - {by: A, choose: Enormous Baloth}
    - {expect: {A: {hand: [Enormous Baloth], graveyard: [Shock]}}}
- name: "Formidable Speaker: untaps another"
  players:
    A: {battlefield: [Formidable Speaker, Wastes, {card: Grizzly Bears, tapped: true}]}
  script:
    - {illegal: {by: A, activate: Formidable Speaker, targets: [Formidable Speaker]}}
    - {by: A, activate: Formidable Speaker, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false}}}
- name: "Fulminator Mage: only a nonbasic land"
  players:
    A: {battlefield: [Fulminator Mage]}
    B: {battlefield: [Forest, Evolving Wilds]}
  script:
    - {illegal: {by: A, activate: Fulminator Mage, targets: [Forest]}}
    - {by: A, activate: Fulminator Mage, targets: [Evolving Wilds]}
    - resolve
    - {expect: {Evolving Wilds: {zone: graveyard}}}
- name: "Generous Ent: a Food"
  players:
    A: {hand: [Generous Ent], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Generous Ent}
    - resolve_all
    - {expect: {A: {count: {Food: 1}}}}
- name: "Ghor-Clan Rampager: is discarded for an attacker"
  players:
    A: {battlefield: [Mountain, Forest, Grizzly Bears], hand: [Ghor-Clan Rampager]}
  script:
    - {illegal: {by: A, activate: Ghor-Clan Rampager, targets: [Grizzly Bears]}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, activate: Ghor-Clan Rampager, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 6, toughness: 6, has: [trample]}}}
- name: "Gigantic Big Bear: cannot be countered"
  players:
    A: {hand: [Gigantic Big Bear], battlefield: [7 Forest]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Gigantic Big Bear}
    - {by: B, cast: Counterspell, targets: [Gigantic Big Bear]}
    - resolve_all
    - {expect: {Gigantic Big Bear: {zone: battlefield, has: [hexproof, haste]}}}
- name: "Glaring Fleshraker: a Spawn, and damage for both"
  players:
    A: {battlefield: [Glaring Fleshraker], hand: [Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - {expect: {B: {life: 18}, A: {mana: 1}}}
- name: "Goblin Cratermaker: each mode"
  players:
    A: {battlefield: [2 Goblin Cratermaker, 2 Mountain]}
    B: {battlefield: [Grizzly Bears, Bonesplitter]}
  script:
    - {by: A, activate: Goblin Cratermaker, modes: [1], targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Goblin Cratermaker, modes: [2], targets: [Bonesplitter]}
    - resolve
    - {expect: {B: {graveyard_size: 2}}}
- name: "Goldmeadow Nomad: a token from the graveyard"
  players:
    A: {graveyard: [Goldmeadow Nomad], battlefield: [Plains]}
  script:
    - {by: A, activate: Goldmeadow Nomad}
    - resolve
    - {expect: {Goldmeadow Nomad: {zone: exile}, Kithkin: {power: 1, colors: [G, W]}}}
- name: "Great Divide Guide: lands and Allies"
  players:
    A: {battlefield: [Great Divide Guide, Wastes, Grizzly Bears]}
  script:
    - {by: A, activate: Great Divide Guide, ability: mana, makes: R}
    - {by: A, activate: Wastes, ability: mana, makes: U}
    - {illegal: {by: A, activate: Grizzly Bears, ability: mana, makes: U}}
    - {expect: {A: {mana: 2}}}
- name: "Hobgoblin, Mantled Marauder: grows for a discard"
  players:
    A: {battlefield: ["Hobgoblin, Mantled Marauder", Putrid Imp], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: Putrid Imp, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {"Hobgoblin, Mantled Marauder": {power: 3, toughness: 2}}}
- name: "Imperial Recruiter: by power"
  players:
    A: {library: [Hill Giant, Wind Drake], hand: [Imperial Recruiter], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Imperial Recruiter}
    - resolve_all
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Wind Drake}
    - {expect: {Wind Drake: {zone: hand}}}
- name: "Insidious Fungus: each mode"
  players:
    A: {battlefield: [3 Insidious Fungus, 6 Forest], library: [Island]}
    B: {battlefield: [Bonesplitter, Glorious Anthem]}
  script:
    - {by: A, activate: Insidious Fungus, modes: [1], targets: [Bonesplitter]}
    - resolve
    - {by: A, activate: Insidious Fungus, modes: [2], targets: [Glorious Anthem]}
    - resolve
    - {by: A, activate: Insidious Fungus, modes: [3]}
    - resolve
    - {by: A, choose: Island}
    - {expect: {B: {graveyard_size: 2}, Island: {tapped: true}}}
- name: "Kenrith, the Returned King: red, green and white"
  players:
    A: {battlefield: ["Kenrith, the Returned King", Mountain, 2 Forest, 3 Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Kenrith, the Returned King", ability: 1}
    - resolve
    - {by: A, activate: "Kenrith, the Returned King", ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: "Kenrith, the Returned King", ability: 3, targets: [B]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, has: [trample, haste]}, B: {life: 25}}}
- name: "Kenrith, the Returned King: blue and black"
  players:
    A: {battlefield: ["Kenrith, the Returned King", 4 Island, 5 Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: "Kenrith, the Returned King", ability: 4, targets: [B]}
    - resolve
    - {by: A, activate: "Kenrith, the Returned King", ability: 5, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {hand_size: 1}, Grizzly Bears: {zone: battlefield, controller: B}}}
- name: "Malcolm, Alluring Scoundrel: loots"
  players:
    A: {battlefield: [{card: "Malcolm, Alluring Scoundrel", counters: {chorus: 2}}], hand: [Enormous Baloth]}
  script:
    - {by: A, attack: ["Malcolm, Alluring Scoundrel"]}
    - {until: damage}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - {expect: {"Malcolm, Alluring Scoundrel": {counters: {chorus: 3}}, A: {hand: [Wastes], graveyard: [Enormous Baloth]}}}
- name: "Malcolm, Alluring Scoundrel: casts the discard with four counters"
  players:
    A: {battlefield: [{card: "Malcolm, Alluring Scoundrel", counters: {chorus: 3}}], hand: [Enormous Baloth]}
  script:
    - {by: A, attack: ["Malcolm, Alluring Scoundrel"]}
    - {until: damage}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - {by: A, choose: true}
    - resolve
    - {expect: {Enormous Baloth: {zone: battlefield}}}
- name: "Masked Meower: a card for a card"
  players:
    A: {battlefield: [Masked Meower], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: Masked Meower, pay: [Grizzly Bears, Masked Meower]}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard_size: 2}}}
- name: "Memory Guardian: cheaper for artifacts"
  players:
    A: {battlefield: [Island, 4 Ornithopter], hand: [Memory Guardian]}
  script:
    - {by: A, cast: Memory Guardian}
    - resolve
    - {expect: {Memory Guardian: {zone: battlefield, has: [flying]}}}
- name: "Morlun, Devourer of Spiders: X counters and X damage"
  players:
    A: {battlefield: [3 Swamp, 2 Swamp], hand: ["Morlun, Devourer of Spiders"]}
  script:
    - {by: A, cast: "Morlun, Devourer of Spiders", x: 3}
    - resolve_all
    - {expect: {"Morlun, Devourer of Spiders": {power: 5}, A: {life: 23}, B: {life: 17}}}
- name: "Most Decrepit Old Bird: its Adventure fills the graveyard"
  players:
    A: {battlefield: [2 Island, Island], graveyard: [4 Forest], library: [Grizzly Bears, Shock, Hill Giant, Divination], hand: [Most Decrepit Old Bird]}
  script:
    - {by: A, cast: Speak Secrets}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, cast: Most Decrepit Old Bird}
    - resolve
    - {expect: {A: {hand: [Shock], graveyard_size: 7}, Most Decrepit Old Bird: {power: 2, toughness: 2}}}
- name: "Novice Inspector: a Clue"
  players:
    A: {hand: [Novice Inspector], battlefield: [Plains]}
  script:
    - {by: A, cast: Novice Inspector}
    - resolve_all
    - {expect: {A: {count: {Clue: 1}}}}
- name: "Oliphaunt: helps another as it attacks"
  players:
    A: {battlefield: [Oliphaunt, Grizzly Bears]}
  script:
    - {by: A, attack: [Oliphaunt]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2, has: [trample]}}}
- name: "Oswald Fiddlebender: exactly one more"
  players:
    A: {battlefield: [Oswald Fiddlebender, Plains, Ornithopter], library: [{card: Ornithopter, as: same}, Bonesplitter]}
  script:
    - {by: A, activate: Oswald Fiddlebender, pay: [Ornithopter]}
    - resolve
    - {illegal: {by: A, choose: same}}
    - {by: A, choose: Bonesplitter}
    - {expect: {Bonesplitter: {zone: battlefield}}}
- name: "Page, Loose Leaf: mana, and grandeur"
  players:
    A: {battlefield: ["Page, Loose Leaf"], hand: [{card: "Page, Loose Leaf", as: other}], library: [Grizzly Bears, Shock, Hill Giant]}
  script:
    - {by: A, activate: "Page, Loose Leaf", ability: mana, makes: C}
    - {by: A, activate: "Page, Loose Leaf", pay: [other]}
    - resolve
    - {expect: {A: {mana: 1, hand: [Shock], library_top: [Hill Giant], library_bottom: [Grizzly Bears]}}}
- name: "Patchwork Automaton: grows for an artifact spell"
  players:
    A: {battlefield: [Patchwork Automaton], hand: [Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {Patchwork Automaton: {power: 2}}}
- name: "Postmortem Professor: drains as it attacks"
  players:
    A: {battlefield: [Postmortem Professor]}
  script:
    - {by: A, attack: [Postmortem Professor]}
    - resolve
    - {expect: {A: {life: 21}, B: {life: 19}}}
- name: "Postmortem Professor: returns, and cannot block"
  start: {active: B}
  players:
    A: {graveyard: [Postmortem Professor, Shock], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Postmortem Professor, pay: [Shock]}
    - resolve
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Postmortem Professor: Grizzly Bears}}}
    - {expect: {Postmortem Professor: {zone: battlefield}}}
- name: "Putrid Imp: the seventh card"
  start: {active: B}
  players:
    A: {battlefield: [Putrid Imp], graveyard: [6 Forest], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Putrid Imp, pay: [Shock]}
    - resolve
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Putrid Imp: Grizzly Bears}}}
    - {expect: {Putrid Imp: {power: 2, toughness: 2, has: [flying]}}}
- name: "Quirion Ranger: once each turn"
  players:
    A: {battlefield: [Quirion Ranger, 2 Forest, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, activate: Quirion Ranger, pay: [Forest], targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, activate: Quirion Ranger, pay: [Forest], targets: [Grizzly Bears]}}
    - {expect: {Grizzly Bears: {tapped: false}, A: {hand: [Forest]}}}
- name: "Wirewood Symbiote: once each turn"
  players:
    A: {battlefield: [Wirewood Symbiote, 2 Llanowar Elves, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, activate: Wirewood Symbiote, pay: [Llanowar Elves], targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, activate: Wirewood Symbiote, pay: [Llanowar Elves], targets: [Grizzly Bears]}}
    - {expect: {Grizzly Bears: {tapped: false}, A: {hand: [Llanowar Elves]}}}
- name: "Ranger-Captain of Eos: finds a small creature, and stops spells"
  players:
    A: {library: [Grizzly Bears, Fugitive Wizard], hand: [Ranger-Captain of Eos], battlefield: [3 Plains]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Ranger-Captain of Eos}
    - resolve_all
    - {by: A, choose: Fugitive Wizard}
    - {by: A, activate: Ranger-Captain of Eos}
    - resolve
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {expect: {Fugitive Wizard: {zone: hand}}}
- name: "Recruitment Officer: a cheap creature of four"
  players:
    A: {battlefield: [Recruitment Officer, 4 Plains], library: [Hill Giant, Wind Drake, 2 Forest, Shock]}
  script:
    - {by: A, activate: Recruitment Officer}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Wind Drake}
    - {expect: {A: {hand: [Wind Drake], library_top: [Shock]}}}
- name: "Resolute Reinforcements: a Soldier"
  start: {active: B}
  players:
    A: {hand: [Resolute Reinforcements], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Resolute Reinforcements}
    - resolve_all
    - {expect: {A: {battlefield: [Resolute Reinforcements, Soldier, 2 Plains]}}}
- name: "Rhonas the Indomitable: attacks only beside a large creature"
  players:
    A: {battlefield: [Rhonas the Indomitable, Grizzly Bears, 3 Forest]}
  script:
    - {illegal: {by: A, attack: [Rhonas the Indomitable]}}
    - {illegal: {by: A, activate: Rhonas the Indomitable, targets: [Rhonas the Indomitable]}}
    - {by: A, activate: Rhonas the Indomitable, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Rhonas the Indomitable]}
    - {expect: {Grizzly Bears: {power: 4, has: [trample]}}}
- name: "Rhonas the Indomitable: blocks likewise"
  start: {active: B}
  players:
    A: {battlefield: [Rhonas the Indomitable]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Rhonas the Indomitable: Grizzly Bears}}}
- name: "Ruin Crab: mills opponents"
  players:
    A: {battlefield: [Ruin Crab], hand: [Forest]}
  script:
    - {by: A, play: Forest}
    - resolve
    - {expect: {B: {graveyard_size: 3}, A: {graveyard_size: 0}}}
- name: "Rust Harvester: grows, then shoots"
  players:
    A: {battlefield: [Rust Harvester, 2 Mountain], graveyard: [Bonesplitter]}
  script:
    - {by: A, activate: Rust Harvester, pay: [Bonesplitter], targets: [B]}
    - resolve
    - {expect: {B: {life: 18}, Rust Harvester: {power: 2}}}
- name: "Samwise Gamgee: the third Food returns a historic card"
  players:
    A: {battlefield: [Samwise Gamgee, 2 Candy Trail], hand: [Ornithopter], graveyard: [Bonesplitter, Grizzly Bears]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {illegal: {by: A, activate: Samwise Gamgee, targets: [Grizzly Bears]}}
    - {by: A, activate: Samwise Gamgee, targets: [Bonesplitter]}
    - resolve
    - {expect: {Bonesplitter: {zone: hand}}}
- name: "Scalding Viper: bounces, then punishes a cheap spell"
  players:
    A: {battlefield: [2 Island, 2 Mountain], hand: [Scalding Viper]}
    B: {battlefield: [Fugitive Wizard, Island]}
  script:
    - {by: A, cast: Steam Clean, targets: [Fugitive Wizard]}
    - resolve
    - {by: A, cast: Scalding Viper}
    - resolve
    - {until: main1, active: B}
    - {by: B, cast: Fugitive Wizard}
    - resolve_all
    - {expect: {B: {life: 19}}}
- name: "Seasoned Dungeoneer: takes the initiative"
  players:
    A: {hand: [Seasoned Dungeoneer], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Seasoned Dungeoneer}
    - resolve
    - resolve
    - {expect: {A: {designations: [the initiative]}}}
- name: "Seasoned Dungeoneer: an attacker is protected and explores"
  players:
    A: {battlefield: [Seasoned Dungeoneer], library: [Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Seasoned Dungeoneer]}
    - resolve
    - {illegal: {by: B, block: {Grizzly Bears: Seasoned Dungeoneer}}}
    - {expect: {Forest: {zone: hand}}}
- name: "Selfless Spirit: saves the rest"
  players:
    A: {battlefield: [Selfless Spirit, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: Selfless Spirit}
    - resolve
    - {expect: {Grizzly Bears: {has: [indestructible]}, Silvercoat Lion: {lacks: [indestructible]}}}
- name: "Setessan Petitioner: counts itself"
  players:
    A: {battlefield: [Grizzly Bears, Silvercoat Lion, 3 Forest], hand: [Setessan Petitioner]}
  script:
    - {by: A, cast: Setessan Petitioner}
    - resolve_all
    - {expect: {A: {life: 23}}}
- name: "Shocking Sharpshooter: for another creature"
  players:
    A: {hand: [Shocking Sharpshooter, Ornithopter], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Shocking Sharpshooter}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {B: {life: 19}}}
- name: "Sire of Seven Deaths: its ward costs seven life"
  players:
    A: {battlefield: [Sire of Seven Deaths]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Sire of Seven Deaths]}
    - resolve
    - {by: B, choose: true}
    - resolve
    - {expect: {B: {life: 13}, Sire of Seven Deaths: {damage: 2, has: [first strike, vigilance, menace, trample, reach, lifelink]}}}
- name: "Sire of Seven Deaths: a spell is countered unless that is paid"
  players:
    A: {battlefield: [Sire of Seven Deaths]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Sire of Seven Deaths]}
    - resolve
    - {by: B, choose: false}
    - {expect: {stack: 0, Sire of Seven Deaths: {damage: 0}}}
- name: "Skyclave Apparition: leaves an Illusion"
  players:
    A: {battlefield: [Mountain, 3 Plains], hand: [Skyclave Apparition, Shock]}
    B: {battlefield: [Hill Giant, Enormous Baloth]}
  script:
    - {by: A, cast: Skyclave Apparition, mana: [Plains, Plains, Plains]}
    - resolve
    - {illegal: {by: A, choose: Enormous Baloth}}
    - {by: A, choose: Hill Giant}
    - resolve
    - {by: A, cast: Shock, targets: [Skyclave Apparition]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, Illusion: {controller: B, power: 4, toughness: 4}}}
- name: "Solitude: evoked"
  players:
    A: {hand: [Solitude, Silvercoat Lion]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Solitude, with: [evoke], pay: [Silvercoat Lion]}
    - resolve
    - {by: A, choose: Enormous Baloth}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: exile}, B: {life: 27}, Solitude: {zone: graveyard}, Silvercoat Lion: {zone: exile}}}
- name: "Spectacular Spider-Man: flies, and protects the rest"
  players:
    A: {battlefield: [Spectacular Spider-Man, Grizzly Bears, 2 Plains]}
  script:
    - {by: A, activate: Spectacular Spider-Man, ability: 1}
    - resolve
    - {expect: {Spectacular Spider-Man: {has: [flying]}}}
    - {by: A, activate: Spectacular Spider-Man, ability: 2}
    - resolve
    - {expect: {Grizzly Bears: {has: [hexproof, indestructible]}}}
- name: "Spinewoods Armadillo: is discarded for a Desert and life"
  players:
    A: {battlefield: [2 Forest], library: [Hashep Oasis], hand: [Spinewoods Armadillo]}
  script:
    - {by: A, activate: Spinewoods Armadillo}
    - resolve
    - {by: A, choose: Hashep Oasis}
    - {expect: {A: {hand: [Hashep Oasis], life: 23}}}
- name: "Stitcher's Supplier: coming and going"
  players:
    A: {battlefield: [Mountain, Swamp], hand: [Stitcher's Supplier, Shock]}
  script:
    - {by: A, cast: Stitcher's Supplier}
    - resolve_all
    - {expect: {A: {graveyard_size: 3}}}
    - {by: A, cast: Shock, targets: [Stitcher's Supplier]}
    - resolve_all
    - {expect: {A: {graveyard_size: 8}}}
- name: "Stormsplitter: a copy until the end step"
  players:
    A: {battlefield: [Stormsplitter, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {count: {Stormsplitter: 2}}}}
    - {until: end}
    - resolve
    - {expect: {A: {count: {Stormsplitter: 1}}}}
- name: "Summon: Leviathan: clears the board, then draws for attackers"
  players:
    A: {battlefield: [Grizzly Bears, 6 Island], hand: ["Summon: Leviathan"]}
    B: {battlefield: [Hill Giant, Coral Merfolk]}
  script:
    - {by: A, cast: "Summon: Leviathan"}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, B: {battlefield: [Coral Merfolk]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve
    - {by: A, attack: ["Summon: Leviathan"]}
    - resolve
    - {expect: {A: {hand_size: 3}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {"Summon: Leviathan": {counters: {lore: 3}}}}
- name: "Summon: Leviathan: the last chapter draws too"
  start: {active: B}
  players:
    A: {battlefield: [{card: "Summon: Leviathan", counters: {lore: 2}}, Coral Merfolk]}
  script:
    - {until: main1, active: A}
    - resolve
    - {by: A, attack: [Coral Merfolk]}
    - resolve
    - {expect: {A: {hand_size: 2}, "Summon: Leviathan": {zone: graveyard}}}
- name: "Sylvan Safekeeper: shroud for a land"
  players:
    A: {battlefield: [Sylvan Safekeeper, Forest]}
  script:
    - {by: A, activate: Sylvan Safekeeper, pay: [Forest], targets: [Sylvan Safekeeper]}
    - resolve
    - {expect: {Sylvan Safekeeper: {has: [shroud]}}}
- name: "The Unbeatable Squirrel Girl: one as it enters, then as many again"
  players:
    A: {battlefield: [4 Forest, 4 Forest], hand: [The Unbeatable Squirrel Girl]}
  script:
    - {by: A, cast: The Unbeatable Squirrel Girl}
    - resolve_all
    - {by: A, activate: The Unbeatable Squirrel Girl}
    - resolve
    - {expect: {A: {count: {Squirrel: 3}}}}
- name: "The Unbeatable Squirrel Girl: one as it attacks"
  players:
    A: {battlefield: [The Unbeatable Squirrel Girl]}
  script:
    - {by: A, attack: [The Unbeatable Squirrel Girl]}
    - resolve
    - {expect: {A: {count: {Squirrel: 1}}}}
- name: "Thought Monitor: cheaper, with two cards"
  players:
    A: {battlefield: [Island, 6 Ornithopter], hand: [Thought Monitor]}
  script:
    - {by: A, cast: Thought Monitor}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
- name: "Titania, Protector of Argoth: returns a land, and makes an Elemental as it goes"
  players:
    A: {graveyard: [Evolving Wilds], hand: ["Titania, Protector of Argoth"], battlefield: [5 Forest]}
  script:
    - {by: A, cast: "Titania, Protector of Argoth"}
    - resolve_all
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {expect: {A: {count: {Elemental: 1}}, Evolving Wilds: {zone: graveyard}}}
- name: "Tony Stark: digs for an artifact"
  players:
    A: {battlefield: [Tony Stark, Wastes], library: [Grizzly Bears, Bonesplitter, 2 Forest, Shock]}
  script:
    - {by: A, activate: Tony Stark, ability: 1}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Bonesplitter}
    - {expect: {A: {hand: [Bonesplitter], library_top: [Shock]}}}
- name: "Tony Stark: transforms"
  players:
    A: {battlefield: [Tony Stark, 5 Island, Mountain]}
  script:
    - {by: A, activate: Tony Stark, ability: 2}
    - resolve
    - {expect: {Tony Stark: {power: 5, has: [flying]}}}
- name: "Tragedy Feaster: a sacrifice without life gained"
  players:
    A: {battlefield: [Tragedy Feaster, Forest]}
  script:
    - {until: end}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Forest: {zone: graveyard}}}
- name: "Tragedy Feaster: none after it"
  players:
    A: {battlefield: [Tragedy Feaster, Forest, Bonesplitter], hand: [Nature's Claim]}
  script:
    - {by: A, cast: Nature's Claim, targets: [Bonesplitter]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {A: {battlefield: [Tragedy Feaster, Forest]}}}
- name: "Tragedy Feaster: its ward counters a spell from an empty hand"
  players:
    A: {battlefield: [Tragedy Feaster]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Tragedy Feaster]}
    - resolve_all
    - {expect: {Tragedy Feaster: {damage: 0}}}
- name: "Tyvar, the Pummeler: taps to be indestructible"
  players:
    A: {battlefield: ["Tyvar, the Pummeler", Grizzly Bears]}
  script:
    - {by: A, activate: "Tyvar, the Pummeler", ability: 1, pay: [Grizzly Bears]}
    - resolve
    - {expect: {"Tyvar, the Pummeler": {tapped: true, has: [indestructible]}}}
- name: "Tyvar, the Pummeler: all grow by the greatest power"
  players:
    A: {battlefield: ["Tyvar, the Pummeler", Grizzly Bears, 5 Forest]}
  script:
    - {by: A, activate: "Tyvar, the Pummeler", ability: 2}
    - resolve
    - {expect: {"Tyvar, the Pummeler": {power: 6}, Grizzly Bears: {power: 5, toughness: 5}}}
- name: "Viscera Seer: scries"
  players:
    A: {battlefield: [Viscera Seer], library: [Grizzly Bears]}
  script:
    - {by: A, activate: Viscera Seer, pay: [Viscera Seer]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {library_bottom: [Grizzly Bears]}}}
- name: "Wildfire Wickerfolk: with delirium"
  players:
    A: {battlefield: [Wildfire Wickerfolk, Mountain], graveyard: [Ornithopter, Forest], hand: [Shock]}
  script:
    - {expect: {Wildfire Wickerfolk: {power: 3, lacks: [trample]}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Wildfire Wickerfolk: {power: 4, toughness: 3, has: [trample]}}}
- name: "Yawgmoth, Thran Physician: a counter and a card, then proliferates"
  players:
    A: {battlefield: ["Yawgmoth, Thran Physician", Fugitive Wizard, 2 Swamp]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, activate: "Yawgmoth, Thran Physician", ability: 1, pay: [Fugitive Wizard], targets: [Enormous Baloth]}
    - resolve
    - {by: A, activate: "Yawgmoth, Thran Physician", ability: 2, pay: [Wastes]}
    - resolve
    - {by: A, choose: [Enormous Baloth]}
    - {expect: {Enormous Baloth: {power: 5}, A: {life: 19}}}
