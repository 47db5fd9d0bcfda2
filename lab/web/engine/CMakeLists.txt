# The lab as WebAssembly: a project of its own, which ../build configures with emcmake.
# rules.txt, in the build folder, lists each rule's name and then its source, a line each.
cmake_minimum_required(VERSION 3.22)
project(bfslab_engine LANGUAGES CXX)

cmake_path(SET lab NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include(${lab}/cmake/embed.cmake)
set(CMAKE_CXX_STANDARD 20)
# size_t narrows to 32 bits here, and the page's limits keep within them. There is one thread, and
# Clang 14 turns the use of a thread_local inside a `catch` into a trap.
set(for_browser -fwasm-exceptions -Wno-c++11-narrowing -Dthread_local=)
add_compile_options(${for_browser} -DFMT_HEADER_ONLY -Wall -Wextra -Wno-missing-field-initializers)

# These headers serve any processor. The rest of the host's must stay out of sight.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(name boost fmt nlohmann utf8proc.h)
  file(CREATE_LINK /usr/include/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
include_directories(${lab} ${lab}/sdk/include)

# The playground's engine, and the practice page's grader. What neither calls is left out.
foreach(program engine grader)
  add_executable(${program})
  target_link_options(${program} PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
    -sMODULARIZE -sEXPORT_NAME=startLab -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sEXPORTED_FUNCTIONS=_ask,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)
endforeach()
target_link_options(grader PRIVATE --js-library=${lab}/web/grader/host.js)
set_property(TARGET grader PROPERTY LINK_DEPENDS ${lab}/web/grader/host.js)

# Further arguments are patterns under lab/. The files are compiled as one, for each of `programs`.
function(part name level)
  list(TRANSFORM ARGN PREPEND ${lab}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT ${sources})
  target_compile_options(${name} PRIVATE ${level})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  foreach(program ${programs})
    target_link_libraries(${program} PRIVATE ${name})
  endforeach()
endfunction()

# With -Os, Emscripten inlines nothing, so it is only for code that does not run for each cell.
set(programs engine grader)
part(core -O2 core/*.cpp)
part(text -Os text/*.cpp system/unicode.cpp)
part(language -Os language/*.cpp)
file(GLOB catalogues CONFIGURE_DEPENDS ${lab}/language/*.po)
embed(language catalogues ${catalogues})
part(scenario -Os scenario/*.cpp)
part(judge -Os judge/*.cpp judge/answers/*.cpp)
part(engines -O2 engines/*.cpp)
part(runner -O2 runner/*.cpp)
part(views -Os views/html.cpp views/json.cpp views/run_json.cpp views/search_text.cpp
  views/terminal.cpp views/wording.cpp views/picture/map_text.cpp views/picture/picture.cpp
  views/picture/tiles.cpp views/replay/replay_*.cpp)
part(entry -O2 web/engine/entry.cpp web/engine/question.cpp web/engine/tree.cpp
  web/engine/utf8proc_subset.cpp)

set(programs grader)
part(grading -Os grading/*.cpp grading/explain/*.cpp)
part(cases -O2 grading/cases/*.cpp)
part(claims -Os conformance/claims.cpp conformance/estimates.cpp conformance/findings.cpp
  conformance/twin_cases.cpp)
part(models -O2 grading/models/*.cpp)
part(sandbox -Os sandbox/interrupt.cpp sandbox/language.cpp sandbox/limits.cpp sandbox/old_code.cpp
  sandbox/outline.cpp loader/loaded_scenario.cpp)
embed(sandbox old_code ${lab}/sandbox/old_code.h.in)
part(figures -Os views/picture/figure.cpp views/picture/graph*.cpp views/picture/lattice.cpp
  views/picture/map_svg.cpp views/picture/svg*.cpp views/picture/table_text.cpp)
part(pages -Os course/report/page.cpp course/report/student_page.cpp exports/statement*.cpp
  exports/fixed_values.cpp exports/markup.cpp)
part(practice -Os web/grader/*.cpp)

set(programs engine)
part(playground -O2 web/engine/ask.cpp web/engine/sketch.cpp)
part(replay -Os views/replay/replay.cpp)
include(${lab}/views/replay/embed_page.cmake)
embed_replay_page(replay)

# Two rules may use one name for a struct, and the linker would keep only one of them. So each is
# compiled to bitcode, in which all but its entry function is made private.
execute_process(COMMAND em-config LLVM_ADD_VERSION
  OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_BINARY_DIR}/rules.txt)
file(STRINGS ${PROJECT_BINARY_DIR}/rules.txt lines ENCODING UTF-8)
while(lines)
  list(POP_FRONT lines name source)
  string(MD5 id ${source})
  set(compile ${CMAKE_CXX_COMPILER} -std=c++20 -O2 ${for_browser} -c)
  add_custom_command(OUTPUT ${id}.o DEPENDS ${source} DEPFILE ${id}.d COMMENT "Building rule ${name}"
    COMMAND ${compile} -emit-llvm -I${lab}/sdk/include -Dbfslab_rule_v1=bfslab_rule_${id}
            -MD -MF ${id}.d -MT ${id}.o ${source} -o ${id}.bc
    COMMAND opt-${llvm} -passes=internalize,globaldce -internalize-public-api-list=bfslab_rule_${id}
            ${id}.bc -o ${id}.bc
    COMMAND ${compile} -w ${id}.bc -o ${id}.o
    VERBATIM)
  list(APPEND rules ${id}.o)
  string(APPEND declarations "extern \"C\" const bfslab_rule* bfslab_rule_${id}();\n")
  string(APPEND rows "{R\"name(${name})name\", bfslab_rule_${id}()},\n")
endwhile()
file(CONFIGURE OUTPUT linked_rules.cpp @ONLY CONTENT [[
#include "web/engine/rules.hpp"
@declarations@
std::map<std::string, const bfslab_rule*> lab::web::linked_rules() { return {@rows@}; }
]])
add_library(rules STATIC ${PROJECT_BINARY_DIR}/linked_rules.cpp ${rules})
target_link_libraries(engine PRIVATE rules)
target_link_libraries(grader PRIVATE rules)
