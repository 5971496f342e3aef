images:
  bolt_symbol: { file: art/bolt.png }
  moon_symbol: { file: art/moon.png }
  gem_symbol: { file: art/gem.png }
  star_symbol: { file: art/star.png }
  spades: { file: art/spades.png }
  hearts: { file: art/hearts.png }
  clubs: { file: art/clubs.png }
  diamonds: { file: art/diamonds.png }
  card_back: { file: art/card-back.png }
  wheel_pointer: { file: art/pointer.png }
