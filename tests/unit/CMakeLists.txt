pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
get_property(modules GLOBAL PROPERTY SPRITELOOM_MODULES)
add_compile_options(-Wno-conversion -Wno-unused-parameter)

# Files that are not tests are fixtures, shared by all of them.
file(GLOB tests CONFIGURE_DEPENDS *_test.c)
file(GLOB fixture_sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM fixture_sources ${tests})
add_library(fixtures STATIC ${fixture_sources})
target_link_libraries(fixtures PUBLIC ${modules} PkgConfig::cmocka)

foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fixtures)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/unit)
endforeach()
