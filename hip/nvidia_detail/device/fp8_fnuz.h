// The two FNUZ formats of 8-bit float, which NVIDIA's hardware lacks, in integer arithmetic.
//
// Their bias is one more than that of the OCP format with the same fields. They have no infinity
// and no negative zero: its code, 0x80, is the only NaN.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_FNUZ_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_FNUZ_H_

#include <hip/nvidia_detail/base/overload.h>

namespace hipthru {
namespace detail {

template <int kMantissaBits>
class Fnuz {
 public:
  // Rounds a float or a double once, to nearest, ties to even. A number that is then too large
  // becomes the largest if `saturate`, and NaN if not. An infinity is always NaN, as on AMD's GPUs.
  template <typename Float>
  static HIPTHRU_HOST_DEVICE_ unsigned char Encode(Float value, bool saturate) {
    using Bits = WordOf<Float>;
    constexpr int kFraction = sizeof(Float) == 4 ? 23 : 52;
    constexpr int kSourceBias = sizeof(Float) == 4 ? 127 : 1023;
    constexpr Bits kImplicitOne = Bits(1) << kFraction;

    const auto bits = BitCast<Bits>(value);
    const Bits magnitude = bits << 1 >> 1;
    if (magnitude >= (2 * kSourceBias + 1) * kImplicitOne) return kNan;

    // The subnormals keep the lowest exponent, and give up a bit for each binade below it.
    const int binade = static_cast<int>(magnitude >> kFraction) - kSourceBias - kLowestExponent;
    if (binade < -kMantissaBits - 1) return 0;
    const int dropped = kFraction - kMantissaBits + (binade < 0 ? -binade : 0);
    const Bits significand = kImplicitOne | (magnitude & (kImplicitOne - 1));
    const Bits below_half = (Bits(1) << (dropped - 1)) - 1;
    const Bits rounded = (significand + below_half + (significand >> dropped & 1)) >> dropped;

    // The implicit one, and any carry out of the mantissa, add to the exponent field.
    int code = ((binade < 0 ? 0 : binade) << kMantissaBits) + static_cast<int>(rounded);
    if (code > kLargest) {
      if (!saturate) return kNan;
      code = kLargest;
    }
    return static_cast<unsigned char>(code != 0 && bits != magnitude ? code | kSign : code);
  }

  static HIPTHRU_HOST_DEVICE_ float Decode(unsigned char code) {
    if (code == kNan) return BitCast<float>(0x7fc00000);
    const int field = (code & kLargest) >> kMantissaBits;
    const int mantissa = code & ((1 << kMantissaBits) - 1);
    const int significand = field == 0 ? mantissa : mantissa | 1 << kMantissaBits;
    const int exponent = kLowestExponent - kMantissaBits + (field == 0 ? 0 : field - 1);
    const float magnitude =
        static_cast<float>(significand) * BitCast<float>((exponent + 127) << 23);
    return (code & kSign) != 0 ? -magnitude : magnitude;
  }

 private:
  static constexpr int kSign = 0x80;
  static constexpr int kNan = 0x80;
  static constexpr int kLargest = 0x7f;
  static constexpr int kBias = 1 << (6 - kMantissaBits);
  static constexpr int kLowestExponent = 1 - kBias;
};

}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_FNUZ_H_
