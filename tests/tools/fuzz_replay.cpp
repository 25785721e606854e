// Stands in for libFuzzer's main() where there is none: it gives each file named to the fuzz target, once.

#include "tests/tools/fuzz_target.h"

#include <fstream>
#include <span>
#include <sstream>

// NOLINTNEXTLINE(bugprone-exception-escape): an exception from the target is a finding, and must end the program.
int main(int argc, char** argv)
{
    for (const char* path : std::span(argv, argc).subspan(1)) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        LLVMFuzzerTestOneInput(bytes.view().data(), bytes.view().size());
    }
}
