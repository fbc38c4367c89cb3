# At the board. $who is “you” for the player who is spoken to, and $name names anyone else.

stones =
    { $game ->
        [oware] { $count } tohum
       *[other] { $count } taş
    }
pit =
    { $who ->
        [you] { $pit }. kuyun: { stones }
       *[other] { $name }, { $pit }. kuyu: { stones }
    }
store =
    { $who ->
        [you] Hazinen: { stones }
       *[other] { $name }, hazine: { stones }
    }
your-friend = Arkadaşın
your-opponent = Rakibin
south = Güney
north = Kuzey
on-turn = sıra bu oyuncuda
points = { $points } puan
opens =
    { $who ->
        [you] Sen başlıyorsun. Bir kuyuna dokun.
       *[other] { $name } başlıyor.
    }
to-move =
    { $who ->
        [you] Sıra sende.
       *[other] { $name } oynuyor.
    }
sowed =
    { $who ->
        [you] { $pit }. kuyuyu oynadın.
       *[other] { $name } { $pit }. kuyuyu oynadı.
    }
sowed-again =
    { $who ->
        [you] { $pit }. kuyuyu oynadın, tekrar oynuyorsun.
       *[other] { $name } { $pit }. kuyuyu oynadı, tekrar oynuyor.
    }
sowed-and-took =
    { $who ->
        [you] { $pit }. kuyuyu oynadın, { stones } aldın.
       *[other] { $name } { $pit }. kuyuyu oynadı, { stones } aldı.
    }
preview-capture = Bu hamleyle { stones } alırsın.
preview-again = Son taş hazinene düşer, tekrar oynarsın.
preview-store = Son taş hazinene düşer.
preview-own-pit = Hamle senin { $pit }. kuyunda biter.
preview-their-pit = Hamle rakibin { $pit }. kuyusunda biter.
callout-even = Çift kuralı!
callout-empty-pit = Boş kuyu kuralı!
callout-two-or-three = Tohumlar alındı!
callout-chain = Zincirleme alma!
callout-again = Tekrar oynama hakkı!
callout-grand-slam = Hepsi alınamaz
callout-sweep = Oyun bitti
refused-not-now = Şu anda hamle yapamazsın.
refused-not-your-turn = Henüz sıra sende değil.
refused-opponents-pit =
    { $who ->
        [you] O kuyu rakibinin. Seninkiler sarı halkalı olanlar.
       *[other] O kuyu diğer oyuncunun. { $name } oynuyor.
    }
refused-empty-pit = O kuyu boş. Başka bir kuyu seç.
refused-must-feed = Rakibini beslemelisin: onun bölgesine ulaşan bir kuyu seç.

undo = Geri al
replay = Son hamleyi yeniden göster
hint = İpucu
pause = Duraklat
paused = Oyun duraklatıldı
paused-room = Oyun devam ediyor
resume = Devam et
home = Ana sayfa
restart = Baştan
restart-question = Bu oyuna baştan başlansın mı?
restart-warning = Şimdiye kadarki hamleler silinir.
resign = Pes et
resign-question = Pes ediyor musun?
resign-warning = Bu oyun yenilgi sayılır.
resign-who = Kim pes ediyor?
resign-who-warning = Diğer oyuncu kazanır.
resign-named = { $name } pes ediyor

won-game =
    { $who ->
        [you] Kazandın!
       *[other] { $name } kazandı
    }
won-set =
    { $who ->
        [you] Seti kazandın!
       *[other] Seti { $name } kazandı
    }
won-match =
    { $who ->
        [you] Maçı kazandın!
       *[other] Maçı { $name } kazandı
    }
drawn-game = Berabere
drawn-set = Set berabere
drawn-match = Maç berabere
ended-resigned =
    { $who ->
        [you] Pes ettin.
       *[other] { $name } pes etti.
    }
ended-on-time =
    { $who ->
        [you] Süren doldu.
       *[other] { $name } süreden kaybetti.
    }
ended-emptied-row =
    { $who ->
        [you] Önce senin bölgen boşaldı, karşıda kalan taşları da aldın.
       *[other] Bölgesi önce boşalan { $name }, karşıda kalan taşları da aldı.
    }
ended-empty-row =
    { $who ->
        [you] Bölgen boşaldı, kalan taşlar rakibinin oldu.
       *[other] { $name } taşsız kaldı, kalan taşlar rakibinin oldu.
    }
ended-majority =
    { $who ->
        [you] En az 25 tohum aldın. Sonra herkes bölgesinde kalanları aldı.
       *[other] { $name } en az 25 tohum aldı. Sonra herkes bölgesinde kalanları aldı.
    }
ended-no-move =
    { $who ->
        [you] Hamlen kalmadı, herkes bölgesinde kalanları aldı.
       *[other] { $name } hamlesiz kaldı, herkes bölgesinde kalanları aldı.
    }
ended-repetition = Aynı konum tekrarlandı, herkes bölgesinde kalanları aldı.
ended-left =
    { $who ->
        [you] Ayrıldın.
       *[other] { $name } ayrıldı.
    }
ended-agreed = Oyuncular anlaştı.
ended-abandoned = Oyun yarım kaldı.
standing =
    { $sets ->
        [1] Puan: { $near } – { $far }
       *[other] { $played }. setin sonunda: { $near } – { $far }
    }
rematch = Rövanş
next-set = Sonraki set
review = İncele
suggest-harder = Üst üste üç galibiyet! { $level }. seviyeyi dene
suggest-easier = Zorlandın mı? { $level }. seviyeyi dene
