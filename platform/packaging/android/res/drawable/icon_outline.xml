<?xml version="1.0" encoding="utf-8"?>
<!-- The crowned heart alone, for launchers that tint their icons. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <group android:translateX="54" android:translateY="55" android:scaleX="0.5" android:scaleY="0.5">
        <path android:fillColor="#000000"
            android:pathData="M-19 -22L-23 -44L-10 -35L0 -50L10 -35L23 -44L19 -22Z" />
        <group android:translateX="-33" android:translateY="-18"
            android:scaleX="2.75" android:scaleY="2.75">
            <path android:fillColor="#000000"
                android:pathData="M12 22.5C9 18.5 1.2 13.8 1.2 7.8C1.2 4.2 3.8 1.8 6.8 1.8C9.2 1.8 11.1 3.3 12 5.8C12.9 3.3 14.8 1.8 17.2 1.8C20.2 1.8 22.8 4.2 22.8 7.8C22.8 13.8 15 18.5 12 22.5Z" />
        </group>
    </group>
</vector>
