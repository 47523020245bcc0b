# What makes versus.exe a Windows program: its icon and manifest, and no console of its own.
enable_language(RC)
add_link_options(-static)
configure_file(packaging/windows/versus.rc.in versus.rc @ONLY)
add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/versus.rc)
target_link_libraries(versus PRIVATE windows_resources)
target_link_options(versus PRIVATE -static -mwindows)
