# As play.yaml: costs, the mana that was spent, chance and discarding.

- name: Each colour that is spent has its effect (601.2h)
  invented:
    Twin Hymn: &hymn "{1}{W/B} | Sorcery | If {W} was spent to cast this spell, you gain 3 life. If {B} was spent to cast this spell, each opponent loses 2 life."
  players:
    A: {battlefield: [3 Plains, Swamp], hand: [2 Twin Hymn]}
    B: {}
  script:
    - {by: A, cast: Twin Hymn, mana: [2 Plains]}
    - resolve
    - expect: {A: {life: 23}, B: {life: 20}}
    - {by: A, cast: Twin Hymn, mana: [Plains, Swamp]}
    - resolve
    - expect: {A: {life: 26}, B: {life: 18}}

- name: No mana was spent on a copy of a spell (707.10)
  invented:
    Twin Hymn: *hymn
    Refrain: "{0} | Instant | Copy target sorcery spell. You may choose new targets for the copy."
  players:
    A: {battlefield: [2 Plains], hand: [Twin Hymn, Refrain]}
    B: {}
  script:
    - {by: A, cast: Twin Hymn}
    - {by: A, cast: Refrain, targets: [Twin Hymn]}
    - resolve_all
    - expect: {A: {life: 23}}

- name: A permanent that enters as a copy asks what was spent on itself (707.5)
  invented:
    Ember Ox: "{1} | Creature — Ox | When this creature enters, if {R} was spent to cast it, you gain 5 life. | 1/1"
    Mimic: "{1} | Creature — Shapeshifter | You may have this creature enter as a copy of any creature on the battlefield. | 1/1"
  players:
    A: {battlefield: [Mountain, Ember Ox], hand: [Mimic]}
    B: {}
  script:
    - {by: A, cast: Mimic}
    - resolve
    - {by: A, choose: Ember Ox}
    - resolve_all
    - expect: {A: {life: 25}}

- name: After its mana, "it deals" is said of the spell
  invented:
    Spite: "{R} | Instant | Tap target creature. If {R} was spent to cast Spite, it deals 2 damage to that creature's controller."
    Kind Ox: "{G} | Creature — Ox | Lifelink | 2/2"
  players: {A: {battlefield: [Mountain], hand: [Spite]}, B: {battlefield: [Kind Ox]}}
  script:
    - {by: A, cast: Spite, targets: [Kind Ox]}
    - resolve
    - expect: {B: {life: 18}}

- name: Sunburst counts colours, and not mana (702.44a)
  invented: {Prism Ox: "{4} | Artifact Creature — Ox | Sunburst | 0/0"}
  players:
    A: {battlefield: [2 Forest, Island, Wastes], hand: [Prism Ox]}
    B: {}
  script:
    - {by: A, cast: Prism Ox}
    - resolve
    - expect: {Prism Ox: {power: 2}}

- name: Counters on another permanent pay a cost, if it has them (118.3)
  invented:
    Bully Ox: "{G} | Creature — Ox | Put a -1/-1 counter on a creature you control: You gain 1 life. | 3/3"
    Nurse Ox: "{G} | Creature — Ox | Remove two -1/-1 counters from a creature you control: You gain 5 life. | 1/1"
  players:
    A: {battlefield: [Bully Ox, Nurse Ox]}
    B: {}
  script:
    - {by: A, activate: Bully Ox, pay: [Bully Ox]}
    - illegal: {by: A, activate: Nurse Ox}
    - {by: A, activate: Bully Ox, pay: [Bully Ox]}
    - expect: {Bully Ox: {power: 1}}
    - {by: A, activate: Nurse Ox}
    - resolve_all
    - expect: {Bully Ox: {power: 3}, A: {life: 27}}

- name: What cannot have counters cannot pay with them (614.17b)
  invented:
    Hale Ox: "{G} | Creature — Ox | This creature can't have counters put on it. | 3/3"
    Cruel Rite: "{0} | Sorcery | As an additional cost to cast this spell, put two -1/-1 counters on a creature you control.\nYou gain 1 life."
  players:
    A: {battlefield: [Hale Ox], hand: [Cruel Rite]}
    B: {}
  script:
    - illegal: {by: A, cast: Cruel Rite}

- name: Cards that are revealed must share a colour
  invented: {Hue Lens: "{1} | Artifact | Reveal two cards from your hand that share a color: You gain 1 life."}
  players:
    A: {battlefield: [Hue Lens], hand: [Shock, Grizzly Bears, 2 Forest, Lightning Bolt]}
    B: {battlefield: [{card: Hue Lens, as: theirs}], hand: [Shock, Grizzly Bears, 2 Forest]}
  script:
    - illegal: {by: A, activate: Hue Lens, pay: [Shock, Grizzly Bears]}
    - {by: A, activate: Hue Lens, pay: [Shock, Lightning Bolt]}
    - illegal: {by: B, activate: theirs}
    - resolve
    - expect: {A: {life: 21, hand_size: 5}}

- name: Tapping for total power is not crewing
  invented:
    Lead Ox: "{G} | Creature — Ox | Tap any number of untapped creatures you control other than Lead Ox with total power 4 or greater: You gain 7 life. | 9/9"
    Mate: "{G} | Creature — Ox | Whenever this creature crews a Vehicle, you lose 1 life. | 2/2"
  players:
    A: {battlefield: [Lead Ox, Mate, Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Lead Ox, pay: [Mate, Grizzly Bears]}
    - resolve_all
    - expect: {A: {life: 27}, Mate: {tapped: true}}
    - illegal: {by: A, activate: Lead Ox}

- name: A mana ability can cost several mana and {Q} (107.6)
  invented: {Wind Toy: "{1} | Artifact | {3}, {Q}: Add {R}."}
  players:
    A: {battlefield: [6 Wastes, {card: Wind Toy, tapped: true}], hand: [Shock]}
    B: {}
  script:
    - {by: A, activate: Wind Toy, ability: mana, makes: R}
    - illegal: {by: A, activate: Wind Toy, ability: mana, makes: R}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, Wind Toy: {tapped: false}}

- name: An optional cost is not offered if it would leave no X with a target
  invented: {Exact No: "{X}{U} | Instant | Buyback {4}\nCounter target spell with mana value X."}
  players:
    A: {battlefield: [Mountain], hand: [Shock]}
    B: {battlefield: [5 Island], hand: [Exact No]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: B, cast: Exact No, with: [buyback], targets: [Shock]}
    - {by: B, cast: Exact No, x: 1, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 20, graveyard: [Exact No]}}

- name: Nobody is asked what is discarded or chosen at random (701.9b)
  invented:
    Jostle: "{0} | Sorcery | Target player discards two cards at random."
    Rummage Up: "{0} | Sorcery | Return two creature cards at random from your graveyard to your hand."
    Toss: "{0} | Sorcery | Choose two target creatures. Exile one of them at random."
    Gamble Jar: "{0} | Artifact | Discard a card at random: You gain 1 life."
  players:
    A:
      battlefield: [Gamble Jar]
      hand: [Jostle, Rummage Up, Toss]
      graveyard: [3 Grizzly Bears, Forest]
    B: {hand: [Shock, Forest, Island], battlefield: [2 Wind Drake]}
  script:
    - {by: A, cast: Jostle, targets: [B]}
    - resolve
    - {by: A, cast: Toss, targets: [2 Wind Drake]}
    - resolve
    - {by: A, cast: Rummage Up}
    - resolve
    - expect: {A: {hand: [2 Grizzly Bears]}, B: {hand_size: 1, count: {Wind Drake: 1}}}
    - {by: A, activate: Gamble Jar}
    - resolve
    - expect: {A: {hand_size: 1, life: 21}}

- name: Only an opponent's spell puts a discarded card onto the battlefield (614.1a)
  invented:
    Balky Ox: "{9} | Creature — Ox | If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard. | 4/4"
    Purge: "{0} | Sorcery | Each player discards a card."
    Tally: "{0} | Enchantment | Whenever a player discards a card, you gain 1 life."
  players:
    A: {hand: [Purge, {card: Balky Ox, as: mine}], battlefield: [Tally]}
    B: {hand: [{card: Balky Ox, as: theirs}]}
  script:
    - {by: A, cast: Purge}
    - resolve_all
    - expect: {mine: {zone: graveyard}, theirs: {zone: battlefield, controller: B}, A: {life: 22}}

- name: A spell can be cast only when it says, and an ability activated
  invented:
    Ambush Call: "{0} | Instant | Cast this spell only during combat.\nYou gain 1 life."
    Dawn Bell: "{0} | Artifact | {T}: You gain 2 life. Activate only during your upkeep."
  players:
    A: {}
    B: {hand: [Ambush Call], battlefield: [Dawn Bell]}
  script:
    - illegal: {by: B, cast: Ambush Call}
    - {until: begin_combat}
    - illegal: {by: B, activate: Dawn Bell}
    - {by: B, cast: Ambush Call}
    - {until: upkeep, active: B}
    - {by: B, activate: Dawn Bell}
    - resolve
    - expect: {B: {life: 23}}

- name: Convoke pays a symbol of the creature's colour, or generic mana (702.51a)
  invented:
    Rally Song: "{1}{G}{W} | Sorcery | Convoke\nYou gain 4 life."
  players:
    A: {battlefield: [Forest, {card: Grizzly Bears, sick: true}, Wind Drake, Tasseled Dromedary], hand: [Rally Song]}
    B: {}
  script:
    - illegal: {by: A, cast: Rally Song, pay: [Grizzly Bears, Wind Drake]}
    - {by: A, cast: Rally Song, pay: [Grizzly Bears, Tasseled Dromedary]}
    - resolve
    - expect: {A: {life: 24}, Forest: {tapped: true}, Grizzly Bears: {tapped: true}, Wind Drake: {tapped: false}}

- name: A creature either makes mana or convokes
  invented:
    Rally Song: "{1}{W} | Sorcery | Convoke\nYou gain 4 life."
    Sun Elf: "{G} | Creature — Elf | {T}: Add {W}. | 1/1"
    Call Ox: "{0} | Creature — Ox |  | 1/1"
  players: {A: {battlefield: [Sun Elf], hand: [Rally Song, Call Ox]}, B: {}}
  script:
    - illegal: {by: A, cast: Rally Song}
    - {by: A, cast: Call Ox}
    - resolve
    - {by: A, cast: Rally Song, pay: [Call Ox]}
    - resolve
    - expect: {A: {life: 24}, Sun Elf: {tapped: true}}

- name: Delve and improvise pay only for generic mana (702.66a, 702.126a)
  invented:
    Deep Dig: "{2}{R} | Sorcery | Delve\nYou gain 1 life."
    Jury Rig: "{1}{R} | Sorcery | Improvise\nYou gain 2 life."
    Red Cog: "{R} | Artifact | "
  players:
    A: {battlefield: [Mountain, 2 Red Cog], hand: [Deep Dig, Jury Rig], graveyard: [3 Shock]}
    B: {}
  script:
    - illegal: {by: A, cast: Deep Dig, pay: [3 Shock]}
    - {by: A, cast: Deep Dig, pay: [2 Shock]}
    - resolve
    - expect: {A: {life: 21, exile: [2 Shock]}}
    - illegal: {by: A, cast: Jury Rig}

- name: Echo is paid once, in the first upkeep (702.30a)
  invented: {Loan Ox: "{0} | Creature — Ox | Echo {1} | 3/3"}
  players:
    A: {battlefield: [Wastes, {card: Loan Ox, as: old}], hand: [{card: Loan Ox, as: new}]}
    B: {}
  script:
    - {by: A, cast: new}
    - resolve
    - {until: upkeep, active: A}
    - expect: {stack: 1}
    - resolve
    - {by: A, choose: false}
    - expect: {old: {zone: battlefield}, new: {zone: graveyard}}

- name: Madness casts a discarded sorcery at any time, or lets it go to the graveyard (702.35a)
  invented:
    Wild Idea: "{9} | Sorcery | You gain 5 life.\nMadness {R}"
    Forget: "{0} | Instant | Target player discards two cards."
  players:
    A: {hand: [Forget]}
    B: {battlefield: [Mountain], hand: [2 Wild Idea]}
  script:
    - {by: A, cast: Forget, targets: [B]}
    - resolve
    - expect: {B: {exile: [2 Wild Idea]}, stack: 2}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - expect: {B: {life: 25, graveyard: [2 Wild Idea]}}
