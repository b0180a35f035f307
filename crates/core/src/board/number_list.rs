//! Several numbers that make one clue.

use std::fmt;

use serde::{Deserialize, Serialize};

/// From two to four numbers in the order in which they are written. Each is from 1 to 255, or hidden.
///
/// With serde it is its token, such as `1,3,?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct NumberList {
    count: u8,
    /// A hidden number is 0.
    numbers: [u8; NumberList::LONGEST],
}

impl NumberList {
    /// The most numbers that a list has. No more can be read in one cell.
    pub const LONGEST: usize = 4;

    /// `None` if there are too few or too many numbers, or one is out of range.
    pub fn new(numbers: &[Option<u32>]) -> Option<NumberList> {
        (2..=NumberList::LONGEST).contains(&numbers.len()).then_some(())?;
        let mut list = NumberList { count: numbers.len() as u8, numbers: [0; NumberList::LONGEST] };
        for (own, number) in list.numbers.iter_mut().zip(numbers) {
            *own = number.map_or(Some(0), |number| u8::try_from(number).ok().filter(|&number| number > 0))?;
        }
        Some(list)
    }

    /// Its numbers, with `None` for one that is hidden.
    pub fn numbers(self) -> impl ExactSizeIterator<Item = Option<u32>> + Clone {
        self.numbers.into_iter().take(self.count.into()).map(|number| (number > 0).then_some(number.into()))
    }

    pub(super) fn parse(token: &str) -> Option<NumberList> {
        let entry = |text: &str| match text {
            "?" => Some(None),
            _ => text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?.map(Some),
        };
        NumberList::new(&token.split(',').map(entry).collect::<Option<Vec<_>>>()?)
    }
}

impl fmt::Display for NumberList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entries = self.numbers().map(|number| number.map_or("?".into(), |number| number.to_string()));
        f.write_str(&entries.collect::<Vec<String>>().join(","))
    }
}

impl TryFrom<String> for NumberList {
    type Error = &'static str;

    fn try_from(token: String) -> Result<NumberList, &'static str> {
        NumberList::parse(&token).ok_or("expected two to four numbers from 1 to 255, such as `1,3,?`")
    }
}

impl From<NumberList> for String {
    fn from(list: NumberList) -> String {
        list.to_string()
    }
}
