# Each LAYER/test_NAME.c is a cmocka program and each LAYER/test_NAME.sh a script, both named
# LAYER/NAME in CTest. They run in the build folder, beside links to the assets, with the executable
# in $VERSUS and the checkout in $VERSUS_SOURCE. Exit status 77 means skipped.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC versus_shell PkgConfig::CMOCKA)

add_custom_target(tests DEPENDS versus)

file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.sh)
foreach(file ${test_files})
  string(REGEX REPLACE "/test_(.*)\\.[a-z]+$" "/\\1" name ${file})
  if(file MATCHES "\\.c$")
    string(REPLACE "/" "_" command test_${name})
    add_executable(${command} EXCLUDE_FROM_ALL ${file})
    target_link_libraries(${command} PRIVATE test_support)
    set_target_properties(${command} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(tests ${command})
  else()
    set(command ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  endif()
  add_test(NAME ${name} COMMAND ${command} WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300
    ENVIRONMENT "VERSUS=$<TARGET_FILE:versus>;VERSUS_SOURCE=${PROJECT_SOURCE_DIR}")
endforeach()

file(GLOB tournament_sources CONFIGURE_DEPENDS tools/tournament.c tools/table*.c)
add_executable(tournament EXCLUDE_FROM_ALL ${tournament_sources} support/bout.c
  support/stage_drafts.c)
target_include_directories(tournament PRIVATE .)
target_compile_definitions(tournament PRIVATE VERSUS_ZONES="${PROJECT_SOURCE_DIR}/data/zones")
target_link_libraries(tournament PRIVATE versus_core PkgConfig::CMOCKA)
set_target_properties(tournament PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tests tournament)

file(GLOB soak_sources CONFIGURE_DEPENDS soak/*.c)
add_executable(soak EXCLUDE_FROM_ALL ${soak_sources} support/stage.c support/stage_drafts.c)
target_include_directories(soak PRIVATE .)
target_link_libraries(soak PRIVATE versus_core PkgConfig::CMOCKA)
set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tests soak)

add_executable(measure_replays EXCLUDE_FROM_ALL tools/measure_replays.c)
target_link_libraries(measure_replays PRIVATE test_support)
set_target_properties(measure_replays PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tests measure_replays)

add_executable(monkey EXCLUDE_FROM_ALL screens/monkey.c)
target_link_libraries(monkey PRIVATE test_support)
set_target_properties(monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tests monkey)

# Programs that the scripts in match/ run, inside networks of their own.
foreach(program sockets neighbour)
  add_executable(lan_${program} EXCLUDE_FROM_ALL match/${program}.c)
  target_link_libraries(lan_${program} PRIVATE test_support)
  set_target_properties(lan_${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(tests lan_${program})
endforeach()
