# The library that `spriteloom run --screenshot` preloads into x16emu, which has no sanitizer runtime.
add_library(x16emu-remote MODULE remote.c)
set_target_properties(x16emu-remote PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
pkg_check_modules(sdl2 REQUIRED sdl2)
target_include_directories(x16emu-remote PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(x16emu-remote SYSTEM PRIVATE ${sdl2_INCLUDE_DIRS})
target_compile_options(x16emu-remote PRIVATE -fno-sanitize=all)
target_link_options(x16emu-remote PRIVATE -fno-sanitize=all)
install(TARGETS x16emu-remote LIBRARY DESTINATION lib/spriteloom)
