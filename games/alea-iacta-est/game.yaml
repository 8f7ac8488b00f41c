format: 1
id: alea-iacta-est
name: Alea Iacta Est
text: A variant of Interlock, in which one open-ended d10 can go very well or very badly.
credit: From a short draft at aleaiactaest.com. Where it is silent, the mechanics are those of base Interlock.
accent: "#1d6478"
unit: meter
# The rulebook shows each rule by its text alone, so change the text with the formula.
brief_rulebook: yes
include:
  - how-to-play.md
  - characters.yaml
  - combat.yaml
  - wounds.yaml
  - armor.yaml
  - starter.yaml
  - skills.yaml
  - advantages.yaml
  - items.yaml
  - creatures.yaml
  - party.yaml
  - encounters.yaml
  - examples.yaml
  - examples/characters.yaml
  - examples/rolls.yaml
  - examples/combat.yaml
  - examples/wounds.yaml

principles:
  Bonuses and circumstances:
    origin: written
    text: What a player keeps track of, such as equipment, adds to the roll. Circumstances usually change the target instead.
  Trying without the skill:
    origin: written
    text: Ask the referee whether you can try something with no training, or use a related skill in place of the right one.
  A first die of 1:
    origin: ruling
    text: The 1 is part of the total, and the roll can still succeed. The referee is told of bad luck even then.
  Meeting the target:
    origin: inherited
    text: A total that equals the target succeeds.
  A defender's circumstances:
    origin: ruling
    text: In an opposed roll, circumstances against the defender come off the total that you have to beat.

options:
  penalty_explodes:
    label: The penalty die explodes
    origin: ruling
    text: A 10 on the penalty die is rolled again, and that is subtracted too.
    default: no
  luck_compared:
    label: What the penalty die is compared with
    origin: ruling
    text: The referee is told when the penalty die reaches this.
    default: attribute
    choices: { attribute: The Luck attribute, unspent: The Luck points not yet spent }
  spend_luck:
    label: Luck can be spent
    origin: inherited
    text: Each point adds 1 to a roll. The points return each game night.
    default: yes
  luck_timing:
    label: When Luck is spent
    origin: added
    text: The draft does not settle how Luck is used, so both ways can be tried.
    default: before
    choices: { before: Declared before the roll, after: Spent after seeing the roll }

dice:
  open_d10:
    origin: written
    text: >-
      Roll d10. Every 10 earns another d10, which is added. Starting with a 1 earns a penalty d10, which is taken away.
    roll:
      die: d10
      again: if die = 10 then d10! else 0
      penalty: if die != 1 then 0 else if penalty_explodes then d10! else d10
      total: die + again - penalty
    flags:
      luck:
        label: Bad luck
        origin: written
        text: The referee is told when the penalty die equals or exceeds Luck.
        when: die = 1 and penalty >= (if luck_compared = unspent then luck_left else Luck)
        tell: The penalty die reached their Luck.

tracks:
  luck_left:
    label: Luck left
    origin: inherited
    text: >-
      You have as many points as your Luck each game night, and each one that you spend adds 1 to a roll. The draft does
      not settle how Luck is spent.
    max: Luck
    when: spend_luck
    resets: game_night

checks:
  skill:
    label: Skill roll
    origin: written
    text: >-
      Add an attribute, a skill, any bonuses and an open d10, against a target number. Declare any Luck that you spend
      before you roll.
    inputs:
      skill: skills
      attribute: { type: attributes, default: skill.attribute }
      target:
        origin: inherited
        type: number
        default: 15
        gm: yes
        opposed: no
        presets: { Easy: 10, Average: 15, Difficult: 20, Very Difficult: 25, Nearly Impossible: 30 }
      circumstance: { type: number, gm: yes, text: The referee adds it to the target. }
      bonus: { type: number, text: Equipment and the like add to the roll. }
      luck: { label: Luck to spend, type: number, whole: yes, min: 0, max: luck_left, when: spend_luck and luck_timing = before }
      in_combat: { type: yes or no, default: fighting }
    unskilled: skill = 0
    cost: { luck_left: input.luck }
    roll:
      total: open_d10 + attribute + skill + bonus + input.luck
    goal: target + circumstance
    success: total >= goal
    choices:
      spend luck:
        label: Spend Luck
        origin: added
        text: Each point adds 1.
        when: spend_luck and luck_timing = after
        amount: any
        cost: { luck_left: amount }
        add: amount
    opposed:
      origin: inherited
      text: >-
        You have to roll higher than the defender, so a tie goes to them. Circumstances against you count on top of
        their total.
      goal: opponent.total + circumstance - opponent.circumstance
      success: total > goal


intended:
  unused:
    also: It tells the player which other attribute suits a skill.
    destroyed: The referee decides what a lost limb prevents.
    weight: The draft has no rule for load.
  unreachable:
    body_type: The last row is for what is more than human.
    body_damage: The last rows are for what is more than human.
