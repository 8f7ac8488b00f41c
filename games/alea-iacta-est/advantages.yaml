groups:
  advantages:
    entries:
      Deadeye:
        origin: added
        text: A third of its level, rounded up, adds to Archery, Handgun and Rifle.
        modifiers: { change: skill.total, when: skill = Archery or skill = Handgun or skill = Rifle, add: ceil(level / 3) }
      Fleet:
        origin: added
        text: Its level adds to Run.
        modifiers: { change: run, add: level }
      Gearhead:
        origin: added
        text: Half its level, rounded up, adds to Electronics, Lockpicking and Mechanics.
        modifiers:
          { change: skill.total, when: skill = Electronics or skill = Lockpicking or skill = Mechanics, add: ceil(level / 2) }
      Hard to Kill:
        origin: added
        text: Half its level, rounded up, adds to the stun save. A third, rounded down, adds to the death save.
        modifiers:
          - { change: stun_number, add: ceil(level / 2) }
          - { change: death_number, add: floor(level / 3) }
      Heavy Hands:
        origin: added
        text: Half its level, rounded up, adds to melee damage.
        modifiers: { change: damage_bonus, add: ceil(level / 2) }
      Light Step:
        origin: added
        text: Half its level, rounded up, adds to Stealth. From level 5 it also adds 1 to Dodge.
        modifiers:
          - { change: skill.total, when: skill = Stealth, add: ceil(level / 2) }
          - { change: skill.total, when: skill = Dodge and level >= 5, add: 1 }
      Silver Tongue:
        origin: added
        text: Half its level, rounded up, adds to Deception and Persuasion outside combat.
        modifiers:
          { change: skill.total, when: (skill = Deception or skill = Persuasion) and not in_combat, add: ceil(level / 2) }
      Steady Hands:
        origin: added
        text: Half its level, rounded up, adds to First Aid and Medicine.
        modifiers: { change: skill.total, when: skill = First_Aid or skill = Medicine, add: ceil(level / 2) }
      Well Connected:
        origin: added
        text: Half its level, rounded up, adds to Streetwise. Half, rounded down, adds to Business and Research.
        modifiers:
          - { change: skill.total, when: skill = Streetwise, add: ceil(level / 2) }
          - { change: skill.total, when: skill = Business or skill = Research, add: floor(level / 2) }
      Wheelman:
        origin: added
        text: Half its level, rounded up, adds to Driving and Piloting.
        modifiers: { change: skill.total, when: skill = Driving or skill = Piloting, add: ceil(level / 2) }
