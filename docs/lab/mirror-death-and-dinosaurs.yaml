game: death-and-dinosaurs
name: The ready-made party against itself
distance: 20
sides:
  Red: &party [Juniper Vane, Big Oda, Tobias Ash, Doc Marisol]
  Blue: *party
