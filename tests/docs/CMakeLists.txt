# Debian's own Python, which is the one that sees python3-jsonschema and python3-yaml.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/README.md)
foreach(page ${pages})
  get_filename_component(name ${page} NAME_WE)
  add_test(NAME docs.${name}
    COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/follow_page.py ${page} ${PROJECT_BINARY_DIR})
  set_tests_properties(docs.${name} PROPERTIES LABELS docs TIMEOUT 600)
endforeach()

add_test(NAME docs.schema
  COMMAND ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/check_schema.py $<TARGET_FILE:bfslab>)
set_tests_properties(docs.schema PROPERTIES LABELS docs)
