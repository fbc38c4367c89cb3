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

lesson-mangala-run = Üst üste oynamak
lesson-mangala-run-1 = İki kuyunun son taşı hazinene düşüyor. Biri ötekini bozar. Önce hangisini oynamalısın?
lesson-mangala-run-1-done = Önce yakındaki! Gerideki kuyular olduğu gibi kalır.
lesson-mangala-run-2 = Kuyuların değişti, yeniden say. Seriyi sürdür.
lesson-mangala-run-2-done = Her tekrar oynayışında hazinene bir taş daha girer.
lesson-mangala-run-3 = Bir tekrar oynama hakkı daha var. Onu bul.
lesson-mangala-run-3-done = Üst üste üç kez! Her hamleden önce böyle bir seri ara.

lesson-mangala-guard = Kuyunu korumak
lesson-mangala-guard-1 = Rakibin tek sayılı bir kuyuna ulaşıp onu çift yapabilir. İşaretli kuyuyla onu koru.
lesson-mangala-guard-1-done = Taşın o kuyuyu çift yaptı. Bir taş daha gelirse tek olur; artık güvende.
lesson-mangala-guard-2 = Rakibin kuyularına bak. Hangi kuyun tehlikede? Ona alacak taş bırakma.
lesson-mangala-guard-2-done = Kurtardın! Her hamleden önce rakibin ne alabileceğine bak.

lesson-mangala-counting = Uzun hamleyi saymak
lesson-mangala-counting-1 = Dolu iki kuyundan biri taş alıyor. Say bakalım: ilk taş kendi kuyusunda kalır, hazineni de say.
lesson-mangala-counting-1-done = Güzel saydın: 4 taş! Dolu kuyu uzağa ulaşır.
lesson-mangala-counting-2 = Taşlar dolaşıp senin bölgene dönebilir. Hangi hamle boş kuyunda biter?
lesson-mangala-counting-2-done = Bütün tahtayı dolaşıp 3 taş aldın! Rakibin hazinesi hiç sayılmaz.

lesson-mangala-race = Bölgeni önce boşaltmak
lesson-mangala-race-1 = Bölgesini önce boşaltan kalan taşları alır. Hamleleri say: yalnızca biri kazandırır.
lesson-mangala-race-1-done = Yarışı bu hamle kazanır! Aynı kuyudaki taşlar birlikte çıkar.
lesson-mangala-race-2 = Bir yarış daha. Hangi hamle bölgeni daha çabuk boşaltır?
lesson-mangala-race-2-done = Evet! Taşların bir kuyuda toplanınca daha az hamle gerekir.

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

lesson-kalah-run = Üst üste oynamak
lesson-kalah-run-1 = İki kuyunun son taşı hazinene düşüyor. Biri ötekini bozar. Önce hangisini oynamalısın?
lesson-kalah-run-1-done = Önce yakındaki! Gerideki kuyular olduğu gibi kalır.
lesson-kalah-run-2 = Kuyuların değişti, yeniden say. Seriyi sürdür.
lesson-kalah-run-2-done = Her tekrar oynayışında hazinene bir taş daha girer.
lesson-kalah-run-3 = Bir tekrar oynama hakkı daha var. Onu bul.
lesson-kalah-run-3-done = Üst üste üç kez! Her hamleden önce böyle bir seri ara.

lesson-kalah-guard = Kuyunu korumak
lesson-kalah-guard-1 = İşaretli kuyunun karşısı boş ve rakibin oraya ulaşabiliyor. Taşlarını oradan kaçır.
lesson-kalah-guard-1-done = Kurtardın! Karşısı boş olan kuyuna hep dikkat et.
lesson-kalah-guard-2 = Rakibin kuyularına bak. Hangi kuyun tehlikede? Ona alacak taş bırakma.
lesson-kalah-guard-2-done = Kurtardın! Her hamleden önce rakibin ne alabileceğine bak.

lesson-kalah-counting = Uzun hamleyi saymak
lesson-kalah-counting-1 = Taşlar dolaşıp senin bölgene dönebilir. Say bakalım: hangi hamle boş kuyunda biter?
lesson-kalah-counting-1-done = Bütün tahtayı dolaşıp 3 taş aldın! Rakibin hazinesi hiç sayılmaz.
lesson-kalah-counting-2 = Tam bir tur 13 taştır. Buna göre taş alan hamleyi bul.
lesson-kalah-counting-2-done = 3 taş! Tam bir tur, az önce boşalttığın kuyuda biter.

lesson-kalah-race = Rakibinden uzun dayanmak
lesson-kalah-race-1 = Kalah'ta bölgende kalan taşlar senindir; önce rakibin bitirsin. Yalnızca bir hamle kazandırır.
lesson-kalah-race-1-done = Bu hamle kazanır! Dağınık taşlar sana daha çok hamle verir.
lesson-kalah-race-2 = Bir oyun sonu daha. Hangi hamle taşlarını daha uzun süre bölgende tutar?
lesson-kalah-race-2-done = Evet! Hazineden uzaktaki küçük hamleler taş harcamaz.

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

lesson-oware-guard = Kuyunu korumak
lesson-oware-guard-1 = Rakibin bir ve iki tohumlu kuyularına ulaşabiliyor. İşaretli kuyuyu oynayıp planını boz.
lesson-oware-guard-1-done = Kurtardın! Boş kuyuya düşen son tohum hiçbir şey alamaz.
lesson-oware-guard-2 = Rakibin kuyularına bak. Hangi kuyun tehlikede? Ona alacak tohum bırakma.
lesson-oware-guard-2-done = Kurtardın! Her hamleden önce rakibin ne alabileceğine bak.

lesson-oware-counting = Uzun hamleyi saymak
lesson-oware-counting-1 = Dolu iki kuyundan biri tohum alıyor. Dokunmadan önce say.
lesson-oware-counting-1-done = Güzel saydın: 3 tohum! Dolu kuyu uzağa ulaşır.
lesson-oware-counting-2 = 11 tohumla, başladığın kuyunun bir gerisinde biter. Oradan geri say, alan hamleyi bul.
lesson-oware-counting-2-done = 5 tohum! Geri saymak, bütün turu saymaktan çabuktur.

lesson-togyzkumalak-sowing = Taş dağıtma
lesson-togyzkumalak-sowing-1 = İşaretli kuyuya dokun. Bir taş kuyuda kalır, diğerleri sonraki kuyulara birer birer dağıtılır.
lesson-togyzkumalak-sowing-1-done = İşte taşlar böyle dağıtılır! Hazineye taş bırakılmaz, orada yalnızca aldıkların durur.
lesson-togyzkumalak-sowing-2 = İşaretli kuyuda tek taş var. Oyna, bakalım ne olacak!
lesson-togyzkumalak-sowing-2-done = Tek taş yerinde kalmaz, bir sonraki kuyuya geçer.
lesson-togyzkumalak-sowing-3 = İşaretli kuyu dopdolu. Onu oyna ve gözünü ondan ayırma.
lesson-togyzkumalak-sowing-3-done = Tahtayı dolaşan taşlardan biri başladığın kuyuya da düşer.

lesson-togyzkumalak-even-capture = Çift kuralı
lesson-togyzkumalak-even-capture-1 = Son taşın rakibin kuyusundaki taşları çift yaparsa hepsini alırsın. İşaretli kuyuyu oyna.
lesson-togyzkumalak-even-capture-1-done = Senin taşınla 6 oldu, yani çift sayı. Hepsi senin!
lesson-togyzkumalak-even-capture-2 = Taşlar ikişer dizilir; eşsiz bir taş varsa kuyu tektir. Hangi hamle böyle bir kuyuyu çift yapar?
lesson-togyzkumalak-even-capture-2-done = Tam 8 taş aldın! Tek sayılı kuyulara dikkat et, kendi kuyularına da.

lesson-togyzkumalak-tuzdyk = Tuzdık
lesson-togyzkumalak-tuzdyk-1 = Son taşın rakibin kuyusundaki taşları üç yaparsa o kuyu senin olur. İşaretli kuyuyu oyna.
lesson-togyzkumalak-tuzdyk-1-done = 3 taş aldın, o kuyu artık senin tuzdığın. Bir oyunda tek tuzdık hakkın var.
lesson-togyzkumalak-tuzdyk-2 = Yıldızlı kuyu senin tuzdığın. İşaretli kuyuyu oyna ve oraya düşen taşı izle.
lesson-togyzkumalak-tuzdyk-2-done = Taş hazinene gitti. Rakibinin oraya bıraktığı her taş da senin olur!
lesson-togyzkumalak-tuzdyk-3 = Şimdi sen bul: Hangi hamle tuzdık kurar?
lesson-togyzkumalak-tuzdyk-3-done = Çok güzel! İki taşlı kuyulara hep dikkat et: bir taş daha gelirse 3 olur.

lesson-togyzkumalak-tuzdyk-limits = Nerede tuzdık olmaz?
lesson-togyzkumalak-tuzdyk-limits-1 = İki hamle üç yapıyor ama rakibin son kuyusu tuzdık olamaz. Tuzdık kuran hamleyi bul.
lesson-togyzkumalak-tuzdyk-limits-1-done = Tuzdık kurdun, 3 taş aldın! Son kuyuda olsaydı taşlar yerinde kalırdı.
lesson-togyzkumalak-tuzdyk-limits-2 = İlk kuyun rakibin tuzdığı olduğu için onun ilk kuyusu senin olamaz. Başka bir kuyuda tuzdık kur.
lesson-togyzkumalak-tuzdyk-limits-2-done = Evet, 3 taş ve bir tuzdık! İki tuzdık hiçbir zaman aynı numarada olmaz.

lesson-togyzkumalak-ending = Oyunun sonu
lesson-togyzkumalak-ending-1 = 82 taş toplayan oyunu kazanır. Sende 78 taş var. Kazandıran hamleyi bul.
lesson-togyzkumalak-ending-1-done = Taşların yarısından fazlası sende, hemen kazandın: 82–71.
lesson-togyzkumalak-ending-2 = Sırası gelenin taşı yoksa da oyun biter. Rakibine hiç taş verme.
lesson-togyzkumalak-ending-2-done = Rakibin oynayamadı, bölgendeki taşlar senin: 82–80. Artık Dokuz Kumalak oynamaya hazırsın!

lesson-togyzkumalak-guard = Kuyunu korumak
lesson-togyzkumalak-guard-1 = Rakibin tek sayılı bir kuyuna ulaşıp onu çift yapabilir. İşaretli kuyuyla onu koru.
lesson-togyzkumalak-guard-1-done = Taşın o kuyuyu çift yaptı. Bir taş daha gelirse tek olur; artık güvende.
lesson-togyzkumalak-guard-2 = Rakibin kuyularına bak. Hangi kuyun tehlikede? Ona alacak taş bırakma.
lesson-togyzkumalak-guard-2-done = Kurtardın! Her hamleden önce rakibin ne alabileceğine bak.

lesson-togyzkumalak-counting = Uzun hamleyi saymak
lesson-togyzkumalak-counting-1 = 10 taşla, rakibin aynı numaralı kuyusunda bitirirsin. Buna göre taş alan hamleyi bul.
lesson-togyzkumalak-counting-1-done = Tek tek saymadan 2 taş aldın!
lesson-togyzkumalak-counting-2 = Tam bir tur 18 taştır. Turu çıkar, kalanı say. Hangi hamle taş alır?
lesson-togyzkumalak-counting-2-done = 2 taş! Tam tur her kuyuya bir taş ekler; tekler çift, çiftler tek olur.

lesson-togyzkumalak-race = Rakibinden uzun dayanmak
lesson-togyzkumalak-race-1 = Bölgende kalan taşlar senindir; önce rakibin bitirsin. Yalnızca bir hamle kazandırır.
lesson-togyzkumalak-race-1-done = Bu hamle kazanır! Oyun sonunda ikinizin de kaç hamlesi kaldığını say.
lesson-togyzkumalak-race-2 = Bir oyun sonu daha. Hangi hamle taşlarını bölgende tutar?
lesson-togyzkumalak-race-2-done = Evet! Karşıya geçirdiğin her taş rakibine yeni hamleler verir.

lesson-bestemshe-sowing = Taş dağıtma
lesson-bestemshe-sowing-1 = İşaretli kuyuya dokun. Bir taş kuyuda kalır, diğerleri sonraki kuyulara birer birer dağıtılır.
lesson-bestemshe-sowing-1-done = İşte taşlar böyle dağıtılır! Hazineye taş bırakılmaz, orada yalnızca aldıkların durur.
lesson-bestemshe-sowing-2 = İşaretli kuyuda tek taş var. Oyna, bakalım ne olacak!
lesson-bestemshe-sowing-2-done = Tek taş yerinde kalmaz, bir sonraki kuyuya geçer.
lesson-bestemshe-sowing-3 = İşaretli kuyu dopdolu. Onu oyna ve gözünü ondan ayırma.
lesson-bestemshe-sowing-3-done = Tahtayı dolaşan taşlardan biri başladığın kuyuya da düşer.

lesson-bestemshe-even-capture = Çift kuralı
lesson-bestemshe-even-capture-1 = Son taşın rakibin kuyusundaki taşları çift yaparsa hepsini alırsın. İşaretli kuyuyu oyna.
lesson-bestemshe-even-capture-1-done = Senin taşınla 6 oldu, yani çift sayı. Hepsi senin!
lesson-bestemshe-even-capture-2 = Taşlar ikişer dizilir; eşsiz bir taş varsa kuyu tektir. Hangi hamle böyle bir kuyuyu çift yapar?
lesson-bestemshe-even-capture-2-done = Tam 8 taş aldın! Tek sayılı kuyulara dikkat et, kendi kuyularına da.

lesson-bestemshe-ending = Oyunun sonu
lesson-bestemshe-ending-1 = 26 taş toplayan oyunu kazanır. Sende 22 taş var. Kazandıran hamleyi bul.
lesson-bestemshe-ending-1-done = Taşların yarısından fazlası sende, hemen kazandın: 26–20.
lesson-bestemshe-ending-2 = Sırası gelenin taşı yoksa da oyun biter. Rakibine hiç taş verme.
lesson-bestemshe-ending-2-done = Rakibin oynayamadı, bölgendeki taşlar senin: 28–22. Artık Bestemşe oynamaya hazırsın!

lesson-bestemshe-guard = Kuyunu korumak
lesson-bestemshe-guard-1 = Rakibin tek sayılı bir kuyuna ulaşıp onu çift yapabilir. İşaretli kuyuyla onu koru.
lesson-bestemshe-guard-1-done = Taşın o kuyuyu çift yaptı. Bir taş daha gelirse tek olur; artık güvende.
lesson-bestemshe-guard-2 = Rakibin kuyularına bak. Hangi kuyun tehlikede? Ona alacak taş bırakma.
lesson-bestemshe-guard-2-done = Kurtardın! Her hamleden önce rakibin ne alabileceğine bak.

lesson-bestemshe-counting = Uzun hamleyi saymak
lesson-bestemshe-counting-1 = 6 taşla, rakibin aynı numaralı kuyusunda bitirirsin. Buna göre taş alan hamleyi bul.
lesson-bestemshe-counting-1-done = Tek tek saymadan 2 taş aldın!
lesson-bestemshe-counting-2 = Tam bir tur 10 taştır. Turu çıkar, kalanı say. Hangi hamle taş alır?
lesson-bestemshe-counting-2-done = 2 taş! Tam tur her kuyuya bir taş ekler; tekler çift, çiftler tek olur.

lesson-bestemshe-race = Rakibinden uzun dayanmak
lesson-bestemshe-race-1 = Bölgende kalan taşlar senindir; önce rakibin bitirsin. Yalnızca bir hamle kazandırır.
lesson-bestemshe-race-1-done = Bu hamle kazanır! Oyun sonunda ikinizin de kaç hamlesi kaldığını say.
lesson-bestemshe-race-2 = Bir oyun sonu daha. Hangi hamle taşlarını bölgende tutar?
lesson-bestemshe-race-2-done = Evet! Karşıya geçirdiğin her taş rakibine yeni hamleler verir.
