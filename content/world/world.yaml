agents:
  world:
    about: One to a level. A rule for the whole level is a component patched onto this.
    components:
      alarm: {}
      heist_rules: {}
      outfitter: {}
      hull: {}
      tinder: {}

  campaign:
    about: Travels with the crew. What must outlast a level is a component patched onto this.
    components:
      wallet: {}
      logbook: {}
      loss_report: {}
      bestiary: {}

components:
  wallet:
    about: The crew's money, in whole credits.
    state:
      credits: 0
