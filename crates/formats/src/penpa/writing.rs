//! A puzzle as a drawing, and that as a link to solve.

use enpitsu_core::prelude::*;
use enpitsu_core::scene::{Figure, Scene};
use serde_json::{Value, json};

use super::answer::{self, Play};
use super::clues::Hand;
use super::drawing::{BOLD, DOTTED, Drawing, GUIDE, Half, IN_BLACK, Mark, Pen};
use super::sheet::Sheet;
use super::{Face, Glyph, Penpa, address, layers, texts};

/// The side of a cell, in pixels.
const CELL: i32 = 38;
const VERSION: &str = "[3,2,3]";
/// This tag says that the genre tag beside it can be trusted.
pub(super) const OUR_TAG: &str = "enpitsu";
/// This one stops Penpa+ from marking what would be mistakes in the plain genre.
pub(super) const NO_CONFLICTS: &str = "noconflict";

/// Every mark of a puzzle but the outlines of its cages, on its own board.
pub(super) fn draw(puzzle: &Puzzle) -> Drawing {
    let (hand, size) = (Hand::of(puzzle.genre, puzzle.size), puzzle.size);
    let mut marks = lines(puzzle);
    for (place, clue) in puzzle.all_clues() {
        let Some(at) = place.half() else {
            // Above the board, beside what it counts.
            let piece = puzzle.slots().first().and_then(|slot| answer::inked(slot.ink, 1));
            marks.push(((-1, 2 * size.cols - 3), Mark::text(clue, IN_BLACK)));
            marks.extend(piece.map(|piece| ((-1, 2 * size.cols - 1), piece)));
            continue;
        };
        marks.extend(hand.draw(place, clue).into_iter().map(|mark| (at, mark)));
        if let Clue::Symbol(symbol, _) = clue
            && let (Glyph::Way { label, .. }, Some(inward)) = (hand.style.glyph(symbol), hand.inward(place))
        {
            let (down, right) = inward.delta();
            marks.push((
                (at.0 - 3 * down, at.1 - 3 * right),
                Mark::Text { text: label.into(), style: IN_BLACK, mode: "6" },
            ));
        }
    }
    if has_dark_margin(puzzle) {
        let margin = Site::TopLeft.places(size).into_iter().chain([Cell::new(-1, -1).into()]);
        for place in margin.filter(|&place| puzzle.clue(place).is_none()) {
            let blank = hand.draw(place, Clue::Sums { down: None, across: None });
            marks.extend(place.half().into_iter().zip(blank));
        }
    }
    Drawing { size, marks }
}

/// The puzzle without what is not drawn because it says nothing: links write 0 in a black cell where there is no sum.
pub(crate) fn as_drawn(puzzle: &Puzzle) -> Puzzle {
    let mut drawn = puzzle.clone();
    for (place, clue) in puzzle.all_clues().filter(|_| has_dark_margin(puzzle)) {
        let [down, across] = <[_; 2]>::from(clue.sums()).map(|sum| sum.filter(|&sum| sum > 0));
        let is_left = down.or(across).is_some() || Site::Cells.contains(place, puzzle.size);
        drawn.set(place, is_left.then_some(Clue::Sums { down, across }));
    }
    drawn
}

fn has_dark_margin(puzzle: &Puzzle) -> bool {
    Penpa::of(puzzle.genre).face == Face::Dark && puzzle.has_site(Site::TopLeft)
}

/// The walls, and the lines that the genre's own picture adds: boxes, outlines, guides for counting, and diagonals.
fn lines(puzzle: &Puzzle) -> Vec<(Half, Mark)> {
    let border = |at: Half| (at, Mark::Stroke { pen: Pen::Border, style: BOLD });
    let mut marks: Vec<(Half, Mark)> =
        puzzle.walls.entries().filter_map(|(place, _)| place.half()).map(border).collect();
    if Penpa::has_white_clues(puzzle.genre) {
        let colour = |cell| match puzzle.clue(cell)? {
            Clue::Symbol(symbol, _) | Clue::Pointer(symbol, ..) => Some(symbol),
            _ => None,
        };
        let outline = puzzle.size.inner_edges().filter(|edge| colour(edge.cells()[0]) != colour(edge.cells()[1]));
        marks.extend(outline.map(|edge| border((edge.y, edge.x))));
    }
    let is_wall = |form: &ClueForm| form.site == Site::InnerEdges && form.kind.admits(Clue::Block(None));
    let has_its_borders = matches!(puzzle.genre.walls, Walls::Rooms | Walls::Loose)
        || puzzle.genre.clues.iter().any(is_wall)
        || Penpa::has_white_clues(puzzle.genre);
    for Figure { layer, tone, shape, .. } in Scene::of_clues(puzzle).figures {
        let Shape::Line { from, to, width, .. } = shape else { continue };
        let is_on_points = [from.0, from.1, to.0, to.1].iter().all(|length| length.fract() == 0.0);
        let [from, to] = [from, to].map(|(x, y)| (2 * y as i32, 2 * x as i32));
        for (at, mark) in layers::strokes(from, to, DOTTED).into_iter().filter(|_| is_on_points) {
            let is_inner = Site::InnerEdges.contains(Place::at(at.0, at.1), puzzle.size);
            match mark {
                Mark::Stroke { pen: Pen::Border, .. }
                    if is_inner && layer == Layer::Walls && width > Painter::THIN && !has_its_borders =>
                {
                    marks.push(border(at))
                }
                Mark::Stroke { pen: Pen::Border, .. } if tone == Tone::Grid && width > Painter::THIN => {
                    marks.push((at, Mark::Stroke { pen: Pen::Border, style: GUIDE }))
                }
                Mark::Stroke { pen: Pen::Falling | Pen::Rising, .. } if tone == Tone::Grid => marks.push((at, mark)),
                _ => {}
            }
        }
    }
    marks
}

/// `None` for a genre that is not set on a board. The link checks the `solution`, if there is one.
pub(crate) fn write(puzzle: &Puzzle, solution: Option<&Answer>) -> Option<String> {
    puzzle.genre.is_set_on_board().then_some(())?;
    let style = Penpa::of(puzzle.genre);
    let is_on_points = style.is_on_points && puzzle.size.rows.min(puzzle.size.cols) > 1;
    let shift = if is_on_points { -1 } else { 2 * i32::from(has_dark_margin(puzzle)) };
    let (drawing, play) = (draw(puzzle).regridded(shift), Play::of(puzzle, is_on_points));
    let sheet = Sheet::around(&drawing);
    let mut clues = layers::write(&drawing, &sheet);
    if puzzle.genre.has_cages() {
        layers::write_cages(&puzzle.cages(), &sheet, &mut clues);
    }
    // The lines of the grid, dots on its points, and the frame.
    let grid = match puzzle.genre.look.grid {
        _ if is_on_points => ["2", "2", "2"],
        GridStyle::Solid => ["1", "2", "1"],
        GridStyle::Dashed => ["2", "2", "1"],
        GridStyle::Dots => ["3", "1", "2"],
        // Bridges show their own rows and columns, and numbers do not.
        GridStyle::Bare if play.flag == "sol_loopline" => ["3", "2", "2"],
        GridStyle::Bare => ["2", "2", "2"],
    };
    let Sheet { whole, board } = sheet;
    let mut lines: [String; 18] = Default::default();
    lines[0] = heading(puzzle, &sheet);
    lines[1] = json!([board.top, whole.rows - board.bottom, board.left, whole.cols - board.right]).to_string();
    lines[2] = format!("{}~{}~{}", json!(grid), json!(play.tool.0), play.tool.1);
    lines[3] = clues.to_string();
    lines[5] = board_cells(&sheet).to_string();
    lines[7] = json!({ play.flag: true }).to_string();
    lines[10] = VERSION.into();
    lines[17] = json!(tags(puzzle, &style)).to_string();
    let check =
        solution.map(|solution| answer::check(&play.drawing(puzzle, solution).regridded(shift), &drawing, &sheet));
    Some(address::solve_link(&lines.join("\n"), check.as_deref()))
}

fn heading(puzzle: &Puzzle, sheet: &Sheet) -> String {
    let (Size { cols, rows }, centre) = (sheet.whole, sheet.centre());
    let (width, height) = (CELL * (cols + 1), CELL * (rows + 1));
    let title = texts::field(puzzle.header("title").unwrap_or(puzzle.genre.name_in(puzzle.language)), false);
    let author = texts::field(puzzle.header("author").unwrap_or_default(), false);
    // Penpa+ makes a link of it.
    let source = puzzle.header("source").filter(|source| source.starts_with("http") && !source.contains([',', '\n']));
    let (source, rules) = (source.unwrap_or_default(), texts::field(&texts::rules(puzzle), true));
    format!(
        "square,{cols},{rows},{CELL},0,1,1,{width},{height},{centre},{centre},0,0,0,0,Title: {title},Author: {author},{source},{rules},OFF,false"
    )
}

/// The first cell's number, and then the step to each next.
fn board_cells(sheet: &Sheet) -> Value {
    let points = sheet.size().cells().map(|cell| sheet.point((2 * cell.row + 1, 2 * cell.col + 1)));
    points.scan(0, |last, point| Some(point - std::mem::replace(last, point))).collect()
}

fn tags(puzzle: &Puzzle, style: &Penpa) -> Vec<String> {
    let own = style.tags.first().map_or(puzzle.genre.name.to_lowercase(), |&tag| tag.into());
    let is_varied = !puzzle.departures().is_empty();
    [own, OUR_TAG.into()].into_iter().chain(is_varied.then(|| NO_CONFLICTS.into())).collect()
}
