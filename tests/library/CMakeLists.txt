# A project of its own, as a user of the installed library would write it.
cmake_minimum_required(VERSION 3.22)
project(ParlorUser LANGUAGES C)

find_package(Parlor 0.1 REQUIRED)

add_executable(library_test library_test.c)
target_link_libraries(library_test PRIVATE Parlor::parlor)
target_compile_options(library_test PRIVATE -std=c99 -Wall -Wextra -Wpedantic -Werror)
