# Each tests/fuzz/fuzz_NAME.c is a libFuzzer program, and the target `fuzzers` builds them all:
#   CC=clang cmake -B build-fuzz -DVERSUS_FUZZ=ON && cmake --build build-fuzz --target fuzzers
if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "VERSUS_FUZZ needs clang: configure a new build folder with CC=clang")
endif()
add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)

add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/fuzz_*.c)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE tests)
  target_link_libraries(${name} PRIVATE versus_shell)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
