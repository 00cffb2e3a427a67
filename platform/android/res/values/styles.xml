<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#171244</color>
    <style name="Base" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/night</item>
    </style>
    <style name="Game" parent="Base" />
</resources>
