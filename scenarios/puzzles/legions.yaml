# Provoke, morph, amplify, double strike, cycling and tribes.

- name: Pick a fight
  puzzle: easy
  players:
    A:
      battlefield: [Goblin Grappler, Enormous Baloth]
    B:
      life: 7
      battlefield:
        - {card: Needleshot Gourna, tapped: true}
        - {card: Hundroog, tapped: true}
        - Tasseled Dromedary
  script:
    - {by: A, attack: [Goblin Grappler, Enormous Baloth]}
    - {by: A, choose: [Tasseled Dromedary]}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {Tasseled Dromedary: Goblin Grappler}}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Wait for the block
  puzzle: easy
  players:
    A:
      battlefield: [3 Forest, {card: Patron of the Wild, face_down: true}, Grizzly Bears]
    B:
      life: 4
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, attack: [Patron of the Wild, Grizzly Bears]}
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - {by: A, turn_up: Patron of the Wild}
    - {by: A, choose: [Patron of the Wild]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: A measured plague
  puzzle: easy
  players:
    A:
      battlefield: [6 Swamp, {card: Bane of the Living, face_down: true}, Enormous Baloth]
    B:
      life: 7
      battlefield: [Grizzly Bears, Silvercoat Lion]
  script:
    - {by: A, turn_up: Bane of the Living, x: 2}
    - {by: A, attack: [Bane of the Living, Enormous Baloth]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: A fair exchange
  puzzle: easy
  players:
    A:
      battlefield: [5 Island, {card: Chromeshell Crab, face_down: true}, Covert Operative]
    B:
      life: 3
      battlefield: [Serra Angel, Platinum Angel, Cowl Prowler]
  script:
    - {by: A, turn_up: Chromeshell Crab}
    - {by: A, choose: [Chromeshell Crab, Platinum Angel]}
    - resolve
    - {by: A, choose: true}
    - {by: A, attack: [Covert Operative]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Count every Zombie
  puzzle: medium
  players:
    A:
      hand: [Gempalm Polluter, Embalmed Brawler, Skinthinner]
      battlefield: [5 Swamp, Dripping Dead]
      graveyard: [Dregscape Zombie]
    B:
      life: 5
      battlefield: [Mistform Ultimus, Zombie Brute]
  script:
    - {by: A, cast: Skinthinner}
    - resolve
    - {by: A, activate: Dregscape Zombie, ability: unearth}
    - resolve
    - {by: A, activate: Gempalm Polluter, ability: cycling}
    - {by: A, choose: [B]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {won: true}}

- name: A Dragon in all but name
  puzzle: medium
  players:
    A:
      counters: {energy: 1}
      hand: [Kilnmouth Dragon, Imperial Hellkite, Mistform Ultimus]
      battlefield: [7 Mountain, Spontaneous Artist]
    B:
      life: 4
      battlefield: [Aven Redeemer, Needleshot Gourna]
  script:
    - {by: A, cast: Kilnmouth Dragon}
    - resolve
    - {by: A, choose: [Imperial Hellkite, Mistform Ultimus]}
    - {by: A, activate: Spontaneous Artist, targets: [Kilnmouth Dragon]}
    - resolve
    - {by: A, activate: Kilnmouth Dragon, targets: [B]}
    - {by: B, activate: Aven Redeemer, targets: [B]}
    - resolve_all
    - expect: {A: {won: true}}

- name: The Elf who stays home
  puzzle: medium
  players:
    A:
      hand: [Llanowar Elves, Stonewood Invoker, Wirewood Channeler]
      battlefield: [4 Forest, Timberwatch Elf, Defiant Elf, Ridgetop Raptor]
    B:
      life: 5
      battlefield: [Cowl Prowler, {card: Wall of Deceit, tapped: true}]
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: A, cast: Stonewood Invoker}
    - {by: A, attack: [Defiant Elf, Ridgetop Raptor]}
    - {by: B, block: {Cowl Prowler: Ridgetop Raptor}}
    - {by: A, activate: Timberwatch Elf, targets: [Defiant Elf]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: The shell game
  puzzle: medium
  players:
    A:
      hand: [Skirk Alarmist]
      battlefield:
        - 2 Mountain
        - {card: Krosan Cloudscraper, face_down: true}
        - {card: Rockshard Elemental, face_down: true}
        - {card: Unstable Hulk, face_down: true}
    B:
      life: 8
      battlefield: [Hundroog, Enormous Baloth]
  script:
    - {by: A, cast: Skirk Alarmist}
    - {by: A, attack: [Krosan Cloudscraper, Rockshard Elemental, Unstable Hulk]}
    - {by: B, block: {Hundroog: Krosan Cloudscraper, Enormous Baloth: Unstable Hulk}}
    - {by: A, activate: Skirk Alarmist, targets: [Rockshard Elemental]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Goblins for lunch
  puzzle: medium
  players:
    A:
      battlefield: [5 Mountain, Clickslither, {card: Warbreak Trumpeter, face_down: true, sick: true}]
    B:
      life: 5
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, attack: [Clickslither]}
    - {by: B, block: {Tasseled Dromedary: Clickslither}}
    - {by: A, turn_up: Warbreak Trumpeter, x: 2}
    - resolve
    - {by: A, activate: Clickslither, pay: [Goblin]}
    - resolve
    - {by: A, activate: Clickslither, pay: [Goblin]}
    - resolve
    - {by: A, activate: Clickslither, pay: [Warbreak Trumpeter]}
    - {until: damage}
    - {by: A, choose: {Tasseled Dromedary: 4, B: 5}}
    - expect: {A: {won: true}}

- name: The price of admission
  puzzle: medium
  players:
    A:
      battlefield:
        - 7 Mountain
        - Crested Craghorn
        - Goblin Goon
        - Goblin Grappler
        - {card: Skirk Marauder, face_down: true, sick: true}
    B:
      life: 8
      battlefield: [Windborn Muse]
  script:
    - {by: A, attack: [Crested Craghorn, Goblin Goon]}
    - {by: A, choose: [Windborn Muse]}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {Windborn Muse: Crested Craghorn}}
    - {until: main2}
    - {by: A, turn_up: Skirk Marauder}
    - {by: A, choose: [B]}
    - resolve
    - expect: {A: {won: true}}

- name: One of them is a Sliver
  puzzle: hard
  players:
    A:
      hand: [Shifting Sliver, Hunter Sliver, Magma Sliver]
      battlefield: [2 Island, 4 Mountain, Plated Sliver, Toxin Sliver]
    B:
      life: 3
      battlefield: [Mistform Ultimus, Tasseled Dromedary, Hundroog]
  script:
    - {by: A, cast: Hunter Sliver}
    - resolve
    - {by: A, cast: Shifting Sliver}
    - {by: A, attack: [Plated Sliver, Toxin Sliver]}
    - {by: A, order: [Plated Sliver, Toxin Sliver]}
    - {by: A, choose: [Hundroog]}
    - {by: A, choose: [Mistform Ultimus]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: false}
    - {by: B, block: {Mistform Ultimus: Plated Sliver}}
    - {until: main2}
    - expect: {A: {won: true}}

- name: One touch
  puzzle: hard
  players:
    A:
      hand: [Ornamental Courage]
      battlefield: [Forest, Phage the Untouchable, Cephalid Pathmage]
    B:
      battlefield: [Plains, Blinding Souleater, Wall of Hope]
  script:
    - {until: begin_combat}
    - {by: B, activate: Blinding Souleater, targets: [Phage the Untouchable]}
    - resolve
    - {by: A, cast: Ornamental Courage, targets: [Phage the Untouchable]}
    - {by: A, attack: [Phage the Untouchable]}
    - {by: A, activate: Cephalid Pathmage, targets: [Phage the Untouchable]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: The last word
  puzzle: hard
  players:
    A:
      hand: [Lightning Bolt]
      battlefield: [Mountain, 2 Island, {card: Willbender, face_down: true}]
    B:
      life: 3
      battlefield: [Spellskite, Tasseled Dromedary]
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, activate: Spellskite, targets: [Lightning Bolt], life: 2}
    - resolve
    - {by: A, turn_up: Willbender}
    - resolve
    - {by: A, choose: [B]}
    - resolve
    - expect: {A: {won: true}}
