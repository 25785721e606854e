# Cross-compiles for 64-bit Windows with MinGW, inside the Debian root that enter.sh makes.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Threads get the 8 MB of stack that they have on Linux, instead of 2 MB.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--stack,8388608)

# libraries.sh installs here. Nothing may be taken from the Linux libraries around it.
set(KT_WINDOWS_LIBRARIES /opt/windows)
set(CMAKE_FIND_ROOT_PATH ${KT_WINDOWS_LIBRARIES} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${KT_WINDOWS_LIBRARIES}/lib/pkgconfig)

# moc, rcc and lrelease run during the build, so they come from Debian's own Qt, which has the same version.
file(GLOB host_qt /usr/lib/*/cmake/Qt6)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
set(Qt6LinguistTools_DIR ${host_packages}/Qt6LinguistTools CACHE PATH "")
