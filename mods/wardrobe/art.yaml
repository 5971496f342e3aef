images:
  mail: { file: art/mail.png }
  tanks: { file: art/tanks.png }
  panel: { file: art/panel.png }
  # These are mostly white, so that a part's `seat_color` can tint them.
  canvas: { file: art/canvas.png }
  tabard: { file: art/tabard.png }
  stripes: { file: art/stripes.png }
  cat_face: { file: art/cat_face.png }

models:
  # In both files, the visor has an emissive material, so it glows, and colour 4 is the band.
  diving_helmet: { file: art/diver.vox, palette: { 4: seat_color } }
  great_helm: { file: art/knight.vox, palette: { 4: seat_color } }
  monitor:
    view: front
    mirror: true
    palette: { s: "#9aa4b8", k: "#141a2c", e: { color: "#7dffb0", glow: true }, p: seat_color }
    layers:
      - [sssss, skkkk, skeek, skeek, skkkk, skkee, sssss]
      - { repeat: 3, rows: [ppppp, ppppp, sssss, sssss, sssss, sssss, sssss] }
      - { repeat: 2, rows: [....., .ssss, .ssss, .ssss, .ssss, .ssss, .....] }
