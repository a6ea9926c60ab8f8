## Every rules page. What these say of perfect play is tested against the solver.

nav-variants = Variants
start-table = Start a table
heading-perfect = Perfect play
heading-changes = Rule changes
heading-history = History
change-move = A move
change-winning = Winning
change-draw = Draw
change-perfect = Perfect play
change-board = Board and settings

## Misère

misere-title = Misère tic-tac-toe
misere-lead = The board and the moves are those of the ordinary game, but the goal is turned around: complete a line of your own and you lose.
misere-about = Nobody may pass, so the game is a fight over safe cells. Near the end, every empty cell may complete one of your lines, and you still have to move. The game is also called reverse tic-tac-toe, avoidance tic-tac-toe and toe-tac-tic.
misere-example = X completed the left column and loses.
misere-perfect = On 3×3, perfect play ends in a draw. The centre is the only opening that does not lose, as a search of all positions shows.
misere-mirror-heading = The mirror strategy
misere-mirror = X takes the centre, and then answers each move of O on the opposite cell, straight through the centre. Playing like this, X never loses.
misere-mirror-1 = X takes the centre.
misere-mirror-2 = O takes a corner, X the opposite one.
misere-mirror-3 = O plays right, X left.
misere-mirror-why = Why does it work? A line through the centre needs two opposite cells, and X holds only one of each such pair. Any other line of X’s would be the mirror image of a line that O had completed a move earlier, and the game would be over already.
misere-change-winning = Force the other player to complete their line. Completing your own loses at once.
misere-change-draw = The same
misere-change-perfect = A draw; only the centre holds it
misere-change-board = Any size: on 4×4 and 5×5 four in a row loses. Combines with Wild and gravity.
misere-history-word = Misère is French for misery. In card games, a player who bids misère promises to take no trick; the oldest known use is in the rules of Boston, from the late 1700s. The word spread to any game that is played to lose, and in combinatorial game theory it names the convention in which the usual winner loses.
misere-history-game = Misère tic-tac-toe has no known inventor, and turns up in recreational mathematics under several names. Solomon Golomb and Alfred Hales describe the centre-and-mirror strategy in “Hypercube Tic-Tac-Toe” (More Games of No Chance, 2002).

## Ordinary

ordinary-title = Ordinary tic-tac-toe
ordinary-lead = Take turns marking an empty cell. X starts, and the first to complete a line wins.
ordinary-about = A line runs along a row, a column or any diagonal. It is three marks long on 3×3, and four on 4×4 and 5×5, where five in a row counts too. A full board with no line is a draw.
ordinary-example = X completed the middle row and wins.
ordinary-perfect = Perfect play ends in a draw on all three boards. On 3×3, every opening holds the draw.
ordinary-change-move = Your own mark, on any empty cell
ordinary-change-winning = Complete your line
ordinary-change-draw = A full board with no line
ordinary-change-perfect = A draw; every opening holds it
ordinary-change-board = 3×3; or 4×4 and 5×5, where four in a row wins

## Wild

wild-title = Wild tic-tac-toe
wild-lead = The marks belong to nobody: on each turn you place X or O, as you choose.
wild-about = A line of either mark counts for whoever placed its last mark. That player wins, or with misère loses. The players are called first and second, not X and O.
wild-example = The first player placed the last X and wins.
wild-perfect = On 3×3 the first player wins, but only by opening in the centre. With misère, the centre alone holds a draw. On 4×4 and 5×5, perfect play is a draw either way.
wild-change-move = Either mark, on any empty cell
wild-change-winning = Complete a line of either mark
wild-change-perfect = On 3×3 the first player wins, from the centre

## Gravity

gravity-title = Tic-tac-toe with gravity
gravity-lead = You choose only a column. Your mark falls to its lowest empty cell.
gravity-about = Every mark opens the cell above it to your opponent, so when a cell can be reached matters as much as where it is. Gravity combines with misère and Wild.
gravity-example = X stacked three in the middle and wins.
gravity-perfect = With gravity alone, perfect play is a draw on all three boards. Add misère, and the first player wins on 3×3 and 5×5 but loses on 4×4.
gravity-change-move = Your own mark, on the lowest empty cell of a column
gravity-change-perfect = A draw; on 3×3 every column holds it
