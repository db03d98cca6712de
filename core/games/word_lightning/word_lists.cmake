# Builds Word Lightning's word lists from SCOWL into the library parlor_word_lists.

set(PARLOR_SCOWL_DIR /usr/share/dict/scowl CACHE PATH "The folder of SCOWL's word lists")
set(PARLOR_SCOWL_NOTICE /usr/share/doc/scowl/copyright CACHE FILEPATH "SCOWL's copyright notice")
if(NOT EXISTS ${PARLOR_SCOWL_DIR}/english-words.10 OR NOT EXISTS ${PARLOR_SCOWL_NOTICE})
    message(FATAL_ERROR "Word Lightning needs SCOWL. Install the package scowl, or set "
        "PARLOR_SCOWL_DIR and PARLOR_SCOWL_NOTICE.")
endif()

set(here ${CMAKE_CURRENT_LIST_DIR})
set(word_lists ${PROJECT_BINARY_DIR}/generated/word_lists.cpp)
file(GLOB scowl_lists ${PARLOR_SCOWL_DIR}/*-*.*)
file(GLOB own_lists CONFIGURE_DEPENDS ${here}/*.txt)
add_custom_command(OUTPUT ${word_lists}
    COMMAND ${CMAKE_COMMAND} -DSCOWL=${PARLOR_SCOWL_DIR} -DNOTICE=${PARLOR_SCOWL_NOTICE}
        -DOUTPUT=${word_lists} -P ${here}/write_word_lists.cmake
    DEPENDS ${here}/write_word_lists.cmake ${own_lists} ${scowl_lists} ${PARLOR_SCOWL_NOTICE}
    VERBATIM)
add_library(parlor_word_lists STATIC ${word_lists})
