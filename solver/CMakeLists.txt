file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB worker_sources CONFIGURE_DEPENDS worker/*.cpp worker/*.h)
list(REMOVE_ITEM sources ${worker_sources})

add_library(solver STATIC ${sources})
target_link_libraries(solver PUBLIC Threads::Threads muparser::muparser CaDiCaL::CaDiCaL PkgConfig::GMP)
kt_precompile(solver <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>)

# The worker is the one part of the solver that uses Qt.
add_library(solver_worker STATIC ${worker_sources})
target_link_libraries(solver_worker PUBLIC solver Qt6::Core)
set_target_properties(solver_worker PROPERTIES AUTOMOC ON)
