//! Tentai Show.

mod codec;
mod dots;
mod draft;
mod galaxies;
mod model;
mod pencil;

use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::{Glyph, Penpa};
use enpitsu_formats::tatham::Game;
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::tiling::{check_no_strays, sides_of};

use self::galaxies::{core, opposite};

const WHITE: Clue = Clue::Symbol('o', None);
const BLACK: Clue = Clue::Symbol('*', None);
const HOLE: Clue = Clue::Block(None);

pub static SPEC: Spec = Spec {
    id: "tentai-show",
    name: "Tentai Show",
    japanese: "天体ショー",
    aliases: &["spiral-galaxies", "galaxies"],
    notes: Some(phrase!("tentai-show-notes")),
    clues: &[
        star("white star", 'o', Site::Cells),
        star("white star on an edge", 'o', Site::InnerEdges),
        star("white star on a corner", 'o', Site::InnerCorners),
        star("black star", '*', Site::Cells),
        star("black star on an edge", '*', Site::InnerEdges),
        star("black star on a corner", '*', Site::InnerCorners),
        ClueForm::new("hole", Site::Cells, ClueKind::Block(None), Spare::Never),
    ],
    filling: Filling {
        complete,
        ..Filling::new(|puzzle| Slot::flags(open_edges(puzzle), Ink::Border), model::declare)
    },
    rules: &[ONE_STAR, WHOLE_STAR, HALF_TURN],
    lesson_examples: lessons!("tentai-show"),
    codec: Some(
        &Pzpr::new(&["tentaisho"], &[&codec::Stars, &HOLES], &[&codec::Stars, &codec::BORDERS, &file::MARKS])
            .in_penpa(
                Penpa::PLAIN
                    .tagged(&["spiralgalaxies"])
                    .with_glyphs(&[('o', Glyph::Shape("circle_S", 1)), ('*', Glyph::Shape("circle_S", 2))]),
            )
            .in_tatham(Game::new("galaxies", &[&dots::Dots])),
    ),
    look: Look { clue: draw_clue, answer: draw_answer, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::RegionRuns,
    recipe: Recipe {
        draft: draft::fresh,
        vary: draft::vary,
        picture: true,
        ..Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep)
    },
    example: example!("tentai-show"),
    ..Spec::DEFAULTS
};

// A cell has a variable only for the stars that all three rules let it join, so none can be dropped.
const ONE_STAR: Rule = Rule::new("one-star", phrase!("tentai-show-one-star"), &check_one_star, &model::one_star)
    .aided(model::AIDS)
    .essential();
const WHOLE_STAR: Rule =
    Rule::new("whole-star", phrase!("tentai-show-whole-star"), &check_whole_stars, &model::whole_stars).essential();
const HALF_TURN: Rule =
    Rule::new("half-turn", phrase!("tentai-show-half-turn"), &check_half_turns, &model::half_turns).essential();

const HOLES: link::Optional = link::Optional {
    part: &link::Packed(&[None, Some(HOLE)]),
    needed: |puzzle| puzzle.cell_clues().any(|(_, clue)| clue == HOLE),
};

const fn star(name: &'static str, symbol: char, site: Site) -> ClueForm {
    ClueForm::new(name, site, ClueKind::Symbol(symbol, None), Spare::Never)
}

fn stars(puzzle: &Puzzle) -> Vec<Place> {
    puzzle.all_clues().filter(|&(_, clue)| clue != HOLE).map(|(place, _)| place).collect()
}

fn is_sky(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.clue(cell) != Some(HOLE)
}

fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| is_sky(puzzle, cell)))
}

/// How an answer divides the board.
struct Division {
    regions: Rooms,
    /// For each region, the stars whose first cell is in it.
    stars: Vec<Vec<Place>>,
}

impl Division {
    fn of(puzzle: &Puzzle, answer: &Answer) -> Division {
        let regions = Rooms::of(puzzle.size, |cell| is_sky(puzzle, cell), |a, b| !answer.on(a.edge_to(b)));
        let mut held = vec![Vec::new(); regions.len()];
        for star in stars(puzzle) {
            regions.find(core(star)[0]).into_iter().for_each(|id| held[id].push(star));
        }
        Division { regions, stars: held }
    }

    /// The regions with exactly one star, each with that star.
    fn galaxies(&self) -> impl Iterator<Item = (&[Cell], Place)> {
        self.regions
            .iter()
            .zip(&self.stars)
            .filter(|(_, stars)| stars.len() == 1)
            .map(|(cells, stars)| (cells, stars[0]))
    }

    /// A cell of a region whose opposite about a star is not in that region.
    fn unmatched(&self, cells: &[Cell], star: Place) -> Option<Cell> {
        cells.iter().copied().find(|&cell| self.regions.find(opposite(cell, star)) != self.regions.find(cell))
    }

    /// The borders inside a region that touch no star.
    fn strays(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<Edge> {
        let touches_star = |edge: Edge| {
            puzzle.clue(edge).is_some() || edge.corners().iter().any(|corner| puzzle.clue(corner).is_some())
        };
        open_edges(puzzle)
            .filter(|&edge| answer.on(edge) && !self.regions.separates(edge) && !touches_star(edge))
            .collect()
    }
}

fn check_one_star(check: &mut Check) {
    let division = check.shared(|check| Division::of(check.puzzle, check.answer));
    for (cells, stars) in division.regions.iter().zip(&division.stars) {
        match stars[..] {
            [] => check.fail(sides_of(cells), || msg!("tentai-show-no-star", cell = cells[0])),
            [a, b, ..] => check.fail(sides_of(cells), || msg!("tentai-show-two-stars", a, b)),
            [_] => {}
        }
    }
    check_no_strays(check, &division.regions, division.strays(check.puzzle, check.answer));
}

fn check_whole_stars(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for star in stars(puzzle) {
        let crossing: Vec<Edge> = match star {
            Place::Edge(edge) => vec![edge],
            Place::Corner(corner) => corner.edges().into(),
            _ => Vec::new(),
        };
        for edge in crossing.into_iter().filter(|edge| answer.on(edge)) {
            check.fail([edge], || msg!("tentai-show-star-cut", star));
        }
        for cell in core(star).into_iter().filter(|&cell| !is_sky(puzzle, cell)) {
            check.fail([cell], || msg!("tentai-show-star-at-hole", star));
        }
    }
}

fn check_half_turns(check: &mut Check) {
    let division = check.shared(|check| Division::of(check.puzzle, check.answer));
    for (cells, star) in division.galaxies() {
        if let Some(cell) = division.unmatched(cells, star) {
            check.fail(sides_of(cells), || msg!("tentai-show-lopsided", star, cell));
        }
    }
}

/// Rubs out stray borders, if the answer is a solution without them.
fn complete(puzzle: &Puzzle, answer: &mut Answer) {
    let division = Division::of(puzzle, answer);
    let strays = division.strays(puzzle, answer);
    if !strays.is_empty() && division.stars.iter().all(|stars| stars.len() == 1) {
        let mut tidy = answer.clone();
        strays.iter().for_each(|edge| tidy.set(edge, 0));
        if is_solution(puzzle, &tidy) {
            *answer = tidy;
        }
    }
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let fill = match clue {
        BLACK => Tone::Ink,
        WHITE => Tone::Paper,
        _ => return painter.clue(place, clue),
    };
    painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.18, Some(fill));
}

/// A finished galaxy with a black star is shaded, which shows the picture.
fn draw_answer(puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
    let division = Division::of(puzzle, answer);
    for (cells, star) in division.galaxies() {
        if puzzle.clue(star) == Some(BLACK) && !answer.is_empty() && division.unmatched(cells, star).is_none() {
            cells.iter().for_each(|&cell| painter.fill(Layer::Shading, Tone::Shade, cell));
        }
    }
    painter.answer(puzzle, answer);
}
