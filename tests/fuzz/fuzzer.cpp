#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets/target.h"

// libFuzzer's entry points. PARLOR_FUZZ_TARGET names the target, and its seeds are first written to
// the folder PARLOR_FUZZ_CORPUS, if that is set.
namespace {

const parlor::fuzz::Target* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("PARLOR_FUZZ_TARGET");
    std::string names;
    for (const auto* target : parlor::fuzz::kTargets) {
        chosen = name != nullptr && target->name == name ? target : chosen;
        names += ' ' + std::string(target->name);
    }
    if (chosen == nullptr) {
        std::cerr << "The fuzz targets are:" << names << '\n';
        std::exit(2);
    }
    if (const char* corpus = std::getenv("PARLOR_FUZZ_CORPUS")) {
        int number = 0;
        for (const std::string& seed : chosen->seeds()) {
            const auto file = std::filesystem::path(corpus) / ("seed-" + std::to_string(++number));
            std::ofstream(file, std::ios::binary) << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->run({data, size});
    return 0;
}
