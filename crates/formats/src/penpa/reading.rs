//! From the text of a link to its drawing, and from a drawing to the puzzle that one genre sees in it.

use enpitsu_core::prelude::*;
use enpitsu_rules::ADDABLE;
use serde_json::Value;

use super::clues::Hand;
use super::drawing::{Drawing, Half, Mark, Pen};
use super::sheet::{LONGEST, Sheet};
use super::signs::{Sign, Spot, Spots, spots};
use super::{Penpa, answer, layers, texts, writing};

/// The types of grid that have square cells.
const SQUARE: [&str; 3] = ["square", "sudoku", "kakuro"];

/// All that a link holds.
pub(super) struct Contents {
    clues: Drawing,
    answer: Drawing,
    pub title: String,
    pub author: String,
    pub source: String,
    pub rules: String,
    pub tags: Vec<String>,
    /// Penpa+ shows it turned or mirrored.
    pub is_turned: bool,
}

impl Contents {
    pub fn parse(text: &str, is_for_editing: bool) -> Result<Contents> {
        let lines: Vec<&str> = text.split('\n').collect();
        let json = |line: usize| serde_json::from_str::<Value>(lines.get(line)?).ok();
        let lacks = |what: &'static str| Error::syntax(msg!("penpa-lacks", what));
        let fields: Vec<&str> = lines[0].split(',').collect();
        let field = |index: usize| fields.get(index).copied().unwrap_or_default();
        if field(0).starts_with(|c: char| c.is_ascii_digit()) {
            return Err(Error::syntax(msg!("penpa-too-old")));
        }
        if !SQUARE.contains(&field(0)) {
            return Err(Error::syntax(msg!("penpa-not-square", grid = quote(field(0)))));
        }
        let side =
            |index| field(index).parse().ok().filter(|side| (1..=LONGEST).contains(side)).ok_or_else(|| lacks("size"));
        let (sheet, holes) = board(Size::of(side(1)?, side(2)?), json(5)).ok_or_else(|| lacks("cells"))?;
        let size = Size::new(sheet.size().width(), sheet.size().height())?;
        let layer = json(3).filter(Value::is_object).ok_or_else(|| lacks("clues"))?;
        let shown = json(4).filter(|_| is_for_editing).unwrap_or_default();
        let labelled =
            |index, label: &str| texts::unescaped(field(index).strip_prefix(label).unwrap_or(field(index)), false);
        Ok(Contents {
            clues: Drawing { size, marks: [layers::read(&layer, &sheet)?, holes].concat() },
            answer: Drawing { size, marks: layers::read(&shown, &sheet)? },
            title: labelled(15, "Title:").trim().into(),
            author: labelled(16, "Author:"),
            source: field(17).into(),
            rules: texts::unescaped(field(18), true),
            tags: json(17).and_then(|tags| serde_json::from_value(tags).ok()).unwrap_or_default(),
            is_turned: !["", "0"].contains(&field(4)) || [field(5), field(6)].contains(&"-1"),
        })
    }

    /// By how many half cells the genre's board is larger than the drawn one: the clues may stand on its grid points, and
    /// its first row and column may be a margin of sums.
    fn shift(&self, genre: Genre) -> i32 {
        let (size, has) = (self.clues.size, |site| genre.clues.iter().any(|form| form.site == site));
        let clues =
            || self.clues.marks.iter().filter(|(_, mark)| !matches!(mark, Mark::Stroke { .. } | Mark::Other(_)));
        let are_on_points = clues().next().is_some() && clues().all(|((y, x), _)| y & 1 == 0 && x & 1 == 0);
        if are_on_points && !has(Site::Corners) && !has(Site::InnerCorners) && genre.walls != Walls::Rooms {
            return 1;
        }
        let has_sums =
            genre.clues.iter().any(|form| form.site == Site::TopLeft && matches!(form.kind, ClueKind::Sums(_)));
        let all = if has_sums && size.rows.min(size.cols) > 1 {
            spots(&self.clues.marks)
        } else {
            return self.own_shift(genre);
        };
        let is_blocked = |cell: Cell| {
            let spot = all.get(&(2 * cell.row + 1, 2 * cell.col + 1));
            spot.is_some_and(|spot| {
                spot.signs.iter().any(|sign| matches!(sign, Sign::Split | Sign::Dark | Sign::Grey | Sign::Hole))
            })
        };
        let has_real_margin = all.keys().any(|&(y, x)| y < 0 || x < 0);
        if !has_real_margin && size.cells().filter(|cell| cell.row == 0 || cell.col == 0).all(is_blocked) {
            -2
        } else {
            0
        }
    }

    /// A board with no clues shows no sign of being on points.
    fn own_shift(&self, genre: Genre) -> i32 {
        i32::from(Penpa::of(genre).is_on_points && self.clues.marks.is_empty())
    }
}

/// The sheet, with the board where the list of cells has it, and the cells that are missing from that.
fn board(whole: Size, steps: Option<Value>) -> Option<(Sheet, Vec<(Half, Mark)>)> {
    let (all, mut listed, mut point) = (Sheet { whole, board: whole.rect() }, Grid::filled(whole, false), 0i64);
    for step in steps?.as_array()? {
        point = point.checked_add(step.as_i64()?)?;
        let at = usize::try_from(point).ok().and_then(|point| all.locate(point));
        at.and_then(|((y, x), _)| Place::at(y, x).cell()).into_iter().for_each(|cell| listed[cell] = true);
    }
    let cells: Vec<Cell> = whole.cells().filter(|&cell| listed[cell]).collect();
    let board = (!cells.is_empty()).then(|| Rect::around(&cells))?;
    let hole = |cell: Cell| ((2 * (cell.row - board.top) + 1, 2 * (cell.col - board.left) + 1), Mark::Hole);
    Some((Sheet { whole, board }, board.cells().filter(|&cell| !listed[cell]).map(hole).collect()))
}

/// What one genre makes of a drawing.
pub(super) struct Interpretation {
    pub puzzle: Puzzle,
    pub answer: Answer,
    /// What it has no use for.
    pub unused: Vec<(Half, Sign)>,
}

/// `rule` puts in force what the link's words say of its rules.
pub(super) fn interpret(
    contents: &Contents,
    genre: Genre,
    rule: impl FnOnce(&mut Puzzle) -> Result<()>,
) -> Result<Interpretation> {
    let shift = contents.shift(genre);
    let drawing = contents.clues.regridded(shift);
    let mut puzzle = Puzzle::blank(genre, Size::new(drawing.size.width(), drawing.size.height())?);
    rule(&mut puzzle)?;
    let mut all = spots(&drawing.marks);
    if genre.has_cages() {
        take_cages(&mut all, &mut puzzle);
    }
    take_clues(&mut all, &mut puzzle);
    puzzle.adopt_variants();
    if matches!(genre.walls, Walls::Rooms | Walls::Loose) || puzzle.has_rooms() {
        take_walls(&mut all, &mut puzzle);
    }
    let mut rest = without_own_marks(&all, &puzzle);
    let has_borders = |rest: &Spots| rest.values().any(|spot| spot.signs.contains(&Sign::Stroke(Pen::Border)));
    if matches!(genre.walls, Walls::RoomsIn(_)) && has_borders(&rest) {
        take_walls(&mut all, &mut puzzle);
        puzzle.adopt_variants();
        rest = without_own_marks(&all, &puzzle);
    }
    take_drawn_rules(&mut rest, &mut puzzle);

    let unused = rest
        .into_iter()
        .flat_map(|(at, spot)| spot.signs.into_iter().map(move |sign| (at, sign)))
        .filter(|(_, sign)| sign.is_seen())
        .collect();
    Ok(Interpretation { answer: answer::read(&puzzle, spots(&contents.answer.regridded(shift).marks)), puzzle, unused })
}

/// A cell with some of an outline is joined to its neighbours on the sides where it has none.
fn take_cages(all: &mut Spots, puzzle: &mut Puzzle) {
    let size = puzzle.size;
    let sides = Grid::from_fn(size, |cell| {
        let spot = all.entry((2 * cell.row + 1, 2 * cell.col + 1)).or_default();
        Dir::ALL.map(|dir| spot.take(&Sign::CageSide(dir)))
    });
    let is_open = |a: Cell, b: Cell| Dir::ALL.iter().all(|&dir| a.step(dir) != b || !sides[a][dir as usize]);
    let areas = Rooms::of(size, |_| true, |a, b| is_open(a, b) && is_open(b, a));
    let is_cage = Vec::from_iter(areas.iter().map(|cells| cells.iter().any(|&cell| sides[cell].contains(&true))));
    puzzle.set_cages(|cell| areas.find(cell).filter(|&area| is_cage[area]));
    // A cage of one cell is known by its number, which is read later.
    let lone = areas.iter().zip(&is_cage).filter(|&(cells, &is_cage)| is_cage && cells.len() == 1);
    lone.for_each(|(cells, _)| puzzle.set(Place::Room(cells[0]), Clue::Unknown));
}

fn take_clues(all: &mut Spots, puzzle: &mut Puzzle) {
    let (genre, size, hand) = (puzzle.genre, puzzle.size, Hand::of(puzzle.genre, puzzle.size));
    let cages = genre.has_cages().then(|| puzzle.cages());
    let mut clued = Vec::new();
    for (&(y, x), spot) in all.iter_mut() {
        let place = Place::at(y, x);
        let may_have_number = |cell: &Cell| cages.as_ref().is_none_or(|cages| cages.find(*cell).is_some());
        for place in [place].into_iter().chain(place.cell().filter(may_have_number).map(Place::Room)) {
            let attempt = |form: &ClueForm| {
                let mut rest = spot.clone();
                Some((hand.recognise(place, form.kind, &mut rest)?, rest))
            };
            let readings = genre.clues.iter().filter(|form| form.site.contains(place, size)).filter_map(attempt);
            if let Some((clue, rest)) =
                readings.min_by_key(|(_, rest)| rest.signs.iter().filter(|sign| sign.is_seen()).count())
            {
                puzzle.set(place, clue);
                *spot = rest;
                clued.push((y, x));
            }
        }
        if place.cell().is_some_and(|cell| !size.contains(cell)) && puzzle.has_site(Site::Whole) {
            take_count(spot, puzzle);
        }
    }
    drop_trimmings(all, &clued, puzzle);
}

/// The first number beside the board is that of the whole puzzle. It may be typed with its star, as in `2★`.
fn take_count(spot: &mut Spot, puzzle: &mut Puzzle) {
    let count = |sign: &Sign| {
        let Sign::Text(text) = sign else { return None };
        let clue = Clue::parse(text.trim_matches(['★', '☆', '*', ' ']))?;
        puzzle
            .genre
            .form(Place::Whole, clue, puzzle.size)
            .filter(|_| puzzle.clue(Place::Whole).is_none())
            .and(Some(clue))
    };
    spot.take_with(count).into_iter().for_each(|clue| puzzle.set(Place::Whole, clue));
}

/// Shading or a circle that every clue has is the setter's style, as is an outline around such shading. On only some
/// clues it may mean something.
fn drop_trimmings(all: &mut Spots, clued: &[Half], puzzle: &Puzzle) {
    let is_block = |&(y, x): &Half| matches!(puzzle.clue(Place::at(y, x)), Some(Clue::Block(_)));
    let dressed: Vec<Half> = clued.iter().copied().filter(|at| !is_block(at)).collect();
    let first = dressed.first().map_or(Vec::new(), |at| all[at].signs.clone());
    let is_everywhere = |sign: &Sign| sign.is_trimming() && dressed.iter().all(|at| all[at].signs.contains(sign));
    let common: Vec<Sign> = first.into_iter().filter(is_everywhere).collect();
    let is_outlined = puzzle.genre.walls == Walls::None && (!common.is_empty() || Penpa::has_white_clues(puzzle.genre));
    for &(y, x) in clued {
        all.entry((y, x)).or_default().signs.retain(|sign| !common.contains(sign));
        for (down, right) in Dir::ALL.map(Dir::delta).into_iter().filter(|_| is_outlined) {
            all.entry((y + down, x + right)).or_default().take(&Sign::Stroke(Pen::Border));
        }
    }
}

fn take_walls(all: &mut Spots, puzzle: &mut Puzzle) {
    for edge in puzzle.size.inner_edges() {
        puzzle.walls[edge] = all.get_mut(&(edge.y, edge.x)).is_some_and(|spot| spot.take(&Sign::Stroke(Pen::Border)));
    }
}

/// The signs that are left without the frame, and without what our own drawing of the puzzle has too.
fn without_own_marks(all: &Spots, puzzle: &Puzzle) -> Spots {
    let (own, mut rest) = (spots(&writing::draw(puzzle).marks), all.clone());
    let has_sums = puzzle.genre.clues.iter().any(|form| matches!(form.kind, ClueKind::Sums(_)));
    for (&(y, x), spot) in &mut rest {
        let (place, drawn) = (Place::at(y, x), own.get(&(y, x)).map_or(&[][..], |own| &own.signs));
        let is_margin = y < 0 || x < 0;
        spot.signs.retain(|sign| match sign {
            Sign::Stroke(Pen::Border) if !Site::InnerEdges.contains(place, puzzle.size) => false,
            // The blank cells of a margin of sums, and the star beside the number of stars.
            Sign::Split | Sign::Dark | Sign::Grey | Sign::Hole if has_sums && is_margin => false,
            Sign::Small(_, text) if has_sums && is_margin && text == "?" => false,
            Sign::Shape(shape, _) if shape == "star" && puzzle.has_site(Site::Whole) => {
                Site::Cells.contains(place, puzzle.size)
            }
            _ => !drawn.contains(sign),
        });
    }
    rest
}

/// Adds each rule that shows on the board, such as diagonals, if all of its lines are there.
fn take_drawn_rules(rest: &mut Spots, puzzle: &mut Puzzle) {
    for rule in ADDABLE {
        let mut painter = Painter::default();
        (rule.draw)(puzzle, &mut painter);
        let mut varied = if painter.is_blank() || puzzle.has_rule(rule.id) { continue } else { puzzle.clone() };
        if varied.add_rule(rule).is_err() {
            continue;
        }
        let before = spots(&writing::draw(puzzle).marks);
        let is_new = |(at, mark): &(Half, Mark)| {
            !before.get(at).cloned().unwrap_or_default().take_all(std::slice::from_ref(mark))
        };
        let mut left = rest.clone();
        let take = |(at, mark): (Half, Mark)| left.get_mut(&at).is_some_and(|spot: &mut Spot| spot.take_all(&[mark]));
        if writing::draw(&varied).marks.into_iter().filter(is_new).all(take) {
            (*rest, *puzzle) = (left, varied);
        }
    }
}
