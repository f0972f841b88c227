- name: Scry puts any of the cards on the bottom
  rules: ["701.22a"]
  players:
    A: &motorist {hand: [Veteran Motorist], battlefield: [Mountain, Plains], library: [Fog, Shock, Forest]}
  script:
    - {by: A, cast: Veteran Motorist}
    - resolve_all
    - illegal: {by: A, choose: [Forest]}
    - {by: A, choose: [Fog]}
    - expect: {A: {library_top: [Shock, Forest], library_bottom: [Fog]}}

- name: Scry can change the order on top
  rules: ["701.22a"]
  players: {A: *motorist}
  script:
    - {by: A, cast: Veteran Motorist}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, order: [Shock, Fog]}
    - expect: {A: {library_top: [Shock, Fog, Forest]}}

- name: Glint-Nest Crane takes an artifact from the top four, and orders the rest below
  players:
    A: &crane
      hand: [Glint-Nest Crane]
      battlefield: [2 Island]
      library: [Fog, Sol Ring, Shock, Forest, Sky Skiff]
  script:
    - {by: A, cast: Glint-Nest Crane}
    - resolve_all
    - illegal: {by: A, choose: Sky Skiff}
    - illegal: {by: A, choose: Fog}
    - {by: A, choose: Sol Ring}
    - {by: A, order: [Forest, Fog, Shock]}
    - expect: {A: {hand: [Sol Ring], library_top: [Sky Skiff], library_bottom: [Forest, Fog, Shock]}}

- name: Glint-Nest Crane may take nothing
  players: {A: *crane}
  script:
    - {by: A, cast: Glint-Nest Crane}
    - resolve_all
    - {by: A, choose: false}
    - expect: {A: {hand: [], library_top: [Sky Skiff], library_size: 25}}

- name: Fateful Showdown counts the hand without itself, and replaces it
  covers: [kld/fateful-showdown/1]
  players:
    A: {hand: [Fateful Showdown, Fog, 2 Island], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Fateful Showdown, targets: [B]}
    - resolve
    - expect: {B: {life: 17}, A: {hand: [3 Wastes], graveyard: [Fog, 2 Island, Fateful Showdown]}}

- name: Combustible Gearhulk's opponent may refuse the cards and take the damage
  covers: [kld/combustible-gearhulk/1]
  players:
    A: {hand: [Combustible Gearhulk], battlefield: [6 Mountain], library: [Serra Angel, Corrosive Gale, Dismember]}
  script:
    - {by: A, cast: Combustible Gearhulk}
    - resolve_all
    - {by: B, choose: false}
    - expect: {B: {life: 11}, A: {graveyard_size: 3, hand: []}}

- name: Combustible Gearhulk's opponent may have you draw from too small a library
  covers: [kld/combustible-gearhulk/2]
  players:
    A: {hand: [Combustible Gearhulk], battlefield: [6 Mountain], library_filler: 2}
  script:
    - {by: A, cast: Combustible Gearhulk}
    - resolve_all
    - {by: B, choose: true}
    - expect: {A: {lost: true}}

- name: Noxious Gearhulk gains the toughness that its victim last had
  covers: [kld/noxious-gearhulk/1]
  players:
    A: {hand: [Noxious Gearhulk], battlefield: [6 Swamp]}
    B: {battlefield: [Glorious Anthem, Serra Angel]}
  script:
    - {by: A, cast: Noxious Gearhulk}
    - resolve
    - {by: A, choose: [Serra Angel]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {life: 25}, Serra Angel: {zone: graveyard}}

- name: Noxious Gearhulk gains nothing from a creature that survives
  covers: [kld/noxious-gearhulk/2]
  players:
    A: {hand: [Noxious Gearhulk], battlefield: [6 Swamp]}
    B: {hand: [Built to Last], battlefield: [Plains, Snare Thopter]}
  script:
    - {by: A, cast: Noxious Gearhulk}
    - resolve
    - {by: B, cast: Built to Last, targets: [Snare Thopter]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {life: 20}, Snare Thopter: {zone: battlefield}}

- name: Hunt the Weak still gives its counter if the other creature has gone
  covers: [kld/hunt-the-weak/1, kld/hunt-the-weak/2, kld/hunt-the-weak/3]
  rules: ["701.14b"]
  players:
    A: {hand: [Hunt the Weak], battlefield: [4 Forest, Grizzly Bears]}
    B: {hand: [Cloudshift], battlefield: [Plains, Serra Angel]}
  script:
    - illegal: {by: A, cast: Hunt the Weak, targets: [Serra Angel, Grizzly Bears]}
    - {by: A, cast: Hunt the Weak, targets: [Grizzly Bears, Serra Angel]}
    - {by: B, cast: Cloudshift}
    - resolve_all
    - expect: {Grizzly Bears: {power: 3, damage: 0}, Serra Angel: {damage: 0}}

- name: Beast Within gives a Beast even if the permanent survives
  covers: [nph/beast-within/2]
  players:
    A: {hand: [Beast Within], battlefield: [3 Forest]}
    B: {battlefield: [Darksteel Relic]}
  script:
    - {by: A, cast: Beast Within, targets: [Darksteel Relic]}
    - resolve
    - expect: {B: {battlefield: [Darksteel Relic, Beast]}, Beast: {power: 3, colors: [G], owner: B}}

- name: Geth's Verdict gets past protection, and costs life with no creature
  covers: [nph/geths-verdict/1]
  players:
    A: {hand: [2 Geth's Verdict], battlefield: [4 Swamp]}
    B: {battlefield: [White Knight]}
  script:
    - {by: A, cast: Geth's Verdict, targets: [B]}
    - {by: A, cast: Geth's Verdict, targets: [B]}
    - resolve_all
    - expect: {B: {life: 18, graveyard: [White Knight]}}

- name: Gitaxian Probe draws even if there is no hand to see
  covers: [nph/gitaxian-probe/1]
  players:
    A: {hand: [Gitaxian Probe], battlefield: [Island]}
  script:
    - {by: A, cast: Gitaxian Probe, targets: [B]}
    - resolve
    - expect: {A: {life: 20, hand: [Wastes]}}

- name: Welding Sparks counts artifacts on resolution
  covers: [kld/welding-sparks/2]
  players:
    A: {hand: [Welding Sparks], battlefield: [3 Mountain, Darksteel Relic, Sky Skiff]}
    B: {hand: [Disenchant], battlefield: [2 Plains, Aethersquall Ancient, Darksteel Relic]}
  script:
    - {by: A, cast: Welding Sparks}
    - {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - expect: {Aethersquall Ancient: {damage: 4}}

- name: Tezzeret's Ambition makes you discard only without an artifact
  players:
    A: {hand: [Tezzeret's Ambition], battlefield: [5 Island], library: [Fog, Sol Ring]}
    B: {hand: [Tezzeret's Ambition], battlefield: [5 Island, Darksteel Relic]}
  script:
    - {by: A, cast: Tezzeret's Ambition}
    - resolve
    - {by: A, choose: Fog}
    - {until: main1}
    - {by: B, cast: Tezzeret's Ambition}
    - resolve
    - expect: {A: {hand: [Sol Ring, Wastes]}, B: {hand_size: 4}}

- name: Quicksmith Genius draws only after discarding
  rules: ["608.2d"]
  players:
    A: {hand: [Darksteel Relic, Fog], battlefield: [Quicksmith Genius], library: [{card: Darksteel Relic, as: next}]}
  script:
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: next}
    - resolve_all
    - illegal: {by: A, choose: true}
    - expect: {A: {hand: [], graveyard: [Fog]}}

- name: Aviary Mechanic may return another permanent, without targeting
  players:
    A: {hand: [Aviary Mechanic], battlefield: [2 Plains, {card: Wind Drake, owner: B}]}
  script:
    - {by: A, cast: Aviary Mechanic}
    - resolve_all
    - illegal: {by: A, choose: Aviary Mechanic}
    - {by: A, choose: Wind Drake}
    - expect: {B: {hand: [Wind Drake]}}

- name: A search for any card must find one
  rules: ["701.23d"]
  players:
    A: {hand: [Diabolic Tutor], battlefield: [4 Swamp], library: [Fog, Shock]}
  script:
    - {by: A, cast: Diabolic Tutor}
    - resolve
    - illegal: {by: A, choose: []}
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Shock]}}

- name: Evolving Wilds does not use up the land drop
  rules: ["305.4"]
  players:
    A: {hand: [Forest], battlefield: [Evolving Wilds], library: [Island]}
  script:
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {by: A, choose: Island}
    - {by: A, play: Forest}
    - expect: {Island: {zone: battlefield, tapped: true}, Forest: {zone: battlefield}}
