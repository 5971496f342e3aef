id: events
name: Three handlers
version: 1.0.0
about: What the `events` benchmark sends damage through. It has the same three in TypeScript.
