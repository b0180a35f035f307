//! Clause-learning search in which every deduction has a labelled reason.
//!
//! The kernel knows clauses, weighted "at most" bounds, [`TruthTable`]s and [`Propagator`]s. It knows
//! nothing about grids, and has no clock: a [`Budget`] is passed in.
//!
//! This crate serves the `enpitsu` library, which pins its exact version. Build on that library instead.
//!
//! ```
//! use enpitsu_kernel::{Budget, Label, Outcome, Solver};
//!
//! let mut solver = Solver::new();
//! let (a, b) = (solver.new_lit(), solver.new_lit());
//! solver.add_clause(&[a, b], Label(1));
//! assert_eq!(solver.solve(&[!a], &Budget::unlimited()), Outcome::Satisfied);
//! assert!(solver.in_model(b));
//! ```

mod analyze;
mod budget;
mod chains;
mod clauses;
mod gates;
mod linear;
mod lit;
mod look_ahead;
mod order;
mod propagate;
mod propagator;
mod restart;
mod search;
mod short;
mod solver;
mod trace;
mod trail;
#[cfg(any(test, feature = "twin"))]
pub mod twin;

pub use budget::{Budget, Track};
pub use gates::TruthTable;
pub use lit::{Label, Lit};
pub use propagator::{Context, Pace, Past, Propagator};
pub use search::Outcome;
pub use solver::Solver;
pub use trace::{Firing, Source};
pub use trail::{Conflict, Inference};
