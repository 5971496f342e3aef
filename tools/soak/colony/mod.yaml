id: colony
depends: { station: "*" }
