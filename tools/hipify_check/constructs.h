// The rules that look at a few tokens together: inline assembly, and assumptions of 64 lanes.

#ifndef HIPTHRU_TOOLS_HIPIFY_CHECK_CONSTRUCTS_H_
#define HIPTHRU_TOOLS_HIPIFY_CHECK_CONSTRUCTS_H_

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "tools/hipify_check/finding.h"
#include "tools/hipify_check/source.h"

namespace hipthru::hipify_check {

// A finding about token `i`. Its message is `problem`, and then the rule's cure.
Finding At(const Source& source, std::size_t i, Rule rule, std::string problem);

// How the tokens begin at which a construct can be found.
std::vector<std::string> ConstructWords();

std::optional<Finding> FindConstruct(const Source& source, std::size_t i);

}  // namespace hipthru::hipify_check

#endif  // HIPTHRU_TOOLS_HIPIFY_CHECK_CONSTRUCTS_H_
