# Hints, puzzles, review and history. A reason follows a pit’s number, and is about the mover.

hint-thinking = Düşünüyorum…
hint-move = { tr-kuyuyu } dene: { $reason }.
reason-wins = oyunu kazandırır
reason-only-move = tek hamle bu
reason-captures = { stones } alır
reason-claims-tuzdyk = tuzdık kurar
reason-ends-game = oyunu bitirir, uzatmanın yararı yok
reason-again-then-captures = bir hamle daha kazandırır, o da { stones } alır
reason-again = son taş hazineye düşer, bir hamle daha kazandırır
reason-saves = { tr-kuyudaki } { stones } kurtulur
reason-sets-up = { stones } almanın yolunu açar
reason-feeds = rakibi besler
reason-leaves-nothing = rakibe alacak bir şey bırakmaz
reason-threatens = rakipten { stones } alma fırsatı doğurur
reason-forces-win = doğru oynanırsa kesin kazandırır
reason-long-run = ilerisi için en iyisi bu

lessons-rules = Kurallar
lessons-skills = İyi oynamak
lesson-finished = Tamamlandı
lesson-step = Adım { $number } / { $total }
lesson-next = Sonraki ders
lessons-done = { $name } ile oyna
try-again = Tekrar dene

daily = Günün bulmacası
daily-open =
    { $days ->
        [0] { $game } · Seriye başla
       *[other] { $game } · { $days } günlük serini sürdür
    }
daily-solved = Çözüldü · { $days } günlük seri
daily-kept = { $game } · { $days } günlük serin bugün de sürüyor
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
puzzle-solved = Çözdün! { tr-kuyu }: { $reason }.
puzzle-line = Çözümü göster
puzzle-next = Sıradaki
share-position = Bu konumu paylaş

review-move = Hamle { $number } / { $total }
review-progress = İnceleniyor… { $done } / { $total }
review-end = Oyun burada bitti.
review-better =
    { $who ->
        [you] { tr-kuyuyu } oynasaydın { stones } daha kazanırdın: { $reason }.
       *[other] { tr-kuyuyu } oynasaydı { stones } daha kazanırdı: { $reason }.
    }
review-graph = Her hamlede kimin önde olduğunun grafiği. Hamle listesini açar
review-previous = Önceki hamle
review-next = Sonraki hamle
review-deciding = Sonraki dönüm noktası
review-retry = Buradan devam et
lead =
    { $who ->
        [you] Yaklaşık { $count } öndesin
       *[other] { $name } yaklaşık { $count } önde
    }
lead-proven =
    { $who ->
        [you] Kesin: { $count } öndesin
       *[other] Kesin: { $name } { $count } önde
    }
lead-level = Durum dengede
lead-level-proven = Kesin: berabere

history-tab = Göster
history-tab-games = Oyunlar
history-tab-results = Sonuçlar
history-tab-transfer = Kayıtlar
history-empty = Bitirdiğin oyunlar burada saklanır.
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
results-counted = Burada yalnızca normal dizilişle başlayan kendi oyunların sayılır. Her maç bir kez sayılır.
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
history-transfer-about = Bu cihazda { $count } oyun saklı. Başka bir cihaza taşımak için tek bir OGN dosyası olarak dışa aktar. OGN ve PlayStrategy PGN kayıtları içe aktarılabilir.
history-export = Tümünü dışa aktar
history-import = Dosyadan içe aktar
history-paste = Kayıt yapıştır
history-clear = Tümünü sil
history-clear-question = Biten bütün oyunlar silinsin mi?
history-clear-warning = Bu oyunlardaki hataların da silinir. Bu işlem geri alınamaz. Bitmemiş oyunlar ve maçlar silinmez.

import-added = { $count } oyun içe aktarıldı.
import-known = { $count } tanesi zaten vardı.
import-cut = { $count } tanesi oyun bittikten sonra da sürüyordu; bitişe kadar alındı.
import-differs = { $count } tanesinde hamleler yazılı sonucu tutmuyor.
import-no-space = Kendi oyunlarına bellekte yer kalsın diye { $count } tanesi alınmadı.
import-skipped = { $count } tanesi okunamadı.
import-whose = Bu oyunlar kimin?
import-whose-why = Kendi oyunların sonuçlarına eklenir. Başkasının oyunları incelemen için saklanır.
import-mine = Benim
import-others = Başkasının
import-too-many = Dosyada çok fazla oyun var: sınır 100.000.
import-no-game = OGN ya da PGN biçiminde oyun bulunamadı.
import-fault = { $game }. oyun, { $line }. satır: { $fault }.
fault-illegal =
    { $number }. hamle ({ $pit }) kural dışı, çünkü { $reason ->
        [over] oyun bitmiş
        [opponents] kuyu rakibin
        [empty] kuyu boş
        [missing] bu oyunda öyle bir kuyu yok
        [tuzdyk] kuyu tuzdık olmuş
       *[feed] rakip beslenmeli
    }
fault-not-a-move = “{ $text }” bir hamle değil
fault-bad-tag = “{ $text }” bir etiket değil
fault-variant = “{ $text }” bu uygulamadaki oyunlardan biri değil
fault-position = “{ $text }” bir konum değil
fault-other-board = konumu başka bir oyuna ait
fault-misdescribed = { $number }. hamle { $written } yazılmış ama o kuyunun hamlesi { $played }
fault-unclosed = “{ $text }” kapatılmamış
fault-too-deep = iç içe 100’den fazla varyant var
fault-number = { $expected }. hamle beklenirken { $found }. hamle geliyor
fault-doubtful = “{ $text }” kuyu da skor da olabilir; kuyuları harfle yaz
fault-mixed = “{ $text }” kuyu harfleriyle kuyu numaralarını karıştırıyor
fault-no-variant = numarayla yazılan kuyular için Variant etiketinde oyunun adı gerekir
fault-too-long = çok fazla hamle ya da etiket var

tip-capture = { stones } alabilirsin! Kuyulara basılı tut, hamleyi bul.
tip-tuzdyk = Tuzdık kurabilirsin! Kuyulara basılı tut, hamleyi bul.
tip-extra-turn = Bir hamlen hazinende bitiyor. Bulabilir misin?
tip-threat = Dikkat! İşaretli kuyun tehlikede.
tip-plain = Sıra sende. Bir kuyuya basılı tut, hamlen nerede bitiyor gör.
puzzles-coming = Bulmacalar indiriliyor. Bu seferlik internet gerekiyor.
computer-coming = Bilgisayar bu oyunu öğreniyor. Bu seferlik internet gerekiyor.

introduction = Tahtayı tanı
introduction-aim =
    { $game ->
        [oware] Amaç, rakibinden fazla tohum toplamak. Aldığın tohumlar bu hazinede birikir.
       *[other] Amaç, rakibinden fazla taş toplamak. Taşların bu büyük kuyuda, yani hazinende birikir.
    }
introduction-row =
    { $game ->
        [oware] Bu kuyular senin bölgen. Yalnızca buradan oynarsın. Büyük sayı, kuyuda kaç tohum olduğunu gösterir.
       *[other] Bu kuyular senin bölgen. Yalnızca buradan oynarsın. Büyük sayı, kuyuda kaç taş olduğunu gösterir.
    }
introduction-direction =
    { $game ->
        [oware] Tohumlar hep ok yönünde dağıtılır: önce senin bölgene, sonra rakibinin bölgesine.
        [togyzkumalak] Taşlar hep ok yönünde dağıtılır: önce senin bölgene, sonra rakibinin bölgesine.
        [bestemshe] Taşlar hep ok yönünde dağıtılır: önce senin bölgene, sonra rakibinin bölgesine.
       *[other] Taşlar hep ok yönünde dağıtılır: senin bölgenden hazinene, oradan rakibinin bölgesine.
    }
introduction-hold = Hamleni oynamadan önce görebilirsin. Parmağını işaretli kuyuya koy ve bekle.
introduction-hold-tapped = Parmağını hemen kaldırırsan hamle oynanır. İşaretli kuyuya daha uzun bas.
introduction-hold-done = Bayrak hamlenin biteceği yeri gösterir. Oynamak için parmağını kaldır, vazgeçmek için dışarı kaydır.

miss-other-pit = Başka bir kuyuyu oynadın.
miss-shorter-run = Bir kez daha oynarsın ama sonraki hakkın bozulur. Önce ötekini dene.
miss-unguarded = Bundan sonra rakibin { stones } alabilir. Başka bir kuyu dene.
miss-loses-race = Bundan sonra rakibin kazanabilir. İkinizin de kaç hamlesi kaldığını say.
miss-not-in-store = Bu hamle hazinende değil, bayrağın olduğu yerde bitti.
miss-not-in-their-row = Bu hamle rakibin bölgesinde değil, bayrağın olduğu yerde bitti.
miss-not-in-own-row = Bu hamle bölgenin dışında, bayrağın olduğu yerde bitti.
miss-odd = Son taşınla kuyuda { $count } taş oldu, yani tek sayı.
miss-not-two-or-three = Kuyuda 2 ya da 3 değil, { $count } tohum oldu.
miss-not-three = Kuyuda 3 değil, { $count } taş oldu.
miss-cannot-claim = 3 yaptın ama o kuyu senin tuzdığın olamaz.
miss-leaves-reply = Rakibine oynayacak taş verdin.
miss-not-empty = Son taşın dolu bir kuyuya düştü.
miss-nothing-opposite = O kuyu boştu ama karşısı da boştu.
miss-grand-slam = Rakibin bütün tohumları alınamaz, bu yüzden hiç alamadın.
miss-other-capture = { stones } aldın ama aradığımız hamle bu değil.
