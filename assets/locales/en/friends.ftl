# Playing by turns, and who a friend is. Links name a face and a nickname by its number.

turns-start = Play by turns, in any chat
turn-ready = Your turn is ready. Send it in any chat.
turn-ending-ready = Send the last turn, so that your friend sees how it ended.
turn-sent = { $name } will answer with a link. Open it to go on.
turn-send = Send
turn-send-again = Send again
turn-copy = Copy the link
turn-message = Your move! { $link }
turn-ending-message = See how our game ended: { $link }
turn-after-ending = The last game: { $result } — and this is the next.
turn-own = This is your own link. Send it to your friend, and open the one that they send back.
turn-old = That link is an old one. The game has gone on since, and here it is.
turn-changed = That link changes a move that was already played, so your game stays as it was.
turn-too-far = That link has moves of yours that were not made here. Open it where you made them, or delete this game in History and open it again.
turn-rival = You have both started a game. Yours is the one to play: have your friend open your link.
turn-cut = The link is cut short. Ask your friend to send all of it again.
turn-damaged = The link was changed on its way. Ask your friend to send it again.
turn-newer = This link needs a newer version of the game. Please update yours.
turns-yours = Waiting for you
turns-theirs = Waiting for a friend
turns-unsent = Not sent yet
turns-ending-sent = The result is sent
room-by-turns = Play by turns
room-by-turns-about = The same game goes on, with no clock. You send each turn as a link, whenever you like.
lobby-by-turns = Not online together? Send each move as a link.

briefing-mangala = Mangala: collect the most stones.
briefing-mangala-1 = Tap a pit: one stays, the rest move on.
briefing-mangala-2 = End in your store to play again.
briefing-mangala-3 = Make a pit of theirs even to take it.
briefing-kalah = Kalah (Mancala): collect the most.
briefing-kalah-1 = Tap a pit to sow all its stones.
briefing-kalah-2 = End in your store to play again.
briefing-kalah-3 = End in an empty pit to take the opposite.
briefing-oware = Oware: capture 25 seeds.
briefing-oware-1 = Tap a pit to sow all its seeds.
briefing-oware-2 = Make 2 or 3 in their pit to take them.
briefing-oware-3 = If their row is empty, you must feed it.
briefing-togyzkumalak = Togyzkumalak: capture 82 stones.
briefing-togyzkumalak-1 = Tap a pit: one stays, the rest move on.
briefing-togyzkumalak-2 = Make a pit of theirs even to take it.
briefing-togyzkumalak-3 = Make 3 in their pit: you may claim it.
briefing-bestemshe = Bestemshe: capture 26 stones.
briefing-bestemshe-1 = Tap a pit: one stays, the rest move on.
briefing-bestemshe-2 = Make a pit of theirs even to take it.
briefing-bestemshe-3 = Run out of stones, and they keep theirs.
briefing-close = Hide the rules

friends = Friends
play-again = Play again
play-again-with = Play again: { $name }
running-score =
    { $draws ->
        [0] So far: you { $wins } – { $losses } { $name }
       *[other] So far: you { $wins } – { $losses } { $name }, and { $draws } drawn
    }

persona = Your face and name
persona-about = Your friends see these when you play them.
face = Face
nickname = Nickname
face-0 = Bear
face-1 = Panda
face-2 = Frog
face-3 = Penguin
face-4 = Dog
face-5 = Lion
face-6 = Koala
face-7 = Mouse
nickname-0 = Comet
nickname-1 = Thunder
nickname-2 = Pebble
nickname-3 = Breeze
nickname-4 = Spark
nickname-5 = Hazel
nickname-6 = Rocket
nickname-7 = Honey
nickname-8 = Storm
nickname-9 = Pearl
nickname-10 = Captain
nickname-11 = Pepper
nickname-12 = Cloud
nickname-13 = Olive
nickname-14 = Walnut
nickname-15 = Compass
