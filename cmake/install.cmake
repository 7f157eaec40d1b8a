# What an installation has besides the tool and its data, and the Debian package.

install(FILES README.md LICENSE DESTINATION share/doc/spriteloom)
install(DIRECTORY docs DESTINATION share/doc/spriteloom)

# The man page and the libraries come from the tool, so they are made as they are installed.
install(CODE "set(tool [[$<TARGET_FILE:spriteloom>]])
              set(manual_page [[${PROJECT_SOURCE_DIR}/scripts/manual-page]])")
install(CODE [[
  set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
  file(MAKE_DIRECTORY "${prefix}/share/man/man1" "${prefix}/share/spriteloom/lib")
  execute_process(COMMAND "${manual_page}" "${tool}" COMMAND_ERROR_IS_FATAL ANY
                  OUTPUT_FILE "${prefix}/share/man/man1/spriteloom.1")
  foreach(target vic20 c64 pet c128 atari8 nes x16 mega65)
    execute_process(COMMAND "${tool}" build --target ${target} --library
                            -o "${prefix}/share/spriteloom/lib/${target}.lib"
                    COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
]])

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Spriteloom authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sprite library for old machines, and Atari ST draw capture")
set(CPACK_PACKAGE_DESCRIPTION "Run `spriteloom doctor` to see which other packages each job needs.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Suggested only, so that somebody who wants one target, or capture alone, need not take the rest.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "cc65, vice, open-roms, atari800, fceux, hatari, libegl1, libegl-mesa0, libgl1-mesa-dri, ffmpeg, clang, lld, llvm, wasi-libc, libclang-rt-dev-wasm32, binaryen, chromium")
include(CPack)
