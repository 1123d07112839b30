#include "tools/hipcc/nvcc/host_pass.h"

#include <fstream>
#include <iostream>
#include <stdexcept>

namespace hipthru::hipcc::nvcc {

namespace fs = std::filesystem;

fs::path HostPassFile(const Machine& machine) { return machine.scratch_folder() / "host-pass"; }

void AppendHostPass(const Request& request, const Machine& machine) {
  const fs::path host_pass = HostPassFile(machine);
  if (!fs::exists(host_pass)) return;
  const bool prints = request.output.empty() || request.output == "-";
  std::ofstream file;
  if (!prints) file.open(request.output, std::ios::app | std::ios::binary);
  std::ostream& out = prints ? std::cout : file;
  out << "#if 0\n" << machine.CacheKey();
  if (fs::file_size(host_pass) != 0) out << std::ifstream(host_pass, std::ios::binary).rdbuf();
  out << "#endif\n";
  if (!out.flush()) throw std::runtime_error("cannot write the preprocessed source");
  fs::remove(host_pass);
}

}  // namespace hipthru::hipcc::nvcc
