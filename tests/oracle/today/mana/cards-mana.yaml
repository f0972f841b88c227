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

- name: "Generator Servant: a creature that its mana pays for in the payment has haste"
  players:
    A: {battlefield: [Generator Servant, 2 Mountain], hand: [Hill Giant]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {has: [haste]}, Generator Servant: {zone: graveyard}}}

- name: "Guildmages' Forum: a multicoloured creature enters with a counter"
  players:
    A: {battlefield: [Guildmages' Forum, Forest, Plains], hand: [Qasali Pridemage]}
  script:
    - {by: A, activate: Guildmages' Forum, ability: mana, makes: W, mana: [Plains]}
    - {by: A, cast: Qasali Pridemage}
    - resolve_all
    - {expect: {Qasali Pridemage: {power: 3}}}

- name: "Pyromancer's Goggles: the spell is copied"
  players:
    A: {battlefield: [Pyromancer's Goggles], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 14}}}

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

- name: "Prophetic Prism: it is paid for by other mana than the restricted"
  players:
    A: {battlefield: [Prophetic Prism, Ancient Ziggurat, Forest], hand: [Lord of Atlantis]}
  script:
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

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

- name: "Rugged Prairie: one Mountain becomes {W}{W}"
  players:
    A: {battlefield: [Rugged Prairie, Mountain], hand: [White Knight]}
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

- name: "Badgermole Cub: the extra mana has no restriction"
  players:
    A: {battlefield: [Badgermole Cub, Flamebraider], hand: [Llanowar Elves, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Llanowar Elves, makes: [R, R]}
    - {expect: {stack: 1}}

- name: "Vorinclex, Voice of Hunger: the extra mana has no restriction"
  players:
    A: {battlefield: ["Vorinclex, Voice of Hunger", Ancient Ziggurat], hand: [Lightning Bolt, Searing Spear]}
  script:
    - {illegal: {by: A, cast: Searing Spear, targets: [B]}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Mirari's Wake: both mana are of one type"
  players:
    A: {battlefield: [Mirari's Wake, Savannah], hand: [Qasali Pridemage, White Knight]}
  script:
    - {illegal: {by: A, cast: Qasali Pridemage}}
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "Kinnan, Bonder Prodigy: a source that is sacrificed makes one more too"
  players:
    A: {battlefield: ["Kinnan, Bonder Prodigy", Lotus Petal], hand: [White Knight]}
  script:
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "High Tide: Islands make one more this turn, even one played later"
  players:
    A: {battlefield: [Island], hand: [High Tide, {card: Island, as: new}, Lord of Atlantis]}
  script:
    - {by: A, cast: High Tide}
    - resolve_all
    - {by: A, play: new}
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

- name: "Forsaken Monument: one more {C}, and life for a colourless spell"
  players:
    A: {battlefield: [Forsaken Monument, Sol Ring, Memnite, Forest], hand: [Juggernaut, Su-Chi, Wurmcoil Engine]}
  script:
    - {illegal: {by: A, cast: Wurmcoil Engine}}
    - {by: A, cast: Juggernaut}
    - resolve_all
    - {expect: {A: {life: 22}, Memnite: {power: 3}}}

- name: "Nissa, Who Shakes the World: a Forest makes two, and becomes a creature"
  players:
    A: {battlefield: ["Nissa, Who Shakes the World", Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, activate: "Nissa, Who Shakes the World", targets: [Forest]}
    - resolve_all
    - {expect: {Forest: {power: 3, tapped: false, has: [haste, vigilance]}}}

- name: "Nissa, Who Shakes the World: the emblem and the Forests"
  players:
    A: {battlefield: [{card: "Nissa, Who Shakes the World", counters: {loyalty: 9}}], library: [Forest]}
  script:
    - {by: A, activate: "Nissa, Who Shakes the World", ability: 2}
    - resolve_all
    - {by: A, choose: [Forest]}
    - {expect: {Forest: {tapped: true, has: [indestructible]}}}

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

- name: "Contamination: every land makes {B}"
  players:
    A: {battlefield: [Contamination, Mountain], hand: [Lightning Bolt, Dark Ritual]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Dark Ritual}
    - {expect: {stack: 1}}

- name: "Mana Reflection: twice as much"
  players:
    A: {battlefield: [Mana Reflection, Sol Ring], hand: [Juggernaut]}
  script:
    - {by: A, cast: Juggernaut}
    - {expect: {stack: 1}}

- name: "Reflecting Pool: what your other lands could produce, tapped or not"
  players:
    A: {battlefield: [2 Reflecting Pool, {card: Mountain, tapped: true}], hand: [Lightning Bolt, Llanowar Elves]}
    B: {battlefield: [Forest]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {expect: {stack: 1}}

- name: "Exotic Orchard: only colours, of an opponent's lands"
  players:
    A: {battlefield: [Exotic Orchard], hand: [Lightning Bolt, Llanowar Elves]}
    B: {battlefield: [Forest, Wastes]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}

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

- name: "Thornvault Forager: it finds a Squirrel"
  players:
    A: {battlefield: [{card: Thornvault Forager, as: old}, 4 Forest], library: [Squirrel Mob]}
  script:
    - {by: A, activate: old}
    - resolve_all
    - {by: A, choose: Squirrel Mob}
    - {expect: {Squirrel Mob: {zone: hand}}}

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

- name: "Hydraulic Helper: its mana pays for abilities, and for no nonartifact spell"
  players:
    A: {battlefield: [Hydraulic Helper, Water Servant], hand: [Opt]}
  script:
    - {illegal: {by: A, cast: Opt}}
    - {by: A, activate: Water Servant}
    - {expect: {stack: 1}}

- name: "Jegantha, the Wellspring: its mana pays only coloured symbols"
  players:
    A: {battlefield: ["Jegantha, the Wellspring"], hand: [Qasali Pridemage, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Qasali Pridemage}
    - {expect: {A: {mana: 3}}}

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

- name: "Plaza of Heroes: it shields a legend"
  players:
    A: {battlefield: [Plaza of Heroes, 3 Wastes, "Momo, Friendly Flier"]}
  script:
    - {by: A, activate: Plaza of Heroes, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {has: [hexproof, indestructible]}, Plaza of Heroes: {zone: exile}}}

- name: "Interdimensional Web Watch: its mana is for what it exiled"
  players:
    A: {battlefield: [4 Wastes], hand: [Interdimensional Web Watch, White Knight], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Interdimensional Web Watch}
    - resolve_all
    - {illegal: {by: A, cast: White Knight}}
    - {by: A, cast: Grizzly Bears}
    - {expect: {stack: 1}}

- name: "Jasmine Dragon Tea Shop: it makes an Ally"
  players:
    A: {battlefield: [Jasmine Dragon Tea Shop, 5 Wastes], hand: [Llanowar Elves]}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, activate: Jasmine Dragon Tea Shop}
    - resolve_all
    - {expect: {A: {count: {Ally: 1}}}}

- name: "Helga, Skittish Seer: mana for a large creature, which it rewards"
  players:
    A: {battlefield: ["Helga, Skittish Seer", 3 Wastes], hand: [Hill Giant, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 2}, "Helga, Skittish Seer": {power: 2}}}

- name: "Gwenna, Eyes of Gaea: it untaps for a large creature"
  players:
    A: {battlefield: ["Gwenna, Eyes of Gaea", 4 Wastes], hand: [Shivan Dragon, Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Shivan Dragon}
    - resolve_all
    - {expect: {"Gwenna, Eyes of Gaea": {power: 3, tapped: false}}}

- name: "Mount Doom: damage, and mana for life"
  players:
    A: {battlefield: [Mount Doom, Swamp, Mountain, Wastes]}
    B: {battlefield: [Mount Doom], hand: [Shock]}
  script:
    - {by: A, activate: Mount Doom}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Mount Doom: two creatures are spared"
  players:
    A: {battlefield: [Mount Doom, Mox Amber, 6 Swamp, Mountain, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Shivan Dragon]}
  script:
    - {by: A, activate: Mount Doom, ability: 2}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {B: {battlefield: [Hill Giant]}, Mox Amber: {zone: graveyard}}}

- name: "Astral Cornucopia: one colour for each counter"
  players:
    A: {battlefield: [6 Wastes], hand: [Astral Cornucopia, Qasali Pridemage, White Knight]}
  script:
    - {by: A, cast: Astral Cornucopia, x: 2}
    - resolve_all
    - {illegal: {by: A, cast: Qasali Pridemage}}
    - {by: A, cast: White Knight}
    - {expect: {stack: 1}}

- name: "Dreadship Reef: as many counters as the payment needs"
  players:
    A: {battlefield: [{card: Dreadship Reef, counters: {storage: 3}}, Wastes], hand: [Black Knight]}
  script:
    - {by: A, cast: Black Knight}
    - resolve_all
    - {expect: {Black Knight: {zone: battlefield}}}

- name: "Bottomless Vault: a mana for each counter"
  players:
    A: {battlefield: [{card: Bottomless Vault, counters: {storage: 2}}], hand: [Black Knight, Hypnotic Specter]}
  script:
    - {illegal: {by: A, cast: Hypnotic Specter}}
    - {by: A, cast: Black Knight}
    - {expect: {Bottomless Vault: {counters: {storage: 0}}}}

- name: "Transmogrant Altar: mana and a creature pay for it within a payment"
  players:
    A: {battlefield: [Transmogrant Altar, Swamp, Grizzly Bears], hand: [Worn Powerstone]}
  script:
    - {by: A, cast: Worn Powerstone}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Millikin: it needs a card to mill"
  players:
    A: {battlefield: [Millikin], hand: [Sol Ring]}
    B: {battlefield: [Millikin, Sensei's Divining Top], library_filler: 0}
  script:
    - {illegal: {by: B, activate: Sensei's Divining Top}}
    - {by: A, cast: Sol Ring}
    - {expect: {A: {graveyard_size: 1}}}

- name: "The Legend of Roku: three cards, a mana, and then the Avatar"
  players:
    A: {battlefield: [4 Mountain], hand: [The Legend of Roku], library: [Lightning Bolt]}
  script:
    - {by: A, cast: The Legend of Roku}
    - resolve_all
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
    A: {battlefield: [Boiling Rock Rioter, {card: Expedition Envoy, as: old}, 2 Plains], graveyard: [{card: Expedition Envoy, as: new}]}
  script:
    - {by: A, activate: Boiling Rock Rioter, targets: [new], pay: [old]}
    - resolve_all
    - {by: A, attack: [Boiling Rock Rioter]}
    - resolve_all
    - {by: A, choose: new}
    - resolve_all
    - {expect: {new: {zone: battlefield}}}

- name: "Grand Warlord Radha: the mana lasts for the turn"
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

- name: "Electro, Assaulting Battery: only red mana is kept"
  players:
    A: {battlefield: ["Electro, Assaulting Battery", Mountain, Forest]}
  script:
    - {by: A, activate: Mountain, ability: mana, makes: R}
    - {by: A, activate: Forest, ability: mana, makes: G}
    - {until: upkeep, active: B}
    - {expect: {A: {mana: 1}}}

- name: "Kruphix, God of Horizons: unspent mana becomes colourless"
  players:
    A: {battlefield: ["Kruphix, God of Horizons", {card: Mountain, as: land}], hand: [Sol Ring, Lightning Bolt]}
  script:
    - {by: A, activate: land, ability: mana, makes: R}
    - {until: main2}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Sol Ring}
    - {expect: {stack: 1}}

- name: "Mana Short: the pool is emptied"
  players:
    A: {battlefield: [3 Island], hand: [Mana Short]}
    B: {battlefield: [Forest]}
  script:
    - {by: B, activate: Forest, ability: mana, makes: G}
    - {by: A, cast: Mana Short, targets: [B]}
    - resolve_all
    - {expect: {B: {mana: 0}}}

- name: "Magus of the Vineyard: the active player gets the mana"
  players:
    A: {battlefield: [Magus of the Vineyard]}
  script:
    - {until: main1, active: B}
    - resolve_all
    - {expect: {A: {mana: 0}, B: {mana: 2}}}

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

- name: "Catharsis: {W}{W} makes Kithkin"
  players:
    A: {battlefield: [2 Plains], hand: [Catharsis]}
  script:
    - {by: A, cast: Catharsis, with: [evoke]}
    - resolve_all
    - {expect: {A: {count: {Kithkin: 2}}, Catharsis: {zone: graveyard}}}

- name: "Catharsis: {R}{R} gives haste"
  players:
    A: {battlefield: [2 Mountain, 4 Wastes], hand: [Catharsis]}
  script:
    - {by: A, cast: Catharsis}
    - resolve_all
    - {expect: {Catharsis: {power: 4, has: [haste]}}}

- name: "Slaying Fire: three red mana make it 4 damage"
  players:
    A: {battlefield: [5 Mountain, Wastes], hand: [2 Slaying Fire]}
  script:
    - {by: A, cast: Slaying Fire, targets: [B], mana: [3 Mountain]}
    - resolve_all
    - {expect: {B: {life: 16}}}
    - {by: A, cast: Slaying Fire, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 13}}}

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

- name: "Void Mirror: only a spell without coloured mana is countered"
  players:
    A: {battlefield: [Void Mirror, Wastes, Forest], hand: [Sol Ring, Bonesplitter]}
  script:
    - {by: A, cast: Bonesplitter, mana: [Wastes]}
    - resolve_all
    - {by: A, cast: Sol Ring}
    - resolve_all
    - {expect: {Bonesplitter: {zone: graveyard}, Sol Ring: {zone: battlefield}}}

- name: "Boreal Centaur: {S} needs a snow source"
  players:
    A: {battlefield: [Boreal Centaur, Forest]}
    B: {battlefield: [{card: Boreal Centaur, as: theirs}, Snow-Covered Island, Island]}
  script:
    - {illegal: {by: A, activate: Boreal Centaur}}
    - {by: B, activate: theirs}
    - resolve_all
    - {expect: {theirs: {power: 3}, Snow-Covered Island: {tapped: true}, Island: {tapped: false}}}

- name: "Arcum's Astrolabe: snow mana from a creature pays for it"
  players:
    A: {battlefield: [Boreal Druid, Forest], hand: [Arcum's Astrolabe]}
  script:
    - {by: A, cast: Arcum's Astrolabe}
    - {expect: {Boreal Druid: {tapped: true}, Forest: {tapped: false}}}

- name: "Consume Spirit: X is paid with black mana"
  players:
    A: {battlefield: [3 Swamp, 2 Forest], hand: [Consume Spirit]}
  script:
    - {illegal: {by: A, cast: Consume Spirit, targets: [B], x: 3}}
    - {by: A, cast: Consume Spirit, targets: [B], x: 2}
    - resolve_all
    - {expect: {B: {life: 18}}}
