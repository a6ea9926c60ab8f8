## The privacy page. It must say what the server does. $days is a number of days.

privacy = Tietosuoja
privacy-lead = Sivustolla ei ole käyttäjätilejä, mainoksia eikä seurantaa. Tässä on kaikki, mitä se tallentaa.
privacy-days = { $days } päivän

privacy-cookies = Evästeet
privacy-cookie-reader = Jos vain luet, saat yhden evästeen, joka poistuu, kun suljet selaimen. Sinusta ei tallenneta mitään.
privacy-cookie-player = Kun pelaat tai vastaat tehtävään, eväste säilyy { privacy-days } ajan. Siinä on satunnainen luku, josta sivusto tunnistaa paikkasi ja edistymisesi. Toinen eväste kertoo, milloin se uusitaan.
privacy-cookie-language = Jos valitset kielen, eväste muistaa sen { privacy-days } ajan. Kun harjoittelet, toinen eväste muistaa aikavyöhykkeesi yhtä kauan. Sitä ennen se asetetaan vain, jos päivämääräsi on eri kuin UTC-ajassa, ja se poistuu, kun suljet selaimen.
privacy-device = Selaimesi säilyttää myös sivun, joka näytetään yhteyden katketessa, ja tiedon siitä, oletko mykistänyt äänen. Kun olet harjoitellut, se säilyttää seuraavat tehtäväsi ja vielä lähettämättömät vastaukset.

privacy-games = Pelit
privacy-tables = Pöydästä tallennetaan pelit ja niiden ajankohdat, kieli sekä pelaajien antamat nimet. Pelit ja nimet näkee jokainen, jolla on pöydän linkki.
privacy-waiting = Pöytä, johon kukaan ei liittynyt, poistetaan { privacy-days } kuluttua. Samoin poistetaan peli konetta vastaan tai samalla laitteella, jos et tehnyt siinä yhtään siirtoa.
privacy-finished = Pöytä poistetaan { privacy-days } kuluttua sen viimeisen pelin päättymisestä.
privacy-finished-kept = Päättyneet pelit säilytetään ilman aikarajaa.
privacy-idle = Pöytä, jossa peli on kesken, poistetaan { privacy-days } kuluttua viimeisestä muutoksesta.
privacy-idle-kept = Keskeneräiset pelit säilytetään ilman aikarajaa.
privacy-tournaments = Turnauksen nimet näkyvät vain sen pelaajille ja järjestäjälle, ellei järjestäjä tee siitä julkista. Turnaus poistetaan pöytineen ja nimineen { privacy-days } kuluttua sen viimeisestä tapahtumasta.

privacy-classes = Luokat
privacy-class-data = Luokasta tallennetaan oppilaiden antamat nimet, heidän tehtäväyrityksensä ajankohtineen sekä luokan turnaukset. Vain opettaja näkee kaikkien vastaukset. Oppilas näkee omat vastauksensa sekä muiden nimet turnauksissa ja luokan näytöllä. Muut eivät näe nimiä, ellei opettaja tee turnauksesta julkista. Oppilaan omasta koodista tallennetaan vain tiiviste.
privacy-class-kept = Luokka ja kaikki nämä tiedot poistetaan { privacy-days } kuluttua sen viimeisestä tapahtumasta. Opettaja voi poistaa luokan aiemminkin. Hän voi myös poistaa oppilaan, jolloin tämän nimi ja vastaukset poistetaan.
privacy-about = Sinua koskevat tiedot
privacy-memories = Nimesi ja viimeisimmät asetuksesi poistetaan { privacy-days } kuluttua siitä, kun ne viimeksi muuttuivat. Sama koskee edistymistäsi ja 2 000 viimeisintä tehtäväyritystäsi. Jos olet jakanut edistymisen toiselle laitteelle, se säilyy siellä, kunnes sekin unohdetaan.
privacy-address = Verkko-osoitteesi pidetään muistissa enintään noin tunnin väärinkäytön rajoittamiseksi. Peli ei kirjoita sitä tietokantaan eikä lokiin. Sen edessä oleva verkkopalvelin voi pitää omaa lokiaan.
privacy-push = Jos otat ilmoitukset käyttöön, sivusto säilyttää kielesi, viimeisimmän käyntisi päivän sekä selaimesi osoitteen ja avaimet sen ilmoituspalvelussa. Ne poistetaan { privacy-days } kuluttua käynnistä. Palvelu välittää ilmoitukset mutta ei voi lukea niitä. Mitään muuta ei lähetetä kenellekään.
privacy-no-push = Mitään ei lähetetä muihin palveluihin. Jos otit ilmoitukset käyttöön silloin, kun sivustolla oli ne, selaimesi ilmoitusosoite poistetaan viimeistään { privacy-days } kuluttua.

privacy-removing = Tietojen poistaminen
privacy-forget = Etusivun ”Unohda pöytäni” poistaa kaikki sinua koskevat tiedot, luopuu paikoistasi ja poistaa nimesi pöydistäsi ja turnauksistasi. Siirrot ja tulokset säilyvät. Se myös kirjaa tämän selaimen ulos luokistasi. Nimesi ja vastauksesi säilyvät niissä, kunnes opettaja poistaa sinut, koska voit palata omalla koodillasi. Merkintä evästeen mitätöinnistä säilyy { privacy-days } ajan.
privacy-backups = Sivuston ylläpitäjällä voi olla varmuuskopioita, joissa poistetut tiedot säilyvät pidempään.
privacy-contact = Jos haluat poistaa nimen tai pelin tai kysyä muuta, ota yhteyttä ylläpitäjään:
privacy-no-contact = Jos haluat poistaa nimen tai pelin, käänny sivuston ylläpitäjän puoleen. Hän ei ole antanut tähän yhteystietoja.

## What search engines show for the pages that have no lead of their own

analysis-description = Katso jokaisen siirron tarkka arvo missä tahansa asemassa ja kaikilla 24 sääntöyhdistelmällä.
puzzles-description = Uusi pulma joka päivä: löydä ainoa siirto, joka voittaa tai pelastaa pelin.
