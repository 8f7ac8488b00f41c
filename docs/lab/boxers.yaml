game: death-and-dinosaurs
name: Boxer against boxer
distance: 1
sides:
  Red: [boxer.yaml]
  Blue: [boxer.yaml]
