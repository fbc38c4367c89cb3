# Home, the options and the settings.

variant-mangala = Mangala
variant-kalah = Kalah
variant-oware = Oware
variant-togyzkumalak = Togyzkumalak
variant-bestemshe = Bestemshe
variant-mangala-line = Turkish. Leave one stone, and capture even pits.
variant-kalah-line = The “Mancala” of most shop-bought boards.
variant-oware-line = West African. Take twos and threes; feed your rival.
variant-togyzkumalak-line = Kazakh. Nine pits a side, and one to claim.
variant-bestemshe-line = Kazakh. Five pits a side: capture even pits.
game = Game
against = Opponent
against-computer = Computer
against-person = One device
against-friend = Two devices
computer-at-level = { $name }, level { $level }
level-1 = Beginner
level-2 = Learner
level-3 = Club player
level-4 = Expert
level-5 = Master
level-6 = Champion
opener = Who starts
you = You
lots = Draw lots
player-one = Player 1
player-two = Player 2
play = Play
play-new = New game
play-friend = Play a friend
continue = Continue
continue-game = Continue: { $game }
lessons-offer = Learn it in 5 minutes
lessons-decline = No, thanks
home-more = More ways to play
lessons = Learn
puzzles = Puzzles
history = History
rules = Rules
settings = Settings
back = Back
cancel = Cancel
close = Close
next = Next

options = Match options
sets = Length
sets-count =
    { $count ->
        [1] Single game
       *[other] { $count } sets
    }
sets-note = In a match a win scores 1, a draw ½ and a loss 0. Lots decide who opens the first set; then you take turns. In a room, a rematch draws no new lots.
clock = Clock: minutes + seconds a move
clock-none = No clock
time-control = { $minutes } min + { $seconds } s
seeds = Stones in each pit
seeds-per-pit = { $count } stones a pit
hidden-counts = Hidden counts
hidden-counts-switch = Hide the counts, as on a real board
face-to-face = Face to face, with the screen between us

language = Language
capital-i = I
speed = Sowing speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
text-size = Text size
percent = { $number }%
sound = Sounds
haptics = Vibration
advanced = Advanced
advanced-about = For a teacher or a club that runs its own server. Nobody else needs these.
server = Room server
server-none = None. Rooms work on the same Wi-Fi only.
server-paste = Paste address
server-forget = Forget
server-keep = Keep { $host } for new rooms
server-bad = The clipboard holds no server address, room link or relay.
server-unneeded = None. You need one only if your school or club runs its own.
internet = Rooms over the internet
relay = Relay (TURN)
relay-none = None. One helps where two networks cannot reach each other. Paste it as: turn:host:3478 user password
relay-paste = Paste relay
relay-forget = Forget relay
relay-no-login = A relay needs a user name and a password after its address.
install = Install the app
install-by-hand = Tap the browser’s Share button, then “Add to Home Screen”. The game then opens like any app, and works offline.
install-starts-empty = It starts with saves of its own. Copy your games here, then open it and tap Paste, at the top.
handover-copy = Copy my games for the Home Screen
handover-question = Added Mangala to your Home Screen? Copy this, and tap Paste there.
handover-link = Copy the link for the Home Screen
handover-private = Your place in the game was copied with the link. Paste it only into Mangala, and send it to nobody.
handover-decline = Stay in Safari
backup = A new phone
backup-about = One file holds your games, progress and settings. Restoring it adds to what is here. Keep it to yourself: it holds your seats in open rooms.
backup-save = Save a backup
backup-restore = Restore a backup
backup-restored = The backup is restored. Games added or brought up to date: { $finished } finished, { $unfinished } unfinished.
backup-no-space = There was no space for all of the backup. Games added: { $finished } finished, { $unfinished } unfinished. Free some space, and restore it again.
backup-studies = Studies: { $count }.
backup-tournaments = Tournaments: { $count }.
backup-classes = Classes: { $count }.
backup-homework = Homework: { $count }.
backup-not-one = That file is not a Mangala backup. Game records are imported in History.
backup-too-large = The backup is too large: the limit is 64 MB.
backup-newer = The backup is from a newer Mangala. Update the game, and restore it again.
backup-damaged = The backup is damaged, so nothing was changed.
eviction = Safari deletes your games and progress if you stay away for seven days. The game on your Home Screen is safe from that. Settings can copy your games for it, or save a backup.
about = About
about-version = Mangala { $version }. No adverts, accounts or tracking.
privacy = Privacy policy
licences = Read the licences
licences-save = Save the licences
licence-number = Licence { $number } of { $total }
licence-previous = Previous

save-damaged = A saved file was damaged. It has been set aside, and the rest is unharmed.
save-newer = A saved file is from a newer version of the game. It has been set aside, unchanged.
save-skipped = Something saved by a newer version of the game cannot be shown here. It is kept for when you update.
save-unavailable = The device’s storage is full or forbidden. You can play on, but nothing is being saved.
save-failing = Not saving: storage is full or forbidden
save-clashed = Another window went another way with this. Both are kept, as copy 1 and copy 2.
copy-number = Copy { $number }
merge-clashes =
    { $count ->
        [one] 1 item was changed differently on this device. Both are kept, as copy 1 and copy 2.
       *[other] { $count } items were changed differently on this device. Both of each are kept, as copy 1 and copy 2.
    }
file-too-large = The file is too large: the limit is 64 MB.
file-not-text = That file is not text or a workbook. Save it as UTF-8, or copy its words and paste them.
file-large-workbook = The workbook is too large: the limit is 4 MB.
file-bad-workbook = That file is not an .xls or .xlsx workbook, or is damaged, or has a password.
export-left-out =
    { $count ->
        [one] The oldest
       *[other] The oldest { $count }
    } did not fit: a file holds at most 64 MB and 100,000 games.
link-north = You play North, whose row is the near one.
copied = Copied.
device-refused = The device refused: { $cause }
link-bad =
    { $setting ->
        [puzzle] The link cannot be opened: it names a puzzle that this version does not have, or more than { $most }.
        [moves] The link cannot be opened: one of its “moves” cannot be played.
       *[other] The link cannot be opened: its “{ $setting }” is not valid.
    }
clock-minutes = Minutes each
clock-increment = Seconds added a move
clock-less = Less
clock-more = More
clock-range = Type a whole number from { $least } to { $most }.
board-across = Board across on an upright phone
names = Names, if you like
name-entry = Name
name-change = Change the name: { $name }
today-puzzle = Today’s puzzle
today-streak =
    { $days ->
        [0] Start a streak
       *[other] { $days }-day streak
    }
today-mistakes = { $count } to try again
