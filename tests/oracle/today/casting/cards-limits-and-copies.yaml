- name: "High Noon: allows each player one spell a turn"
  players:
    A: {battlefield: [High Noon, 8 Mountain], hand: [2 Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {by: A, activate: High Noon, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 11}}}

- name: "Rule of Law: counts itself"
  players:
    A: {battlefield: [3 Plains], hand: [Rule of Law, Ornithopter]}
  script:
    - {by: A, cast: Rule of Law}
    - resolve_all
    - {illegal: {by: A, cast: Ornithopter}}
    - {until: main1, active: A}
    - {by: A, cast: Ornithopter}
    - {expect: {stack: 1}}

- name: "Eidolon of Rhetoric: binds the other player too"
  players:
    A: {battlefield: [2 Mountain], hand: [2 Shock]}
    B: {battlefield: [Eidolon of Rhetoric]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Archon of Emeria: allows one spell, and taps nonbasic lands"
  players:
    A: {hand: [2 Ornithopter, Evolving Wilds]}
    B: {battlefield: [Archon of Emeria]}
  script:
    - {by: A, play: Evolving Wilds}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {illegal: {by: A, cast: Ornithopter}}
    - {expect: {Evolving Wilds: {tapped: true}}}

- name: "Deafening Silence: counts only noncreature spells"
  players:
    A: {battlefield: [Deafening Silence, 2 Mountain], hand: [2 Shock, 2 Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Ornithopter}
    - {expect: {stack: 1}}

- name: "Ethersworn Canonist: counts only nonartifact spells"
  players:
    A: {battlefield: [Ethersworn Canonist, 2 Mountain], hand: [2 Shock, 2 Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Ornithopter}
    - {expect: {stack: 1}}

- name: "Teferi, Time Raveler: holds opponents to sorcery timing, and lends flash"
  players:
    A: {battlefield: ["Teferi, Time Raveler", 3 Island], hand: [Divination]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: A, activate: "Teferi, Time Raveler", ability: 1}
    - resolve_all
    - {until: upkeep, active: B}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {until: main1, active: B}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {A: {life: 18, hand_size: 2}}}

- name: "Teferi, Time Raveler: bounces, draws, and stops a suspended card"
  players:
    A: {battlefield: ["Teferi, Time Raveler"]}
    B: {battlefield: [Grizzly Bears], exile: [{card: Rift Bolt, counters: {time: 1}}]}
  script:
    - {by: A, activate: "Teferi, Time Raveler", ability: 2, targets: [Grizzly Bears]}
    - resolve_all
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {stack: 0, A: {hand_size: 1}, B: {hand: [Grizzly Bears], exile: [Rift Bolt]}}}

- name: "Drannith Magistrate: stops flashback"
  players:
    A: {battlefield: [4 Mountain], graveyard: [Faithless Looting], hand: [Shock]}
    B: {battlefield: [Drannith Magistrate]}
  script:
    - {illegal: {by: A, cast: Faithless Looting}}
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {stack: 1}}

- name: "Lavinia, Azorius Renegade: limits mana value by lands, X included, and counters free spells"
  players:
    A: {battlefield: [2 Mountain, Sol Ring], hand: [Blaze, Ornithopter]}
    B: {battlefield: ["Lavinia, Azorius Renegade"]}
  script:
    - {illegal: {by: A, cast: Blaze, targets: [B], x: 2}}
    - {by: A, cast: Blaze, targets: [B], x: 1}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {B: {life: 19}, Ornithopter: {zone: graveyard}}}

- name: "Grand Abolisher: silences opponents in your turn only"
  players:
    A: {battlefield: [Grand Abolisher]}
    B: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Shock]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {illegal: {by: B, activate: Prodigal Sorcerer, targets: [A]}}
    - {until: upkeep, active: B}
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 17}}}

- name: "Dosan the Falling Leaf: holds each player to their own turn"
  players:
    A: {battlefield: [Dosan the Falling Leaf, 2 Mountain], hand: [2 Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {expect: {stack: 1}}

- name: "Meddling Mage: stops the named card"
  players:
    A: {hand: [Meddling Mage], battlefield: [Plains, Island]}
    B: {hand: [Shock, Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, cast: Meddling Mage}
    - resolve_all
    - {by: A, choose: Shock}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {expect: {stack: 1}}

- name: "Nevermore: stops the named card for its controller too"
  players:
    A: {hand: [Nevermore, Ornithopter], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Nevermore}
    - resolve_all
    - {by: A, choose: Ornithopter}
    - {illegal: {by: A, cast: Ornithopter}}

- name: "Academic Probation: bans a name, or holds a permanent"
  players:
    A: {hand: [2 Academic Probation], battlefield: [4 Plains]}
    B: {hand: [Shock], battlefield: [Mountain, Prodigal Sorcerer]}
  script:
    - {by: A, cast: Academic Probation, modes: [1]}
    - resolve_all
    - {by: A, choose: Shock}
    - {by: A, cast: Academic Probation, targets: [Prodigal Sorcerer], modes: [2]}
    - resolve_all
    - {until: upkeep, active: B}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {illegal: {by: B, activate: Prodigal Sorcerer, targets: [A]}}
    - {until: upkeep, active: A}
    - {by: B, cast: Shock, targets: [A]}
    - {expect: {stack: 1}}

- name: "Mistrise Village: shields the next spell only"
  players:
    A: {battlefield: [Mistrise Village, Island, 2 Mountain], hand: [Shock, Lightning Bolt]}
    B: {hand: [2 Counterspell], battlefield: [4 Island]}
  script:
    - {by: A, activate: Mistrise Village}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Mistrise Village: does nothing for a spell that has been cast"
  players:
    A: {battlefield: [Mistrise Village, Island, Mountain], hand: [Shock]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - {by: A, activate: Mistrise Village}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Consign to Memory: replicates to counter a trigger and a colourless spell"
  players:
    A: {hand: [Ornithopter], battlefield: [Pinnacle Emissary]}
    B: {hand: [Consign to Memory], battlefield: [2 Island]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Consign to Memory, targets: [Ornithopter], with: [replicate]}
    - resolve
    - {by: B, choose: [Pinnacle Emissary]}
    - resolve_all
    - {expect: {A: {battlefield: [Pinnacle Emissary]}}}

- name: "Consign to Memory: cannot target a coloured spell or an activated ability"
  players:
    A: {hand: [Shock], battlefield: [Mountain, Prodigal Sorcerer]}
    B: {hand: [Consign to Memory], battlefield: [Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {illegal: {by: B, cast: Consign to Memory}}

- name: "Spider-Sense: counters an instant by web-slinging, but no creature"
  players:
    A: {hand: [Shock, Ornithopter], battlefield: [Mountain]}
    B: {hand: [Spider-Sense], battlefield: [Island, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Ornithopter}
    - {illegal: {by: B, cast: Spider-Sense, targets: [Ornithopter], with: [web-slinging]}}
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Spider-Sense, targets: [Shock], with: [web-slinging]}
    - resolve_all
    - {expect: {B: {life: 20, hand: [Grizzly Bears]}}}

- name: "Nimble Obstructionist: counters an ability when it is cycled"
  players:
    A: {battlefield: [Prodigal Sorcerer]}
    B: {hand: [Nimble Obstructionist], battlefield: [3 Island]}
  script:
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {by: B, activate: Nimble Obstructionist, ability: cycling}
    - resolve_all
    - {expect: {B: {life: 20, hand_size: 1}}}

- name: "Counterbalance: counters a spell with the top card's mana value"
  players:
    A: {hand: [Shock, Grizzly Bears], battlefield: [Mountain, 2 Forest]}
    B: {battlefield: [Counterbalance], library: [Lightning Bolt]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: B, choose: true}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: B, choose: true}
    - resolve_all
    - {expect: {B: {life: 20}, Grizzly Bears: {zone: battlefield}}}

- name: "Unsettled Mariner: taxes what targets you"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {battlefield: [Unsettled Mariner]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Amulet of Safekeeping: taxes what targets you, and shrinks tokens"
  players:
    A: {hand: [Shock, Raise the Alarm], battlefield: [Mountain, 2 Plains]}
    B: {battlefield: [Amulet of Safekeeping]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 20}, Soldier: {power: 0}}}

- name: "Syncopate: exiles what it counters"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Syncopate], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Syncopate, targets: [Shock], x: 1}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}

- name: "Memory Lapse: puts what it counters on top"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Memory Lapse], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Memory Lapse, targets: [Shock]}
    - resolve_all
    - {expect: {A: {library_top: [Shock]}}}

- name: "Narset's Reversal: copies a spell and returns it"
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {hand: [Narset's Reversal], battlefield: [2 Island]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Narset's Reversal, targets: [Lightning Bolt]}
    - resolve_all
    - {by: B, choose: [A]}
    - resolve_all
    - {expect: {A: {life: 17, hand: [Lightning Bolt]}, B: {life: 20}}}

- name: "Galvanic Iteration: copies the next instant only"
  players:
    A: {hand: [Galvanic Iteration, 2 Shock], battlefield: [Island, 3 Mountain]}
  script:
    - {by: A, cast: Galvanic Iteration}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 14}}}

- name: "Strionic Resonator: copies a triggered ability"
  players:
    A: {hand: [Venerable Monk], battlefield: [Strionic Resonator, 5 Plains]}
  script:
    - {by: A, cast: Venerable Monk}
    - resolve
    - {by: A, activate: Strionic Resonator, targets: [Venerable Monk]}
    - resolve_all
    - {expect: {A: {life: 24}}}

- name: "Ral, Crackling Wit: its emblem gives storm"
  players:
    A: {battlefield: [{card: "Ral, Crackling Wit", counters: {loyalty: 11}}, Mountain], hand: [Ornithopter, Shock]}
  script:
    - {by: A, activate: "Ral, Crackling Wit", ability: 3}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 16}, A: {hand_size: 3}, "Ral, Crackling Wit": {counters: {loyalty: 2}}}}

- name: "Ral, Crackling Wit: makes an Otter, and loots"
  players:
    A: {battlefield: ["Ral, Crackling Wit"], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, activate: "Ral, Crackling Wit", ability: 1}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: "Ral, Crackling Wit", ability: 2}
    - resolve_all
    - {by: A, choose: [Shock, Lightning Bolt]}
    - {expect: {A: {hand_size: 2, count: {Otter: 1}}}}

- name: "Quandrix, the Proof: gives cascade to spells from the hand"
  players:
    A: {hand: ["Quandrix, the Proof", Divination], battlefield: [7 Island, 2 Forest], library: [Grizzly Bears, Ornithopter]}
  script:
    - {by: A, cast: "Quandrix, the Proof"}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, cast: Divination}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Ornithopter: 1}}}}

- name: "Silverquill, the Disputant: gives casualty"
  players:
    A: {battlefield: ["Silverquill, the Disputant", Mountain, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B], with: [casualty 1], pay: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Veil of Summer: draws, and protects spells and permanents"
  players:
    A: {hand: [Veil of Summer, Shock], battlefield: [Forest, Mountain, Grizzly Bears]}
    B: {hand: [Counterspell, Unsummon], battlefield: [3 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - {by: A, cast: Veil of Summer}
    - resolve_all
    - {expect: {B: {life: 18}, A: {hand_size: 1}}}
    - {illegal: {by: B, cast: Unsummon, targets: [Grizzly Bears]}}

- name: "Overmaster: protects the next instant"
  players:
    A: {hand: [Overmaster, Shock], battlefield: [2 Mountain]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Overmaster}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - {expect: {B: {life: 18}, A: {hand_size: 1}}}

- name: "Exquisite Firecraft: cannot be countered with spell mastery"
  players:
    A: {hand: [2 Exquisite Firecraft], battlefield: [6 Mountain], graveyard: [Shock]}
    B: {hand: [2 Counterspell], battlefield: [4 Island]}
  script:
    - {by: A, cast: Exquisite Firecraft, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Exquisite Firecraft]}
    - resolve_all
    - {expect: {B: {life: 20}}}
    - {by: A, cast: Exquisite Firecraft, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Exquisite Firecraft]}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Boseiju, Who Shelters All: its mana protects a sorcery"
  players:
    A: {hand: [Divination], battlefield: ["Boseiju, Who Shelters All", 2 Island]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Divination}
    - {by: B, cast: Counterspell, targets: [Divination]}
    - resolve_all
    - {expect: {A: {hand_size: 2, life: 18}}}

- name: "Pyromancer's Goggles: its mana copies a red spell"
  players:
    A: {hand: [Shock], battlefield: [Pyromancer's Goggles]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Tishana's Tidebinder: takes the abilities of the source while it stays"
  players:
    A: {battlefield: [Prodigal Sorcerer, Mountain, Wind Drake], hand: [Shock]}
    B: {hand: [Tishana's Tidebinder], battlefield: [3 Island]}
  script:
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {by: B, cast: Tishana's Tidebinder}
    - resolve
    - {by: B, choose: Prodigal Sorcerer}
    - resolve_all
    - {until: main1, active: A}
    - {expect: {B: {life: 20}, Wind Drake: {has: [flying]}}}
    - {illegal: {by: A, activate: Prodigal Sorcerer, targets: [B]}}
    - {by: A, cast: Shock, targets: [Tishana's Tidebinder]}
    - resolve_all
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {expect: {stack: 1}}

- name: "Glen Elendra's Answer: counters spells and abilities for Faeries"
  players:
    A: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
    B: {hand: [Glen Elendra's Answer], battlefield: [4 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {by: B, cast: Glen Elendra's Answer}
    - resolve_all
    - {expect: {B: {life: 20, count: {Faerie: 2}}}}

- name: "Commandeer: takes a spell and turns it round"
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {hand: [Commandeer, Counterspell, Unsummon]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Commandeer, targets: [Lightning Bolt], with: [instead of its mana cost]}
    - resolve_all
    - {by: B, choose: [A]}
    - resolve_all
    - {expect: {A: {life: 17, graveyard: [Lightning Bolt]}}}

- name: "Commandeer: takes the permanent that the spell becomes"
  players:
    A: {hand: [Sol Ring], battlefield: [Mountain]}
    B: {hand: [Commandeer], battlefield: [7 Island]}
  script:
    - {by: A, cast: Sol Ring}
    - {by: B, cast: Commandeer, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {zone: battlefield, controller: B, owner: A}}}

- name: "Invert Polarity: takes or counters the spell"
  players:
    A: {hand: [Ornithopter]}
    B: {hand: [Invert Polarity], battlefield: [2 Island, Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Invert Polarity, targets: [Ornithopter]}
    - resolve_all
    - {expect: {A: {battlefield: []}}}

- name: "Hydroelectric Specimen: draws a spell to itself"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Hydroelectric Specimen], battlefield: [3 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Hydroelectric Specimen}
    - resolve_all
    - {by: B, choose: true}
    - resolve_all
    - {expect: {B: {life: 20}, Hydroelectric Specimen: {damage: 2}}}

- name: "Speedball, New Warrior: grows, and turns the spell away"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {battlefield: ["Speedball, New Warrior"]}
  script:
    - {by: A, cast: Shock, targets: ["Speedball, New Warrior"]}
    - resolve_all
    - {by: B, choose: [A]}
    - resolve_all
    - {expect: {A: {life: 18}, "Speedball, New Warrior": {power: 4}}}

- name: "Irencrag Feat: leaves one more spell"
  players:
    A: {hand: [Irencrag Feat, 2 Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Irencrag Feat}
    - resolve_all
    - {expect: {A: {mana: 7}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Reflector Mage: bans the name until your next turn"
  players:
    A: {hand: [Reflector Mage], battlefield: [2 Plains, Island]}
    B: {battlefield: [Grizzly Bears, 2 Forest]}
  script:
    - {by: A, cast: Reflector Mage}
    - resolve_all
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Grizzly Bears}}
    - {until: main1, active: A}
    - {until: main1, active: B}
    - {by: B, cast: Grizzly Bears}
    - {expect: {stack: 1}}

- name: "Tomik, Distinguished Advokist: stops lands from graveyards"
  players:
    A: {battlefield: [Crucible of Worlds, 3 Mountain], graveyard: [Forest], hand: [Stone Rain]}
    B: {battlefield: ["Tomik, Distinguished Advokist", Island]}
  script:
    - {illegal: {by: A, play: Forest}}
    - {illegal: {by: A, cast: Stone Rain, targets: [Island]}}

- name: "Jackal, Genius Geneticist: copies a legend, which stays"
  players:
    A: {battlefield: ["Jackal, Genius Geneticist", Mountain], hand: ["Ragavan, Nimble Pilferer"]}
  script:
    - {by: A, cast: "Ragavan, Nimble Pilferer"}
    - resolve_all
    - {expect: {A: {count: {"Ragavan, Nimble Pilferer": 2}}, "Jackal, Genius Geneticist": {power: 2}}}

- name: "Brass Knuckles: copies itself"
  players:
    A: {hand: [Brass Knuckles], battlefield: [6 Wastes, Grizzly Bears]}
  script:
    - {by: A, cast: Brass Knuckles}
    - resolve_all
    - {expect: {A: {count: {Brass Knuckles: 2}}}}

- name: "Sage of the Skies: copies itself after another spell"
  players:
    A: {hand: [2 Sage of the Skies], battlefield: [6 Plains]}
  script:
    - {by: A, cast: Sage of the Skies}
    - resolve_all
    - {by: A, cast: Sage of the Skies}
    - resolve_all
    - {expect: {A: {count: {Sage of the Skies: 3}}}}

- name: "Peter Parker's Camera: copies an activated ability"
  players:
    A: {hand: [Peter Parker's Camera], battlefield: [3 Wastes, Prodigal Sorcerer]}
  script:
    - {by: A, cast: Peter Parker's Camera}
    - resolve_all
    - {by: A, activate: Prodigal Sorcerer, targets: [B]}
    - {by: A, activate: Peter Parker's Camera, targets: [Prodigal Sorcerer]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 18}, Peter Parker's Camera: {counters: {film: 2}}}}

- name: "Prismari, the Inspiration: gives storm"
  players:
    A: {battlefield: ["Prismari, the Inspiration", Mountain], hand: [Ornithopter, Shock]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Maelstrom Nexus: gives cascade to the first spell only"
  players:
    A: {battlefield: [Maelstrom Nexus, 4 Forest], hand: [2 Grizzly Bears], library: [2 Ornithopter]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {count: {Ornithopter: 1}}}}

- name: "Jace, Unraveler of Secrets: its emblem counters each first spell"
  players:
    A: {battlefield: [{card: "Jace, Unraveler of Secrets", counters: {loyalty: 8}}]}
    B: {hand: [2 Shock], battlefield: [2 Mountain]}
  script:
    - {by: A, activate: "Jace, Unraveler of Secrets", ability: 3}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 18}}}

- name: "Berserk: cannot be cast after combat damage"
  players:
    A: {hand: [2 Berserk], battlefield: [2 Forest, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, cast: Berserk, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main2}
    - {illegal: {by: A, cast: Berserk, targets: [Grizzly Bears]}}
    - {expect: {B: {life: 16}, Grizzly Bears: {has: [trample]}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Defiant Stand: needs an attack on you in this step"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {hand: [2 Defiant Stand], battlefield: [4 Plains, Hill Giant]}
  script:
    - {illegal: {by: B, cast: Defiant Stand, targets: [Hill Giant]}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Defiant Stand, targets: [Hill Giant]}
    - resolve_all
    - {until: blockers}
    - {illegal: {by: B, cast: Defiant Stand, targets: [Hill Giant]}}
    - {expect: {Hill Giant: {toughness: 6}}}

- name: "Trickbind: counters an ability, and locks its source"
  players:
    A: {battlefield: [Shivan Dragon, 2 Mountain]}
    B: {hand: [Trickbind], battlefield: [2 Island]}
  script:
    - {by: A, activate: Shivan Dragon}
    - {by: B, cast: Trickbind, targets: [Shivan Dragon]}
    - resolve_all
    - {illegal: {by: A, activate: Shivan Dragon}}
    - {expect: {Shivan Dragon: {power: 5}}}

- name: "Sudden Substitution: swaps a spell for a creature"
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {hand: [Sudden Substitution], battlefield: [4 Island, Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Sudden Substitution, targets: [Lightning Bolt, Grizzly Bears]}
    - resolve_all
    - {by: B, choose: [A]}
    - resolve_all
    - {expect: {A: {life: 17}, Grizzly Bears: {controller: A}}}

- name: "Mistrise Village: enters tapped with no Mountain or Forest, and taps for blue"
  players:
    A: {hand: [Mistrise Village, Reach Through Mists]}
  script:
    - {by: A, play: Mistrise Village}
    - {expect: {Mistrise Village: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, cast: Reach Through Mists}
    - {expect: {stack: 1}}

- name: "Academic Probation: the permanent cannot attack or block"
  players:
    A: {hand: [Academic Probation], battlefield: [2 Plains, Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Academic Probation, targets: [Grizzly Bears], modes: [2]}
    - resolve_all
    - {by: A, attack: [Hill Giant]}
    - {illegal: {by: B, block: {Grizzly Bears: Hill Giant}}}
    - {until: main1, active: B}
    - {illegal: {by: B, attack: [Grizzly Bears]}}

- name: "Unsettled Mariner: is a Zombie too"
  players:
    A: {battlefield: [Unsettled Mariner, Swamp], graveyard: [Gravecrawler]}
  script:
    - {by: A, cast: Gravecrawler}
    - {expect: {stack: 1}}

- name: "Veil of Summer: gives hexproof from black"
  players:
    A: {hand: [Veil of Summer], battlefield: [Forest, Grizzly Bears]}
    B: {hand: [Doom Blade], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Veil of Summer}
    - resolve_all
    - {illegal: {by: B, cast: Doom Blade, targets: [Grizzly Bears]}}
    - {expect: {A: {hand_size: 0}}}

- name: "Boseiju, Who Shelters All: enters tapped"
  players:
    A: {hand: ["Boseiju, Who Shelters All"]}
  script:
    - {by: A, play: "Boseiju, Who Shelters All"}
    - {expect: {"Boseiju, Who Shelters All": {tapped: true}}}

- name: "Glen Elendra's Answer: cannot be countered"
  players:
    A: {battlefield: [Mountain, 2 Island], hand: [Shock, Counterspell]}
    B: {hand: [Glen Elendra's Answer], battlefield: [4 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Glen Elendra's Answer}
    - {by: A, cast: Counterspell, targets: [Glen Elendra's Answer]}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Hydroelectric Specimen: is a land for three life"
  players:
    A: {hand: [Hydroelectric Specimen, Reach Through Mists]}
  script:
    - {by: A, play: Hydroelectric Laboratory}
    - {by: A, choose: true}
    - {by: A, cast: Reach Through Mists}
    - {expect: {A: {life: 17}}}

- name: "Tomik, Distinguished Advokist: protects land cards in graveyards"
  players:
    A: {battlefield: [2 Forest], hand: [Regrowth], graveyard: [Island]}
    B: {battlefield: ["Tomik, Distinguished Advokist"]}
  script:
    - {illegal: {by: A, cast: Regrowth, targets: [Island]}}

- name: "Brass Knuckles: two give double strike"
  players:
    A: {battlefield: [{card: Brass Knuckles, attached_to: Grizzly Bears}, {card: Brass Knuckles, attached_to: Grizzly Bears}, Grizzly Bears]}
  script:
    - {expect: {Grizzly Bears: {has: [double strike]}}}

- name: "Prismari, the Inspiration: has ward"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {battlefield: ["Prismari, the Inspiration"]}
  script:
    - {by: A, cast: Shock, targets: ["Prismari, the Inspiration"]}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {"Prismari, the Inspiration": {damage: 0}, stack: 0}}

- name: "Jace, Unraveler of Secrets: scries, draws and bounces"
  players:
    A: {battlefield: ["Jace, Unraveler of Secrets"], library: [Shock, Lightning Bolt]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Jace, Unraveler of Secrets", ability: 1}
    - resolve_all
    - {by: A, choose: [Shock]}
    - {expect: {A: {hand: [Lightning Bolt]}}}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, Unraveler of Secrets", ability: 2, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Curtain of Light: is not for a combat with no attackers"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {hand: [Curtain of Light], battlefield: [2 Plains]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, cast: Curtain of Light, targets: [Grizzly Bears]}}
    - {until: blockers}
    - {by: B, cast: Curtain of Light, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 20, hand_size: 1}}}
