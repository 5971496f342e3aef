patches:
  modes:
    heist:
      saved: true
