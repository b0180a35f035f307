//! What the fuzz targets do with their input. The seeded tests of the library do the same with theirs.

#[path = "../../crates/enpitsu/tests/exercise/mod.rs"]
mod exercise;

pub use exercise::{drawing, drawings, exercise, request, requests, samples};
