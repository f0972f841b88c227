- name: The active player's triggers go on the stack first, and so resolve last
  covers: [keywords/persist/7]
  rules: ["603.3b", "101.4"]
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, Safehold Elite]}
    B: {battlefield: [Lingering Tormentor]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - resolve
    - expect: {Lingering Tormentor: {zone: battlefield}, Safehold Elite: {zone: graveyard}, stack: 1}

- name: The order of the players follows whose turn it is
  rules: ["603.3b"]
  start: {active: B}
  players:
    A: {battlefield: [Safehold Elite]}
    B: {hand: [Wrath of God], battlefield: [4 Plains, Lingering Tormentor]}
  script:
    - {by: B, cast: Wrath of God}
    - resolve
    - resolve
    - expect: {Lingering Tormentor: {zone: graveyard}, Safehold Elite: {zone: battlefield}}

- name: A player orders their own triggers
  rules: ["603.3b"]
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, Safehold Elite, Filigree Familiar, Lingering Tormentor]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: A, order: [Lingering Tormentor, Filigree Familiar, Safehold Elite]}
    - resolve
    - expect: {A: {battlefield: [4 Plains, Lingering Tormentor], hand: []}}
    - resolve
    - expect: {A: {hand_size: 1}, Safehold Elite: {zone: graveyard}}

- name: An intervening if is checked when the ability would trigger
  covers: [kld/toolcraft-exemplar/1, kld/inventors-fair/1]
  rules: ["603.4"]
  players:
    A: {battlefield: [Toolcraft Exemplar]}
    B: {battlefield: [Inventors' Fair, 2 Darksteel Relic]}
  script:
    - {until: begin_combat}
    - expect: {stack: 0}
    - {until: upkeep}
    - expect: {stack: 0}

- name: An intervening if is checked again on resolution
  covers: [lgn/lavaborn-muse/1]
  rules: ["603.4"]
  players:
    A: {battlefield: [Lavaborn Muse]}
    B: {hand: [2 Forest], graveyard: [Think Twice], battlefield: [3 Island]}
  script:
    - {until: upkeep}
    - expect: {stack: 1}
    - {by: B, cast: Think Twice}
    - resolve_all
    - expect: {B: {life: 20}}

- name: Lavaborn Muse hurts only opponents with small hands
  players:
    A: {battlefield: [Lavaborn Muse]}
    B: {hand: [2 Forest]}
  script:
    - {until: main1, active: A}
    - expect: {A: {life: 20}, B: {life: 17}}

- name: Toolcraft Exemplar counts its artifacts on resolution
  covers: [kld/toolcraft-exemplar/2]
  players:
    A: {battlefield: [Toolcraft Exemplar, 3 Sol Ring]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {until: attackers}
    - expect: {Toolcraft Exemplar: {power: 3, toughness: 2, has: [first strike]}}
    - {until: begin_combat, active: A}
    - {by: B, cast: Disenchant}
    - resolve_all
    - expect: {Toolcraft Exemplar: {power: 3, lacks: [first strike]}}

- name: A delayed trigger returns the card once, to its owner
  rules: ["603.7b"]
  players:
    A: {hand: [Turn to Mist], battlefield: [2 Island, {card: Arborback Stomper, owner: B, damage: 1}]}
  script:
    - {by: A, cast: Turn to Mist}
    - {until: end}
    - expect: {Arborback Stomper: {zone: exile}, stack: 1}
    - resolve_all
    - expect: {Arborback Stomper: {controller: B, damage: 0, power: 5, has: [trample]}, B: {life: 25}}
    - {until: end}
    - expect: {stack: 0}

- name: A delayed trigger made in the end step waits for the next one
  rules: ["513.2"]
  start: {step: end}
  players:
    A: {hand: [Turn to Mist], battlefield: [2 Island, Grizzly Bears]}
  script:
    - {by: A, cast: Turn to Mist}
    - {until: main2}
    - expect: {Grizzly Bears: {zone: exile}}
    - {until: upkeep}
    - expect: {Grizzly Bears: {zone: battlefield}}

- name: Unearth gives haste for a turn, as a sorcery, and then exiles
  covers: [keywords/unearth/1, keywords/unearth/2, keywords/unearth/3, keywords/unearth/4]
  start: {step: upkeep}
  players:
    A: {graveyard: [Dregscape Zombie], battlefield: [Swamp]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - illegal: {by: A, activate: Dregscape Zombie, ability: unearth}
    - {until: main1}
    - {by: A, activate: Dregscape Zombie, ability: unearth}
    - illegal: {by: B, cast: Counterspell}
    - {by: A, attack: [Dregscape Zombie]}
    - {until: upkeep}
    - expect: {B: {life: 18}, Dregscape Zombie: {zone: exile}}

- name: An unearthed creature is exiled if it would leave, but comes back from a flicker
  covers: [keywords/unearth/6]
  rules: ["603.7c"]
  players:
    A: {hand: [Unsummon, Cloudshift], graveyard: [Dregscape Zombie, Viscera Dragger], battlefield: [3 Swamp, Island, Plains]}
  script:
    - {by: A, activate: Dregscape Zombie}
    - resolve
    - {by: A, activate: Viscera Dragger, ability: 2, mana: [2 Swamp]}
    - resolve
    - {by: A, cast: Unsummon, targets: [Dregscape Zombie]}
    - {by: A, cast: Cloudshift, targets: [Viscera Dragger]}
    - {until: upkeep}
    - expect: {Dregscape Zombie: {zone: exile}, Viscera Dragger: {zone: battlefield, lacks: [haste]}}

- name: Persist returns a new, summoning-sick creature to its owner, once
  covers: [keywords/persist/1, keywords/persist/2, keywords/persist/3, keywords/persist/4]
  players:
    A: {hand: [2 Shock], battlefield: [2 Mountain, {card: Kitchen Finks, tapped: true}]}
  script:
    - {by: A, cast: Shock, targets: [Kitchen Finks]}
    - resolve_all
    - expect: {Kitchen Finks: {power: 2, toughness: 1, tapped: false}, A: {life: 22}}
    - illegal: {by: A, attack: [Kitchen Finks]}
    - {by: A, cast: Shock, targets: [Kitchen Finks]}
    - resolve
    - expect: {Kitchen Finks: {zone: graveyard}, stack: 0}

- name: Persist fails if the card has left the graveyard
  covers: [keywords/persist/6]
  players:
    A: {hand: [Shock], battlefield: [2 Mountain, Withered Wretch]}
    B: {battlefield: [Safehold Elite]}
  script:
    - {by: A, cast: Shock, targets: [Safehold Elite]}
    - resolve
    - {by: A, activate: Withered Wretch, targets: [Safehold Elite]}
    - resolve_all
    - expect: {Safehold Elite: {zone: exile}}

- name: Persist sees the -1/-1 counters that would have been cancelled
  covers: [keywords/persist/8]
  rules: ["704.8"]
  players:
    A: {hand: [Puncture Blast], battlefield: [3 Mountain]}
    B: {battlefield: [{card: Safehold Elite, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: Puncture Blast, targets: [Safehold Elite]}
    - resolve_all
    - expect: {Safehold Elite: {zone: graveyard}}

- name: A stolen creature's death trigger belongs to the player who had it
  rules: ["603.3a", "603.10a"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, {card: Mind Control, attached_to: Filigree Familiar}]}
    B: {battlefield: [Filigree Familiar]}
  script:
    - {by: A, cast: Shock, targets: [Filigree Familiar]}
    - resolve_all
    - expect: {A: {hand_size: 1}, B: {hand_size: 0, graveyard: [Filigree Familiar]}}

- name: A creature that had lost its abilities has no death trigger
  rules: ["603.10a"]
  players:
    A: {hand: [Ovinize, Shock], battlefield: [2 Island, Mountain]}
    B: {battlefield: [Kitchen Finks]}
  script:
    - {by: A, cast: Ovinize}
    - resolve
    - {by: A, cast: Shock, targets: [Kitchen Finks]}
    - resolve_all
    - expect: {Kitchen Finks: {zone: graveyard}}

- name: A trigger with no legal target is removed
  rules: ["603.3d"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Lawless Broker]}
  script:
    - {by: A, cast: Shock, targets: [Lawless Broker]}
    - resolve
    - expect: {stack: 0}

- name: A modal trigger's mode and target are chosen as it goes on the stack
  rules: ["603.3c"]
  players:
    A: {hand: [Deceiver Exarch], battlefield: [3 Island]}
    B: {battlefield: [Forest, Serra Angel]}
  script:
    - {by: A, cast: Deceiver Exarch}
    - resolve
    - {by: A, choose: 2}
    - illegal: {by: A, choose: Island}
    - {by: A, choose: Serra Angel}
    - resolve
    - expect: {Serra Angel: {tapped: true}}

- name: Creatures that enter together see each other enter
  covers: [kld/aetherstorm-roc/1]
  rules: ["603.6a"]
  players:
    A:
      graveyard: [Grizzly Bears, Aetherstorm Roc, Wind Drake]
      battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}]
  script:
    - {by: A, activate: Liliana Vess, ability: 3}
    - resolve_all
    - expect: {A: {counters: {energy: 3}}}

- name: A cast trigger resolves before the spell, even if that is countered
  rules: ["601.2i", "702.108a"]
  players:
    A: {hand: [Shock, Thriving Turtle], battlefield: [Mountain, Island, Vedalken Blademaster]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Thriving Turtle}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell}
    - resolve_all
    - expect: {Vedalken Blademaster: {power: 3, toughness: 4}, B: {life: 20}}

- name: A spell of two colours sets off both of Noxious Hatchling's triggers
  players:
    A: {hand: [2 Noxious Hatchling], battlefield: [8 Swamp]}
  script:
    - {by: A, cast: Noxious Hatchling}
    - resolve_all
    - expect: {Noxious Hatchling: {power: 2}}
    - {by: A, cast: Noxious Hatchling}
    - resolve_all
    - expect: {Noxious Hatchling: {power: 4, counters: {-1/-1: 2}}}

- name: Exalted adds up, for a creature that attacks alone
  covers: [keywords/exalted/1, keywords/exalted/3, keywords/exalted/4]
  players:
    A: {battlefield: [2 Akrasan Squire, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: main1, active: A}
    - expect: {B: {life: 16}}
    - {by: A, attack: [Grizzly Bears, Akrasan Squire]}
    - expect: {stack: 0}

- name: Ninth Bridge Patrol counts any way of leaving, but cannot be saved by its own trigger
  covers: [kld/ninth-bridge-patrol/1, kld/ninth-bridge-patrol/2]
  players:
    A:
      hand: [Unsummon, Furious Reprisal]
      battlefield: [Island, 4 Mountain, Ninth Bridge Patrol, Wind Drake, Grizzly Bears]
  script:
    - {by: A, cast: Unsummon, targets: [Wind Drake]}
    - resolve_all
    - expect: {Ninth Bridge Patrol: {toughness: 2}}
    - {by: A, cast: Furious Reprisal, targets: [Ninth Bridge Patrol, Grizzly Bears]}
    - resolve_all
    - expect: {Ninth Bridge Patrol: {zone: graveyard}}

- name: Phyrexian Obliterator punishes the controller of a spell that damaged it
  covers: [nph/phyrexian-obliterator/1]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Forest, Island]}
    B: {battlefield: [Phyrexian Obliterator]}
  script:
    - {by: A, cast: Shock, targets: [Phyrexian Obliterator]}
    - resolve_all
    - {by: A, choose: [Island, Mountain]}
    - expect: {A: {battlefield: [Forest]}}

- name: Essence Sliver gives life to whoever controls the Sliver
  covers: [lgn/essence-sliver/1]
  players:
    A: {battlefield: [Essence Sliver]}
    B: {battlefield: [Essence Sliver]}
  script:
    - {by: A, attack: [Essence Sliver]}
    - {until: main2}
    - expect: {A: {life: 26}, B: {life: 17}}

- name: Drinker of Sorrow costs one permanent however many creatures it hits
  covers: [lgn/drinker-of-sorrow/1, lgn/drinker-of-sorrow/2]
  players:
    A: {battlefield: [Drinker of Sorrow, Swamp, Forest]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, attack: [Drinker of Sorrow]}
    - {by: B, block: {Grizzly Bears: Drinker of Sorrow, Wind Drake: Drinker of Sorrow}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 2, Wind Drake: 3}}
    - resolve_all
    - {by: A, choose: Forest}
    - expect: {A: {battlefield: [Swamp]}, stack: 0}

- name: Wirewood Hivemaster ignores tokens
  players:
    A: {hand: [Hunting Triad, Llanowar Elves], battlefield: [5 Forest, Wirewood Hivemaster]}
  script:
    - {by: A, cast: Hunting Triad}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {count: {Warrior: 3, Insect: 1}}, Hunting Triad: {types: [Kindred, Sorcery], subtypes: [Elf]}}

- name: Noxious Ghoul shrinks all but Zombies as it enters
  players:
    A: {hand: [Noxious Ghoul], battlefield: [5 Swamp, Dregscape Zombie]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears]}
  script:
    - {by: A, cast: Noxious Ghoul}
    - resolve_all
    - expect: {Dregscape Zombie: {toughness: 1}, B: {battlefield: [Grizzly Bears]}, Grizzly Bears: {power: 1}}
