id: gunsmith
name: Gunsmith
version: 1.0.0
about: Three guns for crates. It loads after Heavy rounds, which does not know of it.
