# Invented cards, each compiled from its text and then played. A card is
# "COST | TYPE LINE | TEXT", then " | P/T" for a creature. Expected values are from the rules.

- name: Undying returns a creature once (702.93a)
  invented: {Stubborn Mole: "{G} | Creature — Mole | Undying | 1/1"}
  players:
    A: {battlefield: [2 Mountain, Stubborn Mole], hand: [2 Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Stubborn Mole]}
    - resolve_all
    - expect: {Stubborn Mole: {zone: battlefield, power: 2}}
    - {by: A, cast: Shock, targets: [Stubborn Mole]}
    - resolve_all
    - expect: {Stubborn Mole: {zone: graveyard}}

- name: Bushido, rampage and afflict trigger once for two blockers (702.45a, 702.23a, 702.130a)
  invented:
    Proud Ox: "{G} | Creature — Ox | Bushido 1, rampage 2, afflict 3 | 1/9"
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [Proud Ox]}
    B: {battlefield: [{card: Post, as: one}, {card: Post, as: two}]}
  script:
    - {by: A, attack: [Proud Ox]}
    - {by: B, block: {one: Proud Ox, two: Proud Ox}}
    - resolve_all
    - expect: {Proud Ox: {power: 4}, B: {life: 17}}

- name: Evolve compares each of power and toughness (702.100a)
  invented:
    Eager Newt: "{G} | Creature — Salamander | Evolve | 1/1"
    Post: "{0} | Artifact Creature — Wall |  | 0/2"
  players:
    A: {battlefield: [Eager Newt], hand: [2 Post]}
    B: {}
  script:
    - {by: A, cast: Post}
    - resolve_all
    - {by: A, cast: Post}
    - resolve_all
    - expect: {Eager Newt: {counters: {+1/+1: 1}}}

- name: Bloodthirst needs an opponent to have been dealt damage (702.54a)
  invented: {Keen Imp: "{0} | Creature — Imp | Bloodthirst 2 | 1/1"}
  players:
    A: {battlefield: [Mountain], hand: [{card: Keen Imp, as: early}, Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: early}
    - resolve_all
    - expect: {early: {power: 3}}

- name: Bloodthirst does nothing after damage to its own controller
  invented: {Keen Imp: "{0} | Creature — Imp | Bloodthirst 2 | 1/1"}
  players:
    A: {battlefield: [Mountain], hand: [Keen Imp, Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [A]}
    - resolve_all
    - {by: A, cast: Keen Imp}
    - resolve_all
    - expect: {Keen Imp: {power: 1}}

- name: Fading lasts one upkeep longer than vanishing (702.32a, 702.63a)
  invented:
    Dim Wisp: "{0} | Creature — Spirit | Fading 1 | 1/1"
    Brief Wisp: "{0} | Creature — Spirit | Vanishing 1 | 1/1"
  players:
    A: {hand: [Dim Wisp, Brief Wisp]}
    B: {}
  script:
    - {by: A, cast: Dim Wisp}
    - resolve_all
    - {by: A, cast: Brief Wisp}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: draw, active: A}
    - expect: {Dim Wisp: {zone: battlefield}, Brief Wisp: {zone: graveyard}}
    - {until: upkeep, active: B}
    - {until: draw, active: A}
    - expect: {Dim Wisp: {zone: graveyard}}

- name: Cumulative upkeep is paid for each age counter (702.24a)
  invented: {Old Idol: "{1} | Artifact | Cumulative upkeep {2}"}
  start: {active: B, step: end}
  players:
    A: {battlefield: [3 Forest, {card: Old Idol, counters: {age: 1}}]}
    B: {}
  script:
    - {until: draw, active: A}
    - expect: {Old Idol: {zone: graveyard}}

- name: Modular passes on the counters that it had (702.43a)
  invented: {Cog: "{0} | Artifact Creature — Construct | Modular 2 | 0/0"}
  players:
    A: {battlefield: [Mountain, {card: Cog, as: heir, counters: {+1/+1: 3}}], hand: [{card: Cog, as: giver}, Shock]}
    B: {}
  script:
    - {by: A, cast: giver}
    - resolve_all
    - {by: A, cast: Shock, targets: [giver]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {heir: {power: 5}}

- name: Graft moves a counter onto a newcomer (702.58a)
  invented:
    Bud: "{0} | Creature — Plant | Graft 2 | 0/0"
    Post: "{0} | Artifact Creature — Wall |  | 0/2"
  players:
    A: {hand: [Bud, Post]}
    B: {}
  script:
    - {by: A, cast: Bud}
    - resolve_all
    - {by: A, cast: Post}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Bud: {power: 1}, Post: {power: 1}}

- name: An evoked creature is sacrificed (702.74a)
  invented: {Gust: "{5} | Creature — Elemental | When Gust leaves the battlefield, you gain 7 life.\nEvoke {G} | 3/3"}
  players:
    A: {battlefield: [Forest], hand: [Gust]}
    B: {}
  script:
    - {by: A, cast: Gust, with: [evoke]}
    - resolve_all
    - expect: {Gust: {zone: graveyard}, A: {life: 27}}

- name: Extort drains each opponent (702.101a)
  format: free-for-all
  invented: {Toll Bat: "{B} | Creature — Bat | Extort | 1/1", Pebble: "{0} | Artifact | "}
  players:
    A: {battlefield: [Swamp, Toll Bat], hand: [Pebble]}
    B: {}
    C: {}
  script:
    - {by: A, cast: Pebble}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {life: 22}, B: {life: 19}, C: {life: 19}}

- name: Skulk stops only greater power, and landwalk needs the land (702.118b, 702.14c)
  invented:
    Sly Rat: "{B} | Creature — Rat | Skulk, islandwalk | 2/1"
    Big Ox: "{G} | Creature — Ox |  | 3/3"
    Calf: "{G} | Creature — Ox |  | 2/3"
  players:
    A: {battlefield: [Sly Rat, Island]}
    B: {battlefield: [Big Ox, Calf]}
  script:
    - {by: A, attack: [Sly Rat]}
    - illegal: {by: B, block: {Big Ox: Sly Rat}}
    - {by: B, block: {Calf: Sly Rat}}
    - {until: main2}
    - expect: {Sly Rat: {zone: graveyard}}

- name: Scavenge reads the power of the exiled card (702.97a)
  invented: {Mulch Toad: "{G} | Creature — Frog | Scavenge {G} | 3/1", Post: "{0} | Artifact Creature — Wall |  | 0/2"}
  players:
    A: {battlefield: [Forest, Post], graveyard: [Mulch Toad]}
    B: {}
  script:
    - {by: A, activate: Mulch Toad, targets: [Post]}
    - resolve_all
    - expect: {Post: {power: 3}, Mulch Toad: {zone: exile}}

- name: Landcycling finds a land and is cycling (702.29f)
  invented:
    Lost Elk: "{5} | Creature — Elk | Islandcycling {1} | 3/3"
    Tally Stone: "{1} | Artifact | Whenever you cycle a card, you gain 5 life."
  players:
    A: {battlefield: [Forest, Tally Stone], hand: [Lost Elk], library: [Swamp, Island]}
    B: {}
  script:
    - {by: A, activate: Lost Elk}
    - resolve_all
    - {by: A, choose: Island}
    - expect: {A: {hand: [Island], life: 25}}

- name: Affinity lowers the cost, and a changeling counts (702.41a, 702.73a)
  invented:
    Herd Totem: "{3} | Artifact | Affinity for Goats"
    Blur: "{1} | Creature — Shapeshifter | Changeling | 1/1"
  players:
    A: {battlefield: [Forest, 2 Blur], hand: [Herd Totem]}
    B: {battlefield: [Blur]}
  script:
    - {by: A, cast: Herd Totem}
    - resolve_all
    - expect: {Herd Totem: {zone: battlefield}, Forest: {tapped: true}}

- name: '"That creature" is the object of a trigger that has two creatures'
  invented:
    Bitter Banner: "{1} | Artifact | Whenever an Ox deals combat damage to a creature, exile that creature."
    Calf: "{G} | Creature — Ox |  | 1/3"
    Post: "{0} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [Bitter Banner, Calf]}
    B: {battlefield: [Post]}
  script:
    - {by: A, attack: [Calf]}
    - {by: B, block: {Post: Calf}}
    - {until: main2}
    - expect: {Post: {zone: exile}, Calf: {zone: battlefield}}

- name: The other creature in a block is named whichever of them blocks
  invented:
    Nettle: "{G} | Creature — Plant | Whenever Nettle blocks or becomes blocked by a creature, put a -1/-1 counter on that creature. | 0/5"
  players:
    A: {battlefield: [{card: Nettle, as: mine}]}
    B: {battlefield: [{card: Nettle, as: theirs, counters: {+1/+1: 0}}]}
  script:
    - {by: A, attack: [mine]}
    - {by: B, block: {theirs: mine}}
    - resolve_all
    - expect: {mine: {toughness: 4}, theirs: {toughness: 4}}

- name: '"It" is not the source of the damage that is dealt to it'
  invented:
    Hot Gate: "{R} | Creature — Wall | Whenever another creature enters, Hot Gate deals 5 damage to it. | 0/4"
    Post: "{0} | Artifact Creature — Wall |  | 0/2"
  players:
    A: {battlefield: [Hot Gate], hand: [Post]}
    B: {}
  script:
    - {by: A, cast: Post}
    - resolve_all
    - expect: {Post: {zone: graveyard}, Hot Gate: {zone: battlefield}}

- name: An exiled creature is read as it was, and returns as a new object (400.7, 608.2h)
  invented:
    Short Trip: "{0} | Instant | Exile target creature. Its controller loses life equal to its power. At the beginning of the next end step, return that card to the battlefield under your control."
    Calf: "{G} | Creature — Ox |  | 1/3"
  players:
    A: {hand: [Short Trip]}
    B: {battlefield: [{card: Calf, counters: {+1/+1: 2}}]}
  script:
    - {by: A, cast: Short Trip, targets: [Calf]}
    - resolve_all
    - expect: {B: {life: 17}, Calf: {zone: exile}}
    - {until: end}
    - resolve_all
    - expect: {Calf: {zone: battlefield, controller: A, power: 1}}

- name: '"They" are the creatures that were named, though they no longer fit'
  invented:
    Wake Up: "{0} | Instant | Untap all tapped creatures. They get +3/+0 until end of turn."
    Calf: "{G} | Creature — Ox |  | 1/3"
  players:
    A: {hand: [Wake Up], battlefield: [{card: Calf, as: asleep, tapped: true}, {card: Calf, as: awake}]}
    B: {}
  script:
    - {by: A, cast: Wake Up}
    - resolve_all
    - expect: {asleep: {power: 4, tapped: false}, awake: {power: 1}}

- name: '"Other" leaves out the target, and not the spell'
  invented:
    Envy: "{0} | Instant | Tap target creature. Envy deals 2 damage to each other creature."
    Calf: "{G} | Creature — Ox |  | 1/3"
  players:
    A: {hand: [Envy], battlefield: [{card: Calf, as: chosen}, {card: Calf, as: rest}]}
    B: {}
  script:
    - {by: A, cast: Envy, targets: [chosen]}
    - resolve_all
    - expect: {chosen: {damage: 0, tapped: true}, rest: {damage: 2}}

- name: Each player's own count decides what they lose
  invented: {Land Toll: "{0} | Sorcery | Each player loses 2 life for each Forest they control."}
  players:
    A: {hand: [Land Toll], battlefield: [Forest]}
    B: {battlefield: [3 Forest]}
  script:
    - {by: A, cast: Land Toll}
    - resolve_all
    - expect: {A: {life: 18}, B: {life: 14}}

- name: Creatures of two players each miss one untap step
  invented:
    Long Nap: "{0} | Instant | Tap two target creatures. Those creatures don't untap during their controller's next untap step."
    Calf: "{G} | Creature — Ox |  | 1/3"
  players:
    A: {hand: [Long Nap], battlefield: [{card: Calf, as: mine}]}
    B: {battlefield: [{card: Calf, as: theirs}]}
  script:
    - {by: A, cast: Long Nap, targets: [mine, theirs]}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - expect: {mine: {tapped: true}, theirs: {tapped: true}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - expect: {mine: {tapped: false}, theirs: {tapped: false}}

- name: What cannot be done is not offered, and what depends on it does not happen (608.2d)
  invented: {Wager: "{0} | Sorcery | You may discard two cards. If you do, you gain 9 life. If you don't, you lose 1 life."}
  players:
    A: {hand: [Wager, Forest]}
    B: {}
  script:
    - {by: A, cast: Wager}
    - resolve_all
    - expect: {A: {life: 19, hand: [Forest]}}

- name: A sentence about what a branch made is part of that branch
  invented: {Puff: "{0} | Sorcery | You may pay 3 life. If you do, create a 5/1 blue Goat creature token. It gains flying until end of turn."}
  players:
    A: {hand: [Puff]}
    B: {}
  script:
    - {by: A, cast: Puff}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {life: 17}, Goat: {has: [flying], colors: [U]}}

- name: Each of several conditions is about the revealed card
  invented:
    Omen Bag: "{0} | Sorcery | Reveal the top card of your library. If it's a land card, create a 1/1 red Goat creature token. If it's a basic land card, you gain 6 life."
  players:
    A: {hand: [Omen Bag], library: [Forest]}
    B: {}
  script:
    - {by: A, cast: Omen Bag}
    - resolve_all
    - expect: {A: {life: 26, count: {Goat: 1}}}

- name: '"Instead" replaces the damage, on four card types'
  invented:
    Grave Spark: "{0} | Instant | Grave Spark deals 1 damage to target player.\nDelirium — If there are four or more card types among cards in your graveyard, it deals 8 damage to that player instead."
    Post: "{0} | Artifact Creature — Wall |  | 0/2"
  players:
    A: {hand: [2 Grave Spark], graveyard: [Post, 2 Forest]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, cast: Grave Spark, targets: [B]}
    - resolve_all
    - expect: {B: {life: 19}}
    - {by: A, cast: Grave Spark, targets: [B]}
    - resolve_all
    - expect: {B: {life: 11}}

- name: The rest are the cards that were seen and not taken
  invented: {Rummage: "{0} | Sorcery | Look at the top three cards of your library. Put one of them on the bottom of your library and the rest into your hand."}
  players:
    A: {hand: [Rummage], library: [Forest, Island, Swamp, Plains]}
    B: {}
  script:
    - {by: A, cast: Rummage}
    - resolve
    - {by: A, choose: Island}
    - expect: {A: {hand: [Forest, Swamp]}}

- name: A sacrificed creature is read as it last was
  invented:
    Cull: "{0} | Sorcery | Target opponent sacrifices a creature. You draw cards equal to that creature's power."
    Calf: "{G} | Creature — Ox |  | 1/3"
  players:
    A: {hand: [Cull]}
    B: {battlefield: [{card: Calf, counters: {+1/+1: 2}}]}
  script:
    - {by: A, cast: Cull, targets: [B]}
    - resolve_all
    - expect: {A: {hand_size: 3}, Calf: {zone: graveyard}}

- name: Another player searches their own library and controls what they find
  invented: {Gift Plot: "{0} | Sorcery | Target opponent searches their library for an Island card, puts it onto the battlefield tapped, then shuffles."}
  players:
    A: {hand: [Gift Plot]}
    B: {library: [Island]}
  script:
    - {by: A, cast: Gift Plot, targets: [B]}
    - resolve
    - {by: B, choose: Island}
    - expect: {Island: {zone: battlefield, controller: B, tapped: true}}

- name: An ability that returns its card from the graveyard works there (113.6m)
  invented: {Weed: "{G} | Creature — Plant | Whenever a Swamp you control enters, return this card from your graveyard to the battlefield tapped. | 1/1"}
  players:
    A: {hand: [Swamp], graveyard: [Weed]}
    B: {}
  script:
    - {by: A, play: Swamp}
    - resolve_all
    - expect: {Weed: {zone: battlefield, tapped: true}}

- name: Two abilities are linked by what one exiles (607.2a)
  invented:
    Jar: "{0} | Artifact | When Jar enters, exile target land.\n{0}: Return the exiled card to its owner's hand."
  players:
    A: {hand: [Jar], exile: [Swamp]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Jar}
    - resolve_all
    - {by: A, activate: Jar}
    - resolve_all
    - expect: {B: {hand: [Island]}, Swamp: {zone: exile}}

- name: A creature attacks only a player who has the land
  format: free-for-all
  invented: {Bog Eel: "{B} | Creature — Fish | Bog Eel can't attack unless defending player controls a Swamp. | 4/4"}
  players:
    A: {battlefield: [Bog Eel]}
    B: {}
    C: {battlefield: [Swamp]}
  script:
    - {until: begin_combat}
    - illegal: {by: A, attack: {Bog Eel: B}}
    - {by: A, attack: {Bog Eel: C}}
    - {until: main2}
    - expect: {C: {life: 16}}

- name: The defending player is the one whom the trigger's creature attacks (508.5)
  format: free-for-all
  invented:
    Herder: "{R} | Creature — Human | Whenever an Ox attacks, defending player loses 5 life. | 0/1"
    Calf: "{G} | Creature — Ox |  | 0/3"
  players:
    A: {battlefield: [Herder, Calf]}
    B: {}
    C: {}
  script:
    - {by: A, attack: {Herder: B, Calf: C}}
    - resolve_all
    - expect: {B: {life: 20}, C: {life: 15}}

- name: A starred power is defined, and the printed toughness stays (604.3)
  invented: {Moss Heap: "{G} | Creature — Plant | Moss Heap's power is equal to the number of basic land types among lands you control. | */7"}
  players:
    A: {battlefield: [Moss Heap, 2 Forest, Island]}
    B: {battlefield: [Swamp]}
  script:
    - expect: {Moss Heap: {power: 2, toughness: 7}}

- name: Exploring keeps a land (701.44a), and surveilling bins what is chosen (701.25a)
  invented: {Snoop: "{0} | Creature — Scout | When Snoop enters, it explores, then surveil 1. | 1/1"}
  players:
    A: {hand: [Snoop], library: [Forest, Island]}
    B: {}
  script:
    - {by: A, cast: Snoop}
    - resolve_all
    - {by: A, choose: [Island]}
    - expect: {A: {hand: [Forest], graveyard: [Island]}, Snoop: {power: 1}}

- name: A discard of one kind of card is a way to avoid something
  invented: {Tithe: "{0} | Sorcery | You lose 6 life unless you discard a land card."}
  players:
    A: {hand: [2 Tithe, Forest]}
    B: {hand: [Island]}
  script:
    - {by: A, cast: Tithe}
    - resolve
    - {by: A, choose: [Forest]}
    - expect: {A: {life: 20, hand: [Tithe]}}
    - {by: A, cast: Tithe}
    - resolve_all
    - expect: {A: {life: 14}, B: {hand: [Island]}}
