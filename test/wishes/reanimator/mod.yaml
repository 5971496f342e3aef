id: reanimator
name: Reanimator
version: 1.0.0
about: A ship's drone that seeks out the fallen and stands them up again.
