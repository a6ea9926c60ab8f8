## The Class tab, and codes

classes-lead = Koko luokka osallistuu yhtä aikaa, jokainen omalla puhelimellaan. Kukaan ei tarvitse tunnuksia.
classes-own = Luokkasi ja turnauksesi
classes-teacher = Opettajalle
classes-class-how = Oppilaat liittyvät kerran. Sen jälkeen voit esittää kysymyksiä, antaa läksyjä ja pitää turnauksia koko vuoden.
classes-party = Vain yksi turnaus
classes-how = Saat koodin, jonka näytät pelaajille. Sivusto jakaa parit ja laskee pisteet.
class-start = Luo luokka
class-title-field = Luokan nimi (ei pakollinen)
class-untitled = Luokka
class-taught = Olet opettaja
class-joined = Olet mukana
code-title = Liity koodilla
code-label = Näytöllä näkyvä koodi
code-go = Jatka
code-personal-help = Oletko liittynyt jo aiemmin? Kirjoita silloin oma koodisi.
code-continue-as = Jatka nimellä { $name }
forget-organiser = Menetät myös luokkiesi ja turnaustesi hallinnan, ellet ole tallentanut luokan yksityistä linkkiä tai käytä niitä toisellakin laitteella. Kukaan ei silloin voi päättää tai poistaa niitä.

## Every page of a class

class-count =
    { $count } { $count ->
        [one] oppilas
       *[other] oppilasta
    }
class-deleted-on = Luokka nimineen ja vastauksineen poistetaan { $date }, ellei siinä tapahdu mitään sitä ennen.
class-who-sees = Vain sinä ja opettajasi näette vastauksesi.
class-homework = Läksyt
class-questions = Kysymykset
back-to-class = Takaisin luokkaan
activity-questions = Kysymykset { $date }
activity-homework = Läksy, annettu { $date }
activity-due = Läksy, viimeistään { $date }
topic-mirror = Peilistrategia
topic-mirror-gist = Seitsemän asemaa 45 minuutin oppitunnille.
topic-own = Valitut asemat
notice-class-went-on = Luokka on edennyt. Siirry mukaan
notice-questions = Opettajalla on kysymys

## A pupil's page

class-returning = Oletko liittynyt jo aiemmin? Kirjoita oma koodisi
class-not-you = Etkö ole { $name }?
class-tournament-on = Pelit ovat käynnissä. Pidä tämä sivu auki, niin saat ottelun.
class-own-results = Tuloksesi
class-own-year = Kaikki läksysi ja tuloksesi
personal-code = Oma koodisi
personal-code-help = Kirjoita se muistiin äläkä näytä sitä kenellekään. Sillä pääset takaisin tähän luokkaan millä tahansa laitteella.
personal-code-saved = Kirjoitin sen muistiin
personal-code-none = Sinulla ei ole vielä omaa koodia. Pyydä se opettajalta ennen kuin vaihdat laitetta.
homework-none = Sinulla ei ole läksyjä. Kysymykset ja pelit tulevat tähän, kun opettaja aloittaa ne.
homework-give-up = Luovuta
homework-overdue = Myöhässä
homework-late = Tehty myöhässä

## Questions. $played is a move.

question-number = Kysymys { $number }/{ $all }
question-tap = Napauta siirtoasi
question-one-try = Sinulla on yksi yritys. Mieti rauhassa: nopeudesta ei ole etua.
question-chose = Valitsit siirron { $played }
question-wait = Opettaja näyttää vastauksen pian.
question-no-answer = Et vastannut
question-look-up = Katso luokan näyttöä.
cell-chosen = valintasi
cell-votes = { $mark }, valitsijoita { $count }
cell-votes-right = { $mark } on oikein, valitsijoita { $count }

## The projector

screen-here = Paikalla { $here }/{ $all }
screen-nobody = Kukaan ei ole vielä paikalla.
screen-answered = { $count }/{ $here } on vastannut
screen-tap = Napauta yhtä siirtoa omalla puhelimellasi.
screen-wins =
    { $count ->
        [one] Vain { $played } voittaa
       *[other] { $count } siirtoa voittaa
    }
screen-draws =
    { $count ->
        [one] Vain { $played } pitää tasapelin
       *[other] { $count } siirtoa pitää tasapelin
    }
screen-found = { $count }/{ $all } valitsi oikean siirron.
screen-reveal = Näytä vastaukset
screen-why = Miksi { $played }?
screen-why-not = Miksi ei { $played }?
screen-tally = Vastaukset
screen-next = Seuraava
screen-done = Valmis
screen-end = Lopeta
screen-latecomers = Liittymiskoodi:

## The teacher's page

class-screen = Näytä luokalle
class-back-to-questions = Takaisin kysymyksiin
class-keep = Säilytä luokkana
class-keep-help = Tämä on vain turnaus, ja se poistetaan kuten muutkin turnaukset. Jos säilytät sen luokkana, voit esittää näille pelaajille kysymyksiä, antaa läksyjä ja pitää lisää turnauksia.
class-members = Oppilaat ja asetukset
class-download = Lataa tulokset
class-activities = Mitä luokka on tehnyt
class-all-activities = Näytä kaikki
class-delete = Poista luokka
class-delete-help = Nimet, vastaukset, turnaukset ja pelit poistetaan pysyvästi.
grade-at-once = Heti oikein
grade-later = Ratkesi myöhemmin (yritykset)
grade-later-tries = Ratkesi myöhemmin. Yrityksiä: { $tries }
grade-failed = Ei ratkennut
grade-not-tried = Ei yritetty
grades-summary = Heti oikein { $right }/{ $all }
grid-share = { $part }/{ $all }
grid-go-over = Käy läpi tehtävä { $number }
grid-open-set = Kokeile sarjaa itse tai anna se uudelleen
grid-delete = Poista sarja
grid-delete-help = Kaikkien vastaukset tähän sarjaan poistetaan pysyvästi.

## Choosing a set

choose-ask = Esitä kysymyksiä
choose-homework = Anna läksyjä
choose-difficulty = Tehtäviä yhdeltä vaikeustasolta
choose-difficulty-field = Vaikeustaso
choose-count = Määrä
choose-any-rules = Misère 3×3 ja 4×4
choose-own-help = Tee laudalle omat asemasi ja anna ne sieltä luokalle.
offer-class = Luokkasi
offer-ask = Kysy nyt
offer-homework = Anna läksyksi
homework-due-field = Läksyn määräpäivä (ei pakollinen)

## One pupil's page, and cards

year-empty = Luokka ei ole vielä tehnyt mitään.
personal-code-devices = Oma koodi ja laitteet
year-new-code = Luo uusi koodi
year-new-code-help = Vanha koodi lakkaa toimimasta. Kirjautuneet laitteet pysyvät kirjautuneina.
year-devices = Kirjautuneita laitteita: { $count }.
year-sign-out = Kirjaa kaikki ulos
year-rename = Vaihda nimi
year-remove = Poista luokasta
year-remove-help = Oppilaan nimi ja vastaukset poistetaan pysyvästi. Päättyneissä turnauksissa nimen tilalle tulee numero.
cards-title = Oppilaiden omat koodit
cards-help = Tulosta koodit nyt tai kirjoita ne muistiin. Näytä kullekin oppilaalle vain hänen omansa.
cards-gone = Nämä koodit on vaihdettu uusiin, tai ne on luotu toisella laitteella.
cards-new = Tulosta kaikille uudet kortit
cards-new-help = Jokainen oppilas saa uuden oman koodin, ja vanhat lakkaavat toimimasta. Kirjautuneet laitteet pysyvät kirjautuneina.
cards-new-confirm = Luo kortit

## The teacher's private link

class-link = Yksityinen linkkisi
class-link-reminder = Tallenna yksityinen linkkisi nyt. Vain sillä pääset takaisin tähän luokkaan toiselta laitteelta tai jos tämän selaimen tiedot tyhjennetään.
class-link-help = Tallenna linkki paikkaan, josta vain sinä löydät sen. Se toimii kaikilla laitteilla niin kauan kuin luokka on olemassa. Älä näytä sitä luokalle: sen avaajasta tulee opettaja.
class-link-elsewhere = Linkki luotiin toisella laitteella, ja vain se voi näyttää linkin. Jos linkki on kadonnut, vaihda se uuteen.
class-link-devices = Opettajana kirjautuneita laitteita: { $count }.
class-link-replace = Vaihda linkki
class-link-replace-help = Vanha linkki lakkaa toimimasta, ja muut laitteesi kirjataan ulos.
class-link-replace-confirm = Kyllä, vaihda
class-resume-title = Opeta luokkaa tällä laitteella
class-resume-help = Tämä laite kirjataan sisään luokan opettajana.
class-resume-button = Kirjaudu

## Errors

error-class-not-found = Luokkaa ei löydy. Tarkista, että linkki on kokonainen. Luokka on myös voitu poistaa.
error-code-not-found = Tällä koodilla ei löydy avointa luokkaa tai turnausta, eikä se ole kenenkään oma koodi. Tarkista koodi tai kysy, onko liittyminen suljettu.
error-activity-not-found = Luokalla ei ole tällaista sarjaa tai turnausta. Se on voitu poistaa.
error-too-many-activities = Luokalla voi olla enintään { $most } sarjaa ja turnausta. Lataa tulokset ja poista jokin vanha, tai luo uusi luokka.
error-not-lasting = Tämä on vain turnaus. Paina ensin ”Säilytä luokkana”.
error-tournament-on = Luokalla on turnaus kesken. Päätä se ensin.
error-due-in-past = Se päivä on jo mennyt. Valitse tämä tai myöhempi päivä.
error-invalid-date = Tämä ei ole päivämäärä. Kirjoita se muodossa 31.1.2027 tai 2027-01-31.
error-other-member = Joku muu on kirjautunut tällä laitteella, joten siirtoa ei tallennettu.
error-teachers-device = Tällä laitteella on kirjautuneena luokan opettaja. Koodi on voimassa, mutta oppilaan pitää kirjoittaa se toisella laitteella.
error-late = Vastauksesi tuli liian myöhään, eikä sitä laskettu mukaan.
error-answered = Olet jo vastannut tähän kysymykseen. Ensimmäinen vastauksesi jää voimaan.
