# Storage needs no Qt, so the C library can use it without the rest.
parlor_room(parlor_storage platform/storage SOURCES storage USES parlor_formats)

if(PARLOR_APP OR PARLOR_TOOL)
    add_subdirectory(nearby)
endif()

if(NOT PARLOR_APP)
    return()
endif()
parlor_room(parlor_feedback platform/feedback SOURCES feedback/*.h feedback/${PARLOR_SYSTEM}/*
    USES Qt6::Core)
parlor_room(parlor_device platform/device SOURCES device/*.* device/${PARLOR_SYSTEM}/*
    USES Qt6::Gui)
set_target_properties(parlor_device PROPERTIES AUTOMOC ON)
if(IOS)
    file(GLOB objective_cpp */ios/*.mm)
    set_source_files_properties(${objective_cpp} PROPERTIES COMPILE_OPTIONS -fobjc-arc)
    target_link_libraries(parlor_feedback PRIVATE "-framework AVFAudio" "-framework UIKit")
    target_link_libraries(parlor_device PRIVATE "-framework UIKit")
elseif(NOT ANDROID)
    target_link_libraries(parlor_feedback PRIVATE Qt6::Multimedia)
endif()
