# At the board. $who is “you” for the player who is spoken to, and $name names anyone else.

stones =
    { $game ->
        [oware] { $count ->
            [one] 1 seed
           *[other] { $count } seeds
        }
       *[other] { $count ->
            [one] 1 stone
           *[other] { $count } stones
        }
    }
pit =
    { $who ->
        [you] Your pit { $pit }: { stones }
       *[other] { $name }, pit { $pit }: { stones }
    }
pit-tuzdyk =
    { $who ->
        [you] Your pit { $pit }: your opponent’s tuzdyk
       *[other] { $name }, pit { $pit }: claimed as a tuzdyk
    }
store =
    { $who ->
        [you] Your store: { stones }
       *[other] { $name }, store: { stones }
    }
your-friend = Your friend
your-opponent = Your opponent
south = South
north = North
on-turn =
    { $who ->
        [you] Your turn
       *[other] To move
    }
points =
    { $halves ->
        [1] ½ point
        [2] 1 point
       *[other] { $points } points
    }
opens =
    { $who ->
        [you] You start. Tap one of your pits.
       *[other] { $name } starts.
    }
to-move =
    { $who ->
        [you] Your turn.
       *[other] { $name } to move.
    }
sowed =
    { $who ->
        [you] You sowed pit { $pit }.
       *[other] { $name } sowed pit { $pit }.
    }
sowed-again =
    { $who ->
        [you] You sowed pit { $pit } and move again.
       *[other] { $name } sowed pit { $pit } and moves again.
    }
sowed-and-took =
    { $who ->
        [you] You sowed pit { $pit } and took { stones }.
       *[other] { $name } sowed pit { $pit } and took { stones }.
    }
sowed-and-claimed =
    { $who ->
        [you] You sowed pit { $pit } and made a tuzdyk.
       *[other] { $name } sowed pit { $pit } and made a tuzdyk.
    }
earned-turn =
    { $who ->
        [you] You earned an extra turn.
       *[other] { $name } earned an extra turn.
    }
took =
    { $who ->
        [you] You took { stones }.
       *[other] { $name } took { stones }.
    }
claimed =
    { $who ->
        [you] You made a tuzdyk.
       *[other] { $name } made a tuzdyk.
    }
preview-capture = This move captures { stones }.
preview-claim = This move makes a tuzdyk.
preview-tuzdyk = It ends in a tuzdyk, whose owner gets that stone.
preview-again = It ends in your store: you move again.
preview-store = It ends in your store.
preview-own-pit = It ends in your pit { $pit }.
preview-their-pit = It ends in your opponent’s pit { $pit }.
preview-hidden = Let go to play pit { $pit }, or slide away.
callout-even = Even capture!
callout-tuzdyk = Tuzdyk!
callout-empty-pit = Empty-pit capture!
callout-two-or-three = Capture!
callout-chain = Chain capture!
callout-again = Extra turn!
callout-grand-slam = Grand slam: no capture
callout-sweep = Game over
refused-not-now = You cannot move just now.
refused-not-your-turn = It is not your turn yet.
refused-opponents-pit =
    { $who ->
        [you] That pit is your opponent’s. Yours have gold rings.
       *[other] That pit is the other player’s. { $name } is to move.
    }
refused-empty-pit = That pit is empty. Choose another.
refused-tuzdyk = That pit is your opponent’s tuzdyk. Nobody plays from it.
refused-must-feed = You must feed your opponent: choose a pit that reaches their row.

undo = Undo
replay = Show the last move again
hint = Hint
pause = Pause
paused = Paused
paused-room = The game goes on
resume = Resume
home = Home
restart = Restart
restart-question = Start this game again?
restart-warning = Its moves so far will be dropped.
resign = Resign
resign-question = Resign this game?
resign-warning = It will count as a loss.
resign-who = Who resigns?
resign-who-warning = The other player wins.
resign-named = { $name } resigns

won-game =
    { $who ->
        [you] You win!
       *[other] { $name } wins
    }
won-set =
    { $who ->
        [you] You win the set!
       *[other] { $name } wins the set
    }
won-match =
    { $who ->
        [you] You win the match!
       *[other] { $name } wins the match
    }
drawn-game = A draw
drawn-set = The set is drawn
drawn-match = The match is drawn
ended-resigned =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
ended-on-time =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
ended-emptied-row =
    { $who ->
        [you] Your row was emptied first, so you took the stones left in the other.
       *[other] { $name } had an empty row first, and so took the stones left in the other.
    }
ended-empty-row =
    { $who ->
        [you] Your row was empty, so your opponent kept the stones in theirs.
       *[other] { $name } had an empty row, so the stones left went to their owner.
    }
ended-majority =
    { $who ->
        [you] You captured 25 or more. Each player then added their own row.
       *[other] { $name } captured 25 or more. Each player then added their own row.
    }
ended-over-half =
    { $who ->
        [you] You captured more than half of the stones.
       *[other] { $name } captured more than half of the stones.
    }
ended-no-move =
    { $who ->
        [you] You had no legal move, so each player added their own row.
       *[other] { $name } had no legal move, so each player added their own row.
    }
ended-repetition = The position repeated, so each player added their own row.
ended-left =
    { $who ->
        [you] You left.
       *[other] { $name } left.
    }
ended-agreed = The players agreed to it.
ended-abandoned = It was abandoned.
standing =
    { $sets ->
        [1] Points: { $near } – { $far }
       *[other] After set { $played } of { $sets }: { $near } – { $far }
    }
rematch = Rematch
next-set = Next set
review = Review
picture = Share a picture of the result
picture-send = Share
suggest-easier = A tough run. Try { $name }
ready = Ready
ready-by-lot = The lot is drawn
ready-title = Take your seats
ready-clock = The clock starts when you tap Ready.
ready-no-help = A tournament match: no hints, and no undo.
turned-looking = Looking for where it turned…
turned-at = It turned at move { $number }
turned-better = Pit { $pit } was better. See why.
turned-nowhere = No single mistake lost it.
agree = End by agreement
agree-question = End by agreement?
agree-wanted = Your friend offers to end here
agree-terms = Each keeps the seeds on their own side. That makes it { $score }.
agree-both = We both agree
agree-offer = Offer it
agree-accept = Agree
agree-decline = Play on
agree-offered = You have offered to end here.
agree-declined = { $name } wants to play on.
ended-by-agreement = It ended by agreement, so each player added their own row.
