# Bilgisayarın altı seviyesi: her birinin adı, huyu ve sözleri.

opponent-1 = Cikcik
opponent-1-manner = Eğlenmek için oynar, her tuzağa düşer.
opponent-1-greets = Cik cik! Ben de yeni öğrendim.
opponent-1-beaten = Vay! Bana da öğretir misin?
opponent-1-wins = Ben mi kazandım? Bir daha!

opponent-2 = Zıpzıp
opponent-2-manner = Hızlıdır, taşa doymaz, çoğu zaman acele eder.
opponent-2-greets = Hadi hadi, başlayalım!
opponent-2-beaten = Eyvah, erken zıpladım.
opponent-2-wins = Yetişemedin mi? Bir daha!

opponent-3 = Pamuk
opponent-3-manner = Uyur gibi görünür ama hatanı kaçırmaz.
opponent-3-greets = Mırr. Bir gözüm hep açık.
opponent-3-beaten = Hıh. Uyukluyordum da ondan.
opponent-3-wins = Mırr. Tadına doyamadım.

opponent-4 = Tarçın
opponent-4-manner = Birkaç hamle sonrasını düşünür, tuzak kurar.
opponent-4-greets = Buyur, bıraktıklarımı al.
opponent-4-beaten = Tilkiyi kandırdın! Aferin.
opponent-4-wins = Bunu beklemiyordun, değil mi?

opponent-5 = Bilge
opponent-5-manner = Her kuyuyu sayar, kolay kolay yanılmaz.
opponent-5-greets = Acele etme. Önce say.
opponent-5-beaten = Benden iyi saydın.
opponent-5-wins = Oyunu incele, nedenini anlarsın.

opponent-6 = Pars
opponent-6-manner = Şampiyon. Beraberlik bile yıldız kazandırır.
opponent-6-greets = Göster bakalım hünerini.
opponent-6-beaten = Hakkınla kazandın!
opponent-6-wins = Çalış, yine gel.

opponent-says = { $name }: “{ $words }”
opponent-next = Sıradaki rakip
opponent-play-next = Sıradaki: { $name }
opponent-stars = { $most } yıldızdan { $count } tanesi
