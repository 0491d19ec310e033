#include "play/game.h"

const struct level levels[] = {
    {"Three boxes", "The cat has to move. Where must it go from an end?", "3", "step"},
    {"Four boxes", "A box is safe tomorrow if you open every box that leads to it today.", "4",
     "step"},
    {"Five boxes", "The cat swaps odd boxes for even ones each night. Catch one kind first.", "5",
     "step"},
    {"Six boxes", "One sweep catches half the cats. Where are the others when it ends?", "6",
     "step"},
    {"Seven boxes", "In an odd row the second sweep may start from either end.", "7", "step"},
    {"Eight boxes", "You never need to open an end box.", "8", "step"},
    {"Ten boxes", "One wasted day lets the cat slip back. Can you say your plan for any row?", "10",
     "step"},
    {"A fork", "Look into a side path, and be back before the cat gets past.", "spider:2,3,3",
     "step"},
    {"A ring", "A ring has no end to corner the cat in, so it takes two boxes a day.", "ring:6",
     "step"},
    {"A lazy cat", "This cat may stay where it is, so odd and even no longer help.", "6",
     "step,stay"},
    {"A ladder", "Think of a chessboard: the cat changes colour each night.", "grid:2x4", "step"},
    {"A small yard", "Sweep from a corner, along the diagonals.", "grid:3x3", "step"},
    {"A big yard", "Your line of boxes must hold while it moves forward.", "grid:4x4", "step"},
    {"A knight", "What counts is which boxes lead to which, not which lie side by side.",
     "grid:3x4", "knight"},
};

const uint32_t level_count = COUNT_OF(levels);
