# Credits for one module, which works fast, and a start from which the first bay is on a small screen.
components:
  well_off:
    on:
      once:
        every: 100ms
        do:
          - set: { campaign.wallet.credits: 150 }
          - teleport: { to: "point(9.5, 9.5)" }
          - detach: well_off

patches:
  agents:
    freelancer: { components: { well_off: {} } }
    drill: { components: { producer: { takes: 2s } } }
    drone: { components: { flight: { speed: 20, thrust: 60 } } }
