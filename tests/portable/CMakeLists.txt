# Debian's Protobuf cannot be linked with libc++, so there is a transcript without saves too.
add_executable(games_transcript EXCLUDE_FROM_ALL transcript.cpp)
target_link_libraries(games_transcript PRIVATE parlor_match)
add_executable(saves_transcript EXCLUDE_FROM_ALL transcript.cpp)
target_link_libraries(saves_transcript PRIVATE parlor_formats)
target_compile_definitions(saves_transcript PRIVATE PARLOR_PRINT_SAVES)
parlor_checked(saves_transcript)
