//! Exact sums of weights.
