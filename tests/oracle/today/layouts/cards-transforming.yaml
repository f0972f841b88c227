- name: "Ajani, Nacatl Pariah // Ajani, Nacatl Avenger: returns transformed when his Cat dies"
  players:
    A: {hand: ["Ajani, Nacatl Pariah", Shock], battlefield: [2 Plains, Mountain, Savannah Lions]}
  script:
    - {by: A, cast: "Ajani, Nacatl Pariah"}
    - resolve_all
    - {by: A, cast: Shock, targets: [Warrior]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: "Ajani, Nacatl Pariah", ability: 1}
    - resolve
    - expect: {"Ajani, Nacatl Pariah": {counters: {loyalty: 5}}, Savannah Lions: {power: 3}}
- name: "Ajani, Nacatl Pariah // Ajani, Nacatl Avenger: with another red permanent, his Cat comes with damage"
  players:
    A: {battlefield: [{card: "Ajani, Nacatl Pariah", transformed: true}, Hill Giant]}
  script:
    - {by: A, activate: "Ajani, Nacatl Pariah", ability: 2}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {B: {life: 18}}
- name: "Ajani, Nacatl Pariah // Ajani, Nacatl Avenger: an opponent keeps one of each type, and their lands"
  players:
    A: {battlefield: [{card: "Ajani, Nacatl Pariah", transformed: true, counters: {loyalty: 5}}]}
    B: {battlefield: [Hill Giant, Grizzly Bears, Bonesplitter, Glorious Anthem, Liliana of the Veil, 2 Forest]}
  script:
    - {by: A, activate: "Ajani, Nacatl Pariah", ability: 3}
    - resolve
    - {by: B, choose: Hill Giant}
    - expect: {B: {graveyard: [Grizzly Bears]}}
- name: "Tamiyo, Inquisitive Student // Tamiyo, Seasoned Scholar: investigates, returns on a third draw, and shrinks attackers"
  players:
    A: {hand: [Divination], battlefield: ["Tamiyo, Inquisitive Student", 5 Island]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: ["Tamiyo, Inquisitive Student"]}
    - illegal: {by: B, block: {Hill Giant: "Tamiyo, Inquisitive Student"}}
    - {until: main2}
    - {by: A, activate: Clue}
    - resolve
    - {by: A, cast: Divination}
    - resolve_all
    - {by: A, activate: "Tamiyo, Inquisitive Student", ability: 1}
    - resolve
    - {by: B, attack: {Hill Giant: A}}
    - {until: main2}
    - expect: {A: {life: 18}, "Tamiyo, Inquisitive Student": {counters: {loyalty: 4}}}
- name: "Tamiyo, Inquisitive Student // Tamiyo, Seasoned Scholar: returns a green spell with a mana"
  players:
    A: {battlefield: [{card: "Tamiyo, Inquisitive Student", transformed: true, counters: {loyalty: 4}}], graveyard: [Giant Growth]}
  script:
    - {by: A, activate: "Tamiyo, Inquisitive Student", ability: 2, targets: [Giant Growth]}
    - resolve
    - {by: A, choose: green}
    - expect: {A: {hand: [Giant Growth], mana: 1}}
- name: "Tamiyo, Inquisitive Student // Tamiyo, Seasoned Scholar: draws half the library, and keeps it"
  players:
    A: {battlefield: [{card: "Tamiyo, Inquisitive Student", transformed: true, counters: {loyalty: 7}}], library: [Shock]}
  script:
    - {by: A, activate: "Tamiyo, Inquisitive Student", ability: 3}
    - {until: upkeep}
    - expect: {A: {hand_size: 11}}
- name: "Jace, Vryn's Prodigy // Jace, Telepath Unbound: loots, returns with five cards in the graveyard, and recasts one"
  players:
    A: {battlefield: ["Jace, Vryn's Prodigy", Mountain], graveyard: [4 Forest], library: [Shock]}
  script:
    - {by: A, activate: "Jace, Vryn's Prodigy"}
    - resolve
    - {by: A, activate: "Jace, Vryn's Prodigy", ability: 2, targets: [Shock]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {A: {exile: [Shock]}, B: {life: 18}}
- name: "Jace, Vryn's Prodigy // Jace, Telepath Unbound: shrinks a creature, and gives an emblem that mills"
  players:
    A: {hand: [Memnite], battlefield: [{card: "Jace, Vryn's Prodigy", transformed: true, counters: {loyalty: 8}}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "Jace, Vryn's Prodigy", ability: 1, targets: [Hill Giant]}
    - {until: main1, active: B}
    - expect: {Hill Giant: {power: 1}}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, Vryn's Prodigy", ability: 3}
    - resolve
    - {by: A, cast: Memnite}
    - resolve_all
    - expect: {B: {graveyard_size: 5}}
- name: "Thing in the Ice // Awoken Horror: enters with four counters"
  players:
    A: {hand: [Thing in the Ice], battlefield: [2 Island]}
  script:
    - {by: A, cast: Thing in the Ice}
    - resolve
    - expect: {Thing in the Ice: {counters: {ice: 4}, has: [defender]}}
- name: "Thing in the Ice // Awoken Horror: transforms with its last counter, and returns the rest"
  players:
    A: {hand: [Shock], battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Thing in the Ice: {power: 7, zone: battlefield}, B: {hand: [Hill Giant]}}
- name: "Ashling, Rekindled // Ashling, Rimebound: rummages, and transforms for two mana that large spells can use"
  players:
    A: {hand: ["Ashling, Rekindled", Forest, Hill Giant], battlefield: [2 Mountain, Island], library: [Plains]}
  script:
    - {by: A, cast: "Ashling, Rekindled"}
    - resolve_all
    - {by: A, choose: Forest}
    - expect: {A: {hand: [Hill Giant, Plains]}}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Hill Giant}
    - expect: {stack: 1, "Ashling, Rekindled": {name: "Ashling, Rimebound"}}
- name: "Ashling, Rekindled // Ashling, Rimebound: transforms back, and rummages again"
  start: {step: draw}
  players:
    A: {hand: [Forest], battlefield: [{card: "Ashling, Rekindled", transformed: true}, Mountain], library: [Plains]}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: red}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand: [Plains], mana: 2}}
- name: "Sephiroth, Fabled SOLDIER // Sephiroth, One-Winged Angel: the fourth death transforms him, with an emblem"
  rules: ["712.20"]
  players:
    A: {hand: [Pyroclasm], battlefield: ["Sephiroth, Fabled SOLDIER", 2 Mountain, 4 Memnite, Hill Giant]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve_all
    - expect: {A: {life: 24}, B: {life: 16}, "Sephiroth, Fabled SOLDIER": {power: 5, has: [flying]}}
    - {by: A, attack: ["Sephiroth, Fabled SOLDIER"]}
    - resolve
    - {by: A, choose: [Hill Giant]}
    - resolve_all
    - expect: {A: {life: 25, hand_size: 1}, B: {life: 15}}
- name: "Sephiroth, Fabled SOLDIER // Sephiroth, One-Winged Angel: trades a creature for a card as he attacks"
  players:
    A: {battlefield: ["Sephiroth, Fabled SOLDIER", Memnite]}
  script:
    - {by: A, attack: ["Sephiroth, Fabled SOLDIER"]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand_size: 1, graveyard: [Memnite]}}
- name: "Aang, at the Crossroads // Aang, Destined Savior: finds a creature, and two losses transform him once"
  rules: ["701.27f"]
  players:
    A: {hand: ["Aang, at the Crossroads", Pyroclasm], battlefield: [3 Forest, Plains, Island, 2 Mountain, Memnite], library: [Shock, Grizzly Bears]}
  script:
    - {by: A, cast: "Aang, at the Crossroads", mana: [3 Forest, Plains, Island]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - expect: {A: {library_top: [Wastes]}, "Aang, at the Crossroads": {has: [flying]}}
    - {by: A, cast: Pyroclasm}
    - {until: main1, active: B}
    - expect: {Grizzly Bears: {zone: graveyard}, "Aang, at the Crossroads": {power: 4, has: [flying]}}
    - {until: begin_combat, active: A}
    - {by: A, choose: Island}
    - resolve
    - expect: {Island: {power: 2, has: [vigilance, haste]}}
- name: "Aang, at the Crossroads // Aang, Destined Savior: the land is 0/0 before its counters, and comes back when it dies"
  players:
    A: {hand: [Shock], battlefield: [{card: "Aang, at the Crossroads", transformed: true}, Dryad Arbor, Mountain]}
  script:
    - {until: begin_combat}
    - {by: A, choose: Dryad Arbor}
    - resolve
    - {by: A, cast: Shock, targets: [Dryad Arbor]}
    - resolve_all
    - expect: {Dryad Arbor: {zone: battlefield, tapped: true, counters: {}}}
- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: a discarded land makes a Bat, and an empty hand a card"
  players:
    A: {battlefield: ["Aclazotz, Deepest Betrayal"]}
    B: {hand: [Forest]}
    C: {}
  format: free-for-all
  script:
    - {by: A, attack: ["Aclazotz, Deepest Betrayal"]}
    - {until: main2}
    - expect: {A: {life: 24, hand_size: 1}, B: {hand: []}, Bat: {has: [flying]}, "Aclazotz, Deepest Betrayal": {has: [flying]}}
- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: dies into a land, which transforms back"
  players:
    A: {hand: [Murder], battlefield: ["Aclazotz, Deepest Betrayal", 3 Swamp]}
  script:
    - {by: A, cast: Murder, targets: ["Aclazotz, Deepest Betrayal"]}
    - resolve_all
    - expect: {"Aclazotz, Deepest Betrayal": {types: [Land], tapped: true}}
    - {until: main1, active: A}
    - {by: A, activate: "Aclazotz, Deepest Betrayal"}
    - resolve
    - expect: {"Aclazotz, Deepest Betrayal": {types: [Creature]}}
- name: "Aclazotz, Deepest Betrayal // Temple of the Dead: the land makes black mana"
  players:
    A: {battlefield: [{card: "Aclazotz, Deepest Betrayal", transformed: true}]}
  script:
    - {by: A, activate: "Aclazotz, Deepest Betrayal", ability: mana, makes: B}
    - expect: {A: {mana: 1}}
- name: "Legion's Landing // Adanto, the First Fort: three attackers make it a land that makes Vampires"
  players:
    A: {hand: ["Legion's Landing"], battlefield: [4 Plains, 3 Memnite]}
  script:
    - {by: A, cast: "Legion's Landing"}
    - resolve_all
    - {by: A, attack: [3 Memnite]}
    - resolve_all
    - {by: A, activate: "Legion's Landing"}
    - resolve
    - expect: {A: {count: {Vampire: 2}}, Vampire: {has: [lifelink]}}
    - {until: main1, active: A}
    - {by: A, activate: "Legion's Landing", ability: mana, makes: W}
    - expect: {A: {mana: 1}}
- name: "Sorin of House Markov // Sorin, Ravenous Neonate: three life returns him, to deal that much"
  players:
    A: {hand: [Memnite], battlefield: [Sorin of House Markov, 2 Swamp, Vampire Nighthawk]}
  script:
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, attack: [Sorin of House Markov, Vampire Nighthawk]}
    - {until: main2}
    - resolve
    - {by: A, activate: Sorin of House Markov, ability: 2, targets: [B]}
    - resolve
    - expect: {A: {life: 24}, B: {life: 12}}
- name: "Sorin of House Markov // Sorin, Ravenous Neonate: extorts, makes a Food, and takes a creature"
  players:
    A: {hand: [Memnite], battlefield: [{card: Sorin of House Markov, transformed: true, counters: {loyalty: 5}}, 3 Swamp, Savannah Lions]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Sorin of House Markov, ability: 1}
    - resolve
    - {by: A, activate: Food}
    - resolve
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, choose: true}
    - {until: main1, active: A}
    - {by: A, activate: Sorin of House Markov, ability: 3, targets: [Hill Giant]}
    - resolve
    - expect: {A: {life: 24}, B: {life: 19}, Hill Giant: {controller: A, subtypes: [Giant, Vampire], has: [lifelink]}}
- name: The counters that were counted are removed, and no others
  players:
    A: {battlefield: [{card: Treasure Map, counters: {landmark: 2, charge: 1}}, Forest]}
  script:
    - {by: A, activate: Treasure Map}
    - resolve
    - {by: A, choose: []}
    - expect: {A: {count: {Treasure: 3}}, Treasure Map: {types: [Land], counters: {landmark: 0, charge: 1}}}
- name: "Erayo, Soratami Ascendant // Erayo's Essence: flips on a fourth spell, and then counters first spells"
  rules: ["710.1c"]
  players:
    A: {hand: [4 Memnite], battlefield: ["Erayo, Soratami Ascendant"]}
    B: {hand: [2 Ornithopter]}
  script:
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Memnite}
    - resolve
    - expect: {"Erayo, Soratami Ascendant": {has: [flying]}}
    - {by: A, cast: Memnite}
    - {until: main1, active: B}
    - {by: B, cast: Ornithopter}
    - resolve_all
    - {by: B, cast: Ornithopter}
    - resolve_all
    - expect: {B: {graveyard: [Ornithopter], battlefield: [Ornithopter]}, "Erayo, Soratami Ascendant": {types: [Enchantment], colors: [U]}}
- name: A flipped card keeps its colour
  players:
    A: {hand: [Plains], battlefield: [Budoka Gardener, 9 Forest]}
  script:
    - {by: A, activate: Budoka Gardener}
    - resolve
    - {by: A, choose: Plains}
    - expect: {Budoka Gardener: {flipped: true, power: 3, colors: [G], name: "Dokai, Weaver of Life"}}
- name: "Hanweir Battlements: melds with the Garrison, and both cards leave together"
  rules: ["701.42a", "712.21"]
  players:
    A: {battlefield: [Hanweir Battlements, Hanweir Garrison, 5 Mountain]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: A, activate: Hanweir Battlements, ability: 2}
    - resolve
    - {by: A, attack: [Hanweir Battlements]}
    - {until: main2}
    - expect: {B: {life: 7}, A: {exile: []}}
    - {by: B, cast: Murder, targets: [Hanweir Battlements]}
    - resolve
    - expect: {A: {graveyard: [Hanweir Battlements, Hanweir Garrison]}}
- name: "Hanweir Battlements: without the Garrison nothing is exiled, and it can give haste or mana"
  players:
    A: {battlefield: [{card: Hanweir Battlements, as: one}, {card: Hanweir Battlements, as: two}, {card: Hanweir Battlements, as: three}, Memnite, 6 Mountain]}
  script:
    - {by: A, activate: one, ability: 2, mana: [5 Mountain]}
    - {by: A, activate: two, ability: 1, targets: [Memnite]}
    - resolve_all
    - {by: A, activate: three, ability: mana, makes: C}
    - expect: {A: {exile: [], mana: 1}, Memnite: {has: [haste]}}
- name: A melded creature has the mana value of both cards
  rules: ["712.8g"]
  players:
    A: {battlefield: [Graf Rats, Midnight Scavengers]}
    B: {hand: [Fatal Push], battlefield: [3 Swamp]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {by: B, cast: Fatal Push, targets: [Graf Rats]}
    - resolve
    - expect: {Graf Rats: {name: Chittering Host, power: 5, colors: []}}
- name: "Phyrexian Dragon Engine: unearthed, it trades the hand for three cards"
  players:
    A: {hand: [Forest], battlefield: [5 Mountain], graveyard: [Phyrexian Dragon Engine]}
  script:
    - {by: A, activate: Phyrexian Dragon Engine, ability: unearth}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {hand_size: 3, graveyard: [Forest]}, Phyrexian Dragon Engine: {has: [double strike, haste]}}
    - {until: upkeep}
    - expect: {Phyrexian Dragon Engine: {zone: exile}}
- name: "The Mightstone and Weakstone: draws two, and its mana is for artifacts"
  players:
    A: {hand: [The Mightstone and Weakstone], battlefield: [5 Forest], library: [Grizzly Bears, Bonesplitter, Forest]}
  script:
    - {by: A, cast: The Mightstone and Weakstone}
    - resolve_all
    - {by: A, cast: Bonesplitter}
    - expect: {A: {hand: [Grizzly Bears]}}
- name: "The Mightstone and Weakstone: or gives -5/-5"
  players:
    A: {hand: [The Mightstone and Weakstone, Grizzly Bears], battlefield: [6 Forest]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: The Mightstone and Weakstone}
    - resolve
    - {by: A, choose: 2}
    - resolve
    - illegal: {by: A, cast: Grizzly Bears}
    - expect: {B: {graveyard: [Hill Giant]}}
- name: The older world goes
  rules: ["704.5k"]
  players:
    A: {hand: [Concordant Crossroads], battlefield: [Forest]}
    B: {battlefield: [Gravity Sphere]}
  script:
    - {by: A, cast: Concordant Crossroads}
    - resolve
    - expect: {B: {graveyard: [Gravity Sphere]}, Concordant Crossroads: {zone: battlefield}}
- name: Worlds that enter together both go
  rules: ["704.5k"]
  players:
    A: {hand: [Replenish], battlefield: [4 Plains], graveyard: [Concordant Crossroads, Gravity Sphere]}
  script:
    - {by: A, cast: Replenish}
    - resolve
    - expect: {A: {graveyard_size: 3}}
- name: A legendary sorcery needs a legendary creature or planeswalker
  rules: ["205.4e"]
  players:
    A: {hand: ["Urza's Ruinous Blast", "Thalia, Guardian of Thraben"], battlefield: [8 Plains, Memnite]}
  script:
    - illegal: {by: A, cast: "Urza's Ruinous Blast"}
    - {by: A, cast: "Thalia, Guardian of Thraben"}
    - resolve
    - {by: A, cast: "Urza's Ruinous Blast"}
    - resolve
    - expect: {A: {exile: [Memnite]}}
- name: A melded permanent that is returned counts as two cards
  rules: ["712.21e"]
  players:
    A: {hand: [Paradoxical Outcome], battlefield: [Graf Rats, Midnight Scavengers, 4 Island]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {by: A, cast: Paradoxical Outcome, targets: [Graf Rats]}
    - resolve
    - expect: {A: {hand_size: 4, library_size: 18}}
- name: "Glasspool Mimic: its back is a land that enters tapped and makes blue mana"
  players:
    A: {hand: [Glasspool Mimic, Opt], battlefield: [Hill Giant]}
  script:
    - {by: A, play: Glasspool Shore}
    - expect: {Glasspool Mimic: {name: Glasspool Shore, tapped: true, types: [Land]}}
    - {until: upkeep}
    - {until: main1}
    - {until: upkeep}
    - {by: A, cast: Opt}
    - expect: {Opt: {zone: stack}, Glasspool Mimic: {tapped: true}}
- name: "Glasspool Mimic: dies with only an opponent's creature to copy"
  players:
    A: {hand: [Glasspool Mimic], battlefield: [3 Island]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Glasspool Mimic}
    - resolve
    - expect: {Glasspool Mimic: {zone: graveyard}}
- name: "Glasspool Mimic: enters as a copy with two more creature types"
  players:
    A: {hand: [Glasspool Mimic], battlefield: [3 Island, Hill Giant]}
  script:
    - {by: A, cast: Glasspool Mimic}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {Glasspool Mimic: {power: 3, subtypes: [Giant, Shapeshifter, Rogue]}}
- name: A card that is cast converted is a creature only during its controller's turn
  rules: ["702.161a", "702.162a"]
  players:
    A: {hand: ["Ultra Magnus, Tactician"], battlefield: [3 Plains, Mountain, Forest]}
  script:
    - {by: A, cast: "Ultra Magnus, Tactician", with: [more than meets the eye]}
    - resolve
    - expect: {"Ultra Magnus, Tactician": {types: [Artifact, Creature], subtypes: [Vehicle]}}
    - {until: upkeep}
    - expect: {"Ultra Magnus, Tactician": {types: [Artifact]}}
- name: The paragraphs after a station symbol belong to its level
  rules: ["721.2"]
  players:
    A: {battlefield: [{card: Debris Field Crusher, counters: {charge: 7}}, Memnite, 2 Mountain]}
  script:
    - illegal: {by: A, activate: Debris Field Crusher, ability: 2}
    - {by: A, activate: Debris Field Crusher, ability: station, pay: [Memnite]}
    - resolve
    - {by: A, activate: Debris Field Crusher, ability: 2}
    - resolve
    - expect: {Debris Field Crusher: {power: 3, has: [flying]}}
- name: A card that is not put onto the battlefield goes to the hand, and one that is stays there
  players:
    A: {hand: [2 Risen Reef], battlefield: [4 Forest, 2 Island], library: [Shock, Plains]}
  script:
    - {by: A, cast: Risen Reef, mana: [2 Forest, Island]}
    - resolve_all
    - {by: A, cast: Risen Reef}
    - resolve
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand: [Shock]}, Plains: {tapped: true}}
- name: "Kytheon, Hero of Akros // Gideon, Battle-Forged: survives an attack with two others, and returns to lure an attacker"
  players:
    A: {battlefield: ["Kytheon, Hero of Akros", 2 Memnite, 3 Plains]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: ["Kytheon, Hero of Akros", 2 Memnite]}
    - {by: B, block: {Hill Giant: "Kytheon, Hero of Akros"}}
    - {by: A, activate: "Kytheon, Hero of Akros"}
    - {until: main2}
    - {by: A, activate: "Kytheon, Hero of Akros", ability: 1, targets: [Hill Giant]}
    - resolve
    - illegal: {by: B, attack: {Hill Giant: A}}
    - {by: B, attack: {Hill Giant: "Kytheon, Hero of Akros"}}
    - {until: main2}
    - expect: {"Kytheon, Hero of Akros": {counters: {loyalty: 2}}}
- name: "Kytheon, Hero of Akros // Gideon, Battle-Forged: untaps a creature and makes it indestructible"
  players:
    A: {battlefield: [{card: "Kytheon, Hero of Akros", transformed: true}, {card: Memnite, tapped: true}]}
  script:
    - {by: A, activate: "Kytheon, Hero of Akros", ability: 2, targets: [Memnite]}
    - {until: main1, active: B}
    - expect: {Memnite: {tapped: false, has: [indestructible]}}
- name: "Kytheon, Hero of Akros // Gideon, Battle-Forged: becomes a creature that takes no damage"
  players:
    A: {hand: [Shock], battlefield: [{card: "Kytheon, Hero of Akros", transformed: true}, Mountain]}
  script:
    - {by: A, activate: "Kytheon, Hero of Akros", ability: 3}
    - resolve
    - {by: A, cast: Shock, targets: ["Kytheon, Hero of Akros"]}
    - resolve
    - expect: {"Kytheon, Hero of Akros": {power: 4, colors: [W], has: [indestructible], counters: {loyalty: 3}, damage: 0}}
- name: "Night Nurse, Healer of Heroes: returns a permanent card that reached the graveyard this turn"
  start: {step: end}
  players:
    A: {hand: ["Night Nurse, Healer of Heroes", Shock], battlefield: [2 Plains, Mountain, Memnite], graveyard: [Forest]}
  script:
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [Memnite]}
    - resolve
    - {by: A, cast: "Night Nurse, Healer of Heroes"}
    - resolve_all
    - expect: {A: {hand: [Memnite]}, "Night Nurse, Healer of Heroes": {has: [lifelink]}}
- name: "Grub, Storied Matriarch // Grub, Notorious Auntie: returns a Goblin, transforms, and copies what she blights"
  players:
    A: {hand: ["Grub, Storied Matriarch"], battlefield: [3 Swamp, Mountain, Hill Giant], graveyard: [Raging Goblin]}
  script:
    - {by: A, cast: "Grub, Storied Matriarch"}
    - resolve
    - {by: A, choose: Raging Goblin}
    - resolve
    - expect: {A: {hand: [Raging Goblin]}, "Grub, Storied Matriarch": {has: [menace]}}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, attack: ["Grub, Storied Matriarch"]}
    - resolve
    - {by: A, choose: Hill Giant}
    - {until: upkeep}
    - expect: {B: {life: 15}, A: {count: {Hill Giant: 1}}, Hill Giant: {power: 2}, "Grub, Storied Matriarch": {has: [menace]}}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - expect: {"Grub, Storied Matriarch": {name: "Grub, Storied Matriarch"}}
- name: "Cloak and Dagger, Entwined: exiles a card from the hand until they leave"
  players:
    A: {hand: ["Cloak and Dagger, Entwined", Shock], battlefield: [2 Plains, Swamp, Mountain]}
    B: {hand: [Forest, Murder], battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Cloak and Dagger, Entwined", mana: [2 Plains, Swamp]}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - illegal: {by: A, choose: Forest}
    - {by: A, choose: Murder}
    - expect: {B: {exile: [Murder]}, "Cloak and Dagger, Entwined": {has: [deathtouch, lifelink]}}
    - {by: A, cast: Shock, targets: ["Cloak and Dagger, Entwined"]}
    - resolve
    - expect: {B: {hand: [Forest, Murder]}}
- name: "Cloak and Dagger, Entwined: or exiles the creature"
  players:
    A: {hand: ["Cloak and Dagger, Entwined"], battlefield: [2 Plains, Swamp]}
    B: {hand: [Murder], battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Cloak and Dagger, Entwined"}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {B: {exile: [Hill Giant]}}
