game: alea-iacta-est
name: The ready-made party against itself
distance: 20
sides:
  Red: &party [Ines Calder, Teo Brandt, Noor Haddad, Felix Orsini]
  Blue: *party
