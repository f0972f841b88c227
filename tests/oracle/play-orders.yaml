# A player orders replacement effects (616.1) and timestamps (613.7m). Expected values are from the rules.

- name: Protection can apply before a shield counter, which then stays
  invented: &cards
    Knight: "{0} | Creature — Knight | Protection from red | 2/2"
    Mercy: "{0} | Instant | Prevent the next 2 damage that would be dealt to target creature this turn."
    Shrink: "{0} | Enchantment | Creatures have base power and toughness 1/1."
    Swell: "{0} | Enchantment | Creatures have base power and toughness 4/4."
    Raise: "{0} | Sorcery | Return all enchantment cards from your graveyard to the battlefield."
    Wings: "{0} | Artifact — Equipment | Equipped creature has flying."
    Anchor: "{0} | Artifact — Equipment | Equipped creature loses flying."
    Gather: "{0} | Sorcery | Attach all Equipment to target creature."
    Sloth: "{0} | Creature — Sloth | Other creatures enter tapped. | 1/1"
    Glutton: "{0} | Creature — Beast | Devour 1 | 1/1"
    Flare: "{R} | Sorcery | Flare deals 2 damage to each creature."
    Prick: "{0} | Instant | Prick deals 3 damage to target creature."
    Balm: "{0} | Instant | Prevent all damage that would be dealt to target creature this turn. You gain life equal to the damage prevented this way."
  players:
    A: {hand: [Flare], battlefield: [Mountain, {card: Knight, counters: {shield: 1}}]}
  script:
    - {by: A, cast: Flare}
    - resolve
    - {by: A, order: [Knight]}
    - expect: {Knight: {damage: 0, counters: {shield: 1}}}

- name: Prevention that gains life can apply before protection, or after it
  invented: *cards
  players:
    A: {hand: [Balm, 2 Flare], battlefield: [2 Mountain, Knight]}
  script:
    - {by: A, cast: Balm, targets: [Knight]}
    - resolve
    - {by: A, cast: Flare}
    - resolve
    - {by: A, order: [Balm, Knight]}
    - expect: {A: {life: 22}}
    - {by: A, cast: Flare}
    - resolve
    - {by: A, order: [Knight, Balm]}
    - expect: {A: {life: 22}, Knight: {damage: 0}}

- name: Protection leaves a prevention shield for other damage, unless it is ordered last
  invented: *cards
  players:
    A: {hand: [Mercy, Flare, Prick], battlefield: [Mountain, Knight]}
  script:
    - {by: A, cast: Mercy, targets: [Knight]}
    - resolve
    - {by: A, cast: Flare}
    - resolve
    - {by: A, cast: Prick, targets: [Knight]}
    - resolve
    - expect: {Knight: {damage: 1}}

- name: Of two permanents that enter together, the one that its controller puts later prevails
  invented: *cards
  players: &together
    A: {hand: [Raise], battlefield: [Grizzly Bears], graveyard: [Shrink, Swell]}
  script:
    - {by: A, cast: Raise}
    - resolve
    - {by: A, order: [Shrink, Swell]}
    - expect: {Grizzly Bears: {power: 4}}

- name: The other order of entering together can be chosen
  invented: *cards
  players: *together
  script:
    - {by: A, cast: Raise}
    - resolve
    - {by: A, order: [Swell, Shrink]}
    - expect: {Grizzly Bears: {power: 1}}

- name: Equipment that is attached together is ordered by its controller
  invented: *cards
  players:
    A: {hand: [2 Gather], battlefield: [Grizzly Bears, Knight, Wings, Anchor]}
  script:
    - {by: A, cast: Gather, targets: [Grizzly Bears]}
    - resolve
    - {by: A, order: [Anchor, Wings]}
    - expect: {Grizzly Bears: {has: [flying]}}
    - {by: A, cast: Gather, targets: [Knight]}
    - resolve
    - {by: A, order: [Wings, Anchor]}
    - expect: {Knight: {lacks: [flying]}}

- name: The active player's Equipment gets the earlier timestamp
  invented: *cards
  start: {active: B}
  players:
    A: {battlefield: [Wings]}
    B: {hand: [Gather], battlefield: [Grizzly Bears, Anchor]}
  script:
    - {by: B, cast: Gather, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {has: [flying]}}

- name: A creature can devour what would have it enter tapped (616.1f)
  invented: *cards
  players: &glutton
    A: {hand: [Glutton], battlefield: [Sloth]}
  script:
    - {by: A, cast: Glutton}
    - resolve
    - {by: A, order: [Glutton, Sloth]}
    - {by: A, choose: [Sloth]}
    - expect: {Glutton: {tapped: false, power: 2}}

- name: It enters tapped if that effect's creature is not devoured after all
  invented: *cards
  players: *glutton
  script:
    - {by: A, cast: Glutton}
    - resolve
    - {by: A, order: [Glutton, Sloth]}
    - {by: A, choose: []}
    - expect: {Glutton: {tapped: true, power: 1}}

- name: It enters tapped if that effect is applied before it devours
  invented: *cards
  players: *glutton
  script:
    - {by: A, cast: Glutton}
    - resolve
    - {by: A, order: [Sloth, Glutton]}
    - {by: A, choose: [Sloth]}
    - expect: {Glutton: {tapped: true, power: 2}}
