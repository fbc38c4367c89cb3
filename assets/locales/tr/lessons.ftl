# assets/lessons içindeki derslerin metinleri. Çukurlar ekrandaki numaralarıyla anılır.

lesson-mangala-sowing = Taş dağıtma
lesson-mangala-sowing-1 = 1 numaralı çukura dokunun. Bir taş çukurda kalır, diğerleri sonraki çukurlara birer birer dağıtılır.
lesson-mangala-sowing-1-done = İşte taşlar böyle dağıtılır! Rakibiniz de aynı şekilde oynar, sonra sıra yine size gelir.
lesson-mangala-sowing-2 = Bölgenizin sonundaki büyük çukur hazinenizdir. 6 numaralı çukuru oynayın, içine bir taş düşsün.
lesson-mangala-sowing-2-done = Hazinenize giren taş artık sizin. Kalan taşlar rakibinizin bölgesine geçti.
lesson-mangala-sowing-3 = 1 numaralı çukurda tek taş var. Oynayın, bakalım ne olacak!
lesson-mangala-sowing-3-done = Tek taş yerinde kalmaz, bir sonraki çukura geçer.
lesson-mangala-sowing-4 = 6 numaralı çukur dopdolu. Onu oynayın ve rakibinizin hazinesine dikkat edin.
lesson-mangala-sowing-4-done = Taşlarınız rakibin hazinesini atlar ve sizin bölgenize geri döner.

lesson-mangala-extra-turn = Tekrar oynama hakkı
lesson-mangala-extra-turn-1 = 4 numaralı çukuru oynayın. Bakalım son taş nereye düşecek?
lesson-mangala-extra-turn-1-done = Son taş hazinenize düştü. Tekrar oynama hakkı kazandınız!
lesson-mangala-extra-turn-2 = Son taşı hazinenize düşecek çukuru bulun. Unutmayın, bir taş yerinde kalır.
lesson-mangala-extra-turn-2-done = Çok güzel saydınız! Sıra yine sizde.
lesson-mangala-extra-turn-3 = Tek bir taş bile tekrar oynama hakkı kazandırabilir. Acaba hangisi?
lesson-mangala-extra-turn-3-done = Evet! Taş doğruca hazinenize girdi.

lesson-mangala-even-capture = Çift sayı yakalama
lesson-mangala-even-capture-1 = Son taşınız rakibin çukurundaki taşları çift yaparsa hepsini alırsınız. 6 numaralı çukuru oynayın.
lesson-mangala-even-capture-1-done = Sizin taşınızla 6 oldu, yani çift sayı. Hepsi sizin!
lesson-mangala-even-capture-2 = Şimdi siz bulun: Hangi hamle rakibin bir çukurunu çift yapar?
lesson-mangala-even-capture-2-done = Tam 8 taş aldınız! Taş sayısı tek olan çukurlara dikkat edin, kendinizinkilere de.

lesson-mangala-empty-pit = Çapraz yakalama
lesson-mangala-empty-pit-1 = Son taşınız kendi boş çukurunuza düşerse karşısındaki taşları alırsınız. 1 numaralı çukuru oynayın.
lesson-mangala-empty-pit-1-done = Hem karşıdaki taşları hem de kendi taşınızı aldınız: Toplam 7 taş!
lesson-mangala-empty-pit-2 = İki boş çukurunuz var ama yalnızca birinin karşısında taş var. Son taşınızı oraya düşürün.
lesson-mangala-empty-pit-2-done = 6 taş kazandınız! Karşısı boş olsaydı taşınız çukurda kalırdı.

lesson-mangala-ending = Oyunun sonu
lesson-mangala-ending-1 = Bölgelerden biri boşalınca oyun biter. Son taşınızı oynayın.
lesson-mangala-ending-1-done = Bölgesi boşalan oyuncu, rakibin bölgesindeki taşları da alır. Taşı çok olan kazanır: 28–20 yendiniz!
lesson-mangala-ending-2 = Geridesiniz ama sıra rakibe geçmeden bölgenizi boşaltabilirsiniz. Önce tekrar oynama hakkı kazanın.
lesson-mangala-ending-2-done = Güzel! Bölgenizde tek bir taş kaldı.
lesson-mangala-ending-3 = Şimdi oyunu bitirin.
lesson-mangala-ending-3-done = 28–20 kazandınız. Artık Mangala oynamaya hazırsınız!

lesson-kalah-sowing = Taş dağıtma
lesson-kalah-sowing-1 = 1 numaralı çukura dokunun. İçindeki bütün taşlar sonraki çukurlara birer birer dağıtılır.
lesson-kalah-sowing-1-done = İşte taşlar böyle dağıtılır! Kalah'ta çukurda taş bırakılmaz. Rakibinizle sırayla oynarsınız.
lesson-kalah-sowing-2 = Bölgenizin sonundaki büyük çukur hazinenizdir. 6 numaralı çukuru oynayın, içine bir taş düşsün.
lesson-kalah-sowing-2-done = Hazinenize giren taş artık sizin. Kalan taşlar rakibinizin bölgesine geçti.
lesson-kalah-sowing-3 = 6 numaralı çukur dopdolu. Onu oynayın ve rakibinizin hazinesine dikkat edin.
lesson-kalah-sowing-3-done = Taşlarınız rakibin hazinesini atlar ve sizin bölgenize geri döner.

lesson-kalah-extra-turn = Tekrar oynama hakkı
lesson-kalah-extra-turn-1 = 3 numaralı çukuru oynayın. Bakalım son taş nereye düşecek?
lesson-kalah-extra-turn-1-done = Son taş hazinenize düştü. Tekrar oynama hakkı kazandınız!
lesson-kalah-extra-turn-2 = İki çukurun son taşı tam hazinenize düşüyor. Yakın olanla, 6 numaralı çukurla başlayın.
lesson-kalah-extra-turn-2-done = Önce yakındakini oynayınca öteki çukurun taş sayısı bozulmaz.
lesson-kalah-extra-turn-3 = Şimdi son taşı hazinenize düşecek öteki çukuru bulun.
lesson-kalah-extra-turn-3-done = Çok güzel saydınız! Sıra yine sizde.

lesson-kalah-empty-pit = Çapraz yakalama
lesson-kalah-empty-pit-1 = Son taşınız kendi boş çukurunuza düşerse karşısındaki taşları alırsınız. 1 numaralı çukuru oynayın.
lesson-kalah-empty-pit-1-done = Hem karşıdaki taşları hem de kendi taşınızı aldınız: Toplam 7 taş!
lesson-kalah-empty-pit-2 = İki boş çukurunuz var ama yalnızca birinin karşısında taş var. Son taşınızı oraya düşürün.
lesson-kalah-empty-pit-2-done = 6 taş kazandınız! Karşısı boş olsaydı taşınız çukurda kalırdı.

lesson-kalah-ending = Oyunun sonu
lesson-kalah-ending-1 = Bölgelerden biri boşalınca oyun biter. Son taşınızı oynayın.
lesson-kalah-ending-1-done = Herkes kendi bölgesinde kalan taşları alır. Taşı çok olan kazanır: 26–22 yendiniz!
lesson-kalah-ending-2 = Geridesiniz ama bölgenizde çok taş var. Rakibinizin son taşlarını yakalayın!
lesson-kalah-ending-2-done = Bölgenizdeki taşlar da sizin oldu: 28–20. Artık Kalah oynamaya hazırsınız!

lesson-oware-sowing = Tohum dağıtma
lesson-oware-sowing-1 = 3 numaralı çukura dokunun. İçindeki bütün tohumlar sonraki çukurlara birer birer dağıtılır.
lesson-oware-sowing-1-done = İşte tohumlar böyle dağıtılır! Kâselere tohum bırakılmaz, orada yalnızca yakaladıklarınız durur.
lesson-oware-sowing-2 = 12 tohum tahtayı baştan sona dolaşır. 3 numaralı çukuru oynayın ve gözünüzü ondan ayırmayın.
lesson-oware-sowing-2-done = Başladığınız çukur atlanır, bu yüzden boş kalır.

lesson-oware-capture = İkiler ve üçler
lesson-oware-capture-1 = Son tohumunuzla rakibin çukurunda 2 ya da 3 tohum olursa onları alırsınız. 6 numaralı çukuru oynayın.
lesson-oware-capture-1-done = Sizin tohumunuzla 2 oldu. İkisi de sizin!
lesson-oware-capture-2 = Şimdi siz bulun: Hangi hamleyle tohum yakalarsınız?
lesson-oware-capture-2-done = 3 tohum yakaladınız! Bir ya da iki tohumlu çukurlara dikkat edin, kendinizinkilere de.

lesson-oware-chain = Zincirleme yakalama
lesson-oware-chain-1 = Yakaladığınız çukurdan önceki rakip çukurlarında da 2 ya da 3 tohum varsa alırsınız. 6 numarayı oynayın.
lesson-oware-chain-1-done = Art arda üç çukur: Tek hamlede 7 tohum!
lesson-oware-chain-2 = Birden fazla çukuru yakalayan hamleyi bulun.
lesson-oware-chain-2-done = 5 tohum aldınız! Zincir, içinde iki ya da üç tohum olmayan ilk çukurda kopar.

lesson-oware-feeding = Rakibi besleme
lesson-oware-feeding-1 = Rakibinizin hiç tohumu yok, ona tohum vermelisiniz. Onun bölgesine ulaşan çukuru bulun.
lesson-oware-feeding-1-done = Buna besleme denir. Artık rakibiniz de oynayabilir.
lesson-oware-feeding-2 = Rakibinizi yine besleyin. Dikkat, en yakın çukurun tohumları yetmeyebilir!
lesson-oware-feeding-2-done = Doğru! Rakibinizi besleyebiliyorsanız beslemek zorundasınız.

lesson-oware-grand-slam = Hepsini alamazsınız
lesson-oware-grand-slam-1 = 6 numaralı çukur rakibin bütün tohumlarını alacak gibi görünüyor. Bir deneyin.
lesson-oware-grand-slam-1-done = Hiçbirini alamadınız! Rakibin bütün tohumlarını alacak hamle oynanabilir ama tohum kazandırmaz.
lesson-oware-grand-slam-2 = Bu kez rakibinize de tohum bırakarak yakalayın.
lesson-oware-grand-slam-2-done = 2 tohum, hiç yoktan iyidir!

lesson-oware-ending = Oyunun sonu
lesson-oware-ending-1 = 25 tohum toplayan oyunu kazanır. Sizde 22 tohum var. Kazandıran hamleyi bulun.
lesson-oware-ending-1-done = Kazandınız! Herkes kendi bölgesindeki tohumları da alır. Sonuç: 29–19.
lesson-oware-ending-2 = Tohumsuz kalan rakibi besleyemezseniz de oyun biter. 1 numaralı çukuru oynayın, tohumlarınız geride kalsın.
lesson-oware-ending-2-done = Rakibi besleyemediğiniz için bölgenizdeki tohumlar sizin: 27–21. Artık Oware oynamaya hazırsınız!
