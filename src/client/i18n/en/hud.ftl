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
        [6] Moss
        [7] Lark
        [8] Bram
        [9] Nell
        [10] Rook
        [11] Tova
       *[12] Finch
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
