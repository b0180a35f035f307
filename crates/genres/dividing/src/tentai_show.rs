//! Tentai Show. Each cell chooses among the stars that can reach both it and its opposite.

mod codec;
mod draft;

use crate::genres::prelude::*;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::galaxies::{Claim, claim_uncontested, core, opposite, reaches};
use crate::vocabulary::graph::Graph;

const ONE_STAR: Rule = Rule::new("one-star", "Split the grid along its lines into regions with exactly one star each.");
const WHOLE_STAR: Rule = Rule::new("whole-star", "All the cells that a star touches belong to its region.");
const HALF_TURN: Rule = Rule::new("half-turn", "A half turn about its star maps each region onto itself.");
const REACH: Rule = Rule::technique("reach", "A cell needs a way to its star through the star's own region.");

const WHITE: Clue = Clue::Symbol('o', None);
const BLACK: Clue = Clue::Symbol('*', None);
const HOLE: Clue = Clue::Block(None);
/// How often the cells that only one star reaches are given to it before search starts.
const ROUNDS: usize = 6;

const fn star(name: &'static str, symbol: char, site: Site) -> ClueForm {
    ClueForm::new(name, site, ClueKind::Symbol(symbol, None), Spare::Never)
}

static SPEC: Spec = Spec {
    id: "tentai-show",
    name: "Tentai Show",
    japanese: "天体ショー",
    aliases: &["spiral-galaxies", "galaxies"],
    rules: &[&ONE_STAR, &WHOLE_STAR, &HALF_TURN],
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
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["tentaisho"],
        link: &[&codec::Stars, &HOLES],
        file_id: FileId::new("tentaisho", 0),
        file: &[&codec::Stars, &codec::BORDERS, &file::MARKS],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::RegionRuns,
    recipe: Recipe { picture: true, ..Recipe::new(10, Symmetry::None, Thinning::Keep) },
    example: example!("tentai-show"),
};

const HOLES: link::Optional = link::Optional {
    part: &link::Packed(&[None, Some(HOLE)]),
    needed: |puzzle| puzzle.cell_clues().any(|clue| clue.1 == HOLE),
};

pub(super) struct TentaiShow;
pub(super) static GENRE: TentaiShow = TentaiShow;

fn stars(puzzle: &Puzzle) -> Vec<Place> {
    puzzle.all_clues().filter(|clue| clue.1 != HOLE).map(|clue| clue.0).collect()
}

fn is_sky(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.clue(cell) != Some(HOLE)
}

fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.inner_edges().filter(|edge| edge.cells().iter().all(|&cell| is_sky(puzzle, cell)))
}

/// The regions of an answer, and the stars whose first cell is in each.
fn regions(puzzle: &Puzzle, answer: &Answer) -> (Rooms, Vec<Vec<Place>>) {
    let regions = Rooms::of(puzzle.size, |cell| is_sky(puzzle, cell), |a, b| !answer.on(a.edge_to(b)));
    let mut held = vec![Vec::new(); regions.len()];
    for star in stars(puzzle) {
        regions.find(core(star)[0]).into_iter().for_each(|id| held[id].push(star));
    }
    (regions, held)
}

/// The edges that pass through a star.
fn cuts(star: Place) -> Vec<Edge> {
    match star {
        Place::Edge(edge) => vec![edge],
        Place::Corner(corner) => corner.edges().into(),
        _ => Vec::new(),
    }
}

fn strays(puzzle: &Puzzle, answer: &Answer, regions: &Rooms) -> Vec<Edge> {
    let through_star =
        |edge: &Edge| puzzle.clue(edge).is_some() || edge.corners().iter().any(|corner| puzzle.clue(corner).is_some());
    open_edges(puzzle).filter(|&edge| answer.on(edge) && !regions.separates(edge) && !through_star(&edge)).collect()
}

impl Rules for TentaiShow {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(open_edges(puzzle), Ink::Border)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        for star in stars(puzzle) {
            for edge in cuts(star).into_iter().filter(|edge| answer.on(edge)) {
                check.fail(&WHOLE_STAR, [edge], || format!("a border cuts the star at {}", puzzle.name(star)));
            }
            for cell in core(star).into_iter().filter(|&cell| !is_sky(puzzle, cell)) {
                check.fail(&WHOLE_STAR, [cell], || format!("the star at {} touches a hole", puzzle.name(star)));
            }
        }
        let (regions, held) = regions(puzzle, answer);
        for (id, cells) in regions.iter().enumerate() {
            match held[id][..] {
                [] => {
                    check.fail(&ONE_STAR, Check::sides_of(cells), || format!("the region of {} has no star", cells[0]))
                }
                [star] => {
                    if let Some(cell) = cells.iter().find(|&&cell| regions.find(opposite(cell, star)) != Some(id)) {
                        check.fail(&HALF_TURN, Check::sides_of(cells), || {
                            format!("the region of the star at {} has {cell} and not its opposite", puzzle.name(star))
                        });
                    }
                }
                [a, b, ..] => check.fail(&ONE_STAR, Check::sides_of(cells), || {
                    format!("the stars at {} and {} are in one region", puzzle.name(a), puzzle.name(b))
                }),
            }
        }
        check.stray_borders(&ONE_STAR, &regions, strays(puzzle, answer, &regions));
    }

    /// Rubs out stray borders, if the answer is a solution without them.
    fn complete(&self, puzzle: &Puzzle, answer: &mut Answer) {
        let (regions, held) = regions(puzzle, answer);
        let strays = strays(puzzle, answer, &regions);
        if !strays.is_empty() && held.iter().all(|stars| stars.len() == 1) {
            let mut tidy = answer.clone();
            strays.iter().for_each(|edge| tidy.set(edge, 0));
            if Check::run(puzzle, &tidy, false).is_empty() {
                *answer = tidy;
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, stars) = (puzzle.size, stars(puzzle));
        let mut claims = Grid::from_fn(size, |cell| if is_sky(puzzle, cell) { Claim::Open } else { Claim::Barred });
        for (&star, index) in stars.iter().zip(0..) {
            for cell in core(star) {
                if std::mem::replace(&mut claims[cell], Claim::By(index)) != Claim::Open {
                    model.rule(&WHOLE_STAR, star, || format!("the star at {} cannot have {cell}", puzzle.name(star)));
                    return model.any([]);
                }
            }
        }
        let mut reach = reaches(model, &stars, &claims);
        for _ in 0..ROUNDS {
            if model.explaining() || !claim_uncontested(&stars, &reach, &mut claims) {
                break;
            }
            reach = reaches(model, &stars, &claims);
        }
        if !model.spend(0) {
            return;
        }
        let mut owners: Grid<Vec<(usize, Lit)>> = Grid::filled(size, Vec::new());
        for (index, cells) in reach.iter().enumerate() {
            let lits = galaxy(model, puzzle, stars[index], cells, |cell| claims[cell] != Claim::Open);
            cells.iter().zip(lits).for_each(|(&cell, lit)| owners[cell].push((index, lit)));
        }
        for cell in size.cells().filter(|&cell| is_sky(puzzle, cell)) {
            model.rule(&ONE_STAR, cell, || format!("{cell} belongs to exactly one star"));
            model.exactly(owners[cell].iter().map(|owner| owner.1), 1);
        }
        borders(model, puzzle, &owners);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        Some(draft::fresh(drafting))
    }

    fn vary(&self, old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        Some(draft::vary(old, near, drafting))
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        if clue == HOLE {
            return painter.clue(place, clue);
        }
        let fill = if clue == BLACK { Tone::Ink } else { Tone::Paper };
        painter.circle(Layer::Clues, Tone::Ink, crate::scene::centre(place), 0.18, Some(fill));
    }

    fn draw_answer(&self, puzzle: &Puzzle, answer: &Answer, painter: &mut Painter) {
        let (regions, held) = regions(puzzle, answer);
        for (id, cells) in regions.iter().enumerate() {
            if let [star] = held[id][..]
                && puzzle.clue(star) == Some(BLACK)
                && !answer.is_empty()
                && cells.iter().all(|&cell| regions.find(opposite(cell, star)) == Some(id))
            {
                cells.iter().for_each(|&cell| painter.fill(Layer::Shading, Tone::Shade, cell));
            }
        }
        painter.answer(puzzle, answer);
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        // Few small boards have several solutions, so some are looked for.
        let is_open =
            |puzzle: &Puzzle| crate::solve(puzzle, &crate::Budget::unlimited()).verdict == crate::Verdict::Multiple;
        drafting.size = Size::of(drafting.size.cols.min(4), drafting.size.rows.min(3));
        match drafting.chance(0.3) {
            true => (0..300).map(|_| draft::fresh(drafting).puzzle).find(is_open),
            false => crate::harness::sample(drafting),
        }
    }
}

/// For each of the sorted cells that a star can reach, whether its region has the cell.
fn galaxy(model: &mut Model, puzzle: &Puzzle, star: Place, cells: &[Cell], is_own: impl Fn(Cell) -> bool) -> Vec<Lit> {
    let name = || format!("the star at {}", puzzle.name(star));
    // A half turn reverses reading order, so the opposite of each cell is as far from the end.
    let last = cells.len() - 1;
    let mut lits: Vec<Lit> = Vec::with_capacity(cells.len());
    for (index, &cell) in cells.iter().enumerate() {
        lits.push(if is_own(cell) || (!model.explaining() && is_own(cells[last - index])) {
            Lit::TRUE
        } else if 2 * index > last && !model.explaining() {
            lits[last - index]
        } else {
            model
                .possibility(cell, || ["belongs", "does not belong"].map(|verb| format!("{cell} {verb} to {}", name())))
        });
    }
    let core = core(star);
    for (index, &cell) in cells.iter().enumerate().filter(|cell| !core.contains(cell.1)) {
        if 2 * index < last && model.explaining() {
            model
                .rule(&HALF_TURN, star, || format!("{cell} and {} are opposite about {}", cells[last - index], name()));
            model.equal(lits[index], lits[last - index]);
        }
        if 2 * index < last || model.explaining() {
            model.rule(&ONE_STAR, star, || format!("{cell} can join {} only through a neighbour", name()));
            let neighbours = puzzle.size.neighbours(cell).filter_map(|other| cells.binary_search(&other).ok());
            model.implies_any(lits[index], neighbours.map(|other| lits[other]));
        }
    }
    // Cells that are cut off and still have a neighbour come in pairs, on both sides.
    if cells.len() >= core.len() + 4 && lits.iter().any(|&lit| lit != Lit::TRUE) {
        model.rule(&REACH, star, || format!("the region of {} is connected", name()));
        connected(model, Graph::of_cells(cells, lits.clone()));
    }
    lits
}

/// A border lies between two cells exactly when they belong to different stars.
fn borders(model: &mut Model, puzzle: &Puzzle, owners: &Grid<Vec<(usize, Lit)>>) {
    let owns = |cell: Cell, star: usize| {
        owners[cell].binary_search_by_key(&star, |owner| owner.0).map_or(Lit::FALSE, |found| owners[cell][found].1)
    };
    let (mut apart, mut together) = (Vec::new(), Vec::new());
    model.define();
    for edge in open_edges(puzzle) {
        let ([a, b], border) = (edge.cells(), model.flag(edge, &Words::BORDER));
        if owners[a].iter().all(|owner| owns(b, owner.0) == Lit::FALSE) {
            apart.push(border);
        } else if owners[a].iter().any(|owner| owner.1 == Lit::TRUE && owns(b, owner.0) == Lit::TRUE) {
            together.push(border);
        } else {
            for &(star, lit) in &owners[a] {
                model.forbid([lit, owns(b, star), border]);
                model.any([!lit, owns(b, star), border]);
            }
            owners[b].iter().for_each(|&(star, lit)| model.any([!lit, owns(a, star), border]));
        }
    }
    model.global_rule(&WHOLE_STAR, || "no border passes through a star".into());
    together.into_iter().for_each(|border| model.require(!border));
    model.global_rule(&HALF_TURN, || "a border parts two cells that no symmetric region can hold both of".into());
    apart.into_iter().for_each(|border| model.require(border));
}
