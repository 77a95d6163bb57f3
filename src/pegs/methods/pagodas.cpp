#include "pegs/methods/pagodas.hpp"

#include "pegs/proofs/pagoda.hpp"

namespace clearboard::pegs {
namespace {

class Weighing : public Method {
 public:
  explicit Weighing(Task& task)
      : task_(task), needed_(task.group().holes.size() * task.group().holes.size()) {}

  // A program cannot be resumed, so work is saved up until there is enough for a better try than the last.
  bool advance(std::uint64_t work) override {
    if ((saved_ += work) < needed_) return true;
    needed_ = 3 * saved_;
    PagodaFinder finder(task_.group().holes, task_.group().pegs, task_.budget(), std::exchange(saved_, 0));
    if (task_.aiming() && !aim_weighed_ && finder.rules_out({&task_.aim()->cell, 1}))
      task_.rule_out_aim(Argument::pagoda);
    aim_weighed_ = aim_weighed_ || !finder.ran_out();
    // An aim that fractions of jumps can reach leaves one peg, so no pagoda shows more.
    if (!task_.aiming() && task_.pegs_left() > task_.bound())
      task_.raise_bound(finder.fewest_pegs(), Argument::pagoda);
    return finder.ran_out();
  }

 private:
  Task& task_;
  std::uint64_t needed_;
  std::uint64_t saved_ = 0;
  bool aim_weighed_ = false;
};

}  // namespace

std::unique_ptr<Method> make_weighing(Task& task) { return std::make_unique<Weighing>(task); }

}  // namespace clearboard::pegs
