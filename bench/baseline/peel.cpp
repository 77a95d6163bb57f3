// The baseline for large peg boards: peel the pegs off from the outside in.
//
//   g++ -std=c++20 -O2 -march=native -o peel peel.cpp && ./peel BOARD SECONDS > answer
//
// One thread, untuned, clean input only, aims at the centre only. It is a figure to beat
// and a demonstration of the method. Its method and constants must stay as they are.

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <numeric>
#include <queue>
#include <random>
#include <string>
#include <vector>

namespace {

using Bits = std::uint64_t;

constexpr int kMargin = 4;  // holes kept around the pegs of an open board
constexpr int kRim = 12;    // unplayable border, so that no index needs a bounds check
constexpr int kDepth = 14, kWidth = 40, kEndgamePegs = 24;
constexpr float kSide = 0.2F, kCorner = 0.1F;  // cost of a peg's bare side and bare corner

std::mt19937_64 rng(7);
double uniform() { return double(rng() >> 11) * 0x1p-53; }

struct Jump {
  int from, step;
};

struct Grid {
  int width, height, row0, column0, centre, pegs = 0;
  std::vector<char> playable, peg;

  double distance(int a, int b) const { return std::hypot(a / width - b / width, a % width - b % width); }
  bool legal(Jump j) const {
    return peg[j.from] && peg[j.from + j.step] && playable[j.from + 2 * j.step] && !peg[j.from + 2 * j.step];
  }
  template <class F>
  void around(int cell, int radius, F visit) const {
    for (int y = -radius; y <= radius; y++)
      for (int x = -radius; x <= radius; x++)
        if (int c = cell + y * width + x; playable[c]) visit(c, y, x);
  }
};

Grid read_grid(const char* path) {
  std::ifstream in(path);
  int n = 0, m = 0;
  in >> n >> m;
  std::vector<std::pair<int, int>> pegs(m);
  std::vector<std::string> rows(m ? 0 : n);
  for (auto& [i, j] : pegs) in >> i >> j;
  for (int i = 0; i < int(rows.size()); i++) {
    in >> rows[i];
    for (int j = 0; j < n; j++)
      if (rows[i][j] == 'y') pegs.emplace_back(i + 1, j + 1);
  }
  const int mid = (n + 1) / 2;
  int top = mid, bottom = mid, left = mid, right = mid;
  for (auto [i, j] : pegs) {
    top = std::min(top, std::max(1, i - kMargin)), bottom = std::max(bottom, std::min(n, i + kMargin));
    left = std::min(left, std::max(1, j - kMargin)), right = std::max(right, std::min(n, j + kMargin));
  }
  Grid g{right - left + 1 + 2 * kRim,
         bottom - top + 1 + 2 * kRim,
         top - kRim,
         left - kRim,
         0,
         int(pegs.size()),
         {},
         {}};
  auto index = [&](int i, int j) { return (i - g.row0) * g.width + j - g.column0; };
  g.playable.resize(std::size_t(g.width) * g.height);
  g.peg = g.playable;
  g.centre = index(mid, mid);
  for (int i = top; i <= bottom; i++)
    for (int j = left; j <= right; j++) g.playable[index(i, j)] = m || rows[i - 1][j - 1] != 'x';
  for (auto [i, j] : pegs) g.peg[index(i, j)] = 1;
  return g;
}

// Up to 64 holes of the grid as one machine word, with a cost for each peg in it.
class Window {
 public:
  Window(const Grid& g, const std::vector<int>& cells, const std::vector<float>& weights) : weight_(weights) {
    auto local = [&](int c) { return int(std::find(cells.begin(), cells.end(), c) - cells.begin()); };
    const int n = int(cells.size()), w = g.width;
    for (int i = 0; i < n; i++) {
      const int c = cells[i];
      start_ |= Bits(g.peg[c]) << i;
      alone_[i] = 1 + 4 * kSide + 4 * kCorner;
      for (int d : {-w, w, -1, 1}) {
        const int over = local(c + d), to = local(c + 2 * d);
        if (over < n)
          sides_[i] |= Bits{1} << over;
        else
          alone_[i] -= 2 * kSide * g.peg[c + d];
        const Bits needs = Bits{1} << i | Bits{1} << over % 64;
        if (over < n && to < n) moves_.push_back({needs | Bits{1} << to, needs, i, over, to, {c, d}});
      }
      for (int d : {-w - 1, -w + 1, w - 1, w + 1})
        if (const int k = local(c + d); k < n)
          corners_[i] |= Bits{1} << k;
        else
          alone_[i] -= 2 * kCorner * g.peg[c + d];
    }
  }

  // Beam search for the cheapest position that `accept`s. Returns the jumps that the
  // cells in `wanted` depend on, in playing order; none if no position was accepted.
  template <class Accept>
  std::vector<Jump> search(int depth, int width, Bits wanted, Accept accept) const {
    struct Node {
      float cost;
      int parent, move;
      Bits pegs;
    };
    static std::vector<std::pair<Bits, unsigned>> seen(1 << 18);
    static unsigned stamp = 0;
    std::vector<std::vector<Node>> layers{{{0, -1, -1, start_}}};
    int best_layer = 0, best = 0;
    for (int d = 1; d <= depth && !layers.back().empty(); d++) {
      std::vector<Node> next;
      stamp++;
      for (int i = 0; const Node& node : layers.back()) {
        for (int k = 0; const Move& m : moves_) {
          if (const Bits p = node.pegs; (p & m.cells) == m.needs) {
            auto& slot = seen[(p ^ m.cells) * 0x9E3779B97F4A7C15 >> (width > 300 ? 46 : 50)];
            if (slot != std::pair{p ^ m.cells, stamp}) {
              slot = {p ^ m.cells, stamp};
              const float change =
                  cost(p ^ m.needs, m.to) - cost(p, m.from) - cost(p ^ Bits{1} << m.from, m.over);
              next.push_back({node.cost + change, i, k, p ^ m.cells});
            }
          }
          k++;
        }
        i++;
      }
      if (int(next.size()) > width) {
        std::nth_element(next.begin(), next.begin() + width, next.end(),
                         [](auto& a, auto& b) { return a.cost < b.cost; });
        next.resize(width);
      }
      layers.push_back(std::move(next));
      for (int i = 0; i < int(layers[d].size()); i++)
        if (accept(layers[d][i].pegs) && (!best_layer || layers[d][i].cost < layers[best_layer][best].cost))
          best_layer = d, best = i;
    }
    std::vector<Jump> jumps;
    for (int d = best_layer; d > 0; best = layers[d--][best].parent)
      if (const Move& m = moves_[layers[d][best].move]; m.cells & wanted)
        wanted |= m.cells, jumps.push_back(m.jump);
    std::reverse(jumps.begin(), jumps.end());
    return jumps;
  }

 private:
  struct Move {
    Bits cells, needs;
    int from, over, to;
    Jump jump;
  };
  float cost(Bits pegs, int i) const {
    return weight_[i] * (alone_[i] - 2 * kSide * std::popcount(pegs & sides_[i]) -
                         2 * kCorner * std::popcount(pegs & corners_[i]));
  }
  std::vector<float> weight_;
  std::vector<Move> moves_;
  Bits start_ = 0, sides_[64]{}, corners_[64]{};
  float alone_[64]{};
};

class Peeler {
 public:
  explicit Peeler(Grid grid)
      : g_(std::move(grid)), boost_(g_.peg.size()), heat_(boost_), last_(boost_.size(), -1) {
    for (int c = 0; c < int(g_.peg.size()); c++) enqueue(c);
  }

  bool won() const { return g_.pegs == 1 && g_.peg[g_.centre]; }

  void step() {
    while (!g_.peg[queue_.top().second] || queue_.top().first != urgency(queue_.top().second)) queue_.pop();
    const int focus = queue_.top().second;
    if (g_.pegs <= kEndgamePegs) return finish(focus);
    if (!remove(focus) && !bring_hole(focus)) back_off(focus, 3);
  }

  void print() const {
    for (const Played& p : played_)
      if (!p.undone)
        std::printf("%d %d %c\n", p.jump.from / g_.width + g_.row0, p.jump.from % g_.width + g_.column0,
                    p.jump.step == 1    ? 'R'
                    : p.jump.step == -1 ? 'L'
                    : p.jump.step > 0   ? 'D'
                                        : 'U');
  }

 private:
  struct Played {
    Jump jump;
    int before[3];  // the previous jump that touched each of its cells
    bool undone;
  };

  float urgency(int c) const { return float(g_.distance(c, g_.centre)) + boost_[c]; }
  void enqueue(int c) {
    if (g_.peg[c]) queue_.emplace(urgency(c), c);
  }

  void play(Jump j) {
    Played p{j, {}, false};
    for (int k = 0, c = j.from; k < 3; k++, c += j.step)
      p.before[k] = last_[c], last_[c] = int(played_.size()), g_.peg[c] ^= 1, enqueue(c);
    played_.push_back(p), g_.pegs--;
  }

  // Takes back one jump and the later jumps that depend on it, and no others.
  void undo(int id) {
    Played& p = played_[id];
    for (int k = 0, c = p.jump.from; k < 3; k++, c += p.jump.step)
      while (last_[c] != id) undo(last_[c]);
    for (int k = 0, c = p.jump.from; k < 3; k++, c += p.jump.step)
      last_[c] = p.before[k], g_.peg[c] ^= 1, enqueue(c);
    p.undone = true, g_.pegs++;
  }

  // The 64 holes nearest a point, preferring those at or beside a peg; `first` is bit 0.
  std::vector<int> holes_near(int first, double dy, double dx) const {
    std::vector<std::pair<double, int>> ranked;
    g_.around(first, 8, [&](int c, int y, int x) {
      const bool live =
          g_.peg[c] | g_.peg[c - 1] | g_.peg[c + 1] | g_.peg[c - g_.width] | g_.peg[c + g_.width];
      ranked.emplace_back(c == first ? -1 : std::hypot(y - dy, x - dx) + uniform() / 2 + (live ? 0 : 2.5), c);
    });
    std::sort(ranked.begin(), ranked.end());
    std::vector<int> cells;
    for (int i = 0; i < 64 && i < int(ranked.size()); i++) cells.push_back(ranked[i].second);
    return cells;
  }

  bool remove(int focus) {
    double dy = 0, dx = 0;
    g_.around(focus, 4, [&](int c, int y, int x) { dy += y * g_.peg[c], dx += x * g_.peg[c]; });
    const double shift = 1.5 / (std::hypot(dy, dx) + 1e-9);
    const auto cells = holes_near(focus, dy * shift + uniform() - 0.5, dx * shift + uniform() - 0.5);
    std::vector<float> weights;
    weights.reserve(cells.size());
    for (int c : cells)
      weights.push_back(float(
          std::exp((urgency(c) - urgency(focus)) / 5 - g_.distance(c, focus) / 10 + (uniform() - 0.5) / 10)));
    weights[0] *= 1.5F;
    const float heat = heat_[focus];
    const auto jumps = Window(g_, cells, weights)
                           .search(kDepth + int(std::min(8.F, heat)), int(kWidth * (1 + heat / 2)), 1,
                                   [](Bits p) { return !(p & 1); });
    for (Jump j : jumps) play(j);
    return !jumps.empty();
  }

  // In a solid field nothing near the focus can jump: play the nearest jump that can.
  bool bring_hole(int focus) {
    bool touched = false;
    g_.around(focus, 3, [&](int c, int, int) { touched |= !g_.peg[c]; });
    if (touched) return false;
    Jump best{0, 0};
    for (int c = 0; c < int(g_.peg.size()); c++)
      for (int d : {-g_.width, g_.width, -1, 1})
        if (g_.peg[c] && g_.legal({c, d}) &&
            (!best.step || g_.distance(c, focus) < g_.distance(best.from, focus)))
          best = {c, d};
    if (best.step) play(best);
    return best.step != 0;
  }

  void finish(int focus) {
    const auto cells = holes_near(g_.centre, 0, 0);
    std::vector<float> weights;
    int inside = 0;
    for (int c : cells)
      weights.push_back(float(std::pow(g_.distance(c, g_.centre), 1.5) * (0.9 + uniform() / 5))),
          inside += g_.peg[c];
    if (inside < g_.pegs && g_.pegs > 1 && remove(focus)) return;
    const auto jumps =
        Window(g_, cells, weights).search(g_.pegs - 1, 300, ~Bits{0}, [](Bits p) { return p == 1; });
    if (inside == g_.pegs && !jumps.empty())
      for (Jump j : jumps) play(j);
    else
      back_off(focus, 6), back_off(g_.centre, 3);
  }

  // Undoes the latest jumps near a stuck peg and makes that place more urgent for the retry.
  void back_off(int focus, int jumps) {
    const float heat = heat_[focus];
    for (int n = int(jumps * (1 + uniform() * (1 + heat))); n > 0; n--) {
      int latest = -1;
      g_.around(focus, 3 + int(std::sqrt(heat) * uniform()),
                [&](int c, int, int) { latest = std::max(latest, last_[c]); });
      if (latest >= 0) undo(latest);
    }
    g_.around(focus, 4, [&](int c, int y, int x) {
      boost_[c] += 0.4F * std::exp(float(y * y + x * x) / -4),
          heat_[c] += std::exp(float(y * y + x * x) / -8);
      if (heat_[c] > 30) heat_[c] = boost_[c] = 0;
      enqueue(c);
    });
  }

  Grid g_;
  std::vector<float> boost_, heat_;
  std::vector<int> last_;
  std::vector<Played> played_;
  std::priority_queue<std::pair<float, int>> queue_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return std::fputs("usage: peel BOARD SECONDS\n", stderr), 2;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(std::stod(argv[2]));
  Peeler peeler(read_grid(argv[1]));
  while (!peeler.won() && std::chrono::steady_clock::now() < deadline) peeler.step();
  peeler.print();
}
