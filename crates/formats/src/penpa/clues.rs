//! Each kind of clue in both directions: the marks that we draw for it, and the signs in which we see it.

use enpitsu_core::prelude::*;
use enpitsu_core::scene::letter;

use super::drawing::{BLACK, BOLD, GATE, IN_A_CIRCLE, IN_BLACK, IN_WHITE, Mark, Pen, WHITE};
use super::signs::{FIREFLY_DOTS, SHAPE_ARROWS, Sign, Spot, TEXT_ARROWS};
use super::{Face, Glyph, Penpa};

const TOP_LEFT: u8 = 0;
/// The quarters of a split cell's sums.
const ACROSS: u8 = 1;
const DOWN: u8 = 2;
/// By the value of a black triangle, from 1: the quarter that it fills.
const TRIANGLE_CORNERS: [u8; 4] = [0, 2, 3, 1];
/// The value of a firefly with no dot.
const DOTLESS: u8 = 5;

/// A genre's way of drawing, on one board.
pub(super) struct Hand {
    pub style: Penpa,
    size: Size,
    /// The cells hold numbers, so a room's number must be a small one.
    has_cell_numbers: bool,
    fills_in_numbers: bool,
    /// It has both black cells and arrows on white ones. A grey cell is then an arrow's, even if it is blank.
    greys_arrows: bool,
}

impl Hand {
    pub fn of(genre: Genre, size: Size) -> Hand {
        let is_cell_number = |form: &ClueForm| form.site == Site::Cells && matches!(form.kind, ClueKind::Number(1..));
        let has = |clue: Clue| genre.clues.iter().any(|form| form.kind.admits(clue));
        Hand {
            greys_arrows: has(Clue::Block(None))
                && has(Clue::Arrow(None, None))
                && Penpa::of(genre).face == Face::Plain,
            style: Penpa::of(genre),
            size,
            has_cell_numbers: genre.clues.iter().any(is_cell_number),
            fills_in_numbers: genre.filling.media.contains(&Medium::Digits),
        }
    }

    fn face(&self, place: Place) -> Face {
        match place {
            Place::Corner(_) => Face::Circled,
            Place::Room(_) => Face::Plain,
            _ => self.style.face,
        }
    }

    /// The way into the board from a place on its frame.
    pub fn inward(&self, place: Place) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| place.half_step(dir).cell().is_some_and(|cell| self.size.contains(cell)))
    }

    pub fn draw(&self, place: Place, clue: Clue) -> Vec<Mark> {
        let small = |quarter, number: u32, style| Mark::Small { quarter, text: number.to_string(), style };
        match (place, clue) {
            (Place::Room(_), _) if self.has_cell_numbers || self.fills_in_numbers => {
                vec![Mark::Small { quarter: TOP_LEFT, text: clue.to_string(), style: IN_BLACK }]
            }
            (Place::Edge(_), Clue::Block(_)) => vec![Mark::Stroke { pen: Pen::Border, style: BOLD }],
            (_, Clue::CAGE | Clue::Entry) => Vec::new(),
            (_, Clue::Block(number)) => {
                [Mark::Ground(BLACK)].into_iter().chain(number.map(|number| Mark::text(number, IN_WHITE))).collect()
            }
            (_, Clue::Sums { down, across }) => {
                let is_dark = self.face(place) == Face::Dark;
                let (value, style) =
                    if is_dark { (1 + u8::from(down.or(across).is_none()), IN_WHITE) } else { (5, IN_BLACK) };
                let sums = [(DOWN, down), (ACROSS, across)]
                    .into_iter()
                    .filter_map(|(quarter, sum)| Some(small(quarter, sum?, style)));
                [Mark::shape("kakuro", value)].into_iter().chain(sums).collect()
            }
            (_, Clue::Symbol(symbol, number)) => {
                let number = number.map(|number| match self.style.glyph(symbol) {
                    Glyph::Shape("tri", value @ 1..=4) => {
                        small(TRIANGLE_CORNERS[usize::from(value) - 1], number, IN_WHITE)
                    }
                    _ => Mark::text(number, IN_BLACK),
                });
                self.glyph_marks(place, symbol).into_iter().chain(number).collect()
            }
            (_, Clue::Pointer(symbol, dir, count)) => {
                let style = if self.style.glyph(symbol) == Glyph::Ground(BLACK) { IN_WHITE } else { IN_BLACK };
                let ground =
                    self.glyph_marks(place, symbol).into_iter().filter(|mark| !matches!(mark, Mark::Text { .. }));
                ground.chain([pointing(count, Some(dir), style)]).collect()
            }
            (_, Clue::Label(label, number)) => {
                vec![Mark::text(letter(label) + &number.map_or(String::new(), |number| number.to_string()), IN_BLACK)]
            }
            (_, Clue::List(_)) => {
                vec![Mark::Text { text: clue.to_string().replace(',', ""), style: IN_BLACK, mode: "4" }]
            }
            (_, Clue::Arrow(dir, count)) => self.draw_number(place, count, dir),
            _ => self.draw_number(place, clue.number(), None),
        }
    }

    fn draw_number(&self, place: Place, number: Option<u32>, dir: Option<Dir>) -> Vec<Mark> {
        let text = number.map_or(" ".into(), |number| number.to_string());
        match self.face(place) {
            Face::Plain => vec![pointing(number, dir, IN_BLACK)],
            Face::Dark => vec![Mark::Ground(BLACK), pointing(number, dir, IN_WHITE)],
            Face::Circled => vec![Mark::text(text, IN_A_CIRCLE)],
            Face::Firefly => {
                let value =
                    FIREFLY_DOTS.iter().position(|&own| Some(own) == dir).map_or(DOTLESS, |index| index as u8 + 1);
                vec![Mark::shape("firefly", value), Mark::text(text, IN_BLACK)]
            }
        }
    }

    fn glyph_marks(&self, place: Place, symbol: char) -> Vec<Mark> {
        let arrow = |dir: Dir| {
            let index = SHAPE_ARROWS.iter().position(|&own| own == dir).unwrap_or(0);
            Mark::shape("arrow_N_B", 2 * index as u8 + 1)
        };
        vec![match self.style.glyph(symbol) {
            Glyph::Letter => Mark::text(symbol, IN_BLACK),
            Glyph::Shape(shape, value) => Mark::shape(shape, value),
            // A white cell shows only by its outline, so it gets a blank text, as Penpa+ itself gives it.
            Glyph::Ground(WHITE) => Mark::text("", IN_BLACK),
            Glyph::Ground(colour) => Mark::Ground(colour),
            Glyph::Gate { is_upright } => {
                Mark::Stroke { pen: if is_upright { Pen::Upright } else { Pen::Level }, style: GATE }
            }
            Glyph::Arrow(dir) => arrow(dir),
            Glyph::Way { leads_in, .. } => {
                let inward = self.inward(place).unwrap_or(Dir::Right);
                arrow(if leads_in { inward } else { inward.opposite() })
            }
        }]
    }

    /// The clue of a form that a spot shows. Its signs are taken from the spot, and some may be even if there is none.
    pub fn recognise(&self, place: Place, kind: ClueKind, spot: &mut Spot) -> Option<Clue> {
        let clue = match kind {
            ClueKind::Number(_) => self.take_number(place, spot)?.map_or(Clue::Unknown, Clue::Number),
            ClueKind::Arrow => {
                (self.face(place) != Face::Dark || spot.take(&Sign::Dark) || spot.take(&Sign::Grey)).then_some(())?;
                let dir = take_arrow(spot);
                let is_clue = dir.is_some() || (self.greys_arrows && spot.signs.contains(&Sign::Grey));
                let count =
                    self.take_number(place, spot).or_else(|| take_small(spot, None)).or(is_clue.then_some(None))?;
                Clue::Arrow(dir, count)
            }
            ClueKind::Block(_) if matches!(place, Place::Edge(_)) => {
                spot.take(&Sign::Stroke(Pen::Border)).then_some(Clue::Block(None))?
            }
            ClueKind::Block(most) => {
                (spot.take(&Sign::Dark) || spot.take(&Sign::Hole) || (!self.greys_arrows && spot.take(&Sign::Grey)))
                    .then_some(())?;
                Clue::Block(most.and_then(|_| take_any_number(spot)))
            }
            ClueKind::Sums(_) => self.take_sums(place, spot)?,
            ClueKind::Symbol(symbol, most) => {
                (Clue::Symbol(symbol, None) != Clue::CAGE && spot.take_all(&self.glyph_marks(place, symbol)))
                    .then_some(())?;
                Clue::Symbol(symbol, most.and_then(|_| take_any_number(spot)))
            }
            ClueKind::Pointer(symbol) => {
                (self.style.glyph(symbol) == Glyph::Ground(WHITE) || spot.take_all(&self.glyph_marks(place, symbol)))
                    .then_some(())?;
                Clue::Pointer(symbol, take_arrow(spot)?, take_any_number(spot))
            }
            ClueKind::Label(..) => {
                spot.take_with(|sign| if let Sign::Text(text) = sign { label(text) } else { None })?
            }
            ClueKind::List(_) => take_list(spot)?,
        };
        kind.admits(clue).then_some(clue)
    }

    /// `Some(None)` for a `?`, or for a circle that is blank.
    fn take_number(&self, place: Place, spot: &mut Spot) -> Option<Option<u32>> {
        if let Place::Room(_) = place {
            return take_small(spot, None).or_else(|| (!self.has_cell_numbers).then(|| take_text(spot))?);
        }
        let is_trimmed = spot.signs.iter().any(Sign::is_trimming);
        let as_letter = |sign: &Sign| match sign {
            Sign::Text(text) if self.style.takes_letters => Some(Some(label_number(text)?)),
            _ => None,
        };
        // A blank text with nothing around it cannot be seen.
        let is_blank = spot.signs.contains(&Sign::Text(String::new()));
        let number = take_text(spot).filter(|_| is_trimmed || !is_blank).or_else(|| spot.take_with(as_letter));
        match self.face(place) {
            Face::Plain | Face::Dark => number,
            Face::Circled | Face::Firefly => {
                let has_circle = spot.take(&Sign::Circle { is_black: false });
                // Some other text in the circle is not a hidden number.
                let is_empty = !spot.signs.iter().any(|sign| matches!(sign, Sign::Text(_)));
                number.or((has_circle && is_empty).then_some(None))
            }
        }
    }

    /// In a margin, a plain number is the sum of the one line that starts there.
    fn take_sums(&self, place: Place, spot: &mut Spot) -> Option<Clue> {
        let has_ground = [Sign::Split, Sign::Dark, Sign::Grey, Sign::Hole].map(|sign| spot.take(&sign)).contains(&true);
        let cell = place.cell()?;
        let (down, across) = match (cell.row < 0, cell.col < 0) {
            (true, _) => (Some(take_any_number(spot)?), None),
            (_, true) => (None, Some(take_any_number(spot)?)),
            _ if has_ground => (take_small(spot, Some(DOWN)).flatten(), take_small(spot, Some(ACROSS)).flatten()),
            _ => return None,
        };
        Some(Clue::Sums { down, across })
    }
}

/// A number or `?`, with an arrow if it has one.
fn pointing(number: Option<u32>, dir: Option<Dir>, style: u8) -> Mark {
    let text = number.map_or(Clue::Unknown, Clue::Number);
    match TEXT_ARROWS.iter().position(|&own| Some(own) == dir) {
        Some(digit) => Mark::Text { text: format!("{text}_{digit}"), style, mode: "2" },
        None => Mark::text(text, style),
    }
}

/// `Some(None)` for a `?` or a blank.
fn number(text: &str) -> Option<Option<u32>> {
    match Clue::parse(text) {
        Some(Clue::Number(number)) => Some(Some(number)),
        other => (other == Some(Clue::Unknown) || text.is_empty()).then_some(None),
    }
}

pub(super) fn take_text(spot: &mut Spot) -> Option<Option<u32>> {
    spot.take_with(|sign| if let Sign::Text(text) = sign { number(text) } else { None })
}

fn take_small(spot: &mut Spot, quarter: Option<u8>) -> Option<Option<u32>> {
    spot.take_with(|sign| match sign {
        Sign::Small(own, text) if quarter.is_none_or(|quarter| quarter == *own) => number(text),
        _ => None,
    })
}

fn take_any_number(spot: &mut Spot) -> Option<u32> {
    take_text(spot).flatten().or_else(|| take_small(spot, None).flatten())
}

fn take_arrow(spot: &mut Spot) -> Option<Dir> {
    spot.take_with(|sign| if let Sign::Arrow(dir) = sign { Some(*dir) } else { None })
}

/// The inverse of [`letter`].
fn label_number(text: &str) -> Option<u32> {
    let first = u32::from(*text.as_bytes().first().filter(|byte| byte.is_ascii_alphabetic())?);
    let in_round = if first >= u32::from(b'a') { first - u32::from(b'a') + 26 } else { first - u32::from(b'A') };
    Some(1 + in_round + 52 * (text.len().min(4) as u32 - 1)).filter(|&label| letter(label) == text)
}

/// `B`, `B3`, or a number that stands for a letter.
fn label(text: &str) -> Option<Clue> {
    match text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len())) {
        ("", digits) => Some(Clue::Label(number(digits)??, None)),
        (letters, rest) => Some(Clue::Label(label_number(letters)?, number(rest.trim())?)),
    }
}

/// A digit or a `?` for each number, as one text or in the quarters of the cell.
fn take_list(spot: &mut Spot) -> Option<Clue> {
    let mut digits = String::new();
    while let Some(text) = spot
        .take_with(|sign| if let Sign::Text(text) | Sign::Small(_, text) = sign { Some(text.clone()) } else { None })
    {
        digits += &text;
    }
    let numbers = digits.chars().filter(|c| !" ,".contains(*c)).map(|digit| number(&digit.to_string()));
    Clue::listing(&numbers.collect::<Option<Vec<_>>>()?)
}
