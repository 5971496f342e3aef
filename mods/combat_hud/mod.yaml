id: combat_hud
name: Combat HUD
version: 1.0.0
about: Health bars over the enemies that you can see, your portrait, and the crew's health beside the map.
personal: true
icon: art/icon.png
