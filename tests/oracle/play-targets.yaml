# As play.yaml: targets, characteristics and combat.

- name: An object becomes a spell's target once, and only an opponent's spell counts (603.2e)
  invented:
    Touchy Ox: "{G} | Creature — Ox | Whenever this creature becomes the target of a spell or ability an opponent controls, that player loses 3 life. | 1/9"
    Pat Twice: "{0} | Instant | Untap target creature. Tap target creature."
  players:
    A: {hand: [Pat Twice]}
    B: {battlefield: [Touchy Ox, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Pat Twice, targets: [Touchy Ox, Touchy Ox]}
    - {by: B, cast: Shock, targets: [Touchy Ox]}
    - resolve_all
    - expect: {A: {life: 17}, B: {life: 20}}

- name: A spell is copied for each other thing that it could target (707.10d)
  invented:
    Herd Idol: "{1} | Artifact | Whenever a player casts an instant spell that targets only a single Ox, that player copies that spell for each other Ox that spell could target. Each copy targets a different one of those Oxen."
    Ox: "{G} | Creature — Ox |  | 1/5"
    Shy Ox: "{G} | Creature — Ox | Shroud | 1/5"
    Keen Ox: "{G} | Creature — Ox | Whenever you cast a spell that targets this creature, you gain 1 life. | 1/5"
  players:
    A: {battlefield: [Mountain, Keen Ox, Grizzly Bears], hand: [Shock]}
    B: {battlefield: [Herd Idol, Ox, Shy Ox]}
  script:
    - {by: A, cast: Shock, targets: [Keen Ox]}
    - resolve_all
    - expect: {Keen Ox: {damage: 2}, Ox: {damage: 2}, Shy Ox: {damage: 0}, Grizzly Bears: {zone: battlefield}, A: {life: 21}}

- name: The opponents are those of the effect's controller, and not the creature's
  invented: {Veil: "{0} | Instant | Target creature can't be the target of spells or abilities your opponents control until end of turn."}
  players:
    A: {battlefield: [Mountain], hand: [Veil, Shock]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Veil, targets: [Grizzly Bears]}
    - resolve
    - illegal: {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}}

- name: Power and toughness are switched after a later bonus (613.4d)
  invented:
    Odd Ox: "{G} | Creature — Ox | {0}: Switch this creature's power and toughness until end of turn.\n{0}: This creature gets +0/+1 until end of turn. | 1/3"
  players: {A: {battlefield: [Odd Ox]}, B: {}}
  script:
    - {by: A, activate: Odd Ox, ability: 1}
    - resolve
    - {by: A, activate: Odd Ox, ability: 2}
    - resolve
    - expect: {Odd Ox: {power: 4, toughness: 1}}
    - {by: A, activate: Odd Ox, ability: 1}
    - resolve
    - expect: {Odd Ox: {power: 1, toughness: 4}}

- name: Devotion counts a hybrid symbol once, and devoid takes colours but no symbols (700.5, 702.114a)
  invented:
    Pale Ox: "{1}{R/G}{R}{W} | Creature — Ox | Devoid | 1/1"
    Gold Ox: "{G}{U} | Creature — Ox |  | 1/1"
    Banner: "{1} | Artifact | Each creature you control gets +2/+0 for each of its colors."
    Pray: "{0} | Sorcery | You gain life equal to your devotion to red and green."
  players: {A: {battlefield: [Pale Ox, Gold Ox, Banner], hand: [Pray]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - {by: A, cast: Pray}
    - resolve
    - expect: {A: {life: 23}, Pale Ox: {colors: [], power: 1}, Gold Ox: {power: 5}}

- name: A new creature type replaces the old ones, and no card type (205.1a)
  invented:
    Toad Hex: "{0} | Instant | Target creature becomes a blue Frog until end of turn."
    Tin Ox: "{1} | Artifact Creature — Ox Scout |  | 2/2"
  players: {A: {battlefield: [Tin Ox], hand: [Toad Hex]}, B: {}}
  script:
    - {by: A, cast: Toad Hex, targets: [Tin Ox]}
    - resolve
    - expect: {Tin Ox: {subtypes: [Frog], types: [Artifact, Creature], colors: [U]}}

- name: A chosen basic land type replaces a land's types and mana (305.7)
  invented: {Reshape Land: "{0} | Instant | Choose a basic land type. Target land becomes that type until end of turn."}
  players: {A: {battlefield: [Forest], hand: [Reshape Land, Shock]}, B: {}}
  script:
    - {by: A, cast: Reshape Land, targets: [Forest]}
    - resolve
    - {by: A, choose: Mountain}
    - {by: A, cast: Shock, targets: [B]}
    - expect: {Forest: {subtypes: [Mountain], tapped: true}}

- name: An effect ends with its counter, and does not come back with it (611.2b)
  invented:
    Plume: "{0} | Instant | Put a feather counter on target creature. That creature has flying for as long as it has a feather counter on it."
    Shift: "{0} | Instant | Move all counters from target creature onto another target creature."
  players:
    A: {battlefield: [Grizzly Bears, {card: Wind Drake, counters: {+1/+1: 2}}], hand: [Plume, 2 Shift]}
    B: {}
  script:
    - {by: A, cast: Plume, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {has: [flying]}}
    - {by: A, cast: Shift, targets: [Grizzly Bears, Wind Drake]}
    - resolve
    - {by: A, cast: Shift, targets: [Wind Drake, Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {lacks: [flying], power: 4, counters: {feather: 1}}, Wind Drake: {power: 2}}

- name: One counter of a chosen kind is moved (122.5)
  invented: {Nudge: "{0} | Instant | Move a counter from target permanent onto another target permanent."}
  players:
    A: {battlefield: [Grizzly Bears, {card: Wind Drake, counters: {+1/+1: 2, charge: 1}}], hand: [Nudge]}
    B: {}
  script:
    - {by: A, cast: Nudge, targets: [Wind Drake, Grizzly Bears]}
    - resolve
    - {by: A, choose: +1/+1}
    - expect: {Grizzly Bears: {power: 3}, Wind Drake: {power: 3, counters: {charge: 1}}}

- name: Damage that is prevented is not dealt this way, and the rest stops regeneration (615.1, 701.19c)
  invented:
    Sip: "{0} | Instant | Sip deals 5 damage to target creature. You gain life equal to the damage dealt this way."
    Scorch: "{0} | Instant | Scorch deals 9 damage to target creature. A creature dealt damage this way can't be regenerated this turn."
    Tough Ox: "{G} | Creature — Ox | If this creature would be destroyed, regenerate it.\n{0}: Prevent the next 2 damage that would be dealt to this creature this turn. | 1/1"
  players: {A: {battlefield: [Tough Ox], hand: [Sip, Scorch]}, B: {}}
  script:
    - {by: A, activate: Tough Ox}
    - resolve
    - {by: A, cast: Sip, targets: [Tough Ox]}
    - resolve
    - expect: {A: {life: 23}, Tough Ox: {zone: battlefield}}
    - {by: A, cast: Scorch, targets: [Tough Ox]}
    - resolve
    - expect: {Tough Ox: {zone: graveyard}}

- name: X is divided with at least 1 for each target (601.2d)
  invented: {Hail: "{X} | Sorcery | Hail deals X damage divided as you choose among any number of targets."}
  players: {A: {battlefield: [3 Wastes], hand: [Hail]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - illegal: {by: A, cast: Hail, x: 1, targets: [B, Grizzly Bears]}
    - {by: A, cast: Hail, x: 3, targets: [B, Grizzly Bears], divide: [1, 2]}
    - resolve
    - expect: {B: {life: 19}, Grizzly Bears: {zone: graveyard}}

- name: Auras move together, to the one permanent that can have them all (608.2d)
  invented:
    Shuffle Hats: "{0} | Instant | Attach all Auras enchanting target creature to another permanent with the same controller."
    Hat: "{G} | Enchantment — Aura | Enchant creature"
    Tag: "{G} | Enchantment — Aura | Enchant permanent"
  players:
    A: {hand: [Shuffle Hats], battlefield: [Tasseled Dromedary]}
    B: {battlefield: [Grizzly Bears, Wind Drake, Forest, {card: Hat, attached_to: Grizzly Bears}, {card: Tag, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Shuffle Hats, targets: [Grizzly Bears]}
    - resolve
    - expect: {Hat: {attached_to: Wind Drake}, Tag: {attached_to: Wind Drake}}

- name: Sharing a colour with a target, the greatest card, and one card of each kind
  invented:
    Glow: "{0} | Instant | Tap target creature and each other creature that shares a color with it."
    Dig Up: "{0} | Instant | Exile the card in your graveyard with the greatest mana value. If two or more cards are tied for greatest mana value, you choose one of them."
    Sift: "{0} | Instant | Look at the top three cards of your library. You may reveal an instant card and/or a land card from among them and put the revealed cards into your hand. Put the rest into your graveyard."
  players:
    A: {hand: [Glow, Dig Up, Sift], graveyard: [Wind Drake, Shock], library: [Lightning Bolt, Forest, Island]}
    B: {battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, Tasseled Dromedary]}
  script:
    - {by: A, cast: Glow, targets: [one]}
    - {by: A, cast: Dig Up}
    - {by: A, cast: Sift}
    - resolve
    - {by: A, choose: []}
    - {by: A, choose: Island}
    - resolve_all
    - expect: {A: {hand: [Island], exile: [Wind Drake]}, two: {tapped: true}, Tasseled Dromedary: {tapped: false}}

- name: The creature's controller chooses its protection, and revealed cards give counters
  invented:
    Ward Off: "{0} | Instant | Target creature gains protection from the color of its controller's choice until your next turn."
    Fed Ox: "{0} | Creature — Ox | As this creature enters, you may reveal any number of other land cards from your hand. This creature enters with two +1/+1 counters on it for each card revealed this way. | 1/1"
  players: {A: {hand: [Ward Off, Fed Ox, Forest, Island, Shock]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - {by: A, cast: Ward Off, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: red}
    - {by: A, cast: Fed Ox}
    - resolve
    - {by: A, choose: [Forest, Island]}
    - expect: {Grizzly Bears: {has: [protection from red]}, Fed Ox: {power: 5}}

- name: No creature is unblocked until blockers have been declared (509.1h)
  invented: {Rush: "{0} | Instant | Each unblocked creature gets +3/+0 until end of turn."}
  players: {A: {battlefield: [Grizzly Bears, Wind Drake], hand: [2 Rush]}, B: {battlefield: [Tasseled Dromedary]}}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {by: A, cast: Rush}
    - resolve
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - {by: A, cast: Rush}
    - resolve
    - expect: {Grizzly Bears: {power: 2}, Wind Drake: {power: 5}}

- name: A creature that blocks two triggers once, and divides its damage (509.3a, 510.1d)
  invented:
    Wide Ox: "{G} | Creature — Ox | This creature can block an additional creature each combat.\nWhenever this creature blocks, you gain 1 life. | 3/9"
  players:
    A: {battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, {card: Grizzly Bears, as: three}]}
    B: {battlefield: [Wide Ox]}
  script:
    - {by: A, attack: [one, two, three]}
    - illegal: {by: B, block: {Wide Ox: [one, two, three]}}
    - {by: B, block: {Wide Ox: [one, two]}}
    - {until: damage}
    - {by: B, choose: {one: 1, two: 2}}
    - expect: {B: {life: 19}, one: {damage: 1}, two: {zone: graveyard}, Wide Ox: {damage: 4}}

- name: Trample counts the damage of another attacker with the same blocker (702.19b)
  invented:
    Wide Ox: "{G} | Creature — Ox | This creature can block any number of creatures. | 0/3"
    Big Ox: "{G} | Creature — Ox | Trample | 4/4"
  players: {A: {battlefield: [Big Ox, Grizzly Bears]}, B: {battlefield: [Wide Ox]}}
  script:
    - {by: A, attack: [Big Ox, Grizzly Bears]}
    - {by: B, block: {Wide Ox: [Big Ox, Grizzly Bears]}}
    - {until: damage}
    - {by: A, choose: {Wide Ox: 1}}
    - expect: {B: {life: 17}, Wide Ox: {zone: graveyard}}

- name: A creature that must block need block only one, and can join two others against menace (509.1c)
  invented:
    Wide Ox: "{G} | Creature — Ox | This creature can block any number of creatures.\nThis creature blocks each combat if able. | 0/9"
    Grim Ox: "{G} | Creature — Ox | Menace | 0/1"
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [{card: Grim Ox, as: one}, {card: Grim Ox, as: two}, Grizzly Bears]}
    B: {battlefield: [Wide Ox, {card: Post, as: left}, {card: Post, as: right}]}
  script:
    - {by: A, attack: [one, two, Grizzly Bears]}
    - illegal: {by: B, block: {left: Grizzly Bears}}
    - illegal: {by: B, block: {Wide Ox: [one, two], left: one}}
    - {by: B, block: {Wide Ox: [one, two], left: one, right: two}}
    - {until: main2}
    - expect: {B: {life: 18}}

- name: Lifelink's damage to two blockers is one gain, and the end of combat follows it (702.15e, 511.2)
  invented:
    Kind Ox: "{G} | Creature — Ox | Lifelink\nWhenever you gain life, put a +1/+1 counter on this creature.\nWhenever this creature attacks, untap it at end of combat.\nDuring your turn, this creature has reach. | 2/9"
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [Kind Ox]}
    B: {battlefield: [{card: Post, as: left}, {card: Post, as: right}]}
  script:
    - {by: A, attack: [Kind Ox]}
    - {by: B, block: {left: Kind Ox, right: Kind Ox}}
    - {until: damage}
    - {by: A, choose: {left: 1, right: 1}}
    - resolve_all
    - expect: {A: {life: 22}, Kind Ox: {power: 3, tapped: true, has: [reach]}}
    - {until: upkeep, active: B}
    - expect: {Kind Ox: {tapped: false, lacks: [reach]}}

- name: Your next untap step is not that of a new controller (109.5)
  invented:
    Weary Ox: "{G} | Creature — Ox | {T}: You gain 1 life. This creature doesn't untap during your next untap step. | 1/1"
    Coax: "{0} | Instant | Gain control of target creature."
  players:
    A: {battlefield: [{card: Weary Ox, as: kept}, {card: Weary Ox, as: taken}]}
    B: {hand: [Coax]}
  script:
    - {by: A, activate: kept}
    - {by: A, activate: taken}
    - resolve_all
    - {by: B, cast: Coax, targets: [taken]}
    - {until: upkeep, active: B}
    - expect: {taken: {tapped: false}}
    - {until: upkeep, active: A}
    - expect: {kept: {tapped: true}}

- name: Shadow limits blocks both ways, and horsemanship one way (702.28b, 702.31b)
  invented:
    Dim Ox: "{G} | Creature — Ox | Shadow | 1/1"
    Rider: "{G} | Creature — Human | Horsemanship | 1/3"
  players:
    A: {battlefield: [Dim Ox, Rider, Grizzly Bears]}
    B: {battlefield: [{card: Dim Ox, as: shade}, {card: Rider, as: horse}, Tasseled Dromedary]}
  script:
    - {by: A, attack: [Dim Ox, Rider, Grizzly Bears]}
    - illegal: {by: B, block: {shade: Grizzly Bears}}
    - illegal: {by: B, block: {Tasseled Dromedary: Dim Ox}}
    - illegal: {by: B, block: {Tasseled Dromedary: Rider}}
    - {by: B, block: {shade: Dim Ox, horse: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 19}, shade: {zone: graveyard}}

- name: Flanking weakens only a blocker without it, and an unblocked attacker triggers (702.25a, 509.3g)
  invented:
    Lancer: "{G} | Creature — Knight | Flanking | 0/9"
    Sly Ox: "{G} | Creature — Ox | Whenever this creature attacks and isn't blocked, defending player loses 5 life. | 0/9"
  players:
    A: {battlefield: [{card: Lancer, as: one}, {card: Lancer, as: two}, {card: Sly Ox, as: met}, {card: Sly Ox, as: free}]}
    B: {battlefield: [{card: Lancer, as: peer}, Grizzly Bears, Wind Drake]}
  script:
    - {by: A, attack: [one, two, met, free]}
    - {by: B, block: {peer: one, Grizzly Bears: two, Wind Drake: met}}
    - resolve_all
    - expect: {peer: {toughness: 9}, Grizzly Bears: {toughness: 1}, B: {life: 15}}

- name: Megamorph gives a counter, bolster finds the least toughness, and each draw triggers (702.37b, 701.39a, 121.2)
  invented:
    Veiled Ox: "{9} | Creature — Ox | Megamorph {0}\nWhenever you draw a card, bolster 1. | 1/1"
    Study Snow: "{0} | Sorcery | Draw a card for each snow permanent you control."
    Drift: " | Snow Land | "
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [2 Drift, Forest, Post, {card: Veiled Ox, face_down: true}], hand: [Study Snow]}
    B: {}
  script:
    - {by: A, turn_up: Veiled Ox}
    - {by: A, cast: Study Snow}
    - resolve_all
    - expect: {Veiled Ox: {power: 4}, Post: {power: 0}, A: {hand_size: 2}}


- name: Only a kicked spell has the target of its kicked part (601.2c)
  invented:
    Rite: "{0} | Sorcery | Kicker {1}\nYou gain 1 life. If this spell was kicked, tap target creature."
  players:
    A: {battlefield: [2 Forest], hand: [2 Rite]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Rite, targets: [Grizzly Bears]}
    - {by: A, cast: Rite}
    - resolve
    - {by: A, cast: Rite, with: [kicker], targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {life: 22}, Grizzly Bears: {tapped: true}}

- name: Each player is dealt their own amount, and a +2/+0 counter adds power alone (122.1a)
  invented:
    Toll: "{0} | Sorcery | Put a +2/+0 counter on target creature. Toll deals damage to each player equal to the number of lands they control."
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Toll]}
    B: {battlefield: [3 Island]}
  script:
    - {by: A, cast: Toll, targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {life: 18}, B: {life: 17}, Grizzly Bears: {power: 4, toughness: 2}}
