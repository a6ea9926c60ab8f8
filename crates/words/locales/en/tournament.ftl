## Starting and joining

tournament = Tournament
tournament-start = Start a tournament
tournament-organised = You organise
tournament-entered = You play
door-go-to = Go to
door-code = and type the code
door-qr = QR code for joining
door-locked = The door is locked.
door-personal = A personal code still works at
door-lapsed = The code was a week old, so the door has locked itself. Unlock it to get a new code.
entry-name = Your name
entry-join = Join
entry-removed = The organiser has removed you from this tournament.
entry-watch = See the leaders and the games
pace-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
pace-rounds =
    { $count } { $count ->
        [one] round
       *[other] rounds
    }
player-count =
    { $count } { $count ->
        [one] player
       *[other] players
    }
games-played =
    { $count } { $count ->
        [one] game
       *[other] games
    }
tournament-kept =
    This tournament, with its names and games, is deleted { $days } { $days ->
        [one] day
       *[other] days
    } after its last activity.

tournament-kept-with-class =
    This tournament is deleted with its class, { $days } { $days ->
        [one] day
       *[other] days
    } after the last activity there.

## How it stands

tournament-waiting = Waiting for the start
tournament-open = Time left
tournament-round = Round { $round } of { $rounds }
tournament-waits-for = The round waits for:
tournament-needs-players = Waiting until two players are present
tournament-paused = Paused
tournament-closing = The last matches are being played
tournament-finished = Final results
standings = Standings
standings-empty = Nobody has joined yet.
standings-rule = A win or a bye (a round with no opponent) gives 2 points, and a draw 1. Ties are broken by the opponents’ points, and then by wins.
names-private = Only the players and the organiser see the names.
names-public = Anybody who has the link sees the names.
standings-download = Download the standings
standings-away = on a break
standings-asleep = asleep
sleepers = Asleep:
tie-break-opponents = opponents { $opponents }
tie-break-wins = opponents { $opponents }, wins { $wins }
podium = The winners
live-boards = Games in progress
column-rank = Rank
column-name = Name
column-points = Points
column-opponents = Opponents’ points
column-wins = Wins
column-draws = Draws
column-losses = Losses
column-byes = Byes

## A player's page

own-standing = Rank { $rank } of { $all }. Points: { $points }.
own-waiting = You are in! The organiser starts the games soon.
own-match = Your match is ready.
own-match-go = Go to your match
own-pairing = Looking for your next opponent…
own-round = Waiting for the other matches of this round to end.
own-next-round = The next round is about to start.
own-awaits-round = The organiser starts the next round soon.
own-bye = You have no opponent this round. That is a bye, worth 2 points.
own-paused = The organiser has paused the games.
own-closing = You have played your last match. Others are still playing.
own-finished = The tournament is over.
own-left = You are on a break, and get no matches.
own-forfeited = You were away, so you get no matches for now.
own-missed-round = You missed round { $first }, because this page was not open.
own-missed-rounds = You missed rounds { $first }–{ $last }, because this page was not open.
own-leave = Take a break
own-return = I’m back
own-games = Your games and reviews
own-game-against = Against { $name }
own-page = Your own page as a player
back-to-tournament = Back to the tournament

## A match's table

match-game = Game { $number } of 2
match-first-move = Make your first move within { $seconds } seconds.
match-next = The second game starts in a moment.
match-over = The match is over.
match-paused = The organiser has paused the games. The clocks are stopped.
match-called-off = The organiser ended the match.
match-forfeited = { $name } was away.
match-you-forfeited = You were away.
match-removed = A player has left the tournament.

## The organiser

organise-start = Start the games
organise-pause = Pause
organise-resume = Resume
organise-finish = Finish
organise-finish-help = Nobody is paired again. Running matches are played to their end.
organise-finish-confirm = Yes, finish
organise-end-all = End them now
organise-end-all-help = Every running game counts as a draw.
organise-lock = Lock the door
organise-unlock = Unlock the door
organise-settings = Settings
organise-title = Title (optional)
organise-pace = Pairing
organise-open = Whenever free
organise-rounds = In rounds
organise-minutes = Minutes (for “Whenever free”)
organise-round-count = Rounds (for “In rounds”)
organise-manual = Start each round by hand (for “In rounds”)
organise-start-round = Start round { $round }
organise-save = Save the settings
organise-play = Play too
organise-manage = Players and matches
organise-players = Players
organise-matches = Running matches
organise-end-match = End the match
organise-end-help = If a player is away, their opponent wins the rest of the match. If you end a match, its running game counts as a draw, and no other follows.
organise-mark-away = { $name } is away
organise-remove = Remove from the tournament
organise-remove-help = The player loses any running match and leaves the standings. You can let them back in, with their points, until the finish.
organise-remove-confirm = Yes, remove
organise-unname = Remove the name
organise-unname-help = The player’s number takes the place of the name. The results stay.
organise-removed = Removed players
organise-readmit = Let { $name } back in
organise-names = Who sees the names
organise-publish = Show the names to anybody with the link
organise-unpublish = Show the names only to those who take part
organise-delete = Delete the tournament
organise-delete-help = Its names, games and standings are deleted for good.
organise-delete-in-class = Its games and standings are deleted for good. The class and its pupils stay.
organise-delete-confirm = Yes, delete it
organise-device-help =
    A private link lets one more device run this tournament. It works once, within { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }. Do not show it to the class: whoever opens it becomes an organiser.
organise-resume-title = Run the tournament from here
organise-resume-help = This device will run the tournament together with the one that made the link.
organise-resume-button = Take over

## The lesson

pitfalls = Where the class went wrong
pitfalls-none = Nobody made a move that changed the outcome.
pitfalls-counting = Each player counts once in a position, by the move that they made the first time.
pitfalls-partial = There were so many positions that only the commonest were examined.
pitfall-win = { $fell } of { $reached } missed the win here
pitfall-draw = { $fell } of { $reached } missed the draw here
pitfall-question = Which move would you play?
pitfall-wrong = { $count } played { $played }, or a mirror image of it.
pitfall-other-wrong = Other wrong moves: { $count }.
pitfall-found = Right the first time: { $count }.
pitfall-all = All positions

## Errors

error-tournament-not-found = There is no such tournament. Check that the link is whole; it may also have been deleted.
error-match-not-found = That match is not being played.
error-player-not-found = There is no such player or pupil here.
error-not-organiser = Only the teacher or the organiser can do that.
error-not-player = You have not joined this class or tournament on this device.
error-not-in-match = A tournament’s match has no takebacks, rematches or changes of name.
error-match-on = You have a match on. Analysis, reviews and the computer come back when it is over.
error-title-too-long = A title can have at most { $most } characters.
error-invalid-length = A tournament lasts 1 to { $minutes } minutes, or 1 to { $rounds } rounds.
error-tournament-full = There is no room: at most { $most } can join.
error-tournament-locked = The door is locked, so nobody new can join.
error-tournament-not-started = The tournament has not started.
error-tournament-started = The settings cannot be changed after the start.
error-tournament-over = The tournament is over.
