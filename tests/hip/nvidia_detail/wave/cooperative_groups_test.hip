#include <hip/hip_cooperative_groups.h>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

namespace cg = cooperative_groups;

using CooperativeGroupsTest = GpuTest;

#ifdef __HIP_PLATFORM_AMD__
using Tile = cg::thread_group;  // What AMD's tiled_partition makes of a block.
#else
using Tile = cg::tiled_group;
#endif

__device__ uint4 Tiles(int thread) {
  const cg::thread_block block = cg::this_thread_block();
  const Tile sixteen = cg::tiled_partition(block, 16);
  const Tile four = cg::tiled_partition(sixteen, 4);
  four.sync();
  return make_uint4(sixteen.thread_rank(), four.thread_rank(), four.size(),
                    cg::tiled_partition<8>(block).shfl(thread, 2));
}

TEST_F(CooperativeGroupsTest, TilesDivideABlock) {
  const auto results = EachThread<Tiles>(64);
  for (int i = 0; i < 64; ++i) ASSERT_EQ(results[i], make_uint4(i % 16, i % 4, 4, i / 8 * 8 + 2));
}

}  // namespace
}  // namespace hipthru::testing
