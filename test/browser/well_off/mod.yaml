id: well_off
depends: { station: "*" }
