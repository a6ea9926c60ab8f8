## The Class tab, and codes

classes-lead = Hela klassen deltar samtidigt, var och en på sin egen telefon. Ingen behöver ett konto.
classes-own = Dina klasser och turneringar
classes-teacher = För läraren
classes-class-how = Eleverna går med en gång. Sedan kan du ställa frågor, ge läxor och ordna turneringar hela året.
classes-party = Bara en turnering
classes-how = Du får en kod att visa på projektorn. Sidan parar ihop spelarna och räknar poängen.
class-start = Ny klass
class-title-field = Klassens namn (frivilligt)
class-untitled = Klass
class-taught = Du är lärare
class-joined = Du är med
code-title = Gå med via kod
code-label = Koden på skärmen
code-go = Nästa
code-personal-help = Har du varit med förut? Skriv din personliga kod i stället.
code-continue-as = Fortsätt som { $name }
forget-organiser = Du förlorar också kontrollen över dina klasser och turneringar, om du inte har sparat klassens privata länk eller har dem på en annan enhet. Då kan ingen avsluta eller radera dem.

## Every page of a class

class-count =
    { $count } { $count ->
        [one] elev
       *[other] elever
    }
class-deleted-on = Klassen raderas med sina namn och svar den { $date }, om inget händer i den före det.
class-who-sees = Bara du och din lärare ser dina svar.
class-homework = Läxor
class-questions = Frågor
back-to-class = Till klassen
activity-questions = Frågor den { $date }
activity-homework = Läxa från den { $date }
activity-due = Läxa till den { $date }
topic-mirror = Spegelstrategin
topic-mirror-gist = Sju positioner för en lektion på 45 minuter.
topic-own = Valda positioner
notice-class-went-on = Klassen har gått vidare. Häng med
notice-questions = Din lärare ställer en fråga

## A pupil's page

class-returning = Har du varit med förut? Skriv din personliga kod
class-not-you = Inte { $name }?
class-tournament-on = Spelen är i gång. Håll den här sidan öppen så får du en match.
class-own-results = Dina resultat
class-own-year = Alla dina läxor och resultat
personal-code = Din personliga kod
personal-code-help = Skriv upp den, och visa den inte för någon. Med den kommer du tillbaka till klassen från vilken enhet som helst.
personal-code-saved = Jag har skrivit upp den
personal-code-none = Du har ingen personlig kod ännu. Be din lärare om en innan du byter enhet.
homework-none = Du har inga läxor att göra. Frågor och spel visas här när läraren startar dem.
homework-give-up = Ge upp
homework-overdue = Försenad
homework-late = Gjord för sent

## Questions. $played is a move.

question-number = Fråga { $number } av { $all }
question-tap = Tryck på ditt drag
question-one-try = Du har ett försök. Tänk i lugn och ro: du vinner inget på att vara snabb.
question-chose = Du valde { $played }
question-wait = Läraren visar snart svaret.
question-no-answer = Du svarade inte
question-look-up = Titta på den stora skärmen.
cell-chosen = ditt val
cell-votes = { $mark } valdes av { $count }
cell-votes-right = { $mark } är rätt, valdes av { $count }

## The projector

screen-here = { $here } av { $all } är här
screen-nobody = Ingen är här ännu.
screen-answered = { $count } av { $here } har svarat
screen-tap = Tryck på ett drag på din egen telefon.
screen-wins =
    { $count ->
        [one] Bara { $played } vinner
       *[other] { $count } drag vinner
    }
screen-draws =
    { $count ->
        [one] Bara { $played } håller oavgjort
       *[other] { $count } drag håller oavgjort
    }
screen-found = { $count } av { $all } valde ett rätt drag.
screen-reveal = Visa svaren
screen-why = Varför { $played }?
screen-why-not = Varför inte { $played }?
screen-tally = Svaren
screen-next = Nästa fråga
screen-done = Klar
screen-end = Avsluta
screen-latecomers = Kod för att gå med:

## The teacher's page

class-screen = Visa på projektorn
class-back-to-questions = Till frågorna
class-keep = Behåll som klass
class-keep-help = Det här är bara en turnering, och den raderas som andra turneringar. Behåll den som klass, så kan du ställa frågor till spelarna, ge dem läxor och ordna fler turneringar.
class-members = Elever och inställningar
class-download = Ladda ner resultaten
class-activities = Vad klassen har gjort
class-all-activities = Visa alla
class-delete = Radera klassen
class-delete-help = Namnen, svaren, turneringarna och spelen raderas för gott.
grade-at-once = Rätt direkt
grade-later = Löst senare (antal försök)
grade-later-tries = Löst senare. Försök: { $tries }
grade-failed = Inte löst
grade-not-tried = Inget försök
grades-summary = { $right } av { $all } rätt direkt
grid-share = { $part } av { $all }
grid-go-over = Gå igenom nr { $number }
grid-open-set = Prova samlingen själv eller ge den igen
grid-delete = Radera samlingen
grid-delete-help = Allas svar på den raderas för gott.

## Choosing a set

choose-ask = Ställ frågor
choose-homework = Ge läxa
choose-difficulty = Uppgifter med samma svårighet
choose-difficulty-field = Svårighet
choose-count = Antal
choose-any-rules = Misère 3×3 och 4×4
choose-own-help = Ställ upp egna positioner på ett bräde och ge dem till klassen därifrån.
offer-class = Din klass
offer-ask = Fråga nu
offer-homework = Ge som läxa
homework-due-field = Sista dag för läxan (frivilligt)

## One pupil's page, and cards

year-empty = Klassen har inte gjort något ännu.
personal-code-devices = Personlig kod och enheter
year-new-code = Skapa en ny kod
year-new-code-help = Då slutar den gamla koden att fungera. Inloggade enheter förblir inloggade.
year-devices = Inloggade enheter: { $count }.
year-sign-out = Logga ut alla
year-rename = Ändra namnet
year-remove = Ta bort ur klassen
year-remove-help = Elevens namn och svar raderas för gott. I avslutade turneringar ersätts namnet med ett nummer.
cards-title = Personliga koder
cards-help = Skriv ut koderna nu, eller anteckna dem. Varje elev ska bara se sin egen.
cards-gone = De här koderna har bytts ut, eller så skapades de på en annan enhet.
cards-new = Skriv ut nya kort åt alla
cards-new-help = Varje elev får en ny personlig kod, och de gamla slutar fungera. Inloggade enheter förblir inloggade.
cards-new-confirm = Skapa korten

## The teacher's private link

class-link = Din privata länk
class-link-reminder = Spara din privata länk nu. Bara med den kommer du tillbaka till klassen från en annan enhet, eller om webbläsarens data rensas.
class-link-help = Spara länken där bara du hittar den. Den fungerar på alla enheter så länge klassen finns. Visa den inte för klassen: den som öppnar den blir lärare.
class-link-elsewhere = Länken skapades på en annan enhet och kan bara visas där. Byt ut länken om du har tappat bort den.
class-link-devices = Enheter som är inloggade som lärare: { $count }.
class-link-replace = Byt ut länken
class-link-replace-help = Den gamla länken slutar fungera, och dina andra enheter loggas ut.
class-link-replace-confirm = Ja, byt ut
class-resume-title = Undervisa klassen härifrån
class-resume-help = Den här enheten loggas in som klassens lärare.
class-resume-button = Logga in

## Errors

error-class-not-found = Klassen finns inte. Kontrollera att hela länken är med. Klassen kan också ha raderats.
error-code-not-found = Ingen öppen klass eller turnering har den koden, och den är inte någons personliga kod. Kontrollera koden eller fråga om anmälan är stängd.
error-activity-not-found = Klassen har ingen sådan samling eller turnering. Den kan ha raderats.
error-too-many-activities = En klass kan ha högst { $most } samlingar och turneringar. Ladda ner resultaten och radera en gammal, eller skapa en ny klass.
error-not-lasting = Det här är bara en turnering. Tryck först på ”Behåll som klass”.
error-tournament-on = Klassen spelar en turnering. Avsluta den först.
error-due-in-past = Den dagen har redan varit. Välj i dag eller en senare dag.
error-invalid-date = Det är inte ett datum. Skriv det som 2027-01-31 eller 31.1.2027.
error-other-member = Någon annan har loggat in på den här enheten, så draget sparades inte.
error-teachers-device = Klassens lärare är inloggad på den här enheten. Koden gäller, men eleven måste skriva den på en annan enhet.
error-late = Ditt svar kom för sent och räknades inte.
error-answered = Du har redan svarat på frågan. Ditt första svar gäller.
