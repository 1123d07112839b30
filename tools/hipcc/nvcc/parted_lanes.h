// Finds the functions in which a warp's lanes can still be apart when they ask which are active, as
// every warp function without a mask does.
//
// CUDA promises that no lane starves another. So ptxas puts a YIELD into some loops with atomic or
// volatile accesses, and into functions with them that are not inlined. Lanes that wait for those
// at the end of a branch then go on alone, until all wait for the whole warp. The PTX shows
// where that can happen, and the machine code whether ptxas did yield, which varies with the GPU.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_PARTED_LANES_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_PARTED_LANES_H_

#include <set>
#include <string>
#include <string_view>

namespace hipthru::hipcc::nvcc {

// For one source. Names are mangled.
class PartedLanes {
 public:
  // Each takes the bytes of such a file. There may be several, and the cubins must come first.
  // With no cubin, ptxas is taken to yield wherever it can.
  void AddCubin(std::string_view bytes);
  void AddPtx(std::string_view text);

  // Whether lanes can ask while apart in `function`, or in one that it calls.
  bool CanBeIn(std::string_view function) const { return found_.count(function) != 0; }
  bool CanBeAnywhere() const { return !found_.empty(); }
  bool has_cubin() const { return has_cubin_; }

 private:
  using Names = std::set<std::string, std::less<>>;

  bool has_cubin_ = false;
  Names yielding_;
  Names found_;
};

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_PARTED_LANES_H_
