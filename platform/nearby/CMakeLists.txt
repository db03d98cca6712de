# No Qt Gui here, so the tool can use it.
set(libraries)

if(ANDROID)
    set(discovery android)
else()
    set(discovery absent/discovery.cpp)
endif()

if(ANDROID OR IOS)
    set(permission phone)
else()
    set(permission desktop)
endif()

set(bluetooth absent/bluetooth.cpp)

parlor_room(parlor_nearby platform/nearby
    SOURCES *.cpp *.h ${discovery} ${permission} ${bluetooth} USES Qt6::Core)
target_link_libraries(parlor_nearby PRIVATE Qt6::Network ${libraries})
set_target_properties(parlor_nearby PROPERTIES AUTOMOC ON)
