# Run by cpack on the staged files: puts them as Debian expects them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(CPACK_GENERATOR STREQUAL DEB AND EXISTS ${share}/man)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  file(COPY_FILE ${share}/doc/pursuit/LICENSE ${share}/doc/pursuit/copyright)
  execute_process(COMMAND gzip -9n ${share}/man/man1/pursuit.1 COMMAND_ERROR_IS_FATAL ANY)
endif()
