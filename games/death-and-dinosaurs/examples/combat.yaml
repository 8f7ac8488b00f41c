examples:
  Ties in initiative go to Alacrity, then Prowess, then d20s:
    characters:
      Ana: { attributes: { Alacrity: 10, Prowess: 9 } }
      Bo: { attributes: { Alacrity: 10, Prowess: 9 } }
      Cy: { attributes: { Alacrity: 10, Prowess: 11 } }
      Di: { attributes: { Alacrity: 11, Prowess: 9 } }
    steps:
      - fight: { Red: [Ana, Bo], Blue: [Cy, Di] }
        dice: [[3, 3, 3, 3], [7, 7], [4, 15]]
        expect: { order: [Di, Cy, Bo, Ana] }

  The order follows a new score once the round is over, and whoever joins late rolls then:
    text: Ana's initiative is 5 and Bo's is 2, until he is quickened by 4.
    characters: { Ana: {}, Bo: {}, Cy: {} }
    steps:
      - { fight: { Red: [Ana], Blue: [Bo] }, dice: [5, 2] }
      - { start: Quickened, on: Bo, amount: 4, expect: { Bo.initiative: 6, order: [Ana, Bo] } }
      - { join: Cy, side: Blue, dice: [3], expect: { order: [Ana, Cy, Bo] } }
      - { end: turn, expect: { turn: Cy } }
      - { end: turn, expect: { turn: Bo } }
      - { end: turn, expect: { round: 2, order: [Bo, Ana, Cy] } }

  Movement may be split, and there is one action:
    characters: { Ana: {}, Bo: {} }
    steps:
      - &duel { fight: { Red: [Ana], Blue: [Bo] }, dice: [6, 1] }
      - { act: attack, who: Bo, refused: not Bo's turn }
      - move: 4
      - { act: use_skill, with: { skill: Climbing }, dice: [5] }
      - { act: guard, refused: none is left }
      - { move: 7, refused: only 6 more }
      - { move: 6, expect: { movement_left: 0 } }

  Fists reach 1 yard, and a pike farther:
    characters:
      Ana: { gear: [{ name: Pike, skill: Melee Combat, damage: 1d8, reach: 3 }] }
      Bo: {}
    steps:
      - { fight: { Red: [Ana], Blue: [Bo] }, at: { Ana: [0, 0], Bo: [4, 0] }, dice: [6, 1] }
      - { act: attack, with: { weapon: Pike }, refused: reaches 3 yards }
      - move: [2, 0]
      - { act: attack, with: { weapon: Unarmed }, refused: reaches 1 yard }
      - move: [3, 0]
      - { act: attack, with: { weapon: Unarmed }, dice: [11, 4], expect: { Bo.hp: 6 } }

  An enemy opposes a skill that is used on them:
    characters:
      Ana: { skills: { Intimidate: { tier: trained } } }
      Bo: { attributes: { Willpower: 16 } }
    steps:
      - *duel
      - { act: use_skill_on, with: { skill: Intimidate }, dice: [15, 12], expect: { their_total: 15, success: no } }
      - { set: actions_left, to: 1 }
      - act: use_skill_on
        with: { skill: Intimidate, answer: Intimidate, answer_attribute: Strength }
        dice: [15, 12]
        expect: { their_total: 12, success: yes }

  A science question in a fight can be of the other branch too:
    characters:
      Ana: { skills: { Science: { tier: trained, rank: 1, branch: hard } } }
      Bo: {}
    steps:
      - *duel
      - { act: use_skill, with: { skill: Science, branch: soft }, dice: [15], expect: { total: 15, goal: 21 } }
      - { set: actions_left, to: 1 }
      - { act: use_skill, with: { skill: Lore }, dice: [15], expect: { total: 15, goal: 21 } }
      - { set: actions_left, to: 1 }
      - { act: use_skill, with: { skill: Science }, dice: [15], expect: { total: 16, goal: 10 } }

  Ties can be made to hit:
    options: { ties_hit: yes }
    characters: { Ana: {}, Bo: {} }
    steps:
      - *duel
      - { act: attack, dice: [10, 2], expect: { total: 10, goal: 10, success: yes, chance: 55% } }

  An attack that needs the threshold still has to beat Defense:
    options: { attacks_need_threshold: yes }
    characters:
      Ana: { skills: { Unarmed Combat: { tier: trained } } }
    steps:
      - { check: attack, with: { skill: Unarmed Combat, defense: 14 }, dice: [14], expect: { success: no } }
      - { check: attack, with: { skill: Unarmed Combat, defense: 6 }, dice: [10], expect: { success: no } }
      - { check: attack, with: { skill: Unarmed Combat, defense: 6 }, dice: [11], expect: { success: yes } }

  Critical attacks:
    characters:
      Ana: { attributes: { Strength: 14 }, skills: { Unarmed Combat: { tier: hobby } }, gear: [Machete] }
      Bo: { attributes: { Fortitude: 18 } }
    steps:
      - *duel
      - { act: attack, with: { weapon: Unarmed }, dice: [20, 3], expect: { flags: [critical], Bo.hp: 15 } }
      - { restart: yes, options: { criticals: double_damage } }
      - *duel
      - { act: attack, with: { weapon: Unarmed }, dice: [20, 3], expect: { flags: [critical], Bo.hp: 12 } }
      - { set: actions_left, to: 1 }
      - { act: attack, with: { weapon: Machete }, dice: [20, 3], expect: { flags: [], Bo.hp: 9 } }
      - { restart: yes, options: { criticals: automatic } }
      - *duel
      - { act: attack, with: { weapon: Unarmed, bonus: -15 }, dice: [20, 3], expect: { total: 7, success: yes } }
      - { set: actions_left, to: 1 }
      - { act: attack, with: { weapon: Machete, bonus: -15 }, dice: [20], expect: { total: 7, success: no } }

  Strength can be made to add to damage, hand to hand:
    options: { strength_damage: yes }
    characters:
      Ana: { attributes: { Strength: 16 }, gear: [Sling] }
      Bo: { attributes: { Strength: 3 } }
    steps:
      - *duel
      - { act: attack, with: { weapon: Unarmed }, dice: [15, 2], expect: { rolled: { damage: 5 } } }
      - { set: actions_left, to: 1 }
      - { act: attack, with: { weapon: Sling }, dice: [15, 2], expect: { rolled: { damage: 2 } } }
      - end: turn
      - { act: attack, dice: [19, 2], expect: { rolled: { damage: 1 } } }

  The hard style is no attack, so it is not answered:
    characters:
      Ana: &hard { level: 2, skills: { Unarmed Combat: { rank: 2, style: hard } } }
      Bo: *hard
    steps:
      - *duel
      - { act: attack, dice: [2], expect: { Ana.hp: 8, Bo.hp: 10 } }

  The soft style counts against a shot too:
    characters:
      Ana: { gear: [Sling] }
      Bo: { level: 2, skills: { Unarmed Combat: { rank: 2, style: soft } } }
    steps:
      - *duel
      - { act: attack, distance: 20, dice: [12], expect: { goal: 12, success: no } }

  A fight ends when a side has no hit points left:
    characters: { Ana: {}, Bo: { hp: 2 }, Cy: { hp: 2 } }
    steps:
      - { fight: { Red: [Ana], Blue: [Bo, Cy] }, dice: [6, 2, 1] }
      - { act: attack, with: { target: Bo }, dice: [15, 4], expect: { Bo.hp: 0, winner: nothing } }
      - { end: turn, expect: { turn: Cy } }
      - end: turn
      - { act: attack, with: { target: Cy }, dice: [15, 2], expect: { winner: Red } }
