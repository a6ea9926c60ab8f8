## Inviting and joining

preview-title = Play tic-tac-toe
invite-heading = Invite a friend
invite-help = Send this link. The game starts when they join.
invite-loopback = This link works only on this computer. To open the game to your local network, start it like this and use the address that it prints:
copy = Copy link
copied = Link copied.
selected = The link is selected, ready to copy.
share = Share
qr-show = Show a QR code
qr = QR code of the link
join-heading = You are invited to play
join-named = { $name } invites you to play
join = Join the game

## Who plays, and how it stands

players = Players
you = You
opponent = Opponent
seat-free = Free seat
wins = Wins:
watching = You are watching.
status-waiting = Waiting for your friend
status-invited = A seat is free
status-your-turn = Your turn
status-their-turn = Opponent’s turn
status-you-win = You win!
status-you-lose = You lose.
status-winner = { $name } wins.
status-draw = Draw.
offline = Connection lost. Reconnecting…
pause = Stop refreshing
refresh = Refresh

## Earlier games

games-link = Earlier games
games-title = Games at this table
games-none = No game has finished yet.
games-older = Older games
game-number = Game { $number }
back-to-table = Back to the table

## Actions and offers

more = More
resign = Resign
accept = Accept
decline = Decline
rematch = Rematch
rematch-sent = You asked for a rematch.
rematch-received = Your opponent asks for a rematch.
rematch-declined = Your opponent declined the rematch.
draw-sent = You offered a draw.
draw-received = Your opponent offers a draw.
draw-declined = Your opponent declined the draw.
takeback-sent = You asked to take back your move.
takeback-received = Your opponent asks to take back their move.
takeback-declined = Your opponent declined the takeback.
draw = Offer a draw
takeback = Take back
taken-back = Move taken back.
claim = Claim the win
claim-news = Your opponent has left. You can wait, or claim the win.

## Reactions

reactions = Say something
react-good_luck = Good luck!
react-nice_move = Nice move!
react-oops = Oops!
react-good_game = Good game!
react-thanks = Thanks!

## Presence, hints and the move list

here = here
away = away
watchers = { $count } watching
safe-cells =
    { $count } safe { $count ->
        [one] cell
       *[other] cells
    }
sound = Sound on my turn
status-past = Move { $ply } of { $all }
back-to-present = Back to the game
steps = Moves
step-back = Back a move
step-forward = Forward a move
