# Home, the options and the settings.

variant-mangala = Mangala
variant-kalah = Kalah
variant-oware = Oware
variant-togyzkumalak = Dokuz Kumalak
variant-bestemshe = Bestemşe
variant-mangala-line = Türk oyunu. Bir taş bırak, çift yaptığın kuyuyu al.
variant-kalah-line = Amerikan oyunu. Üst üste oyna, boş kuyuyla taş al.
variant-oware-line = Batı Afrika oyunu. İkili ve üçlüleri topla, rakibi besle.
variant-togyzkumalak-line = Kazak oyunu. Dokuz kuyu; çift yap, tuzdık kur.
variant-bestemshe-line = Kazak oyunu. Beş kuyu; çift yaptığın kuyuyu al.
game = Oyun
against = Rakip
against-computer = Bilgisayar
against-person = Tek cihaz
against-friend = İki cihaz
computer-at-level = { $name }, { $level }. seviye
level-1 = Acemi
level-2 = Çırak
level-3 = Kalfa
level-4 = Usta
level-5 = Üstat
level-6 = Şampiyon
opener = Kim başlar
you = Sen
lots = Kura
player-one = 1. oyuncu
player-two = 2. oyuncu
play = Oyna
play-new = Yeni oyun
play-friend = Arkadaşla oyna
continue = Devam et
continue-game = Devam et: { $game }
lessons-offer = 5 dakikada öğren
lessons-decline = Hayır, teşekkürler
home-more = Diğer seçenekler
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
sets-note = Maçta galibiyet 1, beraberlik ½, yenilgi 0 puandır. İlk sete kimin başlayacağı kurayla belirlenir, sonra sırayla başlanır. Odada rövanş için yeniden kura çekilmez.
clock = Süre: dakika + hamle başına saniye
clock-none = Süresiz
time-control = { $minutes } dk + { $seconds } sn
seeds = Her kuyudaki taş
seeds-per-pit = { $count } taşlı
hidden-counts = Sayılar gizli
hidden-counts-switch = Gerçek tahtadaki gibi sayıları gizle
face-to-face = Karşılıklı oturuyoruz, ekran ortada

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
advanced = Gelişmiş
advanced-about = Kendi sunucusu olan öğretmenler ve kulüpler için. Başkasına gerekmez.
server = Oda sunucusu
server-none = Yok. Odalar yalnızca aynı Wi-Fi ağında çalışır.
server-paste = Adresi yapıştır
server-forget = Kaldır
server-keep = Yeni odalarda { $host } kullan
server-bad = Panoda sunucu adresi, oda bağlantısı ya da aktarıcı yok.
server-unneeded = Yok. Yalnızca okulunun ya da kulübünün kendi sunucusu varsa gerekir.
internet = İnternetten oyun
relay = Aktarıcı (TURN)
relay-none = Yok. İki ağ birbirine ulaşamadığında işe yarar. Şöyle yapıştır: turn:sunucu:3478 kullanıcı parola
relay-paste = Aktarıcıyı yapıştır
relay-forget = Aktarıcıyı kaldır
relay-no-login = Aktarıcının adresinden sonra kullanıcı adı ve parola gerekir.
install = Uygulamayı yükle
install-by-hand = Tarayıcının Paylaş düğmesine, sonra “Ana Ekrana Ekle”ye dokun. Oyun diğer uygulamalar gibi açılır ve çevrimdışı çalışır.
install-starts-empty = Uygulamanın kayıtları ayrıdır. Oyunlarını burada kopyala, sonra uygulamayı açıp yukarıdaki Yapıştır düğmesine dokun.
handover-copy = Oyunlarımı Ana Ekran için kopyala
handover-question = Mangala’yı Ana Ekran’a ekledin mi? Bunu kopyala, orada Yapıştır’a dokun.
handover-link = Bağlantıyı Ana Ekran için kopyala
handover-private = Bağlantıyla birlikte oyundaki yerin de kopyalandı. Yalnızca Mangala’ya yapıştır, kimseye gönderme.
handover-decline = Safari’de kal
backup = Yeni telefon
backup-about = Oyunların, ilerlemen ve ayarların tek bir dosyada durur. Geri yüklersen buradakilere eklenir. Dosyayı kimseye verme: alan kişi açık odalarında senin yerine oynayabilir.
backup-save = Yedek al
backup-restore = Yedeği geri yükle
backup-restored = Yedek geri yüklendi. Eklenen ya da güncellenen oyunlar: { $finished } bitmiş, { $unfinished } yarım.
backup-no-space = Yedeğin tamamına yer yetmedi. Eklenen oyunlar: { $finished } bitmiş, { $unfinished } yarım. Yer açıp yeniden geri yükle.
backup-studies = Çalışmalar: { $count }.
backup-tournaments = Turnuvalar: { $count }.
backup-classes = Sınıflar: { $count }.
backup-homework = Ödevler: { $count }.
backup-not-one = Bu dosya bir Mangala yedeği değil. Oyun kayıtları Geçmiş’ten içe aktarılır.
backup-too-large = Yedek çok büyük: sınır 64 MB.
backup-newer = Bu yedek oyunun daha yeni bir sürümüyle alınmış. Oyunu güncelleyip tekrar dene.
backup-damaged = Yedek bozuk; hiçbir şey değiştirilmedi.
eviction = Yedi gün girmezsen Safari oyunlarını ve ilerlemeni siler. Ana Ekran’a eklenen oyunda silinmez. Ayarlar’dan oyunlarını kopyalayıp oraya taşıyabilir ya da yedek alabilirsin.
about = Hakkında
about-version = Mangala { $version }. Reklam, hesap ve takip yok.
privacy = Gizlilik politikası
licences = Lisansları oku
licences-save = Lisansları kaydet
licence-number = Lisans { $number } / { $total }
licence-previous = Önceki

save-damaged = Kayıtlı bir dosya bozulmuş. Dosya kenara ayrıldı, diğer kayıtlar sağlam.
save-newer = Bir dosya oyunun daha yeni bir sürümüyle kaydedilmiş. Değiştirilmeden kenara ayrıldı.
save-skipped = Daha yeni bir sürümle yapılmış bir kayıt burada açılamıyor. Sen oyunu güncelleyene kadar saklanacak.
save-unavailable = Cihazın belleği dolu ya da erişime kapalı. Oynayabilirsin ama oyun kaydedilmiyor.
save-failing = Kaydedilmiyor: bellek dolu ya da kapalı
save-clashed = Başka bir pencerede buna farklı devam edilmiş. İkisi de saklandı: 1. kopya ve 2. kopya.
copy-number = { $number }. kopya
merge-clashes = { $count } tanesine bu cihazda farklı devam edilmişti. İki hâli de saklandı: 1. kopya ve 2. kopya.
file-too-large = Dosya çok büyük: sınır 64 MB.
file-not-text = Bu dosya metin ya da Excel tablosu değil. UTF-8 olarak kaydet ya da içindekileri kopyalayıp yapıştır.
file-large-workbook = Excel dosyası çok büyük: sınır 4 MB.
file-bad-workbook = Bu dosya bir .xls ya da .xlsx tablosu değil; bozuk ya da parolalı da olabilir.
export-left-out = En eski { $count } tanesi sığmadı: bir dosya en çok 64 MB ve 100.000 oyun alır.
link-north = Kuzey sensin; sana yakın kuyular senin.
copied = Kopyalandı.
device-refused = Cihaz izin vermedi: { $cause }
link-bad =
    { $setting ->
        [puzzle] Bağlantı açılamadı: içinde bu sürümde olmayan bir bulmaca var ya da bulmaca sayısı { $most } sınırını aşıyor.
        [moves] Bağlantı açılamadı: içindeki hamlelerden (“moves”) biri oynanamıyor.
       *[other] Bağlantı açılamadı: içindeki “{ $setting }” geçersiz.
    }
clock-minutes = Oyuncu başına dakika
clock-increment = Hamle başına eklenen saniye
clock-less = Azalt
clock-more = Artır
clock-range = { $least } ile { $most } arasında bir tam sayı yaz.
board-across = Dik ekranda da tahta yatay dursun
names = Adlar (isteğe bağlı)
name-entry = Ad
name-change = Adı değiştir: { $name }
today-puzzle = Günün bulmacası
today-streak =
    { $days ->
        [0] Seriye başla
       *[other] { $days } günlük seri
    }
today-mistakes = { $count } tanesi seni bekliyor
