# Included by Diorama's own build and by its installed package, so that an old compiler fails with one message.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Diorama requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is GCC ${CMAKE_CXX_COMPILER_VERSION}. "
        "Set CXX to a newer compiler, and delete ${CMAKE_BINARY_DIR}.")
endif()
