// A place in a matrix, its offset in memory, and the shape of a fragment.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_COORDINATES_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_COORDINATES_HPP_

#include <rocwmma/nvidia_detail/types.hpp>
#include <type_traits>

namespace rocwmma {

// A row and a column.
struct Coord2d {
  HIPTHRU_HOST_DEVICE_ constexpr uint32_t& operator[](uint32_t axis) { return d[axis]; }
  HIPTHRU_HOST_DEVICE_ constexpr uint32_t operator[](uint32_t axis) const { return d[axis]; }

  uint32_t d[2];
};

HIPTHRU_HOST_DEVICE_ constexpr Coord2d make_coord2d(uint32_t row, uint32_t column) {
  return {{row, column}};
}

template <uint32_t kAxis>
HIPTHRU_HOST_DEVICE_ constexpr uint32_t& get(Coord2d& place) {
  return place[kAxis];
}

template <uint32_t kAxis>
HIPTHRU_HOST_DEVICE_ constexpr uint32_t get(const Coord2d& place) {
  return place[kAxis];
}

#define HIPTHRU_ON_EACH_AXIS_(op)                                                    \
  HIPTHRU_HOST_DEVICE_ constexpr Coord2d operator op(Coord2d a, Coord2d b) {         \
    return make_coord2d(a[0] op b[0], a[1] op b[1]);                                 \
  }                                                                                  \
  HIPTHRU_HOST_DEVICE_ constexpr Coord2d& operator op## = (Coord2d & a, Coord2d b) { \
    return a = a op b;                                                               \
  }
HIPTHRU_ON_EACH_AXIS_(+)
HIPTHRU_ON_EACH_AXIS_(-)
HIPTHRU_ON_EACH_AXIS_(*)
HIPTHRU_ON_EACH_AXIS_(/)
#undef HIPTHRU_ON_EACH_AXIS_

}  // namespace rocwmma

namespace hipthru::detail {

template <typename Fragment>
struct FragmentShape {
  enum : uint32_t {
    BlockHeight = Fragment::height(),
    BlockWidth = Fragment::width(),
    BlockDim = Fragment::blockDim(),
    KDim = Fragment::kDim()
  };
};

template <typename Order>
struct MatrixOrder {
  static_assert(!std::is_void_v<Order>, "This fragment's type gives no layout.");
  using Orientation = Order;
  enum : uint32_t {
    MajorIndex = std::is_same_v<Order, rocwmma::row_major> ? 0 : 1,
    MinorIndex = 1 - MajorIndex
  };

  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t leadingDim(rocwmma::Coord2d size) {
    return size[MinorIndex];
  }
  static HIPTHRU_HOST_DEVICE_ constexpr uint32_t fromMatrixCoord(rocwmma::Coord2d place,
                                                                 uint32_t leading) {
    return place[MajorIndex] * leading + place[MinorIndex];
  }
};

}  // namespace hipthru::detail

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_COORDINATES_HPP_
