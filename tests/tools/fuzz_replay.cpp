// Stands in for libFuzzer's main() where there is none: it gives each file named to the fuzz target, once.

#include <fstream>
#include <span>
#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size);

int main(int argc, char** argv)
{
    for (const char* path : std::span(argv, argc).subspan(1)) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        LLVMFuzzerTestOneInput(bytes.view().data(), bytes.view().size());
    }
}
