//! Yajisan-Kazusan.

mod draft;

use enpitsu_kernel::Pace;

use crate::genres::prelude::*;
use crate::vocabulary::shading::{not_blank, sparse_and_connected};
use crate::vocabulary::table::{Ways, one_of};

const APART: Rule = NO_TOUCH.worded("Shade cells, clues included. No two shaded cells share a side.");
const ARROW: Rule = Rule::new(
    "arrow-count",
    "An unshaded number counts the shaded cells in the direction of its arrow, as far as the frame.",
);
const FIT: Rule = Rule::technique("arrow-fit", "The cells that an arrow counts must fit in its line without touching.");
const PAIR: Rule = Rule::technique(
    "arrow-pair",
    "Two true arrows that point one way along a line differ by the shaded cells between them.",
);
/// The longest line in which the ways to fit an arrow's cells are listed.
const SHORT: usize = 16;
const MOST_REPORTED: usize = 1000;

static SPEC: Spec = Spec {
    id: "yajisan-kazusan",
    name: "Yajisan-Kazusan",
    japanese: "やじさんかずさん",
    aliases: &[],
    rules: &[&APART, &UNSHADED_CONNECTED, &ARROW, &NOT_BLANK],
    notes: Some(phrase!("yajisan-kazusan-notes")),
    clues: &[ClueForm::new("arrow", Site::Cells, ClueKind::Arrow, Spare::Remove)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["yajikazu"],
        link: &[&link::Arrows],
        file_id: FileId::new("yajikazu", 0),
        file: &[&file::ARROWS, &file::SHADING, &file::Unwritten(file::Layout::InnerEdges)],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::UnshadedRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(24)),
    example: example!("yajisan-kazusan"),
};

pub(super) struct YajisanKazusan;

pub(super) static GENRE: YajisanKazusan = YajisanKazusan;

impl Rules for YajisanKazusan {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let answer = check.answer;
        check.no_touch();
        check.unshaded_connected();
        let (puzzle, size) = (check.puzzle, check.size);
        let mut wrong: Vec<(bool, Cell)> = Vec::new();
        for (cell, dir, count) in puzzle.arrows().filter(|arrow| !answer.on(arrow.0)) {
            let (found, unmarked) = (shaded_beyond(size, answer, cell, dir), |other: Cell| answer.get(other).is_none());
            wrong.extend(
                (found != count).then(|| (unmarked(cell) || found < count && size.ray(cell, dir).any(unmarked), cell)),
            );
        }
        // Each wrong arrow cites its line, so only so many are reported, first those that are wrong for certain.
        wrong.sort_unstable();
        wrong.truncate(MOST_REPORTED);
        check.arrow_counts(&ARROW, |cell| [false, true].iter().any(|&open| wrong.binary_search(&(open, cell)).is_ok()));
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let shaded = model.flags(puzzle.size.cells(), &Words::SHADED);
        for (cell, dir, count) in puzzle.arrows() {
            let line: Vec<Lit> = puzzle.size.ray(cell, dir).map(|other| shaded[other]).collect();
            if !model.spend(line.len()) {
                return;
            }
            model.rule(&ARROW, cell, || match count as usize > line.len() {
                true => {
                    format!("the arrow at {cell} points at fewer than {}, which makes it false", counted(count, "cell"))
                }
                false => format!("the arrow at {cell} points at {} unless it is shaded", counted(count, "shaded cell")),
            });
            model.exactly_if(!shaded[cell], line.iter().copied(), count as usize);
            if model.explaining() {
                techniques(model, puzzle, &shaded, (cell, dir, count), &line);
            }
        }
        sparse_and_connected(model, &shaded);
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        draft::fresh(drafting)
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        draft::varied(draft, near, drafting)
    }

    /// An arrow with no direction takes the most telling one. A shaded one is given a false number.
    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let clue = |cell: Cell| {
            let ways = Dir::ALL.into_iter().filter(|&dir| puzzle.size.contains(cell.step(dir)));
            let telling = ways.min_by_key(|&dir| vagueness(puzzle.size, answer, cell, dir));
            let dir = if let Some(Clue::Arrow(Some(dir), _)) = puzzle.clue(cell) { dir } else { telling? };
            let count = shaded_beyond(puzzle.size, answer, cell, dir) + u32::from(answer.on(cell));
            Some((cell.into(), Clue::Arrow(Some(dir), Some(count))))
        };
        puzzle.size.cells().filter_map(clue).collect()
    }
}

fn techniques(model: &mut Model, puzzle: &Puzzle, shaded: &PlaceMap<Lit>, arrow: (Cell, Dir, u32), line: &[Lit]) {
    let (cell, dir, count) = arrow;
    if line.len() <= SHORT && count > 0 && 4 * count as usize > line.len() {
        let mut ways = Ways::default();
        ways.add([shaded[cell]]);

        let mut open: Vec<(u32, usize)> = vec![(0, 0)];
        while let Some((set, next)) = open.pop() {
            if set.count_ones() == count {
                ways.add(
                    line.iter().enumerate().map(|(index, lit)| lit.is(set >> index & 1 == 1)).chain([!shaded[cell]]),
                );
            } else {
                open.extend((next..line.len()).map(|index| (set | 1 << index, index + 2)));
            }
        }
        model.rule(&FIT, cell, || {
            format!(
                "the arrow at {cell} needs room to keep {} apart unless it is shaded",
                counted(count, "shaded cell")
            )
        });
        one_of(model, ways, [], Pace::Last);
    }
    for (index, other) in puzzle.size.ray(cell, dir).enumerate().take(SHORT) {
        let Some(Clue::Arrow(Some(way), Some(fewer))) = puzzle.clue(other) else { continue };
        if way == dir {
            model.rule(&PAIR, cell, || {
                format!("true arrows at {cell} and {other} differ by the shaded cells between them")
            });
            model.cite(other);
            let both = model.and([!shaded[cell], !shaded[other]]);
            match count.checked_sub(fewer) {
                Some(between) => model.exactly_if(both, line[..index].iter().copied(), between as usize),
                None => model.require(!both),
            }
        }
    }
}

fn shaded_beyond(size: Size, answer: &Answer, cell: Cell, dir: Dir) -> u32 {
    size.ray(cell, dir).filter(|other| answer.on(other)).count() as u32
}

/// How little a true arrow says. It says most about a long line that is nearly empty or nearly full.
fn vagueness(size: Size, answer: &Answer, cell: Cell, dir: Dir) -> i32 {
    let (length, count) = (size.ray(cell, dir).count() as i32, shaded_beyond(size, answer, cell, dir) as i32);
    3 * count.min(length + 1 - 2 * count) - length
}
