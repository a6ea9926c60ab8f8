## Another device

device = Fortsätt på annan enhet
device-help =
    Med en privat länk kan du använda din plats på en enhet till. Länken fungerar en gång och gäller i { $minutes ->
        [one] en minut
       *[other] { $minutes } minuter
    }. Håll den för dig själv: den som öppnar den kan spela i ditt ställe.
device-make = Skapa en privat länk
device-link = Öppna länken på din andra enhet
resume = Fortsätt spela här
resume-help = Du kan spela både på den här enheten och på enheten där länken skapades.
resume-elsewhere = Gick du med i en annan webbläsare, till exempel inne i en chattapp? Din plats är kvar där. Så här får du hit den:
resume-step-open = Öppna bordet i den webbläsaren. I en chattapp trycker du på inbjudan igen.
resume-step-make = Välj ”Fortsätt på annan enhet” och skapa en privat länk.
resume-step-paste = Kopiera länken och klistra in den nedan.
resume-paste = Klistra in hela den privata länken
resume-button = Ta min plats
