# What `cmake --install` lays out. The folders are fixed, because src/platform/storage/folders.c finds
# share/versus by its place relative to bin.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# A game built against an SDL outside the system's folders goes on using that one.
set_target_properties(versus PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS versus DESTINATION bin)
install(DIRECTORY data fonts gfx sound DESTINATION share/versus
  PATTERN *.py EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN .* EXCLUDE
  PATTERN *.tiled-session EXCLUDE PATTERN scores EXCLUDE)
install(FILES packaging/versus.desktop DESTINATION share/applications)
install(FILES gfx/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME versus.png)
install(CODE "
  set(VERSUS ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:versus>\")
  set(MANUAL \"${PROJECT_BINARY_DIR}/versus.6\")
  include(\"${PROJECT_SOURCE_DIR}/cmake/manual.cmake\")")
install(FILES ${PROJECT_BINARY_DIR}/versus.6 DESTINATION share/man/man6)
install(FILES packaging/server.json packaging/versus-server.service
  DESTINATION share/doc/versus/examples)
install(FILES README.md DESTINATION share/doc/versus)
# The README's animation would be over a fifth of the whole.
install(DIRECTORY docs DESTINATION share/doc/versus PATTERN *.gif EXCLUDE)
