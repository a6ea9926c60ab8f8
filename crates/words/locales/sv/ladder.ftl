## After a good game against the computer

next-level = Nästa: { $level }
next-board = Nästa: { $side }×{ $side }
