- name: "Stubborn Denial: a big creature takes away the chance to pay"
  players:
    A: {hand: [Shock], battlefield: [2 Mountain]}
    B: {hand: [Stubborn Denial], battlefield: [Island, Serra Angel]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Stubborn Denial, targets: [Shock]}
    - resolve_all
    - {expect: {B: {life: 20}, A: {graveyard: [Shock]}}}

- name: "Stubborn Denial: without one, paying saves the spell and declining loses it"
  players:
    A: {hand: [2 Shock], battlefield: [4 Mountain]}
    B: {hand: [2 Stubborn Denial], battlefield: [2 Island, Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Stubborn Denial, targets: [Shock]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {life: 18}}}
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Stubborn Denial, targets: [Shock]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 18}, stack: 0}}
