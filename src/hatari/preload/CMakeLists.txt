# The library that `spriteloom capture` preloads into Hatari.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hatari-preload MODULE ${sources})
set_target_properties(hatari-preload PROPERTIES PREFIX "")
target_link_libraries(hatari-preload PRIVATE hatari)
install(TARGETS hatari-preload LIBRARY DESTINATION lib/spriteloom)

if(SPRITELOOM_TESTS)
  # Hatari is not built with ASan, so its runtime is preloaded as well.
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so
                  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_compile_definitions(hatari PRIVATE SANITIZER_RUNTIME="${runtime}")
endif()
