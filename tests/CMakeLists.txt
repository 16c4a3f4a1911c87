find_package(Qt6 REQUIRED COMPONENTS Test)

# One executable for all test classes, since linking Qt takes longer than running most of them.
add_executable(diorama_tests main.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp editor/*.cpp extension/* model/*.cpp serialization/*.cpp support/*
    fuzz/Readers.cpp)
target_sources(diorama_tests PRIVATE ${sources})
target_link_libraries(diorama_tests PRIVATE diorama_app Qt6::Test)
target_compile_options(diorama_tests PRIVATE -O0 -Wall -Wextra)
target_compile_definitions(diorama_tests PRIVATE
    DIORAMA_PROGRAM="$<TARGET_FILE:diorama>" DIORAMA_SOURCE="${PROJECT_SOURCE_DIR}")
set_target_properties(diorama_tests PROPERTIES AUTOMOC ON)
target_precompile_headers(diorama_tests PRIVATE ${DIORAMA_STANDARD_HEADERS} ${DIORAMA_QT_HEADERS} <QTest>)
add_dependencies(diorama_tests diorama)

list(FILTER sources INCLUDE REGEX "/[A-Za-z]+Test\\.cpp$")
foreach(source IN LISTS sources)
    get_filename_component(class ${source} NAME_WE)
    add_test(NAME ${class} COMMAND diorama_tests ${class})
    set_tests_properties(${class} PROPERTIES TIMEOUT 600)
endforeach()

# Builds the example game as a user would, outside the checkout, and runs it.
foreach(mode installed fetched)
    add_test(NAME Game-${mode} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/game/check ${mode} ${PROJECT_BINARY_DIR})
endforeach()

add_executable(diorama_game EXCLUDE_FROM_ALL ../resources/game/main.cpp) # for the linter
target_link_libraries(diorama_game PRIVATE Diorama::Runtime)

add_executable(diorama_frames benchmarks/Frames.cpp)
target_link_libraries(diorama_frames PRIVATE Diorama::Runtime)

# Times the code paths that only mouse events reach. `benchmarks/run.py` runs it.
add_executable(diorama_gestures benchmarks/Gestures.cpp)
target_link_libraries(diorama_gestures PRIVATE diorama_app Qt6::Test)
add_executable(diorama_features benchmarks/Features.cpp)
target_link_libraries(diorama_features PRIVATE diorama_app Qt6::Test)

add_test(NAME Engine-three COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pipeline/engines.py three --diorama $<TARGET_FILE:diorama>)
add_test(NAME Includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/architecture/includes.py)
add_test(NAME Catalogues COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/catalogues.py)
add_test(NAME Manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/manual.py ${PROJECT_BINARY_DIR})
add_test(NAME Kills COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/reliability/kills.py --kills 5 --diorama $<TARGET_FILE:diorama>)

# Messages are compared in English.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=en")

# Links only in the fuzz preset. `fuzz/run.py` builds and runs it.
add_executable(diorama_fuzzer EXCLUDE_FROM_ALL fuzz/Fuzzer.cpp fuzz/Readers.cpp)
target_link_libraries(diorama_fuzzer PRIVATE diorama_editor)
target_link_options(diorama_fuzzer PRIVATE -fsanitize=fuzzer)
