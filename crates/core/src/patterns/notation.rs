//! Reading a file of patterns. The files are part of the program and a test reads each, so a fault panics.

use super::{Demand, Element, Pattern, Patterns, Picture};
use crate::board::{Clue, Place, Rect};
use crate::genre::Technique;
use crate::words::Phrase;

pub(super) fn parse(file: &Patterns) -> Vec<Pattern> {
    let lines: Vec<&'static str> =
        file.source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    lines.chunk_by(|_, next| !next.starts_with('[')).map(|lines| pattern(file, lines[0], &lines[1..])).collect()
}

/// The heading is `[id]`, with `edges` if the rows are in half cells, and `if` and the name of a condition.
fn pattern(file: &Patterns, heading: &'static str, rows: &[&'static str]) -> Pattern {
    let words: Vec<&'static str> = heading.trim_matches(['[', ']']).split_whitespace().collect();
    let (id, has_edges, condition) = match words[..] {
        [id] => (id, false, None),
        [id, "edges"] => (id, true, None),
        [id, "if", condition] => (id, false, Some(condition)),
        [id, "edges", "if", condition] => (id, true, Some(condition)),
        _ => panic!("{heading} is not the heading of a pattern"),
    };
    let condition = condition.map(|wanted| match file.conditions.iter().find(|(name, _)| *name == wanted) {
        Some(&(_, condition)) => condition,
        None => panic!("{heading} names a condition that `patterns!` lacks"),
    });
    let text = Phrase::new(format!("{}-{id}", file.prefix).leak(), file.catalogue);
    Pattern {
        technique: Technique { id, text },
        condition,
        orientations: picture(heading, rows, has_edges).orientations(),
    }
}

fn picture(heading: &str, rows: &[&'static str], has_edges: bool) -> Picture {
    let half = |index: usize| if has_edges { index as i32 } else { 2 * index as i32 + 1 };
    let width = rows[0].split_whitespace().count();
    let cells = |count: usize| (half(count - 1) + 1) / 2;
    let block = Rect { top: 0, left: 0, bottom: cells(rows.len()), right: cells(width) };
    let mut picture = Picture { elements: Vec::new(), names: Vec::new(), block };
    for (row, line) in rows.iter().enumerate() {
        assert_eq!(line.split_whitespace().count(), width, "the rows of {heading} differ in length");
        for (column, token) in line.split_whitespace().enumerate() {
            let (y, x) = (half(row), half(column));
            let (token, name) = token.split_once('@').map_or((token, None), |(token, name)| (token, Some(name)));
            picture.names.extend(name.map(|name| (name, Place::at(y, x))));
            for part in token.split('&') {
                let (is_conclusion, part) = part.strip_prefix('!').map_or((false, part), |rest| (true, rest));
                let (is_plain, part) = part.strip_prefix('~').map_or((true, part), |rest| (false, rest));
                let Some((demand, holds)) = demand(part, Place::at(y, x)) else { continue };
                let element = Element { is_conclusion, demand, holds: holds == is_plain, y, x };
                assert!(!(is_conclusion && element.is_printed()), "{heading} concludes `{part}`, which is no value");
                picture.elements.push(element);
            }
        }
    }
    assert!(picture.elements.iter().any(|element| element.is_conclusion), "{heading} concludes nothing");
    picture
}

/// The demand of a token, and whether it is meant to hold. `None` if the token allows anything.
fn demand(token: &str, place: Place) -> Option<(Demand, bool)> {
    let (is_cell, number) = (place.cell().is_some(), |prefix| token.strip_prefix(prefix)?.parse::<u16>().ok());
    Some(match token {
        "_" | "+" => return None,
        "." if !is_cell => return None,
        "." => (Demand::OnBoard, true),
        "%" => (Demand::OnBoard, false),
        "C" => (Demand::AnyClue, true),
        "W" => (Demand::Wall, true),
        "x" => (Demand::Value(0), true),
        "X" => (Demand::OffOrBeyond, true),
        "|" if is_cell => (Demand::Bar(1), true),
        "-" if is_cell => (Demand::Bar(2), true),
        "\\" => (Demand::Slash(1), true),
        "/" => (Demand::Slash(2), true),
        "O" | "-" | "|" => (Demand::Value(0), false),
        _ => match (number('='), number('R')) {
            (Some(value), _) => (Demand::Value(value.into()), true),
            (_, Some(number)) => (Demand::RoomNumber(number.into()), true),
            _ => {
                let clue = Clue::parse(token.strip_prefix('\'').unwrap_or(token));
                (Demand::Clue(clue.unwrap_or_else(|| panic!("`{token}` is not a token of a pattern"))), true)
            }
        },
    })
}
