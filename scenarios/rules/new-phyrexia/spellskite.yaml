- name: Spellskite draws a spell and an ability to itself
  players:
    A: {hand: [Shock], battlefield: [Mountain, Vithian Stinger]}
    B: {battlefield: [Spellskite, Island, Llanowar Elves]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, activate: Spellskite, targets: [Shock]}
    - resolve_all
    - {by: A, activate: Vithian Stinger, targets: [Llanowar Elves]}
    - {by: B, activate: Spellskite, targets: [Vithian Stinger], life: 2}
    - resolve_all
    - expect: {B: {life: 18, graveyard: []}, Spellskite: {damage: 3}}

- name: Spellskite can aim at a Terror that cannot hit it, to no avail
  covers: [nph/spellskite/1]
  players:
    A: {hand: [Terror], battlefield: [2 Swamp]}
    B: {battlefield: [Spellskite, Grizzly Bears]}
  script:
    - {by: A, cast: Terror, targets: [Grizzly Bears]}
    - {by: B, activate: Spellskite, targets: [Terror], life: 2}
    - resolve_all
    - expect: {B: {life: 18, graveyard: [Grizzly Bears]}}

- name: Spellskite cannot take the half of Leeching Bite that would spoil the other half
  covers: [nph/spellskite/2]
  players:
    A: {hand: [Leeching Bite], battlefield: [2 Forest, Grizzly Bears]}
    B: {battlefield: [Spellskite, Island]}
  script:
    - {by: A, cast: Leeching Bite, targets: [Grizzly Bears, Spellskite]}
    - {by: B, activate: Spellskite, targets: [Leeching Bite]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 3}, Spellskite: {toughness: 3}}

- name: Spellskite picks one of Arc Trail's targets on resolution and cannot have the other too
  covers: [nph/spellskite/3, nph/spellskite/5]
  players:
    A: {hand: [Arc Trail], battlefield: [2 Mountain]}
    B: {battlefield: [Spellskite, 2 Island, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Arc Trail, targets: [Grizzly Bears, Llanowar Elves]}
    - {by: B, activate: Spellskite, targets: [Arc Trail], mana: [Island]}
    - resolve
    - {by: B, choose: Llanowar Elves}
    - {by: B, activate: Spellskite, targets: [Arc Trail], mana: [Island]}
    - resolve_all
    - expect: {B: {graveyard: [Grizzly Bears]}, Spellskite: {damage: 1}}

- name: Spellskite takes just one of Fulgent Distraction's two targets
  covers: [nph/spellskite/6]
  players:
    A: {hand: [Fulgent Distraction], battlefield: [3 Plains]}
    B: {battlefield: [Spellskite, 2 Island, Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Fulgent Distraction, targets: [Grizzly Bears, Wind Drake]}
    - {by: B, activate: Spellskite, targets: [Fulgent Distraction]}
    - resolve
    - {by: B, choose: Grizzly Bears}
    - {by: B, activate: Spellskite, targets: [Fulgent Distraction]}
    - resolve_all
    - expect:
        Spellskite: {tapped: true}
        Grizzly Bears: {tapped: false}
        Wind Drake: {tapped: true}

- name: Cauldron Haze has as many targets after Spellskite as before
  covers: [nph/spellskite/7]
  players:
    A: {hand: [2 Cauldron Haze], battlefield: [4 Plains, Grizzly Bears, Wind Drake]}
    B: {battlefield: [Spellskite, 2 Island]}
  script:
    - {by: A, cast: Cauldron Haze, targets: []}
    - {by: B, activate: Spellskite, targets: [Cauldron Haze]}
    - resolve_all
    - expect: {Spellskite: {lacks: [persist]}}
    - {by: A, cast: Cauldron Haze, targets: [Grizzly Bears, Wind Drake]}
    - {by: B, activate: Spellskite, targets: [Cauldron Haze]}
    - resolve
    - {by: B, choose: Wind Drake}
    - resolve
    - expect:
        Spellskite: {has: [persist]}
        Grizzly Bears: {has: [persist]}
        Wind Drake: {lacks: [persist]}

- name: A Spellskite that has blinked in response redirects nothing
  covers: [nph/spellskite/8]
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Cloudshift], battlefield: [Spellskite, Island, Plains]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, activate: Spellskite, targets: [Shock]}
    - {by: B, cast: Cloudshift, targets: [Spellskite]}
    - resolve_all
    - expect: {B: {life: 18}, Spellskite: {zone: battlefield, damage: 0}}
