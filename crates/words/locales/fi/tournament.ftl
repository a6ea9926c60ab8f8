## Starting and joining

tournament = Turnaus
tournament-start = Aloita turnaus
tournament-organised = Olet järjestäjä
tournament-entered = Olet pelaaja
door-go-to = Mene osoitteeseen
door-code = ja kirjoita koodi
door-qr = QR-koodi liittymistä varten
door-locked = Liittyminen on suljettu.
door-personal = Oma koodi toimii yhä osoitteessa
door-lapsed = Koodi oli viikon vanha, joten liittyminen sulkeutui. Kun avaat sen, saat uuden koodin.
entry-name = Nimesi
entry-join = Liity
entry-removed = Järjestäjä on poistanut sinut tästä turnauksesta.
entry-watch = Katso kärki ja pelit
pace-minutes =
    { $count } { $count ->
        [one] minuutti
       *[other] minuuttia
    }
pace-rounds =
    { $count } { $count ->
        [one] kierros
       *[other] kierrosta
    }
player-count =
    { $count } { $count ->
        [one] pelaaja
       *[other] pelaajaa
    }
games-played =
    { $count } { $count ->
        [one] peli
       *[other] peliä
    }
tournament-kept = Turnaus nimineen ja peleineen poistetaan { $days } päivän kuluttua viimeisestä tapahtumasta.

tournament-kept-with-class = Turnaus poistetaan luokan mukana { $days } päivän kuluttua luokan viimeisestä tapahtumasta.

## How it stands

tournament-waiting = Odotetaan aloitusta
tournament-open = Aikaa jäljellä
tournament-round = Kierros { $round }/{ $rounds }
tournament-waits-for = Kierros odottaa pelaajia:
tournament-needs-players = Tarvitaan vähintään kaksi pelaajaa
tournament-paused = Tauko
tournament-closing = Viimeiset ottelut ovat käynnissä
tournament-finished = Lopputulokset
standings = Tulokset
standings-empty = Kukaan ei ole vielä liittynyt.
standings-rule = Voitosta ja vapaakierroksesta saa 2 pistettä, tasapelistä 1. Tasapisteissä ratkaisevat vastustajien pisteet ja sitten voitot.
names-private = Vain pelaajat ja järjestäjä näkevät nimet.
names-public = Kaikki, joilla on linkki, näkevät nimet.
standings-download = Lataa tulokset
standings-away = tauolla
standings-asleep = ei yhteyttä
sleepers = Ei yhteyttä:
tie-break-opponents = vastustajat { $opponents }
tie-break-wins = vastustajat { $opponents }, voitot { $wins }
podium = Voittajat
live-boards = Käynnissä olevat pelit
column-rank = Sija
column-name = Nimi
column-points = Pisteet
column-opponents = Vastustajien pisteet
column-wins = Voitot
column-draws = Tasapelit
column-losses = Tappiot
column-byes = Vapaakierrokset

## A player's page

own-standing = Sija { $rank }/{ $all }. Pisteet: { $points }.
own-waiting = Olet mukana! Järjestäjä aloittaa pelit pian.
own-match = Ottelusi on valmis alkamaan.
own-match-go = Siirry otteluun
own-pairing = Etsitään seuraavaa vastustajaa…
own-round = Odotetaan, että kierroksen muut ottelut päättyvät.
own-next-round = Seuraava kierros alkaa kohta.
own-awaits-round = Järjestäjä aloittaa seuraavan kierroksen pian.
own-bye = Sinulla on vapaakierros, josta saat 2 pistettä.
own-paused = Järjestäjä on keskeyttänyt pelit hetkeksi.
own-closing = Olet pelannut viimeisen ottelusi. Muut pelaavat vielä.
own-finished = Turnaus on päättynyt.
own-left = Olet tauolla etkä saa otteluita.
own-forfeited = Olit poissa, joten et nyt saa otteluita.
own-missed-round = Kierros { $first } jäi sinulta väliin, koska tämä sivu ei ollut auki.
own-missed-rounds = Kierrokset { $first }–{ $last } jäivät sinulta väliin, koska tämä sivu ei ollut auki.
own-leave = Pidä tauko
own-return = Olen taas mukana
own-games = Käy pelisi läpi
own-game-against = Vastassa { $name }
own-page = Oma pelaajasivusi
back-to-tournament = Takaisin turnaukseen

## A match's table

match-game = Peli { $number }/2
match-first-move = Tee ensimmäinen siirtosi { $seconds } sekunnin kuluessa.
match-next = Toinen peli alkaa kohta.
match-over = Ottelu on päättynyt.
match-paused = Järjestäjä on keskeyttänyt pelit hetkeksi. Kellot on pysäytetty.
match-called-off = Järjestäjä keskeytti ottelun.
match-forfeited = { $name } oli poissa.
match-you-forfeited = Olit poissa.
match-removed = Pelaaja on poistunut turnauksesta.

## The organiser

organise-start = Aloita pelit
organise-pause = Tauko
organise-resume = Jatka
organise-finish = Päätä turnaus
organise-finish-help = Uusia otteluita ei enää aloiteta. Käynnissä olevat pelataan loppuun.
organise-finish-confirm = Kyllä, päätä
organise-end-all = Päätä ottelut heti
organise-end-all-help = Kaikki kesken olevat pelit päättyvät tasan.
organise-lock = Sulje liittyminen
organise-unlock = Avaa liittyminen
organise-settings = Asetukset
organise-title = Otsikko (ei pakollinen)
organise-pace = Parien valinta
organise-open = Jatkuva
organise-rounds = Kierroksittain
organise-minutes = Kesto minuutteina (jatkuva)
organise-round-count = Kierrosten määrä
organise-manual = Aloita jokainen kierros itse (kierroksittain)
organise-start-round = Aloita kierros { $round }
organise-save = Tallenna asetukset
organise-play = Pelaa itsekin
organise-manage = Pelaajat ja ottelut
organise-players = Pelaajat
organise-matches = Käynnissä olevat ottelut
organise-end-match = Päätä ottelu
organise-end-help = Jos pelaaja on poissa, vastustaja voittaa ottelun loput pelit. Kun päätät ottelun, kesken oleva peli päättyy tasan eikä uutta aloiteta.
organise-mark-away = { $name } on poissa
organise-remove = Poista turnauksesta
organise-remove-help = Pelaaja häviää kesken olevan ottelun ja poistuu tuloksista. Voit päästää hänet takaisin pisteineen, kunnes turnaus päättyy.
organise-remove-confirm = Kyllä, poista
organise-unname = Poista nimi
organise-unname-help = Nimen tilalle tulee pelaajan numero. Tulokset säilyvät.
organise-removed = Poistetut pelaajat
organise-readmit = Päästä { $name } takaisin
organise-names = Kuka näkee nimet
organise-publish = Näytä nimet kaikille, joilla on linkki
organise-unpublish = Näytä nimet vain osallistujille
organise-delete = Poista turnaus
organise-delete-help = Nimet, pelit ja tulokset poistetaan pysyvästi.
organise-delete-in-class = Sen pelit ja tulokset poistetaan pysyvästi. Luokka ja sen oppilaat säilyvät.
organise-delete-confirm = Kyllä, poista
organise-device-help = Yksityisellä linkillä voit ohjata turnausta toisellakin laitteella. Linkki toimii kerran ja on voimassa { $minutes } min. Älä näytä sitä luokalle: sen avaajasta tulee järjestäjä.
organise-resume-title = Ohjaa turnausta tästä
organise-resume-help = Voit ohjata turnausta sekä tällä laitteella että sillä, jolla linkki luotiin.
organise-resume-button = Ota ohjat

## The lesson

pitfalls = Missä luokka erehtyi
pitfalls-none = Kukaan ei tehnyt siirtoa, joka olisi muuttanut lopputulosta.
pitfalls-counting = Kukin pelaaja lasketaan asemassa kerran, ensimmäisellä kerralla tekemänsä siirron mukaan.
pitfalls-partial = Asemia oli niin paljon, että vain yleisimmät tutkittiin.
pitfall-win = { $fell }/{ $reached } menetti tässä voiton
pitfall-draw = { $fell }/{ $reached } menetti tässä tasapelin
pitfall-question = Minkä siirron tekisit?
pitfall-wrong = Siirron { $played } tai sen peilikuvan teki { $count } { $count ->
        [one] pelaaja
       *[other] pelaajaa
    }.
pitfall-other-wrong = Muita vääriä siirtoja: { $count }.
pitfall-found = Oikein ensimmäisellä kerralla: { $count }.
pitfall-all = Kaikki asemat

## Errors

error-tournament-not-found = Turnausta ei löydy. Tarkista, että linkki on kokonainen. Turnaus on myös voitu poistaa.
error-match-not-found = Ottelu ei ole käynnissä.
error-player-not-found = Täällä ei ole tällaista pelaajaa tai oppilasta.
error-not-organiser = Tämän voi tehdä vain opettaja tai järjestäjä.
error-not-player = Et ole liittynyt tähän luokkaan tai turnaukseen tällä laitteella.
error-not-in-match = Turnausottelussa ei voi perua siirtoja, pelata uusintapeliä eikä vaihtaa nimeä.
error-match-on = Ottelusi on kesken. Voit analysoida ja pelata tietokonetta vastaan taas, kun se on päättynyt.
error-title-too-long = Otsikossa saa olla enintään { $most } merkkiä.
error-invalid-length = Turnaus kestää 1–{ $minutes } minuuttia tai 1–{ $rounds } kierrosta.
error-tournament-full = Tilaa ei ole: mukaan mahtuu enintään { $most }.
error-tournament-locked = Liittyminen on suljettu, joten uusia ei pääse mukaan.
error-tournament-not-started = Turnaus ei ole vielä alkanut.
error-tournament-started = Asetuksia ei voi muuttaa aloituksen jälkeen.
error-tournament-over = Turnaus on päättynyt.
