- name: Beast Within makes no token without its target
  covers: [nph/beast-within/1]
  players:
    A: {hand: [Beast Within], battlefield: [3 Forest]}
    B: {hand: [Unsummon], battlefield: [Island, Grizzly Bears]}
  script:
    - {by: A, cast: Beast Within, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {B: {battlefield: [Island]}}

- name: Birthing Pod turns a token into a one-drop
  covers: [nph/birthing-pod/2]
  players:
    A:
      hand: [Blade Splicer]
      battlefield: [Birthing Pod, 3 Plains, 2 Forest]
      library: [Llanowar Elves, Loxodon Convert]
  script:
    - {by: A, cast: Blade Splicer, mana: [3 Plains]}
    - resolve_all
    - {by: A, activate: Birthing Pod, pay: [Golem]}
    - resolve
    - illegal: {by: A, choose: Loxodon Convert}
    - {by: A, choose: Llanowar Elves}
    - expect: {Llanowar Elves: {zone: battlefield}}

- name: Brutalizer Exarch stacks a creature on the library
  players:
    A: {hand: [Brutalizer Exarch], battlefield: [6 Forest], library: [Island, Grizzly Bears]}
  script:
    - {by: A, cast: Brutalizer Exarch}
    - resolve
    - {by: A, choose: 1}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {A: {library_top: [Grizzly Bears]}}

- name: Brutalizer Exarch buries a noncreature permanent
  players:
    A: {hand: [Brutalizer Exarch], battlefield: [6 Forest]}
    B: {battlefield: [Sol Ring, Grizzly Bears]}
  script:
    - {by: A, cast: Brutalizer Exarch}
    - resolve
    - {by: A, choose: 2}
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Sol Ring}
    - resolve
    - expect: {B: {library_bottom: [Sol Ring]}}

- name: Deceiver Exarch cannot pick a mode that has no target
  covers: [nph/exarchs/2]
  players:
    A: {hand: [Deceiver Exarch], battlefield: [3 Island]}
  script:
    - {by: A, cast: Deceiver Exarch}
    - resolve
    - illegal: {by: A, choose: 2}
    - {by: A, choose: Island}
    - resolve
    - expect: {stack: 0}

- name: Death-Hood Cobra buys reach and deathtouch separately
  players:
    A: {battlefield: [Death-Hood Cobra, 4 Forest]}
  script:
    - {by: A, activate: Death-Hood Cobra}
    - resolve
    - expect: {Death-Hood Cobra: {has: [reach], lacks: [deathtouch]}}
    - {by: A, activate: Death-Hood Cobra, ability: 2}
    - resolve
    - expect: {Death-Hood Cobra: {has: [reach, deathtouch]}}

- name: Glissa's Scorn needs an artifact to aim at
  covers: [nph/phyrexian-blood-tax-cards/2]
  players:
    A: {hand: [Glissa's Scorn], battlefield: [2 Forest]}
    B: {battlefield: [Sol Ring]}
  script:
    - illegal: {by: A, cast: Glissa's Scorn, targets: []}
    - illegal: {by: A, cast: Glissa's Scorn, targets: [B]}
    - {by: A, cast: Glissa's Scorn, targets: [Sol Ring]}
    - resolve
    - expect: {B: {life: 19, graveyard: [Sol Ring]}}

- name: Glissa's Scorn takes no life without its target
  covers: [nph/phyrexian-blood-tax-cards/1]
  players:
    A: {hand: [Glissa's Scorn], battlefield: [2 Forest]}
    B: {battlefield: [Batterskull, 3 Plains]}
  script:
    - {by: A, cast: Glissa's Scorn, targets: [Batterskull]}
    - {by: B, activate: Batterskull}
    - resolve_all
    - expect: {B: {life: 20, hand: [Batterskull]}}

- name: Greenhilt Trainee needs 4 power only to activate
  covers: [nph/greenhilt-trainee/1]
  players:
    A: {hand: [Mutagenic Growth], battlefield: [Greenhilt Trainee, Grizzly Bears, Forest]}
    B: {hand: [Ovinize], battlefield: [2 Island]}
  script:
    - illegal: {by: A, activate: Greenhilt Trainee, targets: [Grizzly Bears]}
    - {by: A, cast: Mutagenic Growth, targets: [Greenhilt Trainee]}
    - resolve
    - expect: {Greenhilt Trainee: {power: 4, toughness: 5}}
    - {by: A, activate: Greenhilt Trainee, targets: [Grizzly Bears]}
    - {by: B, cast: Ovinize, targets: [Greenhilt Trainee]}
    - resolve_all
    - expect: {Greenhilt Trainee: {power: 2}, Grizzly Bears: {power: 6, toughness: 6}}

- name: Maul Splicer brings two trampling Golems
  players:
    A: {hand: [Maul Splicer], battlefield: [7 Forest]}
  script:
    - {by: A, cast: Maul Splicer}
    - resolve_all
    - expect: {A: {count: {Golem: 2}}, Golem: {has: [trample]}}

- name: Mycosynth Fiend follows the opponent's poison
  players:
    A: {hand: [Caress of Phyrexia], battlefield: [Mycosynth Fiend, 5 Swamp], counters: {poison: 5}}
    B: {counters: {poison: 1}}
  script:
    - expect: {Mycosynth Fiend: {power: 3}}
    - {by: A, cast: Caress of Phyrexia, targets: [B]}
    - resolve
    - expect: {Mycosynth Fiend: {power: 6, toughness: 6}}

- name: Noxious Revival puts a card on its owner's library
  players:
    A: {hand: [Noxious Revival], battlefield: [Forest]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, cast: Noxious Revival, targets: [Shock]}
    - resolve
    - expect: {B: {library_top: [Shock]}}

- name: Phyrexian Swarmlord makes an Insect for each opposing poison counter
  start: {active: B, step: end}
  players:
    A: {battlefield: [Phyrexian Swarmlord], counters: {poison: 1}}
    B: {counters: {poison: 3}}
  script:
    - {until: upkeep}
    - resolve
    - expect: {A: {count: {Insect: 3}}, Insect: {power: 1, colors: [G], has: [infect]}}

- name: Triumph of the Hordes does not double printed infect
  covers: [nph/triumph-of-the-hordes/1]
  players:
    A: {hand: [Triumph of the Hordes], battlefield: [4 Forest, Glistener Elf, Grizzly Bears]}
  script:
    - {by: A, cast: Triumph of the Hordes}
    - resolve
    - {by: A, attack: [Glistener Elf, Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 5}}, Grizzly Bears: {toughness: 3, has: [trample]}}

- name: Viridian Betrayers gains infect only after the first poison counter
  covers: [nph/viridian-betrayers/1, nph/viridian-betrayers/2]
  players:
    A: {battlefield: [Viridian Betrayers, Glistener Elf], counters: {poison: 1}}
  script:
    - {by: A, attack: [Viridian Betrayers, Glistener Elf]}
    - {until: main2}
    - expect: {B: {life: 17, counters: {poison: 1}}, Viridian Betrayers: {has: [infect]}}

- name: Viridian Harvest pays out when its artifact is destroyed
  players:
    A: {hand: [Viridian Harvest, Disenchant], battlefield: [Forest, 2 Plains]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Viridian Harvest, targets: [Sol Ring]}
    - resolve
    - {by: A, cast: Disenchant, targets: [Sol Ring]}
    - resolve_all
    - expect: {A: {life: 26}}

- name: Viridian Harvest pays out when it goes together with its artifact
  covers: [nph/viridian-harvest/1]
  players:
    A:
      battlefield: [Hovermyr, {card: Viridian Harvest, attached_to: Hovermyr}, Grizzly Bears, Swamp]
    B: {battlefield: [Phyrexian Obliterator]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Phyrexian Obliterator: Grizzly Bears}}
    - {until: damage}
    - resolve
    - {by: A, choose: [Hovermyr, Viridian Harvest]}
    - resolve_all
    - expect: {A: {life: 26}}

- name: Vital Splicer regenerates its Golem
  players:
    A: {hand: [Vital Splicer], battlefield: [5 Forest]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, cast: Vital Splicer}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [Golem]}
    - illegal: {by: A, activate: Vital Splicer, targets: [Vital Splicer]}
    - {by: A, activate: Vital Splicer, targets: [Golem]}
    - resolve_all
    - expect: {Golem: {zone: battlefield, tapped: true}}

- name: Fresh Meat counts the creatures that you owned, tokens and stolen ones too
  covers: [nph/fresh-meat/1]
  players:
    A:
      hand: [Blade Splicer, Wrath of God, Fresh Meat]
      battlefield: [7 Plains, 4 Forest, {card: Wind Drake, owner: B}]
      graveyard: [Serra Angel]
    B: {battlefield: [{card: Grizzly Bears, owner: A}, {card: Runeclaw Bear, owner: A}, Hovermyr]}
  script:
    - {by: A, cast: Blade Splicer, mana: [3 Plains]}
    - resolve_all
    - {by: A, cast: Wrath of God, mana: [4 Plains]}
    - resolve
    - {by: A, cast: Fresh Meat}
    - resolve
    - expect: {A: {count: {Beast: 4}}, Beast: {power: 3, toughness: 3, colors: [G]}}

- name: Fresh Meat forgets the deaths of an earlier turn
  players:
    A: {hand: [Shock, Fresh Meat], battlefield: [Mountain, 4 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {until: upkeep}
    - {by: A, cast: Fresh Meat}
    - resolve
    - expect: {A: {count: {Beast: 0}}}

- name: Melira stops new counters and leaves the old ones
  covers: [nph/melira-sylvok-outcast/1]
  players:
    A:
      counters: {poison: 2}
      hand: ["Melira, Sylvok Outcast"]
      battlefield: [2 Forest, {card: Serra Angel, counters: {"-1/-1": 1}}]
    B: {hand: [Grim Affliction], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: "Melira, Sylvok Outcast"}
    - resolve
    - {by: B, cast: Grim Affliction, targets: [Serra Angel]}
    - resolve
    - {by: B, choose: [A, Serra Angel]}
    - expect: {A: {counters: {poison: 2}}, Serra Angel: {counters: {"-1/-1": 1}}}

- name: A creature that arrives after Melira has no infect, and planeswalkers still lose loyalty
  covers: [nph/melira-sylvok-outcast/2, nph/melira-sylvok-outcast/3]
  players:
    A: {hand: [Glistener Elf], battlefield: [Forest, Lost Leonin, Urabrask the Hidden]}
    B: {battlefield: ["Melira, Sylvok Outcast", Karn Liberated]}
  script:
    - {by: A, cast: Glistener Elf}
    - resolve
    - {by: A, attack: {Glistener Elf: B, Lost Leonin: Karn Liberated}}
    - {until: main2}
    - expect:
        Glistener Elf: {lacks: [infect]}
        B: {life: 19, counters: {poison: 0}}
        Karn Liberated: {counters: {loyalty: 4}}

- name: Infect granted after Melira wins, and its damage leaves no mark but still feeds lifelink
  covers: [nph/melira-sylvok-outcast/4]
  players:
    A: {hand: [Triumph of the Hordes], battlefield: [4 Forest, Vault Skirge, Runeclaw Bear]}
    B: {battlefield: ["Melira, Sylvok Outcast", Rotted Hystrix]}
  script:
    - {by: A, cast: Triumph of the Hordes}
    - resolve
    - {by: A, attack: [Vault Skirge, Runeclaw Bear]}
    - {by: B, block: {Rotted Hystrix: Runeclaw Bear}}
    - {until: main2}
    - expect:
        A: {life: 22}
        B: {life: 20, counters: {poison: 0}}
        Vault Skirge: {has: [infect]}
        Rotted Hystrix: {damage: 0, counters: {"-1/-1": 0}}

- name: With Melira, a persist creature comes back without its counter every time
  players:
    A: {hand: [2 Shock], battlefield: [2 Mountain, "Melira, Sylvok Outcast", Kitchen Finks]}
  script:
    - {by: A, cast: Shock, targets: [Kitchen Finks]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Kitchen Finks]}
    - resolve_all
    - expect: {A: {life: 24}, Kitchen Finks: {zone: battlefield, counters: {"-1/-1": 0}}}

- name: Spinebiter may poison the player past its blocker
  players:
    A: {battlefield: [Spinebiter]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Spinebiter]}
    - {by: B, block: {Grizzly Bears: Spinebiter}}
    - {until: main2}
    - {by: A, choose: true}
    - expect: {B: {counters: {poison: 3}}, Grizzly Bears: {toughness: 2}, Spinebiter: {damage: 2}}

- name: Vorinclex doubles your lands' mana but not an Elf's
  players:
    A:
      hand: [Grizzly Bears, Runeclaw Bear]
      battlefield: ["Vorinclex, Voice of Hunger", Forest, Llanowar Elves]
  script:
    - {by: A, cast: Grizzly Bears, mana: [Forest]}
    - resolve
    - illegal: {by: A, cast: Runeclaw Bear}
    - expect: {Llanowar Elves: {tapped: false}}

- name: A land tapped against Vorinclex misses one untap step, even after Vorinclex has gone
  players:
    A: {hand: [Unsummon], battlefield: [Island, {card: Forest, tapped: true}]}
    B: {battlefield: ["Vorinclex, Voice of Hunger"]}
  script:
    - {by: A, cast: Unsummon, targets: ["Vorinclex, Voice of Hunger"]}
    - expect: {stack: 2}
    - resolve_all
    - {until: upkeep, active: A}
    - expect: {Island: {tapped: true}, Forest: {tapped: false}}
    - {until: upkeep, active: A}
    - expect: {Island: {tapped: false}}

- name: Elvish Spirit Guide's mana cannot pay for Myr Superion
  covers: [nph/myr-superion/2]
  players:
    A: {hand: [Myr Superion, Grizzly Bears, Elvish Spirit Guide], battlefield: [Llanowar Elves]}
  script:
    - illegal: {by: A, cast: Myr Superion}
    - {by: A, cast: Grizzly Bears}
    - expect: {Elvish Spirit Guide: {zone: exile}}

- name: Etched Monstrosity arrives at full size beside Melira
  players:
    A: {hand: [Etched Monstrosity], battlefield: [5 Forest, "Melira, Sylvok Outcast"]}
  script:
    - {by: A, cast: Etched Monstrosity}
    - resolve
    - expect: {Etched Monstrosity: {power: 10}}

- name: Beast Within trades a land for a Beast
  players:
    A: {hand: [Beast Within], battlefield: [3 Forest]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Beast Within, targets: [Island]}
    - resolve
    - expect:
        B: {battlefield: [Beast], graveyard: [Island]}
        Beast: {power: 3, toughness: 3, colors: [G]}

- name: Birthing Pod waits for its controller's main phase
  start: {step: upkeep}
  players:
    A: {battlefield: [Birthing Pod, Grizzly Bears, 2 Forest]}
  script:
    - illegal: {by: A, activate: Birthing Pod, pay: [Grizzly Bears]}
    - {until: main1}
    - {by: A, activate: Birthing Pod, pay: [Grizzly Bears]}
    - expect: {stack: 1}
