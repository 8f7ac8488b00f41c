examples:
  Riding:
    characters:
      Ana: { skills: { Animal Handling: { tier: trained } }, gear: [Saddle] }
      Duck: Parasaurolophus
      Foe: {}
    steps:
      - { act: ride, with: { beast: Duck }, dice: [10], expect: { success: no, move: 10 } }
      - { act: ride, with: { beast: Foe }, refused: yes }
      - { act: ride, with: { beast: Duck }, dice: [11], expect: { move: 22, load: 30, Duck.load: 0 } }
      - fight: { Us: [Ana, Duck], Them: [Foe] }
        at: { Ana: [0, 0], Duck: [0, 0], Foe: [40, 0] }
        dice: [6, 4, 1]
      - { move: [22, 0], expect: { actions_left: 1, "count(allies where distance = 0)": 1 } }
      - { end: turn, expect: { Duck.movement_left: 0 } }
      - { set: hp, to: 17 }
      - end: turn
      - { end: turn, dice: [10], expect: { said: Ana is thrown, move: 10, movement_left: 10 } }
  Wandering dinosaurs:
    steps:
      - { draw: wandering dinosaurs, dice: [[2, 3], 2, 5], expect: { said: "3 Velociraptors, limping" } }
