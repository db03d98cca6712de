# Storage needs no Qt, so the C library can use it without the rest.
parlor_room(parlor_storage platform/storage SOURCES storage USES parlor_match)

if(PARLOR_APP OR PARLOR_TOOL)
    add_subdirectory(nearby)
endif()

if(PARLOR_APP)
    parlor_room(parlor_feedback platform/feedback SOURCES feedback/*.* feedback/${PARLOR_SYSTEM}/*
        USES Qt6::Multimedia)
    parlor_room(parlor_device platform/device SOURCES device/*.* device/${PARLOR_SYSTEM}/*
        USES Qt6::Gui)
    set_target_properties(parlor_device PROPERTIES AUTOMOC ON)
endif()
