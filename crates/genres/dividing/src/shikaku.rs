//! Shikaku. Each clue chooses among its rectangles.

use crate::Difficulty;
use crate::genres::prelude::*;
use crate::vocabulary::tiling::{choose_rectangle, partition, rectangles_around};

const RECTANGLES: Rule = Rule::new("rectangles", "Cut the whole grid along its lines into rectangles.");
const ONE_CLUE: Rule = Rule::new("one-clue", "Each rectangle has exactly one clue.");
const AREA: Rule = Rule::new("area", "A number is the area of its rectangle.");

static SPEC: Spec = Spec {
    id: "shikaku",
    name: "Shikaku",
    japanese: "四角に切れ",
    aliases: &["divide-by-box"],
    rules: &[&RECTANGLES, &ONE_CLUE, &AREA],
    notes: Some(phrase!("shikaku-notes")),
    clues: &[ANCHORED_NUMBER],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["shikaku"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId::new("shikaku", 0),
        file: &[&file::NUMBERS, &file::BORDERS],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::RegionRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("shikaku"),
};

pub(super) struct Shikaku;
pub(super) static GENRE: Shikaku = Shikaku;

fn area(puzzle: &Puzzle, cell: Cell) -> Option<usize> {
    puzzle.number(cell).filter(|&area| area > 0).map(|area| area as usize)
}

fn regions(puzzle: &Puzzle, answer: &Answer) -> Rooms {
    Rooms::of(puzzle.size, |_| true, |a, b| !answer.on(a.edge_to(b)))
}

impl Rules for Shikaku {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.inner_edges(), Ink::Border)
    }

    fn check(&self, check: &mut Check) {
        check.rectangles(&RECTANGLES);
        let regions = check.regions();
        for (clue, _, cells) in check.one_clue_each(&ONE_CLUE, &regions) {
            if let Some(area) = area(check.puzzle, clue).filter(|&area| area != cells.len()) {
                check.fail(&AREA, Check::sides_of(cells), || {
                    format!("the region of the {area} at {clue} has {}", counted(cells.len(), "cell"))
                });
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let mut tiles = Vec::new();
        for (cell, clue) in puzzle.cell_clues() {
            let area = area(puzzle, cell);
            let fits = |width: i32, height: i32| area.is_none_or(|area| area == (width * height) as usize);
            let rects = rectangles_around(model, puzzle, cell, area.unwrap_or(usize::MAX), fits);
            model.rule(&AREA, cell, || {
                format!("the {clue} at {cell} has {} to choose from", counted(rects.len(), "rectangle"))
            });
            tiles.extend(choose_rectangle(model, cell, &rects));
        }
        partition(model, &RECTANGLES, "rectangle", &tiles, |_| true);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let rooms = drafting.asymmetric(|drafting| drafting.rooms(shape(drafting)));
        clue_each_room(&rooms, None, None, drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        let mut rooms = drafting.blank();
        rooms.size.inner_edges().for_each(|edge| rooms.walls[edge] = draft.answer.on(edge));
        if drafting.chance(0.3) {
            rooms = drafting.asymmetric(|drafting| drafting.rework_rooms(&rooms, near, shape(drafting)));
        }
        let moved = drafting.cell_near(near, 1);
        clue_each_room(&rooms, Some(&draft.puzzle), Some(moved), drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let regions = regions(puzzle, answer);
        puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(regions.holding(cell).len() as u32))).collect()
    }
}

/// Long chains come from small rectangles of like size. A large one has few ways to lie, and cuts them short.
fn shape(drafting: &Drafting) -> RoomShape {
    let (least, most) = if drafting.difficulty == Difficulty::Hard { (4, 6) } else { (3, 14) };
    RoomShape { least, most, rectangles: true }
}

/// Turns rooms into an answer with a clue in each. See [`Drafting::anchors`].
fn clue_each_room(
    rooms: &Puzzle,
    old: Option<&Puzzle>,
    wanted: Option<Cell>,
    drafting: &mut Drafting,
) -> Option<Draft> {
    let (mut puzzle, mut answer, regions) = (drafting.blank(), rooms.blank_answer(), rooms.rooms());
    if regions.iter().filter(|cells| cells.len() == 1).count() > puzzle.size.area() / 120 {
        return None;
    }
    rooms.size.inner_edges().for_each(|edge| answer.set(edge, i32::from(rooms.walls[edge])));
    for cell in drafting.anchors(&regions, old, wanted)? {
        puzzle.set(cell, Clue::Number(regions.holding(cell).len() as u32));
    }
    Some(Draft { puzzle, answer })
}
