parlor_room(parlor_app app SOURCES art input nearby shell table
    USES parlor_stations parlor_device parlor_feedback Qt6::Quick Qt6::Svg)
set_target_properties(parlor_app PROPERTIES AUTOMOC ON)
target_precompile_headers(parlor_app PRIVATE <QQuickItem> <QPainter> <QTimer> <QAbstractListModel>)
# The generated type registrations include headers by their bare names.
target_include_directories(parlor_app PRIVATE input nearby shell table)
qt_add_qml_module(parlor_app URI Parlor.App VERSION 1.0 RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PARLOR_QML_MODULES}/Parlor/App DEPENDENCIES QtQuick)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    ../resources/*.svg ../resources/*.wav ../resources/*.txt)
qt_add_resources(parlor_app resources PREFIX /parlor BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${resources})
qt_add_resources(parlor_app licence PREFIX /parlor/licences BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/LICENSE)
target_compile_definitions(parlor_app PRIVATE PARLOR_SOURCE_URL="${PARLOR_SOURCE_URL}")
