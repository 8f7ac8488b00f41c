examples:
  Initiative is rolled every round:
    text: Ties go to the higher Reflexes, and then to d10s until they differ.
    characters:
      Rook: { attributes: { Reflexes: 5 } }
      Vex: { attributes: { Reflexes: 5 } }
      Wren: { attributes: { Reflexes: 6 } }
    steps:
      - { fight: { Red: [Rook], Blue: [Vex, Wren] }, dice: [[4, 4, 3], [7, 7], [2, 9]], expect: { order: [Wren, Vex, Rook] } }
      - end: turn
      - end: turn
      - { end: turn, dice: [[10, 10, 1], [8, 3]], expect: { round: 2, order: [Rook, Vex, Wren], Wren.initiative: 7 } }
      - { restart: yes, options: { open_initiative: yes } }
      - { fight: { Red: [Rook], Blue: [Vex] }, dice: [[10, 4], [1, 3]], expect: { Rook.initiative: 19, Vex.initiative: 3 } }

  Each further action adds 3, and running is one:
    characters: &gunfight
      Rook:
        attributes: { Coordination: 8, Reflexes: 4, Body: 6 }
        gear: [{ name: Gun, skill: Rifle, damage: 2d6, range: 40, shots: 40, rate: 30 }]
      Vex: { attributes: { Body: 10 } }
    steps:
      - &duel { fight: { Red: [Rook], Blue: [Vex] }, dice: [10, 1] }
      - { move: 21, refused: only 20 }
      - move: 12
      - { act: shoot, distance: 10, dice: [2], expect: { goal: 18 } }
      - move: 8
      - { act: use_skill, with: { skill: Law, target: 10 }, dice: [2], expect: { goal: 16 } }
      - { act: strike, dice: [9, 2], expect: { their_total: 4, goal: 13, success: no }, with: { attribute: Reflexes } }
      - end: turn
      - { end: turn, dice: [10, 1] }
      - { act: shoot, distance: 10, dice: [2], expect: { goal: 15 } }

  The edges of the range bands:
    characters: *gunfight
    steps:
      - *duel
      - { act: shoot, distance: 2, dice: [2], expect: { goal: 15 } }
      - &fresh { set: actions_taken, to: 0 }
      - { act: shoot, distance: 11, dice: [2], expect: { goal: 20 } }
      - *fresh
      - { act: shoot, distance: 20, dice: [2], expect: { goal: 20 } }
      - *fresh
      - { act: shoot, distance: 21, dice: [2], expect: { goal: 25 } }
      - *fresh
      - { act: shoot, distance: 40, dice: [2], expect: { goal: 25 } }
      - *fresh
      - { act: shoot, distance: 41, dice: [2], expect: { goal: 30 } }
      - *fresh
      - { act: shoot, distance: 80, dice: [2], expect: { goal: 30 } }
      - { act: shoot, distance: 81, refused: yes }

  Point blank does maximum damage, and a called shot picks the place:
    characters: *gunfight
    steps:
      - *duel
      - act: shoot
        with: { called: Left arm }
        distance: 1
        dice: [6, 1]
        expect: { goal: 14, rolled: { location: Left arm, hit: 12 }, Vex.damage: 8 }

  Accuracy and other bonuses add to the roll:
    characters: *gunfight
    steps:
      - *duel
      - { set: Gun.accuracy, to: -2 }
      - { act: shoot, distance: 10, dice: [8], expect: { total: 14, goal: 15 } }
      - { act: shoot, with: { bonus: 3 }, distance: 10, dice: [8], expect: { total: 17, goal: 18 } }
      - { act: strike, with: { bonus: 3 }, dice: [2, 9], expect: { total: 13 } }

  Each round of aiming lowers the target by 1, to at most 3:
    characters: *gunfight
    steps:
      - *duel
      - { act: take_aim }
      - { act: take_aim, refused: yes }
      - end: turn
      - &next_round { end: turn, dice: [10, 1] }
      - { act: shoot, distance: 10, dice: [2], expect: { goal: 14, aim: 0 } }
      - { set: aim, to: 3 }
      - { act: take_aim }
      - end: turn
      - *next_round
      - { act: shoot, distance: 10, dice: [2], expect: { goal: 12 } }

  Shots use ammunition, and reloading is an action:
    characters: *gunfight
    steps:
      - *duel
      - { set: Gun.ammo, to: 1 }
      - { act: burst, distance: 10, refused: Not enough rounds }
      - { act: shoot, distance: 10, dice: [2], expect: { Gun.ammo: 0 } }
      - { act: shoot, distance: 10, refused: Not enough rounds }
      - { act: reload, expect: { Gun.ammo: 40 } }
      - { act: shoot, distance: 10, dice: [2], expect: { goal: 21 } }

  A gun that lists no shots never runs out:
    characters:
      Rook: { gear: [{ name: Gun, skill: Rifle, damage: 1d6, range: 40, rate: 20 }] }
      Vex: {}
    steps:
      - *duel
      - { act: full_auto, distance: 10, dice: [2], expect: { goal: 13 } }
      - { act: burst, distance: 10, dice: [2], expect: { goal: 15 } }

  A burst is no easier past medium range, and full auto counts whole tens:
    characters: *gunfight
    steps:
      - *duel
      - { act: burst, distance: 21, dice: [2], expect: { goal: 25 } }
      - *fresh
      - { act: full_auto, with: { rounds: 2.5 }, distance: 10, refused: whole number }
      - { act: full_auto, with: { rounds: 19 }, distance: 10, dice: [2], expect: { goal: 14 } }
      - *fresh
      - { act: full_auto, with: { rounds: 9 }, distance: 11, dice: [2], expect: { goal: 20, Gun.ammo: 9 } }

  Each round is resolved in full, and death stops the rest:
    text: Three rounds land. The first is a light wound with a stun save, and the second is a fatal head wound.
    characters: *gunfight
    steps:
      - *duel
      - act: burst
        distance: 10
        dice: [9, 6, [3, 2, 3, 10], [1, 4, 5]]
        expect: { rolled: { landed: 3, location: [Torso, Head] }, Vex.damage: 11, Vex.dead: yes }

  Melee is met with the best defense, within 1 m:
    characters:
      Rook: { attributes: { Coordination: 9, Body: 10 } }
      Vex: { attributes: { Reflexes: 3 }, skills: { Dodge: 1, Melee: 2, Athletics: 4, Handgun: 9 } }
    steps:
      - *duel
      - { act: strike, distance: 2, refused: reaches 1 meter }
      - act: strike
        with: { weapon: Punch }
        distance: 1
        dice: [[5, 2], 6, 3, 2]
        expect: { their_total: 9, rolled: { location: Left arm, hit: 4 }, Vex.damage: 4 }
