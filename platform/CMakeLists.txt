# Storage needs only Qt Core, so the tool can use it without the rest.
parlor_room(parlor_storage platform/storage SOURCES storage USES parlor_match Qt6::Core)

add_subdirectory(nearby)

if(PARLOR_APP)
    parlor_room(parlor_feedback platform/feedback SOURCES feedback/*.* feedback/${PARLOR_SYSTEM}/*
        USES Qt6::Multimedia)
    parlor_room(parlor_device platform/device SOURCES device/*.* device/${PARLOR_SYSTEM}/*
        USES Qt6::Gui)
    set_target_properties(parlor_device PROPERTIES AUTOMOC ON)
endif()
