# The .deb and the tarball that scripts/package.sh makes, and the zip of scripts/windows.sh.
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(VERSUS_STATIC_PREFIX)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB)
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
endif()
set(CPACK_PACKAGE_VENDOR "Versus maintainers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR} CACHE STRING "The .deb's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "split-screen shooter of ships and pilots on foot")
set(CPACK_PACKAGE_DESCRIPTION
  "One to four players share a screen, and up to eight share a match over a LAN,
with bots in any seat. Fly through caverns, eject to fight on foot in bunkers,
and board any empty ship. New zones are text files or Tiled maps.")
set(CPACK_PACKAGE_FILE_NAME versus-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
