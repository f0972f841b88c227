- name: An Aura that Bludgeon Brawl makes an Equipment cannot stay on a land
  rules: ["301.5", "704.5m", "704.5n"]
  players:
    A:
      hand: [Argent Mutation]
      battlefield: [Bludgeon Brawl, 3 Island, {card: Evil Presence, attached_to: Forest}]
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Argent Mutation, targets: [Evil Presence]}
    - resolve
    - expect: {Evil Presence: {zone: graveyard}, Forest: {subtypes: [Forest]}}

- name: Nothing is blocking a Beast that has been taken out of combat
  rules: ["506.4"]
  players:
    A: {battlefield: [Berserk Murlodont]}
    B: {hand: [Act of Aggression], battlefield: [Grizzly Bears, 5 Mountain]}
  script:
    - {by: A, attack: [Berserk Murlodont]}
    - {by: B, block: {Grizzly Bears: Berserk Murlodont}}
    - {by: B, cast: Act of Aggression, targets: [Berserk Murlodont]}
    - resolve_all
    - expect: {Berserk Murlodont: {controller: B, power: 3}}
