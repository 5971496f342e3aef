## Title

title-name = Hulljack
title-motto = Board the ship. Take the prize. Get out.
title-play = Play
title-crewmates = Bot crewmates
title-no-rooms = Needs a server
title-settings = Settings

## Screens

menu-close = Close
menu-back = Back
menu-secondary-key = Shift+Enter

inventory-title = Inventory
inventory-budget = { $used } of { $budget } cells
inventory-running = The game is not paused.

pause-title = Paused
pause-seed = Seed { NUMBER($seed, useGrouping: "false") }
pause-resume = Resume
pause-running = The game goes on
pause-crew = Crew and chat
pause-leave = Leave the room
pause-leave-sure = Leave, and give up your seat?
pause-save = Save recording
pause-report = Save a bug report
pause-quit = Quit to title
pause-quit-sure = Quit, and lose this game?

settings-title = Settings
settings-controls = Controls
settings-volume = Sound effects
settings-music = Music
settings-captions = Captions
settings-text-size = Text size
settings-flashing = Flashing
settings-off = Off
settings-on = On
settings-reduced = Reduced
settings-full = Full
settings-shake = Screen shake
settings-look = Look speed
settings-quality = Quality
settings-share = { $percent }%
quality-low = Low
quality-medium = Medium
quality-high = High
settings-language = Language
settings-mods = Mods
settings-skin = Suit
settings-skin-plain = Plain
language-automatic = Automatic
language-pseudo = Pseudo

controls-title = Controls
controls-reset = Restore defaults
controls-shared = Also: { $others }
controls-also = Or: { $keys }
controls-waiting = Press a key.
controls-mouse-target = Or click in this box with any mouse button, or turn the wheel here.
controls-confirm = Use { $button } for this
controls-cancel = Cancel
controls-waiting-pad = Press a button on the gamepad.
controls-show-keys = Keyboard and mouse
controls-show-pad = Gamepad

# The on-screen keyboard, ten to a row.
pad-letters = abcdefghijklmnopqrstuvwxyz.,?!1234567890
pad-type = Type
pad-erase = Erase
pad-space = Space
pad-capitals = Capitals
pad-enter = Enter
pad-do = Do
pad-do-again = Do and stay
pad-replay = Left and right seek. Up and down change the speed. LB and RB choose a button, and A presses it.
