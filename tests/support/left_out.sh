#!/bin/sh
# usage: left_out.sh WHAT
# Stands in, under ctest, for a test program that could not be built for want of WHAT.

echo "not built: it needs $1"
if [ "${HIPTHRU_REQUIRE_GPU+set}" ]; then exit 1; fi
exit 77
