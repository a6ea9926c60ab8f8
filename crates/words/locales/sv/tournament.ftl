## Starting and joining

tournament = Turnering
tournament-start = Ny turnering
tournament-organised = Du är arrangör
tournament-entered = Du spelar
door-go-to = Gå till
door-code = och skriv koden
door-qr = QR-kod för att delta
door-locked = Anmälan är stängd.
door-personal = En personlig kod fungerar ändå på
door-lapsed = Koden var en vecka gammal, så anmälan stängdes. Öppna den för att få en ny kod.
entry-name = Ditt namn
entry-join = Delta
entry-removed = Arrangören har tagit bort dig från turneringen.
entry-watch = Se toppen och spelen
pace-minutes =
    { $count } { $count ->
        [one] minut
       *[other] minuter
    }
pace-rounds =
    { $count } { $count ->
        [one] omgång
       *[other] omgångar
    }
player-count = { $count } spelare
games-played = { $count } spel
tournament-kept =
    Turneringen raderas med sina namn och spel { $days } { $days ->
        [one] dag
       *[other] dagar
    } efter att något senast hände i den.

tournament-kept-with-class =
    Turneringen raderas med sin klass { $days } { $days ->
        [one] dag
       *[other] dagar
    } efter att något senast hände i klassen.

## How it stands

tournament-waiting = Väntar på start
tournament-open = Tid kvar
tournament-round = Omgång { $round } av { $rounds }
tournament-waits-for = Omgången väntar på:
tournament-needs-players = Väntar tills två spelare är på plats
tournament-paused = Paus
tournament-closing = De sista matcherna pågår
tournament-finished = Slutställning
standings = Ställning
standings-empty = Ingen har gått med ännu.
standings-rule = En vinst ger 2 poäng och oavgjort 1. Den som blir utan motståndare i en omgång står över och får 2. Vid lika poäng avgör motståndarnas poäng och sedan antalet vinster.
names-private = Bara spelarna och arrangören ser namnen.
names-public = Alla som har länken ser namnen.
standings-download = Ladda ner
standings-away = på paus
standings-asleep = sover
sleepers = Sover:
tie-break-opponents = motstånd { $opponents }
tie-break-wins = motstånd { $opponents }, vinster { $wins }
podium = Vinnarna
live-boards = Pågående spel
column-rank = Plats
column-name = Namn
column-points = Poäng
column-opponents = Motståndarnas poäng
column-wins = Vinster
column-draws = Oavgjorda
column-losses = Förluster
column-byes = Stått över

## A player's page

own-standing = Plats { $rank } av { $all }. Poäng: { $points }.
own-waiting = Du är med! Arrangören startar snart spelen.
own-match = Din match kan börja.
own-match-go = Till din match
own-pairing = Söker din nästa motståndare…
own-round = Väntar på att omgångens andra matcher ska ta slut.
own-next-round = Nästa omgång börjar strax.
own-awaits-round = Arrangören startar snart nästa omgång.
own-bye = Du står över den här omgången och får 2 poäng.
own-paused = Arrangören har pausat spelen.
own-closing = Du har spelat din sista match. Andra spelar fortfarande.
own-finished = Turneringen är slut.
own-left = Du har paus och får inga matcher.
own-forfeited = Du var borta, så du får inga matcher just nu.
own-missed-round = Du missade omgång { $first }, eftersom den här sidan inte var öppen.
own-missed-rounds = Du missade omgångarna { $first }–{ $last }, eftersom den här sidan inte var öppen.
own-leave = Ta en paus
own-return = Jag är tillbaka
own-games = Gå igenom spel
own-game-against = Mot { $name }
own-page = Din spelarsida
back-to-tournament = Till turneringen

## A match's table

match-game = Spel { $number } av 2
match-first-move = Gör ditt första drag inom { $seconds } sekunder.
match-next = Det andra spelet börjar strax.
match-over = Matchen är slut.
match-paused = Arrangören har pausat spelen. Klockorna står stilla.
match-called-off = Arrangören avbröt matchen.
match-forfeited = { $name } var borta.
match-you-forfeited = Du var borta.
match-removed = En spelare har lämnat turneringen.

## The organiser

organise-start = Starta
organise-pause = Pausa
organise-resume = Fortsätt
organise-finish = Avsluta
organise-finish-help = Inga nya matcher startas. Pågående matcher spelas klart.
organise-finish-confirm = Ja, avsluta
organise-end-all = Avbryt matcherna
organise-end-all-help = Alla pågående spel räknas som oavgjorda.
organise-lock = Stäng anmälan
organise-unlock = Öppna anmälan
organise-settings = Inställningar
organise-title = Rubrik (frivilligt)
organise-pace = Hur matcherna startar
organise-open = Löpande
organise-rounds = I omgångar
organise-minutes = Antal minuter (löpande)
organise-round-count = Antal omgångar (i omgångar)
organise-manual = Starta varje omgång själv (i omgångar)
organise-start-round = Starta omgång { $round }
organise-save = Spara
organise-play = Spela själv
organise-manage = Spelare och matcher
organise-players = Spelare
organise-matches = Pågående matcher
organise-end-match = Avbryt match
organise-end-help = Om en spelare är borta vinner motståndaren resten av matchen. Om du avbryter en match räknas det pågående spelet som oavgjort, och inget nytt startas.
organise-mark-away = { $name } är borta
organise-remove = Ta bort spelaren
organise-remove-help = Spelaren förlorar en pågående match och försvinner ur tabellen. Du kan släppa in hen igen, med poängen kvar, tills turneringen är slut.
organise-remove-confirm = Ja, ta bort
organise-unname = Ta bort namnet
organise-unname-help = Spelarens nummer ersätter namnet. Resultaten finns kvar.
organise-removed = Borttagna spelare
organise-readmit = Släpp in { $name } igen
organise-names = Vem ser namnen
organise-publish = Visa namnen för alla som har länken
organise-unpublish = Visa namnen bara för deltagarna
organise-delete = Radera turneringen
organise-delete-help = Namnen, spelen och ställningen raderas för gott.
organise-delete-in-class = Dess partier och resultat raderas för gott. Klassen och eleverna finns kvar.
organise-delete-confirm = Ja, radera
organise-device-help =
    Med en privat länk kan du leda turneringen från en enhet till. Länken fungerar en gång och gäller i { $minutes ->
        [one] en minut
       *[other] { $minutes } minuter
    }. Visa den inte för klassen: den som öppnar den blir arrangör.
organise-resume-title = Led turneringen härifrån
organise-resume-help = Du kan leda turneringen både från den här enheten och från enheten där länken skapades.
organise-resume-button = Ta över

## The lesson

pitfalls = Klassens misstag
pitfalls-none = Ingen gjorde ett drag som ändrade resultatet.
pitfalls-counting = Varje spelare räknas en gång i varje position, efter draget hen gjorde första gången.
pitfalls-partial = Positionerna var så många att bara de vanligaste undersöktes.
pitfall-win = { $fell } av { $reached } missade vinsten här
pitfall-draw = { $fell } av { $reached } missade oavgjort här
pitfall-question = Vilket drag skulle du göra?
pitfall-wrong = { $count } spelade { $played } eller en spegelbild av det draget.
pitfall-other-wrong = Andra felaktiga drag: { $count }.
pitfall-found = Rätt första gången: { $count }.
pitfall-all = Hela listan

## Errors

error-tournament-not-found = Turneringen finns inte. Kontrollera att hela länken är med. Turneringen kan också ha raderats.
error-match-not-found = Den matchen pågår inte.
error-player-not-found = Den spelaren eller eleven finns inte här.
error-not-organiser = Bara läraren eller arrangören kan göra det.
error-not-player = Du har inte gått med i klassen eller turneringen på den här enheten.
error-not-in-match = I en turneringsmatch går det inte att ångra drag, spela revansch eller byta namn.
error-match-on = Din match pågår. Du kan analysera och spela mot datorn igen när den är slut.
error-title-too-long = En rubrik får ha högst { $most } tecken.
error-invalid-length = En turnering varar i 1–{ $minutes } minuter eller 1–{ $rounds } omgångar.
error-tournament-full = Det är fullt: högst { $most } kan vara med.
error-tournament-locked = Anmälan är stängd, så ingen ny kan gå med.
error-tournament-not-started = Turneringen har inte börjat.
error-tournament-started = Inställningarna kan inte ändras efter starten.
error-tournament-over = Turneringen är slut.
