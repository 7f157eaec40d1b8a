# The library that `spriteloom run --screenshot` preloads into Xemu, which has no sanitizer runtime.
add_library(xemu-preload MODULE camera.c)
set_target_properties(xemu-preload PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
pkg_check_modules(sdl2 REQUIRED sdl2)
target_include_directories(xemu-preload SYSTEM PRIVATE ${sdl2_INCLUDE_DIRS})
target_compile_options(xemu-preload PRIVATE -fno-sanitize=all)
target_link_options(xemu-preload PRIVATE -fno-sanitize=all)
install(TARGETS xemu-preload LIBRARY DESTINATION lib/spriteloom)
