// Prefix scans across a logical warp. A `reduction` never includes the initial value.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_SCAN_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_SCAN_HPP_

#include <rocprim/functional.hpp>
#include <rocprim/intrinsics.hpp>

namespace rocprim {

template <typename T, unsigned int kWidth = HIPTHRU_WAVEFRONT_SIZE_,
          arch::wavefront::target = arch::wavefront::get_target()>
class warp_scan {
  using Warp = hipthru::detail::LogicalWarp<kWidth>;

  // Keeps a value, in the place where some overloads have one, from being taken for the operator.
  template <typename Op>
  using IfOperator = std::enable_if_t<!std::is_convertible_v<Op, T>, int>;

 public:
  using storage_type = empty_type;

  template <typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(T input, T& output, storage_type& /*storage*/,
                                          Op op = Op()) {
    output = Warp::Scan(input, op);
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(T input, T& output, storage_type& /*storage*/, T init,
                                          Op op = Op()) {
    output = op(init, Warp::Scan(input, op));
  }

  template <typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(T input, T& output, T& reduction,
                                          storage_type& /*storage*/, Op op = Op()) {
    output = Warp::Scan(input, op);
    reduction = Warp::Read(output, kWidth - 1);
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void inclusive_scan(T input, T& output, T& reduction, storage_type& storage,
                                          T init, Op op = Op()) {
    inclusive_scan(input, output, reduction, storage, op);
    output = op(init, output);
  }

  // With no initial value, the first lane's output is unspecified.
  template <typename Op = plus<T>, IfOperator<Op> = 0>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(T input, T& output, storage_type& /*storage*/,
                                          Op op = Op()) {
    output = Warp::ReadBelow(Warp::Scan(input, op), 1);
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(T input, T& output, storage_type& storage, T& reduction,
                                          Op op = Op()) {
    inclusive_scan(input, input, reduction, storage, op);
    output = Warp::ReadBelow(input, 1);
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(T input, T& output, T init, storage_type& storage,
                                          Op op = Op()) {
    scan(input, input, output, init, storage, op);
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void exclusive_scan(T input, T& output, T init, T& reduction,
                                          storage_type& storage, Op op = Op()) {
    scan(input, input, output, init, reduction, storage, op);
  }

  // The initial value goes into the exclusive output only.
  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void scan(T input, T& inclusive, T& exclusive, T init,
                                storage_type& /*storage*/, Op op = Op()) {
    inclusive = Warp::Scan(input, op);
    const T below = Warp::ReadBelow(inclusive, 1);
    exclusive = Warp::Lane() == 0 ? init : static_cast<T>(op(init, below));
  }

  template <typename Op = plus<T>>
  HIPTHRU_COLLECTIVE_ void scan(T input, T& inclusive, T& exclusive, T init, T& reduction,
                                storage_type& storage, Op op = Op()) {
    scan(input, inclusive, exclusive, init, storage, op);
    reduction = Warp::Read(inclusive, kWidth - 1);
  }

  HIPTHRU_COLLECTIVE_ T broadcast(T input, unsigned int lane, storage_type& /*storage*/) {
    return Warp::Read(input, static_cast<int>(lane));
  }
};

}  // namespace rocprim

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_WARP_WARP_SCAN_HPP_
