# At the board. $who is “you” for the player who is spoken to, and $name names anyone else.

# A pit is a number, or in Oware a letter, and the two take different endings.
tr-sira =
    { $pit ->
        [one] { $pit }.
        [other] { $pit }.
       *[letter] { $pit }
    }
tr-kuyu =
    { $pit ->
        [one] { $pit }. kuyu
        [other] { $pit }. kuyu
       *[letter] { $pit } kuyusu
    }
tr-kuyuyu =
    { $pit ->
        [one] { $pit }. kuyuyu
        [other] { $pit }. kuyuyu
       *[letter] { $pit } kuyusunu
    }
tr-kuyudaki =
    { $pit ->
        [one] { $pit }. kuyudaki
        [other] { $pit }. kuyudaki
       *[letter] { $pit } kuyusundaki
    }

stones =
    { $game ->
        [oware] { $count } tohum
       *[other] { $count } taş
    }
pit =
    { $who ->
        [you] { tr-sira } kuyun: { stones }
       *[other] { $name }, { tr-kuyu }: { stones }
    }
pit-tuzdyk =
    { $who ->
        [you] { tr-sira } kuyun: rakibinin tuzdığı
       *[other] { $name }, { tr-kuyu }: tuzdık oldu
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
on-turn =
    { $who ->
        [you] Sıra sende
       *[other] Oynuyor
    }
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
        [you] { tr-kuyuyu } oynadın.
       *[other] { $name } { tr-kuyuyu } oynadı.
    }
sowed-again =
    { $who ->
        [you] { tr-kuyuyu } oynadın, tekrar oynuyorsun.
       *[other] { $name } { tr-kuyuyu } oynadı, tekrar oynuyor.
    }
sowed-and-took =
    { $who ->
        [you] { tr-kuyuyu } oynadın, { stones } aldın.
       *[other] { $name } { tr-kuyuyu } oynadı, { stones } aldı.
    }
sowed-and-claimed =
    { $who ->
        [you] { tr-kuyuyu } oynadın, tuzdık kurdun.
       *[other] { $name } { tr-kuyuyu } oynadı, tuzdık kurdu.
    }
earned-turn =
    { $who ->
        [you] Tekrar oynama hakkı kazandın.
       *[other] { $name } tekrar oynama hakkı kazandı.
    }
took =
    { $who ->
        [you] { stones } aldın.
       *[other] { $name } { stones } aldı.
    }
claimed =
    { $who ->
        [you] Tuzdık kurdun.
       *[other] { $name } tuzdık kurdu.
    }
preview-capture = Bu hamleyle { stones } alırsın.
preview-claim = Bu hamleyle tuzdık kurarsın.
preview-tuzdyk = Son taş tuzdığa düşer, sahibinin olur.
preview-again = Son taş hazinene düşer, tekrar oynarsın.
preview-store = Son taş hazinene düşer.
preview-own-pit = Hamle senin { tr-sira } kuyunda biter.
preview-their-pit = Hamle rakibin { tr-sira } kuyusunda biter.
preview-hidden = { tr-kuyu }: oynamak için bırak, vazgeçmek için kaydır.
callout-even = Çift kuralı!
callout-tuzdyk = Tuzdık!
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
refused-tuzdyk = O kuyu rakibinin tuzdığı. Oradan oynanmaz.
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
       *[other] { $name } seti kazandı
    }
won-match =
    { $who ->
        [you] Maçı kazandın!
       *[other] { $name } maçı kazandı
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
       *[other] { $name }, bölgesi önce boşaldığı için karşıda kalan taşları da aldı.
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
ended-over-half =
    { $who ->
        [you] Taşların yarısından fazlasını aldın.
       *[other] { $name } taşların yarısından fazlasını aldı.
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
picture = Sonucun resmini paylaş
picture-send = Paylaş
suggest-easier = Zorlandın mı? { $name } ile oyna
ready = Hazırız
ready-by-lot = Kura çekildi
ready-title = Yerlerinize geçin
ready-clock = Süre “Hazırız”a dokununca başlar.
ready-no-help = Turnuva maçında ipucu ve geri alma yok.
turned-looking = Dönüm noktası aranıyor…
turned-at = Dönüm noktası: { $number }. hamle
turned-better = { tr-kuyu } daha iyiydi. Nedenine bak.
turned-nowhere = Oyunu tek bir hatayla kaybetmedin.
agree = Anlaşarak bitir
agree-question = Anlaşarak bitirelim mi?
agree-wanted = Arkadaşın oyunu burada bitirmeyi öneriyor
agree-terms = Herkes kendi bölgesindeki tohumları alır. Sonuç: { $score }.
agree-both = Anlaştık
agree-offer = Öner
agree-accept = Kabul et
agree-decline = Devam edelim
agree-offered = Oyunu burada bitirmeyi önerdin.
agree-declined = { $name } devam etmek istiyor.
ended-by-agreement = Oyun anlaşmayla bitti, herkes bölgesinde kalanları aldı.
