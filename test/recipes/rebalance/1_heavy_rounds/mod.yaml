id: heavy_rounds
name: Heavy rounds
version: 1.0.0
about: Every gun hits harder and reloads more slowly, whichever mod it comes from.
