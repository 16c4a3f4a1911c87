cmake_minimum_required(VERSION 4.4)
project(Game LANGUAGES CXX)

if(DIORAMA_URL)
    include(FetchContent)
    FetchContent_Declare(Diorama GIT_REPOSITORY ${DIORAMA_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Diorama)
else()
    find_package(Diorama REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE Diorama::Runtime)
