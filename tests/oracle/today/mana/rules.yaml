- name: "With Generator Servant, a creature that its mana pays for in the payment has haste"
  players:
    A: {battlefield: [Generator Servant, 2 Mountain], hand: [Hill Giant]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {has: [haste]}, Generator Servant: {zone: graveyard}}}

- name: "With Guildmages' Forum, a multicoloured creature enters with a counter"
  players:
    A: {battlefield: [Guildmages' Forum, Forest, Plains], hand: [Qasali Pridemage]}
  script:
    - {by: A, activate: Guildmages' Forum, ability: mana, makes: W, mana: [Plains]}
    - {by: A, cast: Qasali Pridemage}
    - resolve_all
    - {expect: {Qasali Pridemage: {power: 3}}}

- name: "With Pyromancer's Goggles, the spell is copied"
  players:
    A: {battlefield: [Pyromancer's Goggles], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 14}}}

- name: "With Prophetic Prism, it is paid for by other mana than the restricted"
  players:
    A: {battlefield: [Prophetic Prism, Ancient Ziggurat, Forest], hand: [Lord of Atlantis]}
  script:
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

- name: "With Rugged Prairie, one Mountain becomes {W}{W}"
  players:
    A: {battlefield: [Rugged Prairie, Mountain], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "With Badgermole Cub, the extra mana has no restriction"
  players:
    A: {battlefield: [Badgermole Cub, Flamebraider], hand: [Llanowar Elves, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Llanowar Elves}
    - {by: A, choose: red}
    - {by: A, choose: red}
    - {expect: {stack: 1, A: {mana: 2}}}

- name: "With Vorinclex, Voice of Hunger, the extra mana has no restriction"
  players:
    A: {battlefield: ["Vorinclex, Voice of Hunger", Ancient Ziggurat], hand: [Lightning Bolt, Searing Spear]}
  script:
    - {illegal: {by: A, cast: Searing Spear, targets: [B]}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "With Mirari's Wake, both mana are of one type"
  players:
    A: {battlefield: [Mirari's Wake, Savannah], hand: [Qasali Pridemage, White Knight]}
  script:
    - {illegal: {by: A, cast: Qasali Pridemage}}
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "With Kinnan, Bonder Prodigy, a source that is sacrificed makes one more too"
  players:
    A: {battlefield: ["Kinnan, Bonder Prodigy", Lotus Petal], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "With High Tide, Islands make one more this turn, even one played later"
  players:
    A: {battlefield: [Island], hand: [High Tide, {card: Island, as: new}, Lord of Atlantis]}
  script:
    - {by: A, cast: High Tide}
    - resolve_all
    - {by: A, play: new}
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

- name: "With Nissa, Who Shakes the World, a Forest makes two, and becomes a creature"
  players:
    A: {battlefield: ["Nissa, Who Shakes the World", Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, activate: "Nissa, Who Shakes the World", targets: [Forest]}
    - resolve_all
    - {expect: {Forest: {power: 3, tapped: false, has: [haste, vigilance]}}}

- name: "With Nissa, Who Shakes the World, the emblem and the Forests"
  players:
    A: {battlefield: [{card: "Nissa, Who Shakes the World", counters: {loyalty: 9}}], library: [Forest]}
  script:
    - {by: A, activate: "Nissa, Who Shakes the World", ability: 2}
    - resolve_all
    - {by: A, choose: [Forest]}
    - {expect: {Forest: {tapped: true, has: [indestructible]}}}

- name: "With Contamination, every land makes {B}"
  players:
    A: {battlefield: [Contamination, Mountain], hand: [Lightning Bolt, Dark Ritual]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Dark Ritual}
    - {expect: {stack: 1}}

- name: "With Mana Reflection, twice as much"
  players:
    A: {battlefield: [Mana Reflection, Sol Ring], hand: [Juggernaut]}
  script:
    - {by: A, cast: Juggernaut}
    - {expect: {stack: 1}}

- name: "With Reflecting Pool, what your other lands could produce, tapped or not"
  players:
    A: {battlefield: [2 Reflecting Pool, {card: Mountain, tapped: true}], hand: [Lightning Bolt, Llanowar Elves]}
    B: {battlefield: [Forest]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {expect: {stack: 1}}

- name: "With Exotic Orchard, only colours, of an opponent's lands"
  players:
    A: {battlefield: [Exotic Orchard], hand: [Lightning Bolt, Llanowar Elves]}
    B: {battlefield: [Forest, Wastes]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}

- name: "With Bloom Tender, one of each colour among your permanents"
  players:
    A: {battlefield: [Bloom Tender, White Knight], hand: [Qasali Pridemage, Centaur Courser]}
  script:
    - {illegal: {by: A, cast: Centaur Courser}}
    - {by: A, cast: Qasali Pridemage}
    - {expect: {stack: 1}}

- name: "With Thornvault Forager, it forages for two mana"
  players:
    A: {battlefield: [Thornvault Forager], graveyard: [3 Shock], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {A: {graveyard_size: 0}}}

- name: "With Thornvault Forager, it finds a Squirrel"
  players:
    A: {battlefield: [{card: Thornvault Forager, as: old}, 4 Forest], library: [Squirrel Mob]}
  script:
    - {by: A, activate: old}
    - resolve_all
    - {by: A, choose: Squirrel Mob}
    - {expect: {Squirrel Mob: {zone: hand}}}

- name: "With Hydraulic Helper, its mana pays for abilities, and for no nonartifact spell"
  players:
    A: {battlefield: [Hydraulic Helper, Water Servant], hand: [Opt]}
  script:
    - {illegal: {by: A, cast: Opt}}
    - {by: A, activate: Water Servant}
    - {expect: {stack: 1}}

- name: "With Plaza of Heroes, any colour for a legend, and its colours for anything"
  players:
    A: {battlefield: [Plaza of Heroes], hand: ["Momo, Friendly Flier", Savannah Lions]}
  script:
    - {illegal: {by: A, cast: Savannah Lions}}
    - {by: A, cast: "Momo, Friendly Flier"}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Savannah Lions}
    - {expect: {stack: 1}}

- name: "With Plaza of Heroes, it shields a legend"
  players:
    A: {battlefield: [Plaza of Heroes, 3 Wastes, "Momo, Friendly Flier"]}
  script:
    - {by: A, activate: Plaza of Heroes, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {has: [hexproof, indestructible]}, Plaza of Heroes: {zone: exile}}}

- name: "With Jasmine Dragon Tea Shop, it makes an Ally"
  players:
    A: {battlefield: [Jasmine Dragon Tea Shop, 5 Wastes], hand: [Llanowar Elves]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, activate: Jasmine Dragon Tea Shop}
    - resolve_all
    - {expect: {A: {count: {Ally: 1}}}}

- name: "With Gwenna, Eyes of Gaea, it untaps for a large creature"
  players:
    A: {battlefield: ["Gwenna, Eyes of Gaea", 4 Wastes], hand: [Shivan Dragon, Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Shivan Dragon}
    - resolve_all
    - {expect: {"Gwenna, Eyes of Gaea": {power: 3, tapped: false}}}

- name: "With Mount Doom, damage, and mana for life"
  players:
    A: {battlefield: [Mount Doom, Swamp, Mountain, Wastes]}
    B: {battlefield: [Mount Doom], hand: [Shock]}
  script:
    - {by: A, activate: Mount Doom}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "With Mount Doom, two creatures are spared"
  players:
    A: {battlefield: [Mount Doom, Mox Amber, 6 Swamp, Mountain, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Shivan Dragon]}
  script:
    - {by: A, activate: Mount Doom, ability: 2}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {B: {battlefield: [Hill Giant]}, Mox Amber: {zone: graveyard}}}

- name: "With Astral Cornucopia, one colour for each counter"
  players:
    A: {battlefield: [6 Wastes], hand: [Astral Cornucopia, Qasali Pridemage, White Knight]}
  script:
    - {by: A, cast: Astral Cornucopia, x: 2}
    - resolve_all
    - {illegal: {by: A, cast: Qasali Pridemage}}
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "With Dreadship Reef, as many counters as the payment needs"
  players:
    A: {battlefield: [{card: Dreadship Reef, counters: {storage: 3}}, Wastes], hand: [Black Knight]}
  script:
    - {by: A, cast: Black Knight}
    - resolve_all
    - {expect: {Black Knight: {zone: battlefield}}}

- name: "With Bottomless Vault, a mana for each counter"
  players:
    A: {battlefield: [{card: Bottomless Vault, counters: {storage: 2}}], hand: [Black Knight, Hypnotic Specter]}
  script:
    - {illegal: {by: A, cast: Hypnotic Specter}}
    - {by: A, cast: Black Knight}
    - {expect: {Bottomless Vault: {counters: {storage: 0}}}}

- name: "With Transmogrant Altar, mana and a creature pay for it within a payment"
  players:
    A: {battlefield: [Transmogrant Altar, Swamp, Grizzly Bears], hand: [Worn Powerstone]}
  script:
    - {by: A, cast: Worn Powerstone}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "With Millikin, it needs a card to mill"
  players:
    A: {battlefield: [Millikin], hand: [Sol Ring]}
    B: {battlefield: [Millikin, Sensei's Divining Top], library_filler: 0}
  script:
    - {illegal: {by: B, activate: Sensei's Divining Top}}
    - {by: A, cast: Sol Ring}
    - {expect: {A: {graveyard_size: 1}}}

- name: "With Boiling Rock Rioter, its mana lasts until the end of combat"
  players:
    A: {battlefield: [Boiling Rock Rioter]}
  script:
    - {by: A, attack: [Boiling Rock Rioter]}
    - resolve_all
    - {until: end_combat}
    - {expect: {A: {mana: 1}}}
    - {until: main2}
    - {expect: {A: {mana: 0}}}

- name: "With Boiling Rock Rioter, it casts an Ally that it exiled"
  players:
    A: {battlefield: [Boiling Rock Rioter, {card: Kazandu Blademaster, as: old}, 2 Plains], graveyard: [{card: Kazandu Blademaster, as: new}]}
  script:
    - {by: A, activate: Boiling Rock Rioter, targets: [new], pay: [old]}
    - resolve_all
    - {by: A, attack: [Boiling Rock Rioter]}
    - resolve_all
    - {by: A, choose: new}
    - resolve_all
    - {expect: {new: {zone: battlefield}}}

- name: "With Grand Warlord Radha, the mana lasts for the turn"
  players:
    A: {battlefield: [Grand Warlord Radha]}
  script:
    - {by: A, attack: [Grand Warlord Radha]}
    - resolve_all
    - {by: A, choose: red}
    - {until: end}
    - {expect: {A: {mana: 1}}}
    - {until: upkeep, active: B}
    - {expect: {A: {mana: 0}}}

- name: "With Electro, Assaulting Battery, only red mana is kept"
  players:
    A: {battlefield: ["Electro, Assaulting Battery", Mountain, Forest]}
  script:
    - {by: A, activate: Mountain, ability: mana, makes: R}
    - {by: A, activate: Forest, ability: mana, makes: G}
    - {until: upkeep, active: B}
    - {expect: {A: {mana: 1}}}

- name: "With Kruphix, God of Horizons, unspent mana becomes colourless"
  players:
    A: {battlefield: ["Kruphix, God of Horizons", {card: Mountain, as: land}], hand: [Sol Ring, Lightning Bolt]}
  script:
    - {by: A, activate: land, ability: mana, makes: R}
    - {until: main2}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "With Mana Short, the pool is emptied"
  players:
    A: {battlefield: [3 Island], hand: [Mana Short]}
    B: {battlefield: [Forest]}
  script:
    - {by: B, activate: Forest, ability: mana, makes: G}
    - {by: A, cast: Mana Short, targets: [B]}
    - resolve_all
    - {expect: {B: {mana: 0}}}

- name: "With Magus of the Vineyard, the active player gets the mana"
  players:
    A: {battlefield: [Magus of the Vineyard]}
  script:
    - {until: main1, active: B}
    - resolve_all
    - {expect: {A: {mana: 0}, B: {mana: 2}}}

- name: "With Muerra, Trash Tactician, mana for each Raccoon, and rewards for spending"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: ["Muerra, Trash Tactician", 7 Mountain], hand: [2 Hill Giant], library: [Wastes, Forest]}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, choose: red}
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {A: {life: 23}}}
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}}}

- name: "With Mana Sculpt, with a Wizard, the mana comes back"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [3 Island, Prodigal Sorcerer], hand: [Mana Sculpt]}
    B: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: A, cast: Mana Sculpt, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {mana: 2}, Grizzly Bears: {zone: graveyard}}}

- name: "With Catharsis, {W}{W} makes Kithkin"
  players:
    A: {battlefield: [2 Plains], hand: [Catharsis]}
  script:
    - {by: A, cast: Catharsis, with: [evoke]}
    - resolve_all
    - {expect: {A: {count: {Kithkin: 2}}, Catharsis: {zone: graveyard}}}

- name: "With Catharsis, {R}{R} gives haste"
  players:
    A: {battlefield: [2 Mountain, 4 Wastes], hand: [Catharsis]}
  script:
    - {by: A, cast: Catharsis}
    - resolve_all
    - {expect: {Catharsis: {power: 4, has: [haste]}}}

- name: "With Slaying Fire, three red mana make it 4 damage"
  players:
    A: {battlefield: [5 Mountain, Wastes], hand: [2 Slaying Fire]}
  script:
    - {by: A, cast: Slaying Fire, targets: [B], mana: [3 Mountain]}
    - resolve_all
    - {expect: {B: {life: 16}}}
    - {by: A, cast: Slaying Fire, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 13}}}

- name: "With Wumpus Aberration, without {C} the opponent gets a creature"
  players:
    A: {battlefield: [4 Forest], hand: [Wumpus Aberration]}
    B: {hand: [Hill Giant]}
  script:
    - {by: A, cast: Wumpus Aberration}
    - resolve_all
    - {by: B, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "With Wumpus Aberration, with {C} nothing triggers"
  players:
    A: {battlefield: [3 Forest, Wastes], hand: [Wumpus Aberration]}
  script:
    - {by: A, cast: Wumpus Aberration}
    - {expect: {stack: 1}}

- name: "With Boreal Centaur, {S} needs a snow source"
  players:
    A: {battlefield: [Boreal Centaur, Forest]}
    B: {battlefield: [{card: Boreal Centaur, as: theirs}, Snow-Covered Island, Island]}
  script:
    - {illegal: {by: A, activate: Boreal Centaur}}
    - {by: B, activate: theirs}
    - resolve_all
    - {expect: {theirs: {power: 3}, Snow-Covered Island: {tapped: true}, Island: {tapped: false}}}

- name: "With Arcum's Astrolabe, snow mana from a creature pays for it"
  players:
    A: {battlefield: [Boreal Druid, Forest], hand: [Arcum's Astrolabe]}
  script:
    - {by: A, cast: Arcum's Astrolabe}
    - {expect: {Boreal Druid: {tapped: true}, Forest: {tapped: false}}}

- name: "With Consume Spirit, X is paid with black mana"
  players:
    A: {battlefield: [3 Swamp, 2 Forest], hand: [Consume Spirit]}
  script:
    - {illegal: {by: A, cast: Consume Spirit, targets: [B], x: 3}}
    - {by: A, cast: Consume Spirit, targets: [B], x: 2}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "With Thousand Moons Smithy, a Gnome as it enters, and for a spell cast with the Barracks"
  players:
    A: {battlefield: [4 Plains, 4 Memnite], hand: [Thousand Moons Smithy, Sol Ring, Bonesplitter]}
  script:
    - {by: A, cast: Thousand Moons Smithy}
    - resolve_all
    - {expect: {Soldier: {power: 6}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: [4 Memnite, Soldier]}
    - {by: A, cast: Bonesplitter, mana: [Plains]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 1}}}}
    - {by: A, cast: Sol Ring, mana: [Thousand Moons Smithy]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 2}}}}

- name: "With Diary of Dreams, each page takes {1} off"
  players:
    A: {battlefield: [Diary of Dreams, 5 Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, activate: Diary of Dreams}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "With Phyrexian Revoker, it stops mana abilities too"
  players:
    A: {battlefield: [2 Wastes], hand: [Phyrexian Revoker]}
    B: {battlefield: [Llanowar Elves], hand: [Giant Growth]}
  script:
    - {by: A, cast: Phyrexian Revoker}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - {illegal: {by: B, cast: Giant Growth, targets: [Llanowar Elves]}}

- name: "With Phyrexian Revoker, it stops mana from the hand"
  players:
    A: {battlefield: [2 Wastes], hand: [Phyrexian Revoker]}
    B: {hand: [Simian Spirit Guide, Lightning Bolt]}
  script:
    - {by: A, cast: Phyrexian Revoker}
    - resolve_all
    - {by: A, choose: Simian Spirit Guide}
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}

- name: "With Suppression Field, abilities cost {2} more"
  players:
    A: {battlefield: [Suppression Field, Prodigal Sorcerer, 2 Wastes]}
    B: {battlefield: [{card: Prodigal Sorcerer, as: theirs}, {card: Wastes, as: one}]}
  script:
    - {illegal: {by: B, activate: theirs, targets: [A]}}
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "With Faith's Fetters, only mana abilities are left"
  players:
    A: {battlefield: [4 Plains], hand: [Faith's Fetters]}
    B: {battlefield: [Mind Stone, Wastes, Water Servant, Island]}
  script:
    - {by: A, cast: Faith's Fetters, targets: [Mind Stone]}
    - resolve_all
    - {illegal: {by: B, activate: Mind Stone}}
    - {by: B, activate: Mind Stone, ability: mana}
    - {expect: {B: {mana: 1}}}

- name: "With Eaten Alive, {3}{B} in place of a creature"
  players:
    A: {battlefield: [5 Swamp], hand: [Eaten Alive]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Eaten Alive, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}}}

- name: "With Louisoix's Sacrifice, a legend in place of {2}"
  players:
    A: {battlefield: [Island, "Momo, Friendly Flier"], hand: [Louisoix's Sacrifice]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Louisoix's Sacrifice, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {A: {life: 20, battlefield: [Island]}}}

- name: "With Titania, Rugged Rumbler, its ward is paid with a card"
  players:
    A: {battlefield: [5 Swamp], hand: ["Titania, Rugged Rumbler"]}
    B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt, Forest]}
  script:
    - {by: A, cast: "Titania, Rugged Rumbler"}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: ["Titania, Rugged Rumbler"]}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: ["Titania, Rugged Rumbler"]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {"Titania, Rugged Rumbler": {damage: 3}, Forest: {zone: graveyard}}}

- name: "With Silvergill Adept, a Merfolk is shown, or it costs {3} more"
  players:
    A: {battlefield: [4 Island], hand: [2 Silvergill Adept]}
  script:
    - {by: A, cast: Silvergill Adept, pay: [Silvergill Adept]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {illegal: {by: A, cast: Silvergill Adept}}

- name: "With Silvergill Mentor, a Merfolk in play is beheld"
  players:
    A: {battlefield: [2 Island, Lord of Atlantis], hand: [Silvergill Mentor]}
  script:
    - {by: A, cast: Silvergill Mentor}
    - resolve_all
    - {expect: {A: {count: {Merfolk: 1}}}}

- name: "With Caustic Exhale, a Dragon in the hand is beheld"
  players:
    A: {battlefield: [Swamp], hand: [Caustic Exhale, Shivan Dragon]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Caustic Exhale, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Shivan Dragon: {zone: hand}}}

- name: "With Mudbutton Cursetosser, it can't block, and takes a creature with it"
  players:
    A: {battlefield: [3 Swamp], hand: [Mudbutton Cursetosser]}
    B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Mudbutton Cursetosser}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Mudbutton Cursetosser: Grizzly Bears}}}
    - {by: B, cast: Shock, targets: [Mudbutton Cursetosser]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "With Champion of the Weird, the Goblin comes back as it leaves"
  players:
    A: {battlefield: [4 Swamp], hand: [Champion of the Weird, Goblin Piker]}
    B: {battlefield: [Hill Giant, 2 Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Champion of the Weird}
    - resolve_all
    - {expect: {Goblin Piker: {zone: exile}}}
    - {by: A, activate: Champion of the Weird, targets: [B]}
    - resolve_all
    - {expect: {Hill Giant: {power: 1}, Champion of the Weird: {power: 3}}}
    - {by: B, cast: Swords to Plowshares, targets: [Champion of the Weird]}
    - resolve_all
    - {expect: {Goblin Piker: {zone: hand}}}

- name: "With Champions of the Shoal, it stuns a creature, and gives back the Merfolk"
  players:
    A: {battlefield: [4 Island, Lord of Atlantis], hand: [Champions of the Shoal]}
    B: {battlefield: [Hill Giant, Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Champions of the Shoal}
    - resolve_all
    - {by: A, choose: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {tapped: true, counters: {stun: 1}}}}
    - {by: B, cast: Swords to Plowshares, targets: [Champions of the Shoal]}
    - resolve_all
    - {expect: {Lord of Atlantis: {zone: hand}}}

- name: "With Champions of the Perfect, a card for each creature, and the Elf back"
  players:
    A: {battlefield: [6 Forest], hand: [Champions of the Perfect, Llanowar Elves, Grizzly Bears]}
    B: {battlefield: [Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Champions of the Perfect}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: B, cast: Swords to Plowshares, targets: [Champions of the Perfect]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Wastes]}}}

- name: "With Boggart Mischief, it blights for Goblins, whose deaths drain"
  players:
    A: {battlefield: [3 Swamp, Mogg Raider], hand: [Boggart Mischief]}
  script:
    - {by: A, cast: Boggart Mischief}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 21, count: {Goblin: 2}}, B: {life: 19}}}

- name: "With March of Swirling Mist, a card phases out two creatures"
  players:
    A: {battlefield: [Island], hand: [March of Swirling Mist, Opt]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: March of Swirling Mist, targets: [Hill Giant, Grizzly Bears], x: 2, pay: [Opt]}
    - resolve_all
    - {expect: {Hill Giant: {phased_out: true}}}

- name: "With Torgaar, Famine Incarnate, each creature sacrificed pays {2}"
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears, Hill Giant], hand: ["Torgaar, Famine Incarnate"]}
  script:
    - {illegal: {by: A, cast: "Torgaar, Famine Incarnate", pay: [Grizzly Bears]}}
    - {by: A, cast: "Torgaar, Famine Incarnate", pay: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {graveyard_size: 2}}}

- name: "With Fix What's Broken, exactly X"
  players:
    A: {battlefield: [2 Swamp, 2 Plains], hand: [Fix What's Broken], graveyard: [Grizzly Bears, Llanowar Elves, Mind Stone]}
  script:
    - {by: A, cast: Fix What's Broken, x: 2}
    - resolve_all
    - {expect: {A: {life: 18, graveyard: [Llanowar Elves, Fix What's Broken]}}}

- name: "With Eluge, the Shoreless Sea, the first spell costs {U} less, or else generic mana"
  players:
    A: {battlefield: [4 Island, Mountain, {card: Wastes, tapped: true}], hand: ["Eluge, the Shoreless Sea", Searing Spear]}
  script:
    - {by: A, cast: "Eluge, the Shoreless Sea"}
    - resolve_all
    - {by: A, choose: Wastes}
    - resolve_all
    - {expect: {"Eluge, the Shoreless Sea": {power: 5}}}
    - {by: A, cast: Searing Spear, targets: [B]}
    - {expect: {stack: 1}}

- name: "With Gigastorm Titan, cheaper after another spell"
  players:
    A: {battlefield: [2 Island], hand: [Gigastorm Titan, Memnite]}
  script:
    - {illegal: {by: A, cast: Gigastorm Titan}}
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, cast: Gigastorm Titan}
    - {expect: {stack: 1}}

- name: "With Game Over, cheaper at half a life total"
  players:
    A: {battlefield: [3 Swamp], hand: [Game Over]}
    B: {battlefield: [Grizzly Bears], life: 10}
  script:
    - {by: A, cast: Game Over}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "With No One Left Behind, cheaper for a small creature"
  players:
    A: {battlefield: [2 Swamp], hand: [No One Left Behind], graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, cast: No One Left Behind, targets: [Hill Giant]}}
    - {by: A, cast: No One Left Behind, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "With Edgewalker, only coloured mana is taken off"
  players:
    A: {battlefield: [Edgewalker], hand: [Soul Warden, Auriok Champion]}
  script:
    - {illegal: {by: A, cast: Auriok Champion}}
    - {by: A, cast: Soul Warden}
    - {expect: {stack: 1}}

- name: "With Derelor, a coloured tax"
  players:
    A: {battlefield: [Derelor, Swamp, Wastes], hand: [Dark Ritual]}
  script:
    - {illegal: {by: A, cast: Dark Ritual}}

- name: "With Setessan Tactics, each creature grows and can fight"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears, Hill Giant], hand: [Setessan Tactics]}
    B: {battlefield: [Goblin Piker]}
  script:
    - {by: A, cast: Setessan Tactics, targets: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {by: A, activate: Grizzly Bears, targets: [Goblin Piker]}
    - resolve_all
    - {expect: {Hill Giant: {power: 4}, Goblin Piker: {zone: graveyard}}}

- name: "With Boreal Elemental, to target it costs {2} more"
  players:
    A: {battlefield: [Boreal Elemental]}
    B: {battlefield: [2 Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: B, cast: Lightning Bolt, targets: [Boreal Elemental]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {expect: {stack: 1}}

- name: "With Fervent Champion, it is equipped for {3} less"
  players:
    A: {battlefield: [Fervent Champion, White Knight, Loxodon Warhammer]}
  script:
    - {illegal: {by: A, activate: Loxodon Warhammer, targets: [White Knight]}}
    - {by: A, activate: Loxodon Warhammer, targets: [Fervent Champion]}
    - resolve_all
    - {by: A, attack: [Fervent Champion, White Knight]}
    - resolve_all
    - {expect: {Fervent Champion: {power: 4}, White Knight: {power: 3}}}

- name: "With Blackblade Reforged, a legend is equipped for less"
  players:
    A: {battlefield: [Blackblade Reforged, "Momo, Friendly Flier", Grizzly Bears, 10 Wastes]}
  script:
    - {illegal: {by: A, activate: Blackblade Reforged, targets: [Grizzly Bears]}}
    - {by: A, activate: Blackblade Reforged, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {power: 11}}}
    - {by: A, activate: Blackblade Reforged, targets: [Grizzly Bears], ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 12}}}

- name: "With Blossoming Tortoise, a land's abilities cost {1} less, mana abilities too"
  players:
    A: {battlefield: [Blossoming Tortoise, Mutavault, Shimmering Grotto], hand: [Lightning Bolt], library: [Forest]}
  script:
    - {by: A, activate: Mutavault}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {Mutavault: {power: 3, tapped: false}}}
    - {by: A, attack: [Blossoming Tortoise]}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {Forest: {tapped: true}}}

- name: "With Mutagen Man, Living Ooze, its tokens cost nothing to use"
  players:
    A: {battlefield: [3 Forest], hand: ["Mutagen Man, Living Ooze"]}
  script:
    - {by: A, cast: "Mutagen Man, Living Ooze", x: 1}
    - resolve_all
    - {by: A, activate: Mutagen, targets: ["Mutagen Man, Living Ooze"]}
    - resolve_all
    - {expect: {"Mutagen Man, Living Ooze": {power: 3}}}

- name: "With Training Grounds, never less than one mana"
  players:
    A: {battlefield: [Training Grounds, Jade Mage, Forest]}
    B: {battlefield: [Training Grounds, {card: Walking Ballista, counters: {+1/+1: 1}}, 2 Wastes]}
  script:
    - {by: A, activate: Jade Mage}
    - resolve_all
    - {expect: {A: {count: {Saproling: 1}}}}
    - {illegal: {by: A, activate: Jade Mage}}
    - {by: B, activate: Walking Ballista}
    - {expect: {stack: 1}}

- name: "With Oath of Nissa, any mana casts a planeswalker"
  players:
    A: {battlefield: [4 Forest], hand: [Oath of Nissa, Shock], library: ["Tyvar, Jubilant Brawler", Lightning Bolt, Opt]}
  script:
    - {by: A, cast: Oath of Nissa}
    - resolve_all
    - {by: A, choose: "Tyvar, Jubilant Brawler"}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: "Tyvar, Jubilant Brawler"}
    - {expect: {stack: 1, A: {library_top: [Wastes]}}}

- name: "With Karn's Sylex, no life is paid for a spell or an ability"
  players:
    A: {battlefield: [Karn's Sylex, Polluted Delta, 2 Wastes, Mana Confluence], hand: [Gut Shot]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, activate: Polluted Delta}}
    - {illegal: {by: A, cast: Gut Shot, targets: [B], life: 2}}
    - {by: A, activate: Karn's Sylex, x: 2}
    - resolve_all
    - {expect: {B: {battlefield: [Hill Giant]}}}

- name: "With Chief Engineer, artifacts have convoke"
  players:
    A: {battlefield: [Chief Engineer], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {Chief Engineer: {tapped: true}}}

- name: "With Sunscour, two white cards pay for it"
  players:
    A: {hand: [Sunscour, 2 Savannah Lions]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sunscour, with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "With Axebane Ferox, its ward takes evidence"
  players:
    A: {battlefield: [Axebane Ferox]}
    B: {battlefield: [2 Mountain], hand: [Lightning Bolt, Shock], graveyard: [Hill Giant]}
  script:
    - {by: B, cast: Shock, targets: [Axebane Ferox]}
    - resolve
    - {by: B, choose: [Hill Giant]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [Axebane Ferox]}
    - resolve_all
    - {expect: {Axebane Ferox: {damage: 2}}}

- name: "With Benevolent River Spirit, five may be tapped, and no more"
  players:
    A: {battlefield: [2 Island, 6 Memnite], hand: [Benevolent River Spirit], library: [Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Benevolent River Spirit, pay: [6 Memnite]}}
    - {by: A, cast: Benevolent River Spirit, pay: [5 Memnite]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {by: B, cast: Lightning Bolt, targets: [Benevolent River Spirit]}
    - resolve_all
    - {expect: {Benevolent River Spirit: {damage: 0}}}

- name: "With Spirit Water Revival, two cards"
  players:
    A: {battlefield: [3 Island], hand: [Spirit Water Revival]}
  script:
    - {by: A, cast: Spirit Water Revival}
    - resolve_all
    - {expect: {A: {hand_size: 2, exile: [Spirit Water Revival]}}}

- name: "With Spirit Water Revival, with waterbending, seven and no limit"
  players:
    A: {battlefield: [9 Island], hand: [Spirit Water Revival, Opt], graveyard: [Shock]}
  script:
    - {by: A, cast: Spirit Water Revival, with: [additional cost]}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {A: {hand_size: 8, graveyard_size: 0}}}

- name: "With Water Tribe Rallier, it helps to pay for its own ability"
  players:
    A: {battlefield: [Water Tribe Rallier, 4 Plains], library: [Grizzly Bears, Shivan Dragon]}
  script:
    - {by: A, activate: Water Tribe Rallier, pay: [Water Tribe Rallier]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], library_top: [Wastes]}}}

- name: "With Earthen Goo, either colour for each counter"
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Earthen Goo, counters: {age: 1}}, Forest, Mountain]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Earthen Goo: {power: 4}, Forest: {tapped: true}, Mountain: {tapped: true}}}

- name: "With Saheeli's Lattice, its power is that of the Dinosaurs used"
  players:
    A: {battlefield: [7 Mountain, Colossal Dreadmaw], hand: [Saheeli's Lattice, {card: Colossal Dreadmaw, as: held}]}
  script:
    - {by: A, cast: Saheeli's Lattice}
    - resolve_all
    - {by: A, choose: held}
    - {expect: {A: {hand_size: 2}}}
    - {by: A, activate: Saheeli's Lattice, ability: craft, pay: [Colossal Dreadmaw, held]}
    - resolve_all
    - {expect: {Saheeli's Lattice: {power: 12}}}

- name: "With Confiscation Coup, the energy is the target's mana value"
  players:
    A: {battlefield: [5 Island], hand: [Confiscation Coup]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Confiscation Coup, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {controller: A}, A: {counters: {energy: 2}}}}

- name: "With Skyseer's Chariot, mana abilities cost more too"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears], hand: [Skyseer's Chariot]}
    B: {battlefield: [Sol Ring, Sensei's Divining Top]}
  script:
    - {by: A, cast: Skyseer's Chariot}
    - resolve_all
    - {by: A, choose: Sol Ring}
    - {illegal: {by: B, activate: Sensei's Divining Top}}
    - {by: A, activate: Skyseer's Chariot, ability: crew, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {Skyseer's Chariot: {types: [Artifact, Creature]}}}

- name: "With Fabrication Foundry, X is just the total that is exiled"
  players:
    A: {battlefield: [Fabrication Foundry, 3 Plains, {card: Mind Stone, tapped: true}, {card: Worn Powerstone, tapped: true}], graveyard: [Juggernaut]}
  script:
    - {illegal: {by: A, activate: Fabrication Foundry, targets: [Juggernaut], x: 4}}
    - {by: A, activate: Fabrication Foundry, targets: [Juggernaut], x: 5, pay: [Mind Stone, Worn Powerstone]}
    - resolve_all
    - {expect: {Juggernaut: {zone: battlefield}}}

- name: "With Oath of Teferi, two loyalty abilities, and no third"
  players:
    A: {battlefield: [Oath of Teferi, "Tyvar, Jubilant Brawler"]}
  script:
    - {by: A, activate: "Tyvar, Jubilant Brawler", targets: []}
    - resolve_all
    - {by: A, activate: "Tyvar, Jubilant Brawler", targets: []}
    - resolve_all
    - {illegal: {by: A, activate: "Tyvar, Jubilant Brawler", targets: []}}

- name: "With Leonin Shikari, it equips at instant speed"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Leonin Shikari, Bonesplitter, Wastes]}
  script:
    - {by: A, activate: Bonesplitter, targets: [Leonin Shikari]}
    - resolve_all
    - {expect: {Leonin Shikari: {power: 4}}}

- name: "With Hopeful Initiate, counters from two creatures"
  players:
    A: {battlefield: [Hopeful Initiate, {card: Hill Giant, counters: {+1/+1: 1}}, 3 Plains]}
    B: {battlefield: [Sol Ring]}
  script:
    - {illegal: {by: A, activate: Hopeful Initiate, targets: [Sol Ring]}}
    - {by: A, attack: [Hopeful Initiate, Hill Giant]}
    - resolve_all
    - {by: A, activate: Hopeful Initiate, targets: [Sol Ring], pay: [Hill Giant, Hopeful Initiate]}
    - resolve_all
    - {expect: {Hill Giant: {power: 3}, Sol Ring: {zone: graveyard}}}

- name: "With Molten Hydra, all of its counters"
  players:
    A: {battlefield: [{card: Molten Hydra, counters: {+1/+1: 3}}]}
  script:
    - {by: A, activate: Molten Hydra, targets: [B], ability: 2}
    - resolve_all
    - {expect: {B: {life: 17}, Molten Hydra: {counters: {}}}}

- name: "With Draconautics Engineer, each exhaust ability once"
  players:
    A: {battlefield: [Draconautics Engineer, 6 Mountain]}
  script:
    - {by: A, activate: Draconautics Engineer, ability: 2}
    - resolve_all
    - {by: A, activate: Draconautics Engineer}
    - resolve_all
    - {expect: {Dragon: {has: [haste, flying]}, Draconautics Engineer: {power: 3}}}
    - {illegal: {by: A, activate: Draconautics Engineer}}

- name: "With Mindspring Merfolk, X cards, and counters"
  players:
    A: {battlefield: [Mindspring Merfolk, 4 Island]}
  script:
    - {by: A, activate: Mindspring Merfolk, x: 2}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Mindspring Merfolk: {power: 2}}}

- name: "With Lizard Blades, it gives double strike"
  players:
    A: {battlefield: [Lizard Blades, Grizzly Bears, 4 Wastes]}
  script:
    - {by: A, activate: Lizard Blades, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [double strike]}, Lizard Blades: {types: [Artifact]}}}
    - {by: A, activate: Lizard Blades, ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {lacks: [double strike]}}}

- name: "With Cloudsteel Kirin, you can't lose while it is attached"
  players:
    A: {battlefield: [Cloudsteel Kirin, Grizzly Bears, 10 Wastes], life: 1}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, activate: Cloudsteel Kirin, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {A: {lost: false}, Grizzly Bears: {has: [flying]}, Cloudsteel Kirin: {types: [Artifact]}}}
    - {by: A, activate: Cloudsteel Kirin, ability: 2}
    - resolve_all
    - {expect: {A: {lost: true}}}

- name: "With Ornery Tumblewagg, saddled, it doubles counters"
  players:
    A: {battlefield: [Ornery Tumblewagg, Grizzly Bears]}
  script:
    - {by: A, activate: Ornery Tumblewagg, ability: saddle, pay: [Grizzly Bears]}
    - resolve_all
    - {until: begin_combat}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, attack: [Ornery Tumblewagg]}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, tapped: true}}}

- name: "With Alacrian Jaguar, it is saddled only for the turn"
  players:
    A: {battlefield: [Alacrian Jaguar, Grizzly Bears]}
  script:
    - {by: A, activate: Alacrian Jaguar, pay: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, attack: [Alacrian Jaguar]}
    - {expect: {stack: 0}}

- name: "With Dynamite Diver, it crews as though its power were greater"
  players:
    A: {battlefield: [Dynamite Diver, Renegade Freighter]}
  script:
    - {by: A, activate: Renegade Freighter, pay: [Dynamite Diver]}
    - resolve_all
    - {expect: {Renegade Freighter: {types: [Artifact, Creature]}}}

- name: "With Oona's Prowler, an opponent pays, from their own hand"
  players:
    A: {battlefield: [Oona's Prowler], hand: [Opt]}
    B: {hand: [Shock]}
  script:
    - {by: B, activate: Oona's Prowler}
    - resolve_all
    - {expect: {Oona's Prowler: {power: 1}, Shock: {zone: graveyard}}}

- name: "With Knight of the Holy Nimbus, only opponents may activate it"
  players:
    A: {battlefield: [Knight of the Holy Nimbus, 2 Wastes]}
    B: {battlefield: [2 Forest]}
  script:
    - {illegal: {by: A, activate: Knight of the Holy Nimbus}}
    - {by: B, activate: Knight of the Holy Nimbus}
    - {expect: {stack: 1}}

- name: "With Alaborn Veteran, only before attackers"
  players:
    A: {battlefield: [Alaborn Veteran, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: A, activate: Alaborn Veteran, targets: [Grizzly Bears]}}
    - {until: main1, active: B}
    - {illegal: {by: A, activate: Alaborn Veteran, targets: [Grizzly Bears]}}
    - {until: main1, active: A}
    - {by: A, activate: Alaborn Veteran, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}}}

- name: "With Fire-Belly Changeling, twice each turn"
  players:
    A: {battlefield: [Fire-Belly Changeling, 4 Mountain]}
  script:
    - {by: A, activate: Fire-Belly Changeling}
    - {by: A, activate: Fire-Belly Changeling}
    - {illegal: {by: A, activate: Fire-Belly Changeling}}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, activate: Fire-Belly Changeling}
    - {expect: {stack: 1}}

- name: "With Paladin of Prahv, each copy forecasts once in your upkeep"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: [6 Plains, Grizzly Bears], hand: [2 Paladin of Prahv]}
  script:
    - {by: A, activate: Paladin of Prahv, targets: [Grizzly Bears]}
    - {by: A, activate: Paladin of Prahv, targets: [Grizzly Bears]}
    - {illegal: {by: A, activate: Paladin of Prahv, targets: [Grizzly Bears]}}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve_all
    - {expect: {A: {life: 24}}}

- name: "With Forge Anew, the first equip is free, at instant speed"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears, Hill Giant], hand: [Forge Anew], graveyard: [Loxodon Warhammer]}
  script:
    - {by: A, cast: Forge Anew}
    - resolve_all
    - {until: begin_combat}
    - {by: A, activate: Loxodon Warhammer, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5}}}
    - {illegal: {by: A, activate: Loxodon Warhammer, targets: [Hill Giant]}}

- name: "With Birgi, God of Storytelling, creatures boast twice, and spells give mana"
  players:
    A: {battlefield: ["Birgi, God of Storytelling", Fearless Pup, 9 Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, attack: [Fearless Pup]}
    - {expect: {A: {mana: 1}}}
    - {by: A, activate: Fearless Pup}
    - {by: A, activate: Fearless Pup}
    - {illegal: {by: A, activate: Fearless Pup}}
    - resolve_all
    - {expect: {Fearless Pup: {power: 5}}}

- name: "With Birgi, God of Storytelling, its Horn turns a card into two"
  players:
    A: {battlefield: [5 Mountain], hand: ["Birgi, God of Storytelling", Shock], library: [Forest]}
  script:
    - {by: A, cast: "Harnfel, Horn of Bounty"}
    - resolve_all
    - {by: A, activate: "Birgi, God of Storytelling"}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}}}

- name: "With Shigeki, Jukai Visionary, X cards come back, from the hand"
  players:
    A: {battlefield: [6 Forest], hand: ["Shigeki, Jukai Visionary"], graveyard: [Shock, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, activate: "Shigeki, Jukai Visionary", targets: [Shock, Grizzly Bears], ability: 2, x: 2}
    - resolve_all
    - {expect: {A: {hand: [Shock, Grizzly Bears]}}}

- name: "With Shigeki, Jukai Visionary, it returns itself for a land"
  players:
    A: {battlefield: [2 Forest, "Shigeki, Jukai Visionary"], library: [Plains, Shock, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, activate: "Shigeki, Jukai Visionary"}
    - resolve_all
    - {by: A, choose: Plains}
    - {expect: {Plains: {tapped: true}, A: {graveyard_size: 3, hand_size: 1}}}

- name: "With Yuriko, the Tiger's Shadow, ninjutsu, and the top card drains"
  players:
    A: {battlefield: [Island, Swamp, Grizzly Bears], hand: ["Yuriko, the Tiger's Shadow"], library: [Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, activate: "Yuriko, the Tiger's Shadow", ability: ninjutsu}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {expect: {B: {life: 15}, A: {hand: [Grizzly Bears, Hill Giant]}}}

- name: "With Yuriko, the Tiger's Shadow, ninjutsu from the command zone"
  format: commander
  players:
    A: {battlefield: [Island, Swamp, Grizzly Bears], command: ["Yuriko, the Tiger's Shadow"]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, activate: "Yuriko, the Tiger's Shadow", ability: ninjutsu}
    - resolve_all
    - {expect: {"Yuriko, the Tiger's Shadow": {attacking: true}}}
