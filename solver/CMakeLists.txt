kt_library(solver
    FOLDERS support board problem search proof construct exact count . analysis diagnosis formats
    USES Threads::Threads muparser::muparser CaDiCaL::CaDiCaL PkgConfig::GMP
    PRECOMPILE <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>)

# The one part of the solver that uses Qt.
kt_library(solver_worker FOLDERS worker USES solver Qt6::Core)
set_target_properties(solver_worker PROPERTIES AUTOMOC ON)
