- name: "History of Benalia: a chapter a turn, and sacrificed only once the last has left the stack"
  players:
    A: {battlefield: [3 Plains], hand: [History of Benalia]}
    B: {}
  script:
    - {by: A, cast: History of Benalia}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, History of Benalia: {counters: {lore: 1}}}}
    - {until: main2, active: B}
    - {until: draw, active: A}
    - {expect: {History of Benalia: {counters: {lore: 1}}}}
    - {until: main1}
    - resolve_all
    - {expect: {A: {count: {Knight: 2}}}}
    - {until: main2}
    - {expect: {History of Benalia: {counters: {lore: 2}}}}
    - {until: main1, active: A}
    - {expect: {stack: 1, History of Benalia: {zone: battlefield, counters: {lore: 3}}}}
    - resolve
    - {expect: {History of Benalia: {zone: graveyard}, Knight: {power: 4, toughness: 3}}}

- name: "History of Benalia: proliferate on the opponent's turn gives the next chapter"
  start: {active: B}
  players:
    A: {battlefield: [4 Island, {card: History of Benalia, counters: {lore: 1}}], hand: [Radstorm]}
    B: {}
  script:
    - {by: A, cast: Radstorm}
    - resolve_all
    - {by: A, choose: [History of Benalia]}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, History of Benalia: {counters: {lore: 2}}}}

- name: "History of Benalia: two counters at once give two chapters"
  players:
    A: {battlefield: [3 Plains, Doubling Season], hand: [History of Benalia]}
    B: {}
  script:
    - {by: A, cast: History of Benalia}
    - resolve
    - {expect: {stack: 2, History of Benalia: {counters: {lore: 2}}}}
    - resolve_all
    - {expect: {A: {count: {Knight: 4}}}}

- name: "History of Benalia: the turn's counter is not an effect, so is not doubled"
  start: {step: draw}
  players:
    A: {battlefield: [Doubling Season, {card: History of Benalia, counters: {lore: 1}}]}
    B: {}
  script:
    - {until: main1}
    - {expect: {stack: 1, History of Benalia: {counters: {lore: 2}}}}

- name: "History of Benalia: sacrificed when its last chapter is countered"
  start: {step: draw}
  players:
    A: {battlefield: [Youthful Knight, {card: History of Benalia, counters: {lore: 2}}]}
    B: {battlefield: [Island], hand: [Stifle]}
  script:
    - {until: main1}
    - {by: B, cast: Stifle, targets: [History of Benalia]}
    - resolve
    - {expect: {stack: 0, History of Benalia: {zone: graveyard}, Youthful Knight: {power: 2}}}

- name: "History of Benalia: its end is a sacrifice"
  start: {step: draw}
  players:
    A: {battlefield: [Pirate Peddlers, {card: History of Benalia, counters: {lore: 2}}]}
    B: {}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {Pirate Peddlers: {power: 3}}}

- name: "History of Benalia: a copy starts at the first chapter"
  players:
    A: {battlefield: [3 Island], hand: [Copy Enchantment]}
    B: {battlefield: [{card: History of Benalia, counters: {lore: 2}}]}
  script:
    - {by: A, cast: Copy Enchantment}
    - resolve
    - {by: A, choose: History of Benalia}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, Copy Enchantment: {counters: {lore: 1}}}}

- name: "History of Benalia: advances on the turn of whoever has taken it"
  players:
    A: {battlefield: [7 Island], hand: [Take Possession]}
    B: {battlefield: [{card: History of Benalia, counters: {lore: 1}}]}
  script:
    - {by: A, cast: Take Possession, targets: [History of Benalia]}
    - resolve_all
    - {until: main2, active: B}
    - {expect: {History of Benalia: {counters: {lore: 1}}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, B: {count: {Knight: 0}}}}

- name: "Clash of the Eikons: removing a counter triggers nothing, and the chapter comes again"
  players:
    A: {battlefield: [Forest, {card: History of Benalia, counters: {lore: 2}}], hand: [Clash of the Eikons]}
    B: {}
  script:
    - {by: A, cast: Clash of the Eikons, modes: [2], targets: [History of Benalia]}
    - resolve
    - {expect: {stack: 0, History of Benalia: {counters: {lore: 1}}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}}}

- name: "Clash of the Eikons: off and on again repeats the chapter"
  players:
    A: {battlefield: [Forest, {card: History of Benalia, counters: {lore: 2}}], hand: [Clash of the Eikons]}
    B: {}
  script:
    - {by: A, cast: Clash of the Eikons, modes: [2, 3], targets: [History of Benalia, History of Benalia]}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, History of Benalia: {counters: {lore: 2}}}}

- name: "Satsuki, the Living Lore: advances only its controller's Sagas"
  players:
    A: {battlefield: ["Satsuki, the Living Lore", {card: History of Benalia, counters: {lore: 1}}, Scroll of the Masters]}
    B: {battlefield: [{card: Rite of Belzenlok, counters: {lore: 1}}]}
  script:
    - {by: A, activate: "Satsuki, the Living Lore"}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, Rite of Belzenlok: {counters: {lore: 1}}, Scroll of the Masters: {counters: {}}}}

- name: "Keldon Warcaller: a chapter in combat pumps the attackers"
  players:
    A: {battlefield: [Keldon Warcaller, Youthful Knight, {card: History of Benalia, counters: {lore: 2}}]}
    B: {}
  script:
    - {by: A, attack: [Keldon Warcaller, Youthful Knight]}
    - {until: main2}
    - {expect: {B: {life: 14}, History of Benalia: {zone: graveyard}}}

- name: "Scroll of the Masters: lore counters do not make it a Saga"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Scroll of the Masters, counters: {lore: 3}}]}
    B: {}
  script:
    - {until: main2}
    - {expect: {Scroll of the Masters: {zone: battlefield, counters: {lore: 3}}}}

- name: "Befriending the Moths: comes back as a new, summoning-sick creature with no counters"
  start: {step: draw}
  players:
    A: {battlefield: [Pirate Peddlers, {card: Befriending the Moths, counters: {lore: 2}}]}
    B: {}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {Befriending the Moths: {zone: battlefield, name: Imperial Moth, counters: {}, colors: [W], toughness: 4}, Pirate Peddlers: {power: 2}}}
    - {illegal: {by: A, attack: [Befriending the Moths]}}
    - {until: main1, active: A}
    - {expect: {stack: 0, Befriending the Moths: {counters: {}}}}

- name: "Befriending the Moths: destroyed in response, it stays in the graveyard"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Befriending the Moths, counters: {lore: 2}}]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {until: main1}
    - {by: B, cast: Naturalize, targets: [Befriending the Moths]}
    - resolve_all
    - {expect: {Befriending the Moths: {zone: graveyard}}}

- name: "Befriending the Moths: a one-faced copy stays in exile"
  players:
    A: {battlefield: [3 Island], hand: [Copy Enchantment]}
    B: {battlefield: [{card: Befriending the Moths, counters: {lore: 1}}]}
  script:
    - {by: A, cast: Copy Enchantment}
    - resolve
    - {by: A, choose: Befriending the Moths}
    - {until: main1, active: A}
    - {until: main2}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Copy Enchantment: {zone: exile}}}

- name: "Tribute to Horobi: the back face takes the Rats and has haste"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Tribute to Horobi, counters: {lore: 1}}]}
    B: {battlefield: [Thriving Rats]}
  script:
    - {until: main2}
    - {expect: {Rogue: {controller: B}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Rogue: {controller: A}, Thriving Rats: {controller: B}, Tribute to Horobi: {has: [haste, flying]}}}

- name: "Life of Toshiro Umezawa: a mode for each chapter"
  players:
    A: {battlefield: [2 Swamp], hand: [Life of Toshiro Umezawa]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: Life of Toshiro Umezawa}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {life: 22}, Llanowar Elves: {zone: graveyard}}}

- name: "Summon: Knights of Round: indestructible does not stop the sacrifice"
  start: {step: draw}
  players:
    A: {battlefield: [Grizzly Bears, {card: "Summon: Knights of Round", counters: {lore: 4}}]}
    B: {}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {"Summon: Knights of Round": {zone: graveyard}, Grizzly Bears: {power: 4, has: [indestructible]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, has: [indestructible]}}}

- name: "Summon: Bahamut: the last chapter counts the other permanents"
  start: {step: draw}
  players:
    A: {battlefield: [Grizzly Bears, Enormous Baloth, {card: "Summon: Bahamut", counters: {lore: 3}}]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {B: {life: 11}, "Summon: Bahamut": {zone: graveyard}}}

- name: "Summon: Bahamut: with no abilities it neither advances nor is sacrificed"
  rules: ["714.3c", "714.4"]
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: "Summon: Bahamut", counters: {lore: 2}}]}
    B: {battlefield: [2 Island], hand: [Turn to Frog]}
  script:
    - {by: B, cast: Turn to Frog, targets: ["Summon: Bahamut"]}
    - resolve_all
    - {until: main2}
    - {expect: {"Summon: Bahamut": {zone: battlefield, counters: {lore: 2}}}}

- name: "Summon: Primal Odin: after the second chapter a hit wins"
  start: {step: draw}
  players:
    A: {battlefield: [{card: "Summon: Primal Odin", counters: {lore: 1}}]}
    B: {}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, attack: ["Summon: Primal Odin"]}
    - {until: main2}
    - {expect: {B: {lost: true}}}

- name: "Summon: Primal Odin: blinked under its last chapter, it starts again"
  start: {step: draw}
  players:
    A: {battlefield: [Plains, {card: "Summon: Primal Odin", counters: {lore: 2}}], hand: [Cloudshift]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: main1}
    - {by: A, cast: Cloudshift, targets: ["Summon: Primal Odin"]}
    - resolve_all
    - {expect: {A: {life: 18, hand_size: 2}, Grizzly Bears: {zone: graveyard}, "Summon: Primal Odin": {zone: battlefield, counters: {lore: 1}}}}

- name: "Summon: G.F. Ifrit: the mana of a chapter can be spent in the main phase"
  start: {step: draw}
  players:
    A: {battlefield: [{card: "Summon: G.F. Ifrit", counters: {lore: 2}}], hand: [Shock]}
    B: {}
  script:
    - {until: main1}
    - {expect: {stack: 1, A: {mana: 0}}}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}

- name: "Jill, Shiva's Dominant: becomes a Saga, and comes back front face up"
  players:
    A: {battlefield: [5 Island, {card: "Jill, Shiva's Dominant", as: jill}]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, activate: jill}
    - resolve_all
    - {expect: {jill: {name: "Shiva, Warden of Ice", counters: {lore: 1}, tapped: false}}}
    - {until: main1, active: A}
    - {until: main2}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {jill: {zone: battlefield, name: "Jill, Shiva's Dominant", counters: {}}, Forest: {tapped: true}}}

- name: "Clive, Ifrit's Dominant: stays a Saga at the second chapter and returns at the third"
  players:
    A: {battlefield: [6 Mountain, {card: "Clive, Ifrit's Dominant", as: clive}]}
    B: {}
  script:
    - {by: A, activate: clive}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {mana: 4}, clive: {power: 9}}}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {A: {mana: 4}, clive: {zone: battlefield, power: 5}}}

- name: "Clive, Ifrit's Dominant: an empty hand can be discarded"
  players:
    A: {battlefield: [6 Mountain], hand: ["Clive, Ifrit's Dominant"]}
    B: {}
  script:
    - {by: A, cast: "Clive, Ifrit's Dominant"}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 2}}}

- name: "The Princess Takes Flight: the last chapter returns what the first exiled"
  players:
    A: {battlefield: [3 Plains], hand: [The Princess Takes Flight]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: The Princess Takes Flight}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {until: main1, active: A}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: B}}}

- name: "The Aesir Escape Valhalla: each chapter finds the exiled card"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears], hand: [The Aesir Escape Valhalla], graveyard: [Enormous Baloth]}
    B: {}
  script:
    - {by: A, cast: The Aesir Escape Valhalla}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {life: 27}, Grizzly Bears: {power: 9}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {The Aesir Escape Valhalla: {zone: hand}, Enormous Baloth: {zone: hand}}}

- name: "The Triumph of Anax: counts its last counters if destroyed in response"
  start: {step: draw}
  players:
    A: {battlefield: [Grizzly Bears, {card: The Triumph of Anax, counters: {lore: 2}}]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {until: main1}
    - {by: B, cast: Naturalize, targets: [The Triumph of Anax]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, has: [trample]}}}

- name: "The Mirari Conjecture: copies spells after it has gone"
  start: {step: draw}
  players:
    A: {battlefield: [Mountain, {card: The Mirari Conjecture, counters: {lore: 2}}], hand: [Shock]}
    B: {}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 16}, The Mirari Conjecture: {zone: graveyard}}}

- name: "Kiora Bests the Sea God: holds the tapped for one untap step, then steals for good"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Kiora Bests the Sea God, counters: {lore: 1}}]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Silvercoat Lion, {card: Forest, tapped: true}]}
  script:
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true}, Silvercoat Lion: {tapped: true}, Forest: {tapped: false}}}
    - {until: main1, active: A}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {controller: A, tapped: false}, Silvercoat Lion: {tapped: false}}}

- name: "Elspeth's Nightmare: a chapter with no target does not stop the rest"
  players:
    A: {battlefield: [3 Swamp], hand: ["Elspeth's Nightmare"]}
    B: {battlefield: [Enormous Baloth], hand: [Shock, Grizzly Bears]}
  script:
    - {by: A, cast: "Elspeth's Nightmare"}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {expect: {B: {graveyard: [Shock]}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {B: {exile: [Shock]}, "Elspeth's Nightmare": {zone: graveyard}}}

- name: "Origin of the Avengers: draws when no Hero is put in"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Origin of the Avengers, counters: {lore: 1}}]}
    B: {}
  script:
    - {until: main2}
    - {expect: {A: {hand_size: 1}}}

- name: "Awaken the Honored Dead: is sacrificed before its reflexive trigger resolves"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Awaken the Honored Dead, counters: {lore: 2}}], hand: [Grizzly Bears]}
    B: {}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: true}
    - {expect: {stack: 1, Awaken the Honored Dead: {zone: graveyard}}}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears]}}}

- name: "The Sea Devils: a Salamander's hit is dealt again to a creature"
  start: {step: draw}
  players:
    A: {battlefield: [{card: The Sea Devils, counters: {lore: 1}}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: main2}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, attack: [Salamander]}
    - {until: main2}
    - {expect: {B: {life: 18}, Grizzly Bears: {zone: graveyard}}}

- name: "Oath of the Grey Host: both players get a Food"
  players:
    A: {battlefield: [4 Swamp], hand: [Oath of the Grey Host]}
    B: {}
  script:
    - {by: A, cast: Oath of the Grey Host}
    - resolve_all
    - {expect: {A: {count: {Food: 1}}, B: {count: {Food: 1}}}}

- name: "Breeding Pool: paid for, it makes mana at once"
  players:
    A: {hand: [Breeding Pool, Llanowar Elves]}
    B: {}
  script:
    - {by: A, play: Breeding Pool}
    - {by: A, choose: true}
    - {by: A, cast: Llanowar Elves}
    - {expect: {A: {life: 18}, stack: 1}}

- name: "Sacred Foundry: declined, it enters tapped"
  players:
    A: {hand: [Sacred Foundry]}
    B: {}
  script:
    - {by: A, play: Sacred Foundry}
    - {by: A, choose: false}
    - {expect: {A: {life: 20}, stack: 0, Sacred Foundry: {tapped: true}}}

- name: "Watery Grave: cannot be paid for at 1 life"
  players:
    A: {life: 1, hand: [Watery Grave]}
    B: {}
  script:
    - {by: A, play: Watery Grave}
    - {expect: {A: {life: 1}, Watery Grave: {tapped: true}}}

- name: "Watery Grave: can be paid for at 2 life, which loses"
  players:
    A: {life: 2, hand: [Watery Grave]}
    B: {}
  script:
    - {by: A, play: Watery Grave}
    - {by: A, choose: true}
    - {expect: {A: {lost: true}}}

- name: "Temple Garden: fetched, it asks"
  players:
    A: {battlefield: [Windswept Heath], library: [Temple Garden]}
    B: {}
  script:
    - {by: A, activate: Windswept Heath}
    - resolve
    - {by: A, choose: Temple Garden}
    - {by: A, choose: true}
    - {expect: {A: {life: 17}, Temple Garden: {tapped: false}}}

- name: "Overgrown Tomb: put in tapped, it stays tapped"
  start: {step: draw}
  players:
    A: {battlefield: [{card: Binding the Old Gods, counters: {lore: 1}}], library: [Overgrown Tomb]}
    B: {}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: Overgrown Tomb}
    - {by: A, choose: true}
    - {expect: {A: {life: 18}, Overgrown Tomb: {tapped: true}}}

- name: "Breeding Pool: two entering together cannot both be paid for at 3 life"
  players:
    A: {life: 3, battlefield: [4 Forest], hand: [Skyshroud Claim], library: [Breeding Pool, Temple Garden]}
    B: {}
  script:
    - {by: A, cast: Skyshroud Claim}
    - resolve
    - {by: A, choose: [Breeding Pool, Temple Garden]}
    - {by: A, choose: true}
    - {expect: {A: {life: 1, lost: false}}}

- name: "Breeding Pool: under Blood Moon it enters untapped for nothing"
  players:
    A: {hand: [Breeding Pool]}
    B: {battlefield: [Blood Moon]}
  script:
    - {by: A, play: Breeding Pool}
    - {expect: {A: {life: 20}, Breeding Pool: {tapped: false, subtypes: [Mountain]}}}

- name: "Witch Enchanter: its land costs 3 life and triggers nothing"
  players:
    A: {hand: [Witch Enchanter]}
    B: {battlefield: [Sol Grail]}
  script:
    - {by: A, play: Witch Enchanter}
    - {by: A, choose: true}
    - {expect: {A: {life: 17}, stack: 0, Witch Enchanter: {tapped: false, types: [Land]}}}

- name: "Bala Ged Recovery: its land, blinked, stays in exile"
  players:
    A: {battlefield: [4 Island, Grizzly Bears], hand: [Bala Ged Recovery, Lake-town Mariners]}
    B: {}
  script:
    - {by: A, play: Bala Ged Recovery}
    - {by: A, cast: Lake-town Mariners, with: [Gone Fishing], targets: [Bala Ged Recovery, Grizzly Bears]}
    - resolve_all
    - {expect: {Bala Ged Recovery: {zone: exile}, Grizzly Bears: {zone: battlefield}}}

- name: "Midgar, City of Mako: is played as a land after its Adventure"
  players:
    A: {battlefield: [3 Swamp], hand: [{card: "Midgar, City of Mako", as: town}]}
    B: {}
  script:
    - {by: A, cast: town, with: [Reactor Raid]}
    - resolve_all
    - {expect: {town: {zone: exile}}}
    - {by: A, play: town}
    - {expect: {town: {tapped: true}}}

- name: "Floodfarm Verge: a shock land's type opens its second colour"
  players:
    A: {battlefield: [Floodfarm Verge], hand: [Temple Garden]}
    B: {battlefield: [Island]}
  script:
    - {illegal: {by: A, activate: Floodfarm Verge, ability: mana, makes: U}}
    - {by: A, play: Temple Garden}
    - {by: A, choose: false}
    - {by: A, activate: Floodfarm Verge, ability: mana, makes: U}
    - {expect: {A: {mana: 1}}}

- name: "Cabaretti Courtyard: finds a basic land only"
  players:
    A: {hand: [Cabaretti Courtyard], library: [Temple Garden, Plains, Forest]}
    B: {}
  script:
    - {by: A, play: Cabaretti Courtyard}
    - resolve_all
    - {illegal: {by: A, choose: Temple Garden}}
    - {by: A, choose: Plains}
    - {expect: {A: {life: 21}, Plains: {tapped: true}}}
