# Writes OUTPUT, the C++ behind word_lists.h, from the folder SCOWL and the file NOTICE.
# It is a CMake script so that a build for a phone needs no tool compiled for the host.
cmake_minimum_required(VERSION 3.22)

function(read_own_list result name)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${name} text)
    string(REGEX REPLACE "#[^\n]*" "" text "${text}")
    string(REGEX MATCHALL "[a-z]+" words "${text}")
    set(${result} ${words} PARENT_SCOPE)
endfunction()

# The plain lower-case words of the given levels, with accents folded.
function(read_scowl result)
    set(text)
    foreach(level IN LISTS ARGN)
        foreach(spelling english american british)
            file(READ ${SCOWL}/${spelling}-words.${level} part)
            string(APPEND text "${part}")
        endforeach()
    endforeach()
    foreach(fold aà aá aâ aä aå cç eè eé eê eë ií iî iï nñ oó oô oö uú uû uü)
        string(SUBSTRING ${fold} 0 1 plain)
        string(SUBSTRING ${fold} 1 -1 accented)
        string(REPLACE ${accented} ${plain} text "${text}")
    endforeach()
    # The same again in Latin-1, as SCOWL's own archive has it; Debian's copy is in UTF-8.
    foreach(fold a224 a225 a226 a228 a229 c231 e232 e233 e234 e235 i237 i238 i239 n241 o243 o244
            o246 u250 u251 u252)
        string(SUBSTRING ${fold} 0 1 plain)
        string(SUBSTRING ${fold} 1 -1 code)
        string(ASCII ${code} accented)
        string(REPLACE ${accented} ${plain} text "${text}")
    endforeach()
    string(REPLACE "\n" ";" words "${text}")
    list(FILTER words INCLUDE REGEX "^[a-z][a-z]+$")
    # SCOWL counts the plurals of letters, such as "ks", as words.
    list(FILTER words EXCLUDE REGEX "^[^aiu]s$")
    # Debian's copy lacks these, and every device must have the same dictionary.
    list(REMOVE_ITEM words mys reprized sangs)
    set(${result} ${words} PARENT_SCOPE)
endfunction()

function(define name text)
    string(APPEND source "extern const std::string_view ${name} = R\"list(${text})list\"sv;\n")
    set(source "${source}" PARENT_SCOPE)
endfunction()

macro(define_list name words)
    list(REMOVE_DUPLICATES ${words})
    list(SORT ${words})
    list(JOIN ${words} "\n" lines)
    define(${name} "${lines}\n")
endmacro()

read_own_list(blocked blocked_words.txt)
read_own_list(avoided words_bots_avoid.txt)

read_scowl(all 10 20 35 40 50 55 60)
list(REMOVE_ITEM all ${blocked})

read_scowl(common 10 20)
# Those levels have next to nothing at the end of the alphabet.
read_scowl(fairly_common 35)
list(FILTER fairly_common INCLUDE REGEX "^[xyz]")
list(APPEND common ${fairly_common})
list(FILTER common INCLUDE REGEX "^...?.?.?.?.?.?.?$")
list(REMOVE_ITEM common ${blocked} ${avoided})

set(source "// Generated from SCOWL, whose notice is kScowlNotice below.\n#include <string_view>\n")
string(APPEND source "namespace parlor::word_lightning {\nusing namespace std::literals;\n")
file(READ ${NOTICE} notice)
define(kScowlNotice "${notice}")
define_list(kAllWords all)
define_list(kCommonWords common)
define_list(kBlockedWords blocked)
file(WRITE ${OUTPUT} "${source}}\n")
