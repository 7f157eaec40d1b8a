set(folder ${CMAKE_BINARY_DIR}/share/spriteloom/roms)
file(MAKE_DIRECTORY ${folder})
file(GLOB inputs CONFIGURE_DEPENDS *.s *.inc assemble.cmake)

# stub_rom(NAME SYMBOLS [SUM])
function(stub_rom name symbols)
  add_custom_command(
    OUTPUT ${folder}/${name}
    COMMAND ${CMAKE_COMMAND} -D ROM=${folder}/${name} -D SYMBOLS=${symbols} -D SUM=${ARGN}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake
    DEPENDS ${inputs}
    COMMENT "Assembling roms/${name}"
    VERBATIM)
  add_custom_target(rom_${name} ALL DEPENDS ${folder}/${name})
  install(FILES ${folder}/${name} DESTINATION share/spriteloom/roms)
endfunction()

# The sums by which VICE knows where a PET's KERNAL keeps its cursor and its keyboard buffer.
set(basic_1_sum 3236)
set(basic_2_sum 31896)

stub_rom(vic20 VIC20=1)
stub_rom(c128 C128=1)
stub_rom(pet2001 PET=2001 ${basic_1_sum})
stub_rom(pet3032 PET=3032 ${basic_2_sum})
foreach(hertz 50 60)
  stub_rom(pet4032-${hertz} PET=4032,HERTZ=${hertz} ${basic_2_sum})
  stub_rom(pet8032-${hertz} PET=8032,HERTZ=${hertz} ${basic_2_sum})
endforeach()
