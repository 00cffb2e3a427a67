<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.wickbound">

    <uses-feature android:glEsVersion="0x00020000" android:required="true" />

    <!-- A Chromebook may have a mouse alone. -->
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:hasFragileUserData="true"
        android:icon="@mipmap/launcher"
        android:label="Wickbound"
        android:theme="@style/Game">

        <!-- The game survives a relaunch of the Activity, but follows these changes sooner without one. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true"
            android:screenOrientation="fullUser">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
