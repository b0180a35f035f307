//! Answers that are a token for each cell, both ways.

use enpitsu_core::prelude::*;

const EMPTY: [&str; 9] = [".", "0", "_", "-", "·", "□", "⬜", "null", "false"];
/// A longer label of a region is more likely a word.
const LONGEST_LABEL: usize = 3;

/// The spellings of each value from 0. The first is the one that is asked for.
fn spellings(ink: Ink) -> &'static [&'static [&'static str]] {
    match ink {
        Ink::Shade => &[
            &[".", "W", "w", "O", "o", "U", "○"],
            &["#", "1", "X", "x", "B", "b", "S", "*", "■", "█", "⬛", "●", "true"],
        ],
        Ink::Bulb => &[&[".", "x", "X"], &["*", "1", "L", "O", "o", "@", "○", "💡"]],
        Ink::Star => &[&[".", "x", "X"], &["*", "1", "S", "★", "⭐"]],
        Ink::Tent => &[&[".", "x", "X"], &["A", "1", "*", "^", "▲", "⛺"]],
        Ink::Stone => &[&["o", "0", "O", "W", "w", "○", "⚪"], &["*", "1", "#", "B", "b", "X", "x", "●", "⚫"]],
        Ink::Slash => &[&["."], &["\\", "╲"], &["/", "╱"]],
        Ink::Bar => &[&["."], &["|", "V", "v", "I", "│"], &["-", "=", "H", "h", "─"]],
        Ink::Triangle => &[&["."], &["◣", "1"], &["◢", "2"], &["◥", "3"], &["◤", "4"]],
        _ => &[],
    }
}

/// Whether a clue makes its cell a black or missing one, or a thing of its own such as a tree.
fn is_solid(clue: Clue) -> bool {
    matches!(clue, Clue::Block(_) | Clue::Sums { .. } | Clue::Symbol(..))
}

pub(crate) fn write(puzzle: &Puzzle, solution: &Answer, ink: Ink) -> Grid<String> {
    Grid::from_fn(puzzle.size, |cell| match (solution.get(cell), puzzle.clue(cell), spellings(ink)) {
        (Some(value), _, spellings @ [_, ..]) => spellings[value as usize][0].into(),
        (Some(value), ..) if value > 0 || ink == Ink::Symbol => puzzle.value_text(cell, value),
        (None, Some(Clue::Block(_) | Clue::Sums { .. }), _) if ink != Ink::Shade => "#".into(),
        (None, Some(clue), _) if puzzle.genre.filling.has_givens => clue.to_string(),
        _ => ".".into(),
    })
}

/// How the tokens of one grid are meant, where they could be meant in two ways.
struct Dialect {
    ink: Ink,
    /// It has only 0 and 1, so a 1 is no clue that was repeated.
    is_binary: bool,
    /// It shades with `#`, so an x is a cross.
    has_hashes: bool,
    /// It repeats a number that every cell has, except for the 0 of a shaded cell.
    shades_with_zero: bool,
}

impl Dialect {
    fn of(puzzle: &Puzzle, tokens: &Grid<&str>, ink: Ink) -> Dialect {
        let is_binary = tokens.values().iter().all(|token| ["0", "1"].contains(token));
        let is_zero_or_clue =
            |cell| puzzle.clue(cell).is_some() && (tokens[cell] == "0" || repeats_clue(puzzle, cell, tokens[cell]));
        let shades_with_zero = ink == Ink::Shade && !is_binary && puzzle.size.cells().all(is_zero_or_clue);
        Dialect { ink, is_binary, has_hashes: tokens.values().contains(&"#"), shades_with_zero }
    }

    /// The value of a token in a cell with no clue, which is 0 for a blank.
    fn value(&self, token: &str) -> Option<i32> {
        match (self.ink, token) {
            (Ink::Shade, "0") if self.shades_with_zero => Some(1),
            (Ink::Shade, "x" | "X") if self.has_hashes => Some(0),
            (Ink::Number | Ink::Order, "x" | "X" | "#") => Some(0),
            (Ink::Number | Ink::Order, _) if !EMPTY.contains(&token) => token.parse().ok().filter(|&number| number > 0),
            _ => {
                let spelled = spellings(self.ink).iter().position(|own| own.contains(&token));
                spelled.map(|value| value as i32).or(EMPTY.contains(&token).then_some(0))
            }
        }
    }
}

fn repeats_clue(puzzle: &Puzzle, cell: Cell, token: &str) -> bool {
    let mut clues = [puzzle.clue(cell), puzzle.clue(Place::Room(cell))].into_iter().flatten();
    clues.any(|clue| token == clue.to_string() || (token.parse().is_ok_and(|number| clue.number() == Some(number))))
}

/// `None` if a token means nothing in its cell.
pub(crate) fn read(puzzle: &Puzzle, slots: &PlaceMap<Option<Slot>>, tokens: &Grid<&str>, ink: Ink) -> Option<Answer> {
    let (mut answer, dialect) = (puzzle.blank_answer(), Dialect::of(puzzle, tokens, ink));
    for cell in puzzle.size.cells() {
        let (token, slot) = (tokens[cell], slots[cell]);
        let is_blank = EMPTY.contains(&token);
        let is_repeat = repeats_clue(puzzle, cell, token) && !(dialect.is_binary && ink == Ink::Shade);
        let value = match (slot, ink) {
            (None, _) if is_repeat || puzzle.clue(cell).is_some_and(is_solid) => continue,
            (None, Ink::Symbol) => continue,
            (Some(slot), Ink::Symbol) => {
                let spelled =
                    (slot.low..=slot.high).find(|&value| puzzle.value_text(cell, value).eq_ignore_ascii_case(token));
                if spelled.is_none() && is_blank { continue } else { spelled? }
            }
            (_, Ink::Stone) if is_blank && token != "0" => continue,
            (_, Ink::Number) if token.parse::<u32>().is_ok() => dialect.value(token)?,
            _ if is_repeat => 0,
            _ => dialect.value(token)?,
        };
        if value != 0 || slot.is_some_and(|slot| slot.low == 0) {
            answer.set(cell, value);
        }
    }
    Some(answer)
}

pub(crate) fn write_inside(solution: &Answer) -> Grid<String> {
    let size = solution.size();
    Grid::from_fn(size, |cell| {
        let crossings = size.ray(cell, Dir::Left).chain([cell]).filter(|own| solution.on(own.side(Dir::Left)));
        [".", "#"][crossings.count() % 2].into()
    })
}

pub(crate) fn read_inside(puzzle: &Puzzle, tokens: &Grid<&str>) -> Option<Answer> {
    let shadeable = Slot::flags(puzzle.size.cells(), Ink::Shade);
    let mut slots = PlaceMap::new(puzzle.size);
    shadeable.into_iter().for_each(|slot| slots[slot.place] = Some(slot));
    let inside = read(puzzle, &slots, tokens, Ink::Shade)?;
    Some(bordering(puzzle, |[a, b]| inside.on(a) != inside.on(b)))
}

pub(crate) fn write_regions(puzzle: &Puzzle, solution: &Answer) -> Grid<String> {
    let is_there = |cell| !matches!(puzzle.clue(cell), Some(Clue::Block(_)));
    let regions = Rooms::of(puzzle.size, is_there, |a, b| !solution.on(a.edge_to(b)));
    Grid::from_fn(puzzle.size, |cell| regions.find(cell).map_or("#".into(), |index| (index + 1).to_string()))
}

pub(crate) fn read_regions(puzzle: &Puzzle, tokens: &Grid<&str>) -> Option<Answer> {
    let is_label = |token: &str| token.chars().count() <= LONGEST_LABEL && token.chars().all(char::is_alphanumeric);
    let is_read = |cell| is_label(tokens[cell]) || matches!(puzzle.clue(cell), Some(Clue::Block(_)));
    puzzle.size.cells().all(is_read).then(|| bordering(puzzle, |[a, b]| tokens.get(a) != tokens.get(b)))
}

/// The answer that has a border between each two cells that differ.
fn bordering(puzzle: &Puzzle, differ: impl Fn([Cell; 2]) -> bool) -> Answer {
    let mut answer = puzzle.blank_answer();
    for slot in puzzle.slots() {
        if let Place::Edge(edge) = slot.place {
            answer.set(edge, i32::from(differ(edge.cells())));
        }
    }
    answer
}
