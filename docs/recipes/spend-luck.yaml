name: Spend luck
text: Roll a d100 at or under your skill. Luck can buy what the dice did not give.

groups:
  skills:
    fields:
      percent: { type: number, default: 25, min: 1, max: 99 }
      ticked: { type: yes or no, text: It has worked since it was last raised. }
    entries: [Climb, Listen, Research]

tracks:
  luck: { max: 99, start: 50 }

checks:
  test:
    inputs:
      skill: { type: skills, optional: yes }
      rating: { type: number, default: skill.percent }
    roll:
      die: d100
      total: die
    goal: rating
    success: total <= goal
    choices:
      spend luck:
        text: Each point takes 1 off the roll, unless it is 100.
        when: die < 100
        amount: any
        cost: { luck: amount }
        add: -amount
        default: amount <= 10
    steps:
      - { if: success, then: [{ set: skill.ticked, to: yes }] }

intended: { unused: { ticked: This recipe stops short of raising skills. } }

examples:
  Just enough, if that is 10 or fewer:
    characters: { Ada: { luck: 30, skills: { Listen: 45 } } }
    steps:
      - { check: Listen, dice: [56], expect: { success: no, luck: 30, Listen.ticked: no, chance: 55% } }
      - { check: Listen, dice: [52], expect: { total: 45, success: yes, luck: 23, Listen.ticked: yes } }
      - { check: Listen, dice: [65], choices: [spend luck 20], expect: { success: yes, luck: 3 } }
