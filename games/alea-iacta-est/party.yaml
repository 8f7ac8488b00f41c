characters:
  Ines Calder:
    text: A bodyguard who sits facing the door, even at home.
    attributes: { Reflexes: 9, Coordination: 9, Body: 7, Intelligence: 6, Technical: 4, Empathy: 5, Will: 8, Charisma: 6, Luck: 6 }
    skills:
      Handgun: { level: 7, career: yes }
      Awareness: { level: 5, career: yes }
      Dodge: { level: 5, career: yes }
      Brawling: { level: 4, career: yes }
      Athletics: { level: 3, career: yes }
      Composure: { level: 3, career: yes }
      Tactics: { level: 3, career: yes }
      Rifle: { level: 3, career: yes }
      Intimidation: { level: 2, career: yes }
      Leadership: { career: yes }
      Driving: 4
      First Aid: 3
      Insight: 3
      Stealth: 3
      Streetwise: 2
    advantages: { Combat Sense: 5 }
    gear: [Machine pistol, Baton, Lined overcoat, Concealed vest, Radio earpiece]
    money: 30
  Teo Brandt:
    text: Twenty years on the docks, and he has yet to meet a door that stayed shut.
    attributes: { Reflexes: 7, Coordination: 8, Body: 10, Intelligence: 5, Technical: 7, Empathy: 5, Will: 8, Charisma: 5, Luck: 5 }
    skills:
      Rifle: { level: 6, career: yes }
      Brawling: { level: 6, career: yes }
      Melee: { level: 5, career: yes }
      Mechanics: { level: 5, career: yes }
      Intimidation: { level: 4, career: yes }
      Endurance: { level: 4, career: yes }
      Piloting: { level: 3, career: yes }
      Demolitions: { career: yes }
      Driving: { career: yes }
      Navigation: { career: yes }
      Awareness: 3
      Swimming: 3
      Athletics: 3
      Streetwise: 3
    advantages: { Hard to Kill: 4, Heavy Hands: 3 }
    gear: [Pump shotgun, Fire axe, Concealed vest, Leather jacket, Riding trousers, Crash helmet, Tool case, Radio earpiece]
    money: 120
  Noor Haddad:
    text: An ambulance medic who got tired of arriving afterward.
    attributes: { Reflexes: 7, Coordination: 7, Body: 5, Intelligence: 8, Technical: 9, Empathy: 7, Will: 7, Charisma: 5, Luck: 5 }
    skills:
      First Aid: { level: 7, career: yes }
      Medicine: { level: 5, career: yes }
      Handgun: { level: 5, career: yes }
      Driving: { level: 5, career: yes }
      Awareness: { level: 4, career: yes }
      Insight: { level: 4, career: yes }
      Composure: { level: 4, career: yes }
      Leadership: { career: yes }
      Persuasion: { career: yes }
      Research: { career: yes }
      Dodge: 4
      Science: 4
      Computers: 4
      Investigation: 3
    advantages: { Steady Hands: 5, Wheelman: 1 }
    gear: [Service pistol, Lined overcoat, Concealed vest, Trauma bag, Flashlight, Radio earpiece]
    money: 30
  Felix Orsini:
    text: He owes money to half the harbor, and the other half owes him favors.
    attributes: { Reflexes: 7, Coordination: 7, Body: 4, Intelligence: 7, Technical: 5, Empathy: 7, Will: 4, Charisma: 9, Luck: 10 }
    skills:
      Persuasion: { level: 6, career: yes }
      Deception: { level: 6, career: yes }
      Streetwise: { level: 5, career: yes }
      Handgun: { level: 4, career: yes }
      Gambling: { level: 4, career: yes }
      Stealth: { level: 4, career: yes }
      Lockpicking: { level: 3, career: yes }
      Business: { career: yes }
      Disguise: { career: yes }
      Forgery: { career: yes }
      Awareness: 4
      Dodge: 4
      Insight: 3
      Sleight of Hand: 3
    advantages: { Silver Tongue: 5, Well Connected: 3 }
    gear: [Target pistol, Knife, Lined overcoat, Pick set, Radio earpiece]
    money: 130
