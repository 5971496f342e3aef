id: arms_race
name: Arms race
version: 1.0.0
about: Guards get shields too, every shield bursts when it breaks, and jobs pay more.
depends:
  shields: ^1.0.0
