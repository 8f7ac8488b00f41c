examples:
  Any attribute can go with any skill, listed or not:
    characters:
      Rook: { attributes: { Coordination: 8, Intelligence: 5, Luck: 5 }, skills: { Handgun: 4, Juggling: 2 } }
    steps:
      - { check: Handgun, with: { attribute: Intelligence }, dice: [5], expect: { total: 14 } }
      - { check: Juggling, with: { attribute: Coordination }, dice: [5], expect: { total: 15 } }
      - { check: Rifle, dice: [5], expect: { total: 13, chance: { success: 40%, luck: 6% } } }

  Bonuses add to the roll, and circumstances to the target:
    steps:
      - { check: Law, with: { target: 17, bonus: 2, circumstance: -4 }, dice: [9], expect: { total: 13, goal: 13, success: yes } }

  Opposed rolls:
    characters:
      Rook: { attributes: { Reflexes: 8, Luck: 3 }, skills: { Stealth: 4 } }
      Vex: { attributes: { Intelligence: 8, Luck: 7 }, skills: { Awareness: 4 } }
    steps:
      - &sneak { check: Stealth, against: Vex, their: { skill: Awareness }, dice: [5, 5], expect: { success: no } }
      - { <<: *sneak, dice: [6, 5], expect: { success: yes } }
      - { <<: *sneak, with: { circumstance: 2 }, dice: [7, 5], expect: { total: 19, goal: 19, success: no } }
      - { <<: *sneak, dice: [[1, 5], [1, 6]], expect: { total: 8, success: yes, flags: [luck], their_flags: [] } }
      - { <<: *sneak, dice: [[1, 2], [1, 7]], expect: { flags: [], their_flags: [luck], told: Vex } }
      - { <<: *sneak, their: { skill: Awareness, luck: 1 }, dice: [6, 5], expect: { success: no, Vex.luck_left: 6 } }

  Luck runs out, and returns each game night:
    characters:
      Rook: { attributes: { Luck: 4 } }
    steps:
      - { check: Law, with: { luck: 3 }, dice: [5], expect: { total: 10, luck_left: 1 } }
      - { check: Law, with: { luck: 2 }, refused: cannot be more than 1 }
      - { check: Law, with: { luck: 0.5 }, refused: whole number }
      - { raise: game_night, expect: { luck_left: 4 } }
      - { restart: yes, options: { spend_luck: no } }
      - { check: Law, with: { luck: 1 }, refused: does not apply }

  Combat Sense helps only awareness, and rounds two ways:
    characters:
      Rook: { advantages: { Combat Sense: 1 } }
    steps:
      - { check: Awareness, with: { in_combat: yes }, dice: [5], expect: { total: 8, initiative_bonus: 0 } }
      - { check: Law, with: { in_combat: yes }, dice: [5], expect: { total: 7 } }
      - { set: Combat_Sense.level, to: 10 }
      - { check: Awareness, with: { in_combat: yes }, dice: [5], expect: { total: 12, initiative_bonus: 5 } }
