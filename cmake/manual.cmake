# Writes the man page to ${MANUAL}, with the help of the game, which ${VERSUS} runs. In the page's
# source, @mode@ stands for what --help says of --mode up to any semicolon, which is its choices;
# and so for every option.
execute_process(COMMAND ${VERSUS} --help OUTPUT_VARIABLE help_text RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "The man page needs `${VERSUS} --help`, which failed: ${status}")
endif()

file(READ ${CMAKE_CURRENT_LIST_DIR}/../packaging/versus.6.in page)
string(REGEX MATCHALL "@[a-z-]+@" blanks "${page}")
foreach(blank ${blanks})
  string(REPLACE "@" "" option ${blank})
  if(NOT help_text MATCHES "\n  --${option} [^ ]+ +([^;\n]+)")
    message(FATAL_ERROR "The man page has ${blank}, and --help gives no choices for --${option}")
  endif()
  string(REPLACE "-" "\\-" choices "${CMAKE_MATCH_1}")
  string(REPLACE ${blank} "${choices}" page "${page}")
endforeach()
file(WRITE ${MANUAL} "${page}")
