<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Mangala</string>
    <string name="description">Mangala, Kalah, Oware, Togyzkumalak and Bestemshe, against the computer or a friend</string>
    <string name="join">Join the game</string>
</resources>
