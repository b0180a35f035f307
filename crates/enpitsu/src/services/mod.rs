//! What can be done with a puzzle of any genre. Nothing here asks which genre it serves.

pub(crate) mod check;
pub(crate) mod diagnose;
pub(crate) mod edit;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod hint;
pub(crate) mod key;
mod redundancy;
pub(crate) mod review;
pub(crate) mod solve;
