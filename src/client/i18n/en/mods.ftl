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
mods-options = Options
mods-remove = Remove
mods-tag-fixed = --mod
mods-tag-bundled = Bundled
mods-tag-added = Added
mods-tag-example = Example
mods-tag-left-out = Left out
mods-tag-conflict = Conflict
mods-tag-personal = Personal
mods-personal = This is a personal mod. It changes only what you see and hear, so it stays on in anyone's room, and you can turn it on or off during a game.
mods-in-match = Personal mods change at once. Other changes wait for the next game.

mods-bundled = This comes with the game, and is on unless you turn it off.
mods-fixed = The game was started with this mod, so it stays on.
mods-fixed-stands-in = The game was started with this mod, so it stays on, in place of the copy that you added.
mods-left-out = This mod does not load, so the game runs without it.
mods-would-fail = This mod would not load if it were on.
mods-no-game = The mods that are on leave nothing to play, so the game runs without them.
mods-overruled = It must load after { $names }, so the order here is overruled. The numbers show the true order.
mods-author = By { $author }
mods-license = Licence: { $license }
mods-incompatible = It cannot be on together with { $name }, because { $by } says that they conflict.
mods-screenshot = Screenshot { $number }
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
mods-section-beams = Beams
mods-section-behaviours = Behaviours
mods-section-clips = Animations
mods-section-components = Components
mods-section-contracts = Contracts
mods-section-decals = Marks on the floor
mods-section-emitters = Particles
mods-section-events = Events
mods-section-functions = Functions
mods-section-hud = HUD
mods-section-images = Images
mods-section-inputs = Controls
mods-section-levels = Levels
mods-section-menus = Menus
mods-section-models = Models
mods-section-modes = Modes
mods-section-music = Music
mods-section-options = Options
mods-section-panels = Panels
mods-section-patch_all = Changes to whole groups
mods-section-procedures = Procedures
mods-section-rooms = Rooms
mods-section-sections = Kinds of data
mods-section-skins = Suits
mods-section-sounds = Sounds
mods-section-tables = Tables
mods-section-tiles = Tiles
mods-section-tints = Screen tints
mods-section-trails = Trails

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
mods-added-in-room = Added { $name }. It is not in this room, whose mods cannot change. It starts when you leave, and is in the next room that you host.
mods-replaced-in-room = Replaced your copy of { $name }. This room's mods cannot change, so the new copy starts when you leave, and is in the next room that you host.
mods-displaces =
    { $origin ->
       *[bundled] This mod takes the place of the bundled pack { $name }. Remove the mod to get that pack back.
        [example] This mod takes the place of the example { $name }. Remove the mod to get the example back.
    }
mods-bundled-back = The bundled pack { $name } is back, and is on.
mods-is-base = Could not add { $name }. Its id is base, which belongs to the base game. Give it another id in its mod.yaml.
mods-added-shadowed = Your copy is stored, but the { $name } that the game was started with is used instead.
mods-removed = Removed { $name }.
mods-also-on = Also turned on { $name }, for { $other }.
mods-also-off = Also turned off { $name }, which cannot run without { $other }.
mods-not-loose = Could not add { $name }. A mod is a whole folder, or a zip.
mods-not-nameless = Could not add { $name }. It has no mod.yaml, which every mod has.
mods-unreadable = Could not add { $name }. { $why }
mods-twin = { $name } has a second mod with the id { $id }, which is not added.
mods-copied-clash = A mod in your mods folder has the id of the bundled pack { $name }, so it is not loaded. To use it in place of that pack, drop it on the window.
mods-no-examples = The bundled packs or the example mods did not arrive. Check that the game's server is running, and reload.
mods-storage-refused = Your mods cannot be stored, so changes last only until the page is closed. The game's server may have stopped, or the browser may be blocking storage.
mods-storage-full = There is no space left to store mods, so what did not fit lasts only until the page is closed.
mods-storage-later = Your stored mods are from a later Hulljack, and are left as they are. Changes last only until the page is closed.

mods-remove-title = Remove this mod?
mods-remove-advice = { $name } will be taken out of the game. If your mods are kept in a folder on disk, it is moved to removed-mods beside that folder, and otherwise it is deleted. A folder or zip that you added it from is not touched.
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
mods-displace-title = Use this mod instead?
mods-displace-advice =
    { $other } has the same id as { $origin ->
       *[bundled] the bundled pack
        [example] the example
    } { $name }, and only one of them can be used. { $why ->
        [broken] The new mod does not load.{" "}
        [older] The new mod is older: { $version }, against { $had }.{" "}
       *[other] {""}
    }If you add it, { $name } is gone from your games until you remove the new mod.
mods-displace-no = Do not add it
mods-displace-yes = Add it in its place

mods-held = Your mods are not loaded. Turn off or remove any that gave trouble, and then restart with mods.
mods-with = Restart with mods
mods-without = Start without mods
mods-crash-advice = One of your mods may be the cause. Start without them to turn it off. Please report this, with these lines.

## Mod options

options-title = Mod options
options-changed = { $count } changed
options-reset = Reset to defaults
options-seconds = { $seconds } s
options-default = Default: { $value }.
options-refused = The mod does not work with { $value }, so the default is used.
options-scope =
    { $scope ->
        [player] { $pack }: for you alone
       *[game] { $pack }: for everyone
    }
options-target =
    { $target ->
       *[own] For new games. A save keeps its own.
        [game] For this game, from now on.
        [room] For this room.
        [guest] The host chooses. You can change only your own.
        [started] The game has started. You can change only your own.
    }
