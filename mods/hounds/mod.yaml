id: hounds
name: Hounds
version: 1.0.0
about: Iron dogs that follow your footprints, pounce, and cannot resist a thrown thing.
