// The baseline for XOXO: memoised depth-first search on bitboards, with three prunes.
//
//   g++ -std=c++20 -O2 -march=native -o xoxo xoxo.cpp
//   ./xoxo < cases.txt               S or N for each board, five to a line
//   ./xoxo census R C                legal boards, and how many can be solved
//
// One thread, untuned, clean input only, R * (C + 1) <= 128. A figure to beat.

#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_set>

namespace {

using Bits = unsigned __int128;

int count(Bits b) {
  return __builtin_popcountll(std::uint64_t(b)) + __builtin_popcountll(std::uint64_t(b >> 64));
}

struct Tiles {
  Bits x, o;
  bool operator==(const Tiles&) const = default;
};

struct Hash {
  std::size_t operator()(const Tiles& t) const {
    const Bits h = t.x * 0x9E3779B97F4A7C15 + t.o * 0xBF58476D1CE4E5B9;
    return std::uint64_t(h) ^ std::uint64_t(h >> 64) * 0x94D049BB133111EB;
  }
};

struct Game {
  int rows, columns, stride = columns + 1;  // the spare column keeps rows apart
  std::unordered_set<Tiles, Hash> lost{};

  Bits bit(int cell) const { return Bits{1} << (cell / columns * stride + cell % columns); }

  Bits lines(Bits b) const {
    const Bits h = b & b >> 1 & b >> 2, v = rows < 3 ? 0 : b & b >> stride & b >> 2 * stride;
    return h | h << 1 | h << 2 | (v ? v | v << stride | v << 2 * stride : 0);
  }

  Bits island(Bits all) const {
    for (Bits part = all & -all;;) {
      const Bits grown = (part | part << 1 | part >> 1 | part << stride | part >> stride) & all;
      if (grown == part) return part;
      part = grown;
    }
  }

  bool solvable(Tiles t) {
    const Bits all = t.x | t.o;
    if (lines(all) != all) return false;  // some tile can never be in a line
    for (int pass = 0; pass < 2; pass++)  // count on every island before searching any
      for (Bits rest = all, part; rest; rest ^= part) {
        part = island(rest);
        const int xs = count(t.x & part), os = count(t.o & part);
        if (pass ? !search({t.x & part, t.o & part}) : xs < 3 || os < 3) return false;
      }
    return true;
  }

  bool search(Tiles t) {
    if (lost.contains(t)) return false;
    for (int step : {1, stride})
      for (Bits pairs = (t.x & t.o >> step) | (t.o & t.x >> step); pairs; pairs &= pairs - 1) {
        const Bits low = pairs & -pairs, both = low | low << step, x = t.x ^ both, o = t.o ^ both;
        if (const Bits gone = lines(x) | lines(o); gone && solvable({x & ~gone, o & ~gone})) return true;
      }
    lost.insert(t);
    return false;
  }

  bool solve(Tiles t) { return lost = {}, solvable(t); }

  template <class Visit>
  void each_legal_board(Tiles t, int cell, Visit visit) {
    if (lines(t.x) | lines(t.o)) return;
    if (cell == rows * columns) return visit(t);
    each_legal_board({t.x | bit(cell), t.o}, cell + 1, visit);
    each_legal_board({t.x, t.o | bit(cell)}, cell + 1, visit);
  }
};

}  // namespace

int main(int argc, char** argv) {
  if (argc == 4 && argv[1] == std::string("census")) {
    Game game{std::stoi(argv[2]), std::stoi(argv[3])};
    long legal = 0, solvable = 0;
    game.each_legal_board({}, 0, [&](Tiles t) { legal++, solvable += game.solve(t); });
    std::cout << game.rows << '\t' << game.columns << '\t' << legal << '\t' << solvable << '\n';
  } else {
    for (int rows, columns; std::cin >> rows >> columns; std::cout << std::endl)
      for (int board = 0; board < 5; board++) {
        if (rows * (columns + 1) > 128) return std::cerr << "board too large\n", 2;
        Game game{rows, columns};
        Tiles t{};
        char mark;
        for (int c = 0; c < rows * columns && std::cin >> mark; c++) (mark == 'X' ? t.x : t.o) |= game.bit(c);
        std::cout << (game.solve(t) ? 'S' : 'N');
      }
  }
}
