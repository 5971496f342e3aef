id: crafting
name: Crafting
version: 1.0.0
about: Gather metal, cloth and silicon on a job, and turn them into kit at any workbench.
