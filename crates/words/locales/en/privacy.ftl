## The privacy page. It must say what the server does. $days is a number of days.

privacy = Privacy
privacy-lead = There are no accounts, no advertisements and no tracking. This is all that the site stores.
privacy-days =
    { $days } { $days ->
        [one] day
       *[other] days
    }

privacy-cookies = Cookies
privacy-cookie-reader = If you only read, you get one cookie, which ends when you close the browser. Nothing about you is stored.
privacy-cookie-player = Once you play, or answer an exercise, that cookie lasts { privacy-days }. It holds a random number, by which the site knows your seats and your progress. A second cookie tells when to renew it.
privacy-cookie-language = If you pick a language, a cookie remembers it for { privacy-days }. Once you practise, another holds your time zone for as long. Before that, it is set only if your date differs from UTC’s, and ends with the browser.
privacy-device = Your browser also keeps the page that is shown when you are offline, and whether you have turned the sound off. Once you have practised, it keeps your next exercises, and any answers that have yet to be sent.

privacy-games = Games
privacy-tables = A table holds its games, when they were played, its language and the names that the players gave. Anybody who has its link can see the games and the names.
privacy-waiting = A table that nobody joined is deleted after { privacy-days }. So is one against the computer, or on one device, where you never moved.
privacy-finished = A table is deleted { privacy-days } after its last game has ended.
privacy-finished-kept = Finished games are kept with no time limit.
privacy-idle = A table with an unfinished game is deleted after { privacy-days } without a change.
privacy-idle-kept = Unfinished games are kept with no time limit.
privacy-tournaments = Only a tournament’s players and organiser see its names, unless the organiser makes it public. It is deleted with its tables and names { privacy-days } after its last activity.

privacy-classes = Classes
privacy-class-data = A class holds the names that its pupils gave, their tries at its exercises and when they were made, and its tournaments. Only the teacher sees everybody’s answers. A pupil sees their own, and sees the others’ names in tournaments and on the classroom’s screen. Anybody else sees no names, unless the teacher makes a tournament public. Only a hash of each personal code is stored.
privacy-class-kept = A class is deleted with all of this { privacy-days } after its last activity. The teacher can delete it sooner, or remove a pupil, which erases that pupil’s name and answers.
privacy-about = About you
privacy-memories = Your name and your last settings are kept until { privacy-days } after they last changed. So is your progress, with your latest 2,000 attempts at exercises. If you have shared it with another device, it stays there until that one is forgotten too.
privacy-address = Your network address is held in memory for up to about an hour, to limit misuse. The game writes it to no database and no log. The web server in front of it may keep a log of its own.
privacy-push = If you turn notifications on, the site keeps your language, the day of your last visit, and your browser’s address and keys at its push service. They are deleted { privacy-days } after that visit. The service passes each notification on, and cannot read it. Nothing else is sent to anybody.
privacy-no-push = Nothing is sent to any other service. If you turned notifications on while the site had them, your browser’s address for them is kept for at most { privacy-days }.

privacy-removing = Removing it
privacy-forget = “Forget my tables” on the front page erases all that is kept about you, gives up your seats, and removes your names from your tables and tournaments. The moves and results stay. It also signs this browser out of your classes. Your name and answers stay there until the teacher removes you, since a personal code can bring you back. A note that the cookie is no longer valid is kept for { privacy-days }.
privacy-backups = The owner of the site may keep backups, in which deleted things last longer.
privacy-contact = To have a name or a game removed, or to ask anything else, contact the owner:
privacy-no-contact = To have a name or a game removed, ask the owner of the site, who has given no address here.

## What search engines show for the pages that have no lead of their own

analysis-description = See the exact value of every move in any position, under all 24 rule sets.
puzzles-description = A new puzzle every day: find the one move that wins or saves the game.
