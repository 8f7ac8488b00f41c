game: alea-iacta-est
name: Noor against herself
distance: 40
tactics: smart
sides:
  Red: [Noor Haddad]
  Blue: [Noor Haddad]
