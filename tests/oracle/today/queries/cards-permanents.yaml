- name: "Grist, the Hunger Tide: goes on while it mills Insects"
  players:
    A: {battlefield: ["Grist, the Hunger Tide"], library: [Wirewood Symbiote, Grizzly Bears]}
  script:
    - {by: A, activate: "Grist, the Hunger Tide", ability: 1}
    - resolve
    - {expect: {A: {count: {Insect: 2}, graveyard_size: 2}, "Grist, the Hunger Tide": {counters: {loyalty: 5}}}}
- name: "Grist, the Hunger Tide: a sacrifice destroys"
  players:
    A: {battlefield: ["Grist, the Hunger Tide", Grizzly Bears]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, activate: "Grist, the Hunger Tide", ability: 2}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
- name: "Grist, the Hunger Tide: its own card counts for the loss of life"
  players:
    A: {battlefield: [{card: "Grist, the Hunger Tide", counters: {loyalty: 5}}], graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: "Grist, the Hunger Tide", ability: 3}
    - resolve
    - {expect: {B: {life: 18}}}
- name: "Aether Spellbomb: either ability"
  players:
    A: {battlefield: [2 Aether Spellbomb, 2 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Aether Spellbomb, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Aether Spellbomb, ability: 2}
    - resolve
    - {expect: {Grizzly Bears: {zone: hand}, A: {hand_size: 1, graveyard_size: 2}}}
- name: "Back to Basics: nonbasic lands stay tapped"
  players:
    A: {battlefield: [Back to Basics]}
    B: {battlefield: [{card: Forest, tapped: true}, {card: Evolving Wilds, tapped: true}]}
  script:
    - {until: upkeep, active: B}
    - {expect: {Forest: {tapped: false}, Evolving Wilds: {tapped: true}}}
- name: "Basalt Monolith: untaps only for mana"
  players:
    A: {battlefield: [Basalt Monolith, 3 Wastes]}
  script:
    - {by: A, activate: Basalt Monolith, ability: mana, makes: C}
    - {expect: {A: {mana: 3}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {Basalt Monolith: {tapped: true}}}
    - {by: A, activate: Basalt Monolith}
    - resolve
    - {expect: {Basalt Monolith: {tapped: false}}}
- name: "Grim Monolith: untaps only for mana"
  players:
    A: {battlefield: [Grim Monolith, 4 Wastes]}
  script:
    - {by: A, activate: Grim Monolith, ability: mana, makes: C}
    - {expect: {A: {mana: 3}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {Grim Monolith: {tapped: true}}}
    - {by: A, activate: Grim Monolith}
    - resolve
    - {expect: {Grim Monolith: {tapped: false}}}
- name: "Blade of the Bloodchief: one counter"
  players:
    A: {battlefield: [Blade of the Bloodchief, Grizzly Bears, 2 Mountain], hand: [Shock]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, activate: Blade of the Bloodchief, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Shock, targets: [Fugitive Wizard]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}}}
- name: "Blade of the Bloodchief: two for a Vampire"
  players:
    A: {battlefield: [{card: Blade of the Bloodchief, attached_to: Viscera Seer}, Viscera Seer, Mountain], hand: [Shock]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, cast: Shock, targets: [Fugitive Wizard]}
    - resolve_all
    - {expect: {Viscera Seer: {power: 3}}}
- name: "Candy Trail: scries, then feeds"
  players:
    A: {battlefield: [2 Wastes, Wastes], library: [Grizzly Bears, Shock, Hill Giant], hand: [Candy Trail]}
  script:
    - {by: A, cast: Candy Trail}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Shock]}
    - {by: A, activate: Candy Trail}
    - resolve
    - {expect: {A: {life: 23, hand: [Hill Giant]}}}
- name: "Chromatic Sphere: a color and a card"
  players:
    A: {battlefield: [Chromatic Sphere, Wastes]}
  script:
    - {by: A, activate: Chromatic Sphere, ability: mana, makes: R}
    - {expect: {A: {mana: 1, hand_size: 1}, Chromatic Sphere: {zone: graveyard}}}
- name: "Dragoon's Lance: a Knight that flies on your turn"
  players:
    A: {hand: [Dragoon's Lance], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Dragoon's Lance}
    - resolve_all
    - {expect: {Hero: {power: 2, toughness: 1, subtypes: [Hero, Knight], has: [flying]}}}
    - {until: upkeep, active: B}
    - {expect: {Hero: {lacks: [flying]}}}
- name: "Dress Down: a card, and no abilities until the end step"
  players:
    A: {hand: [Dress Down], battlefield: [2 Island]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Dress Down}
    - resolve_all
    - {expect: {A: {hand_size: 1}, Wind Drake: {lacks: [flying]}}}
    - {until: end}
    - resolve
    - {expect: {Dress Down: {zone: graveyard}, Wind Drake: {has: [flying]}}}
- name: "Dusk Rose Reliquary: holds a creature while it stays"
  players:
    A: {battlefield: [Ornithopter, Forest, Plains], hand: [Dusk Rose Reliquary, Nature's Claim]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Dusk Rose Reliquary, pay: [Ornithopter]}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: exile}, Ornithopter: {zone: graveyard}}}
    - {by: A, cast: Nature's Claim, targets: [Dusk Rose Reliquary]}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: battlefield}}}
- name: "Embercleave: cheaper in an attack"
  players:
    A: {battlefield: [4 Mountain, Grizzly Bears, Fugitive Wizard], hand: [Embercleave]}
  script:
    - {illegal: {by: A, cast: Embercleave}}
    - {by: A, attack: [Grizzly Bears, Fugitive Wizard]}
    - {by: A, cast: Embercleave}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [double strike, trample]}}}
- name: "Firdoch Core: mana, or a body"
  players:
    A: {battlefield: [2 Firdoch Core, 3 Wastes]}
  script:
    - {by: A, activate: Firdoch Core, ability: mana, makes: U}
    - {by: A, activate: Firdoch Core}
    - resolve
    - {expect: {Firdoch Core: {power: 4, toughness: 4, types: [Kindred, Artifact, Creature]}}}
- name: "Firdoch Core: is every creature type"
  players:
    A: {battlefield: [Firdoch Core, Grizzly Bears, Wirewood Symbiote]}
  script:
    - {by: A, activate: Wirewood Symbiote, pay: [Firdoch Core], targets: [Grizzly Bears]}
    - {expect: {Firdoch Core: {zone: hand}}}
- name: "Heraldic Banner: its color is stronger"
  players:
    A: {battlefield: [Grizzly Bears, Silvercoat Lion, 3 Wastes], hand: [Heraldic Banner]}
  script:
    - {by: A, cast: Heraldic Banner}
    - resolve
    - {by: A, choose: green}
    - {illegal: {by: A, activate: Heraldic Banner, ability: mana, makes: W}}
    - {by: A, activate: Heraldic Banner, ability: mana, makes: G}
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}, Silvercoat Lion: {power: 2}}}
- name: "Hopeless Nightmare: a discard, and a scry as it goes"
  players:
    A: {battlefield: [3 Swamp, Swamp], library: [Grizzly Bears], hand: [Hopeless Nightmare]}
    B: {hand: [Shock]}
  script:
    - {by: A, cast: Hopeless Nightmare}
    - resolve_all
    - {expect: {B: {life: 18, graveyard: [Shock]}}}
    - {by: A, activate: Hopeless Nightmare}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Hopeless Nightmare: {zone: graveyard}, A: {library_bottom: [Grizzly Bears]}}}
- name: "Jeskai Ascendancy: grows, untaps and loots"
  players:
    A: {battlefield: [Jeskai Ascendancy, {card: Grizzly Bears, tapped: true}], hand: [Bonesplitter, Shock, Wastes], library: [Hill Giant]}
  script:
    - {by: A, play: Wastes}
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Shock}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, tapped: false}, A: {hand: [Hill Giant]}}}
- name: "Kiora, Behemoth Beckoner: a card for a large creature, and an untap"
  players:
    A: {battlefield: ["Kiora, Behemoth Beckoner", 6 Wastes], hand: [Phyrexian Hulk]}
  script:
    - {by: A, cast: Phyrexian Hulk}
    - resolve_all
    - {by: A, activate: "Kiora, Behemoth Beckoner", targets: [Wastes]}
    - resolve
    - {by: A, activate: Wastes, ability: mana, makes: C}
    - {expect: {A: {hand_size: 1, mana: 1}}}
- name: "Legion Extruder: damage, and a Golem"
  players:
    A: {battlefield: [2 Mountain, Ornithopter, 2 Mountain], hand: [Legion Extruder]}
  script:
    - {by: A, cast: Legion Extruder}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, activate: Legion Extruder, pay: [Ornithopter]}
    - resolve
    - {expect: {B: {life: 18}, Golem: {power: 3}}}
- name: "Leyline Binding: five types leave one mana"
  players:
    A: {battlefield: [Hallowed Fountain, Ziatora's Proving Ground], hand: [Leyline Binding]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Leyline Binding}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: exile}}}
- name: "Mishra's Bauble: the card comes next turn"
  players:
    A: {battlefield: [Mishra's Bauble]}
  script:
    - {by: A, activate: Mishra's Bauble, targets: [B]}
    - resolve
    - {expect: {A: {hand_size: 0}}}
    - {until: upkeep, active: B}
    - resolve
    - {expect: {A: {hand_size: 1}}}
- name: "Nettlecyst: counts artifacts and enchantments"
  players:
    A: {battlefield: [Bonesplitter, Phyrexian Arena, 3 Wastes], hand: [Nettlecyst]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Nettlecyst}
    - resolve_all
    - {expect: {Germ: {power: 3, toughness: 3}}}
- name: "Pernicious Deed: up to X"
  players:
    A: {battlefield: [Pernicious Deed, 2 Wastes]}
    B: {battlefield: [Grizzly Bears, Bonesplitter, Glorious Anthem, Forest]}
  script:
    - {by: A, activate: Pernicious Deed, x: 2}
    - resolve
    - {expect: {B: {battlefield: [Glorious Anthem, Forest]}}}
- name: "Phyrexian Arena: in your upkeep only"
  players:
    A: {battlefield: [Phyrexian Arena]}
  script:
    - {until: main1, active: B}
    - {until: upkeep, active: A}
    - resolve
    - {expect: {A: {hand_size: 1, life: 19}}}
- name: "Relic of Progenitus: one card, then all"
  players:
    A: {battlefield: [Relic of Progenitus, Wastes], graveyard: [Hill Giant]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: Relic of Progenitus, ability: 1, targets: [B]}
    - resolve
    - {by: B, choose: Shock}
    - {expect: {Shock: {zone: exile}}}
    - {by: A, activate: Relic of Progenitus, ability: 2}
    - resolve
    - {expect: {A: {exile: [Relic of Progenitus, Hill Giant], hand_size: 1}, Grizzly Bears: {zone: exile}}}
- name: "Roiling Vortex: hurts in upkeeps and for free spells"
  players:
    A: {battlefield: [Roiling Vortex]}
    B: {hand: [Ornithopter]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - {until: main1}
    - {by: B, cast: Ornithopter}
    - resolve_all
    - {expect: {B: {life: 14}, A: {life: 20}}}
- name: "Roiling Vortex: stops opponents gaining life"
  players:
    A: {battlefield: [Roiling Vortex, Mountain, Bonesplitter]}
    B: {hand: [Nature's Claim], battlefield: [Forest, Glorious Anthem]}
  script:
    - {by: A, activate: Roiling Vortex}
    - resolve
    - {by: B, cast: Nature's Claim, targets: [Glorious Anthem]}
    - resolve
    - {expect: {B: {life: 20}}}
- name: "Scrabbling Claws: their choice, then yours"
  players:
    A: {battlefield: [Scrabbling Claws, Wastes]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: Scrabbling Claws, ability: 1, targets: [B]}
    - resolve
    - {by: B, choose: Shock}
    - {by: A, activate: Scrabbling Claws, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {exile: [Grizzly Bears, Shock]}, A: {hand_size: 1}}}
- name: "Seam Rip: only a cheap permanent"
  players:
    A: {hand: [Seam Rip], battlefield: [Plains]}
    B: {battlefield: [Grizzly Bears, Bonesplitter, Wind Drake]}
  script:
    - {by: A, cast: Seam Rip}
    - resolve
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}}}
- name: "Sigarda's Aid: Equipment at once"
  start: {active: B}
  players:
    A: {battlefield: [Sigarda's Aid, Grizzly Bears, Wastes], hand: [Bonesplitter]}
  script:
    - {by: A, cast: Bonesplitter}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Bonesplitter: {attached_to: Grizzly Bears}}}
- name: "Soul-Guide Lantern: one card, then an opponent's graveyard"
  players:
    A: {graveyard: [Hill Giant], hand: [Soul-Guide Lantern], battlefield: [Wastes]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, cast: Soul-Guide Lantern}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, activate: Soul-Guide Lantern, ability: 1}
    - resolve
    - {expect: {Shock: {zone: exile}, Hill Giant: {zone: graveyard}}}
- name: "Soul-Guide Lantern: a card"
  players:
    A: {battlefield: [Soul-Guide Lantern, Wastes]}
  script:
    - {by: A, activate: Soul-Guide Lantern, ability: 2}
    - resolve
    - {expect: {A: {hand_size: 1}}}
- name: "Spring-Loaded Sawblades: hurts a tapped creature, and is crafted into a Vehicle"
  players:
    A: {battlefield: [4 Plains, Bonesplitter, Ornithopter, Sol Ring, 2 Plains], hand: [Spring-Loaded Sawblades]}
    B: {battlefield: [{card: Enormous Baloth, tapped: true}]}
  script:
    - {by: A, cast: Spring-Loaded Sawblades, mana: [Plains, Plains]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 5}}}
    - {by: A, activate: Spring-Loaded Sawblades, ability: craft, pay: [Bonesplitter], mana: [Plains, Plains, Plains, Plains]}
    - resolve
    - {by: A, activate: Spring-Loaded Sawblades, ability: 1, pay: [Ornithopter, Sol Ring]}
    - resolve
    - {expect: {Spring-Loaded Sawblades: {power: 5, types: [Artifact, Creature]}}}
- name: "Stony Silence: mana abilities too"
  players:
    A: {battlefield: [Stony Silence, Sol Ring, Llanowar Elves]}
  script:
    - {illegal: {by: A, activate: Sol Ring, ability: mana, makes: C}}
    - {by: A, activate: Llanowar Elves, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Tezzeret, Cruel Captain: gains loyalty, and untaps"
  players:
    A: {battlefield: ["Tezzeret, Cruel Captain", {card: Phyrexian Hulk, tapped: true}], hand: [Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, activate: "Tezzeret, Cruel Captain", ability: 1, targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {"Tezzeret, Cruel Captain": {counters: {loyalty: 5}}, Phyrexian Hulk: {tapped: false, power: 6}}}
- name: "Tezzeret, Cruel Captain: finds a cheap artifact"
  players:
    A: {battlefield: ["Tezzeret, Cruel Captain"], library: [Phyrexian Hulk, Bonesplitter]}
  script:
    - {by: A, activate: "Tezzeret, Cruel Captain", ability: 2}
    - resolve
    - {illegal: {by: A, choose: Phyrexian Hulk}}
    - {by: A, choose: Bonesplitter}
    - {expect: {Bonesplitter: {zone: hand}}}
- name: "Tezzeret, Cruel Captain: its emblem makes a Robot"
  players:
    A: {battlefield: [{card: "Tezzeret, Cruel Captain", counters: {loyalty: 7}}, Sol Ring]}
  script:
    - {by: A, activate: "Tezzeret, Cruel Captain", ability: 3}
    - resolve
    - {until: begin_combat}
    - resolve
    - {expect: {Sol Ring: {power: 3, toughness: 3, types: [Artifact, Creature], subtypes: [Robot]}}}
- name: "Tezzeret, Cruel Captain: its emblem makes a Vehicle 0/0"
  players:
    A: {battlefield: [{card: "Tezzeret, Cruel Captain", counters: {loyalty: 7}}, Sky Skiff]}
  script:
    - {by: A, activate: "Tezzeret, Cruel Captain", ability: 3}
    - resolve
    - {until: begin_combat}
    - resolve
    - {expect: {Sky Skiff: {power: 3, toughness: 3}}}
- name: "The Great Henge: cheap beside a large creature"
  players:
    A: {battlefield: [2 Forest, Enormous Baloth], hand: [The Great Henge, Grizzly Bears]}
  script:
    - {by: A, cast: The Great Henge}
    - resolve
    - {by: A, activate: The Great Henge, ability: mana, makes: G}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {life: 22, hand_size: 1}, Grizzly Bears: {power: 3}}}
- name: "Umezawa's Jitte: charges in combat"
  players:
    A: {battlefield: [{card: Umezawa's Jitte, attached_to: Grizzly Bears}, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - resolve
    - {expect: {Umezawa's Jitte: {counters: {charge: 2}}}}
- name: "Umezawa's Jitte: each mode"
  players:
    A: {battlefield: [{card: Umezawa's Jitte, attached_to: Grizzly Bears, counters: {charge: 3}}, Grizzly Bears]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {by: A, activate: Umezawa's Jitte, modes: [1]}
    - resolve
    - {by: A, activate: Umezawa's Jitte, modes: [2], targets: [Fugitive Wizard]}
    - resolve
    - {by: A, activate: Umezawa's Jitte, modes: [3]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4}, Fugitive Wizard: {zone: graveyard}, A: {life: 22}}}
- name: "Up the Beanstalk: as it enters and for a dear spell"
  players:
    A: {battlefield: [6 Wastes, 2 Forest], hand: [Up the Beanstalk, Phyrexian Hulk, Ornithopter]}
  script:
    - {by: A, cast: Up the Beanstalk}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Phyrexian Hulk}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
- name: "Vexing Bauble: is sacrificed for a card"
  players:
    A: {battlefield: [Vexing Bauble, Wastes]}
  script:
    - {by: A, activate: Vexing Bauble}
    - resolve
    - {expect: {A: {hand_size: 1}}}
- name: "Viridian Longbow: its bearer shoots"
  players:
    A: {battlefield: [{card: Viridian Longbow, attached_to: Grizzly Bears}, Grizzly Bears]}
  script:
    - {by: A, activate: Grizzly Bears, targets: [B]}
    - resolve
    - {expect: {B: {life: 19}, Grizzly Bears: {tapped: true}}}
