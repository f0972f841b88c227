- name: "Cavern of Souls: its colour pays only for the chosen type, which can't be countered"
  players:
    A: {battlefield: [Wastes, {card: Forest, tapped: true}], hand: [Cavern of Souls, Grizzly Bears, Llanowar Elves]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, play: Cavern of Souls}
    - {by: A, choose: Bear}
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Cavern of Souls: a spell paid for with its {C} can be countered"
  players:
    A: {battlefield: [Forest], hand: [Cavern of Souls, Hill Giant, Grizzly Bears]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, play: Cavern of Souls}
    - {by: A, choose: Giant}
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Delighted Halfling: a legendary spell can't be countered"
  players:
    A: {battlefield: [Delighted Halfling], hand: ["Momo, Friendly Flier", Savannah Lions]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {illegal: {by: A, cast: Savannah Lions}}
    - {by: A, cast: "Momo, Friendly Flier"}
    - {by: B, cast: Counterspell, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {zone: battlefield}}}

- name: "Delighted Halfling: {C} pays for anything"
  players:
    A: {battlefield: [Delighted Halfling], hand: [Sol Ring]}
  script:
    - {by: A, cast: Sol Ring}
    - resolve_all
    - {expect: {Sol Ring: {zone: battlefield}}}

- name: "Arena of Glory: the creature has haste this turn, and the land stays tapped"
  players:
    A: {battlefield: [Arena of Glory, Mountain], hand: [Goblin Piker]}
  script:
    - {by: A, cast: Goblin Piker, mana: [Arena of Glory, Mountain]}
    - resolve_all
    - {expect: {Goblin Piker: {zone: battlefield}}}
    - {until: main1, active: B}
    - {expect: {Goblin Piker: {lacks: [haste]}}}

- name: "Arena of Glory: its mana can be split between two creatures"
  players:
    A: {battlefield: [Arena of Glory, Mountain], hand: [{card: Mogg Raider, as: one}, {card: Mogg Raider, as: two}]}
  script:
    - {by: A, activate: Arena of Glory, ability: mana, makes: R, mana: [Mountain]}
    - {by: A, cast: one}
    - resolve_all
    - {by: A, cast: two}
    - resolve_all
    - {expect: {one: {has: [haste]}, two: {has: [haste]}}}
    - {until: main1, active: B}
    - {expect: {one: {lacks: [haste]}}}
    - {until: main1, active: A}
    - {expect: {Arena of Glory: {tapped: true}, Mountain: {tapped: false}}}

- name: "Arena of Glory: it enters tapped without a Mountain"
  players:
    A: {hand: [Arena of Glory]}
  script:
    - {by: A, play: Arena of Glory}
    - {expect: {Arena of Glory: {tapped: true}}}

- name: "Eldrazi Temple: two mana for a colourless Eldrazi, and one for anything else"
  players:
    A: {battlefield: [Eldrazi Temple], hand: [It That Heralds the End, Mind Stone, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Mind Stone}}
    - {by: A, cast: It That Heralds the End}
    - resolve_all
    - {expect: {It That Heralds the End: {zone: battlefield}}}

- name: "Eldrazi Temple: its two mana pay for an Eldrazi's ability"
  players:
    A: {battlefield: [Eldrazi Temple, Wastes, Eldrazi Displacer, Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Eldrazi Displacer, targets: [Grizzly Bears], mana: [Eldrazi Temple, Wastes]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}, Forest: {tapped: false}}}

- name: "Eldrazi Temple: they pay for no other ability"
  players:
    A: {battlefield: [Eldrazi Temple, 2 Wastes, Rogue's Passage, Memnite], hand: [Worn Powerstone]}
  script:
    - {illegal: {by: A, activate: Rogue's Passage, targets: [Memnite]}}
    - {by: A, cast: Worn Powerstone}
    - {expect: {stack: 1}}

- name: "Ugin's Labyrinth: two mana while a card is exiled with it"
  players:
    A: {hand: [Ugin's Labyrinth, Darksteel Colossus, Mind Stone]}
  script:
    - {by: A, play: Ugin's Labyrinth}
    - resolve_all
    - {by: A, choose: Darksteel Colossus}
    - {by: A, cast: Mind Stone}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Ugin's Labyrinth}
    - resolve_all
    - {expect: {Darksteel Colossus: {zone: hand}}}

- name: "Culling Ritual: a mana of either colour for each permanent destroyed"
  players:
    A: {battlefield: [2 Swamp, 2 Forest, Llanowar Elves], hand: [Culling Ritual]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Culling Ritual, mana: [2 Swamp, 2 Forest]}
    - resolve_all
    - {by: A, choose: black}
    - {by: A, choose: green}
    - {expect: {A: {mana: 2}, B: {battlefield: [Hill Giant]}}}

- name: "Lion's Eye Diamond: only with priority, so never for a card in hand"
  players:
    A: {battlefield: [Lion's Eye Diamond], hand: [Lightning Bolt, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, activate: Lion's Eye Diamond, ability: mana, makes: R}
    - {expect: {A: {mana: 3, hand_size: 0, battlefield: []}}}

- name: "Chrome Mox: the exiled card's colours"
  players:
    A: {hand: [Chrome Mox, Shock, Lightning Bolt, Llanowar Elves]}
  script:
    - {by: A, cast: Chrome Mox}
    - resolve_all
    - {by: A, choose: Shock}
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Mox Amber: colours among your legends only"
  players:
    A: {battlefield: [Mox Amber, "Momo, Friendly Flier", Grizzly Bears], hand: [Savannah Lions, Llanowar Elves]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Savannah Lions}
    - {expect: {stack: 1}}

- name: "Sunken Citadel: two mana for a land's ability, and one for a spell"
  players:
    A: {battlefield: [Wastes, Rogue's Passage, Wastes, Grizzly Bears], hand: [Sunken Citadel, Lightning Bolt, Shivan Dragon]}
  script:
    - {by: A, play: Sunken Citadel}
    - {by: A, choose: red}
    - {expect: {Sunken Citadel: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Rogue's Passage, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Mystic Gate: one Plains becomes {U}{U}"
  players:
    A: {battlefield: [Mystic Gate, Plains], hand: [Lord of Atlantis]}
  script:
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

- name: "Mystic Gate: it needs white or blue mana"
  players:
    A: {battlefield: [Mystic Gate, Forest], hand: [Lord of Atlantis, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Lord of Atlantis}}
    - {by: A, cast: Grizzly Bears}
    - {expect: {stack: 1}}

- name: "Mystic Gate: restricted mana does not pay for it"
  players:
    A: {battlefield: [Mystic Gate, Ancient Ziggurat], hand: [Lord of Atlantis]}
  script:
    - {illegal: {by: A, cast: Lord of Atlantis}}

- name: "Flooded Grove: one Forest becomes {U}{U}"
  players:
    A: {battlefield: [Flooded Grove, Forest], hand: [Lord of Atlantis]}
  script:
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

- name: "Twilight Mire: one Forest becomes {B}{B}"
  players:
    A: {battlefield: [Twilight Mire, Forest], hand: [Black Knight]}
  script:
    - {by: A, cast: Black Knight}
    - {expect: {stack: 1}}

- name: "Wooded Bastion: one Forest becomes {W}{W}"
  players:
    A: {battlefield: [Wooded Bastion, Forest], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "Carpet of Flowers: mana in one main phase only"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: [Carpet of Flowers]}
    B: {battlefield: [2 Island]}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: red}
    - {expect: {A: {mana: 2}}}
    - {until: main2}
    - {expect: {stack: 0}}

- name: "Carpet of Flowers: declined at first, it is offered again"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: [Carpet of Flowers]}
    B: {battlefield: [Island]}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, choose: false}
    - {until: main2}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: red}
    - {expect: {A: {mana: 1}}}

- name: "Secluded Courtyard: for the chosen type's spells and abilities"
  players:
    A: {battlefield: [Shivan Dragon, Frozen Shade], hand: [Secluded Courtyard, Lightning Bolt]}
  script:
    - {by: A, play: Secluded Courtyard}
    - {by: A, choose: Dragon}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {illegal: {by: A, activate: Frozen Shade}}
    - {by: A, activate: Shivan Dragon}
    - resolve_all
    - {expect: {Shivan Dragon: {power: 6}}}

- name: "Eclipsed Realms: for the chosen type only"
  players:
    A: {hand: [Eclipsed Realms, Llanowar Elves, Lightning Bolt]}
  script:
    - {by: A, play: Eclipsed Realms}
    - {by: A, choose: Elf}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}

- name: "Castle Garenbrig: six mana for a creature from five lands"
  players:
    A: {battlefield: [Castle Garenbrig, 4 Forest], hand: [Colossal Dreadmaw, Desert Twister]}
  script:
    - {illegal: {by: A, cast: Desert Twister, targets: [Forest]}}
    - {by: A, cast: Colossal Dreadmaw}
    - {expect: {stack: 1}}

- name: "Castle Garenbrig: it enters tapped without a Forest"
  players:
    A: {hand: [Castle Garenbrig]}
  script:
    - {by: A, play: Castle Garenbrig}
    - {expect: {Castle Garenbrig: {tapped: true}}}

- name: "Pit of Offerings: the colours of what it exiled"
  players:
    A: {hand: [Pit of Offerings, Lightning Bolt, Llanowar Elves]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, play: Pit of Offerings}
    - {by: A, choose: [Shock]}
    - resolve_all
    - {expect: {Pit of Offerings: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {expect: {Shock: {zone: exile}}}

- name: "Nykthos, Shrine to Nyx: as much as your devotion to the one colour"
  players:
    A: {battlefield: ["Nykthos, Shrine to Nyx", 2 Wastes, White Knight, Serra Angel, Grizzly Bears]}
  script:
    - {by: A, activate: "Nykthos, Shrine to Nyx", ability: mana, makes: W}
    - {expect: {A: {mana: 4}}}

- name: "Nykthos, Shrine to Nyx: it is used in a payment"
  players:
    A: {battlefield: ["Nykthos, Shrine to Nyx", 2 Wastes, White Knight, Serra Angel, Grizzly Bears], hand: [Wrath of God, Giant Spider]}
  script:
    - {illegal: {by: A, cast: Giant Spider}}
    - {by: A, cast: Wrath of God}
    - {expect: {stack: 1}}

- name: "Flamebraider: only for Elementals"
  players:
    A: {battlefield: [Flamebraider, 3 Wastes], hand: [Mulldrifter, Serra Angel]}
  script:
    - {illegal: {by: A, cast: Serra Angel}}
    - {by: A, cast: Mulldrifter}
    - {expect: {stack: 1}}

- name: "Shang-Chi, Master of Kung Fu: it taps at once, for creatures' abilities only"
  players:
    A: {battlefield: [{card: "Shang-Chi, Master of Kung Fu", sick: true}, Shivan Dragon], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, activate: Shivan Dragon}
    - resolve_all
    - {expect: {Shivan Dragon: {power: 6}}}
    - {illegal: {by: A, attack: ["Shang-Chi, Master of Kung Fu"]}}

- name: "Tyvar, Jubilant Brawler: a new creature taps for mana, and is untapped"
  players:
    A: {battlefield: ["Tyvar, Jubilant Brawler", {card: Llanowar Elves, sick: true}], hand: [Giant Growth]}
  script:
    - {by: A, cast: Giant Growth, targets: [Llanowar Elves]}
    - resolve_all
    - {by: A, activate: "Tyvar, Jubilant Brawler", targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {Llanowar Elves: {tapped: false}}}
    - {illegal: {by: A, attack: [Llanowar Elves]}}

- name: "Tyvar, Jubilant Brawler: it mills and returns a cheap creature"
  players:
    A: {battlefield: ["Tyvar, Jubilant Brawler"], library: [Grizzly Bears]}
  script:
    - {by: A, activate: "Tyvar, Jubilant Brawler", ability: 2}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {graveyard_size: 2}}}

- name: "Leyline of Abundance: a creature makes one more {G}"
  players:
    A: {battlefield: [Leyline of Abundance, Llanowar Elves, 6 Wastes]}
  script:
    - {by: A, activate: Leyline of Abundance}
    - resolve_all
    - {expect: {Llanowar Elves: {power: 2}}}

- name: "Leyline of Abundance: it can begin on the battlefield"
  start: {active: A, step: opening}
  players:
    A: {hand: [Leyline of Abundance]}
  script:
    - {by: A, choose: true}
    - {expect: {Leyline of Abundance: {zone: battlefield}}}

- name: "Forsaken Monument: one more {C}, and life for a colourless spell"
  players:
    A: {battlefield: [Forsaken Monument, Sol Ring, Memnite, Forest], hand: [Juggernaut, Su-Chi, Wurmcoil Engine]}
  script:
    - {illegal: {by: A, cast: Wurmcoil Engine}}
    - {by: A, cast: Juggernaut}
    - resolve_all
    - {expect: {A: {life: 22}, Memnite: {power: 3}}}

- name: "Damping Sphere: a land makes only {C}, and each further spell costs more"
  players:
    A: {battlefield: [Damping Sphere, Ancient Tomb, 2 Mountain], hand: [Juggernaut, Lightning Bolt, 2 Shock]}
  script:
    - {illegal: {by: A, cast: Juggernaut}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Ancient Tomb: {tapped: true}, B: {life: 15}}}

- name: "Stern Lesson: its Powerstone pays for artifacts only"
  players:
    A: {battlefield: [3 Island], hand: [Stern Lesson, Sol Ring, Shock]}
  script:
    - {by: A, cast: Stern Lesson}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {Powerstone: {tapped: true}, A: {hand_size: 3}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Sol Ring, mana: [Powerstone]}
    - {expect: {stack: 1}}

- name: "Jegantha, the Wellspring: its mana pays only coloured symbols"
  players:
    A: {battlefield: ["Jegantha, the Wellspring"], hand: [Qasali Pridemage, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Qasali Pridemage}
    - {expect: {A: {mana: 3}}}

- name: "Interdimensional Web Watch: its mana is for what it exiled"
  players:
    A: {battlefield: [4 Wastes], hand: [Interdimensional Web Watch, White Knight], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Interdimensional Web Watch}
    - resolve_all
    - {illegal: {by: A, cast: White Knight}}
    - {by: A, cast: Grizzly Bears}
    - {expect: {stack: 1}}

- name: "Helga, Skittish Seer: mana for a large creature, which it rewards"
  players:
    A: {battlefield: ["Helga, Skittish Seer", 3 Wastes], hand: [Hill Giant, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 2}, "Helga, Skittish Seer": {power: 2}}}

- name: "The Legend of Roku: three cards, a mana, and then the Avatar"
  players:
    A: {battlefield: [4 Mountain], hand: [The Legend of Roku], library: [Lightning Bolt]}
  script:
    - {by: A, cast: The Legend of Roku}
    - resolve_all
    - {expect: {Lightning Bolt: {zone: exile}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: red}
    - {expect: {A: {mana: 1}}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {The Legend of Roku: {name: Avatar Roku}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, attack: [The Legend of Roku]}
    - resolve_all
    - {until: blockers}
    - {by: A, activate: The Legend of Roku}
    - resolve_all
    - {expect: {Dragon: {power: 4, has: [flying]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, attack: [Dragon]}
    - resolve_all
    - {expect: {A: {mana: 4}}}

- name: "Deceit: {U}{U} returns a permanent"
  players:
    A: {battlefield: [2 Island, 4 Wastes], hand: [Deceit]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Deceit}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {hand: [Shock, Grizzly Bears]}}}

- name: "Deceit: {B}{B} takes a card"
  players:
    A: {battlefield: [2 Swamp, 4 Wastes], hand: [Deceit]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Deceit}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {B: {graveyard: [Shock], battlefield: [Grizzly Bears]}}}

- name: "Deceit: one of each does neither"
  players:
    A: {battlefield: [Swamp, Island], hand: [Deceit]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Deceit, with: [evoke]}
    - resolve_all
    - {expect: {B: {hand: [Shock]}, Deceit: {zone: graveyard}}}

- name: "Wistfulness: both pairs of colours"
  players:
    A: {battlefield: [2 Island, 2 Forest, Wastes], hand: [Wistfulness, Shock]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Wistfulness}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve_all
    - {expect: {Sol Ring: {zone: exile}, A: {hand_size: 2}}}

- name: "Wistfulness: evoked"
  players:
    A: {battlefield: [Island, Forest], hand: [Wistfulness]}
  script:
    - {by: A, cast: Wistfulness, with: [evoke]}
    - resolve_all
    - {expect: {Wistfulness: {zone: graveyard}}}

- name: "Vibrance: both pairs of colours"
  players:
    A: {battlefield: [2 Mountain, 2 Forest, Wastes], hand: [Vibrance], library: [Plains]}
  script:
    - {by: A, cast: Vibrance}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {by: A, choose: Plains}
    - resolve_all
    - {expect: {B: {life: 17}, A: {life: 22, hand: [Plains]}}}

- name: "Vibrance: evoked"
  players:
    A: {battlefield: [Mountain, Forest], hand: [Vibrance]}
  script:
    - {by: A, cast: Vibrance, with: [evoke]}
    - resolve_all
    - {expect: {Vibrance: {zone: graveyard}}}

- name: "Emptiness: {W}{W} returns a creature"
  players:
    A: {battlefield: [2 Plains], hand: [Emptiness], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Emptiness, with: [evoke]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Emptiness: {zone: graveyard}}}

- name: "Emptiness: {B}{B} puts counters on one"
  players:
    A: {battlefield: [2 Swamp, 4 Wastes], hand: [Emptiness]}
    B: {battlefield: [Shivan Dragon]}
  script:
    - {by: A, cast: Emptiness}
    - resolve_all
    - {by: A, choose: [Shivan Dragon]}
    - resolve_all
    - {expect: {Shivan Dragon: {power: 2}}}

- name: "Void Mirror: only a spell without coloured mana is countered"
  players:
    A: {battlefield: [Void Mirror, Wastes, Forest], hand: [Sol Ring, Bonesplitter]}
  script:
    - {by: A, cast: Bonesplitter, mana: [Wastes]}
    - resolve_all
    - {by: A, cast: Sol Ring}
    - resolve_all
    - {expect: {Bonesplitter: {zone: graveyard}, Sol Ring: {zone: battlefield}}}

- name: "Chandra, Dressed to Kill: mana and damage, and then a red card"
  players:
    A: {battlefield: ["Chandra, Dressed to Kill", Mountain], library: [Wastes, Lightning Bolt]}
  script:
    - {by: A, activate: "Chandra, Dressed to Kill", targets: [B]}
    - resolve_all
    - {expect: {A: {mana: 1}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Chandra, Dressed to Kill", ability: 2}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Chandra, Dressed to Kill: the emblem counts the mana spent"
  players:
    A: {battlefield: [{card: "Chandra, Dressed to Kill", counters: {loyalty: 7}}, 2 Mountain], library: [Searing Spear]}
  script:
    - {by: A, activate: "Chandra, Dressed to Kill", ability: 3}
    - resolve_all
    - {by: A, cast: Searing Spear, targets: [B]}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 15}}}

- name: "Thornvault Forager: a Food will do"
  players:
    A: {battlefield: [Thornvault Forager, Gingerbrute], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {Gingerbrute: {zone: graveyard}}}

- name: "Wumpus Aberration: it is colourless"
  players:
    A: {battlefield: [Wumpus Aberration]}
  script:
    - {expect: {Wumpus Aberration: {colors: []}}}

- name: "Fabrication Foundry: its mana is for artifacts"
  players:
    A: {battlefield: [Fabrication Foundry], hand: [Sol Ring, Savannah Lions]}
  script:
    - {illegal: {by: A, cast: Savannah Lions}}
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Rugged Prairie: one Mountain becomes {W}{W}"
  players:
    A: {battlefield: [Rugged Prairie, Mountain], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "Nissa, Who Shakes the World: a Forest makes two, and becomes a creature"
  players:
    A: {battlefield: ["Nissa, Who Shakes the World", Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, activate: "Nissa, Who Shakes the World", targets: [Forest]}
    - resolve_all
    - {expect: {Forest: {power: 3, tapped: false, has: [haste, vigilance]}}}

- name: "Bloom Tender: one of each colour among your permanents"
  players:
    A: {battlefield: [Bloom Tender, White Knight], hand: [Qasali Pridemage, Centaur Courser]}
  script:
    - {illegal: {by: A, cast: Centaur Courser}}
    - {by: A, cast: Qasali Pridemage}
    - {expect: {stack: 1}}

- name: "Thornvault Forager: it forages for two mana"
  players:
    A: {battlefield: [Thornvault Forager], graveyard: [3 Shock], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {A: {graveyard_size: 0}}}

- name: "Plaza of Heroes: any colour for a legend, and its colours for anything"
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

- name: "Jasmine Dragon Tea Shop: it makes an Ally"
  players:
    A: {battlefield: [Jasmine Dragon Tea Shop, 5 Wastes], hand: [Llanowar Elves]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, activate: Jasmine Dragon Tea Shop}
    - resolve_all
    - {expect: {A: {count: {Ally: 1}}}}

- name: "Mount Doom: damage, and mana for life"
  players:
    A: {battlefield: [Mount Doom, Swamp, Mountain, Wastes]}
    B: {battlefield: [Mount Doom], hand: [Shock]}
  script:
    - {by: A, activate: Mount Doom}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Astral Cornucopia: one colour for each counter"
  players:
    A: {battlefield: [6 Wastes], hand: [Astral Cornucopia, Qasali Pridemage, White Knight]}
  script:
    - {by: A, cast: Astral Cornucopia, x: 2}
    - resolve_all
    - {illegal: {by: A, cast: Qasali Pridemage}}
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "Boiling Rock Rioter: its mana lasts until the end of combat"
  players:
    A: {battlefield: [Boiling Rock Rioter]}
  script:
    - {by: A, attack: [Boiling Rock Rioter]}
    - resolve_all
    - {until: end_combat}
    - {expect: {A: {mana: 1}}}
    - {until: main2}
    - {expect: {A: {mana: 0}}}

- name: "Boiling Rock Rioter: it casts an Ally that it exiled"
  players:
    A: {battlefield: [Boiling Rock Rioter, {card: Kazandu Blademaster, as: old}, 2 Plains], graveyard: [{card: Kazandu Blademaster, as: new}]}
  script:
    - {by: A, activate: Boiling Rock Rioter, targets: [new], pay: [old]}
    - resolve_all
    - {by: A, attack: [Boiling Rock Rioter]}
    - resolve_all
    - {by: A, choose: new}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {new: {zone: battlefield}}}

- name: "Muerra, Trash Tactician: mana for each Raccoon, and rewards for spending"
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

- name: "Mana Sculpt: with a Wizard, the mana comes back"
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

- name: "Wumpus Aberration: without {C} the opponent gets a creature"
  players:
    A: {battlefield: [4 Forest], hand: [Wumpus Aberration]}
    B: {hand: [Hill Giant]}
  script:
    - {by: A, cast: Wumpus Aberration}
    - resolve_all
    - {by: B, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Wumpus Aberration: with {C} nothing triggers"
  players:
    A: {battlefield: [3 Forest, Wastes], hand: [Wumpus Aberration]}
  script:
    - {by: A, cast: Wumpus Aberration}
    - {expect: {stack: 1}}

- name: "Phyrexian Revoker: it stops mana abilities too"
  players:
    A: {battlefield: [2 Wastes], hand: [Phyrexian Revoker]}
    B: {battlefield: [Llanowar Elves], hand: [Giant Growth]}
  script:
    - {by: A, cast: Phyrexian Revoker}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - {illegal: {by: B, cast: Giant Growth, targets: [Llanowar Elves]}}

- name: "Phyrexian Revoker: it stops mana from the hand"
  players:
    A: {battlefield: [2 Wastes], hand: [Phyrexian Revoker]}
    B: {hand: [Simian Spirit Guide, Lightning Bolt]}
  script:
    - {by: A, cast: Phyrexian Revoker}
    - resolve_all
    - {by: A, choose: Simian Spirit Guide}
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}

- name: "Eluge, the Shoreless Sea: the first spell costs {U} less, or else generic mana"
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

- name: "Blossoming Tortoise: a land's abilities cost {1} less, mana abilities too"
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

- name: "Oath of Nissa: any mana casts a planeswalker"
  players:
    A: {battlefield: [4 Forest], hand: [Oath of Nissa, Shock], library: ["Tyvar, Jubilant Brawler", Lightning Bolt, Opt]}
  script:
    - {by: A, cast: Oath of Nissa}
    - resolve_all
    - {by: A, choose: "Tyvar, Jubilant Brawler"}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: "Tyvar, Jubilant Brawler"}
    - {expect: {stack: 1, A: {library_top: [Wastes]}}}

- name: "Skyseer's Chariot: mana abilities cost more too"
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
