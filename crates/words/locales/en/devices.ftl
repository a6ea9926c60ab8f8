## Another device

device = Continue on another device
device-help = A private link gives your seat to one more device. It works once, within { $minutes } minutes. Keep it to yourself: whoever opens it plays as you.
device-make = Make a private link
device-link = Open this on your other device
resume = Continue your game here
resume-help = This device will share your seat with the one that made the link.
resume-paste = Paste the whole private link
resume-button = Take my seat
