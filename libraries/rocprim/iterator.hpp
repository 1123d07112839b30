// All of rocPRIM's iterators.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_HPP_

#include <rocprim/iterator/arg_index_iterator.hpp>
#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/reverse_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>
#include <rocprim/iterator/transform_output_iterator.hpp>
#include <rocprim/iterator/zip_iterator.hpp>

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_ITERATOR_HPP_
