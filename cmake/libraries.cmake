# Finds what the game needs, as the targets core_libraries and shell_libraries. The least versions
# are Ubuntu 22.04's.
find_package(PkgConfig REQUIRED)
add_library(core_libraries INTERFACE)
add_library(shell_libraries INTERFACE)
# SDL.h would otherwise bring in every vector intrinsic, which doubles the time to compile. The
# game has its own main() on every system.
target_compile_definitions(shell_libraries INTERFACE SDL_DISABLE_IMMINTRIN_H SDL_MAIN_HANDLED)

if(NOT VERSUS_STATIC_PREFIX)
  pkg_check_modules(CORE REQUIRED IMPORTED_TARGET libcjson>=1.7.15 libxml-2.0>=2.9.13 zlib libzstd>=1.4.8)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET
    sdl2>=2.0.20 SDL2_image>=2.0.5 SDL2_mixer>=2.0.4 SDL2_ttf>=2.0.18 SDL2_net>=2.0.1)
  pkg_check_modules(MEDIA REQUIRED IMPORTED_TARGET fontconfig harfbuzz vorbisfile)
  target_link_libraries(core_libraries INTERFACE PkgConfig::CORE m $<$<PLATFORM_ID:Darwin>:iconv>)
  target_link_libraries(shell_libraries INTERFACE PkgConfig::SDL PkgConfig::MEDIA)
  return()
endif()

# Several of these install no .pc file when they are static, so all are named here, each before
# those that it uses.
function(link_statically target)
  foreach(name ${ARGN})
    find_library(STATIC_${name} lib${name}.a HINTS ${VERSUS_STATIC_PREFIX}/lib REQUIRED)
    target_link_libraries(${target} INTERFACE ${STATIC_${name}})
  endforeach()
endfunction()

list(APPEND CMAKE_PREFIX_PATH ${VERSUS_STATIC_PREFIX})
find_package(SDL2 REQUIRED CONFIG PATHS ${VERSUS_STATIC_PREFIX} NO_DEFAULT_PATH)
set(SDL_sdl2_VERSION ${SDL2_VERSION})
foreach(folder "" SDL2 cjson harfbuzz libxml2)
  target_include_directories(core_libraries SYSTEM INTERFACE ${VERSUS_STATIC_PREFIX}/include/${folder})
endforeach()
target_compile_definitions(core_libraries INTERFACE LIBXML_STATIC CJSON_HIDE_SYMBOLS)

link_statically(core_libraries cjson xml2 zstd z)
target_link_libraries(core_libraries INTERFACE m)
target_link_options(core_libraries INTERFACE LINKER:--gc-sections)
link_statically(shell_libraries SDL2_image SDL2_mixer SDL2_ttf SDL2_net vorbisfile vorbis ogg harfbuzz)
if(WIN32)
  target_link_libraries(shell_libraries INTERFACE ws2_32 iphlpapi bcrypt psapi pthread)
else()
  link_statically(shell_libraries fontconfig expat)
endif()
link_statically(shell_libraries freetype z)
target_link_libraries(shell_libraries INTERFACE SDL2::SDL2-static)
