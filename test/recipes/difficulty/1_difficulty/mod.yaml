id: difficulty
name: Difficulty
version: 1.0.0
about: Choose how tough and how watchful guards are, and how much the crew can take.
