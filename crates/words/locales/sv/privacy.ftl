## The privacy page. It must say what the server does. $days is a number of days.

privacy = Dataskydd
privacy-lead = Här finns inga konton, ingen reklam och ingen spårning. Det här är allt som webbplatsen sparar.
privacy-days =
    { $days } { $days ->
        [one] dag
       *[other] dagar
    }

privacy-cookies = Kakor (cookies)
privacy-cookie-reader = Om du bara läser får du en enda kaka, som försvinner när du stänger webbläsaren. Inget om dig sparas.
privacy-cookie-player = När du spelar eller svarar på en uppgift sparas kakan i { privacy-days }. Den innehåller ett slumptal som gör att webbplatsen känner igen dina platser och dina framsteg. En annan kaka anger när den ska förnyas.
privacy-cookie-language = Om du väljer ett språk sparas valet i en kaka i { privacy-days }. När du övar sparar en annan din tidszon lika länge. Dessförinnan sätts den bara om ditt datum skiljer sig från UTC, och försvinner när du stänger webbläsaren.
privacy-device = Din webbläsare sparar också sidan som visas när du saknar anslutning, och om du har stängt av ljudet. När du har övat sparar den dina nästa uppgifter och de svar som ännu inte har skickats.

privacy-games = Spel
privacy-tables = För ett bord sparas spelen, när de spelades, bordets språk och namnen som spelarna har angett. Alla som har länken till bordet kan se spelen och namnen.
privacy-waiting = Ett bord som ingen satte sig vid raderas efter { privacy-days }. Det gäller också ett spel mot datorn eller på samma enhet där du aldrig gjorde ett drag.
privacy-finished = Ett bord raderas { privacy-days } efter att det sista spelet tog slut.
privacy-finished-kept = Avslutade spel sparas utan tidsgräns.
privacy-idle = Ett bord med ett oavslutat spel raderas när inget har ändrats på { privacy-days }.
privacy-idle-kept = Oavslutade spel sparas utan tidsgräns.
privacy-tournaments = Bara en turnerings spelare och arrangör ser namnen, om inte arrangören gör den offentlig. En turnering raderas med sina bord och namn { privacy-days } efter att något senast hände i den.

privacy-classes = Klasser
privacy-class-data = För en klass sparas namnen som eleverna har angett, deras försök på uppgifterna och när de gjordes samt klassens turneringar. Bara läraren ser allas svar. En elev ser sina egna svar, och ser de andras namn i turneringar och på klassrummets skärm. Ingen annan ser några namn, om inte läraren gör en turnering offentlig. Av varje personlig kod sparas bara ett hashvärde.
privacy-class-kept = En klass raderas med allt detta { privacy-days } efter att något senast hände i den. Läraren kan radera den tidigare, eller ta bort en elev, och då raderas elevens namn och svar.
privacy-about = Om dig
privacy-memories = Ditt namn och dina senaste inställningar sparas i { privacy-days } efter att de senast ändrades. Detsamma gäller dina framsteg, med dina 2 000 senaste försök på uppgifter. Har du delat dem med en annan enhet finns de kvar där tills också den glöms.
privacy-address = Din nätverksadress hålls i minnet i högst ungefär en timme för att begränsa missbruk. Spelet skriver den inte i någon databas eller logg. Webbservern som förmedlar trafiken till spelet kan ha en egen logg.
privacy-push = Om du slår på aviseringar sparar webbplatsen ditt språk, dagen för ditt senaste besök samt webbläsarens adress och nycklar hos dess aviseringstjänst. De raderas { privacy-days } efter det besöket. Tjänsten förmedlar aviseringarna men kan inte läsa dem. Inget annat skickas till någon.
privacy-no-push = Inget skickas till någon annan tjänst. Om du slog på aviseringar medan webbplatsen hade dem sparas webbläsarens adress för dem i högst { privacy-days }.

privacy-removing = Radera uppgifterna
privacy-forget = Med ”Glöm mina bord” på startsidan raderar du allt som är sparat om dig, lämnar dina platser och tar bort dina namn från dina bord och turneringar. Dragen och resultaten finns kvar. Webbläsaren loggas också ut från dina klasser. Ditt namn och dina svar finns kvar där tills läraren tar bort dig, eftersom du kan komma tillbaka med din personliga kod. En anteckning om att kakan inte längre gäller sparas i { privacy-days }.
privacy-backups = Webbplatsens ägare kan ha säkerhetskopior, där raderade uppgifter finns kvar längre.
privacy-contact = Kontakta ägaren om du vill få ett namn eller ett spel borttaget eller fråga något annat:
privacy-no-contact = Vänd dig till webbplatsens ägare om du vill få ett namn eller ett spel borttaget. Ägaren har inte angett några kontaktuppgifter här.

## What search engines show for the pages that have no lead of their own

analysis-description = Se det exakta värdet av varje drag i vilken position som helst, med alla 24 regelkombinationer.
puzzles-description = Ett nytt pussel varje dag: hitta det enda draget som vinner eller räddar spelet.
