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

add_executable(engine)
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
  -sMODULARIZE -sEXPORT_NAME=startLab -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sEXPORTED_FUNCTIONS=_ask,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)

# Further arguments are patterns under lab/. The files are compiled as one.
function(part name level)
  list(TRANSFORM ARGN PREPEND ${lab}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT ${sources})
  target_compile_options(${name} PRIVATE ${level})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(engine PRIVATE ${name})
endfunction()

# With -Os, Emscripten inlines nothing, so it is only for code that does not run for each cell.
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
part(replay -Os views/replay/replay.cpp)
part(entry -O2 web/engine/*.cpp)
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
  target_sources(engine PRIVATE ${id}.o)
  string(APPEND declarations "extern \"C\" const bfslab_rule* bfslab_rule_${id}();\n")
  string(APPEND rows "{R\"name(${name})name\", bfslab_rule_${id}()},\n")
endwhile()
file(CONFIGURE OUTPUT linked_rules.cpp @ONLY CONTENT [[
#include "web/engine/rules.hpp"
@declarations@
std::map<std::string, const bfslab_rule*> lab::web::linked_rules() { return {@rows@}; }
]])
target_sources(engine PRIVATE ${PROJECT_BINARY_DIR}/linked_rules.cpp)
