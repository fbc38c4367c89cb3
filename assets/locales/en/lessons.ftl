# The words of the lessons in assets/lessons. No pit is named by its number, which a beginner takes
# for its count: a hand points at “the marked pit”.

lesson-mangala-sowing = Sowing stones
lesson-mangala-sowing-1 = Tap the marked pit. One stone stays in it, and the others drop one by one into the next pits.
lesson-mangala-sowing-1-done = That is sowing! Your opponent sows the same way, and you take turns.
lesson-mangala-sowing-2 = Your stones drop into your store as they pass it. Play the marked pit.
lesson-mangala-sowing-2-done = That stone is yours for good. The rest went on into your opponent's row.
lesson-mangala-sowing-3 = The marked pit has only one stone. Play it and see what happens.
lesson-mangala-sowing-3-done = A single stone does not stay behind. It moves on to the next pit.
lesson-mangala-sowing-4 = The marked pit is very full. Play it and watch your opponent's store.
lesson-mangala-sowing-4-done = Your stones skip your opponent's store and come back to your row.

lesson-mangala-extra-turn = Play again
lesson-mangala-extra-turn-1 = Play the marked pit and watch where the last stone lands.
lesson-mangala-extra-turn-1-done = The last stone landed in your store, so you play again!
lesson-mangala-extra-turn-2 = Find the pit whose last stone lands in your store. Remember: one stone stays behind.
lesson-mangala-extra-turn-2-done = Well counted! It is your turn again.
lesson-mangala-extra-turn-3 = Even a single stone can earn another turn. Which one?
lesson-mangala-extra-turn-3-done = Yes! It moved straight into your store.

lesson-mangala-even-capture = The even capture
lesson-mangala-even-capture-1 = If your last stone makes an opponent's pit even, you take that pit. Play the marked pit.
lesson-mangala-even-capture-1-done = Your stone made 6, an even number. They are all yours!
lesson-mangala-even-capture-2 = Your turn to find it. Which move makes one of your opponent's pits even?
lesson-mangala-even-capture-2-done = You took 8 stones! Keep an eye on pits with an odd number, yours too.

lesson-mangala-empty-pit = The empty-pit capture
lesson-mangala-empty-pit-1 = If your last stone lands in an empty pit of yours, you take the stones opposite. Play the marked pit.
lesson-mangala-empty-pit-1-done = You took the stones opposite and your own stone too: 7 in all!
lesson-mangala-empty-pit-2 = You have two empty pits, but only one has stones opposite. Make your last stone land there.
lesson-mangala-empty-pit-2-done = 6 stones for you! With nothing opposite, your stone would just stay in the pit.

lesson-mangala-ending = Ending the game
lesson-mangala-ending-1 = The game ends as soon as a row is empty. Play your last stone.
lesson-mangala-ending-1-done = Whoever empties their row takes the stones in the other row. You have more, so you win 28–20!
lesson-mangala-ending-2 = You are behind, but you can empty your row in this turn. First earn an extra turn.
lesson-mangala-ending-2-done = Good. Only one stone is left in your row.
lesson-mangala-ending-3 = Now finish the game.
lesson-mangala-ending-3-done = You win 28–20. You are ready to play Mangala!

lesson-mangala-run = Runs of extra turns
lesson-mangala-run-1 = Two pits end in your store. One of them would spoil the other. Which comes first?
lesson-mangala-run-1-done = Nearest first! The pits behind it stay as they were.
lesson-mangala-run-2 = Count again, since your pits have changed. Keep the run going.
lesson-mangala-run-2-done = Each extra turn puts another stone in your store.
lesson-mangala-run-3 = There is one more extra turn. Find it.
lesson-mangala-run-3-done = Three extra turns in a row! Look for them before every move.

lesson-mangala-guard = Guarding a pit
lesson-mangala-guard-1 = Your opponent can reach one of your odd pits, and make it even. Guard it with the marked pit.
lesson-mangala-guard-1-done = Your stone made that pit even. One more would make it odd, so it is safe.
lesson-mangala-guard-2 = Look at your opponent's pits. Which of yours is in danger? Leave nothing to capture.
lesson-mangala-guard-2-done = Safe! Before each move, ask what your opponent could take.

lesson-mangala-counting = Counting a long sowing
lesson-mangala-counting-1 = One of your two full pits captures. Count before you tap: its own pit first, and your store too.
lesson-mangala-counting-1-done = Well counted: 4 stones! A full pit reaches far.
lesson-mangala-counting-2 = A sowing can come round to your own row. Which one ends in your empty pit?
lesson-mangala-counting-2-done = 3 stones from all the way round! Your opponent's store is never counted.

lesson-mangala-race = Emptying your row first
lesson-mangala-race-1 = Whoever empties their row first takes the rest. Count the moves that each needs. Only one wins.
lesson-mangala-race-1-done = That wins the race! Stones that lie together leave together.
lesson-mangala-race-2 = Another race. Which move empties your row sooner?
lesson-mangala-race-2-done = Yes! Gathered in one pit, your stones need fewer moves.

lesson-kalah-sowing = Sowing stones
lesson-kalah-sowing-1 = Tap the marked pit. All its stones drop one by one into the next pits.
lesson-kalah-sowing-1-done = That is sowing! In Kalah no stone stays behind. You and your opponent take turns.
lesson-kalah-sowing-2 = Your stones drop into your store as they pass it. Play the marked pit.
lesson-kalah-sowing-2-done = That stone is yours for good. The rest went on into your opponent's row.
lesson-kalah-sowing-3 = The marked pit is very full. Play it and watch your opponent's store.
lesson-kalah-sowing-3-done = Your stones skip your opponent's store and come back to your row.

lesson-kalah-extra-turn = Play again
lesson-kalah-extra-turn-1 = Play the marked pit and watch where the last stone lands.
lesson-kalah-extra-turn-1-done = The last stone landed in your store, so you play again!
lesson-kalah-extra-turn-2 = Two pits reach your store exactly. Start with the nearer one, which is marked.
lesson-kalah-extra-turn-2-done = Playing the nearer pit first leaves the other one just as it was.
lesson-kalah-extra-turn-3 = Now find the other pit whose last stone lands in your store.
lesson-kalah-extra-turn-3-done = Well counted! It is your turn yet again.

lesson-kalah-empty-pit = The empty-pit capture
lesson-kalah-empty-pit-1 = If your last stone lands in an empty pit of yours, you take the stones opposite. Play the marked pit.
lesson-kalah-empty-pit-1-done = You took the stones opposite and your own stone too: 7 in all!
lesson-kalah-empty-pit-2 = You have two empty pits, but only one has stones opposite. Make your last stone land there.
lesson-kalah-empty-pit-2-done = 6 stones for you! With nothing opposite, your stone would just stay in the pit.

lesson-kalah-ending = Ending the game
lesson-kalah-ending-1 = The game ends as soon as a row is empty. Play your last stone.
lesson-kalah-ending-1-done = Each player takes the stones left in their own row. You have more, so you win 26–22!
lesson-kalah-ending-2 = You are behind, but your row has plenty of stones. Capture your opponent's last ones!
lesson-kalah-ending-2-done = The stones in your row are yours too: 28–20. You are ready to play Kalah!

lesson-kalah-run = Runs of extra turns
lesson-kalah-run-1 = Two pits end in your store. One of them would spoil the other. Which comes first?
lesson-kalah-run-1-done = Nearest first! The pits behind it stay as they were.
lesson-kalah-run-2 = Count again, since your pits have changed. Keep the run going.
lesson-kalah-run-2-done = Each extra turn puts another stone in your store.
lesson-kalah-run-3 = There is one more extra turn. Find it.
lesson-kalah-run-3-done = Three extra turns in a row! Look for them before every move.

lesson-kalah-guard = Guarding a pit
lesson-kalah-guard-1 = The marked pit faces an empty one that your opponent can reach. Move its stones away.
lesson-kalah-guard-1-done = Safe! A pit that faces an empty one is always worth a look.
lesson-kalah-guard-2 = Look at your opponent's pits. Which of yours is in danger? Leave nothing to capture.
lesson-kalah-guard-2-done = Safe! Before each move, ask what your opponent could take.

lesson-kalah-counting = Counting a long sowing
lesson-kalah-counting-1 = A sowing can come round to your own row. Count: which one ends in your empty pit?
lesson-kalah-counting-1-done = 3 stones from all the way round! Your opponent's store is never counted.
lesson-kalah-counting-2 = One whole round is 13 stones. Use that to find the capture.
lesson-kalah-counting-2-done = 3 stones! A whole round ends in the pit that it has just emptied.

lesson-kalah-race = Outlasting your opponent
lesson-kalah-race-1 = In Kalah you keep what is left in your row, so let your opponent run out first. Only one move wins.
lesson-kalah-race-1-done = That wins! Stones that lie apart give you more moves.
lesson-kalah-race-2 = Another ending. Which move keeps your stones at home for longer?
lesson-kalah-race-2-done = Yes! Small moves far from your store use up no stones.

lesson-oware-sowing = Sowing seeds
lesson-oware-sowing-1 = Tap the marked pit. All its seeds drop one by one into the next pits, around the board.
lesson-oware-sowing-1-done = That is sowing! Seeds never drop into the bowls: those hold only what you capture.
lesson-oware-sowing-2 = With 12 seeds you go all the way round. Play the marked pit and keep your eye on it.
lesson-oware-sowing-2-done = The pit you start from is skipped, so it stays empty.

lesson-oware-capture = Twos and threes
lesson-oware-capture-1 = If your last seed makes 2 or 3 in an opponent's pit, you capture them. Play the marked pit.
lesson-oware-capture-1-done = Your seed made 2, and both are yours!
lesson-oware-capture-2 = Your turn to find it. Which move captures?
lesson-oware-capture-2-done = You captured 3 seeds! Keep an eye on pits with one or two seeds, yours too.

lesson-oware-chain = The chain capture
lesson-oware-chain-1 = When you capture, you also take the pits just before, if they hold 2 or 3. Play the marked pit.
lesson-oware-chain-1-done = Three pits in a row: 7 seeds in one move!
lesson-oware-chain-2 = Find the move that captures more than one pit.
lesson-oware-chain-2-done = 5 seeds! The chain stops at the first pit that does not hold two or three.

lesson-oware-feeding = Feeding your opponent
lesson-oware-feeding-1 = Your opponent has no seeds, so you must give them some. Find the pit that reaches their row.
lesson-oware-feeding-1-done = That is called feeding. Now your opponent can play.
lesson-oware-feeding-2 = Feed your opponent again. The nearest pit is not always the one that reaches!
lesson-oware-feeding-2-done = Right! If you can feed your opponent, you have to.

lesson-oware-grand-slam = The grand slam
lesson-oware-grand-slam-1 = It looks as if the marked pit captures all your opponent's seeds. Try it.
lesson-oware-grand-slam-1-done = Nothing! A move that would take every seed is allowed, but it captures none.
lesson-oware-grand-slam-2 = This time, capture and still leave your opponent some seeds.
lesson-oware-grand-slam-2-done = 2 seeds are better than none!

lesson-oware-ending = Ending the game
lesson-oware-ending-1 = The first to capture 25 seeds wins. You have 22. Find the winning move.
lesson-oware-ending-1-done = You win! Each player adds the seeds in their own row, which makes it 29–19.
lesson-oware-ending-2 = The game also ends if you cannot feed an empty row. Play the marked pit to keep your seeds far from it.
lesson-oware-ending-2-done = You cannot feed, so your row is yours: 27–21. You are ready to play Oware!

lesson-oware-guard = Guarding a pit
lesson-oware-guard-1 = Your opponent can reach your pits of one and two seeds. Play the marked pit to spoil the capture.
lesson-oware-guard-1-done = Safe! A last seed that falls in an empty pit captures nothing.
lesson-oware-guard-2 = Look at your opponent's pits. Which of yours is in danger? Leave nothing to capture.
lesson-oware-guard-2-done = Safe! Before each move, ask what your opponent could take.

lesson-oware-counting = Counting a long sowing
lesson-oware-counting-1 = One of your two full pits captures. Count before you tap.
lesson-oware-counting-1-done = Well counted: 3 seeds! A full pit reaches far.
lesson-oware-counting-2 = With 11 seeds you end just behind where you began. Count back from there, and find the capture.
lesson-oware-counting-2-done = 5 seeds! Counting back is quicker than counting all the way round.

lesson-togyzkumalak-sowing = Sowing stones
lesson-togyzkumalak-sowing-1 = Tap the marked pit. One stone stays in it, and the others drop one by one into the next pits.
lesson-togyzkumalak-sowing-1-done = That is sowing! Stones never drop into the stores: those hold only what you capture.
lesson-togyzkumalak-sowing-2 = The marked pit has only one stone. Play it and see what happens.
lesson-togyzkumalak-sowing-2-done = A single stone does not stay behind. It moves on to the next pit.
lesson-togyzkumalak-sowing-3 = The marked pit is very full. Play it and keep your eye on it.
lesson-togyzkumalak-sowing-3-done = A sowing that goes all the way round drops a stone into its own pit too.

lesson-togyzkumalak-even-capture = The even capture
lesson-togyzkumalak-even-capture-1 = If your last stone makes an opponent's pit even, you take that pit. Play the marked pit.
lesson-togyzkumalak-even-capture-1-done = Your stone made 6, an even number. They are all yours!
lesson-togyzkumalak-even-capture-2 = Stones lie in pairs, so a pit with one left over is odd. Which move makes such a pit even?
lesson-togyzkumalak-even-capture-2-done = You took 8 stones! Keep an eye on the odd pits, yours too.

lesson-togyzkumalak-tuzdyk = The tuzdyk
lesson-togyzkumalak-tuzdyk-1 = If your last stone makes three in an opponent's pit, that pit becomes yours. Play the marked pit.
lesson-togyzkumalak-tuzdyk-1-done = You took 3 stones, and the pit is your tuzdyk. You get just one in a game.
lesson-togyzkumalak-tuzdyk-2 = The pit with the star is your tuzdyk. Play the marked pit, and watch the stone that falls there.
lesson-togyzkumalak-tuzdyk-2-done = It went to your store. So does every stone that your opponent sows there!
lesson-togyzkumalak-tuzdyk-3 = Your turn to find it. Which move makes a tuzdyk?
lesson-togyzkumalak-tuzdyk-3-done = Well found! A pit with two stones is always worth a look: one more makes 3.

lesson-togyzkumalak-tuzdyk-limits = Where a tuzdyk cannot be
lesson-togyzkumalak-tuzdyk-limits-1 = Two moves make three, but your opponent's last pit is never a tuzdyk. Find the one that counts.
lesson-togyzkumalak-tuzdyk-limits-1-done = That is a tuzdyk, and 3 stones! In the last pit they would just have stayed.
lesson-togyzkumalak-tuzdyk-limits-2 = Your first pit is your opponent's tuzdyk, so their first pit cannot be yours. Claim another.
lesson-togyzkumalak-tuzdyk-limits-2-done = Yes, 3 stones and a tuzdyk! The two tuzdyks never have the same number.

lesson-togyzkumalak-ending = Ending the game
lesson-togyzkumalak-ending-1 = The first to capture 82 stones wins. You have 78. Find the winning move.
lesson-togyzkumalak-ending-1-done = You have more than half, so you win at once: 82–71.
lesson-togyzkumalak-ending-2 = The game also ends when the player to move has no stones. Give your opponent none.
lesson-togyzkumalak-ending-2-done = They cannot move, so your row is yours: 82–80. You are ready to play Togyzkumalak!

lesson-togyzkumalak-guard = Guarding a pit
lesson-togyzkumalak-guard-1 = Your opponent can reach one of your odd pits, and make it even. Guard it with the marked pit.
lesson-togyzkumalak-guard-1-done = Your stone made that pit even. One more would make it odd, so it is safe.
lesson-togyzkumalak-guard-2 = Look at your opponent's pits. Which of yours is in danger? Leave nothing to capture.
lesson-togyzkumalak-guard-2-done = Safe! Before each move, ask what your opponent could take.

lesson-togyzkumalak-counting = Counting a long sowing
lesson-togyzkumalak-counting-1 = With 10 stones you end in your opponent's pit of the same number. Use that to find the capture.
lesson-togyzkumalak-counting-1-done = 2 stones, with no counting along the row!
lesson-togyzkumalak-counting-2 = One whole round is 18 stones. Take it away, and count what is left. Which move captures?
lesson-togyzkumalak-counting-2-done = 2 stones! A whole round adds one to every pit, so odd and even change places.

lesson-togyzkumalak-race = Outlasting your opponent
lesson-togyzkumalak-race-1 = You keep what is left in your row, so let your opponent run out first. Only one move wins.
lesson-togyzkumalak-race-1-done = That wins! In an ending, count the moves that each of you has left.
lesson-togyzkumalak-race-2 = Another ending. Which move keeps your stones at home?
lesson-togyzkumalak-race-2-done = Yes! Every stone that you send across gives your opponent more moves.

lesson-bestemshe-sowing = Sowing stones
lesson-bestemshe-sowing-1 = Tap the marked pit. One stone stays in it, and the others drop one by one into the next pits.
lesson-bestemshe-sowing-1-done = That is sowing! Stones never drop into the stores: those hold only what you capture.
lesson-bestemshe-sowing-2 = The marked pit has only one stone. Play it and see what happens.
lesson-bestemshe-sowing-2-done = A single stone does not stay behind. It moves on to the next pit.
lesson-bestemshe-sowing-3 = The marked pit is very full. Play it and keep your eye on it.
lesson-bestemshe-sowing-3-done = A sowing that goes all the way round drops a stone into its own pit too.

lesson-bestemshe-even-capture = The even capture
lesson-bestemshe-even-capture-1 = If your last stone makes an opponent's pit even, you take that pit. Play the marked pit.
lesson-bestemshe-even-capture-1-done = Your stone made 6, an even number. They are all yours!
lesson-bestemshe-even-capture-2 = Stones lie in pairs, so a pit with one left over is odd. Which move makes such a pit even?
lesson-bestemshe-even-capture-2-done = You took 8 stones! Keep an eye on the odd pits, yours too.

lesson-bestemshe-ending = Ending the game
lesson-bestemshe-ending-1 = The first to capture 26 stones wins. You have 22. Find the winning move.
lesson-bestemshe-ending-1-done = You have more than half, so you win at once: 26–20.
lesson-bestemshe-ending-2 = The game also ends when the player to move has no stones. Give your opponent none.
lesson-bestemshe-ending-2-done = They cannot move, so your row is yours: 28–22. You are ready to play Bestemshe!

lesson-bestemshe-guard = Guarding a pit
lesson-bestemshe-guard-1 = Your opponent can reach one of your odd pits, and make it even. Guard it with the marked pit.
lesson-bestemshe-guard-1-done = Your stone made that pit even. One more would make it odd, so it is safe.
lesson-bestemshe-guard-2 = Look at your opponent's pits. Which of yours is in danger? Leave nothing to capture.
lesson-bestemshe-guard-2-done = Safe! Before each move, ask what your opponent could take.

lesson-bestemshe-counting = Counting a long sowing
lesson-bestemshe-counting-1 = With 6 stones you end in your opponent's pit of the same number. Use that to find the capture.
lesson-bestemshe-counting-1-done = 2 stones, with no counting along the row!
lesson-bestemshe-counting-2 = One whole round is 10 stones. Take it away, and count what is left. Which move captures?
lesson-bestemshe-counting-2-done = 2 stones! A whole round adds one to every pit, so odd and even change places.

lesson-bestemshe-race = Outlasting your opponent
lesson-bestemshe-race-1 = You keep what is left in your row, so let your opponent run out first. Only one move wins.
lesson-bestemshe-race-1-done = That wins! In an ending, count the moves that each of you has left.
lesson-bestemshe-race-2 = Another ending. Which move keeps your stones at home?
lesson-bestemshe-race-2-done = Yes! Every stone that you send across gives your opponent more moves.
