include(${PROJECT_SOURCE_DIR}/cmake/st.cmake)

spriteloom_st_program(zoomtext)
spriteloom_st_program(shooter)

install(DIRECTORY ${CMAKE_BINARY_DIR}/st DESTINATION share/spriteloom/examples)
