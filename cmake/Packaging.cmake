# What `cmake --install` puts where, and the Debian packages. Programs find their files at ../share/strikezone.

# The server has a prefix of its own, so that each package carries the content and either installs from one file.
install(TARGETS strikezone-server DESTINATION lib/strikezone-server/bin COMPONENT server)
install(DIRECTORY assets DESTINATION lib/strikezone-server/share/strikezone COMPONENT server)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK ../lib/strikezone-server/bin/strikezone-server ${PROJECT_BINARY_DIR}/links/strikezone-server SYMBOLIC)
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION bin COMPONENT server)
install(FILES docs/operating.md deploy/alerts.yaml DESTINATION share/doc/strikezone-server COMPONENT server)
install(FILES deploy/server.toml deploy/strikezone-server.service DESTINATION share/doc/strikezone-server/examples
    COMPONENT server)

if(STRIKEZONE_CLIENT)
    install(TARGETS strikezone strikezone-bots DESTINATION bin COMPONENT client)
    install(DIRECTORY assets DESTINATION share/strikezone COMPONENT client)
    install(FILES docs/playing.md DESTINATION share/doc/strikezone COMPONENT client)
    install(FILES deploy/strikezone.desktop deploy/strikezone-link.desktop DESTINATION share/applications COMPONENT client)
    install(FILES deploy/strikezone.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
    # These are links to the system's fonts. deploy/make-tarball turns them into copies.
    install(DIRECTORY ${STRIKEZONE_SHARE}/fonts DESTINATION share/strikezone COMPONENT client)
endif()

# Only the Debian package has the prefix that the unit assumes, and may write outside it.
install(FILES deploy/strikezone-server.service DESTINATION /lib/systemd/system COMPONENT server EXCLUDE_FROM_ALL)
install(FILES deploy/server.toml DESTINATION /etc/strikezone COMPONENT server EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Strikezone maintainers <root@localhost>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "co-op cockpit space shooter")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Left to find a lone component by itself, CPack makes one plain package, without the name, unit and scripts given here.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME strikezone-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server. One process serves many rooms of up to eight pilots.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "passwd, init-system-helpers")
set(debian_scripts postinst prerm postrm conffiles)
list(TRANSFORM debian_scripts PREPEND ${PROJECT_SOURCE_DIR}/deploy/debian/ OUTPUT_VARIABLE CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA)
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME strikezone)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game, for one to eight pilots, with its editor and bots.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "fonts-b612, fonts-dejavu-core, fonts-wqy-microhei, libgl1")
include(CPack)
