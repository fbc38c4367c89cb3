# The computer’s six levels: each one’s name, its manner, and what it says.

opponent-1 = Pip
opponent-1-manner = Plays for fun, and walks into traps.
opponent-1-greets = Cheep! Be gentle with me.
opponent-1-robbed = Cheep! My whole pit!
opponent-1-robs = Ooh, are those mine?
opponent-1-waits = Again? How do you do that?
opponent-1-beaten = Wow! Will you teach me that?
opponent-1-wins = Did I really win? Again!

opponent-2 = Hopper
opponent-2-manner = Quick and greedy, and often too hasty.
opponent-2-greets = Come on, come on, let’s go!
opponent-2-robbed = Hey! I was saving those!
opponent-2-robs = Hop! Got them!
opponent-2-waits = Is it my turn yet?
opponent-2-beaten = Oops. I hopped too soon.
opponent-2-wins = Too fast for you? One more!

opponent-3 = Cotton
opponent-3-manner = Seems asleep, and pounces on your slips.
opponent-3-greets = Purr. Wake me when you slip.
opponent-3-robbed = Mrow! Now I am awake.
opponent-3-robs = Purr. Thank you.
opponent-3-waits = Wake me when it is my turn.
opponent-3-beaten = Hm. I was only napping.
opponent-3-wins = Purr. That was a tasty one.

opponent-4 = Rusty
opponent-4-manner = Thinks a few moves ahead, and loves a trap.
opponent-4-greets = Go on, take what I leave you.
opponent-4-robbed = That trap was meant for you!
opponent-4-robs = Right where I wanted them.
opponent-4-waits = Sly! I like it.
opponent-4-beaten = Outfoxed! Well played.
opponent-4-wins = Did you see that one coming?

opponent-5 = Sage
opponent-5-manner = Counts every pit, and seldom errs.
opponent-5-greets = Take your time. Count first.
opponent-5-robbed = Hoo! Well counted.
opponent-5-robs = I counted that long ago.
opponent-5-waits = One after another. Wise.
opponent-5-beaten = You counted better than I did.
opponent-5-wins = Look back, and you will see why.

opponent-6 = Pars
opponent-6-manner = The champion. Even a draw earns a star.
opponent-6-greets = Show me your best game.
opponent-6-robbed = A fine strike.
opponent-6-robs = Guard your pits.
opponent-6-waits = Now that is a champion’s run.
opponent-6-beaten = You have earned my respect.
opponent-6-wins = Come back stronger.

opponent-says = { $name }: “{ $words }”
opponent-next = Next opponent
opponent-play-next = Next: { $name }
opponent-stars = { $count } of { $most } stars
