<?xml version="1.0" encoding="utf-8"?>
<!-- The build copies the baked app icon to drawable-nodpi/icon.png. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/night" />
    <foreground android:drawable="@drawable/icon" />
    <monochrome android:drawable="@drawable/icon_monochrome" />
</adaptive-icon>
