# Home, the options and the settings.

variant-mangala = Mangala
variant-kalah = Kalah
variant-oware = Oware
variant-mangala-line = Türk oyunu. Bir taş bırakın, çift yaptığınız çukuru alın.
variant-kalah-line = Amerikan oyunu. Üst üste oynayın, boş çukurla yakalayın.
variant-oware-line = Batı Afrika oyunu. İkili ve üçlüleri toplayın, rakibi besleyin.
game = Oyun
against = Rakip
against-computer = Bilgisayar
against-person = İki kişi
against-friend = Arkadaş
computer-at-level = Bilgisayar, seviye { $level }
level = Zorluk seviyesi
level-1 = Acemi
level-2 = Çırak
level-3 = Kalfa
level-4 = Usta
level-5 = Üstat
level-6 = Şampiyon
opener = Kim başlar
you = Siz
lots = Kura
player-one = Oyuncu 1
player-two = Oyuncu 2
play = Oyna
play-new = Yeni oyun
play-friend = Arkadaşla oyna
continue = Devam et
continue-game = Devam et: { $game }
lessons-offer = 5 dakikada öğrenin
lessons-decline = Hayır, teşekkürler
lessons = Öğren
puzzles = Bulmaca
history = Geçmiş
rules = Kurallar
settings = Ayarlar
back = Geri
cancel = Vazgeç
close = Kapat
next = İleri

options = Maç seçenekleri
sets = Set sayısı
sets-count =
    { $count ->
        [1] Tek oyun
       *[other] { $count } set
    }
sets-note = Maçta galibiyet 1, beraberlik ½, yenilgi 0 puandır. İlk sete kimin başlayacağı kurayla belirlenir, sonra sırayla başlanır.
clock = Saat: dakika + hamle başına saniye
clock-none = Saatsiz
time-control = { $minutes } dk + { $seconds } sn
seeds = Her çukurdaki taş
seeds-per-pit = { $count } taşlı
hidden-counts = Sayılar gizli
hidden-counts-switch = Gerçek tahtadaki gibi sayıları gizle
face-to-face = İki oyuncu karşılıklı oturuyor

language = Dil
capital-i = İ
speed = Dağıtma hızı
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
text-size = Yazı boyutu
percent = %{ $number }
sound = Sesler
haptics = Titreşim
server = Oda sunucusu
server-none = Yok. Odalar yalnızca aynı Wi-Fi ağında çalışır.
server-paste = Adresi yapıştır
server-forget = Unut
server-bad = Panoda sunucu adresi, oda bağlantısı ya da aktarıcı yok.
server-unneeded = Yok. Yalnızca okulunuzun ya da kulübünüzün kendi sunucusu varsa gerekir.
internet = İnternetten odalar
relay = Aktarıcı (TURN)
relay-none = Yok. İki ağ birbirine ulaşamadığında işe yarar. Şöyle yapıştırın: turn:sunucu:3478 kullanıcı parola
relay-paste = Aktarıcıyı yapıştır
relay-forget = Aktarıcıyı unut
relay-no-login = Aktarıcının adresinden sonra kullanıcı adı ve parola gerekir.
install = Uygulamayı yükle
install-by-hand = Tarayıcının Paylaş düğmesine, sonra “Ana Ekrana Ekle”ye dokunun. Oyun diğer uygulamalar gibi açılır ve çevrimdışı çalışır.
install-starts-empty = Uygulamanın kayıtları ayrıdır. Oyunlarınızı taşımak için burada Ayarlar’dan yedek alıp orada geri yükleyin.
backup = Yeni telefon
backup-about = Oyunlarınız, ilerlemeniz ve ayarlarınız tek bir dosyada durur. Geri yükleme, buradakilerin üzerine ekler. Dosyayı kimseye vermeyin: açık odalardaki yerleriniz de içindedir.
backup-save = Yedek al
backup-restore = Yedeği geri yükle
backup-restored = Yedek geri yüklendi. Eklenen oyunlar: { $finished } bitmiş, { $unfinished } yarım.
backup-no-space = Yedeğin tamamına yer yetmedi. Eklenen oyunlar: { $finished } bitmiş, { $unfinished } yarım. Yer açıp yeniden geri yükleyin.
backup-not-one = Bu dosya bir Mangala yedeği değil. Oyun kayıtları Geçmiş’ten içe aktarılır.
backup-too-large = Yedek çok büyük: sınır 32 MB.
backup-newer = Bu yedek daha yeni bir Mangala’dan. Oyunu güncelleyip yeniden geri yükleyin.
backup-damaged = Yedek bozuk; hiçbir şey değiştirilmedi.
eviction = Yedi gün uğramazsanız Safari oyunlarınızı ve ilerlemenizi siler. Ayarlar’dan yedek alın. Ana Ekran’a eklenen oyunda bu olmaz, ama o boş başlar: yedeği orada geri yükleyin.
about = Hakkında
about-version = Mangala { $version }. Reklam, hesap ve takip yok.
privacy = Gizlilik politikası
licences = Lisansları oku
licences-save = Lisansları kaydet
licence-number = Lisans { $number } / { $total }
licence-previous = Önceki

save-damaged = Kayıtlı bir dosya bozulmuş. Dosya kenara ayrıldı, diğer kayıtlar sağlam.
save-newer = Kayıtlı bir dosya oyunun daha yeni bir sürümünden. Değiştirilmeden kenara ayrıldı.
save-skipped = Oyunun daha yeni bir sürümünün kaydettiği bir şey burada gösterilemiyor. Siz güncelleyene kadar saklanacak.
save-unavailable = Cihazın belleği dolu ya da erişime kapalı. Oynayabilirsiniz ama oyun kaydedilmiyor.
save-failing = Kaydedilmiyor: bellek dolu ya da kapalı
link-north = Kuzey’i oynuyorsunuz; yakın sıra sizin.
save-forked = Bu oyun başka bir pencerede de sürdü. İkisi de saklandı: Geçmiş’e bakın.
copied = Kopyalandı.
device-refused = Cihaz izin vermedi: { $cause }
link-bad =
    { $setting ->
        [puzzle] Bağlantı açılamadı: içinde bu sürümde olmayan bir bulmaca var ya da bulmaca sayısı { $most } sınırını aşıyor.
        [moves] Bağlantı açılamadı: içindeki hamlelerden (“moves”) biri oynanamıyor.
       *[other] Bağlantı açılamadı: içindeki “{ $setting }” geçersiz.
    }
