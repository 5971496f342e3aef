# A generator cuts these between two floors, with a `rail` beside them and a `well` above.
agents:
  stairs:
    name: Stairs
    about: Too narrow for anything that does not fit through a door.
    components:
      stairs: { length: 3 }

tiles:
  stairwell:
    about: The opening that stairs rise through. With no colour, the steps show.

  banister:
    about: Keeps everyone from stepping off the side of the stairs.
    solid: true
    height: 0.55
    color: "#b8923a"
