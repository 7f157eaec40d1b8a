# The library that `spriteloom run` preloads into atari800, which has no sanitizer runtime.
add_library(atari800-preload MODULE shutter.c)
set_target_properties(atari800-preload PROPERTIES PREFIX "")
target_compile_options(atari800-preload PRIVATE -fno-sanitize=all)
target_link_options(atari800-preload PRIVATE -fno-sanitize=all)
target_link_libraries(atari800-preload PRIVATE ${CMAKE_DL_LIBS})
install(TARGETS atari800-preload LIBRARY DESTINATION lib/spriteloom)
