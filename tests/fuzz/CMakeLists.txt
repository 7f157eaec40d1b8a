# Only `make fuzz` builds these. The test build lists them too, for the linter.
add_library(fuzz_support STATIC EXCLUDE_FROM_ALL fuzz.c)
target_link_libraries(fuzz_support PUBLIC art input pack)
add_custom_target(fuzzers)

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE fuzz_support -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
