<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Mangala</string>
    <string name="description">Bilgisayara ya da bir arkadaşa karşı Mangala, Kalah, Oware, Dokuz Kumalak ve Bestemşe</string>
    <string name="join">Oyuna katıl</string>
</resources>
