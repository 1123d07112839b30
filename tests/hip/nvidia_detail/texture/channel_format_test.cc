#include <gtest/gtest.h>
#include <hip/channel_descriptor.h>

#include <array>

namespace hipthru::testing {
namespace {

using Fields = std::array<int, 5>;

Fields FieldsOf(hipChannelFormatDesc desc) { return {desc.x, desc.y, desc.z, desc.w, desc.f}; }

template <typename T>
Fields FieldsOf() {
  return FieldsOf(hipCreateChannelDesc<T>());
}

// HIP's numbers for the kinds.
constexpr int kSigned = 0, kUnsigned = 1, kFloat = 2, kNone = 3;

TEST(ChannelFormat, KeepsItsArgumentsInOrder) {
  EXPECT_EQ(FieldsOf(hipCreateChannelDesc(1, 2, 3, 4, hipChannelFormatKindFloat)),
            (Fields{1, 2, 3, 4, kFloat}));
}

TEST(ChannelFormat, DescribesScalarsAndVectors) {
  EXPECT_EQ(FieldsOf<signed char>(), (Fields{8, 0, 0, 0, kSigned}));
  EXPECT_EQ(FieldsOf<ushort2>(), (Fields{16, 16, 0, 0, kUnsigned}));
  EXPECT_EQ(FieldsOf<uchar3>(), (Fields{8, 8, 8, 0, kUnsigned}));
  EXPECT_EQ(FieldsOf<int3>(), (Fields{32, 32, 32, 0, kSigned}));
  EXPECT_EQ(FieldsOf<float4>(), (Fields{32, 32, 32, 32, kFloat}));
  EXPECT_EQ(FieldsOf<long>(), (Fields{64, 0, 0, 0, kSigned}));
  EXPECT_EQ(FieldsOf<unsigned long>(), (Fields{64, 0, 0, 0, kUnsigned}));
}

TEST(ChannelFormat, DescribesHalves) {
  EXPECT_EQ(FieldsOf<__half>(), (Fields{16, 0, 0, 0, kFloat}));
  EXPECT_EQ(FieldsOf<__half2>(), (Fields{16, 16, 0, 0, kFloat}));
  EXPECT_EQ(FieldsOf(hipCreateChannelDescHalf()), (Fields{16, 0, 0, 0, kFloat}));
  EXPECT_EQ(FieldsOf(hipCreateChannelDescHalf1()), (Fields{16, 0, 0, 0, kFloat}));
  EXPECT_EQ(FieldsOf(hipCreateChannelDescHalf2()), (Fields{16, 16, 0, 0, kFloat}));
  EXPECT_EQ(FieldsOf(hipCreateChannelDescHalf4()), (Fields{16, 16, 16, 16, kFloat}));
}

TEST(ChannelFormat, GivesOtherTypesNoChannels) {
  EXPECT_EQ(FieldsOf<double>(), (Fields{0, 0, 0, 0, kNone}));
  EXPECT_EQ(FieldsOf(hipCreateChannelDesc()), (Fields{0, 0, 0, 0, kNone}));
}

}  // namespace
}  // namespace hipthru::testing
