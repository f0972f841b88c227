- name: "Icetill Explorer: plays two lands from the graveyard"
  players:
    A: {battlefield: [Icetill Explorer], graveyard: [2 Forest, Grizzly Bears], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {A: {count: {Forest: 2}, graveyard: [Grizzly Bears, Shock, Lightning Bolt]}}}
    - {illegal: {by: A, cast: Grizzly Bears}}

- name: "Crucible of Worlds: gives no extra land play, and is only for its controller"
  players:
    A: {battlefield: [Crucible of Worlds], graveyard: [2 Forest]}
    B: {graveyard: [Island]}
  script:
    - {illegal: {by: A, play: Island}}
    - {by: A, play: Forest}
    - {illegal: {by: A, play: Forest}}
    - {until: main1, active: B}
    - {illegal: {by: B, play: Island}}

- name: "Mole Man, Moloid Master: a land from the graveyard makes a Moloid"
  players:
    A: {battlefield: ["Mole Man, Moloid Master"], graveyard: [Forest]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {A: {count: {Moloid: 1}}}}

- name: "Emry, Lurker of the Loch: mills, and lets an artifact be cast this turn"
  players:
    A: {hand: ["Emry, Lurker of the Loch"], battlefield: [Island, 2 Ornithopter], library: [2 Sol Ring]}
  script:
    - {by: A, cast: "Emry, Lurker of the Loch"}
    - resolve_all
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Sol Ring}}
    - {by: A, activate: "Emry, Lurker of the Loch", targets: [Sol Ring]}
    - resolve_all
    - {by: A, cast: Sol Ring}
    - resolve_all
    - {illegal: {by: A, cast: Sol Ring}}
    - {expect: {A: {count: {Sol Ring: 1}}}}

- name: "Tablet of Discovery: lets the milled card be played"
  players:
    A: {hand: [Tablet of Discovery], battlefield: [3 Mountain], library: [Lightning Strike]}
  script:
    - {by: A, cast: Tablet of Discovery}
    - resolve_all
    - {by: A, cast: Lightning Strike, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Ark of Hunger: drains as the milled land is played"
  players:
    A: {battlefield: [Ark of Hunger], library: [Forest]}
  script:
    - {by: A, activate: Ark of Hunger}
    - resolve_all
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "Omniscience: casts from the hand only, with the usual timing"
  players:
    A: {battlefield: [Omniscience], hand: [Craw Wurm, Divination], graveyard: [Shock]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Craw Wurm}
    - {illegal: {by: A, cast: Divination}}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}

- name: "Dracogenesis: is only for Dragons"
  players:
    A: {battlefield: [Dracogenesis], hand: [Shivan Dragon, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears, with: [a given cost]}}
    - {by: A, cast: Shivan Dragon, with: [a given cost]}
    - resolve_all
    - {expect: {Shivan Dragon: {zone: battlefield}}}

- name: "Aluren: lets any player flash in small creatures"
  players:
    A: {battlefield: [Aluren]}
    B: {hand: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: B, cast: Hill Giant, with: [a given cost]}}
    - {by: B, cast: Grizzly Bears, with: [a given cost]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Primal Prayers: flashes in a creature for energy"
  players:
    A: {hand: [Primal Prayers, Grizzly Bears], battlefield: [4 Forest]}
  script:
    - {by: A, cast: Primal Prayers}
    - resolve_all
    - {until: end}
    - {by: A, cast: Grizzly Bears, with: [a given cost]}
    - resolve_all
    - {expect: {A: {counters: {energy: 1}, count: {Grizzly Bears: 1}}}}

- name: "Mystic Forge: casts artifacts from the top, and exiles what is in the way"
  players:
    A: {battlefield: [Mystic Forge, Mountain], library: [Ornithopter, Shock, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Sol Ring}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, activate: Mystic Forge}
    - resolve_all
    - {by: A, cast: Sol Ring}
    - resolve_all
    - {expect: {A: {life: 19, exile: [Shock], count: {Sol Ring: 1}}}}

- name: "Bolas's Citadel: pays life for spells from the top"
  players:
    A: {battlefield: [Bolas's Citadel], library: [Hill Giant, Forest]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {A: {life: 16, count: {Hill Giant: 1, Forest: 1}}}}

- name: "Lurrus of the Dream-Den: casts one cheap permanent a turn, and limits X"
  players:
    A: {battlefield: [Lurrus of the Dream-Den, 6 Forest], graveyard: [Grizzly Bears, Hill Giant, Walking Ballista]}
  script:
    - {illegal: {by: A, cast: Hill Giant}}
    - {illegal: {by: A, cast: Walking Ballista, x: 2}}
    - {by: A, cast: Walking Ballista, x: 1}
    - resolve_all
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {until: main1, active: A}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Gravecrawler: needs a Zombie"
  players:
    A: {graveyard: [Gravecrawler], battlefield: [4 Swamp], hand: [Scathe Zombies]}
  script:
    - {illegal: {by: A, cast: Gravecrawler}}
    - {by: A, cast: Scathe Zombies}
    - resolve_all
    - {by: A, cast: Gravecrawler}
    - resolve_all
    - {expect: {Gravecrawler: {zone: battlefield}}}

- name: "Past in Flames: gives flashback to the cards that are there"
  players:
    A: {hand: [Past in Flames, Lightning Bolt], battlefield: [8 Mountain], graveyard: [Shock]}
  script:
    - {by: A, cast: Past in Flames}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 15}}}

- name: "Lier, Disciple of the Drowned: gives flashback, and spells cannot be countered"
  players:
    A: {battlefield: ["Lier, Disciple of the Drowned", Mountain], graveyard: [Shock]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}}}

- name: "Niv-Mizzet, Supreme: gives jump-start to cards of two colours"
  players:
    A: {battlefield: ["Niv-Mizzet, Supreme", 2 Mountain, Plains], graveyard: [Lightning Helix, Shock], hand: [2 Wastes]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Lightning Helix, targets: [B]}
    - resolve_all
    - {expect: {Lightning Helix: {zone: exile}, A: {hand_size: 1}}}

- name: "Six: finds a land, which retraces a permanent card"
  players:
    A: {battlefield: [Six, 2 Forest], library: [Grizzly Bears, Island, Shock]}
  script:
    - {by: A, attack: [Six]}
    - resolve_all
    - {by: A, choose: Island}
    - {until: main2}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {graveyard: [Shock, Island]}}}

- name: "Wrenn and Six: its emblem gives retrace"
  players:
    A: {battlefield: [{card: Wrenn and Six, counters: {loyalty: 8}}, 2 Mountain], graveyard: [Shock, Forest]}
  script:
    - {by: A, activate: Wrenn and Six, ability: 1, targets: [Forest]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: Wrenn and Six, ability: 2, targets: [B]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: Wrenn and Six, ability: 3}
    - resolve_all
    - {by: A, cast: Shock, targets: [B], pay: [Forest]}
    - resolve_all
    - {expect: {B: {life: 17}, Shock: {zone: graveyard}}}

- name: "Underworld Breach: gives escape"
  players:
    A: {battlefield: [Underworld Breach, 2 Mountain], graveyard: [Shock, 4 Wastes]}
  script:
    - {by: A, cast: Shock, targets: [B], pay: [3 Wastes]}
    - resolve_all
    - {expect: {Shock: {zone: graveyard}, A: {exile: [3 Wastes]}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Kethis, the Hidden Hand: lets legendary cards be played from the graveyard"
  players:
    A: {battlefield: ["Kethis, the Hidden Hand", Mountain], graveyard: ["3 Ragavan, Nimble Pilferer"]}
  script:
    - {illegal: {by: A, cast: "Ragavan, Nimble Pilferer"}}
    - {by: A, activate: "Kethis, the Hidden Hand", pay: ["2 Ragavan, Nimble Pilferer"]}
    - resolve_all
    - {by: A, cast: "Ragavan, Nimble Pilferer"}
    - resolve_all
    - {expect: {A: {graveyard: []}}}

- name: "Amped Raptor: casts for energy"
  players:
    A: {hand: [Amped Raptor], battlefield: [2 Mountain], library: [Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Amped Raptor}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {counters: {energy: 0}, exile: [Forest]}}}

- name: "Cruelclaw's Heist: with the gift, the card can be cast with any mana"
  players:
    A: {hand: [Cruelclaw's Heist], battlefield: [4 Swamp]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Cruelclaw's Heist, targets: [B], with: [gift]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A}, B: {hand_size: 1}}}

- name: "Avatar's Wrath: airbends the rest, which opponents must wait to cast"
  players:
    A: {hand: [Avatar's Wrath], battlefield: [6 Plains, Grizzly Bears, Craw Wurm]}
    B: {battlefield: [Hill Giant, 2 Island]}
  script:
    - {by: A, cast: Avatar's Wrath, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {A: {exile: [Avatar's Wrath], count: {Grizzly Bears: 1, Craw Wurm: 1}}}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Hill Giant}}
    - {until: main1, active: A}
    - {until: main1, active: B}
    - {by: B, cast: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Airbending Lesson: the owner casts the card for two"
  players:
    A: {hand: [Airbending Lesson], battlefield: [3 Plains]}
    B: {battlefield: [Craw Wurm, 2 Island]}
  script:
    - {by: A, cast: Airbending Lesson, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {A: {hand_size: 1}, Craw Wurm: {zone: exile}}}
    - {until: main1, active: B}
    - {by: B, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}

- name: "Airbender's Reversal: airbends, or destroys an attacker"
  players:
    A: {battlefield: [Grizzly Bears, 2 Plains], hand: [Airbender's Reversal]}
    B: {hand: [Airbender's Reversal], battlefield: [4 Plains, Craw Wurm]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Airbender's Reversal, targets: [Grizzly Bears], modes: [1]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Airbender Ascension: airbends, and flickers at four counters"
  players:
    A: {hand: [Airbender Ascension], battlefield: [4 Plains, Craw Wurm]}
  script:
    - {by: A, cast: Airbender Ascension}
    - resolve_all
    - {by: A, choose: Craw Wurm}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Airbender Ascension: {counters: {quest: 1}}}}

- name: "Airbender Ascension: flickers at four counters"
  players:
    A: {battlefield: [{card: Airbender Ascension, counters: {quest: 4}}, {card: Grizzly Bears, tapped: true}]}
  script:
    - {until: end}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}, Airbender Ascension: {counters: {quest: 5}}}}

- name: "Appa, Steadfast Guardian: makes an Ally for an airbent card"
  players:
    A: {hand: ["Appa, Steadfast Guardian"], battlefield: [6 Plains, Grizzly Bears]}
  script:
    - {by: A, cast: "Appa, Steadfast Guardian"}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {count: {Ally: 1, Grizzly Bears: 1}}}}

- name: "Inti, Seneschal of the Sun: a discard pumps an attacker and exiles a card to play"
  players:
    A: {battlefield: ["Inti, Seneschal of the Sun"], hand: [Shock], library: [Forest]}
  script:
    - {by: A, attack: ["Inti, Seneschal of the Sun"]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {until: main2}
    - {by: A, play: Forest}
    - {expect: {"Inti, Seneschal of the Sun": {power: 3, has: [trample]}, Forest: {zone: battlefield}}}

- name: "Fight Rigging: plays the hidden card with a large creature"
  players:
    A: {hand: [Fight Rigging], battlefield: [3 Forest, Craw Wurm], library: [Shock, Hill Giant]}
  script:
    - {by: A, cast: Fight Rigging}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - {until: begin_combat}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, A: {library_top: [Wastes]}}}

- name: "Mosswort Bridge: plays a hidden land only with a land play left"
  players:
    A: {hand: [Mosswort Bridge], battlefield: [Forest, 2 Craw Wurm], library: [Island]}
  script:
    - {by: A, play: Mosswort Bridge}
    - resolve_all
    - {by: A, choose: Island}
    - {until: main1, active: A}
    - {by: A, activate: Mosswort Bridge}
    - resolve_all
    - {by: A, play: Island}
    - {expect: {Island: {zone: battlefield}}}
    - {illegal: {by: A, play: Wastes}}

- name: "Shelldock Isle: plays the hidden card when a library is small"
  players:
    A: {hand: [Shelldock Isle], battlefield: [Island], library: [Craw Wurm]}
  script:
    - {by: A, play: Shelldock Isle}
    - resolve_all
    - {by: A, choose: Craw Wurm}
    - {until: upkeep, active: A}
    - {by: A, activate: Shelldock Isle}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}

- name: "Collector's Cage: plays the hidden card with three different powers"
  players:
    A: {hand: [Collector's Cage], battlefield: [3 Plains, Grizzly Bears, Craw Wurm, Ornithopter], library: [Hill Giant]}
  script:
    - {by: A, cast: Collector's Cage}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - {by: A, activate: Collector's Cage, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, Grizzly Bears: {power: 3}}}

- name: "Galvanic Relay: its cards are for the next turn only"
  players:
    A: {hand: [Galvanic Relay, Ornithopter], battlefield: [4 Mountain], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Galvanic Relay}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {exile: [Lightning Bolt]}}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}

- name: "Mind's Desire: plays a card for nothing for each copy"
  players:
    A: {hand: [Mind's Desire, Ornithopter], battlefield: [6 Island]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Mind's Desire}
    - resolve_all
    - {expect: {A: {exile: [2 Wastes]}}}
    - {by: A, play: Wastes}
    - {expect: {A: {exile: [Wastes]}}}

- name: "Questing Druid: its Adventure's cards last until the end step, and it grows"
  players:
    A: {hand: [Questing Druid], battlefield: [3 Mountain, 2 Forest], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, cast: Seek the Beast}
    - resolve_all
    - {by: A, cast: Questing Druid}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Questing Druid: {power: 2}}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}

- name: "Mishra's Research Desk: lets one card be played, and unearths"
  players:
    A: {graveyard: [Mishra's Research Desk], battlefield: [4 Mountain], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, activate: Mishra's Research Desk, ability: unearth}
    - resolve_all
    - {by: A, activate: Mishra's Research Desk}
    - resolve_all
    - {by: A, choose: Shock}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, Mishra's Research Desk: {zone: exile}}}

- name: "Unlucky Witness: only one of the cards can be played"
  players:
    A: {battlefield: [Unlucky Witness, 3 Mountain], hand: [Shock], library: [Lightning Bolt, Forest]}
  script:
    - {by: A, cast: Shock, targets: [Unlucky Witness]}
    - resolve_all
    - {by: A, play: Forest}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}

- name: "Golos, Tireless Pilgrim: finds a land, and plays three cards for nothing"
  players:
    A: {hand: ["Golos, Tireless Pilgrim"], battlefield: [5 Wastes], library: [Forest]}
  script:
    - {by: A, cast: "Golos, Tireless Pilgrim"}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {Forest: {tapped: true}}}

- name: "Golos, Tireless Pilgrim: plays its cards for nothing"
  players:
    A: {battlefield: ["Golos, Tireless Pilgrim", 2 Wastes, Plains, Island, Swamp, Mountain, Forest], library: [Craw Wurm, Shock]}
  script:
    - {by: A, activate: "Golos, Tireless Pilgrim"}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, Craw Wurm: {zone: battlefield}}}

- name: "Black Cat, Cunning Thief: takes two cards to play with any mana"
  players:
    A: {hand: ["Black Cat, Cunning Thief"], battlefield: [7 Swamp]}
    B: {library: [Grizzly Bears, Island, Shock]}
  script:
    - {by: A, cast: "Black Cat, Cunning Thief"}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Island]}
    - {by: A, play: Island}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A}, B: {library_top: [Wastes]}}}

- name: "Inside Information: pays life for another player's cards"
  players:
    A: {hand: [Inside Information], battlefield: [3 Swamp]}
    B: {library: [Craw Wurm]}
  script:
    - {by: A, cast: Inside Information, targets: [B], x: 1}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {A: {life: 14, count: {Craw Wurm: 1}}}}

- name: "Hostage Taker: its hostage can be cast with any mana"
  players:
    A: {hand: [Hostage Taker], battlefield: [3 Island, 3 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Hostage Taker}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Tinybones, the Pickpocket: casts from the other graveyard as it hits"
  players:
    A: {battlefield: ["Tinybones, the Pickpocket", 2 Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Tinybones, the Pickpocket"]}
    - {until: damage}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Spell Queller: the owner casts the card when it leaves"
  players:
    A: {hand: [Grizzly Bears, Lightning Bolt], battlefield: [2 Forest, Mountain]}
    B: {hand: [Spell Queller], battlefield: [2 Island, Plains]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Spell Queller}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, cast: Lightning Bolt, targets: [Spell Queller]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Press the Enemy: bounces, and casts a spell that is no dearer"
  players:
    A: {hand: [Press the Enemy, Shock, Divination], battlefield: [4 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Press the Enemy, targets: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, choose: Divination}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18, hand: [Grizzly Bears]}}}

- name: "Shiko, Paragon of the Way: casts a copy of a creature card, which becomes a token"
  players:
    A: {hand: ["Shiko, Paragon of the Way"], battlefield: [3 Island, Mountain, Plains], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: "Shiko, Paragon of the Way"}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {exile: [Grizzly Bears], count: {Grizzly Bears: 1}}}}

- name: "Founding the Third Path: casts for nothing, mills, and copies"
  players:
    A: {hand: [Shock], battlefield: [Founding the Third Path], library: [Wastes, Mountain]}
  script:
    - {until: main1, active: A}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, choose: B}
    - resolve_all
    - {by: A, play: Mountain}
    - {until: main2}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16, graveyard_size: 4}, A: {exile: [Shock]}}}

- name: "Borne Upon a Wind: gives flash this turn"
  start: {active: B}
  players:
    A: {hand: [Borne Upon a Wind, Grizzly Bears], battlefield: [2 Island, 2 Forest]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Borne Upon a Wind, mana: [2 Island]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Grizzly Bears: 1}}}}

- name: "Aven Interrupter: plots a spell, and taxes it"
  players:
    A: {hand: [Shock], battlefield: [3 Mountain]}
    B: {hand: [Aven Interrupter], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Aven Interrupter}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: main1}
    - {by: A, cast: Shock, targets: [B], mana: [2 Mountain]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Aang, Swift Savior: airbends a spell, and transforms"
  players:
    A: {hand: [Craw Wurm], battlefield: [8 Forest]}
    B: {hand: ["Aang, Swift Savior"], battlefield: [7 Plains, Island]}
  script:
    - {by: A, cast: Craw Wurm}
    - {by: B, cast: "Aang, Swift Savior"}
    - resolve_all
    - {by: B, choose: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: exile}}}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, activate: "Aang, Swift Savior", pay: []}
    - resolve_all
    - {by: B, attack: ["Aang, Swift Savior"]}
    - resolve_all
    - {expect: {"Aang, Swift Savior": {power: 6}}}

- name: "Glider Staff: airbends, and gives flying"
  players:
    A: {hand: [Glider Staff], battlefield: [5 Plains, Grizzly Bears]}
    B: {battlefield: [Craw Wurm, 2 Forest]}
  script:
    - {by: A, cast: Glider Staff}
    - resolve_all
    - {by: A, choose: Craw Wurm}
    - resolve_all
    - {by: A, activate: Glider Staff, ability: equip, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, cast: Craw Wurm}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, has: [flying]}, Craw Wurm: {zone: battlefield}}}

- name: "Outrageous Robbery: plays the cards with any mana"
  players:
    A: {hand: [Outrageous Robbery], battlefield: [6 Swamp]}
    B: {library: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Outrageous Robbery, targets: [B], x: 2}
    - resolve_all
    - {by: A, play: Island}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Island: 1}}}}

- name: "Beseech the Mirror: puts the card into the hand with no bargain"
  players:
    A: {hand: [Beseech the Mirror], battlefield: [4 Swamp], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Beseech the Mirror}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Beseech the Mirror: casts a cheap card for a bargain"
  players:
    A: {hand: [Beseech the Mirror], battlefield: [4 Swamp, Ornithopter], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Beseech the Mirror, with: [bargain]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {illegal: {by: A, choose: Wastes}}
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Robber of the Rich: its card can be cast in a turn that a Rogue attacked"
  players:
    A: {battlefield: [Robber of the Rich, 2 Mountain]}
    B: {library: [Grizzly Bears], hand: [2 Wastes]}
  script:
    - {by: A, attack: [Robber of the Rich]}
    - resolve_all
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, attack: [Robber of the Rich]}
    - resolve_all
    - {until: main2}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A}}}

- name: "Hex Magic: its exiled hand can be played"
  players:
    A: {hand: [Hex Magic, Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Hex Magic}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}, B: {life: 18}}}

- name: "Soul Partition: an opponent pays two more"
  players:
    A: {hand: [Soul Partition], battlefield: [2 Plains]}
    B: {battlefield: [Grizzly Bears, 3 Forest], hand: [Forest]}
  script:
    - {by: A, cast: Soul Partition, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Grizzly Bears}}
    - {by: B, play: Forest}
    - {by: B, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Elite Spellbinder: the exiled card costs two more"
  players:
    A: {hand: [Elite Spellbinder], battlefield: [3 Plains]}
    B: {hand: [Shock, Mountain], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Elite Spellbinder}
    - resolve_all
    - {by: A, choose: Shock}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {until: main1, active: B}
    - {by: B, play: Mountain}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 18}}}

- name: "Release to the Wind: the owner casts it for nothing"
  players:
    A: {hand: [Release to the Wind], battlefield: [3 Island, Craw Wurm]}
  script:
    - {by: A, cast: Release to the Wind, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: exile}}}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}

- name: "Mosswood Dreadknight: comes back only as its Adventure"
  players:
    A: {battlefield: [Mosswood Dreadknight, Mountain, 2 Forest, 2 Swamp], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Mosswood Dreadknight]}
    - resolve_all
    - {illegal: {by: A, cast: Mosswood Dreadknight}}
    - {by: A, cast: Dread Whispers, mana: [2 Swamp]}
    - resolve_all
    - {by: A, cast: Mosswood Dreadknight}
    - resolve_all
    - {expect: {A: {life: 19, hand_size: 1}, Mosswood Dreadknight: {zone: battlefield}}}

- name: "March of Reckless Joy: two of its cards can be played"
  players:
    A: {hand: [March of Reckless Joy], battlefield: [8 Mountain], library: [3 Shock]}
  script:
    - {by: A, cast: March of Reckless Joy, x: 3}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Explore: gives one more land play"
  players:
    A: {hand: [Explore, 3 Island], battlefield: [2 Forest]}
  script:
    - {by: A, play: Island}
    - {by: A, cast: Explore}
    - resolve_all
    - {by: A, play: Island}
    - {illegal: {by: A, play: Island}}
    - {expect: {A: {hand_size: 2}}}

- name: "Azusa, Lost but Seeking: gives three land plays"
  players:
    A: {hand: [4 Island], battlefield: ["Azusa, Lost but Seeking"]}
  script:
    - {by: A, play: Island}
    - {by: A, play: Island}
    - {by: A, play: Island}
    - {illegal: {by: A, play: Island}}

- name: "Escape to the Wilds: plays two of its lands"
  players:
    A: {hand: [Escape to the Wilds], battlefield: [4 Mountain, Forest], library: [3 Island]}
  script:
    - {by: A, cast: Escape to the Wilds}
    - resolve_all
    - {by: A, play: Island}
    - {by: A, play: Island}
    - {illegal: {by: A, play: Island}}

- name: "Caves of Chaos Adventurer: its card costs its mana with no dungeon completed"
  players:
    A: {battlefield: [Caves of Chaos Adventurer], library: [Shock], hand: [Mountain]}
  script:
    - {by: A, attack: [Caves of Chaos Adventurer]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: main2}
    - {by: A, play: Mountain}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 13}}}

- name: "Expedited Inheritance: the creature's controller may play the cards"
  players:
    A: {battlefield: [Expedited Inheritance, Mountain], hand: [Shock]}
    B: {battlefield: [Craw Wurm], library: [Island]}
  script:
    - {by: A, cast: Shock, targets: [Craw Wurm]}
    - resolve_all
    - {by: B, choose: true}
    - {expect: {Island: {zone: exile}}}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - {expect: {Island: {zone: battlefield}}}

- name: "Demilich: comes from the graveyard, and copies a card as it attacks"
  players:
    A: {graveyard: [Demilich, 4 Divination, Shock], battlefield: [4 Island, Mountain]}
  script:
    - {by: A, cast: Demilich, pay: [4 Divination]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, attack: [Demilich]}
    - {by: A, choose: Shock}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, Shock: {zone: exile}}}

- name: "Gandalf, Goblins' Bane: its Adventure's cards need a Wizard"
  players:
    A: {hand: ["Gandalf, Goblins' Bane"], battlefield: [6 Mountain], library: [Shock]}
  script:
    - {by: A, cast: Flameshape}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: "Gandalf, Goblins' Bane"}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}, "Gandalf, Goblins' Bane": {power: 3}}}

- name: "Osteomancer Adept: forages to cast a creature with a finality counter"
  players:
    A: {battlefield: [Osteomancer Adept, 2 Forest], graveyard: [Grizzly Bears, 3 Wastes]}
  script:
    - {by: A, activate: Osteomancer Adept}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, counters: {finality: 1}}, A: {exile: [3 Wastes]}}}

- name: "Augur of Autumn: casts creatures from the top with three different powers"
  players:
    A: {battlefield: [Augur of Autumn, Craw Wurm, Forest], library: [Forest, Grizzly Bears], hand: [Ornithopter]}
  script:
    - {by: A, play: Forest}
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Experimental Frenzy: plays from the top and not from the hand"
  players:
    A: {battlefield: [Experimental Frenzy, 6 Mountain], hand: [Shock, Forest], library: [Lightning Bolt, Island]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {illegal: {by: A, play: Forest}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, play: Island}
    - {by: A, activate: Experimental Frenzy}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 15}}}

- name: "One with the Multiverse: one spell in each of your turns is free"
  players:
    A: {battlefield: [One with the Multiverse], hand: [Craw Wurm], library: [Hill Giant, Island]}
  script:
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {illegal: {by: A, cast: Craw Wurm}}
    - {by: A, play: Island}
    - {until: main1, active: A}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}

- name: "World War Hulk: makes the next creature free, and then grows it"
  players:
    A: {hand: [World War Hulk, Craw Wurm], battlefield: [5 Forest]}
  script:
    - {by: A, cast: World War Hulk}
    - resolve_all
    - {by: A, cast: Craw Wurm, with: [a given cost]}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {until: main2}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Craw Wurm: {power: 18, has: [trample]}}}

- name: "Kaervek, the Punisher: casts a copy for two life"
  players:
    A: {battlefield: ["Kaervek, the Punisher", Mountain, 2 Swamp], hand: [Shock], graveyard: [Walking Corpse]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: Walking Corpse}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 18, exile: [Walking Corpse], count: {Walking Corpse: 1}}}}

- name: "Kellan, the Kid: a spell from the graveyard brings a permanent or a land"
  players:
    A: {battlefield: ["Kellan, the Kid", 6 Mountain], graveyard: [2 Faithless Looting], hand: [Llanowar Elves, Forest]}
  script:
    - {by: A, cast: Faithless Looting}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: [2 Wastes]}
    - {by: A, cast: Faithless Looting}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Llanowar Elves: {zone: battlefield}, Forest: {zone: battlefield}}}

- name: "Yahenni's Expertise: casts a cheap spell from the hand"
  players:
    A: {hand: [Yahenni's Expertise, Grizzly Bears, Hill Giant], battlefield: [4 Swamp]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Yahenni's Expertise}
    - resolve_all
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: graveyard}}}

- name: "Nashi, Moon Sage's Scion: plays one card for life"
  players:
    A: {battlefield: ["Nashi, Moon Sage's Scion"], library: [Grizzly Bears]}
    B: {library: [Hill Giant]}
  script:
    - {by: A, attack: ["Nashi, Moon Sage's Scion"]}
    - {until: main2}
    - {by: A, cast: Hill Giant}
    - resolve_all
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {expect: {A: {life: 16}}}

- name: "Etali, Primal Conqueror: casts a card of each player's"
  players:
    A: {hand: ["Etali, Primal Conqueror"], battlefield: [7 Mountain], library: [Island, Grizzly Bears]}
    B: {library: [Hill Giant]}
  script:
    - {by: A, cast: "Etali, Primal Conqueror"}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Hill Giant: 1}, exile: [Island]}}}

- name: "Chandra, Hope's Beacon: one exiled spell can be cast, and is copied"
  players:
    A: {battlefield: ["Chandra, Hope's Beacon", 2 Mountain], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, activate: "Chandra, Hope's Beacon", ability: 2}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {expect: {B: {life: 16}}}

- name: "Eirdu, Carrier of Dawn: gives convoke, and transforms"
  players:
    A: {battlefield: ["Eirdu, Carrier of Dawn", Llanowar Elves, Swamp, Plains], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears, pay: [Llanowar Elves, "Eirdu, Carrier of Dawn"]}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {has: [persist]}}}
    - {until: main2}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {lacks: [persist]}}}

- name: "Witherbloom, the Balancer: gives affinity for creatures"
  players:
    A: {battlefield: ["Witherbloom, the Balancer", Grizzly Bears, Island], hand: [Divination]}
  script:
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Ironheart, Clever Champion: gives improvise"
  players:
    A: {battlefield: ["Ironheart, Clever Champion", Ornithopter, Island], hand: [Divination]}
  script:
    - {by: A, cast: Divination, pay: ["Ironheart, Clever Champion", Ornithopter]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Ashiok, Nightmare Muse: exiles cards, and casts them"
  players:
    A: {battlefield: [{card: "Ashiok, Nightmare Muse", counters: {loyalty: 9}}]}
    B: {battlefield: [Grizzly Bears], library: [Island, Hill Giant], hand: [Shock]}
  script:
    - {by: A, activate: "Ashiok, Nightmare Muse", ability: 2, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, choose: Grizzly Bears}
    - {until: main1, active: A}
    - {by: A, activate: "Ashiok, Nightmare Muse", ability: 1}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, attack: [Nightmare]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {exile: [Grizzly Bears, 2 Wastes]}}}
    - {by: A, activate: "Ashiok, Nightmare Muse", ability: 3}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Serra Paragon: what it brings back is exiled for life"
  players:
    A: {battlefield: [Serra Paragon, 2 Forest, Mountain], graveyard: [Grizzly Bears, Island], hand: [Shock]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {illegal: {by: A, play: Island}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, A: {life: 22}}}

- name: "Serra Paragon: a land gains the ability too"
  players:
    A: {battlefield: [Serra Paragon], graveyard: [Evolving Wilds]}
  script:
    - {by: A, play: Evolving Wilds}
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: Wastes}
    - {expect: {Evolving Wilds: {zone: exile}, A: {life: 22}}}

- name: "Dragonhawk, Fate's Tempest: punishes for the cards that were not played"
  players:
    A: {hand: ["Dragonhawk, Fate's Tempest"], battlefield: [5 Mountain, Craw Wurm], library: [Forest, Shock]}
  script:
    - {by: A, cast: "Dragonhawk, Fate's Tempest"}
    - resolve_all
    - {by: A, play: Forest}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Summon: Brynhildr: its card is playable in turns of lore, and it hastens a creature"
  players:
    A: {hand: ["Summon: Brynhildr", Grizzly Bears], battlefield: [2 Mountain, 2 Forest], library: [Shock]}
  script:
    - {by: A, cast: "Summon: Brynhildr", mana: [Mountain, Forest]}
    - resolve_all
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [haste]}, B: {life: 18}}}

- name: "Summon: Brynhildr: its last chapter hastens a creature too"
  players:
    A: {hand: [Grizzly Bears], battlefield: [{card: "Summon: Brynhildr", counters: {lore: 2}}, 2 Forest]}
  script:
    - {until: main1, active: A}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [haste]}}}

- name: "Taster of Wares: the instant can be cast while it stays"
  players:
    A: {hand: [Taster of Wares], battlefield: [4 Swamp, Raging Goblin]}
    B: {hand: [Shock, Island]}
  script:
    - {by: A, cast: Taster of Wares}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {Shock: {zone: exile}, Island: {zone: hand}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Tarrian's Journal: draws, transforms, and casts a creature as a Vampire"
  players:
    A: {battlefield: [Tarrian's Journal, Ornithopter, 4 Forest], library: [Grizzly Bears]}
  script:
    - {by: A, activate: Tarrian's Journal, ability: 1}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears]}}}
    - {until: main1, active: A}
    - {by: A, activate: Tarrian's Journal, ability: 2}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: Tarrian's Journal}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {illegal: {by: A, cast: Ornithopter}}
    - {expect: {Grizzly Bears: {zone: battlefield, subtypes: [Bear, Vampire], counters: {finality: 1}}}}

- name: "Cemetery Illuminator: casts one spell of the exiled card's type"
  players:
    A: {hand: [Cemetery Illuminator], battlefield: [3 Island], graveyard: [Grizzly Bears], library: [2 Ornithopter]}
  script:
    - {by: A, cast: Cemetery Illuminator}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {illegal: {by: A, cast: Ornithopter}}
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Lightstall Inquisitor: the card costs one more"
  players:
    A: {hand: [Lightstall Inquisitor], battlefield: [Plains]}
    B: {hand: [Shock], battlefield: [Mountain], library: [Mountain]}
  script:
    - {by: A, cast: Lightstall Inquisitor}
    - resolve_all
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {until: main1, active: B}
    - {by: B, play: Mountain}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 18}}}

- name: "Lightstall Inquisitor: a land enters tapped"
  players:
    A: {hand: [Lightstall Inquisitor], battlefield: [Plains]}
    B: {hand: [Island]}
  script:
    - {by: A, cast: Lightstall Inquisitor}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, play: Island}
    - {expect: {Island: {tapped: true}}}

- name: "Jace Reawakened: waits for the fourth turn, and plots a card"
  start: {turns: 3}
  players:
    A: {hand: [Jace Reawakened, Grizzly Bears], battlefield: [2 Island]}
  script:
    - {illegal: {by: A, cast: Jace Reawakened}}
    - {until: main1, active: A}
    - {by: A, cast: Jace Reawakened}
    - resolve_all
    - {by: A, activate: Jace Reawakened, ability: 2}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {until: main1, active: A}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, activate: Jace Reawakened, ability: 1}
    - resolve_all
    - {by: A, choose: Wastes}
    - {expect: {A: {hand_size: 2, graveyard: [Wastes], count: {Grizzly Bears: 1}}}}

- name: "Jace Reawakened: copies each spell this turn"
  players:
    A: {battlefield: [{card: Jace Reawakened, counters: {loyalty: 6}}], hand: [Ornithopter]}
  script:
    - {by: A, activate: Jace Reawakened, ability: 3}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {count: {Ornithopter: 2}}}}

- name: "Spider-Man 2099: is not for the first turns, and minds lands from elsewhere"
  players:
    A: {battlefield: [{card: Spider-Man 2099, as: out}, Crucible of Worlds, Island, Mountain], hand: [{card: Spider-Man 2099, as: held}, Forest], graveyard: [Plains]}
  script:
    - {illegal: {by: A, cast: held}}
    - {by: A, play: Forest}
    - {until: end}
    - {expect: {stack: 0}}
    - {until: main1, active: A}
    - {by: A, play: Plains}
    - {until: end}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Mosswort Bridge: enters tapped, and taps for green"
  players:
    A: {hand: [Mosswort Bridge]}
  script:
    - {by: A, play: Mosswort Bridge}
    - resolve_all
    - {by: A, choose: Wastes}
    - {expect: {Mosswort Bridge: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Mosswort Bridge, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Shelldock Isle: enters tapped, and taps for blue"
  players:
    A: {hand: [Shelldock Isle]}
  script:
    - {by: A, play: Shelldock Isle}
    - resolve_all
    - {by: A, choose: Wastes}
    - {expect: {Shelldock Isle: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Shelldock Isle, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Airbender's Reversal: airbends a creature of yours"
  players:
    A: {battlefield: [Craw Wurm, 4 Plains], hand: [Airbender's Reversal]}
  script:
    - {by: A, cast: Airbender's Reversal, targets: [Craw Wurm], modes: [2]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: exile}}}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}

- name: "Tablet of Discovery: taps for any spell"
  players:
    A: {battlefield: [Tablet of Discovery], hand: [Raging Goblin]}
  script:
    - {by: A, cast: Raging Goblin}
    - resolve_all
    - {expect: {Raging Goblin: {zone: battlefield}}}

- name: "Gravecrawler: cannot block"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Gravecrawler]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Gravecrawler: Grizzly Bears}}}

- name: "Niv-Mizzet, Supreme: has hexproof from monocoloured spells"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {battlefield: ["Niv-Mizzet, Supreme"]}
  script:
    - {illegal: {by: A, cast: Shock, targets: ["Niv-Mizzet, Supreme"]}}

- name: "Kethis, the Hidden Hand: makes legends cheaper"
  players:
    A: {battlefield: ["Kethis, the Hidden Hand", 2 Island], hand: ["Emry, Lurker of the Loch"]}
  script:
    - {by: A, cast: "Emry, Lurker of the Loch"}
    - {expect: {stack: 1}}

- name: "Soul Partition: its own controller pays no more"
  players:
    A: {hand: [Soul Partition], battlefield: [2 Plains, Grizzly Bears, 2 Forest]}
  script:
    - {by: A, cast: Soul Partition, targets: [Grizzly Bears], mana: [2 Plains]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "March of Reckless Joy: a red card pays for two"
  players:
    A: {hand: [March of Reckless Joy, Lightning Bolt], battlefield: [Mountain], library: [2 Forest]}
  script:
    - {by: A, cast: March of Reckless Joy, x: 2, pay: [Lightning Bolt]}
    - resolve_all
    - {expect: {A: {exile: [Lightning Bolt, 2 Forest]}}}

- name: "Demilich: costs less for each instant"
  players:
    A: {hand: [Demilich, Shock], battlefield: [Mountain, 3 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Demilich}
    - {expect: {stack: 1}}

- name: "Chandra, Hope's Beacon: adds mana, and deals X"
  players:
    A: {battlefield: ["Chandra, Hope's Beacon"]}
  script:
    - {by: A, activate: "Chandra, Hope's Beacon", ability: 1}
    - resolve_all
    - {by: A, choose: red}
    - {by: A, choose: red}
    - {expect: {A: {mana: 2}}}
    - {until: main1, active: A}
    - {by: A, activate: "Chandra, Hope's Beacon", ability: 3, targets: [B], x: 3}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Etali, Primal Conqueror: transforms, and poisons"
  players:
    A: {battlefield: ["Etali, Primal Conqueror", 10 Forest]}
  script:
    - {by: A, activate: "Etali, Primal Conqueror"}
    - resolve_all
    - {by: A, attack: ["Etali, Primal Conqueror"]}
    - {until: main2}
    - {expect: {B: {counters: {poison: 11}}}}

- name: "Witherbloom, the Balancer: has affinity itself"
  players:
    A: {hand: ["Witherbloom, the Balancer"], battlefield: [6 Grizzly Bears, Swamp, Forest]}
  script:
    - {by: A, cast: "Witherbloom, the Balancer"}
    - {expect: {stack: 1}}

- name: "Mole Man, Moloid Master: its Moloid mills"
  players:
    A: {battlefield: ["Mole Man, Moloid Master"], hand: [Forest]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, attack: [Moloid]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {graveyard_size: 1}}}

- name: "Dawnhand Dissident: casts an exiled creature for three counters"
  players:
    A: {battlefield: [Dawnhand Dissident, {card: Craw Wurm, counters: {+1/+1: 5}}, 2 Forest], graveyard: [Grizzly Bears], library: [Shock]}
  script:
    - {by: A, activate: Dawnhand Dissident, ability: 2, targets: [Grizzly Bears], pay: [Craw Wurm]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Craw Wurm: {counters: {}}}}
    - {until: main1, active: A}
    - {by: A, activate: Dawnhand Dissident, ability: 1, pay: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: Wastes}
    - {expect: {A: {graveyard_size: 1}}}

- name: "Misthollow Griffin: can be cast from exile"
  players:
    A: {exile: [Misthollow Griffin], battlefield: [4 Island]}
  script:
    - {by: A, cast: Misthollow Griffin}
    - resolve_all
    - {expect: {Misthollow Griffin: {zone: battlefield}}}

- name: "Hazezon, Shaper of Sand: plays only Deserts from the graveyard"
  players:
    A: {battlefield: ["Hazezon, Shaper of Sand"], graveyard: [Forest, Desert]}
  script:
    - {illegal: {by: A, play: Forest}}
    - {by: A, play: Desert}
    - resolve_all
    - {expect: {A: {count: {Warrior: 2}}}}

- name: "Wish: plays one card from outside the game"
  players:
    A: {hand: [Wish], battlefield: [5 Mountain], outside: [2 Shock, Forest]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Wish}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, play: Forest}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {expect: {B: {life: 18}}}

- name: "Wish: plays a land"
  players:
    A: {hand: [Wish], battlefield: [3 Mountain], outside: [Forest]}
  script:
    - {by: A, cast: Wish}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}}}

- name: "Aven Interrupter: what it exiles becomes plotted"
  players:
    A: {hand: [Aloe Alchemist], battlefield: [2 Forest, Grizzly Bears]}
    B: {hand: [Aven Interrupter], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Aloe Alchemist}
    - {by: B, cast: Aven Interrupter}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5}}}

- name: "Jace Reawakened: what it exiles becomes plotted"
  players:
    A: {hand: [Aloe Alchemist], battlefield: [Jace Reawakened, Grizzly Bears]}
  script:
    - {by: A, activate: Jace Reawakened, ability: 2}
    - resolve_all
    - {by: A, choose: Aloe Alchemist}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5}}}

- name: "Tarrian's Journal: its back taps for black"
  players:
    A: {battlefield: [Tarrian's Journal, 2 Forest], library: [Wastes, Muck Rats]}
  script:
    - {by: A, activate: Tarrian's Journal, ability: 2}
    - resolve_all
    - {until: main1, active: A}
    - {until: main2}
    - {until: main1, active: A}
    - {by: A, cast: Muck Rats}
    - {expect: {stack: 1}}

- name: "Dawnhand Dissident: surveils"
  players:
    A: {battlefield: [Dawnhand Dissident, Craw Wurm], library: [Shock]}
  script:
    - {by: A, activate: Dawnhand Dissident, ability: 1, pay: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {Shock: {zone: graveyard}}}

- name: "Isochron Scepter: casts a copy, and keeps the card"
  players:
    A: {hand: [Isochron Scepter, Shock], battlefield: [4 Wastes]}
  script:
    - {by: A, cast: Isochron Scepter}
    - resolve_all
    - {by: A, choose: Shock}
    - {by: A, activate: Isochron Scepter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, A: {exile: [Shock]}}}

- name: "Crucible of Worlds: a land that can't enter can't be played"
  players:
    A: {battlefield: [Crucible of Worlds, Soulless Jailer], graveyard: [Forest], hand: [Island]}
  script:
    - {illegal: {by: A, play: Forest}}
    - {by: A, play: Island}
    - {expect: {Island: {zone: battlefield}}}
