# assets/lessons içindeki derslerin metinleri. Kuyular numarayla anılmaz; “işaretli kuyu”yu bir el gösterir.

lesson-mangala-sowing = Taş dağıtma
lesson-mangala-sowing-1 = İşaretli kuyuya dokun. Bir taş kuyuda kalır, diğerleri sonraki kuyulara birer birer dağıtılır.
lesson-mangala-sowing-1-done = İşte taşlar böyle dağıtılır! Rakibin de aynı şekilde oynar, sonra sıra yine sana gelir.
lesson-mangala-sowing-2 = Taş dağıtırken kendi hazinene de bir taş bırakırsın. İşaretli kuyuyu oyna.
lesson-mangala-sowing-2-done = Hazinene giren taş artık senin. Kalan taşlar rakibinin bölgesine geçti.
lesson-mangala-sowing-3 = İşaretli kuyuda tek taş var. Oyna, bakalım ne olacak!
lesson-mangala-sowing-3-done = Tek taş yerinde kalmaz, bir sonraki kuyuya geçer.
lesson-mangala-sowing-4 = İşaretli kuyu dopdolu. Onu oyna ve rakibinin hazinesine dikkat et.
lesson-mangala-sowing-4-done = Taşların rakibin hazinesini atlar ve senin bölgene geri döner.

lesson-mangala-extra-turn = Tekrar oynama hakkı
lesson-mangala-extra-turn-1 = İşaretli kuyuyu oyna. Bakalım son taş nereye düşecek?
lesson-mangala-extra-turn-1-done = Son taş hazinene düştü. Tekrar oynama hakkı kazandın!
lesson-mangala-extra-turn-2 = Son taşı hazinene düşecek kuyuyu bul. Unutma, bir taş yerinde kalır.
lesson-mangala-extra-turn-2-done = Çok güzel saydın! Sıra yine sende.
lesson-mangala-extra-turn-3 = Tek bir taş bile tekrar oynama hakkı kazandırabilir. Acaba hangisi?
lesson-mangala-extra-turn-3-done = Evet! Taş doğruca hazinene girdi.

lesson-mangala-even-capture = Çift kuralı
lesson-mangala-even-capture-1 = Son taşın rakibin kuyusundaki taşları çift yaparsa hepsini alırsın. İşaretli kuyuyu oyna.
lesson-mangala-even-capture-1-done = Senin taşınla 6 oldu, yani çift sayı. Hepsi senin!
lesson-mangala-even-capture-2 = Şimdi sen bul: Hangi hamle rakibin bir kuyusunu çift yapar?
lesson-mangala-even-capture-2-done = Tam 8 taş aldın! Taş sayısı tek olan kuyulara dikkat et, kendi kuyularına da.

lesson-mangala-empty-pit = Boş kuyu kuralı
lesson-mangala-empty-pit-1 = Son taşın kendi boş kuyuna düşerse karşısındaki taşları alırsın. İşaretli kuyuyu oyna.
lesson-mangala-empty-pit-1-done = Hem karşıdaki taşları hem de kendi taşını aldın: Toplam 7 taş!
lesson-mangala-empty-pit-2 = İki boş kuyun var ama yalnızca birinin karşısında taş var. Son taşını oraya düşür.
lesson-mangala-empty-pit-2-done = 6 taş kazandın! Karşısı boş olsaydı taşın kuyuda kalırdı.

lesson-mangala-ending = Oyunun sonu
lesson-mangala-ending-1 = Bölgelerden biri boşalınca oyun biter. Son taşını oyna.
lesson-mangala-ending-1-done = Bölgesi boşalan oyuncu, rakibin bölgesindeki taşları da alır. Taşı çok olan kazanır: 28–20 kazandın!
lesson-mangala-ending-2 = Geridesin ama sıra rakibe geçmeden bölgeni boşaltabilirsin. Önce tekrar oynama hakkı kazan.
lesson-mangala-ending-2-done = Güzel! Bölgende tek bir taş kaldı.
lesson-mangala-ending-3 = Şimdi oyunu bitir.
lesson-mangala-ending-3-done = 28–20 kazandın. Artık Mangala oynamaya hazırsın!

lesson-kalah-sowing = Taş dağıtma
lesson-kalah-sowing-1 = İşaretli kuyuya dokun. İçindeki bütün taşlar sonraki kuyulara birer birer dağıtılır.
lesson-kalah-sowing-1-done = İşte taşlar böyle dağıtılır! Kalah'ta kuyuda taş bırakılmaz. Rakibinle sırayla oynarsın.
lesson-kalah-sowing-2 = Taş dağıtırken kendi hazinene de bir taş bırakırsın. İşaretli kuyuyu oyna.
lesson-kalah-sowing-2-done = Hazinene giren taş artık senin. Kalan taşlar rakibinin bölgesine geçti.
lesson-kalah-sowing-3 = İşaretli kuyu dopdolu. Onu oyna ve rakibinin hazinesine dikkat et.
lesson-kalah-sowing-3-done = Taşların rakibin hazinesini atlar ve senin bölgene geri döner.

lesson-kalah-extra-turn = Tekrar oynama hakkı
lesson-kalah-extra-turn-1 = İşaretli kuyuyu oyna. Bakalım son taş nereye düşecek?
lesson-kalah-extra-turn-1-done = Son taş hazinene düştü. Tekrar oynama hakkı kazandın!
lesson-kalah-extra-turn-2 = İki kuyunun son taşı tam hazinene düşüyor. Yakın olanla, işaretli kuyuyla başla.
lesson-kalah-extra-turn-2-done = Önce yakındakini oynayınca öteki kuyunun taş sayısı bozulmaz.
lesson-kalah-extra-turn-3 = Şimdi son taşı hazinene düşecek öteki kuyuyu bul.
lesson-kalah-extra-turn-3-done = Çok güzel saydın! Sıra yine sende.

lesson-kalah-empty-pit = Boş kuyu kuralı
lesson-kalah-empty-pit-1 = Son taşın kendi boş kuyuna düşerse karşısındaki taşları alırsın. İşaretli kuyuyu oyna.
lesson-kalah-empty-pit-1-done = Hem karşıdaki taşları hem de kendi taşını aldın: Toplam 7 taş!
lesson-kalah-empty-pit-2 = İki boş kuyun var ama yalnızca birinin karşısında taş var. Son taşını oraya düşür.
lesson-kalah-empty-pit-2-done = 6 taş kazandın! Karşısı boş olsaydı taşın kuyuda kalırdı.

lesson-kalah-ending = Oyunun sonu
lesson-kalah-ending-1 = Bölgelerden biri boşalınca oyun biter. Son taşını oyna.
lesson-kalah-ending-1-done = Herkes kendi bölgesinde kalan taşları alır. Taşı çok olan kazanır: 26–22 kazandın!
lesson-kalah-ending-2 = Geridesin ama bölgende çok taş var. Rakibinin son taşlarını al!
lesson-kalah-ending-2-done = Bölgendeki taşlar da senin oldu: 28–20. Artık Kalah oynamaya hazırsın!

lesson-oware-sowing = Tohum dağıtma
lesson-oware-sowing-1 = İşaretli kuyuya dokun. İçindeki bütün tohumlar sonraki kuyulara birer birer dağıtılır.
lesson-oware-sowing-1-done = İşte tohumlar böyle dağıtılır! Hazineye tohum bırakılmaz, orada yalnızca aldıkların durur.
lesson-oware-sowing-2 = 12 tohum tahtayı baştan sona dolaşır. İşaretli kuyuyu oyna ve gözünü ondan ayırma.
lesson-oware-sowing-2-done = Başladığın kuyu atlanır, bu yüzden boş kalır.

lesson-oware-capture = İkiler ve üçler
lesson-oware-capture-1 = Son tohumunla rakibin kuyusunda 2 ya da 3 tohum olursa onları alırsın. İşaretli kuyuyu oyna.
lesson-oware-capture-1-done = Senin tohumunla 2 oldu. İkisi de senin!
lesson-oware-capture-2 = Şimdi sen bul: Hangi hamleyle tohum alırsın?
lesson-oware-capture-2-done = 3 tohum aldın! Bir ya da iki tohumlu kuyulara dikkat et, kendi kuyularına da.

lesson-oware-chain = Zincirleme alma
lesson-oware-chain-1 = Aldığın kuyudan önceki rakip kuyularında da 2 ya da 3 tohum varsa onları da alırsın. İşaretli kuyuyu oyna.
lesson-oware-chain-1-done = Art arda üç kuyu: Tek hamlede 7 tohum!
lesson-oware-chain-2 = Birden fazla kuyudan tohum alan hamleyi bul.
lesson-oware-chain-2-done = 5 tohum aldın! Zincir, içinde iki ya da üç tohum olmayan ilk kuyuda kopar.

lesson-oware-feeding = Rakibi besleme
lesson-oware-feeding-1 = Rakibinin hiç tohumu yok, ona tohum vermelisin. Onun bölgesine ulaşan kuyuyu bul.
lesson-oware-feeding-1-done = Buna besleme denir. Artık rakibin de oynayabilir.
lesson-oware-feeding-2 = Rakibini yine besle. Dikkat, en yakın kuyunun tohumları yetmeyebilir!
lesson-oware-feeding-2-done = Doğru! Rakibini besleyebiliyorsan beslemek zorundasın.

lesson-oware-grand-slam = Hepsini alamazsın
lesson-oware-grand-slam-1 = İşaretli kuyu rakibin bütün tohumlarını alacak gibi görünüyor. Bir dene.
lesson-oware-grand-slam-1-done = Hiçbirini alamadın! Rakibin bütün tohumlarını alacak hamle oynanabilir ama tohum kazandırmaz.
lesson-oware-grand-slam-2 = Bu kez tohum al ama rakibine de bırak.
lesson-oware-grand-slam-2-done = 2 tohum, hiç yoktan iyidir!

lesson-oware-ending = Oyunun sonu
lesson-oware-ending-1 = 25 tohum toplayan oyunu kazanır. Sende 22 tohum var. Kazandıran hamleyi bul.
lesson-oware-ending-1-done = Kazandın! Herkes kendi bölgesindeki tohumları da alır. Sonuç: 29–19.
lesson-oware-ending-2 = Tohumsuz kalan rakibi besleyemezsen de oyun biter. İşaretli kuyuyu oyna, tohumların geride kalsın.
lesson-oware-ending-2-done = Rakibi besleyemediğin için bölgendeki tohumlar senin: 27–21. Artık Oware oynamaya hazırsın!
