//! Random shadings.
