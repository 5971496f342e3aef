# The client's own words. Content's come from its packs.

## Title

title-name = Hulljack
title-motto = Board the ship. Take the prize. Get out.
title-play = Play
title-crewmates = Bot crewmates
title-settings = Settings

## Screens

menu-close = Close
menu-back = Back

inventory-title = Inventory
inventory-budget = { $used } of { $budget } cells
inventory-cells =
    { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
inventory-empty = You carry nothing.
inventory-wield = Take in hand
inventory-held = In hand
inventory-drop = Drop
inventory-running = The game goes on.

pause-title = Paused
pause-seed = Seed { NUMBER($seed, useGrouping: "false") }
pause-resume = Resume
pause-save = Save recording
pause-quit = Quit to title
pause-quit-sure = Quit, and lose this game?

settings-title = Settings
settings-controls = Controls
settings-volume = Volume
settings-shake = Screen shake
settings-quality = Quality
settings-share = { $percent }%
quality-low = Low
quality-medium = Medium
quality-high = High

controls-title = Controls
controls-reset = Restore defaults
controls-shared = Also: { $others }
controls-waiting = Press a key or a mouse button, or turn the wheel.
controls-cancel = Cancel

## What went wrong

trouble-reload = Reload
trouble-fetch = The game's content did not arrive
trouble-fetch-advice = Check that the game's server is still running, and reload.
trouble-content = The content has problems
trouble-content-advice = Mend these, and start the server again. `hulljack check` lists them too.
trouble-modes = There is nothing to play
trouble-modes-advice = No pack has anything in its section `modes`.
trouble-seed = That is not a seed
trouble-seed-advice = A seed is a whole number, as in ?seed=42. Reload to play without one.
trouble-webgl = This browser has no WebGL
trouble-webgl-advice = Hulljack draws with WebGL. Turn on graphics acceleration in the browser's settings, or try another browser.
trouble-level = The game could not start
trouble-level-advice = Its first level cannot be made. If you have added a mod, try without it.
trouble-choice = That did not work
trouble-choice-advice = The content has a fault. If you have added a mod, its author will want to see this.
trouble-crash = The game has stopped
trouble-crash-advice = This is a bug in Hulljack. Please report it, with these lines.

## HUD

prompt-take = Take { $item }
prompt-full = No room for { $item }
prompt-hold = Hold
goal-bonus = +{ $bonus }
marker-named = { $name } { $metres } m
marker-down = Revive { $name }
crew-you = You
crew-bot =
    { $seat ->
        [2] Wren
        [3] Otto
        [4] Juno
        [5] Pike
       *[6] Moss
    }
crew-down = { $name } is down
reminder-move = Move

## Controls

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-sprint = Sprint
action-sneak = Sneak
action-use = Use or fire
action-throw = Throw
action-interact = Interact
action-drop = Drop
action-slot1 = Item 1
action-slot2 = Item 2
action-slot3 = Item 3
action-slot4 = Item 4
action-inventory = Inventory
action-map = Map
action-pause = Pause
action-turnLeft = Turn view left
action-turnRight = Turn view right
action-zoomIn = Zoom in
action-zoomOut = Zoom out

key-none = None
key-Mouse0 = Left click
key-Mouse1 = Middle click
key-Mouse2 = Right click
key-Mouse3 = Mouse back
key-Mouse4 = Mouse forward
key-WheelUp = Wheel up
key-WheelDown = Wheel down
key-Escape = Esc
key-ShiftLeft = Shift
key-ShiftRight = Right shift
key-ArrowUp = Up
key-ArrowDown = Down
key-ArrowLeft = Left
key-ArrowRight = Right

dev-welcome = Saving a file reloads it. F1 opens the workshop.
dev-reloaded = Reloaded
dev-problems = These changes do not load, so the game goes on without them.
dev-warnings = It loads, but look at this.
dev-more = And { $more } more, which the terminal lists.
dev-disconnected = `hulljack dev` has stopped, so nothing reloads.
dev-rebuild-offer = This level would now be built differently.
dev-rebuild = Rebuild from the same seed
dev-keep = Keep it
