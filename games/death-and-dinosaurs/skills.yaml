principles:
  Choosing the attribute:
    origin: ruling
    text: Whoever rolls picks the attribute. The list of skills gives the likeliest.
  Ties in an opposed roll:
    origin: ruling
    text: Matching the opponent's total is not enough, and their own threshold plays no part.
  Saving skill points:
    chapter: character
    origin: ruling
    text: Points that you do not spend are kept.
  The order of purchases:
    chapter: character
    origin: ruling
    text: Training costs twice the rank at that moment, so it is cheapest to train first and buy ranks after.
  Ranks without training:
    chapter: character
    origin: ruling
    text: You can buy ranks even in a skill that is untrained.

options:
  criticals:
    label: Critical successes
    origin: ruling
    text: The draft mentions critical successes, and never says what they do.
    default: label
    choices:
      label: A natural 20 that succeeds is called a critical, and changes no number
      automatic: Unless the skill is untrained, a natural 20 always succeeds or hits
      double_damage: A critical hit does twice the damage
  free_promotion:
    label: Free promotion at rank 0
    origin: ruling
    text: Promotion to trained costs twice the rank, which at rank 0 is nothing. Turn this off to require rank 1 first.
    default: yes

tables:
  threshold:
    origin: written
    text: The number that a skill roll has to beat, at each tier.
    rows: { trained: 10, hobby: 15, untrained: 21 }

groups:
  skills:
    one: skill
    origin: written
    text: There are exactly 31 skills, and none is tied to an attribute.
    fields:
      rank: { type: number, min: 0, origin: written, text: What the skill adds to a roll. It is 0 until you buy some. }
      tier:
        origin: written
        text: >-
          How well you know the skill. Your class makes some trained and some hobbies, and the rest start untrained.
        choices: [untrained, hobby, trained]
        default: if skill in class.trained then trained else if skill in class.hobby then hobby else untrained
      attribute: { type: attributes, fixed: yes, origin: ruling, text: The one that is likeliest to go with the skill. }
      branch:
        origin: written
        text: Whoever takes Science picks the soft sciences or the hard ones, and gives up the other kind for good.
        for: Science
        choices: [soft, hard]
        when: taken
      meaning:
        origin: written
        text: Whoever takes Art names the kind of art that it is.
        for: Art
        type: text
        when: taken
      style:
        origin: written
        text: At rank 1, choose a style.
        for: Unarmed Combat
        choices:
          hard: Whoever misses you loses your rank in hit points
          soft: You add your rank to Defense
        when: rank >= 1
    values:
      taken: { formula: rank > 0 or tier != untrained, hidden: yes }
    entries:
      Art: { attribute: Glamor, text: Making or performing in the art that you chose. }
      Charm: { attribute: Glamor, text: Winning people over. }
      Disguise: { attribute: Glamor, text: Passing as someone else. }
      Etiquette: { attribute: Glamor, text: "The ways of high society, and whom to ask there." }
      Animal Handling: { attribute: Pull, text: "Calming, training and riding beasts." }
      Intimidate: { attribute: Pull, text: Getting your way through fear. }
      Streetwise: { attribute: Pull, text: "The ways of the underworld, and whom to ask there." }
      Climbing: { attribute: Strength, text: "Going up cliffs, walls and trees." }
      Melee Combat: { attribute: Strength, text: Fighting hand to hand with a weapon. }
      Might: { attribute: Strength, text: "Lifting, breaking and throwing far." }
      Swimming: { attribute: Strength, text: Getting through water. }
      Unarmed Combat: { attribute: Strength, text: "Fighting with fists, feet and holds." }
      Acrobatics: { attribute: Prowess, text: "Tumbling, dodging and keeping your balance." }
      Escapology: { attribute: Prowess, text: Slipping bonds and squeezing through gaps. }
      Ranged Combat: { attribute: Prowess, text: Hitting with a shot or a throw. }
      Stealth: { attribute: Prowess, text: Going unseen and unheard. }
      Thievery: { attribute: Prowess, text: "Locks, pockets and safes." }
      Vehicle Operation: { attribute: Prowess, text: "Driving and piloting, and keeping the machine running." }
      Survival: { attribute: Fortitude, text: Staying alive in the wild. }
      Running: { attribute: Alacrity, text: Sprints and long distances. }
      Academics: { attribute: Intellect, text: "History, literature and philosophy, and whom to ask about them." }
      Cookery: { attribute: Intellect, text: Turning what you have into a meal. }
      Demolitions: { attribute: Intellect, text: Making and disarming explosives. }
      Engineer: { attribute: Intellect, text: Building and repairing. }
      Forensics: { attribute: Intellect, text: Finding out how someone died. }
      Forgery: { attribute: Intellect, text: Making fakes that pass. }
      Investigation: { attribute: Intellect, text: Searching on purpose. }
      Lore: { attribute: Intellect, text: "Magic and demons, and whom to ask about them." }
      Medicine: { attribute: Intellect, text: Treating wounds and illness. }
      Science: { attribute: Intellect, text: "The soft sciences or the hard ones, never both." }
      Awareness: { attribute: Willpower, text: Noticing without looking for it. }

checks:
  skill:
    label: Skill roll
    origin: written
    text: >-
      Roll d20, add an attribute's modifier and the skill's rank, and beat the threshold for how well you know the skill.
    inputs:
      skill: skills
      attribute: { type: attributes, default: skill.attribute }
      branch:
        label: Branch of the question
        origin: ruling
        text: Outside your own branch of science, you count as untrained and add no rank.
        choices: [soft, hard]
        default: skill.branch
        when: skill.branch != nothing
      bonus: { label: Modifier, type: number, gm: yes, origin: ruling }
    let:
      known: skill.branch = nothing or branch = skill.branch
      tier: if known then skill.tier else untrained
    unskilled: tier = untrained
    roll:
      die: d20
      total: die + attribute.bonus + (if known then skill.rank else 0) + bonus
      top: die = 20 and tier != untrained
    goal: threshold(tier)
    success: total > goal or (criticals = automatic and top)
    flags:
      critical:
        origin: ruling
        text: A natural 20 that succeeds. As written, an untrained skill never scores one. A natural 1 is nothing special.
        when: success and top
    opposed:
      origin: written
      text: The opponent rolls an attribute and skill of their own. Beat both their total and your own threshold.
      goal: max(threshold(tier), opponent.total)

  defense:
    label: Defense roll
    origin: ruling
    text: >-
      Against poison, a rockfall or a spell on the mind, roll d20 and add an attribute's modifier. Get higher than the
      threshold that the GM sets.
    inputs:
      attribute: { type: attributes, default: Fortitude }
      threshold: { type: number, default: 10, gm: yes }
      bonus: { label: Modifier, type: number, gm: yes }
    let:
      strain: if attribute = Strength and overloaded then min(attribute.modifier, 0) else 0
    roll:
      die: d20
      total: die + attribute.modifier + strain + bonus
    goal: threshold
    success: total > goal

values:
  skill_points:
    origin: written
    text: You earn 5 + your Intellect modifier at level 1, and again at every new level.
    formula: level * (5 + Intellect.modifier)

budgets:
  skill_points: skill_points

purchases:
  Raise rank:
    origin: written
    text: Each rank costs one point, and no rank may exceed your level.
    for: skills
    requires:
      - { require: rank < level, message: No rank may exceed the level. }
    cost: { skill_points: 1 }
    set: { rank: rank + 1 }
  Make a hobby:
    origin: written
    text: Two points make an untrained skill a hobby.
    for: skills
    when: tier = untrained
    cost: { skill_points: 2 }
    set: { tier: hobby }
  Train:
    origin: written
    text: A hobby becomes trained for twice its present rank.
    for: skills
    when: tier = hobby
    requires:
      - { require: free_promotion or rank >= 1, message: A hobby needs rank 1 before it can be trained. }
    cost: { skill_points: 2 * rank }
    set: { tier: trained }

rules:
  Ranks:
    origin: written
    text: No rank is higher than your level.
    for: skills
    require: base(rank) <= level
    message: "{skill} has rank {base(rank)}, and no rank may exceed the level, {level}."
