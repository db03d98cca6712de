find_package(GTest REQUIRED)
include(GoogleTest)

parlor_room(parlor_test_support tests/support SOURCES support USES parlor_match GTest::gmock)
target_compile_definitions(parlor_test_support PUBLIC
    PARLOR_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

# Tests are built unoptimised unless they do heavy work themselves: it halves their compile time.
function(parlor_test target)
    cmake_parse_arguments(PARSE_ARGV 1 test "HEAVY" "" "SOURCES;USES;HEADERS")
    parlor_sources(sources ${test_SOURCES})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE parlor_test_support ${test_USES})
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${test_HEAVY}>,-O1,-O0>)
    if(test_HEADERS)
        target_precompile_headers(${target} PRIVATE ${test_HEADERS})
    endif()
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    parlor_checked(${target})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

parlor_test(core_tests SOURCES core/cards core/table core/games core/match
    USES GTest::gmock_main HEADERS <gmock/gmock.h>)

parlor_test(conformance_tests HEAVY SOURCES core/conformance USES GTest::gmock_main)
parlor_exposes(conformance_tests tests/core/conformance)

parlor_test(tool_tests SOURCES platform cli USES parlor_engine GTest::gmock_main
    HEADERS <gmock/gmock.h>)
target_compile_definitions(tool_tests PRIVATE PARLOR_CLI="$<TARGET_FILE:parlor-cli>")
add_dependencies(tool_tests parlor-cli)
