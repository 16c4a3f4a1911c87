find_package(nlohmann_json 3.11 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)

add_library(diorama_serialization STATIC)
diorama_sources(diorama_serialization)
target_link_libraries(diorama_serialization
  PUBLIC diorama_model
  PRIVATE nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer ${DRACO_LIBRARY})
target_precompile_headers(diorama_serialization REUSE_FROM diorama_model)
