//! Words and grids for them.
