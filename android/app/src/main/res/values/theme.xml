<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#1A120D</color>

    <style name="EdgeToEdge" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>

    <style name="Game" parent="EdgeToEdge" />
</resources>
