components:
  priced:
    about: What the kiosk asks for it.
    settings:
      scrip: 50

patches:
  agents:
    ammo_box: { components: { priced: { scrip: 20 } } }
    rifle: { components: { priced: { scrip: 120 } } }
    shotgun: { components: { priced: { scrip: 120 } } }
