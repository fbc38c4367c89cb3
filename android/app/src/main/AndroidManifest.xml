<?xml version="1.0" encoding="utf-8"?>
<!-- Both builds read this file, so it keeps to the attributes of API 29, which Debian's aapt2 knows. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <uses-feature android:glEsVersion="0x00030000" android:required="true" />

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:description="@string/description"
        android:theme="@style/Game">

        <!-- A WebView lays out what is printed. Without these it would call on Google. -->
        <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />
        <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />

        <!-- The game cannot move to a second activity: there is one, and it outlives every change. -->
        <activity
            android:name="org.mangala.game.GameActivity"
            android:configChanges="@integer/config_changes"
            android:exported="true"
            android:launchMode="singleTask">

            <meta-data android:name="android.app.lib_name" android:value="mangala" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <intent-filter android:autoVerify="true" android:label="@string/join">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" android:host="${linkHost}" android:path="${linkPath}" />
            </intent-filter>

            <intent-filter android:label="@string/join">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="mangala" android:host="open" />
            </intent-filter>
        </activity>
    </application>
</manifest>
