game: death-and-dinosaurs
name: A boxer among raptors
distance: 10
sides:
  Red: [boxer.yaml]
  Blue: [{ creature: Velociraptor, count: 2 }]
