tables:
  wandering dinosaurs:
    origin: added
    text: Roll once for each day on the open plains, and once for each night without a fire.
    roll: 2d6
    rows:
      2: { text: "A Tyrannosaurus, {doing}", creature: Tyrannosaurus }
      3: { text: "An Allosaurus, {doing}", creature: Allosaurus }
      4: { text: "{count} Deinonychus, {doing}", creature: Deinonychus, count: d2 + 1 }
      5: { text: "{count} Velociraptors, {doing}", creature: Velociraptor, count: d4 + 1 }
      6: { text: "{count} Compsognathus, {doing}", creature: Compsognathus, count: 2d4 }
      7: Tracks, dung and a distant call, and nothing more
      8: { text: "{count} Parasaurolophus, {doing}", creature: Parasaurolophus, count: d4 + 1 }
      9: { text: "{count} Pteranodons, circling", creature: Pteranodon, count: d3 + 1 }
      10: { text: "A Stegosaurus, {doing}", creature: Stegosaurus }
      11: { text: "A Triceratops, {doing}", creature: Triceratops }
      12: { text: "An Ankylosaurus, {doing}", creature: Ankylosaurus }
  doing:
    label: What it is doing
    origin: added
    rows: [feeding, asleep in the sun, drinking at a water hole, guarding a nest, limping, coming this way]
