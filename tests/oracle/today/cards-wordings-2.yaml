- name: "Brackish Blunder: a Map for a creature that was tapped"
  players:
    A: {battlefield: [4 Island], hand: [2 Brackish Blunder]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Wind Drake]}
  script:
    - {by: A, cast: Brackish Blunder, targets: [Wind Drake]}
    - resolve
    - {expect: {A: {count: {Map: 0}}}}
    - {by: A, cast: Brackish Blunder, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {count: {Map: 1}}}}

- name: "Chaos Warp: the owner of a stolen permanent gets the new one"
  players:
    A: {battlefield: [3 Mountain, {card: Grizzly Bears, owner: B}], hand: [Chaos Warp]}
    B: {library_filler: 0}
  script:
    - {by: A, cast: Chaos Warp, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {battlefield: [Grizzly Bears]}}}

- name: "Chaos Warp: a token's owner still reveals a card"
  players:
    A: {battlefield: [3 Mountain, Forest], hand: [Chaos Warp, Lovestruck Beast], library: [Hill Giant], library_filler: 0}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Chaos Warp, targets: [Human]}
    - resolve
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Oblation: a token's owner draws two real cards"
  players:
    A: {battlefield: [3 Plains, Forest], hand: [Oblation, Lovestruck Beast], library: [Hill Giant, Shock], library_filler: 0}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Oblation, targets: [Human]}
    - resolve
    - {expect: {A: {hand: [Hill Giant, Shock]}}}

- name: "Transmogrify: the controller of a stolen creature reveals"
  players:
    A: {battlefield: [4 Mountain, {card: Grizzly Bears, owner: B}], hand: [Transmogrify], library: [Shock, Hill Giant]}
    B: {library: [Wind Drake]}
  script:
    - {by: A, cast: Transmogrify, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Hill Giant: {zone: battlefield, controller: A}, Wind Drake: {zone: library}, A: {library_size: 21}}}

- name: "Chant of Vitu-Ghazi: covers a creature that enters later"
  players:
    A: {battlefield: [2 Mountain], hand: [Cunning Coyote]}
    B: {battlefield: [8 Plains], hand: [Chant of Vitu-Ghazi]}
  script:
    - {by: B, cast: Chant of Vitu-Ghazi}
    - resolve
    - {by: A, cast: Cunning Coyote}
    - resolve_all
    - {by: A, attack: [Cunning Coyote]}
    - {until: main2}
    - {expect: {B: {life: 22}}}

- name: "Circle of Protection: Green: stops a green spell"
  players:
    A: {battlefield: [3 Forest], hand: [Typhoon]}
    B: {battlefield: [2 Island, "Circle of Protection: Green"]}
  script:
    - {by: A, cast: Typhoon}
    - {by: B, activate: "Circle of Protection: Green"}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Daring Sleuth: two triggers transform it once"
  rules: ["701.27f"]
  players:
    A: {battlefield: [12 Island, Daring Sleuth], hand: [2 Out Cold]}
  script:
    - {by: A, cast: Out Cold, targets: []}
    - resolve
    - {by: A, cast: Out Cold, targets: []}
    - resolve
    - {by: A, activate: Clue}
    - {by: A, activate: Clue}
    - resolve_all
    - {expect: {Daring Sleuth: {name: Bearer of Overwhelming Truths}}}

- name: "Emeritus of Ideation: seven cards do not prepare it"
  players:
    A: {battlefield: [Emeritus of Ideation], graveyard: [7 Shock]}
  script:
    - {by: A, attack: [Emeritus of Ideation]}
    - resolve_all
    - {expect: {Emeritus of Ideation: {prepared: false}, A: {graveyard_size: 7}}}

- name: "Golgari Grave-Troll: counts itself when it comes from the graveyard"
  players:
    A: {battlefield: [5 Swamp], hand: [Unbreakable Bond], graveyard: [Golgari Grave-Troll, Grizzly Bears]}
  script:
    - {by: A, cast: Unbreakable Bond, targets: [Golgari Grave-Troll]}
    - resolve
    - {expect: {Golgari Grave-Troll: {zone: battlefield, power: 2}}}

- name: "Mordor on the March: the token has haste and is exiled"
  players:
    A: {battlefield: [3 Swamp, 2 Mountain], hand: [Mordor on the March], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Mordor on the March}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 18}, A: {battlefield: [3 Swamp, 2 Mountain], exile: [Grizzly Bears]}}}

- name: "Pip-Boy 3000: the attacker gets the counter, though the Equipment moves"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears, Hill Giant, {card: Pip-Boy 3000, attached_to: Grizzly Bears}], hand: [Magnetic Theft]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, choose: 2}
    - {by: A, cast: Magnetic Theft, targets: [Pip-Boy 3000, Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}

- name: "Ordeal of Nylea: the attacker gets the counter, though the Aura moves"
  players:
    A: {battlefield: [Island, Grizzly Bears, Hill Giant, {card: Ordeal of Nylea, attached_to: Grizzly Bears}], hand: [Aura Finesse]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, cast: Aura Finesse, targets: [Ordeal of Nylea, Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}

- name: "Ordeal of Nylea: the third counter fetches lands"
  players:
    A: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, {card: Ordeal of Nylea, attached_to: Grizzly Bears}], library: [Forest, Island]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: [Forest, Island]}
    - {expect: {Forest: {tapped: true}, Ordeal of Nylea: {zone: graveyard}}}

- name: "Trailblazer's Torch: the blocked creature deals the damage, though the Torch is destroyed"
  players:
    A: {battlefield: [Hill Giant, {card: Trailblazer's Torch, attached_to: Hill Giant}]}
    B: {battlefield: [2 Forest, Grizzly Bears, Silvercoat Lion], hand: [Naturalize]}
  script:
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Grizzly Bears: Hill Giant, Silvercoat Lion: Hill Giant}}
    - {by: B, cast: Naturalize, targets: [Trailblazer's Torch]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Silvercoat Lion: {zone: graveyard}}}

- name: "Siren Reaver: cheaper though the attacker has died"
  players:
    A: {battlefield: [3 Island, Grizzly Bears], hand: [Siren Reaver]}
    B: {battlefield: [Hill Giant]}
  script:
    - illegal: {by: A, cast: Siren Reaver}
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Hill Giant: Grizzly Bears}}
    - {until: main2}
    - {by: A, cast: Siren Reaver}
    - {expect: {stack: 1}}

- name: "Unstable Experiment: nothing connives without a second target"
  players:
    A: {battlefield: [2 Island], hand: [Unstable Experiment]}
  script:
    - {by: A, cast: Unstable Experiment, targets: [B]}
    - resolve
    - {expect: {A: {library_size: 20}, B: {hand_size: 1}}}

- name: "Unstable Experiment: an illegal second target does not connive"
  players:
    A: {battlefield: [2 Island, Grizzly Bears], hand: [Unstable Experiment]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Unstable Experiment, targets: [B, Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {library_size: 20}, B: {hand_size: 1}}}

- name: "Echo Inspector: a discarded instant is a nonland card"
  players:
    A: {battlefield: [4 Island], hand: [Echo Inspector], library: [Shock]}
  script:
    - {by: A, cast: Echo Inspector}
    - resolve_all
    - {expect: {Echo Inspector: {power: 3}}}

- name: "Lake-town Lookout: a discarded sorcery with a land back recruits"
  players:
    A: {battlefield: [Mountain, Lake-town Lookout], hand: [Shock], library: [Zof Consumption]}
  script:
    - {by: A, cast: Shock, targets: [Lake-town Lookout]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 1}}}}

- name: "Blue Dragon: three different targets"
  players:
    A: {battlefield: [7 Island], hand: [Blue Dragon]}
    B: {battlefield: [Hill Giant, Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Blue Dragon}
    - resolve
    - illegal: {by: A, choose: [Hill Giant, Grizzly Bears, Hill Giant]}
    - illegal: {by: A, choose: [Hill Giant, Grizzly Bears, Grizzly Bears]}
    - {by: A, choose: [Hill Giant, Grizzly Bears, Wind Drake]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Hill Giant: {power: 0}, Grizzly Bears: {power: 0}, Wind Drake: {power: 1}}}

- name: "Depopulate: one card for a player with two multicolored creatures"
  players:
    A: {battlefield: [4 Plains, Grizzly Bears], hand: [Depopulate]}
    B: {battlefield: [Azorius First-Wing, Knotvine Mystic]}
  script:
    - {by: A, cast: Depopulate}
    - resolve
    - {expect: {A: {hand_size: 0}, B: {hand_size: 1, battlefield: []}}}

- name: "Fade from History: one Bear for each player who has any"
  players:
    A: {battlefield: [4 Forest, Ornithopter], hand: [Fade from History]}
    B: {battlefield: [Bonesplitter, Alms]}
  script:
    - {by: A, cast: Fade from History}
    - resolve
    - {expect: {A: {count: {Bear: 1}}, B: {battlefield: [Bear]}}}

- name: "Erudite Wizard: once among three cards drawn together"
  players:
    A: {battlefield: [6 Island, Erudite Wizard], hand: [Draconic Lore]}
  script:
    - {by: A, cast: Draconic Lore}
    - resolve_all
    - {expect: {Erudite Wizard: {power: 3}}}

- name: "Battle of Frost and Fire: the discard belongs to the delayed trigger"
  start: {step: draw}
  players:
    A: {battlefield: [6 Mountain, {card: Battle of Frost and Fire, counters: {lore: 2}}], hand: [Akoum Warrior]}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, cast: Akoum Warrior}
    - resolve_all
    - {expect: {A: {hand_size: 1, graveyard: [Battle of Frost and Fire, Wastes]}}}

- name: "Benefactor's Draught: one card now and one for each blocker"
  players:
    A: {battlefield: [2 Forest, Hill Giant], hand: [Benefactor's Draught]}
    B: {battlefield: [Grizzly Bears, {card: Wind Drake, tapped: true}]}
  script:
    - {by: A, cast: Benefactor's Draught}
    - resolve
    - {expect: {A: {hand_size: 1}}}
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Grizzly Bears: Hill Giant, Wind Drake: Hill Giant}}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Heaven Sent: exiles itself and is cast again"
  start: {step: draw}
  players:
    A: {battlefield: [Island, Mountain, {card: Heaven Sent, counters: {lore: 2}}]}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, cast: Heaven Sent}
    - resolve_all
    - {expect: {B: {life: 19}, A: {count: {Clue: 1}}, Heaven Sent: {counters: {lore: 1}}}}

- name: "Doom Weaver: both draw when the pair dies together"
  players:
    A: {battlefield: [6 Plains, 2 Forest, Doom Weaver], hand: [Grizzly Bears, Wrath of God]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Breathkeeper Seraph: its partner comes back in the next upkeep"
  players:
    A: {battlefield: [Mountain, 2 Forest, Breathkeeper Seraph], hand: [Grizzly Bears, Shock]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Damn: overloaded, it beats regeneration and hexproof"
  players:
    A: {battlefield: [4 Plains], hand: [Damn]}
    B: {battlefield: [Swamp, Drudge Skeletons, Gladecover Scout]}
  script:
    - {by: A, cast: Damn, with: [overload]}
    - {by: B, activate: Drudge Skeletons}
    - resolve_all
    - {expect: {B: {battlefield: [Swamp]}}}

- name: "Counterflux: overloaded, it spares its caster's spell"
  players:
    A: {battlefield: [2 Island, 3 Mountain], hand: [Counterflux, Shock]}
    B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Counterflux, with: [overload], targets: []}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Evermind: has no cost to pay, but can be spliced"
  players:
    A: {battlefield: [5 Island, Grizzly Bears], hand: [Evermind, Lifted by Clouds]}
  script:
    - illegal: {by: A, cast: Evermind}
    - {by: A, cast: Lifted by Clouds, splice: [Evermind], targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand: [Evermind, Wastes]}, Evermind: {colors: [U]}}}

- name: "Korvold, Fae-Cursed King: draws for its own sacrifice"
  players:
    A: {battlefield: [5 Swamp, "Korvold, Fae-Cursed King", Grizzly Bears], hand: [Tergrid's Shadow]}
  script:
    - {by: A, cast: Tergrid's Shadow}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Bloodbriar: a stolen permanent counts for the player who sacrifices it"
  players:
    A: {battlefield: [{card: Bloodbriar, as: mine}, {card: Composite Golem, owner: B}]}
    B: {battlefield: [{card: Bloodbriar, as: theirs}]}
  script:
    - {by: A, activate: Composite Golem, ability: mana}
    - resolve_all
    - {expect: {mine: {power: 3}, theirs: {power: 2}}}

- name: "Rootwire Amalgam: the token is three times the prototype's power"
  players:
    A: {battlefield: [7 Forest], hand: [Rootwire Amalgam]}
  script:
    - {by: A, cast: Rootwire Amalgam, with: [prototype]}
    - resolve
    - {by: A, activate: Rootwire Amalgam}
    - resolve
    - {expect: {Golem: {power: 6, has: [haste]}}}

- name: "Guardian of the Gateless: one trigger for two attackers blocked"
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Guardian of the Gateless]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {by: B, block: {Guardian of the Gateless: [Grizzly Bears, Wind Drake]}}
    - resolve_all
    - {expect: {Guardian of the Gateless: {power: 5}}}

- name: "Legolas's Quick Reflexes: everything granted ends with the turn"
  players:
    A: {battlefield: [Forest, Grizzly Bears], hand: [Legolas's Quick Reflexes]}
  script:
    - {by: A, cast: Legolas's Quick Reflexes, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [hexproof, reach]}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {lacks: [hexproof, reach]}}}

- name: "Mage Duel: does not discount itself"
  players:
    A: {battlefield: [Forest, Mountain, Hill Giant], hand: [Mage Duel, Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Mage Duel, targets: [Hill Giant, Grizzly Bears]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Mage Duel, targets: [Hill Giant, Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Vexing Bauble: counters a rebound"
  players:
    A: {battlefield: [3 Mountain, Vexing Bauble], hand: [Staggershock]}
  script:
    - {by: A, cast: Staggershock, targets: [B]}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve
    - {by: A, cast: Staggershock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, Staggershock: {zone: graveyard}}}

- name: "Tackle Artist: remembers the mana spent on a countered spell"
  players:
    A: {battlefield: [5 Mountain, Tackle Artist], hand: [Burst Lightning]}
    B: {battlefield: [2 Island], hand: [Negate]}
  script:
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - {by: B, cast: Negate, targets: [Burst Lightning]}
    - resolve_all
    - {expect: {Tackle Artist: {power: 6}}}

- name: "Scorching Dragonfire: a creature that dies later is exiled"
  players:
    A: {battlefield: [3 Mountain], hand: [Scorching Dragonfire, Shock]}
    B: {battlefield: [Akoum Warrior]}
  script:
    - {by: A, cast: Scorching Dragonfire, targets: [Akoum Warrior]}
    - resolve
    - {by: A, cast: Shock, targets: [Akoum Warrior]}
    - resolve
    - {expect: {Akoum Warrior: {zone: exile}}}

- name: "Soul Shatter: each opponent loses their own dearest"
  format: free-for-all
  players:
    A: {battlefield: [3 Swamp, Akoum Warrior], hand: [Soul Shatter]}
    B: {battlefield: [Hill Giant, Llanowar Elves]}
    C: {battlefield: [Grizzly Bears, Ornithopter]}
  script:
    - {by: A, cast: Soul Shatter}
    - resolve
    - {expect: {B: {battlefield: [Llanowar Elves]}, C: {battlefield: [Ornithopter]}, Akoum Warrior: {zone: battlefield}}}

- name: "Teysa, Envoy of Ghosts: destroys each attacker that hits"
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: ["Teysa, Envoy of Ghosts"]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {until: main2}
    - {expect: {A: {battlefield: []}, B: {life: 16, count: {Spirit: 2}}}}

- name: "Spider-Slayer, Hatred Honed: destroys the Spider that it damaged"
  players:
    A: {battlefield: [{card: "Spider-Slayer, Hatred Honed", as: slayer, counters: {+1/+1: 2}}]}
    B: {battlefield: [Ettercap]}
  script:
    - {by: A, attack: [slayer]}
    - {by: B, block: {Ettercap: slayer}}
    - {until: main2}
    - {expect: {Ettercap: {zone: graveyard}, slayer: {zone: battlefield}}}

- name: "Wight: triggers when it dies with its victim"
  players:
    A: {battlefield: [Wight]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Wight]}
    - {by: B, block: {Grizzly Bears: Wight}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: exile}, A: {battlefield: [Zombie]}}}

- name: "Basri's Lieutenant: only those that had a counter leave a Knight"
  players:
    A: {battlefield: [4 Plains, Basri's Lieutenant, {card: Grizzly Bears, counters: {+1/+1: 1}}, Wind Drake], hand: [Wrath of God]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}}}

- name: "Everflame Eidolon: killed as an Aura, its ability still pumps the host"
  players:
    A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Everflame Eidolon]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Everflame Eidolon, with: [bestow], targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Everflame Eidolon}
    - {by: B, cast: Naturalize, targets: [Everflame Eidolon]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}}}

- name: "Ancient Ziggurat: does not pay for a bestowed Aura"
  players:
    A: {battlefield: [2 Plains, Ancient Ziggurat, Grizzly Bears], hand: [Nyxborn Shieldmate]}
  script:
    - illegal: {by: A, cast: Nyxborn Shieldmate, with: [bestow], targets: [Grizzly Bears]}

- name: "Dark Fortress: colored mana only in the turn that it entered"
  players:
    A: {hand: [Dark Fortress, 2 Shock]}
  script:
    - {by: A, play: Dark Fortress}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {until: upkeep, active: A}
    - illegal: {by: A, cast: Shock, targets: [B]}

- name: "Mystic Sanctuary: no trigger when it enters tapped"
  players:
    A: {battlefield: [2 Island], hand: [Mystic Sanctuary], graveyard: [Shock]}
  script:
    - {by: A, play: Mystic Sanctuary}
    - {expect: {stack: 0, Mystic Sanctuary: {tapped: true}}}

- name: "Dwarven Mine: tapping it in response does not stop the Dwarf"
  players:
    A: {battlefield: [3 Mountain], hand: [Dwarven Mine]}
  script:
    - {by: A, play: Dwarven Mine}
    - {by: A, activate: Dwarven Mine, ability: mana}
    - resolve_all
    - {expect: {A: {count: {Dwarf: 1}}}}

- name: "Acidic Soil: can draw the game"
  players:
    A: {life: 3, battlefield: [3 Mountain], hand: [Acidic Soil]}
    B: {life: 1, battlefield: [Island]}
  script:
    - {by: A, cast: Acidic Soil}
    - resolve
    - {expect: {A: {lost: true}, B: {lost: true}}}

- name: "Sunspine Lynx: each player is hit for their own nonbasic lands"
  players:
    A: {battlefield: [4 Mountain, Dark Fortress], hand: [Sunspine Lynx]}
    B: {battlefield: [2 Steam Vents, Island]}
  script:
    - {by: A, cast: Sunspine Lynx}
    - resolve_all
    - {expect: {A: {life: 19}, B: {life: 18}}}

- name: "Old Rutstein: a milled creature with a land back is only a creature"
  players:
    A: {battlefield: [2 Swamp, Forest], hand: [Old Rutstein], library: [Akoum Warrior]}
  script:
    - {by: A, cast: Old Rutstein}
    - resolve_all
    - {expect: {A: {count: {Insect: 1, Treasure: 0, Blood: 0}}}}

- name: "Orim's Thunder: no damage if the first target is gone"
  players:
    A: {battlefield: [3 Plains, Mountain], hand: [Orim's Thunder]}
    B: {battlefield: [Composite Golem, Hill Giant]}
  script:
    - {by: A, cast: Orim's Thunder, with: [kicker], targets: [Composite Golem, Hill Giant]}
    - {by: B, activate: Composite Golem, ability: mana}
    - resolve_all
    - {expect: {Hill Giant: {damage: 0}}}

- name: "Tear Asunder: kicked, it takes a creature, and unkicked it cannot"
  players:
    A: {battlefield: [2 Forest, 2 Swamp], hand: [Tear Asunder]}
    B: {battlefield: [Hill Giant]}
  script:
    - illegal: {by: A, cast: Tear Asunder, targets: [Hill Giant]}
    - {by: A, cast: Tear Asunder, with: [kicker], targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: exile}}}

- name: "Bilbo's Gambit: with the gift, nobody casts for the turn"
  players:
    A: {battlefield: [2 Mountain], hand: [Shock]}
    B: {battlefield: [2 Plains], hand: [Bilbo's Gambit]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Bilbo's Gambit, with: [gift], targets: [Shock]}
    - resolve_all
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {expect: {A: {hand: [Shock], count: {Treasure: 1}}}}

- name: "Marisi, Breaker of the Coil: only opponents are silenced, and only in combat"
  players:
    A: {battlefield: [Mountain, "Marisi, Breaker of the Coil"], hand: [Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {until: begin_combat}
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: B, cast: Lightning Bolt, targets: [A]}
    - {until: main2}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve
    - {expect: {A: {life: 17}}}

- name: "Karai's Technique: sneaked only in the declare blockers step"
  players:
    A: {battlefield: [Plains, Swamp, Grizzly Bears, Wind Drake], hand: [Karai's Technique]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - illegal: {by: A, cast: Karai's Technique, with: [sneak], pay: [Grizzly Bears], modes: [1], targets: [Wind Drake]}
    - {until: blockers}
    - {by: A, cast: Karai's Technique, with: [sneak], pay: [Grizzly Bears], modes: [1], targets: [Wind Drake]}
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Skyfisher Spider: counts itself and is then exiled"
  players:
    A: {battlefield: [Mountain, Skyfisher Spider], hand: [Lightning Bolt], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Skyfisher Spider]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {life: 22, exile: [Skyfisher Spider]}}}

- name: "Vile Redeemer: counts only its caster's dead cards"
  players:
    A: {battlefield: [2 Mountain, 3 Forest, Wastes, 2 Grizzly Bears], hand: [Pyroclasm, Vile Redeemer]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Pyroclasm, mana: [2 Mountain]}
    - resolve
    - {by: A, cast: Vile Redeemer, mana: [3 Forest]}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Scion: 2}}}}

- name: "Ulamog's Dreadsire: a land does not pay its ward"
  players:
    A: {battlefield: [Island], hand: [Unsummon]}
    B: {battlefield: [Ulamog's Dreadsire]}
  script:
    - {by: A, cast: Unsummon, targets: [Ulamog's Dreadsire]}
    - resolve_all
    - {expect: {Ulamog's Dreadsire: {zone: battlefield}, Island: {zone: battlefield}}}

- name: "Salvation Swan: the creature comes back with a flying counter"
  players:
    A: {battlefield: [4 Plains, Grizzly Bears], hand: [Salvation Swan]}
  script:
    - {by: A, cast: Salvation Swan}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, has: [flying]}}}

- name: "Green Dragon: later damage destroys only an opponent's creature"
  players:
    A: {battlefield: [6 Forest, 2 Mountain], hand: [Green Dragon, Pyroclasm]}
    B: {battlefield: [Hill Giant, Akoum Warrior]}
  script:
    - {by: A, cast: Green Dragon, mana: [6 Forest]}
    - resolve_all
    - {by: A, cast: Pyroclasm}
    - resolve_all
    - {expect: {B: {battlefield: []}, Green Dragon: {damage: 2}}}

- name: "Leech Collector: only the turn's first gain prepares it"
  players:
    A: {battlefield: [5 Swamp, Leech Collector], hand: [2 Cram Session]}
  script:
    - {by: A, cast: Cram Session}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {by: A, cast: Leech Collector, with: [Bloodletting]}
    - resolve_all
    - {by: A, cast: Cram Session}
    - resolve_all
    - {expect: {B: {life: 18}, A: {life: 28}, Leech Collector: {prepared: false}}}

- name: "Crystal Fragments: the Saga's shield covers a creature that enters later"
  players:
    A: {battlefield: [7 Plains, 2 Forest, Crystal Fragments], hand: [Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, activate: Crystal Fragments, ability: 1, mana: [7 Plains]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 0}}}

- name: "Cathedral Acolyte: a blinked creature entered this turn"
  players:
    A: {battlefield: [3 Island, Cathedral Acolyte, Grizzly Bears], hand: [Ghostly Flicker]}
  script:
    - illegal: {by: A, activate: Cathedral Acolyte, targets: [Grizzly Bears]}
    - {by: A, cast: Ghostly Flicker, targets: [Grizzly Bears, Island]}
    - resolve
    - {by: A, activate: Cathedral Acolyte, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3}}}

- name: "Aryel, Knight of Windgrace: cannot tap itself twice"
  players:
    A: {battlefield: [Swamp, {card: "Aryel, Knight of Windgrace", as: lady}, Hanweir Lancer]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - illegal: {by: A, activate: lady, ability: 2, x: 2, targets: [Grizzly Bears]}
    - {by: A, activate: lady, ability: 2, x: 1, targets: [Llanowar Elves]}
    - resolve
    - {expect: {Llanowar Elves: {zone: graveyard}, Hanweir Lancer: {tapped: true}}}

- name: "Gravestone Strider: its mana ability works once a turn"
  players:
    A: {battlefield: [2 Wastes, Gravestone Strider], hand: [2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - illegal: {by: A, cast: Shock, targets: [B]}

- name: "Dimir Signet: cannot pay for itself"
  players:
    A: {battlefield: [2 Dimir Signet], hand: [Unsummon]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Unsummon, targets: [Grizzly Bears]}

- name: "Raven Eagle: no Clue without a target"
  players:
    A: {battlefield: [Raven Eagle]}
  script:
    - {by: A, attack: [Raven Eagle]}
    - resolve_all
    - {expect: {A: {count: {Clue: 0}}}}

- name: "Myojin of Towering Might: no counter when reanimated"
  players:
    A: {battlefield: [5 Swamp], hand: [Unbreakable Bond], graveyard: [Myojin of Towering Might]}
  script:
    - {by: A, cast: Unbreakable Bond, targets: [Myojin of Towering Might]}
    - resolve
    - {expect: {Myojin of Towering Might: {zone: battlefield, lacks: [indestructible]}}}

- name: "Fumulus, the Infestation: the defender loses life though the planeswalker is gone"
  players:
    A: {battlefield: [Mountain, {card: "Fumulus, the Infestation", as: bug}], hand: [Shock]}
    B: {battlefield: [{card: Wrenn and Seven, counters: {loyalty: 2}}]}
  script:
    - {by: A, attack: {bug: Wrenn and Seven}}
    - {by: A, cast: Shock, targets: [Wrenn and Seven]}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "Sauron, Dino Devotee: the Dinosaur stays after Sauron is gone"
  players:
    A: {battlefield: [Island, {card: "Sauron, Dino Devotee", as: dino}, Wind Drake], hand: [Unsummon]}
  script:
    - {by: A, attack: [dino]}
    - {by: A, choose: 2}
    - resolve
    - {by: A, cast: Unsummon, targets: [dino]}
    - {until: upkeep, active: B}
    - {expect: {Wind Drake: {power: 5, colors: [G], subtypes: [Dinosaur], has: [flying]}}}

- name: "Sonic the Hedgehog: one Treasure when two blockers hit it"
  players:
    A: {battlefield: [Sonic the Hedgehog]}
    B: {battlefield: [Llanowar Elves, Gladecover Scout]}
  script:
    - {by: A, attack: [Sonic the Hedgehog]}
    - resolve_all
    - {by: B, block: {Llanowar Elves: Sonic the Hedgehog, Gladecover Scout: Sonic the Hedgehog}}
    - {until: damage}
    - {by: A, choose: {Llanowar Elves: 1, Gladecover Scout: 2}}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}

- name: "Bramble Familiar: finds a milled card that went to exile"
  rules: ["701.17c"]
  players:
    A: {battlefield: [7 Forest, Rest in Peace], hand: [Bramble Familiar], library: [Hill Giant, 6 Shock]}
  script:
    - {by: A, cast: Bramble Familiar, with: [Fetch Quest]}
    - resolve
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Liliana's Indignation: cards exiled instead do not count"
  players:
    A: {battlefield: [3 Swamp, Rest in Peace], hand: [Liliana's Indignation], library: [2 Hill Giant]}
  script:
    - {by: A, cast: Liliana's Indignation, x: 2, targets: [B]}
    - resolve
    - {expect: {B: {life: 20}}}

- name: "Echo Inspector: a card discarded into exile still counts"
  players:
    A: {battlefield: [4 Island, Rest in Peace], hand: [Echo Inspector], library: [Shock]}
  script:
    - {by: A, cast: Echo Inspector}
    - resolve_all
    - {expect: {Echo Inspector: {power: 3}}}

- name: "Echo Inspector: dead in response, it still loots"
  players:
    A: {battlefield: [4 Island], hand: [Echo Inspector], library: [Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Echo Inspector}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Echo Inspector]}
    - resolve_all
    - {expect: {A: {graveyard: [Echo Inspector, Shock]}}}

- name: "Cling to Dust: an adventurer is a creature card, and a sorcery draws"
  players:
    A: {battlefield: [2 Swamp], hand: [2 Cling to Dust]}
    B: {graveyard: [Lovestruck Beast, Zof Consumption]}
  script:
    - {by: A, cast: Cling to Dust, targets: [Lovestruck Beast]}
    - resolve
    - {by: A, cast: Cling to Dust, targets: [Zof Consumption]}
    - resolve
    - {expect: {A: {life: 23, hand: [Wastes]}}}

- name: "Shape Anew: an opponent's artifact is replaced from their library"
  players:
    A: {battlefield: [4 Island], hand: [Shape Anew]}
    B: {battlefield: [Bonesplitter], library: [Shock, Composite Golem]}
  script:
    - {by: A, cast: Shape Anew, targets: [Bonesplitter]}
    - resolve
    - {expect: {B: {battlefield: [Composite Golem], library_size: 21}}}

- name: "Chaos Warp: an Aura with nothing to enchant stays in the library"
  players:
    A: {battlefield: [3 Mountain, Forest], hand: [Chaos Warp, Lovestruck Beast], library: [Lashknife], library_filler: 0}
  script:
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Chaos Warp, targets: [Human]}
    - resolve
    - {expect: {Lashknife: {zone: library}}}

- name: "Magmatic Hellkite: the land comes in stunned"
  players:
    A: {battlefield: [4 Mountain], hand: [Magmatic Hellkite]}
    B: {battlefield: [Steam Vents], library: [Forest], library_filler: 0}
  script:
    - {by: A, cast: Magmatic Hellkite}
    - resolve_all
    - {by: B, choose: Forest}
    - {until: upkeep, active: B}
    - {expect: {Forest: {tapped: true, controller: B, counters: {}}}}

- name: "Subtlety: the spell's owner picks the end of the library"
  players:
    A: {battlefield: [2 Forest], hand: [Grizzly Bears]}
    B: {hand: [Subtlety, Negate]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Subtlety, with: [evoke], pay: [Negate]}
    - resolve
    - {by: B, choose: Grizzly Bears}
    - resolve_all
    - {by: A, choose: 2}
    - resolve_all
    - {expect: {A: {library_bottom: [Grizzly Bears]}, Subtlety: {zone: graveyard}}}

- name: "Champion of Wits: with negative power it draws none and discards two"
  players:
    A: {battlefield: [3 Island], hand: [Champion of Wits, 2 Forest]}
    B: {battlefield: [Island], hand: [Downsize]}
  script:
    - {by: A, cast: Champion of Wits}
    - resolve
    - {by: B, cast: Downsize, targets: [Champion of Wits]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 0}}}

- name: "Raffine's Silencer: negative power shrinks nothing and pumps nothing"
  rules: ["107.1b"]
  players:
    A: {battlefield: [Raffine's Silencer]}
    B: {battlefield: [Island, Mountain, Hill Giant], hand: [Downsize, Shock]}
  script:
    - {by: B, cast: Downsize, targets: [Raffine's Silencer]}
    - resolve
    - {by: B, cast: Shock, targets: [Raffine's Silencer]}
    - resolve_all
    - {expect: {Hill Giant: {power: 3, toughness: 3}}}

- name: "Rootwire Amalgam: negative power makes a 0/0"
  rules: ["107.1b"]
  players:
    A: {battlefield: [5 Forest, Rootwire Amalgam, Flowering of the White Tree]}
    B: {battlefield: [2 Island], hand: [2 Downsize]}
  script:
    - {by: B, cast: Downsize, targets: [Rootwire Amalgam]}
    - {by: B, cast: Downsize, targets: [Rootwire Amalgam]}
    - resolve_all
    - {by: A, activate: Rootwire Amalgam}
    - resolve
    - {expect: {Golem: {zone: battlefield, power: 1, toughness: 1}}}

- name: "Blinding Angel: one combat is skipped"
  players:
    A: {battlefield: [Blinding Angel]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Blinding Angel]}
    - {until: main1, active: B}
    - {until: begin_combat}
    - {expect: {active: A}}
    - {by: B, attack: [Hill Giant]}
    - {until: main2}
    - {expect: {A: {life: 17}}}

- name: "Chain of Smog: the target controls the copy"
  players:
    A: {battlefield: [2 Swamp], hand: [Chain of Smog, 2 Forest]}
    B: {hand: [2 Island]}
  script:
    - {by: A, cast: Chain of Smog, targets: [B]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: [A]}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {hand_size: 0}, B: {hand_size: 0}}}

- name: "Peerless Recycling: a copy keeps the gift and both targets"
  players:
    A: {battlefield: [2 Forest, 3 Mountain], hand: [Peerless Recycling, Dualcaster Mage], graveyard: [Island, Swamp]}
  script:
    - {by: A, cast: Peerless Recycling, with: [gift], targets: [Island, Swamp], mana: [2 Forest]}
    - {by: A, cast: Dualcaster Mage}
    - resolve
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {A: {hand: [Island, Swamp]}, B: {hand_size: 1}}}

- name: "Downsize: a copy of the overloaded spell is overloaded"
  players:
    A: {battlefield: [3 Island, Hill Giant, Wind Drake], hand: [Downsize]}
    B: {battlefield: [3 Mountain], hand: [Dualcaster Mage]}
  script:
    - {by: A, cast: Downsize, with: [overload]}
    - {by: B, cast: Dualcaster Mage}
    - resolve_all
    - {expect: {Hill Giant: {power: -1}, Wind Drake: {power: -2}, Dualcaster Mage: {power: -2}}}

- name: "Wildfire Howl: without the gift it has no target"
  players:
    A: {battlefield: [3 Mountain], hand: [Wildfire Howl]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Wildfire Howl}
    - resolve
    - {expect: {Hill Giant: {damage: 2}, B: {hand_size: 0}}}

- name: "Curse of Clinging Webs: exiles the card and gives its controller a Spider"
  players:
    A: {battlefield: [Mountain, {card: Curse of Clinging Webs, attached_to: B}], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, A: {count: {Spider: 1}}}}

- name: "Cruel Reality: destroyed in response, it still costs that player life"
  players:
    A: {battlefield: [{card: Cruel Reality, attached_to: B}]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {until: upkeep, active: B}
    - {by: B, cast: Naturalize, targets: [Cruel Reality]}
    - resolve_all
    - {expect: {B: {life: 15}}}

- name: "Charismatic Conqueror: a creature tapped in response cannot be tapped again"
  players:
    A: {battlefield: [2 Forest], hand: [Grizzly Bears]}
    B: {battlefield: [Island, Charismatic Conqueror], hand: [Gigadrowse]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: B, cast: Gigadrowse, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {count: {Vampire: 1}}}}

- name: "Amalia Benavides Aguirre: her last power counts once she is gone"
  players:
    A: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 18}}, Overgrown Arch, Island], hand: [Unsummon]}
  script:
    - {by: A, activate: Overgrown Arch, ability: 1}
    - resolve
    - {by: A, cast: Unsummon, targets: [Amalia Benavides Aguirre]}
    - resolve_all
    - {expect: {Overgrown Arch: {zone: graveyard}}}

- name: "Ajani's Response: the discount needs the tapped target"
  players:
    A: {battlefield: [2 Plains], hand: [Ajani's Response]}
    B: {battlefield: [Hill Giant, {card: Grizzly Bears, tapped: true}]}
  script:
    - illegal: {by: A, cast: Ajani's Response, targets: [Hill Giant]}
    - {by: A, cast: Ajani's Response, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Taunt from the Rampart: a later creature can block and need not attack"
  players:
    A: {battlefield: [3 Mountain, 2 Plains, Hill Giant], hand: [Taunt from the Rampart]}
    B: {battlefield: [3 Forest, Grizzly Bears], hand: [Boon Satyr]}
  script:
    - {by: A, cast: Taunt from the Rampart}
    - resolve
    - {by: B, cast: Boon Satyr}
    - resolve
    - {by: A, attack: [Hill Giant]}
    - illegal: {by: B, block: {Grizzly Bears: Hill Giant}}
    - {until: main1, active: B}
    - illegal: {by: B, attack: [Boon Satyr]}
    - {by: B, attack: [Grizzly Bears]}

- name: "Uchuulon: no copy without a card exiled"
  players:
    A: {battlefield: [Uchuulon]}
  script:
    - {until: end}
    - resolve_all
    - {expect: {Uchuulon: {power: 1}}}

- name: "Tombfire: takes only cards with flashback"
  players:
    A: {battlefield: [Swamp], hand: [Tombfire]}
    B: {graveyard: [Faithless Looting, Cling to Dust, Embrace the Unknown, Shock]}
  script:
    - {by: A, cast: Tombfire, targets: [B]}
    - resolve
    - {expect: {B: {exile: [Faithless Looting]}}}

- name: "Necratog: eats the topmost creature card only"
  players:
    A: {battlefield: [2 Mountain, Necratog, Grizzly Bears], hand: [Shock], graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - illegal: {by: A, activate: Necratog, pay: [Hill Giant]}
    - {by: A, activate: Necratog}
    - resolve
    - {expect: {A: {exile: [Grizzly Bears]}}}

- name: "Mjölnir, Storm Hammer: counts the creature just tapped"
  players:
    A: {battlefield: [Grizzly Bears, {card: "Mjölnir, Storm Hammer", attached_to: Grizzly Bears}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 19}, Hill Giant: {counters: {stun: 1}}}}

- name: "Vorinclex: the last chapter brings back the front"
  players:
    A: {battlefield: [8 Forest, Vorinclex], library_filler: 40}
  script:
    - {by: A, activate: Vorinclex}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Vorinclex: {zone: battlefield, types: [Creature], power: 6}}}

- name: "Ordeal of Nylea: sacrificed to a bargain, it fetches"
  players:
    A: {battlefield: [Plains, Grizzly Bears, {card: Ordeal of Nylea, attached_to: Grizzly Bears}], hand: [Archon's Glory], library: [Forest]}
  script:
    - {by: A, cast: Archon's Glory, with: [bargain], pay: [Ordeal of Nylea], targets: [Grizzly Bears]}
    - {expect: {stack: 2}}

- name: "Ordeal of Nylea: destroyed in response, the counter is still put"
  players:
    A: {battlefield: [Grizzly Bears, {card: Ordeal of Nylea, attached_to: Grizzly Bears}]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Naturalize, targets: [Ordeal of Nylea]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}}}

- name: "Shriek, Treblemaker: hits the dead creature's controller"
  players:
    A: {battlefield: [Mountain, "Shriek, Treblemaker"], hand: [Shock]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 19}, A: {life: 20}}}

- name: "Gixian Puppeteer: a second draw in the opponent's turn counts"
  start: {active: B}
  players:
    A: {battlefield: [4 Island, Gixian Puppeteer], hand: [2 Glimpse of Freedom]}
  script:
    - {by: A, cast: Glimpse of Freedom}
    - {by: A, cast: Glimpse of Freedom}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Brimstone Roundup: cast as the first spell, it counts itself"
  players:
    A: {battlefield: [4 Mountain], hand: [Brimstone Roundup, 2 Shock]}
  script:
    - {by: A, cast: Brimstone Roundup}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {count: {Mercenary: 1}}}}

- name: "Overgrowth: adds to a land tapped for mana"
  players:
    A: {battlefield: [Island, {card: Overgrowth, attached_to: Island}], hand: [Wind Drake]}
  script:
    - {by: A, cast: Wind Drake}
    - {expect: {stack: 1}}

- name: "Darkwater Egg: draws with no use of the stack"
  players:
    A: {battlefield: [2 Wastes, Darkwater Egg]}
  script:
    - {by: A, activate: Darkwater Egg, ability: mana}
    - {expect: {stack: 0, A: {hand_size: 1, mana: 2}}}

- name: "Chatterstorm: counts an Adventure and a prepared spell"
  players:
    A: {battlefield: [2 Swamp, 5 Forest], hand: [Adventurous Eater, Chatterstorm, Lovestruck Beast]}
  script:
    - {by: A, cast: Adventurous Eater, mana: [Swamp, 2 Forest]}
    - resolve
    - {by: A, cast: Adventurous Eater, with: [Have a Bite], targets: [Adventurous Eater]}
    - resolve
    - {by: A, cast: Lovestruck Beast, with: [Heart's Desire]}
    - resolve
    - {by: A, cast: Chatterstorm}
    - resolve_all
    - {expect: {A: {count: {Squirrel: 4}}}}

- name: "Drogskol Infantry: the disturbed spell has the front's mana value"
  players:
    A: {battlefield: [3 Plains, 3 Island, "Thor, God of Thunder"], graveyard: [Drogskol Infantry]}
  script:
    - {by: A, cast: Drogskol Infantry, targets: ["Thor, God of Thunder"]}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Emeritus of Woe: cascade cannot cast its prepared spell"
  players:
    A: {battlefield: [5 Mountain], hand: [Noise Marine], library: [Emeritus of Woe]}
  script:
    - {by: A, cast: Noise Marine}
    - resolve
    - illegal: {by: A, cast: Emeritus of Woe, with: [Demonic Tutor]}
