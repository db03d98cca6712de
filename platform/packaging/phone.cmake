# What the Android and iOS packages share.

set(PARLOR_APP_ID org.parlor.games CACHE STRING "The app's name in a store and on a phone")
# Stores want a number that grows with each release: 1.2.3 is 10203.
math(EXPR build_number
    "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")

# Parlor reads no photographs, speaks no TLS and is not debugged over the network.
qt_import_plugins(parlor EXCLUDE_BY_TYPE imageformats iconengines networkinformation qmltooling tls)
