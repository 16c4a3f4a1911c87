# What is installed beside the program, and the Debian package.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

add_custom_command(OUTPUT diorama.1 diorama.1.gz diorama.bash DEPENDS diorama VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE=C XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}
        ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:diorama> help --man > diorama.1
    COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:diorama> help --completion > diorama.bash
    COMMAND gzip -9nkf diorama.1)
add_custom_target(diorama_help ALL DEPENDS diorama.1.gz diorama.bash)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/diorama.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/diorama.bash DESTINATION ${data}/bash-completion/completions RENAME diorama)
install(FILES packaging/diorama.desktop DESTINATION ${data}/applications)
install(FILES packaging/diorama.xml DESTINATION ${data}/mime/packages)
install(FILES icons/diorama.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY examples game schemas DESTINATION ${data}/diorama)
install(DIRECTORY ../docs DESTINATION ${data}/doc/diorama)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${data}/doc/diorama)
install(FILES ../LICENSE DESTINATION ${data}/doc/diorama RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME diorama)
set(CPACK_PACKAGE_CONTACT "The Diorama project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "scene editor for game levels")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Lays levels out from models and nested prefabs, merges them by node, and exports
glTF or a level file. The headers and the CMake package of the runtime are included.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while running, which the linker knows nothing of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, libgl1-mesa-dri, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, libglm-dev, fonts-wqy-microhei")
set(CPACK_STRIP_FILES ON)
include(CPack)
