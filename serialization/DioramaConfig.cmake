include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/DioramaTargets.cmake)
