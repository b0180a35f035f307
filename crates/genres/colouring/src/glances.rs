//! The glances that several genres of this family have, each for the rules that it can break there.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::{NO_2X2, NO_2X2_UNSHADED, SHADED_CONNECTED, UNSHADED_CONNECTED};

/// At the cells that would then be the only way out.
pub(crate) const fn forced_exit(breaks: &'static [&'static str]) -> Glance {
    Glance::new("forced-exit", phrase!("glance-forced-exit"), &[SHADED_CONNECTED.id, UNSHADED_CONNECTED.id], breaks)
}

/// At the cells that the 2x2 rules would then settle.
pub(crate) const fn forced_block(breaks: &'static [&'static str]) -> Glance {
    Glance::new("forced-block", phrase!("glance-forced-block"), &[NO_2X2.id, NO_2X2_UNSHADED.id], breaks)
}
