# What `cmake --install` lays out. The folders are fixed, because src/platform/storage/folders.c finds
# share/versus by its place relative to bin. On Windows everything is beside the program.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
if(WIN32)
  set(program_folder .)
  set(asset_folder .)
  set(doc_folder .)
else()
  set(program_folder bin)
  set(asset_folder share/versus)
  set(doc_folder share/doc/versus)
endif()

# A game built against an SDL outside the system's folders goes on using that one.
set_target_properties(versus PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS versus DESTINATION ${program_folder})
install(DIRECTORY data fonts gfx sound DESTINATION ${asset_folder}
  PATTERN *.py EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN .* EXCLUDE
  PATTERN *.tiled-session EXCLUDE PATTERN scores EXCLUDE)
install(FILES README.md packaging/NOTICES.md DESTINATION ${doc_folder})
# The pictures would take the whole past 25 MB.
install(DIRECTORY docs DESTINATION ${doc_folder} PATTERN media EXCLUDE)
install(FILES packaging/server.json DESTINATION ${doc_folder}/examples)

if(VERSUS_STATIC_PREFIX)
  install(DIRECTORY ${VERSUS_STATIC_PREFIX}/notices DESTINATION ${doc_folder} PATTERN cmocka.txt EXCLUDE)
  # These are linked in as Debian built them.
  if(WIN32)
    set(packages libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base)
  else()
    set(packages zlib1g-dev libfontconfig-dev libexpat1-dev)
  endif()
  foreach(package ${packages})
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_folder}/notices RENAME ${package}.txt)
  endforeach()
endif()
if(WIN32)
  return()
endif()

install(FILES packaging/versus-server.service DESTINATION ${doc_folder}/examples)
install(FILES packaging/versus.desktop DESTINATION share/applications)
configure_file(packaging/versus.metainfo.xml.in versus.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/versus.metainfo.xml DESTINATION share/metainfo
  RENAME game.versus.Versus.metainfo.xml)
install(FILES gfx/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME versus.png)
install(CODE "
  set(VERSUS ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:versus>\")
  set(MANUAL \"${PROJECT_BINARY_DIR}/versus.6\")
  include(\"${PROJECT_SOURCE_DIR}/cmake/manual.cmake\")
  execute_process(COMMAND gzip -9 --no-name --force \"${PROJECT_BINARY_DIR}/versus.6\")
  execute_process(COMMAND gzip -9 --no-name --stdout \"${PROJECT_SOURCE_DIR}/packaging/changelog\"
    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/changelog.gz\")")
install(FILES ${PROJECT_BINARY_DIR}/versus.6.gz DESTINATION share/man/man6)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION ${doc_folder})
