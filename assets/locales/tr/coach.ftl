# Hints, puzzles, review and history. A reason follows a pit’s number, and is about the mover.

hint-thinking = Düşünüyorum…
hint-move = { $pit }. çukuru deneyin: { $reason }.
reason-wins = oyunu kazandırır
reason-only-move = tek hamle bu
reason-captures = { stones } alır
reason-ends-game = oyunu bitirir; sürdürmek daha iyi değil
reason-again-then-captures = tekrar oynatır, ardından { stones } alır
reason-again = hazinede biter, tekrar oynatır
reason-saves = { $pit }. çukurdaki { stones } kurtulur
reason-sets-up = { stones } almayı hazırlar
reason-feeds = rakibi besler
reason-leaves-nothing = rakibe alacak bir şey bırakmaz
reason-threatens = { stones } almakla tehdit eder
reason-forces-win = doğru oynanırsa kesin kazandırır
reason-long-run = uzun vadede en iyisi bu

lessons-about = Gerçek tahtada, her derste bir kural.
lesson-finished = Tamamlandı
lesson-step = Adım { $number } / { $total }
lesson-miss = Bu olmadı.
lesson-next = Sonraki ders
lessons-done = Oyuna hazırsınız!
try-again = Tekrar dene

daily = Günün bulmacası
daily-open =
    { $days ->
        [0] { $game } · Bir seri başlatın
       *[other] { $game } · { $days } günlük serinizi sürdürün
    }
daily-solved = Çözüldü · { $days } günlük seri
daily-best = { $state } · Rekor: { $days }
grade-easy = Kolay
grade-medium = Orta
grade-hard = Zor
puzzle-number = Bulmaca { $number }
puzzle-solved-label = Bulmaca { $number }, çözüldü
puzzle-task =
    { $aim ->
        [draw] Beraberliği tek bir hamle kurtarıyor. Onu bul.
        [lead] Tek bir hamle seni öne geçiriyor. Onu bul.
       *[win] Buradan kesin kazanabilirsin. En iyi hamleyi bul.
    }
puzzle-solved = Çözdünüz! { $pit }. çukur: { $reason }.
puzzle-line = En iyi oyunu göster
puzzle-next = Sıradaki
share-position = Bu konumu paylaş

review-move = Hamle { $number } / { $total }
review-progress = İnceleniyor… { $done } / { $total }
review-end = Oyun burada bitti.
review-better =
    { $who ->
        [you] { $pit }. kuyuyu oynasaydın { stones } daha kazanırdın: { $reason }.
       *[other] { $pit }. kuyuyu oynasaydı { stones } daha kazanırdı: { $reason }.
    }
review-graph = Her hamlede kimin önde olduğunun grafiği. Hamle listesini açar
review-previous = Önceki hamle
review-next = Sonraki hamle
review-deciding = Sonraki belirleyici hamle
review-retry = Buradan devam et
lead =
    { $who ->
        [you] Yaklaşık { $count } öndesiniz
       *[other] { $name } yaklaşık { $count } önde
    }
lead-proven =
    { $who ->
        [you] Kesin: { $count } öndesiniz
       *[other] Kesin: { $name } { $count } önde
    }
lead-level = Durum dengede
lead-level-proven = Kesin: berabere

history-tab = Göster
history-tab-games = Oyunlar
history-tab-results = Sonuçlar
history-tab-transfer = Kayıtlar
history-empty = Bitirdiğiniz oyunlar burada saklanır.
history-unfinished = Devam et: { $count } hamle
verdict-win = Galibiyet
verdict-draw = Berabere
verdict-loss = Yenilgi
verdict-named = { $name } kazandı
verdict-unfinished = Bitmemiş: { $count } hamle
verdict-abandoned = Yarım kaldı: { $count } hamle
match-verdict = Maç: { $verdict }
match-abandoned = Maç { $points } iken yarım kaldı
match-unfinished = Maçta durum: { $points }
match-set = { $number }. set
results-counted = Burada, olağan başlangıçtan oynadığınız kendi oyunlarınız sayılır. Bir maç bir kez sayılır.
history-delete = Sil
history-delete-row = Listedeki { $number }. oyunu sil
history-delete-question = Bu oyun silinsin mi?
history-delete-warning = Bu işlem geri alınamaz. Bir maç bütün setleriyle silinir.
date =
    { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }
tally = { $wins } galibiyet · { $draws } beraberlik · { $losses } yenilgi
history-transfer-about = Bu cihazda { $count } oyun saklı. Başka bir cihaza taşımak için tek bir OGN dosyası olarak dışa aktarın. OGN ve PlayStrategy PGN kayıtları içe aktarılabilir.
history-export = Tümünü dışa aktar
history-import = Dosyadan içe aktar
history-paste = Kayıt yapıştır
history-clear = Tümünü sil
history-clear-question = Biten bütün oyunlar silinsin mi?
history-clear-warning = Bu işlem geri alınamaz. Bitmemiş oyunlar silinmez.

import-added = { $count } oyun içe aktarıldı.
import-known = { $count } tanesi zaten vardı.
import-cut = { $count } tanesi oyun bittikten sonra da sürüyordu; bitişe kadar alındı.
import-differs = { $count } tanesinde hamleler yazılı sonuca götürmüyor.
import-no-space = Kendi oyunlarınıza bellekte yer kalsın diye son { $count } tanesi alınmadı.
import-skipped = { $count } tanesi okunamadı.
import-whose = Bu oyunlar kimin?
import-whose-why = Kendi oyunlarınız sonuçlarınıza sayılır. Başkasınınkiler incelemek için saklanır.
import-mine = Benim
import-others = Başkasının
import-too-large = Dosya çok büyük: sınır 20 MB ve 100.000 oyun.
import-no-game = Orada OGN ya da PGN oyunu bulunamadı.
import-fault = { $game }. oyun, { $line }. satır: { $fault }.
fault-illegal =
    { $number }. hamle ({ $pit }) kural dışı, çünkü { $reason ->
        [over] oyun bitmiş
        [opponents] çukur rakibin
        [empty] çukur boş
       *[feed] rakip beslenmeli
    }
fault-not-a-move = “{ $text }” bir hamle değil
fault-bad-tag = “{ $text }” bir etiket değil
fault-variant = “{ $text }” Mangala, Kalah ya da Oware değil
fault-position = “{ $text }” bir konum değil
fault-unclosed = “{ $text }” kapatılmamış
fault-too-deep = varyantlar 100 kattan daha derin
fault-number = { $expected }. hamle beklenirken { $found }. hamle geliyor
fault-doubtful = “{ $text }” çukur da skor da olabilir; çukurları harfle yazın
fault-mixed = “{ $text }” çukur harfleriyle çukur numaralarını karıştırıyor
fault-no-variant = numarayla yazılan çukurlar için Variant etiketinde oyunun adı gerekir
fault-too-long = çok fazla hamle ya da etiket var
