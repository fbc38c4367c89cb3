# A teacher’s classes, their season and their homework, and a pupil’s side of that.

classes = Sınıflar
classes-line = Öğrenciler, ödevler ve sezon sıralaması.
classes-about = Sınıfı bir kez girersin; turnuvalar ve ödevler ondan başlar. İsimler bu cihazda kalır.
class = Sınıf
class-new = Yeni sınıf
class-title = Sınıfın adı
class-summary = { $count } öğrenci
class-empty = e-Okul’dan indirilen Excel dosyası olduğu gibi açılır. Sınıf, kategori ve okul sütunları da saklanır.
class-numbers = Öğrenciler ödevlerini bu numaralarla gönderir.
class-delete = Sil
class-delete-question = Bu sınıf bu cihazdan silinsin mi?
class-delete-warning = Ödevleri ve bu sınıftan başlatılan turnuvalar da silinir. Başka oyuncuların da katıldığı turnuvalar bu isimler çıkarılarak kalır. Bu işlem geri alınamaz.
class-remove = Sınıftan çıkar
class-remove-question = Bu öğrenci sınıftan çıkarılsın mı?
class-remove-warning = Ödevleri silinir. Oynadığı turnuvalarda adı kalır.
pupils-known = { $count } öğrenci zaten sınıftaydı.
group-class = Sınıf
group-category = Kategori
group-school = Okul
group-none = Yok
pupil-groups = Gruplar
pupil-nothing = Henüz yok.
pupil-placed = { $date } · { $place }. sıra · { $points }
roll = Kimler katılıyor?
roll-everybody = Herkes
roll-done = { $count } öğrenciyle devam et

tab-season = Sezon
season-about = Herkes 1000 kuvvet puanıyla başlar. Kazanınca puan artar; güçlü bir rakibi yenince daha çok artar. Sonraki turnuvanın başlangıç sırası buna göre olur.
season-form =
    { $matches ->
        [0] Henüz maçı yok
       *[other] Kuvvet { $rating } · { $matches } maçta { $points } puan
    }
sheet-rating = Kuvvet
sheet-matches = Maç
sheet-solved = Çözülen

tab-homework = Ödevler
homework = Ödev
homework-new = Ödev ver
homework-none = Bulmacaları seçip tek bir bağlantı gönder. Öğrencilerin yanıtları da bağlantı olarak gelir ve buradaki tabloyu doldurur.
homework-puzzles = Bulmacalar
homework-puzzles-line =
    { $count ->
        [0] Tek tek ya da konuya ve zorluğa göre seç.
       *[other] { $count } tane seçildi: { $numbers }
    }
homework-pupils = Öğrenciler
homework-day = Son gün: { $date }
homework-day-fewer = Bir gün önce
homework-day-more = Bir gün sonra
homework-new-about = Herkese aynı bağlantı gider. İçinde başlık, gün ve bulmacalar vardır; öğrenci adı yoktur.
homework-set = Bağlantıyı gönder
homework-resend = Bağlantıyı yeniden gönder
homework-delete = Sil
homework-delete-question = Bu ödev silinsin mi?
homework-delete-warning = Yanıtları da silinir; yeni yanıt alınamaz.
answers-summary = Son gün: { $date } · Yanıtlayan: { $done }/{ $total }
answers-missing = Henüz yanıtlamayanlar: { $names }
answers-hardest = En zor gelen bulmacayı aç
answers-hardest-line = { $number }. bulmacada { $count } öğrenci yanıldı ya da ipucu aldı.
answers-key = Sayı, kaçıncı denemede çözüldüğünü gösterir. ? ipucuyla çözüldü, × denendi ama çözülmedi demektir.
answers-paste = Yanıtları yapıştır
answers-none = Bunun içinde yanıt yok. Öğrencilerin bağlantılarını ya da bütün yazışmayı kopyala.
answers-too-large = Metin çok büyük: sınır { $most } MB. Bir bölümünü yapıştır.
answers-new = Yeni yanıt: { $count }.
answers-known = Zaten alınmış: { $count }.
answers-other = Bu cihazdan verilmemiş ödevlere ait: { $count }.
answers-damaged = Kesilmiş ya da değişmiş, yeniden gönderilmeli: { $count }.
answers-newer = Daha yeni bir sürümden geliyor, oyunu güncelle: { $count }.
answers-strangers = Sınıfta şu numaralar yok: { $numbers }.
answer-none = Yanıt yok
answer-solved = { $total } bulmacadan { $done } tanesi çözüldü, { $at_once } tanesi ilk denemede
answer-forget = Yanıtı sil
answer-forget-question = Bu yanıt silinsin mi?
answer-forget-warning = Yanlış numarayla gönderildiyse sil. Öğrencinin kendi yanıtı için yazışmayı yeniden yapıştır. Bu yanıtın bağlantısı tek başına açılırsa geri gelir.

homework-summary = Son gün: { $date } · Çözülen: { $done }/{ $total }
homework-about = İstediğin zaman ara verip Bulmaca’dan devam edebilirsin. Öğretmenin kaç deneme yaptığını ve aldığın ipuçlarını görür.
homework-begin = Başla
homework-go-on = Devam et
homework-send = Öğretmene gönder
homework-number = Öğretmeninin sana verdiği numara
homework-bad-number = Yalnızca numaranı yaz, örneğin 7. Liste öğretmeninde.
homework-as-number = Sınıftaki numarası: { $number }
homework-send-about = Bağlantıyı gönder ya da öğretmenine bu karekodu okut. İçinde numaran ve denemelerin var; adın yok.
homework-share = Bağlantıyı gönder
homework-forget = Sil
homework-forget-question = Bu ödev bu cihazdan silinsin mi?
homework-forget-warning = Öğretmenine göndermediklerin kaybolur.
homework-damaged = Ödevin bağlantısı kesilmiş ya da değişmiş. Öğretmeninden yeniden göndermesini iste.
homework-newer = Bu ödev için Mangala’nın daha yeni bir sürümü gerekiyor. Oyunu güncelleyip yeniden aç.
outcome-solved = { $tries }. denemede çözüldü
outcome-hinted = İpucuyla çözüldü
outcome-unsolved = Henüz çözülmedi
outcome-untried = Henüz denenmedi
