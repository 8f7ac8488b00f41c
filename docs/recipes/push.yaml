name: Push
text: Roll d6s in three colors, and hope for a 6. You may push your luck once, and it may hurt.

tracks:
  vigor: { max: 5, show: boxes }

checks:
  test:
    text: Any 6 succeeds.
    inputs:
      base: { type: number, default: 3, min: 0, max: 6, whole: yes }
      skill: { type: number, min: 0, max: 6, whole: yes }
      gear: { type: number, min: 0, max: 6, whole: yes }
    pools:
      base_dice: { dice: (base)d6, color: yellow }
      skill_dice: { dice: (skill)d6, color: green }
      gear_dice: { dice: (gear)d6, color: black }
    roll: count(base_dice where face = 6) + count(skill_dice where face = 6) + count(gear_dice where face = 6)
    success: total >= 1
    choices:
      push:
        text: Reroll all but the 6s, and the 1s on base and gear dice. Each base 1 then costs 1 vigor.
        always: yes # More 6s are worth having, so it is offered after a success too.
        reroll:
          base_dice: face != 1 and face != 6
          skill_dice: face != 6
          gear_dice: face != 1 and face != 6
        default: not success
        steps:
          - { change: vigor, by: -count(base_dice where face = 1) }

intended: { unused: { vigor: This recipe stops short of what running out does. } }

examples:
  A push that works, and hurts:
    steps:
      - check: test
        with: { base: 3, skill: 2, gear: 1 }
        dice: [[1, 3, 4], [1, 5], [1], [1, 6], [2, 2]]
        expect: { success: yes, vigor: 3, chance: 86.8793% }
  Only a push costs vigor:
    steps:
      - { check: test, dice: [1, 1, 4], choices: [keep], expect: { success: no, vigor: 5 } }
