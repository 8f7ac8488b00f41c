creatures:
  Dock tough:
    text: Paid by the night, and not enough to get shot for.
    attributes: { Reflexes: 5, Coordination: 5, Body: 6, Intelligence: 4, Technical: 4, Empathy: 4, Will: 4, Charisma: 4, Luck: 4 }
    skills: { Melee: 3, Brawling: 3, Intimidation: 3, Awareness: 2 }
    gear: [Cargo hook]
  Lookout:
    text: Young, jumpy, and holding a gun for the second time.
    attributes: { Reflexes: 6, Coordination: 5, Body: 4, Intelligence: 5, Technical: 4, Empathy: 5, Will: 3, Charisma: 5, Luck: 4 }
    skills: { Handgun: 3, Awareness: 4, Athletics: 3, Stealth: 3 }
    gear: [Pocket pistol, Knife]
  Smuggler:
    text: Would rather bargain, and keeps one hand under the table.
    attributes: { Reflexes: 6, Coordination: 6, Body: 5, Intelligence: 6, Technical: 5, Empathy: 5, Will: 6, Charisma: 7, Luck: 6 }
    skills: { Handgun: 4, Dodge: 3, Piloting: 5, Deception: 5, Awareness: 3 }
    gear: [Service pistol, Leather jacket]
  Guard dog:
    text: It cannot be bribed, except with sausage.
    attributes: { Reflexes: 8, Coordination: 7, Body: 4, Intelligence: 2, Technical: 2, Empathy: 4, Will: 6, Charisma: 3, Luck: 5 }
    skills: { Brawling: 4, Athletics: 4, Awareness: 8, Tracking: 8 }
    advantages: { Fleet: 10 }
    innate: [{ name: Bite, skill: Brawling, damage: 1d6 + 3 }]
  Security guard:
    text: Calls it in first, and then does the job.
    attributes: { Reflexes: 6, Coordination: 6, Body: 6, Intelligence: 5, Technical: 5, Empathy: 5, Will: 5, Charisma: 5, Luck: 5 }
    skills: { Handgun: 4, Melee: 3, Awareness: 4, First Aid: 2 }
    gear: [Service pistol, Baton, Concealed vest]
  Enforcer:
    text: The one who is sent when a message was not understood.
    attributes: { Reflexes: 6, Coordination: 7, Body: 9, Intelligence: 4, Technical: 4, Empathy: 3, Will: 8, Charisma: 4, Luck: 4 }
    skills: { Rifle: 4, Brawling: 6, Intimidation: 6, Awareness: 3 }
    advantages: { Heavy Hands: 3 }
    gear: [Pump shotgun, Brass knuckles, Lined overcoat]
  Mercenary:
    text: Drilled, armored, and one of a team.
    attributes: { Reflexes: 7, Coordination: 7, Body: 7, Intelligence: 6, Technical: 5, Empathy: 4, Will: 7, Charisma: 4, Luck: 5 }
    skills: { Submachine Gun: 5, Melee: 4, Dodge: 4, Awareness: 4, Tactics: 4, First Aid: 3 }
    advantages: { Combat Sense: 2 }
    gear: [Compact submachine gun, Knife, Concealed vest, Ballistic helmet]
  Contract killer:
    text: Has been in the room for some time.
    attributes: { Reflexes: 9, Coordination: 9, Body: 6, Intelligence: 7, Technical: 6, Empathy: 2, Will: 9, Charisma: 5, Luck: 6 }
    skills: { Handgun: 7, Rifle: 7, Melee: 5, Dodge: 6, Stealth: 7, Awareness: 6 }
    advantages: { Combat Sense: 6, Light Step: 4 }
    gear: [Target pistol, Hunting rifle, Knife, Lined overcoat]
