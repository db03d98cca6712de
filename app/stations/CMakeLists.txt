# Needs no window, so the app and the tool share it.
parlor_room(parlor_stations app/stations SOURCES *.cpp *.h
    USES parlor_net parlor_nearby parlor_storage)
set_target_properties(parlor_stations PROPERTIES AUTOMOC ON)
