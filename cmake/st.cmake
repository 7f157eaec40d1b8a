# spriteloom_st_program(NAME)
# Assembles NAME/main.s of the current folder into st/NAME.prg in the build tree.
function(spriteloom_st_program name)
  set(program ${CMAKE_BINARY_DIR}/st/${name}.prg)
  set(assemble ${PROJECT_SOURCE_DIR}/scripts/assemble-st)
  file(GLOB inputs CONFIGURE_DEPENDS ${name}/* ${PROJECT_SOURCE_DIR}/examples/st/common/*)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/st)
  add_custom_command(
    OUTPUT ${program}
    COMMAND ${assemble} ${program} ${CMAKE_CURRENT_SOURCE_DIR}/${name}/main.s
    DEPENDS ${assemble} ${inputs}
    COMMENT "Assembling st/${name}.prg"
    VERBATIM)
  add_custom_target(st_${name} ALL DEPENDS ${program})
endfunction()
