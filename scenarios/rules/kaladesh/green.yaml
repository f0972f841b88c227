- name: Appetite for the Unnatural destroys an artifact and gains two life
  players:
    A: {hand: [Appetite for the Unnatural], battlefield: [3 Forest]}
    B: {battlefield: [Sky Skiff, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Appetite for the Unnatural, targets: [Grizzly Bears]}
    - {by: A, cast: Appetite for the Unnatural, targets: [Sky Skiff]}
    - resolve
    - expect: {Sky Skiff: {zone: graveyard}, A: {life: 22}}

- name: Arborback Stomper gains five life
  players:
    A: {hand: [Arborback Stomper], battlefield: [5 Forest]}
  script:
    - {by: A, cast: Arborback Stomper}
    - resolve_all
    - expect: {A: {life: 25}}

- name: Architect of the Untamed turns lands into energy, and energy into a Beast
  players:
    A: {counters: {energy: 7}, hand: [Forest], battlefield: [Architect of the Untamed]}
  script:
    - illegal: {by: A, activate: Architect of the Untamed}
    - {by: A, play: Forest}
    - resolve
    - {by: A, activate: Architect of the Untamed}
    - resolve
    - expect:
        Beast: {power: 6, toughness: 6, types: [Artifact, Creature], colors: []}
        A: {counters: {energy: 0}}

- name: Armorcraft Judge counts creatures with counters, on resolution
  covers: [kld/armorcraft-judge/1, kld/armorcraft-judge/2]
  players:
    A:
      hand: [Armorcraft Judge]
      battlefield:
        - {card: Grizzly Bears, counters: {+1/+1: 3}}
        - {card: Wind Drake, counters: {+1/+1: 1}}
        - Curio Vendor
        - 4 Forest
    B: {hand: [Lightning Bolt], battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}, Mountain]}
  script:
    - {by: A, cast: Armorcraft Judge}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Wind Drake]}
    - resolve_all
    - expect: {A: {hand_size: 1}}

- name: Blossoming Defense saves your creature from a spell
  players:
    A: {hand: [Blossoming Defense], battlefield: [Grizzly Bears, Forest]}
    B: {hand: [Doom Blade], battlefield: [Wind Drake, 2 Swamp]}
  script:
    - illegal: {by: A, cast: Blossoming Defense, targets: [Wind Drake]}
    - {by: B, cast: Doom Blade, targets: [Grizzly Bears]}
    - {by: A, cast: Blossoming Defense, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield, power: 4, toughness: 4, has: [hexproof]}}

- name: Creeping Mold destroys an artifact, an enchantment or a land
  players:
    A: {hand: [3 Creeping Mold], battlefield: [12 Forest]}
    B: {battlefield: [Grizzly Bears, Sky Skiff, Glorious Anthem, Island]}
  script:
    - illegal: {by: A, cast: Creeping Mold, targets: [Grizzly Bears]}
    - {by: A, cast: Creeping Mold, targets: [Sky Skiff]}
    - resolve
    - {by: A, cast: Creeping Mold, targets: [Glorious Anthem]}
    - resolve
    - {by: A, cast: Creeping Mold, targets: [Island]}
    - resolve
    - expect: {B: {battlefield: [Grizzly Bears]}}

- name: Cultivator of Blades shares the power that it has on resolution, if you then choose
  covers: [kld/cultivator-of-blades/1, kld/cultivator-of-blades/2]
  players:
    A:
      hand: [2 Giant Growth]
      battlefield: [Cultivator of Blades, Grizzly Bears, Wind Drake, 2 Forest]
  script:
    - {by: A, attack: [Cultivator of Blades, Grizzly Bears]}
    - {by: A, cast: Giant Growth, targets: [Cultivator of Blades]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: Giant Growth, targets: [Cultivator of Blades]}
    - resolve
    - expect:
        Grizzly Bears: {power: 6, toughness: 6}
        Cultivator of Blades: {power: 7}
        Wind Drake: {power: 2}

- name: Cultivator of Blades shares the power that it last had
  covers: [kld/cultivator-of-blades/1]
  players:
    A: {battlefield: [{card: Cultivator of Blades, counters: {+1/+1: 2}}, Grizzly Bears]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, attack: [Cultivator of Blades, Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Cultivator of Blades]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {power: 5}}

- name: Cultivator of Blades takes nothing away with negative power
  covers: [kld/cultivator-of-blades/3]
  rules: ["107.1b"]
  players:
    A: {battlefield: [Cultivator of Blades, Grizzly Bears]}
    B: {battlefield: [{card: Aether Meltdown, attached_to: Cultivator of Blades}]}
  script:
    - {by: A, attack: [Cultivator of Blades, Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - expect: {Cultivator of Blades: {power: -3}, Grizzly Bears: {power: 2, toughness: 2}}

- name: Durable Handicraft takes one payment on resolution, for one counter
  covers: [kld/durable-handicraft/1, kld/durable-handicraft/2]
  players:
    A: {hand: [Grizzly Bears], battlefield: [Durable Handicraft, 5 Forest]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {stack: 1, Grizzly Bears: {power: 2}}
    - resolve
    - {by: A, choose: true}
    - expect: {stack: 0, Grizzly Bears: {counters: {+1/+1: 1}}}

- name: Durable Handicraft is sacrificed for a counter on each of your creatures
  players:
    A: {battlefield: [Durable Handicraft, Grizzly Bears, Wind Drake, 6 Forest]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Durable Handicraft}
    - resolve
    - expect:
        Grizzly Bears: {power: 3}
        Wind Drake: {power: 3}
        Serra Angel: {power: 4}
        Durable Handicraft: {zone: graveyard}

- name: Elegant Edgecrafters needs a big blocker, and stays blocked if that shrinks
  covers: [kld/elegant-edgecrafters/1]
  players:
    A: {hand: [Aether Meltdown], battlefield: [Elegant Edgecrafters, 2 Island]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
  script:
    - {by: A, attack: [Elegant Edgecrafters]}
    - illegal: {by: B, block: {Grizzly Bears: Elegant Edgecrafters}}
    - {by: B, block: {Serra Angel: Elegant Edgecrafters}}
    - {by: A, cast: Aether Meltdown, targets: [Serra Angel]}
    - {until: main2}
    - expect: {B: {life: 20}, Serra Angel: {power: 0, damage: 3}}

- name: Ghirapur Guide keeps small blockers away, but a block outlasts the blocker's power
  covers: [kld/ghirapur-guide/1]
  players:
    A: {hand: [Aether Meltdown], battlefield: [Ghirapur Guide, 4 Forest, Island]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
  script:
    - {by: A, activate: Ghirapur Guide, targets: [Ghirapur Guide]}
    - resolve
    - {by: A, attack: [Ghirapur Guide]}
    - illegal: {by: B, block: {Grizzly Bears: Ghirapur Guide}}
    - {by: B, block: {Serra Angel: Ghirapur Guide}}
    - {by: A, cast: Aether Meltdown, targets: [Serra Angel]}
    - {until: main2}
    - expect: {B: {life: 20}, Serra Angel: {damage: 3}}

- name: Ghirapur Guide does not undo a block
  covers: [kld/ghirapur-guide/1]
  players:
    A: {battlefield: [Ghirapur Guide, 3 Forest]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Ghirapur Guide]}
    - {by: B, block: {Tasseled Dromedary: Ghirapur Guide}}
    - {by: A, activate: Ghirapur Guide, targets: [Ghirapur Guide]}
    - {until: main2}
    - expect: {B: {life: 20}, Tasseled Dromedary: {damage: 3}}

- name: Kujar Seedsculptor can give itself the counter
  covers: [kld/kujar-seedsculptor/1]
  players:
    A: {hand: [Kujar Seedsculptor], battlefield: [Grizzly Bears, 2 Forest]}
  script:
    - {by: A, cast: Kujar Seedsculptor}
    - resolve
    - {by: A, choose: [Kujar Seedsculptor]}
    - resolve
    - expect: {Kujar Seedsculptor: {power: 2, toughness: 3}}

- name: Larger Than Life gives size and trample
  players:
    A: {hand: [Larger Than Life], battlefield: [Grizzly Bears, 2 Forest]}
  script:
    - {by: A, cast: Larger Than Life, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 6, toughness: 6, has: [trample]}}

- name: Nature's Way needs both targets, and its damage does not trample
  covers: [kld/natures-way/1, kld/natures-way/4]
  players:
    A: {hand: [Nature's Way], battlefield: [Cowl Prowler, Wind Drake, 2 Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Nature's Way, targets: [Cowl Prowler]}
    - illegal: {by: A, cast: Nature's Way, targets: [Cowl Prowler, Wind Drake]}
    - {by: A, cast: Nature's Way, targets: [Cowl Prowler, Grizzly Bears]}
    - resolve
    - expect:
        Cowl Prowler: {damage: 0, has: [vigilance, trample]}
        B: {life: 20, graveyard: [Grizzly Bears]}

- name: Nature's Way deals no damage if your creature has gone
  covers: [kld/natures-way/2]
  players:
    A: {hand: [Nature's Way], battlefield: [Cowl Prowler, 2 Forest]}
    B: {hand: [Unsummon], battlefield: [Serra Angel, Island]}
  script:
    - {by: A, cast: Nature's Way, targets: [Cowl Prowler, Serra Angel]}
    - {by: B, cast: Unsummon, targets: [Cowl Prowler]}
    - resolve_all
    - expect: {Serra Angel: {zone: battlefield, damage: 0}}

- name: Nature's Way still gives its keywords if the other creature is an illegal target
  covers: [kld/natures-way/2, kld/natures-way/3]
  players:
    A: {hand: [Nature's Way], battlefield: [Cowl Prowler, 2 Forest]}
    B: {hand: [Blossoming Defense], battlefield: [Serra Angel, Forest]}
  script:
    - {by: A, cast: Nature's Way, targets: [Cowl Prowler, Serra Angel]}
    - {by: B, cast: Blossoming Defense, targets: [Serra Angel]}
    - resolve_all
    - expect:
        Cowl Prowler: {has: [vigilance, trample]}
        Serra Angel: {zone: battlefield, damage: 0}

- name: Nissa, Vital Force can animate an untapped land
  covers: [kld/nissa-vital-force/1]
  players:
    A: {battlefield: ["Nissa, Vital Force", Forest]}
  script:
    - {by: A, activate: "Nissa, Vital Force", targets: [Forest]}
    - resolve
    - expect: {Forest: {power: 5, toughness: 5, tapped: false}}

- name: Ornamental Courage untaps, and works on an untapped creature too
  covers: [kld/ornamental-courage/1]
  players:
    A:
      hand: [2 Ornamental Courage]
      battlefield: [Grizzly Bears, {card: Wind Drake, tapped: true}, 2 Forest]
  script:
    - {by: A, cast: Ornamental Courage, targets: [Grizzly Bears]}
    - {by: A, cast: Ornamental Courage, targets: [Wind Drake]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 3, toughness: 5}, Wind Drake: {power: 3, tapped: false}}

- name: Wild Wanderer fetches a tapped basic land
  players:
    A: {hand: [Wild Wanderer], battlefield: [4 Forest], library: [Aether Hub, Island]}
  script:
    - {by: A, cast: Wild Wanderer}
    - resolve_all
    - {by: A, choose: true}
    - illegal: {by: A, choose: Aether Hub}
    - {by: A, choose: Island}
    - expect: {Island: {zone: battlefield, tapped: true}}

- name: Wily Bandar can outlast a Shock
  players:
    A: {battlefield: [Wily Bandar, 3 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Wily Bandar]}
    - {by: A, activate: Wily Bandar}
    - resolve_all
    - expect: {Wily Bandar: {zone: battlefield, damage: 2}}
