//! Creek.

use crate::genres::prelude::*;
use crate::vocabulary::shading::pockets::no_pockets;
use crate::vocabulary::shading::{not_blank, unshaded_connected};

const COUNT: Rule = Rule::new("point-count", "A number is how many of the cells that meet at its point are shaded.");

static SPEC: Spec = Spec {
    id: "creek",
    name: "Creek",
    japanese: "クリーク",
    aliases: &[],
    rules: &[&COUNT, &UNSHADED_CONNECTED, &NOT_BLANK],
    notes: Some(phrase!("creek-notes")),
    clues: &[ClueForm::new("number", Site::Corners, ClueKind::Number(4), Spare::Remove)],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["creek"],
        link: &[&link::POINT_NUMBERS],
        file_id: FileId::new("creek", 0),
        file: &[&file::POINT_NUMBERS, &file::SHADING],
    },
    grid: GridStyle::Solid,
    key: KeyStyle::FilledRuns,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::To(55)),
    example: example!("creek"),
};

pub(super) struct Creek;

pub(super) static GENRE: Creek = Creek;

impl Rules for Creek {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(puzzle.size.cells(), Ink::Shade)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer, size) = (check.puzzle, check.answer, check.size);
        for (corner, number) in size.corners().filter_map(|corner| Some((corner, puzzle.number(corner)?))) {
            let cells = corner.cells().into_iter().filter(|&cell| size.contains(cell));
            check.count(
                &COUNT,
                cells,
                |cell| answer.on(cell),
                number as usize,
                "shaded cell",
                || format!("the {number} at {}", puzzle.name(corner)),
            );
        }
        check.unshaded_connected();
        check.not_blank();
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let shaded = model.flags(puzzle.size.cells(), &Words::SHADED);
        for (corner, number) in puzzle.size.corners().filter_map(|corner| Some((corner, puzzle.number(corner)?))) {
            model.rule(&COUNT, corner, || {
                format!("the {number} at {} touches {}", puzzle.name(corner), counted(number, "shaded cell"))
            });
            model.exactly(corner.cells().map(|cell| shaded[cell]), number as usize);
        }
        // Each cell has four corners, so three cells at least are unshaded once the numbers lack nine.
        let lack = |corner: Corner| puzzle.number(corner).map_or(0, |number| 4u32.saturating_sub(number));
        if !model.explaining() && puzzle.size.inner_corners().map(lack).sum::<u32>() > 8 {
            no_pockets(model, &shaded);
        }
        unshaded_connected(model, &shaded);
        not_blank(model, &shaded);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let answer = drafting.solve(&drafting.blank(), 0.55)?;
        Some(Draft::revealed(drafting.blank(), answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let number = |corner: Corner| corner.cells().iter().filter(|cell| answer.on(cell)).count() as u32;
        puzzle.size.corners().map(|corner| (corner.into(), Clue::Number(number(corner)))).collect()
    }
}

#[test]
fn old_links_have_one_character_a_point() {
    for link in ["https://puzz.link/p?creek/d/2/1/1..0.1", "http://indi.s58.xrea.com/creek/sa/q.html?/2/1/1..0.1"] {
        assert_eq!(link.parse::<Puzzle>().unwrap().to_portable(), "https://puzz.link/p?creek/2/1/b5b", "{link}");
    }
}
