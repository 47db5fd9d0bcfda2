# Builds the page's files into the target that compiles replay.cpp.
function(embed_replay_page target)
  set(page ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page)
  # The modules are joined in order of name, between messages.js and main.js, which starts the page.
  file(GLOB modules CONFIGURE_DEPENDS ${page}/*.js)
  list(FILTER modules EXCLUDE REGEX "/(main|messages)\\.js$")
  embed(${target} replay_script ${page}/messages.js ${modules} ${page}/main.js)
  embed(${target} replay_style ${page}/theme.css ${page}/layout.css ${page}/parts.css
    ${page}/graph.css)
  embed(${target} replay_html ${page}/page.html)
endfunction()
