- name: "Valakut Awakening: is also a tapped red land"
  players:
    A: {hand: [Valakut Awakening]}
  script:
    - {by: A, play: Valakut Stoneforge}
    - resolve_all
    - {expect: {Valakut Awakening: {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Valakut Awakening, ability: mana, makes: R}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Jidoor, Aristocratic Capital: is a tapped blue land"
  players:
    A: {hand: ["Jidoor, Aristocratic Capital"]}
  script:
    - {by: A, play: "Jidoor, Aristocratic Capital"}
    - resolve_all
    - {expect: {"Jidoor, Aristocratic Capital": {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: "Jidoor, Aristocratic Capital", ability: mana, makes: U}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Blackbloom Rogue: is also a tapped black land"
  players:
    A: {hand: [Blackbloom Rogue]}
  script:
    - {by: A, play: Blackbloom Bog}
    - resolve_all
    - {expect: {Blackbloom Rogue: {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Blackbloom Rogue, ability: mana, makes: B}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Suppression Ray: is also a tapped land"
  players:
    A: {hand: [Suppression Ray]}
  script:
    - {by: A, play: Orderly Plaza}
    - resolve_all
    - {expect: {Suppression Ray: {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Suppression Ray, ability: mana, makes: U}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Sink into Stupor: is also a land that costs life to use at once"
  players:
    A: {hand: [Sink into Stupor]}
  script:
    - {by: A, play: Soporific Springs}
    - {by: A, choose: true}
    - resolve_all
    - {by: A, activate: Sink into Stupor, ability: mana, makes: U}
    - resolve_all
    - {expect: {A: {mana: 1, life: 17}}}

- name: "Valakut, the Molten Pinnacle: enters tapped, and makes red"
  players:
    A: {hand: ["Valakut, the Molten Pinnacle"]}
  script:
    - {by: A, play: "Valakut, the Molten Pinnacle"}
    - resolve_all
    - {expect: {"Valakut, the Molten Pinnacle": {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: "Valakut, the Molten Pinnacle", ability: mana, makes: R}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Field of the Dead: enters tapped, and makes mana"
  players:
    A: {hand: [Field of the Dead]}
  script:
    - {by: A, play: Field of the Dead}
    - resolve_all
    - {expect: {Field of the Dead: {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Field of the Dead, ability: mana}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Realm of Koh: enters tapped without a basic land, and makes black"
  players:
    A: {hand: [Realm of Koh]}
  script:
    - {by: A, play: Realm of Koh}
    - resolve_all
    - {expect: {Realm of Koh: {tapped: true}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, activate: Realm of Koh, ability: mana, makes: B}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Realm of Koh: its Spirit cannot block others"
  start: {active: B}
  players:
    A: {battlefield: [Realm of Koh, 4 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Realm of Koh}
    - resolve_all
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, block: {Spirit: Grizzly Bears}}}

- name: "Arid Archway: makes two"
  players:
    A: {battlefield: [Arid Archway]}
  script:
    - {by: A, activate: Arid Archway, ability: mana}
    - resolve_all
    - {expect: {A: {mana: 2}}}

- name: "Boseiju, Who Endures: makes green"
  players:
    A: {battlefield: ["Boseiju, Who Endures"]}
  script:
    - {by: A, activate: "Boseiju, Who Endures", ability: mana, makes: G}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Mutavault: makes mana"
  players:
    A: {battlefield: [Mutavault]}
  script:
    - {by: A, activate: Mutavault, ability: mana}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Eden, Seat of the Sanctum: makes mana"
  players:
    A: {battlefield: ["Eden, Seat of the Sanctum"]}
  script:
    - {by: A, activate: "Eden, Seat of the Sanctum", ability: mana}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Urza's Workshop: makes one without metalcraft"
  players:
    A: {battlefield: [Urza's Workshop, Urza's Mine]}
  script:
    - {by: A, activate: Urza's Workshop, ability: mana}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "River of Tears: is blue on other turns"
  players:
    A: {hand: [Opt], battlefield: [River of Tears]}
  script:
    - {by: A, cast: Opt}
    - {expect: {stack: 1}}

- name: "Starting Town: makes colorless freely, and colors for life"
  players:
    A: {hand: [Bonesplitter, Llanowar Elves], battlefield: [2 Starting Town]}
  script:
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {A: {life: 19}}}

- name: "Talon Gates of Madara: makes colorless, and filters"
  players:
    A: {hand: [Bonesplitter, Llanowar Elves], battlefield: [2 Talon Gates of Madara, Wastes]}
  script:
    - {by: A, cast: Bonesplitter, mana: [Talon Gates of Madara]}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}, Bonesplitter: {zone: battlefield}}}

- name: "Lithomantic Barrage: cannot be countered"
  players:
    A: {hand: [Lithomantic Barrage], battlefield: [Mountain]}
    B: {hand: [Cancel], battlefield: [Llanowar Elves, 3 Island]}
  script:
    - {by: A, cast: Lithomantic Barrage, targets: [Llanowar Elves]}
    - {by: B, cast: Cancel, targets: [Lithomantic Barrage]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}}}

- name: "Slaughter Games: cannot be countered"
  players:
    A: {hand: [Slaughter Games], battlefield: [3 Swamp, Mountain]}
    B: {hand: [Cancel, Grizzly Bears], battlefield: [3 Island]}
  script:
    - {by: A, cast: Slaughter Games, targets: [B]}
    - {by: B, cast: Cancel, targets: [Slaughter Games]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Thrun, Breaker of Silence: cannot be countered"
  players:
    A: {hand: ["Thrun, Breaker of Silence"], battlefield: [5 Forest]}
    B: {hand: [Cancel], battlefield: [3 Island]}
  script:
    - {by: A, cast: "Thrun, Breaker of Silence"}
    - {by: B, cast: Cancel, targets: ["Thrun, Breaker of Silence"]}
    - resolve_all
    - {expect: {"Thrun, Breaker of Silence": {zone: battlefield}}}

- name: "Tokka & Rahzar, Terrible Twos: cannot be countered"
  players:
    A: {hand: ["Tokka & Rahzar, Terrible Twos"], battlefield: [2 Mountain]}
    B: {hand: [Cancel], battlefield: [3 Island]}
  script:
    - {by: A, cast: "Tokka & Rahzar, Terrible Twos"}
    - {by: B, cast: Cancel, targets: ["Tokka & Rahzar, Terrible Twos"]}
    - resolve_all
    - {expect: {"Tokka & Rahzar, Terrible Twos": {zone: battlefield}}}

- name: "Emrakul, the Aeons Torn: cannot be countered"
  players:
    A: {hand: ["Emrakul, the Aeons Torn"], battlefield: [15 Wastes]}
    B: {hand: [Cancel], battlefield: [3 Island]}
  script:
    - {by: A, cast: "Emrakul, the Aeons Torn"}
    - {by: B, cast: Cancel, targets: ["Emrakul, the Aeons Torn"]}
    - resolve_all
    - {expect: {"Emrakul, the Aeons Torn": {zone: battlefield}}}

- name: "Emrakul, the Promised End: the opponent takes an extra turn"
  players:
    A: {hand: ["Emrakul, the Promised End"], battlefield: [13 Wastes]}
  script:
    - {by: A, cast: "Emrakul, the Promised End"}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: end, active: B}
    - {until: upkeep}
    - {expect: {active: B}}

- name: "Beza, the Bounding Spring: its Treasure works"
  players:
    A: {hand: ["Beza, the Bounding Spring"], battlefield: [4 Plains]}
    B: {battlefield: [5 Forest]}
  script:
    - {by: A, cast: "Beza, the Bounding Spring"}
    - resolve_all
    - {by: A, activate: Treasure, ability: mana, makes: R}
    - resolve_all
    - {expect: {A: {mana: 1}}}

- name: "Cache Grab: its Food works"
  players:
    A: {hand: [Cache Grab], battlefield: [Squirrel Sovereign, 4 Forest]}
  script:
    - {by: A, cast: Cache Grab}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {by: A, activate: Food}
    - resolve_all
    - {expect: {A: {life: 23}}}

- name: "Obsessive Pursuit: its Clue works"
  players:
    A: {hand: [Obsessive Pursuit], battlefield: [4 Swamp]}
  script:
    - {by: A, cast: Obsessive Pursuit}
    - resolve_all
    - {by: A, activate: Clue}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Kellan, Inquisitive Prodigy: its Clue works"
  players:
    A: {hand: ["Kellan, Inquisitive Prodigy"], battlefield: [3 Forest, Island]}
  script:
    - {by: A, cast: Tail the Suspect}
    - resolve_all
    - {by: A, activate: Clue}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Declaration in Stone: its Clue works"
  players:
    A: {hand: [Declaration in Stone], battlefield: [Grizzly Bears, 4 Plains]}
  script:
    - {by: A, cast: Declaration in Stone, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, activate: Clue}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Proft's Eidetic Memory: lifts the limit on the hand"
  players:
    A: {hand: [9 Wastes], battlefield: [Proft's Eidetic Memory]}
  script:
    - {until: upkeep, active: B}
    - {expect: {A: {hand_size: 9}}}

- name: "Battle Cry Goblin: gives haste"
  players:
    A: {battlefield: [{card: Battle Cry Goblin, sick: true}, 2 Mountain]}
  script:
    - {by: A, activate: Battle Cry Goblin}
    - resolve_all
    - {by: A, attack: [Battle Cry Goblin]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 17}}}

- name: "Sab-Sunen, Luxa Embodied: cannot block on odd"
  start: {active: B}
  players:
    A: {battlefield: [{card: "Sab-Sunen, Luxa Embodied", counters: {"+1/+1": 1}}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, block: {"Sab-Sunen, Luxa Embodied": Grizzly Bears}}}

- name: "Elenda, Saint of Dusk: has hexproof from instants"
  players:
    A: {battlefield: ["Elenda, Saint of Dusk"]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {illegal: {by: B, cast: Shock, targets: ["Elenda, Saint of Dusk"]}}

- name: "Nissa, Resurgent Animist: puts the rest on the bottom"
  players:
    A: {hand: [Evolving Wilds], battlefield: ["Nissa, Resurgent Animist"], library: [Forest, 3 Grizzly Bears, Llanowar Elves], library_filler: 0}
  script:
    - {by: A, play: Evolving Wilds}
    - resolve_all
    - {by: A, choose: green}
    - resolve_all
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: Forest}
    - resolve_all
    - {by: A, choose: green}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves], library_size: 3}}}

- name: "Figure of Fable: ends as an Avatar"
  players:
    A: {battlefield: [Figure of Fable, 10 Forest]}
  script:
    - {by: A, activate: Figure of Fable, ability: 1}
    - resolve_all
    - {by: A, activate: Figure of Fable, ability: 2}
    - resolve_all
    - {by: A, activate: Figure of Fable, ability: 3}
    - resolve_all
    - {expect: {Figure of Fable: {subtypes: [Kithkin, Avatar]}}}

- name: "Divide by Zero: may fetch a Lesson"
  players:
    A: {hand: [Divide by Zero], outside: [Boomerang Basics], battlefield: [3 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Divide by Zero, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: Boomerang Basics}
    - resolve_all
    - {expect: {A: {hand: [Boomerang Basics]}}}

- name: "Ugin, Eye of the Storms: what it finds is in exile"
  players:
    A: {battlefield: [{card: "Ugin, Eye of the Storms", counters: {loyalty: 11}}], library: [Juggernaut]}
  script:
    - {by: A, activate: "Ugin, Eye of the Storms", ability: 3}
    - resolve_all
    - {by: A, choose: [Juggernaut]}
    - resolve_all
    - {expect: {Juggernaut: {zone: exile}}}

- name: "Deadly Cover-Up: chooses the card from a graveyard"
  players:
    A: {hand: [Deadly Cover-Up], graveyard: [Craw Wurm], battlefield: [5 Swamp]}
    B: {hand: [Llanowar Elves], battlefield: [Grizzly Bears], graveyard: [Llanowar Elves]}
  script:
    - {by: A, cast: Deadly Cover-Up, with: [collect evidence], pay: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - {by: A, choose: [Llanowar Elves]}
    - resolve_all
    - {expect: {B: {exile: [2 Llanowar Elves], graveyard: [Grizzly Bears]}}}

- name: "The Rise of Sozin: its back raises the dead within X"
  players:
    A: {hand: [The Rise of Sozin], battlefield: [6 Swamp]}
    B: {graveyard: [Grizzly Bears, Hill Giant, Wind Drake]}
  script:
    - {by: A, cast: The Rise of Sozin}
    - resolve_all
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, attack: [The Rise of Sozin]}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {by: A, choose: 3}
    - {illegal: {by: A, choose: [Hill Giant]}}
    - {by: A, choose: [Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {controller: A, zone: battlefield}}}

- name: "The Super Hero Civil War: gives vigilance"
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: The Super Hero Civil War, counters: {lore: 1}}, Grizzly Bears]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [vigilance]}}}

- name: "The Legend of Kuruk: its Spirit meets only Spirits, and it takes a turn"
  players:
    A: {hand: [The Legend of Kuruk, Ornithopter], battlefield: [24 Island]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: The Legend of Kuruk}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {until: upkeep, active: A}
    - {until: main1}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, block: {Spirit: Grizzly Bears}}}
    - {until: main1, active: A}
    - {by: A, activate: The Legend of Kuruk}
    - {by: A, choose: []}
    - resolve_all
    - {by: A, attack: [Spirit]}
    - resolve_all
    - {illegal: {by: B, block: {Llanowar Elves: Spirit}}}
    - {until: end}
    - {until: upkeep}
    - {expect: {active: A}}

- name: "The Sentry, Golden Guardian: The Void must attack"
  players:
    A: {hand: ["The Sentry, Golden Guardian"], battlefield: [4 Plains]}
  script:
    - {by: A, cast: "The Sentry, Golden Guardian"}
    - resolve_all
    - {until: main1, active: B}
    - {until: main2}
    - {expect: {A: {life: 15}}}

- name: "Extraction Specialist: nor can it block"
  players:
    A: {hand: [Extraction Specialist], graveyard: [Raging Goblin], battlefield: [3 Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Extraction Specialist}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, block: {Raging Goblin: Grizzly Bears}}}

- name: "Astelli Reclaimer: warps out, and comes back later"
  players:
    A: {hand: [Astelli Reclaimer], battlefield: [5 Plains]}
  script:
    - {by: A, cast: Astelli Reclaimer, with: [warp]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {Astelli Reclaimer: {zone: exile}}}
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Astelli Reclaimer}
    - resolve_all
    - {expect: {Astelli Reclaimer: {zone: battlefield}}}

- name: "Valakut Exploration: lets the card be played"
  players:
    A: {hand: [Forest], battlefield: [Valakut Exploration], library: [Llanowar Elves]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}}}

- name: "Karai, Future of the Foot: sneaks in tapped"
  players:
    A: {hand: ["Karai, Future of the Foot"], battlefield: [Llanowar Elves, 3 Plains, Swamp]}
  script:
    - {by: A, attack: [Llanowar Elves]}
    - resolve_all
    - {until: blockers}
    - {by: A, cast: "Karai, Future of the Foot", with: [sneak], pay: [Llanowar Elves]}
    - resolve_all
    - {expect: {"Karai, Future of the Foot": {tapped: true, attacking: true}}}

- name: "Swallowed by Leviathan: what stays is put back in order"
  players:
    A: {hand: [Swallowed by Leviathan], library: [Grizzly Bears, Llanowar Elves], battlefield: [3 Island]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Swallowed by Leviathan, targets: [Shock]}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, order: [Llanowar Elves, Grizzly Bears]}
    - {by: B, choose: true}
    - resolve_all
    - {expect: {A: {library_top: [Llanowar Elves, Grizzly Bears]}}}

- name: "Super-Adaptoid: takes each keyword"
  players:
    A: {hand: [Super-Adaptoid], battlefield: [2 Wastes]}
    B: {battlefield: [{card: Grizzly Bears, counters: {haste: 1, first strike: 1, double strike: 1, deathtouch: 1, indestructible: 1, lifelink: 1, menace: 1, reach: 1, trample: 1}}]}
  script:
    - {by: A, cast: Super-Adaptoid}
    - resolve_all
    - {expect: {Super-Adaptoid: {has: [haste, first strike, double strike, deathtouch, indestructible, lifelink, menace, reach, trample]}}}

- name: "Urborg Scavengers: takes double strike and indestructible and trample"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["Zetalpa, Primal Dawn"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [double strike, indestructible, trample]}}}

- name: "Urborg Scavengers: takes deathtouch and lifelink"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["Vampire Nighthawk"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [deathtouch, lifelink]}}}

- name: "Urborg Scavengers: takes haste"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["Raging Goblin"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [haste]}}}

- name: "Urborg Scavengers: takes hexproof"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["Gladecover Scout"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [hexproof]}}}

- name: "Urborg Scavengers: takes menace"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["Boggart Brute"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [menace]}}}

- name: "Urborg Scavengers: takes reach"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["Giant Spider"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [reach]}}}

- name: "Urborg Scavengers: takes first strike"
  players:
    A: {hand: [Urborg Scavengers], battlefield: [3 Swamp]}
    B: {graveyard: ["White Knight"]}
  script:
    - {by: A, cast: Urborg Scavengers}
    - resolve_all
    - {expect: {Urborg Scavengers: {has: [first strike]}}}

- name: "Painter's Servant: colors spells"
  players:
    A: {hand: [Painter's Servant, Ornithopter], battlefield: [2 Wastes]}
    B: {hand: [Red Elemental Blast], battlefield: [Mountain]}
  script:
    - {by: A, cast: Painter's Servant}
    - resolve_all
    - {by: A, choose: blue}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Red Elemental Blast, targets: [Ornithopter], modes: [1]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}}}

- name: "Arid Archway: its surveil is one that others see"
  players:
    A: {hand: [Arid Archway], battlefield: [Sunscorched Desert, Dimir Spybug], library: [Grizzly Bears]}
  script:
    - {by: A, play: Arid Archway}
    - resolve_all
    - {by: A, choose: Sunscorched Desert}
    - {by: A, choose: []}
    - resolve_all
    - {expect: {Dimir Spybug: {power: 2}, A: {library_top: [Grizzly Bears]}}}

- name: "Songcrafter Mage: a creature can help to pay"
  players:
    A: {hand: [Songcrafter Mage], graveyard: [Divination], battlefield: [Forest, 2 Island, Mountain]}
  script:
    - {by: A, cast: Songcrafter Mage, mana: [Forest, Island, Mountain]}
    - resolve_all
    - {by: A, cast: Divination, pay: [Songcrafter Mage]}
    - resolve_all
    - {expect: {Divination: {zone: exile}, A: {hand_size: 2}, Songcrafter Mage: {tapped: true}}}

- name: "Nissa, Resurgent Animist: what it passes over leaves the top"
  players:
    A: {hand: [Forest, Explore], battlefield: ["Nissa, Resurgent Animist", 2 Forest], library: [Swamp, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Explore}
    - resolve_all
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, choose: green}
    - resolve_all
    - {by: A, play: Swamp}
    - resolve_all
    - {by: A, choose: green}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves], library_top: [Wastes], library_bottom: [Grizzly Bears]}}}
