# The lab finds its files from its own place: lib/bfslab holds the rules, and share/bfslab a source
# tree, from which come the scenarios, the SDK and what exports copy. The build folder gets links.
set(carried CMakeLists.txt lab plugins scenarios docs)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/bfslab)
foreach(name ${carried})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/share/bfslab/${name} SYMBOLIC)
endforeach()
