id: tether_gun
name: Tether gun
version: 1.0.0
about: A gun that links its victims, so that harm to one reaches them all.
