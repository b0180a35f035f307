//! Shikaku.

use std::collections::BTreeSet;

use enpitsu_core::prelude::*;
use enpitsu_formats::tatham::Game;
use enpitsu_formats::tatham::parts::Runs;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::tiling::{self, ONE_CLUE, RECTANGLES, Shapes, checked_regions, only_clue, regions, sides_of};

use crate::blocks::Cut;

pub static SPEC: Spec = Spec {
    id: "shikaku",
    name: "Shikaku",
    japanese: "四角に切れ",
    aliases: &["divide-by-box"],
    notes: Some(phrase!("shikaku-notes")),
    clues: &[ANCHORED_NUMBER],
    filling: tiling::clued_rectangles::<OfArea>(),
    rules: &[RECTANGLES, ONE_CLUE, AREA],
    glances: &[tiling::STRANDED_CELL],
    lesson_examples: lessons!("shikaku"),
    codec: Some(
        &Pzpr::new(&["shikaku"], &[&link::Numbers(Site::Cells)], &[&file::NUMBERS, &file::BORDERS])
            .in_tatham(Game::new("rect", &[&Runs::NUMBERS])),
    ),
    look: Look::on(GridStyle::Dashed),
    key: KeyStyle::RegionRuns,
    recipe: Recipe { draft, vary, ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep) },
    example: example!("shikaku"),
    ..Spec::DEFAULTS
};

const AREA: Rule = Rule::new("area", phrase!("shikaku-area"), &check_areas, &tiling::choose_one_each::<OfArea>)
    .revealing(&reveal)
    .essential();

/// A 0 says as little as a `?`.
fn area(clue: Clue) -> Option<usize> {
    clue.number().filter(|&area| area > 0).map(|area| area as usize)
}

struct OfArea;

impl Shapes for OfArea {
    fn most_cells(clue: Clue) -> usize {
        area(clue).unwrap_or(usize::MAX)
    }

    fn fits(clue: Clue, width: i32, height: i32) -> bool {
        area(clue).is_none_or(|area| area == (width * height) as usize)
    }
}

fn check_areas(check: &mut Check) {
    for region in checked_regions(check).iter() {
        if let Some(cell) = only_clue(check.puzzle, region)
            && let Some(area) = check.puzzle.clue(cell).and_then(area)
            && area != region.len()
        {
            check.fail(sides_of(region), || msg!("shikaku-wrong-area", area, cell, count = region.len()));
        }
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let regions = regions(answer);
    puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(regions.holding(cell).len() as u32))).collect()
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let rooms = drafting.asymmetric(|drafting| drafting.rooms(shape(drafting)));
    // On about half of published boards many numbers stand side by side.
    let hint = drafting.favoured(Aspect::Layout, &[false, true]).then(|| pairs(&rooms, drafting));
    let draft = clue_each_room(&rooms, hint.as_ref(), drafting)?;
    Some(cut(drafting).groomed(&draft, drafting))
}

/// Clues that face each other across a border, at most one in a room.
fn pairs(rooms: &Puzzle, drafting: &mut Drafting) -> Puzzle {
    let (mut hint, regions) = (drafting.blank(), rooms.rooms());
    let mut is_taken = vec![false; regions.len()];
    for edge in drafting.shuffled(rooms.size.inner_edges()) {
        let cells: Vec<Cell> = edge.cells().into_iter().flat_map(|cell| drafting.orbit(cell)).collect();
        let homes: BTreeSet<usize> = cells.iter().map(|&cell| regions.id(cell)).collect();
        if homes.len() == cells.len() && homes.iter().all(|&home| !is_taken[home]) {
            homes.into_iter().for_each(|home| is_taken[home] = true);
            cells.iter().for_each(|cell| hint.set(cell, Clue::Unknown));
        }
    }
    hint
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    cut(drafting).varied(draft, near, drafting)
}

/// A patch has few ways to be laid, so a change may stray a little from the sizes of the style.
fn cut(drafting: &Drafting) -> Cut {
    let RoomShape { least, most, .. } = shape(drafting);
    let clue = |width, height| Clue::Number((width * height) as u32);
    Cut { clue, least: (least / 2).max(2), most: most + 2, may_four_meet: true }
}

/// Long chains come from small rectangles of like size. A large one has few ways to lie, and cuts them short.
fn shape(drafting: &Drafting) -> RoomShape {
    let (least, most) = match drafting.difficulty {
        Difficulty::Hard => (4, 6),
        // The largest number of most published boards is 7 to 15.
        _ => drafting.favoured(Aspect::Regions, &[(2, 8), (3, 10), (3, 12), (3, 16), (4, 18), (6, 16)]),
    };
    RoomShape { least, most, rectangles: true }
}

/// Turns rooms into an answer with a clue in each. See [`Drafting::anchors`].
fn clue_each_room(rooms: &Puzzle, hint: Option<&Puzzle>, drafting: &mut Drafting) -> Option<Draft> {
    let (mut puzzle, mut answer, regions) = (drafting.blank(), rooms.blank_answer(), rooms.rooms());
    // A 1 gives a player nothing to do, so only a large board may have any.
    if regions.iter().filter(|cells| cells.len() == 1).count() > puzzle.size.area().saturating_sub(100) / 40 {
        return None;
    }
    rooms.size.inner_edges().for_each(|edge| answer.set(edge, i32::from(rooms.walls[edge])));
    for cell in drafting.anchors(&regions, hint, None)? {
        puzzle.set(cell, Clue::Number(regions.holding(cell).len() as u32));
    }
    Some(Draft { puzzle, answer })
}
