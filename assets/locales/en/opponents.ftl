# The computer’s six levels: each one’s name, its manner, and what it says.

opponent-1 = Pip
opponent-1-manner = Plays for fun, and walks into traps.
opponent-1-greets = Cheep! Be gentle with me.
opponent-1-beaten = Wow! Will you teach me that?
opponent-1-wins = Did I really win? Again!

opponent-2 = Hopper
opponent-2-manner = Quick and greedy, and often too hasty.
opponent-2-greets = Come on, come on, let’s go!
opponent-2-beaten = Oops. I hopped too soon.
opponent-2-wins = Too fast for you? One more!

opponent-3 = Cotton
opponent-3-manner = Seems asleep, and pounces on your slips.
opponent-3-greets = Purr. Wake me when you slip.
opponent-3-beaten = Hm. I was only napping.
opponent-3-wins = Purr. That was a tasty one.

opponent-4 = Rusty
opponent-4-manner = Thinks a few moves ahead, and loves a trap.
opponent-4-greets = Go on, take what I leave you.
opponent-4-beaten = Outfoxed! Well played.
opponent-4-wins = Did you see that one coming?

opponent-5 = Sage
opponent-5-manner = Counts every pit, and seldom errs.
opponent-5-greets = Take your time. Count first.
opponent-5-beaten = You counted better than I did.
opponent-5-wins = Look back, and you will see why.

opponent-6 = Pars
opponent-6-manner = The champion. Even a draw earns a star.
opponent-6-greets = Show me your best game.
opponent-6-beaten = You have earned my respect.
opponent-6-wins = Come back stronger.

opponent-says = { $name }: “{ $words }”
opponent-next = Next opponent
opponent-play-next = Next: { $name }
opponent-stars = { $count } of { $most } stars
