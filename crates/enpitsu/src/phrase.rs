//! Small pieces of English.

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {word} {last}", most.join(", ")),
    }
}

/// "no cells", "one cell", "three cells", "12 cells".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let count = count.try_into().unwrap_or(0);
    let number = WORDS.get(count as usize).map_or(count.to_string(), |word| word.to_string());
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Starts a clause with a capital, unless it starts with a place such as `r1c1`.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match (chars.next(), chars.clone().next()) {
        (Some(first), second) if !second.is_some_and(|c| c.is_ascii_digit()) => {
            first.to_uppercase().chain(chars).collect()
        }
        _ => text.to_string(),
    }
}

#[test]
fn phrases() {
    assert_eq!([list([1]), list([1, 2]), either([1, 2, 3])], ["1", "1 and 2", "1, 2 or 3"]);
    assert_eq!([counted(0, "cell"), counted(1, "cell"), counted(12, "cell")], ["no cells", "one cell", "12 cells"]);
    assert_eq!([capitalised("the room"), capitalised("r1c1 is")], ["The room", "r1c1 is"]);
}
