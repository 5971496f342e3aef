# yaml-language-server: $schema=.hulljack/mod.schema.json
id: "MOD_ID"
name: MOD_NAME
version: 0.1.0
about: Puffers roam the ships. Keep your distance, or lead one to a guard.
