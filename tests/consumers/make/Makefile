# Makefiles written for ROCm, one to a target. Each links an `app` with g++.

VPATH = ../src
HIP_PATH ?= /opt/rocm
ROCM_PATH ?= /opt/rocm

.PHONY: rocm_path hipconfig pkg_config library

rocm_path: main.cpp squares.o
	$(CXX) -D__HIP_PLATFORM_AMD__ -I"$(ROCM_PATH)/include" $^ -L"$(ROCM_PATH)/lib" -lamdhip64 -lroctx64 -o app

hipconfig: main.cpp squares.o
	$(CXX) $(shell hipconfig --cpp_config) $^ -L"$(shell hipconfig --path)/lib" -lamdhip64 -o app

pkg_config: main.cpp squares_host.cpp
	$(CXX) $^ $(shell pkg-config --cflags --libs hipthru) -o app

library: libraries.cpp
	$(CXX) -DWITH_hiprand -I"$(ROCM_PATH)/include" $^ -L"$(ROCM_PATH)/lib" -lhiprand -lrocrand -o app

squares.o: squares.hip
	"$(HIP_PATH)/bin/hipcc" --offload-arch=gfx90a -c $< -o $@
