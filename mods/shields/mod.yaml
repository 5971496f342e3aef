id: shields
name: Shields and charms
version: 1.0.0
about: A shield that takes one hit and grows back, and three charms to find in crates.
