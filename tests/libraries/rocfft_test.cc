// rocFFT in both precisions, for each kind of transform and of layout, against the definition.

#include "tests/libraries/count_allocations.h"
// That must come first.
#include <rocfft/rocfft.h>

#include <cstdint>
#include <thread>
#include <vector>

#include "tests/libraries/fft_reference.h"
#include "tests/support/stream.h"

#define ASSERT_FFT(call) ASSERT_EQ((call), rocfft_status_success)

namespace hipthru::testing {
namespace {

using Sizes = std::vector<size_t>;

static_assert(rocfft_status_invalid_work_buffer == 8 && rocfft_array_type_unset == 5 &&
              rocfft_precision_half == 2);

constexpr rocfft_transform_type kForward = rocfft_transform_type_complex_forward;
constexpr double kUntouched = 77;

// Where one side's elements lie. No strides means the default layout.
struct Layout {
  Sizes strides = {};
  size_t distance = 0;
  size_t offset = 0;
  bool planar = false;
};

struct Case {
  Sizes lengths;  // The fastest first.
  size_t batch;
  bool in_place;
  Layout signal = {}, spectrum = {};  // A forward transform goes from the first to the second.
  double scale = 1;
};

// One side of a case, as scalars: the real or interleaved ones, and then any planar imaginary ones.
class Side {
 public:
  static constexpr size_t kHalf = 4000;

  Side(const Case& test, const Layout& layout, bool is_real, bool is_hermitian)
      : layout_(layout), is_real_(is_real), planar_(layout.planar && !is_real) {
    type = is_real ? rocfft_array_type_real
                   : static_cast<rocfft_array_type>((is_hermitian ? 3 : 0) + planar_);
    Sizes lengths = test.lengths, strides = layout.strides;
    if (is_hermitian) lengths[0] = lengths[0] / 2 + 1;
    lengths.push_back(test.batch);
    if (strides.empty()) {
      strides = {1, is_real && test.in_place ? 2 * (lengths[0] / 2 + 1) : lengths[0]};
      while (strides.size() < lengths.size())
        strides.push_back(strides.back() * lengths[strides.size() - 1]);
    } else {
      strides.push_back(layout.distance);
    }
    places_ = {layout.offset};
    for (size_t axis = 0; axis < lengths.size(); ++axis) {
      const size_t count = places_.size();
      for (size_t i = count; i < count * lengths[axis]; ++i)
        places_.push_back(places_[i - count] + strides[axis]);
    }
  }

  Numbers Spread(const Numbers& packed, Numbers scalars = Numbers(2 * kHalf, kUntouched)) const {
    for (size_t i = 0; i < packed.size(); ++i) {
      const size_t at = places_[i] * (is_real_ || planar_ ? 1 : 2);
      scalars.at(at) = packed[i].real();
      if (!is_real_) scalars.at(planar_ ? at + kHalf : at + 1) = packed[i].imag();
    }
    return scalars;
  }

  const size_t* strides() const {
    return layout_.strides.empty() ? nullptr : layout_.strides.data();
  }

  rocfft_array_type type;

 private:
  Layout layout_;
  bool is_real_, planar_;
  Sizes places_;
};

// The parameter is whether the precision is double.
class Fft : public GpuTest, public ::testing::WithParamInterface<bool> {
 protected:
  void Check(const Case& test, bool is_real, bool forward) {
    const std::vector<int> shape(test.lengths.rbegin(), test.lengths.rend());
    size_t size = 1;
    for (const size_t length : test.lengths) size *= length;
    const Numbers signal =
        Sample(is_real ? HIP_R_64F : HIP_C_64F, static_cast<int>(size * test.batch));
    const Numbers spectrum =
        is_real ? HalfSpectrum(Dft(shape, signal, -1), test.lengths[0]) : Dft(shape, signal, -1);
    Numbers expected = forward ? spectrum : signal;
    for (Number& number : expected) number *= test.scale * (forward ? 1.0 : size);

    const Layout &from = forward ? test.signal : test.spectrum,
                 &to = forward ? test.spectrum : test.signal;
    const Side in(test, from, is_real && forward, is_real && !forward),
        out(test, to, is_real && !forward, is_real && forward);
    const size_t in_offsets[] = {from.offset, from.offset}, out_offsets[] = {to.offset, to.offset};
    rocfft_plan_description description = nullptr;
    rocfft_plan plan = nullptr;
    ASSERT_FFT(rocfft_plan_description_create(&description));
    ASSERT_FFT(rocfft_plan_description_set_scale_factor(description, test.scale));
    ASSERT_FFT(rocfft_plan_description_set_data_layout(
        description, in.type, out.type, in_offsets, out_offsets, from.strides.size(), in.strides(),
        from.distance, to.strides.size(), out.strides(), to.distance));
    ASSERT_FFT(rocfft_plan_create(
        &plan, test.in_place ? rocfft_placement_inplace : rocfft_placement_notinplace,
        static_cast<rocfft_transform_type>(2 * is_real + !forward), precision_, test.lengths.size(),
        test.lengths.data(), test.batch, description));
    ASSERT_FFT(rocfft_plan_description_destroy(description));

    for (int run = 0; run < 2; ++run) {
      const DeviceNumbers input(scalar_, in.Spread(forward ? signal : spectrum)),
          output(scalar_, out.Spread({}));
      void* inputs[] = {input.get().address, static_cast<char*>(input.get()) + input.bytes() / 2};
      void* outputs[] = {output.get().address,
                         static_cast<char*>(output.get()) + output.bytes() / 2};
      const int allocated = allocations;
      ASSERT_FFT(rocfft_execute(plan, inputs, test.in_place ? nullptr : outputs, nullptr));
      EXPECT_TRUE(run == 0 || allocations == allocated);
      // Out of place, the gaps between the elements must be left alone too.
      EXPECT_TRUE(test.in_place ? Near(scalar_, input.Read(), out.Spread(expected, input.Read()))
                                : Near(scalar_, output.Read(), out.Spread(expected)));
    }
    ASSERT_FFT(rocfft_plan_destroy(plan));
  }

  void CheckEach(const std::vector<Case>& tests, const std::vector<bool>& reals = {false, true}) {
    for (size_t i = 0; i < tests.size(); ++i) {
      for (const bool is_real : reals) {
        for (const bool forward : {true, false}) {
          SCOPED_TRACE(::testing::Message()
                       << "case " << i << ", real " << is_real << ", forward " << forward);
          Check(tests[i], is_real, forward);
        }
      }
    }
  }

  const hipDataType scalar_ = GetParam() ? HIP_R_64F : HIP_R_32F;
  const rocfft_precision precision_ =
      GetParam() ? rocfft_precision_double : rocfft_precision_single;
};

INSTANTIATE_TEST_SUITE_P(, Fft, ::testing::Bool());

TEST_P(Fft, DefaultLayouts) {
  CheckEach({{{15}, 3, false},
             {{15}, 3, true},
             {{6, 10}, 1, false},
             {{6, 10}, 2, true},
             {{5, 4, 3}, 2, false},
             {{5, 4, 3}, 1, true},
             {{1, 4}, 1, false}});
}

TEST_P(Fft, StridesThatCufftTakes) {
  CheckEach({{{8}, 3, false, {{3}, 1}, {{2}, 20}},
             {{5, 3}, 2, false, {{2, 14}, 61}, {{1, 6}, 19, 2}},
             {{4, 3, 2}, 1, false, {{1, 7, 28}, 0}, {}}});
  CheckEach({{{6, 3}, 2, true, {{1, 10}, 40}, {{1, 5}, 20}}}, {true});
}

TEST_P(Fft, LayoutsThatOnlyAmdTakes) {
  const Layout planar = {{}, 0, 3, true}, transposed = {{4, 1}, 30}, skewed = {{2, 13}, 60},
               odd_offset = {{}, 0, 1};
  CheckEach({{{6, 4}, 2, false, planar, {}},
             {{6, 4}, 2, false, skewed, planar},
             {{6, 4}, 2, false, {}, transposed},
             {{6, 4}, 2, false, odd_offset, {}},
             {{6, 4}, 2, true, skewed, transposed},
             {{6, 4}, 2, false, {}, skewed, 0.25},
             {{6, 4}, 2, true, {}, {}, -0.5}});
  CheckEach({{{6, 4}, 2, true, planar, planar}}, {false});
}

// Its length is a large prime, so that cuFFT needs a work buffer.
TEST_P(Fft, ThreadsShareAPlanWithTheirOwnStreamsAndBuffers) {
  const size_t length = 10007;
  rocfft_plan plan = nullptr;
  size_t size = 0;
  ASSERT_FFT(rocfft_plan_create(&plan, rocfft_placement_inplace, kForward, precision_, 1, &length,
                                1, nullptr));
  ASSERT_FFT(rocfft_plan_get_work_buffer_size(plan, &size));
  ASSERT_GT(size, 0U);
  const auto transform_impulse = [&](int height) {
    const hipDataType type = GetParam() ? HIP_C_64F : HIP_C_32F;
    Numbers impulse(length);
    impulse[0] = height;
    const DeviceNumbers data(type, impulse);
    const DeviceBuffer<char> work(size);
    const Stream stream;
    void* buffers[] = {data.get().address};
    rocfft_execution_info info = nullptr;
    ASSERT_FFT(rocfft_execution_info_create(&info));
    ASSERT_FFT(rocfft_execution_info_set_stream(info, hipStream_t{stream}));
    ASSERT_FFT(rocfft_execution_info_set_work_buffer(info, work.get(), size - 1));
    EXPECT_EQ(rocfft_execute(plan, buffers, nullptr, info), rocfft_status_invalid_work_buffer);
    ASSERT_FFT(rocfft_execution_info_set_work_buffer(info, work.get(), size));
    ASSERT_FFT(rocfft_execute(plan, buffers, nullptr, height == 3 ? nullptr : info));
    EXPECT_TRUE(Near(type, data.Read(), Numbers(length, height)));
    ASSERT_FFT(rocfft_execution_info_destroy(info));
  };
  std::thread other(transform_impulse, 1);
  transform_impulse(2);
  other.join();
  transform_impulse(3);
  ASSERT_FFT(rocfft_plan_destroy(plan));
}

using Half = GpuTest;

TEST_F(Half, IsScaledToo) {
  constexpr uint16_t kOne = 0x3c00, kTwo = 0x4000;
  const size_t length = 4;
  const DeviceBuffer<uint16_t> data(std::vector<uint16_t>{kOne, 0, kOne, 0, kOne, 0, kOne, 0});
  void* buffers[] = {data.get()};
  rocfft_plan_description description = nullptr;
  rocfft_plan plan = nullptr;
  ASSERT_FFT(rocfft_plan_description_create(&description));
  ASSERT_FFT(rocfft_plan_description_set_scale_factor(description, 0.5));
  ASSERT_FFT(rocfft_plan_create(&plan, rocfft_placement_inplace, kForward, rocfft_precision_half, 1,
                                &length, 1, description));
  ASSERT_FFT(rocfft_execute(plan, buffers, nullptr, nullptr));
  std::vector<uint16_t> result = data.Read();
  for (uint16_t& bits : result) bits = bits == 0x8000 ? 0 : bits;
  EXPECT_EQ(result, (std::vector<uint16_t>{kTwo, 0, 0, 0, 0, 0, 0, 0}));
  rocfft_plan_destroy(plan);
  rocfft_plan_description_destroy(description);
}

TEST(Plans, AreRefusedWithAmdsStatuses) {
  const size_t lengths[] = {4, 4, 0, 4};
  rocfft_plan_description description = nullptr;
  ASSERT_FFT(rocfft_plan_description_create(&description));
  const auto create = [&](size_t rank, rocfft_array_type type, size_t stride_count) {
    rocfft_plan plan = nullptr;
    rocfft_plan_description_set_data_layout(description, type, rocfft_array_type_unset, nullptr,
                                            nullptr, stride_count, lengths, 0, 0, nullptr, 0);
    return rocfft_plan_create(&plan, rocfft_placement_inplace, kForward, rocfft_precision_single,
                              rank, lengths, 1, description);
  };
  EXPECT_EQ(create(4, rocfft_array_type_unset, 0), rocfft_status_invalid_dimensions);
  EXPECT_EQ(create(3, rocfft_array_type_unset, 0), rocfft_status_invalid_dimensions);
  EXPECT_EQ(create(2, rocfft_array_type_real, 0), rocfft_status_invalid_array_type);
  EXPECT_EQ(create(2, rocfft_array_type_complex_planar, 0), rocfft_status_invalid_array_type);
  EXPECT_EQ(create(2, rocfft_array_type_unset, 1), rocfft_status_invalid_strides);
  EXPECT_EQ(rocfft_plan_description_set_scale_factor(description, NAN),
            rocfft_status_invalid_arg_value);
  rocfft_plan_description_destroy(description);
  char version[7];
  EXPECT_EQ(rocfft_get_version_string(version, 6), rocfft_status_invalid_arg_value);
  ASSERT_FFT(rocfft_get_version_string(version, 7));
  EXPECT_STREQ(version, "1.0.34");
}

}  // namespace
}  // namespace hipthru::testing
