game: death-and-dinosaurs
name: A boxer under fire
distance: 30
sides:
  Red: [boxer.yaml]
  Blue: [Egg poacher]
