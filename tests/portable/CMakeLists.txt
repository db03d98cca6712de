# Debian's Protobuf cannot be linked with libc++, so there is a transcript without saves too.
foreach(target games_transcript saves_transcript)
    add_executable(${target} EXCLUDE_FROM_ALL transcript.cpp)
    target_link_libraries(${target} PRIVATE parlor_formats)
endforeach()
target_compile_definitions(saves_transcript PRIVATE PARLOR_PRINT_SAVES)
parlor_checked(saves_transcript)
