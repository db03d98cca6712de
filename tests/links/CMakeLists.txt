parlor_room(link_support tests/links/support SOURCES support
    USES parlor_stations parlor_engine parlor_test_support)
target_compile_definitions(link_support PRIVATE PARLOR_CLI="$<TARGET_FILE:parlor-cli>")
target_compile_options(link_support PRIVATE -O0)

parlor_test(link_tests SOURCES *.cpp USES link_support Qt6::Network
    HEADERS <gmock/gmock.h> <QTcpSocket>)
add_dependencies(link_tests parlor-cli)

add_subdirectory(phone)

# Tests that need root or a virtual machine, which ctest does not know of.
function(parlor_rig_test target folder)
    parlor_sources(sources ${folder})
    add_executable(${target} EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${target} PRIVATE link_support)
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    parlor_exposes(${target} tests/links/${folder})
    parlor_checked(${target})
    add_dependencies(${target} parlor-cli)
endfunction()

parlor_rig_test(radio_tests radio)
parlor_rig_test(lan_tests lan)
target_compile_definitions(lan_tests PRIVATE PARLOR_RIG_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}"
    PARLOR_AVAHI="${PROJECT_BINARY_DIR}/avahi/usr/sbin/avahi-daemon")
