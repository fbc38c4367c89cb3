# Hints, puzzles, review and history. A reason follows a pit’s number, and is about the mover.

hint-thinking = Thinking…
hint-move = Try pit { $pit }: it { $reason }.
reason-wins = wins the game
reason-only-move = is the only move
reason-captures = captures { stones }
reason-claims-tuzdyk = makes a tuzdyk
reason-ends-game = ends the game, and playing on is no better
reason-again-then-captures = earns another move, which captures { stones }
reason-again =
    { $who ->
        [you] ends in your store, so you move again
       *[other] ends in the store, and earns another move
    }
reason-saves = saves the { stones } in pit { $pit }
reason-sets-up = sets up a capture of { stones }
reason-feeds = feeds the opponent
reason-leaves-nothing = leaves the opponent nothing to capture
reason-threatens = threatens to capture { stones }
reason-forces-win = forces a win, with the best play
reason-long-run = does best in the long run

lessons-rules = The rules
lessons-skills = Playing well
lesson-finished = Finished
lesson-step = Step { $number } of { $total }
lesson-next = Next lesson
lessons-done = Play { $name }
try-again = Try again

daily = Daily puzzle
daily-open =
    { $days ->
        [0] { $game } · Start a streak
       *[other] { $game } · Keep up your { $days }-day streak
    }
daily-solved = Solved · { $days }-day streak
daily-kept = { $game } · Your { $days }-day streak is safe today
daily-best = { $state } · Best: { $days }
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
puzzle-number = Puzzle { $number }
puzzle-solved-label = Puzzle { $number }, solved
puzzle-task =
    { $aim ->
        [draw] Only one move saves the draw. Find it.
        [lead] One move puts you ahead. Find it.
       *[win] You can force a win from here. Find the best move.
    }
puzzle-solved = Solved! Pit { $pit } { $reason }.
puzzle-line = Show the best play
puzzle-next = Next puzzle
share-position = Share this position

review-move = Move { $number } of { $total }
review-progress = Studying… { $done } of { $total }
review-end = The game ended here.
review-better = Pit { $pit } was better by { stones }: it { $reason }.
review-graph = Graph of who was ahead at each move. Opens the list of moves
review-previous = Previous move
review-next = Next move
review-deciding = Next deciding move
review-retry = Play on from here
lead =
    { $who ->
        [you] You lead by about { $count }
       *[other] { $name } leads by about { $count }
    }
lead-proven =
    { $who ->
        [you] Proven: you win by { $count }
       *[other] Proven: { $name } by { $count }
    }
lead-level = About level
lead-level-proven = Proven: a draw

history-tab = Show
history-tab-games = Games
history-tab-results = Results
history-tab-transfer = Records
history-empty = The games you finish will be kept here.
history-unfinished =
    { $count ->
        [one] Continue after 1 move
       *[other] Continue after { $count } moves
    }
verdict-win = Won
verdict-draw = Drawn
verdict-loss = Lost
verdict-named = { $name } won
verdict-unfinished =
    { $count ->
        [one] Unfinished after 1 move
       *[other] Unfinished after { $count } moves
    }
verdict-abandoned =
    { $count ->
        [one] Abandoned after 1 move
       *[other] Abandoned after { $count } moves
    }
match-verdict = Match: { $verdict }
match-abandoned = Match abandoned at { $points }
match-unfinished = Match so far: { $points }
match-set = Set { $number }
results-counted = Your own games count here, when they were played from the usual start. A match counts once.
history-delete = Delete
history-delete-row = Delete number { $number } in the list
history-delete-question = Delete this game?
history-delete-warning = This cannot be undone. A match is deleted with all its sets.
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
tally = Won { $wins } · drawn { $draws } · lost { $losses }
history-transfer-about =
    { $count ->
        [one] 1 game is kept on this device.
       *[other] { $count } games are kept on this device.
    } Export them as one OGN file to move them to another. OGN and PlayStrategy PGN records can be imported.
history-export = Export all
history-import = Import a file
history-paste = Paste a record
history-clear = Delete all
history-clear-question = Delete every finished game?
history-clear-warning = Their mistakes go too. This cannot be undone. Unfinished games and matches are kept.

import-added =
    { $count ->
        [one] 1 game imported.
       *[other] { $count } games imported.
    }
import-known =
    { $count ->
        [one] 1 was here already.
       *[other] { $count } were here already.
    }
import-cut =
    { $count ->
        [one] 1 played on past the end, and is kept up to it.
       *[other] { $count } played on past the end, and are kept up to it.
    }
import-differs = In { $count }, the moves do not lead to the recorded result.
import-no-space =
    { $count ->
        [one] 1 game was left out
       *[other] { $count } were left out
    }, to keep room in storage for your own games.
import-skipped =
    { $count ->
        [one] 1 could not be read.
       *[other] { $count } could not be read.
    }
import-whose = Whose games are these?
import-whose-why = Your own games count in your results. Somebody else’s are kept to study.
import-mine = Mine
import-others = Somebody else’s
import-too-many = The file has too many games: the limit is 100,000.
import-no-game = No OGN or PGN game was found there.
import-fault = Game { $game }, line { $line }: { $fault }.
fault-illegal =
    move { $number } ({ $pit }) is illegal, as { $reason ->
        [over] the game is over
        [opponents] the pit is the opponent’s
        [empty] the pit is empty
        [missing] the game has no such pit
        [tuzdyk] the pit is a tuzdyk
       *[feed] the opponent must be fed
    }
fault-not-a-move = “{ $text }” is not a move
fault-bad-tag = “{ $text }” is not a tag
fault-variant = “{ $text }” is not one of this app’s games
fault-position = “{ $text }” is not a position
fault-other-board = its position is one of another game
fault-misdescribed = move { $number } is written { $written }, but that pit plays { $played }
fault-unclosed = the “{ $text }” is never closed
fault-too-deep = variations are nested more than 100 deep
fault-number = move number { $found } does not follow on, as { $expected } was due
fault-doubtful = “{ $text }” could be pits or a score: write the pits as letters
fault-mixed = “{ $text }” mixes pit letters and pit numbers
fault-no-variant = pits given by number need the game’s name in a Variant tag
fault-too-long = it has too many moves or tags

tip-capture = You can take { stones }! Hold each pit to find how.
tip-tuzdyk = You can make a tuzdyk! Hold each pit to find how.
tip-extra-turn = One of your moves ends in your store. Can you find it?
tip-threat = Careful: the marked pit could be taken.
tip-plain = Your turn. Hold a pit to see where it ends.
puzzles-coming = The puzzles are on their way. They need the network this once.
computer-coming = The computer is learning this game. It needs the network this once.

introduction = The board
introduction-aim =
    { $game ->
        [oware] The aim: capture more seeds than your opponent. Yours go into this bowl.
       *[other] The aim: gather more stones than your opponent. Yours go into this big hollow, your store.
    }
introduction-row =
    { $game ->
        [oware] These pits are your row. You play only from these. The big number beside each counts its seeds.
       *[other] These pits are your row. You play only from these. The big number beside each counts its stones.
    }
introduction-direction =
    { $game ->
        [oware] Seeds always travel as the arrows show: along your row, and on into your opponent’s.
        [togyzkumalak] Stones always travel as the arrows show: along your row, and on into your opponent’s.
        [bestemshe] Stones always travel as the arrows show: along your row, and on into your opponent’s.
       *[other] Stones always travel as the arrows show: along your row, through your store, and on into your opponent’s row.
    }
introduction-hold = You can look before you move. Put your finger on the marked pit, and keep it there.
introduction-hold-tapped = That was a tap, which plays at once. Keep your finger on the marked pit for longer.
introduction-hold-done = The flag shows where the move ends. Let go to play it, or slide your finger away to think again.

miss-other-pit = That was another pit.
miss-shorter-run = That earns one extra turn, but spoils the next. Try the other first.
miss-unguarded = After that your opponent can take { stones }. Try another pit.
miss-loses-race = After that your opponent can win. Count the moves that each of you has left.
miss-not-in-store = That move ended at the flag, not in your store.
miss-not-in-their-row = That move ended at the flag, not in your opponent’s row.
miss-not-in-own-row = That move ended at the flag, outside your row.
miss-odd = Your last stone made { $count }, which is odd.
miss-not-two-or-three = Your last seed made { $count }, not 2 or 3.
miss-not-three = Your last stone made { $count }, not 3.
miss-cannot-claim = That made 3, but in a pit that cannot be your tuzdyk.
miss-leaves-reply = That gave your opponent a stone to play.
miss-not-empty = Your last stone fell into a pit that was not empty.
miss-nothing-opposite = That pit was empty, but so was the one opposite.
miss-grand-slam = That would take every seed, so it takes none.
miss-other-capture = That took { stones }, but it is not the capture that we want.
