# Debian keeps games in /usr/games, which is beside /usr/share as /usr/bin is.
file(RENAME ${CPACK_TEMPORARY_DIRECTORY}/usr/bin ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
