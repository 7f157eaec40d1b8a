add_executable(render-bench EXCLUDE_FROM_ALL bare.c main.c scenes.c)
target_link_libraries(render-bench PRIVATE render)
add_executable(replay-bench EXCLUDE_FROM_ALL replay.c)
target_link_libraries(replay-bench PRIVATE render)
set_target_properties(render-bench replay-bench
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
