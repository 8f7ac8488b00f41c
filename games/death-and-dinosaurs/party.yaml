characters:
  Juniper Vane:
    text: A caravan scout who trusts her rifle, her mount and the weather, in that order.
    class: Outrider
    level: 2
    attributes: { Glamor: 9, Pull: 12, Strength: 10, Prowess: 16, Fortitude: 12, Alacrity: 14, Intellect: 10, Willpower: 14 }
    skills:
      Ranged Combat: { rank: 2 }
      Awareness: { rank: 2 }
      Survival: { rank: 2 }
      Animal Handling: { rank: 2 }
      Stealth: { rank: 2 }
    gear: [Coil rifle, Machete, Hide coat, Spyglass, Canteen, { name: Day's rations, quantity: 3 }]
    money: 15
    faction: The Fern Road Caravan
    alignment: Loyal, within reason
  Big Oda:
    text: She once held a gate shut against a triceratops, and will tell you that it was a small one.
    class: Bulwark
    level: 2
    attributes: { Glamor: 8, Pull: 13, Strength: 17, Prowess: 11, Fortitude: 15, Alacrity: 10, Intellect: 9, Willpower: 12 }
    skills:
      Melee Combat: { rank: 2 }
      Might: { rank: 2 }
      Intimidate: { rank: 2 }
      Awareness: { rank: 2 }
      Unarmed Combat: { rank: 2, style: hard }
    gear: [Leaf-spring sword, Javelins, Scute mail, Frill shield, Rope, Ginkgo tonic]
    money: 11
    faction: The Fern Road Caravan
    alignment: Kind
  Tobias Ash:
    text: He was a librarian until one of the books answered.
    class: Hexer
    level: 2
    attributes: { Glamor: 13, Pull: 11, Strength: 7, Prowess: 13, Fortitude: 12, Alacrity: 11, Intellect: 17, Willpower: 14 }
    skills:
      Lore: { rank: 2 }
      Academics: { rank: 2 }
      Ranged Combat: { rank: 2 }
      Investigation: { rank: 2 }
      Charm: { rank: 2 }
      Intimidate: { rank: 1 }
      Art: { tier: hobby, rank: 1, meaning: Ghost stories }
      Awareness: { rank: 2 }
    gear: [Horn bow, Tooth dagger, Hide coat, Book of names, Crank lantern, { name: Ginkgo tonic, quantity: 2 }]
    money: 17
    faction: The Stilt Town Library
    alignment: Curious
  Doc Marisol:
    text: She trained as a vet, and finds people the less grateful patients.
    class: Sawbones
    level: 2
    attributes: { Glamor: 11, Pull: 14, Strength: 10, Prowess: 14, Fortitude: 13, Alacrity: 12, Intellect: 15, Willpower: 11 }
    skills:
      Medicine: { rank: 2 }
      Ranged Combat: { rank: 2 }
      Animal Handling: { rank: 2 }
      Forensics: { rank: 2 }
      Awareness: { rank: 1 }
      Cookery: { rank: 1 }
      Science: { tier: trained, rank: 2, branch: hard }
    gear: [Dart pistol, Machete, Hide coat, Surgeon's roll, Quarry charge, Ginkgo tonic, Signal flare]
    money: 7
    faction: The Fern Road Caravan
    alignment: Good, and tired
