- name: Auriok Survivors returns an Equipment and may put it on
  players:
    A: {hand: [Auriok Survivors], battlefield: [6 Plains], graveyard: [Sword of War and Peace]}
  script:
    - {by: A, cast: Auriok Survivors}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: true}
    - expect:
        Sword of War and Peace: {zone: battlefield, attached_to: Auriok Survivors}
        Auriok Survivors: {power: 6}

- name: The Equipment comes back loose once Auriok Survivors is gone
  covers: [nph/auriok-survivors/1]
  players:
    A: {hand: [Auriok Survivors], battlefield: [6 Plains], graveyard: [Sword of War and Peace]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, cast: Auriok Survivors}
    - resolve
    - {by: B, cast: Unsummon, targets: [Auriok Survivors]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Sword of War and Peace: {zone: battlefield, attached_to: null}}

- name: Blade Splicer helps each of your Golems, made by it or not
  covers: [nph/splicers/1]
  players:
    A: {hand: [Blade Splicer], battlefield: [3 Plains, Phyrexian Hulk]}
    B: {battlefield: [Etched Monstrosity]}
  script:
    - {by: A, cast: Blade Splicer}
    - resolve_all
    - expect:
        Golem: {power: 3, toughness: 3, colors: [], has: [first strike]}
        Phyrexian Hulk: {has: [first strike]}
        Etched Monstrosity: {lacks: [first strike]}
        Blade Splicer: {lacks: [first strike]}

- name: Master Splicer and Sensor Splicer improve each other's Golems
  players:
    A: {hand: [Master Splicer, Sensor Splicer], battlefield: [9 Plains]}
  script:
    - {by: A, cast: Master Splicer}
    - resolve_all
    - {by: A, cast: Sensor Splicer}
    - resolve_all
    - expect: {A: {count: {Golem: 2}}, Golem: {power: 4, toughness: 4, has: [vigilance]}}

- name: Dispatch only taps with two artifacts
  players:
    A: {hand: [Dispatch], battlefield: [Plains, 2 Darksteel Relic]}
    B: {battlefield: [Grizzly Bears, Darksteel Relic]}
  script:
    - {by: A, cast: Dispatch, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield, tapped: true}}

- name: Dispatch with three artifacts taps before it exiles
  covers: [nph/dispatch/1]
  players:
    A: {hand: [Dispatch], battlefield: [Plains, 3 Darksteel Relic]}
    B: {battlefield: [Spireside Infiltrator]}
  script:
    - {by: A, cast: Dispatch, targets: [Spireside Infiltrator]}
    - resolve_all
    - expect: {Spireside Infiltrator: {zone: exile}, A: {life: 19}}

- name: Due Respect taps only what arrives later this turn
  covers: [nph/due-respect/1]
  players:
    A: {hand: [Due Respect, Forest, Darksteel Relic], battlefield: [2 Plains, Grizzly Bears]}
    B: {hand: [Island]}
  script:
    - {by: A, cast: Due Respect}
    - resolve
    - {by: A, play: Forest}
    - {by: A, cast: Darksteel Relic}
    - resolve
    - expect:
        Forest: {tapped: true}
        Darksteel Relic: {tapped: true}
        Grizzly Bears: {tapped: false}
        A: {hand_size: 1}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - expect: {Island: {tapped: false}}

- name: Elesh Norn grows your other creatures and shrinks the opponent's
  players:
    A: {battlefield: ["Elesh Norn, Grand Cenobite", Grizzly Bears]}
    B: {battlefield: [Serra Angel, Wind Drake]}
  script:
    - expect:
        "Elesh Norn, Grand Cenobite": {power: 4}
        Grizzly Bears: {power: 4, toughness: 4}
        Serra Angel: {power: 2, toughness: 2}
        Wind Drake: {zone: graveyard}

- name: A second Elesh Norn of yours counts until the legend rule takes one
  covers: [nph/elesh-norn-grand-cenobite/1]
  players:
    A:
      hand: [{card: "Elesh Norn, Grand Cenobite", as: second}]
      battlefield: [{card: "Elesh Norn, Grand Cenobite", as: first}, 7 Plains]
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: second}
    - resolve
    - {by: A, choose: first}
    - expect: {Serra Angel: {zone: graveyard}, second: {zone: graveyard}, first: {power: 4}}

- name: Opposing Elesh Norns both stay and cancel out
  players:
    A: {battlefield: [{card: "Elesh Norn, Grand Cenobite", as: mine}, Grizzly Bears]}
    B: {battlefield: [{card: "Elesh Norn, Grand Cenobite", as: theirs}]}
  script:
    - expect:
        mine: {zone: battlefield, toughness: 5}
        theirs: {zone: battlefield, toughness: 5}
        Grizzly Bears: {power: 2}

- name: Forced Worship stops attacks until it is taken back
  players:
    A: {hand: [Forced Worship], battlefield: [5 Plains, Grizzly Bears]}
  script:
    - {by: A, cast: Forced Worship, targets: [Grizzly Bears]}
    - resolve
    - illegal: {by: A, attack: [Grizzly Bears]}
    - {by: A, activate: Forced Worship}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {Forced Worship: {zone: hand}, B: {life: 18}}

- name: Forced Worship cannot be brought back from the graveyard
  covers: [nph/forced-worship/1]
  players:
    A: {battlefield: [6 Plains, {card: Forced Worship, attached_to: Grizzly Bears}]}
    B: {hand: [Disenchant], battlefield: [2 Plains, Grizzly Bears]}
  script:
    - {by: A, activate: Forced Worship}
    - {by: B, cast: Disenchant, targets: [Forced Worship]}
    - resolve_all
    - illegal: {by: A, activate: Forced Worship}
    - expect: {Forced Worship: {zone: graveyard}}

- name: Inquisitor Exarch gains life or drains it
  players:
    A: {hand: [2 Inquisitor Exarch], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Inquisitor Exarch}
    - resolve
    - {by: A, choose: 1}
    - resolve
    - expect: {A: {life: 22}, B: {life: 20}}
    - {by: A, cast: Inquisitor Exarch}
    - resolve
    - {by: A, choose: 2}
    - resolve
    - expect: {A: {life: 22}, B: {life: 18}}

- name: Marrow Shards hits attackers only
  players:
    A: {battlefield: [Llanowar Elves, Grizzly Bears, Fugitive Wizard]}
    B: {hand: [Marrow Shards]}
  script:
    - {by: A, attack: [Llanowar Elves, Grizzly Bears]}
    - {by: B, cast: Marrow Shards, life: 2}
    - resolve
    - expect:
        Llanowar Elves: {zone: graveyard}
        Grizzly Bears: {damage: 1}
        Fugitive Wizard: {zone: battlefield}

- name: Puresteel Paladin draws for Equipment, and the third artifact brings equip {0}
  players:
    A:
      hand: [Sword of War and Peace]
      battlefield: [Puresteel Paladin, 2 Darksteel Relic, 3 Plains]
  script:
    - {by: A, cast: Sword of War and Peace}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: Sword of War and Peace, targets: [Puresteel Paladin], ability: 2}
    - resolve
    - expect: {A: {hand_size: 1}, Puresteel Paladin: {power: 4}}

- name: Two artifacts give Puresteel Paladin no free equip
  players:
    A: {battlefield: [Puresteel Paladin, Darksteel Relic, Sickleslicer]}
  script:
    - illegal: {by: A, activate: Sickleslicer, targets: [Puresteel Paladin], ability: equip}

- name: The printed equip cost can still be paid beside Puresteel Paladin
  covers: [nph/puresteel-paladin/1]
  players:
    A: {battlefield: [Puresteel Paladin, 2 Darksteel Relic, Necropouncer, 2 Plains]}
  script:
    - {by: A, activate: Necropouncer, targets: [Puresteel Paladin], ability: 1}
    - resolve
    - expect: {Necropouncer: {attached_to: Puresteel Paladin}, Plains: {tapped: true}}

- name: A free equip resolves after Puresteel Paladin dies
  covers: [nph/puresteel-paladin/2]
  players:
    A: {battlefield: [Puresteel Paladin, 2 Darksteel Relic, Sickleslicer, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Sickleslicer, targets: [Grizzly Bears], ability: 2}
    - {by: B, cast: Shock, targets: [Puresteel Paladin]}
    - resolve_all
    - expect: {Puresteel Paladin: {zone: graveyard}, Grizzly Bears: {power: 4}}

- name: Remember the Fallen returns both cards
  players:
    A: {hand: [Remember the Fallen], battlefield: [3 Plains], graveyard: [Grizzly Bears, Sol Ring]}
  script:
    - {by: A, cast: Remember the Fallen, targets: [Grizzly Bears, Sol Ring], modes: [1, 2]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears, Sol Ring]}}

- name: Remember the Fallen keeps its one mode when that target goes
  covers: [nph/remember-the-fallen/1]
  players:
    A: {hand: [Remember the Fallen], battlefield: [3 Plains], graveyard: [Grizzly Bears, Sol Ring]}
    B: {battlefield: [Withered Wretch, Swamp]}
  script:
    - {by: A, cast: Remember the Fallen, targets: [Grizzly Bears], modes: [1]}
    - {by: B, activate: Withered Wretch, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {hand: [], graveyard: [Sol Ring, Remember the Fallen]}}

- name: Remember the Fallen returns the target that is left
  covers: [nph/remember-the-fallen/2]
  players:
    A: {hand: [Remember the Fallen], battlefield: [3 Plains], graveyard: [Grizzly Bears, Sol Ring]}
    B: {battlefield: [Withered Wretch, Swamp]}
  script:
    - {by: A, cast: Remember the Fallen, targets: [Grizzly Bears, Sol Ring], modes: [1, 2]}
    - {by: B, activate: Withered Wretch, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {hand: [Sol Ring], exile: [Grizzly Bears]}}

- name: Shattered Angel gains life for opposing lands only
  players:
    A: {hand: [Forest], battlefield: [Shattered Angel]}
    B: {hand: [Island]}
  script:
    - {by: A, play: Forest}
    - expect: {stack: 0}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {life: 23}}

- name: War Report counts an artifact creature as both
  covers: [nph/war-report/1]
  players:
    A: {hand: [War Report], battlefield: [4 Plains, Hovermyr, Darksteel Relic]}
    B: {battlefield: [Grizzly Bears, Phyrexian Hulk]}
  script:
    - {by: A, cast: War Report}
    - resolve
    - expect: {A: {life: 26}}

- name: Cathedral Membrane shot down after blocking hits only what it blocked
  covers: [nph/cathedral-membrane/1]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain, Rotted Hystrix, Grizzly Bears]}
    B: {battlefield: [Cathedral Membrane]}
  script:
    - {by: A, attack: [Rotted Hystrix, Grizzly Bears]}
    - {by: B, block: {Cathedral Membrane: Rotted Hystrix}}
    - {by: A, cast: Lightning Bolt, targets: [Cathedral Membrane]}
    - resolve_all
    - expect: {A: {graveyard: [Lightning Bolt, Rotted Hystrix]}}

- name: Cathedral Membrane dying after combat triggers nothing
  players:
    A: {hand: [Shock], battlefield: [Mountain, Grizzly Bears]}
    B: {battlefield: [Cathedral Membrane]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Cathedral Membrane: Grizzly Bears}}
    - {until: main2}
    - {by: A, cast: Shock, targets: [Cathedral Membrane]}
    - resolve
    - expect: {stack: 0, B: {graveyard: [Cathedral Membrane]}, Grizzly Bears: {damage: 0}}

- name: The blow that takes you below zero under Phyrexian Unlife is normal, and the next is poison
  covers: [nph/phyrexian-unlife/1]
  players:
    A: {hand: [Lightning Bolt, Shock], battlefield: [2 Mountain]}
    B: {life: 1, battlefield: [Phyrexian Unlife]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - expect: {B: {life: -2, lost: false, counters: {poison: 0}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: -2, lost: false, counters: {poison: 2}}}

- name: Without life you can pay none, and losing Phyrexian Unlife loses the game
  covers: [nph/phyrexian-unlife/2, nph/phyrexian-unlife/3]
  players:
    A: {hand: [Disenchant], battlefield: [2 Plains]}
    B: {life: 0, hand: [Gut Shot], battlefield: [Phyrexian Unlife]}
  script:
    - illegal: {by: B, cast: Gut Shot, targets: [A], life: 2}
    - {by: A, cast: Disenchant, targets: [Phyrexian Unlife]}
    - resolve
    - expect: {B: {lost: true}}

- name: Phyrexian Unlife is no help against a tenth poison counter
  covers: [nph/phyrexian-unlife/4]
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {life: 0, counters: {poison: 8}, battlefield: [Phyrexian Unlife]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {lost: true, counters: {poison: 10}}}

- name: Phyrexian Unlife is no help against an empty library
  covers: [nph/phyrexian-unlife/4]
  players:
    B: {library_filler: 0, battlefield: [Phyrexian Unlife]}
  script:
    - {until: main1, active: B}
    - expect: {B: {lost: true}}

- name: Suture Priest may reward your other creatures and punish an opponent's
  players:
    A: {hand: [Suture Priest, Silvercoat Lion], battlefield: [4 Plains]}
    B: {hand: [Spire Monitor], battlefield: [5 Island]}
  script:
    - {by: A, cast: Suture Priest}
    - resolve
    - {by: A, cast: Silvercoat Lion}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, cast: Spire Monitor}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {life: 21}, B: {life: 19}}

- name: Norn's Annex charges for each attacker of you or your planeswalker, in mana or life
  covers: [nph/norns-annex/1, nph/norns-annex/2]
  players:
    A: {battlefield: [Plains, Forest, Grizzly Bears, Wind Drake]}
    B: {battlefield: [Norn's Annex, Karn Liberated]}
  script:
    - illegal: {by: A, attack: {Grizzly Bears: B, Wind Drake: Karn Liberated}, life: 0}
    - {by: A, attack: {Grizzly Bears: B, Wind Drake: Karn Liberated}, life: 2}
    - expect: {step: attackers, A: {life: 18}, Plains: {tapped: true}, Forest: {tapped: false}}

- name: Two Norn's Annexes charge one attacker twice
  covers: [nph/norns-annex/3]
  players:
    A: {battlefield: [2 Plains, Grizzly Bears]}
    B: {battlefield: [2 Norn's Annex]}
  script:
    - {by: A, attack: [Grizzly Bears], life: 2}
    - expect: {A: {life: 18}, Plains: {tapped: true}}

- name: Someone who can pay Norn's Annex neither way cannot attack
  players:
    A: {life: 1, battlefield: [Forest, Grizzly Bears]}
    B: {battlefield: [Norn's Annex]}
  script:
    - illegal: {by: A, attack: [Grizzly Bears]}

- name: Combat damage that is dealt all at once is all normal under Phyrexian Unlife
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {life: 1, battlefield: [Phyrexian Unlife]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {until: main2}
    - expect: {B: {life: -3, counters: {poison: 0}}}

- name: Cathedral Membrane killed by combat damage takes its attacker along
  players:
    A: {battlefield: [Rotted Hystrix]}
    B: {battlefield: [Cathedral Membrane]}
  script:
    - {by: A, attack: [Rotted Hystrix]}
    - {by: B, block: {Cathedral Membrane: Rotted Hystrix}}
    - {until: main2}
    - expect: {A: {graveyard: [Rotted Hystrix]}}
