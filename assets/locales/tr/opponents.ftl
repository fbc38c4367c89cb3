# Bilgisayarın altı seviyesi: her birinin adı, huyu ve sözleri.

opponent-1 = Cikcik
opponent-1-manner = Eğlenmek için oynar, her tuzağa düşer.
opponent-1-greets = Cik cik! Ben de yeni öğrendim.
opponent-1-robbed = Cik! Bütün kuyum gitti!
opponent-1-robs = Aa, bunlar benim mi?
opponent-1-waits = Yine mi sen? Nasıl yapıyorsun?
opponent-1-beaten = Vay! Bana da öğretir misin?
opponent-1-wins = Ben mi kazandım? Bir daha!

opponent-2 = Zıpzıp
opponent-2-manner = Hızlıdır, taşa doymaz, çoğu zaman acele eder.
opponent-2-greets = Hadi hadi, başlayalım!
opponent-2-robbed = Hey! Onları saklıyordum!
opponent-2-robs = Hop! Kaptım!
opponent-2-waits = Sıra bana gelmedi mi?
opponent-2-beaten = Eyvah, erken zıpladım.
opponent-2-wins = Yetişemedin mi? Bir daha!

opponent-3 = Pamuk
opponent-3-manner = Uyur gibi görünür ama hatanı kaçırmaz.
opponent-3-greets = Mırr. Bir gözüm hep açık.
opponent-3-robbed = Miyav! İşte şimdi uyandım.
opponent-3-robs = Mırr. Teşekkürler.
opponent-3-waits = Sıram gelince uyandır.
opponent-3-beaten = Hıh. Uyukluyordum da ondan.
opponent-3-wins = Mırr. Tadına doyamadım.

opponent-4 = Tarçın
opponent-4-manner = Birkaç hamle sonrasını düşünür, tuzak kurar.
opponent-4-greets = Buyur, bıraktıklarımı al.
opponent-4-robbed = O tuzak senin içindi!
opponent-4-robs = Tam istediğim yerdeydiler.
opponent-4-waits = Kurnazca! Sevdim.
opponent-4-beaten = Tilkiyi kandırdın! Aferin.
opponent-4-wins = Bunu beklemiyordun, değil mi?

opponent-5 = Bilge
opponent-5-manner = Her kuyuyu sayar, kolay kolay yanılmaz.
opponent-5-greets = Acele etme. Önce say.
opponent-5-robbed = Huu! Güzel saydın.
opponent-5-robs = Bunu çoktan saymıştım.
opponent-5-waits = Art arda. Akıllıca.
opponent-5-beaten = Benden iyi saydın.
opponent-5-wins = Oyunu incele, nedenini anlarsın.

opponent-6 = Pars
opponent-6-manner = Şampiyon. Beraberlik bile yıldız kazandırır.
opponent-6-greets = Göster bakalım hünerini.
opponent-6-robbed = Güzel vuruş.
opponent-6-robs = Kuyularını koru.
opponent-6-waits = İşte şampiyon serisi.
opponent-6-beaten = Hakkınla kazandın!
opponent-6-wins = Çalış, yine gel.

opponent-says = { $name }: “{ $words }”
opponent-next = Sıradaki rakip
opponent-play-next = Sıradaki: { $name }
opponent-stars = { $most } yıldızdan { $count } tanesi
