# The middle is for the module itself. Each wall keeps its middle cell and the one to its left free, for a door.
rooms:
  solar_bay:
    name: Solar array
    color: "#3f6fa8"
    map: |
      ###+###
      #p..pp#
      #.....#
      +.....+
      #.....#
      #pp..p#
      ###+###
    legend: { p: solar_panel }

  air_bay:
    name: Life support
    color: "#4f9fa8"
    map: |
      ###+###
      #p..pb#
      #.....#
      +.....+
      #.....#
      #bp..p#
      ###+###
    legend: { p: pipes, b: barrel }

  boiler_bay:
    name: Boiler room
    color: "#a8603f"
    map: |
      ###+###
      #b...p#
      #p....#
      +.....+
      #....p#
      #p...b#
      ###+###
    legend: { p: pipes, b: barrel }

  depot_bay:
    name: Depot
    color: "#8a7a4f"
    map: |
      ###+###
      #c...b#
      #b....#
      +.....+
      #....b#
      #b...c#
      ###+###
    legend: { c: freight_container, b: barrel }

  dock_bay:
    name: Dock
    color: "#4f8a78"
    map: |
      ###+###
      #s....#
      #.....#
      +.....+
      #.....#
      #....s#
      ###+###
    legend: { s: sofa }

  hangar_bay:
    name: Hangar
    color: "#9a7f3f"
    map: |
      ###+###
      #w...b#
      #w....#
      +.....+
      #.....#
      #b....#
      ###+###
    legend: { w: workbench, b: barrel }

  turret_bay:
    name: Turret
    color: "#8a4a52"
    map: |
      ###+###
      #b....#
      #.....#
      +.....+
      #.....#
      #....b#
      ###+###
    legend: { b: barrel }

  drill_bay:
    name: Drill
    color: "#80624f"
    map: |
      ###+###
      #b....#
      #.....#
      +.....+
      #....p#
      #....p#
      ###+###
    legend: { p: pipes, b: barrel }

  refinery_bay:
    name: Refinery
    color: "#96553a"
    map: |
      ###+###
      #p...b#
      #p....#
      +.....+
      #....p#
      #b...p#
      ###+###
    legend: { p: pipes, b: barrel }

  workshop_bay:
    name: Workshop
    color: "#6a7490"
    map: |
      ###+###
      #w..ww#
      #w....#
      +.....+
      #.....#
      #....b#
      ###+###
    legend: { w: workbench, b: barrel }

  medlab_bay:
    name: Medlab
    color: "#7fa8b0"
    map: |
      ###+###
      #l..ll#
      #.....#
      +.....+
      #.....#
      #l....#
      ###+###
    legend: { l: lab_bench }

  biotank_bay:
    name: Biotank
    color: "#5a8f5f"
    map: |
      ###+###
      #l..lt#
      #.....#
      +.....+
      #.....#
      #t....#
      ###+###
    legend: { l: lab_bench, t: specimen_tank }

  quarters_bay:
    name: Quarters
    color: "#8a6f9a"
    map: |
      ###+###
      #b..bb#
      #b....#
      +.....+
      #....b#
      #bb..b#
      ###+###
    legend: { b: bunk }

  galley_bay:
    name: Galley
    color: "#b08f5a"
    map: |
      ###+###
      #c..tt#
      #c....#
      +.....+
      #.....#
      #tt..c#
      ###+###
    legend: { t: dining_table, c: chair }

  farm_bay:
    name: Farm
    color: "#5f8a3f"
    map: |
      ###+###
      #p..pp#
      #p....#
      +.....+
      #....p#
      #pp..p#
      ###+###
    legend: { p: planter_box }
