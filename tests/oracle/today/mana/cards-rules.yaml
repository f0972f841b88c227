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

- name: "With Prophetic Prism, it is paid for by other mana than the restricted"
  players:
    A: {battlefield: [Prophetic Prism, Ancient Ziggurat, Forest], hand: [Lord of Atlantis]}
  script:
    - {by: A, cast: Lord of Atlantis}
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

- name: "With Hydraulic Helper, its mana pays for abilities, and for no nonartifact spell"
  players:
    A: {battlefield: [Hydraulic Helper, Water Servant], hand: [Opt]}
  script:
    - {illegal: {by: A, cast: Opt}}
    - {by: A, activate: Water Servant}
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

- name: "With Torgaar, Famine Incarnate, each creature sacrificed pays {2}"
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears, Hill Giant], hand: ["Torgaar, Famine Incarnate"]}
  script:
    - {illegal: {by: A, cast: "Torgaar, Famine Incarnate", pay: [Grizzly Bears]}}
    - {by: A, cast: "Torgaar, Famine Incarnate", pay: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {graveyard_size: 2}}}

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

- name: "With Boreal Elemental, to target it costs {2} more"
  players:
    A: {battlefield: [Boreal Elemental]}
    B: {battlefield: [2 Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: B, cast: Lightning Bolt, targets: [Boreal Elemental]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {expect: {stack: 1}}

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

- name: "With Chief Engineer, artifacts have convoke"
  players:
    A: {battlefield: [Chief Engineer], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - {expect: {Chief Engineer: {tapped: true}}}

- name: "With Earthen Goo, either colour for each counter"
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Earthen Goo, counters: {age: 1}}, Forest, Mountain]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Earthen Goo: {power: 4}, Forest: {tapped: true}, Mountain: {tapped: true}}}

- name: "With Confiscation Coup, the energy is the target's mana value"
  players:
    A: {battlefield: [5 Island], hand: [Confiscation Coup]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Confiscation Coup, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {controller: A}, A: {counters: {energy: 2}}}}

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

- name: "With Molten Hydra, all of its counters"
  players:
    A: {battlefield: [{card: Molten Hydra, counters: {+1/+1: 3}}]}
  script:
    - {by: A, activate: Molten Hydra, targets: [B], ability: 2}
    - resolve_all
    - {expect: {B: {life: 17}, Molten Hydra: {counters: {}}}}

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

- name: "A tax on abilities is paid for crewing too"
  players:
    A: {battlefield: [Suppression Field, Smuggler's Copter, Llanowar Elves, 2 Wastes]}
    B: {battlefield: [{card: Smuggler's Copter, as: theirs}, Llanowar Elves, {card: Wastes, as: one}]}
  script:
    - {illegal: {by: B, activate: theirs}}
    - {by: A, activate: Smuggler's Copter, pay: [Llanowar Elves]}
    - resolve_all
    - {expect: {Smuggler's Copter: {types: [Artifact, Creature]}}}
    - {illegal: {by: A, activate: Wastes, ability: mana}}

- name: "A discount for power counts the hand without the spell"
  players:
    A: {battlefield: ["Goreclaw, Terror of Qal Sisma", 2 Forest], hand: [Maro, 3 Shock]}
  script:
    - {illegal: {by: A, cast: Maro}}

- name: "A discount for power applies to a power that the hand defines"
  players:
    A: {battlefield: ["Goreclaw, Terror of Qal Sisma", 2 Forest], hand: [Maro, 4 Shock]}
  script:
    - {by: A, cast: Maro}
    - {expect: {stack: 1}}

- name: "With Alacrian Jaguar, it grows as it attacks saddled"
  players:
    A: {battlefield: [Alacrian Jaguar, Grizzly Bears]}
  script:
    - {by: A, activate: Alacrian Jaguar, pay: [Grizzly Bears]}
    - resolve_all
    - {by: A, attack: [Alacrian Jaguar]}
    - resolve_all
    - {expect: {Alacrian Jaguar: {power: 6}}}

- name: "With Black Mana Battery, no counter need be removed"
  players:
    A: {battlefield: [Black Mana Battery], hand: [Dark Ritual]}
  script:
    - {by: A, cast: Dark Ritual}
    - {expect: {stack: 1}}
