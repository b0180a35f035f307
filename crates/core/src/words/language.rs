//! The languages that there are catalogues for.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::quote;
use crate::error::{Error, Result};
use crate::msg;

/// A language for the words that people read. Ids and the names of places are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `ja`. It is model-written.
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    #[doc(hidden)]
    pub const ALL: [Language; 2] = [Language::English, Language::Japanese];

    /// Its tag, such as `en`.
    pub fn tag(self) -> &'static str {
        ["en", "ja"][self as usize]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads a tag, and passes over its region: `ja-JP` is `ja`.
    fn from_str(tag: &str) -> Result<Language> {
        let primary = tag.split(['-', '_']).next().unwrap_or_default();
        let found = Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary));
        found.ok_or_else(|| Error::request(msg!("not-a-language", tag = quote(tag))))
    }
}
