include("${CMAKE_CURRENT_LIST_DIR}/pursuit-targets.cmake")
