- name: "Citadel Gate: enters tapped, then makes white or the chosen colour only"
  players:
    A: {battlefield: [Grizzly Bears], hand: [Citadel Gate, Shock, Giant Growth, Holy Strength]}
  script:
    - {by: A, play: Citadel Gate}
    - {illegal: {by: A, choose: white}}
    - {by: A, choose: red}
    - {expect: {stack: 0, Citadel Gate: {tapped: true}}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Giant Growth, targets: [Grizzly Bears]}}
    - {by: A, cast: Shock, targets: [B]}
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Holy Strength, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {life: 18}, Grizzly Bears: {power: 3}}}

- name: "Citadel Gate: played again, it forgets the old colour"
  players:
    A: {battlefield: [2 Island], hand: [Citadel Gate, Boomerang]}
  script:
    - {by: A, play: Citadel Gate}
    - {by: A, choose: red}
    - {by: A, cast: Boomerang, targets: [Citadel Gate]}
    - {until: upkeep, active: A}
    - {until: main1}
    - {by: A, play: Citadel Gate}
    - {by: A, choose: green}
    - {until: upkeep, active: A}
    - {illegal: {by: A, activate: Citadel Gate, ability: mana, makes: R}}
    - {by: A, activate: Citadel Gate, ability: mana, makes: G}

- name: "Melded Moxite: a discard draws two"
  players:
    A: {battlefield: [2 Mountain], hand: [Melded Moxite, Forest, Island]}
  script:
    - {by: A, cast: Melded Moxite}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Island, 2 Wastes], graveyard: [Forest]}}}

- name: "Melded Moxite: declined, it draws nothing, and later becomes a tapped Robot"
  players:
    A: {battlefield: [5 Mountain], hand: [Melded Moxite, Forest]}
  script:
    - {by: A, cast: Melded Moxite}
    - resolve_all
    - {by: A, choose: false}
    - {by: A, activate: Melded Moxite}
    - {expect: {A: {hand: [Forest], graveyard: [Melded Moxite]}}}
    - resolve
    - {expect: {Robot: {tapped: true, power: 2, toughness: 2, colors: [], types: [Artifact, Creature]}}}

- name: "Melded Moxite: an empty hand draws nothing, and two lands make no Robot"
  players:
    A: {battlefield: [4 Mountain], hand: [Melded Moxite]}
  script:
    - {by: A, cast: Melded Moxite}
    - resolve_all
    - {expect: {stack: 0, A: {hand: []}}}
    - {illegal: {by: A, activate: Melded Moxite}}

- name: "Sneaky Snacker: returns tapped on the third draw, counting the turn's own"
  start: {step: upkeep}
  players:
    A: {battlefield: [3 Island], hand: [Divination], graveyard: [Sneaky Snacker]}
  script:
    - {until: main1}
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {Sneaky Snacker: {tapped: true, has: [flying]}}}

- name: "Sneaky Snacker: neither two draws nor an opponent's three; three on another's turn do"
  players:
    A: {battlefield: [5 Island], hand: [Divination, 2 Ancestral Recall], graveyard: [Sneaky Snacker]}
  script:
    - {by: A, cast: Divination}
    - resolve_all
    - {by: A, cast: Ancestral Recall, targets: [B]}
    - resolve_all
    - {until: upkeep}
    - {expect: {Sneaky Snacker: {zone: graveyard}}}
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Sneaky Snacker: {tapped: true}}}

- name: "Sneaky Snacker: discarded after the third draw, it stays, even on the fourth"
  start: {step: upkeep}
  players:
    A: {battlefield: [Mountain, Island], hand: [Faithless Looting, Sneaky Snacker, Forest, Ancestral Recall]}
  script:
    - {until: main1}
    - {by: A, cast: Faithless Looting}
    - resolve
    - {by: A, choose: [Sneaky Snacker, Forest]}
    - resolve_all
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve_all
    - {expect: {Sneaky Snacker: {zone: graveyard}}}

- name: "Sneaky Snacker: exiled in response, it stays exiled"
  players:
    A: {battlefield: [Island], hand: [Ancestral Recall], graveyard: [Sneaky Snacker]}
    B: {battlefield: [Tormod's Crypt]}
  script:
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve
    - {by: B, activate: Tormod's Crypt, targets: [A]}
    - resolve_all
    - {expect: {Sneaky Snacker: {zone: exile}}}

- name: "Guardian of the Guildpact: one colour can neither target nor damage it, but none or two can"
  players:
    A: {battlefield: [5 Mountain, Swamp, Plains, Rod of Ruin], hand: [Shock, Pyroclasm, Terminate]}
    B: {battlefield: [Guardian of the Guildpact]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [Guardian of the Guildpact]}}
    - {by: A, cast: Pyroclasm}
    - resolve
    - {by: A, activate: Rod of Ruin, targets: [Guardian of the Guildpact]}
    - resolve
    - {expect: {Guardian of the Guildpact: {damage: 1}}}
    - {by: A, cast: Terminate, targets: [Guardian of the Guildpact]}
    - resolve
    - {expect: {Guardian of the Guildpact: {zone: graveyard}}}

- name: "Guardian of the Guildpact: a devoid creature can block it, and a green one cannot"
  players:
    A: {battlefield: [Guardian of the Guildpact]}
    B: {battlefield: [Grizzly Bears, Eldrazi Repurposer]}
  script:
    - {by: A, attack: [Guardian of the Guildpact]}
    - {illegal: {by: B, block: {Grizzly Bears: Guardian of the Guildpact}}}
    - {by: B, block: {Eldrazi Repurposer: Guardian of the Guildpact}}
    - {until: main2}
    - {expect: {Guardian of the Guildpact: {zone: graveyard}}}

- name: "Guardian of the Guildpact: sheds a white Aura, keeps Equipment, and dies to a sweeper"
  players:
    A:
      battlefield: [4 Plains, Guardian of the Guildpact, {card: Holy Strength, attached_to: Guardian of the Guildpact}, {card: Bonesplitter, attached_to: Guardian of the Guildpact}]
      hand: [Wrath of God]
  script:
    - {expect: {Holy Strength: {zone: graveyard}, Guardian of the Guildpact: {power: 4}}}
    - {by: A, cast: Wrath of God}
    - resolve
    - {expect: {Guardian of the Guildpact: {zone: graveyard}}}

- name: "Sagu Wildling: the creature flies and gains 3"
  players:
    A: {battlefield: [5 Forest], hand: [Sagu Wildling]}
  script:
    - {by: A, cast: Sagu Wildling}
    - resolve_all
    - {expect: {A: {life: 23}, Sagu Wildling: {zone: battlefield, has: [flying]}}}

- name: "Sagu Wildling: the Omen finds a basic land and is shuffled in"
  players:
    A: {battlefield: [Forest], hand: [Sagu Wildling], library: [Island, Watery Grave]}
  script:
    - {by: A, cast: Sagu Wildling, with: [Roost Seek]}
    - {expect: {Sagu Wildling: {zone: stack, types: [Sorcery]}}}
    - resolve
    - {illegal: {by: A, choose: Watery Grave}}
    - {by: A, choose: Island}
    - {expect: {A: {life: 20, hand: [Island], graveyard: [], exile: [], library_size: 22}, Sagu Wildling: {zone: library}}}

- name: "Sagu Wildling: the Omen is a sorcery, and countered goes to the graveyard"
  start: {step: upkeep}
  players:
    A: {battlefield: [Forest], hand: [Sagu Wildling]}
    B: {battlefield: [2 Island], hand: [Negate]}
  script:
    - {illegal: {by: A, cast: Sagu Wildling, with: [Roost Seek]}}
    - {until: main1}
    - {by: A, cast: Sagu Wildling, with: [Roost Seek]}
    - {by: B, cast: Negate, targets: [Sagu Wildling]}
    - resolve_all
    - {expect: {Sagu Wildling: {zone: graveyard, types: [Creature]}}}

- name: "Sagu Wildling: the Omen is taxed as a noncreature spell, and passes by Rest in Peace"
  players:
    A: {battlefield: [Forest], hand: [Sagu Wildling, Plains]}
    B: {battlefield: ["Thalia, Guardian of Thraben", Rest in Peace]}
  script:
    - {illegal: {by: A, cast: Sagu Wildling, with: [Roost Seek]}}
    - {by: A, play: Plains}
    - {by: A, cast: Sagu Wildling, with: [Roost Seek]}
    - resolve
    - {by: A, choose: []}
    - {expect: {Sagu Wildling: {zone: library}}}

- name: "Spinewoods Paladin: plotted, it is free on a later turn, as a sorcery"
  players:
    A: {battlefield: [4 Forest], hand: [Spinewoods Paladin]}
  script:
    - {by: A, activate: Spinewoods Paladin, ability: plot}
    - {expect: {stack: 0, Spinewoods Paladin: {zone: exile}}}
    - {illegal: {by: A, cast: Spinewoods Paladin}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Spinewoods Paladin}}
    - {until: main1}
    - {by: A, cast: Spinewoods Paladin}
    - resolve_all
    - {expect: {A: {life: 23}, Forest: {tapped: false}, Spinewoods Paladin: {zone: battlefield, has: [trample]}}}

- name: "Spinewoods Paladin: flash helps neither plotting nor the plotted cast"
  start: {step: upkeep}
  players:
    A: {battlefield: [4 Forest, Vedalken Orrery], hand: [Spinewoods Paladin]}
  script:
    - {illegal: {by: A, activate: Spinewoods Paladin, ability: plot}}
    - {until: main1}
    - {by: A, activate: Spinewoods Paladin, ability: plot}
    - {until: main1, active: B}
    - {illegal: {by: A, cast: Spinewoods Paladin}}

- name: "Spinewoods Paladin: no plot with three lands, and mere exile is not plotted"
  players:
    A: {battlefield: [3 Forest], hand: [{card: Spinewoods Paladin, as: held}], exile: [{card: Spinewoods Paladin, as: gone}]}
  script:
    - {illegal: {by: A, activate: held, ability: plot}}
    - {illegal: {by: A, cast: gone}}

- name: "Pinnacle Kill-Ship: deals 10 as it arrives, though destroyed in response"
  players:
    A: {battlefield: [7 Wastes], hand: [Pinnacle Kill-Ship]}
    B: {battlefield: [2 Mountain, Darksteel Myr], hand: [Shatter]}
  script:
    - {by: A, cast: Pinnacle Kill-Ship}
    - resolve
    - {by: A, choose: Darksteel Myr}
    - {by: B, cast: Shatter, targets: [Pinnacle Kill-Ship]}
    - resolve_all
    - {expect: {Darksteel Myr: {damage: 10}}}

- name: "Pinnacle Kill-Ship: may spare everyone, cannot attack on arrival, and is not stationed in combat"
  players:
    A: {battlefield: [7 Wastes, Enormous Baloth, Memnite], hand: [Pinnacle Kill-Ship]}
  script:
    - {by: A, cast: Pinnacle Kill-Ship}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Enormous Baloth]}
    - resolve
    - {expect: {Pinnacle Kill-Ship: {types: [Artifact, Creature]}}}
    - {illegal: {by: A, attack: [Pinnacle Kill-Ship]}}
    - {until: begin_combat}
    - {illegal: {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Memnite]}}

- name: "Pinnacle Kill-Ship: nothing at six counters, a flier at seven, and never its own crew"
  players:
    A: {battlefield: [Pinnacle Kill-Ship, {card: Craw Wurm, sick: true}, Memnite]}
  script:
    - {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Craw Wurm]}
    - {illegal: {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Memnite]}}
    - resolve
    - {expect: {Pinnacle Kill-Ship: {counters: {charge: 6}, types: [Artifact], lacks: [flying]}}}
    - {illegal: {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Craw Wurm]}}
    - {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Memnite]}
    - resolve
    - {expect: {Pinnacle Kill-Ship: {power: 7, toughness: 7, has: [flying]}}}
    - {illegal: {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Pinnacle Kill-Ship]}}
    - {by: A, attack: [Pinnacle Kill-Ship]}
    - {until: main2}
    - {expect: {B: {life: 13}}}

- name: "Pinnacle Kill-Ship: station reads the last power of a creature that grew and left"
  players:
    A: {battlefield: [Pinnacle Kill-Ship, Grizzly Bears, Forest, Island], hand: [Giant Growth, Unsummon]}
  script:
    - {by: A, activate: Pinnacle Kill-Ship, ability: station, pay: [Grizzly Bears]}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Pinnacle Kill-Ship: {counters: {charge: 5}}}}

- name: "Pinnacle Kill-Ship: a Clone of it has no counters, so is no creature"
  players:
    A: {battlefield: [4 Island], hand: [Clone]}
    B: {battlefield: [{card: Pinnacle Kill-Ship, counters: {charge: 7}}]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Pinnacle Kill-Ship}
    - {by: A, choose: Pinnacle Kill-Ship}
    - resolve_all
    - {expect: {Clone: {zone: battlefield, types: [Artifact], lacks: [flying]}, B: {graveyard: [Pinnacle Kill-Ship]}}}

- name: "Urza's Tower: three with both others, even tapped"
  players:
    A: {battlefield: [Urza's Tower, {card: Urza's Mine, tapped: true}, {card: Urza's Power Plant, tapped: true}]}
  script:
    - {by: A, activate: Urza's Tower, ability: mana}
    - {expect: {A: {mana: 3}}}

- name: "Urza's Tower: one if the Power Plant is an opponent's"
  players:
    A: {battlefield: [Urza's Tower, 2 Urza's Mine]}
    B: {battlefield: [Urza's Power Plant]}
  script:
    - {by: A, activate: Urza's Tower, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Urza's Tower: one if the Mine has become an Island"
  players:
    A: {battlefield: [Urza's Tower, Urza's Mine, Urza's Power Plant, {card: Spreading Seas, attached_to: Urza's Mine}]}
  script:
    - {by: A, activate: Urza's Tower, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Urza's Tower: the three lands pay for seven"
  players:
    A: {battlefield: [Urza's Tower, Urza's Mine, Urza's Power Plant], hand: [Pinnacle Kill-Ship, Ulamog's Crusher]}
  script:
    - {illegal: {by: A, cast: Ulamog's Crusher}}
    - {by: A, cast: Pinnacle Kill-Ship}
    - {expect: {A: {mana: 0}}}

- name: "Idyllic Grange: untapped with three other Plains, with a counter and white mana"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears, Memnite], hand: [Idyllic Grange]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, play: Idyllic Grange}
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - {by: A, activate: Idyllic Grange, ability: mana, makes: W}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}}}

- name: "Idyllic Grange: tapped with two, and untapping it gives no counter"
  players:
    A: {battlefield: [2 Plains, Forest, Grizzly Bears, Amulet of Vigor], hand: [Idyllic Grange]}
    B: {battlefield: [3 Plains]}
  script:
    - {by: A, play: Idyllic Grange}
    - {expect: {stack: 1, Idyllic Grange: {tapped: true}}}
    - resolve_all
    - {expect: {Idyllic Grange: {tapped: false}, Grizzly Bears: {counters: {}}}}

- name: "Idyllic Grange: no counter when something else makes it enter tapped"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears, Root Maze], hand: [Idyllic Grange]}
  script:
    - {by: A, play: Idyllic Grange}
    - {expect: {stack: 0, Idyllic Grange: {tapped: true}}}

- name: "Raffine's Informant: a nonland discard grows it"
  players:
    A: {battlefield: [2 Plains], hand: [Raffine's Informant, Forest], library: [Shock]}
  script:
    - {by: A, cast: Raffine's Informant}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Forest], graveyard: [Shock]}, Raffine's Informant: {power: 3, toughness: 2}}}

- name: "Raffine's Informant: a land discard does not"
  players:
    A: {battlefield: [2 Plains], hand: [Raffine's Informant, Forest], library: [Shock]}
  script:
    - {by: A, cast: Raffine's Informant}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Shock]}, Raffine's Informant: {counters: {}}}}

- name: "Raffine's Informant: killed in response, it still connives"
  players:
    A: {battlefield: [2 Plains], hand: [Raffine's Informant], library: [Hill Giant]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Raffine's Informant}
    - resolve
    - {by: B, cast: Shock, targets: [Raffine's Informant]}
    - resolve_all
    - {expect: {A: {graveyard: [Raffine's Informant, Hill Giant]}}}

- name: "Raffine's Informant: a discard that is exiled counts; blinked, it gets only the new counter"
  players:
    A: {battlefield: [3 Plains, Rest in Peace], hand: [Raffine's Informant, Cloudshift], library: [Hill Giant, Shock]}
  script:
    - {by: A, cast: Raffine's Informant}
    - resolve
    - {by: A, cast: Cloudshift, targets: [Raffine's Informant]}
    - resolve_all
    - {expect: {A: {exile: [Cloudshift, Hill Giant, Shock]}, Raffine's Informant: {counters: {+1/+1: 1}}}}

- name: "Standard Bearer: draws an opponent's spells and abilities, but not its controller's"
  players:
    A: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Shock]}
    B: {battlefield: [Standard Bearer, Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {illegal: {by: A, activate: Prodigal Sorcerer, targets: [B]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, activate: Prodigal Sorcerer, targets: [Standard Bearer]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {life: 17}, B: {life: 18}}}

- name: "Standard Bearer: leaves alone triggers and what cannot target it"
  players:
    A: {battlefield: [6 Mountain, Bonesplitter, Memnite], hand: [Lava Spike, Flametongue Kavu]}
    B: {battlefield: [Standard Bearer, Grizzly Bears]}
  script:
    - {by: A, cast: Lava Spike, targets: [B]}
    - resolve
    - {by: A, activate: Bonesplitter, targets: [Memnite]}
    - resolve
    - {by: A, cast: Flametongue Kavu}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {B: {life: 17, graveyard: [Grizzly Bears]}}}

- name: "Standard Bearer: one of two targets is enough, in either place"
  players:
    A: {battlefield: [2 Mountain], hand: [Arc Trail]}
    B: {battlefield: [Standard Bearer, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Arc Trail, targets: [Grizzly Bears, B]}}
    - {by: A, cast: Arc Trail, targets: [Grizzly Bears, Standard Bearer]}
    - resolve
    - {expect: {B: {battlefield: []}}}

- name: "Standard Bearer: the caster's own Flagbearer will do"
  players:
    A: {battlefield: [Forest, Coalition Honor Guard, Grizzly Bears], hand: [Giant Growth]}
    B: {battlefield: [Standard Bearer]}
  script:
    - {illegal: {by: A, cast: Giant Growth, targets: [Grizzly Bears]}}
    - {by: A, cast: Giant Growth, targets: [Coalition Honor Guard]}

- name: "Standard Bearer: with protection it frees the spell"
  players:
    A: {battlefield: [Mountain], hand: [Shock]}
    B: {battlefield: [Standard Bearer, 2 Plains], hand: [Apostle's Blessing]}
  script:
    - {by: B, cast: Apostle's Blessing, targets: [Standard Bearer]}
    - resolve
    - {by: B, choose: red}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}

- name: "Kenku Artificer: a land becomes a lasting 3/3 flier that outlives it"
  players:
    A: {battlefield: [3 Island, Darksteel Citadel, Memnite], hand: [Kenku Artificer]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Kenku Artificer, mana: [3 Island]}
    - resolve
    - {illegal: {by: A, choose: Memnite}}
    - {by: A, choose: Darksteel Citadel}
    - resolve
    - {by: B, cast: Shock, targets: [Kenku Artificer]}
    - {until: upkeep}
    - {expect: {Darksteel Citadel: {types: [Artifact, Creature, Land], subtypes: [Homunculus], power: 3, toughness: 3, counters: {+1/+1: 3}, has: [flying, indestructible]}}}

- name: "Kenku Artificer: may take no target"
  players:
    A: {battlefield: [3 Island], hand: [Kenku Artificer]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Kenku Artificer}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - {expect: {Mind Stone: {types: [Artifact], counters: {}}}}

- name: "Kenku Artificer: a Vehicle crewed in response is no longer a legal target"
  players:
    A: {battlefield: [3 Island, Sky Skiff], hand: [Kenku Artificer]}
  script:
    - {by: A, cast: Kenku Artificer}
    - resolve
    - {by: A, choose: Sky Skiff}
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Kenku Artificer]}
    - resolve_all
    - {expect: {Sky Skiff: {power: 2, counters: {}}}}

- name: "Kenku Artificer: a Vehicle stays 3/3 when crewed later, and keeps its subtype"
  players:
    A: {battlefield: [3 Island, Sky Skiff], hand: [Kenku Artificer]}
  script:
    - {by: A, cast: Kenku Artificer}
    - resolve
    - {by: A, choose: Sky Skiff}
    - resolve
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Kenku Artificer]}
    - resolve
    - {expect: {Sky Skiff: {power: 3, toughness: 3, subtypes: [Vehicle, Homunculus]}}}

- name: "Kenku Artificer: an animated Equipment falls off"
  players:
    A: {battlefield: [3 Island], hand: [Kenku Artificer]}
    B: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Kenku Artificer}
    - resolve
    - {by: A, choose: Bonesplitter}
    - resolve
    - {expect: {Bonesplitter: {attached_to: null, controller: B, power: 3}, Grizzly Bears: {power: 2}}}

- name: "Barrels of Blasting Jelly: filters once each turn, without tapping"
  players:
    A: {battlefield: [3 Wastes, Barrels of Blasting Jelly], hand: [2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Barrels of Blasting Jelly: {tapped: false}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 16}}}

- name: "Barrels of Blasting Jelly: makes no mana from nothing, nor two colours at once"
  players:
    A: {battlefield: [Barrels of Blasting Jelly], hand: [Shock]}
    B: {battlefield: [4 Wastes, Barrels of Blasting Jelly], hand: [Lightning Helix]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {illegal: {by: B, cast: Lightning Helix, targets: [A]}}

- name: "Barrels of Blasting Jelly: five mana and itself for 5 damage to a creature"
  players:
    A: {battlefield: [4 Wastes, Barrels of Blasting Jelly], hand: [Forest]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, activate: Barrels of Blasting Jelly, targets: [Enormous Baloth]}}
    - {by: A, play: Forest}
    - {illegal: {by: A, activate: Barrels of Blasting Jelly, targets: [B]}}
    - {by: A, activate: Barrels of Blasting Jelly, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 5}, Barrels of Blasting Jelly: {zone: graveyard}}}

- name: "Barrels of Blasting Jelly: tapped, it filters but does not blast"
  players:
    A: {battlefield: [6 Wastes, {card: Barrels of Blasting Jelly, tapped: true}, Memnite], hand: [Shock]}
  script:
    - {illegal: {by: A, activate: Barrels of Blasting Jelly, targets: [Memnite]}}
    - {by: A, cast: Shock, targets: [B]}

- name: "Gixian Infiltrator: grows for its controller's sacrifices, not for deaths or an opponent's"
  players:
    A: {battlefield: [Gixian Infiltrator, Tormod's Crypt, Memnite, Mountain], hand: [Shock]}
    B: {battlefield: [{card: Tormod's Crypt, as: theirs}]}
  script:
    - {by: B, activate: theirs, targets: [A]}
    - {by: A, cast: Shock, targets: [Memnite]}
    - resolve_all
    - {expect: {Gixian Infiltrator: {counters: {}}}}
    - {by: A, activate: Tormod's Crypt, targets: [B]}
    - resolve_all
    - {expect: {Gixian Infiltrator: {power: 3, toughness: 2}}}

- name: "Gixian Infiltrator: a forced sacrifice counts, even into exile"
  players:
    A: {battlefield: [Gixian Infiltrator, Memnite]}
    B: {battlefield: [2 Swamp, Rest in Peace], hand: [Diabolic Edict]}
  script:
    - {by: B, cast: Diabolic Edict, targets: [A]}
    - resolve
    - {by: A, choose: Memnite}
    - resolve_all
    - {expect: {Gixian Infiltrator: {power: 3}}}

- name: "Geothermal Crevice: enters tapped, and stays when it makes red"
  players:
    A: {hand: [Geothermal Crevice, Shock]}
  script:
    - {by: A, play: Geothermal Crevice}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {Geothermal Crevice: {tapped: true}}}

- name: "Geothermal Crevice: sacrificed for black and green, but not for red as well"
  players:
    A: {battlefield: [Geothermal Crevice, Gixian Infiltrator], hand: [Abrupt Decay, Terminate]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Terminate, targets: [Grizzly Bears]}}
    - {by: A, cast: Abrupt Decay, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Geothermal Crevice: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Gixian Infiltrator: {power: 3}}}
