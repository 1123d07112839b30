// The CPU reference for hipFFT and rocFFT: the definition of the transform.

#ifndef HIPTHRU_TESTS_LIBRARIES_FFT_REFERENCE_H_
#define HIPTHRU_TESTS_LIBRARIES_FFT_REFERENCE_H_

#include <cmath>
#include <vector>

#include "tests/libraries/device_numbers.h"

namespace hipthru::testing {

// Transforms a packed batch of arrays of that shape, whose last index runs fastest.
inline Numbers Dft(const std::vector<int>& shape, Numbers data, int sign) {
  int stride = 1;
  for (auto length = shape.rbegin(); length != shape.rend(); stride *= *length++) {
    Numbers next(data.size());
    for (int i = 0; i < static_cast<int>(data.size()); ++i) {
      const int k = i / stride % *length;
      for (int j = 0; j < *length; ++j)
        next[i] += data[i + (j - k) * stride] * std::polar(1.0, sign * 2 * M_PI * j * k / *length);
    }
    data = next;
  }
  return data;
}

// Of each row of a real array's spectrum, the part that is stored.
inline Numbers HalfSpectrum(const Numbers& spectrum, std::size_t row) {
  Numbers half;
  for (std::size_t i = 0; i < spectrum.size(); ++i) {
    if (i % row <= row / 2) half.push_back(spectrum[i]);
  }
  return half;
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_FFT_REFERENCE_H_
