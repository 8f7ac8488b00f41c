principles:
  Reflexes and Coordination:
    chapter: character
    origin: ruling
    text: Reflexes serves initiative and defense, and Coordination serves attacks. The roller may choose otherwise.
  How far Run goes:
    chapter: fights
    origin: ruling
    text: Run is meters a round, and wounds do not change it.

options:
  attribute_points:
    label: Attribute points
    origin: inherited
    text: What the nine scores may add up to, unless the player rolls 9d10 instead.
    default: 60

groups:
  attributes:
    one: attribute
    origin: written
    text: Nine attributes, from 2 to 10 in normal humans. Interlock's Move Allowance, Attractiveness and Cool are gone.
    fields:
      score: { type: number, default: 2 }
    entries:
      Reflexes: { text: Reacting quickly. }
      Coordination: { text: Hand and eye together. }
      Body: { text: "Size, strength and toughness." }
      Intelligence: { text: Reasoning and noticing. }
      Technical: { text: A feel for tools and machines. }
      Empathy: { text: Understanding other people. }
      Willpower: { aliases: [Will], text: Nerve and persistence. }
      Charisma: { text: Presence and appeal. }
      Luck: { text: Fortune's favor. Very little of it brings trouble. }

  skills:
    one: skill
    origin: written
    text: >-
      A skill is rated from 0, for no training, to 10. None is tied to an attribute, and each has a usual pairing or
      two. You may also take a skill that is not listed.
    open: yes
    fields:
      level: { type: number, min: 0 }
      career: { type: yes or no, origin: inherited, text: One of the ten skills that career points pay for. }
      attribute:
        text: The usual pairing. For a skill of your own, it is Intelligence.
        type: attributes
        fixed: yes
        default: Intelligence
      also: { type: attributes, fixed: yes, text: The other usual pairing. }

  advantages:
    one: advantage
    origin: written
    text: Most bonuses come from these. They are taken in levels, up to 10, and a higher level may give more.
    when: level > 0
    fields:
      level: { type: number, min: 0 }
    entries:
      Combat Sense:
        origin: written
        text: Half its level, rounded up, adds to awareness rolls in combat. Half, rounded down, adds to initiative.
        modifiers:
          - { change: skill.total, when: skill = Awareness and in_combat, add: ceil(level / 2) }
          - { change: initiative_bonus, add: floor(level / 2) }

fields:
  rolled_points:
    type: number
    hidden: yes
    origin: inherited
    text: The 9d10 that were rolled in place of the usual attribute points.
  improvement_points:
    type: number
    min: 0
    award: yes
    origin: inherited
    text: >-
      The referee awards these, and they buy levels once play has begun. The sheet shows all that have been awarded so
      far.
  gear: { type: items, many: yes, origin: added }

values:
  run:
    origin: written
    text: 10 + Reflexes + Body, in meters. The designer has yet to settle on this formula.
    formula: 10 + base(Reflexes) + base(Body)
    unit: m

methods:
  Buy with points:
    origin: inherited
    text: Share the attribute points among the nine, from 2 to 10 each.
    for: attributes
    min: 2
    max: 10
    set: { rolled_points: 0 }
  Roll 9d10 for points:
    origin: inherited
    text: Roll 9d10, and share that many points instead.
    for: attributes
    min: 2
    max: 10
    set: { rolled_points: 9d10 }

budgets:
  attribute_points:
    origin: inherited
    text: You have 60, unless you roll for them. Each point of a score costs one.
    total: if rolled_points > 0 then rolled_points else attribute_points
    spent: sum(base(score) for attributes)
  career_skills: { origin: inherited, total: 10, text: Choose any ten skills as your career. }
  career_points: { origin: inherited, total: 40, text: "You have 40, for career skills and Advantages." }
  other_points:
    label: Other skill points
    origin: inherited
    text: You have as many as your Intelligence and Reflexes together, for skills outside the career.
    total: base(Intelligence) + base(Reflexes)
  improvement_points: { origin: inherited, total: improvement_points }

purchases:
  Make a career skill:
    origin: inherited
    text: Pick a skill as one of your ten before you buy any level in it.
    for: skills
    when: not career and level = 0
    cost: { career_skills: 1 }
    set: { career: yes }
  Raise:
    origin: inherited
    text: A level costs one career point in a career skill, and one of the other points in any other.
    for: skills
    requires: &up_to_ten
      - { require: level < 10, message: The highest level is 10. }
    cost:
      career_points: if career then 1 else 0
      other_points: if career then 0 else 1
    set: { level: level + 1 }
  Improve:
    origin: inherited
    text: With improvement points, level 1 of a skill costs 10, and each later one 10 times the present level.
    for: skills
    requires: *up_to_ten
    cost:
      improvement_points: 10 * max(1, level)
    set: { level: level + 1 }
  Take a level:
    origin: ruling
    text: A level of an Advantage costs one career point.
    for: advantages
    requires: *up_to_ten
    cost: { career_points: 1 }
    set: { level: level + 1 }
  Deepen:
    origin: ruling
    text: Improvement points raise an Advantage at the price of a skill.
    for: advantages
    requires: *up_to_ten
    cost:
      improvement_points: 10 * max(1, level)
    set: { level: level + 1 }

rules:
  Human range:
    origin: ruling
    text: Every attribute is from 2 to 10.
    for: attributes
    require: base(score) >= 2 and base(score) <= 10
    message: "{attribute} is {base(score)}, and normal humans have 2 to 10."
  Whole numbers:
    origin: written
    text: Attributes are whole numbers.
    for: attributes
    require: base(score) = floor(base(score))
    message: "{attribute} has to be a whole number."
  Skill levels:
    origin: written
    text: No skill is above 10.
    for: skills
    require: base(level) <= 10
    message: "{skill} is {base(level)}, and skills are rated up to 10."
  Advantage levels:
    origin: written
    text: No Advantage is above 10.
    for: advantages
    require: base(level) <= 10
    message: "{advantage} is {base(level)}, and Advantages go up to 10."
  Very low Luck:
    origin: ruling
    text: The draft means very low Luck to bring trouble. We take very low to be 3 or less.
    warn: yes
    require: Luck > 3
    message: "Luck {Luck.score} invites trouble: the referee will be told on {11 - Luck}% of your rolls."
