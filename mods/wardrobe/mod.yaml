id: wardrobe
name: Wardrobe
version: 1.0.0
about: Four suits to choose from, under Suit in the settings or in a lobby.
personal: true
icon: art/icon.png
screenshots:
  - { file: art/screenshot.png, caption: "The diver, the knight, the robot and the tiger" }
