- name: Corpse Harvester finds a Zombie and a Swamp
  players:
    A:
      battlefield: [Corpse Harvester, Grizzly Bears, 2 Swamp]
      library: [Zombie Brute, Swamp, Forest]
  script:
    - {by: A, activate: Corpse Harvester, pay: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Zombie Brute}
    - {by: A, choose: Swamp}
    - expect: {A: {hand: [Zombie Brute, Swamp], graveyard: [Grizzly Bears]}}

- name: Dark Supplicant leaves an unsearched library in order
  covers: [lgn/dark-supplicant/1]
  players:
    A:
      battlefield: [Dark Supplicant, 2 Starlight Invoker]
      graveyard: [Scion of Darkness]
      library: [Shock, Fog, Forest]
  script:
    - {by: A, activate: Dark Supplicant, pay: [Dark Supplicant, 2 Starlight Invoker]}
    - resolve
    - {by: A, choose: graveyard}
    - expect: {A: {battlefield: [Scion of Darkness], library_top: [Shock, Fog, Forest]}}

- name: Dark Supplicant finds the Scion in the hand too
  players:
    A: {battlefield: [Dark Supplicant, 2 Starlight Invoker], hand: [Scion of Darkness]}
  script:
    - {by: A, activate: Dark Supplicant, pay: [Dark Supplicant, 2 Starlight Invoker]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Scion of Darkness}
    - expect: {A: {battlefield: [Scion of Darkness], hand: []}}

- name: Deathmark Prelate kills a non-Zombie through regeneration, as a sorcery
  players:
    A: {battlefield: [Deathmark Prelate, Withered Wretch, 3 Swamp]}
    B: {battlefield: [Goblin Turncoat, Goblin Lookout, Zombie Brute]}
  script:
    - illegal: {by: A, activate: Deathmark Prelate, targets: [Zombie Brute]}
    - {until: begin_combat}
    - illegal: {by: A, activate: Deathmark Prelate, targets: [Goblin Turncoat]}
    - {until: main2}
    - {by: A, activate: Deathmark Prelate, targets: [Goblin Turncoat]}
    - {by: B, activate: Goblin Turncoat, pay: [Goblin Lookout]}
    - resolve_all
    - expect: {Goblin Turncoat: {zone: graveyard}, Withered Wretch: {zone: graveyard}}

- name: Dripping Dead destroys what it damages
  players:
    A: {battlefield: [Dripping Dead]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Dripping Dead]}
    - {by: B, block: {Enormous Baloth: Dripping Dead}}
    - {until: main2}
    - expect: {Enormous Baloth: {zone: graveyard}}

- name: Dripping Dead cannot block
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Dripping Dead]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Dripping Dead: Grizzly Bears}}

- name: Earthblighter trades a Goblin for a land
  players:
    A: {battlefield: [Earthblighter, Goblin Lookout, 3 Swamp]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, activate: Earthblighter, targets: [Forest]}
    - resolve
    - expect: {Forest: {zone: graveyard}, Goblin Lookout: {zone: graveyard}}

- name: Goblin Turncoat regenerates for a Goblin
  players:
    A: {battlefield: [Goblin Turncoat, Goblin Lookout]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Goblin Turncoat]}
    - {by: A, activate: Goblin Turncoat, pay: [Goblin Lookout]}
    - resolve_all
    - expect: {Goblin Turncoat: {zone: battlefield, tapped: true}}

- name: Graveborn Muse counts your Zombies only
  start: {active: B, step: end}
  players:
    A: {battlefield: [Graveborn Muse, Zombie Brute]}
    B: {battlefield: [Withered Wretch]}
  script:
    - {until: upkeep}
    - resolve
    - expect: {A: {hand_size: 2, life: 18}}

- name: Havoc Demon's death shrinks every creature
  players:
    A: {battlefield: [Havoc Demon, Enormous Baloth]}
    B: {hand: [Dismember], battlefield: [3 Swamp, Serra Angel]}
  script:
    - {by: B, cast: Dismember, targets: [Havoc Demon]}
    - resolve_all
    - expect: {Enormous Baloth: {power: 2, toughness: 2}, Serra Angel: {zone: graveyard}}

- name: Scion of Darkness can raise the blocker that it trampled
  players:
    A: {battlefield: [Scion of Darkness], graveyard: [Wind Drake]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Scion of Darkness]}
    - {by: B, block: {Grizzly Bears: Scion of Darkness}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 2, B: 4}}
    - resolve
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {zone: battlefield, controller: A}, B: {life: 16}}

- name: Noxious Ghoul triggers on an opponent's Zombie
  players:
    A: {hand: [Withered Wretch], battlefield: [2 Swamp, Grizzly Bears]}
    B: {battlefield: [Noxious Ghoul]}
  script:
    - {by: A, cast: Withered Wretch}
    - resolve_all
    - expect: {Grizzly Bears: {power: 1, toughness: 1}, Withered Wretch: {power: 2}}

- name: Smokespew Invoker shrinks a creature
  players:
    A: {battlefield: [Smokespew Invoker, 8 Swamp]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Smokespew Invoker, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {power: 1, toughness: 1}}

- name: Vile Deacon counts every player's Clerics
  players:
    A: {battlefield: [Vile Deacon]}
    B: {battlefield: [Starlight Invoker]}
  script:
    - {by: A, attack: [Vile Deacon]}
    - resolve
    - expect: {Vile Deacon: {power: 4, toughness: 4}}

- name: Drinker of Sorrow cannot block
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Drinker of Sorrow]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Drinker of Sorrow: Grizzly Bears}}
