# The rules screen.

rules-diagram = Şekil
rules-legend-played = Oynanan çukur
rules-legend-landing = Son taş
rules-legend-taken = Alınan

rules-mangala = Altı çukurluk (okullardaki adıyla kuyu) bir bölge ve sonundaki hazine sizindir; şekillerde alt sıra ve sağdaki hazine. Her çukurda dört taşla başlanır. Hazinesinde daha çok taş toplayan kazanır; 24–24 beraberedir.
rules-mangala-sowing-title = Taşları dağıtmak
rules-mangala-sowing = Bir çukurunuzdaki taşları alın, birini o çukura bırakın, kalanları saatin tersi yönünde birer birer dağıtın. Tek taş bir sonraki yere geçer. Kendi hazinenize taş bırakır, rakibinizinkini atlarsınız.
rules-mangala-again-title = Tekrar oynama hakkı
rules-mangala-again = Son taşınız hazinenize düşerse tekrar oynarsınız.
rules-mangala-even-title = Çift sayı yakalama
rules-mangala-even = Son taşınız rakibinizin bir çukurundaki taş sayısını çift yaparsa o çukurdaki bütün taşları alırsınız.
rules-mangala-empty-pit-title = Çapraz yakalama
rules-mangala-empty-pit = Son taşınız kendi boş çukurunuza düşerse ve karşısında taş varsa, turnuvalardaki gibi hem o taşları hem de kendi taşınızı alırsınız. Karşısı boşsa taşınız yerinde kalır.
rules-mangala-end-title = Oyunun sonu
rules-mangala-end = Bölgelerden biri boşaldığı anda oyun biter. Bölgesi boşalan oyuncu karşıda kalan bütün taşları alır; bölgesini rakibinin yakalaması boşaltmış olsa bile.
rules-mangala-match-title = Maçlar
rules-mangala-match = Turnuva maçı 3 ya da 5 settir. Galibiyet 1, beraberlik ½, yenilgi 0 puandır. İlk sete kimin başlayacağı kurayla belirlenir; sonraki setlere sırayla başlanır.

rules-kalah = Altı çukurluk bir bölge ve sonundaki hazine sizindir; şekillerde alt sıra ve sağdaki hazine. Her çukurda dört taşla başlanır. Hazinesinde daha çok taş toplayan kazanır.
rules-kalah-sowing-title = Taşları dağıtmak
rules-kalah-sowing = Bir çukurunuzdaki bütün taşları alın, hiç bırakmadan saatin tersi yönünde birer birer dağıtın. Kendi hazinenize taş bırakır, rakibinizinkini atlarsınız.
rules-kalah-again-title = Tekrar oynama hakkı
rules-kalah-again = Son taşınız hazinenize düşerse tekrar oynarsınız.
rules-kalah-empty-pit-title = Çapraz yakalama
rules-kalah-empty-pit = Son taşınız kendi boş çukurunuza düşerse ve karşısında taş varsa, turnuvalardaki gibi hem o taşları hem de kendi taşınızı alırsınız. Karşısı boşsa taşınız yerinde kalır.
rules-kalah-end-title = Oyunun sonu
rules-kalah-end = Bölgelerden biri boşaldığı anda oyun biter. Her oyuncu kendi bölgesinde kalan taşları alır.

rules-oware = Her birinde dört tohum olan altı çukurluk bir bölge sizindir; şekillerde alt sıra. Çanaklarda yalnızca alınan tohumlar durur. Daha çok tohum alan kazanır; 24–24 beraberedir. Bunlar Abapa kurallarıdır.
rules-oware-sowing-title = Tohumları dağıtmak
rules-oware-sowing = Bir çukurunuzdaki bütün tohumları alıp saatin tersi yönünde birer birer dağıtın; çanaklara tohum bırakılmaz. On iki ya da daha çok tohum dağıtırken başladığınız çukur atlanır. Tekrar oynama hakkı yoktur.
rules-oware-capture-title = Zincirleme yakalama
rules-oware-capture = Son tohumunuz rakibinizin bir çukurunu iki ya da üç yaparsa o tohumları alırsınız. Geriye doğru, rakibinize ait olup iki ya da üç tohum taşıyan her çukuru da zincir kopana kadar alırsınız.
rules-oware-grand-slam-title = Hepsi alınamaz
rules-oware-grand-slam = Rakibinizin bütün tohumlarını alacak bir hamle oynanabilir ama hiçbir şey almaz.
rules-oware-feeding-title = Beslemek
rules-oware-feeding = Rakibinizin bölgesi boşsa, varsa ona tohum veren bir hamle oynamak zorundasınız.
rules-oware-end-title = Oyunun sonu
rules-oware-end = Bir oyuncu en az 25 tohum aldığında, sırası gelenin hamlesi kalmadığında ya da turnuvalardaki gibi son yakalamadan beri aynı konum ikinci kez oluştuğunda oyun biter. Her oyuncu kendi bölgesindeki tohumları skoruna ekler.
