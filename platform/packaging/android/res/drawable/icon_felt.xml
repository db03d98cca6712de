<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <gradient android:type="radial" android:gradientRadius="50%p"
        android:startColor="#27805a" android:endColor="#0b3323" />
</shape>
