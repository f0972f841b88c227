# Counters with rules of their own (122.1). Expected values are from the rules, and for hone
# counters, from their reminder text.

- name: A shield counter prevents all of one source's damage, and is removed (122.1c)
  invented: &cards
    Big Ox: &ox "{0} | Creature — Ox | | 3/3"
    Bulwark: "{0} | Instant | Put a shield counter on target permanent."
    Guarded Ox: "{0} | Creature — Ox | This creature enters with a shield counter on it. | 2/2"
    Last Rites: "{0} | Sorcery | Return target creature card from your graveyard to the battlefield with a finality counter on it."
    Whetstone: "{0} | Artifact | {0}: Put a hone counter on target permanent.\n{0}: Remove a hone counter from target permanent."
    Shift: "{0} | Instant | Move a counter from target permanent onto another target permanent."
    Ruin: "{0} | Instant | Destroy target permanent."
    Cleanse: "{0} | Sorcery | Destroy all creatures."
    Offer: "{0} | Sorcery | Target player sacrifices a creature."
    Blank: "{0} | Instant | Target permanent loses all abilities until end of turn."
    Harden: "{0} | Instant | Target creature gains indestructible until end of turn."
    Mend: "{0} | Instant | Regenerate target creature."
    Wilt: "{0} | Instant | Target creature gets -2/-2 until end of turn."
    Spread: "{0} | Sorcery | Proliferate."
    Stick: "{0} | Artifact — Equipment | Equip {0}"
    Charm: "{0} | Enchantment — Aura | Enchant creature"
    Cell: "{0} | Enchantment | When this enchantment enters, target permanent phases out until this enchantment leaves the battlefield."
    Mourner: "{0} | Enchantment | Whenever a creature dies, you gain 1 life."
    Leech: "{0} | Creature — Leech | Lifelink, deathtouch, trample | 5/5"
  players:
    A: {hand: [Guarded Ox]}
    B: {hand: [2 Lightning Bolt], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Guarded Ox}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Guarded Ox]}
    - resolve
    - expect: {Guarded Ox: {damage: 0, counters: {}}}
    - {by: B, cast: Lightning Bolt, targets: [Guarded Ox]}
    - resolve
    - expect: {Guarded Ox: {zone: graveyard}}

- name: Two blockers' damage is one event, which removes one of two shield counters (122.1c)
  invented: *cards
  players:
    A: {battlefield: [{card: Guarded Ox, counters: {shield: 2}}]}
    B: {battlefield: [Big Ox, Grizzly Bears]}
  script:
    - {by: A, attack: [Guarded Ox]}
    - {by: B, block: {Big Ox: Guarded Ox, Grizzly Bears: Guarded Ox}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 2}}
    - expect: {Guarded Ox: {damage: 0, counters: {shield: 1}}, Grizzly Bears: {zone: graveyard}}

- name: Damage that a shield counter prevents gains no life and destroys nothing (615.6, 702.19b)
  invented: *cards
  players:
    A: {battlefield: [Leech]}
    B: {battlefield: [{card: Guarded Ox, counters: {shield: 1}}]}
  script:
    - {by: A, attack: [Leech]}
    - {by: B, block: {Guarded Ox: Leech}}
    - {until: damage}
    - {by: A, choose: {Guarded Ox: 1, B: 4}}
    - expect: {A: {life: 24}, B: {life: 16}, Guarded Ox: {damage: 0, counters: {}}}

- name: Damage that can't be prevented is dealt, and still removes a shield counter (615.12)
  invented: *cards
  players:
    A: {battlefield: [{card: Big Ox, counters: {shield: 2}}]}
    B: {hand: [Shock], battlefield: [Mountain, Everlasting Torment]}
  script:
    - {by: B, cast: Shock, targets: [Big Ox]}
    - resolve
    - expect: {Big Ox: {counters: {shield: 1, -1/-1: 2}}}

- name: A shield counter replaces one destruction of any permanent, whatever its abilities (122.1c)
  invented: *cards
  players:
    A: {hand: [2 Bulwark, Blank, 3 Ruin], battlefield: [Forest]}
  script:
    - {by: A, cast: Bulwark, targets: [Forest]}
    - {by: A, cast: Bulwark, targets: [Forest]}
    - resolve_all
    - {by: A, cast: Ruin, targets: [Forest]}
    - {by: A, cast: Blank, targets: [Forest]}
    - resolve_all
    - expect: {Forest: {tapped: false, counters: {shield: 1}}}
    - {by: A, cast: Ruin, targets: [Forest]}
    - {by: A, cast: Ruin, targets: [Forest]}
    - resolve_all
    - expect: {Forest: {zone: graveyard}}

- name: A shield counter does not stop lethal damage that is marked already, or a sacrifice (122.1c, 704.5g)
  invented: *cards
  players:
    A: {hand: [Wilt, Offer], battlefield: [{card: Big Ox, damage: 1, counters: {shield: 1}}]}
    B: {battlefield: [{card: Guarded Ox, counters: {shield: 1}}]}
  script:
    - {by: A, cast: Wilt, targets: [Big Ox]}
    - resolve
    - {by: A, cast: Offer, targets: [B]}
    - resolve
    - expect: {Big Ox: {zone: graveyard}, Guarded Ox: {zone: graveyard}}

- name: An indestructible creature keeps its shield counter as the others lose theirs (702.12b)
  invented: *cards
  players:
    A:
      hand: [Harden, Cleanse]
      battlefield: [{card: Big Ox, counters: {shield: 1}}, {card: Guarded Ox, counters: {shield: 1}}, Grizzly Bears]
  script:
    - {by: A, cast: Harden, targets: [Big Ox]}
    - resolve
    - {by: A, cast: Cleanse}
    - resolve
    - expect:
        Big Ox: {counters: {shield: 1}}
        Guarded Ox: {zone: battlefield, counters: {}}
        Grizzly Bears: {zone: graveyard}

- name: Its controller chooses between regeneration and a shield counter (616.1)
  invented: *cards
  players:
    A: {hand: [Mend, Ruin], battlefield: [{card: Big Ox, counters: {shield: 1}}]}
  script:
    - {by: A, cast: Ruin, targets: [Big Ox]}
    - {by: A, cast: Mend, targets: [Big Ox]}
    - resolve_all
    - {by: A, choose: Mend}
    - expect: {Big Ox: {tapped: true, counters: {shield: 1}}}

- name: A shield counter protects a planeswalker's loyalty, and can be proliferated (122.1c, 701.34a)
  invented: *cards
  players:
    A:
      hand: [Spread, Shock]
      battlefield: [Mountain, {card: Karn Liberated, counters: {loyalty: 6, shield: 1}}]
  script:
    - {by: A, cast: Spread}
    - resolve
    - {by: A, choose: [Karn Liberated]}
    - {by: A, cast: Shock, targets: [Karn Liberated]}
    - resolve
    - expect: {Karn Liberated: {counters: {loyalty: 7, shield: 1}}}

- name: A shield counter that is moved protects only its new permanent (122.5)
  invented: *cards
  players:
    A: {hand: [Shift, Cleanse], battlefield: [{card: Big Ox, counters: {shield: 1}}, Grizzly Bears]}
  script:
    - {by: A, cast: Shift, targets: [Big Ox, Grizzly Bears]}
    - resolve
    - {by: A, cast: Cleanse}
    - resolve
    - expect: {Big Ox: {zone: graveyard}, Grizzly Bears: {zone: battlefield, counters: {}}}

- name: A creature with a finality counter is exiled and does not die, whatever its abilities (122.1h)
  invented: *cards
  players:
    A: {hand: [Last Rites, Blank, Ruin], battlefield: [Mourner], graveyard: [Big Ox]}
  script:
    - {by: A, cast: Last Rites, targets: [Big Ox]}
    - resolve
    - {by: A, cast: Ruin, targets: [Big Ox]}
    - {by: A, cast: Blank, targets: [Big Ox]}
    - resolve_all
    - expect: {Big Ox: {zone: exile}, A: {life: 20}}

- name: A finality counter exiles what is sacrificed or dies in combat, and not what is returned to hand (122.1h)
  invented: *cards
  players:
    A:
      hand: [Offer, Unsummon]
      battlefield: [Island, {card: Grizzly Bears, counters: {finality: 1}}, {card: Wind Drake, counters: {finality: 2}}]
    B: {battlefield: [{card: Big Ox, counters: {finality: 1}}]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Big Ox: Grizzly Bears}}
    - {until: main2}
    - {by: A, cast: Unsummon, targets: [Wind Drake]}
    - resolve
    - {by: A, cast: Offer, targets: [B]}
    - resolve
    - expect: {Grizzly Bears: {zone: exile}, Big Ox: {zone: exile}, Wind Drake: {zone: hand}}

- name: Once its finality counter has been moved, a creature dies as usual (122.1h)
  invented: *cards
  players:
    A: {hand: [Shift, 2 Ruin], battlefield: [{card: Big Ox, counters: {finality: 1}}, Forest]}
  script:
    - {by: A, cast: Ruin, targets: [Big Ox]}
    - {by: A, cast: Ruin, targets: [Forest]}
    - {by: A, cast: Shift, targets: [Big Ox, Forest]}
    - resolve_all
    - expect: {Big Ox: {zone: graveyard}, Forest: {zone: exile}}

- name: Each hone counter gives +1/+0 to whatever its Equipment is on, while it is there
  invented: *cards
  players:
    A: {hand: [Ruin], battlefield: [Whetstone, Big Ox, Grizzly Bears, {card: Stick, attached_to: Big Ox}]}
  script:
    - {by: A, activate: Whetstone, targets: [Stick]}
    - {by: A, activate: Whetstone, targets: [Stick]}
    - resolve_all
    - expect: {Big Ox: {power: 5, toughness: 3}}
    - {by: A, activate: Stick, targets: [Grizzly Bears]}
    - resolve
    - expect: {Big Ox: {power: 3}, Grizzly Bears: {power: 4}}
    - {by: A, activate: Whetstone, ability: 2, targets: [Stick]}
    - resolve
    - {until: upkeep}
    - expect: {Grizzly Bears: {power: 3}}
    - {by: A, cast: Ruin, targets: [Stick]}
    - resolve
    - expect: {Grizzly Bears: {power: 2}}

- name: A hone counter does nothing on an Aura or a creature, and is no ability of an Equipment
  invented: *cards
  players:
    A:
      hand: [Blank]
      battlefield:
        - {card: Big Ox, counters: {hone: 4}}
        - {card: Charm, attached_to: Big Ox, counters: {hone: 2}}
        - {card: Stick, attached_to: Big Ox, counters: {hone: 1}}
  script:
    - {by: A, cast: Blank, targets: [Stick]}
    - resolve
    - expect: {Big Ox: {power: 4}}

- name: Hone counters do nothing while their Equipment is phased out (702.26b)
  invented: *cards
  players:
    A: {hand: [Cell, Ruin], battlefield: [Big Ox, {card: Stick, attached_to: Big Ox, counters: {hone: 2}}]}
  script:
    - {by: A, cast: Cell}
    - resolve
    - {by: A, choose: Stick}
    - resolve
    - {until: upkeep}
    - expect: {Big Ox: {power: 3}}
    - {by: A, cast: Ruin, targets: [Cell]}
    - resolve
    - expect: {Big Ox: {power: 5}}

- name: Each exalted counter is an instance of exalted (122.1b, 702.83a)
  invented: *cards
  players:
    A: {hand: [Shift], battlefield: [Big Ox, {card: Forest, counters: {exalted: 3}}]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Shift, targets: [Forest, Island]}
    - resolve
    - {by: A, attack: [Big Ox]}
    - {until: main2}
    - expect: {B: {life: 15}}

- name: A creature with a decayed counter can't block, and is sacrificed after it attacks (702.147a)
  invented: {Big Ox: *ox, Rot: "{0} | Instant | Put a decayed counter on target creature."}
  players:
    A: {hand: [2 Rot], battlefield: [Big Ox]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Rot, targets: [Big Ox]}
    - {by: A, cast: Rot, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, attack: [Big Ox]}
    - illegal: {by: B, block: {Grizzly Bears: Big Ox}}
    - {until: main2}
    - expect: {B: {life: 17}, Big Ox: {zone: graveyard}}

- name: Removing one of two keyword counters gives no new timestamp (613.7c)
  invented:
    Big Ox: *ox
    Drill: "{0} | Artifact | {0}: Put a first strike counter on target creature.\n{0}: Remove a first strike counter from target creature."
    Blank: "{0} | Instant | Target creature loses all abilities until end of turn."
  players:
    A: {hand: [Blank], battlefield: [Drill, {card: Big Ox, counters: {first strike: 2}}]}
  script:
    - expect: {Big Ox: {has: [first strike]}}
    - {by: A, activate: Drill, ability: 2, targets: [Big Ox]}
    - {by: A, cast: Blank, targets: [Big Ox]}
    - resolve_all
    - expect: {Big Ox: {lacks: [first strike], counters: {first strike: 1}}}
    - {by: A, activate: Drill, targets: [Big Ox]}
    - resolve
    - expect: {Big Ox: {has: [first strike]}}

- name: A counter changes power and toughness by any amount, and cancels no other kind (122.1a, 122.3)
  invented: {Big Ox: *ox, Swell: "{0} | Instant | Put a +10/+12 counter on target creature."}
  players:
    A: {hand: [Swell], battlefield: [{card: Big Ox, counters: {-1/-1: 1, -0/-1: 1}}]}
  script:
    - {by: A, cast: Swell, targets: [Big Ox]}
    - resolve
    - expect: {Big Ox: {power: 12, toughness: 13, counters: {-1/-1: 1}}}

- name: A stun counter is removed in place of any untapping (122.1d)
  invented: {Big Ox: *ox, Rouse: "{0} | Instant | Untap target creature."}
  players:
    A: {hand: [Rouse], battlefield: [{card: Big Ox, tapped: true, counters: {stun: 2}}]}
  script:
    - {by: A, cast: Rouse, targets: [Big Ox]}
    - resolve
    - {until: upkeep, active: A}
    - expect: {Big Ox: {tapped: true, counters: {}}}
