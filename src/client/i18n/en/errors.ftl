## What went wrong

trouble-reload = Reload
trouble-fetch = The game's content did not arrive
trouble-fetch-advice = Check your connection and that the game's server is still running, and reload.
trouble-folder = Your saves and settings did not arrive
trouble-folder-advice = Check that Hulljack is still running and can read its data folder, and reload. Nothing has been changed.
trouble-content = The content has problems
trouble-content-advice = Mend these, and start the server again. `hulljack check` lists them too.
trouble-modes = There is nothing to play
trouble-modes-advice = No pack has anything in its section `modes`.
trouble-seed = That is not a seed
trouble-seed-advice = A seed is a whole number, as in ?seed=42. Reload to play without one.
trouble-webgl = This browser has no WebGL
trouble-webgl-advice = Hulljack draws with WebGL. Turn on graphics acceleration in the browser's settings, or try another browser.
trouble-graphics = The picture has been lost
trouble-graphics-advice = The browser has reset its graphics. They usually come back in a moment. If they do not, reload: a campaign goes on from its save.
trouble-rooms = Co-op needs a server
trouble-rooms-advice = This site has only the game's files, so here you play alone or with bots. To play with friends, one of you runs Hulljack with `npm run host` and sends the others the link. Export a save to take your campaign along.
trouble-level = The game could not start
trouble-level-advice = Its first level cannot be made. If you have added a mod, try without it.
trouble-choice = That did not work
trouble-choice-advice = The content has a fault. If you have added a mod, its author will want to see this.
trouble-crash = The game has stopped
trouble-crash-advice = This is a bug in Hulljack. Please report it, with these lines.
