# The stones and boards that stars unlock.

collection = Stones and boards
collection-about = Your stars: { $count }. Beat the computer to win more.
collection-stones = Stones
collection-boards = Boards
collection-locked = { $name }. Stars needed: { $count }
prize-won = New! Try { $name }
stones-own = Classic
stones-amber = Amber
stones-pearls = Pearls
stones-emeralds = Emeralds
stones-sapphires = Sapphires
stones-rubies = Rubies
timber-own = Classic
timber-cherry = Cherry wood
timber-olive = Olive wood
timber-ebony = Ebony
timber-lacquer = Lacquer
