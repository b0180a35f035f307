//! Exact arithmetic on digits.
