file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/worker/[^/]*$")
add_library(solver STATIC ${sources})
target_link_libraries(solver PUBLIC Threads::Threads muparser::muparser CaDiCaL::CaDiCaL PkgConfig::GMP)
kt_precompile(solver <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>)

# The worker is the one part of the solver that uses Qt.
add_library(solver_worker STATIC)
kt_add_qt_sources(solver_worker worker)
target_link_libraries(solver_worker PUBLIC solver Qt6::Core)
