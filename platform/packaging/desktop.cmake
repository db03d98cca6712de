# Installs the app on Linux, and lets `cpack` make a Debian package of all that is installed.

set(here ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS parlor RUNTIME COMPONENT app BUNDLE DESTINATION . COMPONENT app)
install(FILES ${here}/linux/parlor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
    COMPONENT app)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/logo.svg RENAME parlor.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT app)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/parlor)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${documents} COMPONENT app)
install(FILES ${PARLOR_SCOWL_NOTICE} RENAME copyright.scowl DESTINATION ${documents} COMPONENT app)

# dpkg-shlibdeps finds the libraries, but not what Qt loads as it runs: the window system's plugin,
# the modules that QtQuick itself imports, and those that our QML does.
set(needs qt6-qpa-plugins qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
    qml6-module-qtquick-window)
file(GLOB_RECURSE screens ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(screen IN LISTS screens)
    file(STRINGS ${screen} imports REGEX "^import Qt")
    list(TRANSFORM imports REPLACE "^import ([A-Za-z.]+).*" "qml6-module-\\1")
    list(APPEND needs ${imports})
endforeach()
list(TRANSFORM needs TOLOWER)
list(TRANSFORM needs REPLACE "\\." "-")
list(REMOVE_DUPLICATES needs)
list(JOIN needs ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_CONTACT "The Parlor contributors" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fourteen family table games")
set(CPACK_PACKAGE_DESCRIPTION "Hearts, Crazy Eights, Spit, Table Football and ten more, against bots
or among people. Includes the tool parlor-cli and the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-color-emoji, avahi-daemon, bluez")
include(CPack)
