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

- name: Cascade casts one half, and neither both nor the half with aftermath (702.102a, 702.127a)
  invented:
    Tumble: "{4} | Sorcery | Cascade\nYou gain 1 life."
    Ebb // Flow: &tide
      split: ["{R} | Instant | You gain 10 life.\nFuse", "{R} | Instant | You gain 100 life.\nFuse"]
    Rise // Shine:
      aftermath: ["{0} | Sorcery | You gain 50 life.", "{0} | Sorcery | Aftermath\nYou gain 3 life."]
  players:
    A: {battlefield: [8 Wastes], hand: [2 Tumble], library: [Ebb // Flow, Rise // Shine]}
    B: {}
  script:
    - {by: A, cast: Tumble}
    - resolve
    - illegal: {by: A, cast: Ebb // Flow, with: [fuse]}
    - {by: A, cast: Ebb // Flow, with: [Flow]}
    - resolve_all
    - {by: A, cast: Tumble}
    - resolve
    - illegal: {by: A, cast: Rise // Shine, with: [Shine]}
    - {by: A, cast: Rise // Shine, with: [Rise]}
    - resolve_all
    - expect: {A: {life: 172}}

- name: A copy of a fused spell has both halves (707.10)
  invented:
    Ebb // Flow: *tide
    Refrain: "{0} | Instant | Copy target instant spell. You may choose new targets for the copy."
  players: {A: {battlefield: [2 Mountain], hand: [Ebb // Flow, Refrain]}, B: {}}
  script:
    - {by: A, cast: Ebb // Flow, with: [fuse], modes: [1, 2]}
    - {by: A, cast: Refrain, targets: [Ebb // Flow]}
    - resolve_all
    - expect: {A: {life: 240}}

- name: A token that copies a back face has no mana value, and can transform (202.3b, 707.8a)
  invented:
    Cub // Ursa:
      transform:
        - "{3} | Creature — Bear | {0}: Transform Cub. | 1/1"
        - " | Creature — Bear | {0}: Transform Ursa. | 4/4"
    Twin: "{0} | Sorcery | Create a token that's a copy of target creature."
    Cull: "{0} | Sorcery | Destroy each creature with mana value 0."
    Banish: "{0} | Sorcery | Exile target nontoken creature."
  players: {A: {battlefield: [{card: Cub // Ursa, as: bear}], hand: [2 Twin, Cull, Banish]}, B: {}}
  script:
    - {by: A, activate: bear}
    - resolve
    - {by: A, cast: Twin, targets: [bear]}
    - resolve
    - {by: A, cast: Cull}
    - resolve
    - expect: {A: {battlefield: [bear]}}
    - {by: A, cast: Twin, targets: [bear]}
    - resolve
    - {by: A, cast: Banish, targets: [bear]}
    - resolve
    - {by: A, activate: Cub // Ursa}
    - resolve
    - expect: {Cub // Ursa: {zone: battlefield, power: 1}}

- name: Echo is owed again after a change of control (702.30a)
  invented:
    Loan Ox: "{0} | Creature — Ox | Echo {1} | 3/3"
    Borrow: "{0} | Instant | Gain control of target creature until end of turn."
  players: {A: {battlefield: [Loan Ox]}, B: {hand: [Borrow]}}
  script:
    - {by: B, cast: Borrow, targets: [Loan Ox]}
    - resolve
    - {until: draw, active: A}
    - expect: {A: {graveyard: [Loan Ox]}}

- name: Madness is offered in the cleanup step (514.3a)
  invented: {Wild Idea: "{9} | Sorcery | You gain 5 life.\nMadness {R}"}
  players: {A: {battlefield: [Mountain], hand: [Wild Idea, 7 Forest]}, B: {}}
  script:
    - {until: upkeep, active: B}
    - {by: A, choose: Wild Idea}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {A: {life: 25, graveyard: [Wild Idea]}, active: A}

- name: A creature that conspires cannot convoke, but one that is sacrificed can (702.51b)
  invented:
    Plot Song: "{G} | Sorcery | Convoke\nYou gain 1 life.\nConspire"
    Grim Song: "{G} | Sorcery | As an additional cost to cast this spell, sacrifice a creature.\nConvoke\nYou gain 4 life."
  players:
    A: {battlefield: [2 Grizzly Bears], hand: [Plot Song]}
    B: {battlefield: [Runeclaw Bear], hand: [Grim Song]}
  script:
    - illegal: {by: A, cast: Plot Song, with: [conspire]}
    - {until: main1, active: B}
    - {by: B, cast: Grim Song, pay: [Runeclaw Bear, Runeclaw Bear]}
    - resolve
    - expect: {B: {life: 24, battlefield: []}}

- name: A card with flashback cannot be delved for itself (601.2a)
  invented: {Deep Dig: "{9} | Sorcery | Delve\nYou gain 1 life.\nFlashback {2}"}
  players:
    A: {graveyard: [Deep Dig, Shock], hand: [Wastes]}
    B: {}
  script:
    - illegal: {by: A, cast: Deep Dig}
    - {by: A, play: Wastes}
    - {by: A, cast: Deep Dig, pay: [Shock]}
    - resolve
    - expect: {A: {life: 21, exile: [Deep Dig, Shock]}}

- name: Vorinclex adds either type that a land produced, and nothing where it produced none (106.12a)
  invented:
    Twin Spring: "| Land | {T}: Add {W}{U}."
    Empty Well: "| Land | {T}: Add {G} for each artifact you control."
    White Wish: "{W}{W}{U} | Instant | You gain 1 life."
    Blue Wish: "{W}{U}{U} | Instant | You gain 2 life."
  players:
    A:
      hand: [White Wish, Blue Wish, Giant Growth]
      battlefield: ["Vorinclex, Voice of Hunger", 2 Twin Spring, Empty Well]
  script:
    - illegal: {by: A, cast: Giant Growth, targets: ["Vorinclex, Voice of Hunger"]}
    - {by: A, cast: Blue Wish, mana: [Twin Spring]}
    - {by: A, cast: White Wish}
    - resolve_all
    - expect: {A: {life: 23}}

- name: Caged Sun adds the chosen colour where that is the second type that a land produces
  invented:
    Twin Spring: "| Land | {T}: Add {W}{U}."
    Blue Wish: "{W}{U}{U} | Instant | You gain 2 life."
  players:
    A: {hand: [Caged Sun, Blue Wish], battlefield: [6 Forest, Twin Spring]}
  script:
    - {by: A, cast: Caged Sun, mana: [6 Forest]}
    - resolve
    - {by: A, choose: blue}
    - {by: A, cast: Blue Wish}
    - expect: {stack: 1}
