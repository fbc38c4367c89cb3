# Tournaments, and watching a game.

tournaments = Turnuvalar
tournaments-here = Bu cihazdakiler
tournament = Turnuva
tournament-new = Yeni turnuva
tournament-new-line = Öğretmen için. İnternet gerekmez.
join = Kodla katıl
join-line = Bir turnuvada oyna ya da bir oyunu izle.
join-about = Öğretmeninin gösterdiği ya da izlemen için bir oyuncunun gönderdiği kodu yaz.
join-heading = Kod
tournament-import = Dosya aç
tournament-import-line = Başka bir cihazdan gelen turnuva.
tournament-export = Başka cihaza taşı
tournament-imported = Turnuva artık bu cihazda.
tournament-known = Bu turnuva, aynı ya da daha yeni hâliyle, bu cihazda zaten var.
tournament-not-one = Bu dosya bir turnuva değil. Sınıf listesi yeni bir turnuvanın içinden açılır.
tournament-kept = Turnuvanın bir yedeği indiriliyor.
tournament-newer = Bu turnuva daha yeni bir Mangala sürümünden. Oyunu güncelleyip yeniden aç.
tournament-damaged = Turnuva dosyası bozuk ya da 32 MB’tan büyük; hiçbir şey değişmedi.
tournament-summary =
    { $state ->
        [new] { $game } · { $count } öğrenci · başlamadı
        [over] { $game } · { $count } öğrenci · bitti
       *[going] { $game } · { $count } öğrenci · { $round }. tur
    }
tournament-joined = Katılan: { $name }
tournament-title = Başlık
tournament-delete = Sil
tournament-delete-question = Bu turnuva bu cihazdan silinsin mi?
tournament-delete-warning = Bu işlem geri alınamaz.

tab-set-up = Hazırlık
tab-round = Tur
tab-standings = Sıralama
tab-pupils = Öğrenciler
tab-devices = Cihazlar
system = Sistem
system-swiss = İsviçre
system-round-robin = Lig
system-knockout = Eleme
system-swiss-line = Puanı eşit olanlar eşleşir. Kimse elenmez, kimse aynı rakiple iki kez oynamaz.
system-round-robin-line = Herkes herkesle oynar. Yaklaşık on kişiye kadar uygundur.
system-knockout-line = Kaybeden elenir. Listenin başındakiler seri başıdır; bay geçen olacaksa onlar geçer.
rounds-count = { $count } tur
rounds-fewer = Bir tur azalt
rounds-more = Bir tur ekle

pupils-listed =
    { $count ->
        [0] Henüz isim yok.
       *[other] Listede { $count } kişi: { $names }
    }
pupils-type = İsim yaz
pupils-prompt = Her satıra bir isim
pupils-paste = Yapıştır
pupils-file = Sınıf listesi aç
pupils-about = Geç gelenleri turlar arasında ekleyebilirsin. Gelmeyen olursa adına dokun.
pupils-added = { $count } isim eklendi.
pupils-added-but = { $count } isim eklendi. İsim sayılmayan satırlar: { $lines }
pupils-too-many = Bu sistemde en çok { $most } öğrenci olabilir.
pupils-knockout-begun = Başlamış bir elemeye kimse katılamaz. Eklemek için ilk turu geri al.
pupils-bad-name = Bir isim 1 ile { $most } harf arasında olmalı.
list-too-large = Liste çok büyük: sınır { $most } MB.
list-not-text = Bu dosya metin değil. Tablo programından CSV olarak kaydet ya da isimleri kopyalayıp yapıştır.
list-no-names = Listede isim bulunamadı.
list-unclear = İsimlerin hangi sütunda olduğu belli değil. Doğru sütunun üstüne “Adı Soyadı” yaz.
list-open-quote = { $line }. satırda kapatılmamış bir tırnak var.
list-long-name = { $line }. satır: bir isim en çok { $most } harf olabilir. Her satıra bir isim yaz.
attendance = Sonraki tur
attendance-present = Oynuyor
attendance-misses = Sonraki turda yok
attendance-withdrawn = Turnuvadan çekildi
device-in = Cihazı bağlı
device-away = Cihazı bağlı değil
pupil-rename = Adını değiştir
pupil-release = Cihazını ayır
pupil-remove = Listeden çıkar

round-number = { $number }. tur / { $total }
round-previous = Önceki tur
round-later = Sonraki tur
round-about = Yanında ok olan başlar. Herhangi bir turda, sonucu girmek ya da düzeltmek için masaya dokun.
round-pair = { $number }. turu eşleştir
round-open = { $count } sonuç bekleniyor
round-podium = Kürsüyü gör
round-result-missing = { $round }. turda { $table }. masanın sonucu girilmedi.
round-winner-missing = { $round }. turda { $table }. masa berabere. Elemede bir kazanan gerekir.
round-too-few = En az iki öğrenci gerekir.
round-impossible = Aynı rakipler yeniden karşılaşmadan yeni tur kurulamıyor. Bitirmek için tur sayısını azalt.
round-take-back = Turu geri al
round-take-back-question = Bu tur geri alınsın mı?
round-take-back-warning = Bu turun eşleşmeleri ve sonuçları silinir.
table-label = { $number }. masa: { $south } başlıyor, rakibi { $north }.
table-bye = Bay
table-forfeit = Hükmen
table-disputed = Sonuçlar uyuşmuyor
table-on-devices = Cihazlarda
table-watch = İzle
table-play = Burada oyna
table-clear = Yeniden oynansın
score = Sonuç
score-won = { $name } kazandı
score-by-sets = Ya da setlerle
score-absent = { $name } gelmedi
score-both-absent = İkisi de gelmedi
score-reported = { $name } adlı öğrencinin cihazına göre: { $score }.

standings-order = Sıralamada sırasıyla şunlara bakılır.
standings-knockout = Sıralamayı herkesin hangi tura kadar geldiği belirler.
podium-place = { $place }. sıra: { $names }
by-points = Puan
by-points-short = Puan
by-points-line = Kazanılan maç 1, beraberlik ½ puan. İsviçre sisteminde bay 1 puandır.
by-between = Aralarındaki maç
by-between-short = Aralarında
by-between-line = puanı eşit olanların hepsi birbiriyle oynadıysa, o maçlardan aldıkları puan.
by-buchholz = Buchholz
by-buchholz-short = BH
by-buchholz-line = rakiplerinin puanlarının toplamı. Oynamadığın tur için kendi puanın sayılır.
by-sonneborn-berger = Sonneborn-Berger
by-sonneborn-berger-short = SB
by-sonneborn-berger-line = yendiğin rakiplerin puanları ile berabere kaldıklarının puanlarının yarısı.
by-sets = Set averajı
by-sets-short = Set
by-sets-line = kazandığın setlerden kaybettiklerin çıkarılır. Setsiz girilen sonuç bir set sayılır.
sheet-print = Yazdır
sheet-export = Excel için
sheet-table = Masa
sheet-starts = Başlayan
sheet-opponent = Rakibi
sheet-note = Not
sheet-place = Sıra
sheet-name = Adı Soyadı

hall-about = Oyunu olan öğrenciler tek bir kodla katılır, adını seçer ve her turda oyununa kendiliğinden gider. Cihazı olmayan gerçek tahtada oynar. En çok { $most } cihaz katılabilir; isimler yalnızca onlara gider.
hall-open = Kodu göster
hall-open-wifi = Yalnızca bu Wi-Fi’yi kullan
hall-how = Karekodu okut ya da Turnuvalar’dan Kodla katıl’ı seç.
hall-count = Cihaz: { $count } / { $most }. Adını seçen: { $named }.
hall-admits = Yeni cihazlar katılabilir
hall-close = Cihazları kapat
hall-close-question = Cihazlar kapatılsın mı?
hall-close-warning = Kod artık çalışmaz ve bütün öğrencilerin cihazı ayrılır. Sonuçlar kalır.
tournament-invitation = Turnuvamıza katıl: { $link }
tournament-invitation-code = Turnuvamıza katıl: Mangala’yı aç, “Turnuvalar”dan “Kodla katıl”ı seç ve şu kodu yaz: { $code }

visit-choose = Hangisi senin adın?
visit-no-names = Boşta isim yok. Öğretmenine söyle.
visit-closed = Öğretmenin yeni cihazların katılmasını kapattı.
visit-full = Şu an başka cihaza yer yok. Bu cihaz denemeye devam ediyor.
visit-other = Bu kod artık başka bir turnuvanın. Yeni kodu iste.
visit-unknown = Bu kodla açık bir turnuva ya da oyun yok. Kodu kontrol et ya da yeniden açılmasını bekle.
visit-away = Öteki cihaza şu an ulaşılamıyor. Hiçbir şey kaybolmadı; denemeye devam ediyoruz.
visit-soon = Katıldın. İlk turu bekle.
visit-over = Turnuva bitti.
visit-not-paired = Bu turda oyunun yok.
visit-bye = { $round }. tur: bay geçiyorsun.
visit-result = { $round }. tur: rakibin { $name }, sonuç { $score }. Sonraki turu bekle.
visit-reported = Sonucun öğretmenine iletiliyor.
visit-on-devices = { $round }. tur, { $table }. masa: rakibin { $name }. Bu cihazda oynayacaksın.
visit-on-wood = { $round }. tur, { $table }. masa: rakibin { $name }. Gerçek tahtada oynayacaksın.
visit-you-start = Sen başlıyorsun.
visit-they-start = Rakibin başlıyor.
visit-play = Oyununa git
visit-standing = { $points } · { $total } kişi içinde { $place }. sıra
fixture-waiting = { $name } bekleniyor…

gallery = Başkaları izlesin
gallery-about = Bu bağlantıyı alan hamleleri görür, hiçbir şeyi değiştiremez. Şu an izleyen: { $count } (en çok { $most }).
gallery-stop = Durdur
watching = İzliyorsun
watch-invitation = Oyunumu izle: { $link }
watch-invitation-code = Oyunumu izle: Mangala’yı aç, “Turnuvalar”dan “Kodla katıl”ı seç ve şu kodu yaz: { $code }
