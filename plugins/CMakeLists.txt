# One file a rule. Each sees only the SDK, and loads as a student's would.
add_custom_target(rules ALL)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(rule ${source} NAME_WE)
  bfslab_add_rule(rule_${rule} ${source})
  target_link_libraries(rule_${rule} PRIVATE start_quickly)
  set_target_properties(rule_${rule} PROPERTIES
    OUTPUT_NAME ${rule} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/bfslab)
  add_dependencies(rules rule_${rule})
  install(TARGETS rule_${rule} LIBRARY DESTINATION lib/bfslab)
endforeach()
