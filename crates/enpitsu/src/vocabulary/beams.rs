//! Beams that travel and turn.
