//! What a rule and a genre are. Services know genres only through this.

mod changes;
mod clues;
mod direct;
mod filling;
mod habits;
mod look;
mod playable;
mod recipe;
mod rule;
mod spec;
mod teaching;

pub use changes::{RuleChanges, add_named, addable};
pub use clues::*;
pub use direct::Direct;
pub use filling::{Filling, Ink, Medium, Slot};
pub use habits::Habits;
pub use look::{GridStyle, Look};
pub use recipe::{Recipe, Thinning};
pub use rule::{Aid, Checker, Glance, IN_PLACE, Revealer, Rule, Stater, Technique, Use};
pub use spec::{Codec, Genre, KeyStyle, Spec, Variant, Walls};
pub use teaching::{Lesson, SHOWS};
