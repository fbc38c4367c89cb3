# Analysis, studies, ratings, mistakes and progress.

study = Study
done = Done
more = More
show-more = Show more
text-accept = Save
text-too-long = That is too long: the limit is { $count } letters.

analysis = Analysis board
analysis-about = See what every move leads to.
outlook-win =
    { $known ->
        [margin] Pit { $pit } wins by { $count }: proven.
        [result] Pit { $pit } is proven to win, by about { $count }.
       *[nothing] Pit { $pit } should win by about { $count }: an estimate.
    }
outlook-draw =
    { $known ->
        [nothing] Pit { $pit } looks level: an estimate.
       *[margin] Pit { $pit } draws: proven.
    }
outlook-loss =
    { $known ->
        [margin] Pit { $pit } loses by { $count }: proven.
        [result] Pit { $pit } is proven to lose, by about { $count }.
       *[nothing] Pit { $pit } should lose by about { $count }: an estimate.
    }
analysis-line = Best line: { $line }.
analysis-branches = Variations here: { $pits }.
analysis-over = The game is over: { $south }–{ $north }.
analysis-barred = No figures while you have a game going in a room. Finish or leave it first.
analysis-best = Play the best move
analysis-figures = Show what each pit leads to
analysis-key = A figure is the final margin of whoever plays that pit. A filled one has a proven result; ~ marks a margin that is an estimate.
analysis-play = Play on
analysis-play-whom = Play on against whom?
analysis-edit = Set up
analysis-share = Share link
analysis-export = Export
analysis-flip = Turn board
comment = Comment on this position
line-promote = Main line
line-delete = Delete move
line-delete-question = Delete this move?
line-delete-warning = All that follows from it goes too, with its comments.
moves = Moves
moves-none = No move has been played yet.
moves-key = Light: { $near }. Dark: { $far }.
moves-one = Move { $number }: { $name }, pit { $pit }.

studies = Your studies
studies-none = Whatever you play on the analysis board is saved here.
study-untitled = { $game } study
study-moves =
    { $count ->
        [0] A position
        [one] 1 move: { $line }
       *[other] { $count } moves: { $line }
    }
study-rename = Title
study-full = A study holds at most { $count } moves. Delete a variation to make room.
study-delete = Delete
study-delete-question = Delete this study?
study-delete-warning = This cannot be undone.
import-studies =
    { $count ->
        [one] 1 study imported.
       *[other] { $count } studies imported.
    }
import-studies-known =
    { $count ->
        [one] 1 study was here already.
       *[other] { $count } studies were here already.
    }
import-studies-cut = Comments and variations cut short at a move that cannot be played, or at a limit of { $moves } moves: { $count }.
import-studies-long = Left out, as longer than { $moves } moves: { $count }.
import-studies-many = One import adds at most { $most } studies. Import the file again for the other { $count }.
import-studies-no-space = Studies left out, as the storage is full: { $count }.

setup = Set up a position
setup-about = Lay out the board by touch.
setup-how = Tap a pit or a store, then add or take away.
setup-more = Add one
setup-fewer = Take one away
setup-turn = Change who is to move
setup-tuzdyk = Mark or unmark a tuzdyk
setup-bad-tuzdyk = A row has one tuzdyk at most: not its last pit, and not the number of the other.
setup-clear = Empty the board
setup-usual = The usual start
setup-too-many = The board holds at most { stones }.
setup-empty-row = This cannot be played: { $name }’s row is empty, which ends the game.
setup-majority = This cannot be played: { $name } has more than half already, and has won.
setup-no-move = This cannot be played: { $name } has no seeds to sow, or none that would feed the opponent.

review-played =
    { $who ->
        [you] Here you play pit { $pit }.
       *[other] Here { $name } plays pit { $pit }.
    }
review-decided =
    { $who ->
        [you] The game turns here, as you play pit { $pit }.
       *[other] The game turns here, as { $name } plays pit { $pit }.
    }
review-undecided = No single mistake decided it.
review-better-line = Pit { $pit } was better by { stones }: watch its line.
review-line = Watch the better line
review-line-shown = The better line: { $line }.
review-return = Back to the game
review-accuracy = Accuracy

attempt-hint = Try pit { $pit }. Play it and see.
attempt-short = Pit { $pit } falls short.
attempt-watch = Watch why.
attempt-again = Try another.
attempt-skip = Skip this one
mistakes = Your mistakes
mistakes-due =
    { $due ->
        [0] { $waiting ->
            [0] None yet. They come from the games you play.
           *[other] None today. { $waiting } will come back.
        }
       *[other] { $due } to try today
    }
mistakes-none-left = None to try. New ones come from the games you play.
mistakes-looking = Looking through your games… { $count } left
mistake-number = Mistake { $number } of { $total }
mistake-task = Pit { $pit } was played here. Find a better move.
mistake-best = Yes! Pit { $pit } is the best move.
mistake-as-good = Yes! That is about as good as pit { $pit }, the best.
mistake-returns = It comes back tomorrow.

progress = Progress
progress-about = Your results, and what you overlook.
progress-levels = Against each level
progress-no-games = Your games against the computer will be charted here.
progress-chart = Your share of the points, from your first games to your latest: { $scores }
progress-sight = What you overlook
progress-sight-about = From your games of every kind: how often you went wrong when this was the best move.
progress-no-moves = Finish a game, and its moves are counted here.
progress-missed = Missed { $missed } of { $chances }

rating = Your rating: { $rating }
rating-provisional = It is still settling. Only a first try with no hint counts as solved.
rating-settled = From { $count } puzzles. Only a first try with no hint counts as solved.
rating-change = Your rating: { $rating } ({ $change })
puzzle-rating = Estimated rating { $rating }
puzzle-unrated = Not rated
puzzle-suited = A puzzle for you
puzzle-of-set = Puzzle { $number } of { $total }
puzzle-set-finish = Finish the set
puzzle-set-done = That was the last of the set. You have solved { $done } of its { $total }.
puzzle-slower = Solved! That may win too, though pit { $pit } wins sooner.
puzzle-unproven = That is by a deep search, not a proof.
puzzles-solved = { $done } of { $total }
puzzles-choose = Send puzzles
puzzles-choose-about = Tap up to { $most } puzzles, in the order in which they should be solved.
puzzles-pick = Pick puzzles
puzzles-picked = Picked, in order
puzzle-picked = Puzzle { $number }, picked as number { $order }
puzzles-grade = Grade
themes-any = Any
puzzles-draw = Pick { $count } like this
puzzles-take = Take these ({ $count })
puzzles-send =
    { $count ->
        [one] Share a link to 1 puzzle
       *[other] Share a link to { $count } puzzles
    }
page-previous = Previous page
page-next = Next page
themes = Themes
theme-extra-turns = Extra turns
theme-even-capture = Even capture
theme-empty-pit = Empty pit
theme-twos-and-threes = Twos and threes
theme-empty-row = Emptying your row
theme-feeding = Feeding
theme-tuzdyk = Tuzdyk
theme-outlasting = Outlasting
theme-defence = Defence
theme-trap = Trap
theme-quiet = Quiet move
moves-watch = Tap a move to see it again.
