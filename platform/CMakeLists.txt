# Storage needs only Qt Core, so the tool can use it without the rest.
parlor_room(parlor_storage platform/storage SOURCES storage USES parlor_match Qt6::Core)

add_subdirectory(nearby)

if(PARLOR_APP)
    parlor_room(parlor_feedback platform/feedback SOURCES feedback USES Qt6::Multimedia)
endif()
