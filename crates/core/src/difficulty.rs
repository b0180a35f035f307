//! How hard a puzzle is, by the highest tier of step that it needs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::msg;
use crate::words::quote;

/// The highest tier that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Tier 1: one rule at one place.
    Easy,
    /// Tier 2: a few rules together, or a named technique.
    Medium,
    /// Tier 3: a short chain from a supposition.
    Hard,
    /// Tier 4: trial and error.
    Trial,
}

#[doc(hidden)]
impl Difficulty {
    const ALL: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Trial];

    pub fn tier(self) -> u8 {
        self as u8 + 1
    }

    pub fn of_tier(tier: u8) -> Difficulty {
        Difficulty::ALL[usize::from(tier) - 1]
    }

    pub fn easier(self) -> Option<Difficulty> {
        Some(Difficulty::ALL[(self as usize).checked_sub(1)?])
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "trial"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Difficulty> {
        let found = Difficulty::ALL.into_iter().find(|difficulty| difficulty.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::request(msg!("not-a-difficulty", name = quote(name))))
    }
}
