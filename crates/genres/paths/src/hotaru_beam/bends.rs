//! The beams' numbers add up to turns on the board. Where they leave few points without a turn, the rows and columns
//! must share those out, which the walks of single beams do not show.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::ladder::Ladder;
use enpitsu_rules::loops::lines;

pub(super) const TOTAL: Aid = Aid::new(Use::Reserve, &state);

/// How many points without a turn are counted in each row or column. With more to spare, the total says little.
const COUNTED: usize = 4;

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let (size, lines) = (puzzle.size, lines(model));
    let turns = puzzle.arrows().fold(0usize, |sum, (_, _, turns)| sum.saturating_add(turns as usize));
    let spare = puzzle.free_cells().count().saturating_sub(turns);
    if spare >= COUNTED * size.width().max(size.height()) {
        return;
    }
    let mut model = model.definitions();
    let is_plain = Grid::from_fn(size, |cell| {
        if puzzle.clue(cell).is_some() {
            return Lit::FALSE;
        }
        let turn = model.helper();
        for dir in [Dir::Up, Dir::Left] {
            model.equal_differ(turn, lines[cell.side(dir)], lines[cell.side(dir.opposite())]);
        }
        !turn
    });
    model.at_most(is_plain.values().iter().copied(), spare);
    let tracks: Vec<Vec<Cell>> = size.lines().collect();
    let (rows, columns) = tracks.split_at(size.height());
    for tracks in [rows, columns] {
        let rungs: Vec<Lit> = tracks.iter().flat_map(|track| count_plain(track, &is_plain, &mut model).rungs).collect();
        model.at_most(rungs, spare);
    }
}

/// Along a row or column with no circle, each run of line has a turn at both ends, so the turns are even in number.
fn count_plain(track: &[Cell], is_plain: &Grid<Lit>, model: &mut Constraints) -> Ladder {
    let plain = Ladder::new(model, track.iter().map(|&cell| is_plain[cell]), COUNTED);
    if track.iter().all(|&cell| is_plain[cell] != Lit::FALSE) {
        for count in (0..COUNTED).filter(|count| count % 2 != track.len() % 2) {
            model.implies(plain.at_least(count), plain.at_least(count + 1));
        }
    }
    plain
}
