# Each LAYER/test_NAME.c is a cmocka program and each LAYER/test_NAME.sh a script, both named
# LAYER/NAME in CTest. They run in the build folder, beside links to the assets, with the executable
# in $VERSUS and the checkout in $VERSUS_SOURCE. Exit status 77 means skipped.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC versus_shell PkgConfig::CMOCKA)

add_custom_target(tests DEPENDS versus)

# A program in the build folder that `tests` builds. Its sources follow the library.
function(add_test_program name library)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE ${library} PkgConfig::CMOCKA)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(tests ${name})
  if(WIN32)
    target_link_libraries(${name} PRIVATE windows_resources)
  endif()
endfunction()

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c test_*.sh)
if(WIN32)
  # Scripts drive the program from outside, as windows/ does for this one. The rest use links,
  # permissions, pipes or fork().
  list(FILTER test_files EXCLUDE REGEX "\\.sh$")
  list(REMOVE_ITEM test_files formats/test_folders.c formats/test_locale.c formats/test_replay.c
    formats/test_replay_growth.c platform/audio/test_device.c platform/storage/test_files.c platform/storage/test_settings.c
    screens/test_flow.c screens/test_viewer.c session/test_progress.c session/test_recorder.c
    session/test_replay_library.c view/test_fonts.c)
endif()
foreach(file ${test_files})
  string(REGEX REPLACE "/test_(.*)\\.[a-z]+$" "/\\1" name ${file})
  if(file MATCHES "\\.c$")
    string(REPLACE "/" "_" command test_${name})
    add_test_program(${command} test_support ${file})
  else()
    set(command ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  endif()
  add_test(NAME ${name} COMMAND ${command} WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300
    ENVIRONMENT "VERSUS=$<TARGET_FILE:versus>;VERSUS_SOURCE=${PROJECT_SOURCE_DIR}")
endforeach()

add_test_program(print_hashes versus_core game/print_hashes.c support/stage.c support/stage_drafts.c)
add_test_program(lan_neighbour test_support net/neighbour.c)
if(WIN32)
  return()
endif()

# These make their own builds or test other programs, so a run under sanitizers leaves them out.
set_tests_properties(install/moved_prefix install/manual layers/includes layers/headers
  PROPERTIES LABELS once)
# These take too long for every change, so scripts/test.sh runs them only with --all.
set_tests_properties(game/determinism formats/tiled_resave bots/sports PROPERTIES LABELS "once;slow")
set_tests_properties(bots/tournament formats/missions net/processes net/server net/soak
  PROPERTIES LABELS slow)

# These two link only the core, so that they build without the rest of the game.
file(GLOB tournament_sources CONFIGURE_DEPENDS tools/tournament.c tools/table*.c)
add_test_program(tournament versus_core ${tournament_sources} support/bout.c support/stage_drafts.c)
target_compile_definitions(tournament PRIVATE VERSUS_ZONES="${PROJECT_SOURCE_DIR}/data/zones")
file(GLOB soak_sources CONFIGURE_DEPENDS soak/*.c)
add_test_program(soak versus_core ${soak_sources} support/stage.c support/stage_drafts.c)

add_test_program(list_kinds versus_core tools/list_kinds.c)
add_test_program(measure_replays test_support tools/measure_replays.c)
add_test_program(monkey test_support screens/monkey.c)

# The scripts in net/ run these inside networks of their own.
add_test_program(lan_sockets test_support net/sockets.c)
add_test_program(lan_screens test_support net/screens.c)
add_test_program(lan_server test_support net/server.c)
add_test_program(lan_sluggish versus_shell net/sluggish.c ../src/main.c)
target_link_options(lan_sluggish PRIVATE LINKER:--wrap=SDL_RenderPresent,--wrap=level_build_playable)
