// Addresses and indices as polynomials, so that those of two lanes can be subtracted.
//
// ScalarEvolution answers questions about one thread, and gives up at the sign and zero extensions
// of which GPU indexing is full. Here arithmetic of 32 bits or more is taken not to wrap.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_POLYNOMIAL_H_
#define HIPTHRU_TOOLS_LOCKSTEP_POLYNOMIAL_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

namespace llvm {
class DataLayout;
class Loop;
class LoopInfo;
class PHINode;
class Value;
}  // namespace llvm

namespace hipthru::lockstep {

// A variable of a polynomial: a value that is not taken apart, the function that reads a register
// such as threadIdx.x, or a loop's header, which stands for the number of its iteration.
struct Variable {
  const llvm::Value* value = nullptr;
  bool later = false;  // Its value in a later iteration of some loop.

  bool operator==(const Variable& other) const { return Key() == other.Key(); }
  bool operator<(const Variable& other) const { return Key() < other.Key(); }
  std::pair<const llvm::Value*, bool> Key() const { return {value, later}; }

  bool ChangesIn(const llvm::Loop& loop) const;
};

class Polynomial {
 public:
  using Product = llvm::SmallVector<Variable, 2>;  // Sorted. Empty for the constant term.

  Polynomial() = default;
  explicit Polynomial(std::int64_t constant) { Add({}, constant); }
  explicit Polynomial(const llvm::Value* variable) { Add({Variable{variable}}, 1); }

  const std::map<Product, std::int64_t>& terms() const { return terms_; }
  bool is_zero() const { return terms_.empty(); }
  std::int64_t ConstantTerm() const;
  std::optional<std::int64_t> AsConstant() const;

  bool operator==(const Polynomial& other) const { return terms_ == other.terms_; }
  Polynomial operator+(const Polynomial& other) const;
  Polynomial operator-(const Polynomial& other) const { return *this + other * Polynomial(-1); }
  Polynomial operator*(const Polynomial& other) const;

  // The terms that have a variable for which `test` holds.
  Polynomial TermsWith(llvm::function_ref<bool(const Variable&)> test) const;

  // What `variable` is multiplied by.
  Polynomial FactorOf(const llvm::Value* variable) const;

  // The same expression in a later iteration of `loop`, or as it is if that is null.
  Polynomial Later(const llvm::Loop* loop) const;

 private:
  void Add(Product product, std::int64_t coefficient);

  std::map<Product, std::int64_t> terms_;
};

// Turns the integers and pointers of one function into polynomials.
class Expander {
 public:
  Expander(const llvm::DataLayout& layout, const llvm::LoopInfo& loops)
      : layout_(layout), loops_(loops) {}

  Polynomial Expand(const llvm::Value* value, int depth = 0);

 private:
  using Recurse = llvm::function_ref<Polynomial(const llvm::Value*)>;

  std::optional<Polynomial> ExpandArithmetic(const llvm::Value* value, Recurse expand) const;
  std::optional<Polynomial> ExpandInduction(const llvm::PHINode& phi, int depth);
  Polynomial ExpandWithin(const llvm::Loop& loop, const llvm::Value* value, int depth);

  const llvm::DataLayout& layout_;
  const llvm::LoopInfo& loops_;
  llvm::DenseMap<const llvm::Value*, Polynomial> known_;
};

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_POLYNOMIAL_H_
