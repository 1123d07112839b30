// Every header of the companion libraries compiles alone, and every rename in their tables names
// something that exists and links.

#include <cctype>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "tests/support/toolchain.h"
#include "tools/hipcc/library_manifest.h"
#include "tools/support_table/table.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;

// The flags for every library that is all in its headers.
tools::Command LinkAll() {
  tools::Command flags;
  for (const hipcc::Library& library : hipcc::Libraries()) {
    if (library.our_archive.empty()) flags.push_back("-l" + library.name);
  }
  return flags;
}

std::set<std::string> PublicHeaders() {
  const fs::path root = Prefix() / "include";
  std::set<std::string> headers;
  for (const auto& entry :
       fs::recursive_directory_iterator(root, fs::directory_options::follow_directory_symlink)) {
    const fs::path header = entry.path().lexically_relative(root);
    const std::string folder = *header.begin();
    // These are not companions, or are for a device compiler alone.
    const bool is_other =
        tools::Contains(tools::Command{"hip", "hipcub", "hipthru", "hipthru_detail", "rocprim",
                                       "rocwmma", "thrust"},
                        folder);
    if (entry.is_regular_file() && !is_other && !tools::Contains(header, "nvidia_detail"))
      headers.insert(header);
  }
  return headers;
}

bool Has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

bool IsForC(const std::string& header) {
  return !Has(header, "_kernel") && !Has(header, "mtgp32") && !Has(header, ".hpp");
}

std::string Include(const std::string& header) { return "#include <" + header + ">\n"; }

TEST(CompanionHeaders, EachCompilesAlone) {
  const Workspace work;
  const std::set<std::string> headers = PublicHeaders();
  EXPECT_GT(headers.size(), 20U);
  for (const std::string& header : headers) {
    work.Write("alone", Include(header) + "int not_empty;\n");
    const auto compile = [&](const char* compiler, const char* language, const char* standard) {
      return work.Host(compiler, {standard, "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-x",
                                  language, "alone"});
    };
    EXPECT_TRUE(Succeeded(compile("g++", "c++", "-std=c++11"))) << header;
    if (!IsForC(header)) continue;
    EXPECT_TRUE(Succeeded(compile("gcc", "c", "-std=c99"))) << header;
  }
}

// What each rename that this toolkit has expands to, unless that is a number.
std::vector<std::string> CudaNames(const Workspace& work, const std::string& includes) {
  std::string source = includes;
  for (const support::Row& row : support::ReadTable()) {
    if (!row.renamed) continue;
    const std::string condition = row.only_some_toolkits ? "def " + std::string(row.hip) : " 1";
    source.append("#if").append(condition).append("\n@").append(row.hip).append("\n#endif\n");
  }
  work.Write("renames.cc", source);
  std::vector<std::string> names;
  for (const std::string& line :
       tools::Split(work.Host("g++", {"-E", "-P", "renames.cc"}).output, '\n')) {
    if (tools::StartsWith(line, "@") && std::isalpha(line[1]) != 0) names.push_back(line.substr(1));
  }
  return names;
}

TEST(CompanionHeaders, EveryRenameCompilesAndLinks) {
  const Workspace work;
  std::string all_headers;
  std::string c_headers;
  for (const std::string& header : PublicHeaders()) {
    all_headers += Include(header);
    if (IsForC(header)) c_headers += Include(header);
  }
  const std::vector<std::string> names = CudaNames(work, all_headers);
  ASSERT_GT(names.size(), 1000U);
  work.Write("declared.cu", all_headers + "namespace renamed {\nusing ::" +
                                tools::Join(names, ";\nusing ::") + ";\n}\n");
  const tools::Outcome declared =
      work.Nvcc({"-arch=compute_75", "-Xcompiler=-Wall,-Wextra", "-c", "declared.cu"});
  EXPECT_TRUE(Succeeded(declared));
  EXPECT_EQ(declared.output, "");

  // In C nothing is overloaded, and gcc can list the functions that are declared.
  work.Write("list.c", c_headers);
  ASSERT_TRUE(Succeeded(work.Host("gcc", {"-fsyntax-only", "-aux-info", "list.txt", "list.c"})));
  std::set<std::string> listed;
  for (const std::string& prototype : tools::Split(work.Read("list.txt"), '\n')) {
    const std::string head = prototype.substr(0, prototype.find(" ("));
    listed.insert(head.substr(head.find_last_of(" *") + 1));
  }
  std::vector<std::string> functions;
  for (const std::string& name : names) {
    if (listed.count(name) != 0) functions.push_back(name);
  }
  EXPECT_GT(functions.size(), 400U);
  work.Write("linked.c", c_headers + "void* all[] = {" + tools::Join(functions, ",\n") +
                             "};\nint main(void) { return 0; }\n");
  // Nor may CUDA's deprecations warn of what AMD has not deprecated.
  tools::Command link = {"-Wall", "-Werror", "linked.c"};
  tools::Append(link, LinkAll());
  EXPECT_TRUE(Succeeded(work.Hipcc(link)));
}

}  // namespace
}  // namespace hipthru::testing
