# yaml-language-server: $schema=.hulljack/mod.schema.json
id: "MOD_ID"
name: MOD_NAME
version: 0.1.0
about: Explore a cave, in which springs heal whoever stands near.
code: index.ts
