# Writes the zip's licenses folder at install time, from the very sources that libraries.sh built in ${work}.
cmake_policy(VERSION 3.22)
set(folder $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/licenses)

file(WRITE ${folder}/README.txt [[
Knight's Tour uses the libraries below. Their licence notices are in the folders beside this file.

Qt and GMP are used under the GNU Lesser General Public License, version 3. They are separate DLLs, which you may
replace with your own builds. Qt contains other libraries, listed in each THIRD-PARTY.txt. Portions of this software
are copyright The FreeType Project (www.freetype.org). All rights reserved.

Each library comes from the Debian source package named here, with Debian's patches and no other change to its code.
Download it from the address given, or with `apt-get source NAME=VERSION`. The program's own source has the build
options, in resources/windows/libraries.sh.
]])

# notice(WHAT PACKAGE VERSION FILE...) lists a source package, and copies its notices under names that Notepad opens.
function(notice what package version)
    string(REPLACE + %2B address ${version})
    string(REPLACE : %3A address ${address})
    file(APPEND ${folder}/README.txt
        "\n${what}\n    ${package} ${version}\n    https://snapshot.debian.org/package/${package}/${address}/\n")
    foreach(file ${ARGN})
        cmake_path(GET file FILENAME name)
        string(REGEX REPLACE "[.]txt$" "" name ${name})
        configure_file(${file} ${folder}/${package}/${name}.txt COPYONLY NO_SOURCE_PERMISSIONS)
    endforeach()
endfunction()

function(built what package)
    set(source ${work}/${package}/source)
    execute_process(COMMAND dpkg-parsechangelog --show-field Version WORKING_DIRECTORY ${source}
        OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    list(TRANSFORM ARGN PREPEND ${source}/)
    notice("${what}" ${package} ${version} ${source}/debian/copyright ${ARGN})
endfunction()

# FORMAT makes dpkg-query print the source package's name and version.
function(installed what binary format)
    execute_process(COMMAND dpkg-query --show --showformat "${format}" ${binary}
        OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "[^ (=)]+" source ${answer})
    list(TRANSFORM ARGN PREPEND /usr/share/common-licenses/)
    notice("${what}" ${source} /usr/share/doc/${binary}/copyright ${ARGN})
endfunction()

# A field of Qt's attribution files may be missing, a string or a list of strings.
function(field result json key)
    string(JSON type ERROR_VARIABLE missing TYPE "${json}" ${key})
    set(values "")
    if(type STREQUAL STRING)
        string(JSON values GET "${json}" ${key})
    elseif(type STREQUAL ARRAY)
        string(JSON count LENGTH "${json}" ${key})
        foreach(number RANGE 1 ${count})
            math(EXPR index "${number} - 1")
            string(JSON value GET "${json}" ${key} ${index})
            string(APPEND values "${value}\n")
        endforeach()
    endif()
    string(STRIP "${values}" values)
    set(${result} "${values}" PARENT_SCOPE)
endfunction()

# Gathers the notices of what Qt bundles, except in the parts of it that the zip does not have.
function(bundled package)
    set(source ${work}/${package}/source)
    set(output ${folder}/${package}/THIRD-PARTY.txt)
    file(GLOB_RECURSE files ${source}/src/qt_attribution.json)
    list(FILTER files EXCLUDE REGEX "/(android|cocoa|dbus|forkfd|gradle|libjpeg|libpsl|opengl|testlib|[Vv]ulkan.*|wasm|xcb)/")
    file(WRITE ${output} "")
    foreach(file ${files})
        cmake_path(GET file PARENT_PATH here)
        file(READ ${file} entries)
        if(NOT entries MATCHES "^[ \n]*\\[")
            set(entries "[${entries}]")
        endif()
        string(JSON count LENGTH "${entries}")
        foreach(number RANGE 1 ${count})
            math(EXPR index "${number} - 1")
            string(JSON entry GET "${entries}" ${index})
            foreach(key Name Version Copyright CopyrightFile License LicenseId LicenseFile LicenseFiles)
                field(${key} "${entry}" ${key})
            endforeach()
            file(APPEND ${output} "==== ${Name} ${Version}\n\n${Copyright}\n\n${License}\n\n")
            string(REGEX MATCHALL "[^ \n]+" texts "${CopyrightFile} ${LicenseFile} ${LicenseFiles}")
            list(TRANSFORM texts PREPEND ${here}/)
            # An entry with no text of its own means the standard one. FreeType's text only points to it.
            if(NOT texts OR Name STREQUAL "Freetype 2")
                string(REGEX MATCHALL "[^ ()]+" names "${LicenseId}")
                list(FILTER names EXCLUDE REGEX "^(AND|OR|WITH|urn:.*public-domain)$")
                list(TRANSFORM names REPLACE ".+" "${source}/LICENSES/\\0.txt")
                list(APPEND texts ${names})
            endif()
            foreach(text ${texts})
                file(READ ${text} text)
                file(APPEND ${output} "${text}\n\n")
            endforeach()
        endforeach()
    endforeach()
endfunction()

set(lgpl LICENSES/LGPL-3.0-only.txt LICENSES/GPL-3.0-only.txt)
built("Qt Core, Gui and Widgets, and the plug-ins" qt6-base ${lgpl})
bundled(qt6-base)
built("Qt SVG" qt6-svg ${lgpl})
bundled(qt6-svg)
built("GMP" gmp COPYING.LESSERv3 COPYINGv3)
built("muparser, linked into the program" muparser LICENSE)
built("giflib, linked into the program" giflib COPYING)
built("CaDiCaL, linked into the program" cadical LICENSE)
set(own [[${source:Package} ${source:Version}]])
installed("Qt's translations" qt6-translations-l10n "${own}" GPL-3)
installed("The MinGW-w64 runtime and libwinpthread" mingw-w64-common "${own}")
installed("GCC's libgcc and libstdc++" gcc-mingw-w64-base [[${Built-Using}]] GPL-3)
installed("The packaging that built them for Windows" gcc-mingw-w64-base "${own}")
