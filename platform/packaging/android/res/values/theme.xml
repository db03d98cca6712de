<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="felt_edge">#0b3524</color>

    <style name="Parlor" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/felt_edge</item>
        <item name="android:statusBarColor">@color/felt_edge</item>
        <item name="android:navigationBarColor">@color/felt_edge</item>
    </style>
</resources>
