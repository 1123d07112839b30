// Finds the files of a link line that may hold relocatable device code. The host's linker finds
// them in more ways than the device linker does.

#ifndef HIPTHRU_TOOLS_HIPCC_DEVICE_LINK_INPUTS_H_
#define HIPTHRU_TOOLS_HIPCC_DEVICE_LINK_INPUTS_H_

#include <vector>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc {

// The paths of the archives and objects among `inputs`, each once. They may have any ending, be
// named by -lNAME or -l:FILE, or stand in -Wl, or in the linker's response file. Libraries are
// looked for in `library_folders`, the linker's own -L folders, LIBRARY_PATH and /usr/local/lib.
Words DeviceLinkInputs(const std::vector<Input>& inputs, const Words& library_folders);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_DEVICE_LINK_INPUTS_H_
