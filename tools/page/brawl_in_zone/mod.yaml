id: brawl_in_zone
name: Brawl in the Zone
version: 1.0.0
about: For the `frame_zone` benchmark. Moves the brawl to the yard of a house, as the sun goes down.
depends: { brawl: ^1.0.0 }
