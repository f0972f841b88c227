- name: "Otawara, Soaring City: each legendary creature takes {1} off"
  players:
    A: {battlefield: ["Momo, Friendly Flier", Island, 2 Wastes], hand: ["Otawara, Soaring City"]}
    B: {battlefield: [Island, 2 Wastes, Grizzly Bears], hand: [{card: "Otawara, Soaring City", as: theirs}]}
  script:
    - {illegal: {by: B, activate: theirs, targets: [Grizzly Bears]}}
    - {by: A, activate: "Otawara, Soaring City", targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Takenuma, Abandoned Mire: it mills, and returns a creature"
  players:
    A: {battlefield: ["Momo, Friendly Flier", 3 Swamp], hand: ["Takenuma, Abandoned Mire"], library: [Grizzly Bears]}
  script:
    - {by: A, activate: "Takenuma, Abandoned Mire"}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, A: {graveyard_size: 3}}}

- name: "Eiganjo, Seat of the Empire: 4 damage to an attacker"
  start: {active: B, step: main1}
  players:
    A: {battlefield: ["Momo, Friendly Flier", 2 Plains], hand: ["Eiganjo, Seat of the Empire"]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: B, attack: [Serra Angel]}
    - {by: A, activate: "Eiganjo, Seat of the Empire", targets: [Serra Angel]}
    - resolve_all
    - {expect: {Serra Angel: {zone: graveyard}}}

- name: "Sokenzan, Crucible of Defiance: two Spirits with haste"
  players:
    A: {battlefield: ["Momo, Friendly Flier", 3 Mountain], hand: ["Sokenzan, Crucible of Defiance"]}
  script:
    - {by: A, activate: "Sokenzan, Crucible of Defiance"}
    - resolve_all
    - {expect: {A: {count: {Spirit: 2}}, Spirit: {has: [haste]}}}

- name: "The Lonely Mountain: each Equipment takes {1} off"
  players:
    A: {battlefield: [The Lonely Mountain, 4 Mountain, Bonesplitter]}
  script:
    - {by: A, activate: The Lonely Mountain}
    - resolve_all
    - {expect: {A: {count: {Dwarf: 1}}}}

- name: "Pithing Needle: it stops a card in the hand, but no mana ability"
  players:
    A: {battlefield: [Wastes], hand: [Pithing Needle]}
    B: {battlefield: [{card: "Otawara, Soaring City", as: land}, 4 Island], hand: [{card: "Otawara, Soaring City", as: held}, Opt]}
  script:
    - {by: A, cast: Pithing Needle}
    - resolve_all
    - {by: A, choose: "Otawara, Soaring City"}
    - {illegal: {by: B, activate: held, targets: [Pithing Needle]}}
    - {by: B, cast: Opt, mana: [land]}
    - {expect: {stack: 1}}

- name: "Sorcerous Spyglass: it stops the named permanent"
  players:
    A: {battlefield: [2 Wastes], hand: [Sorcerous Spyglass]}
    B: {battlefield: [Prodigal Sorcerer]}
  script:
    - {by: A, cast: Sorcerous Spyglass}
    - resolve_all
    - {by: A, choose: Prodigal Sorcerer}
    - {illegal: {by: B, activate: Prodigal Sorcerer, targets: [A]}}

- name: "Disruptor Flute: the named card costs {3} more, and cannot be cycled"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [2 Wastes], hand: [Disruptor Flute]}
    B: {battlefield: [4 Island], hand: [Censor, Opt]}
  script:
    - {by: A, cast: Disruptor Flute}
    - resolve_all
    - {by: A, choose: Censor}
    - {illegal: {by: B, activate: Censor}}
    - {by: B, cast: Opt}
    - {illegal: {by: B, cast: Censor, targets: [Opt]}}

- name: "Anointed Peacekeeper: the named card and its abilities cost {2} more"
  players:
    A: {battlefield: [3 Plains], hand: [Anointed Peacekeeper]}
    B: {battlefield: [3 Island], hand: [Censor, Opt]}
  script:
    - {by: A, cast: Anointed Peacekeeper}
    - resolve_all
    - {by: A, choose: Censor}
    - {by: B, cast: Opt}
    - {illegal: {by: B, cast: Censor, targets: [Opt]}}
    - {illegal: {by: B, activate: Censor}}

- name: "Bitter Triumph: a card or 3 life"
  players:
    A: {battlefield: [4 Swamp], hand: [2 Bitter Triumph, Shock]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Bitter Triumph, targets: [Grizzly Bears], pay: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Bitter Triumph, targets: [Hill Giant], life: 3}
    - resolve_all
    - {expect: {A: {life: 17}, B: {battlefield: []}}}

- name: "Bitter Triumph: with neither it cannot be cast"
  players:
    A: {battlefield: [2 Swamp], hand: [Bitter Triumph], life: 2}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Bitter Triumph, targets: [Grizzly Bears]}}

- name: "Lightning Axe: a card or {5}"
  players:
    A: {battlefield: [7 Mountain], hand: [2 Lightning Axe, Shock]}
    B: {battlefield: [Shivan Dragon, Hill Giant]}
  script:
    - {by: A, cast: Lightning Axe, targets: [Shivan Dragon], pay: [Shock]}
    - resolve_all
    - {by: A, cast: Lightning Axe, targets: [Hill Giant]}
    - resolve_all
    - {expect: {B: {battlefield: []}}}
    - {illegal: {by: A, activate: Mountain, ability: mana, makes: R}}

- name: "Bone Shards: a creature or a card"
  players:
    A: {battlefield: [Swamp, Grizzly Bears], hand: [Bone Shards]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Bone Shards, targets: [Hill Giant], pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}

- name: "Redirect Lightning: 5 life in place of {2}"
  players:
    A: {battlefield: [Mountain], hand: [Redirect Lightning]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Redirect Lightning, targets: [Lightning Bolt], life: 5}
    - resolve_all
    - {expect: {A: {life: 15}, B: {life: 17}}}

- name: "Souls of the Lost: what is sacrificed counts"
  players:
    A: {battlefield: [2 Swamp, {card: Sol Ring, tapped: true}], hand: [Souls of the Lost]}
  script:
    - {by: A, cast: Souls of the Lost, pay: [Sol Ring]}
    - resolve_all
    - {expect: {Souls of the Lost: {power: 1, toughness: 2}}}

- name: "Bloodthorn Flail: a card pays to equip"
  players:
    A: {battlefield: [Bloodthorn Flail, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, activate: Bloodthorn Flail, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}, Shock: {zone: graveyard}}}

- name: "Feed the Cycle: it forages"
  players:
    A: {battlefield: [2 Swamp], hand: [Feed the Cycle], graveyard: [3 Shock]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Feed the Cycle, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {graveyard: [Feed the Cycle]}, Hill Giant: {zone: graveyard}}}

- name: "Dispelling Exhale: {2} is not enough if a Dragon was beheld"
  players:
    A: {battlefield: [4 Island], hand: [2 Dispelling Exhale, Shivan Dragon]}
    B: {battlefield: [4 Mountain], hand: [Lightning Bolt, Shock]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Dispelling Exhale, targets: [Lightning Bolt], with: [additional cost]}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Dispelling Exhale, targets: [Shock]}
    - resolve_all
    - {by: B, choose: false}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Sarkhan, Dragon Ascendant: a Treasure for a Dragon, which makes it one"
  players:
    A: {battlefield: [7 Mountain], hand: ["Sarkhan, Dragon Ascendant", Shivan Dragon]}
  script:
    - {by: A, cast: "Sarkhan, Dragon Ascendant"}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Shivan Dragon}
    - resolve_all
    - {expect: {"Sarkhan, Dragon Ascendant": {power: 3, has: [flying], subtypes: [Human, Druid, Dragon]}}}

- name: "Elven Passage: the land is untapped if an Elf is beheld"
  players:
    A: {battlefield: [Elven Passage, Llanowar Elves], library: [Forest]}
  script:
    - {by: A, activate: Elven Passage}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: A, choose: true}
    - {expect: {Forest: {tapped: false}, A: {life: 19}}}

- name: "Requiting Hex: life only if it blights"
  players:
    A: {battlefield: [2 Swamp, Hill Giant], hand: [2 Requiting Hex]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Requiting Hex, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Requiting Hex, targets: [Llanowar Elves], with: [additional cost]}
    - resolve_all
    - {expect: {A: {life: 22}, Hill Giant: {power: 2}, B: {battlefield: []}}}

- name: "Pyrrhic Strike: both modes if it blights"
  players:
    A: {battlefield: [3 Plains, Hill Giant], hand: [Pyrrhic Strike]}
    B: {battlefield: [Sol Ring, Shivan Dragon]}
  script:
    - {illegal: {by: A, cast: Pyrrhic Strike, targets: [Sol Ring, Shivan Dragon], modes: [1, 2]}}
    - {by: A, cast: Pyrrhic Strike, targets: [Sol Ring, Shivan Dragon], modes: [1, 2], with: [additional cost]}
    - resolve_all
    - {expect: {B: {battlefield: []}, Hill Giant: {power: 1}}}

- name: "Obsidian Charmaw: cheaper for each land that could make {C}"
  players:
    A: {battlefield: [3 Mountain], hand: [Obsidian Charmaw]}
    B: {battlefield: [Wastes, {card: Mystic Gate, tapped: true}, Forest]}
  script:
    - {by: A, cast: Obsidian Charmaw}
    - resolve_all
    - {expect: {Mystic Gate: {zone: graveyard}}}

- name: "March of Otherworldly Light: each white card pays {2}"
  players:
    A: {battlefield: [Plains], hand: [March of Otherworldly Light, Savannah Lions, Serra Angel, Shock]}
    B: {battlefield: [Hill Giant, Shivan Dragon]}
  script:
    - {illegal: {by: A, cast: March of Otherworldly Light, targets: [Shivan Dragon]}}
    - {by: A, cast: March of Otherworldly Light, targets: [Hill Giant], x: 4, pay: [Savannah Lions, Serra Angel]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, A: {hand: [Shock]}}}

- name: "March of Wretched Sorrow: a card and a land make X 3"
  players:
    A: {battlefield: [2 Swamp], hand: [March of Wretched Sorrow, Dark Ritual]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: March of Wretched Sorrow, targets: [Hill Giant], x: 3, pay: [Dark Ritual]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, A: {life: 23}}}

- name: "Trinisphere: every spell costs three, after reductions"
  players:
    A: {battlefield: [Trinisphere, 2 Mountain, Goblin Electromancer], hand: [Lightning Bolt, Memnite, Gut Shot]}
    B: {battlefield: [3 Mountain], hand: [Shock]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {illegal: {by: A, cast: Memnite}}
    - {illegal: {by: A, cast: Gut Shot, targets: [B], life: 2}}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {illegal: {by: B, activate: Mountain, ability: mana, makes: R}}

- name: "Trinisphere: tapped, it does nothing"
  players:
    A: {battlefield: [{card: Trinisphere, tapped: true}, Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {expect: {stack: 1}}

- name: "Trinisphere: convoke pays what it adds"
  players:
    A: {battlefield: [Trinisphere, 3 Grizzly Bears], hand: [Gather Courage]}
  script:
    - {illegal: {by: A, cast: Gather Courage, targets: [Grizzly Bears], pay: [Grizzly Bears]}}
    - {by: A, cast: Gather Courage, targets: [Grizzly Bears], pay: [3 Grizzly Bears]}
    - {expect: {stack: 1}}

- name: "Defense Grid: {3} more outside your own turn"
  players:
    A: {battlefield: [Defense Grid, Mountain], hand: [Lightning Bolt]}
    B: {battlefield: [3 Mountain], hand: [Shock]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {expect: {stack: 1}}

- name: "Toxic Deluge: X is paid in life"
  players:
    A: {battlefield: [3 Swamp], hand: [Toxic Deluge], life: 4}
    B: {battlefield: [Hill Giant, Shivan Dragon]}
  script:
    - {illegal: {by: A, cast: Toxic Deluge, x: 5}}
    - {by: A, cast: Toxic Deluge, x: 3}
    - resolve_all
    - {expect: {A: {life: 1}, B: {battlefield: [Shivan Dragon]}}}

- name: "Vicious Rivalry: up to X"
  players:
    A: {battlefield: [2 Swamp, 2 Forest], hand: [Vicious Rivalry]}
    B: {battlefield: [Hill Giant, Grizzly Bears, Sol Ring]}
  script:
    - {by: A, cast: Vicious Rivalry, x: 2}
    - resolve_all
    - {expect: {A: {life: 18}, B: {battlefield: [Hill Giant]}}}

- name: "Chthonian Nightmare: X is paid in energy"
  players:
    A: {battlefield: [2 Swamp, Llanowar Elves], hand: [Chthonian Nightmare], graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Chthonian Nightmare}
    - resolve_all
    - {illegal: {by: A, activate: Chthonian Nightmare, targets: [Hill Giant], x: 4}}
    - {by: A, activate: Chthonian Nightmare, targets: [Grizzly Bears], x: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {counters: {energy: 1}, hand: [Chthonian Nightmare]}}}

- name: "Momo, Friendly Flier: only the first flier is cheaper"
  players:
    A: {battlefield: ["Momo, Friendly Flier", 8 Plains], hand: [2 Serra Angel]}
  script:
    - {by: A, cast: Serra Angel}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {power: 2}}}
    - {illegal: {by: A, cast: Serra Angel}}

- name: "Serah Farron: the first legend is cheaper, on either face"
  players:
    A: {battlefield: [Serah Farron, "Momo, Friendly Flier", 2 Swamp], hand: ["Yahenni, Undying Partisan"]}
  script:
    - {by: A, cast: "Yahenni, Undying Partisan"}
    - resolve_all
    - {until: begin_combat}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {"Momo, Friendly Flier": {power: 3}}}

- name: "It That Heralds the End: X counts towards the mana value"
  players:
    A: {battlefield: [2 It That Heralds the End, 5 Wastes], hand: [Endless One]}
  script:
    - {illegal: {by: A, cast: Endless One, x: 6}}
    - {by: A, cast: Endless One, x: 7}
    - resolve_all
    - {expect: {Endless One: {power: 9}}}

- name: "Hollow One: cheaper for each card cycled"
  players:
    A: {battlefield: [3 Wastes, 2 Island], hand: [Hollow One, 2 Censor]}
  script:
    - {by: A, activate: Censor, mana: [Island]}
    - resolve_all
    - {by: A, activate: Censor, mana: [Island]}
    - resolve_all
    - {by: A, cast: Hollow One, mana: [Wastes]}
    - {expect: {stack: 1}}

- name: "Hollow One: it cycles"
  players:
    A: {battlefield: [2 Wastes], hand: [Hollow One]}
  script:
    - {by: A, activate: Hollow One}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Stormwing Entity: {2}{U} less after an instant"
  players:
    A: {battlefield: [2 Island, 2 Mountain], hand: [Stormwing Entity, Lightning Bolt, Shock], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B], mana: [Mountain]}
    - resolve_all
    - {by: A, cast: Stormwing Entity, mana: [2 Island]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Stormwing Entity: {power: 4}, A: {library_bottom: [Grizzly Bears]}}}

- name: "Bilbo, Thief in the Night: a spell from the graveyard is cheaper, and exiled"
  players:
    A: {battlefield: ["Bilbo, Thief in the Night", Mountain], graveyard: [Searing Spear], hand: [Incinerate]}
  script:
    - {illegal: {by: A, cast: Incinerate, targets: [B]}}
    - {by: A, attack: ["Bilbo, Thief in the Night"]}
    - resolve_all
    - {by: A, cast: Searing Spear, targets: [B]}
    - resolve_all
    - {expect: {Searing Spear: {zone: exile}, B: {life: 17}}}

- name: "Doc Aurlock, Grizzled Genius: flashback and plotting are cheaper"
  players:
    A: {battlefield: ["Doc Aurlock, Grizzled Genius", 3 Island], graveyard: [Think Twice], hand: [Djinn of Fool's Fall]}
  script:
    - {by: A, cast: Think Twice}
    - resolve_all
    - {by: A, activate: Djinn of Fool's Fall, ability: plot}
    - {expect: {Djinn of Fool's Fall: {zone: exile}}}

- name: "Kiora's Dismissal: {U} for each target beyond the first"
  players:
    A: {battlefield: [2 Island], hand: [Kiora's Dismissal]}
    B: {battlefield: [3 Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Kiora's Dismissal, targets: [3 Glorious Anthem]}}
    - {by: A, cast: Kiora's Dismissal, targets: [2 Glorious Anthem]}
    - resolve_all
    - {expect: {B: {hand_size: 2}}}

- name: "Terror of the Peaks: to target it costs 3 life"
  players:
    A: {battlefield: [Terror of the Peaks, 2 Forest], hand: [Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Terror of the Peaks]}
    - resolve_all
    - {expect: {B: {life: 17}}}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 15}}}

- name: "Dwarven Mauler: it is equipped for {2} less"
  players:
    A: {battlefield: [Dwarven Mauler, Loxodon Warhammer, Wastes]}
  script:
    - {by: A, activate: Loxodon Warhammer, targets: [Dwarven Mauler]}
    - resolve_all
    - {expect: {Dwarven Mauler: {power: 5}}}

- name: "Dragonfire Blade: {1} less for each colour of its target"
  players:
    A: {battlefield: [Dragonfire Blade, Qasali Pridemage, Grizzly Bears, 2 Wastes]}
  script:
    - {illegal: {by: A, activate: Dragonfire Blade, targets: [Grizzly Bears]}}
    - {by: A, activate: Dragonfire Blade, targets: [Qasali Pridemage]}
    - resolve_all
    - {expect: {Qasali Pridemage: {power: 4}}}

- name: "Agatha's Soul Cauldron: an exiled creature's ability, paid in any colour"
  players:
    A: {battlefield: [Agatha's Soul Cauldron, Grizzly Bears, Wastes]}
    B: {graveyard: [Shivan Dragon]}
  script:
    - {by: A, activate: Agatha's Soul Cauldron, targets: [Shivan Dragon]}
    - resolve_all
    - {by: A, activate: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 3}}}

- name: "Hogaak, Arisen Necropolis: only creatures and cards pay for it"
  players:
    A: {battlefield: [2 Grizzly Bears, 7 Forest], graveyard: ["Hogaak, Arisen Necropolis", 5 Shock]}
  script:
    - {illegal: {by: A, cast: "Hogaak, Arisen Necropolis", pay: [2 Grizzly Bears, 4 Shock]}}
    - {by: A, cast: "Hogaak, Arisen Necropolis", pay: [2 Grizzly Bears, 5 Shock]}
    - {expect: {A: {graveyard_size: 0}}}

- name: "Allosaurus Rider: two green cards pay for it"
  players:
    A: {battlefield: [Wastes], hand: [Allosaurus Rider, Grizzly Bears, Llanowar Elves, Shock]}
  script:
    - {by: A, cast: Allosaurus Rider, with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Allosaurus Rider: {power: 2}, A: {hand: [Shock]}}}

- name: "Soul Spike: it takes two black cards"
  players:
    A: {hand: [Soul Spike, 2 Dark Ritual]}
    B: {hand: [{card: Soul Spike, as: theirs}, Dark Ritual, Shock]}
  script:
    - {illegal: {by: B, cast: theirs, targets: [A], with: [instead of its mana cost]}}
    - {by: A, cast: Soul Spike, targets: [B], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {A: {life: 24}, B: {life: 16}}}

- name: "Urgent Necropsy: the evidence must match its targets"
  players:
    A: {battlefield: [2 Swamp, 2 Forest], hand: [Urgent Necropsy], graveyard: [Hill Giant]}
    B: {battlefield: [Grizzly Bears, Mind Stone, Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Urgent Necropsy, targets: [Mind Stone, Grizzly Bears, Glorious Anthem]}}
    - {by: A, cast: Urgent Necropsy, targets: [Mind Stone, Grizzly Bears], pay: [Hill Giant]}
    - resolve_all
    - {expect: {B: {battlefield: [Glorious Anthem]}, Hill Giant: {zone: exile}}}

- name: "Detective's Phoenix: it is bestowed from the graveyard with evidence"
  players:
    A: {battlefield: [Mountain, Grizzly Bears], graveyard: [Detective's Phoenix, Shivan Dragon]}
  script:
    - {by: A, cast: Detective's Phoenix, targets: [Grizzly Bears], with: [bestow], pay: [Shivan Dragon]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, has: [flying, haste]}}}

- name: "Raubahn, Bull of Ala Mhigo: its ward is its power in life"
  players:
    A: {battlefield: ["Raubahn, Bull of Ala Mhigo", Bonesplitter]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, attack: ["Raubahn, Bull of Ala Mhigo"]}
    - {by: A, choose: [Bonesplitter, "Raubahn, Bull of Ala Mhigo"]}
    - resolve_all
    - {by: B, cast: Shock, targets: ["Raubahn, Bull of Ala Mhigo"]}
    - resolve
    - {by: B, choose: false}
    - {expect: {stack: 0}}
    - {by: B, cast: Shock, targets: ["Raubahn, Bull of Ala Mhigo"]}
    - resolve
    - {by: B, choose: true}
    - {expect: {B: {life: 16}}}

- name: "The Unagi of Kyoshi Island: its ward is paid by tapping"
  players:
    A: {battlefield: [The Unagi of Kyoshi Island]}
    B: {battlefield: [2 Mountain, 4 Memnite], hand: [Lightning Bolt, Shock]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [The Unagi of Kyoshi Island]}
    - resolve
    - {by: B, choose: false}
    - {by: B, cast: Shock, targets: [The Unagi of Kyoshi Island]}
    - resolve
    - {by: B, choose: [4 Memnite]}
    - resolve_all
    - {expect: {The Unagi of Kyoshi Island: {damage: 2}}}

- name: "The Unagi of Kyoshi Island: two cards for an opponent's second"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [The Unagi of Kyoshi Island]}
    B: {battlefield: [3 Island], hand: [Divination]}
  script:
    - {by: B, cast: Divination}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Ruinous Waterbending: the creatures pay only for the waterbending"
  players:
    A: {battlefield: [3 Swamp, 4 Memnite], hand: [Ruinous Waterbending]}
  script:
    - {by: A, cast: Ruinous Waterbending, with: [additional cost], pay: [4 Memnite]}
    - resolve_all
    - {expect: {A: {life: 24}}}

- name: "Aang's Iceberg: it is sacrificed by waterbending"
  players:
    A: {battlefield: [3 Plains, 3 Memnite], hand: [Aang's Iceberg], library: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Aang's Iceberg}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, activate: Aang's Iceberg, pay: [3 Memnite]}
    - resolve_all
    - {by: A, choose: [Shock]}
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {library_bottom: [Shock]}}}

- name: "Glacial Chasm: 2 life for each age counter"
  players:
    A: {battlefield: [Forest, Grizzly Bears], hand: [Glacial Chasm]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, play: Glacial Chasm}
    - resolve_all
    - {by: A, choose: Forest}
    - {illegal: {by: A, attack: [Grizzly Bears]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {life: 14}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {Glacial Chasm: {zone: graveyard}}}

- name: "Say Its Name: three of it find the horror"
  players:
    A: {graveyard: [3 Say Its Name], library: ["Altanak, the Thrice-Called"]}
    B: {graveyard: [2 Say Its Name]}
  script:
    - {by: A, activate: Say Its Name}
    - resolve_all
    - {by: A, choose: library}
    - {by: A, choose: "Altanak, the Thrice-Called"}
    - {expect: {A: {graveyard_size: 0, battlefield: ["Altanak, the Thrice-Called"]}}}

- name: "Venerated Loxodon: counters for the creatures that convoked it"
  players:
    A: {battlefield: [3 Plains, Grizzly Bears, Hill Giant, Memnite], hand: [Venerated Loxodon]}
  script:
    - {by: A, cast: Venerated Loxodon, pay: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}, Hill Giant: {power: 4}, Memnite: {power: 1}}}

- name: "Knight-Errant of Eos: X is how many convoked it"
  players:
    A: {battlefield: [3 Plains, 2 Memnite], hand: [Knight-Errant of Eos], library: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  script:
    - {by: A, cast: Knight-Errant of Eos, pay: [2 Memnite]}
    - resolve_all
    - {illegal: {by: A, choose: [Hill Giant]}}
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - {expect: {A: {hand: [Grizzly Bears, Llanowar Elves]}}}

- name: "Nethergoyf: four card types pay for its escape"
  players:
    A: {battlefield: [3 Swamp], graveyard: [Nethergoyf, Memnite, Shock, Forest, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Nethergoyf, pay: [Memnite, Shock, Grizzly Bears]}}
    - {by: A, cast: Nethergoyf, pay: [Memnite, Shock, Forest]}
    - resolve_all
    - {expect: {Nethergoyf: {power: 1, toughness: 2}}}

- name: "Phyrexian Dreadnought: it stays for 12 power"
  players:
    A: {battlefield: [Wastes, 2 Colossal Dreadmaw], hand: [Phyrexian Dreadnought]}
  script:
    - {by: A, cast: Phyrexian Dreadnought}
    - resolve_all
    - {by: A, choose: [2 Colossal Dreadmaw]}
    - {expect: {A: {battlefield: [Wastes, Phyrexian Dreadnought]}}}

- name: "Phyrexian Dreadnought: otherwise it is sacrificed"
  players:
    A: {battlefield: [Wastes, Grizzly Bears], hand: [Phyrexian Dreadnought]}
  script:
    - {by: A, cast: Phyrexian Dreadnought}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {Phyrexian Dreadnought: {zone: graveyard}}}

- name: "Phyrexian Devourer: each card counts once, until it is too large"
  players:
    A: {battlefield: [Phyrexian Devourer], library: [Grizzly Bears, Llanowar Elves, Hill Giant]}
  script:
    - {by: A, activate: Phyrexian Devourer}
    - resolve_all
    - {by: A, activate: Phyrexian Devourer}
    - resolve_all
    - {expect: {Phyrexian Devourer: {power: 4}}}
    - {by: A, activate: Phyrexian Devourer}
    - resolve_all
    - {expect: {Phyrexian Devourer: {zone: graveyard}}}

- name: "Say Its Name: it mills, and returns a creature"
  players:
    A: {battlefield: [2 Forest], hand: [Say Its Name], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Say Its Name}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], graveyard_size: 3}}}

- name: "Eaten Alive: {B} alone is not enough"
  players:
    A: {battlefield: [Swamp], hand: [Eaten Alive]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Eaten Alive, targets: [Hill Giant]}}

- name: "Titania, Rugged Rumbler: its mana cost alone is not enough"
  players:
    A: {battlefield: [3 Swamp], hand: ["Titania, Rugged Rumbler"]}
  script:
    - {illegal: {by: A, cast: "Titania, Rugged Rumbler"}}

- name: "Silvergill Mentor: it cannot behold itself"
  players:
    A: {battlefield: [3 Island], hand: [Silvergill Mentor]}
  script:
    - {illegal: {by: A, cast: Silvergill Mentor}}

- name: "Caustic Exhale: without a Dragon it costs {1} more"
  players:
    A: {battlefield: [Swamp], hand: [Caustic Exhale]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Caustic Exhale, targets: [Hill Giant]}}

- name: "Mudbutton Cursetosser: without a Goblin it costs {2} more"
  players:
    A: {battlefield: [2 Swamp], hand: [Mudbutton Cursetosser]}
  script:
    - {illegal: {by: A, cast: Mudbutton Cursetosser}}

- name: "Momo, Friendly Flier: four lands cast an Angel"
  players:
    A: {battlefield: ["Momo, Friendly Flier", 4 Plains], hand: [Serra Angel]}
  script:
    - {by: A, cast: Serra Angel}
    - {expect: {stack: 1}}

- name: "Serah Farron: its back makes a legend cheaper too"
  players:
    A: {battlefield: [Serah Farron, "Momo, Friendly Flier", {card: Mox Amber, tapped: true}, Zurgo Bellstriker, Swamp], hand: ["Yahenni, Undying Partisan", {card: Swamp, as: land}]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {by: A, choose: true}
    - {until: main2}
    - {by: A, play: land}
    - {by: A, cast: "Yahenni, Undying Partisan"}
    - {expect: {stack: 1}}

- name: "Dragonfire Blade: a spell of one colour cannot target its bearer"
  players:
    A: {battlefield: [{card: Dragonfire Blade, attached_to: Grizzly Bears}, Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}}

- name: "Karn's Sylex: it enters tapped"
  players:
    A: {battlefield: [3 Wastes], hand: [Karn's Sylex]}
  script:
    - {by: A, cast: Karn's Sylex}
    - resolve_all
    - {expect: {Karn's Sylex: {tapped: true}}}

- name: "Skyseer's Chariot: it taxes an ability, and mana from the hand"
  players:
    A: {battlefield: [4 Plains], hand: [2 Skyseer's Chariot]}
    B: {battlefield: [Prodigal Sorcerer], hand: [Simian Spirit Guide, Lightning Bolt]}
  script:
    - {by: A, cast: Skyseer's Chariot}
    - resolve_all
    - {by: A, choose: Prodigal Sorcerer}
    - {illegal: {by: B, activate: Prodigal Sorcerer, targets: [A]}}
    - {by: A, cast: Skyseer's Chariot}
    - resolve_all
    - {by: A, choose: Simian Spirit Guide}
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}

- name: "Pyromancer's Goggles: the spell is copied"
  players:
    A: {battlefield: [Pyromancer's Goggles], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 14}}}

- name: "High Tide: Islands make one more this turn, even one played later"
  players:
    A: {battlefield: [Island], hand: [High Tide, {card: Island, as: new}, Lord of Atlantis]}
  script:
    - {by: A, cast: High Tide}
    - resolve_all
    - {by: A, play: new}
    - {by: A, cast: Lord of Atlantis}
    - {expect: {stack: 1}}

- name: "Nissa, Who Shakes the World: the emblem and the Forests"
  players:
    A: {battlefield: [{card: "Nissa, Who Shakes the World", counters: {loyalty: 9}}], library: [Forest]}
  script:
    - {by: A, activate: "Nissa, Who Shakes the World", ability: 2}
    - resolve_all
    - {by: A, choose: [Forest]}
    - {expect: {Forest: {tapped: true, has: [indestructible]}}}

- name: "Thornvault Forager: it finds a Squirrel"
  players:
    A: {battlefield: [{card: Thornvault Forager, as: old}, 4 Forest], library: [Squirrel Mob]}
  script:
    - {by: A, activate: old}
    - resolve_all
    - {by: A, choose: Squirrel Mob}
    - {expect: {Squirrel Mob: {zone: hand}}}

- name: "Plaza of Heroes: it shields a legend"
  players:
    A: {battlefield: [Plaza of Heroes, 3 Wastes, "Momo, Friendly Flier"]}
  script:
    - {by: A, activate: Plaza of Heroes, targets: ["Momo, Friendly Flier"]}
    - resolve_all
    - {expect: {"Momo, Friendly Flier": {has: [hexproof, indestructible]}, Plaza of Heroes: {zone: exile}}}

- name: "Gwenna, Eyes of Gaea: it untaps for a large creature"
  players:
    A: {battlefield: ["Gwenna, Eyes of Gaea", 4 Wastes], hand: [Shivan Dragon, Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Shivan Dragon}
    - resolve_all
    - {expect: {"Gwenna, Eyes of Gaea": {power: 3, tapped: false}}}

- name: "Mount Doom: two creatures are spared"
  players:
    A: {battlefield: [Mount Doom, Mox Amber, 6 Swamp, Mountain, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Shivan Dragon]}
  script:
    - {by: A, activate: Mount Doom, ability: 2}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {B: {battlefield: [Hill Giant]}, Mox Amber: {zone: graveyard}}}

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

- name: "Thousand Moons Smithy: a Gnome as it enters, and for a spell cast with the Barracks"
  players:
    A: {battlefield: [4 Plains, 4 Memnite], hand: [Thousand Moons Smithy, Sol Ring, Bonesplitter]}
  script:
    - {by: A, cast: Thousand Moons Smithy}
    - resolve_all
    - {expect: {Soldier: {power: 6}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: [4 Memnite, Soldier]}
    - {by: A, cast: Bonesplitter, mana: [Plains]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 1}}}}
    - {by: A, cast: Sol Ring, mana: [Thousand Moons Smithy]}
    - resolve_all
    - {expect: {A: {count: {Soldier: 2}}}}

- name: "Diary of Dreams: each page takes {1} off"
  players:
    A: {battlefield: [Diary of Dreams, 5 Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {by: A, activate: Diary of Dreams}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Suppression Field: abilities cost {2} more"
  players:
    A: {battlefield: [Suppression Field, Prodigal Sorcerer, 2 Wastes]}
    B: {battlefield: [{card: Prodigal Sorcerer, as: theirs}, {card: Wastes, as: one}]}
  script:
    - {illegal: {by: B, activate: theirs, targets: [A]}}
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "Eaten Alive: {3}{B} in place of a creature"
  players:
    A: {battlefield: [5 Swamp], hand: [Eaten Alive]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Eaten Alive, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}}}

- name: "Louisoix's Sacrifice: a legend in place of {2}"
  players:
    A: {battlefield: [Island, "Momo, Friendly Flier"], hand: [Louisoix's Sacrifice]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Louisoix's Sacrifice, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {A: {life: 20, battlefield: [Island]}}}

- name: "Titania, Rugged Rumbler: its ward is paid with a card"
  players:
    A: {battlefield: [5 Swamp], hand: ["Titania, Rugged Rumbler"]}
    B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt, Forest]}
  script:
    - {by: A, cast: "Titania, Rugged Rumbler"}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: ["Titania, Rugged Rumbler"]}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: ["Titania, Rugged Rumbler"]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {"Titania, Rugged Rumbler": {damage: 3}, Forest: {zone: graveyard}}}

- name: "Silvergill Adept: a Merfolk is shown, or it costs {3} more"
  players:
    A: {battlefield: [4 Island], hand: [2 Silvergill Adept]}
  script:
    - {by: A, cast: Silvergill Adept, pay: [Silvergill Adept]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {illegal: {by: A, cast: Silvergill Adept}}

- name: "Silvergill Mentor: a Merfolk in play is beheld"
  players:
    A: {battlefield: [2 Island, Lord of Atlantis], hand: [Silvergill Mentor]}
  script:
    - {by: A, cast: Silvergill Mentor}
    - resolve_all
    - {expect: {A: {count: {Merfolk: 1}}}}

- name: "Caustic Exhale: a Dragon in the hand is beheld"
  players:
    A: {battlefield: [Swamp], hand: [Caustic Exhale, Shivan Dragon]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Caustic Exhale, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Shivan Dragon: {zone: hand}}}

- name: "Mudbutton Cursetosser: it can't block, and takes a creature with it"
  players:
    A: {battlefield: [3 Swamp], hand: [Mudbutton Cursetosser]}
    B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Mudbutton Cursetosser}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Mudbutton Cursetosser: Grizzly Bears}}}
    - {by: B, cast: Shock, targets: [Mudbutton Cursetosser]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Champion of the Weird: the Goblin comes back as it leaves"
  players:
    A: {battlefield: [4 Swamp], hand: [Champion of the Weird, Goblin Piker]}
    B: {battlefield: [Hill Giant, 2 Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Champion of the Weird}
    - resolve_all
    - {expect: {Goblin Piker: {zone: exile}}}
    - {by: A, activate: Champion of the Weird, targets: [B]}
    - resolve_all
    - {expect: {Hill Giant: {power: 1}, Champion of the Weird: {power: 3}}}
    - {by: B, cast: Swords to Plowshares, targets: [Champion of the Weird]}
    - resolve_all
    - {expect: {Goblin Piker: {zone: hand}}}

- name: "Champions of the Shoal: it stuns a creature, and gives back the Merfolk"
  players:
    A: {battlefield: [4 Island, Lord of Atlantis], hand: [Champions of the Shoal]}
    B: {battlefield: [Hill Giant, Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Champions of the Shoal}
    - resolve_all
    - {by: A, choose: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {tapped: true, counters: {stun: 1}}}}
    - {by: B, cast: Swords to Plowshares, targets: [Champions of the Shoal]}
    - resolve_all
    - {expect: {Lord of Atlantis: {zone: hand}}}

- name: "Champions of the Perfect: a card for each creature, and the Elf back"
  players:
    A: {battlefield: [6 Forest], hand: [Champions of the Perfect, Llanowar Elves, Grizzly Bears]}
    B: {battlefield: [Plains], hand: [Swords to Plowshares]}
  script:
    - {by: A, cast: Champions of the Perfect}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: B, cast: Swords to Plowshares, targets: [Champions of the Perfect]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Wastes]}}}

- name: "Boggart Mischief: it blights for Goblins, whose deaths drain"
  players:
    A: {battlefield: [3 Swamp, Mogg Raider], hand: [Boggart Mischief]}
  script:
    - {by: A, cast: Boggart Mischief}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 21, count: {Goblin: 2}}, B: {life: 19}}}

- name: "March of Swirling Mist: a card phases out two creatures"
  players:
    A: {battlefield: [Island], hand: [March of Swirling Mist, Opt]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: March of Swirling Mist, targets: [Hill Giant, Grizzly Bears], x: 2, pay: [Opt]}
    - resolve_all
    - {expect: {Hill Giant: {phased_out: true}}}

- name: "Fix What's Broken: exactly X"
  players:
    A: {battlefield: [2 Swamp, 2 Plains], hand: [Fix What's Broken], graveyard: [Grizzly Bears, Llanowar Elves, Mind Stone]}
  script:
    - {by: A, cast: Fix What's Broken, x: 2}
    - resolve_all
    - {expect: {A: {life: 18, graveyard: [Llanowar Elves, Fix What's Broken]}}}

- name: "Gigastorm Titan: cheaper after another spell"
  players:
    A: {battlefield: [2 Island], hand: [Gigastorm Titan, Memnite]}
  script:
    - {illegal: {by: A, cast: Gigastorm Titan}}
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, cast: Gigastorm Titan}
    - {expect: {stack: 1}}

- name: "Game Over: cheaper at half a life total"
  players:
    A: {battlefield: [3 Swamp], hand: [Game Over]}
    B: {battlefield: [Grizzly Bears], life: 10}
  script:
    - {by: A, cast: Game Over}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "No One Left Behind: cheaper for a small creature"
  players:
    A: {battlefield: [2 Swamp], hand: [No One Left Behind], graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, cast: No One Left Behind, targets: [Hill Giant]}}
    - {by: A, cast: No One Left Behind, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Setessan Tactics: each creature grows and can fight"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears, Hill Giant], hand: [Setessan Tactics]}
    B: {battlefield: [Goblin Piker]}
  script:
    - {by: A, cast: Setessan Tactics, targets: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {by: A, activate: Grizzly Bears, targets: [Goblin Piker]}
    - resolve_all
    - {expect: {Hill Giant: {power: 4}, Goblin Piker: {zone: graveyard}}}

- name: "Mutagen Man, Living Ooze: its tokens cost nothing to use"
  players:
    A: {battlefield: [3 Forest], hand: ["Mutagen Man, Living Ooze"]}
  script:
    - {by: A, cast: "Mutagen Man, Living Ooze", x: 1}
    - resolve_all
    - {by: A, activate: Mutagen, targets: ["Mutagen Man, Living Ooze"]}
    - resolve_all
    - {expect: {"Mutagen Man, Living Ooze": {power: 3}}}

- name: "Karn's Sylex: no life is paid for a spell or an ability"
  players:
    A: {battlefield: [Karn's Sylex, Polluted Delta, 2 Wastes, Mana Confluence], hand: [Gut Shot]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, activate: Polluted Delta}}
    - {illegal: {by: A, cast: Gut Shot, targets: [B], life: 2}}
    - {by: A, activate: Karn's Sylex, x: 2}
    - resolve_all
    - {expect: {B: {battlefield: [Hill Giant]}}}

- name: "Sunscour: two white cards pay for it"
  players:
    A: {hand: [Sunscour, 2 Savannah Lions]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sunscour, with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Axebane Ferox: its ward takes evidence"
  players:
    A: {battlefield: [Axebane Ferox]}
    B: {battlefield: [2 Mountain], hand: [Lightning Bolt, Shock], graveyard: [Hill Giant]}
  script:
    - {by: B, cast: Shock, targets: [Axebane Ferox]}
    - resolve
    - {by: B, choose: [Hill Giant]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [Axebane Ferox]}
    - resolve_all
    - {expect: {Axebane Ferox: {damage: 2}}}

- name: "Benevolent River Spirit: five may be tapped, and no more"
  players:
    A: {battlefield: [2 Island, 6 Memnite], hand: [Benevolent River Spirit], library: [Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Benevolent River Spirit, pay: [6 Memnite]}}
    - {by: A, cast: Benevolent River Spirit, pay: [5 Memnite]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {by: B, cast: Lightning Bolt, targets: [Benevolent River Spirit]}
    - resolve_all
    - {expect: {Benevolent River Spirit: {damage: 0}}}

- name: "Spirit Water Revival: two cards"
  players:
    A: {battlefield: [3 Island], hand: [Spirit Water Revival]}
  script:
    - {by: A, cast: Spirit Water Revival}
    - resolve_all
    - {expect: {A: {hand_size: 2, exile: [Spirit Water Revival]}}}

- name: "Spirit Water Revival: with waterbending, seven and no limit"
  players:
    A: {battlefield: [9 Island], hand: [Spirit Water Revival, Opt], graveyard: [Shock]}
  script:
    - {by: A, cast: Spirit Water Revival, with: [additional cost]}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {A: {hand_size: 8, graveyard_size: 0}}}

- name: "Water Tribe Rallier: it helps to pay for its own ability"
  players:
    A: {battlefield: [Water Tribe Rallier, 4 Plains], library: [Grizzly Bears, Shivan Dragon]}
  script:
    - {by: A, activate: Water Tribe Rallier, pay: [Water Tribe Rallier]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], library_top: [Wastes]}}}

- name: "Saheeli's Lattice: its power is that of the Dinosaurs used"
  players:
    A: {battlefield: [7 Mountain, Colossal Dreadmaw], hand: [Saheeli's Lattice, {card: Colossal Dreadmaw, as: held}]}
  script:
    - {by: A, cast: Saheeli's Lattice}
    - resolve_all
    - {by: A, choose: held}
    - {expect: {A: {hand_size: 2}}}
    - {by: A, activate: Saheeli's Lattice, ability: craft, pay: [Colossal Dreadmaw, held]}
    - resolve_all
    - {expect: {Saheeli's Lattice: {power: 12}}}

- name: "Fabrication Foundry: X is just the total that is exiled"
  players:
    A: {battlefield: [Fabrication Foundry, 3 Plains, {card: Mind Stone, tapped: true}, {card: Worn Powerstone, tapped: true}], graveyard: [Juggernaut]}
  script:
    - {illegal: {by: A, activate: Fabrication Foundry, targets: [Juggernaut], x: 4}}
    - {by: A, activate: Fabrication Foundry, targets: [Juggernaut], x: 5, pay: [Mind Stone, Worn Powerstone]}
    - resolve_all
    - {expect: {Juggernaut: {zone: battlefield}}}

- name: "Hopeful Initiate: counters from two creatures"
  players:
    A: {battlefield: [Hopeful Initiate, {card: Hill Giant, counters: {+1/+1: 1}}, 3 Plains]}
    B: {battlefield: [Sol Ring]}
  script:
    - {illegal: {by: A, activate: Hopeful Initiate, targets: [Sol Ring]}}
    - {by: A, attack: [Hopeful Initiate, Hill Giant]}
    - resolve_all
    - {by: A, activate: Hopeful Initiate, targets: [Sol Ring], pay: [Hill Giant, Hopeful Initiate]}
    - resolve_all
    - {expect: {Hill Giant: {power: 3}, Sol Ring: {zone: graveyard}}}

- name: "Mindspring Merfolk: X cards, and counters"
  players:
    A: {battlefield: [Mindspring Merfolk, 4 Island]}
  script:
    - {by: A, activate: Mindspring Merfolk, x: 2}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Mindspring Merfolk: {power: 2}}}

- name: "Birgi, God of Storytelling: its Horn turns a card into two"
  players:
    A: {battlefield: [5 Mountain], hand: ["Birgi, God of Storytelling", Shock], library: [Forest]}
  script:
    - {by: A, cast: "Harnfel, Horn of Bounty"}
    - resolve_all
    - {by: A, activate: "Birgi, God of Storytelling"}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}}}

- name: "Shigeki, Jukai Visionary: X cards come back, from the hand"
  players:
    A: {battlefield: [6 Forest], hand: ["Shigeki, Jukai Visionary"], graveyard: [Shock, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, activate: "Shigeki, Jukai Visionary", targets: [Shock, Grizzly Bears], ability: 2, x: 2}
    - resolve_all
    - {expect: {A: {hand: [Shock, Grizzly Bears]}}}

- name: "Shigeki, Jukai Visionary: it returns itself for a land"
  players:
    A: {battlefield: [2 Forest, "Shigeki, Jukai Visionary"], library: [Plains, Shock, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, activate: "Shigeki, Jukai Visionary"}
    - resolve_all
    - {by: A, choose: Plains}
    - {expect: {Plains: {tapped: true}, A: {graveyard_size: 3, hand_size: 1}}}

- name: "Champions of the Perfect: it needs an Elf"
  players:
    A: {battlefield: [4 Forest], hand: [Champions of the Perfect]}
  script:
    - {illegal: {by: A, cast: Champions of the Perfect}}

- name: "Setessan Tactics: two lands pay for one target"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears, Hill Giant], hand: [Setessan Tactics]}
  script:
    - {illegal: {by: A, cast: Setessan Tactics, targets: [Grizzly Bears, Hill Giant]}}
