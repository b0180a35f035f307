//! Tilepaint.

mod codec;
mod draft;

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::vocabulary::knapsack::exact_sum;
use crate::vocabulary::shading::not_blank;

const TILE: Rule = Rule::new("whole-tiles", "Shade each tile completely or not at all.");
const COUNT: Rule = Rule::new(
    "line-count",
    "A clue counts the shaded cells to its right or below it, as far as the next clue cell or the frame.",
);
const SUMS: Rule = Rule::technique("tile-sums", "Only some selections of a line's tiles add up to its clue.");
const DIFFERENCE: Rule = Rule::technique(
    "line-difference",
    "Tiles that two nearby lines share alike cancel, and the rest make up the difference.",
);
/// The shading, in which `-` is a working mark.
const SHADING: file::Layer = file::Layer {
    read: |token, place, puzzle, answer| {
        (file::SHADING.read)(if token == "-" { "." } else { token }, place, puzzle, answer)
    },
    ..file::SHADING
};

static SPEC: Spec = Spec {
    id: "tilepaint",
    name: "Tilepaint",
    japanese: "タイルペイント",
    aliases: &["tile-paint"],
    rules: &[&TILE, &COUNT, &NOT_BLANK],
    notes: Some(phrase!("tilepaint-notes")),
    clues: &[
        ClueForm::new("count", Site::TopLeft, ClueKind::Sums(255), Spare::Remove),
        ClueForm::new("clue cell", Site::Cells, ClueKind::Sums(255), Spare::Blank),
    ],
    walls: Walls::Rooms,
    variants: &[],
    formats: Formats::Grid {
        names: &["tilepaint"],
        link: &[&link::Walls, &codec::Counts],
        file_id: FileId::new("tilepaint", 0),
        file: &[&file::RoomLabels, &file::SUMS, &SHADING],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe { picture: true, ..Recipe::new(10, Symmetry::None, Thinning::Keep) },
    example: example!("tilepaint"),
};

pub(super) struct Tilepaint;

pub(super) static GENRE: Tilepaint = Tilepaint;

impl Rules for Tilepaint {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        for (cell, clue) in puzzle.all_clues().filter_map(|(place, clue)| Some((place.cell()?, clue))) {
            let (down, across) = clue.sums();
            if cell.row < 0 && across.is_some() || cell.col < 0 && down.is_some() {
                return Err(Error::new(format!(
                    "the clue `{clue}` at {cell} counts the margin; write `3\\` above the grid and `\\3` beside it"
                )));
            }
        }
        Ok(())
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.free_cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        for tile in tiles(puzzle).iter() {
            let unshaded = || tile.iter().filter(|cell| !answer.on(cell));
            let dotted = unshaded().find(|cell| answer.get(cell).is_some()).or(unshaded().next());
            if let (Some(a), Some(b)) = (tile.iter().find(|cell| answer.on(cell)), dotted) {
                check.fail(&TILE, [a, b], || format!("{a} is shaded, and {b} of the same tile is not"));
            }
        }
        for (clue, dir, count) in counts(puzzle) {
            check.count(
                &COUNT,
                line(puzzle, clue, dir),
                |cell| answer.on(cell),
                count as usize,
                "shaded cell",
                || line_name(clue, dir),
            );
        }
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (tiles, mut shaded) = (tiles(puzzle), PlaceMap::new(puzzle.size));
        // A tile is painted in one stroke, so its cells only restate one another.
        for tile in tiles.iter() {
            let first = model.flag(tile[0], &Words::SHADED);
            shaded[tile[0]] = first;
            for &cell in &tile[1..] {
                if model.explaining() {
                    shaded[cell] = model.flag(cell, &Words::SHADED);
                    model.equal(first, shaded[cell]);
                } else if let Some(fact) = model.facts.last().cloned() {
                    shaded[cell] = first;
                    model.facts.push(Fact { place: cell.into(), ..fact });
                }
            }
        }
        // The weight of each tile in some lines, each of which is added or subtracted.
        let weigh = |lines: &[(Cell, Dir, i64)], mut total: i64| {
            let cells =
                lines.iter().flat_map(|&(clue, dir, sign)| line(puzzle, clue, dir).map(move |cell| (cell, sign)));
            let mut cells: Vec<(usize, Cell, i64)> = cells.map(|(cell, sign)| (tiles.id(cell), cell, sign)).collect();
            cells.sort_unstable();
            let mut terms: Vec<(Lit, u32)> = Vec::new();
            for tile in cells.chunk_by(|a, b| a.0 == b.0) {
                let weight: i64 = tile.iter().map(|cell| cell.2).sum();
                total -= weight.min(0);
                terms.extend((weight != 0).then_some((shaded[tile[0].1].is(weight > 0), weight.unsigned_abs() as u32)));
            }
            (terms, total)
        };
        let pace = if model.explaining() { Pace::Last } else { Pace::Local };
        for (clue, dir, count) in counts(puzzle) {
            let ((terms, total), name) = (weigh(&[(clue, dir, 1)], count.into()), || line_name(clue, dir));
            model.rule(&COUNT, clue, || format!("{} has {}, in whole tiles", name(), counted(count, "shaded cell")));
            model.weigh_exactly(&terms, total);
            model.rule(&SUMS, clue, || format!("the tiles left in {} have few ways to make its {count}", name()));
            exact_sum(model, terms, total, pace);
            for next in (1..=1 + i32::from(model.explaining())).map(|gap| {
                if dir == Dir::Down { Cell::new(clue.row, clue.col + gap) } else { Cell::new(clue.row + gap, clue.col) }
            }) {
                let Some(other) = count_of(puzzle, next, dir) else { continue };
                let (terms, total) = weigh(&[(clue, dir, 1), (next, dir, -1)], i64::from(count) - i64::from(other));
                model.rule(&DIFFERENCE, clue, || {
                    format!(
                        "the tiles in which {} and {} differ must make the difference between {count} and {other}",
                        name(),
                        line_name(next, dir)
                    )
                });
                model.cite(next);
                exact_sum(model, terms, total, pace);
            }
        }
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let count = |cell: Cell, dir: Dir| {
            line(puzzle, cell, dir)
                .next()
                .map(|_| line(puzzle, cell, dir).filter(|other| answer.on(other)).count() as u32)
                .filter(|&count| count < 256)
        };
        let clue =
            |cell: Cell| (cell.into(), Clue::Sums { down: count(cell, Dir::Down), across: count(cell, Dir::Right) });
        clue_cells(puzzle).map(clue).filter(|clue| clue.1.sums() != (None, None)).collect()
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let mut puzzle = crate::harness::sample(drafting)?;
        for place in Site::TopLeft.places(puzzle.size) {
            puzzle.set(place, puzzle.clue(place).filter(|clue| clue.sums() != (None, None)));
        }
        Some(puzzle)
    }
}

fn tiles(puzzle: &Puzzle) -> Rooms {
    Rooms::of(puzzle.size, |cell| puzzle.clue(cell).is_none(), |a, b| !puzzle.walls[a.edge_to(b)])
}

/// The margin, and the clue cells inside the grid.
fn clue_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    Site::TopLeft.places(puzzle.size).into_iter().filter_map(Place::cell).chain(puzzle.cell_clues().map(|clue| clue.0))
}

fn count_of(puzzle: &Puzzle, cell: Cell, dir: Dir) -> Option<u32> {
    let (down, across) = puzzle.clue(cell)?.sums();
    if dir == Dir::Down { down } else { across }
}

fn counts(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Dir, u32)> {
    let lines = clue_cells(puzzle).flat_map(|cell| [(cell, Dir::Down), (cell, Dir::Right)]);
    lines.filter_map(|(cell, dir)| Some((cell, dir, count_of(puzzle, cell, dir)?)))
}

fn line(puzzle: &Puzzle, clue: Cell, dir: Dir) -> impl Iterator<Item = Cell> + Clone {
    puzzle.size.ray(clue, dir).take_while(|cell| puzzle.clue(cell).is_none())
}

fn line_name(clue: Cell, dir: Dir) -> String {
    match dir {
        _ if clue.row < 0 => format!("column {}", clue.col + 1),
        _ if clue.col < 0 => format!("row {}", clue.row + 1),
        Dir::Down => format!("the line below {clue}"),
        _ => format!("the line to the right of {clue}"),
    }
}
