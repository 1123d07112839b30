// The two reports that are JSON: our own, and SARIF 2.1.0. Only the brackets around the list of
// findings are written by hand, so that the list need not be held.

#include <nlohmann/json.hpp>
#include <utility>

#include "tools/hipify_check/report.h"

namespace hipthru::hipify_check {
namespace {

using Json = nlohmann::json;

// A file's name need not be UTF-8.
std::string Dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

class Streamed : public Report {
 public:
  Streamed(std::ostream& out, const char* opening) : out_(out) { out_ << opening; }

  void Add(const std::string& path, const std::vector<Finding>& findings) override {
    for (const Finding& finding : findings) {
      out_ << std::exchange(separator_, ",\n") << Dump(Describe(path, finding));
    }
  }

 protected:
  virtual Json Describe(const std::string& path, const Finding& finding) const = 0;

  std::ostream& out_;

 private:
  const char* separator_ = "\n";
};

class Plain : public Streamed {
 public:
  explicit Plain(std::ostream& out) : Streamed(out, R"({"findings":[)") {}

  void Finish(const Summary& summary) override {
    Json errors = Json::array();
    for (const auto& [path, cause] : summary.failures) {
      errors.push_back({{"file", path}, {"message", cause}});
    }
    Json totals = {{"files", summary.files},
                   {"ready_files", summary.ready_files},
                   {"compiler", summary.need_amdclang != 0 ? "amdclang++" : "hipcc"},
                   {"fixable", summary.fixable},
                   {"fixed", summary.fixed},
                   {"links_not_followed", summary.links}};
    for (std::size_t rule = 0; rule < kRuleCount; ++rule) {
      totals["rules"][kRules[rule].name] = summary.findings[rule];
    }
    out_ << "],\n\"errors\":" << Dump(errors) << ",\n\"summary\":" << Dump(totals) << "}\n";
  }

 private:
  Json Describe(const std::string& path, const Finding& finding) const override {
    return {{"file", path},
            {"line", finding.begin.line},
            {"column", finding.begin.column},
            {"level", kRules[finding.rule].level},
            {"rule", kRules[finding.rule].name},
            {"name", finding.name},
            {"message", finding.message},
            {"replacement", finding.replacement.empty() ? Json() : Json(finding.replacement)}};
  }
};

Json Object(const char* key, Json value) {
  Json object;
  object[key] = std::move(value);
  return object;
}

Json List(Json item) { return Json::array({std::move(item)}); }

Json Artifact(const std::string& path) {
  constexpr char kHex[] = "0123456789ABCDEF";
  std::string uri = path[0] == '/' ? "file://" : "";
  for (const unsigned char c : path) {
    if (std::isalnum(c) != 0 || c == '/' || c == '.' || c == '_' || c == '-') {
      uri += static_cast<char>(c);
    } else {
      uri += {'%', kHex[c / 16], kHex[c % 16]};
    }
  }
  return Object("uri", uri);
}

// SARIF keeps braces for placeholders, and square brackets for links.
Json Message(std::string_view plain) {
  std::string text;
  for (const char c : plain) {
    if (c == '{' || c == '}') text += c;
    if (c == '[' || c == ']') text += '\\';
    text += c;
  }
  return Object("text", text);
}

class Sarif : public Streamed {
 public:
  explicit Sarif(std::ostream& out)
      : Streamed(out, R"({"$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/)"
                      R"(schemas/sarif-schema-2.1.0.json","version":"2.1.0","runs":[{)"
                      R"("columnKind":"unicodeCodePoints","results":[)") {}

  void Finish(const Summary& summary) override {
    Json driver = Object("name", "hipify-check");
    for (const RuleInfo& rule : kRules) {
      driver["rules"].push_back({{"id", rule.name},
                                 {"shortDescription", Object("text", rule.about)},
                                 {"help", Object("text", rule.cure)},
                                 {"defaultConfiguration", Object("level", rule.level)}});
    }
    Json invocation = Object("executionSuccessful", summary.failures.empty());
    for (const auto& [path, cause] : summary.failures) {
      const Json location = Object("physicalLocation", Object("artifactLocation", Artifact(path)));
      invocation["toolExecutionNotifications"].push_back(
          {{"level", "error"}, {"message", Message(cause)}, {"locations", List(location)}});
    }
    out_ << "],\n\"tool\":" << Dump(Object("driver", driver))
         << ",\n\"invocations\":" << Dump(List(invocation)) << "}]}\n";
  }

 private:
  Json Describe(const std::string& path, const Finding& finding) const override {
    const Json region = {{"startLine", finding.begin.line},
                         {"startColumn", finding.begin.column},
                         {"endLine", finding.end.line},
                         {"endColumn", finding.end.column}};
    const Json place = {{"artifactLocation", Artifact(path)}, {"region", region}};
    Json result = {{"ruleId", kRules[finding.rule].name},
                   {"ruleIndex", static_cast<int>(finding.rule)},
                   {"level", kRules[finding.rule].level},
                   {"message", Message(finding.message)},
                   {"locations", List(Object("physicalLocation", place))}};
    if (finding.replacement.empty()) return result;
    const Json edit = {{"deletedRegion", region},
                       {"insertedContent", Object("text", finding.replacement)}};
    const Json change = {{"artifactLocation", Artifact(path)}, {"replacements", List(edit)}};
    result["fixes"] = List(Object("artifactChanges", List(change)));
    return result;
  }
};

}  // namespace

std::unique_ptr<Report> JsonReport(std::ostream& out) { return std::make_unique<Plain>(out); }
std::unique_ptr<Report> SarifReport(std::ostream& out) { return std::make_unique<Sarif>(out); }

}  // namespace hipthru::hipify_check
