cmake_minimum_required(VERSION 3.18)
project(versus VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Release flags" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(VERSUS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(VERSUS_FUZZ "Build the libFuzzer programs in tests/fuzz, with clang" OFF)

# A fused multiply-add rounds differently, and machines on a LAN must agree to the bit.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -ffp-contract=off -fno-math-errno)
add_compile_definitions(_POSIX_C_SOURCE=200809L VERSUS_VERSION="${PROJECT_VERSION}")
if(VERSUS_SANITIZE)
  add_compile_options(-fsanitize=${VERSUS_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${VERSUS_SANITIZE})
endif()
if(VERSUS_FUZZ)
  include(cmake/fuzz.cmake)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_mixer SDL2_ttf SDL2_net)
# SDL.h would otherwise bring in every vector intrinsic, which doubles the time to compile.
target_compile_definitions(PkgConfig::SDL INTERFACE SDL_DISABLE_IMMINTRIN_H)
pkg_check_modules(FONTS REQUIRED IMPORTED_TARGET fontconfig harfbuzz)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(TMX REQUIRED IMPORTED_TARGET libxml-2.0 zlib libzstd)

function(layer_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The simulation and everything else that needs no SDL.
layer_sources(core_sources base game nav formats bots net)
add_library(versus_core STATIC ${core_sources})
target_include_directories(versus_core PUBLIC src)
target_link_libraries(versus_core PUBLIC m PkgConfig::TMX PkgConfig::CJSON)

layer_sources(shell_sources platform view session app screens cli bench)
add_library(versus_shell STATIC ${shell_sources})
target_link_libraries(versus_shell PUBLIC versus_core PkgConfig::SDL PkgConfig::FONTS PkgConfig::VORBIS)

add_executable(versus src/main.c)
target_link_libraries(versus PRIVATE versus_shell)
include(cmake/assets.cmake)
include(cmake/install.cmake)
include(cmake/package.cmake)

pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
