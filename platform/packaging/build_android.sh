#!/usr/bin/env bash
# ./dev android [--install]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source platform/packaging/prerequisites.sh

if [[ $* != "" && $* != --install ]]; then
    echo "usage: ./dev android [--install]" >&2
    exit 2
fi

needs_program cmake "version 3.22 or later"
needs_program ninja "the build tool"
needs_program c++ "a compiler for this computer, to build protoc"
javac=${JAVA_HOME:+$JAVA_HOME/bin/}javac
java=$("$javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
((${java:-0} >= 17)) || lacks "a JDK, 17 or later: put it on the PATH, or set JAVA_HOME"
needs_qt QT_ANDROID android_arm64_v8a

sdk=${ANDROID_SDK_ROOT:-${ANDROID_HOME:-$(newest "$HOME"/{Android/Sdk,Library/Android/sdk})}}
ndk=${ANDROID_NDK_ROOT:-$(newest "$sdk"/ndk/27.*)}
tools=$(newest "$sdk"/build-tools/3[6-9].*)
[[ -d $sdk ]] || lacks "the Android SDK: install it, and set ANDROID_HOME"
[[ -f $sdk/platforms/android-36/android.jar ]] || lacks "API 36: sdkmanager 'platforms;android-36'"
[[ -n $tools ]] || lacks "build tools 36: sdkmanager 'build-tools;36.0.0'"
[[ -f $ndk/build/cmake/android.toolchain.cmake ]] ||
    lacks "NDK r27c: sdkmanager 'ndk;27.2.12479018', or set ANDROID_NDK_ROOT"
[[ $* != --install || -x $sdk/platform-tools/adb ]] || lacks "adb: sdkmanager platform-tools"

# Without a key of your own, the SDK's debug key signs the same optimised code.
kind=debug signed=OFF
if [[ -n ${QT_ANDROID_KEYSTORE_PATH:-} ]]; then
    kind=release signed=ON
    [[ -f $QT_ANDROID_KEYSTORE_PATH ]] || lacks "the keystore $QT_ANDROID_KEYSTORE_PATH"
    for name in QT_ANDROID_KEYSTORE_ALIAS QT_ANDROID_KEYSTORE_STORE_PASS; do
        [[ -n ${!name:-} ]] || lacks "$name, to go with QT_ANDROID_KEYSTORE_PATH"
    done
fi
stop_if_lacking Android
if [[ $signed == ON && $QT_ANDROID_KEYSTORE_PATH != /* ]]; then
    QT_ANDROID_KEYSTORE_PATH=$PWD/$QT_ANDROID_KEYSTORE_PATH
fi

export ANDROID_SDK_ROOT=$sdk ANDROID_NDK_ROOT=$ndk
configure android -DQT_ANDROID_DEPLOYMENT_TYPE=$kind \
    -DQT_ANDROID_SIGN_APK=$signed -DQT_ANDROID_SIGN_AAB=$signed
cmake --build --preset android

made=build-android/qml/android-build
cp $made/parlor.apk build-android/parlor.apk
cp $made/build/outputs/bundle/$kind/android-build-$kind.aab build-android/parlor.aab
if ! "$tools/zipalign" -c -P 16 4 build-android/parlor.apk; then
    echo "The APK's libraries are not aligned for 16 KB pages." >&2
    exit 1
fi
echo "Built build-android/parlor.apk and build-android/parlor.aab, signed with the $kind key."

if [[ $* == --install ]]; then
    "$sdk/platform-tools/adb" install -r build-android/parlor.apk
    "$sdk/platform-tools/adb" shell am start \
        -n "$app_id/org.qtproject.qt.android.bindings.QtActivity"
fi
