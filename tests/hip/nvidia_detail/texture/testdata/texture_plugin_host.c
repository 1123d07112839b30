// Opens and closes a library of texture references twice, and binds one of them from C each time.

#include <dlfcn.h>
#include <hip/hip_runtime_api.h>
#include <stdio.h>

int main(void) {
  float value = 21;
  void* memory = NULL;
  if (hipMalloc(&memory, sizeof value)) return 1;
  for (int round = 0; round < 2; ++round) {
    const textureReference* (*shared_table)(void);
    hipError_t (*add)(const float*, float*);
    const textureReference* table = NULL;
    void* const library = dlopen("./libtextures.so", RTLD_NOW);
    if (!library) return 2;
    *(void**)&shared_table = dlsym(library, "SharedTable");
    *(void**)&add = dlsym(library, "AddToSharedTexel");
    if (hipGetTextureReference(&table, shared_table()) ||
        hipMemcpy(memory, &value, sizeof value, hipMemcpyHostToDevice) ||
        hipBindTexture(NULL, table, memory, &table->channelDesc, sizeof value) ||
        add((const float*)memory, (float*)memory) ||
        hipMemcpy(&value, memory, sizeof value, hipMemcpyDeviceToHost)) {
      return 3;
    }
    dlclose(library);
    printf("%g %s;", value, hipGetErrorName(hipGetTextureReference(&table, table)));
  }
  return 0;
}
