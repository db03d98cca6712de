<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/felt_edge" />
    <item android:drawable="@drawable/icon_cards" android:gravity="center"
        android:width="240dp" android:height="240dp" />
</layer-list>
