name: Wild die
text: Each trait is a die. Roll it beside a d6, and keep the better.

groups:
  traits:
    fields:
      die: { type: number, default: 4, min: 4, max: 12, show: die }
    entries: [Agility, Smarts, Spirit]

tracks:
  tokens: { max: 3, resets: game_night, show: pips }

checks:
  trait:
    text: Both dice roll again and add on their top face. Two 1s are a fumble, which no token can mend.
    inputs:
      using: { type: traits, optional: yes }
      sides: { type: number, default: "max(4, using.die)", min: 4, max: 12, whole: yes }
      goal: { type: number, default: 4, gm: yes }
    roll:
      trait_die: d(sides)!!
      wild_die: d6!!
      total: max(trait_die, wild_die)
    goal: input.goal
    success: total >= input.goal and total > 1
    flags:
      fumble: total = 1
    choices:
      spend a token:
        text: Roll both dice again.
        when: total > 1
        times: any
        cost: { tokens: 1 }
        reroll: [trait_die, wild_die]

intended: { gap: { trait: A die that rolls again never stops on its top face. } }

examples:
  Tokens are spent while it fails:
    characters: { Jo: { traits: { Agility: 8 } } }
    steps:
      - { check: Agility, dice: [[2, 3], [1, 2], [8, 3], 5], expect: { total: 11, success: yes, tokens: 1 } }
      - { check: Agility, dice: [1, 1], expect: { flags: [fumble], tokens: 1, chance: 94.7917% } }
