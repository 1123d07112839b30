// amdgpu-arch, offload-arch, rocm_agent_enumerator and rocminfo: the tools by which a build for AMD
// finds this machine's GPU. Each reports the target that amdclang++ takes when it is given none.

#include <exception>
#include <filesystem>
#include <iostream>

#include "tools/hipcc/clang/gfx_target.h"

int main(int /*argc*/, char** argv) {
  const std::string program = std::filesystem::path(argv[0]).filename();
  try {
    const auto target = hipthru::hipcc::clang::DefaultGfxTarget();
    if (program == "rocminfo") {  // The lines that scripts search for.
      std::cout << "  Name:                    " << target.processor << '\n'
                << "  Device Type:             GPU\n"
                << "  Wavefront Size:          " << target.lanes << '\n'
                << "      Name:                    amdgcn-amd-amdhsa--" << target.processor << '\n';
    } else {
      std::cout << target.processor << '\n';
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << program << ": error: " << error.what() << '\n';
    return 1;
  }
}
