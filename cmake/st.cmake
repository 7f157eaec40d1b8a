# spriteloom_st_program(NAME)
# Builds NAME/main.s and NAME/*.c of the current folder into st/NAME.prg in the build tree. If there
# is a Python program NAME/art, it first writes files for main.s to include.
find_program(ST_ART_PYTHON python3 HINTS /usr/bin REQUIRED)

function(spriteloom_st_program name)
  set(program ${CMAKE_BINARY_DIR}/st/${name}.prg)
  set(assemble ${PROJECT_SOURCE_DIR}/scripts/assemble-st)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${name}/* ${PROJECT_SOURCE_DIR}/examples/st/common/*)
  file(GLOB c_sources CONFIGURE_DEPENDS ${name}/*.c)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/st ${generated})
  if(EXISTS ${folder}/art)
    set(draw_art COMMAND ${ST_ART_PYTHON} -B ${folder}/art ${generated})
  endif()
  add_custom_command(
    OUTPUT ${program}
    ${draw_art}
    COMMAND ${assemble} ${program} ${folder}/main.s ${c_sources} -I ${generated}
    DEPENDS ${assemble} ${inputs}
    COMMENT "Assembling st/${name}.prg"
    VERBATIM)
  add_custom_target(st_${name} ALL DEPENDS ${program})
endfunction()
