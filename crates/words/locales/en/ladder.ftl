## After a good game against the computer

next-level = Next level: { $level }
next-board = Next board: { $side }×{ $side }
