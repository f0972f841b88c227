# Auras, Equipment and Fortifications each follow their own rules. Expected values are from the rules.

- name: With nothing to be attached to, an Aura stays where it is and the others enter (301.5e, 303.4i)
  invented: &cards
    Stick: "{0} | Artifact — Equipment | Equipped creature gets +1/+0.\nEquip {0}"
    Charm: "{0} | Enchantment — Aura | Enchant creature\nEnchanted creature gets +0/+1."
    Moss: "{0} | Enchantment — Aura | Enchant land"
    Fort: "{0} | Artifact — Fortification | Fortified land has indestructible.\nFortify {0}"
    Nymph: "{0} | Enchantment Creature — Nymph | Bestow {0}\nEnchanted creature gets +2/+2. | 2/2"
    Finder: "{0} | Creature — Ox | {0}: Return target permanent card from your graveyard to the battlefield attached to this creature. | 2/2"
    Raise: "{0} | Sorcery | Return all artifact and enchantment cards from your graveyard to the battlefield."
    Tie: "{0} | Instant | Attach target permanent to another target permanent."
    Loose: "{0} | Instant | Unattach target permanent."
    Ruin: "{0} | Instant | Destroy target permanent."
    Proof: "{0} | Instant | Target permanent gains protection from artifacts until end of turn.\nIt gains protection from enchantments until end of turn."
    Wake: "{0} | Instant | Target permanent becomes a 3/3 creature in addition to its other types until end of turn."
    Twin: "{0} | Instant | Create a token that's a copy of target permanent."
    Away: "{0} | Instant | Exile target permanent, then return that card to the battlefield under its owner's control."
  players:
    A: {hand: [Ruin], battlefield: [Finder, Grizzly Bears, Forest], graveyard: [Stick, Charm, Fort]}
  script:
    - {by: A, activate: Finder, targets: [Stick]}
    - {by: A, activate: Finder, targets: [Charm]}
    - {by: A, activate: Finder, targets: [Fort]}
    - {by: A, cast: Ruin, targets: [Finder]}
    - resolve_all
    - expect: {Stick: {attached_to: null}, Fort: {attached_to: null}, Charm: {zone: graveyard}}

- name: Put onto what they cannot be on, an Aura stays and any other permanent enters unattached (301.6, 303.4h-i)
  invented: *cards
  players:
    A: {battlefield: [Finder, Forest], graveyard: [Stick, Moss, Fort, Nymph]}
  script:
    - {by: A, activate: Finder, targets: [Stick]}
    - {by: A, activate: Finder, targets: [Moss]}
    - {by: A, activate: Finder, targets: [Fort]}
    - {by: A, activate: Finder, targets: [Nymph]}
    - resolve_all
    - expect:
        Stick: {attached_to: Finder}
        Moss: {zone: graveyard}
        Fort: {attached_to: null}
        Nymph: {attached_to: null}
        Finder: {power: 3}

- name: Protection keeps an Aura in the graveyard, and lets Equipment enter unattached (702.16c-d)
  invented: *cards
  players:
    A: {hand: [Proof], battlefield: [Finder], graveyard: [Stick, Charm]}
  script:
    - {by: A, activate: Finder, targets: [Stick]}
    - {by: A, activate: Finder, targets: [Charm]}
    - {by: A, cast: Proof, targets: [Finder]}
    - resolve_all
    - expect: {Stick: {attached_to: null}, Charm: {zone: graveyard}}

- name: Only an Aura is given a host as it enters, and with none it does not enter (301.5b, 303.4f-g)
  invented: *cards
  players:
    A: {hand: [Raise], graveyard: [Stick, Charm, Moss, Fort]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Raise}
    - resolve
    - expect:
        Stick: {attached_to: null}
        Fort: {attached_to: null}
        Charm: {attached_to: Grizzly Bears}
        Moss: {zone: graveyard}

- name: A copy of Equipment, or Equipment that leaves and returns, is unattached, and an Aura is not (303.4f)
  invented: *cards
  players:
    A:
      hand: [Twin, 2 Away]
      battlefield: [Finder, {card: Stick, attached_to: Finder}, {card: Charm, attached_to: Finder}]
  script:
    - {by: A, cast: Away, targets: [Stick]}
    - {by: A, cast: Away, targets: [Charm]}
    - {by: A, cast: Twin, targets: [Stick]}
    - resolve_all
    - expect: {Finder: {power: 2, toughness: 3}, A: {count: {Stick: 2}}}

- name: What cannot be attached there does not move (301.5b, 303.4j, 701.3b)
  invented: *cards
  players:
    A:
      hand: [4 Tie]
      battlefield:
        - Finder
        - Forest
        - Grizzly Bears
        - {card: Stick, attached_to: Finder}
        - {card: Charm, attached_to: Finder}
        - {card: Fort, attached_to: Forest}
  script:
    - {by: A, cast: Tie, targets: [Stick, Forest]}
    - {by: A, cast: Tie, targets: [Charm, Forest]}
    - {by: A, cast: Tie, targets: [Fort, Finder]}
    - {by: A, cast: Tie, targets: [Grizzly Bears, Finder]}
    - resolve_all
    - expect:
        Stick: {attached_to: Finder}
        Charm: {attached_to: Finder}
        Fort: {attached_to: Forest}
        Grizzly Bears: {attached_to: null}

- name: As their host gains protection, an Aura goes, and Equipment and a bestowed Aura stay (704.5m-n, 702.103f)
  invented: *cards
  players:
    A:
      hand: [Nymph, Proof]
      battlefield: [Finder, {card: Stick, attached_to: Finder}, {card: Charm, attached_to: Finder}]
  script:
    - {by: A, cast: Nymph, with: [bestow], targets: [Finder]}
    - resolve
    - {by: A, cast: Proof, targets: [Finder]}
    - resolve
    - expect:
        Stick: {attached_to: null}
        Charm: {zone: graveyard}
        Nymph: {attached_to: null, types: [Enchantment, Creature]}

- name: An unattached Aura goes to the graveyard, and unattached Equipment stays (701.3d, 704.5m)
  invented: *cards
  players:
    A:
      hand: [2 Loose]
      battlefield: [Finder, {card: Stick, attached_to: Finder}, {card: Charm, attached_to: Finder}]
  script:
    - {by: A, cast: Loose, targets: [Stick]}
    - {by: A, cast: Loose, targets: [Charm]}
    - resolve_all
    - expect: {Stick: {attached_to: null}, Charm: {zone: graveyard}}

- name: As a creature each comes off, and only the Aura then goes to the graveyard (301.5c, 303.4d, 704.5p)
  invented: *cards
  players:
    A:
      hand: [3 Wake]
      battlefield:
        - Finder
        - Forest
        - {card: Stick, attached_to: Finder}
        - {card: Charm, attached_to: Finder}
        - {card: Fort, attached_to: Forest}
  script:
    - {by: A, cast: Wake, targets: [Stick]}
    - {by: A, cast: Wake, targets: [Charm]}
    - {by: A, cast: Wake, targets: [Fort]}
    - resolve_all
    - {by: A, activate: Stick, targets: [Finder]}
    - resolve
    - expect: {Stick: {attached_to: null}, Fort: {attached_to: null}, Charm: {zone: graveyard}}

- name: A Fortification is attached to a land as a sorcery, and outlasts it (301.6, 702.67a, 704.5n)
  invented: *cards
  players:
    A: {hand: [Ruin, Away], battlefield: [Fort, Forest, Finder]}
    B: {battlefield: [Island]}
  script:
    - illegal: {by: A, activate: Fort, targets: [Finder]}
    - illegal: {by: A, activate: Fort, targets: [Island]}
    - {by: A, activate: Fort, targets: [Forest]}
    - illegal: {by: A, activate: Fort, targets: [Forest]}
    - resolve
    - {by: A, cast: Ruin, targets: [Forest]}
    - resolve
    - expect: {Forest: {zone: battlefield}, Fort: {attached_to: Forest}}
    - {by: A, cast: Away, targets: [Forest]}
    - resolve
    - expect: {Fort: {attached_to: null}}

- name: Equipment and an Aura phase out and in with their creature, which is tapped only then (702.26g, 603.2e)
  invented:
    <<: *cards
    Cell: "{0} | Enchantment | When this enchantment enters, target creature phases out until this enchantment leaves the battlefield. Tap that creature as it phases in this way."
    Monk: "{0} | Creature — Monk | Whenever this creature becomes tapped, you gain 1 life. | 1/1"
  players:
    A:
      hand: [Cell, Ruin]
      battlefield: [Monk, {card: Stick, attached_to: Monk}, {card: Charm, attached_to: Monk}]
  script:
    - {by: A, cast: Cell}
    - resolve_all
    - expect: {Monk: {phased_out: true, tapped: false}, Charm: {phased_out: true}, A: {life: 20}}
    - {by: A, cast: Ruin, targets: [Cell]}
    - resolve_all
    - expect: {Monk: {tapped: true, power: 2, toughness: 2}, Stick: {tapped: false}, A: {life: 21}}
