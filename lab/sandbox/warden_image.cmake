# cmake -DWARDEN=FILE -DSOURCE=FILE -P warden_image.cmake writes the definition of warden_image().
# The bytes are spelled out, since a compiler cache does not see a file that .incbin names.
file(READ ${WARDEN} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${SOURCE} "#include \"sandbox/warden_image.hpp\"
std::string_view lab::sandbox::warden_image() {
  static const unsigned char bytes[] = {${bytes}};
  return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
")
