# The client's own words. Content's come from its packs.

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

inventory-title = Inventory
inventory-budget = { $used } of { $budget } cells
inventory-cells =
    { $cells ->
        [0] Takes no room
        [one] 1 cell
       *[other] { $cells } cells
    }
inventory-empty = You carry nothing.
inventory-wield = Take in hand
inventory-held = In hand
inventory-off-hand = Off hand
inventory-drop = Drop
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
language-automatic = Automatic
language-pseudo = Pseudo

controls-title = Controls
controls-reset = Restore defaults
controls-shared = Also: { $others }
controls-waiting = Press a key or a mouse button, or turn the wheel.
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

## Co-op

coop-title = Co-op
coop-invited = You are invited
coop-name = Your name
coop-host = Host a room
coop-quick = Quick match
coop-rival = Find a rival
ladder-title = Ladder
ladder-empty = Nobody has a rating with these mods yet. Win a rated game against another player.
ladder-own = { $name } (you)
ladder-record = { $wins } won, { $losses } lost
ladder-rated =
    { $won ->
        [true] is now rated { $rating }, up { $points }
       *[false] is now rated { $rating }, down { $points }
    }
coop-code = Join by code
coop-join = Join
coop-busy = One moment
coop-refresh = Refresh
coop-mods = The host's mods are used in this room only: { $mods }
coop-public =
    { $count ->
        [0] There are no public rooms.
       *[other] Public rooms
    }
coop-listed =
    { $players } of 6, { $started ->
        [true] playing
       *[false] in the lobby
    }{ $mods ->
        [0] {""}
        [one] , 1 mod
       *[other] , { $mods } mods
    }
coop-reconnecting = Reconnecting
coop-line-down = The server does not answer. Reconnecting, for up to two minutes.
coop-failed-full = That room is full.
coop-failed-kicked = The host has sent you out of that room.
coop-failed-replaced = Your seat was taken over by another tab of this browser.
coop-failed-left = You have left the room.
coop-failed-malformed = The server refused what was sent to it.
coop-failed-broken = The room has stopped, perhaps because of a mod.
coop-failed-version = The server has another version of Hulljack. Load this page again.
coop-failed-unknown = There is no such room. It may have closed.
coop-failed-lost = The server cannot be reached.
coop-failed-busy = The server is busy. Try again in a moment.
coop-failed-garbled = The server sent something that this page cannot read. Try joining again.
coop-failed-content = The room's content is not what this page has. Load this page again.

lobby-title = Crew
lobby-code = Code { $code }
lobby-link = Send this link
lobby-start =
    { $count ->
        [0] Start
       *[other] Waiting for { $count } to be ready
    }
lobby-ready = I am ready
lobby-unready = Ready. Waiting for the host
lobby-mode = Mode
lobby-bots = Bots
lobby-plan =
    { $bots ->
        [0] Mode: { $mode }
        [one] Mode: { $mode }, with a bot
       *[other] Mode: { $mode }, with { $bots } bots
    }
lobby-room = Room
lobby-private = Private
lobby-public = Public
lobby-local = This link works on this computer only. To let friends in, start the game with: npm start -- --host 0.0.0.0
lobby-say = Say
lobby-hint = In the game, { $crew } opens this page, and { $ping } points out a place.
lobby-free = Open seat
lobby-kick = Kick
lobby-leave = Leave
lobby-state =
    { $state ->
        [host] Host
        [ready] Ready
        [away] Away
        [playing] Playing
       *[waiting] Not ready
    }

## Mods

mods-title = Mods
mods-hint = Drop a mod's folder or zip on the window. Where two mods disagree, the later one wins.
mods-drop = Drop to add the mod
mods-entry-on = { $loaded } on
mods-entry-held = Your mods are not loaded
mods-entry-left-out =
    { $count ->
        [one] Left out: { $name }. See why.
       *[other] { $count } mods are left out. See why.
    }
mods-add-folder = Add a folder
mods-add-zip = Add a zip
mods-earlier = Move up
mods-later = Move down
mods-remove = Remove
mods-tag-fixed = --mod
mods-tag-bundled = Bundled
mods-tag-added = Added
mods-tag-example = Example
mods-tag-left-out = Left out
mods-tag-conflict = Conflict

mods-bundled = This comes with the game, and is on unless you turn it off.
mods-fixed = The game was started with this mod, so it stays on.
mods-fixed-stands-in = The game was started with this mod, so it stays on, in place of the copy that you added.
mods-left-out = This mod does not load, so the game runs without it.
mods-would-fail = This mod would not load if it were on.
mods-no-game = The mods that are on leave nothing to play, so the game runs without them.
mods-overruled = It must load after { $names }, so the order here is overruled. The numbers show the true order.
mods-needs = Needs
mods-need =
    { $name }{ $range }: { $state ->
       *[met] on
        [off] off, and is turned on with this mod
        [missing] missing. Find it and add it.
        [version] you have version { $version }
        [broken] left out
    }
mods-adds = Adds
mods-changes = Changes
mods-problems = Problems
mods-conflicts = Conflicts
mods-warnings = Warnings
mods-overwrites = It overwrites changes made by { $names }.
mods-overwritten = Some of its changes are overwritten by { $names }.
mods-more-problems = And { $more } more, which `hulljack check` lists.

mods-section-agents = Agents
mods-section-behaviours = Behaviours
mods-section-components = Components
mods-section-contracts = Contracts
mods-section-events = Events
mods-section-functions = Functions
mods-section-hud = HUD
mods-section-inputs = Controls
mods-section-levels = Levels
mods-section-menus = Menus
mods-section-modes = Modes
mods-section-music = Music
mods-section-rooms = Rooms
mods-section-sounds = Sounds
mods-section-tables = Tables
mods-section-tiles = Tiles

mods-added =
    { $state ->
       *[on] Added { $name }, and turned it on.
        [waiting] Added { $name }. It starts with the next game.
        [broken] Added { $name }, but it has problems and is left out.
        [held] Added { $name }.
    }
mods-replaced =
    { $state ->
       *[on] Replaced your copy of { $name }. It is on.
        [waiting] Replaced your copy of { $name }. It starts with the next game.
        [broken] Replaced your copy of { $name }, but it has problems and is left out.
        [held] Replaced your copy of { $name }.
    }
mods-added-shadowed = Your copy is stored, but the { $name } that the game was started with is used instead.
mods-removed = Removed { $name }.
mods-also-on = Also turned on { $name }, for { $other }.
mods-also-off = Also turned off { $name }, which cannot run without { $other }.
mods-not-loose = Could not add { $name }. A mod is a whole folder, or a zip.
mods-not-nameless = Could not add { $name }. It has no mod.yaml, which every mod has.
mods-unreadable = Could not add { $name }. { $why }
mods-twin = { $name } has a second mod with the id { $id }, which is not added.
mods-no-examples = The bundled packs or the example mods did not arrive. Check that the game's server is running, and reload.
mods-storage-refused = This browser will not store mods, so changes last only until the page is closed.
mods-storage-full = This browser's storage is full, so what did not fit lasts only until the page is closed.
mods-storage-later = Your stored mods are from a later Hulljack, and are left as they are. Changes last only until the page is closed.

mods-remove-title = Remove this mod?
mods-remove-advice = { $name } will be deleted from this browser. The folder or zip that it came from is not touched.
mods-remove-no = Keep it
mods-remove-yes = Remove it
mods-replace-title = Replace your copy?
mods-replace-advice =
    { $why ->
       *[broken] You already have { $name }, and the new copy does not load.
        [older] You already have { $name } { $had }, and the new copy is older: { $version }.
        [other] You already have { $name }, and { $other } has the same id. Only one of them can be kept.
    }
mods-replace-no = Keep the copy I have
mods-replace-yes = Replace it anyway

mods-held = Your mods are not loaded. Turn off or remove any that gave trouble, and then restart with mods.
mods-with = Restart with mods
mods-without = Start without mods
mods-crash-advice = One of your mods may be the cause. Start without them to turn it off. Please report this, with these lines.

## What went wrong

trouble-reload = Reload
trouble-fetch = The game's content did not arrive
trouble-fetch-advice = Check your connection and that the game's server is still running, and reload.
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
trouble-rooms-advice = This site has only the game's files, so here you play alone or with bots. To play with friends, one of you runs Hulljack with `npm start -- --host 0.0.0.0` and sends the others the link. Export a save to take your campaign along.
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
marker-above = { $name }, above
marker-below = { $name }, below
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
reminder-pick = Choose
reminder-unpick = Back
reminder-swing = Swing the camera
reminder-raise = Raise the camera
reminder-toolbar = Along the buttons
slot-off-hand = Off hand
map-arrow = You
map-watcher = Enemy
map-person = Last seen
map-eye = Suspected
map-danger = Danger
map-lock = Locked

## Controls

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-sprint = Sprint (hold)
action-sneak = Sneak (hold)
action-use = Use or fire
action-throw = Throw
action-interact = Interact
action-drop = Drop
action-ping = Point out
action-slot1 = Item 1
action-slot2 = Item 2
action-slot3 = Item 3
action-slot4 = Item 4
action-slot5 = Item 5
action-slot6 = Item 6
action-previousItem = Previous item
action-nextItem = Next item
action-more = More actions
action-inventory = Inventory
action-map = Map
action-crew = Chat, in a room
action-pause = Pause
action-turnLeft = Turn view left
action-turnRight = Turn view right
action-firstPerson = First person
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
key-PadA = A
key-PadB = B
key-PadX = X
key-PadY = Y
key-PadLB = LB
key-PadRB = RB
key-PadLT = LT
key-PadRT = RT
key-PadView = View
key-PadMenu = Menu
key-PadLS = L3
key-PadRS = R3
key-PadUp = D-pad up
key-PadDown = D-pad down
key-PadLeft = D-pad left
key-PadRight = D-pad right
key-PadLeftStick = Left stick
key-Escape = Esc
key-Space = Space
key-Tab = Tab
key-Enter = Enter
key-Backspace = Backspace
key-CapsLock = Caps Lock
key-ShiftLeft = Shift
key-ShiftRight = Right shift
key-ArrowUp = Up
key-ArrowDown = Down
key-ArrowLeft = Left
key-ArrowRight = Right

dev-welcome = Saving a file reloads it. F1 opens the workshop.
dev-reloaded = Reloaded
dev-removed = Removed { $count } { $name }: { $count ->
    [one] its
   *[other] their
  } definition is gone
dev-refused = Not reloaded: { $reason }.
dev-restart = Restart with the changes
dev-problems = These changes do not load, so the game goes on without them.
dev-warnings = It loads, but look at this.
dev-more = And { $more } more, which the terminal lists.
dev-disconnected = `hulljack dev` has stopped, so nothing reloads.
dev-rebuild-offer = This level would now be built differently.
dev-rebuild = Rebuild from the same seed
dev-keep = Keep it

## Recordings

replay-title = Recordings
replay-hint = Every game is recorded. To watch a saved one, open its file or drop it on the window.
replay-watch-last = Watch the last game
replay-save-last = Save the last game
replay-open = Open a recording
replay-so-far = Watch recording
replay-name = Replay
replay-play = Play
replay-pause = Pause
replay-again = Again
replay-space = Space
replay-position = Position
replay-time = { $now } / { $length }
replay-speed = { $speed }x
replay-slower = Slower
replay-faster = Faster
replay-follow = Follow { $name }
replay-save = Save
replay-leave = Leave
replay-keys =
    Left, Right: 5 seconds
    With Shift: one tick
    Up, Down: speed
replay-diverged = By { $time } this replay differs from the game that was played. It may be from another version.
replay-foreign = That is not a recording
replay-foreign-advice = A recording is the file that Save recording gives you, in the pause screen. A mod is a folder or a zip.
replay-damaged = That recording is damaged
replay-damaged-advice = It may have been cut short or edited. Try another copy.
replay-version = Made with another version
replay-version-advice = A recording plays only in the version of Hulljack that made it.
replay-content = Made with other content
replay-content-advice = A recording plays only with the mods that made it, in the same order. Choose those under Mods, and open it again.
replay-edited-advice = The packs have the same names and versions, but the files of one have changed since it was recorded.
replay-wanted = The recording needs
replay-loaded = You have on
replay-room = You are in a room
replay-room-advice = Leave the room to watch a recording.

## Saves

saves-title = Saves
saves-or-new = Saves, or a new game
saves-continue = Continue
saves-quit = Save and quit
saves-hint = The game saves itself in this browser. Export a save to keep a copy, or to take it elsewhere.
saves-new = New game: { $mode }
saves-headline = { $progress } - { $place }
saves-played = { $minutes } min played
saves-details = { DATETIME($when, dateStyle: "medium", timeStyle: "short") } - { $crew }
saves-export = Export
saves-import = Import a save
saves-delete = Delete
saves-delete-title = Delete this save?
saves-delete-advice = { $headline } ({ $details }). It cannot be brought back.
saves-delete-no = Keep it
saves-delete-yes = Delete it
saves-asleep = Not on: { $mods }. What came from there is kept until it is back.
saves-unstored = Not stored. Export it before you close this page.
saves-hitch-full = Not saved: this browser's storage is full. Your last save is safe. Quit, and delete or export one under Saves.
saves-hitch-refused = Not saved: this browser will not store it. Quit, and export it under Saves before you close this page.
saves-hitch-later = Not saved: a newer version of the game has the saves now. Quit, export it under Saves, and load this page again.
saves-foreign = That is not a save
saves-foreign-advice = A save is the file that Export gives you, under Saves.
saves-damaged = That save is damaged
saves-damaged-advice = It has been left as it is. Try another copy.
saves-newer = Made with a newer version
saves-newer-advice = It has been left as it is. Update Hulljack to play it.
saves-large = That save is too large
saves-large-advice = It has been left as it is.
saves-needs = That save needs a mod
saves-needs-advice = It has been left as it is. Turn the mod on under Mods, and open it again.
saves-lobby = Save
saves-lobby-new = New game
