- name: "Bonder's Ornament: each player with one draws a single card"
  format: free-for-all
  players:
    A: {battlefield: [{card: Bonder's Ornament, as: mine}, 4 Wastes]}
    B: {battlefield: [2 Bonder's Ornament]}
    C: {battlefield: [Sol Ring], graveyard: [Bonder's Ornament]}
  script:
    - {by: A, activate: mine}
    - resolve
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}, C: {hand_size: 0}, mine: {tapped: true}}}

- name: "Bonder's Ornament: makes any colour, but cannot pay for its own draw"
  players:
    A: {battlefield: [Bonder's Ornament, 3 Wastes], hand: [Shock]}
  script:
    - {illegal: {by: A, activate: Bonder's Ornament}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}, Bonder's Ornament: {tapped: true}}}

- name: "Bonder's Ornament: destroyed in response, only the player with a copy draws"
  players:
    A: {battlefield: [{card: Bonder's Ornament, as: mine}, 4 Wastes]}
    B: {battlefield: [5 Mountain], hand: [Sculpting Steel, Shatter]}
  start: {active: B}
  script:
    - {by: B, cast: Sculpting Steel}
    - resolve
    - {by: B, choose: mine}
    - {by: A, activate: mine}
    - {by: B, cast: Shatter, targets: [mine]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand_size: 1}}}

- name: "Wild Growth: enchants only a land, and its mana comes at once"
  players:
    A: {battlefield: [Forest, Mountain, Silvercoat Lion], hand: [Wild Growth, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Wild Growth, targets: [Silvercoat Lion]}}
    - {by: A, cast: Wild Growth, targets: [Mountain]}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - {expect: {stack: 1, A: {mana: 0}, Wild Growth: {attached_to: Mountain}}}

- name: "Wild Growth: two add up, for the land's controller and that land only"
  players:
    A: {battlefield: [{card: Wild Growth, attached_to: Island}, {card: Wild Growth, attached_to: Island}]}
    B: {battlefield: [Island, Swamp]}
  start: {active: B}
  script:
    - {by: B, activate: Island, ability: mana, makes: U}
    - {expect: {stack: 0, A: {mana: 0}, B: {mana: 3}}}
    - {by: B, activate: Swamp, ability: mana, makes: B}
    - {expect: {B: {mana: 4}}}

- name: "Wild Growth: nothing when the land is tapped by an effect"
  players:
    A: {battlefield: [Icy Manipulator, Wastes]}
    B: {battlefield: [Island, {card: Wild Growth, attached_to: Island}]}
  script:
    - {by: A, activate: Icy Manipulator, targets: [Island]}
    - resolve
    - {expect: {Island: {tapped: true}, B: {mana: 0}, A: {mana: 0}}}

- name: "Wild Growth: one extra mana from a land that makes two"
  players:
    A: {battlefield: [Orzhov Basilica, {card: Wild Growth, attached_to: Orzhov Basilica}], hand: [Centaur Courser, Hill Giant]}
  script:
    - {by: A, cast: Centaur Courser}
    - resolve
    - {expect: {Centaur Courser: {zone: battlefield}, A: {mana: 0}}}

- name: "Campfire: gains 2 for a mana and a tap"
  players:
    A: {battlefield: [Campfire, 3 Wastes]}
  script:
    - {by: A, activate: Campfire, ability: 1}
    - resolve
    - {illegal: {by: A, activate: Campfire, ability: 1}}
    - {illegal: {by: A, activate: Campfire, ability: 2}}
    - {expect: {A: {life: 22, count: {Campfire: 1}}}}

- name: "Campfire: is exiled to shuffle only its controller's graveyard in"
  players:
    A: {battlefield: [Campfire, 2 Wastes], graveyard: [Shock, Grizzly Bears]}
    B: {graveyard: [Forest]}
  script:
    - {by: A, activate: Campfire, ability: 2}
    - {expect: {Campfire: {zone: exile}}}
    - resolve
    - {expect: {A: {graveyard: [], hand: [], library_size: 22}, B: {graveyard: [Forest]}}}

- name: "Campfire: takes its controller's commander from the command zone"
  format: commander
  players:
    A: {battlefield: [Campfire, 2 Wastes], command: ["Thalia, Guardian of Thraben"]}
    B: {command: ["Melira, Sylvok Outcast"]}
  script:
    - {by: A, activate: Campfire, ability: 2}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {hand: ["Thalia, Guardian of Thraben"], command: []}, B: {hand: [], command: ["Melira, Sylvok Outcast"]}}}

- name: "Campfire: takes a commander from the graveyard before the shuffle"
  format: commander
  players:
    A: {battlefield: [Campfire, 4 Mountain, {card: "Melira, Sylvok Outcast", as: boss, commander: true}], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [boss]}
    - resolve
    - {by: A, choose: false}
    - {by: A, activate: Campfire, ability: 2}
    - resolve
    - {by: A, choose: false}
    - {expect: {boss: {zone: hand}, Shock: {zone: library}}}

- name: "Moon-Circuit Hacker: ninjutsu, and no discard on the turn it entered"
  players:
    A: {battlefield: [Island, Grizzly Bears], hand: [Moon-Circuit Hacker], library: [Forest]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: A, activate: Moon-Circuit Hacker, ability: ninjutsu, pay: [Grizzly Bears]}}
    - {until: blockers}
    - {by: A, activate: Moon-Circuit Hacker, ability: ninjutsu, pay: [Grizzly Bears]}
    - resolve
    - {expect: {Moon-Circuit Hacker: {tapped: true, attacking: true}}}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand: [Grizzly Bears, Forest]}, B: {life: 18}}}

- name: "Moon-Circuit Hacker: discards on a later turn"
  players:
    A: {battlefield: [Moon-Circuit Hacker], hand: [Shock], library: [Forest]}
  script:
    - {by: A, attack: [Moon-Circuit Hacker]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Forest], graveyard: [Shock]}}}

- name: "Moon-Circuit Hacker: no draw, no discard"
  players:
    A: {battlefield: [Moon-Circuit Hacker], hand: [Shock]}
  script:
    - {by: A, attack: [Moon-Circuit Hacker]}
    - {until: damage}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {hand: [Shock], graveyard: []}}}

- name: "Moon-Circuit Hacker: killed with its trigger waiting, it still entered this turn"
  players:
    A: {battlefield: [Island, Grizzly Bears], hand: [Moon-Circuit Hacker], library: [Forest]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {by: A, activate: Moon-Circuit Hacker, ability: ninjutsu, pay: [Grizzly Bears]}
    - {until: damage}
    - {by: B, cast: Shock, targets: [Moon-Circuit Hacker]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand: [Grizzly Bears, Forest]}}}

- name: "Moon-Circuit Hacker: an old one killed with its trigger waiting still discards"
  players:
    A: {battlefield: [Moon-Circuit Hacker], library: [Forest]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, attack: [Moon-Circuit Hacker]}
    - {until: damage}
    - {by: B, cast: Shock, targets: [Moon-Circuit Hacker]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand: [], graveyard: [Moon-Circuit Hacker, Forest]}}}

- name: "Moon-Circuit Hacker: a blocked attacker cannot be returned"
  players:
    A: {battlefield: [Island, Grizzly Bears], hand: [Moon-Circuit Hacker]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Hill Giant: Grizzly Bears}}
    - {illegal: {by: A, activate: Moon-Circuit Hacker, ability: ninjutsu, pay: [Grizzly Bears]}}

- name: "Snuff Out: 4 life with a tapped Swamp, nonblack only, and no regeneration"
  players:
    A: {battlefield: [{card: Swamp, tapped: true}], hand: [Snuff Out]}
    B: {battlefield: [Walking Corpse, Uthden Troll, Mountain]}
  script:
    - {illegal: {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Walking Corpse]}}
    - {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Uthden Troll]}
    - {by: B, activate: Uthden Troll}
    - resolve_all
    - {expect: {A: {life: 16}, Uthden Troll: {zone: graveyard}}}

- name: "Snuff Out: an opponent's Swamp is no use"
  players:
    A: {battlefield: [Orzhov Basilica, 2 Wastes], hand: [Snuff Out]}
    B: {battlefield: [Swamp, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Grizzly Bears]}}
    - {by: A, cast: Snuff Out, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {life: 20}, Grizzly Bears: {zone: graveyard}}}

- name: "Snuff Out: 3 life cannot pay"
  players:
    A: {life: 3, battlefield: [Swamp], hand: [Snuff Out]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Grizzly Bears]}}

- name: "Snuff Out: a tax is added to the life"
  players:
    A: {battlefield: [Swamp], hand: [2 Snuff Out]}
    B: {battlefield: [Grizzly Bears, "Thalia, Guardian of Thraben"]}
  script:
    - {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Grizzly Bears]}
    - {expect: {A: {life: 16}, Swamp: {tapped: true}}}
    - {illegal: {by: A, cast: Snuff Out, with: [instead of its mana cost], targets: [Grizzly Bears]}}

- name: "Tithing Blade: each opponent picks a creature to sacrifice"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp, Silvercoat Lion], hand: [Tithing Blade]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
    C: {battlefield: [Gladecover Scout]}
  script:
    - {by: A, cast: Tithing Blade}
    - resolve_all
    - {by: B, choose: Hill Giant}
    - {expect: {A: {graveyard: []}, B: {graveyard: [Hill Giant]}, C: {graveyard: [Gladecover Scout]}}}
    - {until: main1, active: A}
    - {expect: {A: {life: 20}, B: {life: 20}}}

- name: "Tithing Blade: crafted from the graveyard, it drains in its controller's upkeep only"
  format: free-for-all
  players:
    A: {battlefield: [5 Swamp, {card: Tithing Blade, tapped: true}], graveyard: [Silvercoat Lion]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Tithing Blade, pay: [Silvercoat Lion]}
    - {expect: {A: {exile: [Tithing Blade, Silvercoat Lion]}}}
    - resolve_all
    - {expect: {Tithing Blade: {name: Consuming Sepulcher, tapped: false, colors: [B]}, Grizzly Bears: {zone: battlefield}}}
    - {until: main1, active: A}
    - {expect: {A: {life: 21, exile: [Silvercoat Lion]}, B: {life: 19}, C: {life: 19}}}

- name: "Tithing Blade: craft needs its controller's creature, and a sorcery's timing"
  players:
    A: {battlefield: [5 Swamp, Tithing Blade, Silvercoat Lion, Ornithopter, Bonesplitter], graveyard: [Shock], hand: [Craw Wurm]}
    B: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
  script:
    - {illegal: {by: A, activate: Tithing Blade, pay: [Grizzly Bears]}}
    - {illegal: {by: A, activate: Tithing Blade, pay: [Hill Giant]}}
    - {illegal: {by: A, activate: Tithing Blade, pay: [Shock]}}
    - {illegal: {by: A, activate: Tithing Blade, pay: [Bonesplitter]}}
    - {illegal: {by: A, activate: Tithing Blade, pay: [Craw Wurm]}}
    - {until: begin_combat}
    - {illegal: {by: A, activate: Tithing Blade, pay: [Silvercoat Lion]}}
    - {until: main2}
    - {by: A, activate: Tithing Blade, pay: [Silvercoat Lion]}
    - resolve
    - {expect: {Tithing Blade: {zone: battlefield, name: Consuming Sepulcher}, Silvercoat Lion: {zone: exile}}}

- name: "Tithing Blade: a borrowed one returns to its owner, and is the front again when bounced"
  players:
    A: {battlefield: [5 Swamp, {card: Tithing Blade, owner: B}, Silvercoat Lion]}
    B: {battlefield: [2 Island], hand: [Boomerang]}
  script:
    - {by: A, activate: Tithing Blade, pay: [Silvercoat Lion]}
    - resolve
    - {expect: {Tithing Blade: {zone: battlefield, controller: B, name: Consuming Sepulcher}}}
    - {by: B, cast: Boomerang, targets: [Tithing Blade]}
    - resolve
    - {expect: {Tithing Blade: {zone: hand, name: Tithing Blade}}}

- name: "Tithing Blade: a one-faced copy that crafts stays in exile"
  rules: ["712.14a"]
  players:
    A: {battlefield: [8 Swamp], hand: [Sculpting Steel], graveyard: [Silvercoat Lion]}
    B: {battlefield: [Tithing Blade]}
  script:
    - {by: A, cast: Sculpting Steel}
    - resolve
    - {by: A, choose: Tithing Blade}
    - resolve_all
    - {by: A, activate: Sculpting Steel, pay: [Silvercoat Lion]}
    - resolve_all
    - {expect: {A: {exile: [Sculpting Steel, Silvercoat Lion]}}}

- name: "Clockwork Percussionist: attacks at once, and its land lasts through the next turn"
  players:
    A: {battlefield: [Mountain], hand: [Clockwork Percussionist], library: [Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Clockwork Percussionist}
    - resolve
    - {by: A, attack: [Clockwork Percussionist]}
    - {by: B, block: {Grizzly Bears: Clockwork Percussionist}}
    - {until: main2}
    - {expect: {A: {exile: [Forest]}}}
    - {until: main1, active: A}
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}}}

- name: "Clockwork Percussionist: dying on the other turn, the offer ends with its controller's next"
  start: {active: B}
  players:
    A: {battlefield: [Mountain, Clockwork Percussionist], library: [Lightning Bolt]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [Clockwork Percussionist]}
    - resolve_all
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {expect: {Lightning Bolt: {zone: exile}}}

- name: "Clockwork Percussionist: the card is paid for, as late as the next end step"
  players:
    A: {battlefield: [Mountain, Clockwork Percussionist], hand: [Shock], library: [Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [Clockwork Percussionist]}
    - resolve_all
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {until: upkeep, active: A}
    - {until: end}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "End the Festivities: hits every opponent, their creatures and planeswalkers"
  format: free-for-all
  players:
    A: {battlefield: [Mountain, Elite Vanguard, {card: "Chandra, Pyrogenius", as: chandra}], hand: [End the Festivities]}
    B: {battlefield: [Grizzly Bears, Jace Beleren]}
    C: {battlefield: [Gladecover Scout]}
  script:
    - {by: A, cast: End the Festivities}
    - resolve
    - expect:
        A: {life: 20, graveyard: [End the Festivities]}
        B: {life: 19}
        C: {life: 19, battlefield: []}
        Grizzly Bears: {damage: 1}
        Jace Beleren: {counters: {loyalty: 2}}
        chandra: {counters: {loyalty: 5}}

- name: "End the Festivities: spares a teammate"
  format: two-headed-giant
  players:
    A: {battlefield: [Mountain], hand: [End the Festivities]}
    B: {battlefield: [Elite Vanguard]}
    D: {battlefield: [Gladecover Scout]}
  script:
    - {by: A, cast: End the Festivities}
    - resolve
    - {expect: {A: {life: 30}, C: {life: 28}, Elite Vanguard: {damage: 0}, Gladecover Scout: {zone: graveyard}}}

- name: "Sleep of the Dead: holds for one untap step"
  players:
    A: {battlefield: [Island], hand: [Sleep of the Dead]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sleep of the Dead, targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Sleep of the Dead: escapes twice, going back to the graveyard"
  players:
    A: {battlefield: [9 Island], graveyard: [Sleep of the Dead, 8 Forest]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Sleep of the Dead, targets: [Grizzly Bears], pay: [3 Forest]}
    - resolve
    - {by: A, cast: Sleep of the Dead, targets: [Hill Giant], pay: [3 Forest]}
    - resolve
    - {illegal: {by: A, cast: Sleep of the Dead, targets: [Hill Giant]}}
    - {expect: {A: {graveyard: [Sleep of the Dead, 2 Forest], exile: [6 Forest]}, Hill Giant: {tapped: true}}}

- name: "Sleep of the Dead: escape costs three mana and keeps a sorcery's timing"
  players:
    A: {battlefield: [2 Island], hand: [Island], graveyard: [Sleep of the Dead, 3 Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Sleep of the Dead, targets: [Grizzly Bears]}}
    - {by: A, play: Island}
    - {until: end}
    - {illegal: {by: A, cast: Sleep of the Dead, targets: [Grizzly Bears]}}

- name: "Ride's End: two mana for a tapped Vehicle, not for an untapped creature"
  players:
    A: {battlefield: [2 Plains], hand: [Ride's End]}
    B: {battlefield: [Grizzly Bears, {card: Sky Skiff, tapped: true}, {card: Sol Ring, tapped: true}]}
  script:
    - {illegal: {by: A, cast: Ride's End, targets: [Grizzly Bears]}}
    - {illegal: {by: A, cast: Ride's End, targets: [Sol Ring]}}
    - {by: A, cast: Ride's End, targets: [Sky Skiff]}
    - resolve
    - {expect: {Sky Skiff: {zone: exile}}}

- name: "Ride's End: five mana for an untapped creature"
  players:
    A: {battlefield: [6 Plains], hand: [2 Ride's End]}
    B: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
  script:
    - {by: A, cast: Ride's End, targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, cast: Ride's End, targets: [Hill Giant]}}
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Ride's End: tapping the target for mana comes too late for the discount"
  players:
    A: {battlefield: [Plains, Llanowar Elves], hand: [Ride's End]}
  script:
    - {illegal: {by: A, cast: Ride's End, targets: [Llanowar Elves]}}

- name: "Manor Gate: enters tapped, and makes green or the chosen colour"
  players:
    A: {hand: [Manor Gate, Shock, Disfigure, Giant Growth], battlefield: [Hill Giant]}
  script:
    - {by: A, play: Manor Gate}
    - {illegal: {by: A, choose: green}}
    - {by: A, choose: red}
    - {expect: {Manor Gate: {tapped: true}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Disfigure, targets: [Hill Giant]}}
    - {by: A, cast: Shock, targets: [B]}
    - {until: upkeep, active: A}
    - {by: A, cast: Giant Growth, targets: [Hill Giant]}
    - resolve
    - {expect: {B: {life: 18}, Hill Giant: {power: 6}}}

- name: "Manor Gate: with no colour chosen it makes only green"
  players:
    A: {battlefield: [Manor Gate], hand: [Shock]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, activate: Manor Gate, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Sacred Cat: lifelink, and so has its embalmed token"
  players:
    A: {battlefield: [Plains, {card: Sacred Cat, as: cat}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [cat]}
    - {by: B, block: {Grizzly Bears: cat}}
    - {until: end_combat}
    - {illegal: {by: A, activate: cat, ability: embalm}}
    - {until: main2}
    - {by: A, activate: cat, ability: embalm}
    - {expect: {cat: {zone: exile}, A: {life: 21}}}
    - resolve
    - {expect: {Sacred Cat: {zone: battlefield, power: 1, toughness: 1, colors: [W], subtypes: [Zombie, Cat], has: [lifelink]}}}

- name: "Sacred Cat: embalm works only from the graveyard, and tokens are doubled"
  players:
    A: {battlefield: [2 Plains, Doubling Season], hand: [{card: Sacred Cat, as: held}], graveyard: [{card: Sacred Cat, as: dead}]}
  script:
    - {illegal: {by: A, activate: held, ability: embalm}}
    - {by: A, activate: dead, ability: embalm}
    - resolve
    - {expect: {A: {count: {Sacred Cat: 2}, graveyard: []}}}

- name: "Sacred Cat: a copy of the token is a Zombie too, with no mana cost"
  players:
    A: {battlefield: [Plains, 4 Island, Ratchet Bomb], hand: [Clone], graveyard: [{card: Sacred Cat, as: dead}]}
  script:
    - {by: A, activate: dead, ability: embalm}
    - resolve
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Sacred Cat}
    - {expect: {Clone: {subtypes: [Zombie, Cat], colors: [W]}}}
    - {by: A, activate: Ratchet Bomb, ability: 2}
    - resolve
    - {expect: {A: {battlefield: [Plains, 4 Island]}}}

- name: "Thraben Charm: counts its controller's creatures on resolution"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears, Silvercoat Lion, Hill Giant], hand: [Thraben Charm]}
    B: {battlefield: [Enormous Baloth, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Thraben Charm, modes: [1], targets: [Enormous Baloth]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 4}}}

- name: "Thraben Charm: destroys an enchantment"
  players:
    A: {battlefield: [2 Plains], hand: [Thraben Charm]}
    B: {battlefield: [Glorious Anthem, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Thraben Charm, modes: [2], targets: [Sol Ring]}}
    - {by: A, cast: Thraben Charm, modes: [2], targets: [Glorious Anthem]}
    - resolve
    - {expect: {B: {graveyard: [Glorious Anthem]}}}

- name: "Thraben Charm: exiles no graveyard, or two of three"
  format: free-for-all
  players:
    A: {battlefield: [4 Plains], hand: [2 Thraben Charm], graveyard: [Forest]}
    B: {graveyard: [Shock]}
    C: {graveyard: [2 Island]}
  script:
    - {by: A, cast: Thraben Charm, modes: [3], targets: []}
    - resolve
    - {by: A, cast: Thraben Charm, modes: [3], targets: [A, C]}
    - resolve
    - {expect: {A: {graveyard: [Thraben Charm], exile: [Forest, Thraben Charm]}, B: {graveyard: [Shock]}, C: {exile: [2 Island]}}}

- name: "Nyxborn Hydra: a creature with X counters"
  players:
    A: {battlefield: [3 Forest], hand: [Nyxborn Hydra]}
  script:
    - {by: A, cast: Nyxborn Hydra, x: 2}
    - resolve
    - {expect: {Nyxborn Hydra: {power: 2, toughness: 3, has: [reach, trample], types: [Enchantment, Creature]}}}

- name: "Nyxborn Hydra: bestowed, then a creature when its host dies"
  players:
    A: {battlefield: [4 Forest, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Nyxborn Hydra]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {illegal: {by: A, cast: Nyxborn Hydra, with: [bestow], x: 3, targets: [Grizzly Bears]}}
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5, has: [reach, trample]}, Nyxborn Hydra: {types: [Enchantment], subtypes: [Aura], counters: {+1/+1: 2}}}}
    - {illegal: {by: B, cast: Murder, targets: [Nyxborn Hydra]}}
    - {by: B, cast: Murder, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Nyxborn Hydra: {attached_to: null, power: 2, toughness: 3, subtypes: [Hydra], types: [Enchantment, Creature]}}}

- name: "Nyxborn Hydra: with its target gone it resolves as a creature"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears, Soul Warden], hand: [Nyxborn Hydra]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 2, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 21}, Nyxborn Hydra: {attached_to: null, power: 2, toughness: 3}}}

- name: "Nyxborn Hydra: a bestowed spell is not a creature spell"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears], hand: [Nyxborn Hydra]}
    B: {battlefield: [2 Island, "Thalia, Guardian of Thraben", Wastes], hand: [Essence Scatter, Negate]}
  script:
    - {illegal: {by: A, cast: Nyxborn Hydra, with: [bestow], x: 2, targets: [Grizzly Bears]}}
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 1, targets: [Grizzly Bears]}
    - {illegal: {by: B, cast: Essence Scatter, targets: [Nyxborn Hydra]}}
    - {by: B, cast: Negate, targets: [Nyxborn Hydra]}
    - resolve
    - {expect: {Nyxborn Hydra: {zone: graveyard, types: [Enchantment, Creature]}}}

- name: "Nyxborn Hydra: as an Aura it enters as no creature, and outlives a sweeper"
  players:
    A: {battlefield: [3 Forest, 4 Plains, Soul Warden, Hardened Scales], hand: [Nyxborn Hydra, Wrath of God]}
  script:
    - {by: A, cast: Nyxborn Hydra, with: [bestow], x: 1, targets: [Soul Warden], mana: [3 Forest]}
    - resolve_all
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {life: 20}, Nyxborn Hydra: {zone: battlefield, power: 1, toughness: 2}}}

- name: "Monstrous Emergence: a chosen creature's power is read on resolution"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears], hand: [Monstrous Emergence, Giant Growth]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Monstrous Emergence, targets: [Enormous Baloth], pay: [Grizzly Bears]}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 5}, Grizzly Bears: {tapped: false}}}

- name: "Monstrous Emergence: a revealed card stays in hand, and lends no deathtouch"
  players:
    A: {battlefield: [2 Forest], hand: [Monstrous Emergence, Vampire Nighthawk]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Monstrous Emergence, targets: [Enormous Baloth], pay: [Vampire Nighthawk]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}, A: {life: 20, hand: [Vampire Nighthawk]}}}

- name: "Monstrous Emergence: a chosen creature that left is read as it last was"
  players:
    A: {battlefield: [2 Forest, {card: Grizzly Bears, counters: {+1/+1: 2}}], hand: [Monstrous Emergence]}
    B: {battlefield: [Enormous Baloth, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Monstrous Emergence, targets: [Enormous Baloth], pay: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 4}}}

- name: "Monstrous Emergence: cannot be cast with no creature to show"
  players:
    A: {battlefield: [2 Forest], hand: [Monstrous Emergence, Sky Skiff], graveyard: [Hill Giant]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Monstrous Emergence, targets: [Enormous Baloth]}}
