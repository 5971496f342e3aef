id: islet
depends: { scrap_isles: "*" }
