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

## Other players' chat in a recording or a bug report

share-title = Include other players' chat?
share-recording-advice = This recording holds what other players wrote in the chat. Anyone who gets the file could read it.
share-report-advice = This bug report holds what other players wrote in the chat. Anyone who gets the file could read it.
share-without = Save without their chat
share-with = Save with their chat
share-cancel = Cancel
share-working = Taking out the chat
share-progress = { $percent }% done. The file is saved when this ends.
