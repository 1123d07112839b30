#include "tools/hipcc/nvcc/cubin.h"

#include <elf.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::StartsWith;

// NVIDIA does not document the encoding. nvdisasm shows this one from sm_75 to sm_120.
constexpr std::size_t kInstructionBytes = 16;
constexpr std::uint16_t kOpcodeBits = 0xfff;
constexpr std::uint16_t kYield = 0x946;

std::string_view From(std::string_view bytes, std::size_t offset) {
  return bytes.substr(std::min(offset, bytes.size()));
}

// What lies beyond the end reads as zero.
template <typename T>
T ReadAt(std::string_view bytes, std::size_t offset) {
  T value = {};
  From(bytes, offset).copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

bool HasYield(std::string_view code) {
  for (std::size_t at = 0; at < code.size(); at += kInstructionBytes) {
    if ((ReadAt<std::uint16_t>(code, at) & kOpcodeBits) == kYield) return true;
  }
  return false;
}

}  // namespace

// A function's code is in the section .text.NAME, and that of a copy of it in .text.NAME$NUMBER.
std::optional<std::vector<std::string>> FunctionsThatYield(std::string_view bytes) {
  const auto header = ReadAt<Elf64_Ehdr>(bytes, 0);
  if (!StartsWith(bytes, ELFMAG) || header.e_shnum == 0) return std::nullopt;
  const auto section_at = [&](std::size_t index) {
    return ReadAt<Elf64_Shdr>(bytes, header.e_shoff + index * header.e_shentsize);
  };
  const std::string_view names = From(bytes, section_at(header.e_shstrndx).sh_offset);
  constexpr std::string_view kCode = ".text.";
  std::vector<std::string> yielding;
  for (std::size_t index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr section = section_at(index);
    std::string_view name = From(names, section.sh_name);
    name = name.substr(0, name.find('\0'));
    if (!StartsWith(name, kCode)) continue;
    name.remove_prefix(kCode.size());
    if (HasYield(From(bytes, section.sh_offset).substr(0, section.sh_size)))
      yielding.emplace_back(name.substr(0, name.find('$')));
  }
  return yielding;
}

}  // namespace hipthru::hipcc::nvcc
