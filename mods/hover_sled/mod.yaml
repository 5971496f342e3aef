id: hover_sled
name: Hover sled
version: 1.0.0
about: A sled waits at the start of every job. It crosses the Zone at twice a sprint, and bowls guards over.
