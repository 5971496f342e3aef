id: minesweeper
name: Minesweeper
version: 1.0.0
about: Every arcade cabinet plays minesweeper, and the hideout gets one. Each size pays a prize once between jobs.
icon: art/flag.png
