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
