find_package(glm REQUIRED)
find_package(Threads REQUIRED)

add_library(diorama_model STATIC)
diorama_sources(diorama_model)
set_target_properties(diorama_model PROPERTIES EXPORT_NAME Model)
target_link_libraries(diorama_model PUBLIC glm::glm PRIVATE Threads::Threads)
target_precompile_headers(diorama_model PRIVATE
  ${DIORAMA_STANDARD_HEADERS})
