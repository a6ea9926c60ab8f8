## Every rules page. What these say of perfect play is tested against the solver.

nav-variants = Muunnelmat
start-table = Avaa pöytä
heading-perfect = Täydellinen peli
heading-changes = Sääntömuutokset
heading-history = Historia
change-move = Siirto
change-winning = Voitto
change-draw = Tasapeli
change-perfect = Täydellinen peli
change-board = Lauta ja asetukset

## Misère

misere-title = Misère-ristinolla
misere-lead = Lauta ja siirrot ovat samat kuin tavallisessa ristinollassa, mutta tavoite on päinvastainen: jos teet oman suoran, häviät.
misere-about = Vuoroa ei saa jättää väliin, joten peli on kamppailua turvallisista ruuduista. Lopussa jokainen tyhjä ruutu voi täydentää oman suorasi, ja silti on siirrettävä. Peliä kutsutaan myös käänteiseksi ristinollaksi ja välttelyristinollaksi, englanniksi myös nimellä toe-tac-tic.
misere-example = X täytti vasemman sarakkeen ja hävisi.
misere-perfect = 3×3-laudalla täydellinen peli päättyy tasapeliin. Keskiruutu on ainoa avaus, joka ei häviä; tämä nähdään käymällä läpi kaikki asemat.
misere-mirror-heading = Peilistrategia
misere-mirror = X ottaa keskiruudun ja vastaa sen jälkeen jokaiseen O:n siirtoon pelaamalla vastakkaiseen ruutuun keskiruudun toiselle puolelle. Näin pelaamalla X ei häviä koskaan.
misere-mirror-1 = X ottaa keskiruudun.
misere-mirror-2 = O ottaa kulman, X vastakkaisen.
misere-mirror-3 = O pelaa oikealle, X vasemmalle.
misere-mirror-why = Miksi tämä toimii? Keskiruudun kautta kulkeva suora vaatii kaksi vastakkaista ruutua, ja X:llä on jokaisesta parista vain toinen. Mikä tahansa muu X:n suora olisi peilikuva suorasta, jonka O olisi tehnyt jo siirtoa aiemmin, joten peli olisi jo ohi.
misere-change-winning = Pakota vastustaja tekemään suora. Jos teet oman suoran, häviät heti.
misere-change-draw = Samoin
misere-change-perfect = Tasapeli; vain keskiruutu säilyttää sen
misere-change-board = Mikä tahansa koko: 4×4- ja 5×5-laudalla neljän suora häviää. Mukaan voi ottaa Vapaan ja painovoiman.
misere-history-word = Misère on ranskaa ja tarkoittaa kurjuutta. Korttipeleissä misèren tarjoaja lupaa olla ottamatta yhtään tikkiä; vanhin tunnettu maininta on Boston-pelin säännöissä 1700-luvun lopulta. Sana levisi tarkoittamaan mitä tahansa peliä, jossa yritetään hävitä, ja kombinatorisessa peliteoriassa se on nimi pelitavalle, jossa tavallinen voittaja häviää.
misere-history-game = Misère-ristinollan keksijää ei tunneta, ja peli esiintyy ajanvietematematiikassa usealla nimellä. Solomon Golomb ja Alfred Hales kuvaavat keskiruutuun ja peilaamiseen perustuvan strategian artikkelissaan ”Hypercube Tic-Tac-Toe” (More Games of No Chance, 2002).

## Ordinary

ordinary-title = Tavallinen ristinolla
ordinary-lead = Pelaajat merkitsevät vuorotellen tyhjän ruudun. X aloittaa, ja ensimmäisenä suoran tehnyt voittaa.
ordinary-about = Suora voi kulkea vaakasuoraan, pystysuoraan tai vinottain. 3×3-laudalla siihen tarvitaan kolme merkkiä, 4×4- ja 5×5-laudalla neljä; myös viisi peräkkäin kelpaa. Jos lauta täyttyy ilman suoraa, tulee tasapeli.
ordinary-example = X täytti keskirivin ja voitti.
ordinary-perfect = Täydellinen peli päättyy tasapeliin kaikilla kolmella laudalla. 3×3-laudalla jokainen avaus säilyttää tasapelin.
ordinary-change-move = Oma merkki mihin tahansa tyhjään ruutuun
ordinary-change-winning = Tee oma suora
ordinary-change-draw = Täysi lauta ilman suoraa
ordinary-change-perfect = Tasapeli; jokainen avaus säilyttää sen
ordinary-change-board = 3×3, 4×4 tai 5×5; kahdella suuremmalla neljän suora voittaa

## Wild

wild-title = Vapaa ristinolla
wild-lead = Merkit eivät kuulu kenellekään: joka vuorolla saat valita, pelaatko X:n vai O:n.
wild-about = Kumman tahansa merkin suora lasketaan sille, joka pelasi sen viimeisen merkin. Hän voittaa, tai misèressä häviää. Pelaajat eivät ole X ja O vaan ensimmäinen ja toinen pelaaja.
wild-example = Ensimmäinen pelaaja pelasi viimeisen X:n ja voitti.
wild-perfect = 3×3-laudalla aloittaja voittaa, mutta vain avaamalla keskiruutuun. Misèressä keskiruutu on ainoa avaus, joka säilyttää tasapelin. 4×4- ja 5×5-laudalla täydellinen peli päättyy kummassakin tapauksessa tasapeliin.
wild-change-move = Kumpi tahansa merkki mihin tahansa tyhjään ruutuun
wild-change-winning = Tee suora kummalla tahansa merkillä
wild-change-perfect = 3×3-laudalla aloittaja voittaa keskiruudusta

## Gravity

gravity-title = Ristinolla ja painovoima
gravity-lead = Valitset vain sarakkeen. Merkkisi putoaa sen alimpaan tyhjään ruutuun.
gravity-about = Jokainen merkki avaa yläpuolisen ruudun vastustajalle, joten ajoitus on yhtä tärkeää kuin paikka. Painovoiman voi yhdistää misèreen ja Vapaaseen.
gravity-example = X pinosi kolme merkkiä keskelle ja voitti.
gravity-perfect = Pelkällä painovoimalla täydellinen peli päättyy tasapeliin kaikilla kolmella laudalla. Kun mukana on misère, aloittaja voittaa 3×3- ja 5×5-laudalla mutta häviää 4×4-laudalla.
gravity-change-move = Oma merkki sarakkeen alimpaan tyhjään ruutuun
gravity-change-perfect = Tasapeli; 3×3-laudalla jokainen sarake säilyttää sen
