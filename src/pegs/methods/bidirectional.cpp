#include "pegs/methods/bidirectional.hpp"

#include "pegs/exact/level_search.hpp"

namespace clearboard::pegs {
namespace {

class Meet : public Method {
 public:
  explicit Meet(Task& task) : task_(task) {}

  bool advance(std::uint64_t work) override {
    if (!task_.aiming() && task_.bound() >= std::min<std::size_t>(task_.pegs_left(), 2)) return false;
    const Group& group = task_.group();
    try {
      if (!search_ || for_aim_ != task_.aiming()) {
        for_aim_ = task_.aiming();
        search_.reset();
        search_ = LevelSearch::make(for_aim_ ? game_to(group.holes, group.pegs, {task_.aim()->cell})
                                             : game_to_count(group.holes, group.pegs, 1),
                                    task_.budget(), workers_);
      }
      const std::optional<bool> won = search_->decide(work);
      if (won == true) {
        std::vector<Jump> jumps = search_->line_from(group.pegs, false).value();
        task_.offer(1, for_aim_, [&] { return std::move(jumps); });
      }
      if (won == false && for_aim_) task_.rule_out_aim(Argument::exhaustion);
      if (won == false && !for_aim_) task_.raise_bound(2, Argument::exhaustion);
      return won != true;
    } catch (const OutOfBudget&) {
      return false;
    }
  }

 private:
  Task& task_;
  Workers workers_{1};
  std::unique_ptr<LevelSearch> search_;
  bool for_aim_ = false;
};

}  // namespace

std::unique_ptr<Method> make_meeting(Task& task) { return std::make_unique<Meet>(task); }

}  // namespace clearboard::pegs
