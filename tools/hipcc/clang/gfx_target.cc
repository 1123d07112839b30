#include "tools/hipcc/clang/gfx_target.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "lib/common/text.h"
#include "tools/hipcc/installation.h"

namespace hipthru::hipcc::clang {
namespace {

// A name is "gfx", the generation, and then two hexadecimal digits or a generic target's "-".
int GenerationOf(const std::string& processor) {
  if (!tools::StartsWith(processor, "gfx")) return 0;
  std::string digits = processor.substr(3, processor.find('-') - 3);
  if (processor.find('-') == std::string::npos) {
    if (digits.size() < 3 || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
      return 0;
    digits.resize(digits.size() - 2);
  } else if (processor.substr(processor.rfind('-')) != "-generic") {
    return 0;
  }
  const bool is_number = !digits.empty() && digits.size() <= 2 &&
                         digits.find_first_not_of("0123456789") == std::string::npos;
  return is_number ? std::stoi(digits) : 0;
}

std::string Quoted(const std::string& text) { return '"' + text + '"'; }

}  // namespace

GfxTarget ParseGfxTarget(const std::string& id) {
  const std::string processor = id.substr(0, id.find(':'));
  const int generation = GenerationOf(processor);
  if (generation < 6 || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789:+-") != id.npos)
    throw std::runtime_error("'" + id + "' is no AMD target such as gfx90a or gfx1100");
  return {id, processor, generation, generation < 10 ? 64 : 32};
}

GfxTarget DefaultGfxTarget() {
  const std::string chosen = Environment("HIPTHRU_GFX_TARGET");
  try {
    return ParseGfxTarget(chosen.empty() ? "gfx1100" : chosen);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string("HIPTHRU_GFX_TARGET: ") + error.what());
  }
}

GfxTarget ChooseGfxTarget(const Request& request, const GfxTarget& usual) {
  std::vector<GfxTarget> named;
  for (const std::string& arch : request.offload_archs) {
    if (tools::StartsWith(arch, "gfx")) named.push_back(ParseGfxTarget(arch));
  }
  const auto rank = [&](const GfxTarget& target) {
    return target.processor == usual.processor ? 0 : target.lanes;
  };
  const auto best =
      std::min_element(named.begin(), named.end(),
                       [&](const GfxTarget& a, const GfxTarget& b) { return rank(a) < rank(b); });
  GfxTarget target = best == named.end() ? usual : *best;
  const Option* wide = request.Last(Meaning::kWavefront64);
  if (wide != nullptr && wide->IsOn()) target.lanes = 64;
  return target;
}

// As `clang -x hip -nogpuinc -nogpulib -dM -E` lists them. The two for the wavefront's size are
// those of ROCm's own clang.
Words CommonMacros(const GfxTarget& target) {
  const std::string lanes = std::to_string(target.lanes);
  return {"__HIP__=1",
          "__HIPCC__=1",
          "__AMD__=1",
          "__AMDGPU__=1",
          "__AMDGCN__=1",
          "__AMDGCN_WAVEFRONT_SIZE=" + lanes,
          "__AMDGCN_WAVEFRONT_SIZE__=" + lanes,
          "__HIP_MEMORY_SCOPE_SINGLETHREAD=1",
          "__HIP_MEMORY_SCOPE_WAVEFRONT=2",
          "__HIP_MEMORY_SCOPE_WORKGROUP=3",
          "__HIP_MEMORY_SCOPE_AGENT=4",
          "__HIP_MEMORY_SCOPE_SYSTEM=5",
          "HIPTHRU_WAVEFRONT_SIZE_=" + lanes,
          "HIPTHRU_GFX_TARGET_=" + Quoted(target.processor)};
}

Words DeviceMacros(const GfxTarget& target) {
  std::string name = target.processor;
  std::replace(name.begin(), name.end(), '-', '_');
  return {"__HIP_DEVICE_COMPILE__=1", "__" + name + "__=1",
          "__GFX" + std::to_string(target.generation) + "__=1",
          "__amdgcn_processor__=" + Quoted(name), "__amdgcn_target_id__=" + Quoted(target.id)};
}

}  // namespace hipthru::hipcc::clang
