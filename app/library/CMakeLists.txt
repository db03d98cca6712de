# The C library, libparlor, and its CMake package.
include(CMakePackageConfigHelpers)

add_library(parlor_library SHARED parlor.cpp)
set_target_properties(parlor_library PROPERTIES OUTPUT_NAME parlor EXPORT_NAME parlor SOVERSION 1
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_link_libraries(parlor_library PRIVATE parlor_engine)
target_include_directories(parlor_library INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/parlor>)
parlor_exposes(parlor_library app/library)
parlor_checked(parlor_library)

# Only the C functions are visible, so nothing can clash with a host's own Protobuf or JSON.
if(APPLE)
    target_link_options(parlor_library PRIVATE "LINKER:-exported_symbol,_parlor_*")
else()
    set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.map)
    file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: parlor_*; local: *; };\n")
    target_link_options(parlor_library PRIVATE LINKER:--version-script=${exports})
endif()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Parlor)
write_basic_package_version_file(ParlorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS parlor_library EXPORT Parlor LIBRARY COMPONENT library)
install(FILES parlor.h module.modulemap DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlor
    COMPONENT library)
install(EXPORT Parlor NAMESPACE Parlor:: FILE ParlorConfig.cmake DESTINATION ${package}
    COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ParlorConfigVersion.cmake DESTINATION ${package}
    COMPONENT library)
