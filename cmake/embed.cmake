# Writes OUTPUT, a source file that holds the bytes of FILES. See app/http/page.hpp.
set(entries "")
foreach(path ${FILES})
  get_filename_component(name ${path} NAME)
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"app/http/page.hpp\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace clearboard::app::server {
Files page_files() { return {\n${entries}}; }
}
")
