## Another device

device = Continue on another device
device-help =
    A private link gives your seat to one more device. It works once, within { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }. Keep it to yourself: whoever opens it plays as you.
device-make = Make a private link
device-link = Open this on your other device
resume = Continue your game here
resume-help = This device will share your seat with the one that made the link.
resume-elsewhere = Did you sit down in another browser, such as the one inside a chat app? Your seat is still there. To bring it here:
resume-step-open = Open the table in that browser. In a chat app, tap the invitation again.
resume-step-make = Choose “Continue on another device”, and make a private link.
resume-step-paste = Copy the link, and paste it below.
resume-paste = Paste the whole private link
resume-button = Take my seat
