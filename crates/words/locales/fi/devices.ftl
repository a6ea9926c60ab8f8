## Another device

device = Jatka toisella laitteella
device-help =
    Yksityisellä linkillä saat paikkasi käyttöön toisellakin laitteella. Linkki toimii kerran ja on voimassa { $minutes ->
        [one] minuutin
       *[other] { $minutes } minuuttia
    }. Pidä se omana tietonasi: sen avaaja pääsee pelaamaan paikallasi.
device-make = Luo yksityinen linkki
device-link = Avaa tämä toisella laitteellasi
resume = Jatka peliäsi tässä
resume-help = Voit pelata sekä tällä laitteella että sillä, jolla linkki luotiin.
resume-elsewhere = Liityitkö peliin toisella selaimella, esimerkiksi viestisovelluksen omalla? Paikkasi on yhä siellä. Näin saat sen tänne:
resume-step-open = Avaa pöytä sillä selaimella. Viestisovelluksessa napauta kutsua uudelleen.
resume-step-make = Valitse ”Jatka toisella laitteella” ja luo yksityinen linkki.
resume-step-paste = Kopioi linkki ja liitä se alle.
resume-paste = Liitä koko yksityinen linkki
resume-button = Siirry paikalleni
