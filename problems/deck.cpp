#include <gadgetry/problems/deck.hpp>
#include <gadgetry/support/errors.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::deck {
namespace {

enum : Color { kWheat, kForest, kLake, kGrass, kSwamp, kMine };

/// Equal dominoes have consecutive numbers.
struct Face {
  int last_number;
  Domino domino;
};

constexpr std::array<Face, 33> kFaces{{
    {2, {{kWheat, kWheat}}},           {6, {{kForest, kForest}}},         {9, {{kLake, kLake}}},
    {11, {{kGrass, kGrass}}},          {12, {{kSwamp, kSwamp}}},          {13, {{kWheat, kForest}}},
    {14, {{kWheat, kLake}}},           {15, {{kWheat, kGrass}}},          {16, {{kWheat, kSwamp}}},
    {17, {{kForest, kLake}}},          {18, {{kForest, kGrass}}},         {19, {{kWheat, kForest}, {1, 0}}},
    {20, {{kWheat, kLake}, {1, 0}}},   {21, {{kWheat, kGrass}, {1, 0}}},  {22, {{kWheat, kSwamp}, {1, 0}}},
    {23, {{kWheat, kMine}, {1, 0}}},   {27, {{kForest, kWheat}, {1, 0}}}, {28, {{kForest, kLake}, {1, 0}}},
    {29, {{kForest, kGrass}, {1, 0}}}, {31, {{kLake, kWheat}, {1, 0}}},   {35, {{kLake, kForest}, {1, 0}}},
    {36, {{kWheat, kGrass}, {0, 1}}},  {37, {{kLake, kGrass}, {0, 1}}},   {38, {{kWheat, kSwamp}, {0, 1}}},
    {39, {{kGrass, kSwamp}, {0, 1}}},  {40, {{kMine, kWheat}, {1, 0}}},   {41, {{kWheat, kGrass}, {0, 2}}},
    {42, {{kLake, kGrass}, {0, 2}}},   {43, {{kWheat, kSwamp}, {0, 2}}},  {44, {{kGrass, kSwamp}, {0, 2}}},
    {45, {{kMine, kWheat}, {2, 0}}},   {47, {{kSwamp, kMine}, {0, 2}}},   {48, {{kWheat, kMine}, {0, 3}}},
}};

}  // namespace

Domino domino(std::int64_t number) {
  if (number < 1 || number > kSize)
    throw InputError(
        fmt::format("there is no domino {}; those of the boxed game run from 1 to {}", number, kSize));
  return std::ranges::lower_bound(kFaces, number, {}, &Face::last_number)->domino;
}

}  // namespace gadgetry::deck
