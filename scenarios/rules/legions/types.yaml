- name: A creature made a Sliver shares in the hive
  covers: [lgn/slivers/2]
  players:
    A: {battlefield: [Blade Sliver, Imagecrafter, Grizzly Bears]}
  script:
    - {by: A, activate: Imagecrafter, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Sliver}
    - expect: {Grizzly Bears: {power: 3, subtypes: [Sliver]}}

- name: Artificial Evolution points a Sliver at another tribe, itself included
  covers: [lgn/slivers/3]
  players:
    A:
      hand: [Artificial Evolution]
      battlefield: [Blade Sliver, Crypt Sliver, Llanowar Elves, Island]
  script:
    - {by: A, cast: Artificial Evolution, targets: [Blade Sliver]}
    - resolve
    - {by: A, choose: Sliver}
    - {by: A, choose: Elf}
    - expect:
        Blade Sliver: {power: 3, subtypes: [Elf]}
        Llanowar Elves: {power: 2}
        Crypt Sliver: {power: 1}

- name: Artificial Evolution on the stack changes what amplifies
  covers: [lgn/amplify/5]
  players:
    A:
      hand: [Glowering Rogon, Artificial Evolution, Hundroog, Llanowar Elves]
      battlefield: [6 Forest, Island]
  script:
    - {by: A, cast: Glowering Rogon}
    - {by: A, cast: Artificial Evolution, targets: [Glowering Rogon]}
    - resolve
    - {by: A, choose: Beast}
    - {by: A, choose: Elf}
    - resolve
    - illegal: {by: A, choose: [Hundroog]}
    - {by: A, choose: [Llanowar Elves]}
    - expect: {Glowering Rogon: {power: 5, subtypes: [Elf]}}

- name: Conspiracy lets any creature card amplify
  covers: [lgn/amplify/5]
  players:
    A: {hand: [Conspiracy, Glowering Rogon, Serra Angel, Shock], battlefield: [5 Swamp, 6 Forest]}
  script:
    - {by: A, cast: Conspiracy, mana: [5 Swamp]}
    - resolve
    - {by: A, choose: Goblin}
    - {by: A, cast: Glowering Rogon}
    - resolve
    - illegal: {by: A, choose: [Shock]}
    - {by: A, choose: [Serra Angel]}
    - expect: {Glowering Rogon: {power: 5}}

- name: Mistform Ultimus is a Sliver, an Elf and a Soldier
  covers: [lgn/slivers/4, lgn/mistform-ultimus/1]
  players:
    A:
      hand: [Gempalm Avenger]
      battlefield: [Mistform Ultimus, Blade Sliver, Timberwatch Elf, 3 Plains]
  script:
    - expect: {Mistform Ultimus: {power: 4}}
    - {by: A, activate: Gempalm Avenger, ability: cycling}
    - resolve_all
    - {by: A, activate: Timberwatch Elf, targets: [Timberwatch Elf]}
    - resolve
    - expect: {Mistform Ultimus: {power: 5}, Timberwatch Elf: {power: 3}}

- name: Mistform Ultimus is legendary, and being a Wall does not hold it back
  covers: [lgn/mistform-ultimus/2]
  rules: ["704.5j", "702.3b"]
  players:
    A:
      hand: [{card: Mistform Ultimus, as: new}]
      battlefield: [{card: Mistform Ultimus, as: old}, 4 Island]
    B: {battlefield: [{card: Mistform Ultimus, as: theirs}]}
  script:
    - {by: A, cast: new}
    - resolve
    - {by: A, choose: old}
    - {by: A, attack: [old]}
    - expect: {new: {zone: graveyard}, theirs: {zone: battlefield}}

- name: Artificial Evolution takes no type from Mistform Ultimus, nor its attack
  covers: [lgn/mistform-ultimus/3]
  rules: ["612.2"]
  players:
    A: {hand: [2 Artificial Evolution], battlefield: [Mistform Ultimus, Blade Sliver, 2 Island]}
  script:
    - {by: A, cast: Artificial Evolution, targets: [Mistform Ultimus]}
    - resolve
    - {by: A, choose: Sliver}
    - {by: A, choose: Elf}
    - {by: A, cast: Artificial Evolution, targets: [Mistform Ultimus]}
    - resolve
    - {by: A, choose: Wall}
    - {by: A, choose: Elf}
    - {by: A, attack: [Mistform Ultimus]}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: Imagecrafter leaves Mistform Ultimus one type for the turn
  covers: [lgn/mistform-ultimus/4]
  players:
    A: {battlefield: [Mistform Ultimus, Blade Sliver]}
    B: {battlefield: [Imagecrafter]}
  script:
    - {by: B, activate: Imagecrafter, targets: [Mistform Ultimus]}
    - resolve
    - {by: B, choose: Soldier}
    - expect: {Mistform Ultimus: {subtypes: [Soldier], power: 3}}
    - {until: upkeep, active: B}
    - expect: {Mistform Ultimus: {power: 4}}

- name: Mistform Ultimus keeps its types without its abilities
  rules: ["613.1"]
  players:
    A: {battlefield: [Mistform Ultimus, Humility]}
    B: {hand: [Gempalm Strider], battlefield: [4 Forest]}
  script:
    - {by: B, activate: Gempalm Strider, ability: cycling}
    - resolve_all
    - expect: {Mistform Ultimus: {power: 3}}

- name: Mistform Ultimus amplifies from the hand
  players:
    A: {hand: [Aven Warhawk, Mistform Ultimus], battlefield: [5 Plains]}
  script:
    - {by: A, cast: Aven Warhawk}
    - resolve
    - {by: A, choose: [Mistform Ultimus]}
    - expect: {Aven Warhawk: {power: 3}}

- name: Mistform Sliver lets an enemy Sliver add a type
  covers: [lgn/mistform-sliver/1, lgn/mistform-sliver/2]
  players:
    A: {battlefield: [Blade Sliver, Wastes]}
    B: {battlefield: [Mistform Sliver]}
  script:
    - {by: A, activate: Blade Sliver}
    - resolve
    - {by: A, choose: Elf}
    - expect: {Blade Sliver: {subtypes: [Sliver, Elf]}}
    - {until: upkeep, active: B}
    - expect: {Blade Sliver: {subtypes: [Sliver]}}

- name: Added types pile up until an effect sets the type
  covers: [lgn/mistform-sliver/3]
  players:
    A: {hand: [Artificial Evolution], battlefield: [Mistform Sliver, Imagecrafter, 3 Island]}
  script:
    - {by: A, activate: Mistform Sliver}
    - resolve
    - {by: A, choose: Elf}
    - {by: A, activate: Mistform Sliver}
    - resolve
    - {by: A, choose: Goblin}
    - expect: {Mistform Sliver: {subtypes: [Illusion, Sliver, Elf, Goblin]}}
    - {by: A, cast: Artificial Evolution, targets: [Mistform Sliver]}
    - resolve
    - {by: A, choose: Illusion}
    - {by: A, choose: Bird}
    - expect: {Mistform Sliver: {subtypes: [Bird, Sliver, Elf, Goblin]}}
    - {by: A, activate: Imagecrafter, targets: [Mistform Sliver]}
    - resolve
    - {by: A, choose: Beast}
    - expect: {Mistform Sliver: {subtypes: [Beast]}}

- name: Mistform Seaswift changes its type for the turn
  players:
    A: {battlefield: [Mistform Seaswift, Island]}
  script:
    - {by: A, activate: Mistform Seaswift}
    - resolve
    - {by: A, choose: Wall}
    - expect: {Mistform Seaswift: {subtypes: [Wall]}}
    - {until: upkeep, active: B}
    - expect: {Mistform Seaswift: {subtypes: [Illusion]}}

- name: Mistform Wakecaster changes your creatures, or just itself
  players:
    A: {battlefield: [Mistform Wakecaster, Grizzly Bears, 5 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Mistform Wakecaster, ability: 2}
    - resolve
    - {by: A, choose: Elf}
    - {by: A, activate: Mistform Wakecaster}
    - resolve
    - {by: A, choose: Bird}
    - expect:
        Mistform Wakecaster: {subtypes: [Bird]}
        Grizzly Bears: {subtypes: [Elf]}
        Serra Angel: {subtypes: [Angel]}

- name: Quick Sliver has flash, and from the battlefield lends it to every Sliver
  covers: [lgn/quick-sliver/1, lgn/quick-sliver/2]
  start: {step: upkeep}
  players:
    A: {hand: [Quick Sliver, Plated Sliver, Grizzly Bears], battlefield: [4 Forest, Plains]}
    B: {hand: [Crypt Sliver], battlefield: [2 Swamp]}
  script:
    - illegal: {by: A, cast: Plated Sliver}
    - {by: A, cast: Quick Sliver}
    - illegal: {by: B, cast: Crypt Sliver}
    - resolve
    - illegal: {by: A, cast: Grizzly Bears}
    - {by: A, cast: Plated Sliver}
    - {by: B, cast: Crypt Sliver}
    - resolve_all
    - expect: {step: upkeep, Plated Sliver: {zone: battlefield}, Crypt Sliver: {zone: battlefield}}

- name: Root Sliver resolves through a Counterspell
  covers: [lgn/root-sliver/1]
  players:
    A: {hand: [Root Sliver], battlefield: [4 Forest]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Root Sliver}
    - {by: B, cast: Counterspell, targets: [Root Sliver]}
    - resolve_all
    - expect: {Root Sliver: {zone: battlefield}}

- name: Root Sliver protects anyone's Sliver spells, and no others
  covers: [lgn/root-sliver/2]
  players:
    A: {hand: [Plated Sliver, Llanowar Elves], battlefield: [Plains, Forest]}
    B: {hand: [2 Counterspell], battlefield: [Root Sliver, 4 Island]}
  script:
    - {by: A, cast: Plated Sliver}
    - {by: B, cast: Counterspell, targets: [Plated Sliver]}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - {by: B, cast: Counterspell, targets: [Llanowar Elves]}
    - resolve_all
    - expect: {Plated Sliver: {zone: battlefield}, Llanowar Elves: {zone: graveyard}}

- name: Root Sliver protects no other spell from the stack
  covers: [lgn/root-sliver/2]
  players:
    A: {hand: [Root Sliver, Quick Sliver], battlefield: [6 Forest]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Root Sliver}
    - {by: A, cast: Quick Sliver}
    - {by: B, cast: Counterspell, targets: [Quick Sliver]}
    - resolve_all
    - expect: {Quick Sliver: {zone: graveyard}}

- name: Each Ward Sliver protects all Slivers from its own colour
  players:
    A: {hand: [2 Ward Sliver, Shock], battlefield: [10 Plains, Mountain]}
    B: {battlefield: [Crypt Sliver, Grizzly Bears]}
  script:
    - {by: A, cast: Ward Sliver}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Ward Sliver}
    - resolve
    - {by: A, choose: blue}
    - illegal: {by: A, cast: Shock, targets: [Crypt Sliver]}
    - expect:
        Crypt Sliver: {has: [protection from red, protection from blue], lacks: [protection from green]}
        Grizzly Bears: {lacks: [protection from red]}

- name: Elvish Soultiller shuffles one tribe back, itself included
  players:
    A:
      hand: [Doom Blade]
      battlefield: [Elvish Soultiller, 2 Swamp]
      graveyard: [Llanowar Elves, Grizzly Bears]
    B: {graveyard: [Defiant Elf]}
  script:
    - {by: A, cast: Doom Blade, targets: [Elvish Soultiller]}
    - resolve_all
    - {by: A, choose: Elf}
    - expect:
        A: {graveyard: [Grizzly Bears, Doom Blade], library_size: 22}
        B: {graveyard_size: 1}
