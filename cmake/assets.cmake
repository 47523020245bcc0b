# The game finds its assets beside its executable. The build in build/ puts that at the top of the
# checkout; any other build keeps its own, beside links to the assets.
if(PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
  set_target_properties(versus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  foreach(folder data fonts gfx sound)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  endforeach()
endif()

# Running text is set in Play. Without it, the game's display face serves.
find_file(VERSUS_TEXT_FONT Play-Bold.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/play TTF play)
find_file(VERSUS_TEXT_FONT_LICENCE NAMES copyright OFL.txt NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-play /usr/share/licenses/ttf-play)
if(VERSUS_TEXT_FONT AND VERSUS_TEXT_FONT_LICENCE)
  configure_file(${VERSUS_TEXT_FONT} ${PROJECT_SOURCE_DIR}/fonts/text.ttf COPYONLY)
  configure_file(${VERSUS_TEXT_FONT_LICENCE} ${PROJECT_SOURCE_DIR}/fonts/text-licence.txt COPYONLY)
else()
  message(STATUS "The Play typeface was not found: text will be set in the display face")
endif()
