lists:
  items:
    entries:
      # Guns and bows
      Pocket pistol: { skill: Handgun, damage: 1d6 + 2, accuracy: -1, range: 30, shots: 7, rate: 1, price: 90 }
      Service pistol: { skill: Handgun, damage: 2d6 + 1, range: 50, shots: 15, rate: 1, price: 250 }
      Target pistol: { skill: Handgun, damage: 2d6, accuracy: 2, range: 60, shots: 10, rate: 1, price: 400 }
      Heavy revolver: { skill: Handgun, damage: 3d6 + 2, range: 50, shots: 6, rate: 1, price: 380 }
      Machine pistol: { skill: Handgun, damage: 2d6, accuracy: -1, range: 40, shots: 21, rate: 3, price: 350 }
      Compact submachine gun: { skill: Submachine Gun, damage: 2d6 + 1, range: 100, shots: 30, rate: 20, price: 500 }
      Sawed-off shotgun: { skill: Rifle, damage: 4d6, accuracy: -1, range: 16, shots: 2, rate: 1, price: 160 }
      Pump shotgun: { skill: Rifle, damage: 4d6, range: 40, shots: 6, rate: 1, price: 320 }
      Hunting rifle: { skill: Rifle, damage: 5d6, accuracy: 1, range: 400, shots: 5, rate: 1, price: 550 }
      Patrol carbine: { skill: Rifle, damage: 4d6, range: 200, shots: 30, rate: 3, price: 600 }
      Assault rifle: { skill: Rifle, damage: 5d6, range: 300, shots: 30, rate: 30, price: 900 }
      Light machine gun: { skill: Heavy Weapons, damage: 6d6, accuracy: -1, range: 400, shots: 100, rate: 40, price: 2400 }
      Crossbow: { skill: Archery, damage: 3d6, range: 60, shots: 1, rate: 1, price: 180 }

      # Melee
      Brass knuckles: { skill: Brawling, damage: 1d6 + 1, price: 15 }
      Knife: { skill: Melee, damage: 1d6, price: 20 }
      Baton: { skill: Melee, damage: 1d6 + 2, price: 30 }
      Cargo hook: { skill: Melee, damage: 2d6, price: 25 }
      Saber: { skill: Melee, damage: 2d6 + 2, price: 220 }
      Fire axe: { skill: Melee, damage: 3d6, price: 60 }

      # Armor. Where pieces overlap, the best one counts.
      Leather jacket: { armor: 3, covers: [Torso, Right arm, Left arm], price: 60 }
      Riding trousers: { armor: 3, covers: [Right leg, Left leg], price: 50 }
      Lined overcoat: { armor: 7, covers: [Torso, Right arm, Left arm, Right leg, Left leg], price: 350 }
      Concealed vest: { armor: 10, covers: [Torso], price: 200 }
      Plate carrier: { armor: 18, covers: [Torso], price: 600 }
      Riot pads: { armor: 9, covers: [Right arm, Left arm, Right leg, Left leg], price: 300 }
      Crash helmet: { armor: 6, covers: [Head], price: 70 }
      Ballistic helmet: { armor: 14, covers: [Head], price: 280 }

      # Tools
      Trauma bag:
        { price: 120, text: Adds 2 to First Aid., modifiers: { change: skill.total, when: input.skill = First_Aid, add: 2 } }
      Pick set:
        { price: 60, text: Adds 1 to Lockpicking., modifiers: { change: skill.total, when: input.skill = Lockpicking, add: 1 } }
      Tool case:
        { price: 80, text: Adds 1 to Mechanics., modifiers: { change: skill.total, when: input.skill = Mechanics, add: 1 } }
      Flashlight: { price: 10 }
      Radio earpiece: { price: 40 }
