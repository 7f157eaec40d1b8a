# cmake -D ROM=FILE -D SYMBOLS=NAME=VALUE,... [-D SUM=N] -P assemble.cmake
# With SUM, a second pass makes the ROM's bytes add up to it, modulo 65536.
function(assemble ballast)
  string(REPLACE "," ";-D;" options "-D;BALLAST=${ballast},${SYMBOLS}")
  execute_process(COMMAND ca65 ${options} -o ${ROM}.o ${CMAKE_CURRENT_LIST_DIR}/kernal.s
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ld65 -t none -o ${ROM} ${ROM}.o COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE ${ROM}.o)
endfunction()

assemble(0)
if(SUM)
  file(READ ${ROM} bytes HEX)
  string(REGEX REPLACE "(..)" "-0x\\1" bytes ${bytes})
  math(EXPR ballast "(${SUM}${bytes}) & 0xffff")
  assemble(${ballast})
endif()
