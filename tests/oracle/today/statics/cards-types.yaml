- name: "Badgermole Cub: the land that it animates makes an extra mana"
  players:
    A: {hand: [Badgermole Cub, Grizzly Bears], battlefield: [2 Forest, {card: Mountain, as: land}]}
  script:
    - {by: A, cast: Badgermole Cub, mana: [Forest, Forest]}
    - resolve
    - {by: A, choose: land}
    - resolve
    - expect: {land: {types: [Land, Creature], power: 1, toughness: 1, has: [haste]}}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}}
- name: "Ba Sing Se: an earthbent land returns tapped when it dies, and only that once"
  players:
    A: {battlefield: [Ba Sing Se, 3 Forest, {card: Island, as: land}]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Ba Sing Se, targets: [land], mana: [Forest, Forest, Forest]}
    - resolve
    - expect: {land: {power: 2, has: [haste], counters: {+1/+1: 2}}}
    - {by: B, cast: Shock, targets: [land]}
    - resolve_all
    - expect: {land: {zone: battlefield, tapped: true, types: [Land], counters: {}}}
- name: "Ba Sing Se: the land returns from exile, but not from a hand"
  players:
    A: {battlefield: [2 Ba Sing Se, 6 Forest, {card: Island, as: one}, {card: Swamp, as: two}]}
    B: {hand: [Swords to Plowshares, Unsummon], battlefield: [Plains, Island]}
  script:
    - {by: A, activate: Ba Sing Se, targets: [one], mana: [Forest, Forest, Forest]}
    - resolve
    - {by: A, activate: Ba Sing Se, targets: [two], mana: [Forest, Forest, Forest]}
    - resolve
    - {by: B, cast: Swords to Plowshares, targets: [one]}
    - {by: B, cast: Unsummon, targets: [two]}
    - resolve_all
    - expect: {one: {zone: battlefield, tapped: true}, two: {zone: hand}}
- name: "Ba Sing Se: it enters tapped without a basic land, and makes green"
  players: {A: {hand: [{card: Ba Sing Se, as: new}, Llanowar Elves], battlefield: [Ba Sing Se]}}
  script:
    - {by: A, play: new}
    - {by: A, cast: Llanowar Elves}
    - expect: {new: {tapped: true}}
- name: "Great Hall of the Biblioplex: a Wizard for good, that grows with instants"
  players: {A: {hand: [Shock], battlefield: [{card: Great Hall of the Biblioplex, as: hall}, 5 Plains]}}
  script:
    - {by: A, activate: hall, mana: [Plains, Plains, Plains, Plains, Plains]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {hall: {power: 3, toughness: 4, subtypes: [Wizard], types: [Land, Creature]}, A: {life: 19}}
    - {until: upkeep}
    - expect: {hall: {power: 2, types: [Land, Creature]}}
- name: "Great Hall of the Biblioplex: it pays for generic mana"
  players: {A: {hand: [Sol Ring], battlefield: [Great Hall of the Biblioplex]}}
  script: [{by: A, cast: Sol Ring}, {expect: {A: {life: 20}, stack: 1}}]
- name: "Kaito, Bane of Nightmares: a creature and no planeswalker in your turn only"
  players: {A: {battlefield: [{card: "Kaito, Bane of Nightmares", as: kaito}]}}
  script:
    - expect: {kaito: {types: [Creature], subtypes: [Ninja], power: 3, toughness: 4, has: [hexproof]}}
    - {by: A, activate: kaito, ability: 2}
    - resolve
    - expect: {kaito: {power: 4, toughness: 5, counters: {loyalty: 5}}}
    - {until: upkeep}
    - expect: {kaito: {types: [Planeswalker], lacks: [hexproof]}}
- name: "Kaito, Bane of Nightmares: he sneaks in attacking, and then draws for the damage"
  players:
    A: {hand: ["Kaito, Bane of Nightmares"], battlefield: [Wind Drake, Island, 2 Swamp], library: [Shock, Forest, Plains]}
  script:
    - {by: A, attack: [Wind Drake]}
    - {until: blockers}
    - {by: A, activate: "Kaito, Bane of Nightmares", ability: ninjutsu, pay: [Wind Drake]}
    - {until: main2}
    - {by: A, activate: "Kaito, Bane of Nightmares", ability: 3}
    - resolve
    - {by: A, choose: [Shock]}
    - expect: {B: {life: 17}, A: {hand: [Wind Drake, Forest], graveyard: [Shock]}}
- name: "Kaito, Bane of Nightmares: he taps and stuns"
  players: {A: {battlefield: ["Kaito, Bane of Nightmares"]}, B: {battlefield: [Wind Drake]}}
  script:
    - {by: A, activate: "Kaito, Bane of Nightmares", ability: 4, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {tapped: true, counters: {stun: 2}}}
- name: "Den of the Bugbear: it attacks with a Goblin beside it"
  players: {A: {hand: [{card: Den of the Bugbear, as: new}], battlefield: [{card: Den of the Bugbear, as: den}, {card: Den of the Bugbear, as: other}, 3 Plains]}}
  script:
    - {by: A, play: new}
    - {by: A, activate: den, mana: [other, Plains, Plains, Plains]}
    - resolve
    - expect: {new: {tapped: true}, den: {colors: [R], subtypes: [Goblin], toughness: 2}}
    - {by: A, attack: [den]}
    - {until: main2}
    - expect: {B: {life: 16}}
- name: "Planar Nexus: it completes the Urza lands, and filters mana"
  players: {A: {hand: [Wind Drake], battlefield: [Planar Nexus, Urza's Tower]}}
  script: [{by: A, cast: Wind Drake}, resolve, {expect: {Wind Drake: {zone: battlefield}}}]
- name: "Planar Nexus: it makes colourless mana"
  players: {A: {hand: [Sol Ring], battlefield: [Planar Nexus]}}
  script: [{by: A, cast: Sol Ring}, {expect: {stack: 1}}]
- name: "Enduring Innocence: it draws once a turn, and returns once as an enchantment"
  players:
    A: {hand: [2 Llanowar Elves], battlefield: [Enduring Innocence, 2 Forest]}
    B: {hand: [Shock, Disenchant], battlefield: [Mountain, 2 Plains]}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {by: B, cast: Shock, targets: [Enduring Innocence]}
    - resolve_all
    - expect: {A: {hand_size: 1}, Enduring Innocence: {zone: battlefield, types: [Enchantment], subtypes: [], has: [lifelink]}}
    - {by: B, cast: Disenchant, targets: [Enduring Innocence]}
    - resolve_all
    - expect: {Enduring Innocence: {zone: graveyard}}
- name: "Soulstone Sanctuary: a creature of every type, for good"
  players: {A: {hand: [Sol Ring], battlefield: [{card: Soulstone Sanctuary, as: land}, 4 Plains, Goblin King]}}
  script:
    - {by: A, activate: land, mana: [Plains, Plains, Plains, Plains]}
    - resolve
    - {by: A, cast: Sol Ring}
    - {until: upkeep}
    - expect: {land: {power: 4, toughness: 4, has: [vigilance], types: [Land, Creature]}}
- name: "Xenagos, God of Revels: a creature only with devotion seven"
  players:
    A: {hand: [Grizzly Bears], battlefield: [{card: "Xenagos, God of Revels", as: god}, 4 Llanowar Elves, 2 Forest]}
  script:
    - expect: {god: {types: [Enchantment], subtypes: [], has: [indestructible]}}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {god: {types: [Enchantment, Creature], subtypes: [God]}}
    - {until: begin_combat}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 4, has: [haste]}}
- name: "Klothys, God of Destiny: a land gives mana, and another card drains"
  start: {step: draw}
  players:
    A: {battlefield: [{card: "Klothys, God of Destiny", as: god}]}
    B: {graveyard: [Forest, Shock]}
  script:
    - {until: main1}
    - {by: A, choose: Shock}
    - resolve
    - expect: {A: {life: 22}, B: {life: 18, exile: [Shock]}, god: {types: [Enchantment], has: [indestructible]}}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: red}
    - expect: {A: {life: 22, mana: 1}}
- name: "Heliod, Sun-Crowned: lifelink feeds a counter"
  players: {A: {battlefield: [{card: "Heliod, Sun-Crowned", as: god}, Grizzly Bears, 2 Plains]}}
  script:
    - {by: A, activate: god, targets: [Grizzly Bears]}
    - resolve
    - illegal: {by: A, attack: [god]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {by: A, choose: god}
    - resolve
    - expect: {A: {life: 22}, god: {counters: {+1/+1: 1}, has: [indestructible]}}
- name: "The Warring Triad: the eighth card makes it a creature"
  players: {A: {battlefield: [{card: The Warring Triad, as: god}], graveyard: [7 Forest]}}
  script:
    - expect: {god: {types: [Artifact]}}
    - {by: A, activate: god, targets: [A]}
    - resolve
    - {by: A, choose: red}
    - expect: {A: {mana: 1}, god: {types: [Artifact, Creature], has: [flying, trample, haste]}}
- name: "Kellan, Planar Trailblazer: a Detective who exiles cards, and then a Rogue"
  players: {A: {battlefield: [{card: "Kellan, Planar Trailblazer", as: kellan}, 5 Mountain], library: [Forest]}}
  script:
    - {by: A, activate: kellan}
    - resolve
    - {by: A, attack: [kellan]}
    - {until: main2}
    - {by: A, play: Forest}
    - {by: A, activate: kellan, ability: 2}
    - resolve
    - expect: {kellan: {subtypes: [Human, Faerie, Rogue], power: 3, has: [double strike]}}
- name: "Astrologian's Planisphere: its Hero is a Wizard that grows"
  players: {A: {hand: [Astrologian's Planisphere, Shock], battlefield: [4 Island, Mountain, Wind Drake]}}
  script:
    - {by: A, cast: Astrologian's Planisphere}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Hero: {subtypes: [Hero, Wizard], power: 2}}
    - {by: A, activate: Astrologian's Planisphere, ability: equip, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {subtypes: [Drake, Wizard]}}
- name: "Samurai's Katana: its bearer is a Samurai"
  players: {A: {hand: [Samurai's Katana], battlefield: [8 Mountain, Wind Drake]}}
  script:
    - {by: A, cast: Samurai's Katana}
    - resolve_all
    - expect: {Hero: {subtypes: [Hero, Samurai], power: 3, has: [trample, haste]}}
    - {by: A, activate: Samurai's Katana, ability: equip, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {power: 4}}
- name: "Ashaya, Soul of the Wild: creatures are Forests that count and make mana"
  players: {A: {hand: [Llanowar Elves], battlefield: [{card: "Ashaya, Soul of the Wild", as: soul, tapped: true}, Wind Drake]}}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - expect: {soul: {power: 3}, Wind Drake: {tapped: true, types: [Creature, Land], subtypes: [Drake, Forest]}}
- name: "Shimmerwilds Growth: the land has the colour, and adds it"
  players: {A: {hand: [Shimmerwilds Growth, Shock], battlefield: [2 Forest, Plains]}}
  script:
    - {by: A, cast: Shimmerwilds Growth, targets: [Plains], mana: [Forest, Forest]}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Shock, targets: [B]}
    - expect: {Plains: {colors: [R]}}
- name: "Toph, Hardheaded Teacher: a Lesson earthbends for one more"
  players:
    A: {hand: ["Toph, Hardheaded Teacher", Plains], battlefield: [2 Forest, 2 Mountain, 2 Island, {card: Swamp, as: land}], graveyard: [Environmental Sciences]}
  script:
    - {by: A, cast: "Toph, Hardheaded Teacher", mana: [Forest, Forest, Mountain, Mountain]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Environmental Sciences, mana: [Island, Island]}
    - {by: A, choose: land}
    - resolve
    - expect: {land: {power: 2, has: [haste]}, A: {graveyard: [Plains]}}
- name: "Beifong's Bounty Hunters: a land takes the power of what died"
  players: {A: {hand: [Shock], battlefield: [Beifong's Bounty Hunters, Wind Drake, Mountain]}}
  script:
    - {by: A, cast: Shock, targets: [Wind Drake]}
    - resolve_all
    - expect: {Mountain: {power: 2, types: [Land, Creature]}}
    - {until: end}
- name: "Portal to Phyrexia: three are sacrificed, and one returns as a Phyrexian"
  players:
    A: {hand: [Portal to Phyrexia], battlefield: [9 Plains]}
    B: {battlefield: [Wind Drake, 2 Grizzly Bears]}
  script:
    - {by: A, cast: Portal to Phyrexia}
    - resolve_all
    - {until: upkeep, active: A}
    - {by: A, choose: Wind Drake}
    - resolve
    - expect: {Wind Drake: {controller: A, subtypes: [Drake, Phyrexian]}, B: {graveyard_size: 2}}
- name: "Kenrith's Transformation: an artifact creature becomes only an Elk"
  players: {A: {hand: [Kenrith's Transformation], battlefield: [2 Forest]}, B: {battlefield: [Ornithopter]}}
  script:
    - {by: A, cast: Kenrith's Transformation, targets: [Ornithopter]}
    - resolve_all
    - expect: {A: {hand_size: 1}, Ornithopter: {types: [Creature], subtypes: [Elk], colors: [G], power: 3, lacks: [flying]}}
- name: "Eaten by Piranhas: a Skeleton, at instant speed"
  players: {A: {battlefield: [Wind Drake]}, B: {hand: [Eaten by Piranhas], battlefield: [2 Island]}}
  script:
    - {by: B, cast: Eaten by Piranhas, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {subtypes: [Skeleton], colors: [B], power: 1, lacks: [flying]}}
- name: "Leyline of Transformation: cards in your hand have the type too"
  players:
    A: {hand: [Leyline of Transformation, Grizzly Bears], battlefield: [4 Island, Mountain, Wind Drake, Goblin Lackey]}
  script:
    - {by: A, cast: Leyline of Transformation}
    - resolve
    - {by: A, choose: Goblin}
    - {by: A, attack: [Goblin Lackey]}
    - {until: main2}
    - {by: A, choose: Grizzly Bears}
    - expect: {Wind Drake: {subtypes: [Drake, Goblin]}, Grizzly Bears: {zone: battlefield}}
- name: "Leyline of Transformation: it begins on the battlefield"
  start: {step: opening}
  players: {A: {hand: [Leyline of Transformation]}}
  script:
    - {by: A, choose: Leyline of Transformation}
    - {by: A, choose: Goblin}
    - expect: {Leyline of Transformation: {zone: battlefield}}
- name: "Super-Soldier Serum: a legendary Soldier that takes Equipment as it attacks"
  players: {A: {hand: [Super-Soldier Serum], battlefield: [2 Plains, Grizzly Bears, Bonesplitter]}}
  script:
    - {by: A, cast: Super-Soldier Serum, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, choose: [Bonesplitter]}
    - resolve
    - expect: {Grizzly Bears: {power: 6, types: [Legendary, Creature], subtypes: [Bear, Soldier], has: [first strike, vigilance]}}
- name: "Destiny Spinner: a land as big as your enchantments, and a creature that resolves"
  players:
    A: {hand: [Grizzly Bears], battlefield: [Destiny Spinner, 6 Forest, Plains]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: A, activate: Destiny Spinner, targets: [Plains]}
    - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield}, Plains: {power: 1, types: [Land, Creature], has: [trample, haste]}}
- name: "Alpine Moon: the named land makes any colour and nothing else"
  players:
    A: {hand: [Alpine Moon], battlefield: [Mountain]}
    B: {hand: [Shock], battlefield: [Urza's Tower]}
  script:
    - {by: A, cast: Alpine Moon}
    - resolve
    - {by: A, choose: Urza's Tower}
    - {by: B, cast: Shock, targets: [A]}
    - expect: {Urza's Tower: {subtypes: []}}
- name: "Oko, Thief of Crowns: an artifact land loses both types, and their mana"
  players: {A: {battlefield: ["Oko, Thief of Crowns"]}, B: {battlefield: [Seat of the Synod]}}
  script:
    - {by: A, activate: "Oko, Thief of Crowns", ability: 2, targets: [Seat of the Synod]}
    - resolve
    - expect: {Seat of the Synod: {types: [Creature], subtypes: [Elk], power: 3}}
    - illegal: {by: B, activate: Seat of the Synod, ability: mana, makes: U}
- name: "Imprisoned in the Moon: a planeswalker is only a land"
  players: {A: {hand: [Imprisoned in the Moon], battlefield: [3 Island]}, B: {battlefield: [{card: "Oko, Thief of Crowns", as: oko}]}}
  script:
    - {by: A, cast: Imprisoned in the Moon, targets: [oko]}
    - resolve
    - {by: B, activate: oko, ability: mana, makes: C}
    - expect: {oko: {types: [Land], subtypes: [], colors: []}, B: {mana: 1}}
- name: "Ghoulflesh: a colour and a type besides"
  players: {A: {battlefield: [Wind Drake, {card: Ghoulflesh, attached_to: Wind Drake}]}}
  script: [{expect: {Wind Drake: {colors: [U, B], subtypes: [Drake, Zombie], power: 1}}}]
- name: "Lush Growth: three land types in place of the old"
  players: {A: {battlefield: [Island, {card: Lush Growth, attached_to: Island}]}}
  script: [{expect: {Island: {subtypes: [Mountain, Forest, Plains]}}}]
- name: "Guide of Souls: a land that stops being a creature is no Angel"
  players: {A: {counters: {energy: 3}, battlefield: [Guide of Souls, Mutavault, Plains]}}
  script:
    - {by: A, activate: Mutavault, mana: [Plains]}
    - resolve
    - {by: A, attack: [Mutavault]}
    - resolve
    - {by: A, choose: true}
    - {until: upkeep}
    - expect: {Mutavault: {types: [Land], subtypes: []}, B: {life: 16}}
- name: "Painter's Servant: spells and permanents have the colour"
  players:
    A: {hand: [Painter's Servant, Sol Ring], battlefield: [3 Plains]}
    B: {hand: [Red Elemental Blast], battlefield: [Mountain]}
  script:
    - {by: A, cast: Painter's Servant}
    - resolve
    - {by: A, choose: blue}
    - {by: A, cast: Sol Ring}
    - {by: B, cast: Red Elemental Blast, modes: [1], targets: [Sol Ring]}
    - resolve
    - expect: {Sol Ring: {zone: graveyard}, Mountain: {colors: [U]}}
- name: "Maskwood Nexus: a card in your hand is a Goblin"
  players: {A: {hand: [Grizzly Bears], battlefield: [Maskwood Nexus, Goblin Lackey, Goblin King]}}
  script:
    - {by: A, attack: [Goblin Lackey]}
    - {until: main2}
    - {by: A, choose: Grizzly Bears}
    - expect: {Grizzly Bears: {zone: battlefield, power: 3}}
- name: "Deathlace: a spell stays black as a permanent"
  players: {A: {hand: [Grizzly Bears, Deathlace], battlefield: [2 Forest, Swamp]}}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: A, cast: Deathlace, targets: [Grizzly Bears]}
    - resolve_all
    - {until: upkeep}
    - expect: {Grizzly Bears: {zone: battlefield, colors: [B]}}
- name: "Grist, the Hunger Tide: a creature card, but only a planeswalker on the battlefield"
  players: {A: {hand: [Raise Dead], battlefield: [3 Swamp, Forest], graveyard: [{card: "Grist, the Hunger Tide", as: it}]}}
  script:
    - {by: A, cast: Raise Dead, targets: [it]}
    - resolve
    - expect: {it: {zone: hand, power: 1}}
    - {by: A, cast: it}
    - resolve
    - expect: {it: {types: [Planeswalker], subtypes: [Grist]}}
- name: "Blade of the Oni: its wearer is a black Demon as well, and 5/5"
  players: {A: {battlefield: [Blade of the Oni, Grizzly Bears, 8 Swamp]}}
  script:
    - expect: {Blade of the Oni: {has: [menace]}}
    - {by: A, activate: Blade of the Oni, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 5, toughness: 5, colors: [B, G], subtypes: [Bear, Demon], has: [menace]}, Blade of the Oni: {types: [Artifact]}}
    - {by: A, activate: Blade of the Oni, ability: 2}
    - resolve
    - expect: {Grizzly Bears: {power: 2}, Blade of the Oni: {types: [Artifact, Creature]}}
- name: "The Irencrag: under its new name it is an Equipment, and makes no mana"
  players: {A: {hand: ["Kemba, Kha Enduring", {card: The Irencrag, as: second}], battlefield: [{card: The Irencrag, as: first}, 7 Plains]}}
  script:
    - {by: A, cast: "Kemba, Kha Enduring"}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - illegal: {by: A, activate: first, ability: mana, makes: C}
    - {by: A, activate: first, ability: equip, targets: ["Kemba, Kha Enduring"]}
    - resolve
    - {by: A, cast: second}
    - resolve
    - {by: A, activate: second, ability: mana, makes: C}
    - expect: {"Kemba, Kha Enduring": {power: 6, toughness: 6}, A: {graveyard: [], mana: 1}}
- name: "Witness Protection: the creature is a plain Citizen with another name, until the Aura goes"
  players:
    A: {hand: [Witness Protection, Echoing Truth, Disenchant], battlefield: [3 Island, 2 Plains]}
    B: {battlefield: [{card: Ornithopter, as: hidden}, {card: Ornithopter, as: other}]}
  script:
    - {by: A, cast: Witness Protection, targets: [hidden]}
    - resolve
    - expect: {hidden: {power: 1, toughness: 1, types: [Creature], subtypes: [Citizen], colors: [W, G], lacks: [flying]}}
    - {by: A, cast: Echoing Truth, targets: [other]}
    - resolve
    - {by: A, cast: Disenchant, targets: [Witness Protection]}
    - resolve
    - expect: {hidden: {zone: battlefield, name: Ornithopter, has: [flying]}, other: {zone: hand}}
- name: "Old-Growth Troll: it comes back on a Forest, which makes more mana or a Troll"
  players: {A: {hand: [Murder], battlefield: [Old-Growth Troll, Forest, 4 Swamp]}}
  script:
    - expect: {Old-Growth Troll: {has: [trample]}}
    - {by: A, cast: Murder, targets: [Old-Growth Troll], mana: [3 Swamp]}
    - resolve_all
    - expect: {Old-Growth Troll: {types: [Enchantment], subtypes: [Aura], attached_to: Forest}}
    - {by: A, activate: Forest}
    - resolve_all
    - expect: {A: {graveyard: [Murder, Forest, Old-Growth Troll]}, Warrior: {power: 4, tapped: true, has: [trample]}}
- name: "Old-Growth Troll: its Forest pays for a Bear alone"
  players: {A: {hand: [Murder, Grizzly Bears], battlefield: [Old-Growth Troll, Forest, 3 Swamp]}}
  script:
    - {by: A, cast: Murder, targets: [Old-Growth Troll]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - expect: {stack: 1}
- name: "Old-Growth Troll: with no Forest it stays in the graveyard"
  players: {A: {hand: [Murder], battlefield: [Old-Growth Troll, 3 Swamp]}}
  script:
    - {by: A, cast: Murder, targets: [Old-Growth Troll]}
    - resolve_all
    - expect: {A: {graveyard: [Murder, Old-Growth Troll]}}
- name: "Vision Charm: Mountains become Islands for the turn"
  players:
    A: {hand: [Vision Charm], battlefield: [Island]}
    B: {battlefield: [Mountain, Forest]}
  script:
    - {by: A, cast: Vision Charm, modes: [2]}
    - resolve
    - {by: A, choose: Island}
    - {by: A, choose: Mountain}
    - expect: {Mountain: {subtypes: [Island]}, Forest: {subtypes: [Forest]}}
    - {until: upkeep}
    - expect: {Mountain: {subtypes: [Mountain]}}
- name: "Vision Charm: its other modes mill and phase out"
  players:
    A: {hand: [2 Vision Charm], battlefield: [2 Island]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Vision Charm, modes: [1], targets: [B]}
    - {by: A, cast: Vision Charm, modes: [3], targets: [Sol Ring]}
    - resolve_all
    - expect: {B: {graveyard_size: 4}, Sol Ring: {phased_out: true}}
- name: "Bello, Bard of the Brambles: costly artifacts fight on your turn, but not Equipment"
  players: {A: {battlefield: ["Bello, Bard of the Brambles", {card: Icy Manipulator, sick: true}, Sol Ring, Argentum Armor, Treasure Trove]}}
  script:
    - expect:
        Treasure Trove: {power: 4, types: [Enchantment, Creature], subtypes: [Elemental], has: [indestructible]}
        Sol Ring: {types: [Artifact]}
        Argentum Armor: {types: [Artifact]}
    - {by: A, attack: [Icy Manipulator]}
    - {until: upkeep}
    - expect: {B: {life: 16}, A: {hand_size: 1}, Icy Manipulator: {types: [Artifact]}}
- name: "Kitesail Larcenist: a permanent of each player is a Treasure while it stays"
  players:
    A: {hand: [Kitesail Larcenist, Unsummon], battlefield: [3 Island, Ornithopter]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Kitesail Larcenist}
    - resolve
    - {by: A, choose: [Ornithopter, Wind Drake]}
    - resolve
    - expect: {Wind Drake: {types: [Artifact], subtypes: [Treasure], lacks: [flying]}, Kitesail Larcenist: {has: [flying, "ward {1}"]}}
    - {by: A, cast: Unsummon, targets: [Kitesail Larcenist], mana: [Ornithopter]}
    - resolve
    - expect: {Wind Drake: {types: [Creature], has: [flying]}, Ornithopter: {zone: graveyard}}
- name: "Mercurial Transformation: a land is no target, and an artifact becomes a plain Octopus for the turn"
  players: {A: {hand: [Mercurial Transformation], battlefield: [2 Island, Ornithopter]}}
  script:
    - illegal: {by: A, cast: Mercurial Transformation, targets: [Island]}
    - {by: A, cast: Mercurial Transformation, targets: [Ornithopter]}
    - resolve
    - {by: A, choose: 2}
    - expect: {Ornithopter: {power: 4, types: [Creature], subtypes: [Octopus], colors: [U], lacks: [flying]}}
    - {until: upkeep}
    - expect: {Ornithopter: {power: 0}}
- name: "Oko, Lorwyn Liege // Oko, Shadowmoor Scion: the emblem keeps the chosen type, which a creature with all types has"
  start: {step: draw}
  players: {A: {battlefield: [{card: "Oko, Lorwyn Liege", as: oko, counters: {loyalty: 5}}, Forest, Grizzly Bears, Hill Giant, Wind Drake]}}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: false}
    - {by: A, activate: oko, ability: 1, targets: [Hill Giant]}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: oko, ability: 3}
    - resolve
    - {by: A, choose: Bear}
    - expect:
        Grizzly Bears: {power: 5, has: [vigilance, hexproof]}
        Hill Giant: {power: 6}
        Wind Drake: {power: 2}
- name: "Oko, Lorwyn Liege // Oko, Shadowmoor Scion: he makes Elk, turns back and weakens a creature"
  start: {step: draw}
  players: {A: {battlefield: [{card: "Oko, Lorwyn Liege", as: oko, counters: {loyalty: 5}}, Forest, Island, Hill Giant]}}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: oko, ability: 2}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: oko, ability: 2, targets: [Hill Giant]}
    - {until: upkeep}
    - expect: {A: {count: {Elk: 2}}, Hill Giant: {power: 1}}
- name: "Oko, Lorwyn Liege // Oko, Shadowmoor Scion: he mills for a permanent card"
  start: {step: draw}
  players: {A: {battlefield: [{card: "Oko, Lorwyn Liege", as: oko}, Forest], library: [Shock, Hill Giant, Island]}}
  script:
    - {until: main1}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: oko, ability: 1}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {A: {hand: [Hill Giant], graveyard: [Shock, Island]}}
- name: "Alpine Moon: the named land loses its own abilities"
  players: {A: {hand: [Alpine Moon], battlefield: [Mountain]}, B: {battlefield: [Evolving Wilds]}}
  script:
    - {by: A, cast: Alpine Moon}
    - resolve
    - {by: A, choose: Evolving Wilds}
    - illegal: {by: B, activate: Evolving Wilds}
    - {by: B, activate: Evolving Wilds, ability: mana, makes: G}
- name: "Badgermole Cub: a land that it animated comes back tapped when it dies"
  players: {A: {hand: [Badgermole Cub, Shock], battlefield: [2 Forest, Mountain]}}
  script:
    - {by: A, cast: Badgermole Cub, mana: [2 Forest]}
    - resolve
    - {by: A, choose: Mountain}
    - resolve
    - {by: A, cast: Shock, targets: [Mountain]}
    - resolve_all
    - expect: {Mountain: {tapped: true, types: [Land], counters: {}}}
- name: "Bronzehide Lion: as an Aura it guards its host, and does not come back again"
  players: {A: {hand: [Murder, Disenchant], battlefield: [Bronzehide Lion, Grizzly Bears, 3 Swamp, 3 Plains, Forest]}}
  script:
    - {by: A, cast: Murder, targets: [Bronzehide Lion], mana: [3 Swamp]}
    - resolve_all
    - {by: A, activate: Bronzehide Lion}
    - resolve
    - expect: {Grizzly Bears: {has: [indestructible]}, Bronzehide Lion: {attached_to: Grizzly Bears, lacks: [indestructible]}}
    - {by: A, cast: Disenchant, targets: [Bronzehide Lion]}
    - resolve_all
    - expect: {Bronzehide Lion: {zone: graveyard}}
