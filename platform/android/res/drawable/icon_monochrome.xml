<?xml version="1.0" encoding="utf-8"?>
<!-- The wick and flame of assets/art/app-icon.svg in one colour, for launchers that tint their icons. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:pathData="M37,76C37,68 46,70 51,76C57,84 70,81 68,73C66,67 55,71 55,64"
        android:strokeColor="#FFFFFF"
        android:strokeLineCap="round"
        android:strokeWidth="5.5" />
    <group
        android:scaleX="0.74"
        android:scaleY="0.74"
        android:translateX="31.32"
        android:translateY="22.08">
        <path
            android:fillColor="#FFFFFF"
            android:fillType="evenOdd"
            android:pathData="M33,3C36,14 44,17 46,27Q50,24 50,18C57,27 57,36 55,42C52,54 42,59 32,59C19,59 9,51 9,38C9,30 13,25 17,20Q18,27 22,29C20,18 25,10 33,3ZM22,41a3,4.4 0 1 0 6,0a3,4.4 0 1 0 -6,0ZM36,41a3,4.4 0 1 0 6,0a3,4.4 0 1 0 -6,0ZM28,48Q32,50 36,48Q32,55 28,48Z" />
    </group>
</vector>
