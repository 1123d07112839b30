! A Fortran program that calls HIP by its C names, and launches a kernel from kernels.hip. The
! hipfort package has interfaces like these for the whole API.
!
!   eval "$(PREFIX/rocm/bin/hipconfig --env)"
!   hipcc -c kernels.hip
!   gfortran saxpy.f90 kernels.o -L"$ROCM_PATH/lib" -lamdhip64 -lstdc++ -o saxpy

program saxpy
  use iso_c_binding
  implicit none

  interface
    integer(c_int) function hipGetDeviceCount(count) bind(c, name='hipGetDeviceCount')
      import
      integer(c_int) :: count
    end function

    integer(c_int) function hipMalloc(pointer, bytes) bind(c, name='hipMalloc')
      import
      type(c_ptr) :: pointer
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function hipFree(pointer) bind(c, name='hipFree')
      import
      type(c_ptr), value :: pointer
    end function

    integer(c_int) function hipMemcpy(to, from, bytes, kind) bind(c, name='hipMemcpy')
      import
      type(c_ptr), value :: to, from
      integer(c_size_t), value :: bytes
      integer(c_int), value :: kind
    end function

    integer(c_int) function hipStreamCreate(stream) bind(c, name='hipStreamCreate')
      import
      type(c_ptr) :: stream
    end function

    integer(c_int) function hipGetLastError() bind(c, name='hipGetLastError')
      import
    end function

    subroutine launch_saxpy(a, x, y, n, threads, stream) bind(c)
      import
      real(c_float), value :: a
      type(c_ptr), value :: x, y, stream
      integer(c_int), value :: n, threads
    end subroutine
  end interface

  integer(c_int), parameter :: n = 1000, host_to_device = 1, device_to_host = 2
  real(c_float), target :: x(n), y(n)
  type(c_ptr) :: device_x, device_y, stream
  integer(c_int) :: count, i

  if (hipGetDeviceCount(count) /= 0) then
    print '(a)', 'there is no GPU'
    stop 77, quiet=.true.
  end if

  x = [(real(i), i = 1, n)]
  y = 1
  call check(hipStreamCreate(stream))
  call check(hipMalloc(device_x, c_sizeof(x)))
  call check(hipMalloc(device_y, c_sizeof(y)))
  call check(hipMemcpy(device_x, c_loc(x), c_sizeof(x), host_to_device))
  call check(hipMemcpy(device_y, c_loc(y), c_sizeof(y), host_to_device))

  ! The C++ file and this one share one runtime, so a launch that fails there is seen here.
  call launch_saxpy(2.0, device_x, device_y, n, 4096, stream)
  if (hipGetLastError() == 0) error stop 'a block of 4096 threads was accepted'
  call launch_saxpy(2.0, device_x, device_y, n, 256, stream)
  call check(hipGetLastError())

  call check(hipMemcpy(c_loc(y), device_y, c_sizeof(y), device_to_host))
  call check(hipFree(device_x))
  call check(hipFree(device_y))
  if (any(nint(y) /= nint(2 * x + 1))) error stop 'the result is wrong'
  print '(a, i0, a)', 'all ', n, ' results are right'

contains

  subroutine check(status)
    integer(c_int), intent(in) :: status
    if (status == 0) return
    print '(a, i0)', 'HIP error ', status
    error stop
  end subroutine

end program
