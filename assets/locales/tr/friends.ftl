# Playing by turns, and who a friend is. Links name a face and a nickname by its number.

turns-start = Mesajla oyna
turn-ready = Hamlen hazır. İstediğin sohbetten gönder.
turn-ending-ready = Son hamleni gönder, arkadaşın da sonucu görsün.
turn-sent = { $name } bir bağlantıyla yanıt verecek. Gelince aç.
turn-send = Gönder
turn-send-again = Yeniden gönder
turn-copy = Bağlantıyı kopyala
turn-message = Sıra sende! { $link }
turn-ending-message = Oyunumuz bitti, bak: { $link }
turn-after-ending = Önceki oyun: { $result } — bu da yenisi.
turn-own = Bu senin kendi bağlantın. Onu arkadaşına gönder, sen de onun göndereceğini aç.
turn-old = Bu bağlantı eski. Oyun o zamandan beri ilerledi; son hâli burada.
turn-changed = Bu bağlantı oynanmış bir hamleyi değiştiriyor; oyunun olduğu gibi kaldı.
turn-too-far = Bu bağlantıda burada yapmadığın hamlelerin var. Onları yaptığın yerde aç ya da bu oyunu Geçmiş’ten silip yeniden aç.
turn-rival = İkiniz de oyun başlatmışsınız. Seninki oynanacak: arkadaşın senin bağlantını açsın.
turn-cut = Bağlantının sonu eksik. Arkadaşından tamamını yeniden göndermesini iste.
turn-damaged = Bağlantı yolda değişmiş. Arkadaşından yeniden göndermesini iste.
turn-newer = Bu bağlantı için oyunun daha yeni bir sürümü gerekiyor. Oyunu güncelle.
turns-yours = Seni bekleyenler
turns-theirs = Arkadaşını bekleyenler
turns-unsent = Henüz gönderilmedi
turns-ending-sent = Sonuç gönderildi
room-by-turns = Mesajla oyna
room-by-turns-about = Aynı oyun süresiz devam eder. Her hamleni istediğin zaman bağlantı olarak gönderirsin.
lobby-by-turns = Aynı anda bağlanamıyor musunuz? Hamleleri mesajla gönderin.

briefing-mangala = Mangala: en çok taşı topla.
briefing-mangala-1 = Kuyuna dokun: biri kalır, gerisi dağılır.
briefing-mangala-2 = Son taş hazinendeyse tekrar oyna.
briefing-mangala-3 = Rakibin kuyusunu çift yapan onu alır.
briefing-kalah = Kalah: en çok taşı topla.
briefing-kalah-1 = Kuyuna dokun: bütün taşları dağılır.
briefing-kalah-2 = Son taş hazinendeyse tekrar oyna.
briefing-kalah-3 = Boş kuyunda biterse karşısını al.
briefing-oware = Oware: 25 tohum topla.
briefing-oware-1 = Kuyuna dokun: bütün tohumlar dağılır.
briefing-oware-2 = Rakibin kuyusunu 2 ya da 3 yapan alır.
briefing-oware-3 = Rakibin tohumu bitince onu besle.
briefing-togyzkumalak = Dokuz Kumalak: 82 taş topla.
briefing-togyzkumalak-1 = Kuyuna dokun: biri kalır, gerisi dağılır.
briefing-togyzkumalak-2 = Rakibin kuyusunu çift yapan onu alır.
briefing-togyzkumalak-3 = Rakipte 3 yaparsan tuzdık kurabilirsin.
briefing-bestemshe = Bestemşe: 26 taş topla.
briefing-bestemshe-1 = Kuyuna dokun: biri kalır, gerisi dağılır.
briefing-bestemshe-2 = Rakibin kuyusunu çift yapan onu alır.
briefing-bestemshe-3 = Taşsız kalırsan kalanlar rakibin olur.
briefing-close = Kuralları gizle

friends = Arkadaşlar
play-again = Yine oyna
play-again-with = Yine oyna: { $name }
running-score =
    { $draws ->
        [0] Toplam: sen { $wins } – { $losses } { $name }
       *[other] Toplam: sen { $wins } – { $losses } { $name }, { $draws } berabere
    }

persona = Resmin ve adın
persona-about = Arkadaşların seninle oynarken bunları görür.
face = Resim
nickname = Takma ad
face-0 = Ayı
face-1 = Panda
face-2 = Kurbağa
face-3 = Penguen
face-4 = Kangal
face-5 = Aslan
face-6 = Koala
face-7 = Fare
nickname-0 = Yıldız
nickname-1 = Şimşek
nickname-2 = Çakıl
nickname-3 = Meltem
nickname-4 = Kıvılcım
nickname-5 = Fındık
nickname-6 = Roket
nickname-7 = Bal
nickname-8 = Fırtına
nickname-9 = İnci
nickname-10 = Kaptan
nickname-11 = Biber
nickname-12 = Bulut
nickname-13 = Zeytin
nickname-14 = Ceviz
nickname-15 = Pusula
