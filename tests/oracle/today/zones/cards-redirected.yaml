- name: "Gravebane Zombie: put on top in place of exile, it was never exiled"
  rules: ["616.1"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Gravebane Zombie, Soulherder, Rest in Peace]}
  script:
    - {by: A, cast: Shock, targets: [Gravebane Zombie]}
    - resolve
    - {by: A, choose: Gravebane Zombie}
    - expect: {stack: 0, Gravebane Zombie: {zone: library}, Soulherder: {power: 1}}
- name: "Gravebane Zombie: exiled by choice, it triggers once"
  rules: ["616.1"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Gravebane Zombie, Soulherder, Rest in Peace]}
  script:
    - {by: A, cast: Shock, targets: [Gravebane Zombie]}
    - resolve
    - {by: A, choose: Rest in Peace}
    - resolve_all
    - expect: {Gravebane Zombie: {zone: exile}, Soulherder: {power: 2}}
- name: "Necromancer's Magemark: returned in place of exile, a creature triggers what watches hands"
  rules: ["616.1"]
  players:
    A:
      hand: [Lightning Bolt]
      battlefield:
        [Mountain, Grizzly Bears, {card: Necromancer's Magemark, attached_to: Grizzly Bears}, "Justice, Vance Astrovik", Soulherder, Rest in Peace]
  script:
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Necromancer's Magemark}
    - resolve_all
    - expect: {Grizzly Bears: {zone: hand}, "Justice, Vance Astrovik": {power: 3}, Soulherder: {power: 1}}
- name: "Necromancer's Magemark: exiled by choice, a creature was never returned"
  rules: ["616.1"]
  players:
    A:
      hand: [Lightning Bolt]
      battlefield:
        [Mountain, Grizzly Bears, {card: Necromancer's Magemark, attached_to: Grizzly Bears}, "Justice, Vance Astrovik", Soulherder, Rest in Peace]
  script:
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Rest in Peace}
    - resolve_all
    - expect: {Grizzly Bears: {zone: exile}, "Justice, Vance Astrovik": {power: 2}, Soulherder: {power: 2}}
- name: "Ketramose, the New Dawn: the rest of a batch is still exiled"
  rules: ["616.1", "603.2c"]
  players:
    A: {hand: [Pyroclasm], battlefield: [2 Mountain, Gravebane Zombie, Grizzly Bears, "Ketramose, the New Dawn", Rest in Peace]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve
    - {by: A, choose: Gravebane Zombie}
    - resolve_all
    - expect: {A: {life: 19, hand: [Gravebane Zombie]}}
- name: "Ketramose, the New Dawn: a card that goes to a library in place of exile draws nothing"
  rules: ["616.1"]
  players:
    A: {hand: [Pyroclasm], battlefield: [2 Mountain, Gravebane Zombie, "Ketramose, the New Dawn", Rest in Peace]}
  script:
    - {by: A, cast: Pyroclasm}
    - resolve
    - {by: A, choose: Gravebane Zombie}
    - resolve_all
    - expect: {A: {life: 20, hand: []}}
- name: "Laelia, the Blade Reforged: a milled card that is shuffled back was never exiled"
  rules: ["616.1"]
  players:
    A: {hand: [Thought Scour], library: [Progenitus, Progenitus], battlefield: [Island, "Laelia, the Blade Reforged", Rest in Peace]}
  script:
    - {by: A, cast: Thought Scour, targets: [A]}
    - resolve
    - {by: A, choose: Progenitus}
    - {by: A, choose: Progenitus}
    - resolve_all
    - expect: {"Laelia, the Blade Reforged": {power: 2}}
- name: "Mogg Infestation: a token that died counts, though it has ceased to exist"
  rules: ["111.7"]
  players:
    A: {hand: [Raise the Alarm, Mogg Infestation], battlefield: [2 Plains, 5 Mountain]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve
    - {by: A, cast: Mogg Infestation, targets: [A]}
    - resolve
    - expect: {A: {battlefield: [2 Plains, 5 Mountain, 4 Goblin]}}
- name: "Terastodon: a token that was put into a graveyard makes an Elephant"
  rules: ["111.7"]
  players:
    A: {hand: [Thraben Inspector, Terastodon], battlefield: [Plains, 8 Forest]}
  script:
    - {by: A, cast: Thraben Inspector}
    - resolve_all
    - {by: A, cast: Terastodon}
    - resolve
    - {by: A, choose: [Clue]}
    - resolve
    - {by: A, choose: true}
    - expect: {Elephant: {power: 3}}
- name: "Sunfall: tokens that were exiled count"
  rules: ["111.7"]
  players:
    A: {hand: [Raise the Alarm, Sunfall], battlefield: [7 Plains]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Sunfall}
    - resolve
    - expect: {Incubator: {counters: {+1/+1: 2}}}
