examples:
  Scores add up to the attribute points:
    characters:
      Rook:
        attributes: &sixty
          { Reflexes: 7, Coordination: 8, Body: 6, Intelligence: 6, Technical: 5, Empathy: 6, Will: 9, Charisma: 8, Luck: 5 }
    steps:
      - expect: { Willpower: 9, spent: { attribute_points: 60 }, legal: yes, warning: no }
      - { set: Body.score, to: 7, expect: { legal: no } }
      - { restart: yes, options: { attribute_points: 59 }, expect: { legal: no } }

  The points can be rolled:
    text: Nine scores of 2 use up 18 points, so a roll of 20 leaves two to spend.
    steps:
      - { create: Roll 9d10 for points, dice: [2, 2, 2, 2, 2, 2, 2, 2, 4], expect: { rolled_points: 20 } }
      - { set: Body.score, to: 4, expect: { legal: yes } }
      - { set: Body.score, to: 5, expect: { legal: no } }

  Humans have 2 to 10, and very low Luck earns a warning:
    steps:
      - { set: Body.score, to: 11, expect: { problem: Body is 11 } }
      - { set: Body.score, to: 1, expect: { problem: Body is 1 } }
      - { set: Body.score, to: 5.5, expect: { problem: whole number } }
      - { set: Body.score, to: 10, expect: { legal: yes, warning: told on 9% } }

  Career skills, other skills and Advantages:
    text: Intelligence 2 and Reflexes 2 give four points for other skills.
    steps:
      - { buy: Make a career skill, for: Rifle }
      - { buy: Raise, for: Rifle }
      - { buy: Take a level, for: Combat Sense, expect: { spent: { career_skills: 1, career_points: 2 } } }
      - { buy: Raise, for: Dodge }
      - { buy: Raise, for: Dodge }
      - { buy: Raise, for: Dodge }
      - { buy: Raise, for: Dodge, expect: { Dodge: 4, spent: { career_points: 2, other_points: 4 } } }
      - { buy: Raise, for: Dodge, refused: yes }

  A sheet that marks no career skills has ten chosen for it:
    characters:
      Rook:
        skills:
          { Archery: 4, Brawling: 4, Dodge: 4, Handgun: 4, Melee: 4, Rifle: 4, Driving: 4, Law: 4, Stealth: 4, Juggling: 4, History: 4 }
    steps:
      - expect: { legal: yes }
      - { set: History.level, to: 5, expect: { legal: no } }

  Improvement points:
    characters:
      Rook: { improvement_points: 50 }
    steps:
      - { buy: Improve, for: Law, expect: { spent: { improvement_points: 10 } } }
      - { buy: Improve, for: Law, expect: { spent: { improvement_points: 20 } } }
      - { buy: Improve, for: Law, expect: { Law: 3, spent: { improvement_points: 40 } } }
      - { buy: Improve, for: Law, refused: yes }

  Nothing is rated above 10:
    characters:
      Rook: { skills: { Rifle: { level: 10, career: yes } }, advantages: { Combat Sense: 10 } }
    steps:
      - { buy: Raise, for: Rifle, refused: The highest level is 10, expect: { legal: yes } }
      - { buy: Take a level, for: Combat Sense, refused: The highest level is 10 }
      - { set: Rifle.level, to: 11, expect: { problem: rated up to 10 } }

  Wounds do not change what a character could buy:
    characters:
      Rook: { damage: 13, attributes: *sixty, skills: { Handgun: { level: 1, career: yes } } }
    steps:
      - expect: { Reflexes: 3, spent: { attribute_points: 60 }, legal: yes }
