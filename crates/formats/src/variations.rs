//! What the text format says of a variation: the headers `add` and `drop`, outside clues and cages.

use enpitsu_core::prelude::*;
use enpitsu_rules::ADDABLE;
use enpitsu_rules::outside::{View, views};

use crate::document::{Document, Section, Span, grid_section};
use crate::text::{put_clue, room_labels};

pub(crate) const RULE_HEADERS: [&str; 2] = ["add", "drop"];

/// The lines of `[outside]`, each with the way in which its clues look.
const SIDES: [(&str, Dir); 4] = [("top", Dir::Down), ("bottom", Dir::Up), ("left", Dir::Right), ("right", Dir::Left)];

/// The names in a header's list.
fn listed<'a>(document: &Document<'a>, key: &str) -> Vec<Span<'a>> {
    document.header(key).map_or(Vec::new(), |value| value.split(|c| c.is_whitespace() || ",;、".contains(c)))
}

/// Whether a line is a header that says which rules are in force.
pub(crate) fn changes_rules(line: &str) -> bool {
    let is_such = |key: &str| RULE_HEADERS.iter().chain(&["variant"]).any(|own| own.eq_ignore_ascii_case(key));
    line.split_once(':').is_some_and(|(key, _)| is_such(key))
}

pub(crate) fn read_variants(document: &Document, puzzle: &mut Puzzle) -> Result<()> {
    let spec = puzzle.genre.spec();
    for name in listed(document, "variant") {
        let expected = match spec.variants {
            [] => msg!("no-variant", genre = spec.name).into(),
            known => either(known.iter().map(|variant| quote(variant.name))),
        };
        let variant = spec.variants.iter().find(|variant| variant.name.eq_ignore_ascii_case(name.text));
        puzzle.add_variant(variant.ok_or_else(|| name.unexpected(expected))?.flag);
    }
    Ok(())
}

/// The header, ended, or nothing.
pub(crate) fn write_variants(puzzle: &Puzzle) -> String {
    let variants: Vec<&str> = puzzle.variants_in_force().map(|variant| variant.name).collect();
    if variants.is_empty() { String::new() } else { format!("variant: {}\n", variants.join(", ")) }
}

pub(crate) fn read_rules(document: &Document, puzzle: &mut Puzzle) -> Result<()> {
    let [add, drop] = RULE_HEADERS.map(|key| listed(document, key));
    let ids = |names: &[Span]| names.iter().map(|name| name.text.to_ascii_lowercase()).collect();
    // The drops alone come first, so that an error points at the header that has the fault.
    let drops = RuleChanges { add: Vec::new(), drop: ids(&drop), library: ADDABLE };
    let all = RuleChanges { add: ids(&add), ..drops.clone() };
    let at = |names: &[Span], error: Error| {
        names.iter().take(1).fold(error, |error, name| error.placed(name.line, name.column))
    };
    if !drop.is_empty() {
        drops.apply(&mut puzzle.clone()).map_err(|error| at(&drop, error))?;
    }
    all.apply(puzzle).map_err(|error| at(&add, error))
}

/// The headers that say which rules are in force, each line ended.
pub(crate) fn write_rules(puzzle: &Puzzle) -> String {
    let header = |key: &str, rules: Vec<&Rule>| match rules.iter().map(|rule| rule.id).collect::<Vec<_>>().join(", ") {
        ids if ids.is_empty() => ids,
        ids => format!("{key}: {ids}\n"),
    };
    let dropped = puzzle.own_rules().filter(|rule| !puzzle.has_rule(rule.id));
    header("add", puzzle.added_rules().collect()) + &header("drop", dropped.collect())
}

pub(crate) fn read_outside(section: &Section, puzzle: &mut Puzzle) -> Result<()> {
    if !puzzle.genre.clues.iter().any(|form| matches!(form.site, Site::Margin | Site::TopLeft)) {
        return Err(section.name.error(msg!("genre-has-no-outside", genre = puzzle.genre.name)));
    }
    let mut done = Vec::new();
    for line in &section.lines {
        let (name, rest) = line.text.split_once(':').unwrap_or((line.text, ""));
        let left = || SIDES.iter().filter(|(side, _)| !done.contains(side));
        let Some(&(side, dir)) = left().find(|(side, _)| side.eq_ignore_ascii_case(name.trim())) else {
            let all = either(SIDES.iter().map(|(side, _)| quote(&format!("{side}:"))));
            return Err(line.part(name).trimmed().unexpected(msg!("a-side-once", sides = all)));
        };
        done.push(side);
        let cells: Vec<Cell> = views(puzzle.size).filter(|view| view.dir == dir).map(|view| view.from).collect();
        let mut tokens = line.part(rest).split(|c| c.is_whitespace() || c == ',');
        if let ([packed], 2..) = (&tokens[..], cells.len()) {
            tokens = packed.chars().collect();
        }
        if tokens.len() != cells.len() {
            return Err(line.error(msg!("outside-wrong-length", side, wanted = cells.len(), found = tokens.len())));
        }
        cells.into_iter().zip(tokens).try_for_each(|(cell, token)| put_clue(puzzle, cell.into(), token))?;
    }
    Ok(())
}

pub(crate) fn write_outside(puzzle: &Puzzle) -> String {
    let token = |view: View| puzzle.clue(view.from).map_or(".".into(), |clue| clue.to_string());
    let line = |(side, dir): (&str, Dir)| {
        let tokens: Vec<String> = views(puzzle.size).filter(|view| view.dir == dir).map(token).collect();
        format!("{side}: {}\n", tokens.join(" "))
    };
    format!("[outside]\n{}", SIDES.map(line).concat())
}

/// Refuses a cage's sum that stands in no cage, which would otherwise be a cage of one cell.
pub(crate) fn read_cages(labels: Option<Grid<Span>>, sums: Option<Grid<Span>>, puzzle: &mut Puzzle) -> Result<()> {
    let label = |cell: Cell| Some(labels.as_ref()?[cell].text).filter(|&label| label != ".");
    puzzle.set_cages(label);
    for (cell, &token) in sums.iter().flat_map(|grid| grid.size().cells().zip(grid.values())) {
        put_clue(puzzle, Place::Room(cell), token)?;
        if puzzle.clue(Place::Room(cell)).is_some() && label(cell).is_none() {
            return Err(token.error(msg!("sum-in-no-cage", cell)));
        }
    }
    Ok(())
}

/// Nothing if it has no cages.
pub(crate) fn write_cages(puzzle: &Puzzle) -> String {
    let cages = puzzle.cages();
    let sum = |cell| puzzle.clue(Place::Room(cell)).map_or(".".into(), |clue| clue.to_string());
    match cages.is_empty() {
        true => String::new(),
        false => {
            grid_section("cages", &room_labels(&cages, puzzle.size))
                + &grid_section("cage-sums", &Grid::from_fn(puzzle.size, sum))
        }
    }
}
