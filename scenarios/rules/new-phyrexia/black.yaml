- name: Blind Zealot targets first and is sacrificed on resolution
  covers: [nph/blind-zealot/1]
  players:
    A: {battlefield: [Blind Zealot, Llanowar Elves]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, attack: [Blind Zealot]}
    - {until: damage}
    - illegal: {by: A, choose: Llanowar Elves}
    - {by: A, choose: Wind Drake}
    - expect: {stack: 1, Blind Zealot: {zone: battlefield}}
    - resolve
    - {by: A, choose: true}
    - expect: {Blind Zealot: {zone: graveyard}, B: {life: 18, graveyard: [Wind Drake]}}

- name: Caress of Phyrexia gives cards and poison and takes life
  players:
    A: {hand: [Caress of Phyrexia], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Caress of Phyrexia, targets: [B]}
    - resolve
    - expect: {B: {hand_size: 3, life: 17, counters: {poison: 3}}}

- name: Dementia Bat can take the card just drawn
  covers: [nph/dementia-bat/1]
  players:
    A: {battlefield: [Dementia Bat, 5 Swamp]}
    B: {hand: [Fog], library: [Forest]}
  script:
    - {until: draw, active: B}
    - {by: A, activate: Dementia Bat, targets: [B]}
    - resolve
    - expect: {step: draw, B: {graveyard: [Fog, Forest]}, Dementia Bat: {zone: graveyard}}

- name: Dementia Bat cannot take a spell that is being answered
  covers: [nph/dementia-bat/2]
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
    B: {battlefield: [Dementia Bat, 5 Swamp]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, activate: Dementia Bat, targets: [A]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield}}

- name: Glistening Oil withers its creature and then comes back
  players:
    A: {hand: [Glistening Oil], battlefield: [2 Swamp, Llanowar Elves]}
  script:
    - {by: A, cast: Glistening Oil, targets: [Llanowar Elves]}
    - resolve
    - expect: {Llanowar Elves: {has: [infect]}}
    - {until: upkeep, active: A}
    - resolve_all
    - expect: {Llanowar Elves: {zone: graveyard}, Glistening Oil: {zone: hand}}

- name: Glistening Oil that fails to resolve stays in the graveyard
  covers: [nph/glistening-oil/1]
  players:
    A: {hand: [Glistening Oil], battlefield: [2 Swamp, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Glistening Oil, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Glistening Oil: {zone: graveyard}}

- name: Glistening Oil comes back when it is itself destroyed
  covers: [nph/glistening-oil/2]
  players:
    A: {battlefield: [Grizzly Bears, {card: Glistening Oil, attached_to: Grizzly Bears}]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: B, cast: Disenchant, targets: [Glistening Oil]}
    - resolve_all
    - expect: {Glistening Oil: {zone: hand}, Grizzly Bears: {lacks: [infect]}}

- name: Glistening Oil adds nothing to printed infect
  covers: [nph/glistening-oil/3]
  players:
    A: {battlefield: [Lost Leonin, {card: Glistening Oil, attached_to: Lost Leonin}]}
  script:
    - {by: A, attack: [Lost Leonin]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 2}}}

- name: Ichor Explosion is paid at once, and reads the power the creature last had
  covers: [nph/ichor-explosion/1, nph/ichor-explosion/2]
  players:
    A:
      hand: [Ichor Explosion]
      battlefield: [7 Swamp, {card: Grizzly Bears, counters: {+1/+1: 1}}, Enormous Baloth]
    B: {hand: [Shock], battlefield: [Mountain, Serra Angel]}
  script:
    - {by: A, cast: Ichor Explosion, pay: [Grizzly Bears]}
    - illegal: {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {Serra Angel: {power: 1, toughness: 1}, Enormous Baloth: {power: 4}}

- name: Mortis Dogs drains for the power it died with
  covers: [nph/mortis-dogs/1]
  players:
    A: {battlefield: [Mortis Dogs]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, attack: [Mortis Dogs]}
    - resolve
    - {by: B, cast: Shock, targets: [Mortis Dogs]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {B: {life: 16}}

- name: Pith Driller alone must shrink itself
  covers: [nph/pith-driller/1]
  players:
    A: {hand: [Pith Driller], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Pith Driller}
    - resolve_all
    - expect: {Pith Driller: {power: 1, toughness: 3, counters: {-1/-1: 1}}}

- name: Reaper of Sheoldred gives one poison counter for each hit, whatever its size
  covers: [nph/reaper-of-sheoldred/1]
  players:
    A: {hand: [Lightning Bolt, Shock], battlefield: [2 Mountain]}
    B: {battlefield: [Reaper of Sheoldred]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Reaper of Sheoldred]}
    - resolve_all
    - expect: {A: {counters: {poison: 1}}}
    - {by: A, cast: Shock, targets: [Reaper of Sheoldred]}
    - resolve_all
    - expect:
        A: {counters: {poison: 2}}
        B: {counters: {poison: 0}}
        Reaper of Sheoldred: {zone: graveyard}

- name: Sheoldred raises a creature in your upkeep
  start: {active: B, step: end}
  players:
    A: {battlefield: ["Sheoldred, Whispering One"], graveyard: [Grizzly Bears]}
    B: {graveyard: [Wind Drake]}
  script:
    - {until: upkeep}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: graveyard}}

- name: Sheoldred's victim is picked on resolution, by its controller
  covers: [nph/sheoldred-whispering-one/1]
  players:
    A: {battlefield: ["Sheoldred, Whispering One"]}
    B: {hand: [Spire Monitor], battlefield: [Grizzly Bears, 5 Island]}
  script:
    - {until: upkeep, active: B}
    - {by: B, cast: Spire Monitor}
    - resolve_all
    - {by: B, choose: Spire Monitor}
    - expect: {B: {graveyard: [Spire Monitor]}, Grizzly Bears: {zone: battlefield}}

- name: Sheoldred cannot be blocked by a player with a Swamp
  players:
    A: {battlefield: ["Sheoldred, Whispering One"]}
    B: {battlefield: [Grizzly Bears, Swamp]}
  script:
    - {by: A, attack: ["Sheoldred, Whispering One"]}
    - illegal: {by: B, block: {Grizzly Bears: "Sheoldred, Whispering One"}}
    - {until: main2}
    - expect: {B: {life: 14}}

- name: Your own Swamp does nothing for Sheoldred's swampwalk
  players:
    A: {battlefield: ["Sheoldred, Whispering One", Swamp]}
    B: {battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, attack: ["Sheoldred, Whispering One"]}
    - {by: B, block: {Grizzly Bears: "Sheoldred, Whispering One"}}
    - {until: main2}
    - expect: {B: {life: 20}}

- name: Toxic Nim regenerates
  players:
    A: {battlefield: [Toxic Nim, Swamp]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Toxic Nim]}
    - {by: A, activate: Toxic Nim}
    - resolve_all
    - expect: {Toxic Nim: {zone: battlefield, tapped: true, damage: 0}}

- name: Whispering Specter counts poison as its trigger resolves
  covers: [nph/whispering-specter/1]
  players:
    A: {battlefield: [Whispering Specter, Fallen Ferromancer, 2 Mountain]}
    B: {hand: [3 Forest]}
  script:
    - {by: A, attack: [Whispering Specter]}
    - {until: damage}
    - {by: A, activate: Fallen Ferromancer, targets: [B]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {B: {hand_size: 1, counters: {poison: 2}}, Whispering Specter: {zone: graveyard}}
