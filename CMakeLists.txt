cmake_minimum_required(VERSION 3.21)
project(versus VERSION 0.2.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Release flags" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(VERSUS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(VERSUS_STATIC_PREFIX "" CACHE PATH "Where scripts/libraries.sh put libraries to link into the game")
option(VERSUS_FUZZ "Build the libFuzzer programs in tests/fuzz, with clang" OFF)

# A fused multiply-add rounds differently, and machines on a LAN must agree to the bit.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -ffp-contract=off -fno-math-errno)
# Constants are enums, and newer Clangs would warn at every SECONDS(0.5).
add_compile_options($<$<COMPILE_LANG_AND_ID:C,Clang,AppleClang>:-Wno-enum-float-conversion>)
add_compile_definitions(_POSIX_C_SOURCE=200809L VERSUS_VERSION="${PROJECT_VERSION}")
if(APPLE)
  add_compile_definitions(_DARWIN_C_SOURCE)
elseif(WIN32)
  # GCC would check formats against Microsoft's printf(), and it is MinGW's that is linked.
  add_compile_options(-Wno-format)
endif()
if(VERSUS_SANITIZE)
  add_compile_options(-fsanitize=${VERSUS_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${VERSUS_SANITIZE})
endif()
if(VERSUS_FUZZ)
  include(cmake/fuzz.cmake)
endif()

include(cmake/libraries.cmake)

if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

function(layer_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/src/platform/${other_system}/")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The simulation and everything else that needs no SDL.
layer_sources(core_sources base game nav formats bots net)
add_library(versus_core STATIC ${core_sources})
target_include_directories(versus_core PUBLIC src)
target_link_libraries(versus_core PUBLIC core_libraries)

layer_sources(shell_sources platform view session app screens cli bench)
add_library(versus_shell STATIC ${shell_sources})
target_link_libraries(versus_shell PUBLIC versus_core shell_libraries)

add_executable(versus src/main.c)
target_link_libraries(versus PRIVATE versus_shell)
if(WIN32)
  include(cmake/windows.cmake)
elseif(VERSUS_STATIC_PREFIX)
  target_sources(versus PRIVATE packaging/old_glibc.c)
endif()
include(cmake/assets.cmake)
include(cmake/install.cmake)
include(cmake/package.cmake)

pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
# The tests' virtual gamepads need a later SDL than the game does.
if(CMOCKA_FOUND AND SDL_sdl2_VERSION VERSION_GREATER_EQUAL 2.24)
  enable_testing()
  add_subdirectory(tests)
endif()
