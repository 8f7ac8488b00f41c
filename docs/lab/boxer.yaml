# A martial artist with no class abilities, so that only the style matters. The level leaves room for higher ranks.
game: death-and-dinosaurs
name: Boxer
class: { name: Student, initiative_die: d6, trained: [Unarmed Combat] }
level: 6
attributes: { Glamor: 10, Pull: 10, Strength: 14, Prowess: 14, Fortitude: 14, Alacrity: 12, Intellect: 10, Willpower: 10 }
skills:
  Unarmed Combat: { rank: 2, style: hard }
overrides: { max_hp: 20 }
