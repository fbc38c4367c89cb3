# The rules screen.

rules-diagram = Örneği oynat
rules-legend-played = Oynanan kuyu
rules-legend-landing = Son taş
rules-legend-taken = Alınan

rules-mangala = Önündeki altı kuyu senin bölgen, sonundaki de hazinendir; şekillerde alt sıra ve sağdaki hazine. Her kuyuda dört taşla başlanır. Hazinesinde daha çok taş toplayan kazanır; 24–24 beraberedir.
rules-mangala-sowing-title = Taşları dağıtmak
rules-mangala-sowing = Bir kuyundaki taşları al, birini o kuyuya bırak, kalanları saat yönünün tersine birer birer dağıt. Tek taş bir sonraki kuyuya ya da hazineye geçer. Kendi hazinene taş bırakır, rakibininkini atlarsın.
rules-mangala-again-title = Tekrar oynama hakkı
rules-mangala-again = Son taşın hazinene düşerse tekrar oynarsın.
rules-mangala-even-title = Çift kuralı
rules-mangala-even = Son taşın rakibinin bir kuyusundaki taş sayısını çift yaparsa o kuyudaki bütün taşları alırsın.
rules-mangala-empty-pit-title = Boş kuyu kuralı
rules-mangala-empty-pit = Son taşın kendi boş kuyuna düşerse ve karşısında taş varsa, turnuvalardaki gibi hem o taşları hem de kendi taşını alırsın. Karşısı boşsa taşın yerinde kalır.
rules-mangala-end-title = Oyunun sonu
rules-mangala-end = Bölgelerden biri boşaldığı anda oyun biter. Bölgesi boşalan oyuncu karşıda kalan bütün taşları alır; bölgesi, rakibi taş aldığı için boşalmış olsa da kural değişmez.
rules-mangala-match-title = Maçlar
rules-mangala-match = Turnuva maçı 3 ya da 5 settir. Galibiyet 1, beraberlik ½, yenilgi 0 puandır. İlk sete kimin başlayacağı kurayla belirlenir; sonraki setlere sırayla başlanır.

rules-kalah = Önündeki altı kuyu senin bölgen, sonundaki de hazinendir; şekillerde alt sıra ve sağdaki hazine. Her kuyuda dört taşla başlanır. Hazinesinde daha çok taş toplayan kazanır.
rules-kalah-sowing-title = Taşları dağıtmak
rules-kalah-sowing = Bir kuyundaki bütün taşları al, hiç bırakmadan saat yönünün tersine birer birer dağıt. Kendi hazinene taş bırakır, rakibininkini atlarsın.
rules-kalah-again-title = Tekrar oynama hakkı
rules-kalah-again = Son taşın hazinene düşerse tekrar oynarsın.
rules-kalah-empty-pit-title = Boş kuyu kuralı
rules-kalah-empty-pit = Son taşın kendi boş kuyuna düşerse ve karşısında taş varsa, turnuvalardaki gibi hem o taşları hem de kendi taşını alırsın. Karşısı boşsa taşın yerinde kalır.
rules-kalah-end-title = Oyunun sonu
rules-kalah-end = Bölgelerden biri boşaldığı anda oyun biter. Her oyuncu kendi bölgesinde kalan taşları alır.

rules-oware = Önündeki altı kuyu senin bölgendir; şekillerde alt sıra. Her kuyuda dört tohumla başlanır. Hazinede yalnızca alınan tohumlar durur. Daha çok tohum alan kazanır; 24–24 beraberedir. Bunlar Abapa kurallarıdır.
rules-oware-sowing-title = Tohumları dağıtmak
rules-oware-sowing = Bir kuyundaki bütün tohumları alıp saat yönünün tersine birer birer dağıt; hazineye tohum bırakılmaz. On iki ya da daha çok tohum dağıtırken başladığın kuyu atlanır. Tekrar oynama hakkı yoktur.
rules-oware-capture-title = Zincirleme alma
rules-oware-capture = Son tohumun rakibinin bir kuyusundaki tohumları iki ya da üç yaparsa onları alırsın. Rakibinin hemen önceki kuyularında da iki ya da üç tohum varsa zincir kopana kadar onları da alırsın.
rules-oware-grand-slam-title = Hepsi alınamaz
rules-oware-grand-slam = Rakibinin bütün tohumlarını alacak bir hamle oynanabilir ama hiçbir şey almaz.
rules-oware-feeding-title = Rakibi beslemek
rules-oware-feeding = Rakibinin bölgesi boşsa ve ona tohum verebiliyorsan vermek zorundasın.
rules-oware-end-title = Oyunun sonu
rules-oware-end = Bir oyuncu en az 25 tohum aldığında, sırası gelenin hamlesi kalmadığında ya da turnuvalardaki gibi son tohum alındığından beri aynı konum ikinci kez oluştuğunda oyun biter. Tohumlar boşuna dönüp duruyorsa oyuncular anlaşarak da bitirebilir. Her oyuncu kendi bölgesindeki tohumları skoruna ekler.

rules-togyzkumalak = Önündeki dokuz kuyu senin bölgen, ortadaki iki hazineden biri de senindir; şekillerde alt sıra ve sağdaki hazine. Her kuyuda dokuz taşla başlanır. Daha çok taş alan kazanır; 81–81 beraberedir.
rules-togyzkumalak-sowing-title = Taşları dağıtmak
rules-togyzkumalak-sowing = Bir kuyundaki taşları al, birini o kuyuya bırak, kalanları saat yönünün tersine birer birer dağıt; hazineye taş bırakılmaz. Tek taş bir sonraki kuyuya geçer. Tekrar oynama hakkı yoktur.
rules-togyzkumalak-even-title = Çift kuralı
rules-togyzkumalak-even = Son taşın rakibinin bir kuyusundaki taş sayısını çift yaparsa o kuyudaki bütün taşları alırsın.
rules-togyzkumalak-tuzdyk-title = Tuzdık
rules-togyzkumalak-tuzdyk = Son taşın rakibinin bir kuyusundaki taşları üç yaparsa onları alırsın ve o kuyu senin tuzdığın olur.
rules-togyzkumalak-collecting-title = Tuzdık ne kazandırır?
rules-togyzkumalak-collecting = Kim dağıtırsa dağıtsın, tuzdığına düşen her taş senin hazinene gider. Tuzdıktan oynanmaz.
rules-togyzkumalak-tuzdyk-limits-title = Nerede tuzdık olmaz?
rules-togyzkumalak-tuzdyk-limits = En çok bir tuzdığın olur. Dokuzuncu kuyu ve rakibinin tuzdığıyla aynı numaradaki kuyu tuzdık olamaz; oradaki üç taş yerinde kalır.
rules-togyzkumalak-end-title = Oyunun sonu
rules-togyzkumalak-end = 82 taşa ulaşan hemen kazanır. Sırası gelen oyuncunun hiç taşı yoksa oyun biter ve öteki oyuncu kendi bölgesindeki taşları alır; yani Mangala’nın tersi.
rules-togyzkumalak-repetition-title = Konum tekrarı
rules-togyzkumalak-repetition = Arada hazineye taş girmeden aynı konum ikinci kez oluşursa herkes kendi bölgesindeki taşları alır. Bu kuralı Oware’den örnek alarak biz koyduk; turnuvada başka bir kural uygulanabilir.

rules-bestemshe = Dokuz Kumalak bu küçük oyunla öğrenilir. Önündeki beş kuyu senin bölgen, ortadaki iki hazineden biri de senindir; şekillerde alt sıra ve sağdaki hazine. Her kuyuda beş taşla başlanır. Daha çok taş alan kazanır; 25–25 beraberedir.
rules-bestemshe-sowing-title = Taşları dağıtmak
rules-bestemshe-sowing = Bir kuyundaki taşları al, birini o kuyuya bırak, kalanları saat yönünün tersine birer birer dağıt; hazineye taş bırakılmaz. Tek taş bir sonraki kuyuya geçer. Tekrar oynama hakkı yoktur.
rules-bestemshe-even-title = Çift kuralı
rules-bestemshe-even = Son taşın rakibinin bir kuyusundaki taş sayısını çift yaparsa o kuyudaki bütün taşları alırsın.
rules-bestemshe-end-title = Oyunun sonu
rules-bestemshe-end = 26 taşa ulaşan hemen kazanır. Sırası gelen oyuncunun hiç taşı yoksa oyun biter ve öteki oyuncu kendi bölgesindeki taşları alır; yani Mangala’nın tersi.
rules-bestemshe-repetition-title = Konum tekrarı
rules-bestemshe-repetition = Arada hazineye taş girmeden aynı konum ikinci kez oluşursa herkes kendi bölgesindeki taşları alır. Bu kuralı Oware’den örnek alarak biz koyduk; turnuvada başka bir kural uygulanabilir.
