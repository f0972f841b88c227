# As play.yaml: one mechanic meets another.

- name: Devotion's colour is a colour word (612.2)
  invented: {Gray Ox: "{B}{B} | Creature — Ox | {0}: You gain life equal to your devotion to black. | 1/1"}
  players:
    A: {battlefield: [Gray Ox, Grizzly Bears, 2 Island], hand: [Glamerdye]}
    B: {}
  script:
    - {by: A, cast: Glamerdye, targets: [Gray Ox]}
    - resolve
    - {by: A, choose: [black, green]}
    - {by: A, activate: Gray Ox}
    - resolve
    - expect: {A: {life: 21}}

- name: Multicoloured and monocoloured have no colour word to change (612.2)
  invented:
    Sorter: "{0} | Artifact | {0}: Tap target multicolored creature.\n{0}: Untap target monocolored creature."
  players:
    A: {battlefield: [Sorter, 2 Island], hand: [Glamerdye]}
    B: {battlefield: [Wind Drake, Tasseled Dromedary]}
  script:
    - {by: A, cast: Glamerdye, targets: [Sorter]}
    - resolve
    - {by: A, choose: [white, blue]}
    - illegal: {by: A, activate: Sorter, ability: 1, targets: [Wind Drake]}
    - {by: A, activate: Sorter, ability: 2, targets: [Tasseled Dromedary]}
    - expect: {stack: 1}

- name: A card is discarded at random after the mana has been paid (601.2h)
  invented:
    Gamble Jar: "{0} | Artifact | {1}, Discard a card at random: You gain 1 life."
    Lucky Rock: "{0} | Artifact | {T}: Add {C}. Discard a card, then draw a card."
  players:
    A: {battlefield: [Gamble Jar, Lucky Rock], hand: [Shock], library: [Forest]}
    B: {}
  script:
    - {by: A, activate: Gamble Jar}
    - expect: {A: {graveyard: [Shock, Forest], hand_size: 0}}

- name: Spent artifacts improvise, and the one with a counter makes the mana (702.126a)
  invented:
    Jury Rig: "{2}{R} | Sorcery | Improvise\nYou gain 2 life."
    Red Cell: "{0} | Artifact | {T}, Remove a charge counter from this artifact: Add {R}."
  players:
    A:
      battlefield: [{card: Red Cell, as: full, counters: {charge: 1}}, 2 Red Cell]
      hand: [Jury Rig]
    B: {}
  script:
    - {by: A, cast: Jury Rig}
    - resolve
    - expect: {A: {life: 22}, full: {counters: {charge: 0}}}

- name: Elves that cannot make mana convoke, and the one that can makes it (702.51a)
  invented:
    Rally Song: "{2}{W} | Sorcery | Convoke\nYou gain 4 life."
    Sun Elf: "{G} | Creature — Elf | {T}: Add {W}. | 1/1"
    Gag: "{0} | Enchantment — Aura | Enchant creature\nEnchanted creature's activated abilities can't be activated."
  players:
    A:
      battlefield:
        - Sun Elf
        - {card: Sun Elf, as: second}
        - {card: Sun Elf, as: third}
        - {card: Gag, attached_to: second}
        - {card: Gag, attached_to: third}
      hand: [Rally Song]
    B: {}
  script:
    - {by: A, cast: Rally Song, pay: [second, third]}
    - resolve
    - expect: {A: {life: 24}}

- name: A count of what was done survives the choice of a word (608.2h)
  invented:
    Roundup: "{0} | Sorcery | Choose a creature type. Destroy all creatures of that type. Creatures you control get +1/+1 until end of turn for each creature destroyed this way."
  players:
    A: {battlefield: [Wind Drake], hand: [Roundup]}
    B: {battlefield: [2 Grizzly Bears]}
  script:
    - {by: A, cast: Roundup}
    - resolve
    - {by: A, choose: Bear}
    - expect: {Wind Drake: {power: 4}}

- name: Megamorph's counter is there when the permanent has been turned face up (702.37b)
  invented:
    Shy Ox: "{G} | Creature — Ox | Megamorph {0}\nWhen this creature is turned face up, if it has a +1/+1 counter on it, you gain 1 life. | 1/1"
  players: {A: {battlefield: [{card: Shy Ox, face_down: true}]}, B: {}}
  script:
    - {by: A, turn_up: Shy Ox}
    - resolve_all
    - expect: {A: {life: 21}}
