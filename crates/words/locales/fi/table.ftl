## Inviting and joining

preview-title = Pelaa ristinollaa
invite-heading = Kutsu kaveri
invite-help = Lähetä tämä linkki. Peli alkaa, kun kaveri liittyy.
invite-loopback = Tämä linkki toimii vain tällä tietokoneella. Saat pelin lähiverkkoon, kun käynnistät sen näin ja käytät sen tulostamaa osoitetta:
copy = Kopioi linkki
copied = Linkki kopioitu.
selected = Linkki on valittu, ja voit kopioida sen.
share = Jaa
qr-show = Näytä QR-koodi
qr = Linkin QR-koodi
join-heading = Sinut on kutsuttu pelaamaan
join-named = { $name } kutsuu sinut pelaamaan
join = Liity peliin

## Who plays, and how it stands

players = Pelaajat
you = Sinä
opponent = Vastustaja
seat-free = Vapaa paikka
wins = Voitot:
watching = Olet katsojana.
status-waiting = Odotetaan kaveria
status-invited = Pöydässä on vapaa paikka
status-your-turn = Sinun vuorosi
status-their-turn = Vastustajan vuoro
status-you-win = Voitit!
status-you-lose = Hävisit.
status-winner = { $name } voitti.
status-draw = Tasapeli.
offline = Yhteys katkesi. Yhdistetään uudelleen…
pause = Lopeta päivittäminen
refresh = Päivitä

## Earlier games

games-link = Aiemmat pelit
games-title = Tämän pöydän pelit
games-none = Yksikään peli ei ole vielä päättynyt.
games-older = Vanhemmat pelit
game-number = Peli { $number }
back-to-table = Takaisin pöytään

## Actions and offers

more = Lisää
resign = Luovuta
accept = Hyväksy
decline = Hylkää
rematch = Uusintapeli
rematch-sent = Ehdotit uusintapeliä.
rematch-received = Vastustaja ehdottaa uusintapeliä.
rematch-declined = Vastustaja ei halunnut uusintapeliä.
draw-sent = Ehdotit tasapeliä.
draw-received = Vastustaja ehdottaa tasapeliä.
draw-declined = Vastustaja ei suostunut tasapeliin.
takeback-sent = Pyysit saada perua siirtosi.
takeback-received = Vastustaja haluaisi perua siirtonsa.
takeback-declined = Vastustaja ei suostunut siirron perumiseen.
draw = Ehdota tasapeliä
takeback = Peru siirto
taken-back = Siirto peruttiin.
claim = Vaadi voitto
claim-news = Vastustaja on poistunut. Voit odottaa tai vaatia voiton.

## Reactions

reactions = Sano jotain
react-good_luck = Onnea peliin!
react-nice_move = Hyvä siirto!
react-oops = Oho!
react-good_game = Hyvä peli!
react-thanks = Kiitos!

## Presence, hints and the move list

here = paikalla
away = poissa
watchers =
    { $count } { $count ->
        [one] katsoja
       *[other] katsojaa
    }
safe-cells =
    { $count } { $count ->
        [one] turvaruutu
       *[other] turvaruutua
    }
sound = Äänimerkki omalla vuorolla
status-past = Siirto { $ply }/{ $all }
back-to-present = Takaisin peliin
steps = Siirrot
step-back = Siirto taaksepäin
step-forward = Siirto eteenpäin
