- name: "Master Thief: the artifact goes back for good when he changes sides"
  rules: ["611.2b"]
  players:
    A: {hand: [Master Thief], battlefield: [4 Island]}
    B: {hand: [Act of Treason], battlefield: [Sol Ring, 3 Mountain]}
  script:
    - {by: A, cast: Master Thief}
    - resolve_all
    - expect: {Sol Ring: {controller: A}}
    - {until: main1, active: B}
    - {by: B, cast: Act of Treason, targets: [Master Thief]}
    - {until: main1, active: A}
    - expect: {Master Thief: {controller: A}, Sol Ring: {controller: B}}
- name: "Sower of Temptation: if it is gone first, nothing is taken"
  players:
    A: {hand: [Sower of Temptation], battlefield: [4 Island]}
    B: {hand: [Shock], battlefield: [Hill Giant, Mountain]}
  script:
    - {by: A, cast: Sower of Temptation}
    - resolve
    - {by: A, choose: Hill Giant}
    - {by: B, cast: Shock, targets: [Sower of Temptation]}
    - resolve_all
    - expect: {Hill Giant: {controller: B}}
- name: "Suncleanser: a creature loses its counters, and gets none while it stays"
  players:
    A: {hand: [Suncleanser, Unsummon], battlefield: [2 Plains, Island]}
    B: {hand: [2 Burst of Strength], battlefield: [{card: Wind Drake, counters: {+1/+1: 2}}, 2 Forest]}
  script:
    - {by: A, cast: Suncleanser}
    - resolve
    - {by: A, choose: 1}
    - {by: A, choose: Wind Drake}
    - resolve
    - {by: B, cast: Burst of Strength, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {power: 2}}
    - {by: B, cast: Burst of Strength, targets: [Wind Drake]}
    - {by: A, cast: Unsummon, targets: [Suncleanser]}
    - resolve_all
    - expect: {Wind Drake: {power: 3}}
- name: "Suncleanser: an opponent loses their energy, and gets no more"
  players:
    A: {hand: [Suncleanser], battlefield: [2 Plains]}
    B: {counters: {energy: 3}, hand: [Glimmer of Genius], battlefield: [4 Island]}
  script:
    - {by: A, cast: Suncleanser}
    - resolve
    - {by: A, choose: 2}
    - resolve
    - {by: B, cast: Glimmer of Genius}
    - resolve
    - {by: B, choose: []}
    - expect: {B: {counters: {}, hand_size: 2}}
- name: "Xenic Poltergeist: it lasts through your untap step, and no longer"
  players: {A: {battlefield: [Xenic Poltergeist, Sol Ring]}}
  script:
    - {by: A, activate: Xenic Poltergeist, targets: [Sol Ring]}
    - {until: end, active: B}
    - expect: {Sol Ring: {types: [Artifact, Creature], power: 1}}
    - {until: upkeep}
    - expect: {Sol Ring: {types: [Artifact]}}
- name: "Wishclaw Talisman: a card for you, and the Talisman for your opponent"
  players: {A: {hand: [Wishclaw Talisman], battlefield: [3 Swamp], library: [Shock]}}
  script:
    - {by: A, cast: Wishclaw Talisman}
    - resolve
    - {by: A, activate: Wishclaw Talisman}
    - resolve
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Shock]}, Wishclaw Talisman: {controller: B, counters: {wish: 2}}}
- name: "Homeward Path: every creature goes home"
  players: {A: {battlefield: [Homeward Path, {card: Wind Drake, owner: B}]}, B: {battlefield: [{card: Hill Giant, owner: A}, {card: Sol Ring, owner: A}]}}
  script:
    - {by: A, activate: Homeward Path}
    - resolve
    - expect: {Wind Drake: {controller: B}, Hill Giant: {controller: A}, Sol Ring: {controller: B}}
- name: "Sky Swallower: the opponent takes all your other permanents"
  players: {A: {hand: [Sky Swallower], battlefield: [5 Island]}}
  script: [{by: A, cast: Sky Swallower}, resolve_all, {expect: {B: {count: {Island: 5}}, Sky Swallower: {controller: A}}}]
- name: "Ashiok, Dream Render: an opponent's own search finds nothing, and their graveyard is exiled"
  players:
    A: {battlefield: [{card: "Ashiok, Dream Render", as: ashiok}]}
    B: {battlefield: [Evolving Wilds], library: [Forest]}
  script:
    - {by: B, activate: Evolving Wilds}
    - resolve
    - expect: {B: {battlefield: [], library_size: 21}}
    - {by: A, activate: ashiok, targets: [A]}
    - resolve
    - expect: {A: {graveyard_size: 4}, B: {exile: [Evolving Wilds]}}
- name: "Ashiok, Dream Render: your own spell can still have them search"
  players:
    A: {hand: [Path to Exile], battlefield: ["Ashiok, Dream Render", Plains]}
    B: {battlefield: [Wind Drake], library: [Forest]}
  script:
    - {by: A, cast: Path to Exile, targets: [Wind Drake]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - expect: {Forest: {zone: battlefield}}
- name: "Shadow of Doubt: a fetch in progress finds nothing"
  players:
    A: {battlefield: [Evolving Wilds], library: [Forest]}
    B: {hand: [Shadow of Doubt], battlefield: [2 Island]}
  script:
    - {by: A, activate: Evolving Wilds}
    - {by: B, cast: Shadow of Doubt}
    - resolve_all
    - expect: {A: {battlefield: []}, B: {hand_size: 1}}
- name: "Sea Gate Restoration // Sea Gate, Reborn: eleven cards are kept"
  players: {A: {hand: [Sea Gate Restoration, 5 Shock], battlefield: [7 Island]}}
  script: [{by: A, cast: Sea Gate Restoration}, {until: upkeep}, {expect: {A: {hand_size: 11}, active: B}}]
- name: "Sea Gate Restoration // Sea Gate, Reborn: untapped for 3 life"
  players: {A: {hand: [Sea Gate Restoration]}}
  script:
    - {by: A, play: "Sea Gate, Reborn"}
    - {by: A, choose: true}
    - {by: A, activate: Sea Gate Restoration, ability: mana, makes: U}
    - expect: {A: {life: 17}}
- name: "Winter Orb: one land untaps, and every creature"
  start: {active: B, step: end}
  players: {A: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Wind Drake, tapped: true}]}, B: {battlefield: [Winter Orb]}}
  script:
    - {until: upkeep}
    - illegal: {by: A, choose: [Forest, Island]}
    - {by: A, choose: [Island]}
    - expect: {Forest: {tapped: true}, Island: {tapped: false}, Wind Drake: {tapped: false}}
- name: "Bontu's Last Reckoning: the lands rest for one untap step"
  players: {A: {hand: [Bontu's Last Reckoning], battlefield: [3 Swamp]}, B: {battlefield: [Wind Drake]}}
  script:
    - {by: A, cast: Bontu's Last Reckoning}
    - {until: upkeep, active: A}
    - expect: {Swamp: {tapped: true}, Wind Drake: {zone: graveyard}}
    - {until: upkeep, active: A}
    - expect: {Swamp: {tapped: false}}
- name: "Sleep: they miss that player's next untap step only"
  players: {A: {hand: [Sleep], battlefield: [4 Island]}, B: {battlefield: [Wind Drake]}}
  script:
    - {by: A, cast: Sleep, targets: [B]}
    - {until: upkeep, active: B}
    - expect: {Wind Drake: {tapped: true}}
    - {until: upkeep, active: B}
    - expect: {Wind Drake: {tapped: false}}
- name: "Grimgrin, Corpse-Born: it enters tapped and stays so"
  players: {A: {hand: [{card: "Grimgrin, Corpse-Born", as: it}], battlefield: [4 Island, Swamp]}}
  script: [{by: A, cast: it}, {until: upkeep, active: A}, {expect: {it: {tapped: true}}}]
- name: "Sandbar Crocodile: it is away for every other turn of yours"
  start: {active: B, step: end}
  players: {A: {battlefield: [Sandbar Crocodile]}}
  script:
    - {until: upkeep}
    - expect: {Sandbar Crocodile: {phased_out: true}}
    - {until: upkeep, active: A}
    - expect: {Sandbar Crocodile: {phased_out: false}}
- name: "Slip Out the Back: a counter, and out of harm's way"
  players: {A: {hand: [Slip Out the Back], battlefield: [Island, Wind Drake]}}
  script:
    - {by: A, cast: Slip Out the Back, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {phased_out: true}}
    - {until: upkeep, active: A}
    - expect: {Wind Drake: {phased_out: false, power: 3}}
- name: "Mirror Gallery: two legends stay"
  players: {A: {hand: [Tifa Lockhart], battlefield: [Mirror Gallery, Tifa Lockhart, 2 Forest]}}
  script: [{by: A, cast: Tifa Lockhart}, resolve, {expect: {A: {count: {Tifa Lockhart: 2}}}}]
- name: "Lavinia of the Tenth: only the cheap permanents that were there are detained"
  players:
    A: {hand: [Lavinia of the Tenth], battlefield: [4 Plains, Island]}
    B: {hand: [Raging Goblin, Shock], battlefield: [Wind Drake, Colossal Dreadmaw, 2 Mountain]}
  script:
    - {by: A, cast: Lavinia of the Tenth}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Shock, targets: [Lavinia of the Tenth]}
    - {by: B, cast: Raging Goblin}
    - resolve
    - illegal: {by: B, attack: [Wind Drake]}
    - {by: B, attack: [Raging Goblin, Colossal Dreadmaw]}
- name: "Dauntless Bodyguard: it saves the creature chosen as it entered"
  players: {A: {hand: [Dauntless Bodyguard], battlefield: [Plains, Wind Drake, Hill Giant]}}
  script:
    - {by: A, cast: Dauntless Bodyguard}
    - resolve
    - {by: A, choose: Hill Giant}
    - {by: A, activate: Dauntless Bodyguard}
    - resolve
    - expect: {Hill Giant: {has: [indestructible]}, Wind Drake: {lacks: [indestructible]}}
- name: "Defend the Rider: a guard, or a Pilot that crews for three"
  players: {A: {hand: [2 Defend the Rider], battlefield: [2 Forest, Cultivator's Caravan]}}
  script:
    - {by: A, cast: Defend the Rider, modes: [1], targets: [Cultivator's Caravan]}
    - {by: A, cast: Defend the Rider, modes: [2]}
    - resolve_all
    - {by: A, activate: Cultivator's Caravan, ability: crew, pay: [Pilot]}
    - expect: {Cultivator's Caravan: {has: [hexproof, indestructible]}}
- name: "Frostcliff Siege: Temur strengthens, and Jeskai draws"
  players: {A: {hand: [2 Frostcliff Siege], battlefield: [3 Island, 3 Mountain, {card: Wind Drake, sick: true}]}}
  script:
    - {by: A, cast: Frostcliff Siege}
    - resolve
    - {by: A, choose: Temur}
    - {by: A, cast: Frostcliff Siege}
    - resolve
    - {by: A, choose: Jeskai}
    - {by: A, attack: [Wind Drake]}
    - {until: main2}
    - expect: {B: {life: 17}, A: {hand_size: 1}, Wind Drake: {has: [trample]}}
- name: "Fading Hope: a cheap creature earns a scry"
  players: {A: {hand: [Fading Hope], battlefield: [Island], library: [Shock]}, B: {battlefield: [Wind Drake]}}
  script:
    - {by: A, cast: Fading Hope, targets: [Wind Drake]}
    - resolve
    - {by: A, choose: [Shock]}
    - expect: {B: {hand: [Wind Drake]}, A: {library_bottom: [Shock]}}
- name: "The Vision: each mode once a turn"
  players: {A: {hand: [3 Shock], battlefield: [The Vision, 3 Mountain]}}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: 1}
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: A, choose: 1}
    - {by: A, choose: 2}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {The Vision: {has: [double strike, indestructible, flying, vigilance]}, A: {hand_size: 1}}
- name: "Valgavoth's Lair: tapped, with hexproof and a chosen colour"
  players: {A: {hand: [Valgavoth's Lair, Shock]}}
  script:
    - {by: A, play: Valgavoth's Lair}
    - {by: A, choose: red}
    - expect: {Valgavoth's Lair: {tapped: true, has: [hexproof]}}
    - {until: upkeep, active: A}
    - {by: A, cast: Shock, targets: [B]}
- name: "Dawn-Blessed Pennant: life for the chosen type, and a card of it back"
  players: {A: {hand: [Dawn-Blessed Pennant, Llanowar Elves], battlefield: [4 Forest], graveyard: [Gladecover Scout, Wind Drake]}}
  script:
    - {by: A, cast: Dawn-Blessed Pennant}
    - resolve
    - {by: A, choose: Elf}
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - illegal: {by: A, activate: Dawn-Blessed Pennant, targets: [Wind Drake]}
    - {by: A, activate: Dawn-Blessed Pennant, targets: [Gladecover Scout]}
    - resolve
    - expect: {A: {life: 21, hand: [Gladecover Scout]}}
- name: "Fateful Absence: the creature's controller gets the Clue"
  players: {A: {hand: [Fateful Absence], battlefield: [2 Plains]}, B: {battlefield: [Wind Drake]}}
  script: [{by: A, cast: Fateful Absence, targets: [Wind Drake]}, resolve, {expect: {B: {battlefield: [Clue]}}}]
- name: "Ingenious Smith: it finds an artifact, and grows once a turn"
  players: {A: {hand: [Ingenious Smith, Ornithopter], battlefield: [2 Plains], library: [Shock, Ornithopter]}}
  script:
    - {by: A, cast: Ingenious Smith}
    - resolve_all
    - {by: A, choose: Ornithopter}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - expect: {Ingenious Smith: {power: 2}, A: {library_top: [Wastes]}}
- name: "Wavesifter: evoked for two Clues"
  players: {A: {hand: [Wavesifter], battlefield: [Forest, Island]}}
  script:
    - {by: A, cast: Wavesifter, with: [evoke]}
    - resolve
    - expect: {Wavesifter: {has: [flying]}}
    - resolve_all
    - expect: {A: {count: {Clue: 2}, graveyard: [Wavesifter]}}
- name: "Sigarda, Host of Herons: an opponent's edict takes nothing, but your own does"
  players:
    A: {hand: [Diabolic Edict], battlefield: [2 Swamp, {card: "Sigarda, Host of Herons", as: it}]}
    B: {hand: [Diabolic Edict], battlefield: [2 Swamp]}
  script:
    - {by: B, cast: Diabolic Edict, targets: [A]}
    - resolve
    - expect: {it: {zone: battlefield, has: [flying, hexproof]}}
    - {by: A, cast: Diabolic Edict, targets: [A]}
    - resolve
    - expect: {it: {zone: graveyard}}
- name: "Tajuru Preserver: annihilator takes nothing"
  players: {A: {battlefield: [Ulamog's Crusher]}, B: {battlefield: [Tajuru Preserver, Forest]}}
  script: [{by: A, attack: [Ulamog's Crusher]}, resolve, {expect: {B: {graveyard: []}}}]
