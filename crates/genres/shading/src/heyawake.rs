//! Heyawake.

use crate::genres::prelude::*;
use crate::vocabulary::crowding::crowding;
use crate::vocabulary::shading::{not_blank, reveal_rooms, room_counts, sparse_and_connected};

const COUNT: Rule = Rule::new("room-count", "A room's number is how many of its cells are shaded.");
const SPAN: Rule = Rule::new("two-borders", "A straight run of unshaded cells crosses at most one room border.");
const FIT: Rule = Rule::technique("room-fit", "A crowded room has only a few ways to hold its shaded cells apart.");

const ROOMS: RoomShape = RoomShape { least: 3, most: 14, rectangles: true };
/// A room with more ways than this to be shaded is not worth listing.
const FEW: usize = 24;

static SPEC: Spec = Spec {
    id: "heyawake",
    name: "Heyawake",
    japanese: "へやわけ",
    aliases: &[],
    rules: &[&NO_TOUCH, &UNSHADED_CONNECTED, &COUNT, &SPAN, &NOT_BLANK],
    notes: Some(phrase!("heyawake-notes")),
    clues: &[ROOM_NUMBER],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["heyawake", "heyawacky"],
        link: &[&link::Walls, &link::RoomNumbers],
        file_id: FileId::new("heyawake", 1),
        file: &[&file::ROOMS, &file::ROOM_NUMBERS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(10)),
    example: example!("heyawake"),
};

pub(super) struct Heyawake;
pub(super) static GENRE: Heyawake = Heyawake;

impl Rules for Heyawake {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        one_number_a_room(puzzle)
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        check.no_touch();
        check.unshaded_connected();
        check.room_counts(&COUNT, &puzzle.rooms());
        for line in puzzle.size.lines() {
            for run in line.split(|cell| answer.on(cell)) {
                let borders: Vec<usize> =
                    (1..run.len()).filter(|&index| puzzle.walls[run[index].edge_to(run[index - 1])]).collect();
                for span in borders.windows(2).map(|pair| &run[pair[0] - 1..=pair[1]]) {
                    check.fail(&SPAN, span, || {
                        format!("the unshaded run from {} crosses two borders", Rect::around(span))
                    });
                }
            }
        }
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (shaded, rooms) = (model.flags(puzzle.size.cells(), &Words::SHADED), puzzle.rooms());
        room_counts(model, &COUNT, puzzle, &rooms, &shaded);
        for (cell, dir) in puzzle
            .size
            .cells()
            .flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)])
            .filter(|&(cell, dir)| puzzle.walls[cell.side(dir)])
        {
            if let Some(last) = puzzle.size.ray(cell, dir).find(|other| puzzle.walls[other.side(dir)]) {
                let span = Rect::around(&[cell, last.step(dir)]);
                model.rule(&SPAN, cell, || format!("{span} crosses two borders and needs a shaded cell"));
                model.any(span.cells().map(|cell| shaded[cell]));
            }
        }
        sparse_and_connected(model, &shaded);
        not_blank(model, &shaded);
        for (room, (place, number)) in rooms.iter().filter_map(|room| Some((room, puzzle.room_number(room)?))) {
            crowding(model, &shaded, room, number, place);
            let crowded = number >= 2 && room.len() <= 64 && 4 * number as usize > room.len();
            if let Some(ways) =
                (crowded && model.explaining()).then(|| ways_to_shade(puzzle.size, room, number)).flatten()
            {
                model.rule(&FIT, place, || {
                    format!(
                        "the room of {} has {} to hold {number} shaded cells apart",
                        room[0],
                        counted(ways.len(), "way")
                    )
                });
                model.one_of_patterns(&room.iter().map(|cell| shaded[cell]).collect::<Vec<_>>(), &ways);
            }
        }
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle = drafting.rooms(ROOMS);
        let answer = drafting.solve(&puzzle, 0.6)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let puzzle =
            if drafting.chance(0.4) { drafting.rework_rooms(&draft.puzzle, near, ROOMS) } else { draft.puzzle.clone() };
        drafting.resolve(puzzle, &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        reveal_rooms(puzzle, |room| room.iter().filter(|cell| answer.on(cell)).count())
    }

    /// A link of the old applet: `?problem=WxH/2in3x2/1x2/...`, with each room as a rectangle at the first free cell.
    fn recognise(&self, text: &str) -> Option<Result<Puzzle>> {
        let (address, query) = text.trim().split_once("?problem=").or(text.trim().split_once("?heyawake="))?;
        let mut fields = query.trim_end_matches('/').split('/');
        let size = fields.next().filter(|size| address.contains("heyawake") && size.contains('x'))?;
        Some(size.parse().and_then(|size| applet_rooms(size, fields)))
    }
}

fn applet_rooms<'a>(size: Size, mut fields: impl Iterator<Item = &'a str>) -> Result<Puzzle> {
    let (mut puzzle, mut labels) = (Puzzle::blank(Genre(&GENRE), size), Grid::filled(size, None));
    for cell in size.cells() {
        if labels[cell].is_some() {
            continue;
        }
        let fault = || Error::new(format!("expected a room that fits at {cell} in the link, such as `2in3x2`"));
        let field = fields.next().ok_or_else(fault)?;
        let (number, shape) = field.split_once("in").map_or((None, field), |(number, shape)| (Some(number), shape));
        let shape: Size = shape.parse().map_err(|_| fault())?;
        puzzle.set(
            Place::Room(cell),
            number.map(|number| number.parse().map(Clue::Number).map_err(|_| fault())).transpose()?,
        );
        for inner in
            (Rect { top: cell.row, left: cell.col, bottom: cell.row + shape.rows, right: cell.col + shape.cols })
                .cells()
        {
            labels.get(inner).filter(|label| label.is_none()).ok_or_else(fault)?;
            labels[inner] = Some(cell);
        }
    }
    puzzle.set_rooms(|cell| labels[cell]);
    Ok(puzzle)
}

/// The ways to shade `count` cells of a room that neither touch nor shut in a part of it, if they are few.
fn ways_to_shade(size: Size, room: &[Cell], count: u32) -> Option<Vec<u64>> {
    let bit = |cell: Cell| room.binary_search(&cell).map_or(0, |index| 1u64 << index);
    let around: Vec<u64> = room.iter().map(|&cell| size.neighbours(cell).map(bit).sum()).collect();
    let doors: u64 =
        room.iter().filter(|&&cell| size.neighbours(cell).any(|next| bit(next) == 0)).map(|&cell| bit(cell)).sum();
    let all = u64::MAX >> (64 - room.len());
    let open_to_outside = |shaded: u64| {
        let mut reached = doors & !shaded;
        for _ in room {
            reached |=
                (0..room.len()).filter(|index| reached >> index & 1 == 1).fold(0, |more, index| more | around[index])
                    & !shaded;
        }
        doors == 0 || reached | shaded == all
    };
    let (mut ways, mut open) = (Vec::new(), vec![(0u64, all)]);
    for _ in 0..4000 {
        let Some((shaded, free)) = open.pop() else { return Some(ways).filter(|ways| ways.len() <= FEW) };
        if shaded.count_ones() == count {
            ways.extend(open_to_outside(shaded).then_some(shaded));
        } else if shaded.count_ones() + free.count_ones() >= count && ways.len() <= FEW {
            let first = free & free.wrapping_neg();
            open.extend([
                (shaded, free & !first),
                (shaded | first, free & !first & !around[first.trailing_zeros() as usize]),
            ]);
        }
    }
    None
}
