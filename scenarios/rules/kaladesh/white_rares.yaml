- name: Captured by the Consulate holds an opponent's creature and draws only that opponent's spells
  covers: [kld/captured-by-the-consulate/1]
  players:
    A:
      hand: [Captured by the Consulate, Shock]
      battlefield: [Silvercoat Lion, 4 Plains, Mountain]
    B: {hand: [Lightning Bolt], battlefield: [Serra Angel, Mountain]}
  script:
    - illegal: {by: A, cast: Captured by the Consulate, targets: [Silvercoat Lion]}
    - {by: A, cast: Captured by the Consulate, targets: [Serra Angel]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - expect: {A: {life: 20}, B: {life: 18}, Serra Angel: {damage: 3}}
    - illegal: {by: B, attack: [Serra Angel]}

- name: Captured by the Consulate draws an Aura
  covers: [kld/captured-by-the-consulate/2]
  players:
    A: {hand: [Giant Spectacle], battlefield: [Grizzly Bears, Silvercoat Lion, 2 Mountain]}
    B: {battlefield: [{card: Captured by the Consulate, attached_to: Silvercoat Lion}]}
  script:
    - {by: A, cast: Giant Spectacle, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Giant Spectacle: {attached_to: Silvercoat Lion}}

- name: Captured by the Consulate ignores a spell that targets one creature twice
  covers: [kld/captured-by-the-consulate/3]
  players:
    A: {hand: [Subtle Strike], battlefield: [Grizzly Bears, Silvercoat Lion, 2 Swamp]}
    B: {battlefield: [{card: Captured by the Consulate, attached_to: Silvercoat Lion}]}
  script:
    - {by: A, cast: Subtle Strike, modes: [1, 2], targets: [Grizzly Bears, Grizzly Bears]}
    - expect: {stack: 1}
    - resolve_all
    - expect: {Grizzly Bears: {power: 2, toughness: 2, counters: {+1/+1: 1}}}

- name: Captured by the Consulate cannot draw a spell to an illegal target
  covers: [kld/captured-by-the-consulate/4]
  players:
    A: {hand: [Doom Blade], battlefield: [Dhund Operative, 2 Swamp]}
    B:
      battlefield: [Grizzly Bears, {card: Captured by the Consulate, attached_to: Dhund Operative}]
  script:
    - {by: A, cast: Doom Blade, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}, Dhund Operative: {zone: battlefield}}

- name: The last Captured by the Consulate to resolve has the spell
  covers: [kld/captured-by-the-consulate/5]
  players:
    A: {hand: [Shock], battlefield: [Grizzly Bears, Silvercoat Lion, Mountain]}
    B:
      battlefield:
        - {card: Captured by the Consulate, as: one, attached_to: Grizzly Bears}
        - {card: Captured by the Consulate, as: two, attached_to: Silvercoat Lion}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, order: [two, one]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}, Silvercoat Lion: {zone: battlefield}}

- name: Cataclysmic Gearhulk has players choose in turn, and sacrifices at once, itself included
  covers: [kld/cataclysmic-gearhulk/1, kld/cataclysmic-gearhulk/3, kld/cataclysmic-gearhulk/5]
  players:
    A: {hand: [Cataclysmic Gearhulk], battlefield: [Sky Skiff, Grizzly Bears, 5 Plains]}
    B: {battlefield: [Silvercoat Lion, Serra Angel, Glorious Anthem, Dovin Baan]}
  script:
    - {by: A, cast: Cataclysmic Gearhulk}
    - resolve_all
    - illegal: {by: B, choose: Serra Angel}
    - {by: A, choose: Sky Skiff}
    - {by: A, choose: Grizzly Bears}
    - illegal: {by: A, choose: Serra Angel}
    - expect: {Cataclysmic Gearhulk: {zone: battlefield}}
    - {by: B, choose: Serra Angel}
    - expect:
        A: {battlefield: [Sky Skiff, Grizzly Bears, 5 Plains]}
        B: {battlefield: [Serra Angel, Glorious Anthem, Dovin Baan]}

- name: Cataclysmic Gearhulk may be both the artifact and the creature
  covers: [kld/cataclysmic-gearhulk/2]
  players:
    A: {hand: [Cataclysmic Gearhulk], battlefield: [Sky Skiff, Grizzly Bears, 5 Plains]}
  script:
    - {by: A, cast: Cataclysmic Gearhulk}
    - resolve_all
    - {by: A, choose: Cataclysmic Gearhulk}
    - {by: A, choose: Cataclysmic Gearhulk}
    - expect: {A: {battlefield: [Cataclysmic Gearhulk, 5 Plains]}}

- name: Cataclysmic Gearhulk leaves artifact lands alone
  covers: [kld/cataclysmic-gearhulk/4]
  players:
    A: {hand: [Cataclysmic Gearhulk], battlefield: [Mycosynth Lattice, 5 Plains]}
  script:
    - {by: A, cast: Cataclysmic Gearhulk}
    - resolve_all
    - illegal: {by: A, choose: Plains}
    - {by: A, choose: Mycosynth Lattice}
    - expect: {A: {battlefield: [Cataclysmic Gearhulk, Mycosynth Lattice, 5 Plains]}}

- name: Consulate Surveillance picks a source on resolution, even one with hexproof
  covers: [kld/consulate-surveillance/1]
  players:
    A: {hand: [Consulate Surveillance], battlefield: [4 Plains]}
    B: {hand: [Blossoming Defense], battlefield: [Grizzly Bears, Silvercoat Lion, Forest]}
  script:
    - {by: A, cast: Consulate Surveillance}
    - resolve_all
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - {by: B, cast: Blossoming Defense, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Consulate Surveillance}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {until: main2}
    - expect: {A: {life: 18, counters: {energy: 2}}}

- name: Consulate Surveillance shields only its controller
  covers: [kld/consulate-surveillance/2]
  players:
    A: {counters: {energy: 2}, battlefield: [Consulate Surveillance, Llanowar Elves]}
    B: {hand: [Chandra's Pyrohelix], battlefield: [2 Mountain]}
  script:
    - {by: B, cast: Chandra's Pyrohelix, targets: [A, Llanowar Elves], divide: [1, 1]}
    - {by: A, activate: Consulate Surveillance}
    - resolve
    - {by: A, choose: Chandra's Pyrohelix}
    - resolve
    - expect: {A: {life: 20, graveyard: [Llanowar Elves]}}

- name: Consulate Surveillance can be applied before a redirection
  covers: [kld/consulate-surveillance/3]
  players:
    A: {counters: {energy: 2}, battlefield: [Consulate Surveillance, Beacon of Destiny]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, activate: Beacon of Destiny}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, activate: Consulate Surveillance}
    - resolve
    - {by: A, choose: Shock}
    - resolve
    - {by: A, order: [Consulate Surveillance, Beacon of Destiny]}
    - expect: {A: {life: 20}, Beacon of Destiny: {damage: 0}}

- name: Consulate Surveillance can be applied after a redirection, too late
  covers: [kld/consulate-surveillance/3]
  players:
    A: {counters: {energy: 2}, battlefield: [Consulate Surveillance, Beacon of Destiny]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, activate: Beacon of Destiny}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, activate: Consulate Surveillance}
    - resolve
    - {by: A, choose: Shock}
    - resolve
    - {by: A, order: [Beacon of Destiny, Consulate Surveillance]}
    - expect: {A: {life: 20}, Beacon of Destiny: {damage: 2}}

- name: Fairgrounds Warden exiles nothing if it has already left
  covers: [kld/fairgrounds-warden/1]
  players:
    A: {hand: [Fairgrounds Warden], battlefield: [3 Plains]}
    B:
      hand: [Lightning Bolt]
      battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Mountain]
  script:
    - {by: A, cast: Fairgrounds Warden}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Fairgrounds Warden]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield, counters: {+1/+1: 1}}}

- name: Fairgrounds Warden's prisoner comes back with nothing on it
  covers: [kld/fairgrounds-warden/2]
  players:
    A: {hand: [Fairgrounds Warden], battlefield: [3 Plains]}
    B:
      hand: [Lightning Bolt]
      battlefield:
        - {card: Grizzly Bears, counters: {+1/+1: 1}}
        - {card: Torch Gauntlet, attached_to: Grizzly Bears}
        - {card: Giant Spectacle, attached_to: Grizzly Bears}
        - Mountain
  script:
    - {by: A, cast: Fairgrounds Warden}
    - resolve_all
    - expect: {Grizzly Bears: {zone: exile}}
    - {by: B, cast: Lightning Bolt, targets: [Fairgrounds Warden]}
    - resolve
    - expect:
        Grizzly Bears: {zone: battlefield, controller: B, power: 2, toughness: 2}
        Giant Spectacle: {zone: graveyard}
        Torch Gauntlet: {zone: battlefield, attached_to: null}

- name: Fairgrounds Warden does not give a token back
  covers: [kld/fairgrounds-warden/3]
  start: {active: B}
  players:
    A: {hand: [Fairgrounds Warden], battlefield: [3 Plains]}
    B: {hand: [Servo Exhibition, Lightning Bolt], battlefield: [2 Plains, Mountain]}
  script:
    - {by: B, cast: Servo Exhibition}
    - {until: main1, active: A}
    - {by: A, cast: Fairgrounds Warden}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [Fairgrounds Warden]}
    - resolve
    - expect: {B: {count: {Servo: 1}}}

- name: Fairgrounds Warden's prisoner is back before the spell that freed it finishes
  covers: [kld/fairgrounds-warden/4]
  players:
    A: {hand: [Fairgrounds Warden], battlefield: [3 Plains]}
    B: {hand: [Unlicensed Disintegration], battlefield: [Bastion Mastodon, 2 Swamp, Mountain]}
  script:
    - {by: A, cast: Fairgrounds Warden}
    - resolve_all
    - {by: B, cast: Unlicensed Disintegration, targets: [Fairgrounds Warden]}
    - resolve
    - expect: {stack: 0, Bastion Mastodon: {zone: battlefield}, A: {life: 17}}

- name: Fragmentize counts X as 0
  covers: [kld/fragmentize/1]
  players:
    A: {hand: [Protean Hydra, Fragmentize], battlefield: [Mycosynth Lattice, 7 Forest]}
  script:
    - {by: A, cast: Protean Hydra, x: 5}
    - resolve
    - {by: A, cast: Fragmentize, targets: [Protean Hydra]}
    - resolve
    - expect: {Protean Hydra: {zone: graveyard}}

- name: Fragmentize can destroy a large token, but not a copy of a costly card
  covers: [kld/fragmentize/2]
  players:
    A:
      hand: [Saheeli's Artistry, Fragmentize]
      battlefield: [Metallurgic Summonings, Bastion Mastodon, 6 Island, Plains]
  script:
    - {by: A, cast: Saheeli's Artistry, modes: [1], targets: [Bastion Mastodon]}
    - resolve_all
    - illegal: {by: A, cast: Fragmentize, targets: [copy of Bastion Mastodon]}
    - {by: A, cast: Fragmentize, targets: [Construct]}
    - resolve_all
    - expect: {Construct: {power: 1, toughness: 1}, A: {count: {Construct: 1}}}

- name: Master Trinketeer helps a Servo Thopter once
  covers: [kld/master-trinketeer/1]
  players:
    A: {hand: [Xenograft, Servo Exhibition], battlefield: [Master Trinketeer, 5 Island, 2 Plains]}
  script:
    - {by: A, cast: Xenograft}
    - resolve
    - {by: A, choose: Thopter}
    - {by: A, cast: Servo Exhibition}
    - resolve
    - expect: {Servo: {power: 2, toughness: 2, subtypes: [Servo, Thopter]}}
