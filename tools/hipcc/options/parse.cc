#include "tools/hipcc/options/parse.h"

#include <initializer_list>
#include <string_view>
#include <utility>

#include "lib/common/text.h"

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;
using tools::Contains;
using tools::Split;
using Names = std::initializer_list<std::string_view>;

std::optional<Language> LanguageOfFile(const fs::path& file, Language cxx_files) {
  const std::string ending = file.extension().string();
  if (ending == ".hip" || ending == ".cu") return Language::kHip;
  if (Contains(Names{".cpp", ".cc", ".cxx", ".c++", ".C"}, ending)) return cxx_files;
  if (ending == ".c") return Language::kC;
  if (Contains(Names{".s", ".S", ".sx"}, ending)) return Language::kAssembly;
  return std::nullopt;
}

Language LanguageNamed(const std::string& name) {
  if (name == "hip" || name == "cuda" || name == "cu") return Language::kHip;
  if (name == "c++") return Language::kCxx;
  if (name == "c") return Language::kC;
  if (name == "assembler" || name == "assembler-with-cpp") return Language::kAssembly;
  return Language::kOther;
}

bool IsObjectOrLibrary(const fs::path& file) {
  return Contains(Names{".o", ".obj", ".a"}, file.extension().string()) || IsSharedLibrary(file);
}

// The words that -Wp, stands for.
Words PreprocessorWords(const std::string& list) {
  Words words = Split(list, ',');
  // The preprocessor's own -MD takes the file's name.
  if (words.size() > 1 && (words[0] == "-MD" || words[0] == "-MMD"))
    words.insert(words.begin() + 1, "-MF");
  return words;
}

class Parser {
 public:
  explicit Parser(Language cxx_files) : cxx_files_(cxx_files) {}

  void AddAll(const Words& arguments) {
    for (const Option& option : options::Read(arguments)) {
      if (option.side == Side::kHost || !Absorb(option)) request_.options.push_back(option);
    }
  }

  Request& request() { return request_; }

 private:
  // Returns whether the request's own fields now say all that `option` does.
  bool Absorb(const Option& option) {
    const std::string& value = option.value;
    switch (option.meaning()) {
      case Meaning::kInput: AddFile(value); break;
      case Meaning::kLanguage: language_name_ = value == "none" ? "" : value; break;
      case Meaning::kOutput: request_.output = value; break;

      case Meaning::kHelp: request_.help = true; break;
      case Meaning::kVersion: request_.version = true; break;
      case Meaning::kVerbose: request_.verbose = request_.verbose_host = true; break;
      case Meaning::kDryRun: request_.dry_run = true; break;

      case Meaning::kCompileOnly:  // As for GCC, any earlier phase wins over -c.
        if (!request_.compile_phase) request_.compile_phase = option;
        break;
      case Meaning::kPreprocessOnly:  // And -M wins over -E.
        if (!request_.StopsAt(Meaning::kListDependencies)) request_.compile_phase = option;
        break;
      case Meaning::kListDependencies:
      case Meaning::kEmitAssembly:
      case Meaning::kSyntaxOnly:
      case Meaning::kEmitDeviceFile:
      case Meaning::kEmitDeviceObject: request_.compile_phase = option; break;
      case Meaning::kSpecialLink:
      case Meaning::kStaticLibrary: request_.link_phase = option; break;
      case Meaning::kShared: request_.shared = true; break;
      case Meaning::kCodeObject:
      case Meaning::kDeviceOnly: request_.sides = Side::kDevice; break;
      case Meaning::kHostOnly: request_.sides = Side::kHost; break;

      case Meaning::kOffloadArch: tools::Append(request_.offload_archs, Split(value, ',')); break;
      case Meaning::kRelocatable: request_.relocatable = option.IsOn(); break;
      case Meaning::kPerThreadStream: request_.per_thread_stream = option.IsOn(); break;
      case Meaning::kDefine:
        request_.per_thread_stream |= Split(value, '=')[0] == "HIP_API_PER_THREAD_DEFAULT_STREAM";
        return false;
      case Meaning::kPreprocessorList: AddAll(PreprocessorWords(value)); break;

      case Meaning::kLibraryFolder: request_.library_folders.push_back(value); break;
      case Meaning::kLibrary:
        if (value == "amdhip64" || value == "hip_hcc") {
          request_.names_runtime = true;
        } else {
          request_.inputs.push_back({Input::Kind::kLibrary, value});
        }
        break;
      case Meaning::kLinkerList: AddLinkerOptions(Split(value, ',')); break;
      case Meaning::kLinkerPair: AddLinkerOptions(option.words); break;
      default: return false;
    }
    return true;
  }

  void AddFile(const std::string& path) {
    // Unlike clang's, our -x leaves objects alone, so it can stay in the flags of a link.
    if (!language_name_.empty() && !IsObjectOrLibrary(path)) {
      request_.inputs.push_back(
          {Input::Kind::kSource, path, LanguageNamed(language_name_), language_name_});
    } else if (const std::optional<Language> language = LanguageOfFile(path, cxx_files_)) {
      request_.inputs.push_back({Input::Kind::kSource, path, *language});
    } else {
      request_.inputs.push_back({Input::Kind::kFile, path});
    }
  }

  void AddLinkerOptions(const Words& words) {
    for (const std::string& word : words)
      request_.inputs.push_back({Input::Kind::kLinkerOption, word});
  }

  const Language cxx_files_;
  std::string language_name_;  // Chosen by -x.
  Request request_;
};

}  // namespace

Request Parse(const Words& arguments, Language cxx_files, const Words& link_arguments) {
  Parser parser(cxx_files);
  parser.AddAll(arguments);
  if (!parser.request().compile_phase) parser.AddAll(link_arguments);
  return std::move(parser.request());
}

bool IsSharedLibrary(const fs::path& file) {
  return file.extension() == ".so" || file.filename().string().find(".so.") != std::string::npos;
}

}  // namespace hipthru::hipcc
