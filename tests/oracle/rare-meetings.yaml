- name: a Siege can be defeated twice in a turn, and triggers once each time
  rules: ["310.11b"]
  players:
    A: {hand: [2 Shock, Rebuild], battlefield: [{card: Invasion of Belenon, counters: {defense: 2}}, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [Invasion of Belenon]}
    - resolve
    - expect: {stack: 1}
    - {by: A, cast: Rebuild, targets: [Invasion of Belenon]}
    - resolve
    - {by: A, cast: Shock, targets: [Invasion of Belenon]}
    - resolve
    - expect: {stack: 2}
- name: links outlast copy effects of which the first ends first
  rules: ["607.5"]
  players:
    A: {hand: [Brief Guise, Long Guise], battlefield: [Cold Storage, Synod Sanctum, Grizzly Bears, 3 Wastes]}
  script:
    - {by: A, activate: Cold Storage, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Brief Guise, targets: [Cold Storage, Synod Sanctum]}
    - resolve
    - {by: A, cast: Long Guise, targets: [Cold Storage, Synod Sanctum]}
    - resolve
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Cold Storage, ability: 2}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}}
- name: a spell causes a discard after it has cast another
  players:
    A: {hand: [Encore, Fog]}
    B: {hand: [Guerrilla Tactics]}
  script:
    - {by: A, cast: Encore, targets: [B]}
    - resolve
    - {by: A, choose: Fog}
    - {by: B, choose: A}
    - resolve_all
    - expect: {A: {life: 16}}
