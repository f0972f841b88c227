- name: "Teapot Slinger: the spell that reaches four mana expends, once"
  players:
    A: {battlefield: [Teapot Slinger, 6 Forest], hand: [3 Grizzly Bears]}
  script:
    - &bears {by: A, cast: Grizzly Bears}
    - resolve_all
    - expect: {B: {life: 20}}
    - *bears
    - resolve_all
    - *bears
    - resolve_all
    - expect: {B: {life: 18}}
- name: "Ob Nixilis, Unshackled: an opponent's search costs ten life"
  players:
    A: {battlefield: ["Ob Nixilis, Unshackled"]}
    B: {battlefield: [Evolving Wilds], library: [Forest]}
  script: [{by: B, activate: Evolving Wilds}, resolve, {by: B, choose: Forest}, resolve, {expect: {B: {life: 10}}}]
- name: "Runic Armasaur: a land's ability triggers it, and an artifact's does not"
  players:
    A: {battlefield: [Runic Armasaur]}
    B: {battlefield: [Evolving Wilds, Tormod's Crypt]}
  script: [{by: B, activate: Tormod's Crypt, targets: [A]}, {by: B, activate: Evolving Wilds}, {expect: {stack: 3}}]
- name: "Rangers' Refueler: its own exhaust ability draws"
  players:
    A: {battlefield: [Rangers' Refueler, 4 Island]}
  script: [{by: A, activate: Rangers' Refueler, ability: 1}, resolve_all, {expect: {A: {hand_size: 1}}}]
- name: "Teysa Karlov: a death triggers twice, even as she dies too"
  players:
    A: {battlefield: [Teysa Karlov, Doomed Traveler, 4 Plains], hand: [Wrath of God]}
  script: [{by: A, cast: Wrath of God}, resolve_all, {expect: {A: {count: {Spirit: 2}}}}]
- name: "Prized Amalgam: it follows a creature out of the graveyard at the end step"
  players:
    A: {battlefield: [Swamp], hand: [Reanimate], graveyard: [Prized Amalgam, Grizzly Bears]}
  script:
    - {by: A, cast: Reanimate, targets: [Grizzly Bears]}
    - {until: main2}
    - expect: {Prized Amalgam: {zone: graveyard}}
    - {until: upkeep}
    - expect: {Prized Amalgam: {tapped: true}}
- name: "It That Betrays: what an opponent sacrifices is yours"
  players:
    A: {battlefield: [It That Betrays]}
    B: {battlefield: [Tormod's Crypt]}
  script: [{by: B, activate: Tormod's Crypt, targets: [A]}, resolve, {expect: {Tormod's Crypt: {zone: battlefield, controller: A}}}]
- name: "Risen Riptide: only a kicked spell triggers it"
  players:
    A: {battlefield: [Risen Riptide, 6 Mountain], hand: [2 Burst Lightning]}
  script: [{by: A, cast: Burst Lightning, targets: [B]}, {by: A, cast: Burst Lightning, targets: [B], with: [kicker]}, {expect: {stack: 3}}]
- name: "Nazgûl: the Ring's temptation grows it"
  players:
    A: {battlefield: [3 Swamp], hand: [Nazgûl]}
  script: [{by: A, cast: Nazgûl}, resolve_all, {expect: {Nazgûl: {power: 2}}}]
- name: "Fathom Mage: two counters at once trigger twice"
  players:
    A: {battlefield: [Fathom Mage, 4 Forest], hand: [Dragonscale Boon]}
  script: [{by: A, cast: Dragonscale Boon, targets: [Fathom Mage]}, resolve, {expect: {stack: 2}}]
- name: "Vraska the Unseen: until your next turn, what damages her is destroyed"
  players:
    A: {battlefield: [Vraska the Unseen]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, activate: Vraska the Unseen, ability: 1}
    - {by: B, attack: {Grizzly Bears: Vraska the Unseen}}
    - {until: upkeep}
    - {by: B, attack: {Llanowar Elves: Vraska the Unseen}}
    - {until: main2}
    - expect: {B: {graveyard: [Grizzly Bears]}}
- name: "Mana Drain: the mana comes in your next main phase"
  players:
    A: {battlefield: [2 Island], hand: [Mana Drain]}
    B: {battlefield: [3 Swamp], hand: [Murder], graveyard: []}
    C: {battlefield: [Hill Giant]}
  format: free-for-all
  script: [{by: B, cast: Murder, targets: [Hill Giant]}, {by: A, cast: Mana Drain, targets: [Murder]}, {until: main2}, resolve, {expect: {A: {mana: 3}}}]
- name: "Omnath, Locus of Creation: each resolution this turn does its own thing"
  players:
    A: {battlefield: ["Omnath, Locus of Creation", "Azusa, Lost but Seeking"], hand: [4 Forest]}
  script:
    - &land {by: A, play: Forest}
    - resolve
    - *land
    - resolve
    - *land
    - resolve
    - expect: {A: {life: 24, mana: 4}, B: {life: 16}}
    - {until: main1, active: A}
    - *land
    - resolve
    - expect: {A: {life: 28}}
- name: "Guerrilla Tactics: an opponent's discard spell sets it off, and your own cost does not"
  start: {active: B}
  players:
    A: {battlefield: [Putrid Imp], hand: [2 Guerrilla Tactics]}
    B: {battlefield: [3 Swamp], hand: [Mind Rot]}
  script:
    - {by: B, cast: Mind Rot, targets: [A]}
    - {by: A, activate: Putrid Imp, pay: [Guerrilla Tactics]}
    - expect: {stack: 2}
    - resolve_all
    - {by: A, choose: B}
    - resolve
    - expect: {B: {life: 16}}
- name: "Skola Grovedancer: each land card counts, from anywhere"
  players:
    A: {battlefield: [Skola Grovedancer, Island, Strip Mine], hand: [Thought Scour]}
  script: [{by: A, cast: Thought Scour, targets: [A]}, {by: A, activate: Strip Mine, targets: [Strip Mine]}, resolve_all, {expect: {A: {life: 23}}}]
- name: "Chandra's Spitfire: noncombat damage triggers it, and combat damage does not"
  players:
    A: {battlefield: [Chandra's Spitfire, Mountain], hand: [Shock]}
  script: [{by: A, cast: Shock, targets: [B]}, {by: A, attack: [Chandra's Spitfire]}, {until: main2}, {expect: {B: {life: 14}, Chandra's Spitfire: {power: 4}}}]
- name: "Mirkwood Bats: a token drains as it is made and as it is sacrificed"
  players:
    A: {battlefield: [Mirkwood Bats, Mountain], hand: [Strike It Rich]}
  script: [{by: A, cast: Strike It Rich}, resolve_all, {by: A, activate: Treasure, ability: mana, makes: R}, resolve_all, {expect: {B: {life: 18}}}]
- name: "Scheming Aspirant: proliferating nothing still counts"
  players:
    A: {battlefield: [Scheming Aspirant, 2 Island], hand: [Contentious Plan]}
  script: [{by: A, cast: Contentious Plan}, resolve_all, {expect: {B: {life: 18}}}]
- name: "Dimir Spybug: surveilling grows it, and scrying does not"
  players:
    A: {battlefield: [Dimir Spybug, Flamespeaker Adept, 2 Island], hand: [Consider, Opt]}
  script:
    - {by: A, cast: Consider}
    - resolve
    - {by: A, choose: []}
    - {by: A, cast: Opt}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - expect: {Dimir Spybug: {power: 2}, Flamespeaker Adept: {power: 4}}
- name: "Drownyard Lurker: cycling it makes a Spawn"
  players:
    A: {battlefield: [3 Island], hand: [Drownyard Lurker]}
  script: [{by: A, activate: Drownyard Lurker, ability: cycling}, resolve_all, {expect: {A: {count: {Spawn: 1}}}}]
- name: "Seasinger: losing the last Island for a moment is enough"
  players:
    A: {battlefield: [Seasinger, Island, 2 Plains, Mind Stone], hand: [Ghostly Flicker]}
  script: [{by: A, cast: Ghostly Flicker, targets: [Island, Mind Stone]}, resolve_all, {expect: {Seasinger: {zone: graveyard}, Island: {zone: battlefield}}}]
- name: "Thicket Basilisk: its blocker is destroyed at end of combat"
  players:
    A: {battlefield: [Thicket Basilisk]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Thicket Basilisk]}
    - {by: B, block: {Hill Giant: Thicket Basilisk}}
    - {until: main2}
    - expect: {Hill Giant: {zone: graveyard}, Thicket Basilisk: {zone: battlefield}}
- name: "Serra Inquisitors: two black blockers trigger it once"
  players:
    A: {battlefield: [Serra Inquisitors]}
    B: {battlefield: [Putrid Imp, Ravenous Rats]}
  script:
    - {by: A, attack: [Serra Inquisitors]}
    - {by: B, block: {Putrid Imp: Serra Inquisitors, Ravenous Rats: Serra Inquisitors}}
    - expect: {stack: 1}
- name: "Landroval, Horizon Witness: it triggers for each player whom two attack"
  format: free-for-all
  players:
    A: {battlefield: [{card: "Landroval, Horizon Witness", as: eagle}, Grizzly Bears, Wind Drake]}
    C: {}
  script: [{by: A, attack: {eagle: B, Grizzly Bears: B, Wind Drake: C}}, {expect: {stack: 1}}]
- name: "Rabble Rousing: that many is the number of attackers"
  players:
    A: {battlefield: [Rabble Rousing, 3 Grizzly Bears]}
  script: [{by: A, attack: [2 Grizzly Bears]}, resolve, {expect: {A: {count: {Citizen: 2}}}}]
- name: "Amzu, Swarm's Hunger: those cards are the ones that left"
  players:
    A: {battlefield: ["Amzu, Swarm's Hunger", Tormod's Crypt], graveyard: [Shock, Hill Giant]}
  script: [{by: A, activate: Tormod's Crypt, targets: [A]}, resolve_all, {by: A, choose: true}, {expect: {Insect: {counters: {+1/+1: 4}}}}]
- name: "Kappa Tech-Wrecker: a reflexive target depends on the player who was hit"
  players:
    A: {battlefield: [{card: Kappa Tech-Wrecker, counters: {deathtouch: 1}}, Bonesplitter]}
    B: {battlefield: [Mind Stone]}
  script: [{by: A, attack: [Kappa Tech-Wrecker]}, {until: damage}, resolve, {by: A, choose: true}, resolve, {expect: {Mind Stone: {zone: exile}}}]
- name: "Deep Goblin Skulltaker: an instant is no descent, and a land is"
  players:
    A: {battlefield: [Deep Goblin Skulltaker, Mountain, Strip Mine], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {until: main1, active: A}
    - {by: A, activate: Strip Mine, targets: [Mountain]}
    - {until: upkeep}
    - expect: {Deep Goblin Skulltaker: {counters: {+1/+1: 1}}}
- name: "Gleancrawler: only what died this turn comes back"
  players:
    A: {battlefield: [Gleancrawler, Grizzly Bears, Mountain, Putrid Imp], hand: [Shock, Wind Drake], graveyard: [Hill Giant]}
  script: [{by: A, cast: Shock, targets: [Grizzly Bears]}, {by: A, activate: Putrid Imp, pay: [Wind Drake]}, {until: upkeep}, {expect: {A: {hand: [Grizzly Bears]}}}]
- name: "Omenport Vigilante: a crime gives it double strike for the turn"
  players:
    A: {battlefield: [Omenport Vigilante, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - expect: {Omenport Vigilante: {has: [double strike]}}
    - {until: upkeep}
    - expect: {Omenport Vigilante: {lacks: [double strike]}}
- name: "Purity: it goes back from the stack too"
  players:
    A: {battlefield: [6 Plains], hand: [Purity]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script: [{by: A, cast: Purity}, {by: B, cast: Counterspell, targets: [Purity]}, resolve_all, {expect: {Purity: {zone: library}}}]
- name: "Shadow of the Goblin: a land from the hand does not count, and one from a graveyard does"
  players:
    A: {battlefield: [Shadow of the Goblin, Crucible of Worlds, Exploration], hand: [Forest], graveyard: [Island]}
  script: [{by: A, play: Forest}, {expect: {stack: 0}}, {by: A, play: Island}, resolve, {expect: {B: {life: 19}}}]
- name: "Hellrider: each attacker's own target is hurt"
  players:
    A: {battlefield: [Hellrider, Grizzly Bears]}
    B: {battlefield: [Vraska the Unseen, Mountain], hand: [Shock]}
  script:
    - {by: A, attack: {Hellrider: B, Grizzly Bears: Vraska the Unseen}}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {B: {life: 19}, Vraska the Unseen: {counters: {loyalty: 4}}}
- name: "Dour Port-Mage: a bounce draws, and a death does not"
  players:
    A: {battlefield: [Dour Port-Mage, Grizzly Bears, Llanowar Elves, Island, Mountain], hand: [Unsummon, Shock]}
  script: [{by: A, cast: Shock, targets: [Llanowar Elves]}, {by: A, cast: Unsummon, targets: [Grizzly Bears]}, resolve_all, {expect: {A: {hand: [Grizzly Bears, Wastes]}}}]
- name: "Tamiyo, Field Researcher: each of the two creatures draws"
  players:
    A: {battlefield: ["Tamiyo, Field Researcher", Grizzly Bears, Hill Giant, Wind Drake]}
  script:
    - {by: A, activate: "Tamiyo, Field Researcher", ability: 1, targets: [Grizzly Bears, Hill Giant]}
    - {by: A, attack: [Grizzly Bears, Hill Giant, Wind Drake]}
    - {until: main2}
    - expect: {A: {hand_size: 2}}
- name: "Stangg: it goes when its twin does, turns later"
  players:
    A: {battlefield: [3 Forest, 3 Mountain], hand: [Stangg]}
    B: {battlefield: [Island], hand: [Unsummon]}
  script: [{by: A, cast: Stangg}, {until: upkeep}, {by: B, cast: Unsummon, targets: [Stangg Twin]}, resolve_all, {expect: {A: {graveyard: [Stangg]}}}]
- name: "Tergrid, God of Fright: a discarded permanent card is yours"
  players:
    A: {battlefield: ["Tergrid, God of Fright"]}
    B: {battlefield: [Putrid Imp], hand: [Hill Giant]}
  script: [{by: B, activate: Putrid Imp, pay: [Hill Giant]}, resolve, {by: A, choose: true}, {expect: {Hill Giant: {zone: battlefield, controller: A}}}]
- name: "Furious Forebear: it waits in the graveyard, and does not see its own death"
  players:
    A: {battlefield: [Furious Forebear, Grizzly Bears, 2 Plains], hand: []}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [Furious Forebear]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {hand: [Furious Forebear]}}
- name: "Botanical Brawler: only a permanent's first counters each turn count"
  players:
    A: {battlefield: [{card: Botanical Brawler, counters: {+1/+1: 2}}, {card: Walking Ballista, counters: {+1/+1: 1}}, 8 Forest]}
  script:
    - &grow {by: A, activate: Walking Ballista, ability: 1}
    - resolve
    - *grow
    - resolve_all
    - expect: {Botanical Brawler: {power: 3}}
- name: "Kozilek, Butcher of Truth: a token copy that dies shuffles its owner's graveyard away"
  rules: ["111.7"]
  players:
    A: {battlefield: [{card: "Kozilek, Butcher of Truth", as: first}, 3 Island], hand: [Quasiduplicate], graveyard: [Shock]}
  script:
    - {by: A, cast: Quasiduplicate, targets: [first]}
    - resolve
    - {by: A, choose: first}
    - resolve_all
    - expect: {first: {zone: battlefield}, A: {graveyard: [], library_size: 22}}
- name: "Giott, King of the Dwarves: an Equipment that is a Dwarf triggers him twice"
  players:
    A: {battlefield: ["Giott, King of the Dwarves", Maskwood Nexus, 2 Mountain], hand: [Lizard Blades]}
  script: [{by: A, cast: Lizard Blades}, resolve, {expect: {stack: 2}}]
- name: "Teapot Slinger: it sees the mana spent on the spell that it is sacrificed for"
  rules: ["700.14"]
  players:
    A: {battlefield: [Teapot Slinger, 4 Mountain], hand: [Mind Stone, Fling]}
  script:
    - {by: A, cast: Mind Stone}
    - resolve
    - expect: {B: {life: 20}}
    - {by: A, cast: Fling, targets: [B], pay: [Teapot Slinger]}
    - resolve_all
    - expect: {B: {life: 15}}
- name: "Sacred Ground: a land sacrificed for mana to pay for an opponent's spell stays dead"
  players:
    A: {battlefield: [Sacred Ground, Mountain, Crystal Vein], hand: [Shock]}
    B: {battlefield: [2 Island], hand: [Quench]}
  script:
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - {by: B, cast: Quench, targets: [Shock]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {B: {life: 18}, Crystal Vein: {zone: graveyard}}
- name: "Argentum Masticore: a multicoloured spell cannot target it, and a red one can"
  players:
    A: {battlefield: [Argentum Masticore]}
    B: {battlefield: [Mountain, Plains], hand: [Lightning Helix, Shock]}
  script:
    - illegal: {by: B, cast: Lightning Helix, targets: [Argentum Masticore]}
    - {by: B, cast: Shock, targets: [Argentum Masticore]}
    - resolve
    - expect: {Argentum Masticore: {damage: 2}}
