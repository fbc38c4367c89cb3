# Analysis, studies, ratings, mistakes and progress.

study = Çalış
done = Bitti
more = Diğer
show-more = Daha fazla göster
text-accept = Kaydet
text-too-long = Çok uzun oldu: en çok { $count } harf yazabilirsin.

analysis = Analiz tahtası
analysis-about = Her hamlenin sonunu gör.
outlook-win =
    { $known ->
        [margin] { tr-kuyu } { $count } farkla kazanır: kesin.
        [result] { tr-kuyu } kesin kazanır; fark yaklaşık { $count }.
       *[nothing] { tr-kuyu } yaklaşık { $count } farkla kazanır: tahmin.
    }
outlook-draw =
    { $known ->
        [nothing] { tr-kuyu } dengeli görünüyor: tahmin.
       *[margin] { tr-kuyu } berabere bitirir: kesin.
    }
outlook-loss =
    { $known ->
        [margin] { tr-kuyu } { $count } farkla kaybeder: kesin.
        [result] { tr-kuyu } kesin kaybeder; fark yaklaşık { $count }.
       *[nothing] { tr-kuyu } yaklaşık { $count } farkla kaybeder: tahmin.
    }
analysis-line = En iyi devam: { $line }.
analysis-branches = Buradaki varyantlar: { $pits }.
analysis-over = Oyun bitti: { $south }–{ $north }.
analysis-barred = Odada devam eden bir oyunun varken analiz kapalı. Önce o oyunu bitir ya da odadan ayrıl.
analysis-best = En iyi hamleyi oyna
analysis-figures = Her kuyunun sonucunu göster
analysis-key = Sayı, o kuyuyu oynayanın oyun sonundaki farkıdır. İçi doluysa sonuç kesindir; ~ işareti farkın tahmin olduğunu gösterir.
analysis-play = Buradan oyna
analysis-play-whom = Kime karşı oynayacaksın?
analysis-edit = Konum kur
analysis-share = Bağlantı paylaş
analysis-export = Dışa aktar
analysis-flip = Tahtayı çevir
comment = Bu konuma not yaz
line-promote = Ana varyant yap
line-delete = Hamleyi sil
line-delete-question = Bu hamle silinsin mi?
line-delete-warning = Ardından gelen bütün hamleler ve notlar da silinir.
moves = Hamleler
moves-none = Henüz hamle yapılmadı.
moves-key = Açık renk: { $near }. Koyu renk: { $far }.
moves-one = { $number }. hamle: { $name }, { tr-kuyu }.

studies = Çalışmaların
studies-none = Analiz tahtasında oynadıkların burada saklanır.
study-untitled = { $game } çalışması
study-moves =
    { $count ->
        [0] Bir konum
       *[other] { $count } hamle: { $line }
    }
study-rename = Başlık
study-full = Bir çalışmada en çok { $count } hamle olabilir. Yer açmak için bir varyant sil.
study-delete = Sil
study-delete-question = Bu çalışma silinsin mi?
study-delete-warning = Bu işlem geri alınamaz.
import-studies = { $count } çalışma içe aktarıldı.
import-studies-known = { $count } çalışma zaten vardı.
import-studies-cut = Oynanamayan bir hamlede ya da { $moves } hamle sınırında kesilen yorum ve varyant sayısı: { $count }.
import-studies-long = { $moves } hamleden uzun olduğu için alınmayan: { $count }.
import-studies-many = Bir seferde en çok { $most } çalışma alınır. Kalan { $count } tanesi için dosyayı yeniden içe aktar.
import-studies-no-space = Bellek dolduğu için alınmayan çalışma sayısı: { $count }.

setup = Konum kur
setup-about = Tahtayı dokunarak diz.
setup-how = Bir kuyuya ya da hazineye dokun, sonra ekle ya da çıkar.
setup-more = Bir tane ekle
setup-fewer = Bir tane çıkar
setup-turn = Sırayı değiştir
setup-tuzdyk = Tuzdık yap ya da kaldır
setup-bad-tuzdyk = Her bölgede en çok bir tuzdık olur; son kuyu ve öteki tuzdıkla aynı numara olmaz.
setup-clear = Tahtayı boşalt
setup-usual = Başlangıç dizilişi
setup-too-many = Tahtada en çok { stones } olabilir.
setup-empty-row = Bu konum oynanamaz: { $name } tarafındaki kuyular boş, yani oyun bitmiş.
setup-majority = Bu konum oynanamaz: { $name } yarıdan fazlasını almış, zaten kazanmış.
setup-no-move = Bu konum oynanamaz: { $name } oynayacak ya da rakibi besleyecek tohum bulamıyor.

review-played =
    { $who ->
        [you] Burada { tr-kuyuyu } oynuyorsun.
       *[other] { $name } burada { tr-kuyuyu } oynuyor.
    }
review-decided =
    { $who ->
        [you] Dönüm noktası: { tr-kuyuyu } oynuyorsun.
       *[other] Dönüm noktası: { $name } { tr-kuyuyu } oynuyor.
    }
review-undecided = Sonucu tek bir hata belirlemedi.
review-better-line =
    { $who ->
        [you] { tr-kuyuyu } oynasaydın { stones } daha kazanırdın: devamını izle.
       *[other] { tr-kuyuyu } oynasaydı { stones } daha kazanırdı: devamını izle.
    }
review-line = Daha iyisini izle
review-line-shown = Daha iyi devam: { $line }.
review-return = Oyuna dön
review-accuracy = Doğruluk

attempt-hint = { tr-kuyuyu } oyna da gör.
attempt-short = { tr-kuyu } yetmiyor.
attempt-watch = Nedenini izle.
attempt-again = Başka bir kuyu dene.
attempt-skip = Bunu geç
mistakes = Hataların
mistakes-due =
    { $due ->
        [0] { $waiting ->
            [0] Henüz yok. Oynadıkça burada birikecek.
           *[other] Bugün yok. { $waiting } tanesi yine sorulacak.
        }
       *[other] Bugün { $due } tane var
    }
mistakes-none-left = Denenecek hata kalmadı. Yenileri oynadığın oyunlardan gelir.
mistakes-looking = Oyunların inceleniyor… { $count } kaldı
mistake-number = Hata { $number } / { $total }
mistake-task = Burada { tr-kuyu } oynanmıştı. Daha iyisini bul.
mistake-best = Evet! En iyi hamle { tr-kuyu }.
mistake-as-good = Evet! Bu da en iyi hamle olan { tr-kuyu } kadar iyi sayılır.
mistake-returns = Yarın yine sorulacak.

progress = Gelişim
progress-about = Sonuçların ve gözünden kaçanlar.
progress-levels = Her seviyeye karşı
progress-no-games = Bilgisayarla oynadıkça grafiğin burada çıkacak.
progress-chart = İlk oyunlarından sonuncusuna, aldığın puanların oranı: { $scores }
progress-sight = Gözünden kaçanlar
progress-sight-about = Bütün oyunlarında, en iyi hamle bu türdenken onu kaç kez kaçırdığını gösterir.
progress-no-moves = Bir oyun bitir, hamlelerin burada sayılsın.
progress-missed = { $chances } fırsatta { $missed } kez kaçtı

rating = Puanın: { $rating }
rating-provisional = Puanın henüz oturmadı. Yalnızca ipucu almadan, ilk denemede çözdüklerin sayılır.
rating-settled = { $count } bulmacadan. Yalnızca ipucu almadan, ilk denemede çözdüklerin sayılır.
rating-change = Puanın: { $rating } ({ $change })
puzzle-rating = Tahmini zorluk { $rating }
puzzle-unrated = Puansız
puzzle-suited = Sana göre bir bulmaca
puzzle-of-set = Bulmaca { $number } / { $total }
puzzle-set-finish = Bitir
puzzle-set-done = Bulmacalar bitti. { $total } bulmacadan { $done } tanesini çözdün.
puzzle-slower = Çözdün! Bu da kazanabilir, ama { tr-kuyu } daha çabuk kazanır.
puzzle-unproven = Bu sonuç kesin değil, bilgisayarın tahmini.
puzzles-solved = { $done } / { $total }
puzzles-choose = Bulmaca gönder
puzzles-choose-about = Çözülmesini istediğin sırayla en çok { $most } bulmacaya dokun.
puzzles-pick = Bulmaca seç
puzzles-picked = Seçilenler, sırayla
puzzle-picked = Bulmaca { $number }, { $order }. sırada seçili
puzzles-grade = Zorluk
themes-any = Hepsi
puzzles-draw = Böyle { $count } tane seç
puzzles-take = Bunları al ({ $count })
puzzles-send = { $count } bulmacanın bağlantısını paylaş
page-previous = Önceki sayfa
page-next = Sonraki sayfa
themes = Konular
theme-extra-turns = Tekrar oynama
theme-even-capture = Çift kuralı
theme-empty-pit = Boş kuyu kuralı
theme-twos-and-threes = İkiler ve üçler
theme-empty-row = Bölgeni boşaltma
theme-feeding = Besleme
theme-tuzdyk = Tuzdık
theme-outlasting = Hamlesiz bırakma
theme-defence = Savunma
theme-trap = Tuzak
theme-quiet = Sessiz hamle
moves-watch = Yeniden görmek için bir hamleye dokun.
