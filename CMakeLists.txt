cmake_minimum_required(VERSION 4.4)
project(Diorama VERSION 0.2.0 LANGUAGES CXX)
include(serialization/DioramaCompilerCheck.cmake)

option(DIORAMA_EDITOR "Build the editor, which needs Qt, and not only the runtime" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Gives a target every source file but main.cpp under the named folders, or else the current one, and the project's
# compiler settings.
function(diorama_sources target)
    set(patterns *.cpp)
    if(ARGN)
        list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    endif()
    list(TRANSFORM patterns REPLACE cpp$ h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} ${headers})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/diorama>)
    target_compile_features(${target} PUBLIC cxx_std_23)
    # In a large unit g++ stops inlining glm's operators, which makes the transform pass ten times as slow.
    target_compile_definitions(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:GLM_FORCE_INLINE>)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -fno-math-errno
        # GCC raises this on correct uses of std::variant.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()

set(DIORAMA_STANDARD_HEADERS <algorithm> <expected> <filesystem> <functional> <map> <memory> <mutex> <ranges> <set>
  <unordered_map> <unordered_set> <utility> <variant> <glm/gtc/quaternion.hpp>)
set(DIORAMA_QT_HEADERS <QAbstractItemModel> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QMouseEvent> <QPainter>
  <QUndoStack> <QWidget>)

add_subdirectory(model)
add_subdirectory(serialization)

if(NOT DIORAMA_EDITOR)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender LinguistTools)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(resources)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
