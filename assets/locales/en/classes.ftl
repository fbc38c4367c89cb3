# A teacher’s classes, their season and their homework, and a pupil’s side of that.

classes = Classes
classes-line = Your pupils, their homework and their season.
classes-about = Enter a class once. Tournaments and homework then start from it. The names stay on this device.
class = Class
class-new = New class
class-title = The class’s name
class-summary =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-empty = e-Okul’s workbook opens as it is. Columns for class, category and school are kept.
class-numbers = Pupils send their homework under these numbers.
class-delete = Delete
class-delete-question = Delete this class from this device?
class-delete-warning = Its homework goes with it, and so do the tournaments that were started from it. One with other players in it stays, without these names. This cannot be undone.
class-remove = Take out of the class
class-remove-question = Take this pupil out of the class?
class-remove-warning = Their homework is deleted. Tournaments that they have played in keep them.
pupils-known = In the class already: { $count }.
group-class = Class
group-category = Category
group-school = School
group-none = None
pupil-groups = Groups
pupil-nothing = None yet.
pupil-placed = { $date } · place { $place } · { $points }
roll = Who takes part?
roll-everybody = Everybody
roll-done =
    { $count ->
        [one] Go on with 1 pupil
       *[other] Go on with { $count } pupils
    }

tab-season = Season
season-about = Everybody’s rating starts at 1000. A win raises it, and more so against a stronger pupil. The next tournament is seeded in this order.
season-form =
    { $matches ->
        [0] No match yet
        [one] Rating { $rating } · { $points } from 1 match
       *[other] Rating { $rating } · { $points } from { $matches } matches
    }
sheet-rating = Rating
sheet-matches = Matches
sheet-solved = Solved

tab-homework = Homework
homework = Homework
homework-new = Set homework
homework-none = Pick puzzles, and send one link. The pupils’ answers come back as links, which fill a grid here.
homework-puzzles = Puzzles
homework-puzzles-line =
    { $count ->
        [0] Pick by hand, or by theme and grade.
       *[other] { $count } picked: { $numbers }
    }
homework-pupils = Pupils
homework-day = Due { $date }
homework-day-fewer = A day earlier
homework-day-more = A day later
homework-new-about = Everybody gets the same link. It holds the title, the day and the puzzles, and no pupil’s name.
homework-set = Send the link
homework-resend = Send the link again
homework-delete = Delete
homework-delete-question = Delete this homework?
homework-delete-warning = Its answers are deleted too, and no more can come in.
answers-summary = Due { $date } · { $done } of { $total } answered
answers-missing = No answer yet: { $names }
answers-hardest = Open the hardest puzzle
answers-hardest-line = Number { $number }: { $count } went wrong or took a hint.
answers-key = A figure is the try that solved it. ? is solved with a hint, and × is tried and not solved.
answers-paste = Paste answers
answers-none = There is no answer in that. Copy the pupils’ links, or the whole chat.
answers-too-large = The text is too large: the limit is { $most } MB. Paste a part of it.
answers-new = New answers: { $count }.
answers-known = Here already: { $count }.
answers-other = For homework that was not set on this device: { $count }.
answers-damaged = Cut short or changed, to be sent again: { $count }.
answers-newer = From a newer Mangala, so update the game: { $count }.
answers-strangers = Nobody in the class has these numbers: { $numbers }.
answer-none = No answer
answer-solved = { $done } of { $total } solved, { $at_once } at the first try
answer-forget = Forget it
answer-forget-question = Forget this answer?
answer-forget-warning = Do this if it was sent under the wrong number. Then paste the chat again, for the pupil’s own answer. Opening this one’s link by itself brings it back.

homework-summary = Due { $date } · { $done } of { $total } solved
homework-about = You can stop at any time, and go on from Puzzles. Your teacher will see your tries and hints.
homework-begin = Begin
homework-go-on = Go on
homework-send = Send to the teacher
homework-number = The number that your teacher gave you
homework-bad-number = Type only your number, such as 7. Your teacher has the list.
homework-as-number = Number in the class: { $number }
homework-send-about = Send the link, or let your teacher scan this. It holds your number and your tries, and not your name.
homework-share = Send the link
homework-forget = Delete
homework-forget-question = Delete this homework from this device?
homework-forget-warning = What you have not sent to your teacher is lost.
homework-damaged = The homework’s link is cut short or has been changed. Ask your teacher to send it again.
homework-newer = This homework needs a newer Mangala. Update the game, and open it again.
outcome-solved = Solved at try { $tries }
outcome-hinted = Solved with a hint
outcome-unsolved = Not solved yet
outcome-untried = Not tried yet
