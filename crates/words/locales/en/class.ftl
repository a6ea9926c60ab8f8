## The Class tab, and codes

classes-lead = The whole class takes part at once, each on their own phone. Nobody needs an account.
classes-own = Your classes and tournaments
classes-teacher = For teachers
classes-class-how = Pupils join once. You can then ask questions, give homework and hold tournaments all year.
classes-party = Just one tournament
classes-how = You get a code to show on the projector. The site pairs the players and keeps the score.
class-start = Start a class
class-title-field = The class’s name (optional)
class-untitled = Class
class-taught = You teach
class-joined = You are in
code-title = Join with a code
code-label = The code on the screen
code-go = Continue
code-personal-help = Joined before? Type your personal code instead.
code-continue-as = Continue as { $name }
forget-organiser = You would also lose control of your classes and tournaments, unless you have saved a class’s private link or have them on another device. Nobody could then end or delete them.

## Every page of a class

class-count =
    { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
class-deleted-on = This class, with its names and answers, is deleted on { $date }, unless something happens in it before then.
class-who-sees = Only you and your teacher see your answers.
class-homework = Homework
class-questions = Questions
back-to-class = Back to the class
activity-questions = Questions on { $date }
activity-homework = Homework given on { $date }
activity-due = Homework due on { $date }
topic-mirror = The mirror strategy
topic-mirror-gist = Seven positions for a 45-minute lesson.
topic-own = Chosen positions
notice-class-went-on = The class has gone on. Catch up
notice-questions = Your teacher is asking a question

## A pupil's page

class-returning = Joined before? Type your personal code
class-not-you = Not { $name }?
class-tournament-on = The games are on. Keep this page open to get a match.
class-own-results = Your results
class-own-year = All your homework and results
personal-code = Your personal code
personal-code-help = Write it down, and show it to nobody. It brings you back to this class on any device.
personal-code-saved = I have written it down
personal-code-none = You have no personal code yet. Ask your teacher for one before you change devices.
homework-none = You have no homework to do. Questions and games appear here when your teacher starts them.
homework-give-up = Give up
homework-overdue = Overdue
homework-late = Done late

## Questions. $played is a move.

question-number = Question { $number } of { $all }
question-tap = Tap your move
question-one-try = You have one try. Take your time: speed earns nothing.
question-chose = You chose { $played }
question-wait = Your teacher shows the answer soon.
question-no-answer = No answer from you
question-look-up = Look at the screen.
cell-chosen = your choice
cell-votes = { $mark } chosen by { $count }
cell-votes-right = { $mark } is right, chosen by { $count }

## The projector

screen-here = { $here } of { $all } here
screen-nobody = Nobody is here yet.
screen-answered =
    { $count } of { $here } { $count ->
        [one] has
       *[other] have
    } answered
screen-tap = Tap one move on your own phone.
screen-wins =
    { $count ->
        [one] Only { $played } wins
       *[other] { $count } moves win
    }
screen-draws =
    { $count ->
        [one] Only { $played } holds the draw
       *[other] { $count } moves hold the draw
    }
screen-found = { $count } of { $all } chose a right move.
screen-reveal = Show the answers
screen-why = Why { $played }?
screen-why-not = Why not { $played }?
screen-tally = The answers
screen-next = Next question
screen-done = Done
screen-end = Stop
screen-latecomers = The code for joining:

## The teacher's page

class-screen = Show on the projector
class-back-to-questions = Back to the questions
class-keep = Keep as a class
class-keep-help = This is only a tournament, and is deleted like one. Keep it as a class to ask these players questions, give them homework and hold more tournaments.
class-members = Pupils and settings
class-download = Download the results
class-activities = What the class has done
class-all-activities = Show all
class-delete = Delete the class
class-delete-help = Its names, answers, tournaments and games are deleted for good.
grade-at-once = Right at once
grade-later = Solved later (tries)
grade-later-tries = Solved later. Tries: { $tries }
grade-failed = Failed
grade-not-tried = Not tried
grades-summary = { $right } of { $all } right at once
grid-share = { $part } of { $all }
grid-go-over = Go over number { $number }
grid-open-set = Try this set yourself, or give it again
grid-delete = Delete this set
grid-delete-help = Everybody’s answers to it are deleted for good.

## Choosing a set

choose-ask = Ask questions
choose-homework = Give homework
choose-difficulty = Exercises of one difficulty
choose-difficulty-field = Difficulty
choose-count = How many
choose-any-rules = 3×3 and 4×4 misère
choose-own-help = Set up your own positions on a board, and give them from there.
offer-class = Your class
offer-ask = Ask now
offer-homework = Give as homework
homework-due-field = Homework is due on (optional)

## One pupil's page, and cards

year-empty = The class has done nothing yet.
personal-code-devices = Personal code and devices
year-new-code = Make a new code
year-new-code-help = The old code then stops working. Devices that are signed in stay so.
year-devices = Devices signed in: { $count }.
year-sign-out = Sign them all out
year-rename = Change the name
year-remove = Remove from the class
year-remove-help = The pupil’s name and answers are erased for good. In finished tournaments, a number takes the name’s place.
cards-title = Personal codes
cards-help = Print these now, or write them down. Each pupil should see only their own.
cards-gone = These codes have been replaced, or were made on another device.
cards-new = Print new cards for everybody
cards-new-help = Every pupil gets a new personal code, and the old ones stop working. Devices that are signed in stay so.
cards-new-confirm = Make the cards

## The teacher's private link

class-link = Your private link
class-link-reminder = Save your private link now. It is your only way back to this class from another device, or if this browser’s data is cleared.
class-link-help = Save this link where only you can find it. It works on any device, for as long as the class lasts. Do not show it to the class: whoever opens it becomes the teacher.
class-link-elsewhere = The link was made on another device, and only that one can show it. If you have lost it, replace it.
class-link-devices = Devices signed in as the teacher: { $count }.
class-link-replace = Replace the link
class-link-replace-help = The old link stops working, and your other devices are signed out.
class-link-replace-confirm = Yes, replace it
class-resume-title = Teach the class from here
class-resume-help = This device will be signed in as the class’s teacher.
class-resume-button = Sign in

## Errors

error-class-not-found = There is no such class. Check that the link is whole; it may also have been deleted.
error-code-not-found = No open class or tournament has this code, and it is nobody’s personal code. Check it, or ask whether the door is locked.
error-activity-not-found = The class has no such set or tournament. It may have been deleted.
error-too-many-activities = A class can have at most { $most } sets and tournaments. Download the results and delete an old one, or start a new class.
error-not-lasting = This is only a tournament. Press “Keep as a class” first.
error-tournament-on = The class is playing a tournament. Finish that first.
error-due-in-past = That day has passed. Choose today or a later day.
error-invalid-date = That is not a date. Write it as 2027-01-31 or 31.1.2027.
error-other-member = Somebody else has signed in on this device, so that move was not stored.
error-teachers-device = This device is signed in as the class’s teacher. The code is valid, but a pupil must type it on another device.
error-late = Your answer came too late, and was not counted.
error-answered = You have answered this question already. Your first answer counts.
