//! Placing words and other strings.
