//! Small changes to rooms, and places for clues.
