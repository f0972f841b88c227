# Cards that share a wording with a built-in one, or that have counters with rules of their own.

- name: "Animate Artifact: the artifact stays a creature as big as its mana value"
  rules: ["613.6"]
  players:
    A: {hand: [Animate Artifact, Shock], battlefield: [4 Island, Mountain, Panharmonicon]}
  script:
    - {by: A, cast: Animate Artifact, targets: [Panharmonicon], mana: [4 Island]}
    - resolve
    - {by: A, cast: Shock, targets: [Panharmonicon]}
    - resolve
    - expect: {Panharmonicon: {types: [Artifact, Creature], power: 4, damage: 2}}

- name: "Esper Origins: cast with flashback, it enters transformed and is exiled in the end"
  players:
    A: {graveyard: [Esper Origins], hand: [Lightning Bolt, Shock], battlefield: [4 Forest, 2 Mountain]}
  script:
    - {by: A, cast: Esper Origins, mana: [4 Forest]}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - expect: {A: {life: 22}, Esper Origins: {power: 4, counters: {finality: 1, lore: 1}}}
    - {by: A, cast: Lightning Bolt, targets: [Esper Origins]}
    - {by: A, cast: Shock, targets: [Esper Origins]}
    - resolve_all
    - expect: {Esper Origins: {zone: exile}}

- name: "Arcane Signet: it makes the commander's colours, and no others"
  format: commander
  players:
    A: {command: ["Wort, the Raidmother"], hand: [Shock, Unsummon], battlefield: [Arcane Signet]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}, Arcane Signet: {tapped: true}}

- name: "The Book of Exalted Deeds: the Angel's controller cannot lose"
  players:
    A: {life: 2, battlefield: [The Book of Exalted Deeds, 3 Plains, Serra Angel]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: The Book of Exalted Deeds, targets: [Serra Angel]}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - expect: {A: {life: 0, lost: false}}

- name: "Wrath of the Skies: the energy that is paid sets the mana value"
  players:
    A: {hand: [Wrath of the Skies], battlefield: [5 Plains]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Wrath of the Skies, x: 3}
    - resolve
    - {by: A, choose: 2}
    - expect: {A: {counters: {energy: 1}}, Grizzly Bears: {zone: graveyard}, Wind Drake: {zone: battlefield}}

- name: "Benevolent Hydra: it adds to another creature's counters, and not to its own"
  players:
    A: {hand: [Benevolent Hydra, Protean Hydra], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Benevolent Hydra, x: 1}
    - resolve
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve
    - expect: {Benevolent Hydra: {counters: {+1/+1: 1}}, Protean Hydra: {counters: {+1/+1: 3}}}

- name: "Call In a Professional: the damage is dealt, and the shield counter goes"
  rules: ["615.12"]
  players:
    A: {hand: [Call In a Professional], battlefield: [3 Mountain]}
    B: {battlefield: [{card: Serra Angel, counters: {shield: 1}}]}
  script:
    - {by: A, cast: Call In a Professional, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {damage: 3, counters: {}}}

- name: "Ishgard, the Holy See: the land can be played from exile after its Adventure"
  rules: ["715.3d"]
  players:
    A: {hand: ["Ishgard, the Holy See"], battlefield: [5 Plains], graveyard: [Panharmonicon]}
  script:
    - {by: A, cast: Faith & Grief, targets: [Panharmonicon]}
    - resolve
    - {by: A, play: "Ishgard, the Holy See"}
    - expect: {"Ishgard, the Holy See": {zone: battlefield}}

- name: "Flash of Insight: it cannot be exiled for its own flashback cost"
  rules: ["601.2a"]
  players:
    A: {graveyard: [Flash of Insight], battlefield: [2 Island]}
  script:
    - illegal: {by: A, cast: Flash of Insight, x: 1}

- name: "Evermind: with no mana cost it cannot be cast"
  rules: ["118.6"]
  players:
    A: {hand: [Evermind], battlefield: [2 Island]}
  script:
    - illegal: {by: A, cast: Evermind}

- name: "Skeleton Crew: its trigger does not work as it leaves the graveyard itself"
  rules: ["113.6"]
  players:
    A: {graveyard: [Skeleton Crew], battlefield: [6 Swamp]}
  script:
    - {by: A, activate: Skeleton Crew}
    - resolve_all
    - expect: {A: {battlefield: [6 Swamp, Skeleton Crew]}}

- name: "Dryad Arbor: it is played as a land, and cannot tap for mana that turn"
  rules: ["302.6"]
  players:
    A: {hand: [Dryad Arbor, Llanowar Elves]}
  script:
    - {by: A, play: Dryad Arbor}
    - illegal: {by: A, cast: Llanowar Elves}
