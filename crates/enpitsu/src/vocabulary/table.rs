//! A choice among listed ways.
