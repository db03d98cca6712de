parlor_room(link_support tests/links/support SOURCES support USES parlor_nearby GTest::gmock)
target_compile_options(link_support PRIVATE -O0)

parlor_test(link_tests SOURCES *.cpp USES link_support Qt6::Network
    HEADERS <gmock/gmock.h> <QTcpSocket>)
