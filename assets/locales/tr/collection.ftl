# The stones and boards that stars unlock.

collection = Taşlar ve tahtalar
collection-about = Yıldızların: { $count }. Bilgisayarı yendikçe artar.
collection-stones = Taşlar
collection-boards = Tahtalar
collection-locked = { $name }. Gereken yıldız: { $count }
prize-won = Yeni! Dene: { $name }
stones-own = Klasik
stones-amber = Kehribar
stones-pearls = İnci
stones-emeralds = Zümrüt
stones-sapphires = Safir
stones-rubies = Yakut
timber-own = Klasik
timber-cherry = Kiraz ağacı
timber-olive = Zeytin ağacı
timber-ebony = Abanoz
timber-lacquer = Lake
