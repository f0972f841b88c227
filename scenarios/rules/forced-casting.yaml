- name: Omen Machine makes nobody tap a land for Glowrider's tax
  rules: ["118.3c"]
  start: {step: end}
  players:
    A: {battlefield: [Omen Machine, Glowrider]}
    B: {library: [Wrath of God], battlefield: [Plains]}
  script:
    - {until: main1, active: B}
    - {by: B, choose: false}
    - expect: {B: {exile: [Wrath of God]}, Plains: {tapped: false}}

- name: A player may pay Glowrider's tax for Omen Machine's spell
  rules: ["118.3c"]
  start: {step: end}
  players:
    A: {battlefield: [Omen Machine, Glowrider]}
    B: {library: [Wrath of God], battlefield: [Plains]}
  script:
    - {until: main1, active: B}
    - {by: B, choose: Wrath of God}
    - resolve
    - expect: {A: {graveyard: [Glowrider]}, Plains: {tapped: true}}

- name: Mana in the pool must pay Glowrider's tax for Omen Machine's spell
  rules: ["118.3c"]
  start: {step: end}
  players:
    A: {battlefield: [Omen Machine, Glowrider]}
    B: {library: [Wrath of God], battlefield: [Pristine Talisman]}
  script:
    - {until: draw, active: B}
    - {by: B, activate: Pristine Talisman, ability: mana}
    - resolve
    - expect: {Wrath of God: {zone: stack}}
