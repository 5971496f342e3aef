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
coop-find = Find
coop-join = Join
coop-busy = One moment
coop-refresh = Refresh
coop-mods = The host's mods are used in this room only: { $mods }
coop-own-mods = Of your own mods, only the personal ones are used in this room.
coop-share = When you host: { $name }
coop-share-no = Only for you
coop-share-yes = Shared with the crew
coop-public =
    { $count ->
        [0] There are no public rooms.
       *[other] Public rooms
    }
coop-listed =
    { $players } of { $seats }, { $started ->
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
lobby-overfull = The room has { $players } players, and this mode takes at most { $seats }.
lobby-mode = Mode
lobby-bots = Bots
lobby-plan =
    { $bots ->
        [0] Mode: { $mode }
        [one] Mode: { $mode }, with a bot
       *[other] Mode: { $mode }, with { $bots } bots
    }
lobby-save = Save: { $headline }
lobby-save-mods = To play with them, leave, turn them on under Mods, and host again.
lobby-save-refused =
    { $kind ->
        [large] This save is too large for a room: { $reason }. You can still play it alone.
        [needs] This save needs a mod that is not on in this room: { $reason }. Leave, turn it on under Mods, and host again.
       *[other] This save cannot be opened: { $reason }.
    }
lobby-start-refused = Choose another save to start
lobby-room = Room
lobby-private = Private
lobby-public = Public
lobby-local = This link works on this computer only. To let friends in, start the game with: npm run host
lobby-personal-own = Personal mods, only for you: { $mods }.
lobby-personal-shared = Personal mods, shared with everyone: { $mods }.
lobby-personal-left-out = Left out, because of an error or a mod that this room lacks: { $mods }.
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

## What has happened in a room

feed-joined = { $name } joined.
feed-dropped = { $name } lost the connection.
feed-returned = { $name } is back.
feed-left = { $name } left.
feed-kicked = { $name } was kicked.
feed-host = { $name } is now the host.
feed-options = { $name } has changed the mod options.
feed-granted = { $name } takes back a character.
feed-refused = { $name } does not get the character that they asked for.
feed-unsent = Not sent yet: { $text }
feed-waiting = Played in this crew before? To take back your character, press { $crew }, or pause and choose Crew and chat.
feed-claim = { $name } asks to take back a character. To answer, press { $crew }, or pause and choose Crew and chat.

## Taking back a character

claim-title = Take back a character
claim-count =
    { $count ->
        [one] 1 character waits for its player.
       *[other] { $count } characters wait for their players.
    }
claim-unknown = This game does not know you. If you have played in it before, choose your character.
claim-unknown-host = This save does not know you. Unless you choose, you play as whoever saved it.
claim-asked = { $character }: waiting for the host to agree.
claim-granted = { $character } is yours when the game starts.
claim-list = Characters
claim-advice = These wait for their players. Choose yours, and the host is asked to agree. A character that you have now is kept, and waits here in turn.
claim-character = { $name }'s character
claim-unnamed = An unnamed character
claim-carries = Carries: { $things }
claim-withdraw = Withdraw my request
claim-question = { $name } asks for: { $character }
claim-answered = { $name } gets: { $character }
claim-allow = Allow
claim-refuse = Refuse
claim-undo = Undo
