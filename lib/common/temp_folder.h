// A fresh folder under TMPDIR, removed with all it holds at the end of the scope.

#ifndef HIPTHRU_LIB_COMMON_TEMP_FOLDER_H_
#define HIPTHRU_LIB_COMMON_TEMP_FOLDER_H_

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace hipthru::tools {

// Where nvcc would write. temp_directory_path also heeds TMP and TEMP, which may be stale.
inline std::filesystem::path TempRoot() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

class TempFolder {
 public:
  TempFolder() {
    std::string name = (TempRoot() / "hipthru-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "cannot create " + name);
    }
    path_ = name;
  }

  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace hipthru::tools

#endif  // HIPTHRU_LIB_COMMON_TEMP_FOLDER_H_
