parlor_test(net_tests HEAVY SOURCES *.cpp support ../core/conformance/random_play.*
    USES parlor_net GTest::gmock_main HEADERS <gmock/gmock.h>)
parlor_exposes(net_tests tests/net)
parlor_exposes(net_tests tests/core/conformance)
