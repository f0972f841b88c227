- name: A card that pays for an attack is still in hand as Ensnaring Bridge counts it
  rules: ["508.1c", "508.1i"]
  players:
    A: {hand: [Simian Spirit Guide, Shock], battlefield: [Grizzly Bears, Forest, Ensnaring Bridge]}
    B: {battlefield: [Ghostly Prison]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {A: {exile: [Simian Spirit Guide], hand: [Shock]}, B: {life: 18}}

- name: Paying for an attack from the hand comes too late to let Hazoret attack
  rules: ["508.1c", "508.1i"]
  players:
    A: {hand: [Simian Spirit Guide, Shock], battlefield: [Hazoret the Fervent, Grizzly Bears, Forest]}
    B: {battlefield: [Ghostly Prison]}
  script:
    - illegal: {by: A, attack: [Hazoret the Fervent]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 18}}
