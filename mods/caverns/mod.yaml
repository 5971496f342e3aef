id: caverns
name: Caverns
version: 1.0.0
about: Adds a job in a dark cave that is never the same twice, where smugglers guard a glowing stone.
