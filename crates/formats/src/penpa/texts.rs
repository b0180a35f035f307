//! The title, the author and the rules of a link. Penpa+ shows them as HTML, and keeps them between commas.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Language, Speaker};

use crate::document::{Document, Span};
use crate::variations;

/// What cannot stand in a field, and what stands for it. Only the rules have the last three.
const ESCAPES: [(&str, &str); 4] = [(",", "%2C"), ("\n", "%2D"), ("&", "%2E"), ("=", "%2F")];

pub(super) fn field(text: &str, is_rules: bool) -> String {
    let html = html_escape::encode_text(text).replace('%', "&#37;");
    let escapes = if is_rules { &ESCAPES[..] } else { &ESCAPES[..1] };
    escapes.iter().fold(html, |text, (plain, escaped)| text.replace(plain, escaped)).replace(['\n', '\r'], " ")
}

pub(super) fn unescaped(field: &str, is_rules: bool) -> String {
    let escapes = if is_rules { &ESCAPES[..] } else { &ESCAPES[..1] };
    let html = escapes.iter().fold(field.to_string(), |text, (plain, escaped)| text.replace(escaped, plain));
    html_escape::decode_html_entities(&html.replace("<br>", "\n")).into_owned()
}

/// The lines of the rules that we would write if the setter had given none.
fn own_lines(puzzle: &Puzzle, language: Language) -> (Vec<String>, Vec<String>) {
    let (speaker, spec) = (Speaker::of(language), puzzle.genre.spec());
    let plain = spec.rules.iter().filter(|rule| rule.variant.is_none()).map(|rule| speaker.say(&rule.sentence(spec)));
    (plain.collect(), puzzle.departures().iter().map(|sentence| speaker.say(sentence)).collect())
}

/// The setter's words or else the genre's, then how the puzzle departs from those. A last line in brackets says that
/// again as the headers of the text format, since sentences may be reworded and ids stay.
pub(super) fn rules(puzzle: &Puzzle) -> String {
    let (plain, departures) = own_lines(puzzle, puzzle.language);
    let mut lines = puzzle.header("rules").map_or(plain, |own| vec![own.into()]);
    lines.extend(departures);
    let headers = variations::write_variants(puzzle) + &variations::write_rules(puzzle);
    lines.extend((!headers.is_empty()).then(|| format!("({})", Vec::from_iter(headers.lines()).join("; "))));
    lines.join("\n")
}

/// Puts in force what the last line of some rules names, and returns the other lines.
pub(super) fn apply_headers<'a>(rules: &'a str, puzzle: &mut Puzzle) -> Result<&'a str> {
    let (before, last) = rules.trim_end().rsplit_once('\n').unwrap_or(("", rules.trim_end()));
    let inner = last.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let Some(inner) = inner.filter(|inner| inner.split("; ").all(variations::changes_rules)) else { return Ok(rules) };
    let lines = inner.split("; ").map(|text| Span { text, line: 1, column: 1 });
    let document = Document::parse(lines, &["grid"])?;
    variations::read_variants(&document, puzzle)?;
    variations::read_rules(&document, puzzle)?;
    Ok(before)
}

/// What is left of some rules without the lines that we write ourselves.
pub(super) fn setters_words(rules: &str, puzzle: &Puzzle) -> String {
    let own: Vec<String> = Language::ALL
        .into_iter()
        .map(|language| own_lines(puzzle, language))
        .flat_map(|(a, b)| [a, b].concat())
        .collect();
    Vec::from_iter(rules.lines().map(str::trim).filter(|line| !line.is_empty() && !own.iter().any(|own| own == line)))
        .join(" ")
}
