- name: Blooming Marsh is untapped as a third land
  covers: [kld/kaladesh-fast-lands/1]
  players:
    A: {hand: [Giant Growth, Blooming Marsh], battlefield: [2 Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: Blooming Marsh}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - expect: {stack: 1}

- name: Blooming Marsh is tapped as a fourth land
  covers: [kld/kaladesh-fast-lands/1]
  players:
    A: {hand: [Blooming Marsh], battlefield: [3 Wastes]}
  script:
    - {by: A, play: Blooming Marsh}
    - expect: {Blooming Marsh: {tapped: true}}

- name: Botanical Sanctum makes blue mana at once as a first land
  players:
    A: {hand: [Unsummon, Botanical Sanctum]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: Botanical Sanctum}
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: hand}}

- name: Botanical Sanctum does not count a land that enters with it
  covers: [kld/kaladesh-fast-lands/2]
  players:
    A: {battlefield: [2 Wastes, "Nissa, Nature's Artisan"], library: [Forest, Botanical Sanctum]}
  script:
    - {by: A, activate: "Nissa, Nature's Artisan", ability: 2}
    - resolve
    - expect: {Botanical Sanctum: {zone: battlefield, tapped: false}, Forest: {zone: battlefield}}

- name: Concealed Courtyard makes black mana early, and is tapped late
  players:
    A:
      hand: [Doom Blade, {card: Concealed Courtyard, as: late}]
      battlefield: [2 Wastes, Concealed Courtyard]
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, play: late}
    - {by: A, cast: Doom Blade, targets: [Grizzly Bears]}
    - resolve
    - expect: {late: {tapped: true}, Grizzly Bears: {zone: graveyard}}

- name: Inventors' Fair counts artifacts again on resolution
  covers: [kld/inventors-fair/2]
  start: {active: B, step: end}
  players:
    A: {battlefield: [Inventors' Fair, 3 Torch Gauntlet]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {until: upkeep}
    - expect: {stack: 1}
    - {by: B, cast: Disenchant, targets: [Torch Gauntlet]}
    - resolve_all
    - expect: {A: {life: 20}}

- name: Inventors' Fair accepts a different third artifact on resolution
  covers: [kld/inventors-fair/2]
  start: {active: B, step: end}
  players:
    A: {battlefield: [Inventors' Fair, 2 Torch Gauntlet, Whirlermaker, 4 Wastes]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {until: upkeep}
    - {by: B, cast: Disenchant, targets: [Torch Gauntlet]}
    - resolve
    - {by: A, activate: Whirlermaker}
    - resolve_all
    - expect: {A: {life: 21}}

- name: Sequestered Stash can put back an artifact that it has just milled
  covers: [kld/sequestered-stash/1]
  players:
    A:
      battlefield: [Sequestered Stash, 4 Wastes]
      graveyard: [Torch Gauntlet]
      library: [Fog, Sky Skiff]
  script:
    - {by: A, activate: Sequestered Stash}
    - resolve
    - illegal: {by: A, choose: Fog}
    - {by: A, choose: Sky Skiff}
    - expect: {A: {library_top: [Sky Skiff], graveyard_size: 6}}

- name: Spirebluff Canal does not count an opponent's lands
  players:
    A: {hand: [Shock, Spirebluff Canal]}
    B: {battlefield: [4 Forest]}
  script:
    - {by: A, play: Spirebluff Canal}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}}

- name: Botanical Sanctum and Spirebluff Canal enter tapped beside three lands
  players:
    A: {hand: [Botanical Sanctum], battlefield: [3 Wastes]}
    B: {hand: [Spirebluff Canal], battlefield: [3 Wastes]}
  script:
    - {by: A, play: Botanical Sanctum}
    - expect: {Botanical Sanctum: {tapped: true}}
    - {until: main1, active: B}
    - {by: B, play: Spirebluff Canal}
    - expect: {Spirebluff Canal: {tapped: true}}

- name: Inspiring Vantage, Inventors' Fair and Sequestered Stash tap for mana
  players:
    A:
      hand: [Shock, Sky Skiff]
      battlefield: [Inspiring Vantage, Inventors' Fair, Sequestered Stash]
  script:
    - {by: A, cast: Sky Skiff, mana: [Inventors' Fair, Sequestered Stash]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Sky Skiff: {zone: battlefield}, B: {life: 18}}
