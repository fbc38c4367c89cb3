# Tournaments, and watching a game.

tournaments = Tournaments
tournaments-here = On this device
tournament = Tournament
tournament-new = New tournament
tournament-new-line = For a teacher. It needs no network.
join = Join with a code
join-line = Play in a tournament, or watch a game.
join-about = Type the code that your teacher shows, or that a player has sent you for watching.
join-heading = The code
tournament-import = Open a file
tournament-import-line = A tournament from another device.
tournament-export = Move to another device
tournament-imported = The tournament is on this device now, with all that the file has.
tournament-known = This device has all that is in that file already.
tournament-no-space = The storage is full or forbidden, so the tournament was not added.
tournament-not-one = That file is not a tournament. A class list is opened inside a class or a tournament.
tournament-kept = A spare copy of the tournament is being downloaded.
tournament-newer = The tournament is from a newer Mangala. Update the game, and open it again.
tournament-damaged = The tournament’s file is damaged, or larger than 64 MB, so nothing was changed.
tournament-summary =
    { $state ->
        [new] { $game } · { $count } pupils · not begun
        [won] { $game } · { $count } pupils · won by { $names }
        [over] { $game } · { $count } pupils · finished
       *[going] { $game } · { $count } pupils · round { $round }
    }
tournament-joined = Joined: { $name }
tournament-title = Title
tournament-undo = Undo the last change
tournament-undone = The last change is undone.
tournament-not-undone = That cannot be undone after what has happened since.
tournament-delete = Delete
tournament-delete-question = Delete this tournament from this device?
tournament-delete-warning = This cannot be undone.

tab-set-up = Set-up
tab-round = Round
tab-standings = Standings
tab-pupils = Pupils
tab-devices = Devices
system = System
system-swiss = Swiss
system-round-robin = Round robin
system-knockout = Knockout
system-swiss-line = Pupils with equal points meet. Nobody is out, and nobody meets twice.
system-round-robin-line = Everybody plays everybody. Best for up to about ten.
system-knockout-line = The loser is out. The first on the list are seeded, and get any byes.
rounds-count =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
rounds-fewer = One round fewer
rounds-more = One round more
categories = Categories
categories-together = All play together
categories-apart = Each plays apart
category-none = No category
teams = Teams
teams-none = None
teams-class = Classes
teams-school = Schools
teams-counted =
    { $count ->
        [one] The best pupil counts
       *[other] The best { $count } pupils count
    }
teams-counted-fewer = Count one pupil fewer
teams-counted-more = Count one pupil more
teams-apart = Keep team-mates apart
teams-about = A team has the points of its best pupils. Level teams go by their best pupil’s points, then the second’s, and so on.

pupils-listed =
    { $count ->
        [0] No names yet.
       *[other] { $count } on the list: { $names }
    }
pupils-class = From a class
pupils-no-class = There is no class on this device yet. Enter one under Tournaments, Classes.
pupils-added-no-category = Names added: { $count }. Tap those with no category to give them one, or they meet only each other.
pupils-type = Type names
pupils-prompt = Names, one a line
pupils-paste = Paste
pupils-file = Open a class list
pupils-about = A latecomer can be added between rounds. Tap a name if somebody is away.
pupils-added =
    { $count ->
        [one] 1 name added.
       *[other] { $count } names added.
    }
pupils-added-rounds = Names added: { $count }. So that everybody meets, there are now { $rounds } rounds.
pupils-too-many = This system takes at most { $most } pupils.
pupils-knockout-begun = Nobody can join a knockout that has begun. Take the first round back to add them.
pupils-bad-name = A name has from 1 to { $most } letters.
list-title = Check the list
list-about = Tap the columns that make a name, in their order. Tap a row to say whether it is a pupil’s.
list-side-by-side = Each column is a list of its own
list-column = Column { $number }
list-columns = Columns { $first }–{ $last } of { $total }
list-left = Earlier columns
list-right = Later columns
list-first = The first name reads: { $name }
list-add =
    { $count ->
        [one] Add 1 pupil
       *[other] Add { $count } pupils
    }
list-groups = Keep with each name
list-titles = From the title
list-long-group = Line { $line }: a class, category or school has at most { $most } letters.
list-too-large = The list is too large: the limit is { $most } MB.
list-no-names = No names were found there.
list-open-quote = Line { $line }: a quotation mark is not closed.
list-long-name = Line { $line }: a name has at most { $most } letters. Give one name a line.
attendance = Next round
attendance-present = Plays
attendance-misses = Misses the next round
attendance-withdrawn = Has withdrawn
device-in = Device connected
device-away = Device away
pupil-rename = Change name
pupil-release = Unlink device
pupil-remove = Take off the list

round-number = Round { $number } of { $total }
round-previous = Earlier round
round-later = Later round
round-tools = Paper and settings
round-minutes = Countdown: { $minutes } minutes
round-minutes-fewer = Five minutes less
round-minutes-more = Five minutes more
wall = For the wall
wall-page = Page { $page } of { $pages }
countdown-start = Start the countdown
countdown-pause = Pause the countdown
countdown-reset = Time is up. Wind the countdown up again
round-about = The pupil with the arrow starts. Tap a table to enter or correct its result, in any round.
round-pair = Pair round { $number }
round-pairing = Pairing round { $number }…
round-open =
    { $count ->
        [one] 1 result to come
       *[other] { $count } results to come
    }
round-podium = See the podium
round-result-missing = Round { $round }, table { $table } has no result yet.
round-winner-missing = Round { $round }, table { $table } is drawn. A knockout needs a winner.
round-alone = { $name } is alone in a category. Give them another under Pupils, or let all play together.
round-too-few = At least two pupils must be there.
round-impossible = No further round can be paired without a repeat. Lower the number of rounds to finish.
round-take-back = Take round back
round-take-back-question = Take this round back?
round-take-back-warning = Its pairings and results are deleted.
table-label = Table { $number }: { $south } starts against { $north }.
table-bye = Bye
table-final = Final
table-third-place = For third place
table-forfeit = Forfeit
table-disputed = The devices disagree
table-on-devices = On devices
table-watch = Watch
table-play = Play it here
table-clear = Play it again
table-erase = Change it
table-erase-question = Change this result?
table-erase-warning = The results of the later matches that depend on this one are erased. Undo brings them back.
score = Result
score-won = { $name } won
score-by-sets = Or by sets
score-absent = { $name } did not come
score-both-absent = Neither came
score-reported = The device of { $name } says { $score }.

standings-order = Places go by these, in this order.
standings-knockout = Places go by how far each pupil got.
podium-place = Place { $place }: { $names }
standing-left-out = Under half of the matches: none counts
by-points = Points
by-points-short = Points
by-points-line = 1 for a match won, ½ for a draw. A Swiss’s bye is worth 1.
by-between = The game between them
by-between-short = Between
by-between-line = the points that pupils who are level took from each other, if they have all met.
by-buchholz = Buchholz
by-buchholz-short = BH
by-buchholz-line = the sum of your opponents’ points. Rounds that were not played count as FIDE counts them.
by-sonneborn-berger = Sonneborn-Berger
by-sonneborn-berger-short = SB
by-sonneborn-berger-line = the points of those you beat, and half the points of those you drew with.
by-sets = Sets
by-sets-short = Sets
by-sets-line = sets won less sets lost. A result entered as a whole counts as one.
sheet-print = Print
sheet-export = For Excel
sheet-table = Table
sheet-starts = Starts
sheet-opponent = Opponent
sheet-note = Note
sheet-place = Place
sheet-name = Name
sheet-number = No.
sheet-team = Team
sheet-date = Date
sheet-signature = Signature
ceremony = Hold the ceremony
paper = Certificates and crosstable
slips = Result slips
slip-table = Table { $number }
crosstable = Crosstable
crosstable-print = Print the crosstable
crosstable-export = For Excel
crosstable-round = R{ $number }
crosstable-about = Each round has the points, and in brackets the opponent’s number. A star marks a bye or a forfeit.
certificates = Certificates
certificates-winners = For the winners
certificates-all = For everybody
certificates-later = These are ready once the last result is in.
certificate-medal = Certificate of achievement
certificate-part = Certificate of participation
certificate-event = { $game } tournament
certificate-place =
    { $place ->
        [1] First place
        [2] Second place
        [3] Third place
       *[other] Place { $place }
    }
decimal-mark = { "." }

hall-about = Pupils who have the game ask to join with one code. Once you let them in, they pick their name and are sent into each of their games. Whoever has no device plays on a wooden board. Up to { $most } devices can join.
hall-open = Show a code
hall-open-wifi = Use this Wi-Fi only
hall-how = Scan, or choose Tournaments, then Join with a code.
hall-count = Devices: { $count } of { $most }. Names picked: { $named }.
hall-admits = Joining is open
let-in = Let in { $sign }
let-in-all = Let all in ({ $count })
let-in-about = Waiting to be let in. Tap the sign that a pupil’s device shows.
let-in-choosing = Picking a name: { $signs }
hall-outdated = A device with an older version has tried to join. It must be updated.
hall-close = Stop using devices
hall-close-question = Stop using devices?
hall-close-warning = The code stops working, and every pupil is unlinked. The results stay.
tournament-invitation = Join our tournament: { $link }
tournament-invitation-code = Join our tournament: open the Mangala app, choose “Tournaments”, then “Join with a code”, and type { $code }

visit-choose = Which is your name?
visit-no-names = No name is free. Ask your teacher.
visit-wait = Wait for your teacher to let you in. Their screen must show this sign too.
visit-check = First check that your teacher’s screen shows { $sign }.
visit-late = Joining has closed. Show your teacher this sign, and ask to be let in.
visit-full = No more devices fit just now. This one keeps trying.
visit-other = This code now leads to another tournament. Ask for the new code.
visit-unknown = Nothing is open under this code. Check it, or wait until it is shown again.
visit-away = The other device does not answer. It may be away, or have stopped.
visit-ended = It is over: the other device has stopped.
visit-outdated = The other device has an older version of the game. It must be updated.
visit-soon = You are in. Wait for the first round.
visit-over = The tournament is over.
visit-not-paired = You have no game in this round.
visit-bye = Round { $round }: you have a bye.
visit-result = Round { $round }: { $score } against { $name }. Wait for the next round.
visit-last-result = Round { $round }: { $score } against { $name }.
visit-reported = Your result is on its way to your teacher.
visit-on-devices = Round { $round }, table { $table }: you play { $name } on this device.
visit-on-wood = Round { $round }, table { $table }: you play { $name } on a wooden board.
visit-you-start = You start.
visit-they-start = Your opponent starts.
visit-play = Go to your game
visit-standing = { $points } · place { $place } of { $total }
fixture-waiting = Waiting for { $name }…

gallery = Let others watch
gallery-about = Whoever has this link sees the moves, and can change nothing. Watching now: { $count }, of at most { $most }.
gallery-stop = Stop
gallery-asking = Asking your friend…
gallery-refused = Your friend would rather not be watched.
gallery-unaskable = Your friend’s version of the game is too old to be asked. It must be updated.
gallery-wanted = Your friend would like to let others watch.
gallery-seen = They would see the moves and the score, and no name.
gallery-decline = No
gallery-allow = Allow
gallery-forbid = Stop the watching
watching = Watching
watch-invitation = Watch my game: { $link }
watch-invitation-code = Watch my game: open the Mangala app, choose “Tournaments”, then “Join with a code”, and type { $code }
