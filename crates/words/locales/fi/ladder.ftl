## After a good game against the computer

next-level = Seuraava: { $level }
next-board = Seuraava: { $side }×{ $side }
