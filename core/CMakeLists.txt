# Newer Protobuf must be found by its own config file, which brings in Abseil; Debian's has none.
if(NOT PARLOR_PINNED)
    find_package(Protobuf CONFIG QUIET)
    if(NOT Protobuf_FOUND)
        find_package(Protobuf REQUIRED)
    endif()
endif()

file(GLOB schemas CONFIGURE_DEPENDS proto/*.proto)
set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
set(messages)
foreach(schema IN LISTS schemas)
    cmake_path(GET schema STEM name)
    list(APPEND messages ${generated}/core/proto/${name}.pb.cc ${generated}/core/proto/${name}.pb.h)
endforeach()
add_custom_command(OUTPUT ${messages}
    COMMAND protobuf::protoc --cpp_out=${generated} -I${PROJECT_SOURCE_DIR} ${schemas}
    DEPENDS ${schemas} VERBATIM)
add_library(parlor_proto STATIC ${messages})
target_include_directories(parlor_proto SYSTEM PUBLIC ${generated})
target_link_libraries(parlor_proto PUBLIC protobuf::libprotobuf-lite)

include(games/word_lightning/word_lists.cmake)

parlor_room(parlor_cards core/cards SOURCES cards)
# Counting a CardSet is the searches' commonest step, and the oldest x86-64 has no instruction for it.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT APPLE)
    target_compile_options(parlor_cards PUBLIC -mpopcnt)
endif()
parlor_system_library(utf8proc)
parlor_room(parlor_table core/table SOURCES table USES parlor_cards)
parlor_room(parlor_games core/games SOURCES games USES parlor_table parlor_word_lists utf8proc::utf8proc)
parlor_room(parlor_match core/match SOURCES match USES parlor_games)
parlor_room(parlor_night core/night SOURCES night USES parlor_table utf8proc::utf8proc)
parlor_room(parlor_formats core/storage SOURCES storage USES parlor_match parlor_night parlor_proto)
# The rules make many moves and events of some 200 bytes. Left to itself, GCC clears each with a
# slow `rep stos`, and in position-independent code inlines no function that a file exports.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    foreach(room parlor_table parlor_games parlor_match)
        target_compile_options(${room} PRIVATE -fno-semantic-interposition
            $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mstringop-strategy=libcall>)
    endforeach()
endif()

parlor_system_library(sodium)
parlor_room(parlor_net core/net SOURCES net USES parlor_formats sodium::sodium)
