# The rules screen.

rules-diagram = Play the diagram
rules-legend-played = Pit played
rules-legend-landing = Last stone
rules-legend-taken = Captured

rules-mangala = You own a row of six pits and the store at its end; in these diagrams, the bottom row and the store on the right. Each pit starts with four stones. Whoever ends with more stones in their store wins; 24–24 is a draw.
rules-mangala-sowing-title = Sowing
rules-mangala-sowing = Take the stones of one of your pits, leave one in it, and drop the rest one by one, counter-clockwise. A single stone just moves on one place. You sow into your own store, but skip your opponent’s.
rules-mangala-again-title = Extra turn
rules-mangala-again = If your last stone lands in your store, you move again.
rules-mangala-even-title = Even capture
rules-mangala-even = If your last stone lands in an opponent’s pit and makes its count even, you take every stone in that pit.
rules-mangala-empty-pit-title = Empty-pit capture
rules-mangala-empty-pit = If your last stone lands in an empty pit of yours and there are stones opposite, you take those and your own stone too, as in tournaments. With nothing opposite, your stone stays.
rules-mangala-end-title = The end
rules-mangala-end = The game ends as soon as either row is empty. The player whose row is empty takes all the stones left in the other, even if it was the opponent’s capture that emptied it.
rules-mangala-match-title = Matches
rules-mangala-match = A tournament match is 3 or 5 sets. A win scores 1, a draw ½ and a loss 0. Lots decide who opens the first set; after that, the players take turns.

rules-kalah = This is the game that most shop-bought boards call “Mancala”. You own a row of six pits and the store at its end; in these diagrams, the bottom row and the store on the right. Each pit starts with four stones. Whoever ends with more stones in their store wins.
rules-kalah-sowing-title = Sowing
rules-kalah-sowing = Take all the stones of one of your pits, leaving none, and drop them one by one, counter-clockwise. You sow into your own store, but skip your opponent’s.
rules-kalah-again-title = Extra turn
rules-kalah-again = If your last stone lands in your store, you move again.
rules-kalah-empty-pit-title = Empty-pit capture
rules-kalah-empty-pit = If your last stone lands in an empty pit of yours and there are stones opposite, you take those and your own stone too, as in tournaments. With nothing opposite, your stone stays.
rules-kalah-end-title = The end
rules-kalah-end = The game ends as soon as either row is empty. Each player then takes the stones left in their own row.

rules-oware = You own a row of six pits, with four seeds in each; in these diagrams, the bottom row. The bowls only hold captured seeds. Whoever captures more wins; 24–24 is a draw. These are the Abapa rules.
rules-oware-sowing-title = Sowing
rules-oware-sowing = Take all the seeds of one of your pits and drop them one by one, counter-clockwise, never into a bowl. A sowing of twelve or more skips the pit it came from. There are no extra turns.
rules-oware-capture-title = Twos and threes
rules-oware-capture = If your last seed makes two or three in an opponent’s pit, you capture them. Going back, you also capture each pit before it, for as long as it is the opponent’s and holds two or three.
rules-oware-grand-slam-title = Grand slam
rules-oware-grand-slam = A move that would capture all your opponent’s seeds may be played, but it captures nothing.
rules-oware-feeding-title = Feeding
rules-oware-feeding = When your opponent’s row is empty, you must play a move that gives them seeds, if you have one.
rules-oware-end-title = The end
rules-oware-end = The game ends when a player has 25 or more, when the player to move has no legal move, or, as in tournaments, when a position occurs a second time since the last capture. Players who see the seeds going round in circles may also agree to end it. Each player then adds the seeds in their own row to their score.

rules-togyzkumalak = You own a row of nine pits, with nine stones in each, and one of the two stores between the rows; in these diagrams, the bottom row and the store on the right. Whoever captures more wins; 81–81 is a draw.
rules-togyzkumalak-sowing-title = Sowing
rules-togyzkumalak-sowing = Take the stones of one of your pits, leave one in it, and drop the rest one by one, counter-clockwise, never into a store. A single stone just moves on one pit. There are no extra turns.
rules-togyzkumalak-even-title = Even capture
rules-togyzkumalak-even = If your last stone lands in an opponent’s pit and makes its count even, you take every stone in that pit.
rules-togyzkumalak-tuzdyk-title = The tuzdyk
rules-togyzkumalak-tuzdyk = If your last stone makes three in an opponent’s pit, you take them, and that pit becomes your tuzdyk.
rules-togyzkumalak-collecting-title = What a tuzdyk brings
rules-togyzkumalak-collecting = Every stone that either player sows into your tuzdyk goes to your store. Nobody plays from it.
rules-togyzkumalak-tuzdyk-limits-title = Where it cannot be
rules-togyzkumalak-tuzdyk-limits = You have at most one tuzdyk. It is never the ninth pit, nor the pit with the same number as your opponent’s tuzdyk. There the three stones stay.
rules-togyzkumalak-end-title = The end
rules-togyzkumalak-end = Whoever has 82 stones wins at once. If the player to move has no stones, the game ends, and the other adds their own row: the opposite of Mangala.
rules-togyzkumalak-repetition-title = Repetition
rules-togyzkumalak-repetition = If a position occurs a second time with no stone stored between, each player adds their own row. This rule is ours, after Oware’s: a tournament may have another.

rules-bestemshe = This is the small game on which Togyzkumalak is learnt. You own a row of five pits, with five stones in each, and one of the two stores between the rows; in these diagrams, the bottom row and the store on the right. Whoever captures more wins; 25–25 is a draw.
rules-bestemshe-sowing-title = Sowing
rules-bestemshe-sowing = Take the stones of one of your pits, leave one in it, and drop the rest one by one, counter-clockwise, never into a store. A single stone just moves on one pit. There are no extra turns.
rules-bestemshe-even-title = Even capture
rules-bestemshe-even = If your last stone lands in an opponent’s pit and makes its count even, you take every stone in that pit.
rules-bestemshe-end-title = The end
rules-bestemshe-end = Whoever has 26 stones wins at once. If the player to move has no stones, the game ends, and the other adds their own row: the opposite of Mangala.
rules-bestemshe-repetition-title = Repetition
rules-bestemshe-repetition = If a position occurs a second time with no stone stored between, each player adds their own row. This rule is ours, after Oware’s: a tournament may have another.
