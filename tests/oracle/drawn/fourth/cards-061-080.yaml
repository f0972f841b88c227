- name: "Karoo Meerkat: blue cannot target or block it"
  players:
    A: {battlefield: [Karoo Meerkat]}
    B: {battlefield: [Island, Wind Drake], hand: [Unsummon]}
  script:
    - {illegal: {by: B, cast: Unsummon, targets: [Karoo Meerkat]}}
    - {by: A, attack: [Karoo Meerkat]}
    - {illegal: {by: B, block: {Wind Drake: Karoo Meerkat}}}

- name: "Drogskol Cavalry: its Spirit gains life, and it does not itself"
  players:
    A: {battlefield: [11 Plains], hand: [Drogskol Cavalry]}
  script:
    - {by: A, cast: Drogskol Cavalry}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Drogskol Cavalry}
    - resolve_all
    - {expect: {A: {life: 22}, Spirit: {power: 1, toughness: 1, has: [flying]}}}

- name: "Deathless Knight: returns at the first gain only"
  players:
    A: {battlefield: [4 Plains, Wild Mongrel], graveyard: [Deathless Knight], hand: [2 Revitalize]}
  script:
    - {by: A, cast: Revitalize}
    - resolve_all
    - {expect: {Deathless Knight: {zone: hand}}}
    - {by: A, activate: Wild Mongrel, pay: [Deathless Knight]}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Revitalize}
    - resolve_all
    - {expect: {Deathless Knight: {zone: graveyard}}}

- name: "Deathless Knight: does nothing from the battlefield"
  players:
    A: {battlefield: [2 Plains, Deathless Knight], hand: [Revitalize]}
  script:
    - {by: A, cast: Revitalize}
    - resolve
    - {expect: {stack: 0, Deathless Knight: {zone: battlefield, has: [haste]}}}

- name: "Deathless Knight: a gain before it died was the first"
  players:
    A: {battlefield: [4 Plains, Mountain, Deathless Knight], hand: [2 Revitalize, Shock]}
  script:
    - {by: A, cast: Revitalize}
    - resolve_all
    - {by: A, cast: Shock, targets: [Deathless Knight]}
    - resolve
    - {by: A, cast: Revitalize}
    - resolve_all
    - {expect: {Deathless Knight: {zone: graveyard}}}

- name: "Deathless Knight: two lifelinkers at once"
  players:
    A: {battlefield: [Felidar Savior, Syphon Sliver], graveyard: [Deathless Knight]}
  script:
    - {by: A, attack: [Felidar Savior, Syphon Sliver]}
    - {until: main2}
    - {expect: {Deathless Knight: {zone: hand}}}

- name: "Faithbound Judge // Sinner's Judgment: attacks at three counters, and gets no fourth"
  players:
    A: {battlefield: [{card: Faithbound Judge // Sinner's Judgment, counters: {judgment: 2}}]}
  script:
    - {illegal: {by: A, attack: [Faithbound Judge]}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, attack: [Faithbound Judge]}
    - {until: main2}
    - {expect: {B: {life: 16}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Faithbound Judge: {counters: {judgment: 3}}}}

- name: "Faithbound Judge // Sinner's Judgment: the Curse wins on the third upkeep"
  players:
    A: {battlefield: [7 Plains], graveyard: [Faithbound Judge // Sinner's Judgment]}
  script:
    - {by: A, cast: Faithbound Judge, targets: [B]}
    - resolve
    - {until: upkeep, active: A}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {B: {lost: false}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {B: {lost: true}}}

- name: "Faithbound Judge // Sinner's Judgment: the Curse is exiled when destroyed"
  players:
    A: {battlefield: [9 Plains], graveyard: [Faithbound Judge // Sinner's Judgment], hand: [Disenchant]}
  script:
    - {by: A, cast: Faithbound Judge, targets: [B]}
    - resolve
    - {by: A, cast: Disenchant, targets: [Faithbound Judge]}
    - resolve
    - {expect: {Faithbound Judge: {zone: exile}}}

- name: "Faithbound Judge // Sinner's Judgment: countered, the Curse is exiled"
  players:
    A: {battlefield: [7 Plains], graveyard: [Faithbound Judge // Sinner's Judgment]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Faithbound Judge, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Faithbound Judge]}
    - resolve_all
    - {expect: {Faithbound Judge: {zone: exile}}}

- name: "Steal Enchantment: takes an anthem"
  players:
    A: {battlefield: [2 Island, Grizzly Bears], hand: [Steal Enchantment]}
    B: {battlefield: [Glorious Anthem, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Steal Enchantment, targets: [Hill Giant]}}
    - {by: A, cast: Steal Enchantment, targets: [Glorious Anthem]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Hill Giant: {power: 3, toughness: 3}, Glorious Anthem: {controller: A}}}

- name: "Steal Enchantment: takes the Aura that takes a creature"
  players:
    A: {battlefield: [2 Island, Grizzly Bears], hand: [Steal Enchantment]}
    B: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
  script:
    - {expect: {Grizzly Bears: {controller: B}}}
    - {by: A, cast: Steal Enchantment, targets: [Control Magic]}
    - resolve
    - {expect: {Grizzly Bears: {controller: A}}}

- name: "Kamahl's Druidic Vow: lands and cheap legends"
  players:
    A: {battlefield: [6 Forest, Jacques le Vert], hand: [Kamahl's Druidic Vow], library: [Island, "Hellcat, Undying Vigilante", Grizzly Bears, Emmara Tandris]}
  script:
    - {by: A, cast: Kamahl's Druidic Vow, x: 4}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {illegal: {by: A, choose: [Emmara Tandris]}}
    - {by: A, choose: [Island, "Hellcat, Undying Vigilante"]}
    - {expect: {"Hellcat, Undying Vigilante": {zone: battlefield}, Island: {zone: battlefield}, A: {graveyard: [Kamahl's Druidic Vow, Grizzly Bears, Emmara Tandris]}}}

- name: "Kamahl's Druidic Vow: needs a legend"
  players:
    A: {battlefield: [6 Forest, Grizzly Bears, Excalibur II], hand: [Kamahl's Druidic Vow]}
    B: {battlefield: ["Hellcat, Undying Vigilante"]}
  script:
    - {illegal: {by: A, cast: Kamahl's Druidic Vow, x: 1}}

- name: "Kamahl's Druidic Vow: a legendary sorcery stays out"
  players:
    A: {battlefield: [6 Forest, Jacques le Vert], hand: [{card: Kamahl's Druidic Vow, as: one}], library: [{card: Kamahl's Druidic Vow, as: two}, Excalibur II]}
  script:
    - {by: A, cast: one, x: 2}
    - resolve
    - {illegal: {by: A, choose: [two]}}
    - {by: A, choose: [Excalibur II]}
    - {expect: {two: {zone: graveyard}, Excalibur II: {zone: battlefield}}}

- name: "Blackblade Reforged: cheap only for a legend"
  players:
    A: {battlefield: [Blackblade Reforged, 10 Wastes, "Hellcat, Undying Vigilante", Grizzly Bears]}
    B: {battlefield: [Island]}
  script:
    - {illegal: {by: A, activate: Blackblade Reforged, ability: 1, targets: [Grizzly Bears]}}
    - {by: A, activate: Blackblade Reforged, ability: 1, targets: ["Hellcat, Undying Vigilante"]}
    - resolve
    - {expect: {"Hellcat, Undying Vigilante": {power: 12, toughness: 12}}}
    - {by: A, activate: Blackblade Reforged, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 12, toughness: 12}}}

- name: "Iron Man, Bleeding Edge: may be declined, then copies once, not legendary"
  players:
    A: {battlefield: ["Iron Man, Bleeding Edge", Wastes], hand: [Ornithopter, Excalibur II, Memnite]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {by: A, cast: Excalibur II}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: A, cast: Memnite}
    - resolve_all
    - {expect: {A: {count: {Excalibur II: 2, Memnite: 1, Ornithopter: 1}}}}

- name: "Iron Man, Bleeding Edge: a countered spell is still copied"
  players:
    A: {battlefield: ["Iron Man, Bleeding Edge"], hand: [Ornithopter]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Counterspell, targets: [Ornithopter]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Ornithopter: 1}, graveyard: [Ornithopter]}}}

- name: "Iron Man, Bleeding Edge: two triggers waiting make one copy"
  players:
    A: {battlefield: ["Iron Man, Bleeding Edge", 2 Wastes], hand: [Ornithopter, Springjaw Trap]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: A, cast: Springjaw Trap}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Ornithopter: 1, Springjaw Trap: 2}}}}

- name: "Frilled Sparkshooter: a counter only after an opponent's loss"
  players:
    A: {battlefield: [10 Mountain], hand: [{card: Frilled Sparkshooter, as: one}, {card: Frilled Sparkshooter, as: two}, 2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [A]}
    - resolve
    - {by: A, cast: one}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: two}
    - resolve
    - {expect: {one: {power: 3, toughness: 3, has: [menace, reach]}, two: {counters: {+1/+1: 1}}}}

- name: "Frilled Sparkshooter: life that was paid is lost"
  players:
    A: {battlefield: [4 Mountain], hand: [Frilled Sparkshooter]}
    B: {battlefield: [Cutthroat Contender]}
  script:
    - {by: B, activate: Cutthroat Contender}
    - resolve
    - {by: A, cast: Frilled Sparkshooter}
    - resolve
    - {expect: {Frilled Sparkshooter: {counters: {+1/+1: 1}}}}

- name: "Hollowhead Sliver: its own side's Slivers rummage"
  players:
    A: {battlefield: [Hollowhead Sliver, Sidewinder Sliver], hand: [Grizzly Bears]}
    B: {battlefield: [Metallic Sliver], hand: [Hill Giant]}
  script:
    - {illegal: {by: B, activate: Metallic Sliver}}
    - {by: A, activate: Sidewinder Sliver, pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard: [Grizzly Bears]}}}

- name: "Hellcat, Undying Vigilante: returns once, to her owner"
  players:
    A: {battlefield: [{card: "Hellcat, Undying Vigilante", owner: B}, 2 Mountain], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: ["Hellcat, Undying Vigilante"]}
    - resolve_all
    - {expect: {"Hellcat, Undying Vigilante": {zone: battlefield, power: 3, toughness: 3, controller: B, has: [haste]}}}
    - {until: upkeep}
    - {expect: {"Hellcat, Undying Vigilante": {has: [haste]}}}
    - {by: A, cast: Lightning Bolt, targets: ["Hellcat, Undying Vigilante"]}
    - resolve_all
    - {expect: {"Hellcat, Undying Vigilante": {zone: graveyard}}}

- name: "Hellcat, Undying Vigilante: her counter is there, and a later Hellcat has her abilities"
  players:
    A: {battlefield: ["Hellcat, Undying Vigilante", 2 Mountain, Plains], hand: [2 Lightning Bolt, Cloudshift]}
  script:
    - {by: A, cast: Lightning Bolt, targets: ["Hellcat, Undying Vigilante"]}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: ["Hellcat, Undying Vigilante"]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: ["Hellcat, Undying Vigilante"]}
    - resolve_all
    - {expect: {"Hellcat, Undying Vigilante": {zone: battlefield, counters: {+1/+1: 1}}}}

- name: "Spike Hatcher: spends its counters"
  players:
    A: {battlefield: [10 Forest, Grizzly Bears], hand: [Spike Hatcher]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {by: A, cast: Spike Hatcher}
    - resolve
    - {by: A, activate: Spike Hatcher, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Spike Hatcher, ability: 2}
    - resolve
    - {by: B, cast: Murder, targets: [Spike Hatcher]}
    - resolve
    - {expect: {Spike Hatcher: {tapped: true, power: 4, toughness: 4}, Grizzly Bears: {counters: {+1/+1: 1}}}}

- name: "Attuma, Atlantean Warlord: one card for two Merfolk"
  players:
    A: {battlefield: ["Attuma, Atlantean Warlord", Coral Merfolk]}
    B: {battlefield: [Merfolk Raiders]}
  script:
    - {by: A, attack: ["Attuma, Atlantean Warlord", Coral Merfolk]}
    - resolve_all
    - {expect: {A: {hand_size: 1}, Coral Merfolk: {power: 3, toughness: 2}, "Attuma, Atlantean Warlord": {power: 3, toughness: 4}, Merfolk Raiders: {power: 2, toughness: 3}}}

- name: "Attuma, Atlantean Warlord: a card for each player attacked"
  format: free-for-all
  players:
    A: {battlefield: ["Attuma, Atlantean Warlord", Coral Merfolk]}
    C: {life: 20}
  script:
    - {by: A, attack: {"Attuma, Atlantean Warlord": B, Coral Merfolk: C}}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Attuma, Atlantean Warlord: none for a planeswalker"
  players:
    A: {battlefield: ["Attuma, Atlantean Warlord"]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, attack: {"Attuma, Atlantean Warlord": Jace Beleren}}
    - resolve_all
    - {expect: {A: {hand_size: 0}}}

- name: "Chartooth Cougar: pumps and cycles"
  players:
    A: {battlefield: [{card: Chartooth Cougar, as: one}, 3 Mountain], hand: [{card: Chartooth Cougar, as: two}], library: [Taiga, Forest]}
  script:
    - {by: A, activate: one, ability: 1}
    - resolve
    - {by: A, activate: two, ability: 2}
    - resolve
    - {by: A, choose: Taiga}
    - {expect: {one: {power: 5, toughness: 4}, A: {hand: [Taiga]}}}

- name: "Elvish Farmer: a third spore makes a Saproling to eat"
  players:
    A: {battlefield: [{card: Elvish Farmer, counters: {spore: 2}}]}
  script:
    - {illegal: {by: A, activate: Elvish Farmer, ability: 1}}
    - {illegal: {by: A, activate: Elvish Farmer, ability: 2}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, activate: Elvish Farmer, ability: 1}
    - resolve
    - {expect: {Saproling: {power: 1, toughness: 1}}}
    - {by: A, activate: Elvish Farmer, ability: 2}
    - resolve
    - {expect: {A: {life: 22}, Elvish Farmer: {counters: {}}}}

- name: "Kjeldoran Pride: moves to another creature"
  players:
    A: {battlefield: [{card: Kjeldoran Pride, attached_to: Grizzly Bears}, Grizzly Bears, 3 Island]}
    B: {battlefield: [Hill Giant]}
  script:
    - {expect: {Grizzly Bears: {power: 3, toughness: 4}}}
    - {illegal: {by: A, activate: Kjeldoran Pride, targets: [Grizzly Bears]}}
    - {by: A, activate: Kjeldoran Pride, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {power: 4, toughness: 5}, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Woodland Druid: is a 1/2"
  players:
    A: {battlefield: [Forest], hand: [Woodland Druid]}
  script:
    - {by: A, cast: Woodland Druid}
    - resolve
    - {expect: {Woodland Druid: {zone: battlefield, power: 1, toughness: 2}}}

- name: "Shielded Passage: all damage this turn"
  players:
    A: {battlefield: [Plains, Grizzly Bears], hand: [Shielded Passage]}
    B: {battlefield: [3 Mountain], hand: [3 Lightning Bolt]}
  script:
    - {by: A, cast: Shielded Passage, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 0}}}
    - {until: upkeep}
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Pierce Strider: an opponent loses three"
  players:
    A: {battlefield: [4 Wastes], hand: [Pierce Strider]}
  script:
    - {by: A, cast: Pierce Strider}
    - resolve_all
    - {expect: {B: {life: 17}, A: {life: 20}}}

- name: "War Machine, Legacy of Iron: lends its power to another"
  players:
    A: {battlefield: [{card: "War Machine, Legacy of Iron", counters: {+1/+1: 1}}, Grizzly Bears, Hill Giant]}
  script:
    - {until: begin_combat}
    - {illegal: {by: A, choose: "War Machine, Legacy of Iron"}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}}}
    - {until: main2, active: B}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "War Machine, Legacy of Iron: uses its last power"
  players:
    A: {battlefield: [{card: "War Machine, Legacy of Iron", counters: {+1/+1: 1}}, Grizzly Bears]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {until: begin_combat}
    - {by: B, cast: Murder, targets: ["War Machine, Legacy of Iron"]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}}}
