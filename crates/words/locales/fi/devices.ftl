## Another device

device = Jatka toisella laitteella
device-help = Yksityisellä linkillä saat paikkasi käyttöön toisellakin laitteella. Linkki toimii kerran ja on voimassa { $minutes } minuuttia. Pidä se omana tietonasi: sen avaaja pääsee pelaamaan paikallasi.
device-make = Luo yksityinen linkki
device-link = Avaa tämä toisella laitteellasi
resume = Jatka peliäsi tässä
resume-help = Voit pelata sekä tällä laitteella että sillä, jolla linkki luotiin.
resume-paste = Liitä koko yksityinen linkki
resume-button = Siirry paikalleni
